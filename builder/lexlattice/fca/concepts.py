"""A list of a context's concepts. It holds arrays, and makes Python objects only on demand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from lexlattice.fca.formal_context import FormalContext
from lexlattice.fca.sets import Sets

if TYPE_CHECKING:
    import pandas

_BATCH = 2048


@dataclass(frozen=True)
class Concept:
    """Labels, in the context's order."""

    extent: tuple[Any, ...]
    intent: tuple[Any, ...]


class Concepts(Sequence[Concept]):
    """Each concept comes after all those above it."""

    def __init__(
        self,
        context: FormalContext,
        extent_sizes: np.ndarray,
        intent_sizes: np.ndarray,
        intents: Callable[[], Sets],
    ) -> None:
        self.context = context
        self.extent_sizes = extent_sizes.astype(np.int64)
        self.intent_sizes = intent_sizes.astype(np.int64)
        self._intents = intents

    @cached_property
    def intents(self) -> Sets:
        """Indices into `context.attributes`."""
        return self._intents()

    @property
    def intent_offsets(self) -> np.ndarray:
        return self.intents.offsets

    @property
    def intent_attributes(self) -> np.ndarray:
        return self.intents.members

    def extents(self, indices: Any = None) -> Sets:
        """Indices into `context.objects`, for some concepts or for all."""
        intents = self.intents if indices is None else self.intents.take(indices)
        return self.context.columns.intersections(intents)

    def __len__(self) -> int:
        return len(self.extent_sizes)

    def __getitem__(self, index: Any) -> Any:
        chosen = range(len(self))[index]
        return self._labelled(chosen) if isinstance(chosen, range) else self._labelled([chosen])[0]

    def __iter__(self) -> Iterator[Concept]:
        for start in range(0, len(self), _BATCH):
            yield from self[start : start + _BATCH]

    def _labelled(self, indices: Sequence[int]) -> list[Concept]:
        extents = self.extents(indices).all_labelled(self.context.objects)
        intents = self.intents.take(indices).all_labelled(self.context.attributes)
        return list(map(Concept, extents, intents, strict=False))

    def to_pandas(self, extents: bool = False) -> pandas.DataFrame:
        """A row for each concept. Extents can be far larger than the rest, so ask for them."""
        import pandas

        columns: dict[str, Any] = {"intent": self.intents.all_labelled(self.context.attributes)}
        if extents:
            columns["extent"] = self.extents().all_labelled(self.context.objects)
        return pandas.DataFrame(columns | self._measures()).rename_axis("concept")

    def __getstate__(self) -> dict[str, Any]:
        """Pickle the intents in place of the function that makes them."""
        return vars(self) | {"intents": self.intents, "_intents": None}

    def _measures(self) -> dict[str, np.ndarray]:
        return {"extent_size": self.extent_sizes, "intent_size": self.intent_sizes}

    def __repr__(self) -> str:
        return f"<Concepts: {len(self):,}>"
