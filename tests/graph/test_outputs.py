"""No output replaces a store, an input or unrecorded work."""

import pytest

import lexlattice
from lexlattice.export.files import OutputError, atomic_write
from lexlattice.project.query import write_rows
from support import samples

WRITERS = {
    "dump": lambda project, path: project.dump(path),
    "export": lambda project, path: project.export("lex", path),
    "review": lambda project, path: project.write_review_sheet("lex", path),
    "query": lambda project, path: write_rows(project, project.queries(), path),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outputs")
    with lexlattice.open(folder / "own.tsv") as project:
        project.load("lex", samples.write_table(folder / "input.tsv"))
    with lexlattice.open(folder / "other.tsv") as other:
        samples.publish(other)
    (folder / "sheet.tsv").write_text("verb\tframe\tverdict\nmelt\tSUJ:NP\treject\n")
    (folder / "link.tsv").symlink_to(folder / "other.tsv")
    return folder


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("own.tsv", "database"),
        ("other.tsv", "database"),
        ("link.tsv", "database"),
        ("input.tsv", "an input"),
        ("sheet.tsv", "not recorded"),
    ],
)
def test_what_must_stay_is_not_replaced(folder, writer, name, cause):
    before = (folder / name).read_bytes()
    with pytest.raises(lexlattice.UsageError, match=cause):
        WRITERS[writer](lexlattice.open(folder / "own.tsv"), folder / name)
    assert (folder / name).read_bytes() == before


@pytest.mark.parametrize("suffix", ["", ".wal", ".access"])
def test_a_step_that_forgets_to_ask_cannot_write_into_a_store(folder, suffix):
    with pytest.raises(OutputError, match="database"), atomic_write(f"{folder}/other.tsv{suffix}"):
        pass


def test_a_dump_replaces_only_an_earlier_dump(folder, tmp_path):
    project = lexlattice.open(folder / "own.tsv")
    for _ in range(2):
        assert project.dump(tmp_path / "work.zip").datasets == ("lex",)
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    with pytest.raises(lexlattice.UsageError, match="not an earlier dump"):
        project.dump(notes)
    assert notes.read_text() == "mine"
