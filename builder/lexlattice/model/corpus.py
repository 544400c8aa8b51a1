"""What one pass over a parsed text observed: counts, and sentences that illustrate them.

Words are lemmas. Common nouns, pronouns, verbs and adjectives are in lower case, and proper names
keep their capitals. A phrasal verb includes its particle (`give up`). Every table has one row per
distinct key, sorted by key. An `examples` cell lists ids from `examples`, the most readable first.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.citation import cited

SUBJECT, OBJECT = "subject", "object"
DEFINING = ("is a", "is the", "kind of", "defined as", "called", "is called", "apposition")
"""The patterns of `hearst` whose sentence defines the hyponym."""


def _counted(*keys: str, examples: bool = False) -> pa.Schema:
    fields = [*((key, pa.string()) for key in keys), ("count", pa.int64())]
    return pa.schema([*fields, ("examples", pa.list_(pa.int64()))] if examples else fields)


SCHEMAS: dict[str, pa.Schema] = {
    "pairs": _counted("verb", "noun", "relation", examples=True),
    "unmerged": _counted("verb", "noun", "relation"),
    "adjectives": _counted("noun", "adjective", "relation"),
    "links": _counted("noun", "other", "relation"),
    "determiners": _counted("noun", "determiner", "number"),
    "verb_links": _counted("verb", "other", "relation"),
    "terms": _counted("term", "category", "head"),
    "hearst": _counted("hyponym", "hypernym", "pattern", examples=True),
    "conjuncts": _counted("phrase", "other"),
    "phrases": _counted("phrase", "head", "form", "category", "role", "place", examples=True),
    "phrase_pairs": _counted("verb", "noun", "relation", examples=True),
    "aliases": _counted("phrase", "alias", "pattern", examples=True),
    "explanations": _counted("phrase", "cues", "lead", examples=True),
    "triples": _counted(
        *("subject", "verb", "preposition", "object", "word"),
        *("clause", "subject_use", "object_use"),
        examples=True,
    ),
    "patterns": _counted("verb", "dependents", "marks", examples=True),
    "heads": _counted("verb", "preposition", "head", "marks"),
    "examples": pa.schema([("id", pa.int64()), ("text", pa.string()), ("source", pa.string())]),
}


def key_columns(table: str) -> list[str]:
    """The columns that identify a row of a table of counts."""
    names: list[str] = SCHEMAS[table].names
    return names[: names.index("count")]


def row_keys(name: str, rows: pa.Table) -> pa.Array:
    """One string for each row. No word holds a tab, and a tab sorts before any letter."""
    columns = (rows[key].cast(pa.large_string()) for key in key_columns(name))
    tab = pa.scalar("\t", pa.large_string())
    return pc.binary_join_element_wise(*columns, tab).combine_chunks()


def sorted_by_key(name: str, rows: pa.Table) -> pa.Table:
    return rows.take(pc.sort_indices(row_keys(name, rows)))


@dataclass(frozen=True)
class Corpus:
    """Arrow tables, with the columns given in `SCHEMAS`. A table that was not read is empty."""

    language: str = ""
    tokens: int = 0
    sentences: int = 0
    documents: int = 0
    merges: Mapping[str, str] = field(default_factory=dict)
    """The noun that each merged word became in `pairs`: `he` and `man` to `person`, and so on."""

    pairs: pa.Table = field(default_factory=SCHEMAS["pairs"].empty_table)
    """Verbs and their nouns, with pronouns merged. `relation` is `subject`, `object`,
    `indirect object` or a preposition. Relations are deep: a passive's subject is an object."""

    unmerged: pa.Table = field(default_factory=SCHEMAS["unmerged"].empty_table)
    """The pairs that merging changed, as they were: `he`, `man`, and `person` itself."""

    adjectives: pa.Table = field(default_factory=SCHEMAS["adjectives"].empty_table)
    """`relation` is `attributive` (a red rose) or `predicative` (the rose is red)."""

    links: pa.Table = field(default_factory=SCHEMAS["links"].empty_table)
    """Two nouns, of which `other` depends on `noun`. `relation` is `coordination`, `apposition`,
    `compound` (tree, apple), `possessive` (tail, dog), a preposition (cup, tea, of), or `copula`,
    where `noun` is the subject (rose, flower). Pronouns are left out."""

    determiners: pa.Table = field(default_factory=SCHEMAS["determiners"].empty_table)
    """Every common noun's `determiner`, which is `possessive`, `number` or empty where it is no
    article or quantifier. `number` is `singular` or `plural`."""

    verb_links: pa.Table = field(default_factory=SCHEMAS["verb_links"].empty_table)
    """A verb and a word that depends on it: `coordination`, `complement` (try, open), `clause`
    (an adverbial clause's verb) or `adverb`."""

    terms: pa.Table = field(default_factory=SCHEMAS["terms"].empty_table)
    """Occurrences of each word. `category` is `noun`, `name`, `pronoun`, `verb` or `adjective`.
    `head` differs from `term` in a phrasal verb (give up, give)."""

    hearst: pa.Table = field(default_factory=SCHEMAS["hearst"].empty_table)
    """Matches of patterns such as `such as` and `and other`. Either side may be multi-word."""

    conjuncts: pa.Table = field(default_factory=SCHEMAS["conjuncts"].empty_table)
    """Whole noun phrases that follow each other in a list."""

    phrases: pa.Table = field(default_factory=SCHEMAS["phrases"].empty_table)
    """Candidate terms: every noun phrase, the shorter ones inside it, adjectives and verbs.

    `phrase` is the canonical spelling, `form` the one in the text, and `category` is `noun`,
    `name`, `adjective` or `verb`, as tagged.
    `role` is `whole`, `governor` (*angle* in *angle of attack*), `core`
    (*blood cell* in *red blood cell*) or `modifier` (*blood* there). `place` is `heading`,
    `opening` for the first word of a sentence, or empty."""

    phrase_pairs: pa.Table = field(default_factory=SCHEMAS["phrase_pairs"].empty_table)
    """As `pairs`, for the nouns of several words."""

    aliases: pa.Table = field(default_factory=SCHEMAS["aliases"].empty_table)
    """Other names that the text gives a phrase. `pattern` is `abbreviation`, `renaming` (*also
    called*), `alternative` (*or*), `brackets` or `number` (*plural = ganglia*)."""

    explanations: pa.Table = field(default_factory=SCHEMAS["explanations"].empty_table)
    """Sentences that may explain a phrase. See `lexlattice.text.explanations` for the `cues`.
    `lead` is the sentence before, where this one leans on it."""

    triples: pa.Table = field(default_factory=SCHEMAS["triples"].empty_table)
    """Two phrases and the `verb` or `preposition` that links them in one sentence. The last three
    keys hold the marks of `lexlattice.model.triple`."""

    patterns: pa.Table = field(default_factory=SCHEMAS["patterns"].empty_table)
    """Verb occurrences by their pattern of dependents: see `lexlattice.model.pattern`."""

    heads: pa.Table = field(default_factory=SCHEMAS["heads"].empty_table)
    """The head nouns of verbs' complements. `preposition` is empty for an object."""

    examples: pa.Table = field(default_factory=SCHEMAS["examples"].empty_table)
    """The sentences that other tables cite, each with the name of its document."""

    @classmethod
    def from_rows(cls, rows: Iterable[tuple[str, str, str, int]], language: str = "") -> Self:
        """A corpus of (verb, noun, relation, count) rows. Repeated rows add up."""
        schema = SCHEMAS["unmerged"]
        columns = list(zip(*rows, strict=True)) or [()] * len(schema)
        pairs = _summed(pa.table(columns, schema=schema), "pairs")
        no_examples = pa.array([[]] * len(pairs), pa.list_(pa.int64()))
        words = [
            pa.table(
                [pairs[kind], pa.repeat(kind, len(pairs)), pairs[kind], pairs["count"]],
                schema=SCHEMAS["terms"],
            )
            for kind in ("verb", "noun")
        ]
        return cls(
            language,
            pairs=pairs.append_column("examples", no_examples),
            terms=_summed(pa.concat_tables(words), "terms"),
        )

    @property
    def least_occurrences(self) -> int:
        """How often a phrase must occur to be worth keeping as a possible term."""
        return 1 + round(self.tokens / 3_000_000)

    def cited(self, ids: Iterable[int]) -> dict[int, str]:
        """Those of the `examples`, each followed by its source in square brackets."""
        rows = self.examples.filter(pc.is_in(self.examples["id"], pa.array(ids, pa.int64())))
        return {
            row["id"]: cited(row["text"], row["source"]) if row["source"] else row["text"]
            for row in rows.to_pylist()
        }

    def common_phrase_pairs(self) -> pa.Table:
        """Those whose phrase is not too rare, and is not also the lemma of a single word."""
        rows = self.phrase_pairs
        totals = rows.group_by("noun").aggregate([("count", "sum")])
        common = totals["noun"].filter(
            pc.greater_equal(totals["count_sum"], self.least_occurrences)
        )
        common = common.filter(pc.invert(pc.is_in(common, pc.unique(self.pairs["noun"]))))
        return rows.filter(pc.is_in(rows["noun"], common.combine_chunks()))

    def log_dice(self, phrases: pa.Table | None = None) -> np.ndarray:
        """Each pair's logDice, from the verb's count in that relation and the noun's in all.

        The pairs of `phrases` follow. They repeat other pairs, so they add nothing to a verb.
        """
        pairs = self.pairs if phrases is None else pa.concat_tables([self.pairs, phrases])
        count = pairs["count"].to_numpy()
        single = count * (np.arange(len(count)) < len(self.pairs))

        def totals(counted: np.ndarray, *keys: str) -> np.ndarray:
            words = pc.binary_join_element_wise(*(pairs[key] for key in keys), "\t")
            group = pc.dictionary_encode(words.combine_chunks()).indices.to_numpy()
            return np.bincount(group, counted)[group]

        dice = 2 * count / np.maximum(totals(single, "verb", "relation") + totals(count, "noun"), 1)
        return np.round(14 + np.log2(np.maximum(dice, 2.0**-64)), 3)

    def literal_pairs(self) -> pa.Table:
        """Verb, noun, relation and count with no merging. Needs `pairs` and `unmerged`."""
        touched = pa.array(sorted(set(self.merges.values())), pa.string())
        kept = self.pairs.filter(pc.invert(pc.is_in(self.pairs["noun"], touched)))
        return pa.concat_tables([kept.select(self.unmerged.column_names), self.unmerged])


def _summed(table: pa.Table, name: str) -> pa.Table:
    keys = key_columns(name)
    summed = table.group_by(keys).aggregate([("count", "sum")])
    return sorted_by_key(name, summed.select([*keys, "count_sum"]).rename_columns([*keys, "count"]))
