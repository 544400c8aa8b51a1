"""Princeton WordNet's `index.noun` and `index.verb`, which list a word's senses by frequency."""

from collections.abc import Iterable
from pathlib import Path

from lexlattice.model.files import read_text


class SenseOrder:
    """A line is parsed only when its word is asked for."""

    def __init__(self, data_files: Iterable[Path]) -> None:
        """An index is looked for beside each data file, and may be missing."""
        self._lines: dict[str, list[str]] = {}
        for index in (path.with_stem("index") for path in data_files):
            if index.is_file():
                for line in read_text(index).splitlines():
                    self._lines.setdefault(line.partition(" ")[0], []).append(line)

    def __call__(self, word: str) -> list[str]:
        """Synset ids, the commonest first."""
        rows = map(str.split, self._lines.get(word.lower().replace(" ", "_"), ()))
        return [f"{cell}-{row[1]}" for row in rows for cell in row[6:] if len(cell) == 8]
