from lexlattice.languages.grammar import words
from lexlattice.languages.taxonomy import Prompts, TaxonomyWords, pairs

TAXONOMY = TaxonomyWords(
    vague=(
        *words("entité abstraction chose objet tout matière partie unité relation"),
        *("entité physique", "trait psychologique", "agent causal"),
    ),
    marks={
        "indefinite": words("un une"),
        "unspecified": words("quelque quelconque"),
        "quantified": words("aucun aucune nul nulle quel quelle chaque"),
        "pointed at": words("ce cet cette ces"),
        "sorted": words("tel pareil différent même certain particulier divers semblable seul"),
        "contrasted": words("autre"),
    },
    prepositions={"inside": ("dans", "en"), "as": ("comme",)},
    not_terms={
        "nouns": words(
            "autre un une peu fois sorte espèce tout rien plupart million milliard chose "
            "mien mienne sien sienne nôtre vôtre"
        ),
        "verbs": words("être avoir faire pouvoir devoir falloir voilà voici"),
    },
    broad_verbs=words(
        "aller marcher changer créer produire obtenir donner prendre mettre toucher frapper couper "
        "exprimer dire parler informer penser juger voir regarder sentir éprouver utiliser enlever "
        "couvrir tenir garder détruire briser augmenter diminuer fournir montrer traiter aider "
        "manger demander"
    ),
    negations=words("dé dés dis mé més mal in im non anti contre pseudo"),
    opposite_prefixes=(
        *(("in", "ex"), ("im", "ex"), ("en", "dé"), ("em", "dé"), ("sur", "sous-")),
        *(("at", "dé"), ("ac", "dé"), ("ap", "dis"), ("con", "di"), ("as", "dis")),
    ),
    poles=pairs(
        """augmenter accroître croître grandir élever hausser monter remonter lever relever
        allonger élargir renforcer améliorer agrandir / diminuer réduire baisser abaisser descendre
        redescendre tomber raccourcir rétrécir affaiblir limiter;
        causer permettre autoriser provoquer favoriser entraîner aider encourager laisser /
        empêcher interdire défendre bloquer éviter prévenir gêner;
        acheter / vendre; prêter / emprunter; enseigner / apprendre;
        demander interroger questionner / répondre répliquer;
        donner envoyer offrir fournir émettre rendre payer / prendre recevoir obtenir accepter;
        ouvrir rouvrir entrouvrir entr'ouvrir / fermer refermer clore;
        commencer débuter continuer recommencer / finir terminer cesser arrêter achever;
        ajouter mettre inclure / enlever ôter retirer supprimer exclure;
        créer construire bâtir / détruire démolir; pousser / tirer;
        venir arriver entrer rentrer revenir rester approcher /
        aller partir sortir quitter éloigner;
        gagner trouver retrouver garder / perdre; réussir / échouer; vivre naître / mourir;
        aimer adorer admirer louer / haïr détester mépriser blâmer; souvenir rappeler / oublier;
        accepter admettre avouer affirmer accorder / refuser rejeter nier;
        montrer révéler / cacher dissimuler; rire sourire / pleurer; avancer / reculer;
        unir réunir joindre / séparer diviser; remplir emplir / vider; allumer / éteindre;
        chauffer réchauffer fondre / refroidir geler; attirer / repousser; précéder / suivre;
        dormir endormir coucher / réveiller éveiller veiller; asseoir coucher / lever;
        lire / écrire; parler dire / écouter entendre taire; attaquer / défendre protéger;
        accélérer / ralentir; contenir posséder / appartenir manquer"""
    ),
    prompts={
        "nouns": Prompts(
            (
                "{x} : un ___ qui est.",
                "{x} : une ___ qui est.",
                "On appelle {x} un ___.",
                "On appelle {x} une ___.",
                "Le terme {x} désigne un type de ___.",
                "{x} ou tout autre ___.",
            ),
            ("Le ___ est une sorte de {x}.", "Une ___ ou autre {x}."),
        ),
        "verbs": Prompts(
            ("{x}, c'est ___ d'une certaine façon.", "Le verbe {x} signifie ___ quelque chose."),
            ("___, c'est {x} d'une certaine façon.",),
        ),
    },
)
