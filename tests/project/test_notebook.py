import pandas as pd
import pytest

from lexlattice import InputError, NotFoundError
from lexlattice.model.table import Table
from support import samples

FRAMES = {"geben": {"Nom Akk", "Nom"}, "null": {"Nom"}}
LONG = {
    "verb": ["geben", "geben", "null"],
    "frame": ["Nom Akk", "Nom", "Nom"],
    "count": [2, None, 1],
}


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame(LONG, index=[7, 8, 3]),
        pd.DataFrame(LONG).set_index("verb"),
        pd.DataFrame({"verb": [*FRAMES], "frames": [sorted(row) for row in FRAMES.values()]}),
        pd.DataFrame({"Nom Akk": [True, False], "Nom": [True, True]}, index=[*FRAMES]),
        pd.crosstab(pd.Series(LONG["verb"], name="verb"), pd.Series(LONG["frame"])),
        Table(("verb", "frame"), [*zip(LONG["verb"], LONG["frame"], strict=True)]),
    ],
    ids=range(6),
)
def test_a_data_frame_loads_as_a_spreadsheet_would(embedded, table):
    embedded.load("de", table)
    stored = embedded.read("de")
    assert (stored.value.frames_by_verb(), stored.dataset.sources) == (FRAMES, ())


def test_a_faulty_data_frame_names_no_file(embedded):
    with pytest.raises(InputError, match=r"^the table, line 3: the verb is missing"):
        embedded.load("de", pd.DataFrame({"verb": ["a", None], "frame": ["f", "g"]}))


def test_a_table_can_be_sliced_and_names_its_columns():
    table = Table(("n",), [(1,), (2,), (3,)])
    assert table[1:].column("n") == [2, 3]
    with pytest.raises(NotFoundError, match="There are: n"):
        table.column("m")


def test_a_large_value_does_not_flood_a_cell():
    text = repr(samples.lexicon({f"v{n}": ["SUJ:NP"] for n in range(5000)}))
    assert "5,000 in all" in text and len(text) < 5000
