import numpy as np

from lexlattice.languages.dutch.grammar import GRAMMAR
from lexlattice.text.constructions import Constructions
from lexlattice.text.trees import Trees


class DutchConstructions(Constructions):
    def mended(self, trees: Trees) -> Trees:
        """*Te* is no preposition, and the *erop* of *rekent erop dat* belongs to the verb."""
        trees = trees.retagged(trees.bears("mark") & trees.form.isin("te"), "PART")
        adverb = trees.form.isin(*GRAMMAR.pronominal_adverbs)
        clausal = trees.bears("case", "mark") & trees.bears("ccomp", "xcomp", "advcl")[trees.head]
        adverbs = np.flatnonzero(adverb & clausal & ~trees.form.matches("^waar"))
        clauses = trees.head[adverbs]
        trees = trees.rewired(adverbs, trees.head[clauses], "obl").rewired(clauses, adverbs, "acl")
        # "Hij denkt er niet aan."
        stranded = trees.bears("case") & trees.pos.isin("VERB")[trees.head]
        return trees.relabelled(
            stranded & trees.has_child(trees.form.isin("er"))[trees.head], "obl"
        )


CONSTRUCTIONS = DutchConstructions()
