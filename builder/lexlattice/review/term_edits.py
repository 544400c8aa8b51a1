"""What each decision does to terms, their links and their relations."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Any

from lexlattice.model.decision import Decision
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.lexicon import SUREST_FIRST, Status
from lexlattice.model.ontology import Property, Relation
from lexlattice.model.progress import notice
from lexlattice.model.taxonomy import Link, Term
from lexlattice.model.wording import folded
from lexlattice.review.term_index import Kept, TermIndex, unpacked
from lexlattice.review.ties import Key, Neighbours, Ties

ADDED = ("added in review",)
_CANDIDATES = ("proposed", "discarded")
NAMING_TWO = ("parent", "move", "merge", "relation")
"""The decisions whose item is a term."""


def ids_in(decision: Decision) -> list[str]:
    both = decision.about in NAMING_TWO and decision.item
    return [decision.subject, decision.item] if both else [decision.subject]


class EditedTerms:
    """Decisions take effect in the order in which they were made."""

    def __init__(self, index: TermIndex, decisions: Collection[Decision]) -> None:
        self.index = index
        self.changes: dict[str, Term | None] = {}
        self.links, self.relations = Ties(index.links), Ties(index.relations)
        self.properties = {one.id: one for one in index.properties}
        self.hierarchy = Hierarchy(
            Neighbours(self.links, up=True), Neighbours(self.links, up=False)
        )
        self.rejected: dict[str, Term] = {}
        self.merged: dict[str, str] = {}
        self.respelt: dict[str, str] = {}
        """For an id that decisions use, the one that a rebuild has given to the same term."""
        self.revived: dict[str, Kept] = {}
        self._labelled: dict[str, list[str]] = {}
        self._refused: set[Key] = set()
        self._unchecked: dict[Key, None] = {}
        self._recall(decisions)
        for decision in decisions:
            self.apply(decision)
        self._break_cycles()

    def term(self, id_: str) -> Term | None:
        return self.changes[id_] if id_ in self.changes else self.index.term(id_)

    def current(self, id_: str) -> str:
        """The id that the term now has, after rebuilds and merges."""
        id_ = self.respelt.get(id_, id_)
        while id_ in self.merged:
            id_ = self.merged[id_]
        return id_

    def holders(self, label: str) -> list[Term]:
        """The terms that now have this label in any letter case, those edited first."""
        wanted = label.casefold()
        ids = dict.fromkeys((*self._labelled.get(wanted, ()), *self.index.holders(label)))
        terms = filter(None, map(self.term, ids))
        return [term for term in terms if wanted in map(str.casefold, term.labels)]

    def apply(self, decision: Decision) -> None:
        ids, text = [*map(self.current, ids_in(decision))], decision.item
        if decision.verdict == "reject":
            self._reject(decision, ids)
            return
        if decision.about == "term" and ids[0] in self.rejected:
            self._put(self.rejected.pop(ids[0]))
        if not self.rejected.keys().isdisjoint(ids):
            return
        term = [self.term(id_) or self._create(id_, ids) for id_ in ids][0]  # noqa: RUF015
        match decision.about:
            case "term":
                self._accept_term(term)
            case "keep" if term.status in _CANDIDATES:
                self._put(term._replace(status="attested"))
            case "label":
                self._name(term, (text, *term.labels), text)
            case "synonym":
                self._name(term, (*term.labels, text), text)
            case "definition":
                self._put(term._replace(definition=text, source="review"))
            case "kind":
                self._put(term._replace(individual=text == "individual"))
                self._hand_on_if_individual(term.id)
            case "merge":
                self._merge(*ids)
            case "parent":
                self._accept_link(*ids)
            case "move":
                self._move(*ids)
            case "relation":
                self._accept_relation(ids[0], decision.relation, ids[1], decision.detail)

    # Terms.

    def _put(self, term: Term) -> None:
        self.changes[term.id] = term
        for label in term.labels:
            self._labelled.setdefault(label.casefold(), []).append(term.id)

    def _create(self, id_: str, beside: Iterable[str]) -> Term:
        like = next(filter(None, (*map(self.term, beside), *self.index.terms[:1])), None)
        part = like.part_of_speech if like else ""
        term = Term(id_, (id_,), part_of_speech=part and ("verb" if part == "verb" else "noun"))
        self._free(id_)
        self._put(term := term._replace(source="review", status="accepted"))
        return term

    def _accept_term(self, term: Term) -> None:
        """A proposed class brings along its definition, and its place among the other classes."""
        self._put(term._replace(status="accepted"))
        relations = [r for r in self.relations.touching(term.id) if r.defining]
        if term.status != "proposed" or not relations:
            return
        for relation in relations:
            if any(claim.holder == term.id for claim in relation.claims()):
                self.relations.set(relation[:3], relation._replace(status="accepted"))
        for link in self.links.touching(term.id):
            ends = filter(None, map(self.term, link[:2]))
            if link.status == "proposed" and all(end.status != "proposed" for end in ends):
                self.links.set(link[:2], link._replace(status="accepted"))

    def _free(self, label: str) -> None:
        """Take a label from the terms that have it as a synonym."""
        for holder in self.holders(label):
            self._remove_synonym(holder, label)

    def _remove_synonym(self, term: Term, label: str) -> None:
        left = tuple(other for other in term.labels if other.casefold() != label.casefold())
        if label in term.labels:
            left = tuple(other for other in term.labels if other != label)
        self._put(term._replace(labels=left or term.labels))

    def _name(self, term: Term, labels: Iterable[str], new: str) -> None:
        self._put(term._replace(labels=_distinct(labels)))
        other = self.term(new)
        if other and new in other.labels:  # a rebuild has found it as a term of its own
            self._merge(new, term.id)

    def _reject(self, decision: Decision, ids: list[str]) -> None:
        term = self.term(ids[0])
        if decision.about in ("parent", "relation"):
            key = (ids[0], *filter(None, [decision.relation]), ids[1])
            self._refused.add(key)
            if decision.about == "parent" and self.links.get(key):
                self.links.set(key, None)
            elif relation := self.relations.get(key):
                self._drop(relation)
        elif decision.about == "synonym" and term:
            self._remove_synonym(term, decision.item)
        elif decision.about == "term" and term:
            self._hand_on(term)
            self._remove(term.id, "")
            self.rejected[term.id] = term
        elif decision.about == "term":
            self._free(ids[0])
            self.rejected.setdefault(ids[0], Term(ids[0], (ids[0],)))

    def _remove(self, id_: str, heir: str) -> None:
        """The term goes. Its links and relations pass to `heir`, if there is one."""

        def passed(end: str) -> str:
            return heir if end == id_ else end

        self.changes[id_] = None
        for link in self.links.touching(id_):
            self.links.set(link[:2], None)
            self._offer(link._replace(child=passed(link.child), parent=passed(link.parent)))
        for old in self.relations.touching(id_):
            if not heir:
                self._drop(old)
                continue
            self.relations.set(old[:3], None)
            new = old._replace(subject=passed(old.subject), object=passed(old.object))
            if self._improves(new[:3], new.status, self.relations.get(new[:3])):
                self.relations.set(new[:3], new)
        for one in self.properties.values():
            if id_ in (one.domain, one.range):
                limits = one._replace(domain=passed(one.domain), range=passed(one.range))
                self.properties[one.id] = limits

    def _merge(self, source: str, target: str) -> None:
        gone, kept = self.term(source), self.term(target)
        if source == target or not gone or not kept:
            return
        counts = [term.occurrences for term in (kept, gone) if term.occurrences is not None]
        scores = [term.score for term in (kept, gone) if term.score is not None]
        defining = max(kept, gone, key=lambda t: (bool(t.definition), t.source == "review"))
        self._put(
            kept._replace(
                labels=_distinct(kept.labels + gone.labels),
                forms=_distinct(kept.forms + gone.forms),
                examples=_distinct(kept.examples + gone.examples),
                matches=_distinct(kept.matches + gone.matches),
                occurrences=sum(counts) if counts else None,
                score=max(scores, default=None),
                definition=defining.definition,
                source=defining.source if defining.definition else kept.source,
                status=min(kept.status, gone.status, key=_doubt),
            )
        )
        self.merged[source] = target
        self._remove(source, target)
        self._hand_on_if_individual(target)

    # Links and relations.

    def _improves(self, key: Key, status: Status, present: Link | Relation | None) -> bool:
        if not all(key) or key[0] == key[-1] or key in self._refused:
            return False
        return present is None or _doubt(status) < _doubt(present.status)

    def _drop(self, relation: Relation) -> None:
        """What is left of a definition is still true, but no longer enough to define."""
        self.relations.set(relation[:3], None)
        for holder in (claim.holder for claim in relation.claims() if relation.defining):
            for other in self.relations.touching(holder):
                if other.defining and holder in (claim.holder for claim in other.claims()):
                    self.relations.set(other[:3], other._replace(defining=False))

    def _offer(self, link: Link) -> None:
        """A link that follows from a decision on something else."""
        if self._improves(link[:2], link.status, self.links.get(link[:2])):
            self.links.set(link[:2], link)
            self._unchecked[link[:2]] = None

    def _hand_on(self, term: Term) -> None:
        """Its children go to its parents."""
        above = [link for link in self.links.starting(term.id) if link.status != "discarded"]
        sure = [link for link in above if link.status != "proposed"]
        for low in self.links.ending(term.id):
            self.links.set(low[:2], None)
            for high in sure or above:
                why = f"It was under {term.label!r}, which was taken out in review."
                status = max(low.status, high.status, key=_doubt)
                self._offer(Link(low.child, high.parent, min(low[2], high[2]), (why,), (), status))

    def _hand_on_if_individual(self, id_: str) -> None:
        if (term := self.term(id_)) and term.individual:
            self._hand_on(term)

    def _move(self, child: str, parent: str = "") -> None:
        for link in self.links.starting(child):
            if link.parent != parent:
                self.links.set(link[:2], None)
        if parent:
            self._accept_link(child, parent)

    def _accept_link(self, child: str, parent: str) -> None:
        key = child, parent
        if child == parent:
            return
        present = self.links.get(key)
        link = present or next(iter(self.index.links.at(key)), Link(child, parent, 1.0, ADDED))
        self._refused.discard(key)
        self.links.set(key, link._replace(status="accepted"))
        if not present or present.status == "discarded":
            self._unchecked[key] = None
        if (upper := self.term(parent)) and upper.individual:
            self._put(upper._replace(individual=False))
        self._affirm(child, parent)

    def _accept_relation(self, subject: str, name: str, object_: str, side: Any) -> None:
        key = subject, name, object_
        relation = self.relations.get(key) or Relation(*key, evidence=ADDED)
        self._refused.discard(key)
        relation = relation._replace(status="accepted", holds_for=side or relation.holds_for)
        self.relations.set(key, relation)
        self._affirm(subject, object_)
        # A domain or range that the relation falls outside would reclassify its terms.
        known = self.properties.get(name, Property(name))
        domain, range_ = (
            limit if limit and self.hierarchy.path_up(end, limit) else ""
            for end, limit in ((subject, known.domain), (object_, known.range))
        )
        self.properties[name] = known._replace(domain=domain, range=range_)

    def _affirm(self, *ids: str) -> None:
        """What a person has tied to another term is no longer a mere candidate."""
        for term in map(self.term, ids):
            if term and term.status in _CANDIDATES:
                self._accept_term(term)

    def _break_cycles(self) -> None:
        """A decision outranks the method: the weakest undecided link on its cycle gives way."""
        links = [link for key in self._unchecked if (link := self.links.get(key))]
        accepted = Hierarchy(Neighbours(self.links, up=True, only="accepted"))
        for link in links:
            self.links.set(link[:2], None)
        for link in sorted(links, key=lambda link: link.status != "accepted"):
            while cycle := self.hierarchy.path_up(link.parent, link.child):
                if link.status != "accepted":
                    break
                if accepted.path_up(link.parent, link.child):
                    notice(f"Left out {link.child} < {link.parent}: decisions make it a cycle.")
                    break
                steps = filter(None, map(self.links.get, pairwise(cycle)))
                weakest = min((s for s in steps if s.status != "accepted"), key=lambda s: s.score)
                self.links.set(weakest[:2], None)
            else:
                self.links.set(link[:2], link)
        self._unchecked.clear()

    # Rebuilds.

    def _recall(self, decisions: Collection[Decision]) -> None:
        """Find the terms that decisions name under their new spellings, or else bring them back."""
        named: dict[str, list[Decision]] = {}
        for decision in decisions:
            for id_ in ids_in(decision):
                named.setdefault(id_, []).append(decision)
        claimed = {id_ for id_ in named if id_ in self.index.numbers}
        for id_ in [id_ for id_ in named if id_ not in claimed]:
            holders = [term for term in self.holders(id_) if term.id not in claimed]
            if any(d.about == "term" and d.verdict == "reject" for d in named[id_]):
                holders = [term for term in holders if _letters(term.label) == _letters(id_)]
            memories = (unpacked(d.kept, id_) for d in reversed(named[id_]))
            if holders:
                self.respelt[id_] = holders[0].id
                claimed.add(holders[0].id)
            elif kept := next(filter(None, memories), None):
                self._free(id_)
                self._put(kept.term._replace(id=id_))
                self.revived[id_] = kept
        for id_, kept in self.revived.items():
            self._reattach(id_, kept)

    def _reattach(self, id_: str, kept: Kept) -> None:
        def found(old: str) -> str:
            term = self.term(self.current(old)) or next(iter(self.holders(old)), None)
            return term.id if term and not term.individual else ""

        for link in kept.links:
            if parent := next(filter(None, map(found, (link.parent, *kept.higher))), ""):
                self._offer(link._replace(child=id_, parent=parent))


def _doubt(status: Status) -> int:
    return SUREST_FIRST.index(status) if status != "accepted" else -1


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))
