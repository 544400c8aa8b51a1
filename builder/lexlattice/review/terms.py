"""Review of a terminology, a taxonomy or an ontology."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from lexlattice.model.decision import About, Decision
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.ontology import Ontology, Relation
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.terminology import Terminology
from lexlattice.model.words import normalise
from lexlattice.review.edits import Edit
from lexlattice.review.reviewer import Case, Draft, Part, Reviewer, weighted
from lexlattice.review.spelling import did_you_mean, forgiving, near, refuse_slip
from lexlattice.review.term_edits import NAMING_TWO, EditedTerms, ids_in
from lexlattice.review.term_index import TermIndex, packed

_OF_TERMS: tuple[About, ...] = ("term", "label", "synonym", "definition", "merge", "keep")
_SENTENCES = 3
_REJECTABLE = ("term", "parent", "relation", "synonym")
_ADDING = ("term", "parent", "move", "relation")
"""The decisions that may name a new term."""


class _TermReviewer[Value](Reviewer[Value]):
    """Each kind is edited as an ontology, which has the parts of all three."""

    @abstractmethod
    def _as_ontology(self) -> Ontology: ...

    @abstractmethod
    def rebuilt(self, edited: Ontology) -> Value: ...

    @cached_property
    def index(self) -> TermIndex:
        return TermIndex(self._as_ontology())

    def _draft(self, decisions: Collection[Decision]) -> Draft[Value]:
        return TermDraft(self, EditedTerms(self.index, decisions))


class TerminologyReviewer(_TermReviewer[Terminology]):
    aspects, queued, columns = _OF_TERMS, ("term",), ("term", "other")

    def _as_ontology(self) -> Ontology:
        return Ontology(self.original.terms, ())

    def rebuilt(self, edited: Ontology) -> Terminology:
        return replace(self.original, terms=edited.terms)


class TaxonomyReviewer(_TermReviewer[Taxonomy]):
    aspects, queued, columns = ("parent", "move", *_OF_TERMS), ("parent",), ("child", "parent")

    def _as_ontology(self) -> Ontology:
        return Ontology(self.original.terms, self.original.links)

    def rebuilt(self, edited: Ontology) -> Taxonomy:
        return replace(self.original, terms=edited.terms, links=edited.links)


class OntologyReviewer(_TermReviewer[Ontology]):
    aspects = ("parent", "move", "relation", "kind", *_OF_TERMS)
    queued, columns = ("term", "parent", "relation"), ("term", "other")

    def _as_ontology(self) -> Ontology:
        return self.original

    def rebuilt(self, edited: Ontology) -> Ontology:
        return replace(
            self.original,
            terms=edited.terms,
            links=edited.links,
            relations=edited.relations,
            properties=edited.properties,
        )


class TermDraft[Value](Draft[Value]):
    def __init__(self, reviewer: _TermReviewer[Value], edited: EditedTerms) -> None:
        self._reviewer, self._index, self.edited = reviewer, reviewer.index, edited
        self._older_ids = {new: old for old, new in edited.respelt.items()}

    def apply(self, decision: Decision) -> None:
        self.edited.apply(decision)

    # The decided state.

    def _added(self) -> list[Term]:
        changes = self.edited.changes
        return [term for id_, term in changes.items() if term and id_ not in self._index.numbers]

    def _terms(self) -> list[Term]:
        own: list[Term | None] = list(self._index.terms)
        for id_, term in self.edited.changes.items():
            if id_ in self._index.numbers:
                own[self._index.numbers[id_]] = term
        return [*filter(None, own), *self._added()]

    def value(self) -> Value:
        edited = self.edited
        whole = Ontology(self._terms(), edited.links.rows(), relations=edited.relations.rows())
        return self._reviewer.rebuilt(replace(whole, properties=[*edited.properties.values()]))

    def changed(self) -> tuple[Part[Value], Part[Value]]:
        edited, index = self.edited, self._index
        keys = (*edited.links.changes, *edited.relations.changes)
        limits = (end for one in index.properties for end in (one.domain, one.range))
        ids = {*edited.changes, *limits, *(key[end] for key in keys for end in (0, -1))}
        own = sorted(index.numbers[id_] for id_ in ids if id_ in index.numbers)
        before = {number: index.terms[number] for number in own}
        after = {n: new for n, old in before.items() if (new := edited.term(old.id))}
        after |= enumerate(self._added(), len(index.terms))
        links, relations = edited.links.changed(), edited.relations.changed()
        properties = index.properties, [*edited.properties.values()]

        def part(terms: dict[int, Term], side: int) -> Part[Value]:
            some = Ontology([*terms.values()], links[side], relations=relations[side])
            some = replace(some, properties=properties[side])
            return Part(self._reviewer.rebuilt(some), [*terms])

        return part(before, 0), part(after, 1)

    # What was typed.

    def subject(self, typed: str) -> str:
        edited, word = self.edited, normalise(typed)
        holders = edited.holders(typed) or edited.holders(word)
        exact = [term for term in holders if typed in term.labels or word in term.labels]
        known = next((id_ for id_ in (typed, word) if self._was_id(id_)), None)
        renamed = next((t for t in exact if t.id in edited.changes and t.label == word), None)
        if renamed and not (known and edited.term(known) in exact):
            return renamed.id
        if known or holders:
            return edited.current(known) if known else (exact or holders)[0].id
        gone = {label: t.id for t in edited.rejected.values() for label in t.labels}
        return gone.get(forgiving(gone).get(word.casefold(), ""), word)

    def _was_id(self, id_: str) -> bool:
        edited = self.edited
        return id_ in self._index.numbers or id_ in edited.changes or id_ in edited.rejected

    def resolve(self, edit: Edit) -> Decision:
        about, edited = edit.about or "term", self.edited
        needs_item = about not in ("term", "keep", "move", "definition")
        if not edit.subject.strip() or (needs_item and not edit.item.strip()):
            wanted = "a child and a parent" if about == "parent" else f"a term and its {about}"
            raise UsageError(f"A decision needs {wanted if needs_item else 'a term'}.")
        if edit.verdict == "reject" and about not in _REJECTABLE:
            raise UsageError(f"A {about} is not rejected, but changed again or undone.")
        subject, item = self.subject(edit.subject), normalise(edit.item)
        if about == "merge" and (typed := normalise(edit.subject)) in edited.merged:
            subject = typed
        if about in NAMING_TWO and item:
            item = self.subject(edit.item)
            item = self._older_ids.get(item, item)
        elif about in ("term", "keep"):
            item = ""
        elif about == "kind" and (item := item.casefold()) not in ("individual", "class"):
            raise UsageError("A term's kind is individual or class.")
        verdict = "" if edit.verdict == "undo" else edit.verdict
        decision = Decision("", self._older_ids.get(subject, subject), item, verdict, about=about)
        if about == "relation":
            decision = replace(
                decision, relation=self._relation(edit.relation), detail=edit.holds_for
            )
        if verdict != "accept":
            return decision
        kept = {
            id_: edited.revived.get(id_) or self._index.kept(edited.respelt.get(id_, id_))
            for id_ in ids_in(decision)
        }
        return replace(decision, kept=packed(kept))

    def _relation(self, typed: str) -> str:
        if not (word := normalise(typed)):
            raise UsageError("Name the relation, such as 'part of'.")
        known = forgiving(self._relations())
        return known.get(word) or known.get(word.casefold(), word)

    def _relations(self) -> list[str]:
        return [*dict.fromkeys((*self.edited.properties, *self._index.relation_names))]

    def check(self, decision: Decision, *, new: bool) -> None:
        edited, about = self.edited, decision.about
        ids = [*map(edited.current, ids_in(decision))]
        for id_ in ids:
            self._check_term(id_, decision, new)
        if decision.verdict != "accept":
            if about == "synonym" and decision.item == self._label(ids[0]):
                raise UsageError(f"{decision.item!r} is the term's own label. Rename the term.")
        elif about in ("label", "synonym"):
            others = [t for t in edited.holders(decision.item) if t.id != ids[0]]
            if others and (not new or edited.term(decision.item)):
                raise UsageError(
                    f"{decision.item!r} is a label of the term {others[0].label!r}. "
                    "Merge the two if they mean the same."
                )
        elif about in ("parent", "move") and decision.item:
            self._check_link(*ids)
        elif about == "merge":
            self._check_merge(*ids)
        elif about == "relation" and decision.relation not in self._relations() and not new:
            refuse_slip("relation", decision.relation, self._relations())

    def _check_term(self, id_: str, decision: Decision, new: bool) -> None:
        if id_ in self.edited.rejected:
            if decision.about != "term" and decision.verdict == "accept":
                raise UsageError(f"{self._label(id_)!r} was rejected. Accept the term first.")
        elif not self.edited.term(id_):
            labels = (label for term in self._terms() for label in term.labels)
            if decision.verdict != "accept" or decision.about not in _ADDING:
                raise NotFoundError(f"There is no term {id_!r}.{did_you_mean(near(id_, labels))}")
            if not new:
                refuse_slip("term", id_, labels)

    def _check_link(self, child: str, parent: str) -> None:
        if (upper := self.edited.term(parent)) and upper.individual:
            raise UsageError(f"{upper.label!r} is an individual. Make it a class first.")
        if path := self.edited.hierarchy.path_up(parent, child):
            advice = " Reject one of the other links first." if path[1:] else ""
            raise UsageError(f"That would make a cycle: {self._chain([child, *path])}.{advice}")

    def _check_merge(self, source: str, target: str) -> None:
        if source == target:
            raise UsageError(f"Both are the term {self._label(target)!r}.")
        hierarchy = self.edited.hierarchy
        for low, high in ((source, target), (target, source)):
            for parent in hierarchy.parents[low]:
                if parent != high and (path := hierarchy.path_up(parent, high)):
                    chain = self._chain([low, *path])
                    raise UsageError(f"That would make a cycle of {chain}. Move one of them first.")

    def _chain(self, ids: list[str]) -> str:
        return " < ".join(map(self._label, ids))

    def holds(self, decision: Decision) -> bool:
        edited, item = self.edited, decision.item
        ids = [*map(edited.current, ids_in(decision))]
        if not (term := edited.term(ids[0])):
            return False
        match decision.about:
            case "parent":
                return edited.links.get((*ids,)) is not None
            case "relation":
                return edited.relations.get((ids[0], decision.relation, ids[1])) is not None
            case "synonym":
                return item.casefold() in map(str.casefold, term.labels)
        return all(map(edited.term, ids))

    def obeys(self, decision: Decision) -> bool:
        id_ = self.edited.current(decision.subject)
        if decision.about == "move":
            wanted = [*map(self.edited.current, ids_in(decision)[1:])]
            return self.edited.hierarchy.parents[id_] == wanted
        if decision.about == "label":
            return self._label(id_) == decision.item
        return self.holds(decision) == (decision.verdict == "accept")

    def branch(self, edit: Edit) -> list[Edit]:
        if (
            edit.item
            or edit.about not in (None, "term")
            or edit.verdict not in ("accept", "reject")
        ):
            return super().branch(edit)
        top = self.subject(edit.subject)
        links = self.edited.links
        inside, waiting = {top: None}, [top]
        for id_ in waiting:
            for child in (k.child for k in links.ending(id_) if _is_asserted(k)):
                parents = (k.parent for k in links.starting(child) if _is_asserted(k))
                # A term that also has a parent elsewhere outlives the branch.
                if child not in inside and (
                    edit.verdict == "accept" or all(parent in inside for parent in parents)
                ):
                    inside[child] = None
                    waiting.append(child)
        one = replace(edit, branch=False, seen=None)
        terms = [replace(one, seen=edit.seen), *(replace(one, subject=id_) for id_ in waiting[1:])]
        if edit.verdict == "reject":
            return terms[::-1]
        within = (k for id_ in waiting for k in links.ending(id_) if _is_asserted(k))
        return terms + [
            replace(one, subject=k.child, item=k.parent, about="parent") for k in within
        ]

    # Cases.

    def cases(self, subject: str | None) -> Iterator[Case]:
        edited = self.edited
        if subject is None:
            terms = self._terms()
            # The links and relations of a class that is only proposed wait for a verdict on it.
            waiting = {term.id for term in terms if term.status == "proposed"}
            terms = [term for term in terms if term.score is not None or term.id in waiting]
            links = [link for link in edited.links.rows() if waiting.isdisjoint(link[:2])]
            relations = [r for r in edited.relations.rows() if waiting.isdisjoint(r[:3:2])]
        else:
            terms = [*filter(None, [edited.term(subject)])]
            links, relations = edited.links.starting(subject), edited.relations.starting(subject)
        yield from map(_term_case, terms)
        yield from map(self._tie_case, links)
        yield from map(self._tie_case, relations)

    def _tie_case(self, tie: Link | Relation) -> Case:
        term = self.edited.term(tie[0])
        known = tie.status, tie.score, term and term.occurrences, "; ".join(tie.evidence)
        if isinstance(tie, Link):
            return Case(tie.child, tie.parent, *known, tie.examples, about="parent")
        case = Case(tie.subject, tie.object, *known, tie.examples, about="relation")
        return case._replace(relation=tie.relation)

    def followed(self, decision: Decision) -> Decision:
        edited = self.edited
        if not (edited.merged or edited.respelt):
            return decision
        # What was rejected for one term is not thereby rejected for the term that it joins.
        stays = decision.verdict == "reject"
        ids = [edited.respelt.get(i, i) if stays else edited.current(i) for i in ids_in(decision)]
        subject = decision.subject if decision.about == "merge" else ids[0]
        return replace(decision, subject=subject, item=ids[1] if ids[1:] else decision.item)

    def case_of(self, decision: Decision) -> Case:
        edited, decision = self.edited, self.followed(decision)
        about, subject, item = decision.about, decision.subject, decision.item
        found: Iterable[Link | Relation | None] = ()
        if about in ("parent", "move"):
            found = edited.links.get((subject, item)), *self._index.links.at((subject, item))
        elif about == "relation":
            key = subject, decision.relation, item
            found = edited.relations.get(key), *self._index.relations.at(key)
        if tie := next(filter(None, found), None):
            return self._tie_case(tie)._replace(about=about)
        term = edited.term(subject) or edited.rejected.get(subject)
        case = _term_case(term) if term and not found else Case(subject, item)
        return case._replace(item=item, about=about, relation=decision.relation)

    def urgency(self, case: Case) -> float:
        score = min(1.0, max(0.0, 1.0 if case.confidence is None else case.confidence))
        doubt = score if case.status in ("proposed", "discarded") else 1 - score
        if case.about == "relation":  # the hierarchy comes first: relations rest on it
            other = self.edited.term(case.item)
            return (
                weighted(doubt, min(case.occurrences or 0, (other and other.occurrences) or 0)) / 2
            )
        children = len(self._index.links.ending.get(case.subject, ()))
        return weighted(doubt, (1 + (case.occurrences or 0)) * (1 + children))

    def shown(self, case: Case) -> Case:
        term, item = self.edited.term(case.subject), case.item
        if case.about in NAMING_TWO and item:
            item = self._name(item)
            if not case.evidence and f" {self._label(case.item)} " in f" {self._label(case[0])} ":
                case = case._replace(evidence=f"Its name contains {self._label(case.item)!r}.")
        examples = case.examples[:_SENTENCES] or (term.examples[:1] if term else ())
        return case._replace(subject=self._name(case.subject), item=item, examples=examples)

    def names(self, decision: Decision) -> tuple[str, str]:
        subject, *other = map(self._label, ids_in(decision))
        before = self._index.term(decision.subject) if decision.about == "label" else None
        return before.label if before else subject, other[0] if other else decision.item

    def _label(self, id_: str) -> str:
        term = self.edited.term(id_) or self.edited.rejected.get(id_) or self._index.term(id_)
        return term.label if term else id_

    def _name(self, id_: str) -> str:
        """A term goes by its label, unless that would mean another term."""
        label = self._label(id_)
        return label if self.subject(label) == self.edited.current(id_) else id_


def _is_asserted(link: Link) -> bool:
    return link.status not in ("proposed", "discarded")


def _term_case(term: Term) -> Case:
    said = [term.definition, f"Also: {'; '.join(term.labels[1:])}." * bool(term.labels[1:])]
    known = term.status, term.score, term.occurrences, " ".join(filter(None, said))
    return Case(term.id, "", *known, term.examples, about="term")
