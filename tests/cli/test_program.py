import json
import subprocess
import sys
from pathlib import Path

import pytest

import lexlattice
from lexlattice.cli.app import make_app
from lexlattice.cli.reference import reference
from lexlattice.cli.registry import COMMANDS
from support import samples

ROOT = Path(__file__).parents[2]
make_app()


def run(folder, *arguments, python_options=()):
    command = [sys.executable, *python_options, "-m", "lexlattice", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, encoding="utf-8")


def test_the_command_reference_is_current():
    assert (ROOT / "docs/commands.md").read_text(encoding="utf-8") == reference(), "make reference"


@pytest.mark.parametrize(("name", "function"), [command[1:] for command in COMMANDS])
def test_each_command_has_an_example_and_a_method(name, function):
    assert f"Example: lexlattice {name}" in function.__doc__
    assert name == "serve" or callable(getattr(lexlattice.Project, name))


def test_stdout_holds_one_json_value_and_errors_have_no_traceback(tmp_path):
    samples.write_table(tmp_path / "verbs.tsv")
    loaded = run(tmp_path, "load", "lex", "verbs.tsv", "--json")
    assert json.loads(loaded.stdout)["verbs"] == len(samples.FRAMES)
    assert (tmp_path / "lexlattice.db").is_file()
    failed = run(tmp_path, "load", "other", "absent.tsv", "--json")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr == "Error: absent.tsv: there is no such file or folder\n"


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["query", "commonest_frames"]])
def test_quick_commands_import_nothing_heavy(tmp_path, arguments):
    samples.publish(lexlattice.open(tmp_path / "lexlattice.db"))
    finished = run(tmp_path, *arguments, python_options=["-X", "importtime"])
    imported = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert (finished.returncode, "typer" in imported) == (0, True)
    assert not imported & {"numba", "pyarrow", "scipy", "spacy", "matplotlib", "rdflib", "fastapi"}


def test_words_are_not_read_as_terminal_markup(tmp_path):
    frames = {"[bold]:smile:\x1b[2J": ["SUJ:NP"]}
    samples.publish(lexlattice.open(tmp_path / "lexlattice.db"), frames=frames)
    assert "[bold]:smile:␛[2J" in run(tmp_path, "query", "MATCH (v:Verb) RETURN v.lemma").stdout


@pytest.mark.parametrize("step", ["lattice", "classes", "rules"])
def test_each_step_reads_attributes_alike(embedded, step):
    samples.publish(embedded)
    getattr(embedded, step)("made", "lex", attributes=" frames, ")
    assert embedded.dataset("made").parameters["attributes"] == ["frames"]


def test_a_tilde_that_names_no_user_is_an_ordinary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with lexlattice.open("~no-such-user/x.db") as project:
        samples.publish(project)
        project.export("lex", "~no-such-user/x.tsv")
        assert project.load("again", "~no-such-user/x.tsv").verbs == len(samples.FRAMES)
    assert (tmp_path / "~no-such-user/x.tsv").is_file()


def test_redirected_output_is_utf8_whatever_the_code_page(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "дать" in run(tmp_path, "query", "RETURN 'дать' AS verb").stdout
