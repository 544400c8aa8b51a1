import json
import subprocess
import sys

import pytest

import lexlattice
from support import samples


def test_a_lexicon_gives_classes_exports_and_a_report(cli, tmp_path):
    source = samples.write_table(tmp_path / "verbs.tsv")
    built = cli("build", source, "-o", tmp_path / "out", "--lang", "en")
    assert [d["name"] for d in built["datasets"]] == ["verbs-classes", "verbs"]
    assert (built["concepts"], built["classes"] > 0) == (8, True)
    files = {file.name: file.read_text(encoding="utf-8") for file in (tmp_path / "out").iterdir()}
    assert files.keys() == {"classes.owl", "classes.skos.ttl", "classes.tsv", "report.html"}
    assert all("slide" in text for text in files.values())


def test_a_table_of_classes_is_exported_as_it_is(embedded, tmp_path):
    (tmp_path / "levin.csv").write_text("class,verb\ngiving,lend\ngiving,sell\nsaying,tell\n")
    embedded.build(tmp_path / "levin.csv", output=tmp_path / "out")
    embedded.load("back", tmp_path / "out/levin.skos.ttl")
    rows = embedded.query("narrower_terms", term="giving")
    assert rows.column("term") == ["lend", "sell"]
    assert "class:saying" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("typed", "tag"), [("Spanish", "es"), ("PT_BR", "pt-BR")])
def test_a_lexicons_language_becomes_a_tag(embedded, tmp_path, typed, tag):
    source = samples.write_table(tmp_path / "verbs.tsv")
    for _ in range(2):
        embedded.build(source, output=tmp_path / "out", lang=typed)
    assert embedded.dataset("verbs").language == tag


@pytest.mark.parametrize("name", ["paper.pdf", "paper.docx"])
def test_a_folder_of_damaged_documents_is_refused(embedded, tmp_path, name):
    (folder := tmp_path / "papers").mkdir()
    (folder / name).write_bytes(b"\0\1")
    with pytest.raises(lexlattice.InputError, match="damaged"):
        embedded.build(folder, output=tmp_path / "out")


def test_a_second_run_reuses_datasets_and_overwrites_none(embedded, tmp_path):
    source, out = samples.write_table(tmp_path / "verbs.tsv"), tmp_path / "out"
    embedded.build(source, output=out)
    first, owl = embedded.datasets(), (out / "classes.owl").read_bytes()
    embedded.build(source, output=out)
    assert embedded.datasets() == first

    with pytest.raises(lexlattice.UsageError, match="`replace=True`"):
        embedded.build(source, output=out, top=2)
    assert (embedded.datasets(), (out / "classes.owl").read_bytes()) == (first, owl)
    (tmp_path / "other").mkdir()
    with pytest.raises(lexlattice.UsageError, match="`replace=True`"):
        embedded.build(samples.write_table(tmp_path / "other/verbs.tsv"), output=out)


def stale(project):
    return {row["name"] for row in project.list() if row["state"] == "out of date"}


def test_a_later_run_follows_files_that_were_added_changed_or_removed(project, tmp_path):
    (folder := tmp_path / "lexicon").mkdir()
    samples.write_table(folder / "a.tsv")
    samples.write_table(folder / "b.tsv", {"thaw": ["SUJ:NP"]})
    project.build(folder, output=tmp_path / "out")
    changes = [
        (lambda: samples.write_table(folder / "c.tsv", {"freeze": ["SUJ:NP"]}), {"thaw", "freeze"}),
        (lambda: samples.write_table(folder / "c.tsv", {"boil": ["SUJ:NP"]}), {"thaw", "boil"}),
        ((folder / "b.tsv").unlink, {"boil"}),
    ]
    for change, verbs in changes:
        assert not stale(project)
        change()
        assert stale(project) == {"lexicon", "lexicon-classes"}
        project.build(folder, output=tmp_path / "out")
        assert project.read("lexicon-classes").value.incidence.rows.keys() == {
            *samples.FRAMES,
            *verbs,
        }


def test_a_reference_puts_scores_in_the_output(embedded, tmp_path):
    reference = tmp_path / "gold.tsv"
    members = {"change": ["break", "melt", "roll", "slide"], "transfer": ["give", "send", "rely"]}
    reference.write_text(
        "class\tverb\n" + "".join(f"{c}\t{v}\n" for c in members for v in members[c])
    )
    source = samples.write_table(tmp_path / "verbs.tsv")
    built = embedded.build(source, output=tmp_path / "out", reference=reference)
    assert built.scores[0]["measure"] == "class match"
    assert built.scores[0]["value"] > 0.5
    assert "class match" in (tmp_path / "out" / "scores.tsv").read_text()


def test_build_never_writes_over_or_into_its_input(embedded, tmp_path):
    source = samples.write_table(tmp_path / "classes.tsv")
    text = source.read_text()
    with pytest.raises(lexlattice.UsageError, match="is an input"):
        embedded.build(source, output=tmp_path)
    with pytest.raises(lexlattice.UsageError, match="input folder"):
        embedded.build(tmp_path, output=tmp_path / "out")
    assert source.read_text() == text


@pytest.mark.slow
def test_a_treebank_gives_taxonomies_a_lexicon_and_classes(db, shared, tmp_path):
    """As a real process, since the command line sets up its interpreter in its own way."""
    command = [sys.executable, "-m", "lexlattice", "build", shared / "data/ud/French-Sequoia"]
    options = ["-o", tmp_path / "out", "--name", "fr", "--db", db, "--json"]
    built = json.loads(subprocess.check_output(command + options))
    sizes = {dataset["name"]: dataset["size"] for dataset in built["datasets"]}
    assert sizes.keys() == {"fr", "fr-terms", "fr-nouns", "fr-verbs", "fr-frames", "fr-classes"}
    assert sizes["fr-nouns"]["edges"] > 100 and built["concepts"] >= built["classes"] > 10
    lexicon = (tmp_path / "out/lexicon.tsv").read_text(encoding="utf-8")
    assert "apporter\tSUJ:NP,OBJ:NP\t" in lexicon


def test_classes_are_not_reused_once_review_has_changed_their_lexicon(embedded, tmp_path):
    source, out = samples.write_table(tmp_path / "verbs.tsv"), tmp_path / "out"
    embedded.build(source, output=out)
    embedded.decide("verbs", "freeze", "SUJ:NP", "accept")
    assert stale(embedded) == {"verbs-classes"}
    made = embedded.build(source, output=out).datasets
    assert embedded.build(source, output=out).datasets == made
    assert "freeze" in embedded.read("verbs-classes").value.incidence.rows
    embedded.undo("verbs")
    embedded.build(source, output=out)
    assert "freeze" not in embedded.read("verbs-classes").value.incidence.rows


def test_a_database_in_the_input_folder_is_no_input(tmp_path):
    (folder := tmp_path / "lexicon").mkdir()
    samples.write_table(folder / "verbs.tsv")
    with lexlattice.open(folder / "lexlattice.db") as project:
        project.build(folder, output=tmp_path / "out")
        first = project.datasets()
        project.build(folder, output=tmp_path / "out")
        assert project.datasets() == first
        assert not project.load("again", folder).notes


def write_treebank(path):
    words = [("Dogs", "dog", "NOUN", 2, "nsubj"), ("bark", "bark", "VERB", 0, "root")]
    lines = [
        f"{number}\t{form}\t{lemma}\t{tag}\t_\t_\t{head}\t{relation}\t_\t_\n"
        for number, (form, lemma, tag, head, relation) in enumerate(words, 1)
    ]
    path.write_text(("".join(lines) + "\n") * 3)
    return path


def test_pdfs_among_the_text_are_not_dropped_in_silence(embedded, tmp_path):
    (folder := tmp_path / "papers").mkdir()
    write_treebank(folder / "a.conllu")
    (folder / "b.PDF").write_bytes(b"%PDF")
    assert (
        "Left out b.PDF: it is damaged" in embedded.build(folder, output=tmp_path / "out").notes[0]
    )


def test_a_language_may_be_spelt_out_in_a_second_run(embedded, tmp_path):
    source = write_treebank(tmp_path / "text.conllu")
    embedded.build(source, output=tmp_path / "out", lang="English")
    first = embedded.datasets()
    embedded.build(source, output=tmp_path / "out", lang="English")
    assert embedded.datasets() == first
