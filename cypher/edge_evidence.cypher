// Why a term was placed under its parents.
// $dataset (taxonomy|ontology): a taxonomy
// $term (word): the narrower term
MATCH (d:Dataset {lxid: $dataset}), (child:Term)-[link:BROADER|PROPOSED_BROADER]->(parent:Term)
WHERE child.dataset = d.key AND $term IN child.labels
RETURN child.label AS term, parent.label AS broader, link.score AS score, link.status AS status,
       CASE WHEN link.status = 'accepted' THEN 'accept' END AS verdict, link.evidence AS evidence
ORDER BY score DESC, term, broader
