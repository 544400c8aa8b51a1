"""CON: the constraints, a module for each level. To add one, write a function in its module."""

from lexlattice.frames.constraint import constraints_among
from lexlattice.frames.constraints import complements, forms, frames

CONSTRAINTS = tuple(
    found
    for module in (complements, frames, forms)
    for found in constraints_among(vars(module).values())
)
