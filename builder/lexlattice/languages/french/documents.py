from lexlattice.languages.documents import DocumentWords

_REFERENCES = "références, bibliographie, références bibliographiques, ouvrages cités, sources"
_LISTINGS = (
    "sommaire, table des matières, liste des tableaux, liste des figures, table des figures, index"
)
_LABELS = (
    "note, notes, remarque, astuce, avertissement, attention, important, voir aussi, résumé, "
    "synopsis"
)

DOCUMENTS = DocumentWords(*(frozenset(s.split(", ")) for s in (_REFERENCES, _LISTINGS, _LABELS)))
