from pathlib import Path

import pytest

import lexlattice
from lexlattice.graph import bulk
from lexlattice.model.decision import Decision
from lexlattice.model.frame import Frame, parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from support import samples
from support.samples import count


def test_a_lexicon_comes_back_as_written(project):
    entries = [
        Entry(
            "pâlir", parse_frame("SUJ:NP,(OBJ:NP|Ssub)"), "s, ?o", "1", ("table:8",), ("Il pâlit",)
        ),
        Entry("avoir", None, "avoir lieu", "idiom", status="acquired", occurrences=3),
        Entry("x", Frame(label="SUJ:NP"), status="proposed", probability=0.25, confidence=0.5),
        Entry("x", Frame(label="=y"), evidence="a rule", violations="1,2"),
        Entry("y", Frame()),
    ]
    lexicon = Lexicon(entries, "category", "fr", ("Its makers",), ("unused",), True)
    project.publish("lex", lexicon, command="load")
    assert project.read("lex", Lexicon).value == lexicon
    assert project.read("lex", Lexicon, verb="x").value.entries == entries[2:4]


def test_words_stay_text(project):
    frames = {word: [word] for word in samples.AWKWARD_WORDS}
    samples.publish(project, 'it\'s a "name"', frames)
    assert project.read('it\'s a "name"').value == samples.lexicon(frames, language="en")
    for word in frames:
        assert project.query("MATCH (v:Verb {lemma: $w}) RETURN v.lemma AS w", w=word).column(
            "w"
        ) == [word]


def test_a_name_in_use_needs_replace(project):
    samples.publish(project)
    with pytest.raises(lexlattice.UsageError, match="`replace=True`"):
        samples.publish(project, frames={"go": ["SUJ:NP"]})
    assert count(project, "(:Verb)") == len(samples.FRAMES)


def test_replacing_leaves_nothing_of_the_old_version(project):
    for frames in (samples.FRAMES, {"go": ["SUJ:NP"]}, samples.FRAMES, {"melt": ["SUJ:NP"]}):
        samples.publish(project, frames=frames, replace=True)
        pairs = sum(map(len, frames.values()))
        assert project.read("lex").value == samples.lexicon(frames, language="en")
        assert count(project, "(:Verb)") == len(frames)
        assert count(project, "(:Entry)") == count(project, "()-[:HAS_FRAME]->()") == pairs


def test_datasets_share_words_and_outlive_each_other(project):
    samples.publish(project, "a")
    samples.publish(project, "b", {"melt": ["SUJ:NP"], "go": ["SUJ:NP"]})
    assert count(project, "(:Verb {lemma: 'melt'})") == 1
    project.drop("a")
    assert project.read("b").value.frames_by_verb() == {"melt": {"SUJ:NP"}, "go": {"SUJ:NP"}}
    assert count(project, "(:Verb)") == 2


def test_an_interrupted_write_is_unseen_and_then_swept(project, monkeypatch):
    samples.publish(project)
    write = bulk.write

    def write_then_fail(*arguments):
        write(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(bulk, "write", write_then_fail)
        samples.publish(project, frames={"lost": ["SUJ:NP"]}, replace=True)
    assert project.read("lex").value == samples.lexicon(language="en")
    samples.publish(project, "other")
    assert count(project, "(:Verb {lemma: 'lost'})") == 0


def test_a_newer_format_is_refused_untouched(project):
    samples.publish(project)
    with project.writing() as store:
        store.connection.run("MATCH (s:LexlatticeStore) SET s.format = 99")
    for attempt in (
        project.list,
        lambda: samples.publish(project, "b"),
        lambda: project.drop("lex"),
    ):
        with pytest.raises(lexlattice.StoreError, match=r"format 99.*Upgrade"):
            attempt()


def test_decisions_survive_replacement_and_apply_on_reading(project):
    samples.publish(project)
    project.record([Decision("lex", "sleep", "SUJ:NP", "accept", decided="1")])
    rejection = Decision("lex", "sleep", "SUJ:NP", "reject", "null", "2", "frame")
    project.record([rejection])
    samples.publish(project, replace=True)
    assert project.decisions("lex") == [rejection]
    assert "sleep" not in project.read("lex").value.frames_by_verb()
    assert "sleep" in project.read("lex", decided=False).value.frames_by_verb()
    project.drop("lex", forget_decisions=True)
    assert project.decisions() == []


def test_an_overlong_word_is_refused(project):
    with pytest.raises(lexlattice.LimitError, match="4000 bytes"):
        samples.publish(project, frames={"x" * 5000: ["SUJ:NP"]})
    assert len(project.list()) == 0


def test_reading_creates_no_file(embedded):
    assert len(embedded.list()) == 0
    assert count(embedded, "(:Verb)") == 0
    assert not Path(embedded.location).parent.exists()


def test_another_kind_of_file_is_not_overwritten(tmp_path):
    path = tmp_path / "thesis.txt"
    path.write_text("years of work\n" * 1000)
    with pytest.raises(lexlattice.StoreError, match="Cannot open"):
        samples.publish(lexlattice.open(path))
    assert path.read_text() == "years of work\n" * 1000


def test_a_second_writer_is_told_who_holds_the_database(project):
    samples.publish(project)
    holder = r"held by process \d+|Another lexlattice"
    with (
        project.writing(),
        lexlattice.open(project.location, patience=0) as second,
        pytest.raises(lexlattice.StoreError, match=holder),
    ):
        samples.publish(second, "b")
    assert project.list().column("name") == ["lex"]


def test_a_dataset_of_many_batches_comes_back_whole(project, monkeypatch):
    monkeypatch.setattr("lexlattice.graph.drivers.neo4j_loading._BATCH_CELLS", 3000)
    monkeypatch.setattr("lexlattice.graph.drivers.neo4j._ONE_RECORD", 1000)
    frames = {f"v{i}": [f"f{i % 7}", f"g{i % 11}"] for i in range(2500)}
    samples.publish(project, frames=frames)
    assert project.read("lex").value == samples.lexicon(frames, language="en")
    stored = project.query("MATCH (v:Verb)-[:HAS_FRAME]->(f:Frame) RETURN v.lemma, f.name").rows
    assert sorted(stored) == sorted([verb, frame] for verb in frames for frame in frames[verb])
