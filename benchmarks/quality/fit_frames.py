"""Refit the shipped weights of `frames`, on verbs and sentences that are never scored.

python -m benchmarks.quality.fit_frames SHARED WORK
"""

import sys
from pathlib import Path

from benchmarks.quality.frames import WEIGHTS, english_verbs, store

FRENCH_CUES = ("object_pronoun", "never_pronominalised", "addressee")
"""Other languages would lack what these reward, and pay what they charge."""


def main(shared: Path, work: Path) -> None:
    verbs = shared / "eval" / "fr-verbs-train.txt"
    teachers = {"lexicon": "dicovalence", "verbs": verbs, "treebank": "sequoia"}
    with store(shared, work, "fr") as french:
        french.refit("fr", WEIGHTS / "fr.toml", **teachers)
        french.refit("fr", WEIGHTS / "universal.toml", **teachers, without=FRENCH_CUES)
    with store(shared, work, "en") as english:
        english.refit(
            "en",
            WEIGHTS / "en.toml",
            lexicon="verbnet",
            verbs=english_verbs(english)[0],
            weights=WEIGHTS / "universal.toml",
        )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
