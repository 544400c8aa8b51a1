"""English names for columns, marks and relations."""

TABLES = {
    "verb": "verbs lemma lemmas predicate word infinitive",
    "frame": "scf subcat subcategorization subcategorisation valency valence valencyframe "
    "subcatframe subcategorizationframe subcategorisationframe construction pattern",
    "frames": "patterns constructions",
    "class": "classes cluster verbclass",
    "members": "verbs",
    "noun": "nouns argument object",
    "count": "counts frequency freq occurrences n",
    "relation": "rel deprel function role",
    "child": "hyponym narrower subclass term concept",
    "parent": "hypernym hyperonym broader broaderterm superclass",
    "score": "weight confidence",
    "term": "terms label preflabel preferredlabel preferredterm word words lemma noun nouns verb "
    "verbs name keyword concept",
    "id": "no nr num index identifier",
    "value": "mark present attested holds has",
    "text": "body content abstract sentence paragraph document",
    "remark": "remarks note notes comment comments gloss translation meaning definition "
    "description source",
    "total": "totals sum subtotal grandtotal",
    "yes": "y true",
    "no": "n false",
    "grammatical subject": "subj nsubj",
    "grammatical object": "obj dobj",
    "part of": "partof ispartof properpartof regionalpartof constitutionalpartof",
    "has part": "haspart hasproperpart hasregionalpart hasconstitutionalpart",
}
