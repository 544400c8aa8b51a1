"""Readable names for classes: a few typical verbs, then what sets the class apart."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from statistics import median_low

from lexlattice.model.frame import Slot, parse_frame
from lexlattice.model.incidence import Incidence

_VERBS, _ATTRIBUTES, _WORDS = 3, 3, 3
THEME = "theme:"


class Labeller:
    """Gives no two classes the same label."""

    def __init__(
        self, incidence: Incidence, support: Mapping[str, int], occurrences: Counter[str]
    ) -> None:
        self._incidence, self._support, self._occurrences = incidence, support, occurrences
        self._given: Counter[str] = Counter()

    def __call__(self, verbs: Collection[str], intent: Iterable[str]) -> str:
        rows, seen = self._incidence.rows, self._occurrences
        # A typical member has little besides the class's own attributes; short words are common.
        # From a corpus, a verb may have little only because it is rare.
        usual = median_low(seen[verb] for verb in verbs) if seen and verbs else 0
        typical = sorted(verbs, key=lambda v: (seen[v] < usual, len(rows[v]), len(v), v))[:_VERBS]
        rarest = sorted(intent, key=lambda name: (self._support[name], name))
        # A theme, frames and tables say most to a reader. Other features stand in for want of them.
        themes = [name for name in rarest if name.startswith(THEME)][:1]
        telling = [*themes, *filter(self._is_frame_or_table, rarest)] or rarest[:1]
        shown = [self._brief(name) for name in telling[:_ATTRIBUTES]]
        more = "; ..." if len(shown) < len(rarest) else ""
        label = f"{', '.join(typical)} ({'; '.join(shown)}{more})"
        self._given[label] += 1
        return label if self._given[label] == 1 else f"{label} {self._given[label]}"

    def _is_frame_or_table(self, attribute: str) -> bool:
        return attribute not in self._incidence.features or self._incidence.is_table(attribute)

    def _brief(self, attribute: str) -> str:
        if attribute.startswith(THEME):
            first = attribute.removeprefix(THEME).split("; ")[0].split(" (top ")[0]
            return ", ".join(first.split(", ")[:_WORDS])
        if attribute in self._incidence.features:
            return attribute.replace(":", " ", 1)
        slots = parse_frame(attribute).slots
        if Slot.usual("SUJ") not in slots:
            return attribute
        complements = [slot for slot in slots if slot != Slot.usual("SUJ")]
        return " + ".join(map(_brief_slot, complements)) or "intransitive"


def _brief_slot(slot: Slot) -> str:
    usual = slot.category == Slot.usual(slot.function).category
    return str(slot).replace(f":{slot.category}", "", 1) if usual else str(slot)
