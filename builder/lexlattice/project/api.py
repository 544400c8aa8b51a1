"""The Python interface: a method for each command."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import lexlattice.project as steps
from lexlattice.project.workspace import Workspace

if TYPE_CHECKING:
    import lexlattice.project.archive
    import lexlattice.project.build
    import lexlattice.project.classes
    import lexlattice.project.compare
    import lexlattice.project.complete
    import lexlattice.project.density
    import lexlattice.project.diff
    import lexlattice.project.draw
    import lexlattice.project.export
    import lexlattice.project.extract
    import lexlattice.project.fetch
    import lexlattice.project.frames
    import lexlattice.project.grow
    import lexlattice.project.housekeeping
    import lexlattice.project.lattice
    import lexlattice.project.load
    import lexlattice.project.ontology
    import lexlattice.project.query
    import lexlattice.project.refit
    import lexlattice.project.releases
    import lexlattice.project.report
    import lexlattice.project.reproduce
    import lexlattice.project.review
    import lexlattice.project.review_sheets
    import lexlattice.project.round_trip
    import lexlattice.project.rules
    import lexlattice.project.suspects
    import lexlattice.project.taxonomy
    import lexlattice.project.terms  # noqa: F401

Step = TypeVar("Step", bound=Callable[..., Any])


class _LazyMethod:
    def __init__(self, find: Callable[[], Any]) -> None:
        self._find = find

    def __get__(self, project: object, owner: type) -> Any:
        return self._find().__get__(project, owner)


def _step[Step: Callable[..., Any]](find: Callable[[], Step]) -> Step:
    """A step as a method, imported on first use."""
    return cast(Step, _LazyMethod(find))


class Project(Workspace):
    """A database of datasets. `lexlattice.open` makes one."""

    build = _step(lambda: steps.build.build)
    demo = _step(lambda: steps.build.demo)

    load = _step(lambda: steps.load.load)
    extract = _step(lambda: steps.extract.extract)
    fetch = _step(lambda: steps.fetch.fetch)

    lattice = _step(lambda: steps.lattice.lattice)
    classes = _step(lambda: steps.classes.classes)
    terms = _step(lambda: steps.terms.terms)
    ontology = _step(lambda: steps.ontology.ontology)
    frames = _step(lambda: steps.frames.frames)
    tableau = _step(lambda: steps.frames.tableau)
    refit = _step(lambda: steps.refit.refit)
    rules = _step(lambda: steps.rules.rules)
    complete = _step(lambda: steps.complete.complete)
    suspects = _step(lambda: steps.suspects.suspects)
    reproduce = _step(lambda: steps.reproduce.reproduce)
    taxonomy = _step(lambda: steps.taxonomy.taxonomy)
    density = _step(lambda: steps.density.density)
    diff = _step(lambda: steps.diff.diff)
    grow = _step(lambda: steps.grow.grow)

    review = _step(lambda: steps.review.review_queue)
    review_queue = _step(lambda: steps.review.review_queue)
    decide = _step(lambda: steps.review.decide)
    decide_all = _step(lambda: steps.review.decide_all)
    edit = _step(lambda: steps.review.edit)
    history = _step(lambda: steps.review.history)
    undo = _step(lambda: steps.review.undo)
    write_review_sheet = _step(lambda: steps.review_sheets.write_review_sheet)
    read_review_sheet = _step(lambda: steps.review_sheets.read_review_sheet)
    read_review = _step(lambda: steps.round_trip.read_review)

    query = _step(lambda: steps.query.query)
    queries = _step(lambda: steps.query.queries)
    compare = _step(lambda: steps.compare.compare)
    export = _step(lambda: steps.export.export)
    to_rdflib = _step(lambda: steps.export.to_rdflib)
    release = _step(lambda: steps.releases.release)
    releases = _step(lambda: steps.releases.releases)
    draw = _step(lambda: steps.draw.draw)
    report = _step(lambda: steps.report.report)

    list = _step(lambda: steps.housekeeping.list_datasets)
    show = _step(lambda: steps.housekeeping.show)
    drop = _step(lambda: steps.housekeeping.drop)
    dump = _step(lambda: steps.archive.dump)
    restore = _step(lambda: steps.archive.restore)
