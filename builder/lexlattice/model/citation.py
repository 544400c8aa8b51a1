"""An example sentence with its source, as terms, links and relations hold it."""

import re

_CITED = re.compile(r"(.*?) \[((?:[^\[\]]|\[[^\[\]]*\])+)\]", re.DOTALL)


def cited(sentence: str, source: str) -> str:
    return f"{sentence} [{source}]"


def split_citation(example: str) -> tuple[str, str]:
    """The sentence, and its source if it names one."""
    found = _CITED.fullmatch(example)
    return (found[1], found[2]) if found else (example, "")
