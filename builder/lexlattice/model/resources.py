"""The top-level `cypher/` and `ontology/` folders."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def resource_folder(name: str) -> Path:
    """A wheel holds the folder inside the package; a checkout holds it at the top level."""
    shipped = _PACKAGE / name
    return shipped if shipped.is_dir() else _PACKAGE.parent.parent / name
