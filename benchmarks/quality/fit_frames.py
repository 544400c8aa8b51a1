"""Refit the shipped weights of `frames`, on verbs and sentences that are never scored.

python -m benchmarks.quality.fit_frames SHARED WORK
"""

import sys
from pathlib import Path

from benchmarks.quality.frames import english_verbs, store

from lexlattice.languages.valency import Valency, valency_of

FRENCH_CUES = ("object_pronoun", "never_pronominalised", "addressee")
"""Other languages would lack what these reward, and pay what they charge."""


def main(shared: Path, work: Path) -> None:
    verbs = shared / "eval" / "fr-verbs-train.txt"
    teachers = {"lexicon": "dicovalence", "verbs": verbs, "treebank": "sequoia"}
    with store(shared, work, "fr") as french:
        french.refit("fr", valency_of("fr").weights, **teachers)
        french.refit("fr", Valency.weights, **teachers, without=FRENCH_CUES)
    with store(shared, work, "en") as english:
        english.refit(
            "en",
            valency_of("en").weights,
            lexicon="verbnet",
            verbs=english_verbs(english)[0],
            weights=Valency.weights,
        )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
