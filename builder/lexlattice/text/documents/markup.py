"""Markdown and reStructuredText, which their own libraries turn into HTML."""

import re
from collections.abc import Iterator

from lexlattice.text.documents.html import blocks_of, text_of
from lexlattice.text.documents.prose import Block

_ROLE = re.compile(r"(?<![\w`]):([\w:+.-]+):`[~!]?([^`<]+?)\s*(?:<[^`]*>)?`")
_DIRECTIVE = re.compile(r"^( *)\.\. +([\w:+.-]+)::(.*)\n((?:\1 +:[\w -]+:.*\n)*)", re.MULTILINE)
_NOT_PROSE = re.compile(
    "code.*|sourcecode|.*include|parsed-literal|doctest|test.*|math|raw|image|index|toctree|"
    "contents|meta|csv-table|graphviz|productionlist|highlight|auto.*|bibliography"
)
_OPENS_WITH_PROSE = re.compile("note|tip|hint|warning|caution|important|attention|danger|seealso")
_DOCUTILS = {
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "report_level": 5,
    "halt_level": 5,
    "traceback": True,
    "doctitle_xform": False,
    "embed_stylesheet": False,
    "syntax_highlight": "none",
    "line_length_limit": 10**6,
}


def read_markdown(data: bytes) -> Iterator[Block]:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.admon import admon_plugin
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.footnote import footnote_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin

    markdown = MarkdownIt("commonmark").enable("table")
    for plugin in (admon_plugin, deflist_plugin, footnote_plugin, front_matter_plugin):
        markdown.use(plugin)
    return blocks_of(markdown.render(text_of(data)))


def read_rst(data: bytes) -> Iterator[Block]:
    """Most of it is written for Sphinx, whose roles and directives docutils would drop."""
    from docutils.core import publish_parts

    text = _DIRECTIVE.sub(_plain_block, _ROLE.sub(_plain_span, text_of(data) + "\n"))
    return blocks_of(publish_parts(text, writer="html5", settings_overrides=_DOCUTILS)["html_body"])


def _plain_span(role: re.Match[str]) -> str:
    return "" if role[1] == "math" else f"`{role[2]}`"


def _plain_block(directive: re.Match[str]) -> str:
    """A comment hides what is indented under it. Anything else indented reads as a quotation."""
    indent, name, argument, _ = directive.groups()
    if _NOT_PROSE.fullmatch(name):
        return f"{indent}.. left out\n"
    opening = _OPENS_WITH_PROSE.fullmatch(name) and argument.strip()
    return f"\n{indent}..\n\n" + (f"{indent}   {opening}\n" if opening else "")
