"""Read-only Cypher: a saved query by name, or the user's own."""

import json
import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from lexlattice.graph import guard
from lexlattice.graph.saved_queries import Parameter, SavedQuery, saved_queries
from lexlattice.model import progress
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.table import Table
from lexlattice.project.query_words import respelled
from lexlattice.project.workspace import PathLike, Workspace

DEFAULT_SECONDS = 300.0
_LONGEST_SECONDS = 1e6  # neither database takes infinity


def query(
    project: Workspace,
    name_or_cypher: str,
    parameters: Mapping[str, Any] | None = None,
    /,
    *,
    seconds: float = DEFAULT_SECONDS,
    max_rows: int | None = None,
    **more_parameters: Any,
) -> Table:
    """Run a saved query or your own, read-only. Parameters are bound, never pasted in."""
    if not seconds > 0:
        raise UsageError("The time limit must be above 0.")
    seconds = min(seconds, _LONGEST_SECONDS)
    given = {**(parameters or {}), **more_parameters}
    with project.reading() as store:
        cypher, bound = _resolve(project, name_or_cypher, given)
        if not store.connection.has_store():
            progress.notice(f"There is no database at {project.location} yet. Check its path.")
        if is_saved_name(name_or_cypher):
            cypher = store.connection.in_dialect(cypher)
            return store.connection.query(cypher, bound, seconds, max_rows)
        from lexlattice.graph import isolation

        return isolation.query(store.connection, cypher, bound, seconds, max_rows)


def queries(project: Workspace) -> Table:
    """The saved queries, each with its parameters and its Cypher."""
    return Table.from_records(
        {
            "name": saved.name,
            "summary": saved.summary,
            "parameters": [vars(parameter) for parameter in saved.parameters],
            "cypher": saved.cypher,
        }
        for saved in saved_queries().values()
    )


def for_browser(project: Workspace, name_or_cypher: str, parameters: Mapping[str, Any]) -> str:
    """A query with its parameters set, ready to paste into Neo4j Browser."""
    cypher, bound = _resolve(project, name_or_cypher, parameters)
    values = (f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in bound.items())
    return f":param {{{', '.join(values)}}};\n{cypher.strip().removesuffix(';')};"


def write_rows(project: Workspace, rows: Table, path: PathLike) -> Table:
    from lexlattice.export.tables import write_table

    write_table(rows, project.output_path(path))
    return Table(("file", "rows"), [(str(path), len(rows))])


def is_saved_name(name_or_cypher: str) -> bool:
    return bool(re.fullmatch(r"[\w.-]+", name_or_cypher.strip()))


def _resolve(project: Workspace, text: str, given: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    if is_saved_name(text):
        saved = _saved(text)
        _refuse_unknown(given, [parameter.name for parameter in saved.parameters])
        bound = respelled(project, {p.name: _value(project, p, given) for p in saved.parameters})
        return saved.cypher, bound
    if not text.strip():
        raise UsageError("The query is empty.")
    _refuse_unknown(given, sorted(guard.mentioned_parameters(text)))
    if missing := sorted(guard.needed_parameters(text) - given.keys()):
        raise UsageError(f"The query needs a value for ${missing[0]}: pass -p {missing[0]}=VALUE.")
    return text, {name: _bindable(value) for name, value in given.items()}


def _bindable(value: Any) -> Any:
    """Tuples, sets, and NumPy's and pandas's values, as both databases take them."""
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    if isinstance(value, list | tuple):
        return [_bindable(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _saved(typed: str) -> SavedQuery:
    name = typed.strip().lower().removesuffix(".cypher").replace("-", "_")
    by_name = {known.replace("-", "_"): saved for known, saved in saved_queries().items()}
    if name not in by_name:
        close = [by_name[known].name for known in get_close_matches(name, by_name, cutoff=0.5)]
        hint = f" Did you mean {' or '.join(close)}?" if close else ""
        raise NotFoundError(
            f"No saved query is named {typed!r}.{hint} `lexlattice query` lists them."
        )
    return by_name[name]


def _refuse_unknown(given: Mapping[str, Any], known: list[str]) -> None:
    if unknown := sorted(given.keys() - set(known)):
        raise UsageError(
            f"The query has no parameter {unknown[0]!r}. It takes: {', '.join(known) or 'none'}."
        )


def _value(project: Workspace, parameter: Parameter, given: Mapping[str, Any]) -> Any:
    value = given.get(parameter.name, parameter.default)
    advice = f"Pass -p {parameter.name}=VALUE: {parameter.description}."
    if parameter.kinds and value is None:
        datasets = project.datasets().values()
        for kind in parameter.kinds:  # the first kind is the one that the query is meant for
            if names := [dataset.name for dataset in datasets if dataset.kind == kind]:
                if len(names) > 1:
                    raise UsageError(f"{advice} These fit: {', '.join(names)}.")
                return names[0]
        raise NotFoundError(
            f"This query needs a dataset of kind {' or '.join(parameter.kinds)}, "
            f"and {project.location} has none."
        )
    if value is None:
        raise UsageError(advice)
    if parameter.kinds:
        return project.dataset(str(value), *parameter.kinds).name
    return parameter.convert(value)
