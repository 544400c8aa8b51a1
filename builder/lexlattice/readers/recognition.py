"""Telling a file's format from its name and its first lines."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from lexlattice.model.files import read_start, suffix_of
from lexlattice.readers.tables.columns import is_header
from lexlattice.readers.tables.sheet import WORKBOOK_SUFFIXES

TEXT_SUFFIXES = (".txt", ".text", ".md", ".conllu", ".conll", ".jsonl", ".ndjson")

_HEAD_BYTES = 32_768
_SIGNATURES = {
    name: re.compile(pattern, re.MULTILINE)
    for name, pattern in {
        "dicovalence": r"(?i)^[ \t]*VAL\$",
        "verbnet": r"^[ \t]*(<.*>)?<VNCLASS\b",
        "lmf": r"^[ \t]*(<.*>)?<LexicalResource\b",
        "ladl": r"(?i)^(?=.*<(ID>|ENT>Ppv)).*<ENT>V\b",
        "lefff": r'\t\[pred="|\t\d*;Lemma;\w+;',
        "wordnet": r"^\d{8} \d\d [nv] [0-9a-f]{2} \S+ [0-9a-f] ",
        "text": r"^\d+(\t[^\t\n]+){9}$",  # CoNLL-U
        "cxt": r"\A\s*B *\n(.*\n)?\s*\d+ *\n\s*\d+ *\n",
    }.items()
}
_ONTOLOGY = re.compile(
    r"""^[ \t]*(<.*>)?<((\w+:)?RDF|Ontology)\s
    | ^[ \t]*(@prefix|@base|PREFIX|Prefix[(:]|Ontology[(:]).*< | ^format-version:
    | ^<\w+:[^\s>]+>[ \t]+<\w+:
    | \A\s*[\[{][\s{]*"@(context|graph|id)" """,
    re.MULTILINE | re.VERBOSE,
)
_NUMBERS = re.compile(r"\s*\d[\d\s]*")
_BY_SUFFIX = {
    suffix: name
    for name, suffixes in {
        "table": ".csv .tsv .tab .taxo",
        "ontology": ".owl .rdf .ttl .nt .nq .trig .n3 .jsonld .owx .ofn .omn .obo .skos",
        "cxt": ".cxt",
        "lefff": ".elex .ilex",
    }.items()
    for suffix in suffixes.split()
}


def head_of(path: Path) -> str | None:
    """The ASCII characters that open a file, which are the same in every encoding we read.

    None for a binary file.
    """
    head = read_start(path, _HEAD_BYTES)
    if b"\0" in head[:1024] and not head.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return None
    return re.sub(r"\r\n?", "\n", head.replace(b"\0", b"").decode("ascii", "ignore"))


def format_of(path: Path) -> str | None:
    suffix = suffix_of(path)
    if suffix in WORKBOOK_SUFFIXES:
        return "table"
    head = head_of(path)
    if head is None or not path.stat().st_size:
        return _BY_SUFFIX.get(suffix)
    if _BY_SUFFIX.get(suffix) == "table":
        return "ladl" if _SIGNATURES["ladl"].search(head) else "table"
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    if suffix in (".jsonl", ".ndjson", ".conllu", ".conll"):
        return "text"
    if signed := next((name for name, sign in _SIGNATURES.items() if sign.search(head)), None):
        return signed
    if _ONTOLOGY.search(head):
        return "ontology"
    if _NUMBERS.fullmatch(head):
        return "fimi"
    if _is_table(head):
        return "table"
    if suffix == ".dat":
        return "fimi"
    return None if suffix in (".xml", ".json", ".pdf") else "text"


def _is_table(head: str) -> bool:
    """Whether a `.txt` or the like is a table: it has a known header, or short cells throughout."""
    lines = [line.strip() for line in head.split("\n")[:50] if line.strip()]
    for separator in "\t;,":
        rows = [line.split(separator) for line in lines]
        if any(is_header([cell.strip(' "') for cell in row]) for row in rows[:10]):
            return True
        tabular = sum(len(row) > 1 and len(row[0].split()) <= 4 for row in rows)
        framed = any(":NP" in line for line in lines)
        if lines and tabular >= 0.8 * len(lines) and (separator == "\t" or framed):
            return True
    return False
