// Every class above a class, nearest first.
// $dataset (classes): a set of classes
// $class (text): a class's id or label
MATCH (d:Dataset {lxid: $dataset}), (c:VerbClass)
WHERE c.dataset = d.key AND (c.id = $class OR c.label = $class)
MATCH (other:VerbClass)
WHERE other.dataset = d.key AND other.id <> c.id
UNWIND other.frames + other.features AS attribute
WITH c, other, sum(CASE WHEN attribute IN (c.frames + c.features) THEN 0 ELSE 1 END) AS lacking
WHERE lacking = 0
RETURN other.id AS class, other.label AS label, other.verb_count AS verbs,
       EXISTS { MATCH (c)-[:SUBCLASS_OF]->(other) } AS direct
ORDER BY direct DESC, verbs, class
