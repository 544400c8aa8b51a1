"""The default method of `taxonomy`: a forest of scored links, each with its evidence."""

from collections.abc import Sequence
from itertools import islice

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.contexts.counts import occurrences
from lexlattice.taxonomy.contexts.ranking import is_large
from lexlattice.taxonomy.contexts.weighting import Weighting
from lexlattice.taxonomy.forest import forest
from lexlattice.taxonomy.is_a import SOUND, IsA
from lexlattice.taxonomy.terms import listed_terms, typical_terms
from lexlattice.taxonomy.window import Of

SIZE = 2000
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
    language_model: str | None = None,
    background: Background | None = None,
) -> Taxonomy:
    """A hierarchy of the `listed` terms, or else of what can be linked among `size` typical ones.

    Unless `min_score` is given, a listed term may get a tentative parent, and a chosen term
    only a sound one.
    """
    if listed is None:
        terms = list(islice(typical_terms(corpus, of), size))
    else:
        terms = listed_terms(corpus, of, listed)
    if len(terms) < 2 or len(occurrences(corpus, of)) < 2:
        source = "list" if listed is not None and len(terms) < 2 else "corpus"
        raise UsageError(f"The {source} has too few {of} for a taxonomy.")
    method = IsA(corpus, terms, of, background)
    least = min_score if min_score is not None else SOUND if listed is None else _BASELESS
    if least < SOUND or language_model or is_large(corpus):
        method.consult_contexts(method.terms, method.terms, weighting, language_model)
    cap = max_children or max(_LEAST_FAMILY_CAP, len(terms) // _TERMS_PER_CHILD)
    chosen = forest(method.choices(least), cap)
    links = [
        link._replace(status="acquired" if link.score >= SOUND else "tentative")
        for link in method.explained(sorted(chosen))
    ]
    linked = {term for choice in chosen for term in choice[:2]}
    kept = [term for term in terms if listed is not None or term.id in linked]
    kept.sort(key=lambda term: (-(term.occurrences or 0), term.id))
    credits = background.reference.credits if background else ()
    return Taxonomy(kept, links, of, corpus.language, credits)
