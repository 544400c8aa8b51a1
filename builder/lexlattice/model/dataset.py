"""What the store knows about a dataset besides its contents."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from lexlattice.model.version import __version__

Kind = str
"""The name of a file in `kinds/`."""


@dataclass(frozen=True)
class Source:
    """A file that a dataset was read from. Exports cite it by `name`, never by `path`."""

    name: str
    path: str
    sha256: str
    format: str = ""


@dataclass(frozen=True)
class Dataset:
    """A dataset's name and provenance."""

    name: str
    kind: Kind
    command: str
    parameters: Mapping[str, Any] = field(default_factory=dict)
    inputs: Mapping[str, str] = field(default_factory=dict)
    """The datasets it was computed from: name, and the key which that name then had."""
    sources: tuple[Source, ...] = ()
    credits: tuple[str, ...] = ()
    """Makers and licences of the data it rests on, inherited through its inputs."""
    language: str = ""
    """A BCP 47 tag, or empty where unknown."""
    summary: Mapping[str, Any] = field(default_factory=dict)
    """The figures that the command reported, as decisions have left them."""
    attributes: Mapping[str, Any] = field(default_factory=dict)
    """The parts of its value that are neither nodes nor relationships."""
    version: str = __version__
    created: str = ""
    key: str = ""
    """Marks the dataset's nodes and relationships. Fresh for every write."""
    revision: str = ""
    """Changes whenever decisions change its contents. Empty while they change nothing."""
    input_revisions: Mapping[str, str] = field(default_factory=dict)
    """The revision that each input then had, if any."""
    own_summary: Mapping[str, Any] | None = None
    """What the command reported, while decisions make `summary` differ from that."""

    def undecided(self) -> Self:
        summary = self.summary if self.own_summary is None else self.own_summary
        return replace(self, summary=summary, own_summary=None, revision="")

    def rests_on(self, source: Dataset) -> bool:
        """Whether it was computed from `source` as that now is, decisions included."""
        then = self.inputs.get(source.name), self.input_revisions.get(source.name, "")
        return then == (source.key, source.revision)

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        sources = tuple(Source(**source) for source in fields["sources"])
        return cls(**{**fields, "sources": sources, "credits": tuple(fields["credits"])})
