"""Where a corpus's new terms attach to an existing ontology.

The is-a method runs over the new terms and the ontology's classes that the text names, with the
ontology's own links taken as true. So a new term also goes beside the classes that it resembles.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from urllib.parse import unquote

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.terminology import Terminology
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.contexts.counts import occurrences
from lexlattice.taxonomy.contexts.ranking import is_large
from lexlattice.taxonomy.forest import Choice, best_first
from lexlattice.taxonomy.is_a import SOUND, IsA
from lexlattice.taxonomy.terms import field_nouns, listed_terms, typical_terms
from lexlattice.taxonomy.window import Of
from lexlattice.terms.lookup import TermLookup

SIZE, PLACES, LEAST_SCORE = 500, 3, 0.3
_NEARLY_AS_SURE = 0.7
_LOCAL_NAME = re.compile(r":.*[/#:]([^/#]+)$")


def proposals(
    corpus: Corpus,
    ontology: Background,
    of: Of,
    listed: Sequence[str] | None = None,
    *,
    size: int = SIZE,
    places: int = PLACES,
    min_score: float | None = None,
    language_model: str | None = None,
    background: Background | None = None,
) -> Taxonomy:
    """The new terms, their links, and the ontology's classes that those lead to.

    The new terms are the `listed` ones, or else `size` of the field's, that the ontology lacks.
    A term's best place is `acquired` if it is sound, and any other is `proposed`.
    """
    classes = [
        t._replace(part_of_speech="", forms=_local_names(t)) for t in ontology.terms.values()
    ]
    lookup = TermLookup(corpus, Terminology(classes))

    def is_new(term: Term) -> bool:
        return not any((m := lookup.find(name)) and m.exact for name in term.labels + term.forms)

    if listed is None:
        field = field_nouns(corpus) if of == "nouns" else []
        new = list(islice(filter(is_new, field or typical_terms(corpus, of)), size))
    else:
        new = list(filter(is_new, listed_terms(corpus, of, listed)))
    if not new:
        raise UsageError(f"There are no {of} that the ontology lacks.")
    named = _named(corpus, ontology, of, new, lookup)
    if not named or len(occurrences(corpus, of)) < 2:
        raise UsageError(
            f"The corpus uses none of the ontology's labels as {of}. Are they in the same language?"
        )
    known = [Link(id_, parent) for id_ in named for parent in ontology.hierarchy.parents[id_]]
    # A parent that the text does not name must not be found by its label.
    unnamed = {link.parent: Term(link.parent, ()) for link in known if link.parent not in named}
    # An ontology's id, such as a table's, may be the label of a new term.
    new = [t._replace(id=f"{t.id} (new)") if t.id in ontology.terms else t for t in new]
    method = IsA(corpus, [*new, *named.values(), *unnamed.values()], of, background, known)
    if language_model or is_large(corpus) or of == "verbs":
        method.consult_contexts((term.id for term in new), named, "ppmi", language_model)
    least = min_score if min_score is not None else LEAST_SCORE if listed is None else 0
    found = [
        best
        for choices in _places(method.choices(), {term.id for term in new}, ontology)
        if (best := choices[:places])[0].score >= least
    ]
    first = {choices[0][:2] for choices in found if choices[0].score >= SOUND}
    links = [
        link._replace(status="acquired" if link[:2] in first else "proposed")
        for link in method.explained([choice for choices in found for choice in choices])
    ]
    placed = {link.child for link in links}
    terms = [term for term in new if listed is not None or term.id in placed]
    terms += [ontology.terms[id_] for id_ in sorted({link.parent for link in links})]
    return Taxonomy(terms, links, of, corpus.language)


def _local_names(term: Term) -> tuple[str, ...]:
    """A class that was relabelled still has its first label at the end of its IRI."""
    names = (_LOCAL_NAME.search(iri) for iri in (term.id, term.iri))
    return tuple(unquote(name[1].replace("_", " ")) for name in names if name)


def _named(
    corpus: Corpus, ontology: Background, of: Of, new: Sequence[Term], lookup: TermLookup
) -> dict[str, Term]:
    """The classes that the text or a new term names. An ambiguous label gives its likeliest."""
    frequency = occurrences(corpus, of)
    nested = {part for term in new for part in lookup.nested(term.label)[1:]}
    words: dict[str, Term] = {}
    for term in ontology.terms.values():
        for label in term.labels:
            uses = frequency.get(label.lower()) or (of == "nouns" and lookup.occurrences(label))
            if uses or label.lower() in nested:
                words.setdefault(label.lower(), Term(label.lower(), (label,), int(uses)))
    ambiguous = any(len(ontology.senses(word)) > 1 for word in words)
    knowledge = IsA(corpus, [*words.values()], of, ontology).knowledge if ambiguous else None
    named: dict[str, Term] = {}
    for word, term in sorted(words.items(), key=lambda item: -(item[1].occurrences or 0)):
        for sense in islice(
            knowledge.meanings.get(word, ()) if knowledge else ontology.senses(word), 1
        ):
            before = named.get(sense, term._replace(id=sense, labels=()))
            named[sense] = before._replace(labels=before.labels + term.labels)
    return named


def _places(
    choices: Iterable[Choice], new: set[str], ontology: Background
) -> Iterator[list[Choice]]:
    """For each new term, best first. A class yields to one below it that is nearly as sure."""
    by_child: dict[str, list[Choice]] = defaultdict(list)
    for choice in best_first(c for c in choices if c.child in new and c.parent not in new):
        by_child[choice.child].append(choice)
    for own in by_child.values():
        sure = [c.parent for c in own if c.score >= max(SOUND, _NEARLY_AS_SURE * own[0].score)]
        implied = {upper for parent in sure for upper in ontology.hierarchy.ancestors(parent)}
        yield [choice for choice in own if choice.parent not in implied] or own
