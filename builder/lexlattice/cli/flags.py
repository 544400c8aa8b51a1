"""The library's messages name parameters. Here they become the options that set them."""

import inspect
import re

from lexlattice.cli.registry import COMMANDS

_VALUE = r"""'[^'`]*'|"[^"`]*"|[^,()`]+"""
_ARGUMENT = re.compile(rf"(\w+)(?:=({_VALUE}))?")
_CALL = re.compile(r"(\w+)\((.*)\)")


def with_flags(message: str) -> str:
    return re.sub(r"`([^`\n]+)`", _rewritten, message)


def _rewritten(quoted: re.Match[str]) -> str:
    if quoted[1] == "read_review":
        return "`review NAME --read FILE`"
    commands = {name: inspect.signature(run).parameters for _, name, run in COMMANDS}
    if (call := _CALL.fullmatch(quoted[1])) and call[1] in commands:
        return f"`{' '.join([call[1], *map(_flag, _ARGUMENT.finditer(call[2]))])}`"
    argument = _ARGUMENT.fullmatch(quoted[1])
    if not argument or quoted[1] in commands:
        return quoted[0]
    is_option = any(argument[1] in parameters for parameters in commands.values())
    return _flag(argument) if is_option else quoted[0]


def _flag(argument: re.Match[str]) -> str:
    name, value = argument[1].replace("_", "-"), argument[2]
    if value == "False":
        return f"--no-{name}"
    return f"--{name}" if value in (None, "True", "...") else f"--{name} {value.strip('\'"')}"
