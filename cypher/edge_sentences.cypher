// The corpus sentences behind a term's links to its parents.
// $dataset (taxonomy|ontology): a taxonomy
// $term (word): the narrower term
// $parent (word) = *: one parent only, or * for all
MATCH (d:Dataset {lxid: $dataset}), (child:Term)-[link:BROADER|PROPOSED_BROADER]->(parent:Term)
WHERE child.dataset = d.key AND $term IN child.labels
  AND ($parent = '*' OR $parent IN parent.labels)
UNWIND link.examples AS sentence
RETURN child.label AS term, parent.label AS broader, link.score AS score, sentence
ORDER BY score DESC, term, broader, sentence
