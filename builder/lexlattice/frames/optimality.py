"""The redesign: a lexicon from the verdicts, with confidences, examples and expressions."""

from collections.abc import Collection, Iterator
from itertools import groupby

import numpy as np
import pandas as pd

from lexlattice.frames.competition import Candidates, Outcome, candidates_of, compete
from lexlattice.frames.evaluation import Evaluation
from lexlattice.frames.examples import expression_examples, frame_examples
from lexlattice.frames.grammar import Grammar
from lexlattice.frames.idioms import expressions
from lexlattice.frames.observations import Observations
from lexlattice.frames.optionality import merged
from lexlattice.frames.tableau import encoded, reasons
from lexlattice.model.corpus import Corpus
from lexlattice.model.lexicon import Entry, Lexicon


def acquire(
    corpus: Corpus,
    grammar: Grammar,
    evaluation: Evaluation = "weighted",
    min_occurrences: int = 200,
    near_misses: float = 0.15,
    left_out: Collection[str] = (),
) -> Lexicon:
    """A verb with fewer than `min_occurrences` gets tentative frames.

    A dropped candidate stays, as `discarded`, if its confidence reaches `near_misses`. The verbs
    `left_out` get no entry, but still count in the statistics of the others.
    """
    observed = Observations.of(corpus)
    candidates = candidates_of(observed, grammar, evaluation)
    outcome = compete(candidates, grammar, evaluation)
    occurrences = observed.occurrences
    forms = candidates.forms.assign(kept=outcome.kept, confidence=outcome.confidence)
    offered = forms["kept"] | (forms["confidence"] >= near_misses)
    forms = forms[offered & ~forms["lemma"].isin(left_out)]
    forms = forms.assign(frequent=occurrences[forms["verb"]] >= min_occurrences)
    entries = [
        *_with_optional_slots(_frames(corpus, candidates, outcome, forms, grammar)),
        *(
            e
            for e in _expressions(corpus, observed, candidates.idiomatic)
            if e.verb not in left_out
        ),
    ]
    entries.sort(key=lambda entry: entry.verb)
    return Lexicon(entries, "preposition", language=corpus.language)


def _frames(
    corpus: Corpus, candidates: Candidates, outcome: Outcome, forms: pd.DataFrame, grammar: Grammar
) -> list[Entry]:
    examples = frame_examples(corpus, candidates.analyses.rows, forms)
    violations = outcome.frames.violations[forms["parent"]], outcome.forms.violations[forms.index]
    status = np.select([~forms["kept"], forms["frequent"]], ["discarded", "acquired"], "tentative")
    rows = forms.assign(
        status=status,
        evidence=reasons(grammar, *violations),
        marks=encoded(forms["kept"].to_numpy(), *violations),
    )
    entries = [
        Entry(
            row["lemma"],
            candidates.analyses.frames[row["frame"]],
            examples=examples.get((row["verb"], row["frame"]), ()),
            status=row["status"],
            occurrences=max(round(row["count"]), 1),
            probability=round(row["count"] / row["total"], 4),
            confidence=round(row["confidence"], 3),
            evidence=row["evidence"],
            violations=row["marks"],
        )
        for row in rows.to_dict("records")
    ]
    return sorted(entries, key=lambda e: (e.verb, -(e.probability or 0), str(e.frame)))


def _with_optional_slots(entries: list[Entry]) -> Iterator[Entry]:
    """Each form stays an entry, to be reviewed alone, and is spelled as its merged frame."""
    for _, group in groupby(entries, key=lambda entry: entry.verb):
        own = list(group)
        whole = merged([e.frame for e in own if e.frame and e.status != "discarded"])
        for entry in own:
            yield (
                entry._replace(spelling=str(whole[entry.frame])) if entry.frame in whole else entry
            )


def _expressions(corpus: Corpus, observed: Observations, idiomatic: np.ndarray) -> Iterator[Entry]:
    found = expressions(observed, idiomatic).sort_values("count", ascending=False, kind="stable")
    rows = found.to_dict("records")
    tails = [(row["verb"], _tail(observed, row["preposition"], row["head"])) for row in rows]
    shown = expression_examples(corpus, observed.patterns, tails)
    for row, (code, tail), examples in zip(rows, tails, shown, strict=True):
        verb = observed.verbs[code]
        cited = observed.valency.pronominal(verb) if row["reflexive"] else verb
        yield Entry(
            verb,
            None,
            spelling=f"{cited} {tail}",
            sense="light verb" if row["light"] else "idiom",
            examples=examples,
            status="acquired",
            occurrences=round(row["count"]),
        )


def _tail(observed: Observations, preposition: int, head: int) -> str:
    words = f"{observed.prepositions[preposition]} {observed.nouns[head]}".strip()
    return observed.valency.elided(words)
