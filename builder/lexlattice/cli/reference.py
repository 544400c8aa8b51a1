"""Prints docs/commands.md, from the commands' own help."""

import inspect
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin, get_type_hints

from typer.main import get_command

from lexlattice.cli.app import make_app
from lexlattice.cli.registry import COMMANDS

_OPENING = """\
# Commands

`make reference` generates this page from the commands' help. Each command is a method of
`lexlattice.open(db)`: see [Python](python.md).

| Option of every command | Meaning |
|---|---|"""
_SHARED = ("db", "as_json")


def reference() -> str:
    commands: dict[str, Any] = vars(get_command(make_app()))["commands"]
    hints = {name: get_type_hints(function) for _, name, function in COMMANDS}
    lines = [_OPENING, *(_row(p, str) for p in commands["list"].params)]
    for name, command in commands.items():
        lines += _section(name, command, hints[name])
    return "\n".join(lines) + "\n"


def _section(name: str, command: Any, hints: dict[str, Any]) -> Iterator[str]:
    description, _, example = inspect.cleandoc(command.help).partition("Example: ")
    yield f"\n## {name}\n\n{description.strip()}\n\n```text\n{example.strip()}\n```"
    if own := [p for p in command.params if p.name not in _SHARED and not getattr(p, "hidden", 0)]:
        yield "\n| Argument or option | Meaning |\n|---|---|"
        yield from (_row(parameter, hints[parameter.name]) for parameter in own)


def _choices(hint: Any) -> list[str]:
    if get_origin(hint) is Literal:
        return [*map(str, get_args(hint))]
    return [choice for part in get_args(hint) for choice in _choices(part)]


def _row(parameter: Any, hint: Any) -> str:
    if parameter.param_type_name == "argument":
        written = parameter.metavar or parameter.name.upper()
    else:
        written = ", ".join([*parameter.opts, *parameter.secondary_opts])
        if not parameter.is_flag:
            choices = "|".join(_choices(hint))
            written += f" {parameter.metavar or choices or 'VALUE'}"
    meaning = parameter.help or ""
    if parameter.default not in (None, False, "", ()) and parameter.default is not True:
        meaning += f" Default: `{parameter.default}`."
    return "| `{}` | {} |".format(*(text.replace("|", "\\|") for text in (written, meaning)))


if __name__ == "__main__":
    print(reference(), end="")
