"""A taxonomy in the order in which it is written."""

from operator import attrgetter

from lexlattice.model.taxonomy import Link, Taxonomy, Term


def links_by_child(taxonomy: Taxonomy) -> list[tuple[Term, list[Link]]]:
    """Every term by id, with its links to parents, best first. Discarded links are left out."""
    links: dict[str, list[Link]] = {term.id: [] for term in taxonomy.terms}
    for link in taxonomy.links:
        if link.status != "discarded":
            links[link.child].append(link)
    for same in links.values():
        if len(same) > 1:
            same.sort(key=lambda link: (-link.score, link.parent))
    return [(term, links[term.id]) for term in sorted(taxonomy.terms, key=attrgetter("id"))]
