from lexlattice.languages.documents import DocumentWords

_REFERENCES = (
    "references, bibliography, works cited, literature cited, reference list, further reading, "
    "sources, literature"
)
_LISTINGS = (
    "contents, table of contents, list of tables, list of figures, list of examples, index, "
    "subject index, concept index, on this page"
)
_LABELS = "note, notes, tip, warning, caution, important, see also, abstract, synopsis"

DOCUMENTS = DocumentWords(*(frozenset(s.split(", ")) for s in (_REFERENCES, _LISTINGS, _LABELS)))
