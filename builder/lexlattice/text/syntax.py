"""What several rules ask about a token: is it a noun, what is its preposition, is it passive."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from string import ascii_letters

import numpy as np

from lexlattice.languages.grammar import Grammar
from lexlattice.text.labels import Indices, Labels, Mask, joined_runs
from lexlattice.text.trees import NONE, Trees

DIRECT_CASES = "^$|nom|acc|abs|erg"
"""The cases of plain subjects and objects, as a pattern."""

_WORD = r"^\pL(?:[%s\pL\pM\pN'’· .\x{200C}\x{200D}-]*[\pL\pM\pN])?$"
_ADDRESS = r"://|\S@\S|^www\."
_LONGEST_PREPOSITION = 3


@dataclass(frozen=True)
class Syntax:
    """Every property has a value for each token of `trees`, which are in normal form."""

    trees: Trees
    grammar: Grammar

    @cached_property
    def wordlike(self) -> Mask:
        lemma = self.trees.lemma
        if self.trees.gold:
            return lemma.matches(r"\pL") & ~lemma.matches(_ADDRESS)
        return lemma.matches(_WORD % self.grammar.lemma_joiners)

    @property
    def trusted(self) -> bool:
        """Whether a core relation stands, whatever marks it and wherever it is."""
        return self.trees.gold or not self.grammar.doubted_parser

    @cached_property
    def verb(self) -> Mask:
        """Verbs that head a clause, copulas included."""
        trees = self.trees
        verbal = trees.pos.isin("VERB") | (
            trees.pos.isin("AUX") & trees.lemma.isin(*self.grammar.copulas)
        )
        return (
            verbal
            & self.wordlike
            & ~trees.bears("aux", "aux:pass", "aux:caus", "amod", "compound", "case", "fixed")
        )

    @cached_property
    def _substantial(self) -> Mask:
        return self.wordlike & ~self.trees.lemma.isin(*ascii_letters)

    @cached_property
    def common_noun(self) -> Mask:
        return self.trees.pos.isin("NOUN") & self._substantial

    @cached_property
    def name(self) -> Mask:
        return self.trees.pos.isin("PROPN") & self._substantial

    @cached_property
    def noun(self) -> Mask:
        return self.common_noun | self.name

    @cached_property
    def pronoun(self) -> Mask:
        empty = self.trees.lemma.isin(*self.grammar.empty_pronouns)
        return self.trees.pos.isin("PRON") & self.wordlike & ~empty

    @cached_property
    def adjective(self) -> Mask:
        return self.trees.pos.isin("ADJ") & self.wordlike

    @cached_property
    def plural(self) -> Mask:
        return self.trees.features.matches("Number=Plur")

    @cached_property
    def determiner(self) -> Indices:
        return self.trees.child(self.trees.bears("det"))

    @cached_property
    def bare(self) -> Mask:
        """Without a determiner, a possessor or a number."""
        return ~self.trees.has_child(self.trees.bears("det", "nmod:poss", "nummod"))

    @cached_property
    def negated(self) -> Mask:
        trees, negations = self.trees, self.grammar.negations
        marked = trees.features.matches("Polarity=Neg") & ~trees.pos.isin("VERB")
        return trees.has_child(trees.form.isin(*negations) if negations else marked)

    @cached_property
    def verb_lemma(self) -> Labels:
        """With its particle, if it has one: *give up*."""
        trees = self.trees
        particle = trees.child(trees.bears("compound:prt") & self.wordlike)
        phrasal = np.flatnonzero(self.verb & (particle != NONE))
        # Some lemmas hold the particle already: "aufgeben" for the "gibt" of "gibt auf".
        in_lemma, in_form = (
            words[phrasal].combine(trees.lemma[particle[phrasal]], _affixed).isin("yes")
            for words in (trees.lemma, trees.form)
        )
        phrasal = phrasal[~in_lemma | in_form]
        spelled = trees.lemma[phrasal].combine(
            trees.lemma[particle[phrasal]], self.grammar.with_particle
        )
        return trees.lemma.put(phrasal, spelled)

    @cached_property
    def case(self) -> Labels:
        """In lower case, and with a hyphen between values left open: `dat`, `acc-dat`."""
        return self.trees.features.map(lambda own: _value(own, "Case").lower().replace(",", "-"))

    @cached_property
    def preposition(self) -> Labels:
        """Of a noun or a non-finite verb, in full (*out of*, *à travers*), or else empty."""
        trees = self.trees
        marker = (
            trees.bears("case") & ~trees.pos.isin("PART") & ~trees.bears("nmod:poss")[trees.head]
        )
        marker |= trees.bears("mark") & trees.pos.isin("ADP") & ~self.finite[trees.head]
        fixed = trees.bears("fixed") & marker[trees.head]
        parts = np.flatnonzero((marker | fixed) & trees.form.matches(r"^\pL"))
        owner = np.where(fixed, trees.head[trees.head], trees.head)[parts]
        order = np.argsort(owner, kind="stable")
        owners, group, sizes = np.unique(owner[order], return_inverse=True, return_counts=True)
        spelled = trees.form.renamed(self.grammar.prepositions)[parts[order]].arrow()
        found = Labels.of(joined_runs(spelled, group, len(owners), by=" ")).map(
            self._compound, where=" "
        )
        kept = (sizes <= _LONGEST_PREPOSITION) & (owners != NONE)
        return Labels.choose({"": np.ones(len(trees.head), bool)}).put(owners[kept], found[kept])

    def _compound(self, words: str) -> str:
        """Without repeats and articles, which contractions bring in: *à le lieu de*."""
        words = " ".join(dict.fromkeys(words.split()))
        for apart, together in self.grammar.compounds.items():
            words = words.replace(apart, together)
        return words

    @cached_property
    def auxiliary(self) -> Indices:
        return self.trees.child(self.trees.bears("aux", "aux:pass"))

    @cached_property
    def finite(self) -> Mask:
        """Verbs that are finite, or whose first auxiliary is."""
        trees = self.trees
        finite = trees.features.matches("VerbForm=Fin")
        if trees.gold:  # not every language, or every treebank, marks finiteness
            unmarked = trees.pos.isin("VERB") & ~trees.features.matches("VerbForm=")
            finite |= unmarked & ~trees.bears("xcomp")
        return finite | finite[self.auxiliary]

    @cached_property
    def past_participle(self) -> Mask:
        features = self.trees.features
        return features.matches("VerbForm=Part") & ~features.matches("Tense=Pres")

    @cached_property
    def own_subject(self) -> Indices:
        return self.trees.child(self.trees.bears("nsubj", "nsubj:pass", "csubj", "csubj:pass"))

    @cached_property
    def shares_subject(self) -> Mask:
        """Later verbs of a coordination, such as *left* in *he rose and left*."""
        trees = self.trees
        return trees.bears("conj") & self.verb[trees.head] & (self.own_subject == NONE)

    @cached_property
    def passive(self) -> Mask:
        trees = self.trees
        marked = trees.has_child(trees.bears("aux:pass", "nsubj:pass", "obl:agent"))
        marked &= ~trees.features.matches("VerbForm=(Fin|Inf)") | (self.auxiliary != NONE)
        alone = self.past_participle & (self.auxiliary == NONE)
        # "a letter written in haste", "he found it locked"; not "he had risen and left".
        reduced = alone & trees.bears("acl", "advcl", "xcomp") & (self.own_subject == NONE)
        reduced &= ~trees.has_child(trees.bears("obj"))
        passive = marked | reduced | trees.features.matches("Voice=Pass")
        passive |= alone & self.shares_subject & passive[trees.head]
        return passive & ~trees.lemma.isin(*self.grammar.never_passive) & ~self.reflexive

    @cached_property
    def subject(self) -> Indices:
        """The surface subject, which may be shared with a conjunct or supplied by control."""
        trees = self.trees
        subject = self.own_subject.copy()
        modifier = (
            trees.bears("acl") & (subject == NONE) & trees.features.matches("VerbForm=(Part|Ger)")
        )
        modifier &= self.preposition.isin("")
        subject[modifier] = trees.head[modifier]
        controlled = trees.bears("xcomp") & self.verb & (subject == NONE)
        controller = trees.child(trees.bears("obj", "iobj") & ~self.reflexive_form)[trees.head]
        by_object = controlled & (controller != NONE)
        by_object &= ~trees.lemma.isin(*self.grammar.subject_control)[trees.head]
        subject[by_object] = controller[by_object]
        # Whoever "has the house built" does not build it.
        causative = trees.lemma.isin(*self.grammar.causatives)[trees.head]
        subject[controlled & causative] = NONE
        return trees.inherited(
            subject, self.shares_subject | (controlled & ~by_object & ~causative), 3
        )

    @cached_property
    def reflexive_form(self) -> Mask:
        """Pronouns that can only be reflexive, or that repeat the person of the subject."""
        trees, grammar = self.trees, self.grammar
        pronoun = trees.bears("obj", "iobj", "expl") & trees.pos.isin("PRON")
        reflexive = self._repeats_subject() if grammar.reflexives else self._agrees()
        reflexive |= trees.form.isin(*grammar.third_reflexives)
        if self.trusted:
            reflexive |= trees.features.matches("Reflex=Yes")
            pronoun |= trees.bears("expl") & trees.features.matches("Reflex=Yes")
        return pronoun & reflexive & grammar.pronominal_verbs

    def _repeats_subject(self) -> Mask:
        trees = self.trees
        subject = trees.inherited(
            self.own_subject, (self.own_subject == NONE) & trees.bears("conj", "xcomp", "advcl"), 3
        )[trees.head]
        repeats = np.zeros_like(self.verb)
        for pronoun in self.grammar.reflexives:
            same = trees.lemma.isin(pronoun)
            repeats |= same & (same[subject] | (subject == NONE) & trees.bears("expl"))
        return repeats

    def _agrees(self) -> Mask:
        """*Me* and *nos* beside a verb of the same person, whose subject may be unspoken."""
        trees, agrees = self.trees, np.zeros_like(self.verb)
        for person, number in product("12", ("Sing", "Plur")):
            same = trees.features.matches(rf"Number={number}.*Person={person}")
            clause = same | same[self.auxiliary] | same[self.own_subject]
            agrees |= same & clause[trees.head]
        return agrees & ~trees.features.matches("Poss=Yes")

    @cached_property
    def reflexive(self) -> Mask:
        """Pronominal verbs."""
        return self.trees.has_child(self.reflexive_form)

    @cached_property
    def antecedent(self) -> Indices:
        """For a verb in a relative clause, the noun that the clause describes."""
        trees = self.trees
        noun = np.where(trees.bears("acl:relcl"), trees.head, NONE)
        return trees.inherited(noun, trees.bears("conj", "xcomp") & self.verb, 2)

    @cached_property
    def referent(self) -> Indices:
        """The token itself, or the antecedent of a relative pronoun."""
        trees = self.trees
        relative = (
            trees.lemma.isin(*self.grammar.relatives)
            if self.grammar.relatives
            else trees.features.matches("PronType=[^|]*Rel")
        )
        noun = self.antecedent[trees.head]
        relative &= trees.pos.isin("PRON") & (noun != NONE) & (trees.position < trees.head)
        return np.where(relative, noun, trees.position)

    @cached_property
    def _conjuncts(self) -> Indices:
        trees = self.trees
        like = np.where(self.adjective[trees.head], self.adjective, self.noun | self.pronoun)
        later = np.flatnonzero(trees.bears("conj") & like & (trees.head != NONE))
        return later[np.argsort(trees.head[later], kind="stable")]

    def with_conjuncts(self, tokens: Indices) -> tuple[Indices, Indices]:
        """The tokens and their like conjuncts, each with the place in `tokens` that it extends."""
        trees = self.trees
        later = self._conjuncts
        first = np.searchsorted(trees.head[later], tokens)
        sizes = np.searchsorted(trees.head[later], tokens, side="right") - first
        origin = np.repeat(np.arange(len(tokens)), sizes)
        offset = np.arange(len(origin)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
        return np.append(tokens, later[first[origin] + offset]), np.append(
            np.arange(len(tokens)), origin
        )


def _affixed(verb: str, particle: str) -> str:
    whole = verb.startswith(particle) or verb.endswith((f" {particle}", f"_{particle}"))
    return "yes" if whole else "no"


def _value(features: str, name: str) -> str:
    return f"|{features}".partition(f"|{name}=")[2].partition("|")[0]
