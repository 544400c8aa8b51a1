"""The words that a corpus typically pairs with a word, and sentences that show it."""

from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.explorer.views.snapshot import Snapshot, remembered
from lexlattice.model.corpus import OBJECT, SUBJECT, Corpus
from lexlattice.model.dataset import Dataset

_RELATIONS, _PARTNERS, _SENTENCES = 8, 8, 6


class Partner(NamedTuple):
    word: str
    occurrences: int
    log_dice: float


class Usage(NamedTuple):
    occurrences: int
    partners: dict[str, list[Partner]]
    """By relation: subject and object, then the commonest others."""
    sentences: list[tuple[str, str]]
    """Each with its source."""


@remembered
def scored_pairs(snapshot: Snapshot, dataset: Dataset) -> tuple[pa.Table, pa.Table]:
    """The pairs with their logDice, and the examples."""
    corpus = snapshot.project.read(dataset.name, Corpus, tables=("pairs", "examples")).value
    pairs = corpus.pairs.append_column("log_dice", pa.array(corpus.log_dice()))
    return pairs, corpus.examples


def usage(snapshot: Snapshot, dataset: Dataset, word: str, category: str) -> Usage | None:
    pairs, examples = scored_pairs(snapshot, dataset)
    own = pairs.filter(pc.equal(pairs[category], word))
    if not len(own):
        return None
    occurrences = pc.sum(own["count"]).as_py()
    # logDice favours rare partners, and among many pairs one seen once is often a misparse.
    repeated = own.filter(pc.greater(own["count"], 1))
    own = (repeated if len(repeated) >= _PARTNERS else own).sort_by([("log_dice", "descending")])
    totals = own.group_by("relation").aggregate([("count", "sum")]).to_pylist()
    totals.sort(key=lambda t: (t["relation"] != SUBJECT, t["relation"] != OBJECT, -t["count_sum"]))
    other = "noun" if category == "verb" else "verb"
    best = {
        total["relation"]: own.filter(pc.equal(own["relation"], total["relation"]))
        .slice(0, _PARTNERS)
        .to_pylist()
        for total in totals[:_RELATIONS]
    }
    partners = {
        relation: [Partner(row[other], row["count"], row["log_dice"]) for row in rows]
        for relation, rows in best.items()
    }
    rows = sorted((row for rows in best.values() for row in rows), key=lambda row: -row["log_dice"])
    ids = list(dict.fromkeys(row["examples"][0] for row in rows if row["examples"]))[:_SENTENCES]
    found = examples.filter(pc.is_in(examples["id"], pa.array(ids, pa.int64()))).to_pylist()
    sentences = [(row["text"], row["source"]) for row in found]
    return Usage(occurrences, partners, sentences)
