"""What the background says of a link, once each term's sense is chosen."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from lexlattice.model.taxonomy import Term
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.claims import Pair
from lexlattice.taxonomy.meanings import SenseChoice

_PER_STEP = {"nouns": 0.92, "verbs": 0.87}
"""The chance that a step up the background holds as the field would see it."""
_SURE_SENSE = {"nouns": 0.6, "verbs": 0.35}
"""A common verb has many senses that hardly differ."""
_OTHER_SENSE, _UNRELATED = 0.02, 0.4
"""What is left of a link's odds if the background has it only in a sense of the parent that the
text does not use, or has the two in different branches."""


class Knowledge:
    def __init__(
        self, background: Background, terms: Mapping[str, Term], senses: SenseChoice
    ) -> None:
        self.background, self._terms = background, terms
        self.meanings, self._heads = senses.meanings(), senses.meanings_of_heads()
        self._sure = _SURE_SENSE[background.of]
        self.holders: dict[str, str] = {}
        """The one term that stands for a sense. A term stands only for its likeliest."""
        for id_, meanings in self.meanings.items():
            for sense, chance in list(meanings.items())[:1]:
                rival = self.meanings.get(self.holders.get(sense, ""), {}).get(
                    sense, self._sure / 2
                )
                if chance > rival and terms[id_].part_of_speech != "name":
                    self.holders[sense] = id_

    def hold(self, id_: str, sense: str) -> None:
        self.meanings[id_], self.holders[sense] = {sense: 1.0}, id_

    def lineages(self, id_: str) -> Iterator[tuple[float, dict[str, int]]]:
        """For each way to read a term, its chance and the senses above it, with their steps."""
        above = self.background.above
        for sense, chance in self.meanings.get(id_, {}).items():
            yield chance, above(sense)
        for sense, chance in self._heads.get(id_, {}).items():
            yield chance, {sense: 1} | {upper: steps + 1 for upper, steps in above(sense).items()}

    def ancestors(self, id_: str) -> dict[str, float]:
        """The chance that a term lies under each sense. Those of its likeliest sense come first."""
        chances: dict[str, float] = defaultdict(float)
        for chance, lineage in self.lineages(id_):
            for upper, steps in lineage.items():
                chances[upper] += chance * _PER_STEP[self.background.of] ** steps
        return chances

    def links(self) -> dict[Pair, float]:
        return {
            (child, parent): chance * min(1, self.meanings[parent][upper] / self._sure)
            for child in (*self.meanings, *self._heads)
            for upper, chance in self.ancestors(child).items()
            if (parent := self.holders.get(upper))
        }

    def credence(self, child: str, parent: str) -> float:
        """What is left of the odds of a link that the text suggests."""
        if not (used := self.meanings.get(parent)):
            return 1
        best = next(iter(used))
        senses, against = self.background.senses(self._terms[parent].label), 0.0
        for chance, lineage in self.lineages(child):
            if best not in lineage and (met := lineage.keys() & senses):
                apart = (c for s, c in used.items() if all(self._are_apart(s, m) for m in met))
                against += chance * min(1, sum(apart) / self._sure)
        reverse = sum(self.meanings.get(child, {}).get(s, 0) for s in self.background.above(best))
        against = min(1, against + reverse * used[best])
        return float(_OTHER_SENSE**against * _UNRELATED ** self.apart(child, parent))

    def apart(self, one: str, other: str) -> float:
        """The chance that the background has both, with no ancestor in common."""
        return sum(
            ours * theirs
            for a, ours in self.meanings.get(one, {}).items()
            for b, theirs in self.meanings.get(other, {}).items()
            if self._are_apart(a, b)
        )

    def reasons(self, child: str, parent: str) -> list[str]:
        background = self.background
        for sense in (*self.meanings.get(child, ()), *self._heads.get(child, ())):
            for upper in list(self.meanings.get(parent, ()))[:1]:
                if (path := background.hierarchy.path_up(sense, upper)) is None:
                    continue
                way = [background.terms[step].label for step in path]
                if child in self._heads:
                    opening = (
                        f"its head has the sense that {background.name} calls {' < '.join(way)}"
                    )
                elif len(way) > 1:
                    opening = f"{background.name} has {' < '.join(way)}"
                else:
                    continue
                meant = background.terms[sense].definition
                return [f"{opening}, meaning: {meant}" if meant else opening]
        return []

    def _are_apart(self, one: str, other: str) -> bool:
        ours, theirs = self.background.above(one), self.background.above(other)
        related = one == other or one in theirs or other in ours
        return not related and ours.keys().isdisjoint(theirs)
