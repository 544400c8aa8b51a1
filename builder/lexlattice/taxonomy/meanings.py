"""Which of the background's senses of a term the documents use, if any."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import groupby, islice

import numpy as np
from scipy.special import softmax

from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Term
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.claims import Pair
from lexlattice.taxonomy.contexts.counts import Floats
from lexlattice.taxonomy.glosses import gloss_fits
from lexlattice.taxonomy.weights import fitted

type Meanings = dict[str, dict[str, float]]
"""For a term id, the chance of each sense, best first. The rest is that it has none of them."""

_NEGLIGIBLE = 0.03
_TRUSTED = 5.0
"""Added to the log odds that a field's own ontology has the sense that the field uses."""


class SenseSigns:
    """The inputs of the model of senses, for each pair of a term and a sense of its label."""

    def __init__(
        self,
        corpus: Corpus,
        background: Background,
        terms: Mapping[str, Term],
        links: Mapping[Pair, float],
    ) -> None:
        """`links` are the chances that the text alone gives."""
        self._background = background
        self.senses: dict[str, list[str]] = {}
        labels: dict[str, str] = {}
        for id_, term in terms.items():
            known = [label for label in (*term.labels, *term.forms) if label in background]
            # An abbreviation means many things, and what it stands for only one.
            label = min(known, key=lambda label: label.isupper(), default=None)
            if label and (senses := _fitting(background, term, label)):
                self.senses[id_], labels[id_] = senses, label
        self.uses = [(id_, sense) for id_, senses in self.senses.items() for sense in senses]
        fits = gloss_fits(corpus, background, [(labels[id_], s) for id_, s in self.uses])
        below, above, doubt = self._agreement(links)
        density = self._density()
        rows = []
        for id_, senses in self.senses.items():
            term, label = terms[id_], labels[id_]
            for rank, sense in enumerate(senses, 1):
                others = {s.lower() for s in background.terms[sense].labels} - {label.lower()}
                rows.append(
                    {
                        "any": 1,
                        "rank": math.log(rank),
                        "only sense": len(senses) == 1,
                        "several words": " " in label,
                        "abbreviation": label.isupper(),
                        "shares a synonym": any(s.lower() in others for s in term.labels),
                        "under a stated parent": min(1, below[id_, sense]),
                        "under no stated parent": doubt[id_] * (not below[id_, sense]),
                        "over stated children": math.log1p(above[id_, sense]),
                        "relatives in the text": density(id_, sense),
                    }
                )
        self.signs: dict[str, Floats] = {
            name: np.array([row[name] for row in rows], np.float32) for name in (rows or [{}])[0]
        }
        names = "definition in the text", "definition near it", "relatives near it"
        self.signs |= dict(zip(names, np.arcsinh(fits).T, strict=True))

    def meanings(self) -> Meanings:
        weights = fitted("weights")["senses"]
        logits = np.sum([weights[name] * values for name, values in self.signs.items()], axis=0)
        logits += 0 if self._background.general else _TRUSTED
        meanings: Meanings = {}
        for id_, rows in groupby(range(len(self.uses)), lambda row: self.uses[row][0]):
            chances = softmax(np.append(logits[list(rows)], 0)).tolist()
            ranked = sorted(zip(self.senses[id_], chances, strict=False), key=lambda s: -s[1])
            meanings[id_] = {sense: chance for sense, chance in ranked if chance >= _NEGLIGIBLE}
        return meanings

    def _agreement(
        self, links: Mapping[Pair, float]
    ) -> tuple[dict[Pair, float], dict[Pair, float], dict[str, float]]:
        """How far the text's links bear a sense out, as a child and as a parent."""
        below: dict[Pair, float] = defaultdict(float)
        above: dict[Pair, float] = defaultdict(float)
        doubt: dict[str, float] = defaultdict(float)
        for (child, parent), chance in links.items():
            if child in self.senses and parent in self.senses:
                doubt[child] = max(doubt[child], chance)
                uppers = set()
                for sense in self.senses[child]:
                    if met := self._background.above(sense).keys() & self.senses[parent]:
                        below[child, sense] += chance
                        uppers |= met
                for upper in uppers:
                    above[parent, upper] += chance
        return below, above, doubt

    def _density(self):  # type: ignore[no-untyped-def]
        """How much of the background around a sense consists of the text's other terms."""
        background, sizes = self._background, self._background.sizes
        mass: Counter[str] = Counter()
        for senses in self.senses.values():
            for sense in senses:
                for upper in (sense, *background.above(sense)):
                    mass[upper] += 1 / len(senses)
        usual = len(self.senses) / len(sizes)

        def density(id_: str, sense: str) -> float:
            own = 1 / len(self.senses[id_])
            near = [sense, *islice(background.above(sense), 3)]
            rates = ((mass[s] - own + 10 * usual) / (sizes[s] + 9) / usual for s in near)
            return sum(map(math.log, rates)) / len(near)

        return density


def _fitting(background: Background, term: Term, label: str) -> list[str]:
    """A name has only senses with capitals, and a common noun has those only for want of others."""
    senses = background.senses(label)
    if not background.general:
        return senses
    if label.isupper():
        return [sense for sense in senses if background.spelling(label, sense) == label]
    proper = [sense for sense in senses if not background.spelling(label, sense).islower()]
    if term.part_of_speech == "name":
        return proper
    common = [sense for sense in senses if sense not in proper]
    return common or [s for s in proper if " " in label or background.hierarchy.children[s]]
