"""What changes from one taxonomy to another, word by word (Joslyn et al., Figure 7)."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lexlattice.model.taxonomy import Taxonomy


class Change(NamedTuple):
    change: Literal["added", "removed", "moved", "regrouped"]
    term: str
    before: str
    after: str
    evidence: tuple[str, ...]
    """The reasons for the term's links: the new ones, or the old ones if it has none now."""


@dataclass
class _Place:
    equivalents: set[str] = field(default_factory=set)
    parents: set[tuple[str, ...]] = field(default_factory=set)
    evidence: list[str] = field(default_factory=list)

    def parents_among(self, words: set[str]) -> set[frozenset[str]]:
        """A parent that only gains or loses a synonym is still the same parent."""
        return {frozenset(words.intersection(labels) or labels) for labels in self.parents}

    def __str__(self) -> str:
        parents = ", ".join(sorted(" = ".join(labels) for labels in self.parents))
        place = f"under {parents}" if parents else "at the top"
        return f"with {', '.join(sorted(self.equivalents))}; {place}" if self.equivalents else place


def _places(taxonomy: Taxonomy) -> dict[str, _Place]:
    labels = {term.id: term.labels or (term.id,) for term in taxonomy.terms}
    places: dict[str, _Place] = defaultdict(_Place)
    for words in labels.values():
        for word in words:
            places[word].equivalents.update(other for other in words if other != word)
    for link in taxonomy.links:
        for word in labels[link.child] if link.status != "discarded" else ():
            places[word].parents.add(labels[link.parent])
            places[word].evidence.extend(link.evidence)
    return dict(places)


def changes(before: Taxonomy, after: Taxonomy) -> list[Change]:
    """Words added and removed, words with other parents, and words with other equivalents."""
    old, new = _places(before), _places(after)
    both = old.keys() & new.keys()
    found = [Change("added", w, "", str(new[w]), (*new[w].evidence,)) for w in new.keys() - both]
    found += [Change("removed", w, str(old[w]), "", (*old[w].evidence,)) for w in old.keys() - both]
    for word in both:
        was, now = old[word], new[word]
        details = word, str(was), str(now), tuple(now.evidence or was.evidence)
        if was.parents_among(both) != now.parents_among(both):
            found.append(Change("moved", *details))
        elif was.equivalents & both != now.equivalents & both:
            found.append(Change("regrouped", *details))
    return sorted(found)
