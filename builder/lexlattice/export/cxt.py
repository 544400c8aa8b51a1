"""Formal contexts in Burmeister's format, which FCA tools read."""

from typing import IO

from lexlattice.model.incidence import Incidence
from lexlattice.model.wording import visible


def write_cxt(incidence: Incidence, stream: IO[str]) -> tuple[int, int]:
    """Returns the numbers of objects and attributes.

    A cell has no room for a status, so a frame that is proposed, tentative or accepted has a
    column of its own, such as `SUJ:NP (proposed)`.
    """
    rows = {
        word: {marked(a, incidence.statuses.get((word, a), "attested")) for a in row}
        for word, row in sorted(incidence.rows.items())
    }
    unused = set(incidence.attributes).difference(*incidence.rows.values())
    column = {name: j for j, name in enumerate(sorted(unused.union(*rows.values())))}
    stream.write(f"B\n\n{len(rows)}\n{len(column)}\n\n")
    stream.writelines(f"{visible(name)}\n" for name in (*rows, *column))
    for row in rows.values():
        cells = bytearray(b"." * len(column))
        for name in row:
            cells[column[name]] = ord("X")
        stream.write(f"{cells.decode()}\n")
    return len(rows), len(column)


def marked(name: str, status: str) -> str:
    """For places that have no room for a status of their own."""
    return name if status in ("attested", "acquired") else f"{name} ({status})"
