"""From text and CoNLL-U to a corpus: parsing, and the one pass over the trees."""
