"""A set of rules beside the lexicon that they are applied to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lexlattice import kinds
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.rules import RuleSet
from lexlattice.model.wording import counted
from lexlattice.project.contexts import names_of
from lexlattice.project.workspace import Workspace
from lexlattice.rules.application import Target
from lexlattice.rules.clues import Clues
from lexlattice.rules.completion import frames_of


@dataclass(frozen=True)
class RuleUse:
    inputs: list[Dataset]
    """The lexicon, the rules, then those consulted."""
    rule_set: RuleSet
    detail: Detail
    lexicon: Lexicon
    consulted: dict[str, Lexicon]
    """Other lexicons, which give clues."""
    notes: tuple[str, ...]

    @property
    def is_own(self) -> bool:
        """Whether the rules were mined from this very lexicon."""
        lexicon, rules, *_ = self.inputs
        return lexicon.name in rules.inputs

    @cached_property
    def frames(self) -> dict[str, set[str]]:
        frames = self.lexicon.frames_by_verb(self.detail)
        return {verb: set() for verb in self.lexicon.features_by_verb()} | frames

    @cached_property
    def features(self) -> dict[str, set[str]]:
        """Those that the rules mention, for the verbs on both sides."""
        incidence = self.rule_set.incidence
        features = {verb: set(row & incidence.features) for verb, row in incidence.rows.items()}
        for lexicon in (self.lexicon, *self.consulted.values()) if incidence.features else ():
            for verb, found in lexicon.features_by_verb().items():
                features.setdefault(verb, set()).update(found & incidence.features)
        return features

    def target(self) -> Target:
        return Target(self.rule_set, self.frames, self.features)

    def clues(self, own_features: bool = False) -> Clues:
        """A lexicon's own features describe its entries, so they would give a hidden one away."""
        clues = Clues({verb: set(found) for verb, found in self.features.items()})
        for lexicon in self.consulted.values():
            clues.add_features(lexicon)
            clues.add_frames(lexicon, self.detail)
        if own_features:
            clues.add_features(self.lexicon)
        return clues


def read_rule_use(project: Workspace, sources: str | Sequence[str], rules: str) -> RuleUse:
    """The first of `sources` is the lexicon. The rest are consulted, as are the rules' tables."""
    name, *others = names_of(sources)
    with project.reading():
        stored, existing = project.read(rules, RuleSet), project.datasets()
        lexicon = project.read(name, Lexicon)
        tabled = [x for x in stored.dataset.parameters.get("consulted", ()) if x != name]
        lexicons = {dataset.name for dataset in kinds.among(existing.values(), "lexicon")}
        kept = [x for x in tabled if x in lexicons]
        consulted = {x: project.read(x, Lexicon) for x in dict.fromkeys([*others, *kept])}
    notes = [f"{x!r} gave the rules their tables, and is gone." for x in tabled if x not in kept]
    detail = stored.dataset.parameters.get("detail", lexicon.value.detail)
    notes += _frame_notes(name, rules, lexicon.value.frames_by_verb(detail), stored.value)
    if len(languages := {lexicon.dataset.language, stored.dataset.language} - {""}) > 1:
        notes.append(
            f"The lexicon and the rules differ in language: {', '.join(sorted(languages))}."
        )
    return RuleUse(
        inputs=[lexicon.dataset, stored.dataset, *(found.dataset for found in consulted.values())],
        rule_set=stored.value,
        detail=detail,
        lexicon=lexicon.value,
        consulted={key: found.value for key, found in consulted.items()},
        notes=tuple(notes),
    )


def _frame_notes(
    name: str, rules: str, frames: dict[str, set[str]], rule_set: RuleSet
) -> list[str]:
    ours = set().union(*frames.values())
    theirs = set().union(*frames_of(rule_set).values())
    if not theirs:
        raise UsageError(f"The rules {rules!r} have no frame to conclude.")
    if ours and ours.isdisjoint(theirs):
        raise UsageError(
            f"{name!r} and the rules {rules!r} share no frame: one has {_some(ours)}, and the "
            f"other {_some(theirs)}. Mine the rules again with another `detail`."
        )
    if unknown := ours - theirs:
        return [
            f"Unknown to the rules, and kept: {counted(len(unknown), 'frame')} ({_some(unknown)})."
        ]
    return []


def _some(frames: set[str]) -> str:
    shortest = sorted(frames, key=lambda frame: (len(frame), frame))
    return "; ".join(shortest[:3] + ["..."] * (len(frames) > 3))
