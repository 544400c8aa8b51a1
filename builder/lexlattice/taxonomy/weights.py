"""The fitted parts of the method. `benchmarks/quality/fit_*.py` write them."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def fitted(name: str) -> dict[str, dict[str, Any]]:
    return json.loads(files(__package__).joinpath(f"{name}.json").read_bytes())


def weighed(model: str, signs: Mapping[str, float]) -> float:
    """The log odds that the model of `links` or of `senses` gives."""
    weights = fitted("weights")[model]
    return float(sum(weights.get(name, 0) * value for name, value in signs.items()))
