// A verb's entries in full, as the source spells them, with examples and any linguist's verdict.
// $dataset (lexicon): a lexicon
// $verb (word): a verb's lemma
MATCH (d:Dataset {lxid: $dataset}), (:Verb {lxid: $verb})-[:HAS_ENTRY]->(e:Entry)
WHERE e.dataset = d.key
OPTIONAL MATCH (n:Decision)
WHERE n.lxid IS NOT NULL AND n.dataset_name = d.name AND n.about = 'frame'
  AND n.subject = e.verb AND n.item = e.frame
RETURN e.sense AS sense, e.frame AS frame, e.spelling AS spelling, e.status AS status,
       n.verdict AS verdict, e.examples AS examples
ORDER BY e.lxid
