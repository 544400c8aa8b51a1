"""ASSCI as published: every dependent counts, and relative frequency filters the frames."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np
from scipy.special import betainc

from lexlattice.frames.constraint import Floats
from lexlattice.frames.examples import frame_examples
from lexlattice.frames.generation import generate
from lexlattice.frames.notation import in_assci, is_pronominal
from lexlattice.frames.observations import Observations
from lexlattice.frames.odds import Odds, nearest
from lexlattice.frames.phrases import phrases
from lexlattice.languages.valency import Valency
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Frame, Slot
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.pattern import Dependent


class _AtFaceValue(Odds):
    """No phrase is an adjunct or an idiom, and an ambiguous word takes its likelier reading."""

    def worth_reading(self, dependents: tuple[Dependent, ...]) -> tuple[Dependent, ...]:
        return nearest(d for d in dependents if d.form != "detached" or d.preposition)

    def answer(self, kind: str, *arguments: str | bool) -> Floats:
        if kind in ("dative", "genitive", "partitive", "direct"):
            return (super().answer(kind, *arguments) > 0.5).astype(float)
        return self._always(kind in ("argument", "oblique", "even", "completive"))


def acquire(
    corpus: Corpus, threshold: float = 0.04, min_occurrences: int = 200, back_off: bool = True
) -> Lexicon:
    """A pronominal verb is a verb of its own, with its own count. Its frames have a REFL slot."""
    observed = Observations.of(corpus)
    found = phrases(observed).assign(argument_odds=1.0)
    analyses = generate(
        observed, _AtFaceValue(observed, found, np.zeros(len(observed.heads), bool))
    )
    uses = observed.patterns.groupby(["verb", "reflexive"])["count"].sum()
    rows = analyses.rows.merge(uses[uses >= min_occurrences].index.to_frame(index=False))
    if uses.max() < min_occurrences:
        raise UsageError(
            f"No verb occurs {min_occurrences:,} times: the commonest has {uses.max():,.0f}. "
            "Set `min_occurrences` lower, or use `method='ot'`, which gives tentative frames."
        )
    counts = rows.groupby(["verb", "reflexive", "frame"], as_index=False)["count"].sum()
    examples = frame_examples(corpus, rows, counts)
    entries: list[Entry] = []
    for (verb, _), own in counts.groupby(["verb", "reflexive"]):
        frames = [analyses.frames[code] for code in own["frame"]]
        built = dict(zip(frames, own["count"].astype(int).tolist(), strict=True))
        shown = {
            frame: examples[verb, code] for frame, code in zip(frames, own["frame"], strict=True)
        }
        entries += _filtered(
            observed.verbs[verb], observed.valency, built, shown, threshold, back_off
        )
    return Lexicon(entries, "preposition", language=corpus.language)


def backed_off(
    counts: Mapping[Frame, int], least: float
) -> tuple[Counter[Frame], dict[Frame, Frame]]:
    """Passes the count of each frame below `least` to the same frame less its rarest PP.

    Also gives the frame to which each passed its count.
    """
    frequency: Counter[Slot] = Counter()
    for frame, count in counts.items():
        frequency.update({slot: count for slot in frame.slots if slot.preposition})
    totals, heirs = Counter(counts), {}
    for size in range(max(len(frame.slots) for frame in counts), 1, -1):
        for frame in [f for f in totals if len(f.slots) == size and totals[f] < least]:
            if prepositional := [slot for slot in frame.slots if slot.preposition]:
                rarest = min(prepositional, key=frequency.__getitem__)
                heirs[frame] = Frame(tuple(slot for slot in frame.slots if slot != rarest))
                totals[heirs[frame]] += totals[frame]
    return totals, heirs


def _filtered(
    verb: str,
    valency: Valency,
    built: dict[Frame, int],
    examples: dict[Frame, tuple[str, ...]],
    threshold: float,
    back_off: bool,
) -> Iterator[Entry]:
    total = sum(built.values())
    least = threshold * total - 1e-9
    counts, heirs = backed_off(built, least) if back_off else (built, {})
    for frame, heir in heirs.items():
        examples.setdefault(heir, examples[frame])
    for frame, count in sorted(counts.items(), key=lambda item: (-item[1], str(item[0]))):
        if count >= least / 2:
            evidence = f"{count:,} of {total:,} occurrences, against a threshold of {threshold}"
            if inherited := count - built.get(frame, 0):
                evidence += f"; {inherited:,} come from rejected frames with a further PP"
            if frame in heirs:
                evidence += f"; passed on to {in_assci(heirs[frame])}"
            yield Entry(
                verb,
                frame,
                spelling=in_assci(frame),
                sense=valency.pronominal(verb) if is_pronominal(frame) else verb,
                examples=examples[frame],
                status="acquired" if count >= least else "discarded",
                occurrences=count,
                probability=round(count / total, 4),
                # That the frame's true rate is above the threshold, from a flat prior.
                confidence=round(1 - float(betainc(count + 1, total - count + 1, threshold)), 3),
                evidence=evidence,
            )
