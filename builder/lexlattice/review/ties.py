"""Links or relations between terms, with changes laid over the method's own."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from lexlattice.model.ontology import Relation
from lexlattice.model.taxonomy import Link

type Key = tuple[str, ...]
"""The first fields of a row: its first term, its relation if it has one, and its last term."""


class Original[Row: (Link, Relation)]:
    def __init__(self, rows: Sequence[Row], width: int) -> None:
        self.rows: Sequence[Row] = rows
        self.width = width

    @cached_property
    def starting(self) -> dict[str, list[Row]]:
        return self._by(0)

    @cached_property
    def ending(self) -> dict[str, list[Row]]:
        return self._by(self.width - 1)

    def at(self, key: Key) -> list[Row]:
        return [row for row in self.starting.get(key[0], ()) if row[: self.width] == key]

    def _by(self, field: int) -> dict[str, list[Row]]:
        found: dict[str, list[Row]] = {}
        for row in self.rows:
            found.setdefault(str(row[field]), []).append(row)
        return found


class Ties[Row: (Link, Relation)]:
    def __init__(self, original: Original[Row]) -> None:
        self.original: Original[Row] = original
        self.changes: dict[Key, Row | None] = {}
        self._new_from: dict[str, list[Key]] = {}
        self._new_to: dict[str, list[Key]] = {}

    def key(self, row: Row) -> Key:
        return row[: self.original.width]  # type: ignore[return-value]

    def get(self, key: Key) -> Row | None:
        if key in self.changes:
            return self.changes[key]
        return next(iter(self.original.at(key)), None)

    def set(self, key: Key, row: Row | None) -> None:
        if key not in self.changes and not self.original.at(key):
            self._new_from.setdefault(key[0], []).append(key)
            self._new_to.setdefault(key[-1], []).append(key)
        self.changes[key] = row

    def starting(self, term: str) -> list[Row]:
        return self._current(self.original.starting.get(term, ()), self._new_from.get(term, ()))

    def ending(self, term: str) -> list[Row]:
        return self._current(self.original.ending.get(term, ()), self._new_to.get(term, ()))

    def touching(self, term: str) -> list[Row]:
        return self.starting(term) + [row for row in self.ending(term) if row[0] != term]

    def rows(self) -> list[Row]:
        new = sorted(key for keys in self._new_from.values() for key in keys)
        touched = {key[0] for key in self.changes}
        rows: list[Row] = []
        for row in self.original.rows:
            if row[0] in touched:
                rows += self._current([row], ())
            else:
                rows.append(row)
        return rows + self._current((), new)

    def changed(self) -> tuple[list[Row], list[Row]]:
        before = [row for key in self.changes for row in self.original.at(key)]
        return before, [row for row in self.changes.values() if row]

    def _current(self, original: Sequence[Row], new: Sequence[Key]) -> list[Row]:
        changes, width = self.changes, self.original.width
        rows = [changes.get(row[:width], row) for row in original] + [changes[k] for k in new]  # type: ignore[arg-type]
        return [row for row in rows if row]


class Neighbours(Mapping[str, list[str]]):
    """Each term's parents, or its children, as they now stand: a view for `Hierarchy` to walk."""

    def __init__(self, links: Ties[Link], *, up: bool, only: str | None = None) -> None:
        self._links, self._up, self._only = links, up, only

    def __getitem__(self, term: str) -> list[str]:
        links = self._links.starting(term) if self._up else self._links.ending(term)
        kept = (k for k in links if k.status != "discarded" and self._only in (None, k.status))
        return [link.parent if self._up else link.child for link in kept]

    def __iter__(self) -> Iterator[str]:
        return iter({term: None for link in self._links.rows() for term in link[:2]})

    def __len__(self) -> int:
        return sum(1 for _ in self)
