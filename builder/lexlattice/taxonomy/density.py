"""How dense the windows of a corpus are, as a plot."""

from lexlattice.model.plot import Plot
from lexlattice.taxonomy.window import RankedPairs, density_sweep


def density_plot(pairs: RankedPairs, span: tuple[int, int], corpus: str) -> Plot:
    sweep = density_sweep(pairs, span)
    return Plot(
        f"Density of square windows of {corpus}",
        "line",
        sweep,
        "size",
        sweep.columns[1:],
        x_label=f"verbs and nouns, from rank {span[0]}",
        y_label="density",
    )
