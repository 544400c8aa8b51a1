from lexlattice.languages.german import tiger
from lexlattice.text.constructions import Constructions
from lexlattice.text.trees import Trees


class GermanConstructions(Constructions):
    def universal(self, trees: Trees) -> Trees:
        return tiger.to_universal(trees) if trees.bears("sb", "nk").any() else trees


CONSTRUCTIONS = GermanConstructions()
