// The rules that conclude a frame.
// $dataset (rules): a set of rules
// $frame (word): a frame, such as SUJ:NP,REFL:CL
// $limit (integer) = 20: how many rows
MATCH (d:Dataset {lxid: $dataset}), (r:Rule)-[:CONCLUDES]->(:Frame {lxid: $frame})
WHERE r.dataset = d.key
RETURN r.rank AS rank, r.antecedent AS antecedent, r.consequent AS consequent,
       r.support AS support, r.confidence AS confidence, r.lift AS lift
ORDER BY rank
LIMIT $limit
