from xml.etree import ElementTree

import pytest

from lexlattice.export.plots import plot_bytes, plot_svg
from lexlattice.model.errors import UsageError
from lexlattice.model.plot import Plot
from lexlattice.model.table import Table

TABLE = Table(
    ("size", "verb_share", "source"),
    [(1, 0.5, "$a$ <b>"), (2, None, "$a$ <b>"), (1, 0.7, "_hidden\x07"), (3, 0.9, "_hidden\x07")],
)


@pytest.mark.parametrize("kind", ["line", "bar", "scatter"])
def test_titles_axes_and_series_stay_text(kind):
    plot = Plot("R&D", kind, TABLE, "size", ("verb_share",), series="source", log_y=True)
    texts = {text.strip() for text in ElementTree.fromstring(plot_svg(plot)).itertext()}
    assert {"R&D", "size", "verb share", "$a$ <b>", "_hidden␇"} <= texts
    assert not any("mathdefault" in text for text in texts)


@pytest.mark.parametrize(
    ("suffix", "start"), [("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF")]
)
def test_the_same_plot_gives_the_same_undated_bytes(suffix, start):
    plot = Plot("Sizes", "line", TABLE, "size", ("verb_share",), point_labels="size")
    image = plot_bytes(plot, suffix)
    assert image.startswith(start)
    assert image == plot_bytes(plot, suffix)
    assert b"CreationDate" not in image and b"dc:date" not in image


def test_another_format_is_refused():
    with pytest.raises(UsageError, match="gif"):
        plot_bytes(Plot("", "bar", TABLE, "size", ("verb_share",)), "gif")
