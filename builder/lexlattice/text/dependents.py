"""The dependents of verbs that could be complements, each with a category and a form."""

from dataclasses import dataclass

import numpy as np

from lexlattice.text.cases import with_cases, with_pronominal_adverbs
from lexlattice.text.constructions import constructions_of
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.surface import Surface
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE


@dataclass(frozen=True)
class Dependents:
    """Columns with a row for each dependent. `model.pattern` explains their values."""

    surface: Surface
    tokens: Indices
    verbs: Indices
    category: Labels
    preposition: Labels
    form: Labels
    label: Labels

    def having(self, wanted: Mask) -> Mask:
        """For each token, whether it is the verb of a wanted dependent."""
        having = np.zeros_like(self.surface.punctuation)
        having[self.verbs[wanted]] = True
        return having


def dependents_of(syntax: Syntax) -> Dependents:
    constructions = constructions_of(syntax.grammar.language)
    syntax = constructions.repaired(syntax)
    surface, trees = Surface(syntax), syntax.trees
    tokens = np.flatnonzero(syntax.verb[trees.head] & ~syntax.reflexive_form & ~surface.punctuation)
    verbs = trees.head[tokens]
    preposition = _prepositions(syntax, tokens)
    category = _categories(surface, tokens, ~preposition.isin(""))
    preposition = preposition.put(category.isin("NP", "AP", "XP", "ADV", "Ssub"), "")
    stranded = trees.pos[tokens].isin("ADP")
    form = surface.form(tokens, verbs).put(stranded, "relative")
    form = form.put(bare_noun(syntax, tokens) & category.isin("NP") & form.isin("adjacent"), "bare")
    core = trees.relation[tokens].isin("obj", "iobj", "ccomp", "xcomp") & syntax.trusted
    form = form.put(core & form.isin("detached"), "later")
    marked = category.isin("PP") & trees.relation[tokens].isin("obj") & _doubts_markers(syntax)
    form = form.put(marked, "marked")
    found = Dependents(surface, tokens, verbs, category, preposition, form, _labels(syntax, tokens))
    found = constructions.reread(with_pronominal_adverbs(with_cases(found)))

    # A copula has no object, and a parser's clause is its subject: "it is odd that she left".
    copula = trees.lemma[verbs].isin(*syntax.grammar.copulas) & found.preposition.isin("")
    category = found.category.put(copula & found.category.isin("NP"), "XP")
    kept = ~(copula & category.isin("Ssub", "VPinf", "VPing")) | trees.gold
    kept &= ~category.isin("")
    # In "what it depends on", the pronoun completes the stranded preposition.
    preposed = category.isin("NP") & (tokens < verbs)
    kept &= ~(preposed & np.isin(verbs, verbs[stranded & category.isin("PP")]))
    columns = (column[kept] for column in (category, found.preposition, found.form, found.label))
    return Dependents(surface, tokens[kept], verbs[kept], *columns)


def bare_noun(syntax: Syntax, tokens: Indices) -> Mask:
    """A singular with no determiner, not even one inside a preposition."""
    contracted = syntax.trees.has_child(syntax.trees.form.isin(*syntax.grammar.contractions))
    return (syntax.common_noun & syntax.bare & ~syntax.plural & ~contracted)[tokens]


def _prepositions(syntax: Syntax, tokens: Indices) -> Labels:
    """A stranded preposition stands for its phrase. What marks a trusted object is none."""
    trees, preposition = syntax.trees, syntax.preposition[tokens]
    oblique = trees.relation[tokens].isin("obl", "iobj") & preposition.isin("")
    stranded = oblique & trees.pos[tokens].isin("ADP") & syntax.wordlike[tokens]
    marked_object = trees.relation[tokens].isin("obj") & ~syntax.verb[tokens] & syntax.trusted
    marked_object &= not _doubts_markers(syntax)
    return preposition.put(stranded, trees.lemma[tokens][stranded]).put(marked_object, "")


def _doubts_markers(syntax: Syntax) -> bool:
    """A parser gives *visita a Ana* and *pertenece a Ana* one tree."""
    return bool(syntax.grammar.object_markers) and not syntax.trees.gold


def _labels(syntax: Syntax, tokens: Indices) -> Labels:
    relation, features = syntax.trees.relation[tokens], syntax.trees.features[tokens]
    core = relation.isin("iobj", "ccomp", "xcomp") & syntax.trusted
    return Labels.choose(
        {
            "argument": core | features.matches("Oblique=arg") & syntax.trees.gold,
            "adjunct": features.matches("Oblique=mod") & syntax.trees.gold,
        }
    )


def _categories(surface: Surface, tokens: Indices, marked: Mask) -> Labels:
    syntax, trees = surface.syntax, surface.syntax.trees
    relation, verb, finite = trees.relation[tokens], syntax.verb[tokens], syntax.finite[tokens]
    completive = relation.isin("xcomp", "ccomp")
    clause = verb & ~finite & (completive | marked & relation.isin("advcl", "obl", "obj"))
    participle = surface.lone_participle[tokens]
    in_ing = trees.features[tokens].matches("VerbForm=Ger|Tense=Pres.*VerbForm=Part")
    place = trees.form[tokens].isin(*syntax.grammar.place_adverbs)
    has_subject = syntax.own_subject[tokens] != NONE
    return Labels.choose(
        {
            "Ssub": relation.isin("ccomp") & (finite | has_subject | ~verb),
            "AP": completive & (participle | trees.pos[tokens].isin("ADJ")) & ~marked,
            "VPing": clause & in_ing,
            "VPinf": clause & ~participle,
            "PP": marked & relation.isin("obl", "obj", "iobj"),
            "ADV": place & ~marked & ~relation.isin("expl", "nsubj"),
            "NP": relation.isin("obj", "iobj") & ~verb,
            "XP": relation.isin("xcomp") & ~verb & ~marked,
        }
    )
