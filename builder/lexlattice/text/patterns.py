"""ASSCI's pattern extractor: each occurrence of a verb, with its dependents and their heads.

`model.pattern` explains the vocabulary.
"""

import numpy as np
import pyarrow as pa

from lexlattice.text.clause_marks import clause_marks
from lexlattice.text.counts import Found
from lexlattice.text.dependents import Dependents, bare_noun, dependents_of
from lexlattice.text.labels import Labels, Mask, joined, joined_runs
from lexlattice.text.syntax import Syntax


def patterns_and_heads(syntax: Syntax) -> dict[str, list[Found]]:
    found = dependents_of(syntax)
    return {"patterns": [_patterns(found)], "heads": [_heads(found)]}


def _patterns(found: Dependents) -> Found:
    syntax = found.surface.syntax
    verbs = np.flatnonzero(syntax.verb)
    marks = clause_marks(found)
    shown = ~marks["obscured"][found.verbs]
    labelled = ~found.label.isin("") & ~found.category.isin("NP", "AP", "XP")
    form = found.form[labelled].combine(found.label[labelled], "{} {}".format)
    columns = (found.category, found.preposition, found.form.put(labelled, form))
    items = joined(*(column[shown].arrow() for column in columns), by=":")
    rows = pa.table({"verb": np.searchsorted(verbs, found.verbs[shown]), "item": items})
    rows = rows.sort_by([("verb", "ascending"), ("item", "ascending")])
    owners = rows["verb"].to_numpy()
    dependents = joined_runs(rows["item"].combine_chunks(), owners, len(verbs), by="|")
    spelled = _spelled({name: mask[verbs] for name, mask in marks.items()})
    return Found(verbs, [syntax.verb_lemma[verbs], dependents, spelled])


def _heads(found: Dependents) -> Found:
    syntax, trees = found.surface.syntax, found.surface.syntax.trees
    tokens, verbs = found.tokens, found.verbs
    governed, nominal = ~found.preposition.isin(""), syntax.common_noun[tokens]
    transitive = (found.having(found.category.isin("NP")) | syntax.passive)[verbs]
    place_of = found.form.renamed({"partitive": "adjacent"})
    places = ("adjacent", "later", "detached", "fronted", "formulaic")
    indirect = trees.relation[tokens].isin("iobj") & found.label.isin("argument") & trees.gold
    marks = {place: place_of.isin(place) & governed for place in places} | {
        "bare": bare_noun(syntax, tokens) & ~found.form.isin("partitive"),
        "pronoun": trees.pos[tokens].isin("PRON"),
        "infinitive": found.category.isin("VPinf", "VPing"),
        "reflexive": syntax.reflexive[verbs],
        "transitive": transitive & governed,
        "argument": trees.features[tokens].matches("Oblique=arg") | indirect,
        "adjunct": trees.features[tokens].matches("Oblique=mod"),
    }
    kept = governed & ~found.form.isin("clitic") | nominal & found.category.isin("NP")
    head = trees.lemma[tokens].put(~nominal, "")
    columns = [syntax.verb_lemma[verbs], found.preposition, head, _spelled(marks)]
    return Found(tokens[kept], [column[kept] for column in columns])


def _spelled(marks: dict[str, Mask]) -> Labels:
    """For each row, the names of the marks that hold, joined by spaces."""
    bits = sum(mask.astype(np.int64) << bit for bit, mask in enumerate(marks.values()))
    distinct, codes = np.unique(bits, return_inverse=True)
    names = [
        " ".join(name for bit, name in enumerate(marks) if value >> bit & 1)
        for value in distinct.tolist()
    ]
    return Labels.of(names)[codes]
