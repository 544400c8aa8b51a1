"""The nodes that datasets share, so that one query can join them."""

from lexlattice.graph.tables import Words

VERB = Words("Verb", "lemma")
NOUN = Words("Noun", "lemma")
FRAME = Words("Frame", "name")
FEATURE = Words("Feature", "name")
