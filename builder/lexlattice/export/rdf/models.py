"""Which RDF models each kind of dataset has, and the statements of each."""

from typing import Any

from lexlattice.export.classification import classify
from lexlattice.export.rdf import ontolex, owl, skos, synsem
from lexlattice.export.rdf.document import Document, Statements
from lexlattice.export.rdf.header import header
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.rules import RuleSet
from lexlattice.model.taxonomy import Taxonomy

MODELS = {
    "classes": ("owl", "skos", "ontolex"),
    "lattice": ("owl", "skos", "ontolex"),
    "taxonomy": ("owl", "skos", "ontolex"),
    "lexicon": ("ontolex", "owl", "skos"),
    "rules": ("owl",),
    "corpus": ("ontolex",),
}
"""The default comes first."""

_ABOUT = {
    "classes": ("verb classes", "Verb classes, each defined by the frames and features it shares."),
    "lattice": ("concept lattice", "Formal concepts, each defined by the attributes it shares."),
    "taxonomy": ("taxonomy", "A hierarchy of terms, with the evidence for each link."),
    "lexicon": ("valency lexicon", "Verbs and their subcategorisation frames."),
    "rules": ("association rules", "Rules between the frames and features of verbs."),
    "corpus": ("verb and noun pairs", "Verbs and the nouns they govern, counted in a corpus."),
}


def choose_model(kind: str, model: str | None) -> str:
    offered = MODELS[kind]
    if model and model.lower() not in offered:
        raise UsageError(f"A {kind} dataset exports as {' or '.join(offered)}, not as '{model}'.")
    return model.lower() if model else offered[0]


def statements(doc: Document, value: Any, model: str, detail: Detail | None = None) -> Statements:
    kind = doc.dataset.kind
    title, description = _ABOUT[kind]
    yield header(doc, model, f"{doc.dataset.name}: {title}", description)
    writer = {"owl": owl, "skos": skos, "ontolex": ontolex}[model]
    if isinstance(value, Taxonomy):
        yield from writer.taxonomy(doc, value)
    elif isinstance(value, RuleSet):
        yield from owl.rules(doc, value)
    elif kind == "corpus":
        yield from ontolex.corpus(doc, value)
    elif isinstance(value, Lexicon) and model == "ontolex":
        yield from synsem.lexicon(doc, value, detail)
    else:
        yield from writer.classification(doc, classify(value, detail))
