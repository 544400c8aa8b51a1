from lexlattice.languages.grammar import words
from lexlattice.languages.terms import TermWords, endings, phrases

TERMS = TermWords(
    head_first=True,
    linkers=words("de d' du des à au aux en"),
    name_linkers=words("pour sur contre"),
    feminine_plural="es",
    articles=words("le la les l' du des au aux"),
    plurals=endings("s> x> aux>al"),
    vague_modifiers=words(
        "premier second "
        "actuel adéquat ancien approprié beau bon bref complet concerné considérable considéré "
        "correct correspondant différent difficile disponible donné élevé entier essentiel "
        "éventuel exact excellent existant facile faible final fort futur général grand gros "
        "identique important initial intéressant jeune large léger long majeur mauvais meilleur "
        "moindre multiple nécessaire nombreux normal nouveau obtenu parfait particulier petit "
        "plein possible précédent précis présent prévu principal prochain propre réel récent "
        "respectif similaire simple spécifique suffisant suivant supplémentaire total unique "
        "utile utilisé véritable vieux visé vrai"
    ),
    classifying_endings=words("al el ique aire oire eur if ien ier eux in ain"),
    vague_nouns=words(
        "absence an année aspect augmentation avantage base besoin but cadre caractéristique cas "
        "cause changement choix chose compte conséquence contexte côté cours début degré "
        "description différence diminution effet ensemble espèce étape étude exemple façon fait "
        "fin fois forme genre idée importance inconvénient jour lieu liste majorité manière "
        "manque matière milliard millier million mois moitié moment moyen niveau nombre notion "
        "objet partie personne plupart point possibilité présence problème quantité question "
        "raison rapport reste résultat rôle semaine sens série situation sorte suite sujet "
        "temps terme type usage utilisation variété vue etc"
    ),
    references=words(
        "figure fig fig. tableau chapitre section page annexe équation exemple article art art. "
        "paragraphe alinéa partie volume tome étape note"
    ),
    naming=phrases(
        "appelé, appelée, appelés, appelées, appelle, nommé, nommée, nommés, nommées, nomme, "
        "dénommé, dénommée, dénommés, dénommées, le nom de, le nom d', le terme, le terme de, "
        "dit, dite, dits, dites, entend par, parle de, parle d', parle alors de, parle alors d'"
    ),
    renaming=(
        *(
            phrase
            for stem in ("appelé", "nommé", "dénommé", "dit")
            for verb in (stem, f"{stem}e", f"{stem}s", f"{stem}es")
            for adverb in ("aussi", "également", "encore", "parfois", "souvent", "communément")
            for phrase in (f"{adverb} {verb}", f"{verb} {adverb}")
        ),
        *phrases("ou encore, en abrégé, ou simplement"),
    ),
    alternatives=words("ou"),
    number_notes=phrases("pluriel, singulier"),
    demonstratives=words("ce cet cette ces son sa ses leur leurs il elle ils elles cela ceci"),
    asides=words("je nous vous notre votre exemple cependant aussi donc ainsi voir cf"),
    defining_verbs=words(
        "désigner signifier définir décrire consister correspondre représenter mesurer "
        "constituer composer caractériser résulter"
    ),
)
