"""ASSCI's pattern extractor: each occurrence of a verb, with its dependents and their heads.

`model.pattern` explains the vocabulary.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from lexlattice.text.counts import Found
from lexlattice.text.dependents import Dependents, Surface, dependents_of, reattached
from lexlattice.text.labels import Labels, Mask, joined, joined_runs
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

_MANY_CLAUSES = 5


def verb_patterns(syntax: Syntax) -> Iterator[Found]:
    syntax = reattached(syntax)
    surface = Surface(syntax)
    found = dependents_of(surface)
    verbs = np.flatnonzero(syntax.verb)
    columns = (found.category, found.preposition, found.form)
    items = joined(*(column.arrow() for column in columns), by=":")
    rows = pa.table({"verb": np.searchsorted(verbs, found.verbs), "item": items})
    rows = rows.sort_by([("verb", "ascending"), ("item", "ascending")])
    owners = rows["verb"].to_numpy()
    dependents = joined_runs(rows["item"].combine_chunks(), owners, len(verbs), by="|")
    marks = {name: mask[verbs] for name, mask in _clause_marks(surface, found).items()}
    yield Found(verbs, [syntax.verb_lemma[verbs], dependents, _spelled(marks)])


def complement_heads(syntax: Syntax) -> Iterator[Found]:
    syntax = reattached(syntax)
    trees = syntax.trees
    found = dependents_of(Surface(syntax))
    tokens, verbs = found.tokens, found.verbs
    contracted = trees.has_child(trees.form.isin("au", "aux", "du", "des"))
    governed = ~found.preposition.isin("")
    nominal = syntax.common_noun[tokens]
    marks = {
        form: found.form.isin(form) & governed
        for form in ("adjacent", "later", "detached", "fronted")
    }
    marks |= {
        "bare": nominal & syntax.bare[tokens] & ~syntax.plural[tokens] & ~contracted[tokens],
        "reflexive": syntax.reflexive[verbs],
        "transitive": governed
        & (_having(found, found.category.isin("NP"), syntax) | syntax.passive)[verbs],
        "infinitive": found.category.isin("VPinf", "VPing"),
        "name": syntax.name[tokens],
        "pronoun": trees.pos[tokens].isin("PRON"),
        "argument": trees.features[tokens].matches("Oblique=arg"),
        "adjunct": trees.features[tokens].matches("Oblique=mod"),
    }
    kept = governed & ~found.form.isin("clitic") | nominal & found.category.isin("NP")
    head = trees.lemma[tokens].put(~nominal, "")
    columns = [syntax.verb_lemma[verbs], found.preposition, head, _spelled(marks)]
    yield Found(tokens[kept], [column[kept] for column in columns])


def _clause_marks(surface: Surface, found: Dependents) -> dict[str, Mask]:
    syntax, trees = surface.syntax, surface.syntax.trees
    clauses = np.bincount(trees.sentence[syntax.verb], minlength=len(trees.texts) + 1)
    subject, after = syntax.subject, surface.following
    alone = syntax.past_participle & (syntax.auxiliary == NONE) & ~trees.bears("conj")
    personal = trees.pos.isin("PRON") & ~trees.features.matches("PronType=(Dem|Rel)")
    return {
        "reflexive": syntax.reflexive,
        "passive": syntax.passive
        | alone
        & ~trees.lemma.isin(*syntax.grammar.never_passive)
        & ~syntax.reflexive
        & ~_having(found, found.category.isin("NP"), syntax),
        "participle": alone,
        "causative": _causative(syntax),
        "quotative": _quotative(surface),
        "gapped": _gapped(surface, found),
        "complex": clauses[trees.sentence] >= _MANY_CLAUSES,
        "final": (after == NONE) | surface.punctuation[after] | trees.pos.isin("CCONJ")[after],
        "infinitive": ~syntax.finite & ~alone,
        "personal": (personal | syntax.name)[subject],
        "thing": syntax.common_noun[subject],
        "plural": syntax.plural | syntax.plural[subject],
        "perfect": syntax.past_participle & (syntax.auxiliary != NONE) & ~syntax.passive,
    }


def _causative(syntax: Syntax) -> Mask:
    """In *il le fait venir*, the object is the infinitive's subject."""
    trees = syntax.trees
    under_faire = trees.lemma.isin("faire", "laisser")[trees.head] & trees.bears("xcomp")
    under_faire |= trees.lemma.isin("faire", "laisser", "voir", "entendre", "regarder", "sentir")[
        trees.previous
    ]
    under_faire &= trees.features.matches("VerbForm=Inf") & syntax.preposition.isin("")
    return trees.has_child(trees.bears("aux:caus")) | under_faire & (
        syntax.grammar.language == "fr"
    )


def _quotative(surface: Surface) -> Mask:
    """*..., dit Marie*: the noun is no object, and the speech is no ordinary complement."""
    syntax, trees = surface.syntax, surface.syntax.trees
    before = trees.previous
    clitic = trees.pos.isin("PRON") & ~trees.bears("nsubj")
    for _ in range(2):
        before = np.where(clitic[before], trees.previous[before], before)
    subject = syntax.own_subject
    nominal = syntax.name | trees.pos.isin("DET", "NOUN")
    inverted = (subject > trees.position) | (subject == NONE) & nominal[surface.following]
    pronoun = trees.pos.isin("PRON")[subject]
    inverted &= (
        surface.punctuation[before]
        | (before == NONE)
        | ~pronoun & (syntax.subject == subject) & (syntax.grammar.language == "fr")
    )
    inverted &= (
        (syntax.finite | trees.form.isin("dit"))
        & ~trees.features.matches("Person=2")
        & ~trees.form.matches("ez$")
    )
    inverted &= ~trees.form.isin("?")[surface.following]
    speech = trees.has_child(trees.bears("ccomp") & (trees.position < trees.head))
    if syntax.grammar.language not in ("fr", "en"):
        return np.zeros_like(speech)
    return inverted | speech


def _gapped(surface: Surface, found: Dependents) -> Mask:
    """Verbs whose object may be elsewhere: *the book he read*, *easy to read*, *read and sign it*."""
    syntax, trees = surface.syntax, surface.syntax.trees
    has_object = _having(
        found, found.category.isin("NP", "Ssub", "VPinf") & ~found.form.isin("detached"), syntax
    )
    filled = _having(found, found.form.isin("relative", "fronted"), syntax)
    filled |= trees.has_child((syntax.referent != trees.position) | trees.form.isin("dont"))
    relative = trees.bears("acl:relcl") & ~filled
    modifies = trees.pos.isin("NOUN", "ADJ", "PRON")[trees.head] & ~syntax.preposition.isin(
        "de", "pour", "sans"
    )
    tough = trees.features.matches("VerbForm=Inf") & ~syntax.finite & modifies
    fronted_object = _having(
        found, found.category.isin("NP") & (found.tokens < found.verbs), syntax
    )
    chained = trees.bears("xcomp") & (relative | fronted_object & filled)[trees.head]
    sharing = trees.bears("conj") & syntax.past_participle & (syntax.auxiliary == NONE)
    sharing &= fronted_object[trees.head]
    second = trees.next[trees.next]
    sharing |= trees.pos.isin("CCONJ")[trees.next] & syntax.verb[second] & has_object[second]
    compared = trees.has_child(trees.bears("mark") & trees.form.isin("comme", "as", "than"))
    # Parsers miss many French relatives, so any que since the last pause makes a verb suspect.
    opens = (
        trees.form.isin("que", "qu'")
        & ~syntax.verb[trees.previous]
        & (syntax.grammar.language == "fr")
    )
    closes = surface.punctuation | trees.form.isin("qui") | (trees.previous == NONE)
    last = np.maximum.accumulate(np.where(opens | closes, trees.position, 0))
    relative |= opens[last]
    relative |= trees.form.isin(":", "«", '"', "“")[surface.following]
    relative |= _having(
        found, found.category.isin("NP", "Ssub", "VPinf") & found.form.isin("detached"), syntax
    )
    return (
        (relative | tough | chained | sharing | compared)
        & ~has_object
        & ~syntax.passive
        & ~syntax.reflexive
    )


def _having(found: Dependents, wanted: Mask, syntax: Syntax) -> Mask:
    having = np.zeros_like(syntax.verb)
    having[found.verbs[wanted]] = True
    return having


def _spelled(marks: dict[str, Mask]) -> Labels:
    """For each row, the names of the marks that hold, joined by spaces."""
    bits = sum(mask.astype(np.int64) << bit for bit, mask in enumerate(marks.values()))
    distinct, codes = np.unique(bits, return_inverse=True)
    names = [
        " ".join(n for bit, n in enumerate(marks) if value >> bit & 1)
        for value in distinct.tolist()
    ]
    return Labels.of(names)[codes]
