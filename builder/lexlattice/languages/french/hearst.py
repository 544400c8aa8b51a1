from lexlattice.languages.grammar import words
from lexlattice.languages.hearst import HearstWords

_AGREEMENTS = "", "e", "s", "es"

HEARST = HearstWords(
    naming=tuple(v + end for v in words("appelé nommé dénommé baptisé") for end in _AGREEMENTS),
    naming_fillers=words("simplement"),
    renaming=words("aussi également encore autrement"),
    defining=words("désigner définir considérer constituer"),
    acting=words("agir servir"),
    including=words("inclure"),
    dividing=words("classer diviser subdiviser répartir"),
    links=words("comme en"),
    members=words("un exemple membre classe catégorie variante"),
    singling=words("autre premier deuxième second troisième dernier principal seul"),
    pointing=words("ce cet cette ces"),
    resuming=words("il elle ils elles ce c'"),
    denials=words("ni aucun aucune nul nulle jamais"),
    doubts=words("si s' lorsque lorsqu' quand"),
    empty=words(
        "façon manière chose exemple résultat partie type sorte forme genre terme nom mot raison "
        "cas clé cause source base exception nombre conséquence liste reste moitié fin côté "
        "aspect question problème idée fait point différence avantage inconvénient but objectif "
        "figure chapitre autre plupart choix sujet réponse étape fois suite objet"
    ),
)
