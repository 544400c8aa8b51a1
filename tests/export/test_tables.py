import csv
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from lexlattice.export.tables import write_table
from lexlattice.model.cells import guard, unguard
from lexlattice.model.errors import LimitError, UsageError
from lexlattice.model.table import Table

WORDS = ["=1+1", "'=a", "-ing", "@x", "+", "null", "007", 'a"b', "a,b\tc", "a\rb", "a\nb", "走る"]


@settings(derandomize=True)
@given(st.text("'=+-@a\t\r\n", max_size=5))
def test_guarding_can_be_undone(text):
    assert unguard(guard(text)) == text


@pytest.mark.parametrize(("suffix", "delimiter"), [(".tsv", "\t"), (".CSV", ",")])
def test_delimited_words_read_back_and_start_no_formula(tmp_path, suffix, delimiter):
    path = tmp_path / f"words{suffix}"
    write_table(Table(("verb", "score"), [(word, -0.5) for word in WORDS]), path)
    with path.open(encoding="utf-8", newline="") as stream:
        header, *rows = csv.reader(stream, delimiter=delimiter)
    assert header == ["verb", "score"]
    assert [unguard(word) for word, _ in rows] == WORDS
    assert [word for word, _ in rows[:4]] == ["'=1+1", "''=a", "'-ing", "'@x"]
    assert {score for _, score in rows} == {"-0.5"}


def test_excel_words_are_strings_and_numbers_are_numbers(tmp_path):
    words = [*WORDS, "bell\x07", "_x0041_", "{=A1}", "http://example.org"]
    path = tmp_path / "words.xlsx"
    write_table(Table(("verb", "n", "list"), [(word, 2, ("a", "b")) for word in words]), path)
    rows = (
        CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )
    assert rows[1:] == [[word, 2, "a; b"] for word in words]
    with zipfile.ZipFile(path) as archive:
        assert b"<f" not in archive.read("xl/worksheets/sheet1.xml")
        assert {member.date_time[0] for member in archive.infolist()} == {1980}
        assert b"2000-01-01" in archive.read("docProps/core.xml")


@pytest.mark.parametrize("rows", [[("x" * 40_000,)], [("x",)] * 1_048_576], ids=["cell", "rows"])
def test_excel_refuses_what_it_would_cut_short(tmp_path, rows):
    with pytest.raises(LimitError, match=r"\.tsv"):
        write_table(Table(("a",), rows), tmp_path / "big.xlsx")
    assert not list(tmp_path.iterdir())


def test_an_unknown_extension_names_the_known_ones(tmp_path):
    with pytest.raises(UsageError, match=r"\.tsv, \.csv, \.xlsx"):
        write_table(Table(("a",)), tmp_path / "table.doc")
