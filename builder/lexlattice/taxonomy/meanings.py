"""Which of the background's senses of a term the documents use, if any."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from lexlattice.model.citation import split_citation
from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Term
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.claims import Pair
from lexlattice.taxonomy.glosses import gloss_fits
from lexlattice.taxonomy.weights import weighed

type Meanings = dict[str, dict[str, float]]
"""For a term id, the chance of each sense, best first. The rest is that it has none of them."""

_NEGLIGIBLE, _ATTESTED = 0.03, 0.7
_PRIOR_CLASSES, _FEW_TERMS = 10, 500
_TRUSTED = 5.0
"""Added to the log odds that a field's own ontology has the sense that the field uses."""
_SAME_PLACES = 5.0
"""A compound tends to take its head as the known compounds in the same section do."""


class SenseChoice:
    """A conditional logit over each term's senses, and the choice of none."""

    def __init__(
        self,
        corpus: Corpus,
        background: Background,
        terms: Mapping[str, Term],
        links: Mapping[Pair, float],
        heads: Mapping[str, str],
    ) -> None:
        """`links` are the chances that the text alone gives."""
        self._background, self._terms = background, terms
        self.senses: dict[str, list[str]] = {}
        self._labels: dict[str, str] = {}
        for id_, term in terms.items():
            plurals = (form for form in term.forms if form.lower() != term.label.lower())
            known = [label for label in (*term.labels, *plurals) if label in background]
            # An abbreviation means many things, and what it stands for only one.
            label = min(known, key=lambda label: label.isupper(), default=None)
            if label and (senses := _fitting(background, term, label)):
                self.senses[id_], self._labels[id_] = senses, label
        self._density = _Density(background, self.senses)
        self._add_agreement(links)
        # Where known compounds take their head in several senses, so may the unknown ones.
        attested: dict[str, list[str]] = defaultdict(list)
        for (parent, sense), weight in self._above.items():
            attested[parent] += [sense] * (weight >= _ATTESTED)
        self._compounds = {
            child: (head, attested[head])
            for child, head in heads.items()
            if child not in self.senses and len(attested[head]) > 1
        }
        uses = [(self._labels[id_], s) for id_, senses in self.senses.items() for s in senses]
        uses += [(terms[c].label, s) for c, (_, rivals) in self._compounds.items() for s in rivals]
        self._fits = dict(zip(uses, gloss_fits(corpus, background, uses).tolist(), strict=True))

    def meanings(self) -> Meanings:
        trust = 0 if self._background.general else _TRUSTED
        return {
            id_: _chances(senses, [weighed("senses", s) + trust for s in self.signs(id_)], 1)
            for id_, senses in self.senses.items()
        }

    def meanings_of_heads(self) -> Meanings:
        """For compounds that the background lacks, the senses that their head may have in them."""
        found = {}
        for child, (head, rivals) in self._compounds.items():
            term, logits = self._terms[child], []
            for sense in rivals:
                places = [_places(self._terms[kind]) for kind in self._kinds[head, sense]]
                beside = len(_places(term) & set().union(*places)) / (len(_places(term)) + 1)
                fit = sum(self._fits[term.label, sense])
                logits.append(fit + _SAME_PLACES * beside + math.log1p(self._above[head, sense]))
            found[child] = _chances(rivals, logits, 0)
        return found

    def signs(self, id_: str) -> Iterator[dict[str, float]]:
        """The model's inputs, for each of the term's senses."""
        term, label, senses = self._terms[id_], self._labels[id_], self.senses[id_]
        synonyms = {other.lower() for other in term.labels} - {label.lower()}
        for rank, sense in enumerate(senses, 1):
            below, theirs = self._below.get((id_, sense), 0), self._background.terms[sense].labels
            definition, relatives = self._fits[label, sense]
            yield {
                "any": 1,
                "rank": math.log(rank),
                "several words": " " in label,
                "abbreviation": label.isupper(),
                "known by a synonym": label != term.label and label in term.labels,
                "shares a synonym": any(other.lower() in synonyms for other in theirs),
                "a term of the field": term.score or 0,
                "terms that it knows": len(self.senses) / len(self._terms),
                "under a stated parent": min(1, below),
                "under no stated parent": 0 if below else self._doubt.get(id_, 0),
                "over stated children": math.log1p(self._above.get((id_, sense), 0)),
                "relatives in the text": self._density.of_relatives(sense, 1 / len(senses)),
                "field in the text": self._density.of_field(sense, 1 / len(senses)),
                "definition near it": definition,
                "relatives near it": relatives,
            }

    def _add_agreement(self, links: Mapping[Pair, float]) -> None:
        """How far the text's links bear a sense out, as a child and as a parent."""
        self._below: dict[Pair, float] = defaultdict(float)
        self._above: dict[Pair, float] = defaultdict(float)
        self._kinds: dict[Pair, list[str]] = defaultdict(list)
        self._doubt: dict[str, float] = defaultdict(float)
        for (child, parent), chance in links.items():
            if child in self.senses and parent in self.senses:
                self._doubt[child] = max(self._doubt[child], chance)
                met = [
                    (sense, upper)
                    for sense in self.senses[child]
                    for upper in self.senses[parent]
                    if upper in self._background.above(sense)
                ]
                for sense in dict.fromkeys(sense for sense, _ in met):
                    self._below[child, sense] += chance
                for upper in (uppers := dict.fromkeys(upper for _, upper in met)):
                    self._above[parent, upper] += chance / len(uppers)
                    self._kinds[parent, upper] += [child] * (chance > 0.5)


def _places(term: Term) -> set[str]:
    return {split_citation(example)[1] for example in term.examples}


def _chances(senses: list[str], logits: list[float], none: float) -> dict[str, float]:
    odds = [math.exp(logit) for logit in logits]
    total = sum(odds) + none
    ranked = sorted(zip(senses, odds, strict=True), key=lambda pair: -pair[1])
    return {sense: odd / total for sense, odd in ranked if odd >= _NEGLIGIBLE * total}


class _Density:
    """How much of the background around a sense consists of the text's other terms."""

    def __init__(self, background: Background, senses: Mapping[str, list[str]]) -> None:
        self._background = background
        self._usual = max(len(senses), _FEW_TERMS) / max(1, len(background.terms))
        self._mass: dict[str, float] = defaultdict(float)
        for own in senses.values():
            for sense in own:
                for place in (sense, *background.above(sense), background.field(sense)):
                    self._mass[place] += 1 / len(own)

    def of_relatives(self, sense: str, own: float) -> float:
        near = [sense, *islice(self._background.above(sense), 3)]
        return sum(self._log_rate(s, self._background.sizes[s], own) for s in near) / len(near)

    def of_field(self, sense: str, own: float) -> float:
        field = self._background.field(sense)
        return self._log_rate(field, self._background.fields[field], own) if field else 0

    def _log_rate(self, place: str, size: int, own: float) -> float:
        mass = self._mass[place] - own + _PRIOR_CLASSES * self._usual
        return math.log(mass / (size - 1 + _PRIOR_CLASSES) / self._usual)


def _fitting(background: Background, term: Term, label: str) -> list[str]:
    """A name has only senses with capitals, and a common noun has those only for want of others."""
    senses = background.senses(label)
    if not background.general:
        return senses
    if label.isupper():
        return [sense for sense in senses if background.spelling(label, sense) == label]
    proper = [sense for sense in senses if not background.spelling(label, sense).islower()]
    if term.part_of_speech == "name":
        # *Na* is only a symbol for sodium.
        return [s for s in proper if not any(map(str.islower, background.terms[s].labels))]
    common = [sense for sense in senses if sense not in proper]
    return common or [s for s in proper if " " in label or background.hierarchy.children[s]]
