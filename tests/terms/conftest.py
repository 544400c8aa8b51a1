from functools import cache

import pytest

from lexlattice.text import counts
from lexlattice.text.observe import observe
from support.treebanks import parser_of

BLOOD = """\
Blood and Its Cells
An erythrocyte, or red blood cell, is a cell that carries oxygen through the blood vessels.
Red blood cells contain hemoglobin. The red blood cells deliver oxygen to the tissues.
Erythrocytes live for months. The spleen destroys old erythrocytes.
Hemoglobin is a protein that binds oxygen. Hemoglobin gives a wide variety of things their color.
The central nervous system (CNS) needs oxygen. The CNS uses glucose. The CNS never rests.
A vertebra is a bone of the spine. The vertebrae protect the nerves. Each vertebra has an arch.
The clavicle, also called the collarbone, is a long bone. The clavicle supports the shoulder.
The somatic nervous system (SNS) moves the muscles. The sympathetic nervous system (SNS) speeds \
the heart. The SNS is fast. Doctors study the SNS.
Physicians in Padua studied the spleen. The anatomist taught in Padua. He left Padua later.
A B-tree is an index that keeps its keys sorted. Most B-trees are shallow. We rebuilt the btree.
People do the right thing most of the time. The day was long, and the people went home.
"""


@cache
def _parsed(text, language):
    lines = text.splitlines()
    trees = parser_of(language)(lines, [f"book.txt#{n}" for n, _ in enumerate(lines, 1)])
    return counts.finished(observe(trees, language), {})


@pytest.fixture
def corpus_of():
    """A paragraph a line, each cited by its number."""
    return lambda text, language="en": _parsed(text, language)


@pytest.fixture
def blood(corpus_of):
    return corpus_of(BLOOD)
