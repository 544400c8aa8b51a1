// Rules by support, then lift, then confidence.
// $dataset (rules): a set of rules
// $min_confidence (number) = 0: the least confidence; 1 gives the exact rules
// $min_lift (number) = 0: the least lift
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (r:Rule)
WHERE r.dataset = d.key AND r.confidence >= $min_confidence AND r.lift >= $min_lift
RETURN r.rank AS rank, r.antecedent AS antecedent, r.consequent AS consequent,
       r.support AS support, r.confidence AS confidence, r.lift AS lift
ORDER BY rank
LIMIT $limit
