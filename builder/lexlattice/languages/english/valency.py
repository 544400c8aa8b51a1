from pathlib import Path

from lexlattice.languages.grammar import words
from lexlattice.languages.valency import Valency

VALENCY = Valency(
    Path(__file__).with_name("weights.toml"),
    spatial=words(
        "in into on onto upon under over through across along around round toward behind beside "
        "between among near above below beneath inside down up past"
    ),
    enclosing=words("in into inside through under beneath behind toward"),
    false_nouns=words(
        "anything something nothing everything anybody somebody nobody everybody none plenty"
    ),
)
