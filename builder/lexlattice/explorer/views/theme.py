"""The report's templates and style sheet, which the explorer's pages build on."""

from lexlattice.export.report.html import TEMPLATES, environment

__all__ = ["TEMPLATES", "environment"]
