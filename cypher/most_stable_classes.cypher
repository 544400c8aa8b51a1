// The most stable classes.
// $dataset (classes): a set of classes
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (c:VerbClass)
WHERE c.dataset = d.key
RETURN c.id AS class, c.label AS label, c.verb_count AS verbs, c.frames AS frames,
       c.stability AS stability, c.log_stability AS log_stability
ORDER BY log_stability DESC, class
LIMIT $limit
