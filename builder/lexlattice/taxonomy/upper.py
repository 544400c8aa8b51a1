"""The few classes of the background that it takes to group a field's own."""

from collections import Counter
from collections.abc import Container, Iterator

from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.taxonomy import Term
from lexlattice.taxonomy.background import Background, plain
from lexlattice.taxonomy.is_a import SOUND, IsA

_LEAST_GROUP = 3
_HELD = 0.3
"""A term with this chance of a sense stands for it, so the sense is not brought in again."""


def bring_in_upper_classes(method: IsA, background: Background, placed: Container[str]) -> None:
    """From the bottom up, each class that would gather several loose ones, and each top class.

    A term is loose unless it is `placed` by the text.
    """
    held = {s for senses in method.meanings.values() for s, c in senses.items() if c >= _HELD}
    loose = Counter(
        anchor
        for id_, senses in method.meanings.items()
        if id_ not in placed and (anchor := _surest_ancestor(background, senses))
    )
    reached = dict.fromkeys(upper for s in loose for upper in (s, *background.above(s)))
    above = Hierarchy({sense: list(background.above(sense))[:1] for sense in reached})
    taken = {plain(label) for term in method.terms.values() for label in term.labels}
    for sense in reversed(above.top_down()):
        count, parents = loose[sense], above.parents[sense]
        if sense in held:
            count = 0
        elif count >= (_LEAST_GROUP if parents else 1) and (
            label := next(_free(background, sense, taken), "")
        ):
            taken.add(plain(label))
            definition = background.terms[sense].definition
            term = Term(label, (label,), None, definition, "noun", source=background.name)
            method.bring_in(term, sense)
            count = 1
        for parent in parents:
            loose[parent] += count


def _surest_ancestor(background: Background, senses: dict[str, float]) -> str | None:
    """The nearest that a term lies under soundly, whichever of its likely senses is meant."""
    chances: Counter[str] = Counter()
    for sense, chance in senses.items():
        for upper in background.above(sense):
            chances[upper] += chance  # type: ignore[assignment]
    return next((upper for upper, chance in chances.items() if chance > SOUND), None)


def _free(background: Background, sense: str, taken: Container[str]) -> Iterator[str]:
    """Its labels that no term has. After the first, those that mean something else are no use."""
    first, *others = background.terms[sense].labels or [""]
    clear = [label for label in others if background.senses(label)[0] == sense]
    return (label for label in (first, *clear) if label and plain(label) not in taken)
