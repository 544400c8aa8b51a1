"""A corpus. Pairs and Hearst matches are relationships. Its other tables are too long for that,
so each word has one node for each, which holds that word's rows as lists of equal length. The
tables that only later steps read are kept as Parquet."""

from lexlattice.graph.schema.words import NOUN, VERB
from lexlattice.graph.tables import Nodes, Relationships, Type

# Not a list: LadybugDB takes quadratic time to change a relationship table that holds lists.
EXAMPLES: dict[str, Type] = dict.fromkeys(("example1", "example2", "example3"), "INT64")

TAKES = Relationships(
    "TAKES",
    VERB,
    NOUN,
    {"relation": "STRING", "count": "INT64", "logdice": "DOUBLE", **EXAMPLES},
)
SAID_TO_BE = Relationships(
    "SAID_TO_BE", NOUN, NOUN, {"pattern": "STRING", "count": "INT64", **EXAMPLES}
)
SENTENCE = Nodes("Sentence", {"id": "INT64", "text": "STRING", "source": "STRING"}, indexed=("id",))
PACKED = Nodes("PackedTable", {"name": "STRING", "piece": "STRING"})
"""A Parquet file in Base64, in pieces."""


def _profile(label: str, word: str, *keys: str, **more: Type) -> Nodes:
    lists: dict[str, Type] = dict.fromkeys(keys, "STRING[]")
    return Nodes(label, {word: "STRING", **lists, "count": "INT64[]", **more}, indexed=(word,))


UNMERGED = _profile("UnmergedPairs", "noun", "verb", "relation")
ADJECTIVES = _profile("NounAdjectives", "noun", "adjective", "relation")
LINKS = _profile("NounLinks", "noun", "other", "relation")
DETERMINERS = _profile("NounDeterminers", "noun", "determiner", "number")
TERMS = _profile("TermCounts", "head", "term", "category")
VERB_LINKS = _profile("VerbLinks", "verb", "other", "relation")
HEADS = _profile("VerbHeads", "verb", "preposition", "head", "marks")
PATTERNS = _profile(
    "VerbPatterns", "verb", "dependents", "marks", examples="INT64[]", example_counts="INT64[]"
)
