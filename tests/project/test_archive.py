import json
import zipfile

import pytest

import lexlattice
from lexlattice.model.decision import Decision
from support import samples, values
from support.snapshots import contents


def fill(project):
    """A dataset of every kind, and a decision."""
    samples.publish(project, "lexicon", samples.FRAMES | {w: [w] for w in samples.AWKWARD_WORDS})
    project.classes("classes", "lexicon", top="100%")
    project.lattice("lattice", "lexicon")
    for kind in ("taxonomy", "rules", "corpus"):
        project.publish(kind, getattr(values, kind)(), command="load")
    project.record([Decision("lexicon", "melt", "SUJ:NP", "reject", "é", "2027-01-01T00:00:00")])


def test_everything_moves_to_the_other_database_and_back(project, embedded, tmp_path):
    fill(embedded)
    embedded.dump(tmp_path / "there.zip")
    project.restore(tmp_path / "there.zip")
    project.dump(tmp_path / "back.zip")
    back = lexlattice.open(tmp_path / "back.db")
    back.restore(tmp_path / "back.zip")
    assert contents(embedded) == contents(project) == contents(back)
    assert back.decisions() == embedded.decisions()
    assert back.show("classes").inputs[0]["state"] == "reviewed since"
    for name in embedded.datasets():
        suffix = ".graphml" if name == "lattice" else ".tsv" if name == "corpus" else ".ttl"
        written = [tmp_path / f"{side}{suffix}" for side in "ab"]
        embedded.export(name, written[0])
        project.export(name, written[1])
        assert written[0].read_bytes() == written[1].read_bytes()


def test_restore_can_be_repeated_but_overwrites_nothing(embedded, tmp_path):
    samples.publish(embedded)
    embedded.record([Decision("lex", "melt", "SUJ:NP", "reject", decided="1")])
    embedded.dump(tmp_path / "dump.zip")
    embedded.record([Decision("lex", "melt", "SUJ:NP", "accept", decided="2")])
    embedded.restore(tmp_path / "dump.zip")
    assert [decision.verdict for decision in embedded.decisions()] == ["accept"]
    samples.publish(embedded, frames={"go": ["SUJ:NP"]}, replace=True)
    with pytest.raises(lexlattice.UsageError, match="`replace=True`"):
        embedded.restore(tmp_path / "dump.zip")
    embedded.restore(tmp_path / "dump.zip", replace=True)
    assert embedded.read("lex", decided=False).value == samples.lexicon(language="en")


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-100])


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[data.rindex(b"PAR1") - 20] ^= 0xFF
    path.write_bytes(data)


def make_newer(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": 99}))


@pytest.mark.parametrize(
    ("damage", "message"),
    [(cut_short, "not a whole"), (flip_a_byte, "damaged"), (make_newer, "format 99")],
)
def test_a_bad_archive_restores_nothing(embedded, tmp_path, damage, message):
    samples.publish(embedded)
    embedded.dump(tmp_path / "dump.zip")
    damage(tmp_path / "dump.zip")
    with pytest.raises(lexlattice.LexlatticeError, match=message):
        lexlattice.open(tmp_path / "new.db").restore(tmp_path / "dump.zip")
    assert not (tmp_path / "new.db").exists()


def test_a_dump_never_replaces_the_database(embedded):
    samples.publish(embedded)
    with pytest.raises(lexlattice.UsageError, match="a database"):
        embedded.dump(embedded.location)
