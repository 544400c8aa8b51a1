"""Extracting again parses only what changed, and keeps no text longer than its corpus."""

import os
import random
import shutil
from pathlib import Path

import numpy as np
import pytest

import lexlattice
from lexlattice.model.corpus import Corpus
from lexlattice.project.parses import parses_folder
from lexlattice.text import packing, shards
from support import documents
from support.treebanks import model_folder, story


@pytest.fixture
def folder(tmp_path, monkeypatch):
    model_folder("en")
    monkeypatch.setattr(shards, "TEXT_SHARD", 2000)
    (tmp_path / "texts").mkdir()
    return tmp_path / "texts"


def write(path, sentences, seed):
    text = story(sentences, seed)
    blocks = [("heading", f"Story {seed}"), *(("text", line) for line in text.splitlines())]
    path.write_bytes(documents.html(blocks) if path.suffix == ".html" else text.encode())


def again(project, *paths):
    return project.extract("x", *paths, lang="en", workers=1, replace=True)


def kept_sentences(project):
    found = set()
    for file in parses_folder(project, "x").glob("*-*"):
        count = sum(entry.sentences for entry in packing.entries_of(file.read_bytes()))
        trees = packing.trees_of(file.read_bytes(), np.ones(count, bool))
        found |= set(trees.texts.to_pylist())
    return found


@pytest.mark.slow
def test_any_changes_give_the_corpus_of_a_fresh_run(embedded, folder, tmp_path):
    chance = random.Random(0)
    names = [f"{number}.{suffix}" for number in range(6) for suffix in ("txt", "html")]
    for seed, name in enumerate(names[:8]):
        write(folder / name, chance.choice([5, 10, 100]), seed)
    assert again(embedded, folder).parsed == 8
    for turn in range(3):
        chance.choice(sorted(folder.iterdir())).unlink()
        for seed, name in enumerate(chance.sample(names, 2), 100 + 2 * turn):
            write(folder / name, chance.choice([5, 10, 100]), seed)
        assert again(embedded, folder).parsed == 2
        with lexlattice.open(tmp_path / f"fresh{turn}.db") as fresh:
            assert again(fresh, folder).parsed == len(list(folder.iterdir()))
            assert embedded.read("x", Corpus).value == fresh.read("x", Corpus).value
    assert again(embedded, folder).parsed == 0


def test_the_same_file_in_two_folders_counts_twice(embedded, folder, tmp_path):
    write(folder / "a.html", 5, 0)
    copy = shutil.copytree(folder, tmp_path / "copy")
    tokens = again(embedded, folder).tokens
    assert [again(embedded, *f).tokens for f in ([folder, copy], [copy])] == [2 * tokens, tokens]


def test_text_goes_with_its_file_and_with_its_corpus(project, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (folder / "a.txt").write_text("The farmer sold the horse.")
    (folder / "b.txt").write_text("The queen hid the key.")
    again(project, folder)
    assert len(kept_sentences(project)) == 2
    assert parses_folder(project, "x").stat().st_mode & 0o077 == 0
    (folder / "b.txt").unlink()
    assert again(project, folder).parsed == 0
    assert kept_sentences(project) == {"The farmer sold the horse."}
    project.drop("x")
    assert not parses_folder(project, "x").parent.exists()


def test_an_abandoned_run_is_forgotten_in_time(embedded, folder):
    write(folder / "a.txt", 5, 0)
    for name in ("old", "recent"):
        parses_folder(embedded, name).mkdir(parents=True)
    os.utime(parses_folder(embedded, "old"), (0, 0))
    again(embedded, folder)
    assert set(Path(f"{embedded.location}.parses").iterdir()) == {
        parses_folder(embedded, name) for name in ("x", "recent")
    }


def test_a_database_among_the_texts_is_not_read(folder):
    write(folder / "a.txt", 5, 0)
    with lexlattice.open(folder / "lexlattice.db") as project:
        again(project, folder)
        result = again(project, folder)
    assert (result.documents, result.notes) == (1, ())
