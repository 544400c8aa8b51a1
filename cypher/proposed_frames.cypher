// The frames that rules proposed, most confident first, with the rule and any linguist's verdict.
// $dataset (lexicon): a completed lexicon
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (e:Entry)
WHERE e.dataset = d.key AND e.status = 'proposed'
OPTIONAL MATCH (n:Decision)
WHERE n.lxid IS NOT NULL AND n.dataset_name = d.name AND n.subject = e.verb AND n.item = e.frame
RETURN e.verb AS verb, e.frame AS frame, e.confidence AS confidence, e.evidence AS rule,
       n.verdict AS verdict
ORDER BY confidence DESC, verb, frame
LIMIT $limit
