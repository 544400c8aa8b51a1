from dataclasses import replace

from lexlattice.languages.french import clauses, clitics, dependents, repairs
from lexlattice.text.constructions import Constructions
from lexlattice.text.dependents import Dependents
from lexlattice.text.labels import Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import Trees


class FrenchConstructions(Constructions):
    def universal(self, trees: Trees) -> Trees:
        """The parser cannot tell a reflexive passive from a pronominal verb, nor an argument
        from an adjunct."""
        relation = trees.relation.renamed({"expl:pass": "expl", "obl:arg": "obl"})
        return trees if trees.gold else replace(trees, relation=relation)

    def mended(self, trees: Trees) -> Trees:
        return trees if trees.gold else repairs.second_subjects(clitics.attach_clitics(trees))

    def repaired(self, syntax: Syntax) -> Syntax:
        return repairs.repaired(syntax)

    def reread(self, found: Dependents) -> Dependents:
        return dependents.reread(found)

    def gapped(self, found: Dependents) -> Mask:
        return clauses.after_que(found) & (not found.surface.syntax.trees.gold)

    def obscured(self, found: Dependents, passive: Mask) -> Mask:
        return clauses.obscured(found, passive)


CONSTRUCTIONS = FrenchConstructions()
