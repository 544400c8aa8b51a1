"""The steps. Each reads from the graph, computes, and writes one dataset or file."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    """Import a step's module when it is first used, so that no command pays for another."""
    if not find_spec(f"{__name__}.{name}"):
        raise AttributeError(name)
    return import_module(f"{__name__}.{name}")
