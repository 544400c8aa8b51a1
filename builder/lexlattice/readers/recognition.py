"""Telling a file's format from its name and its first bytes."""

import mimetypes
import re
import zlib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from lexlattice.model.files import read_start, suffix_of
from lexlattice.readers.tables.columns import is_header
from lexlattice.readers.tables.lines import WORKBOOK_SUFFIXES

_TEXT_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown",
    "rst": ".rst .rest",
    "html": ".html .htm .xhtml",
    "pdf": ".pdf",
    "docx": ".docx",
    "odt": ".odt",
    "pptx": ".pptx",
    "epub": ".epub",
    "jsonl": ".jsonl .ndjson",
    "conllu": ".conllu .conllup .conll",
}
_DATA_SUFFIXES = {
    "table": " ".join((".csv .tsv .tab .taxo", *WORKBOOK_SUFFIXES)),
    "ontology": ".owl .rdf .ttl .nt .nq .trig .n3 .jsonld .owx .ofn .omn .obo .skos",
    "cxt": ".cxt",
    "conexp": ".cex",
    "lefff": ".elex .ilex",
}
TEXT_FORMATS = tuple(_TEXT_SUFFIXES)
"""What `extract` reads."""
FORMAT_OF_SUFFIX = {
    suffix: name
    for name, suffixes in (_TEXT_SUFFIXES | _DATA_SUFFIXES).items()
    for suffix in suffixes.split()
}
_NOT_TEXT = {
    *mimetypes.MimeTypes().types_map[True],
    *(".rtf", ".yaml", ".yml", ".toml", ".cff", ".ini", ".log", ".db", ".lock", ".bz2", ".xz"),
} - {".pl", ".ms", ".tr", ".ps", ".sh", ".ro"}  # corpus.pl is Polish, not Perl

_HEAD_BYTES = 32_768
_UNZIPPABLE = (BadZipFile, OSError, EOFError, RuntimeError, zlib.error)
_ZIP_SIGNATURES = {
    "docx": b"word/document.xml",
    "pptx": b"ppt/presentation.xml",
    "odt": b"application/vnd.oasis.opendocument.text",
    "epub": b"application/epub+zip",
}


def _compiled(**patterns: str) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern, re.MULTILINE) for name, pattern in patterns.items()}


_TEXT_SIGNATURES = _compiled(
    html=r"(?i)\A\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b",
    conllu=r"^\d+(\t[^\t\n]+){9}$|\A# global\.columns = ",
    jsonl=r'\A\s*(\[\s*\{\s*"|\{".*(\}[ \t]*$|\Z))',
)
_SIGNATURES = _compiled(
    dicovalence=r"(?i)^[ \t]*VAL\$",
    verbnet=r"^[ \t]*(<.*>)?<VNCLASS\b",
    lmf=r"^[ \t]*(<.*>)?<LexicalResource\b",
    conexp=r"^[ \t]*(<.*>)?<ConceptualSystem\b",
    ladl=r"(?i)^(?=.*<(ID>|ENT>Ppv)).*<ENT>V\b",
    lefff=r'\t\[pred="|\t\d*;Lemma;\w+;',
    wordnet=r"^\d{8} \d\d [nv] [0-9a-f]{2} \S+ [0-9a-f] ",
    cxt=r"\A\s*B *\n(.*\n)?\s*\d+ *\n\s*\d+ *\n",
    ontology=r"""(?x) ^[ \t]*(<.*>)?<((\w+:)?RDF|Ontology)\s
        | ^[ \t]*(@prefix|@base|PREFIX|Prefix[(:]|Ontology[(:]).*< | ^format-version:
        | ^<\w+:[^\s>]+>[ \t]+<\w+:
        | \A\s*[\[{][\s{]*"@(context|graph|id)" """,
    fimi=r"\A\s*\d[\d\s]*\Z",
    table=r'\A(?:"[^"\n]*" )+"[^"\n]*" *\n"[^"\n]*"(?: (?:"[^"\n]*"|[-\d.]+|[A-Z]+))+ *$',  # R's
)


def format_of(path: Path) -> str | None:
    """One of `TEXT_FORMATS`, or a format or family that `load` reads, or None."""
    suffix = suffix_of(path)
    named, head = FORMAT_OF_SUFFIX.get(suffix), head_of(path)
    if named == "table":
        is_ladl = _holds_ladl(path) if head is None else _SIGNATURES["ladl"].search(head)
        return "ladl" if is_ladl else "table"
    if named in _DATA_SUFFIXES:
        return named
    as_text = _text_format(path, head)
    if head and named in (None, "text") and as_text not in ("html", "pdf", "conllu"):
        if signed := _signed(head, _SIGNATURES):
            return signed
        if as_text != "jsonl" and _is_table(head):
            return "table"
    return "fimi" if suffix == ".dat" else as_text


def text_format(path: Path) -> str | None:
    """The format of a file that is to be taken as text: one of `TEXT_FORMATS`, `table` or None."""
    return _text_format(path, head_of(path))


def head_of(path: Path) -> str | None:
    """The ASCII characters that open a file, which are the same in every encoding we read.

    None for a binary file.
    """
    head = read_start(path, _HEAD_BYTES)
    if b"\0" in head[:1024] and not head.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return None
    return re.sub(r"\r\n?", "\n", head.replace(b"\0", b"").decode("ascii", "ignore"))


def _text_format(path: Path, head: str | None) -> str | None:
    suffix = suffix_of(path)
    named = FORMAT_OF_SUFFIX.get(suffix)
    if named in _DATA_SUFFIXES:
        return "table" if named == "table" else None
    if read_start(path, 5) == b"%PDF-":
        return "pdf"
    if head is None:
        contents = _zip_contents(path, "mimetype")
        return next((name for name, sign in _ZIP_SIGNATURES.items() if sign in contents), named)
    if named not in (None, "text"):
        return named
    return _signed(head, _TEXT_SIGNATURES) or named or (None if suffix in _NOT_TEXT else "text")


def _signed(head: str, signatures: dict[str, re.Pattern[str]]) -> str | None:
    return next((name for name, signature in signatures.items() if signature.search(head)), None)


def _zip_contents(path: Path, *wanted: str) -> bytes:
    """The names of an archive's members, and the start of those wanted."""
    with suppress(*_UNZIPPABLE), ZipFile(path) as archive:
        names = archive.namelist()
        starts = (archive.open(name).read(_HEAD_BYTES) for name in wanted if name in names)
        return b"\n".join([*map(str.encode, names), *starts])
    return b""


def _holds_ladl(workbook: Path) -> bool:
    xml = _zip_contents(workbook, "xl/sharedStrings.xml", "xl/worksheets/sheet1.xml", "content.xml")
    return bool(re.search(rb"(<|&lt;)ENT(>|&gt;)V", xml or read_start(workbook, 2**20)))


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
    return len(lines) > 2 and all(re.fullmatch(r"\S+([ ,;]+[01]){2,}", x) for x in lines[1:-1])
