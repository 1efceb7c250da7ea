### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Français
language-tag = fr

page-title = Dames chinoises de Tamarack Lake
page-description = Des dames chinoises sur une couverture au bord d’un lac, de deux à six joueurs.
title = Tamarack Lake
subtitle = Dames chinoises
loading = On étend la couverture…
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
kin-name = { camper-name } ({ colour })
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
count-of-players = { $players } joueurs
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
play-at-table = Jouer
challenge = Défier { $name }
try-camper = Contre { $camper }
continue = Continuer
new-game = Nouvelle partie
start-new-game = Lancer une partie
restart = Recommencer
confirm-restart = Recommencer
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
show-best-chain = Chaîne record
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
first-lesson = Apprendre
try-over = Réessayer
next = Suite
next-lesson = Leçon suivante
next-puzzle = Défi suivant
show-solution = Solution
share-result = Partager
copy-result = Copier
review = Bilan
summary = Résumé
find-better = Trouver mieux
show-line = Le bon coup
explore = Explorer
back-to-review = Vers le bilan
next-moment = Moment clé suivant
previous-move = Coup précédent
next-move = Coup suivant
play-through = Lecture
stop = Stop
analyse = Analyser
try-again = Rejouer d’ici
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
    [yes] , avec un drapeau de la règle d’arrivée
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
with-friends = { $friends ->
    [one] Une autre personne joue { $name }.
   *[other] Avec { $friends } amis.
}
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
}Minimum { $least }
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
    [none] passe
    [0] pas
    [1] saut
   *[other] { $hops } sauts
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
unsent = Touche Partager pour envoyer ton coup.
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
skipping = La fin se joue…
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
stall-warning = Personne n’avance : fin de partie pour impasse dans { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}.
home-warning = { $applies ->
    [yes] Depuis le coup { $turns }, { $marbles ->
        [one] cette bille compte
       *[other] ces billes comptent
    }
   *[no] Dès le coup { $turns }, { $marbles ->
        [one] cette bille comptera
       *[other] ces billes compteront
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
obstacle-classic-distance = On saute une bille voisine pour se poser juste derrière.
obstacle-long-distance = Il faut le même écart des deux côtés.
obstacle-out-of-reach = Aucun pas ni saut en ligne droite n’y mène.
obstacle-keep-out = Arrêt interdit dans cette pointe.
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
your-moves = Tu as le choix : { count-of-moves }. Saisis un trou pour voir les siens.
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
won-both-home = Toute l’équipe est arrivée en { count-of-moves }.
all-placed = Tout le monde est classé.
placed-by-stall = La partie a fini sur une impasse, et la distance a décidé du reste.
everybody-passed = Personne ne pouvait jouer.
won-all-ten = Les { marbles-in-words } billes sont arrivées en { count-of-moves }.
won-full-home = Arrivée pleine en { count-of-moves }, avec { $flagged ->
    [one] { $flagged } bille adverse
   *[other] { $flagged } billes adverses
} (règle des { $turns } coups).
won-by-stall = Au plus près de l’arrivée quand l’impasse a clos la partie, après { count-of-moves }.
drawn-by-stall = À égalité quand l’impasse a clos la partie, après { count-of-moves }.
ranking = Classement, avec les pas restants
rank-place = { $place }.
rank-home = au but
rank-steps-left = à { $steps } pas
new-records = { $records ->
    [one] Nouveau record !
   *[other] Nouveaux records !
}
record-fewest-moves = En { $moves } coups.
record-longest-chain = Chaîne de { $hops } sauts.
record-best-streak = Meilleure série : { $wins }.
best-chain = Revoir : { $you ->
    [yes] tes { $hops } sauts
   *[no] { $hops } sauts par { $name }
}
rating-change = Cote { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Avec de l’aide ou un coup annulé, pas de record.
result-of-practice = C’était un entraînement : la partie ne compte pas.
result-of-house-rules = Avec ces règles maison, la partie ne compte pas.
first-result-stands = C’était un entraînement : seul le premier résultat compte.

who-led = Qui menait
position-in-game = Moment de la partie
review-keys = Gauche et Droite pour parcourir, N pour le moment clé suivant, Espace pour la lecture, Échap pour quitter.
key-moments = Moments clés
moment-best = top
moment-turning-point = tournant
whose-moves = Coups joués par
moment-mistake = coût { $cost }
moment-worst = pire, { $cost }
analysing = Analyse : { $done } sur { $all }
analysis-failed = L’analyse a échoué
nothing-to-review = Rien à revoir pour l’instant
on-course = À ce rythme, { count-of-moves }
about-level = Au coude à coude
leads = { $you ->
    [yes] Tu as
   *[no] { $name } a
} { count-of-moves } d’avance
standing = { $standing }.
review-move = Coup { $number }.
game-so-far = La partie en est là.
played = { $you ->
    [yes] Tu as joué { journey }.
   *[no] { $name } a joué { journey }.
}
good-move = Un bon coup.
fair-move = Un coup honnête.
best-moment = Ton meilleur moment : { journey }.
best-moment-seen = Ton meilleur moment !
small-mistake = Cela a coûté un peu.
mistake = Cela a coûté environ { count-of-moves }.
turned-here = La partie a basculé ici.
worst-move = C’est ta plus grosse erreur.
better-was = Mieux valait jouer { journey }.

summary-accuracy = { $you ->
    [yes] Ta précision : { $percent } %.
   *[no] Précision pour { $name } : { $percent } %.
}
summary-chain = Meilleure chaîne : { $hops } sauts, au coup { $number }.
summary-no-chain = Pas de chaîne cette fois.
summary-close = C’était serré jusqu’au bout.
summary-led = { $you ->
    [yes] Tu as mené de bout en bout.
   *[no] { $name } a mené de bout en bout.
}
summary-turned = { $you ->
    [yes] Tu as pris le dessus au coup { $number }.
   *[no] { $name } a pris le dessus au coup { $number }.
}
exploring = Exploration
your-move-for = { $you ->
    [yes] À toi.
   *[no] Joue pour { $name }.
}
line-is-playing = La bonne suite…
in-the-game = { $standing } dans la vraie partie.
hard-would-play = Le niveau Difficile jouerait { journey }.
hard-would-play-seen = Le niveau Difficile suivrait la flèche blanche.
mistake-number = Coup { $turn } · { $number } sur { $all }
quiz-task = Tu as joué { journey }. Trouve un meilleur coup.
quiz-task-seen = La trace montre le coup joué. Trouve mieux.
judging = Voyons…
not-judged = Pas de verdict.
as-good-as-hard = C’est aussi bien que le niveau Difficile.
same-move = C’est le coup qui a été joué.
still-costs = Cela coûte environ { count-of-moves }.

missed-chain = Il y avait une chaîne plus longue : { $hops } sauts.
broke-ladder = Ce coup a cassé ton échelle de { $hops } sauts.
missed-ladder = Tu pouvais bâtir une échelle de { $hops } sauts.
gave-chain = Ce coup a offert à { $name } une chaîne de { $hops } sauts.
left-chain = Ce coup a laissé à { $name } une chaîne de { $hops } sauts.
left-behind = Ce coup a laissé une bille à la traîne.
ran-ahead = La bille a filé devant, quand une autre restait à la traîne.
strayed = La bille a quitté le centre, où sont les échelles.
blocked-home = Ce coup a bouché l’entrée de ton arrivée.
missed-ground = Un autre coup gagnait { $steps } pas de plus.
missed-stronger = Un autre coup était plus fort.
why-chain = C’est une chaîne de { $hops } sauts.
why-ladder = Ce coup te prépare une échelle de { $hops } sauts.
why-block = Ce coup prive { $name } d’une chaîne de { $hops } sauts.
why-straggler = Ce coup ne laisse aucune bille à la traîne.
why-home = Ce coup remplit ton arrivée par le fond.
why-ground = Ce coup gagne { $steps } pas.

pack-name = { $pack ->
   *[daily] Jour
    [chain] Chaîne
    [ladder] Échelle
    [home] Arrivée
}
pack-help = { $pack ->
   *[daily] Le même défi pour tout le monde : facile le lundi, corsé le week-end. Les jours passés restent jouables, mais ne comptent pas pour la série.
    [chain] Trouve le coup qui avance le plus. La difficulté monte peu à peu.
    [ladder] Avance au maximum en deux coups, dont le premier ne paie pas de mine. La difficulté monte peu à peu.
    [home] Amène les dix billes à l’arrivée en un minimum de coups. La difficulté monte peu à peu.
}
pack-progress = Réussis : { $solved } sur { $all }
puzzle-title = { $pack ->
   *[daily] Défi { $number }
    [chain] Chaîne { $number }
    [ladder] Échelle { $number }
    [home] Arrivée { $number }
}
is-solved = réussi
streak = { $days ->
    [0] Pas encore de série
    [one] Série de 1 jour
   *[other] Série de { $days } jours
}
streak-best = { $days ->
    [0] Lances-en une avec le défi du jour
   *[other] Record : { $days }
}
solo-note = { $best ->
    [none] Traverse le plateau vide en un minimum de coups
   *[other] Ton record : { $best } coups
}
grade = Difficulté { $grade } sur { $hardest }
moves-made = Coups joués : { $done } sur { $all }
steps-so-far = { $gain } pas sur { $par }
your-move-alone = À toi.
task-home = Amène tes dix billes à l’arrivée en { count-of-moves }. Les autres ne bougent pas.
task-chain = Trouve la chaîne qui gagne { $steps } pas. Elle peut aller de côté ou reculer.
task-ladder = Gagne { $steps } pas en deux coups : bâtis une échelle, puis grimpe.
solved = Réussi !
solved-home = Les dix sont arrivées en { count-of-moves }. Impossible de faire moins.
solved-gain = { $steps } pas gagnés. Impossible de faire mieux.
solved-streak = { streak }.
solved-before = Tu as déjà réussi ce défi.
new-daily-puzzle = Il y a un nouveau défi du jour.
not-quite = Pas tout à fait.
short-of-home = { $marbles ->
    [one] { $marbles } bille est
   *[other] { $marbles } billes sont
} encore dehors, et il te manque { count-of-steps }.
short-of-par = C’est { count-of-steps } de moins que la solution, qui en gagne { $par }.
count-of-steps = { $steps } pas
solution-shown = Et voilà le travail.
solution-try = À toi d’essayer.
daily-result-text = La phrase à partager
daily-result-help = Cette phrase ne dévoile rien.
daily-result = Tamarack Lake, défi du jour nº { $number } { $marks } { $tries ->
    [one] Réussi du premier coup
   *[other] Réussi en { $tries } essais
}{ $hints ->
    [0] .
    [one] , avec 1 indice.
   *[other] , avec { $hints } indices.
}

lesson-number = Leçon { $number }
stages-done = Étapes réussies : { $done } sur { $all }
stars-on = Étoiles : { $holes }.
lesson-title = { $lesson ->
   *[step] Le pas
    [hop] Le saut
    [chain] La chaîne
    [ladder] Bâtis une échelle
    [together] N’oublie personne
    [home] Remplis ton arrivée
    [block] Le blocage
    [long] Sauts longs
}
lesson-step-1 = Touche ta bille. Puis touche l’étoile dorée.
lesson-step-2 = Va jusqu’à l’étoile, un trou à la fois.
lesson-hop-1 = Saute par-dessus l’autre bille, jusqu’à l’étoile.
lesson-hop-2 = Tu peux aussi sauter par-dessus tes billes.
lesson-chain-1 = Saute, et saute encore ! Touche ta bille, puis l’étoile.
lesson-chain-2 = Une chaîne peut tourner. Va sur l’étoile en un seul coup.
lesson-ladder-1 = Une bille, un trou, une bille : c’est une échelle. Fais un pas sur la première étoile, puis grimpe à l’autre.
lesson-ladder-2 = Il manque un barreau. Atteins l’étoile en deux coups.
lesson-together-1 = Joue ta dernière bille tant qu’elle a une échelle.
lesson-together-2 = Saute toujours avec celle de derrière. Atteins les deux étoiles en quatre coups.
lesson-home-1 = Remplis d’abord le fond, tant que la voie est libre.
lesson-home-2 = Remplis ton arrivée en deux coups. Quelle bille peut aller plus au fond ?
lesson-block-1 = Ton adversaire a une longue chaîne. Barre-lui la route.
lesson-block-2 = Une bille adverse occupe ton arrivée. Après 30 coups, elle compte pour toi : remplis le dernier trou.
lesson-long-1 = On peut jouer avec des sauts longs : même distance avant et après la bille.
lesson-long-2 = Les sauts longs s’enchaînent aussi. Atteins l’étoile en un coup.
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
    [home] Le fond d’abord, sinon tu te fermes la porte.
    [block] Bloque les chaînes, mais ne reste jamais dans une arrivée adverse.
    [long] Active les sauts longs dans Règles maison.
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
listed-crossed = { $number } coups
listed-winner = { $name } a gagné en { $number } coups
listed-team = victoire en { $number } coups pour { $first } et { $second }
listed-verdict = { $verdict ->
    [won] victoire en { $number } coups
    [lost] défaite en { $number } coups
   *[drawn] match nul en { $number } coups
}
counts-as = Compte contre ton adversaire le plus faible : { $level }.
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
results-stay = Tes statistiques et ta cote ne changent pas.
full-question = Tu as plus de { $most } parties en cours. Supprimes-en une. Les plus anciennes sont en haut.
storage-is-full = Le stockage est plein : plus rien n’est enregistré. Supprime des parties pour faire de la place, et exporte d’abord si tu veux une copie. Les plus anciennes sont en haut.
there-is-room = Il y a de la place maintenant.

level = Niveau
level-note = change tout de suite ; la partie compte contre ton adversaire le plus faible
next-level-is = Niveau de la prochaine partie : { $level }.
easy-to-see = Haute visibilité
remarks = Campeurs bavards
next-game = Pour la prochaine partie
backup = Sauvegarde
friends-here = Amis sur cet appareil
friends-note = touche un siège
seat-friend = humain
seat-camper = campeur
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
first-camper = Un campeur
applies-to-next-game = Dès la prochaine partie.

rules-on = { $rules }.
rule-marbles = { $marbles } billes
rule-teams = Équipes
rule-places = Classement
rule-keep-out = Arrêt interdit
rule-long-hops = Sauts longs
rule-all-home = Les { marbles-in-words }
rule-head-start = Avance
rule-no-chain-marks = Sans pointillés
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
home-rule = Règle d’arrivée
home-thirty = { $turns } coups
home-all-ten = Les { marbles-in-words }
home-thirty-text = Après { $turns } coups, une bille adverse dans ton arrivée compte pour toi.
home-all-text = Seules tes billes peuvent remplir ton arrivée.
keep-out-text = Traverse les autres pointes, mais sans jamais t’y arrêter.
teams-text = À quatre ou à six, les joueurs face à face gagnent ensemble.
mixed-ages = Pour petits et grands
head-start-none = Non
head-start-length = { $moves ->
    [0] Pas d’avance
    [one] 1 coup d’avance
   *[other] { $moves } coups d’avance
}
head-start-text = Une personne joue quelques coups avant le début.
head-start-for = Avance pour
head-start-for-note = à la table des Amis
head-start-left = { $moves ->
    [one] Encore un coup, et la partie commence.
   *[other] Joue { $moves } coups pendant que les autres attendent.
}
chain-marks = Marques de chaîne
chain-marks-text = Sans les anneaux pointillés, à toi de repérer les chaînes.
house-rules-note = Avec un autre nombre de billes, l’arrêt interdit, des équipes ou de l’avance, la partie ne change ni ta cote ni tes records.

camper-strength = { $level ->
    [none] { $rating }
   *[other] { $rating } · { $level }
}
camper-score = { $games ->
    [0] Aucune partie
   *[other] Toi { $won }, en face { $lost }
}
badge = Victoire sans aide
ladder-help = Ta cote vient des parties à deux. Elle monte si tu gagnes sans indice ni coup annulé. Elle baisse si tu perds, ou si tu abandonnes après dix coups. Le barème est propre au jeu.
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

seats = Sièges
seat = Siège { colour } : { player }
seat-name = Nom
own-name = Ton nom
name-length = { $most } caractères au plus
who-sits-here = Qui joue ici
a-person = Une personne
turns-board = Tourner le plateau vers qui joue
table-help = Touche un siège pour le modifier.
link-seats-friends = Par lien, tes amis prennent aussi les sièges des campeurs.
table-score = Victoires à cette table : { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name } { $strength }

your-rating = { $rating ->
    [none] Gagne une partie à deux sans aide pour avoir une cote
   *[other] Ta cote : { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Avec tes règles maison, les parties ne la changent pas.
   *[no] Avec tes règles maison, les parties ne donnent pas de cote.
}
rating-plot = Ta cote sur { $duels ->
    [one] { $duels } duel
   *[other] { $duels } duels
}, entre { $low } et { $high }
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
statistics-help = L’entraînement, les parties entre amis et la plupart des règles maison ne comptent pas. Une victoire avec de l’aide ou un coup annulé ne bat aucun record et ne change pas la série. Un abandon après dix coups compte, et met fin à la série.
reset-title = Effacer les stats ?
reset-question = Tous les résultats, séries, records et badges seront effacés, et ta cote avec eux.
restart-title = Recommencer la partie ?
restart-question = Les coups déjà joués seront perdus.
ends-streak = { $wins ->
    [one] Cela met fin à ta série de { $wins } victoire.
   *[other] Cela met fin à ta série de { $wins } victoires.
}
costs-rating = Pour ta cote, cela compte comme une défaite.

share-help = La personne qui l’ouvre voit la partie et, si celle-ci est en cours, peut jouer le coup suivant et te la renvoyer.
link-names = Noms dans le lien : { $names }.
share-text = La partie à partager
share-text-help = { $link ->
    [no] Cette copie du jeu n’a pas d’adresse web, elle partage donc du texte.{" "}
   *[yes] {""}
}Pour ouvrir une partie à partir d’un texte, choisis Tes parties, puis Coller une partie.
was-shared = Si rien n’est parti, tu peux partager à nouveau.
was-copied = Copié. Colle-le où tu veux.
copy-by-hand = Le texte est sélectionné. Copie-le, puis colle-le où tu veux.
was-not-sent = Pas encore envoyé.
paste-help = Le lien d’une partie, ou son texte ({ $moves } coups au plus)
export-help = Tes réglages, tes statistiques, ta progression et tes parties se téléchargent en un seul fichier. S’il n’arrive pas, copie ce texte.
export-text = Texte exporté
export-advice = Le jeu demande au navigateur de les garder, mais Safari peut les effacer après une semaine sans visite, sauf si le jeu est sur l’écran d’accueil. Ce fichier est ta sauvegarde.
import-file = Choisis un fichier exporté, de { $megabytes } Mo au plus
import-text = Ou colle son texte
import-contents = { $results ->
    [one] { $results } résultat
   *[other] { $results } résultats
}, { $solved ->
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
    [seat] un siège de 0 à 5
    [count] un nombre de coups de 0 à 4294967295
   *[position] un élément de position (les coups viennent après un « ; »)
}
notation-row-count = une position a 17 rangées reliées par « / », mais celle-ci en a { $rows }
notation-row-stray = la rangée { $row } contient « { $stray } » au lieu de « . » ou d’un siège de 0 à 5
notation-row-length = la rangée { $row } doit avoir une longueur de { $length }, et non de { $found }
notation-no-turn = les rangées doivent être suivies du siège qui doit jouer et du nombre de coups joués
notation-in-move = coup { $number } : { $cause }
notation-marble-count = le siège { $seat } doit avoir { marbles-in-words } billes, et non { $found }
notation-seating = les sièges doivent être 0, ou 0 3, ou 0 2 4, ou 0 1 3 4, ou les six
notation-empty-seat = le siège { $seat } doit jouer mais n’a pas de billes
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
help-lead = Fais traverser l’étoile à tes dix billes, jusqu’à ta pointe d’arrivée, bordée de pointillés. On ne capture rien.
help-step = Le pas
help-step-picture = Une bille, avec un point sur chacun des six trous voisins
help-step-text = À ton tour, déplace une bille. Elle peut faire un pas vers tout trou vide voisin, marqué d’un *point*.
help-hop = Le saut
help-hop-picture = Une bille fait trois sauts par-dessus des billes rouges et bleues
help-hop-text = Elle peut aussi sauter une voisine de n’importe quelle couleur, se poser dans le trou vide juste derrière, puis sauter encore autant que tu veux. Un *anneau doré* indique un saut, un *anneau pointillé* toute une chaîne. On ne mélange jamais pas et sauts.
help-long = Sauts longs
help-long-picture = Une bille à trois trous d’une autre se pose trois trous derrière elle
help-long-text = Avec cette règle maison, tu peux sauter une bille à n’importe quelle distance, en ligne droite. Tu te poses à la même distance de l’autre côté, et tous les autres trous du trajet doivent être vides.
help-win = La victoire
help-win-picture = Dix billes rouges remplissent la pointe du haut
help-win-text = Pour gagner, amène tes dix billes à l’arrivée avant les autres. Avec la règle *Les dix*, seules tes propres billes comptent.
help-thirty = La règle des 30 coups
help-thirty-picture = Neuf billes rouges et une bleue à drapeau remplissent la pointe du haut
help-thirty-text = Sauf avec « Les dix », rester sur place ne paie pas. Quand tout le monde a joué 30 coups, tu gagnes si ton arrivée est pleine et contient au moins une de tes billes. Dès le coup 25, un drapeau signale chacune de tes billes qui comptera pour un adversaire.
help-stall = La règle de l’impasse
help-stall-picture = Quatre billes bleues ferment le fond vide de la pointe du haut
help-stall-text = Si, pendant 30 tours, personne n’approche de son arrivée plus qu’auparavant, la partie s’arrête. Qui a le moins de pas à faire gagne ; en cas d’égalité, c’est match nul. Le jeu prévient dix tours avant.
help-places = *Classement.* À trois ou plus, les autres peuvent continuer pour le classement une fois le premier arrivé. Qui finit garde son rang, et ses billes restent. On s’arrête quand il ne reste qu’un joueur. En cas d’impasse, la distance classe les derniers.
help-marbles = *Six ou quinze billes.* Le départ et l’arrivée ont autant de trous que tu as de billes. Quinze billes se jouent à deux, et la règle d’arrivée s’applique alors après 45 coups au lieu de 30.
help-keep-out = *Arrêt interdit.* Aucun coup ne peut finir dans une pointe de l’étoile, sauf celles de ton départ et de ton arrivée. Une chaîne peut traverser les autres.
help-teams = *Équipes.* À quatre ou à six, les partenaires se font face, et la première équipe arrivée au complet gagne. Une bille de ton partenaire ne remplit jamais ton arrivée, et tu n’as pas fini tant qu’il reste une bille dans ton départ. En cas d’impasse, on additionne les pas des deux partenaires.
help-mixed-ages = *Petits et grands.* L’avance permet à une personne de jouer jusqu’à trois coups avant le début. Les marques de chaîne peuvent être désactivées.
help-controls = Commandes
help-controls-text = Touche une bille entourée puis une marque, ou fais-y glisser la bille. Garde le doigt sur une marque pour voir le trajet : glisse vers une autre pour la choisir, ou loin de toutes pour renoncer. Après un anneau doré, saute encore ou touche *Terminer*. *Annuler* reprend les coups un par un. Écarte deux doigts pour agrandir le plateau. La *Liste des coups* permet de revoir le dernier coup et de faire pivoter le plateau.
help-key-arrows = *Flèches*
help-key-arrows-text = Parcourir le plateau
help-key-next = *N* *Maj+N*
help-key-next-text = Bille ou marque suivante ou précédente
help-key-tap = *Entrée* *Espace*
help-key-tap-text = Toucher le trou sélectionné
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Terminer, Annuler, Rétablir, Indice, Dernier coup
help-key-type = *T*
help-key-type-text = Saisir un coup, comme n1 m5, ou demander : billes, coups, dernier, plateau
help-key-back = *Échap* *Retour arrière*
help-key-back-text = Reposer la bille
help-holes = Les rangées vont de A à Q en partant du haut, et leurs trous sont numérotés à partir de la gauche. I5 est le centre.
help-campers = Les campeurs
help-campers-text = Ils sont douze, chacun plus fort que le précédent, et tu peux défier qui tu veux. Le niveau *Facile* prévoit un coup et rate les longues chaînes. Le niveau *Moyen* peut en prévoir trois, mais a des étourderies, comme tout le monde. Le niveau *Difficile* calcule aussi loin qu’il peut en un cinquième de seconde. Un indice, c’est le coup qu’il jouerait.
help-better = Progresser
help-better-text = Huit courtes *Leçons* t’attendent, ainsi qu’un nouveau défi chaque jour. Après une partie, le *Bilan* montre tes plus grosses erreurs et pourquoi elles ont coûté si cher. Parcours-le avec Gauche et Droite ; N mène au moment clé suivant.
help-accuracy = La *précision* indique à quel point tes coups sont proches de ceux du niveau Difficile. Chaque coup est noté 100 s’il n’a rien coûté, et 0 s’il a coûté un demi-coup ou plus.
help-link = Jouer par lien
help-link-text = Choisis *Amis* puis *Jouer par lien*, déplace une bille et touche *Partager*. L’autre personne ouvre le lien, joue et te renvoie la partie. Tout tient dans le lien : personne n’a besoin de compte.
help-questions = Questions fréquentes
help-count = Combien y a-t-il de billes et de trous ?
help-count-text = L’étoile a 121 trous. Chacun a dix billes : une partie en utilise donc de 20 à 60.
help-start = D’où part chaque joueur ?
help-start-text = À deux, on se fait face. À trois, on prend une pointe sur deux. À quatre, on forme deux paires face à face. À six, on remplit l’étoile.
help-start-picture = Le départ à { $players } joueurs
help-lodger = Et si une bille adverse est dans mon arrivée ?
help-lodger-text = Remplis les autres trous. Quand tout le monde a joué 30 coups, elle compte pour toi. Avec « Les dix », il faut attendre qu’elle sorte, alors ne l’enferme pas.
help-guest = Ma bille peut-elle s’arrêter dans l’arrivée d’un autre ?
help-guest-text = Sauf avec l’arrêt interdit, les billes peuvent traverser toutes les pointes et s’y arrêter. Mais avec la règle des 30 coups, la tienne comptera pour l’adversaire : ne t’attarde pas.
help-skill = Comment progresser ?
help-skill-text = Garde tes billes groupées, espacées d’un trou, pour former une échelle où sauter. Cherche les longues chaînes, y compris par-dessus tes adversaires. N’oublie personne : une retardataire finit à pied. Et remplis d’abord le fond de ton arrivée.
help-china = Le jeu vient-il de Chine ?
help-china-text = Non. Il est apparu en Allemagne dans les années 1890 sous le nom de Stern-Halma, version en étoile d’un jeu plus ancien, le Halma, et a reçu son nom actuel aux États-Unis.

end-of-catalogue = {""}
