"""CoNLL-U, read a column at a time."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.errors import InputError
from lexlattice.model.words import normalise
from lexlattice.text.labels import Indices, Labels, Mask, joined, joined_runs
from lexlattice.text.trees import NONE, Trees, roots

_ID, _FORM, _LEMMA, _UPOS, _XPOS, _FEATS, _HEAD, _DEPREL, _DEPS, _MISC = range(10)
_UNIVERSAL_TAGS = "^(ADJ|AD[PV]|AUX|[CS]?CONJ|DET|INTJ|NOUN|NUM|PART|PRO[P]?N|PUNCT|SYM|VERB|X|_)$"


@dataclass(frozen=True)
class _Rows:
    """Word lines: where each is in the file, and its ten cells."""

    path: str | PathLike[str]
    line: Indices
    cells: pa.ListArray

    def column(self, number: int) -> Labels:
        starts = self.cells.offsets.to_numpy()[:-1]
        return Labels.of(self.cells.values.take(starts + number)).map(normalise)

    def require(self, sound: Mask, cause: str) -> None:
        if not sound.all():
            raise InputError(self.path, cause, int(self.line[sound.argmin()]))

    def keep(self, kept: Mask) -> "_Rows":
        return _Rows(self.path, self.line[kept], self.cells.filter(kept))


def read_trees(
    text: str, path: str | PathLike[str], first_line: int = 1, name: str = ""
) -> Trees | None:
    """Multiword tokens give way to their words, and empty nodes are left out. Sentences cite
    `name` as their source."""
    lines = pc.ascii_trim_whitespace(pc.split_pattern(pa.array([text]), "\n").values)
    comment = _mask(pc.starts_with(lines, "#"))
    blank = pc.binary_length(lines).to_numpy() == 0
    filled = np.flatnonzero(~comment & ~blank)
    rows = _Rows(path, filled + first_line, pc.split_pattern(lines.take(filled), "\t"))
    rows.require(
        pc.list_value_length(rows.cells).to_numpy() == 10,
        "a CoNLL-U line needs ten columns, separated by tabs",
    )
    ids = rows.column(_ID)
    rows.require(ids.matches(r"^\d{1,9}([-.]\d+)?$"), "the first column is not a word's number")
    is_word = ~ids.matches("[-.]")
    rows, number = rows if is_word.all() else rows.keep(is_word), _integers(ids[is_word])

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

    # A comment describes the next sentence to open.
    comments = lines.filter(comment)
    described = np.searchsorted(rows.line[opens], np.flatnonzero(comment) + first_line)
    texts = _metadata("text", comments, described, int(opens.sum()))
    if texts.null_count:
        texts = pc.coalesce(texts, _spelled_out(word, rows.column(_MISC), sentence))
    name, ids = name or Path(path).name, _metadata("sent_id", comments, described, len(texts))
    return Trees(
        word.map(str.lower),
        lemma.put(missing, word[missing]),
        pos,
        _with_gold_obliques(rows.column(_FEATS), relation),
        relation,
        head,
        sentence,
        texts,
        pc.fill_null(joined(name, ids, by="#"), name),
    ).with_blank()


def _with_gold_obliques(features: Labels, relation: Labels) -> Labels:
    """Keeps a treebank's verdict on argument or adjunct, to score against and learn from."""
    judged = relation.isin("obl:arg", "obl:mod")
    marked = features[judged].combine(relation[judged], lambda own, obl: f"{own}|Oblique={obl[4:]}")
    return features.put(judged, marked)


def _mask(booleans: pa.Array) -> Mask:
    mask: Mask = booleans.to_numpy(zero_copy_only=False)
    return mask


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
    found = _mask(pc.match_substring_regex(comments, rf"^#\s*{key}\s*=\s*\S"))
    values = pc.list_element(pc.split_pattern(comments.filter(found), "=", max_splits=1), 1)
    row = np.full(sentences + 1, NONE)
    row[described[found]] = np.arange(len(values))
    return pc.ascii_ltrim_whitespace(values).take(pa.array(row[:-1], mask=row[:-1] == NONE))


def _spelled_out(word: Labels, misc: Labels, sentence: Indices) -> pa.Array:
    space = pc.if_else(misc.matches("SpaceAfter=No"), "", " ")
    spelled = joined_runs(joined(word.arrow(), space, by=""), sentence, sentence[-1] + 1, by="")
    return pc.utf8_rtrim_whitespace(spelled)
