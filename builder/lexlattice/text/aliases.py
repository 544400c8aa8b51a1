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

_LONGEST_EXPANSION = 10


def aliases(phrases: Phrases, abbreviated: Indices) -> Iterator[Found]:
    first, head, last, short = abbreviated
    long_form, short_form = phrases.canonical(first, head, last), phrases.canonical(*[short] * 3)
    yield Found(phrases.words.main[short], [long_form, short_form, "abbreviation"])
    for pattern, nouns, others in _synonyms(phrases):
        kept = (nouns != NONE) & (others != NONE) & ~np.isin(others, short) & ~np.isin(nouns, short)
        nouns, others = phrases.words.main[nouns[kept]], phrases.words.main[others[kept]]
        yield Found(nouns, [phrases.whole[nouns], phrases.whole[others], pattern])


def abbreviations(phrases: Phrases) -> Indices:
    """The first, head and last word of each long form, and the word that is its short form."""
    trees, words = phrases.syntax.trees, phrases.words
    form, written = trees.form[words.first], trees.word[words.first]
    capitals = words.any(trees.word.matches(r".\p{Lu}")) | (
        written.matches(r"^\p{Lu}") & (words.first < words.last)
    )
    opens, closes = form.isin("("), form.isin(")", ",", ";")
    cued = opens | (form.isin(*phrases.language.alternatives) & form.isin(",", "(")[words.previous])
    inside = np.flatnonzero(capitals & cued[words.previous] & closes[words.next])
    ends = words.previous[words.previous[inside]]
    ends = np.where(form.isin(",", "(")[ends], words.previous[ends], ends)
    # "WAL (write-ahead log)"
    outside = np.flatnonzero(capitals & opens[words.next])
    closing = np.append(np.flatnonzero(form.isin(")")), NONE)
    inner_ends = closing[np.searchsorted(closing[:-1], outside)] - 1

    found = []
    for short, last in zip([*inside, *outside], [*ends, *inner_ends], strict=True):
        if last < 0 or last > short + _LONGEST_EXPANSION or phrases.head[last] == NONE:
            continue
        earliest = short + 2 if last > short else max(last - _LONGEST_EXPANSION, 0)
        span = np.append(np.arange(earliest, last + 1), short)
        *before, letters = phrases.words.text(span, span).to_pylist()
        size = expansion_size(letters, before) if re.fullmatch(r"[\w/&-]{2,10}", letters) else 0
        first = last + 1 - size
        if size and phrases.head[first] != NONE and (last < short or first == earliest):
            found.append((first, min(max(phrases.head[first], first), last), last, short))
    return np.array(found, np.intp).reshape(-1, 4).T


def expansion_size(short: str, words: Sequence[str]) -> int:
    """How many of the last words spell out the short form, or 0 (Schwartz and Hearst, 2003).

    Its letters must occur in order, the first at the start of a word. Of several such stretches,
    the one whose initials give the most letters is taken.
    """
    letters = [letter for letter in _plain(short.removesuffix("s")) if letter.isalnum()]
    best, most = 0, 0
    for size in range(1, min(len(words), len(letters) + 5, 2 * len(letters)) + 1):
        if not words[-size][:1].isalnum() and words[-size] not in ",&":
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


def _synonyms(phrases: Phrases) -> Iterator[tuple[str, Indices, Indices]]:
    syntax, words, language = phrases.syntax, phrases.words, phrases.language
    trees = syntax.trees
    sets_off = trees.form.isin(",", "(", "--")
    follows = trees.form[trees.next[words.last[phrases.whole_end]]]
    closed = follows.isin(",", ")", ".", ";", "--", '"', "»", "(")

    first, last = occurrences(trees, language.renaming)
    others, before = noun_after(phrases, last), trees.previous[first]
    apposed = np.where(sets_off[before], noun_before(phrases, before), NONE)
    # "An erythrocyte is also called a red blood cell."
    verb = np.where(trees.bears("aux:pass", "aux")[before], trees.head[before], NONE)
    subject = phrases.head[words.of_token[syntax.referent[syntax.own_subject[verb]]]]
    plain = ~trees.has_child(trees.bears("acl", "acl:relcl"))[syntax.own_subject[verb]]
    plain &= ~trees.has_child(
        trees.features.matches("PronType=Dem") | trees.form.isin(*language.demonstratives)
    )[words.main[subject]]
    nouns = np.where((verb != NONE) & plain & ~syntax.negated[verb], subject, apposed)
    yield "renaming", nouns, others

    first, last = occurrences(trees, language.alternatives)
    nouns, others = noun_before(phrases, trees.previous[first]), noun_after(phrases, last)
    listed = trees.bears("conj")[words.main[nouns]]
    listed |= (
        trees.form.isin(",")[trees.previous[words.first[phrases.start[nouns]]]]
        & phrases.nominal[words.previous[words.previous[phrases.start[nouns]]]]
    )
    alike = syntax.plural[words.main[nouns]] == syntax.plural[words.main[others]]
    kept = sets_off[trees.previous[first]] & closed[others] & alike & ~listed
    yield "alternative", nouns[kept], others[kept]

    for note, order in zip(language.number_notes, (1, -1), strict=False):
        first, last = occurrences(trees, [note])
        kept = sets_off[trees.previous[first]]
        last = np.where(trees.form.isin(",")[trees.next[last]], trees.next[last], last)
        nouns = noun_before(phrases, trees.previous[first[kept]]), noun_after(phrases, last[kept])
        yield "number", nouns[::order][0], nouns[::order][1]

    first = np.flatnonzero(trees.form.isin("("))
    nouns, others = noun_before(phrases, first), noun_after(phrases, first)
    alike = syntax.plural[words.main[nouns]] == syntax.plural[words.main[others]]
    kept = follows.isin(")")[others] & alike
    yield "brackets", nouns[kept], others[kept]
