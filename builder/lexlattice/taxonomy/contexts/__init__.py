"""Parents from distribution: a word is used like its parent, but more narrowly."""
