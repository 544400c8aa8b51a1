"""The default method: a forest of scored links, each with its evidence."""

from collections.abc import Sequence
from itertools import islice

from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Taxonomy, Term
from lexlattice.taxonomy.counts import occurrences
from lexlattice.taxonomy.evidence import explained
from lexlattice.taxonomy.forest import forest
from lexlattice.taxonomy.ranking import Ranking
from lexlattice.taxonomy.terms import spellings, typical_terms
from lexlattice.taxonomy.weighting import Weighting
from lexlattice.taxonomy.window import Of

SIZE = 2000
SOUND = {"nouns": 0.35, "verbs": 0.5}
"""A link that scores less is tentative."""
_BASELESS = 0.02
"""Below this a link is noise, such as the best parent of a list's top term."""
_LEAST_FAMILY_CAP, _TERMS_PER_CHILD = 50, 20


def scored_taxonomy(
    corpus: Corpus,
    of: Of,
    listed: Sequence[str] | None = None,
    *,
    size: int = SIZE,
    min_score: float | None = None,
    max_children: int | None = None,
    weighting: Weighting = "ppmi",
    model: str | None = None,
) -> Taxonomy:
    """A hierarchy of the `listed` terms, or else of what can be linked among `size` typical ones.

    Unless `min_score` is given, a listed term may get a tentative parent, and a chosen term
    only a sound one.
    """
    frequency = occurrences(corpus, of)
    if listed is None:
        labels = {term: [term] for term in islice(typical_terms(corpus, of), size)}
    else:
        labels = spellings(listed, frequency)
    if len(labels) < 2 or len(frequency) < 2:
        source = "list" if listed is not None and len(labels) < 2 else "corpus"
        raise UsageError(f"The {source} has too few {of} for a taxonomy.")
    least = min_score if min_score is not None else SOUND[of] if listed is None else _BASELESS
    with progress.task(f"Weighing the contexts of {of}"):
        ranking = Ranking(corpus, of, list(labels), list(labels), weighting, model)
    cap = max_children or max(_LEAST_FAMILY_CAP, len(labels) // _TERMS_PER_CHILD)
    chosen = forest((choice for choice in ranking.choices() if choice.score >= least), cap)
    links = [
        link._replace(
            child=labels[link.child][0],
            parent=labels[link.parent][0],
            status="acquired" if link.score >= SOUND[of] else "tentative",
        )
        for link in explained(ranking, sorted(chosen))
    ]
    linked = {term for choice in chosen for term in choice[:2]}
    terms = [
        Term(spelled[0], tuple(spelled), frequency.get(term, 0))
        for term, spelled in sorted(labels.items(), key=lambda t: (-frequency.get(t[0], 0), t[0]))
        if listed is not None or term in linked
    ]
    return Taxonomy(terms, links, of, corpus.language)
