"""What a dataset's terms or classes correspond to in a reference."""

from typing import Literal, NamedTuple

Relation = Literal["exactMatch", "closeMatch", "broadMatch", "narrowMatch", "relatedMatch"]
"""A SKOS mapping property. With `broadMatch`, the target is the broader."""


class Match(NamedTuple):
    source: str
    """The id of a term or class."""
    relation: Relation
    target: str
    source_label: str
    target_label: str
    score: float
