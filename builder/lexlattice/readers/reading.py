"""What a reader is given, and what it returns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from lexlattice.model.dataset import Source

if TYPE_CHECKING:
    from lexlattice.model.corpus import Corpus
    from lexlattice.model.lexicon import Lexicon
    from lexlattice.model.taxonomy import Taxonomy

type Value = "Lexicon | Taxonomy | Corpus"

type Scales = Mapping[str, str | Sequence[object]]
"""For a column, or for "" as every column: `nominal`, `ordinal`, or its levels from the lowest."""
type Scale = Scales | str | Sequence[str] | None
"""Also as it is typed: `nominal`, `legs=nominal`, `size=small<medium<large`."""

_EXAMPLES = 5


def scales_of(scale: Scale) -> Scales:
    if isinstance(scale, Mapping):
        typed = list(scale.items())
    else:
        texts = [scale] if isinstance(scale, str) else scale or ()
        typed = [text.rpartition("=")[::2] for text in texts]
    return {
        str(column).strip(): _levels(how) if isinstance(how, str) else how for column, how in typed
    }


def _levels(typed: str) -> str | list[str]:
    levels = [level.strip() for level in typed.split("<")]
    return levels if len(levels) > 1 or levels[0][-1:].isdecimal() else levels[0]


@dataclass(frozen=True)
class Reading:
    value: Value
    format: str
    sources: tuple[Source, ...]
    notes: tuple[str, ...] = ()
    """What was skipped or could not be mapped, in words."""


class Notes:
    """Gathers cases under their remark, so that a thousand alike make one sentence."""

    def __init__(self) -> None:
        self._cases: dict[str, dict[str, None]] = {}

    def add(self, remark: str, case: str) -> None:
        self._cases.setdefault(remark, {})[case] = None

    def discard(self, remark: str, case: str) -> None:
        self._cases.get(remark, {}).pop(case, None)

    def __iter__(self) -> Iterator[str]:
        for remark, cases in self._cases.items():
            more = "; ..." if len(cases) > _EXAMPLES else ""
            if cases:
                yield f"{remark} ({len(cases):,}): {'; '.join(list(cases)[:_EXAMPLES])}{more}"


@dataclass
class Job:
    """One reading under way. A reader may narrow `format`, and adds any other file it opens."""

    files: list[Path]
    format: str
    language: str = ""
    scales: Scales = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)
