"""Whether a noun names a thing that can be or have a part, and not an act or a trait."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from lexlattice.languages.relations import RelationWords
from lexlattice.model.triple import Use
from lexlattice.relations.statements import Lookup, Statement

UNKNOWN = 0.9
"""For a noun that is met once."""
_ACT, _USUAL_SHARE = 0.15, 0.04


def thinghood(
    said: Sequence[Statement], lookup: Lookup, words: RelationWords
) -> Callable[[str], float]:
    """For a phrase, by its head: its form, its use as a verb, and its use in sure parthood."""
    head = cache(lambda phrase: lookup.head(phrase).lower())
    sure = {*words.comprising, *words.composing, *words.lying_in}
    structural = [
        s for s in said if s.wording in sure or (not s.verb and Use.WITHIN in s.object.use)
    ]

    def heads(statements: Sequence[Statement]) -> Counter[str]:
        return Counter(head(m.phrase) for each in statements for m in (each.subject, each.object))

    verbs, nouns, in_structures = Counter(s.verb for s in said), heads(said), heads(structural)
    # The ending follows a syllable: "filing" is an act, and "spring" is not.
    abstract = re.compile(rf"[aeiouyéè].*(?:{'|'.join(words.abstract_endings) or '(?!)'})$")

    @cache
    def of_phrase(phrase: str) -> float:
        noun = head(phrase)
        if noun in words.portions:
            return 1
        if noun in words.non_parts:
            return 0.05
        # A noun that is often met, and never in sure parthood, is probably no part.
        seen = min(1, (in_structures[noun] + 0.3) / (_USUAL_SHARE * nouns[noun] + 0.35))
        if abstract.search(noun) or verbs[noun] > nouns[noun] / 4:
            return _ACT + 0.35 * min(1, in_structures[noun]) * seen
        return 0.55 + 0.45 * seen

    return of_phrase
