### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Français
language-tag = fr

page-title = Dames chinoises de Tamarack Lake
page-description = Des dames chinoises sur une couverture au bord d’un lac, de deux à six joueurs.
title = Tamarack Lake
subtitle = Dames chinoises
loading = On étend la couverture…
loading-game = Ta partie commence dans un instant…
loading-is-slow = Si l’attente se prolonge, le téléchargement a échoué. Recharge la page.
needs-javascript = Ce jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.
failure-title = Oups, il y a eu un problème
failure-load = Impossible de charger le jeu. Vérifie la connexion et recharge la page, ou essaie un navigateur plus récent.
failure-sandbox = Cette copie du jeu ne fonctionne ni dans un environnement isolé ni depuis un dossier. Utilise alors le fichier unique, tamarack-lake.html.
failure-browser = Ce navigateur est trop ancien pour le jeu, ou WebAssembly y est désactivé.
failure-crash = Le jeu s’est arrêté sans prévenir. Recharge la page pour reprendre au dernier coup.
failure-reload = Recharger
failure-start-over = Accueil

between-sentences = {" "}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] Rouge
    [yellow] Jaune
    [pink] Rose
    [blue] Bleu
    [green] Vert
    [white] Blanc
}
colour-of-marbles = { $colour ->
   *[red] rouge
    [yellow] jaune
    [pink] rose
    [blue] bleue
    [green] verte
    [white] blanche
}
level-name = { $level ->
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
   *[none] { $name }
}
kin-name = { $number ->
   *[1] Pompon
    [2] Binocle
    [3] Florette
    [4] Matelot
    [5] Érable
}
camper-name = { $number ->
   *[1] Tamia
    [2] Rainette
    [3] Tortue
    [4] Lièvre
    [5] Raton laveur
    [6] Castor
    [7] Loutre
    [8] Élan
    [9] Renard
    [10] Ours
    [11] Hibou
    [12] Huard
}
player = { $you ->
    [yes] Toi
   *[no] { $name }
}
count-of-moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
count-of-hops = { $hops ->
    [one] { $hops } saut
   *[other] { $hops } sauts
}
count-of-players = { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
}
journey = { $hops ->
    [0] { $from } vers { $to }
    [1] { $from } vers { $to }
   *[other] { $from } vers { $to } en { $hops } sauts
}
marbles-in-words = { $marbles ->
    [6] six
    [15] quinze
   *[10] dix
}
place = { $place ->
   *[1] 1er
    [2] 2e
    [3] 3e
    [4] 4e
    [5] 5e
    [6] 6e
}
move-number = Coup { $number }

play = Jouer
play-second = Jouer en 2e
play-first = Jouer en 1er
play-solo = Traversée solo
play-by-link = Jouer par lien
play-again = Rejouer
rematch = Revanche
play-on = Jouer la suite
skip-to-end = Voir la fin
house-rules = Règles maison
language = Langue
challenge = Défier { $name }
try-camper = Contre { $camper }
continue = Continuer
new-game = Nouvelle partie
start-new-game = Lancer une partie
restart = Recommencer
confirm-restart = Recommencer
resign = Abandonner
undo = Annuler
redo = Rétablir
hint = Indice
end-turn = Terminer
pause = Pause
resume = Reprendre
retry = Réessayer
type-move = Saisir un coup
turn-board = Pivoter
move-list = Liste des coups
notation = Notation
show-last-move = Dernier coup
show-best-chain = Revoir la chaîne
whole-board = Tout voir
load-again = Réessayer
close-move-list = Fermer la liste des coups
dismiss-tips = Masquer les astuces
show-tips = Revoir les astuces
daily-puzzle = Défi du jour
puzzles = Défis
earlier-month = Mois précédent
later-month = Mois suivant
learn = Leçons
try-over = Réessayer
next = Suite
next-lesson = Leçon suivante
next-puzzle = Défi suivant
show-solution = Solution
share-result = Partager
copy-result = Copier
review = Bilan
done = OK
menu = Menu
settings = Réglages
statistics = Statistiques
reset = Effacer
confirm-reset = Effacer
help = Aide
rules = Règles
campers = Campeurs
friends = Amis
your-games = Tes parties
finished-games = Parties finies
show-older = Voir les parties plus anciennes
share = Partager
copy-link = Copier le lien
copy-text = Copier le texte
paste = Coller une partie
open-pasted = Ouvrir
export = Exporter
copy-export = Copier
import = Importer
check-import = Importer le texte
confirm-import = Remplacer
remove = Supprimer
make-room = Faire de la place
remove-oldest = Supprimer ces parties finies
keep-all = Tout garder pour l’instant
close = Fermer
cancel = Retour
sound = Son
fullscreen = Plein écran
dismiss = Masquer
open-as-new-game = Ouvrir comme nouvelle partie

board = Plateau
board-keys = Les flèches pour se déplacer, N pour la bille ou la marque suivante, Entrée pour toucher, T pour saisir un coup.
your-home = Ton/arrivée
hole = { $hole }, { $contents }{ $home ->
    [none] {""}
   *[other] , { $home }
}{ $flagged ->
    [yes] , avec un drapeau : elle peut compter pour un adversaire
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] {"."} { $tap }
}
hole-empty = vide
hole-star = une étoile à atteindre
hole-marble = { $you ->
    [yes] ta bille { colour-of-marbles }
   *[no] bille { colour-of-marbles }
}
hole-home = { $you ->
    [yes] dans ton arrivée
   *[no] dans l’arrivée que vise { $name }
}
tap-pick-up = Prendre
tap-put-down = En main. Reposer
tap-end-turn = En main. Terminer le coup ici
tap-step = Faire un pas ici
tap-hop = Sauter ici
tap-chain = Chaîne de { $hops } sauts jusqu’ici
tap-go-back = Revenir ici

start-a-game = Commencer une partie
change-game = Changer
on-this-device = Ensemble sur cet appareil.
todays-waits = Le défi du jour t’attend.
todays-is-solved = Le défi du jour est réussi.
moves-first = { $name } commence.
players = Joueurs
practice = Entraînement
sent-as = Tes liens sont signés { $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] Record { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] Difficile { $hard } ·{" "}
}Au mieux { $least }
typed-marbles = billes pions
typed-moves = coups
typed-last = dernier derniers
typed-board = plateau
typed-fillers = de depuis à a vers en par puis et
typing-example = n1 m5, ou coups
typing-help = Deux trous, comme n1 m5. Ou demande : billes, coups, dernier, plateau ou un seul trou.
race = { $percent } % du chemin parcouru{ $leads ->
    [yes] , en tête
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops } sauts !
}
moves = Coups
no-moves = Aucun coup joué.
kind-of-move = { $hops ->
    [0] Un pas
    [1] Un saut
   *[other] { $hops } sauts
} { $way ->
   *[up] vers le haut
    [up-right] en haut à droite
    [right] vers la droite
    [down-right] en bas à droite
    [down] vers le bas
    [down-left] en bas à gauche
    [left] vers la gauche
    [up-left] en haut à gauche
}
listed-pass = N’a pas pu jouer
earlier-move = On revoit le coup { $number }.
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] passe
   *[other] { $played }
}

your-move = { $you ->
    [yes] À toi.
   *[no] À toi, { $name }.
}
paused = En pause.
moving = En route…
is-moving = { $name } joue…
is-thinking = { $name } réfléchit…
is-next = { $name } va jouer.
cannot-move = { $you ->
    [yes] Tu ne peux pas jouer.
   *[no] { $name } ne peut pas jouer.
}
could-not-move = { $name } n’a pas pu jouer.
camper-failed = Les campeurs n’ont pas pu être chargés, ou sont en panne.
camper-silent = Les campeurs n’ont pas répondu à temps.
camper-illegal = Son coup { $played } est contraire aux règles.
game-is-full = Aucune partie ne dépasse { $moves } coups.
open-by-link = Joue le premier coup, puis touche Partager pour l’envoyer.
unsent = Touche Partager pour envoyer ton coup.
unsent-resignation = Touche Partager pour prévenir tes amis.
handed-over = { $name } a abandonné, et { $camper } a pris le relais.
handed-over-on-time = Temps écoulé pour { $name } : { $camper } a pris le relais.
await-reply = Ouvre sa réponse quand elle arrivera. Tu peux repartager le lien.
moved = { $you ->
    [yes] Tu as joué { journey }.
   *[no] { $name } a joué { journey }.
}
moved-seen = { $you ->
    [yes] Tu as
   *[no] { $name } a
} { $hops ->
    [0] fait un pas
    [1] sauté
   *[other] sauté { $hops } fois
}.
passed = { $you ->
    [yes] Faute de coup, tu as passé ton tour.
   *[no] Faute de coup, { $name } a passé son tour.
}
before-that = Juste avant :
as-before = Comme avant.
goal = Amène tes { marbles-in-words } billes { colour-of-marbles }s { $bearing ->
   *[0] tout en haut
    [1] en haut à droite
    [2] en bas à droite
    [3] tout en bas
    [4] en bas à gauche
    [5] en haut à gauche
}.
goal-solo = Amène les { marbles-in-words } billes en haut en un minimum de coups.
partner = { $name } fait équipe avec toi.
team = Équipe { $letter }
got-home = { $name } est à l’arrivée !
you-are-home = { $you ->
    [yes] Te voilà à l’arrivée !
   *[no] Vous voilà à l’arrivée !
}
campers-play-on = Les campeurs continuent.
skipping = On passe à la fin…
pick-up = Prends une bille entourée.
guide-step = Touche un point pour faire un pas.
guide-hop = Touche un anneau pour sauter.
guide-step-or-hop = Touche un point (pas) ou un anneau (saut).
preview = { $hops ->
    [0] Un pas vers { $to }.
    [1] Un saut vers { $to }.
   *[other] Les { $hops } sauts jusqu’en { $to }.
}
preview-seen = { $hops ->
    [0] Un pas ici.
    [1] Un saut ici.
   *[other] { $hops } sauts en un seul coup.
}
open-chain = Saute encore, ou touche Terminer.
must-hop-on = Arrêt interdit ici : saute encore.
hint-asked = Recherche d’un bon coup…
hint-shown = Indice : { journey }, en suivant la flèche.
hint-shown-seen = Suis la flèche blanche.
hint-marble = Indice : joue la bille en { $hole }.
hint-marble-seen = Indice : joue la bille qui brille.
hint-failed = Pas d’indice. Touche Indice pour réessayer.
tip-pick-up = Astuce : touche une bille entourée pour voir où elle peut aller.
tip-step = Astuce : touche un point blanc pour y faire un pas.
tip-hop = Astuce : touche un anneau doré pour sauter une bille.
tip-chain = Astuce : un anneau pointillé, c’est une chaîne de sauts en un coup.
stall-warning = La partie finit dans { $rounds ->
    [one] { $rounds } coup
   *[other] { $rounds } coups
} si personne n’approche de l’arrivée.
home-warning = { $applies ->
    [yes] Depuis le coup { $turns }, { $marbles ->
        [one] ta bille à drapeau compte
       *[other] tes billes à drapeau comptent
    }
   *[no] Dès le coup { $turns }, { $marbles ->
        [one] ta bille à drapeau comptera
       *[other] tes billes à drapeau compteront
    }
} pour { $alone ->
    [yes] { $name }
   *[no] tes adversaires
}.

nothing-in-hand = Prends d’abord une de tes billes entourées.
not-yours = Cette bille est à { $name }. Les tiennes sont entourées.
hemmed-in = Cette bille ne peut aller nulle part.
obstacle-taken = Ce trou est occupé.
obstacle-step-after-hop = Un pas ne peut pas suivre un saut.
obstacle-not-one-marble = Un saut franchit une bille, ni plus ni moins.
obstacle-classic-distance = Saute une bille voisine, et pose-toi juste derrière.
obstacle-long-distance = Il faut le même écart des deux côtés.
obstacle-out-of-reach = Aucun pas ni saut en ligne droite n’y mène.
obstacle-keep-out = Arrêt interdit dans cette pointe de l’étoile.
finish-move-first = Termine d’abord ton coup.
took-back-chain = Sauts annulés.
took-back = Tu as annulé { $you ->
    [yes] ton coup
   *[no] le coup joué par { $name }
}, { $from } vers { $to }{ $replies ->
    [0] {""}
    [one] , et la réponse
   *[other] , et les réponses
}.
took-back-seen = Tu as annulé { $you ->
    [yes] ton coup
   *[no] le coup joué par { $name }
}{ $replies ->
    [0] {""}
    [one] {" "}et la réponse
   *[other] {" "}et les réponses
}.
not-understood = Saisis un coup, comme n1 m5, ou bien billes, coups, dernier ou plateau.
resume-first = Touche Reprendre pour continuer.
not-your-turn = Impossible de jouer pour l’instant. Appuie de nouveau sur Entrée à ton tour.
no-marble-on = Tu n’as pas de bille en { $hole }.
cannot-go = { $from } ne peut pas aller en { $to }. { $cause }
goes-on-after-step = { $from } vers { $to } est un pas, qui termine le tour. Saisis un seul coup à la fois.
your-marbles = Tes billes : { $holes }.
marbles-of = { $name } : { $holes }.
your-moves = Tu as { count-of-moves } au choix. Saisis un trou pour voir où sa bille peut aller.
moves-from = { $from } vers { $holes }.
nobody-has-moved = Personne n’a encore joué.
hole-answer = { $hole } : { $contents }.{ $holes ->
    [none] {""}
   *[other] {" "}Elle peut aller en { $holes }.
}

wins = { $you ->
    [yes] Tu as gagné !
   *[no] { $name } gagne.
}
own-team-wins = Ton équipe a gagné !
team-wins = { $first } et { $second } gagnent.
came-in-place = Tu finis au { place } rang.
crossed = Tu as réussi !
draw = Match nul.
gave-up = { $you ->
    [yes] Tu as abandonné.
   *[no] { $name } a abandonné.
}
stands-in = { $camper } prend le relais.
ran-out-of-time = { $you ->
    [yes] Ton temps est écoulé.
   *[no] Temps écoulé pour { $name }.
}
called-off = La partie a été interrompue.
won-both-home = Toute l’équipe est arrivée en { count-of-moves }.
all-placed = Tout le monde est classé.
placed-by-stall = La partie s’est bloquée : les autres sont classés selon leur distance à l’arrivée.
everybody-passed = Personne ne pouvait jouer.
won-all-ten = Les { marbles-in-words } billes sont arrivées en { count-of-moves }.
won-full-home = Arrivée remplie en { count-of-moves }. Dès le coup { $turns }, { $flagged ->
    [one] la bille d’une autre couleur compte
   *[other] les { $flagged } billes d’autres couleurs comptent
} aussi.
won-by-stall = Au plus près de l’arrivée quand la partie s’est bloquée, après { count-of-moves }.
drawn-by-stall = À égale distance de l’arrivée quand la partie s’est bloquée, après { count-of-moves }.
ranking = Classement, avec les pas restants
rank-place = { $place }.
rank-home = à l’arrivée
rank-gave-up = abandon
rank-out-of-time = temps écoulé
rank-steps-left = à { $steps } pas
new-records = { $records ->
    [one] Nouveau record !
   *[other] Nouveaux records !
}
record-fewest-moves = En { $moves } coups.
record-longest-chain = Chaîne de { $hops } sauts.
record-best-streak = Meilleure série : { $wins }.
rating-change = Cote { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Une victoire avec aide, comme Indice ou Annuler, ne bat aucun record.
result-of-practice = C’était un entraînement : la partie ne compte pas.
result-of-house-rules = Avec ces règles, la partie ne compte pas dans les statistiques.
given-up-early = La partie commençait à peine : elle ne compte pas.
first-result-stands = Tu as déjà fini cette partie : seul ce résultat-là compte.

previous-move = Coup précédent
next-move = Coup suivant
next-moment = Moment clé suivant
more = Plus
find-better = Trouver mieux
try-again = Jouer d’ici
summary = Retour au résumé
play-through = Revoir la partie
watch-from-here = Revoir d’ici
stop = Stop
check-moves = Vérifier les autres coups
stop-analysing = Ne plus vérifier
whose-moves = Les coups de qui ?
review-person = { $you ->
    [yes] Tes coups
   *[no] { $name } : ses coups
}
who-led = Qui menait
analysing = Coups vérifiés : { $done } sur { $all }
analysis-failed = Impossible de vérifier les coups
nothing-to-review = Aucun coup vérifié pour l’instant
on-course = À ce rythme, { count-of-moves } en tout
about-level = La course est serrée
standing-before = Avant : { $standing }
leads = { $you ->
    [yes] Tu as
   *[no] { $name } a
} { count-of-moves } d’avance
standing = { $standing }.
position-in-game = Moment de la partie
review-keys = Les flèches reculent ou avancent d’un coup, Page précédente et Page suivante de cinq. N va au moment clé suivant, Espace fait défiler la partie et Échap quitte.
looking-back = Alors, cette partie ?
review-move = Coup { $number }.
moment-best = Coup { $number } : superbe !
moment-good = Coup { $number } : { $name } a bien joué.
moment-mistake = Coup { $number } : une erreur.
moment-worst = Coup { $number } : l’erreur la plus coûteuse.
game-so-far = La partie en est là.
played = { $you ->
    [yes] Tu as joué { journey }.
   *[no] { $name } a joué { journey }.
}
good-move = Un bon coup.
fair-move = Pas mal.
chance-fell = Les chances de gagner sont tombées de { $before } % à { $after } %.
small-mistake = C’était un peu lent.
mistake = Cela a fait perdre environ { count-of-moves }.
better-was = Il valait mieux jouer { journey }.
story-result = { $you ->
    [yes] Tu as
   *[no] { $name } a
} { $won ->
    [yes] gagné
   *[no] perdu
} de { count-of-moves }.
story-standing = { $over ->
    [yes] { $standing } à la fin.
   *[no] { $standing } jusqu’ici.
}
story-crossed = Traversée en { count-of-moves }.
story-costs = { $you ->
    [yes] Tu as
   *[no] { $name } a
} gaspillé { count-of-moves }, et { $rival } { $theirs }.
story-own-costs = { $you ->
    [yes] Tu as
   *[no] { $name } a
} gaspillé { count-of-moves }.
story-turned = { $you ->
    [yes] Coup { $number } décisif : tes
   *[no] Coup { $number } décisif pour { $name } : ses
} chances tombent de { $before } à { $after } %.
story-slips = Il y a eu { $slips } maladresses, surtout : { $kind }.
summary-chain = Plus longue chaîne : { $hops } sauts, au coup { $number }.
summary-no-chain = Pas de chaîne cette fois.
slip-kind = { $kind ->
   *[chain] rater un coup plus long
    [ladder] rater une échelle
    [block] offrir une chaîne
    [rear] oublier une bille derrière
    [edge] partir sur le côté
    [home] tarder à remplir l’arrivée
}
accuracy = Précision { $percent } %
your-move-for = { $you ->
    [yes] À toi.
   *[no] Joue maintenant pour { $name }.
}
mistake-number = Coup { $turn } · erreur { $number } sur { $all }
quiz-task = Tu as joué { journey }. Trouve un meilleur coup.
quiz-task-seen = Le trait montre ton coup. Trouve mieux.
judging = Voyons…
not-judged = Impossible de vérifier ce coup.
as-good-as-hard = C’est l’un des meilleurs coups ici.
same-move = C’est le même coup que dans la partie.
still-costs = Cela fait perdre environ { count-of-moves }.
comes-back = Ce défi reviendra dans { $days } jours.

analysis-board = Plateau d’analyse
analysis-board-note = Essaie des coups, et découvre les meilleurs.
analyse = Analyser
back = Retour
set-up = Placer
play-from-here = Jouer d’ici
best-moves = Meilleurs coups
line-help = Appuie pour voir la ligne sur le plateau, puis encore pour jouer son premier coup.
no-line = Aucun coup
line-chain = { $hops } sauts
line-ladder = Crée une échelle
line-block = Coupe une chaîne
line-slow-rival = Barre la route
line-rear = Suit le groupe
line-home = Remplit l’arrivée
line-ground = Gagne { $steps } pas
line-plan = Prépare la suite
line-quiet = Un coup calme
line-best = top
line-cost = −{ $moves }
line-replies = puis { $replies }
chance-of = { $name } : { $percent } % de chances de gagner.
variations = Variantes
main-line = Ligne principale
variation = { $number }. { $played }
line-in-view = { $line } · { $lines } lignes
too-many-variations = Un plateau garde { $most } lignes au plus. Supprime d’abord une variante.
remove-variation = Supprimer cette variante
keep-analysis = Garder dans Tes parties
new-analysis = Nouveau plateau
analysis-help = Pendant que tu regardes, le jeu examine jusqu’à { $millions } millions de positions. Le nombre à côté d’un coup indique combien de coups il fait perdre.
kept-analyses = Plateaux d’analyse
listed-study = { count-of-players }, coup { $number }, { $lines ->
    [one] { $lines } ligne
   *[other] { $lines } lignes
}
remove-study-title = Supprimer cette analyse ?
remove-study-question = Elle sera perdue pour de bon : { $study }.
share-study = Tu envoies ce plateau, avec toutes ses variantes.
editor-title = Placer les billes
editor-help = Fais glisser les billes où tu veux.
who-moves = À qui de jouer ?
to-start = Replacer
fault-home-is-full = { $you ->
    [yes] Tu as rempli ton
   *[no] { $name } a rempli son
} arrivée : la partie est finie. Fais sortir une bille.
fault-keep-out = { $marbles ->
    [one] La bille à drapeau est dans une pointe où l’arrêt est interdit.
   *[other] Les billes à drapeau sont dans des pointes où l’arrêt est interdit.
}
marbles-go-back = Toutes les billes retourneront au départ.
your-side = Ta couleur
against = Contre
play-from-here-help = C’est un entraînement : la partie ne compte pas dans tes statistiques.

missed-chain = Tu pouvais sauter { $hops } fois.
broke-ladder = Ce coup a cassé ta propre chaîne de { $hops } sauts.
missed-ladder = Tu pouvais préparer { $hops } sauts pour ton prochain coup.
gave-chain = Ce coup a ouvert à { $name } un chemin de { $hops } sauts.
left-chain = Ce coup n’empêchait pas { $name } de sauter { $hops } fois.
left-behind = Ce coup a laissé une bille à la traîne.
ran-ahead = Il fallait d’abord faire avancer une bille restée derrière.
strayed = La bille est partie sur le côté, où il y a moins à sauter.
blocked-home = Ce coup a bouché l’entrée de ton arrivée.
missed-ground = Un autre coup menait { $steps } pas plus près de l’arrivée.
went-back = La bille a reculé.
missed-plan = Un autre plan menait { $steps } pas plus loin en trois coups.
helped-rival = Ce coup a laissé { $name } aller { $steps } pas plus loin en deux coups.
slow-finish = Les dernières billes pouvaient arriver plus tôt.
missed-stronger = Il y avait un meilleur coup.
why-chain = Cela fait { $hops } sauts en un seul coup.
why-ladder = Cela prépare { $hops } sauts pour ton prochain coup.
why-block = Ce coup empêche { $name } de sauter { $hops } fois.
why-straggler = Ce coup ne laisse aucune bille à la traîne.
why-rear = Ce coup fait avancer une bille restée derrière.
why-plan = Cela prépare tes prochains coups.
why-slow-rival = Ce coup barre la route à { $name }.
why-finish = Ce coup place bien tes dernières billes.
why-home = Ce coup remplit d’abord le fond de ton arrivée.
why-ground = Ce coup te rapproche de { $steps } pas de l’arrivée.

more-puzzles = Autres défis
calendar = Calendrier
pack-name = { $pack ->
   *[daily] Jours passés
    [chain] Chaînes
    [ladder] Échelles
    [home] Arrivées
}
pack-help = { $pack ->
   *[daily] Facile le lundi, difficile le week-end. Seul le défi d’aujourd’hui compte pour tes jours de suite.
    [chain] Saute le plus loin possible en un coup. Les défis sont de plus en plus durs.
    [ladder] Un petit premier coup en prépare un grand. Les défis sont de plus en plus durs.
    [home] Amène toutes tes billes à l’arrivée en quelques coups. Les défis sont de plus en plus durs.
}
pack-progress = Réussis : { $solved } sur { $all }
puzzle-title = { $pack ->
   *[daily] Défi { $number }
    [chain] Chaîne { $number }
    [ladder] Échelle { $number }
    [home] Arrivée { $number }
}
puzzle-rating = { $rating ->
    [none] Autant que tu veux, à ta mesure.
   *[other] Ta cote aux défis : { $rating }.
}
puzzle-difficulty = Cote { $rating }
puzzle-rating-change = Ta cote aux défis : { $rating } ({ $rose ->
    [yes] +
   *[no] −
}{ $points }).
puzzle-was-missed = Seul un premier essai sans aide la fait monter.
own-mistakes = Tes erreurs
own-mistakes-note = { $due ->
    [0] { $later ->
        [one] { $later } reviendra
       *[other] { $later } reviendront
    } dans quelques jours.
   *[other] D’après tes bilans : { $due } à corriger.
}
is-solved = réussi
streak = { $days ->
    [0] Un nouveau défi chaque jour
    [one] 1 jour de suite
   *[other] { $days } jours de suite
}
streak-best = { $days ->
    [0] Combien de jours de suite réussiras-tu ?
    [one] Ton record : 1 jour.
   *[other] Ton record : { $days } jours de suite.
}
solved-today = Réussi ! Reviens demain.
solo-note = Joue en solo : traverse le plateau en un minimum de coups.{ $best ->
    [none] {""}
   *[other] {" "}Ton record : { $best }.
}
grade = { $grade ->
    [1] Très facile
    [2] Facile
   *[3] Moyen
    [4] Difficile
    [5] Très dur
}
moves-made = Coups joués : { $done } sur { $all }
count-of-rows = { $rows ->
    [one] { $rows } rangée
   *[other] { $rows } rangées
}
your-move-alone = À toi.
task-home = Amène toutes tes billes à l’arrivée, sur les étoiles. Il te reste { count-of-moves }.
task-chain = Avance une bille de { count-of-rows } vers l’arrivée, avec plusieurs sauts en un coup.
task-ladder = Avance de { count-of-rows } vers l’arrivée en deux coups. Le premier prépare les sauts.
task-block = Ton adversaire va avancer de { count-of-rows }. Trouve le coup qui lui en laisse { $most } au plus.
threat-is = Ton adversaire menace de passer par { $holes }.
solved-block = Ton adversaire ne peut plus avancer que de { count-of-rows }.
not-blocked = Ton adversaire peut encore avancer de { count-of-rows }.
task-last-move = Avance maintenant une bille de { count-of-rows } vers l’arrivée, en un coup.
task-finish-line = Cette bille peut-elle franchir la ligne, { count-of-rows } plus loin ? Elle peut zigzaguer.
task-too-near = Cette bille est trop près de l’arrivée pour faire { count-of-rows }. Prends-en une autre.
finish-line-at = La première rangée après la ligne va de { $from } à { $to }.
rows-so-far = Rangées déjà gagnées : { $rows }.
solved = Réussi !
solved-home = Toutes arrivées en { count-of-moves }. Impossible d’aller plus vite.
solved-rows = Tu as avancé de { count-of-rows }. Impossible d’aller plus loin.
solved-streak = { streak }.
solved-before = Tu as déjà réussi ce défi.
new-daily-puzzle = Il y a un nouveau défi du jour.
not-quite = Pas tout à fait.
short-of-home = Tu n’as plus de coups, et { $marbles ->
    [one] { $marbles } bille n’est
   *[other] { $marbles } billes ne sont
} pas à l’arrivée.
short-of-goal = { $rows ->
    [0] Tu n’as pas avancé vers l’arrivée. Il faut { $goal } rangées.
   *[other] Tu as avancé de { count-of-rows }, mais il en faut { $goal }.
}
rows-bend = Les pointes des côtés comptent comme plus loin de l’arrivée.
solution-shown = Et voilà le travail.
solution-try = À toi d’essayer.
daily-result-text = Le message à partager
daily-result-help = { $link ->
   *[yes] Tu envoies ce message, avec un lien vers le même défi.
    [no] Tu envoies ce message.
} Ta solution reste secrète.
daily-result = Tamarack Lake, défi du jour nº { $number } { $marks } { $tries ->
    [one] Réussi du premier coup
   *[other] Réussi en { $tries } essais
}{ $hints ->
    [0] .
    [one] , avec 1 indice.
   *[other] , avec { $hints } indices.
}

loading-puzzles = Chargement des défis…
loading-language = Chargement de la langue…
loading-link = Création du lien…

strategy-lessons = Mieux jouer
lessons-welcome = Tu découvres le jeu ?
lessons-help = { $all } courtes leçons t’apprennent à jouer.
begin-lessons = Commencer la leçon 1
lessons-progress = Leçons réussies : { $done } sur { $all }
lessons-medal = Finis-les toutes pour gagner une médaille.
lessons-done = Tu as fini toutes les leçons !
lessons-ready = Voici ta médaille. À toi de jouer !
play-after-lessons = { $first ->
    [yes] Jouer ta première partie
   *[no] Jouer une partie
}
lesson-number = Leçon { $number } sur { $all }
stages-done = Étapes réussies : { $done } sur { $all }
stars-on = Étoiles : { $holes }.
lesson-title = { $lesson ->
   *[step] Le pas
    [hop] Le saut
    [chain] La chaîne
    [ladder] Bâtis une échelle
    [together] N’oublie personne
    [home] Remplis ton arrivée
    [block] Barre la route
    [long] Sauts longs
    [openings] Deux bons débuts
    [rear] Pense aux dernières
    [blocking] Coupe une chaîne
    [filling] Le sprint final
}
lesson-step-1 = Touche ta bille. Puis touche l’étoile dorée.
lesson-step-2 = Va jusqu’à l’étoile, un trou à la fois.
lesson-hop-1 = Saute par-dessus l’autre bille, jusqu’à l’étoile.
lesson-hop-2 = Tu peux aussi sauter par-dessus tes billes.
lesson-chain-1 = Saute, et saute encore ! Touche ta bille, puis l’étoile.
lesson-chain-2 = Une chaîne peut tourner. Va sur l’étoile en un seul coup.
lesson-ladder-1 = Une bille, un trou, une bille : c’est une échelle. Fais un pas sur l’étoile proche, puis saute à l’autre.
lesson-ladder-2 = Il manque une bille à cette échelle. Atteins l’étoile en deux coups.
lesson-together-1 = Saute sur l’étoile avec la bille de derrière, avant qu’elle reste seule.
lesson-together-2 = Saute toujours avec celle de derrière. Atteins les deux étoiles en quatre coups.
lesson-home-1 = Remplis d’abord le fond de ton arrivée, tant que la voie est libre.
lesson-home-2 = Remplis ton arrivée en deux coups. Quelle bille peut aller plus au fond ?
lesson-block-1 = L’autre bille pourrait sauter loin. Barre-lui la route, sur l’étoile.
lesson-block-2 = Une bille adverse occupe ton arrivée. Après 30 coups, elle compte pour toi : remplis le dernier trou.
lesson-long-1 = On peut jouer avec des sauts longs : même écart avant et après la bille. Saute sur l’étoile.
lesson-long-2 = Les sauts longs s’enchaînent aussi. Atteins l’étoile en un coup.
lesson-openings-1 = La chenille croisée : du bout de la rangée de devant, fais un pas vers le centre. Puis saute depuis l’arrière.
lesson-openings-2 = Le serpent : fais un pas vers l’extérieur avec la même bille. Puis saute depuis l’arrière.
lesson-rear-1 = La dernière bille a besoin des autres comme échelle. Avance-la avant qu’elles ne filent.
lesson-rear-2 = Amène les deux billes de derrière sur les étoiles en trois coups. La dernière part en premier.
lesson-blocking-1 = Ton adversaire va sauter par-dessus tes billes. Enlève un barreau à cette échelle.
lesson-blocking-2 = Cette chaîne a deux chemins. Coupe-la là où ils passent tous les deux.
lesson-filling-1 = Fais de la place : pousse une bille plus au fond de ton arrivée, et fais-y sauter la dernière.
lesson-filling-2 = Remplis ton arrivée en trois coups. La bille de devant sert de barreau avant d’entrer.
well-done = Bravo !
lesson-star-left = Bien ! Va maintenant sur l’étoile qui reste.
lesson-missed = Réessaie, et suis la flèche blanche.
lesson-done = Leçon réussie !
lesson-moral = { $lesson ->
   *[step] Une bille peut aller dans tout trou libre à côté d’elle.
    [hop] Un saut vaut deux pas. On ne mange jamais de bille.
    [chain] Fais traverser toutes tes billes avant les autres, et tu gagnes.
    [ladder] Un petit pas peut préparer une longue chaîne.
    [together] Ensemble, les billes sautent. Seules, elles marchent.
    [home] Remplis d’abord le fond, sinon tu te barres la route.
    [block] Gêne ton adversaire, mais ne reste jamais dans son arrivée.
    [long] Les sauts longs t’attendent dans Choix du jeu.
    [openings] Les deux créent vite une échelle, et réveillent les rangées de derrière.
    [rear] C’est ta dernière bille qui gagne la course, pas la première.
    [blocking] Avant de jouer, cherche la plus longue chaîne de ton adversaire.
    [filling] Un coup dans ton arrivée peut t’en épargner deux dehors.
}

all-games = Toutes
unfinished = En cours
finished = Finies
rivals = { $names }
rivals-campers = { $players ->
    [2] Contre { $camper }
   *[other] Contre la famille { $camper }
}
rivals-none = En solo
listed-on-board = Sur le plateau
listed-your-move = À toi
listed-unsent = Ton coup reste à envoyer
listed-unsent-resignation = Tes amis ne savent pas encore que tu as abandonné
listed-their-move = On attend { $name }
listed-game = { $practice ->
    [yes] Entraînement : { $company }, { $state }
   *[no] { $company }, { $state }
}
company-solo = Traversée solo
company-campers = { $level ->
    [none] { $players } joueurs
   *[other] { $players } joueurs, { $level }
}
company-friends = { $players } joueurs, entre amis
company-by-link = { $players } joueurs, par lien
listed-unfinished = coup { $number }
listed-length = { $number ->
    [one] { $number } coup
   *[other] { $number } coups
}
listed-crossed = { listed-length }
listed-winner = { $name } a gagné en { listed-length }
listed-team = victoire en { listed-length } pour { $first } et { $second }
listed-given-up = abandon au coup { $number }
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] victoire en { listed-length }
    [lost] défaite en { listed-length }
   *[drawn] match nul après { listed-length }
}
counts-as = Le niveau a changé : cela compte comme une partie contre « { $level } ».
unfinished-help = { $games ->
    [0] Aucune pour l’instant.
   *[other] Choisis-en une pour la reprendre. Il y a { $most } places.
}
finished-help = { $games ->
    [0] Aucune partie finie. Celles que tu termineras t’attendront ici pour leur bilan.
   *[other] Choisis-en une pour voir son bilan.
}
remove-title = Supprimer cette partie ?
remove-question = { $rivals } : { $game }. Elle sera perdue pour de bon.
remove-games-title = Supprimer ces parties ?
remove-games-question = { $games ->
    [one] La plus ancienne partie finie sera supprimée
   *[other] Les { $games } plus anciennes parties finies seront supprimées
} pour de bon.
table-score-falls = Les victoires à une table d’amis ne comptent que tant que leurs parties sont gardées.
share-end-again = Si l’autre personne attend encore, partage-la de nouveau.
results-stay = Tes statistiques et ta cote ne changent pas.
full-question = Tu as plus de { $most } parties en cours. Supprimes-en une. Les plus anciennes sont en haut.
storage-is-full = Le stockage est plein : plus rien n’est enregistré. Supprime des parties pour faire de la place, et exporte d’abord si tu veux une copie. Les plus anciennes sont en haut.
there-is-room = Il y a de la place maintenant.

level = Niveau
level-note = change tout de suite, mais la partie compte à son niveau le plus facile
next-level-is = Niveau de la prochaine partie : { $level }.
easy-to-see = Facile à voir
remarks = Campeurs bavards
next-game = Pour la prochaine partie
backup = Garder une copie de tes parties
speed = Vitesse
speed-value = { $speed ->
    [slow] Lente
   *[normal] Normale
    [fast] Rapide
    [instant] Éclair
}
off = Non
on = Oui
own-colour = Couleur
first = Qui commence
first-you = Toi
a-friend = Un ami
applies-to-next-game = Dès la prochaine partie.

rules-on = { $rules }.
rule-marbles = { $marbles } billes
rule-teams = Équipes
rule-two-colours = Deux couleurs
rule-places = Classement
rule-keep-out = Arrêt interdit
rule-long-hops = Sauts longs
rule-all-home = Les { marbles-in-words }
rule-head-start = Avance
rule-no-chain-marks = Chaînes cachées
rule-left-out = Règle écartée : { $cause }.
conflict-places = le classement demande au moins trois joueurs
conflict-teams = les équipes demandent quatre ou six joueurs
conflict-fifteen = quinze billes, c’est pour un ou deux joueurs
conflict-teams-with-places = il n’y a pas de classement en équipes
marbles = Billes
marbles-text = Six pour une partie rapide, quinze pour une plus longue à deux.
hops = Sauts
hops-classic = Classiques
hops-long = Longs
hops-text = { $long ->
    [yes] Saute une bille de loin, et pose-toi aussi loin derrière elle.
   *[no] Saute une bille voisine, et pose-toi juste derrière.
}
home-rule = Pour gagner
home-thirty = { $turns } coups
home-all-ten = Les { marbles-in-words }
home-thirty-text = Remplis ton arrivée. Après { $turns } coups, une bille adverse qui y reste compte pour toi.
home-all-text = Remplis ton arrivée avec tes propres billes seulement.
keep-out-text = Une bille peut traverser les autres pointes de l’étoile, mais jamais s’y arrêter.
teams-text = À quatre ou à six, les joueurs face à face gagnent ensemble.
two-colours-each = Deux couleurs chacun
mixed-ages = Pour petits et grands
head-start-none = Non
head-start-length = { $moves ->
    [0] Pas d’avance
    [one] 1 coup d’avance
   *[other] { $moves } coups d’avance
}
head-start-text = Une personne joue quelques coups avant le début.
head-start-for = Avance pour
head-start-left = { $moves ->
    [one] Encore un coup, et la partie commence.
   *[other] Joue { $moves } coups pendant que les autres attendent.
}
chain-marks = Montrer les chaînes
chain-marks-text = Les anneaux pointillés montrent où mènent plusieurs sauts de suite. Enlève-les pour chercher toi-même.
house-rules-note = Avec 6 ou 15 billes, l’arrêt interdit, des équipes ou de l’avance, la partie ne change ni ta cote ni tes records.

camper-strength = { $level ->
    [none] Cote { $rating }
   *[other] Cote { $rating } · { $level }
}
camper-score = { $games ->
    [0] Aucune partie
   *[other] Gagné { $won }, perdu { $lost }
}
badge = Victoire sans aide
ladder-help = La cote indique la force d’un joueur ici, au lac. La tienne monte quand tu bats un campeur dans une partie à deux, sans Indice ni Annuler. Elle baisse si tu perds, ou si tu abandonnes après dix coups.
camper-manner = { $number ->
   *[1] Plein d’entrain, vite distrait.
    [2] Ne dit jamais non à un saut.
    [3] Garde tout son monde groupé.
    [4] File devant et oublie les autres.
    [5] Un peu de tout.
    [6] Bâtit des échelles.
    [7] Ne résiste pas à un grand bond.
    [8] Se plante en travers de ta route.
    [9] Prépare ses échelles de loin.
    [10] N’abandonne aucun ourson.
    [11] Repère ton meilleur saut, et le gâche.
    [12] Voit jusqu’au fond du lac.
}
remark = { $name } :
remark-chain = { $number ->
   *[1] Tu as vu ça ?!
    [2] Hop, hop, hop !
    [3] Lente, moi ?
    [4] Attrape-moi !
    [5] C’était ton échelle ?
    [6] C’est du fait maison.
    [7] Youpiii !
    [8] J’ai pris mon élan.
    [9] Comme prévu.
    [10] Chaud devant !
    [11] Vu depuis une heure.
    [12] Un joli ricochet.
}
remark-praise = { $number ->
   *[1] Waouh ! Apprends-moi !
    [2] Ça, c’est du saut !
    [3] Rien ne sert de courir.
    [4] Hé, attends-moi !
    [5] Je le voulais, celui-là.
    [6] Du beau travail.
    [7] Encore, encore !
    [8] Hum. Pas mal.
    [9] Oh, c’est rusé.
    [10] Ça m’a réveillé.
    [11] Sage décision.
    [12] Magnifique.
}
remark-home = { $number ->
   *[1] Une pour ma réserve !
    [2] Joli nénuphar.
    [3] On est bien chez soi.
    [4] Preum’s !
    [5] C’était ouvert.
    [6] Et d’un rondin !
    [7] Plouf !
    [8] Mes bois vont passer ?
    [9] Au terrier.
    [10] Douillette, la grotte.
    [11] De retour au nid.
    [12] L’autre rive.
}
remark-won = { $number ->
   *[1] J’ai gagné ? J’ai gagné !
    [2] Je saute de joie !
    [3] Je suis partie à point.
    [4] Pas de sieste, cette fois !
    [5] À moi le butin.
    [6] Chantier terminé.
    [7] Trop drôle ! On rejoue ?
    [8] Belle balade.
    [9] Sans rancune.
    [10] C’est l’heure du miel.
    [11] Tu progresses.
    [12] Reviens au crépuscule.
}
remark-lost = { $number ->
   *[1] C’était génial !
    [2] Côa ? Déjà ?
    [3] J’arrive, j’arrive.
    [4] J’ai juste fermé un œil !
    [5] Tu m’as piqué mon truc !
    [6] Retour à l’atelier.
    [7] Quelle super partie !
    [8] Belle foulée.
    [9] À malin, malin et demi !
    [10] C’est mérité.
    [11] Chouette partie !
    [12] Le lac est à toi.
}

setup = Choix du jeu
named-games = Type de partie
named-game = { $game ->
   *[classic] Classique
    [quick] Rapide
    [long-hops] Sauts longs
    [big-army] Grande troupe
    [teams] Équipes
    [two-colours-each] Deux couleurs
}
named-game-text = { $game ->
   *[classic] Dix billes chacun. Le premier arrivé gagne.
    [quick] Six billes chacun, pour une partie courte.
    [long-hops] Saute aussi les billes éloignées.
    [big-army] Quinze billes chacun, pour deux joueurs.
    [teams] Tu gagnes avec le joueur d’en face.
    [two-colours-each] Chacun amène deux couleurs à l’arrivée.
}
more-rules = Plus
seats = Qui joue où
seat = Siège { colour } : { player }
seat-name = Nom
own-name = Ton nom
name-length = { $most } caractères au plus
who-sits-here = Qui joue ici
a-person = Une personne
a-camper = Un campeur
weakest-first = les plus faciles d’abord
own-badge = Emblème
badge-name = { $badge ->
   *[hat] Chapeau
    [lantern] Lanterne
    [kite] Cerf-volant
    [canoe] Canoë
    [tent] Tente
    [guitar] Guitare
    [compass] Boussole
    [mushroom] Champignon
    [fish] Poisson
    [acorn] Gland
    [boot] Botte
    [mug] Tasse
}
turns-board = Tourner le plateau vers qui joue
table-help = Touche un visage pour changer de joueur.
link-opens = Par lien, tu commences, et l’avance ne peut être que pour toi.
link-seats-friends = Par lien, tes amis prennent aussi les sièges des campeurs.
table-score = Victoires à cette table : { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name } : { $manner }

invite = Inviter
optional-name = Ton nom, si tu veux
friends-code = Ou saisis un code d’invitation
join = Rejoindre
not-a-code = Ce n’est pas un code. Un code a { $signs } lettres et chiffres, comme KTM 4PX.
find-opponent = Trouver un adversaire
find-opponent-note = Une partie rapide avec quelqu’un de nouveau
at-this-device = Autres façons de jouer
at-this-device-note = Ensemble sur cet appareil, ou par lien
online-games = Parties en ligne
games-wait = { $games ->
    [one] Une partie t’attend.
   *[other] { $games } parties t’attendent.
}
company-online = { $players } joueurs, en ligne
listed-invitation = Invitation
listed-waiting = On attend des joueurs
listed-takeback = Quelqu’un demande à annuler un coup
listed-rematch = Revanche proposée

home = Accueil
table = Table
finding-table = Recherche de la table…
table-is-gone = Cette table n’existe plus.
invited-by = { $named ->
    [yes] { $name } t’invite à jouer.
   *[no] On t’invite à jouer.
}
seat-is-open-again = C’est toi, { $name } ? Touche Rejoindre pour reprendre ton siège.
seat-will-be-forgotten = Ce navigateur ne peut rien enregistrer : tu perdras ton siège si tu fermes ou recharges cette page.
invite-your-friends = Invite tes amis
scan-or-code = Scanne ceci, ou saisis le code.
open-seats = { $seats ->
    [0] Tous les sièges sont pris.
    [one] Un siège est libre.
   *[other] { $seats } sièges sont libres.
}
table-is-full = Tout le monde est là.
waiting-for-start = On attend que { $name } lance la partie.
start-with-campers = { $campers ->
    [0] Lancer
    [one] Lancer avec un campeur
   *[other] Lancer avec des campeurs
}
qr-code = Code QR du lien
table-code = Code :
the-link = Le lien
server-is-private = Seul cet ordinateur peut rejoindre la table. Pour l’ouvrir aux autres, lance le serveur avec --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] Toute personne qui a le lien ou le code peut rejoindre la table.
   *[no] Toute personne qui a le lien peut regarder.
}

open-seat = Libre
name-of-own-seat = { $name } (toi)
online-seat = { $state ->
    [none] Siège { $colour } : { $name }
   *[other] Siège { $colour } : { $name }, { $state }
}
here = là
away = pas là
has-left = a quitté la table
seat-is-reopened = peut revenir
camper-plays-for = { $camper } joue à sa place
companion = Quelqu’un ici
unseats = La personne qui joue ici perdra son siège.
absence-help = Quand { $name } n’est plus là depuis { $seconds } secondes, un campeur peut jouer jusqu’à son retour. Si son navigateur a oublié son siège, libère-le pour lui permettre de revenir.
rematch-absence-help = Quand { $name } n’est plus là depuis { $seconds } secondes, un campeur peut jouer la revanche jusqu’à son retour.
give-to-camper = Faire jouer un campeur
reopen-seat = Libérer le siège
take-seat-back = Reprendre mon siège

table-rules = Sièges et règles
clock = Chrono
no-clock = Sans chrono
quick-clock = { $minutes } min + { $seconds } s
slow-clock = { $days ->
    [one] 1 jour par coup
   *[other] { $days } jours par coup
}
no-clock-help = La partie attend le temps qu’il faut.
quick-clock-help = Tout le monde a { $minutes } minutes, et chaque coup ajoute { $seconds } secondes. Les chronos démarrent après le premier tour de table.
slow-clock-help = Qui met plus de temps pour un coup est hors jeu. Les chronos démarrent après le premier tour de table.
clock-days = { $hours ->
    [0] { $days } j
   *[other] { $days } j { $hours } h
}
clock-hours = { $hours } h

connected = En ligne
connecting = Connexion…
no-connection = Pas de connexion. Nouvel essai…
page-is-too-old = Cette page est trop ancienne pour le serveur. Recharge-la quand tu veux : rien ne sera perdu.
sending-move = Envoi de ton coup…
move-is-on-its-way = Ton coup est en route.
move-failed = Ton coup n’a pas été joué.
is-away = { $name } n’est pas là.
game-waits = La partie attendra.
stranger-is-away = Tu gagnes si son absence dure { $seconds } secondes.
first-move-limit = Vous avez { $seconds } secondes par personne pour le premier coup.
you-are-watching = Tu regardes la partie.
time-is-running-out = Ton temps est presque écoulé !
camper-plays-for-you = { $camper } a joué à ta place.
takeback-asked = Tu as demandé à annuler ton coup.
takeback-wanted = { $name } veut annuler un coup.
takeback-refused = C’est non : ton coup reste joué.
allow-takeback = D’accord
refuse-takeback = Non
say = Dire
phrase = { $phrase ->
   *[hello] Salut !
    [good-luck] Bonne chance !
    [nice-chain] Belle chaîne !
    [oops] Oups !
    [one-moment] Un instant…
    [later] À plus tard !
    [thanks] Merci !
    [good-game] Belle partie !
}
show-phrases = Voir ce que disent les autres
call-off = Interrompre
call-off-title = Interrompre la partie ?
call-off-question = La partie s’arrête pour tout le monde, et personne ne gagne.
leave-table = Quitter la table
leave-title = Quitter la table ?
leave-question = { $resigns ->
    [yes] Tu abandonnes la partie, et ton siège avec elle.
   *[no] Tu perds ton siège, et la table disparaît de ta liste.
}
rematch-waits = Revanche : on attend { $names }.
rematch-wanted = { $count ->
    [one] { $names } veut une revanche.
   *[other] { $names } veulent une revanche.
}
title-your-turn = À toi
tell-me-my-turn = Me prévenir quand c’est à moi
push-your-turn = À toi de jouer aux dames chinoises
push-obstacle = { $obstacle ->
    [framed] Dans la page d’un autre site, le jeu ne peut pas te prévenir quand c’est à toi.
    [insecure] Pour que le jeu te prévienne quand c’est à toi, son adresse doit commencer par https.
    [not-installed] Pour savoir quand c’est à toi, ajoute le jeu à ton écran d’accueil. Puis retrouves-y tes parties avec « Utiliser un autre appareil ».
    [denied] Pour savoir quand c’est à toi, autorise les notifications de ce site dans les réglages de ton navigateur.
    [failed] Le navigateur n’a pas activé les notifications. Tu peux réessayer.
   *[unsupported] Ce navigateur ne peut pas te prévenir quand c’est à toi.
}

looking = Recherche d’un adversaire…
others-online = { $others ->
    [0] Personne d’autre n’est en ligne pour l’instant.
    [one] Une autre personne est en ligne, mais ne cherche pas de partie.
   *[other] { $others } autres personnes sont en ligne, mais aucune ne cherche de partie.
}
strangers-game = Une partie classique à deux, avec chrono : { $clock }. Vous recevez des surnoms de camp, et personne ne voit ton vrai nom. Ta cote ne change pas.
camper-meanwhile = { $camper } fait partie des campeurs, joués par l’ordinateur, et a à peu près ta force.
play-and-keep-looking = Jouer et chercher encore
play-camper-instead = Jouer et ne plus chercher
stop-looking = Ne plus chercher
still-looking = La recherche d’un adversaire continue. Si quelqu’un arrive, cette partie attendra.
new-opponent = Autre adversaire
other-device = Utiliser un autre appareil
other-device-help = Ouvre ce lien sur ton autre appareil pour y jouer aussi tes parties en ligne. Il ne sert qu’une fois, et dure { $minutes } minutes. Garde-le pour toi : qui l’ouvre peut jouer en ton nom.
bring-seats = Amener mes parties ici
bring-seats-help = Ce lien amène ici les parties en ligne de ton autre appareil.
forget-me = Supprimer mon nom
server-keeps = Le serveur garde ton nom, tes coups et une clé qui représente ce navigateur, jusqu’à ce que personne de la table n’ait visité ce site pendant { $days } jours.
forget-question = Supprimer ton nom et ta clé maintenant ? Tu abandonnes tes parties en ligne et tu quittes leurs tables. Les parties finies restent sur cet appareil.
forgotten = Ton nom et ta clé ont été supprimés du serveur.
no-server = Ce lien mène à une table en ligne, mais cette copie du jeu ne permet pas de jouer en ligne.
refused = { $cause ->
    [too-fast] C’était trop rapide. Attends un instant.
    [too-many-tries] Trop d’essais. Attends une minute, puis réessaie.
    [too-many-tables] Tu joues à trop de tables. Quittes-en une d’abord.
    [crowded] Le serveur est plein pour l’instant.
    [storage] Le serveur ne peut rien enregistrer pour l’instant. Réessaie dans un moment.
    [campers-busy] Les campeurs sont tous occupés. Réessaie dans un moment.
    [no-such-table] Le lien est incorrect, ou la table a été rangée.
    [no-such-code] Aucune table ouverte n’a ce code. Vérifie-le. Si la partie a commencé, demande son lien pour la regarder.
    [no-such-pass] Ce lien a déjà servi, ou il est trop ancien. Crées-en un nouveau sur ton autre appareil.
    [table-full] Tous les sièges sont pris, mais tu peux regarder.
    [not-your-seat] Ce siège n’est pas le tien.
    [not-maker] Seule la personne qui a créé la table peut faire cela.
    [not-your-turn] Ce n’est pas ton tour.
    [illegal-move] Ce coup est contraire aux règles.
    [stale] La partie a changé entre-temps.
    [not-now] C’est impossible pour l’instant.
    [too-few-seats] Il y a déjà plus de monde que cela à la table.
    [not-away] Cette personne est revenue, ou n’est pas absente depuis longtemps.
    [bad-subscription] Le serveur ne peut pas envoyer de notifications à ce navigateur.
   *[other] Le serveur a refusé.
}

your-rating = { $rating ->
    [none] Joue une partie à deux sans aide pour avoir une cote
   *[other] Ta cote : { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Avec les règles choisies, les parties ne la changent pas.
   *[no] Avec les règles choisies, les parties ne donnent pas de cote.
}
rating-plot = Ta cote sur { $duels ->
    [one] { $duels } partie
   *[other] { $duels } parties
} à deux, entre { $low } et { $high }
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] Aucune partie
   *[other] { $percent } % de victoires
}
recent-results = { $games ->
    [one] La dernière partie
   *[other] Les { $games } dernières parties
}. Victoires : { $won }, défaites : { $lost }, nuls : { $drawn }{ $left ->
    [0] {""}
   *[other] , abandons : { $left }
}
tally-played = Jouées
tally-won = Gagnées
tally-lost = Perdues
tally-drawn = Nulles
tally-given-up = Abandons
tally-won-with-help = Gagnées avec aide
tally-streak = Série
tally-best-streak = Série record
fewest-moves = Moins de coups
longest-chain = Chaîne record
classic-hops = Sauts classiques
long-hops = Sauts longs
no-best = –
solo-best = Meilleure traversée solo : { count-of-moves }
statistics-help = Une série, ce sont des victoires de suite. Un abandon après dix coups y met fin. Une victoire avec aide, comme Indice ou Annuler, ne l’allonge pas et ne bat aucun record. Ne comptent pas : l’entraînement, les parties entre amis, et celles avec six ou quinze billes, des équipes, l’arrêt interdit ou de l’avance.
reset-title = Effacer les stats ?
insights = Tendances
too-few-reviews = { $games ->
    [one] Il y a trop peu de parties pour le dire. Fais encore le bilan d’une partie finie.
   *[other] Il y a trop peu de parties pour le dire. Fais encore le bilan de { $games } parties finies.
}
accuracy-trend = Sur tes { $games } derniers bilans, ta précision { $trend ->
    [rising] monte : de { $before } % à { $now } %
    [falling] baisse : de { $before } % à { $now } %
   *[steady] reste stable, autour de { $now } %
}.
costliest-part = { $part ->
    [opening] C’est au début que tu perds le plus de coups.
   *[middle] C’est en milieu de partie que tu perds le plus de coups.
    [finish] C’est vers la fin que tu perds le plus de coups.
}
part-of-game = { $part ->
    [opening] Début
   *[middle] Milieu
    [finish] Fin
}
most-common-slip = Ta maladresse la plus fréquente : { $kind }.
take-lesson = Suivre la leçon
solve-puzzles = Relever des défis
reset-question = Tous les résultats, séries, records et étoiles seront effacés, ainsi que ta cote et tes tendances.
restart-title = Recommencer la partie ?
restart-question = Les coups déjà joués seront perdus.
resign-title = { $you ->
    [yes] Abandonner la partie ?
   *[no] { $name } abandonne ?
}
resign-ends-game = La partie s’arrête ici.
resign-hands-over = { $you ->
    [yes] { $camper } reprend tes billes, et les autres continuent.
   *[no] { $camper } remplace { $name }, et les autres continuent.
}
resign-is-final = Tu ne pourras pas annuler.
resign-on-turn = Attends ton tour. Tu pourras alors abandonner, et un campeur reprendra tes billes.
ends-streak = { $wins ->
    [one] Cela met fin à ta série de { $wins } victoire.
   *[other] Cela met fin à ta série de { $wins } victoires.
}
costs-rating = Pour ta cote, cela compte comme une défaite.

share-their-move = Tu envoies un lien vers cette partie. L’autre personne pourra jouer le coup suivant et te le renvoyer.
share-your-move = Tu envoies un lien vers cette partie. L’autre personne pourra la regarder tout de suite, et jouer à son tour.
share-hand-over = Le lien annonce ton abandon à tes amis. Ils continuent, avec un campeur à ta place.
share-finished = Tu envoies un lien vers cette partie finie. L’autre personne pourra voir le résultat et parcourir les coups.
share-as-text = Tu envoies les coups de cette partie sous forme de texte, car on ne peut pas créer de lien ici.
link-names = Noms envoyés avec le lien : { $names }.
share-no-names = Aucun nom n’est envoyé.
send-link = Envoyer le lien
share-text = La partie à partager
share-text-help = Pour ouvrir le texte, l’autre personne choisit Tes parties dans le Menu, puis Coller une partie.
was-shared = Si rien n’est parti, tu peux partager à nouveau.
was-copied = Copié. Colle-le maintenant où tu veux.
copy-by-hand = Copie toi-même le texte sélectionné, puis colle-le où tu veux.
was-not-sent = Pas encore envoyé.
paste-help = Le lien d’une partie, ou son texte ({ $moves } coups au plus)
export-help = Tes réglages, tes statistiques, ta progression et tes parties se téléchargent en un seul fichier. S’il n’arrive pas, copie ce texte.
export-text = Texte exporté
export-advice = Garde ce fichier comme sauvegarde, car un navigateur peut perdre ce qu’il a enregistré. Safari peut tout effacer après une semaine sans visite, sauf si le jeu est sur l’écran d’accueil.
import-file = Choisis un fichier exporté, de { $megabytes } Mo au plus
import-text = Ou colle son texte
import-contents = { $results ->
    [one] { $results } résultat
   *[other] { $results } résultats
}, { $studies ->
    [0] {""}
    [one] 1 plateau d’analyse,{" "}
   *[other] { $studies } plateaux d’analyse,{" "}
}{ $solved ->
    [0] {""}
    [one] 1 défi ou leçon réussi,{" "}
   *[other] { $solved } défis et leçons réussis,{" "}
}{ $finished ->
    [one] { $finished } partie finie
   *[other] { $finished } parties finies
} et { $unfinished ->
    [one] { $unfinished } partie en cours
   *[other] { $unfinished } parties en cours
}
import-question = Tes données (réglages, { $stored }) seront remplacées par celles du fichier (réglages, { $file }).{ $playing ->
    [yes] {" "}La partie sur le plateau prendra fin.
   *[no] {""}
}
imported = { $lasting ->
   *[yes] Importé.
    [no] Importé pour cette visite seulement, car ce navigateur bloque le stockage.
}

stored-kind = { $kind ->
    [settings] tes réglages
    [statistics] tes statistiques
    [progress] ta progression dans un défi ou une leçon
   *[game] une partie
}
storage-unavailable = Le stockage est bloqué ou plein. Tu peux continuer à jouer, mais plus rien ne sera enregistré.
storage-damaged = Impossible de lire { stored-kind }. { $backup ->
    [yes] Une sauvegarde a été gardée.
   *[no] Faute de place pour une copie, le texte enregistré est resté tel quel.
}
storage-newer = Une version plus récente a enregistré { stored-kind }. Ces données resteront intactes.
no-portraits = Impossible de charger les portraits des campeurs.
no-language = Impossible de charger cette langue.
no-puzzles = Impossible de charger les défis.
puzzle-is-not-out = Ce défi du jour n’est pas encore paru.
game-is-gone = Cette partie n’est plus enregistrée. Elle a peut-être été supprimée dans un autre onglet.
review-is-help = Un bilan avant la fin compte comme une aide : cette partie ne battra aucun record.
friend-moved-for-you = L’autre personne a joué à ta place : ceci est donc une copie d’entraînement. La vraie t’attend dans Tes parties.
link-moves-for-you = Ce lien contient des coups joués en ton nom, mais pas sur cet appareil.
link-has-other-moves = Les coups précédents de ce lien diffèrent de ceux de ta partie. La tienne reste telle quelle.
ignored-parameter = Paramètre « { $name } » ignoré dans l’adresse : { $cause }.
bad-parameter = « { $text } » n’est pas { $name ->
    [players] 2, 3, 4 ou 6
    [level] easy, medium ou hard
    [camper] un numéro de campeur de 1 à { $campers }
    [first] you ou camper
    [home] thirty ou all-ten
    [hops] classic ou long
    [marbles] 6, 10 ou 15
    [lang] parmi { $languages }
    [puzzle] daily ou l’identifiant d’un défi, comme chain-1
    [speed] slow, normal, fast ou instant
    [seed] un nombre entier de 0 à 18446744073709551615
    [link-base] une adresse commençant par https:// ou http://, sans # ni espace
   *[other] off ou on
}
cannot-show-game = Impossible d’afficher cette partie : { $cause }.
link-cut-short = le lien a été coupé. Demande le lien entier
link-damaged = le lien a été modifié en route. Redemande-le
link-newer = le lien vient d’une version plus récente du jeu
link-no-game = ce n’est ni le lien ni le texte d’une partie
too-many-moves = elle compte plus de { $moves } coups
illegal-move = le coup { $number } ({ $played }) est interdit : { $why ->
    [over] la partie est déjà finie
    [pass] on ne peut passer que si aucun coup n’est possible
    [keep-out] avec l’arrêt interdit, un coup ne peut pas finir dans cette pointe
    [finished] un joueur déjà arrivé ne peut que passer
    [marble] le joueur qui doit jouer n’a pas de bille à cet endroit
   *[unreachable] aucun pas ni aucune chaîne de sauts n’y mène
}
notation-unexpected = « { $text } » n’est pas { $wanted ->
    [hole] un trou du plateau
    [move] un coup comme N1-M5 ou pass
    [seat] le chiffre d’un joueur, de 0 pour Rouge à 5 pour Blanc
    [count] un nombre de coups de 0 à 4294967295
   *[position] un élément de position (les coups viennent après un « ; »)
}
notation-row-count = une position a 17 rangées reliées par « / », mais celle-ci en a { $rows }
notation-row-stray = la rangée { $row } contient « { $stray } » au lieu de « . » pour un trou vide ou d’un chiffre de 0 à 5 pour une bille
notation-row-length = la rangée { $row } doit avoir une longueur de { $length }, et non de { $found }
notation-no-turn = les rangées doivent être suivies du chiffre du joueur qui doit jouer et du nombre de coups joués
notation-in-move = coup { $number } : { $cause }
notation-marble-count = { colour }, noté « { $digit } », doit avoir { marbles-in-words } billes, et non { $found }
notation-seating = les joueurs doivent être Rouge seul (noté 0), Rouge et Bleu (0 3), Rouge, Rose et Vert (0 2 4), tous sauf Rose et Blanc (0 1 3 4), ou les six
notation-empty-seat = { colour }, noté « { $digit } », doit jouer mais n’a pas de billes
not-imported = Import impossible : { $cause }. Rien n’a été modifié.
file-too-large = le fichier dépasse la limite de { $megabytes } Mo
file-unreadable = le navigateur n’a pas pu lire le fichier
file-not-unicode = le fichier a été enregistré dans un autre encodage. Utilise l’export d’origine, ou réenregistre-le en UTF-8
file-empty = le fichier est vide
file-foreign = ce n’est pas un export de Tamarack Lake
file-newer = le fichier vient d’une version plus récente du jeu
file-repeats-game = deux parties portent l’identifiant { $id }
file-has-no-room = le stockage du navigateur est plein, ou contient des données à laisser intactes
file-damaged = le fichier est abîmé ou incomplet{ $detail ->
    [none] {""}
   *[other] {" "}({ $name ->
        [none] {""}
       *[other] dans { $name },{" "}
    }{ $detail })
}
bad-field = { $field } manque ou a une valeur incorrecte
bad-number = { $field } : il faut un nombre entier de 0 à 4294967295
unsound-tally = les statistiques à { $players } joueurs contre { $camper } sont incohérentes

help-title = Règles et aide
help-lead = Fais traverser l’étoile à tes billes, jusqu’à ton arrivée : la pointe bordée de pointillés. On ne mange jamais de bille.
help-step = Le pas
help-step-picture = Une bille, avec un point sur chacun des six trous voisins
help-step-text = À ton tour, déplace une bille. Elle peut faire un pas vers tout trou vide voisin, marqué d’un *point*.
help-hop = Le saut
help-hop-picture = Une bille fait trois sauts par-dessus des billes rouges et bleues
help-hop-text = Elle peut aussi sauter une bille voisine, de n’importe quelle couleur, et se poser dans le trou vide juste derrière. Elle peut sauter encore et encore : c’est une chaîne. Un *anneau doré* indique un saut, un *anneau pointillé* toute une chaîne. On ne mélange pas un pas et un saut dans le même coup.
help-long = Sauts longs
help-long-picture = Une bille à trois trous d’une autre se pose trois trous derrière elle
help-long-text = Dans une partie à sauts longs, tu peux sauter une bille à n’importe quelle distance, en ligne droite. Tu te poses à la même distance de l’autre côté, et tous les autres trous du trajet doivent être vides.
help-win = La victoire
help-win-picture = Dix billes rouges remplissent la pointe du haut
help-win-text = Pour gagner, amène tes dix billes à l’arrivée avant les autres.
help-thirty = La règle des 30 coups
help-thirty-picture = Neuf billes rouges et une bleue à drapeau remplissent la pointe du haut
help-thirty-text = Personne ne peut t’arrêter en restant dans ton arrivée. Quand tout le monde a joué 30 coups, une bille adverse qui s’y trouve compte pour toi : tu gagnes si ton arrivée est pleine et contient au moins une de tes billes. Dès le coup 25, un drapeau signale chacune de tes billes qui comptera pour un adversaire. Pour jouer sans cette règle, choisis *Les dix* sous *Pour gagner*.
help-stall = Si la partie se bloque
help-stall-picture = Quatre billes bleues ferment le fond vide de la pointe du haut
help-stall-text = Si tout le monde joue 30 coups sans que personne n’approche de son arrivée plus qu’avant, la partie est bloquée et s’arrête. Qui a le moins de pas à faire gagne ; en cas d’égalité, c’est match nul. Le jeu te prévient dix coups avant.
help-set-up = Autres façons de jouer
help-set-up-text = À l’accueil, touche ton adversaire pour ouvrir le *Choix du jeu*. Choisis qui joue, et un type de partie : Classique, Rapide, Sauts longs, Grande troupe, Équipes ou Deux couleurs. *Plus* propose les règles une par une. Pour jouer entre amis sur un même écran, choisis *Amis* puis *Jouer*.
help-places = *Deuxième et troisième place.* À trois ou plus, les autres peuvent continuer une fois le premier arrivé, jusqu’à ce qu’il n’en reste qu’un. Les billes arrivées restent sur le plateau. Si la partie se bloque, les autres sont classés selon leur distance à l’arrivée.
help-marbles = *Rapide* se joue avec six billes chacun. *Grande troupe* se joue à deux avec quinze, et la règle des 30 coups y attend le coup 45. Une arrivée a toujours autant de trous que tu as de billes.
help-keep-out = *Arrêt interdit.* Tu peux traverser les autres pointes de l’étoile en sautant, mais tu ne t’arrêtes que dans ta pointe de départ, dans ton arrivée ou au milieu du plateau.
help-teams = *Équipes.* À quatre ou à six, les partenaires se font face. Une équipe gagne quand les deux sont arrivés. Les billes de ton partenaire ne comptent jamais pour toi, et tu n’as pas fini tant qu’une des tiennes reste dans ta pointe de départ. Si la partie se bloque, les partenaires additionnent leurs pas restants. Avec *Deux couleurs*, un seul joueur déplace les deux couleurs d’une équipe.
help-mixed-ages = *Petits et grands.* L’avance permet à une personne de jouer jusqu’à trois coups avant les autres. Désactive *Montrer les chaînes* pour les trouver toi-même.
help-controls = Commandes
help-controls-text = Touche une de tes billes puis un point ou un anneau, ou fais-y glisser la bille. Garde le doigt sur un anneau pour voir le trajet. Glisse vers un autre pour le choisir, ou loin de tous pour renoncer. Après un anneau doré, saute encore ou touche *Terminer*. *Annuler* reprend les coups un par un. Écarte deux doigts pour agrandir le plateau. Dans la *Liste des coups*, touche un coup pour le revoir, ou fais pivoter le plateau. Pour abandonner, choisis *Menu* puis *Abandonner*.
help-key-arrows = *Flèches*
help-key-arrows-text = Parcourir le plateau
help-key-next = *N* *Maj+N*
help-key-next-text = Bille ou marque suivante ou précédente
help-key-tap = *Entrée* *Espace*
help-key-tap-text = Toucher le trou où tu te trouves
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Terminer, Annuler, Rétablir, Indice, Dernier coup
help-key-type = *T*
help-key-type-text = Saisir un coup, comme n1 m5, ou demander : billes, coups, dernier, plateau
help-key-back = *Échap* *Retour arrière*
help-key-back-text = Reposer la bille
help-holes = Les rangées vont de A à Q en partant du haut, et leurs trous sont numérotés à partir de la gauche. I5 est le centre.
help-campers = Les campeurs
help-campers-text = Les campeurs sont douze animaux joués par l’ordinateur, chacun plus fort que le précédent. Tu peux défier qui tu veux. Le niveau *Facile* prévoit un coup et rate les longues chaînes. Le niveau *Moyen* peut en prévoir trois, mais a des étourderies, comme tout le monde. Le niveau *Difficile* calcule aussi loin qu’il peut en un cinquième de seconde. Un indice, c’est le coup qu’il jouerait.
help-better = Progresser
help-better-text = De courtes *Leçons* et un plateau d’analyse t’attendent, et les *Défis* sont sans fin. Après une partie, le *Bilan* dit ce qui l’a décidée, et tes erreurs reviennent sous forme de défis. Gauche et Droite parcourent les coups, et N mène au moment clé suivant.
help-accuracy = La *précision* indique à quel point tes coups sont proches de ceux du niveau Difficile. Un coup aussi bon vaut 100. Un coup qui te retarde d’un demi-coup ou plus vaut 0.
help-online = Jouer en ligne
help-online-text = Choisis *Amis* puis *Inviter*, et envoie le lien ou dicte le code. Tes amis touchent *Rejoindre*. Vous pouvez jouer tout de suite, ou un coup par jour. *Table* montre qui est là, et *Annuler* demande d’abord l’accord des autres. Personne n’a besoin de compte.
help-link = Jouer par lien
help-link-text = Choisis *Amis* puis *Jouer par lien*, déplace une bille et touche *Partager*. L’autre personne ouvre le lien, joue et te renvoie la partie. Tout tient dans le lien : personne n’a besoin de compte.
help-questions = Questions fréquentes
help-count = Combien y a-t-il de billes et de trous ?
help-count-text = L’étoile a 121 trous. Chacun a dix billes : une partie en utilise donc de 20 à 60.
help-start = D’où part chaque joueur ?
help-start-text = À deux, on se fait face. À trois, on prend une pointe sur deux. À quatre, on forme deux paires face à face. À six, on remplit l’étoile.
help-start-picture = Le départ à { $players } joueurs
help-lodger = Et si une bille adverse est dans mon arrivée ?
help-lodger-text = Remplis les autres trous. Quand tout le monde a joué 30 coups, elle compte pour toi. Avec *Les dix*, il faut attendre qu’elle sorte, alors ne l’enferme pas.
help-guest = Ma bille peut-elle s’arrêter dans l’arrivée d’un autre ?
help-guest-text = Oui, sauf avec *Arrêt interdit*. Mais dès le coup 30, elle peut compter pour l’adversaire : ne l’y laisse pas.
help-skill = Comment progresser ?
help-skill-text = Garde tes billes groupées, espacées d’un trou, pour former une échelle où sauter. Cherche les longues chaînes, y compris par-dessus tes adversaires. N’oublie personne : une bille seule ne peut pas sauter. Et remplis d’abord le fond de ton arrivée.
help-china = Le jeu vient-il de Chine ?
help-china-text = Non. Il est apparu en Allemagne dans les années 1890 sous le nom de Stern-Halma, version en étoile d’un jeu plus ancien, le Halma, et a reçu son nom actuel aux États-Unis.

end-of-catalogue = {""}
