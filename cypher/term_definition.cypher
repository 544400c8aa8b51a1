// What a term is: its definition, where that stands, and its other names.
// $dataset (terminology|ontology|taxonomy): a dataset of terms
// $term (word): one of the term's names or spellings
MATCH (d:Dataset {lxid: $dataset}), (t:Term)
WHERE t.dataset = d.key AND ($term IN t.labels OR $term IN t.forms)
RETURN t.label AS term, t.part_of_speech AS kind, t.definition AS definition, t.source AS source,
       t.labels AS names, t.occurrences AS occurrences
ORDER BY occurrences DESC, term
