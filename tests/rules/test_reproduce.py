import pytest

from lexlattice.model.errors import InputError


def here(section):
    return {row["measure"]: row["here"] for row in section.beside_the_paper}


@pytest.mark.slow
def test_the_paper_on_the_public_data(embedded, shared, tmp_path):
    result = embedded.reproduce(shared / "data", output=tmp_path / "falk")
    two, three, four = map(here, (result.section_2, result.section_3, result.section_4))
    assert (two["verbs"], two["frames"], two["concepts"]) == (3727, 164, 2033)
    table_1 = {row["measure"]: row["85% here"] for row in result.section_2.table_1}
    assert (table_1["classes"], round(table_1["mean verbs"])) == (305, 75)
    assert result.section_2.worked_example.column("stability") == [0.5, 1]
    assert (three["verbs"], three["attributes"], three["concepts"]) == (3597, 230, 57307)
    assert three["coverage"] == pytest.approx(0.58, abs=0.01)
    assert three["tables 32RA and 8, with and without object"] == (
        "blanchir bleuir blêmir pâlir rajeunir rougir verdir vieillir"
    )
    applied = result.section_4.most_applicable_rules.column("new pairs")
    assert len(applied) == 30
    assert max(applied) <= four["pairs from the 30 most applicable rules"] <= sum(applied)

    figures = {path.stem for path in (tmp_path / "falk").glob("*.svg")}
    assert figures == {f"figure_{n}" for n in ("1", "2", "3", "4a", "4b", "5a", "5b")}
    assert "Figure 5b" in (tmp_path / "falk" / "report.html").read_text(encoding="utf-8")
    assert not embedded.datasets()


def test_a_missing_folder_is_named(embedded, tmp_path):
    with pytest.raises(InputError, match="lexlattice fetch dicovalence"):
        embedded.reproduce(tmp_path)
