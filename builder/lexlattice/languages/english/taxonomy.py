import re

from lexlattice.languages.grammar import words
from lexlattice.languages.taxonomy import Prompts, TaxonomyWords, pairs

TAXONOMY = TaxonomyWords(
    background="wordnet-3.0",
    vague=(
        *words("entity abstraction thing object whole matter part unit relation"),
        *("physical entity", "psychological feature", "causal agent"),
    ),
    marks={
        "indefinite": words("a an"),
        "unspecified": words("some"),
        "quantified": words("any no such what every"),
        "pointed at": words("this that these those"),
        "sorted": words("such different same certain particular various similar only"),
        "contrasted": words("other another"),
    },
    prepositions={"inside": ("in",), "as": ("as",)},
    not_terms={
        "nouns": words(
            "one other none deal lot plenty couple pair half hundred thousand sort kind while "
            "sake behalf meantime o'clock it her ye by up out"
        ),
        "verbs": words("be have do will shall can may must ought thou"),
    },
    broad_verbs=words(
        "move change make create get give take put touch hit cut express utter speak inform think "
        "judge perceive see look feel use travel remove connect cover hold keep destroy break "
        "increase decrease provide show treat control help eat ask"
    ),
    negations=words("un dis mis in im non de anti counter pseudo"),
    opposite_prefixes=(
        *(("in", "de"), ("in", "ex"), ("im", "ex"), ("in", "out"), ("en", "de"), ("en", "dis")),
        *(("over", "under"), ("up", "down"), ("a", "de"), ("at", "de"), ("ac", "de")),
        *(("con", "di"), ("con", "de"), ("con", "dis"), ("as", "dis"), ("pro", "de")),
    ),
    poles=pairs(
        """increase raise rise grow expand enlarge boost elevate extend lengthen widen strengthen
        enhance improve maximize swell dilate multiply gain climb lift / decrease reduce lower fall
        drop shrink contract diminish decline lessen shorten narrow weaken worsen minimize
        constrict limit sink descend;
        cause allow enable permit let promote stimulate induce trigger activate facilitate
        encourage help support produce excite / prevent inhibit block stop hinder forbid prohibit
        suppress disable avoid impede restrict discourage oppose resist;
        buy purchase / sell; lend loan / borrow; teach / learn; ask question / answer reply;
        give send provide supply donate emit release transmit pay offer secrete / take receive get
        obtain accept absorb acquire;
        open unlock / close shut lock seal; start begin commence continue resume / stop end finish
        cease terminate halt; add insert attach include / remove delete subtract detach exclude
        omit drop; create build make form construct / destroy break demolish ruin delete;
        come arrive enter return stay remain approach / go leave depart exit; push / pull draw;
        win gain find keep retain save / lose waste spend; succeed pass / fail; live survive / die;
        love like admire praise / hate dislike despise blame; remember recall / forget;
        accept agree admit approve confirm grant / reject refuse deny decline revoke;
        show reveal expose / hide conceal cover; appear emerge / vanish;
        laugh smile / cry weep frown;
        join combine connect unite merge bind / separate divide split part; fill / empty drain;
        heat warm melt thaw boil evaporate vaporize / cool chill freeze condense solidify;
        contract flex tighten bend / relax extend loosen straighten; attract / repel;
        oxidize / reduce; lead precede / follow; sleep / wake awake awaken; sit lie / stand rise;
        read / write; speak talk say tell / listen hear; attack / defend protect; throw / catch;
        float / sink; work / rest play; contain own possess / belong lack; accelerate / slow"""
    ),
    prompts={
        "nouns": Prompts(
            (
                "{ax} is a ___ of a certain kind.",
                "{ax} is the ___ of being.",
                "{ax} is a ___ or thing.",
                "{ax} is any ___ of",
                "in general, {ax} is a ___ that has.",
                "{ax} is an ___ that is used.",
                "the ___ is called {ax}.",
            ),
            ("a ___ is a kind of {x}.", "the ___ or some other {x}."),
            lambda word: "an " if re.match("[aeiou]", word) else "a ",
        ),
        "verbs": Prompts(
            (
                "to {x} is to ___ in a certain way.",
                "to {x} something is to ___ it.",
                "they {x} or otherwise ___.",
            ),
            ("to ___ is to {x} in a certain way.",),
        ),
    },
)
