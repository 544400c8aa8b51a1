"""Sentences that state a hyponym and its hypernym: definitions, and Hearst's patterns (1992)."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import pyarrow.compute as pc

from lexlattice import languages
from lexlattice.languages.hearst import HearstWords
from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Mask
from lexlattice.text.phrases import Phrases
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

type Match = tuple[str, Indices, Indices]
"""A pattern's name, with the hyponyms and hypernyms that it found."""

_LOOSE = ("like", "especially")
"""These mostly compare or stress, so they count only when attached to a plural noun."""
_IN_NOUN_PHRASE = ("det", "amod", "compound", "nummod", "nmod:poss")
_LONGEST_GAP = 4


def hearst_pairs(syntax: Syntax, phrases: Phrases) -> Iterator[Found]:
    nouns = _Nouns(syntax, phrases)
    for patterns in (_copular, _verbal, _named, _apposed, _marked, _and_other, _resumed):
        for pattern, below, above in patterns(nouns):
            below, origin = nouns.listed(below)
            above = nouns.genus[above[origin]]
            kept = phrases.noun[below] & phrases.noun[above] & ~nouns.denied[below]
            kept &= ~nouns.empty[above] & ~syntax.negated[above] & (nouns.genus[below] == below)
            below, above = below[kept], above[kept]
            hyponym, hypernym = phrases.whole[below].arrow(), phrases.base[above].arrow()
            differ = np.flatnonzero(pc.not_equal(hyponym, hypernym))
            yield Found(below[differ], [hyponym.take(differ), hypernym.take(differ), pattern])


def conjuncts(syntax: Syntax, phrases: Phrases) -> Iterator[Found]:
    """Each phrase of a list, with the one before it."""
    trees = syntax.trees
    later = np.flatnonzero(trees.bears("conj") & phrases.noun & phrases.noun[trees.head])
    later = later[np.argsort(trees.head[later], kind="stable")]
    opens = np.diff(trees.head[later], prepend=NONE) != 0
    earlier = np.where(opens, trees.head[later], np.roll(later, 1))
    yield Found(later, [phrases.base[earlier], phrases.base[later]])


class _Nouns:
    """What the patterns ask about each token."""

    def __init__(self, syntax: Syntax, phrases: Phrases) -> None:
        self.syntax, self.phrases, self.trees = syntax, phrases, syntax.trees
        self.grammar = syntax.grammar
        self.words = languages.part(syntax.grammar.language, "hearst", HearstWords())

    def with_child(self, *forms: str) -> Mask:
        return self.trees.has_child(self.trees.form.isin(*forms))

    @cached_property
    def genus(self) -> Indices:
        """For *kind* in *a kind of flower*, the flower. Any other token stands for itself."""
        trees = self.trees
        of = self.syntax.preposition.isin(*self.grammar.term_prepositions[:1])
        complement = trees.child(trees.bears("nmod") & of)
        clear = trees.lemma.isin(*self.grammar.kinds, *self.words.members) & (complement != NONE)
        once = np.where(clear, complement, trees.position)
        return once[once]

    @cached_property
    def empty(self) -> Mask:
        """*Number* is no genus, but *quantum number* is."""
        trees = self.trees
        return trees.lemma.isin(*self.words.empty) & ~trees.has_child(trees.bears("compound"))

    @cached_property
    def denied(self) -> Mask:
        denied = self.syntax.negated | self.with_child(*self.words.denials)
        return denied | (self.trees.bears("conj") & denied[self.trees.head])

    @cached_property
    def stated(self) -> Mask:
        """Verbs of clauses that are not denied, supposed or asked."""
        trees = self.trees
        stated = ~self.denied & ~self.with_child(*self.words.doubts, "?")
        return stated & ~(trees.bears("conj") & ~stated[trees.head])

    @cached_property
    def indefinite(self) -> Mask:
        return self.trees.form.isin(*self.grammar.indefinites)[self.syntax.determiner]

    @cached_property
    def pointed(self) -> Mask:
        trees = self.trees
        return trees.has_child(trees.bears("det") & trees.form.isin(*self.words.pointing))

    @cached_property
    def restricted(self) -> Mask:
        """Followed by a complement or a clause that no comma sets off."""
        trees = self.trees
        followed = trees.has_child(trees.bears("nmod", "acl", "acl:relcl"))
        return followed & ~trees.form.isin(",", "(")[trees.next]

    @cached_property
    def singled(self) -> Mask:
        """Some members of a class, to be named: *the three ossicles*, *the largest bone*."""
        trees = self.trees
        modifier = trees.bears("amod", "det") & trees.lemma.isin(*self.words.singling)
        modifier |= trees.bears("amod") & trees.features.matches("Degree=Sup")
        modifier |= trees.bears("nummod") & self.syntax.plural[trees.head]
        return trees.has_child(modifier) | (self.genus != trees.position)

    def listed(self, tokens: Indices) -> tuple[Indices, Indices]:
        """The tokens and the rest of their lists, each with the place in `tokens` it extends."""
        trees = self.trees
        opener = np.full(len(trees.head), NONE)
        opener[tokens] = np.arange(len(tokens))
        opener[NONE] = NONE
        # Parsers often take the second member of a list for an apposition.
        member = trees.bears("conj") | (trees.bears("appos") & trees.has_child(trees.bears("conj")))
        member &= self.phrases.noun & (opener == NONE) & self.syntax.preposition.isin("")
        origin = trees.inherited(opener, member, 3)
        later = np.flatnonzero(member & (origin != NONE))
        return np.append(tokens, later), np.append(np.arange(len(tokens)), origin[later])

    def after(self, tokens: Indices) -> Indices:
        """The head of the noun phrase that follows each token."""
        trees = self.trees
        inside, sign = trees.bears(*_IN_NOUN_PHRASE), trees.form.isin(",", ":", "“", '"', "«")
        found = trees.next[tokens]
        found = np.where(sign[found], trees.next[found], found)
        for _ in range(_LONGEST_GAP):
            found = np.where(inside[found], trees.head[found], found)
        return np.where(found > tokens, found, NONE)

    def before(self, tokens: Indices) -> Indices:
        """The noun before each token. Word order is safer here than the parser's attachment."""
        trees = self.trees
        found = trees.previous[tokens]
        found = np.where(trees.form.isin(",", "(", "—")[found], trees.previous[found], found)
        follows = trees.bears("amod") & (trees.head < trees.position)
        return np.where(follows[found], trees.head[found], found)

    def predications(self) -> tuple[Indices, Indices]:
        """The subjects and attributes of stated copular clauses."""
        trees = self.trees
        copula = trees.lemma.isin(*self.grammar.copulas) & self.stated
        attributes = np.flatnonzero(trees.bears("xcomp") & ~self.syntax.verb & copula[trees.head])
        return self.syntax.referent[self.syntax.subject[trees.head[attributes]]], attributes


def _copular(nouns: _Nouns) -> Iterator[Match]:
    """*A rose is a flower*; *the heart is the organ that...*; *the ossicles are the incus...*"""
    syntax = nouns.syntax
    subject, attribute = nouns.predications()
    kind = nouns.genus[attribute] != attribute
    described = nouns.restricted[attribute] | nouns.singled[attribute]
    general = nouns.indefinite[attribute] | (syntax.plural & syntax.bare)[attribute]
    reversed_ = nouns.singled[subject] | (nouns.restricted[subject] & ~general)
    reversed_ &= ~described
    yield "named", attribute[reversed_], subject[reversed_]
    forward = ~nouns.singled[subject] & ~nouns.pointed[subject] & ~reversed_
    for pattern, found in (
        ("kind of", kind),
        ("is a", ~kind & general),
        ("is the", ~kind & ~general & described),
    ):
        yield pattern, subject[forward & found], attribute[forward & found]


def _verbal(nouns: _Nouns) -> Iterator[Match]:
    """*Diuresis refers to the production...*; *the ions include sodium*."""
    syntax, trees, words = nouns.syntax, nouns.trees, nouns.words
    linked = trees.bears("obl") & syntax.preposition.isin(*words.links)
    direct = trees.bears("obj", "xcomp")
    for pattern, verbs, complement in (
        ("defined as", words.defining, linked | direct),
        ("acts as", words.acting, linked),
        ("include", words.including, direct),
        ("divided into", words.dividing, linked & trees.has_child(trees.bears("conj"))),
    ):
        verb = trees.lemma.isin(*verbs) & nouns.stated & syntax.verb
        verb &= ~trees.form.isin(*words.naming)
        others = np.flatnonzero(complement & verb[trees.head])
        subjects = syntax.referent[syntax.subject[trees.head[others]]]
        if pattern in ("defined as", "acts as"):
            kept = ~nouns.pointed[subjects] & ~trees.has_child(trees.bears("conj"))[others]
            kept &= trees.child(complement)[trees.head[others]] == others
            yield pattern, subjects[kept], others[kept]
        else:
            # What one thing includes are its parts.
            kept = syntax.plural[subjects]
            yield pattern, others[kept], subjects[kept]


def _named(nouns: _Nouns) -> Iterator[Match]:
    """*A lining called the endosteum*; *a muscle that opposes it is known as an antagonist*."""
    syntax, trees, words = nouns.syntax, nouns.trees, nouns.words
    verbs = np.flatnonzero(trees.form.isin(*words.naming) & ~nouns.denied)
    verbs = verbs[~trees.form.isin(*words.renaming)[trees.previous[verbs]]]
    last, filler = verbs, trees.form.isin(*words.naming_fillers)
    for _ in range(3):
        last = np.where(filler[trees.next[last]], trees.next[last], last)
    names, clause = nouns.after(last), syntax.finite[verbs]
    subjects = syntax.referent[syntax.subject[verbs]]
    passive = clause & trees.has_child(trees.bears("aux:pass"))[verbs]
    # With nothing to narrow the subject, it is no genus: "platelets are called thrombocytes".
    passive &= (nouns.restricted | nouns.pointed | nouns.singled | ~syntax.bare)[subjects]
    yield "is called", names[passive], subjects[passive]
    adverb = trees.pos.isin("ADV")[trees.previous[verbs]]
    genus = nouns.before(np.where(adverb, trees.previous[verbs], verbs))
    # In "a band of tissue called a ligament", the name is for the whole phrase.
    nested = (trees.bears("nmod") & ~nouns.indefinite)[genus]
    yield "called", names[~clause & ~nested], genus[~clause & ~nested]
    for found in (genus, trees.head[genus]):
        yield "called, after a complement", names[~clause & nested], found[~clause & nested]


def _apposed(nouns: _Nouns) -> Iterator[Match]:
    """*Insulin, a hormone*; *the hormone insulin*; *three zones: the cortex, the medulla...*"""
    syntax, trees = nouns.syntax, nouns.trees
    second = np.flatnonzero(trees.bears("appos") & nouns.phrases.noun & (trees.head != NONE))
    first = trees.head[second]
    gap = trees.previous[nouns.phrases.first[second]]
    gap = np.where(trees.bears("det")[gap], trees.previous[gap], gap)
    in_list = trees.has_child(trees.bears("conj"))[second]
    in_list |= trees.bears("conj", "appos")[first] & nouns.indefinite[first]
    general = nouns.indefinite[second] | (nouns.restricted | nouns.singled)[second]
    general &= ~in_list & ~nouns.singled[first]
    yield "apposition", first[general], second[general]
    close = (gap == first) & syntax.bare[second] & ~general
    yield "title", second[close], first[close]
    named = ~general & ~close & ~in_list & (nouns.singled | nouns.indefinite)[first]
    named &= trees.form.isin(",", "—", ":")[gap]
    yield "named", second[named], first[named]

    signs = np.flatnonzero(trees.form.isin(":", "(", "—"))
    members, genus = nouns.after(signs), nouns.before(signs)
    outer = (trees.bears("nmod") & ~syntax.plural)[genus]
    genus = np.where(outer, trees.head[genus], genus)
    kept = syntax.plural[genus] & trees.has_child(trees.bears("conj", "appos"))[members]
    kept &= ~trees.bears("nsubj", "nsubj:pass")[members]
    yield "list", members[kept], genus[kept]


def _marked(nouns: _Nouns) -> Iterator[Match]:
    """*Fruits, such as apples and pears.*"""
    syntax, trees = nouns.syntax, nouns.trees
    markers = {m: name for name, ms in nouns.grammar.hearst_markers.items() for m in ms}
    for marker, pattern in markers.items():
        opening, *rest = marker.split()
        if opening in nouns.words.naming:
            continue
        first: Indices = np.flatnonzero(trees.form.isin(opening))
        last = first
        for word in rest:
            kept = trees.form[trees.next[last]].isin(word)
            first, last = first[kept], trees.next[last[kept]]
        above, below = nouns.before(first), nouns.after(last)
        # In "diseases of the heart, such as angina", the plural is what has examples.
        outer = (trees.bears("nmod") & ~syntax.plural)[above] & syntax.plural[trees.head[above]]
        above = np.where(outer, trees.head[above], above)
        kept = ~trees.bears("nsubj", "nsubj:pass")[below]
        if pattern in _LOOSE:
            kept &= syntax.plural[above] & (trees.head[below] == above)
        else:
            kept &= ~syntax.finite[first]
        yield pattern, below[kept], above[kept]

    such = trees.has_child(trees.form.isin(*nouns.words.such) & (trees.position < trees.head))
    linked = syntax.preposition.isin(*nouns.words.links[:1]) & trees.bears("nmod")
    below = np.flatnonzero(linked & such[trees.head])
    yield "such as", below, trees.head[below]


def _and_other(nouns: _Nouns) -> Iterator[Match]:
    syntax, trees = nouns.syntax, nouns.trees
    other = trees.has_child(trees.lemma.isin(*nouns.grammar.others) & trees.bears("amod", "det"))
    # "the other boys" contrasts two groups more often than it generalises.
    definite = trees.lemma.isin(*nouns.grammar.definites)[syntax.determiner]
    above = np.flatnonzero(trees.bears("conj") & other & ~definite)
    yield "and other", trees.head[above], above


def _resumed(nouns: _Nouns) -> Iterator[Match]:
    """*Insulin lowers it. This hormone...*, and *It is a hormone.*"""
    syntax, trees = nouns.syntax, nouns.trees
    roots = np.flatnonzero(trees.bears("root"))
    topics = np.full(len(trees.texts) + 1, NONE)
    topics[trees.sentence[roots] + 1] = syntax.subject[roots]
    topic = topics[trees.sentence]
    unfit = (nouns.pointed | nouns.singled)[topic] | (trees.paragraph[topic] != trees.paragraph)
    topic[unfit] = NONE
    subjects = syntax.subject[roots]
    resumes = nouns.pointed[subjects] & (syntax.plural[subjects] == syntax.plural[topic[subjects]])
    yield "this", topic[subjects[resumes]], subjects[resumes]
    subject, attribute = nouns.predications()
    kept = (
        trees.form.isin(*nouns.words.resuming)[subject] & trees.bears("root")[trees.head[subject]]
    )
    yield "it is", topic[subject[kept]], attribute[kept]
