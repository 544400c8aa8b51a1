"""Two nouns and what links them in one sentence: a verb, a preposition, or both.

Roles are deep, so the agent of a passive is the subject. A row with no verb is a noun and its
complement (*bone of the skull*). What a sentence says of a description, it also says of the thing
described: *the femur is the bone of the thigh* links *femur* to *thigh*, through the word *bone*.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lexlattice.languages.relations import RelationWords, relation_words
from lexlattice.model.triple import Clause, Use
from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.phrases import Phrases
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE

_FARTHEST_LIST, _NEAR, _DEEPEST = 25, 14, 6


class _Rows(NamedTuple):
    """`topic` is the surface subject, and `link` the token that has the preposition."""

    topic: Indices
    topic_use: Indices
    other: Indices
    other_use: Indices
    word: Indices
    link: Indices

    def take(self, rows: Indices | Mask) -> _Rows:
        return _Rows._make(column[rows] for column in self)

    def plus(self, *others: _Rows) -> _Rows:
        return _Rows._make(map(np.concatenate, zip(self, *others, strict=True)))


def triples(syntax: Syntax, phrases: Phrases) -> Iterator[Found]:
    reading = _Reading(syntax, phrases, relation_words(syntax.grammar.language))
    yield reading.of_verbs()
    yield reading.of_nouns()


@dataclass(frozen=True)
class _Reading:
    syntax: Syntax
    phrases: Phrases
    words: RelationWords

    def of_verbs(self) -> Found:
        syntax, trees = self.syntax, self.syntax.trees
        dependent = trees.bears("obj", "obl", "obl:agent") & syntax.verb[trees.head]
        # A verb with a capital, after its subject, is in a title or follows one.
        dependent &= ~trees.word.matches(r"^\p{Lu}\p{Ll}")[trees.head]
        # Nor has one that opens a bracket any subject but a guessed one.
        dependent &= ~trees.form.isin("(")[trees.previous[trees.head]]
        dependent &= (trees.position > trees.head) | ~self._fronted
        others = np.flatnonzero(dependent & self.phrases.noun)
        verbs = trees.head[others]
        topics = syntax.referent[syntax.subject[verbs]]
        rows = _Rows(topics, topics, others, others, verbs, others)
        # In "the power produced by a turbine", the verb may belong to the phrase itself.
        inside = (verbs > topics) & (verbs <= self.phrases.last[topics])
        rows = self._spread(rows.take(self.phrases.noun[topics] & ~inside))
        rows = self._with_wholes(self._restated_others(rows))
        rows = rows.plus(self._restated_topics(rows, self._attached[rows.word]))
        rows = rows.take(self._are_two_nouns(rows))

        agent = trees.bears("obl:agent")[rows.link] & syntax.passive[rows.word]
        direct = agent | trees.bears("obj")[rows.link]
        marks = self._clause[rows.word] | self._distant(rows)
        has_object = trees.has_child(trees.bears("obj"))[rows.word]
        marks |= np.where(has_object & ~trees.bears("obj")[rows.link], Clause.UNFINISHED, 0)
        oblique = trees.bears("obl") | (trees.bears("advcl") & ~syntax.finite)
        oblique &= trees.position > trees.head
        marks |= np.where(direct & trees.has_child(oblique)[rows.word], Clause.OBLIQUE, 0)
        subject, object_ = np.where(agent, (rows.other, rows.topic), (rows.topic, rows.other))
        uses = np.where(agent, (rows.other_use, rows.topic_use), (rows.topic_use, rows.other_use))
        verb = syntax.verb_lemma[rows.word]
        reflexive = syntax.reflexive[rows.word]
        columns = [
            self.phrases.whole[subject],
            verb,
            syntax.preposition[rows.link].put(direct, ""),
            self.phrases.whole[object_],
            trees.form[rows.word],
            _spelled(marks | np.where(reflexive, Clause.REFLEXIVE, 0), Clause),
            *(_spelled(use, Use) for use in uses),
        ]
        return Found(rows.word, columns)

    def of_nouns(self) -> Found:
        syntax, trees, phrases = self.syntax, self.syntax.trees, self.phrases
        linked = syntax.preposition.isin(*self.words.genitives, *self.words.insides)
        others = np.flatnonzero(
            phrases.noun & ((trees.bears("nmod") & linked) | trees.bears("nmod:poss"))
        )
        heads = trees.head[others]
        rows = _Rows(heads, self._use[heads], others, self._use[others], heads, others)
        rows = self._with_wholes(rows)
        rows = rows.plus(self._restated_topics(rows, np.ones(len(rows.word), bool)))
        rows = rows.take(self._are_two_nouns(rows))
        possessor = trees.bears("nmod:poss")[rows.link]
        columns = [
            phrases.base[rows.topic],
            "",
            syntax.preposition[rows.link].put(possessor, ""),
            phrases.whole[rows.other],
            trees.lemma[rows.word].lower(),
            _spelled(self._clause[rows.word] & Clause.SUPPOSED | self._distant(rows), Clause),
            _spelled(rows.topic_use, Use),
            _spelled(rows.other_use, Use),
        ]
        return Found(rows.link, [*columns])

    def _distant(self, rows: _Rows) -> Indices:
        """An item of a list is as near as the first."""
        trees = self.syntax.trees
        other = np.where(trees.bears("conj")[rows.other], trees.head[rows.other], rows.other)
        return np.where(abs(rows.topic - other) > _NEAR, Clause.DISTANT, 0)

    def _are_two_nouns(self, rows: _Rows) -> Mask:
        noun = self.phrases.noun
        return noun[rows.topic] & noun[rows.other] & (rows.topic != rows.other)

    # From one row to several.

    def _spread(self, rows: _Rows) -> _Rows:
        """Through collections, and over conjuncts, which share the determiner of the first."""
        first, (topics, origin) = rows.topic, self._members(rows.topic)
        kinds = np.where(self._collected[first] != first, Use.SOME, 0)
        # A relative narrows each conjunct, whichever one the parser hung it on.
        kinds |= np.where(self._attached[rows.word], self._use[first] & Use.NARROWED, 0)
        rows = rows.take(origin)._replace(topic=topics, topic_use=self._use[topics] | kinds[origin])
        others, origin = self._members(rows.other)
        rows = rows.take(origin)._replace(other=others, other_use=self._use[others])
        own = self.syntax.trees.bears("conj")[others] & ~self.syntax.preposition.isin("")[others]
        return rows._replace(link=np.where(own, others, rows.link))

    def _members(self, nouns: Indices) -> tuple[Indices, Indices]:
        listed, origin = self.syntax.with_conjuncts(nouns)
        inner = self._collected[listed]
        held = np.flatnonzero(inner != listed)
        more, place = self.syntax.with_conjuncts(inner[held])
        return np.append(listed, more), np.append(origin, origin[held][place])

    def _with_wholes(self, rows: _Rows) -> _Rows:
        """What is in *the wall of the heart* is in the heart."""
        trees = self.syntax.trees
        whole = np.where(trees.lemma.isin(*self.words.portions), self._complement, NONE)
        inner = rows.take(whole[rows.other] != NONE)
        wholes = whole[inner.other]
        return rows.plus(inner._replace(other=wholes, other_use=self._use[wholes] | Use.WITHIN))

    def _restated_others(self, rows: _Rows) -> _Rows:
        described, origin = _matched(rows.other, *self._apposed)
        use = self._use[described] | (rows.other_use[origin] & Use.ALTERNATIVE) | Use.RESTATED
        return rows.plus(rows.take(origin)._replace(other=described, other_use=use))

    def _restated_topics(self, rows: _Rows, modifying: Mask) -> _Rows:
        """A modifier of a description holds of either side of a copula. A clause does not."""
        parts = []
        for chosen, pairs in ((rows, self._apposed), (rows.take(modifying), self._equated)):
            described, origin = _matched(chosen.topic, *pairs)
            use = self._use[described] | Use.RESTATED
            parts.append(chosen.take(origin)._replace(topic=described, topic_use=use))
        return parts[0].plus(parts[1])

    # Descriptions, with what each describes.

    @cached_property
    def _apposed(self) -> tuple[Indices, Indices]:
        """*a hormone called insulin*, *three bones: A, B and C*, *the femur, a bone*."""
        syntax, trees, noun = self.syntax, self.syntax.trees, self.phrases.noun
        instancing = trees.lemma.isin(*self.words.instancing)
        named = noun & trees.bears("xcomp", "obj", "obl") & (trees.position > trees.head)
        named &= (instancing & self._attached)[trees.head]
        named &= (syntax.passive | ~trees.bears("acl:relcl"))[trees.head]
        names = np.flatnonzero(named)
        examples = np.flatnonzero(noun & trees.bears("nmod") & trees.has_child(self._exemplifying))
        listed, described = self._lists
        apposed = noun & trees.bears("appos")
        apposed[listed] = False
        second = np.flatnonzero(apposed)
        first = trees.head[second]
        # Of two nouns in apposition, the description is the one that has a complement.
        reverse = trees.has_child(trees.bears("nmod", "acl", "acl:relcl"))[second]
        reverse &= ~trees.has_child(trees.bears("conj") & noun)[second]
        # Otherwise it is a plural before its list. The rest are synonyms, or misread lists.
        kept = reverse | (syntax.plural[first] & ~trees.bears("conj", "appos")[first])
        first, second, reverse = first[kept], second[kept], reverse[kept]
        descriptions = np.concatenate(
            [
                trees.head[trees.head[names]],
                trees.head[examples],
                np.where(reverse, second, first),
            ]
        )
        things = np.concatenate([names, examples, np.where(reverse, first, second)])
        things, origin = syntax.with_conjuncts(things)
        other = ~np.isin(things, listed)
        return np.append(descriptions[origin][other], described), np.append(things[other], listed)

    @cached_property
    def _exemplifying(self) -> Mask:
        trees = self.syntax.trees
        marker = trees.form.isin(*self.words.exemplifying) & ~trees.bears("det")
        marker &= trees.bears("case") | trees.bears("case", "fixed", "mark")[trees.next]
        return marker

    @cached_property
    def _lists(self) -> tuple[Indices, Indices]:
        """The nouns after a colon, and the plural that announces them. Parsers misattach these."""
        syntax, trees, noun = self.syntax, self.syntax.trees, self.phrases.noun
        colon = _latest(trees.form.isin(":"), trees.sentence)
        plural = noun & syntax.plural & ~trees.bears("compound")
        counted = _latest(plural & trees.has_child(trees.bears("nummod")), trees.sentence)
        announcer = np.where(counted != NONE, counted, _latest(plural, trees.sentence))[colon]
        item = noun & trees.bears("appos", "conj") & (colon != NONE)
        member = item & (trees.head < colon)
        for _ in range(3):
            member |= item & member[trees.head]
        listed = np.flatnonzero(member & (announcer != NONE) & (colon - announcer < _FARTHEST_LIST))
        return listed, announcer[listed]

    @cached_property
    def _equated(self) -> tuple[Indices, Indices]:
        """Both sides of a plain *is*; and *the bones of the arm include X*, left to right."""
        syntax, trees, words = self.syntax, self.syntax.trees, self.words
        plain = self._clause & (Clause.NEGATED | Clause.MODAL | Clause.SUPPOSED) == 0
        copula = trees.lemma.isin(*syntax.grammar.copulas)
        equating = copula | syntax.verb_lemma.isin(*words.equating)
        instancing = trees.lemma.isin(*words.instancing) & ~self._attached
        verb = (equating | instancing) & plain & syntax.verb
        after = trees.bears("xcomp", "obj")
        right, origin = syntax.with_conjuncts(
            np.flatnonzero(after & self.phrases.noun & verb[trees.head])
        )
        verbs = np.where(
            trees.bears("conj")[right], trees.head[trees.head[right]], trees.head[right]
        )
        left, origin = syntax.with_conjuncts(syntax.referent[syntax.subject[verbs]])
        right, verbs = right[origin], verbs[origin]
        forward = equating[verbs]
        backward = instancing[verbs] | (copula[verbs] & (self._use[right] & Use.INDEFINITE == 0))
        kind = self._collected[right]
        return (
            np.concatenate([right[forward], kind[forward & (kind != right)], left[backward]]),
            np.concatenate([left[forward], left[forward & (kind != right)], right[backward]]),
        )

    # For each token.

    @cached_property
    def _complement(self) -> Indices:
        genitive = self.syntax.preposition.isin(*self.words.genitives)
        return self.syntax.trees.child(self.syntax.trees.bears("nmod") & genitive)

    @cached_property
    def _collected(self) -> Indices:
        trees = self.syntax.trees
        holds = trees.lemma.isin(*self.words.collections) & (self._complement != NONE)
        # "The number of columns" is a number.
        holds &= self._use & (Use.DEFINITE | Use.PLURAL) != Use.DEFINITE
        return np.where(holds, self._complement, trees.position)

    @cached_property
    def _attached(self) -> Mask:
        trees = self.syntax.trees
        modifier = trees.bears("acl", "acl:relcl")
        return modifier | (self.syntax.shares_subject & modifier[trees.head])

    @cached_property
    def _fronted(self) -> Mask:
        trees = self.syntax.trees
        subject = self.syntax.own_subject[trees.head]
        return trees.bears("obl", "advcl") & (trees.position < subject) & (subject < trees.head)

    @cached_property
    def _clause(self) -> Indices:
        syntax, trees, words = self.syntax, self.syntax.trees, self.words

        def has(wanted: Mask) -> Mask:
            return trees.has_child(wanted)

        def tensed(pattern: str) -> Mask:
            found = trees.features.matches(pattern) & trees.features.matches("VerbForm=Fin")
            return found | has(found & trees.bears("aux", "aux:pass"))

        denial = trees.lemma.isin(*words.denials) | trees.features.matches("Polarity=Neg")
        denial |= trees.form.isin(*syntax.grammar.negations)
        core = trees.bears("nsubj", "nsubj:pass", "obj", "obl", "obl:agent", "xcomp", "advmod")
        conjunction = trees.lemma.isin(*words.conditions) & trees.bears("mark", "advmod")
        condition = has(conjunction)
        question = np.zeros(len(trees.texts) + 1, bool)
        question[trees.sentence[trees.form.isin("?")]] = True
        perfect = syntax.past_participle & ~syntax.passive
        perfect |= has(trees.lemma.isin(*words.perfects) & trees.bears("aux"))
        ongoing = trees.features.matches("Tense=Pres.*VerbForm=Part") & has(trees.bears("aux"))
        pointing = has(trees.features.matches("PronType=Dem"))
        marks = _flags(
            {
                Clause.NEGATED: has(denial)
                | has(core & has(denial | (trees.bears("det") & has(denial)))),
                Clause.MODAL: has(trees.lemma.isin(*words.modals) & ~self.phrases.noun)
                | tensed("Mood=(Cnd|Pot|Sub)|VerbType=Mod" if not words.modals else "Mood=Cnd")
                | trees.bears("xcomp", "csubj")
                | (trees.features.matches("VerbForm=Inf") & has(trees.bears("mark")))
                | (~syntax.finite & ~self._attached & ~(syntax.passive & syntax.shares_subject)),
                Clause.PAST: tensed("Tense=(Past|Imp|Pqp)") | perfect | ongoing,
                Clause.FUTURE: tensed("Tense=Fut")
                | has(trees.lemma.isin(*words.futures) & trees.bears("aux")),
                Clause.SUPPOSED: condition
                | question[trees.sentence]
                | tensed("Mood=(Sub|Imp)")
                | (trees.bears("ccomp") & has(trees.bears("mark"))),
                Clause.LIMITED: has(
                    self._fronted
                    | (trees.bears("advcl") & condition)
                    | (trees.bears("obl") & pointing)
                ),
                Clause.SUBORDINATE: trees.bears("advcl", "ccomp", "parataxis"),
            }
        )
        # "It may bind and block": a later verb shares all that, unless it has its own auxiliary.
        shared = np.where(syntax.auxiliary == NONE, ~0, ~int(Clause.NEGATED | Clause.MODAL))
        marks |= np.where(syntax.shares_subject, marks[trees.head] & shared, 0)
        # So is all that stands inside a supposed clause.
        for _ in range(_DEEPEST):
            marks |= marks[trees.head] & Clause.SUPPOSED
        # Parsers often hang an opening "if" on the wrong verb.
        opening = conjunction & (trees.previous == NONE)
        own = {
            Clause.LIMITED: _latest(opening, trees.sentence) != NONE,
            Clause.PASSIVE: syntax.passive,
            Clause.ATTACHED: self._attached,
            Clause.UNFINISHED: has(trees.bears("xcomp", "ccomp", "iobj")),
        }
        return marks | _flags(own)

    @cached_property
    def _use(self) -> Indices:
        syntax, trees, words, phrases = self.syntax, self.syntax.trees, self.words, self.phrases

        def has(wanted: Mask) -> Mask:
            return trees.has_child(wanted & trees.bears("det", "amod", "nummod", "nmod:poss"))

        features, grammar = trees.features, syntax.grammar
        owner = trees.bears("nmod:poss") & (trees.position < phrases.first[trees.head])
        some = trees.lemma.isin(*words.particulars) | features.matches("PronType=Dem|Poss=Yes")
        determiner = _flags(
            {
                Use.EVERY: has(trees.lemma.isin(*words.universals))
                | has(features.matches("PronType=Tot")),
                Use.INDEFINITE: has(trees.form.isin(*grammar.indefinites))
                | has(features.matches("Definite=Ind")),
                Use.DEFINITE: has(trees.lemma.isin(*grammar.definites))
                | has(features.matches("Definite=Def")),
                Use.SOME: has((some & ~self._exemplifying) | owner),
                Use.COUNTED: has(
                    trees.bears("nummod") & (trees.position < phrases.first[trees.head])
                ),
            }
        )
        later = trees.bears("conj") & syntax.bare
        determiner |= np.where(later, determiner[trees.head], 0)
        set_off = trees.form.isin(",", "(", "—", "–")[trees.next[phrases.last]]
        outside = trees.position > phrases.last[trees.head]
        narrowing = trees.bears("nmod", "acl", "acl:relcl", "amod") & outside & ~set_off[trees.head]
        narrowing |= trees.bears("amod", "compound") & (trees.position < phrases.first[trees.head])
        narrowing &= ~some & ~trees.lemma.isin(*words.universals)
        either = trees.bears("cc") & trees.lemma.isin(*words.alternatives)
        group = np.where(trees.bears("conj"), trees.head, trees.position)
        disjoint = np.zeros(len(group), bool)
        disjoint[group[trees.head[either]]] = True
        own = {
            Use.PLURAL: syntax.plural,
            Use.NARROWED: trees.has_child(narrowing),
            Use.ALTERNATIVE: disjoint[group],
        }
        return determiner | _flags(own)


def _flags(masks: Mapping[Clause, Mask] | Mapping[Use, Mask]) -> Indices:
    flags: Indices = np.sum([mask * int(flag) for flag, mask in masks.items()], axis=0)
    return flags


def _spelled(flags: Indices, kind: type[Clause | Use]) -> Labels:
    distinct, codes = np.unique(flags, return_inverse=True)
    return Labels.of([kind(int(each)).spelled() for each in distinct])[codes]


def _latest(wanted: Mask, sentence: Indices) -> Indices:
    """For each token, the last wanted one up to it in its sentence."""
    found = np.maximum.accumulate(np.where(wanted, np.arange(len(wanted)), NONE))
    return np.where(sentence[found] == sentence, found, NONE)


def _matched(tokens: Indices, keys: Indices, values: Indices) -> tuple[Indices, Indices]:
    """The values whose key is one of the tokens, each with that token's place."""
    order = np.argsort(keys, kind="stable")
    first, last = (np.searchsorted(keys[order], tokens, side) for side in ("left", "right"))
    sizes = np.where(tokens == NONE, 0, last - first)
    origin = np.repeat(np.arange(len(tokens)), sizes)
    offset = np.arange(len(origin)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return values[order][first[origin] + offset], origin
