"""CoNLL-U, read a column at a time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.errors import InputError
from lexlattice.model.wording import counted
from lexlattice.model.words import normalise
from lexlattice.text.labels import Indices, Labels, Mask, Names, as_mask, joined, joined_runs
from lexlattice.text.trees import NONE, Trees, roots

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_NEEDED = ("ID", "FORM", "UPOS", "HEAD", "DEPREL")
_DECLARATION = re.compile(r"^#\s*global\.columns\s*=(.*)", re.MULTILINE)
_FIRST_WORD = re.compile(r"^1(\t[^\t\n]*){9}$", re.MULTILINE)
_FORMS = re.compile(r"^\d+\t([^\t\n]*)", re.MULTILINE)
_NAMED_FAULTS = 5
_MOST_READINGS = 10
"""Each reading leaves out the sentences with one kind of fault."""
_SCAN = 2**17  # bytes at a time, so that the scan stays in the cache
_UNIVERSAL_TAGS = "^(ADJ|AD[PV]|AUX|[CS]?CONJ|DET|INTJ|NOUN|NUM|PART|PRO[P]?N|PUNCT|SYM|VERB|X|_)$"


class _Malformed(Exception):
    """A cause, and the lines that it holds for."""


@dataclass(frozen=True)
class _Rows:
    """Word lines: where each is in the text, and its cells."""

    columns: Sequence[str]
    line: Indices
    first_cell: Indices
    cells: pa.Array

    def column(self, name: str) -> Labels:
        padded = Labels.of(self._cells(name))
        labels = Labels(padded.codes, Names(pc.ascii_trim_whitespace(padded.names.arrow)))
        return labels.map(normalise, where="[^!-~À-ÿœ]")

    def spaced(self) -> Mask:
        return ~as_mask(pc.match_substring_regex(self._cells("MISC"), "SpaceAfter=No"))

    def _cells(self, name: str) -> pa.Array:
        if name not in self.columns:
            return pa.repeat("_", len(self.line))
        return self.cells.take(self.first_cell + self.columns.index(name))

    def require(self, sound: Mask, cause: str) -> None:
        if not sound.all():
            raise _Malformed(cause, self.line[~sound])

    def keep(self, kept: Mask) -> _Rows:
        return _Rows(self.columns, self.line[kept], self.first_cell[kept], self.cells)


def columns_of(start: str) -> tuple[str, ...] | None:
    """The columns of a file that opens like this, if it is in CoNLL-U or CoNLL-U Plus."""
    if declared := _DECLARATION.search(start, endpos=10_000):
        return tuple(declared[1].upper().split())
    return COLUMNS if _FIRST_WORD.search(start, endpos=100_000) else None


def forms(start: str) -> str:
    """The words, by which to tell the language."""
    return " ".join(_FORMS.findall(start))


def read_trees(
    text: str,
    path: str | PathLike[str],
    first_line: int = 1,
    name: str = "",
    columns: Sequence[str] | None = None,
) -> Trees | None:
    """Multiword tokens give way to their words, and empty nodes are left out. Sentences cite
    `name` as their source. Malformed ones are left out and named, unless most are malformed."""
    columns, name = columns or columns_of(text) or COLUMNS, name or Path(path).name
    if lacking := [column for column in _NEEDED if column not in columns]:
        raise InputError(path, f"its global.columns lack {', '.join(lacking)}: it must be parsed")
    faults: list[InputError] = []
    for _ in range(_MOST_READINGS):
        try:
            trees = _read(text, name, columns)
        except _Malformed as malformed:
            cause, lines = malformed.args
            text, named = _without_sentences(text, lines)
            faults += [InputError(path, cause, first_line + line) for line in named]
            faults.sort(key=lambda fault: fault.line or 0)
        else:
            if len(faults) > (len(trees.texts) if trees else 0):
                break
            return trees and replace(trees, notes=(*_skipped(faults, path), *trees.notes))
    raise faults[0]


def _without_sentences(text: str, faulty: Indices) -> tuple[str, list[int]]:
    """Blanks the sentences of these lines, and gives the first faulty line of each."""
    lines = np.array(text.split("\n"), object)
    sentence = np.cumsum([not line.strip() for line in lines])
    sentences, first = np.unique(sentence[faulty], return_index=True)
    lines[np.isin(sentence, sentences)] = ""
    return "\n".join(lines), faulty[first].tolist()


def _skipped(faults: list[InputError], path: str | PathLike[str]) -> list[str]:
    notes = [f"Left out a malformed sentence: {fault}." for fault in faults[:_NAMED_FAULTS]]
    if more := faults[_NAMED_FAULTS:]:
        sentences = counted(len(more), "more malformed sentence")
        notes.append(f"Left out {sentences} of {path}, from line {more[0].line}.")
    return notes


def _read(text: str, name: str, columns: Sequence[str]) -> Trees | None:
    rows, comments, comment_lines = _split(text, columns)
    ids = rows.column("ID")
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
    pos = rows.column("UPOS").map(str.upper)
    rows.require(
        pos.matches(_UNIVERSAL_TAGS), "the fourth column is not a universal part of speech"
    )
    word, lemma = rows.column("FORM"), rows.column("LEMMA")
    relation = rows.column("DEPREL")
    missing = lemma.isin("_", "")
    written, space = _as_written(rows, word, number, contractions, last_words)

    # A comment describes the next sentence to open.
    described = np.searchsorted(rows.line[opens], comment_lines)
    texts = _metadata("text", comments, described, int(opens.sum()))
    if texts.null_count:
        texts = pc.coalesce(texts, _spelled_out(written, space, sentence))
    ids = _metadata("sent_id", comments, described, len(texts))
    return Trees(
        word.lower(),
        lemma.put(missing, word[missing]).map(_first_alternative, where=r"\pL\|\pL"),
        pos,
        _with_gold_obliques(rows.column("FEATS"), relation),
        relation,
        head,
        sentence,
        texts,
        pc.fill_null(joined(name, ids, by="#"), name),
        written,
        space,
        sentence,
        gold=True,
        notes=_unlemmatised(missing[pos.isin("NOUN", "VERB")], name),
    ).with_blank()


def _unlemmatised(missing: Mask, name: str) -> tuple[str, ...]:
    if 2 * missing.sum() <= len(missing):
        return ()
    return (
        f"Lemmas are missing from {name}, so each inflected form counts as a word of its own. "
        "Fill its LEMMA column, or extract from the plain text.",
    )


def _split(text: str, columns: Sequence[str]) -> tuple[_Rows, pa.Array, Indices]:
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
    plain = (np.diff(first_cell) == len(columns)) & (
        characters[cell_starts[first_cell[:-1]]] >= ord("0")
    )
    others = np.flatnonzero(~plain)
    trimmed = pc.ascii_trim_whitespace(lines.take(others))
    comment = as_mask(pc.starts_with(trimmed, "#"))
    padded = ~comment & (pc.binary_length(trimmed).to_numpy() > 0)
    _Rows(columns, others[padded], first_cell[others[padded]], cells).require(
        pc.count_substring(trimmed.filter(padded), "\t").to_numpy() == len(columns) - 1,
        f"a CoNLL-U line needs {len(columns)} columns, separated by tabs",
    )
    plain[others[padded]] = True
    rows = _Rows(columns, np.flatnonzero(plain), first_cell[:-1][plain], cells)
    return rows, trimmed.filter(comment), others[comment]


def _first_alternative(lemma: str) -> str:
    """Some treebanks leave a lemma open: *Fliege|Fliegen*."""
    return lemma.partition("|")[0]


def _with_gold_obliques(features: Labels, relation: Labels) -> Labels:
    """Keeps a treebank's verdict on argument or adjunct, since the normal form drops subtypes."""
    judged = relation.isin("obl:arg", "obl:mod")
    marked = features[judged].combine(relation[judged], lambda own, obl: f"{own}|Oblique={obl[4:]}")
    return features.put(judged, marked)


def _integers(labels: Labels) -> Indices:
    values = [
        int(name) if name.isdecimal() and len(name) < 10 else NONE for name in labels.names.strings
    ]
    return np.array(values, np.intp)[labels.codes]


def _heads(rows: _Rows, number: Indices, length: Indices) -> Indices:
    governor = _integers(rows.column("HEAD"))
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
    whole = contractions.column("FORM")
    spelled = joined_runs(word[parts].arrow(), owner, len(first), by="")
    fused = as_mask(pc.not_equal(spelled, whole.arrow()))
    return word.put(parts[fused[owner]], "").put(first[fused], whole[fused]), space


def _spelled_out(word: Labels, space: Mask, sentence: Indices) -> pa.Array:
    spaced = joined(word.arrow(), pc.if_else(space, " ", ""), by="")
    return pc.utf8_rtrim_whitespace(joined_runs(spaced, sentence, sentence[-1] + 1, by=""))
