"""The words by which a document marks what is not its prose. All are in lower case."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DocumentWords:
    references: frozenset[str] = frozenset({"references", "bibliography"})
    """Headings of reference lists."""
    listings: frozenset[str] = frozenset({"contents", "index"})
    """Headings of tables of contents and indexes."""
    labels: frozenset[str] = frozenset()
    """Lines that only name a kind of passage."""
