"""An ontology's description of itself. It holds no time, key or path, so that runs agree."""

import re

from pyoxigraph import Triple

from lexlattice.export.rdf.document import Document
from lexlattice.model.dataset import Dataset

_SHOWN_SOURCES = 10
_PLAIN_SETTING = re.compile(r"[\w%-]+|[\d.]+%?")  # so never a path or an address


def header(doc: Document, part: str, title: str, description: str) -> list[Triple]:
    dataset = doc.dataset
    sources = sorted({source.name for source in dataset.sources})
    if len(sources) > _SHOWN_SOURCES:
        sources = [f"{len(sources):,} files, from {sources[0]} to {sources[-1]}"]
    properties = {
        "rdfs:label": doc.own_text(title),
        "dcterms:title": doc.own_text(title),
        "dcterms:description": doc.own_text(description),
        "dcterms:language": dataset.language,
        "dcterms:source": sources,
        "dcterms:rights": sorted(set(dataset.credits)),
        "dcterms:provenance": doc.own_text(_provenance(dataset)),
    }
    return doc.describe(doc.names.file(part), "owl:Ontology", properties)


def _provenance(dataset: Dataset) -> str:
    inputs = f" from {', '.join(sorted(dataset.inputs))}" if dataset.inputs else ""
    settings = ", ".join(
        f"{name}={value}"
        for name, value in sorted(dataset.parameters.items())
        if isinstance(value, str | int | float) and _PLAIN_SETTING.fullmatch(str(value))
    )
    made = f"Made by lexlattice {dataset.version}: {dataset.command}{inputs}"
    return f"{made} ({settings})." if settings else f"{made}."
