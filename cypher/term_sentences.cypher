// Where a term is used: a few of its sentences, each followed by its source.
// $dataset (terminology|ontology|taxonomy): a dataset of terms
// $term (word): one of the term's names or spellings
MATCH (d:Dataset {lxid: $dataset}), (t:Term)
WHERE t.dataset = d.key AND ($term IN t.labels OR $term IN t.forms)
UNWIND t.examples AS sentence
RETURN t.label AS term, sentence
ORDER BY term, sentence
