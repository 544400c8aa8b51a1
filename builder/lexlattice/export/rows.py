"""Each kind of dataset as one table."""

from typing import Any

from lexlattice.export.classification import classify
from lexlattice.export.pairs import Pair, lexicon_pairs
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.corpus import Corpus
from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.rules import RuleSet
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy


def as_table(value: Any, detail: Detail | None = None) -> Table:
    if isinstance(value, Lexicon):
        return Table(Pair._fields, lexicon_pairs(value, detail))
    tabulate: dict[type, Any] = {
        ClassSet: _classes,
        ConceptGraph: _lattice,
        Taxonomy: _taxonomy,
        RuleSet: _rules,
        Corpus: _corpus,
    }
    table: Table = tabulate[type(value)](value)
    return table


def _classes(classes: ClassSet) -> Table:
    value, features = classify(classes), classes.incidence.features
    rows = []
    for i, group in enumerate(value.groups):
        definition = (
            [name for name in group.attributes if name not in features],
            [name for name in group.attributes if name in features],
        )
        about = (group.id, group.rank, group.stability, *definition)
        rows += [(group.label, verb, value.status(verb, i), *about) for verb in value.members(i)]
    return Table(("class", "verb", "status", "id", "rank", "stability", "frames", "features"), rows)


def _lattice(lattice: ConceptGraph) -> Table:
    value = classify(lattice)
    columns = ("concept", "rank", "size", "stability", "stability_upper", "log_stability")
    rows = [
        (
            group.id,
            group.rank,
            group.words.bit_count(),
            group.stability,
            group.stability_upper,
            group.log_stability,
            group.attributes,
            [marked(word, value.status(word, i)) for word in value.own_members(i)],
            [value.groups[parent].id for parent in value.parents[i]],
        )
        for i, group in enumerate(value.groups)
    ]
    return Table((*columns, "intent", "own_words", "parents"), rows)


def marked(name: str, status: str) -> str:
    """For places that have no room for a status of their own."""
    return name if status in ("attested", "acquired") else f"{name} ({status})"


def _taxonomy(taxonomy: Taxonomy) -> Table:
    """A term with no parent has a row of its own, unless it only serves as a parent."""
    terms = links_by_child(taxonomy)
    labels = {term.id: term.labels or (term.id,) for term, _ in terms}
    parents = {link.parent for _, links in terms for link in links}
    rows: list[tuple[Any, ...]] = []
    for term, links in terms:
        label, *synonyms = labels[term.id]
        for link in links:
            about = (link.score, link.status, link.evidence, link.examples)
            rows.append((label, labels[link.parent][0], *about, synonyms, term.id, link.parent))
        if not links and (synonyms or term.id not in parents):
            rows.append((label, *[None] * 5, synonyms, term.id, None))
    columns = ("child", "parent", "score", "status", "evidence", "examples", "synonyms")
    if any(id != names[0] for id, names in labels.items()):
        return Table((*columns, "child_id", "parent_id"), rows)
    return Table(columns, [row[: len(columns)] for row in rows])


def _rules(rules: RuleSet) -> Table:
    return Table(("antecedent", "consequent", "support", "confidence", "lift"), rules.rules)


def _corpus(corpus: Corpus) -> Table:
    columns = ("verb", "noun", "count", "relation")
    pairs = corpus.pairs.sort_by([(key, "ascending") for key in ("verb", "noun", "relation")])
    return Table(columns, list(zip(*(pairs[name].to_pylist() for name in columns), strict=True)))
