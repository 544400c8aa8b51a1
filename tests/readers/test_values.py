"""Tables of categories and numbers, scaled into contexts."""

import io

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexlattice import Context
from lexlattice.model.errors import InputError, UsageError

TABLE = """verb,auxiliary,valency,passive,gloss
aller,être,1,no,go
donner,avoir,3,yes,give
monter,Avoir; être,2,yes,climb
pleuvoir,avoir,?,no,rain
"""
SCALED = {
    "aller": {"auxiliary=être", "valency>=1"},
    "donner": {"auxiliary=avoir", "valency>=1", "valency>=2", "valency>=3", "passive"},
    "monter": {"auxiliary=avoir", "auxiliary=être", "valency>=1", "valency>=2", "passive"},
    "pleuvoir": {"auxiliary=avoir"},
}
SIZES = "animal,size,legs\nant,small,6\ncat,medium,4\ncow,large,4\n"


def rows(context):
    return {name: set(context.intent([name])) for name in context.objects}


@pytest.mark.parametrize("header", ["valency", "arity"])
def test_categories_are_nominal_and_numbers_ordinal(read, header):
    reading = read("t.csv", "My verbs\n\n" + TABLE.replace("valency", header))
    expected = {v: {a.replace("valency", header) for a in row} for v, row in SCALED.items()}
    assert (reading.format, reading.value.frames_by_verb()) == ("values", expected)
    assert reading.notes[-1].endswith("(1): gloss")


def test_a_long_table_of_values(read):
    wide = pandas.read_csv(io.StringIO(TABLE)).rename(columns={"verb": "object"})
    long = wide.melt("object", var_name="attribute").to_csv(index=False)
    assert read("t.csv", long).value.frames_by_verb() == SCALED


def test_scales_are_named_on_the_command_line(cli, save):
    scales = ["--scale", "Size=small<medium<large", "--scale", "legs=nominal"]
    assert cli("load", "x", save("t.csv", SIZES), *scales)["frames"] == 5
    assert "--scale names 'wings'" in cli.error(
        "load", "y", save("t.csv", SIZES), "--scale", "wings=1"
    )


@pytest.mark.parametrize(
    ("scale", "cat"),
    [
        ("nominal", {"size=medium", "legs=4"}),
        ({"legs": [2, 5]}, {"size=medium", "legs>=2"}),
        (["size=small<medium<large"], {"size>=small", "size>=medium", "legs>=4"}),
    ],
)
def test_a_file_and_a_data_frame_scale_alike(save, scale, cat):
    path = save("t.csv", SIZES)
    from_file = rows(Context.from_file(path, scale=scale))
    assert from_file == rows(Context.from_dataframe(pandas.read_csv(path, index_col=0), scale))
    assert from_file["cat"] == cat


def test_a_value_off_its_scale_names_its_line(read):
    with pytest.raises(InputError, match="line 3: 'medium' under size is not one of small, large"):
        read("t.csv", SIZES, scale="size=small<large")
    with pytest.raises(InputError, match="line 2: 'six' under legs is not a number"):
        read("t.csv", SIZES.replace("6", "six"))


@pytest.mark.parametrize("big", ["1200.25", "1,200.25", "1.200,25", "1 200,25", "1.20025e3"])
def test_a_number_is_named_the_same_however_it_is_written(read, big):
    text = f"animal;legs;kg\ncow;4;{big}\nant;6;n/a\nhen;2;2,5\n"
    assert read("t.csv", text).value.frames_by_verb()["cow"] >= {"kg>=2.5", "kg>=1200.25"}


def test_a_long_table_joins_spellings_and_refuses_a_slip(read, refusal):
    text = "object,attribute,value\nSWIFT,flies,1\nswift,swims,0\nbat,flies,1\nTotal,,2\n"
    assert read("t.csv", text).value.frames_by_verb()["swift"] == {"flies"}
    assert "not a mark" in refusal("t.csv", text.replace("flies,1", "flies,l", 1)).cause


def test_a_slip_among_marks_is_no_category(refusal):
    assert refusal("t.csv", "verb,a,b\ngo,X,\nsit,X,X\nbe,xx,X\n").line == 4


def test_an_ordered_categorical_is_ordinal():
    sizes = pandas.Categorical(["big", "small"], ["small", "big"], ordered=True)
    context = Context.from_dataframe(pandas.DataFrame({"size": sizes}, index=["cow", "ant"]))
    assert rows(context) == {"cow": {"size>=small", "size>=big"}, "ant": {"size>=small"}}


def test_names_left_in_a_column_are_refused():
    with pytest.raises(UsageError, match="make it the index"):
        Context.from_dataframe(pandas.read_csv(io.StringIO(SIZES)))


@given(st.lists(st.integers(-20, 2000), min_size=1, max_size=40))
def test_an_ordinal_scale_keeps_the_order(numbers):
    context = Context.from_dataframe(pandas.DataFrame({"x": numbers}), {"x": "ordinal"})
    assert len(context.attributes) <= 10
    for attribute in context.attributes:
        least = int(attribute.removeprefix("x>="))
        assert context.extent([attribute]) == tuple(i for i, n in enumerate(numbers) if n >= least)
    assert len(set(numbers)) > 10 or len(context.attributes) == len(set(numbers))


@pytest.mark.parametrize("part", [Context.lattice, Context.aoc_poset])
def test_a_lattice_draws_itself(part):
    lattice = part(Context.from_rows({"<b>swift": ["flies", 2], 7: ["swims", 2], "7": []}))
    html = lattice._repr_html_()
    assert html.count('class="node"') == len(lattice) > 2
    assert "&lt;b&gt;swift" in html and "swims" in html and "<b>swift" not in html
