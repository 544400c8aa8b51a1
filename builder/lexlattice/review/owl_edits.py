"""The decisions in an OWL file: how it differs from the file that was exported."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from lexlattice.export.rdf.axioms import LABEL, SUBCLASS_OF, TYPE, Axiom, literal, renamed, tokens
from lexlattice.export.rdf.lasting import key, meaning
from lexlattice.model.decision import About, Decision, verdicts
from lexlattice.model.errors import UsageError
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.words import normalise
from lexlattice.review.edits import Edit
from lexlattice.review.history import Stroke
from lexlattice.review.terms import TermDraft

_CLASS, _INDIVIDUAL, _CONCEPT = tokens("owl:Class owl:NamedIndividual skos:Concept")
_PROPERTY, _DEPRECATED, _REPLACED_BY = tokens("owl:ObjectProperty owl:deprecated obo:IAO_0100001")
_PROPERTIES = (_PROPERTY, *tokens("owl:AnnotationProperty owl:DatatypeProperty"))
_LABELS = (LABEL, *tokens("skos:prefLabel"))
_SYNONYMS = tokens("oboInOwl:hasExactSynonym skos:altLabel")
_DEFINITIONS = tokens("obo:IAO_0000115 skos:definition")
_RESTRICTION, _ON, _SOME, _VALUE = tokens(
    "owl:Restriction owl:onProperty owl:someValuesFrom owl:hasValue"
)
_IRI = "<[^>]*>"
_CLAIMS = (
    re.compile(rf"\[ {TYPE} {_RESTRICTION} ; {_ON} (?P<on>{_IRI}) ; {_SOME} (?P<to>{_IRI}) ]"),
    re.compile(rf"\[ {TYPE} {_RESTRICTION} ; {_VALUE} (?P<to>{_IRI}) ; {_ON} (?P<on>{_IRI}) ]"),
)
_NO_AXIOM = ("proposed", "discarded")


class _File:
    def __init__(self, axioms: Iterable[Axiom], language: str) -> None:
        self.axioms = {axiom.either_way(): axiom for axiom in axioms}
        self._language = language.partition("-")[0].lower()
        self._about: dict[str, list[Axiom]] = {}
        for axiom in sorted(self.axioms.values()):
            if not axiom.notes:
                self._about.setdefault(axiom.subject, []).append(axiom)

    def __contains__(self, iri: str) -> bool:
        return iri in self._about

    def without(self, other: _File) -> set[Axiom]:
        return {axiom for same, axiom in self.axioms.items() if same not in other.axioms}

    def said(self, iri: str, *predicates: str) -> list[Axiom]:
        return [axiom for axiom in self._about.get(iri, ()) if axiom.predicate in predicates]

    def targets(self, iri: str, *predicates: str) -> list[str]:
        return [axiom.target for axiom in self.said(iri, *predicates)]

    def texts(self, iri: str, *predicates: str) -> dict[Axiom, str]:
        """Those in the dataset's language, or in none."""
        found = ((axiom, literal(axiom.target)) for axiom in self.said(iri, *predicates))
        return {
            axiom: normalise(text.value)
            for axiom, text in found
            if text and text.value.strip()
            if (text.language or "").partition("-")[0] in ("", "und", self._language)
        }

    def name(self, iri: str) -> str:
        local = unquote(re.split(r"[/#:]", iri[1:-1].rstrip("/#"))[-1]).replace("_", " ")
        return next(iter(self.texts(iri, *_LABELS).values()), normalise(local))

    def living(self, types: Collection[str]) -> set[str]:
        return {
            iri
            for iri in self._about
            if iri[0] == "<" and any(kind in types for kind in self.targets(iri, TYPE))
            if not any(
                flag.startswith(('"true"', '"1"')) for flag in self.targets(iri, _DEPRECATED)
            )
        }


class OwlEdits:
    """Each step takes the axioms that it understands. Those left over are kept as they are."""

    def __init__(
        self,
        stroke: Stroke,
        before: Iterable[Axiom],
        after: Iterable[Axiom],
        keys: Mapping[str, str],
        language: str,
    ) -> None:
        assert isinstance(stroke.draft, TermDraft)
        self._stroke, self._draft, self._edited = stroke, stroke.draft, stroke.draft.edited
        self._aspects, self._language = stroke.reviewer.aspects, language
        self._before, self._after = _File(before, language), _File(after, language)
        self.keys = dict(keys)
        """What each IRI in the file stands for."""
        self.passed_over: list[str] = []
        """Deleted terms that had gone already."""

    def record(self, namespaces: tuple[str, ...]) -> None:
        """`namespaces` start the file's own IRIs, and its base comes first.

        A class from elsewhere that has no label is only mentioned, and does not become a term.
        """
        self._namespaces = namespaces
        types = [_CLASS if "parent" in self._aspects else _CONCEPT]
        types += [_INDIVIDUAL] * ("kind" in self._aspects)
        was = self._before.living(types)
        old, living = {iri for iri in was if self._id(iri)}, self._after.living(types)
        new = {
            iri
            for iri in living - was
            if self._after.texts(iri, *_LABELS) or iri[1:].startswith(namespaces)
        }
        gone = old - living
        self._terms = (old - gone) | new
        heirs = self._heirs(gone)
        self._follow_new_iris(heirs, gone, new)
        self._added, self._removed = self._differences(heirs, gone)
        self._withdraw_own_axioms()
        touched = {axiom.subject for axiom in self._added | self._removed}
        changed = sorted(touched & self._terms)
        for iri in changed:
            self._remove_synonyms(iri)
        for iri in sorted(gone - heirs.keys()):
            self._delete(iri)
        self._rename_all([iri for iri in changed if iri not in new])
        for iri in sorted(new):
            self._create(iri, types)
        for iri, heir in heirs.items():
            self._merge(iri, heir)
        for iri in changed:
            self._define(iri)
            self._add_synonyms(iri)
        if "parent" in self._aspects:
            self._place(changed, gone)
        if "relation" in self._aspects:
            self._relate(changed)
        self._keep_the_rest(gone)

    # Terms, in the file and in the dataset as it now is.

    def _id(self, iri: str) -> str:
        sort, id_ = meaning(self.keys.get(iri, ""))
        return id_ if sort == "term" else ""

    def _present(self, iri: str) -> str:
        """Its id now, or empty if it has gone since the export."""
        id_ = self._edited.current(self._id(iri))
        if not self._edited.term(id_) and id_ not in self._edited.rejected:
            id_ = self._draft.subject(id_)
        return id_ if self._edited.term(id_) else ""

    def _needed(self, iri: str) -> str:
        """Its id now. If a rebuild has left it out since the export, it comes back."""
        id_ = self._edited.current(self._id(iri))
        if id_ in self._edited.rejected:
            raise UsageError(
                f"{self._after.name(iri)!r} was rejected after this file was exported. "
                "Accept the term again, or delete it from the file."
            )
        if not self._present(iri):
            self._stroke.add(Edit(id_, about="term", new=True))
        return self._present(iri)

    def _edit(self, about: About, id_: str, item: str = "", **more: Any) -> None:
        if item and about in ("parent", "move", "merge", "relation"):
            item = self._typed(item)
        self._stroke.add(Edit(self._typed(id_), item, about=about, new=True, **more))

    def _typed(self, id_: str) -> str:
        """A term's id may since have become the label of another."""
        term = self._edited.term(id_)
        return term.label if term and self._draft.subject(id_) != id_ else id_

    def _note(self, decision: Decision) -> None:
        """A decision that only exports heed."""
        stroke = self._stroke
        made = replace(decision, dataset=stroke.name, author=stroke.author, decided=stroke.time)
        stroke.made.append(replace(made, step=len(stroke.made)))

    def _keep_iri(self, id_: str, iri: str, sort: str = "") -> None:
        """One that was made under the file's base holds only under that base."""
        base = self._namespaces[0] * iri[1:].startswith(self._namespaces)
        self._note(Decision("", id_, iri[1:-1], "accept", about="iri", relation=sort, kept=base))

    # What differs.

    def _heirs(self, gone: set[str]) -> dict[str, str]:
        """A term that went lives on in its stated replacement, or in the one that took its name."""
        takers = {
            text: iri
            for iri in sorted({a.subject for a in self._after.without(self._before)} & self._terms)
            for axiom, text in self._after.texts(iri, *_LABELS, *_SYNONYMS).items()
            if axiom not in self._before.axioms
        }
        heirs = {}
        for iri in sorted(gone):
            found = *self._after.targets(iri, _REPLACED_BY), takers.get(self._before.name(iri))
            if heir := next((heir for heir in found if heir in self._terms), None):
                heirs[iri] = heir
        return heirs

    def _follow_new_iris(self, heirs: dict[str, str], gone: set[str], new: set[str]) -> None:
        moved = {}
        for iri, heir in [*heirs.items()]:
            if heir in new and iri not in self._after:
                moved[iri] = heirs.pop(iri)
                new.remove(heir)
                gone.remove(iri)
                self.keys[heir] = self.keys[iri]
                self._keep_iri(self._needed(heir), heir)
        if moved:
            self._before = self._renamed(self._before, moved)

    def _renamed(self, file: _File, moved: Mapping[str, str]) -> _File:
        axioms = (axiom.renamed(lambda iri: moved.get(iri, iri)) for axiom in file.axioms.values())
        return _File(axioms, self._language)

    def _differences(self, heirs: dict[str, str], gone: set[str]) -> tuple[set[Axiom], set[Axiom]]:
        """Less what goes with a deletion, and what passes to the heir in a merge."""
        added = self._after.without(self._renamed(self._before, heirs) if heirs else self._before)
        added -= {*self._before.axioms.values()}
        retiring = (_DEPRECATED, _REPLACED_BY, SUBCLASS_OF, *_LABELS)
        added -= {axiom for iri in gone for axiom in self._after.said(iri, *retiring)}
        lost = gone | {iri for iri in self.keys if iri in self._before and iri not in self._after}
        return added, {a for a in self._before.without(self._after) if lost.isdisjoint(a.iris())}

    def _take(self, pool: set[Axiom], texts: Mapping[Axiom, str]) -> list[str]:
        taken = [text for axiom, text in texts.items() if axiom in pool]
        pool.difference_update(texts)
        return taken

    # Names and definitions.

    def _delete(self, iri: str) -> None:
        id_ = self._edited.respelt.get(self._id(iri), self._id(iri))
        if self._edited.term(id_):
            self._edit("term", id_, verdict="reject")
        elif id_ not in self._edited.rejected:
            self.passed_over.append(self._before.name(iri))

    def _merge(self, iri: str, heir: str) -> None:
        if (id_ := self._present(iri)) and id_ != self._needed(heir):
            self._edit("merge", id_, self._needed(heir))

    def _create(self, iri: str, types: Collection[str]) -> None:
        name = self._after.name(iri)
        others = {self._edited.current(self._id(other)) for other in self._holders_of(name)}
        for holder in self._edited.holders(name):
            if holder.label.casefold() != name.casefold():
                self._edit("synonym", holder.id, name, verdict="reject")
            elif holder.id in others:
                raise UsageError(f"two classes have the label {name!r}. Rename or merge them.")
        known = self._edited.term(self._draft.subject(name))
        if known and name.casefold() != known.label.casefold():
            raise UsageError(
                f"the new class {name!r} has the name that {known.label!r} first had. "
                "Give it another label, read the file, and then rename it."
            )
        self._stroke.add(Edit(name, about="term", new=True))
        self.keys[iri] = key("term", id_ := self._draft.subject(name))
        if not known or known.status in _NO_AXIOM:
            self._keep_iri(id_, iri)
        self._added -= {a for a, text in self._after.texts(iri, *_LABELS).items() if text == name}
        self._added -= {Axiom(iri, TYPE, kind) for kind in types}
        self._removed = {axiom for axiom in self._removed if axiom.subject != iri}

    def _holders_of(self, name: str) -> Iterator[str]:
        """The file's IRIs of the terms that have this label."""
        wanted = {key("term", term.id) for term in self._edited.holders(name)}
        if wanted:
            yield from (
                iri for iri, key in self.keys.items() if key in wanted and iri in self._terms
            )

    def _rename_all(self, iris: Iterable[str]) -> None:
        renames: dict[str, tuple[str, str]] = {}
        for iri in iris:
            lost = self._take(self._removed, self._before.texts(iri, *_LABELS))
            if lost and (labels := self._after.texts(iri, *_LABELS)):
                axiom, label = next(iter(labels.items()))
                self._added.discard(axiom)
                if label != lost[0]:
                    renames[iri] = lost[0], label
        # One that gives up a label goes before the one that takes it.
        giver = {old: iri for iri, (old, _) in renames.items()}
        order = Hierarchy({i: [*filter(None, [giver.get(new)])] for i, (_, new) in renames.items()})
        for iri in dict.fromkeys((*order.top_down(), *renames)):
            (old, new), id_ = renames[iri], self._needed(iri)
            if self._id(iri) in self._edited.merged:
                self._edit("synonym", id_, new)
                continue
            self._edit("label", id_, new)
            if old not in self._after.texts(iri, *_SYNONYMS).values():
                self._remove_synonym(id_, old)

    def _remove_synonyms(self, iri: str) -> None:
        left = self._after.texts(iri, *_LABELS, *_SYNONYMS).values()
        for text in self._take(self._removed, self._before.texts(iri, *_SYNONYMS)):
            if text not in left:
                self._remove_synonym(self._present(iri), text)

    def _remove_synonym(self, id_: str, text: str) -> None:
        if (term := self._edited.term(id_)) and text in term.labels[1:]:
            self._edit("synonym", id_, text, verdict="reject")

    def _add_synonyms(self, iri: str) -> None:
        for axiom, text in self._after.texts(iri, *_SYNONYMS).items():
            if axiom in self._added:
                id_ = self._needed(iri)
                # As a decision, a synonym that is another term's name would merge the two.
                if text == id_ or not self._edited.term(text):
                    self._edit("synonym", id_, text)
                    self._added.remove(axiom)

    def _define(self, iri: str) -> None:
        texts = self._after.texts(iri, *_DEFINITIONS)
        was_removed = self._take(self._removed, self._before.texts(iri, *_DEFINITIONS))
        if texts.keys() <= self._added and (texts or was_removed):
            axiom, text = next(iter(texts.items()), (None, ""))
            self._added -= {axiom}
            self._edit("definition", self._needed(iri), text)

    # Links and relations.

    def _parents(self, file: _File, iri: str, among: Collection[str]) -> dict[Axiom, str]:
        above = SUBCLASS_OF if self._is_class(file, iri) else TYPE
        return {axiom: axiom.target for axiom in file.said(iri, above) if axiom.target in among}

    def _is_class(self, file: _File, iri: str) -> bool:
        return _CLASS in file.targets(iri, TYPE)

    def _place(self, changed: list[str], gone: set[str]) -> None:
        parents = {i: self._parents(self._after, i, self._terms) for i in sorted(self._terms)}
        wanted, known = {}, self._terms | gone
        for iri in changed:
            old = self._parents(self._before, iri, known)
            now, lost = {*parents[iri].values()}, self._take(self._removed, old)
            gained = [p for p in self._take(self._added, parents[iri]) if p not in old.values()]
            is_move = len(now) == len(gained) == 1 and bool(old)
            wanted[iri] = "move" if is_move else "parent", gained
            for parent in () if is_move else (p for p in lost if p not in now):
                link = self._present(iri), self._present(parent)
                if self._edited.links.get(link):
                    self._edit("parent", *link, verdict="reject")
            self._change_kind(iri, "class")
        # From the top down, no link closes a cycle that a later edit would open.
        tree = Hierarchy({iri: [*links.values()] for iri, links in parents.items()})
        for iri in dict.fromkeys((*tree.top_down(), *wanted)):
            about, gained = wanted.get(iri, ("", []))
            for parent in gained:
                self._link(about == "move", self._needed(iri), self._needed(parent))
        for iri in changed:
            self._change_kind(iri, "individual")

    def _link(self, is_move: bool, child: str, parent: str) -> None:
        while path := self._edited.hierarchy.path_up(parent, child):
            links = map(self._edited.links.get, pairwise(path))
            if not (unseen := next((k for k in links if k and k.status == "proposed"), None)):
                break
            self._edit("parent", unseen.child, unseen.parent, verdict="reject")
        if child != parent:
            self._edit("move" if is_move else "parent", child, parent)

    def _change_kind(self, iri: str, kind: str) -> None:
        is_class = self._is_class(self._after, iri)
        was_class = iri not in self._before or self._is_class(self._before, iri)
        if "kind" in self._aspects and is_class == (kind == "class") != was_class:
            self._edit("kind", self._needed(iri), kind)
            for pool in (self._added, self._removed):
                pool -= {Axiom(iri, TYPE, _CLASS), Axiom(iri, TYPE, _INDIVIDUAL)}

    def _claims(self, file: _File, pool: set[Axiom], changed: list[str]) -> set[tuple[str, ...]]:
        """As the IRIs of subject and object, the relation, and whose members it holds for."""
        claims: set[tuple[str, ...]] = set()
        holders = {*changed}
        for axiom in sorted(a for a in pool if a.subject in holders and not a.notes):
            found = next(filter(None, (form.fullmatch(axiom.target) for form in _CLAIMS)), None)
            if found and axiom.predicate in (SUBCLASS_OF, TYPE):
                on, filler = found["on"], found["to"]
            elif not self._is_class(file, axiom.subject):
                on, filler = axiom.predicate, axiom.target
            else:
                continue
            sort, name = self._property(on) if filler in self._terms else ("", "")
            if sort == "property":
                claims.add((axiom.subject, filler, name, "subject"))
            elif sort == "inverse":
                claims.add((filler, axiom.subject, name, "object"))
            if sort in ("property", "inverse"):
                pool.remove(axiom)
        return claims

    def _property(self, iri: str) -> tuple[str, str]:
        if iri not in self.keys and _PROPERTY in self._after.targets(iri, TYPE):
            name = self._after.name(iri)
            taken = {meaning(key)[1].casefold() for key in self.keys.values() if "term:" not in key}
            if name.casefold() not in taken:
                self.keys[iri] = key("property", name)
                self._keep_iri(name, iri, "property")
        return meaning(self.keys.get(iri, ""))

    def _relate(self, changed: list[str]) -> None:
        lost = self._claims(self._before, self._removed, changed)
        gained = self._claims(self._after, self._added, changed)
        for pair in sorted({claim[:3] for claim in lost ^ gained}):
            new = {side for side in ("subject", "object") if (*pair, side) in gained}
            subject, object_ = map(self._needed if new else self._present, pair[:2])
            present = self._edited.relations.get((subject, pair[2], object_))
            held = present.holds_for if present and present.status not in _NO_AXIOM else ""
            sides = new | {
                side
                for side in ("subject", "object")
                if held in (side, "both") and (*pair, side) not in lost
            }
            if sides:
                holds_for = "both" if len(sides) > 1 else sides.pop()
                self._edit("relation", subject, object_, relation=pair[2], holds_for=holds_for)
            elif present:
                self._edit("relation", subject, object_, relation=pair[2], verdict="reject")

    # All other axioms.

    def _stored(self, axiom: Axiom) -> str:
        return renamed(axiom.turtle(), lambda iri: self.keys.get(iri, iri))

    def _record_axiom(self, axiom: Axiom, verdict: Any, declarations: str = "") -> None:
        subject = meaning(self.keys.get(axiom.subject, ""))[1] or axiom.subject.strip("<>")
        decision = Decision("", subject * bool(axiom.predicate), self._stored(axiom), verdict)
        self._note(replace(decision, about="axiom", kept=declarations))

    def _withdraw_own_axioms(self) -> None:
        own = {d.item for d in verdicts(self._stroke.earlier) if d.about == "axiom"}
        for axiom in sorted(a for a in self._removed if self._stored(a) in own):
            self._record_axiom(axiom, "reject")
            self._removed.remove(axiom)

    def _keep_the_rest(self, gone: set[str]) -> None:
        for iri in gone:  # what is said of a deprecated class is said of its IRI
            del self.keys[iri]
        for axiom in sorted(self._removed):
            if axiom.predicate != TYPE or axiom.target not in _PROPERTIES:
                self._record_axiom(axiom, "reject")
        for axiom in sorted(self._added):
            declarations = []
            for iri in dict.fromkeys(axiom.iris()):
                if iri in self._terms:
                    self._edit("keep", self._needed(iri))
                else:
                    declarations += self._after.said(iri, TYPE, LABEL) * self._is_property(iri)
            self._record_axiom(axiom, "accept", "\n".join(map(self._stored, declarations)))

    def _is_property(self, iri: str) -> bool:
        return any(kind in _PROPERTIES for kind in self._after.targets(iri, TYPE))
