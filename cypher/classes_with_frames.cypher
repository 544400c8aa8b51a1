// The classes that have all the given frames or features, largest first.
// $dataset (classes): a set of classes
// $frames (list): frames or features, separated by semicolons
MATCH (d:Dataset {lxid: $dataset}), (c:VerbClass)
WHERE c.dataset = d.key
UNWIND $frames AS wanted
WITH c, sum(CASE WHEN wanted IN (c.frames + c.features) THEN 0 ELSE 1 END) AS lacking
WHERE lacking = 0
RETURN c.id AS class, c.label AS label, c.verb_count AS verbs, c.frames AS frames
ORDER BY verbs DESC, class
