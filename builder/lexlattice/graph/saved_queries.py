"""The named queries in `cypher/`, and the parameters that their opening comments declare."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from lexlattice.model.errors import UsageError
from lexlattice.model.resources import resource_folder
from lexlattice.model.words import normalise

_PARAMETER = re.compile(r"\$(\w+) \(([\w|]+)\)(?: = (.*?))?: (.*)")
VALUE_TYPES = ("word", "text", "integer", "number", "list")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    default: str | None
    description: str

    @property
    def kinds(self) -> list[Any]:
        """The kinds of dataset it may name; none if it is an ordinary value."""
        return [] if self.type in VALUE_TYPES else self.type.split("|")

    def convert(self, value: Any) -> Any:
        """A value of the declared type, from Python or from text."""
        try:
            if self.type == "integer":
                if not 0 <= int(value) < 2**63:
                    raise ValueError
                return int(value)
            if self.type == "number":
                return float(value)
            if self.type == "list":
                return [normalise(str(item)) for item in _items(value)]
        except TypeError, ValueError, OverflowError:
            wanted = {"integer": "a whole number from 0", "list": "items separated by ;"}
            raise UsageError(
                f"{self.name} takes {wanted.get(self.type, 'a number')}, not {value!r}."
            ) from None
        return normalise(str(value)) if self.type == "word" else str(value)


def _items(value: Any) -> list[Any]:
    if isinstance(value, str):
        value = json.loads(value) if value.startswith('["') else filter(str.strip, value.split(";"))
    if not (items := list(value)):
        raise ValueError
    return items


@dataclass(frozen=True)
class SavedQuery:
    name: str
    summary: str
    parameters: tuple[Parameter, ...]
    cypher: str


@cache
def saved_queries() -> dict[str, SavedQuery]:
    files = sorted(resource_folder("cypher").glob("*.cypher"))
    return {file.stem: _parse(file.stem, file.read_text(encoding="utf-8")) for file in files}


def _parse(name: str, cypher: str) -> SavedQuery:
    summary, parameters = [], []
    for line in cypher.splitlines():
        if not line.startswith("//"):
            break
        comment = line.removeprefix("//").strip()
        if match := _PARAMETER.fullmatch(comment):
            default = None if match[3] is None else match[3].strip("'\"")
            parameters.append(Parameter(match[1], match[2], default, match[4]))
        else:
            summary.append(comment)
    return SavedQuery(name, " ".join(summary), tuple(parameters), cypher)
