// The verbs that are in no class.
// $dataset (classes): a set of classes
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[h:HAS_FRAME]->(:Frame)
WHERE h.dataset = d.key
WITH v, d.key AS key, count(*) AS frames
WHERE NOT EXISTS { MATCH (v)-[:MEMBER_OF]->(c:VerbClass) WHERE c.dataset = key }
RETURN v.lemma AS verb, frames
ORDER BY verb
