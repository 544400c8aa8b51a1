"""A valency lexicon from a corpus: ASSCI, and its redesign in Optimality Theory."""
