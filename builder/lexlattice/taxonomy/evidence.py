"""The reasons and sentences that a reader needs in order to judge a link."""

from collections.abc import Sequence
from itertools import islice

from lexlattice.model.corpus import OBJECT, SUBJECT
from lexlattice.model.taxonomy import Link
from lexlattice.taxonomy.ranking import Choice, Ranking
from lexlattice.taxonomy.sentences import Key, sentences

_CONTEXTS_SHOWN, _CONTEXTS_SEARCHED, _PATTERN_SENTENCES = 6, 40, 2

_PHRASES = {
    ("dependent", "compound"): "{partner} ~",
    ("governor", "compound"): "~ {partner}",
    ("dependent", "possessive"): "{partner}'s ~",
    ("governor", "possessive"): "~'s {partner}",
    ("dependent", "adverb"): "~ {partner}",
    ("dependent", "complement"): "~ {partner}",
    ("governor", "complement"): "{partner} ~",
    ("verb", SUBJECT): "subject of {partner}",
    ("verb", OBJECT): "object of {partner}",
    ("verb", "indirect object"): "indirect object of {partner}",
    ("noun", SUBJECT): "subject {partner}",
    ("noun", OBJECT): "object {partner}",
    ("noun", "indirect object"): "indirect object {partner}",
    ("adjective", ""): "{partner} ~",
    ("conjunct", ""): "listed with {partner}",
}
_UNTELLING = ("coordination", "apposition", "copula", "clause")


def _phrase(kind: str, partner: str, relation: str) -> str:
    """A context as it reads, with `~` for the word."""
    after = kind in ("dependent", "noun")
    plain = "~ {relation} {partner}" if after else "{partner} {relation} ~"
    return _PHRASES.get((kind, relation), plain).format(partner=partner, relation=relation)


def explained(ranking: Ranking, choices: Sequence[Choice]) -> list[Link]:
    """Links that cite their cues and shared contexts, with a sentence for each word in one."""
    corpus, position, words = ranking.counts.corpus, ranking.counts.position, ranking.counts.words
    reasons: list[list[str]] = []
    pairs: list[list[Key]] = []
    for child, parent, _ in choices:
        cues = ranking.cues[position[child]].get(position[parent], [])
        reasons.append([cue.reason for cue in cues])
        speaker = ranking.stand_in[position[child]]
        shared: list[list[str]] = []
        total = 0
        if speaker != position[parent]:
            shared, total = ranking.space.shared_contexts(
                speaker, position[parent], _CONTEXTS_SEARCHED
            )
        if told := [_phrase(*c) for c in shared if c[2] not in _UNTELLING][:_CONTEXTS_SHOWN]:
            through = "" if words[speaker] == child else f", through {words[speaker]}"
            reasons[-1].append(f"shared contexts: {', '.join(told)} ({total:,} in all{through})")
        if ranking.model:
            reasons[-1].append("language model prompts")
        verbal = islice((c[1:] for c in shared if c[0] in ("verb", "noun")), 1)
        pairs.append([(word, *context) for context in verbal for word in (words[speaker], parent)])
    ends = ("noun", "verb") if ranking.of == "nouns" else ("verb", "noun")
    used = sentences(corpus, corpus.pairs, (*ends, "relation"), [k for keys in pairs for k in keys])
    claims = [choice[:2] for choice in choices if ranking.of == "nouns"]
    stated = sentences(corpus, corpus.hearst, ("hyponym", "hypernym"), claims)
    links = []
    for choice, why, keys in zip(choices, reasons, pairs, strict=True):
        examples = stated.get(choice[:2], [])[:_PATTERN_SENTENCES]
        examples += [text for key in keys for text in used.get(key, [])[:1]]
        evidence = tuple(why) or ("similar words share contexts with the parent",)
        links.append(Link(*choice, evidence, tuple(dict.fromkeys(examples))))
    return links
