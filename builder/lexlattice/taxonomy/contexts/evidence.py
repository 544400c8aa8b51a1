"""The contexts that two words share, as a reader would put them."""

from collections.abc import Sequence
from itertools import islice

from lexlattice.model.corpus import OBJECT, SUBJECT
from lexlattice.taxonomy.contexts.ranking import Ranking
from lexlattice.taxonomy.sentences import Key, sentences

_CONTEXTS_SHOWN, _CONTEXTS_SEARCHED = 6, 40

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


def shared_contexts(
    ranking: Ranking, pairs: Sequence[tuple[str, str]]
) -> list[tuple[list[str], list[str]]]:
    """For each child and parent, the reasons, and a sentence for each word in a shared context."""
    corpus, position, words = ranking.counts.corpus, ranking.counts.position, ranking.counts.words
    reasons: list[list[str]] = []
    uses: list[list[Key]] = []
    for child, parent in pairs:
        speaker, why = ranking.stand_in[position[child]], []
        shared, total = ranking.space.shared_contexts(speaker, position[parent], _CONTEXTS_SEARCHED)
        if told := [_phrase(*c) for c in shared if c[2] not in _UNTELLING][:_CONTEXTS_SHOWN]:
            through = "" if words[speaker] == child else f", through {words[speaker]}"
            why.append(f"shared contexts: {', '.join(told)} ({total:,} in all{through})")
        if ranking.language_model:
            why.append("language model prompts")
        reasons.append(why or ["similar words share contexts with the parent"])
        verbal = islice((c[1:] for c in shared if c[0] in ("verb", "noun")), 1)
        uses.append([(word, *context) for context in verbal for word in (words[speaker], parent)])
    ends = ("noun", "verb") if ranking.of == "nouns" else ("verb", "noun")
    used = sentences(corpus, corpus.pairs, (*ends, "relation"), [k for keys in uses for k in keys])
    examples = [[text for key in keys for text in used.get(key, [])[:1]] for keys in uses]
    return list(zip(reasons, examples, strict=True))
