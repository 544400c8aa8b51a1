"""General knowledge to lean on: a wordnet or any ontology, indexed by its labels."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, cached_property

from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.taxonomy.window import Of

_GENERAL_AMBIGUITY, _GENERAL_SIZE = 0.03, 1000
_FIELD = re.compile(r"\([\w ]+\)")
_PRINCETON = re.compile(r"WordNet (\d)\.(\d), by Princeton")


def plain(label: str) -> str:
    return label.lower().replace("-", " ").replace("_", " ").replace("’", "'")


class Background:
    def __init__(
        self,
        reference: Taxonomy,
        name: str,
        of: Of = "nouns",
        order: Callable[[str], Sequence[str]] = lambda word: (),
    ) -> None:
        """`order` gives a word's senses, the commonest first, where that is known."""
        self.reference, self.name, self.of, self._order = reference, name, of, order
        parts = ("", of.removesuffix("s"))
        self.terms = {t.id: t for t in reference.terms if t.part_of_speech in parts}
        kept = (link for link in reference.links if link.status != "discarded")
        links = (link[:2] for link in kept if link[0] in self.terms and link[1] in self.terms)
        self.hierarchy = Hierarchy.of(links, self.terms)
        self._senses: dict[str, list[str]] = {}
        for term in self.terms.values():
            for label in dict.fromkeys(map(plain, term.labels)):
                self._senses.setdefault(label, []).append(term.id)
        self._vague = frozenset(taxonomy_words(reference.language).vague)
        self.above, self.senses = cache(self._above), cache(self._ordered_senses)

    def __contains__(self, label: str) -> bool:
        return plain(label) in self._senses

    def _ordered_senses(self, label: str) -> list[str]:
        """The commonest first. With no order, a sense that prefers this label comes first."""
        key = plain(label)
        found = self._senses.get(key, [])
        if len(found) < 2:
            return found
        rank = {sense: i for i, sense in enumerate(self._order(label))}
        return sorted(found, key=lambda s: (rank.get(s, len(rank)), self._place(key, s)))

    def spelling(self, label: str, sense: str) -> str:
        """The label as that sense writes it."""
        return self.terms[sense].labels[self._place(plain(label), sense)]

    def is_vague(self, sense: str) -> bool:
        """Near the very top, and true of almost anything: *entity*, *abstraction*."""
        lineage = self.hierarchy.ancestors(sense)
        return all(self.terms[s].label.lower() in self._vague for s in (sense, *lineage))

    def field(self, sense: str) -> str:
        """The subject that opens its definition, as in *(chemistry) a substance...*, if any."""
        found = _FIELD.match(self.terms[sense].definition)
        return found[0] if found else ""

    @cached_property
    def fields(self) -> Counter[str]:
        return Counter(map(self.field, self.terms))

    def iri(self, sense: str) -> str:
        """Empty where the background gives its classes none."""
        if found := self.terms[sense].iri or (sense if "://" in sense else ""):
            return found
        if version := _PRINCETON.match(" ".join(self.reference.credits)):
            return f"http://wordnet-rdf.princeton.edu/pwn{version[1]}{version[2]}/{sense}"
        return ""

    @cached_property
    def general(self) -> bool:
        """A dictionary of the whole language may lack the sense that a field gives to a word."""
        ambiguous = sum(len(senses) > 1 for senses in self._senses.values())
        return ambiguous > _GENERAL_AMBIGUITY * max(len(self._senses), _GENERAL_SIZE)

    @cached_property
    def sizes(self) -> dict[str, int]:
        """How many classes each one covers, itself included. A shared one may count twice."""
        sizes = dict.fromkeys(self.terms, 1)
        for sense in reversed(self.hierarchy.top_down()):
            for parent in self.hierarchy.parents[sense]:
                sizes[parent] += sizes[sense]
        return sizes

    def _above(self, sense: str) -> dict[str, int]:
        """Each ancestor that is not vague, with the steps up to it, nearest first."""
        levels = enumerate(self.hierarchy.levels_above(sense), 1)
        return {s: steps for steps, level in levels for s in level if s not in self._top}

    @cached_property
    def _top(self) -> set[str]:
        named = (sense for label in self._vague for sense in self._senses.get(label, ()))
        return set(filter(self.is_vague, named))

    def _place(self, key: str, sense: str) -> int:
        return [plain(label) for label in self.terms[sense].labels].index(key)
