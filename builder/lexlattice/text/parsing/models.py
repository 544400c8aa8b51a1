"""Finds a spaCy model, and fetches the default ones from conda-forge on first use."""

import asyncio
import json
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock
from platformdirs import user_cache_path

from lexlattice.languages import known
from lexlattice.model.errors import UsageError
from lexlattice.model.files import user_path
from lexlattice.model.progress import notice

if TYPE_CHECKING:
    from spacy.language import Language

DEFAULT_MODELS = {language.tag: language.model for language in known() if language.model}
_VERSION = "3.8.0"


def choose(model: str | PathLike[str] | None, language: str) -> str:
    """The name that workers load. A default model is fetched now, so that a failure shows early."""
    if model:
        folder = user_path(model)
        return str(folder.resolve() if (folder / "meta.json").is_file() else model)
    if language not in DEFAULT_MODELS:
        raise UsageError(
            f"There is no default model for the language {language!r}. "
            "Name a spaCy model with `model`, or extract from CoNLL-U."
        )
    locate(DEFAULT_MODELS[language])
    return DEFAULT_MODELS[language]


def checked_language(model: str, language: str) -> str:
    """The model's language, which must agree with `language` if that is given."""
    from spacy.util import get_package_path, is_package, load_meta

    place = locate(choose(model, language))
    with _loading(model):
        folder = get_package_path(place) if is_package(place) else Path(place)
        own: str = load_meta(folder / "meta.json")["lang"]
    if own == "xx":  # multilingual
        return language
    if language and language != own:
        raise UsageError(f"The model {model!r} is for the language {own!r}, not {language!r}.")
    return own


def locate(model: str) -> str:
    """What `spacy.load` takes for a default model, an installed package or a folder."""
    if model not in DEFAULT_MODELS.values():
        return model
    folder = user_cache_path("lexlattice", ensure_exists=True) / f"{model}-{_VERSION}"
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            from spacy.util import is_package

            if is_package(model):
                return model
            _fetch(model, folder)
    return str(folder)


def load(model: str) -> Language:
    import spacy

    place = locate(model)
    with _loading(model):
        nlp = spacy.load(place, exclude=["ner", "senter"])
    if not any({"nsubj", "sb"} & {*labels} for labels in nlp.pipe_labels.values()):
        raise UsageError(
            f"The spaCy model {model!r} has no parser with Universal Dependencies, ClearNLP or "
            "TIGER labels. Parse the text with another tool, and extract from its CoNLL-U."
        )
    return nlp


@contextmanager
def _loading(model: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, ImportError, AttributeError) as error:
        raise UsageError(
            f"Cannot load the spaCy model {model!r}. `model` takes an installed package "
            f"or a model's folder. {error}"
        ) from error


def _fetch(model: str, folder: Path) -> None:
    notice(f"Fetching the spaCy model {model} from conda-forge into {folder.parent} (once).")
    # A thread of its own, because a notebook's thread already runs an event loop.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch, ThreadPoolExecutor(1) as thread:
        try:
            thread.submit(asyncio.run, _download(model, Path(scratch))).result()
        except Exception as error:  # rattler's errors have no common base
            raise UsageError(
                f"Cannot fetch the spaCy model {model}: {error}. Install it with "
                f"`python -m spacy download {model}`, or name a model's folder with `model`."
            ) from error
        Path(scratch, "site-packages", model, folder.name).rename(folder)
    licence = json.loads((folder / "meta.json").read_bytes())["license"]
    notice(f"The licence of {model} is {licence}.")


async def _download(model: str, folder: Path) -> None:
    from rattler import Gateway
    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    spec = f"spacy-model-{model} =={_VERSION}"
    found = await Gateway().query(["conda-forge"], ["noarch"], [spec], recursive=False)
    package = max(found[0], key=lambda record: record.build_number)
    await download_and_extract(Client(), package.url, folder, package.sha256)
