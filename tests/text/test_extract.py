"""`extract` through the command line and Python, on both databases."""

import math
from pathlib import Path

import pytest

from lexlattice.languages import grammar_of
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import InputError, LimitError, UsageError
from lexlattice.text import counts, shards
from lexlattice.text.conllu import read_trees
from lexlattice.text.observe import observe
from support import samples
from support.treebanks import FARM, conllu, model_folder, rows, story

CASES = Path(__file__).parents[1] / "fixtures/cases"


@pytest.fixture
def farm(tmp_path):
    path = tmp_path / "farm.conllu"
    path.write_text(conllu(*FARM), encoding="utf-8")
    return path


def test_a_treebank_lands_in_the_graph_whole(project, farm):
    result = project.extract("farm", farm)
    assert (result.language, result.tokens, result.sentences, result.documents) == ("en", 28, 4, 1)
    expected = counts.finished(
        observe(read_trees(conllu(*FARM), farm), "en"), grammar_of("en").merges
    )
    assert vars(project.read("farm", Corpus).value) == vars(expected) | {"documents": 1}
    part = project.read("farm", Corpus, tables=["terms"]).value
    assert (part.terms, len(part.pairs), part.tokens) == (expected.terms, 0, 28)


def test_every_example_of_a_pair_is_stored(cli, project, tmp_path):
    seen = range(1, counts.EXAMPLES + 2)
    sentences = [
        f"{'x' * (n + 1)}/NOUN/2/nsubj eat/VERB.fin/0/root {'y' * (i + 2)}/ADV/2/advmod"
        for n in seen
        for i in range(n)
    ]
    (tmp_path / "meals.conllu").write_text(conllu(*sentences))
    cli("extract", "meals", tmp_path / "meals.conllu", "--lang", "en")
    kept = [min(n, counts.EXAMPLES) for n in seen]
    assert [*map(len, project.read("meals", Corpus).value.pairs["examples"])] == kept
    cited = (project.query("pair_sentences", verb="eat", noun="x" * (n + 1)) for n in seen)
    assert [*map(len, cited)] == kept


def test_the_saved_queries(cli, farm):
    cli("extract", "other", farm, "--no-merge-pronouns")
    assert cli("extract", "farm", farm, "--lang", "EN-gb")["pairs"] == 8

    def query(name, **parameters):
        given = [f"-p{key}={value}" for key, value in {"dataset": "farm", **parameters}.items()]
        return [tuple(row.values()) for row in cli("query", name, *given)]

    assert query("typical_nouns", verb="drink", relations="object", limit=2) == [
        ("milk", "object", 2, round(14 + math.log2(2 * 2 / (4 + 2)), 3)),
        ("infusion", "object", 1, round(14 + math.log2(2 * 1 / (4 + 1)), 3)),
    ]
    assert [row[:2] for row in query("typical_verbs", noun="tea")] == [
        ("spill", "object"),
        ("drink", "object"),
    ]
    assert query("pair_sentences", verb="drink", noun="café") == [
        ("in", 1, "A man drank milk in the café .", "farm.conllu")
    ]
    assert query("stated_hypernyms", noun="tea") == [("infusion", "and other", 1)]
    assert query("noun_adjectives", noun="milk") == [("warm", "attributive", 1)]


def test_a_table_of_awkward_words_survives(project):
    words = samples.AWKWARD_WORDS
    corpus = Corpus.from_rows([(word, word, word, 2) for word in words], "en")
    project.publish("words", corpus, command="load")
    assert project.read("words", Corpus).value == corpus


def test_text_through_the_command_line(cli, tmp_path):
    model_folder("en")
    (tmp_path / "books").mkdir()
    (tmp_path / "books" / "SOURCE.txt").write_text("Written for this test.")
    (tmp_path / "books" / "story.txt").write_text("The farmer sold the horse. He bought a cow.")
    result = cli("extract", "story", tmp_path / "books", "--lang", "en")
    assert (result["tokens"], result["pairs"], result["documents"]) == (11, 4, 1)
    found = cli("query", "pair_sentences", "-pdataset=story", "-pverb=buy", "-pnoun=person")
    assert [(row["sentence"], row["source"]) for row in found] == [
        ("He bought a cow.", "story.txt")
    ]
    assert "it is in English, not French" in cli.error(
        "extract", "x", tmp_path / "books", "--lang", "fr"
    )
    assert "woman=person" in cli.error(
        "extract", "x", tmp_path / "books", "--lang=en", "--merge", "cat"
    )


def test_merging_is_configurable(embedded, farm):
    def subjects(**options):
        embedded.extract("farm", farm, replace=True, **options)
        pairs = rows(embedded.read("farm", Corpus, tables=["pairs"]).value)
        return {noun for _, noun, relation in pairs if relation == "subject"}

    assert subjects() == {"cat", "person"}
    assert subjects(merge_pronouns=False) == {"cat", "she", "man"}
    assert subjects(merge={"cat": "animal", "man": "man"}) == {"animal", "person", "man"}


def test_rare_rows_can_be_dropped_to_stay_within_the_limit(embedded, farm, monkeypatch):
    farm.write_text(
        conllu(*[FARM[0]] * 3, "Hens=hen/NOUN/2/nsubj lay/VERB.fin/0/root"), encoding="utf-8"
    )
    monkeypatch.setattr(counts, "_MOST_SENTENCE_BYTES", 50)
    with pytest.raises(LimitError, match="`min_count=5`"):
        embedded.extract("farm", farm)
    embedded.extract("farm", farm, min_count=3)
    corpus = embedded.read("farm", Corpus).value
    assert ({verb for verb, _, _ in rows(corpus)}, len(corpus.examples)) == ({"drink"}, 1)


def test_a_model_by_folder_names_the_language(embedded, tmp_path):
    path = tmp_path / "story.txt"
    path.write_text("Dogs bark.")
    assert embedded.extract("story", path, model=model_folder("en")).language == "en"
    with pytest.raises(UsageError, match="is for the language 'en', not 'fr'"):
        embedded.extract("x", path, model=model_folder("en"), lang="fr")
    with pytest.raises(UsageError, match="Cannot load the spaCy model 'no_such_model'"):
        embedded.extract("x", path, model="no_such_model")
    with pytest.raises(UsageError, match="no default model for the language 'fi'"):
        embedded.extract("x", path, lang="fi")


def test_a_model_without_a_parser_is_refused(embedded, tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path / "blank")
    (tmp_path / "story.txt").write_text(story(5))
    with pytest.raises(UsageError, match="has no parser"):
        embedded.extract("x", tmp_path / "story.txt", model=tmp_path / "blank")


def test_a_bad_file_leaves_the_store_as_it_was(embedded, farm):
    embedded.extract("farm", farm)
    before = embedded.datasets()
    for text, message in (
        (conllu(FARM[0])[:-12], "10 columns"),
        ("# only a comment\n", "no words"),
    ):
        farm.write_text(text, encoding="utf-8")
        with pytest.raises(InputError, match=message):
            embedded.extract("farm", farm, replace=True)
    assert embedded.datasets() == before


def test_treebanks_with_other_columns_or_faults(embedded, monkeypatch):
    def extracted(name):
        return embedded.extract("x", CASES / name, lang="en", replace=True, workers=1)

    assert "line 16" in extracted("en-one-bad-sentence.conllu").notes[0]
    assert "lemma" in extracted("en-no-lemmas.conllu").notes[0]
    with pytest.raises(InputError):
        extracted("en-sud-labels.conllu")
    plus = CASES / "en-plus-columns.conllup"
    monkeypatch.setattr(shards, "CONLLU_SHARD", plus.stat().st_size - 20)
    result = extracted(plus.name)
    assert (result.shards, result.sentences, result.pairs) == (2, 3, 6)


def test_the_papers_leading_words(embedded, shared):
    """Joslyn's Table 6."""
    books = [shared / f"data/text-en-chilit/{name}.txt.gz" for name in ("alice", "beauty")]
    model_folder("en")
    commonest = embedded.extract("books", books, workers=1).commonest
    assert commonest.column("noun")[:3] == ["person", "thing", "people"]
    assert set(commonest.column("verb")[:3]) == {"be", "have", "say"}
