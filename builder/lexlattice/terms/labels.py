"""The spelling that a term is listed under: in the singular, with the capitals that it keeps."""

from lexlattice.terms.candidates import Candidate, Vocabulary, commonest
from lexlattice.terms.spelling import spans, words_of

_RARER = 0.7
"""On the Zipf scale. A singular so much rarer than its plural is a tagger's invention."""
_RECURRING, _OBSCURE = 4, 2.0
"""So is an obscure one that the text never uses, for a word that it uses this often."""


class Labeller:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._find, self._spelling = vocabulary.find, vocabulary.spelling
        self._general, self._agrees = vocabulary.general, bool(vocabulary.language.feminine_plural)
        self._endings = vocabulary.language.citation_endings

    def __call__(self, candidate: Candidate) -> str:
        if candidate.category != "noun":
            return self._cased(candidate, candidate.phrase)
        head, place = self._spelling.singular(candidate.head), candidate.head_place
        singular = {
            form: (self._is_cited_so(form, place), candidate.running.get(form, 0), count, form)
            for form, count in candidate.forms.items()
            if head.lower() in words_of(form.lower())
            and not (
                self._agrees and head.endswith(("s", "x")) and len(form) > len(candidate.phrase)
            )
        }
        if singular:
            return self._cased(candidate, max(singular, key=singular.__getitem__))
        form = commonest(candidate.running or candidate.forms)
        written = words_of(form.lower())
        canonical = [word.lower() for word in candidate.words]
        if len(written) != len(canonical) or not self._has_singular(head, written[place]):
            return self._cased(candidate, form)
        if not self._agrees and sum(a != b for a, b in zip(written, canonical, strict=True)) > 1:
            return self._cased(candidate, form)  # only the text knows how its adjectives agree
        start, end = spans(candidate.phrase)[place]
        return self._cased(candidate, candidate.phrase[:start] + head + candidate.phrase[end:])

    def _is_cited_so(self, form: str, head_place: int) -> bool:
        return all(word.endswith(self._endings) for word in words_of(form)[:head_place])

    def _has_singular(self, head: str, plural: str) -> bool:
        word = self._find(head)
        if word and head.lower() in map(str.lower, word.forms):
            return True
        zipf = self._general.zipf([head])
        if word and word.count >= _RECURRING and zipf < _OBSCURE:
            return False  # tmpfs
        return zipf >= self._general.zipf([plural]) - _RARER

    def _cased(self, candidate: Candidate, label: str) -> str:
        """Inside a sentence, capitals are the term's own. Failing that, each word's are."""
        if label in candidate.running:
            return label
        models = words_of(commonest(candidate.running)) if candidate.running else []
        places = spans(label)
        for place, (start, end) in reversed(list(enumerate(places))):
            word = label[start:end]
            model = (
                models[place]
                if len(models) == len(places)
                else self._usual(word, place > 0 and len(word) < 3)
            )
            cased = "".join(
                m if m.lower() == w.lower() else w.lower()
                for w, m in zip(word, model.ljust(len(word)), strict=False)
            )
            label = label[:start] + cased + label[end:]
        return label

    def _usual(self, word: str, is_label: bool) -> str:
        known = self._find(word) or self._find(word.lower())
        if known and known.running:
            return commonest(known.running)
        return known.phrase if known else word if is_label and len(word) == 1 else word.lower()
