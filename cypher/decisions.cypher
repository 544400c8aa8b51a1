// A linguist's decisions on a dataset, newest first.
// $dataset (lexicon|taxonomy): a lexicon or a taxonomy
MATCH (n:Decision {dataset_name: $dataset})
WHERE n.lxid IS NOT NULL
RETURN n.subject AS subject, n.item AS item, n.verdict AS verdict, n.note AS note,
       n.decided AS decided
ORDER BY decided DESC, subject, item
