"""What the rules need to know about a language's function words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Words = tuple[str, ...]


def words(text: str) -> Words:
    return tuple(text.split())


def phrases(text: str) -> Words:
    return tuple(text.split(", "))


def variants(**groups: str) -> dict[str, str]:
    """Each word of each group, with the name of its group."""
    return {word: name for name, group in groups.items() for word in group.split()}


@dataclass(frozen=True)
class Grammar:
    language: str
    merges: Mapping[str, str] = field(default_factory=dict)
    """Joslyn's pronoun merging."""
    pronouns: Mapping[str, str] = field(default_factory=dict)
    """The lemma of each form of a pronoun."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """The lemmas of determiners and abbreviations."""
    prepositions: Mapping[str, str] = field(default_factory=dict)
    """Contracted and variant prepositions."""
    contractions: Words = ()
    """Prepositions that hold a singular article."""
    compounds: Mapping[str, str] = field(default_factory=dict)
    """Parts of compound prepositions, as they are joined and as they are written."""
    lemma_joiners: str = ""
    """The signs that may stand between the parts of a lemma: *kirja#kauppa*, *op_eten*."""
    relatives: Words = ()
    oblique_relatives: Words = ()
    """They fill the gap of a relative clause, but stand for no subject or object."""
    empty_pronouns: Words = ()
    """They stand for no noun that could be counted."""
    copulas: Words = ()
    negations: Words = ()
    definites: Words = ()
    indefinites: Words = ()
    comparatives: Words = ()
    """They open a clause that may lack its object: *more than he ate*."""
    place_adverbs: Words = ()
    """They stand for a prepositional phrase."""
    whole_infinitives: Words = ()
    """Prepositions after which a noun's infinitive lacks no object: *l'envie de lire*."""
    never_passive: Words = ()
    """Verbs whose perfect looks like a passive."""
    subject_control: Words = ()
    """Verbs whose subject, not their object, is the subject of their infinitive."""
    causatives: Words = ()
    """Verbs whose infinitive has no controller: *faire bâtir*, *il faut partir*."""
    third_reflexives: Words = ()
    """Clitics that are always reflexive."""
    reflexives: Words = ()
    """Clitics that are reflexive when they repeat the subject."""
    adverbial_nouns: Words = ()
    """Nouns of time and manner: *the day he left* has no missing object."""
    object_markers: Words | None = None
    """The adpositions that a parser's object can have, such as the Spanish *a*. None allows any."""
    passive_auxiliaries: Words = ()
    agent_prepositions: Words = ()
    """These two find the passives and agents that a parser leaves unlabelled."""
    pronominal_adverbs: Mapping[str, str] = field(default_factory=dict)
    """The preposition inside each: *darauf*, *ermee*."""
    pronominal_verbs: bool = True
    """Whether a reflexive pronoun makes a verb pronominal, or is an object like any other."""
    doubted_parser: bool = False
    """Whether word order and punctuation overrule a parser's labels for core relations."""
    capital_nouns: bool = False
    noun_cases: bool = True
    """Whether nouns may inflect for case, and not just pronouns."""
    prefixed_particles: bool = False
    """Whether a dictionary writes a verb's particle before it: *aufgeben*, but *give up*."""
    bare_relatives: bool = False
    """Whether an object's relative pronoun can be left out."""
    quantifiers: Words = ()
    """Adjectives that are no part of a term."""
    term_prepositions: Words = ()
    """They join two nouns into a term: *pomme de terre*."""
    hearst_markers: Mapping[str, Words] = field(default_factory=dict)
    """For each pattern, the phrases that come between a hypernym and its hyponyms."""
    others: Words = ()
    kinds: Words = ()

    def with_particle(self, verb: str, particle: str) -> str:
        if not self.prefixed_particles:
            return f"{verb} {particle}"
        return verb if verb.startswith(f"{particle}_") else particle + verb
