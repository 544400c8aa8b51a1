"""Pronouns that a model reads as part of their verb: *comprarlo*, *deu-lhe*."""

from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from lexlattice.text.labels import Labels
from lexlattice.text.parsing.morphology import Morphology
from lexlattice.text.trees import NONE, Trees


def with_enclitics(trees: Trees, enclitics: Labels, morphology: Morphology) -> Trees:
    """Each becomes a token after its verb, which keeps the whole written word."""
    hosts = np.flatnonzero(~enclitics.isin(""))
    if not len(hosts):
        return trees
    listed = pc.utf8_split_whitespace(enclitics[hosts].arrow())
    sizes = np.ones(len(trees.head), int)
    sizes[hosts] += pc.list_value_length(listed).to_numpy()
    origin, first = np.repeat(trees.position, sizes), np.cumsum(sizes) - sizes
    added = np.diff(origin, prepend=NONE) == 0
    form = Labels.of(listed.flatten())
    relation = form.map(lambda pronoun: morphology.pronoun(pronoun)[0])
    features = form.map(lambda pronoun: morphology.pronoun(pronoun)[1])
    head = np.where(trees.head == NONE, NONE, first[trees.head])[origin]
    return replace(
        trees,
        form=trees.form[origin].put(added, form),
        lemma=trees.lemma[origin].put(added, form),
        pos=trees.pos[origin].put(added, "PRON"),
        features=trees.features[origin].put(added, features),
        relation=trees.relation[origin].put(added, relation),
        head=np.where(added, first[origin], head),
        sentence=trees.sentence[origin],
        word=trees.word[origin].put(added, ""),
        space=trees.space[origin] & ~np.roll(added, -1),
        paragraph=trees.paragraph[origin],
    )
