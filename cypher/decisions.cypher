// The decisions in force on a dataset, newest first.
// $dataset (lexicon|taxonomy|ontology|terminology): a dataset that can be reviewed
MATCH (n:Decision {dataset_name: $dataset})
WHERE n.lxid IS NOT NULL
RETURN n.subject AS subject, n.item AS item, n.verdict AS verdict, n.note AS note,
       n.decided AS decided, n.author AS author, n.about AS about, n.relation AS relation
ORDER BY decided DESC, subject, item, about, relation
