// A verb's entries in full, as the source spells them and with examples.
// $dataset (lexicon): a lexicon
// $verb (word): a verb's lemma
MATCH (d:Dataset {lxid: $dataset}), (:Verb {lxid: $verb})-[:HAS_ENTRY]->(e:Entry)
WHERE e.dataset = d.key
RETURN e.sense AS sense, e.frame AS frame, e.spelling AS spelling, e.status AS status,
       e.examples AS examples
ORDER BY e.lxid
