"""The formal context of a lattice or class set, kept so that it stands without its inputs."""

from lexlattice.graph.schema.lexicon import HAS_FRAME, NOUN_HAS_FEATURE, VERB_HAS_FEATURE
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows
from lexlattice.model.incidence import Incidence

_HAS_FEATURE = {"verbs": VERB_HAS_FEATURE, "nouns": NOUN_HAS_FEATURE}


def add_incidence(graph: Subgraph, incidence: Incidence) -> None:
    pairs = [(word, name) for word, row in incidence.rows.items() for name in row]
    features, statuses = incidence.features, incidence.statuses
    graph.add_rows(_HAS_FEATURE[incidence.of], (pair for pair in pairs if pair[1] in features))
    graph.add_rows(
        HAS_FRAME,
        (
            (*pair, statuses.get(pair, "attested"), None)
            for pair in pairs
            if pair[1] not in features
        ),
    )
    unused = set(incidence.attributes).difference(*incidence.rows.values())
    graph.attributes["context"] = {
        "of": incidence.of,
        "bare_words": [word for word, row in incidence.rows.items() if not row],
        "unused_frames": sorted(unused - features),
        "unused_features": sorted(unused & features),
    }


def read_incidence(graph: StoredSubgraph) -> Incidence:
    context = graph.attributes["context"]
    rows: dict[str, set[str]] = {word: set() for word in context["bare_words"]}
    features, statuses = set(context["unused_features"]), {}
    for word, frame, status in arrow_rows(graph.read(HAS_FRAME, ["start", "end", "status"])):
        rows.setdefault(word, set()).add(frame)
        if status != "attested":
            statuses[word, frame] = status
    for word, feature in arrow_rows(graph.read(_HAS_FEATURE[context["of"]])):
        rows.setdefault(word, set()).add(feature)
        features.add(feature)
    return Incidence(
        rows={word: frozenset(rows[word]) for word in sorted(rows)},
        attributes=tuple(sorted(features.union(context["unused_frames"], *rows.values()))),
        features=frozenset(features),
        of=context["of"],
        statuses=statuses,
    )
