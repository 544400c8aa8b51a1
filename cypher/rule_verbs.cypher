// The verbs to which a rule applies, exceptions first.
// $dataset (rules): a set of rules
// $rank (integer): the rule's rank
MATCH (d:Dataset {lxid: $dataset}), (r:Rule)
WHERE r.dataset = d.key AND r.rank = $rank
MATCH (v:Verb)-[h:HAS_FRAME|HAS_FEATURE]->(a)
WHERE h.dataset = d.key
WITH v.lemma AS verb, size(r.antecedent) AS conditions, size(r.consequent) AS conclusions,
     count(CASE WHEN a.lxid IN r.antecedent THEN 1 END) AS met,
     count(CASE WHEN a.lxid IN r.consequent THEN 1 END) AS held
WHERE met = conditions
RETURN verb, held = conclusions AS obeys
ORDER BY obeys, verb
