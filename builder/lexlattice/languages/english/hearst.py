from lexlattice.languages.grammar import words
from lexlattice.languages.hearst import HearstWords

HEARST = HearstWords(
    naming=words("called named termed known referred designated dubbed"),
    naming_fillers=words("to as simply collectively"),
    renaming=words("also alternatively formerly otherwise"),
    defining=words("refer define mean denote describe consider classify"),
    acting=words("act serve function"),
    including=words("include"),
    dividing=words("classify categorize categorise divide subdivide group"),
    links=words("as to into"),
    such=words("such"),
    members=words("one example member instance class category subtype subclass variant version"),
    singling=words(
        "another other one first second third fourth fifth last final next main major primary "
        "principal only common important key chief remaining most"
    ),
    pointing=words("this these that those"),
    resuming=words("it they these this"),
    denials=words("neither nor none"),
    doubts=words("if unless whether when whenever until can could may might would must should"),
    empty=words(
        "way thing one example result part type kind sort form term name word reason case key "
        "cause source basis exception lot number variety consequence matter bit same "
        "following list rest half end side top bottom use aspect issue problem idea fact point "
        "difference advantage disadvantage purpose goal exercise figure chapter section other "
        "majority choice default subject focus topic answer question step order"
    ),
)
