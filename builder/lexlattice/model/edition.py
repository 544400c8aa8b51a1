"""A state of a dataset that has left the database: a release, or what an OWL file held."""

import base64
import json
import zlib
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Edition:
    """Like decisions, it belongs to a dataset's name."""

    dataset: str
    version: str
    """Empty unless it is a release."""
    digest: str
    """Of the statements in its file."""
    stamp: str
    """The digest of the export that the file began as. Empty for a release."""
    base: str
    created: str
    content: str = field(repr=False)

    def unpacked(self) -> Any:
        return json.loads(zlib.decompress(base64.b64decode(self.content)))


def packed(content: object) -> str:
    return base64.b64encode(zlib.compress(json.dumps(content).encode())).decode()
