from lexlattice.text.constructions import Constructions
from lexlattice.text.trees import Trees


class PortugueseConstructions(Constructions):
    def mended(self, trees: Trees) -> Trees:
        """The treebank tags the *de* of *gosto de ler* as a conjunction."""
        prepositions = trees.bears("mark") & trees.form.isin("a", "de", "em", "para", "por", "sem")
        return trees.retagged(prepositions, "ADP")


CONSTRUCTIONS = PortugueseConstructions()
