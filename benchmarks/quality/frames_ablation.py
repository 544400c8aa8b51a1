"""Each constraint's worth: its level is refitted without it, and scored on held-out data.

python -m benchmarks.quality.frames_ablation SHARED WORK
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from benchmarks.quality.frames import corpus_of, store

from lexlattice.frames import training
from lexlattice.frames.competition import candidates_of
from lexlattice.frames.evaluation import judge
from lexlattice.frames.observations import Observations
from lexlattice.model.lexicon import Lexicon
from lexlattice.project.frames import grammar_for
from lexlattice.readers import read_words


def scores(hierarchy, lessons, held_out, left_out=None):
    """The F1 of keeping, and the mean surprise in bits, over the held-out candidates."""
    columns = [name != left_out for name in hierarchy.names]
    lessons = [replace(lesson, violations=lesson.violations[:, columns]) for lesson in lessons]
    fitted = training.refitted(hierarchy.without([left_out]), lessons, afresh=True)
    verdicts = judge(fitted, held_out.violations[:, columns], "weighted")
    right, count = held_out.right, held_out.importance
    f1 = 2 * count @ (verdicts.kept & right) / (count @ verdicts.kept + count @ right)
    likelihood = np.where(right, verdicts.probability, 1 - verdicts.probability)
    return f1, np.average(-np.log2(likelihood), weights=count)


def main(shared: Path, work: Path) -> None:
    grammar = grammar_for("fr", None, None, ())
    with store(shared, work, "fr") as opened:
        corpus, train, test = (corpus_of(opened, n) for n in ("fr", "sequoia", "sequoia-test"))
        reference = opened.read("dicovalence", Lexicon).value
    fitting, scored = (
        training.known_frames(reference, read_words(shared / f"eval/fr-verbs-{part}.txt"))
        for part in ("train", "dev")
    )
    observed, complements = Observations.of(corpus), grammar["complements"]
    lessons = [
        *(
            ("complements", training.treebank_examples(complements, train, *c))
            for c in ([corpus], [])
        ),
        *training.lexicon_lessons(grammar, observed, fitting),
    ]
    held_out = training.lexicon_examples(
        grammar, candidates_of(observed, grammar, "weighted"), scored
    )
    held_out["complements"] = training.treebank_examples(complements, test, corpus)
    for level, hierarchy in grammar.items():
        data = hierarchy, [examples for its, examples in lessons if its == level], held_out[level]
        f1, bits = scores(*data)
        print(f"\n{level}: F1 {f1:.3f}, {bits:.3f} bits a candidate\n")
        print("| Constraint | Against | F1 lost | Surprise added |\n|---|---|---|---|")
        worth = [(*scores(*data, c.name), c) for c in hierarchy.constraints]
        for its_f1, its_bits, c in sorted(worth, key=lambda row: -row[1]):
            print(f"| `{c.name}` | {c.against} | {f1 - its_f1:z.3f} | {its_bits / bits - 1:z.1%} |")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
