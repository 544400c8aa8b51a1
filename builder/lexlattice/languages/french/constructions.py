from lexlattice.languages.french import clauses, clitics, dependents, repairs
from lexlattice.text.constructions import Constructions
from lexlattice.text.dependents import Dependents
from lexlattice.text.labels import Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import Trees


class FrenchConstructions(Constructions):
    def mended(self, trees: Trees) -> Trees:
        return clitics.attach_clitics(trees)

    def repaired(self, syntax: Syntax) -> Syntax:
        return repairs.repaired(syntax)

    def reread(self, found: Dependents) -> Dependents:
        return dependents.reread(found)

    def gapped(self, found: Dependents) -> Mask:
        return clauses.after_que(found)

    def obscured(self, found: Dependents, passive: Mask) -> Mask:
        return clauses.obscured(found, passive)


CONSTRUCTIONS = FrenchConstructions()
