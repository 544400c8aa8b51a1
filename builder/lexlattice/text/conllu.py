"""CoNLL-U, read a column at a time."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.errors import InputError
from lexlattice.model.words import normalise
from lexlattice.text.labels import Indices, Labels, Mask, Names, as_mask, joined, joined_runs
from lexlattice.text.trees import NONE, Trees, roots

_ID, _FORM, _LEMMA, _UPOS, _XPOS, _FEATS, _HEAD, _DEPREL, _DEPS, _MISC = range(10)
_SCAN = 2**17  # bytes at a time, so that the scan stays in the cache
_UNIVERSAL_TAGS = "^(ADJ|AD[PV]|AUX|[CS]?CONJ|DET|INTJ|NOUN|NUM|PART|PRO[P]?N|PUNCT|SYM|VERB|X|_)$"


@dataclass(frozen=True)
class _Rows:
    """Word lines: where each is in the file, and its ten cells."""

    path: str | PathLike[str]
    line: Indices
    first_cell: Indices
    cells: pa.Array

    def column(self, number: int) -> Labels:
        padded = Labels.of(self.cells.take(self.first_cell + number))
        labels = Labels(padded.codes, Names(pc.ascii_trim_whitespace(padded.names.arrow)))
        return labels.map(normalise, where="[^!-~À-ÿœ]")

    def spaced(self) -> Mask:
        misc = self.cells.take(self.first_cell + _MISC)
        return ~as_mask(pc.match_substring_regex(misc, "SpaceAfter=No"))

    def require(self, sound: Mask, cause: str) -> None:
        if not sound.all():
            raise InputError(self.path, cause, int(self.line[sound.argmin()]))

    def keep(self, kept: Mask) -> _Rows:
        return _Rows(self.path, self.line[kept], self.first_cell[kept], self.cells)


def read_trees(
    text: str, path: str | PathLike[str], first_line: int = 1, name: str = ""
) -> Trees | None:
    """Multiword tokens give way to their words, and empty nodes are left out. Sentences cite
    `name` as their source."""
    rows, comments, comment_lines = _split(text, path, first_line)
    ids = rows.column(_ID)
    rows.require(ids.matches(r"^\d{1,9}([-.]\d+)?$"), "the first column is not a word's number")
    is_word = ~ids.matches("[-.]")
    is_range = ids.matches("-")
    contractions, last_words = rows.keep(is_range), ids[is_range]
    rows, number = rows.keep(is_word), _integers(ids[is_word])

    if not len(number):
        return None

    opens = number == 1
    rows.require(opens | (np.diff(number, prepend=-1) == 1), "the words are not numbered in order")
    sentence = np.cumsum(opens) - 1
    head = _heads(rows, number, np.bincount(sentence)[sentence])
    pos = rows.column(_UPOS).map(str.upper)
    rows.require(
        pos.matches(_UNIVERSAL_TAGS), "the fourth column is not a universal part of speech"
    )
    word, lemma = rows.column(_FORM), rows.column(_LEMMA)
    relation = rows.column(_DEPREL)
    missing = lemma.isin("_", "")
    written, space = _as_written(rows, word, number, contractions, last_words)

    # A comment describes the next sentence to open.
    described = np.searchsorted(rows.line[opens], comment_lines)
    texts = _metadata("text", comments, described, int(opens.sum()))
    if texts.null_count:
        texts = pc.coalesce(texts, _spelled_out(written, space, sentence))
    name, ids = name or Path(path).name, _metadata("sent_id", comments, described, len(texts))
    return Trees(
        word.lower(),
        lemma.put(missing, word[missing]),
        pos,
        _with_gold_obliques(rows.column(_FEATS), relation),
        relation,
        head,
        sentence,
        texts,
        pc.fill_null(joined(name, ids, by="#"), name),
        written,
        space,
        sentence,
    ).with_blank()


def _split(
    text: str, path: str | PathLike[str], first_line: int
) -> tuple[_Rows, pa.Array, Indices]:
    """The word lines, and the comments with their line numbers. No cell is copied yet."""
    data = (text if text.endswith("\n") else text + "\n").encode()
    characters = np.frombuffer(data, np.uint8)
    cell_ends, line_ends = [np.zeros(1, np.int32)], [np.ones(1, bool)]
    for start in range(0, len(data), _SCAN):
        part = characters[start : start + _SCAN]
        separators = np.flatnonzero((part == ord("\t")) | (part == ord("\n")))
        cell_ends.append(separators.astype(np.int32) + (start + 1))
        line_ends.append(part[separators] == ord("\n"))
    cell_starts, first_cell = np.concatenate(cell_ends), np.flatnonzero(np.concatenate(line_ends))
    cells, lines = (
        pa.StringArray.from_buffers(len(starts) - 1, pa.py_buffer(starts), pa.py_buffer(data))
        for starts in (cell_starts, cell_starts[first_cell])
    )
    plain = (np.diff(first_cell) == 10) & (characters[cell_starts[first_cell[:-1]]] >= ord("0"))
    others = np.flatnonzero(~plain)
    trimmed = pc.ascii_trim_whitespace(lines.take(others))
    comment = as_mask(pc.starts_with(trimmed, "#"))
    padded = ~comment & (pc.binary_length(trimmed).to_numpy() > 0)
    _Rows(path, others[padded] + first_line, first_cell[others[padded]], cells).require(
        pc.count_substring(trimmed.filter(padded), "\t").to_numpy() == 9,
        "a CoNLL-U line needs ten columns, separated by tabs",
    )
    plain[others[padded]] = True
    rows = _Rows(path, np.flatnonzero(plain) + first_line, first_cell[:-1][plain], cells)
    return rows, trimmed.filter(comment), others[comment] + first_line


def _with_gold_obliques(features: Labels, relation: Labels) -> Labels:
    """Keeps a treebank's verdict on argument or adjunct, to score against and learn from."""
    judged = relation.isin("obl:arg", "obl:mod")
    marked = features[judged].combine(relation[judged], lambda own, obl: f"{own}|Oblique={obl[4:]}")
    return features.put(judged, marked)


def _integers(labels: Labels) -> Indices:
    values = [
        int(name) if name.isdecimal() and len(name) < 10 else NONE for name in labels.names.strings
    ]
    return np.array(values, np.intp)[labels.codes]


def _heads(rows: _Rows, number: Indices, length: Indices) -> Indices:
    governor = _integers(rows.column(_HEAD))
    rows.require(governor != NONE, "the word has no head: the file must be parsed")
    rows.require(governor <= length, "the head is outside the sentence, which may be cut short")
    head = np.where(governor == 0, NONE, np.arange(len(number)) - number + governor)
    rows.require(head[roots(head)] == NONE, "the heads form a cycle")
    return head


def _metadata(key: str, comments: pa.Array, described: Indices, sentences: int) -> pa.Array:
    """Each sentence's `# key = value`, or null."""
    found = as_mask(pc.match_substring_regex(comments, rf"^#\s*{key}\s*=\s*\S"))
    values = pc.list_element(pc.split_pattern(comments.filter(found), "=", max_splits=1), 1)
    row = np.full(sentences + 1, NONE)
    row[described[found]] = np.arange(len(values))
    return pc.ascii_ltrim_whitespace(values).take(pa.array(row[:-1], mask=row[:-1] == NONE))


def _as_written(
    rows: _Rows, word: Labels, number: Indices, contractions: _Rows, ranges: Labels
) -> tuple[Labels, Mask]:
    """Words and spaces as in the text: *du* for *de* + *le*, and no space inside *Rex's*."""
    space = rows.spaced()
    first = np.searchsorted(rows.line, contractions.line).clip(max=len(number) - 1)
    sizes = _integers(ranges.map(lambda ids: ids.partition("-")[2])) - number[first] + 1
    sizes = np.clip(sizes, 1, len(number) - first)
    owner = np.repeat(np.arange(len(first)), sizes)
    parts = np.arange(len(owner)) + (first + sizes - np.cumsum(sizes))[owner]
    space[parts] = False
    space[first + sizes - 1] = contractions.spaced()
    whole = contractions.column(_FORM)
    spelled = joined_runs(word[parts].arrow(), owner, len(first), by="")
    fused = as_mask(pc.not_equal(spelled, whole.arrow()))
    return word.put(parts[fused[owner]], "").put(first[fused], whole[fused]), space


def _spelled_out(word: Labels, space: Mask, sentence: Indices) -> pa.Array:
    spaced = joined(word.arrow(), pc.if_else(space, " ", ""), by="")
    return pc.utf8_rtrim_whitespace(joined_runs(spaced, sentence, sentence[-1] + 1, by=""))
