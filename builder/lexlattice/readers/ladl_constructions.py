"""Constructions in the notation of Lexique-Grammaire, such as `N0 V N1 à N2`, as frames."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from lexlattice.model.frame import Frame, Slot
from lexlattice.readers.slots import MAX_COMPLEMENTS, clitic_slots, function_of, realised_slot

FROM_COLUMN = "column"
"""The `evidence` of a frame that a column gives, and not the table's definition."""

_CLAUSE = re.compile(
    r"(?P<subject>il|N\w*(?: et N\d)?(?: (?:attache|destination|actif))?)"
    r"(?P<clitics>(?: (?:se|lui|en))*) V(?P<rest> .*|)"
)
_COMPLEMENT = re.compile(
    r"""[ ](?P<optional>\(E\+)?
    (?:(?P<marker>Prép|Loc|à|de|en|avec|sur|dans|contre|après|vers|pour|par|comme|entre
        |auprès[ ]de|et)[ ])?
    (?: (?P<VPinf>V\w*-inf[ ]W) | (?P<Ssub>(?:ce[ ])?Qu[ ]P\w*|:[ ]'P') | (?P<ADV>Adv)
      | (?P<amount>Dnum[ ]N\w+) | \(?N(?P<index>\d)?[\w-]*(?:\+N\w+\))? | V-n | ce[ ]point)
    (?:[ ](?P<role>source|destination|matériau|attache|résultat|obl))?
    (?(optional)\))""",
    re.VERBOSE,
)
_GLOSS = re.compile(r" \((?:neutre|statique)\)|, .*")
_PREPOSITION = re.compile(r"(?:Prép(\d) =: (.+)|(?:Prép|Loc) N(\d) =: ([^A-Z]+?) N.*)")
_REALISATION = re.compile(r"N(\d) =: (?:(Qu P|si P)|(de )?V\w*-inf).*")
_UNNUMBERED = 9
_DATIVE = "Prép N2hum = Ppv =: lui"


class Argument(NamedTuple):
    number: int
    """The 1 of N1."""
    marker: str = ""
    """A preposition, or `Prép` or `Loc` where the row says which."""
    kind: str = "NP"
    role: str = ""
    optional: bool = False


class Construction(NamedTuple):
    subject: Argument | None
    clitics: str
    complements: tuple[Argument, ...]
    keeps_rest: bool
    """It ends in W, which stands for the other complements of the defining construction."""


def is_construction(column: str) -> bool:
    """Whether a column names a construction of the verb itself, and not a paraphrase."""
    return not re.search(r"=|\(forme", column) and _CLAUSE.fullmatch(column) is not None


@cache
def parse(text: str) -> Construction | None:
    clause = _CLAUSE.fullmatch(_GLOSS.sub("", text)) if is_construction(text) else None
    if clause is None:
        return None
    complements: list[Argument] = []
    rest = clause["rest"]
    while match := _COMPLEMENT.match(rest):
        rest = rest[match.end() :]
        kind = next((kind for kind in ("VPinf", "Ssub", "ADV", "amount") if match[kind]), "NP")
        number = int(match["index"] or (_UNNUMBERED if kind == "NP" else len(complements) + 1))
        if match["marker"] != "et":
            marker, role = match["marker"] or "", match["role"] or ""
            complements.append(Argument(number, marker, kind, role, bool(match["optional"])))
    if rest not in ("", " W") or len(complements) > MAX_COMPLEMENTS:
        return None
    digit = re.search(r"\d", clause["subject"])
    subject = (
        None if clause["subject"] == "il" else Argument(int(digit[0]) if digit else _UNNUMBERED)
    )
    return Construction(subject, clause["clitics"], tuple(complements), rest == " W")


class Constructions:
    """The frames of one table's rows."""

    def __init__(self, defining: str) -> None:
        self._spelling, self._defining = defining, parse(defining)
        self._known: dict[tuple[str, ...], list[tuple[Frame, str, str]]] = {}

    def frames(self, properties: Collection[str], clitics: str) -> list[tuple[Frame, str, str]]:
        """Frame, spelling and evidence; those of the defining construction first."""
        key = (clitics, *filter(_bears_on_frames, properties))
        if key not in self._known:
            found: dict[Frame, tuple[Frame, str, str]] = {}
            for index, spelling in enumerate((self._spelling, *key[1:])):
                if construction := parse(spelling):
                    for frame in _frames(self._completed(construction), key[1:], clitics):
                        found.setdefault(frame, (frame, spelling, FROM_COLUMN if index else ""))
            self._known[key] = list(found.values())
        return self._known[key]

    def _completed(self, construction: Construction) -> Construction:
        if not (construction.keeps_rest and self._defining):
            return construction
        named = {argument.number for argument in construction.complements}
        named = named | {1, construction.subject.number} if construction.subject else set()
        rest = [argument for argument in self._defining.complements if argument.number not in named]
        return construction._replace(complements=(*construction.complements, *rest))


@cache
def _bears_on_frames(name: str) -> bool:
    patterns = (_PREPOSITION, _REALISATION)
    return name == _DATIVE or bool(parse(name)) or any(p.fullmatch(name) for p in patterns)


def _frames(
    construction: Construction, properties: tuple[str, ...], clitics: str
) -> Iterator[Frame]:
    fixed = clitic_slots(f"{clitics} {construction.clitics}")
    if construction.subject is None:
        fixed.append(Slot.usual("IMPERS"))
    else:
        fixed.append(realised_slot("SUJ", _realisations(construction.subject, properties)))
    arguments = construction.complements
    for chosen in product(*(_functions(a, properties).items() for a in arguments)):
        slots = list(fixed)
        for argument, (function, prepositions) in zip(arguments, chosen, strict=True):
            if function == "OBJ" and any(slot.function == "OBJ" for slot in slots):
                function = "ATO" if argument.kind == "NP" else "P-OBJ"
            realisations = _realisations(argument, properties)
            slots.append(realised_slot(function, realisations, prepositions, argument.optional))
        yield Frame(tuple(slots))


@cache
def _realisations(argument: Argument, properties: tuple[str, ...]) -> list[tuple[str, str]]:
    if argument.kind != "NP":
        return [("NP" if argument.kind == "amount" else argument.kind, "")]
    matches = filter(None, map(_REALISATION.fullmatch, properties))
    return [("NP", "")] + [
        ("Ssub", "") if match[2] else ("VPinf", "de" if match[3] else "")
        for match in matches
        if int(match[1]) == argument.number
    ]


@cache
def _functions(argument: Argument, properties: tuple[str, ...]) -> dict[str, list[str]]:
    """The functions that an argument can have in this row, each with its prepositions."""
    markers = [argument.marker]
    if argument.marker in ("Prép", "Loc"):
        markers = _stated_prepositions(argument.number, properties) or markers
    functions: dict[str, list[str]] = {}
    for marker in markers:
        preposition = "" if marker in ("Prép", "Loc", "<E>") else marker
        if argument.kind in ("amount", "ADV"):
            function = "QUANT" if argument.kind == "amount" else "MAN"
        elif marker in ("", "<E>"):
            function = "OBJ"
        elif argument.role == "source" or (argument.marker == "Loc" and marker == "de"):
            function = "DE-LOC"
        elif "Loc" in (argument.marker, marker):
            function = "LOC"
        else:
            function = "ATO" if marker == "comme" and argument.number > 1 else function_of(marker)
        functions.setdefault(function, []).append(preposition)
    return functions


def _stated_prepositions(number: int, properties: tuple[str, ...]) -> list[str]:
    stated = [
        (match[2] or match[4]).partition(" = ")[0]
        for match in filter(None, map(_PREPOSITION.fullmatch, properties))
        if int(match[1] or match[3]) == number
    ]
    return stated or (["à"] if number == 2 and _DATIVE in properties else [])
