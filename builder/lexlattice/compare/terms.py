"""How far two lists of terms agree. A term is found under any of its labels or spellings."""

from collections.abc import Collection, Sequence

from lexlattice.compare.comparison import Comparison, ratio, with_f1, word_key
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Term


def compare_terms(
    terms: Sequence[Term], reference: Sequence[Term], words: Collection[str] | None = None
) -> Comparison:
    """With `words`, only the terms that one of them names are scored."""
    ours, theirs = _spelt(terms, words), _spelt(reference, words)
    our_keys = {key for _, keys in ours for key in keys}
    their_label = {key: term.label for term, keys in theirs for key in keys}
    agreements = [
        (term.label, their_label[min(keys & their_label.keys())])
        for term, keys in ours
        if not keys.isdisjoint(their_label)
    ]
    misses = [(term.label,) for term, keys in theirs if keys.isdisjoint(our_keys)]
    inventions = [(term.label, term.score) for term, keys in ours if keys.isdisjoint(their_label)]
    precision = ratio(len(agreements), len(ours))
    scores = with_f1("term", precision, ratio(len(theirs) - len(misses), len(theirs)))
    main_first = [(name, value, None, None) for name, value in reversed(scores.items())]
    return Comparison(
        Table(("measure", "value", "trivial", "shuffled"), main_first),
        {"terms": len(ours), "reference terms": len(theirs)},
        Table(("term", "reference term"), agreements),
        Table(("reference term",), misses),
        Table(("term", "score"), inventions),
        ("A list of terms has no baselines.",),
    )


def _spelt(terms: Sequence[Term], words: Collection[str] | None) -> list[tuple[Term, set[str]]]:
    wanted = None if words is None else set(map(word_key, words))
    keyed = ((term, set(map(word_key, (term.label, *term.labels, *term.forms)))) for term in terms)
    return [(term, keys) for term, keys in keyed if wanted is None or keys & wanted]
