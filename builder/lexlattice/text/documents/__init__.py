"""Documents to prose. A library reads each format into blocks, and `prose` chooses among them.

Every reader is given bytes, and follows no link to a file or an address.
"""

from dataclasses import dataclass
from importlib import import_module

from lexlattice.text.documents.prose import Block, Passage, Unreadable, passages

_MB = 2**20
LARGEST = {
    **dict.fromkeys(("pdf", "docx", "odt", "pptx", "epub"), 512 * _MB),
    **dict.fromkeys(("html", "markdown", "rst"), 32 * _MB),
}
"""In bytes, for each format. The first five are mostly pictures when they are large."""

_MODULES = {"pdf": "pdf", "html": "html", "markdown": "markup", "rst": "markup"}


@dataclass(frozen=True)
class Prose:
    passages: list[Passage]
    remarks: tuple[str, ...] = ()
    """What could not be read, of a document that was."""


def read_document(data: bytes, format: str, language: str) -> Prose:
    """Raises `Unreadable`, with the cause, for a document that gives no prose."""
    blocks = _blocks(data, format)
    if not (found := passages(blocks, language)):
        raise Unreadable("it holds no prose")
    return Prose(found, tuple(block.text for block in blocks if block.kind == "remark"))


def sample_of(data: bytes, format: str) -> str:
    """Enough of a document to tell its language."""
    blocks = _blocks(data, format, **({"sample": True} if format == "pdf" else {}))
    return " ".join(block.text for block in blocks if block.kind == "text")


def _blocks(data: bytes, format: str, **options: bool) -> list[Block]:
    module = import_module(f"{__name__}.{_MODULES.get(format, 'packages')}")
    try:
        return list(getattr(module, f"read_{format}")(data, **options))
    except Unreadable, MemoryError, ImportError:
        raise
    except Exception as error:  # the libraries name no error of their own for a damaged file
        raise Unreadable(f"it is damaged, or not in the format {format.upper()}") from error
