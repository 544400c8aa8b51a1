"""The other names that a text gives a term: abbreviations, synonyms and irregular plurals."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import numpy as np

from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices
from lexlattice.text.markers import noun_after, noun_before, occurrences
from lexlattice.text.phrases import Phrases
from lexlattice.text.trees import NONE

type Match = tuple[str, Indices, Indices]
"""A pattern's name, with the words that it finds named and those that name them."""

_LONGEST_EXPANSION = 10
_SETS_OFF = (",", "(", "--")


def aliases(phrases: Phrases, abbreviated: Indices) -> Iterator[Found]:
    first, head, last, short = abbreviated
    long_form, short_form = phrases.canonical(first, head, last), phrases.canonical(*[short] * 3)
    yield Found(phrases.words.main[short], [long_form, short_form, "abbreviation"])
    # In "the first cervical (C1) vertebra", the phrase is less than what is named.
    trees = phrases.syntax.trees
    cut_short = trees.form.isin(")") | trees.pos.isin("NUM") | trees.bears("amod", "compound")
    cut_short = cut_short[phrases.words.main]
    for pattern, nouns, others in (
        _renamed(phrases),
        _alternatives(phrases),
        _glosses(phrases),
        *_numbers(phrases),
    ):
        kept = (nouns != NONE) & (others != NONE) & ~np.isin(others, short) & ~np.isin(nouns, short)
        kept &= ~trees.form.matches("^'")[trees.next[phrases.words.main[others]]]
        kept &= ~cut_short[phrases.words.previous[phrases.start[nouns]]]
        nouns, others = phrases.words.main[nouns[kept]], phrases.words.main[others[kept]]
        yield Found(nouns, [phrases.whole[nouns], phrases.whole[others], pattern])


def abbreviations(phrases: Phrases) -> Indices:
    """The first, head and last word of each long form, and the word that is its short form."""
    trees, words = phrases.syntax.trees, phrases.words
    small = trees.pos.isin("ADP", "DET", "CCONJ", "PART")[words.main]
    fit = (phrases.head != NONE) | phrases.classes.modifier | small
    found = []
    for short, earliest, last in _bracketed(phrases):
        span = np.append(np.arange(earliest, last + 1), short)
        *before, letters = np.where(
            fit[span] | (span == short), words.text(span, span).to_pylist(), ""
        ).tolist()
        size = expansion_size(letters, before) if re.fullmatch(r"[\w/&-]{2,10}", letters) else 0
        first = last + 1 - size
        if size and phrases.head[first] != NONE and (last < short or first == earliest):
            found.append((first, min(max(phrases.head[first], first), last), last, short))
    return np.array(found, np.intp).reshape(-1, 4).T


def _bracketed(phrases: Phrases) -> Iterator[tuple[int, int, int]]:
    """Each word in capitals beside a bracket, and the first and last word that may spell it out."""
    trees, words = phrases.syntax.trees, phrases.words
    form, capitals = trees.form[words.first], words.any(trees.word.matches(r".\p{Lu}"))
    capitals |= words.any(trees.word.matches(r"^\p{Lu}$")) & (words.first < words.last)
    opens, sets_off = form.isin("("), form.isin(",", "(")
    cued = opens | (form.isin(*phrases.language.alternatives) & sets_off[words.previous])
    for short in np.flatnonzero(
        capitals & cued[words.previous] & form.isin(")", ",", ";")[words.next]
    ).tolist():
        last = words.previous[short - 1]
        last = words.previous[last] if sets_off[last] else last
        if phrases.head[last] != NONE:
            yield short, max(last - _LONGEST_EXPANSION, 0), last
    # "WAL (write-ahead log)"
    closes = form.isin(")")
    for short in np.flatnonzero(capitals & opens[words.next]).tolist():
        last = short + 1 + closes[short + 2 : short + 3 + _LONGEST_EXPANSION].argmax()
        if phrases.head[last] != NONE:
            yield short, short + 2, int(last)


def expansion_size(short: str, words: Sequence[str]) -> int:
    """How many of the last words spell out the short form, or 0 (Schwartz and Hearst, 2003).

    Its letters must occur in order, the first at the start of a word. Of several such stretches,
    the one whose initials give the most letters is taken.
    """
    letters = [letter for letter in _plain(short.removesuffix("s")) if letter.isalnum()]
    best, most = 0, 0
    for size in range(1, min(len(words), len(letters) + 5, 2 * len(letters)) + 1):
        if not words[-size][:1].isalnum() and words[-size] != "&":
            break
        text = _plain(" ".join(words[-size:]))
        rest, initials = iter(text), iter(re.findall(r"\b\w", text))
        if text[:1] == letters[0] and all(letter in rest for letter in letters):
            matched = sum(letter in initials for letter in letters)
            closes = size == 1 or _plain(words[-1])[0] in letters
            if (
                closes
                and matched > most
                and len(text) > len(short) + 2
                and short not in words[-size:]
            ):
                best, most = size, matched
    return best


def _plain(text: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c)
    )


def _renamed(phrases: Phrases) -> Match:
    """*The clavicle, also called the collarbone*; *a platelet is also called a thrombocyte*."""
    syntax, words, trees = phrases.syntax, phrases.words, phrases.syntax.trees
    first, last = occurrences(trees, phrases.language.renaming)
    others, before = noun_after(phrases, last), trees.previous[first]
    apposed = np.where(trees.form.isin(*_SETS_OFF)[before], noun_before(phrases, before), NONE)
    verb = np.where(trees.bears("aux:pass", "aux")[before], trees.head[before], NONE)
    subject = syntax.referent[syntax.own_subject[verb]]
    narrowing = trees.bears("acl") | trees.form.isin(*phrases.language.demonstratives)
    narrowed = trees.has_child(narrowing | trees.bears("acl:relcl"))[syntax.own_subject[verb]]
    stated = (verb != NONE) & ~narrowed & ~syntax.negated[verb]
    nouns = np.where(stated, phrases.head[words.of_token[subject]], apposed)
    # "Astronomy is often called an observational science" gives a class, and no name.
    indefinite = trees.form.isin(*syntax.grammar.indefinites)[syntax.determiner[words.main]]
    kept = indefinite[nouns] | ~indefinite[others] | ~stated
    return "renaming", nouns[kept], others[kept]


def _alternatives(phrases: Phrases) -> Match:
    """*The femur, or thigh bone, is long*. A real choice has an article, or ends its clause."""
    syntax, words, trees = phrases.syntax, phrases.words, phrases.syntax.trees
    first, last = occurrences(trees, phrases.language.alternatives)
    nouns, others = noun_before(phrases, trees.previous[first]), noun_after(phrases, last)
    comma = trees.form.isin(",")[words.main]
    before = words.previous[phrases.start[nouns]]
    listed = trees.bears("conj")[words.main[nouns]]
    listed |= comma[before] & phrases.nominal[words.previous[before]]
    introduced = np.isin(nouns, noun_after(phrases, occurrences(trees, phrases.language.naming)[1]))
    after = trees.form[words.main[words.next[phrases.whole_end[others]]]]
    closed = after.isin(",", ")", "(", "--") | (after.isin(".", ";") & introduced)
    bare = ~trees.pos.isin("DET")[trees.next[last]] | introduced
    kept = trees.form.isin(*_SETS_OFF)[trees.previous[first]] & closed & bare & ~listed
    kept &= syntax.plural[words.main[nouns]] == syntax.plural[words.main[others]]
    return "alternative", nouns[kept], others[kept]


def _numbers(phrases: Phrases) -> Iterator[Match]:
    """*Ganglion (plural = ganglia)*, with the singular first whichever the text gives first."""
    trees = phrases.syntax.trees
    for note, gives_plural in zip(phrases.language.number_notes, (True, False), strict=False):
        first, last = occurrences(trees, [note])
        kept = trees.form.isin(*_SETS_OFF)[trees.previous[first]]
        last = np.where(trees.form.isin(",")[trees.next[last]], trees.next[last], last)
        nouns = noun_before(phrases, trees.previous[first[kept]])
        others = noun_after(phrases, last[kept])
        yield ("number", nouns, others) if gives_plural else ("number", others, nouns)


def _glosses(phrases: Phrases) -> Match:
    """*Methane (CH4)*, *erythrocytes (red blood cells)*, and much that is no synonym."""
    trees, words, plural = phrases.syntax.trees, phrases.words, phrases.syntax.plural
    brackets = np.flatnonzero(trees.form.isin("("))
    nouns, others = noun_before(phrases, brackets), noun_after(phrases, brackets)
    kept = trees.form.isin(")")[words.main[words.next[phrases.whole_end[others]]]]
    kept &= plural[words.main[nouns]] == plural[words.main[others]]
    return "brackets", nouns[kept], others[kept]
