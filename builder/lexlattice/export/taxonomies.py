"""A taxonomy in the order in which it is written."""

from lexlattice.model.taxonomy import Link, Taxonomy, Term


def links_by_child(taxonomy: Taxonomy) -> list[tuple[Term, list[Link]]]:
    """Every term by id, with its links to parents, best first. Discarded links are left out."""
    terms = {term.id: term for term in taxonomy.terms}
    links: dict[str, dict[str, Link]] = {}
    for link in sorted(taxonomy.links, key=lambda link: (-link.score, link.parent)):
        if link.status != "discarded":
            links.setdefault(link.child, {}).setdefault(link.parent, link)
    return [(terms[id], list(links.get(id, {}).values())) for id in sorted(terms)]
