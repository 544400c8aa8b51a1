import re

from lexlattice.languages.grammar import Words, words
from lexlattice.languages.relations import RelationWords, wordings

_ENDINGS = (
    *((r"([oua])yer$", r"\1ie"), (r"é(\w{1,2})er$", r"è\1e"), (r"e([nvs])er$", r"è\1e")),
    *(("er$", "e"), ("enir$", "ient"), ("(vr|ffr)ir$", r"\1e"), ("cevoir$", "çoit")),
    *(("(servir|sentir|partir|sortir)$", lambda found: found[0][:3] + "t"), ("ttre$", "t")),
    *(("indre$", "int"), ("dre$", "d"), ("(ivre|ire|ir)$", "it")),
)


class _French(RelationWords):
    def compounds(self, part: str, whole: str) -> Words:
        return tuple(f"{part} {link}{whole}" for link in ("de ", "d'", "du ", "de la ", "de l'"))

    def present(self, verb: str, forms: Words) -> str:
        """As the text spells it, since many verbs are irregular; else by rule."""
        for form in forms:
            if re.search(r"[^n]t$|[ed]$", form):
                return form
        for ending, replacement in _ENDINGS:
            if re.search(ending, verb):
                return re.sub(ending, replacement, verb)
        return verb

    def passive(self, verb: str, forms: Words) -> str:
        if not forms:
            return ""
        # The -s of "finis" is a plural's, and that of "mis" is not.
        plural = r"es?$|s$" if verb.endswith("ir") else r"es?$|(?<=[éut])s$"
        return f"est {re.sub(plural, '', forms[0])}"


RELATIONS = _French(
    universals=words("chaque tout"),
    particulars=words(
        "ce certain certaine certaines certains "
        "quelque plusieurs autre tel même divers différent premier dernier second "
        "deuxième troisième seul son leur notre votre mon présent nombreux"
    ),
    generic_definites=True,
    modals=words(
        "pouvoir devoir falloir parfois souvent peut-être probablement éventuellement encore "
        "alors ensuite maintenant actuellement désormais puis"
    ),
    perfects=words("avoir"),
    denials=words("aucun nul jamais guère rarement ni"),
    conditions=words("si quand lorsque lorsqu' dès tant"),
    alternatives=words("ou soit"),
    instancing=words("appeler nommer dénommer"),
    exemplifying=words("tel telle tels telles comme"),
    equating=words("former constituer représenter"),
    collections=words(
        "type sorte genre variété forme classe nombre quantité paire ensemble série groupe liste "
        "suite mélange faisceau plupart majorité dizaine centaine millier million"
    ),
    genitives=words("de"),
    insides=("dans", "au sein de", "au intérieur de"),
    portions=words(
        "partie portion composant composante constituant région section segment subdivision pièce "
        "élément unité zone couche côté extrémité bord surface base sommet centre milieu "
        "avant arrière pointe paroi intérieur moitié"
    ),
    non_parts=words(
        "taille couleur masse poids longueur largeur hauteur profondeur volume vitesse taux âge "
        "nom niveau degré valeur rôle but effet cause résultat usage exemple étude vue image cas "
        "manque perte reste risque coût prix temps durée vie histoire origine nature état énergie "
        "force charge source lieu place avantage caractéristique sens impact accès contrôle "
        "diamètre rayon maladie problème erreur produit besoin choix cadre moyen terme mise prise "
        "droit lutte travail"
    ),
    abstract_endings=words("tion sion xion ité eté esse ance ence isme ment age logie ise ude"),
    abstract_classes=words("événement action activité phénomène propriété grandeur état"),
    having=wordings("avoir, contenir, posséder, abriter, renfermer, disposer de"),
    grouping=wordings("inclure, -diviser en, diviser en, -subdiviser en"),
    comprising=wordings(
        "comprendre, comporter, composer de, -composer de, -constituer de, -former de, "
        "-équiper de, -munir de, -doter de"
    ),
    composing=wordings("composer, constituer"),
    lying_in=wordings("-situer dans, situer dans, trouver dans, -loger dans, -contenir dans"),
    lacking=wordings("manquer de, -dépourvoir de"),
    vague_verbs=words(
        "être avoir faire prendre donner mettre aller venir laisser garder devenir rester sembler "
        "paraître apparaître signifier appeler nommer savoir dire montrer voir trouver penser "
        "considérer décrire expliquer illustrer présenter noter indiquer impliquer permettre aider "
        "vouloir pouvoir devoir falloir essayer commencer continuer exister jouer servir agir "
        "offrir représenter varier tendre rendre tenir concerner constituer comprendre comporter "
        "composer contenir posséder connaître demander porter passer obtenir atteindre comparer "
        "résumer proposer"
    ),
    vague_fillers=words(
        "structure processus mécanisme système méthode matière substance objet activité fonction "
        "réponse mouvement étape phase donnée information contenu valeur état condition corps"
    ),
    manners=words("défaut hasard définition convention erreur ailleurs conséquent suite"),
    comparing=words("comme que selon"),
    agent="par",
)
