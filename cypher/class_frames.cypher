// The frames and features that define a class.
// $dataset (classes): a set of classes
// $class (text): a class's id or label
MATCH (d:Dataset {lxid: $dataset}), (c:VerbClass)
WHERE c.dataset = d.key AND (c.id = $class OR c.label = $class)
UNWIND c.frames + c.features AS attribute
RETURN attribute, CASE WHEN attribute IN c.frames THEN 'frame' ELSE 'feature' END AS kind
ORDER BY kind DESC, attribute
