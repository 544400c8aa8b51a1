"""The fitted parts of the method. `benchmarks/quality/fit_*.py` write them."""

import json
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def fitted(name: str) -> dict[str, dict[str, Any]]:
    return json.loads(files(__package__).joinpath(f"{name}.json").read_bytes())
