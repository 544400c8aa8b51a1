import numpy as np

from lexlattice.languages.english import clearnlp
from lexlattice.text.clause_marks import quotative
from lexlattice.text.constructions import Constructions
from lexlattice.text.dependents import Dependents
from lexlattice.text.labels import Mask
from lexlattice.text.trees import Trees


class EnglishConstructions(Constructions):
    def universal(self, trees: Trees) -> Trees:
        return clearnlp.to_universal(trees) if clearnlp.is_clearnlp(trees) else trees

    def obscured(self, found: Dependents, passive: Mask) -> Mask:
        syntax = found.surface.syntax
        suspect = syntax.trees.bears("parataxis") | (not syntax.trees.gold)
        return suspect & quotative(found, np.zeros_like(passive), syntax.finite)


CONSTRUCTIONS = EnglishConstructions()
