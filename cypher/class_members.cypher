// The verbs of a class.
// $dataset (classes): a set of classes
// $class (text): a class's id or label
MATCH (d:Dataset {lxid: $dataset}), (v:Verb)-[:MEMBER_OF]->(c:VerbClass)
WHERE c.dataset = d.key AND (c.id = $class OR c.label = $class)
RETURN v.lemma AS verb
ORDER BY verb
