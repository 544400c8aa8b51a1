// The frames that rules proposed and no one has decided, most confident first, with the rule.
// $dataset (lexicon): a completed lexicon
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (e:Entry)
WHERE e.dataset = d.key AND e.status = 'proposed'
RETURN e.verb AS verb, e.frame AS frame, e.confidence AS confidence, e.evidence AS rule
ORDER BY confidence DESC, verb, frame
LIMIT $limit
