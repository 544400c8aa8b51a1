import re

from lexlattice.languages.grammar import Words, words
from lexlattice.languages.relations import RelationWords, wordings


class _English(RelationWords):
    def compounds(self, part: str, whole: str) -> Words:
        return f"{whole} {part}", f"{part} of the {whole}", f"{part} of {whole}"

    def present(self, verb: str, forms: Words) -> str:
        first, space, particle = verb.partition(" ")
        first = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|[^o]o)$", r"\1e", first))
        return f"{first}s{space}{particle}"

    def passive(self, verb: str, forms: Words) -> str:
        return " ".join(["is", forms[0], *verb.split()[1:]]) if forms else ""


RELATIONS = _English(
    universals=words("each every all any"),
    particulars=words(
        "this that some many most other another certain several few such one both either same "
        "various different particular specific given own next last first second third only more"
    ),
    pointers=words("following preceding previous above current new old given specified proposed"),
    modals=words(
        "can could may might must should would ought 'd need sometimes often occasionally "
        "frequently possibly perhaps probably maybe potentially optionally once still then now "
        "currently eventually again instead"
    ),
    futures=words("will shall"),
    perfects=words("have"),
    denials=words("rarely seldom hardly scarcely neither nor little few"),
    conditions=words("if unless when whenever whether until once where while after before"),
    alternatives=words("or"),
    instancing=words("call term name know include"),
    exemplifying=words("such including like"),
    equating=(*words("form constitute represent"), "make up"),
    collections=words(
        "type kind sort variety form class number amount quantity pair set series group collection "
        "lot range array list sequence combination mixture bundle cluster layer mass network "
        "chain majority plenty couple dozen hundred thousand million billion"
    ),
    genitives=words("of"),
    insides=words("in within inside"),
    portions=words(
        "part portion component constituent region section segment division subdivision piece "
        "element unit subunit area zone layer side end edge surface base top bottom center "
        "centre middle front back tip wall interior half lining floor roof core margin"
    ),
    non_parts=words(
        "size shape color colour mass weight length width height depth volume speed rate age name "
        "number amount level degree value role function purpose effect cause result use kind type "
        "form example study view image case presence absence lack loss rest risk cost time life "
        "history origin nature state power energy force strength pressure temperature charge range "
        "source site location position advantage property feature characteristic behavior "
        "behaviour meaning impact influence access control support diameter radius disease "
        "disorder problem error difference change increase decrease product target owner"
    ),
    abstract_endings=words("tion sion ity ness ance ence ancy ency ism ship hood sis ing logy"),
    abstract_classes=words(
        "event act activity action phenomenon property attribute quantity state"
    ),
    having=wordings("have, contain, possess, house, bear, feature"),
    grouping=wordings("include, -divide into, -subdivide into, -organize into"),
    comprising=wordings(
        "consist of, comprise, -compose of, -comprise of, -make of, -make up of, "
        "-build from, -form of"
    ),
    composing=wordings("make up, compose, constitute"),
    lying_in=wordings(
        "-locate in, -locate within, -locate inside, -find in, -find within, -find inside, "
        "-contain in, -contain within, -house in, -house within, -embed in, -embed within, "
        "-situate in, lie in, lie within, reside in, reside within, be within, be inside"
    ),
    lacking=wordings("lack"),
    vague_verbs=words(
        "be have do make take give get go come put let keep become remain seem appear look mean "
        "refer call name term know say tell show see find think consider describe discuss explain "
        "illustrate depict present note mention suggest indicate include involve allow enable "
        "permit help need want try begin start continue happen exist play serve act work offer "
        "represent vary differ range tend bring turn leave add meet face experience exhibit "
        "demonstrate reveal summarize list compare lie stand account constitute comprise consist "
        "compose contain possess lack share classify categorize feature hold associate"
    ),
    vague_fillers=words(
        "structure process mechanism system method material substance object activity function "
        "response movement stage phase data information content value state condition body "
        "molecule compound particle organism environment product event operation field space"
    ),
    manners=words("default hand chance definition convention contrast mistake accident"),
    comparing=words("as like than per"),
    agent="by",
)
