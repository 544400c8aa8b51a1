"""Small trees and texts written for the tests of `extract`."""

import random
from dataclasses import replace
from functools import cache

from lexlattice.model.corpus import key_columns
from lexlattice.model.errors import UsageError
from lexlattice.text import counts
from lexlattice.text.conllu import read_trees
from lexlattice.text.observe import observe
from lexlattice.text.parsing import models, parser
from support.prerequisites import require

_FEATURES = {
    "fin": "VerbForm=Fin",
    "inf": "VerbForm=Inf",
    "past": "Tense=Past|VerbForm=Part",
    "ing": "Tense=Pres|VerbForm=Part",
    "pl": "Number=Plur",
    "rel": "PronType=Rel",
    "": "_",
}


def conllu(*sentences):
    """Each word is `form=lemma/POS.features/head/relation`; lemma and features are optional."""
    lines = []
    for sentence in sentences:
        for number, word in enumerate(sentence.split(), 1):
            spelling, tag, head, relation = word.split("/")
            form, _, lemma = spelling.partition("=")
            pos, _, features = tag.partition(".")
            cells = [number, form, lemma or form, pos, "_", _FEATURES[features], head, relation]
            lines.append("\t".join(map(str, [*cells, "_", "_"])))
        lines.append("")
    return "\n".join(lines) + "\n"


def from_trees(*sentences, language="en", gold=False):
    """Unless `gold`, they count as a parser's, whose slips the rules mend."""
    trees = replace(read_trees(conllu(*sentences), "test.conllu"), gold=gold)
    return counts.finished(observe(trees, language), {})


def model_folder(language):
    try:
        return models.locate(models.DEFAULT_MODELS[language])
    except UsageError as error:
        require(False, str(error))


@cache
def parser_of(language):
    return parser.parser_for(models.load(model_folder(language)))


def from_text(text, language="en"):
    return counts.finished(observe(parser_of(language)([text], ["test"]), language), {})


def rows(corpus, table="pairs"):
    """A table's keys, as a set."""
    return {
        tuple(row.values()) for row in getattr(corpus, table).select(key_columns(table)).to_pylist()
    }


def story(sentences, seed=0):
    """English paragraphs of five sentences each."""
    chance = random.Random(seed)
    who = ["The farmer", "A child", "The old woman", "She", "The king", "His sister", "They"]
    did = ["carried", "found", "washed", "sold", "painted", "opened", "dropped", "bought"]
    what = ["the basket", "a wooden box", "the door", "some apples", "a letter", "the boat"]
    where = ["in the garden", "at the market", "with a smile", "for the queen", "on the hill"]
    made = [" ".join(map(chance.choice, (who, did, what, where))) + "." for _ in range(sentences)]
    return "".join(" ".join(made[start : start + 5]) + "\n" for start in range(0, sentences, 5))


FARM = (
    "The=the/DET/2/det cat/NOUN/3/nsubj drank=drink/VERB.fin/0/root the/DET/6/det warm/ADJ/6/amod "
    "milk/NOUN/3/obj ./PUNCT/3/punct",
    "She=she/PRON/2/nsubj drank=drink/VERB.fin/0/root tea/NOUN/2/obj and/CCONJ/6/cc "
    "other/ADJ/6/amod infusions=infusion/NOUN.pl/3/conj ./PUNCT/2/punct",
    "A=a/DET/2/det man/NOUN/3/nsubj drank=drink/VERB.fin/0/root milk/NOUN/3/obj in/ADP/7/case "
    "the/DET/7/det café/NOUN/3/obl ./PUNCT/3/punct",
    "The=the/DET/2/det cat/NOUN/3/nsubj spilled=spill/VERB.fin/0/root the/DET/5/det "
    "tea/NOUN/3/obj ./PUNCT/3/punct",
)
