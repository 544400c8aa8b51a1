"""The few classes of the background that it takes to group a field's own."""

from collections import Counter
from collections.abc import Container, Iterator

from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.taxonomy import Term
from lexlattice.taxonomy.background import Background, plain
from lexlattice.taxonomy.is_a import SOUND
from lexlattice.taxonomy.knowledge import Knowledge

_LEAST_GROUP = 2
_FALSE_HEAD = 0.2


def bring_in_upper_classes(
    terms: dict[str, Term], knowledge: Knowledge, heads: dict[str, str]
) -> None:
    """From the bottom up, each class that would gather two loose ones, and each top class.

    A term is loose unless it has a head that the background lets stand.
    """
    background = knowledge.background
    loose = Counter(
        next((upper for upper, chance in knowledge.ancestors(id_).items() if chance > SOUND), "")
        for id_ in terms
        if id_ not in heads or knowledge.credence(id_, heads[id_]) < _FALSE_HEAD
    )
    del loose[""]
    reached = dict.fromkeys(upper for s in loose for upper in (s, *background.above(s)))
    tree = Hierarchy({sense: list(background.above(sense))[:1] for sense in reached})
    taken = {plain(label) for term in terms.values() for label in (term.id, *term.labels)}
    for sense in reversed(tree.top_down()):
        count, parents = loose[sense], tree.parents[sense]
        label = next(_free_labels(background, sense, taken), "")
        if sense in knowledge.holders:
            count = 0
        elif label and count >= (_LEAST_GROUP if parents else 1):
            definition = background.terms[sense].definition
            terms[label] = Term(label, (label,), None, definition, "noun", source=background.name)
            knowledge.hold(label, sense)
            taken.add(plain(label))
            count = 1
        for parent in parents:
            loose[parent] += count


def _free_labels(background: Background, sense: str, taken: Container[str]) -> Iterator[str]:
    """Those that no term has. After the first, one that mostly means something else is no use."""
    first, *others = background.terms[sense].labels or [""]
    clear = [label for label in others if background.senses(label)[0] == sense]
    return (label for label in (first, *clear) if label and plain(label) not in taken)
