from lexlattice.languages.grammar import words
from lexlattice.languages.terms import TermWords, endings, phrases

TERMS = TermWords(
    linkers=words("of"),
    name_linkers=words("for on against"),
    articles=words("the"),
    plurals=endings("s> ies>y es> ves>f ae>a i>us ices>ex ices>ix"),
    singulars=words("ss ics us is"),
    learned_plurals=endings("a>um a>on es>is ina>en ata>a ora>us era>us ges>x ides>is"),
    vague_modifiers=words(
        "first second third lesser "
        "able above actual additional adequate adjacent alternative apparent appropriate "
        "approximate available average bad basic below best better big brief broad careful clear "
        "close common complete considerable corresponding correct critical crucial current "
        "desired detailed different difficult distinct diverse due early easy enormous enough "
        "entire essential exact excellent excessive existing expected extensive extra extreme "
        "familiar famous favorite fewer final following former fourth frequent full further "
        "future general given good great greater high higher huge identical immediate important "
        "increased increasing individual initial insufficient interesting key known large larger "
        "late later latter likely limited little long longer lower low main major modern multiple "
        "narrow nearby necessary new nice normal notable numerous obvious old older ordinary "
        "original overall particular poor popular possible precise preceding present previous "
        "principal prior proper rapid rare real reasonable recent related relevant remaining "
        "required respective resulting right separate serious short shorter significant similar "
        "simple single slight small smaller so-called special specific specified strong "
        "subsequent substantial successful sufficient suitable surrounding tiny total true "
        "typical unique useful usual vast wide wrong young"
    ),
    classifying_endings=words("al ic ar ary ory ous ive oid ior ine ian an ile ent ant ate"),
    participle_endings=words("ed ing"),
    vague_nouns=words(
        "ability absence account addition advantage amount approach area aspect basis beginning "
        "bit case cause change characteristic choice collection combination comparison concept "
        "consequence consideration context couple course day deal degree description detail "
        "difference disadvantage discussion dozen effect end example exception explanation extent "
        "fact feature form fraction group half hundred idea importance increase decrease instance "
        "issue kind lack level list lot majority manner matter means member million billion "
        "month need none number one other pair part people percent percentage period person "
        "piece place plenty point portion possibility presence problem purpose quantity question "
        "range reason remainder respect rest result role sense series set side situation sort "
        "source step study term thing thousand time total type understanding use variety version "
        "way week year etc e.g. i.e. al"
    ),
    references=words(
        "figure fig fig. table chapter section page appendix equation eq eq. example article "
        "paragraph annex part volume vol vol. step note exercise"
    ),
    naming=phrases("called, known as, termed, referred to as, named, the term, dubbed, said to be"),
    renaming=phrases(
        "also called, also known as, also termed, also referred to as, otherwise known as, "
        "sometimes called, often called, commonly called, commonly known as, better known as, "
        "more commonly known as, more commonly called, sometimes referred to as, "
        "often referred to as, commonly referred to as, formerly called, formerly known as, "
        "or simply, abbreviated, abbreviated as, aka, a.k.a."
    ),
    alternatives=words("or"),
    number_notes=phrases("plural, singular"),
    demonstratives=words("this these that those such its their it they"),
    asides=words("you your we our example however also recall therefore thus note see"),
    defining_verbs=words(
        "refer mean denote define describe occur consist involve result arise represent "
        "measure state comprise compose characterize form"
    ),
)
