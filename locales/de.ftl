### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Deutsch
language-tag = de

page-title = Tamarack Lake Sternhalma
page-description = Sternhalma auf einer Campingdecke am See, für zwei bis sechs Personen.
title = Tamarack Lake
subtitle = Sternhalma
loading = Wir breiten die Decke aus …
loading-is-slow = Dauert es noch viel länger, ist der Download fehlgeschlagen. Bitte lade die Seite neu.
needs-javascript = Das Spiel braucht JavaScript, doch das ist in diesem Browser ausgeschaltet.
failure-title = Da ist leider etwas schiefgegangen
failure-load = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und lade neu, oder nimm einen neueren Browser.
failure-sandbox = Diese Ausgabe des Spiels läuft weder in einer Sandbox noch aus einem Ordner. Nimm dafür die Einzeldatei tamarack-lake.html.
failure-browser = Dieser Browser ist zu alt für das Spiel, oder WebAssembly ist ausgeschaltet.
failure-crash = Das Spiel ist abgestürzt. Lade neu, dann geht es beim letzten Zug weiter.
failure-reload = Neu laden
failure-start-over = Startseite

between-sentences = {" "}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] Rot
    [yellow] Gelb
    [pink] Pink
    [blue] Blau
    [green] Grün
    [white] Weiß
}
colour-of-marbles = { $colour ->
   *[red] rote
    [yellow] gelbe
    [pink] pinke
    [blue] blaue
    [green] grüne
    [white] weiße
}
level-name = { $level ->
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
   *[none] { $name }
}
kin-name = { camper-name } ({ colour })
camper-name = { $number ->
   *[1] Hörnchen
    [2] Frosch
    [3] Schildkröte
    [4] Hase
    [5] Waschbär
    [6] Biber
    [7] Otter
    [8] Elch
    [9] Fuchs
    [10] Bär
    [11] Eule
    [12] Eistaucher
}
player = { $you ->
    [yes] Du
   *[no] { $name }
}
count-of-moves = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
count-of-hops = { $hops ->
    [one] 1 Sprung
   *[other] { $hops } Sprünge
}
count-of-players = { $players } Spieler
journey = { $hops ->
    [0] { $from } nach { $to }
    [1] { $from } nach { $to }
   *[other] { $from } nach { $to } in { $hops } Sprüngen
}
marbles-in-words = { $marbles ->
    [6] sechs
    [15] fünfzehn
   *[10] zehn
}
place = { $place ->
   *[1] Platz 1
    [2] Platz 2
    [3] Platz 3
    [4] Platz 4
    [5] Platz 5
    [6] Platz 6
}
move-number = Zug { $number }

play = Spielen
play-second = Gegner beginnt
play-first = Ich beginne
play-solo = Solo-Tour
play-by-link = Per Link
play-again = Noch mal
rematch = Revanche
play-on = Plätze ausspielen
skip-to-end = Zum Ende
house-rules = Hausregeln
language = Sprache
play-at-table = Spielen
challenge = { $name } fordern
try-camper = Gegen { $camper }
continue = Fortsetzen
new-game = Neue Partie
start-new-game = Partie starten
restart = Neustart
confirm-restart = Neu starten
undo = Zurück
redo = Vor
hint = Tipp
end-turn = Zugende
pause = Pause
resume = Weiter
retry = Noch mal
type-move = Zug eingeben
turn-board = Brett drehen
move-list = Zugliste
notation = Notation
show-last-move = Letzter Zug
show-best-chain = Beste Kette
whole-board = Ganzes Brett
load-again = Neu laden
close-move-list = Zugliste schließen
dismiss-tips = Hinweise ausblenden
show-tips = Hinweise zeigen
daily-puzzle = Tagesrätsel
puzzles = Rätsel
earlier-month = Voriger Monat
later-month = Nächster Monat
learn = Lernen
first-lesson = Spiel lernen
try-over = Noch mal
next = Weiter
next-lesson = Nächste Lektion
next-puzzle = Nächstes Rätsel
show-solution = Lösung
share-result = Teilen
copy-result = Kopieren
review = Analyse
summary = Fazit
find-better = Mach’s besser
show-line = Bessere Züge
explore = Erkunden
back-to-review = Zur Analyse
next-moment = Nächster Moment
previous-move = Voriger Zug
next-move = Nächster Zug
play-through = Abspielen
stop = Stopp
analyse = Auswerten
try-again = Ab hier noch mal
done = Fertig
menu = Menü
settings = Optionen
statistics = Statistik
reset = Löschen
confirm-reset = Löschen
help = Hilfe
rules = Regeln
campers = Camper
friends = Freunde
your-games = Partien
finished-games = Beendete Partien
show-older = Ältere Partien zeigen
share = Teilen
copy-link = Link kopieren
copy-text = Text kopieren
paste = Partie einfügen
open-pasted = Öffnen
export = Export
copy-export = Kopieren
import = Import
check-import = Text laden
confirm-import = Ersetzen
remove = Löschen
make-room = Platz schaffen
remove-oldest = Diese beendeten Partien löschen
keep-all = Vorerst alle behalten
close = Schließen
cancel = Abbrechen
sound = Ton
fullscreen = Vollbild
dismiss = Ausblenden
open-as-new-game = Als neue Partie öffnen

board = Brett
board-keys = Pfeiltasten bewegen, N springt zur nächsten Kugel oder Markierung, Enter tippt an, mit T gibst du einen Zug ein.
your-home = Dein/Ziel
hole = { $hole }, { $contents }{ $home ->
    [none] {""}
   *[other] , { $home }
}{ $flagged ->
    [yes] , mit Fähnchen nach der Zielregel
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] {"."} { $tap }
}
hole-empty = frei
hole-star = ein Stern als Ziel
hole-marble = { $you ->
    [yes] deine { colour-of-marbles } Kugel
   *[no] { colour-of-marbles } Kugel
}
hole-home = { $you ->
    [yes] in deinem Zielhaus
   *[no] im Zielhaus von { $name }
}
tap-pick-up = Aufnehmen
tap-put-down = In der Hand. Ablegen
tap-end-turn = In der Hand. Zug hier beenden
tap-step = Schritt hierher
tap-hop = Sprung hierher
tap-chain = Kette aus { $hops } Sprüngen hierher
tap-go-back = Hierher zurück

start-a-game = Partie starten
with-friends = { $friends ->
    [one] Ein Mensch spielt { $name }.
   *[other] Mit { $friends } Freunden.
}
moves-first = { $name } beginnt.
players = Spieler
practice = Training
sent-as = Name in deinen Links: { $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] Dein Rekord { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] Schwer { $hard } ·{" "}
}Minimum { $least }
typed-marbles = kugeln
typed-moves = züge zuege zuge
typed-last = zuletzt letzter letzte
typed-board = brett
typed-fillers = nach von auf bis
typing-example = n1 m5 oder züge
typing-help = Zwei Felder, etwa n1 m5. Oder frag mit „kugeln“, „züge“, „zuletzt“, „brett“ oder einem Feld.
race = { $percent } % des Wegs geschafft{ $leads ->
    [yes] , in Führung
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops } Sprünge!
}
moves = Züge
no-moves = Noch keine Züge.
kind-of-move = { $hops ->
    [none] gepasst
    [0] Schritt
    [1] Sprung
   *[other] { $hops } Sprünge
}
listed-move = { $played ->
    [none] pass
   *[other] { $played }
}

your-move = { $you ->
    [yes] Du bist dran.
   *[no] Dein Zug, { $name }.
}
paused = Pause.
moving = Zug läuft …
is-moving = { $name } zieht …
is-thinking = { $name } überlegt …
is-next = Gleich zieht { $name }.
cannot-move = { $you ->
    [yes] Du kannst nicht ziehen.
   *[no] { $name } kann nicht ziehen.
}
could-not-move = { $name } konnte nicht ziehen.
camper-failed = Die Camper wurden nicht geladen oder sind ausgefallen.
camper-silent = Die Camper haben nicht rechtzeitig geantwortet.
camper-illegal = Der Zug { $played } ist gegen die Regeln.
game-is-full = Nach { $moves } Zügen ist Schluss.
unsent = Sende deinen Zug mit „Teilen“.
await-reply = Öffne die Antwort, sobald sie da ist. Du kannst den Link noch mal teilen.
moved = { $you ->
    [yes] Du hast von { journey } gezogen.
   *[no] { $name } hat von { journey } gezogen.
}
moved-seen = { $you ->
    [yes] Du bist
   *[no] { $name } ist
} { $hops ->
    [0] einen Schritt gegangen
    [1] gesprungen
    [2] zweimal gesprungen
    [3] dreimal gesprungen
    [4] viermal gesprungen
    [5] fünfmal gesprungen
   *[other] { $hops }-mal gesprungen
}.
passed = { $you ->
    [yes] Du musstest passen.
   *[no] { $name } musste passen.
}
before-that = Davor:
as-before = Wie zuvor.
goal = Bring deine { marbles-in-words } { colour-of-marbles }n Kugeln nach { $bearing ->
   *[0] oben
    [1] rechts oben
    [2] rechts unten
    [3] unten
    [4] links unten
    [5] links oben
}.
goal-solo = Bring alle { marbles-in-words } in möglichst wenigen Zügen nach oben.
partner = { $name } ist in deinem Team.
team = Team { $letter }
got-home = { $name } ist im Ziel!
you-are-home = { $you ->
    [yes] Du bist im Ziel!
   *[no] Ihr seid alle im Ziel!
}
campers-play-on = Die Camper spielen weiter.
skipping = Der Rest wird ausgespielt …
pick-up = Nimm eine umrandete Kugel.
guide-step = Tippe für einen Schritt auf einen Punkt.
guide-hop = Tippe für einen Sprung auf einen Ring.
guide-step-or-hop = Tippe auf Punkt (Schritt) oder Ring (Sprung).
preview = { $hops ->
    [0] Schritt nach { $to }.
    [1] Sprung nach { $to }.
   *[other] Alle { $hops } Sprünge bis { $to }.
}
preview-seen = { $hops ->
    [0] Schritt hierher.
    [1] Sprung hierher.
   *[other] Alle { $hops } Sprünge in einem Zug.
}
open-chain = Spring weiter oder wähle „Zugende“.
must-hop-on = Halteverbot: Spring weiter, hier endet kein Zug.
hint-asked = Tipp wird gesucht …
hint-shown = Tipp: { journey }, wie eingezeichnet.
hint-shown-seen = Folge dem weißen Pfeil.
hint-marble = Tipp: Nimm die Kugel auf { $hole }.
hint-marble-seen = Tipp: Zieh die leuchtende Kugel.
hint-failed = Kein Tipp da. Wähle noch mal „Tipp“.
tip-pick-up = Tippe auf eine umrandete Kugel, um ihre Züge zu sehen.
tip-step = Ein weißer Punkt ist ein Schritt. Tippe ihn an.
tip-hop = Ein goldener Ring ist ein Sprung. Tippe ihn an.
tip-chain = Ein gestrichelter Ring ist eine Sprungkette in einem Zug.
stall-warning = Stillstand: In { $rounds ->
    [one] 1 Runde
   *[other] { $rounds } Runden
} endet die Partie, wenn niemand vorankommt.
home-warning = { $applies ->
    [yes] Seit
   *[no] Ab
} Zug { $turns } { $marbles ->
    [one] zählt diese Kugel
   *[other] zählen diese Kugeln
} für { $alone ->
    [yes] { $name }
   *[no] deine Gegner
}.

nothing-in-hand = Nimm erst eine deiner umrandeten Kugeln.
not-yours = Die Kugel gehört { $name }. Deine sind umrandet.
hemmed-in = Diese Kugel kann nirgends hin.
obstacle-taken = Das Feld ist besetzt.
obstacle-step-after-hop = Auf einen Sprung folgt kein Schritt.
obstacle-not-one-marble = Ein Sprung führt über genau eine Kugel.
obstacle-classic-distance = Ein Sprung führt direkt hinter eine Nachbarkugel.
obstacle-long-distance = Ein Sprung braucht beidseits gleich viel Abstand.
obstacle-out-of-reach = Dorthin führt kein Schritt und kein gerader Sprung.
obstacle-keep-out = Halteverbot: In dieser Zacke darf kein Zug enden.
finish-move-first = Beende erst deinen Zug.
took-back-chain = Sprünge zurückgenommen.
took-back = { $you ->
    [yes] Deinen Zug
   *[no] Zug von { $name }
} ({ $from } nach { $to }){ $replies ->
    [0] {""}
    [one] {" "}samt Antwort
   *[other] {" "}samt Antworten
} zurückgenommen.
took-back-seen = { $you ->
    [yes] Deinen Zug
   *[no] Zug von { $name }
}{ $replies ->
    [0] {""}
    [one] {" "}samt Antwort
   *[other] {" "}samt Antworten
} zurückgenommen.
not-understood = Gib einen Zug wie n1 m5 ein, oder „kugeln“, „züge“, „zuletzt“ oder „brett“.
resume-first = Wähle erst „Weiter“.
not-your-turn = Gerade geht kein Zug. Drück noch mal Enter, wenn du dran bist.
no-marble-on = Auf { $hole } hast du keine Kugel.
cannot-go = { $from } nach { $to } geht nicht. { $cause }
goes-on-after-step = { $from } nach { $to } ist ein Schritt und beendet den Zug. Gib immer nur einen Zug ein.
your-marbles = Deine Kugeln: { $holes }.
marbles-of = { $name }: { $holes }.
your-moves = Du hast { count-of-moves } zur Wahl. Gib ein Feld ein, um die Züge von dort zu sehen.
moves-from = { $from } nach { $holes }.
nobody-has-moved = Noch hat niemand gezogen.
hole-answer = { $hole }: { $contents }.{ $holes ->
    [none] {""}
   *[other] {" "}Sie erreicht { $holes }.
}

wins = { $you ->
    [yes] Du gewinnst!
   *[no] { $name } gewinnt.
}
own-team-wins = Dein Team gewinnt!
team-wins = { $first } und { $second } gewinnen.
came-in-place = Du belegst { place }.
crossed = Geschafft!
draw = Unentschieden.
won-both-home = { count-of-moves }, und beide sind im Ziel.
all-placed = Alle Plätze sind vergeben.
placed-by-stall = Ende durch Stillstand. Über die übrigen Plätze entschied der Weg zum Ziel.
everybody-passed = Niemand konnte ziehen.
won-all-ten = { count-of-moves }, und alle { marbles-in-words } sind im Ziel.
won-full-home = { count-of-moves } bis zum vollen Zielhaus: Nach der { $turns }-Züge-Regel { $flagged ->
    [one] zählte 1 Kugel
   *[other] zählten { $flagged } Kugeln
} mit Fähnchen.
won-by-stall = { count-of-moves }, dann Ende durch Stillstand. Der kürzeste Weg zum Ziel gewinnt.
drawn-by-stall = { count-of-moves }, dann Ende durch Stillstand. Der Weg zum Ziel war gleich weit.
ranking = Rangliste mit den fehlenden Schritten
rank-place = { $place }.
rank-home = im Ziel
rank-steps-left = { $steps ->
    [one] noch 1 Schritt
   *[other] noch { $steps } Schritte
}
new-records = { $records ->
    [one] Neuer Rekord!
   *[other] Neue Rekorde!
}
record-fewest-moves = Wenigste Züge: { $moves }.
record-longest-chain = Längste Kette: { $hops } Sprünge.
record-best-streak = Beste Serie: { $wins }.
best-chain = Ansehen: { $hops } Sprünge von { $you ->
    [yes] dir
   *[no] { $name }
}
rating-change = Wertung { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Tipp, Analyse oder „Zurück“ genutzt: kein Rekord.
result-of-practice = Das war Training und zählt nicht.
result-of-house-rules = Mit diesen Hausregeln zählt die Partie nicht.
first-result-stands = Das war Training: Das erste Ergebnis gilt.

who-led = Wer vorn lag
position-in-game = Stelle in der Partie
review-keys = Links und Rechts blättern, N springt zum nächsten Schlüsselmoment, die Leertaste spielt ab, Escape beendet.
key-moments = Schlüsselmomente
moment-best = top
moment-turning-point = Wende
whose-moves = Wessen Züge
moment-mistake = −{ $cost }
moment-worst = Flop, −{ $cost }
analysing = Analyse: { $done } von { $all }
analysis-failed = Analyse fehlgeschlagen
nothing-to-review = Noch nichts zu analysieren
on-course = Auf Kurs für { count-of-moves }
about-level = Etwa gleichauf
leads = { $you ->
    [yes] Du liegst
   *[no] { $name } liegt
} { count-of-moves } vorn
standing = { $standing }.
review-move = Zug { $number }.
game-so-far = So weit die Partie bisher.
played = { $you ->
    [yes] Du hast { journey } gespielt.
   *[no] { $name } hat { journey } gespielt.
}
good-move = Ein guter Zug.
fair-move = Ein passabler Zug.
best-moment = Dein bester Moment: { journey }.
best-moment-seen = Dein bester Moment!
small-mistake = Das kostete ein wenig.
mistake = Das kostete etwa { count-of-moves }.
turned-here = Hier kippte die Partie.
worst-move = Es war dein teuerster Zug.
better-was = Besser war { journey }.

summary-accuracy = { $you ->
    [yes] Deine Genauigkeit: { $percent } %.
   *[no] Genauigkeit von { $name }: { $percent } %.
}
summary-chain = Beste Kette: { $hops } Sprünge in Zug { $number }.
summary-no-chain = Diesmal keine Kette.
summary-close = Es blieb bis zuletzt knapp.
summary-led = { $you ->
    [yes] Du lagst immer vorn.
   *[no] { $name } lag immer vorn.
}
summary-turned = { $you ->
    [yes] Zug { $number } brachte die Wende für dich.
   *[no] Zug { $number } brachte die Wende für { $name }.
}
exploring = Erkunden
your-move-for = { $you ->
    [yes] Du bist dran.
   *[no] Zieh für { $name }.
}
line-is-playing = So geht es besser …
in-the-game = In der echten Partie: { $standing }.
hard-would-play = „Schwer“ würde { journey } spielen.
hard-would-play-seen = „Schwer“ würde dem weißen Pfeil folgen.
mistake-number = Zug { $turn } · { $number } von { $all }
quiz-task = Du hast { journey } gespielt. Finde einen besseren Zug.
quiz-task-seen = Die Spur zeigt den gespielten Zug. Finde einen besseren.
judging = Mal sehen …
not-judged = Kein Urteil.
as-good-as-hard = So gut wie der Zug von „Schwer“.
same-move = Genau dieser Zug wurde gespielt.
still-costs = Das kostet etwa { count-of-moves }.

missed-chain = Es gab eine längere Kette: { $hops } Sprünge.
broke-ladder = Deine Leiter für { $hops } Sprünge ging kaputt.
missed-ladder = Du hättest eine Leiter für { $hops } Sprünge bauen können.
gave-chain = So bekam { $name } eine Kette aus { $hops } Sprüngen.
left-chain = So behielt { $name } eine Kette aus { $hops } Sprüngen.
left-behind = Eine Kugel blieb zurück.
ran-ahead = Eine Kugel lief vor, doch eine hintere musste aufholen.
strayed = Die Kugel kam von der Mitte ab, wo die Leitern sind.
blocked-home = Der Zug versperrte dir dein eigenes Zielhaus.
missed-ground = { $steps ->
    [one] Ein anderer Zug brachte 1 Schritt mehr.
   *[other] Ein anderer Zug brachte { $steps } Schritte mehr.
}
missed-stronger = Ein anderer Zug war stärker.
why-chain = Das ist eine Kette aus { $hops } Sprüngen.
why-ladder = So baust du eine Leiter für { $hops } Sprünge.
why-block = So verliert { $name } eine Kette aus { $hops } Sprüngen.
why-straggler = So bleibt keine Kugel zurück.
why-home = So füllst du dein Zielhaus von der Spitze her.
why-ground = { $steps ->
    [one] Das bringt 1 Schritt.
   *[other] Das bringt { $steps } Schritte.
}

pack-name = { $pack ->
   *[daily] Täglich
    [chain] Ketten
    [ladder] Leitern
    [home] Ziel
}
pack-help = { $pack ->
   *[daily] Alle bekommen dasselbe Rätsel. Montags ist es leicht, am Wochenende schwer. Frühere Tage kannst du nachholen,
        sie zählen aber nicht zur Serie.
    [chain] Finde den einen Zug, der am meisten bringt. Es wird immer kniffliger.
    [ladder] Komm in zwei Zügen am weitesten. Der erste sieht schwach aus. Es wird immer kniffliger.
    [home] Bring alle zehn in möglichst wenigen Zügen ins Ziel. Es wird immer kniffliger.
}
pack-progress = { $solved } von { $all } gelöst
puzzle-title = { $pack ->
   *[daily] Rätsel { $number }
    [chain] Kette { $number }
    [ladder] Leiter { $number }
    [home] Ziel { $number }
}
is-solved = geschafft
streak = { $days ->
    [0] Noch keine Serie
    [one] 1 Tag in Folge
   *[other] { $days } Tage in Folge
}
streak-best = { $days ->
    [0] Starte sie mit dem heutigen Rätsel
   *[other] Rekord: { $days }
}
solo-note = { $best ->
    [none] Der kürzeste Weg übers leere Brett
   *[other] Dein Rekord: { $best } Züge
}
grade = Schwierigkeit { $grade } von { $hardest }
moves-made = Züge: { $done } von { $all }
steps-so-far = Schritte: { $gain } von { $par }
your-move-alone = Du bist dran.
task-home = Du hast { count-of-moves }: Bring alle zehn ins Ziel. Die anderen stehen still.
task-chain = Finde die Kette, die { $steps } Schritte bringt. Sie darf seitwärts oder rückwärts führen.
task-ladder = Schaffe { $steps } Schritte in zwei Zügen: Bau eine Leiter und klettere hinauf.
solved = Gelöst!
solved-home = { count-of-moves }, und alle zehn sind im Ziel. Schneller geht es nicht.
solved-gain = { $steps } Schritte geschafft. Besser geht es nicht.
solved-streak = { streak }.
solved-before = Dieses Rätsel hast du schon gelöst.
new-daily-puzzle = Es gibt ein neues Tagesrätsel.
not-quite = Nicht ganz.
short-of-home = { $marbles ->
    [one] 1 Kugel ist
   *[other] { $marbles } Kugeln sind
} noch draußen. Du bräuchtest noch { count-of-steps }.
short-of-par = Die beste Lösung bringt { $par }, also { count-of-steps } mehr.
count-of-steps = { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritte
}
solution-shown = So geht es.
solution-try = Jetzt bist du dran.
daily-result-text = Die Zeile zum Teilen
daily-result-help = Diese Zeile verrät nichts.
daily-result = Tamarack Lake Tagesrätsel #{ $number } { $marks } { $tries ->
    [one] Im ersten Versuch gelöst
   *[other] Im { $tries }. Versuch gelöst
}{ $hints ->
    [0] .
    [one] , mit 1 Tipp.
   *[other] , mit { $hints } Tipps.
}

lesson-number = Lektion { $number }
stages-done = Teile geschafft: { $done } von { $all }
stars-on = Sterne: { $holes }.
lesson-title = { $lesson ->
   *[step] Schritt
    [hop] Sprung
    [chain] Kette
    [ladder] Leitern bauen
    [together] Alle kommen mit
    [home] Zielhaus füllen
    [block] Blockieren
    [long] Weitsprünge
}
lesson-step-1 = Tippe auf deine Kugel. Dann auf den goldenen Stern.
lesson-step-2 = Geh zum Stern, Feld für Feld.
lesson-hop-1 = Spring über die andere Kugel zum Stern.
lesson-hop-2 = Du darfst auch über deine eigenen Kugeln springen.
lesson-chain-1 = Hopp, und noch mal hopp! Tippe auf deine Kugel, dann auf den Stern.
lesson-chain-2 = Eine Kette darf um die Ecke gehen. Spring in einem Zug zum Stern.
lesson-ladder-1 = Kugel, Lücke, Kugel: eine Leiter! Geh zum nahen Stern, dann klettere zum fernen.
lesson-ladder-2 = Eine Sprosse fehlt. Erreiche den Stern in zwei Zügen.
lesson-together-1 = Zieh deine letzte Kugel, solange sie noch eine Leiter hat.
lesson-together-2 = Spring immer mit der hinteren Kugel. Erreiche beide Sterne in vier Zügen.
lesson-home-1 = Fülle zuerst die Spitze, solange der Weg frei ist.
lesson-home-2 = Fülle dein Zielhaus in zwei Zügen. Welche Kugel kann weiter hinein?
lesson-block-1 = Dein Gegner hat eine lange Kette. Stell dich in den Weg.
lesson-block-2 = Eine fremde Kugel blockiert dein Zielhaus. Nach 30 Zügen zählt sie für dich. Fülle das letzte Feld.
lesson-long-1 = Manche spielen mit Weitsprüngen. Lande so weit hinter der Kugel, wie du vor ihr warst.
lesson-long-2 = Auch Weitsprünge bilden Ketten. Erreiche den Stern in einem Zug.
well-done = Gut gemacht!
lesson-star-left = Gut! Jetzt noch auf den freien Stern.
lesson-missed = Versuch es noch mal und folge dem weißen Pfeil.
lesson-done = Lektion geschafft!
lesson-moral = { $lesson ->
   *[step] Eine Kugel darf auf jedes freie Feld neben ihr.
    [hop] Ein Sprung ist so weit wie zwei Schritte. Keine Kugel fliegt raus.
    [chain] Sind alle deine Kugeln zuerst drüben, gewinnst du.
    [ladder] Ein kleiner Schritt jetzt, eine lange Kette danach.
    [together] Zusammen springen Kugeln. Allein müssen sie laufen.
    [home] Erst ganz tief hinein, sonst sperrst du dich aus.
    [block] Blockiere Ketten, aber bleib nie im fremden Zielhaus.
    [long] Weitsprünge schaltest du in den Hausregeln ein.
}

all-games = Alle Partien
unfinished = Offen
finished = Beendet
rivals = { $names }
rivals-campers = { $players ->
    [2] Gegen { $camper }
   *[other] Gegen { $camper } & Co.
}
rivals-none = Allein
listed-on-board = Gerade auf dem Brett
listed-your-move = Du bist dran
listed-unsent = Dein Zug ist noch nicht gesendet
listed-their-move = Warten auf { $name }
listed-game = { $practice ->
    [yes] Training: { $company }, { $state }
   *[no] { $company }, { $state }
}
company-solo = Solo-Tour
company-campers = { $level ->
    [none] { $players } Spieler
   *[other] { $players } Spieler, { $level }
}
company-friends = { $players } Spieler, mit Freunden
company-by-link = { $players } Spieler, per Link
listed-unfinished = Zug { $number }
listed-crossed = { $number } Züge
listed-winner = { $name } gewann in Zug { $number }
listed-team = { $first } und { $second } gewannen in Zug { $number }
listed-verdict = { $verdict ->
    [won] gewonnen in Zug { $number }
    [lost] verloren in Zug { $number }
   *[drawn] unentschieden in Zug { $number }
}
counts-as = Gewertet gegen den schwächsten Gegner der Partie: { $level }.
unfinished-help = { $games ->
    [0] Zurzeit keine.
   *[other] Wähle eine zum Weiterspielen. Es ist Platz für { $most }.
}
finished-help = { $games ->
    [0] Noch keine. Jede Partie, die du zu Ende spielst, wartet hier auf ihre Analyse.
   *[other] Wähle eine für die Analyse.
}
remove-title = Partie löschen?
remove-question = { $rivals }: { $game }. Sie lässt sich nicht zurückholen.
remove-games-title = Partien löschen?
remove-games-question = { $games ->
    [one] Die älteste beendete Partie wird gelöscht und lässt
   *[other] Die { $games } ältesten beendeten Partien werden gelöscht und lassen
} sich nicht zurückholen.
results-stay = Deine Statistik und deine Wertung bleiben, wie sie sind.
full-question = Du hast mehr als { $most } offene Partien. Bitte lösche eine. Die ältesten stehen oben.
storage-is-full = Der Speicher ist voll, daher wird nichts Neues gespeichert. Lösche einige Partien, um Platz zu schaffen, und exportiere
    vorher, wenn du eine Kopie willst. Die ältesten stehen oben.
there-is-room = Jetzt ist wieder Platz.

level = Stufe
level-note = gilt sofort; gewertet wird gegen den schwächsten Gegner der Partie
next-level-is = Stufe für die nächste Partie: { $level }.
easy-to-see = Gut erkennbar
remarks = Camper plaudern
next-game = Für die nächste Partie
backup = Sicherung
friends-here = Freunde an diesem Gerät
friends-note = Platz antippen
seat-friend = Mensch
seat-camper = Camper
speed = Zugtempo
speed-value = { $speed ->
    [slow] Ruhig
   *[normal] Normal
    [fast] Flott
    [instant] Sofort
}
off = Aus
on = An
own-colour = Farbe
first = Wer beginnt
first-you = Du
first-camper = Ein Camper
applies-to-next-game = Das gilt ab der nächsten Partie.

rules-on = { $rules }.
rule-marbles = { $marbles } Kugeln
rule-teams = Teams
rule-places = Um Plätze
rule-keep-out = Halteverbot
rule-long-hops = Weitsprung
rule-all-home = Alle { marbles-in-words }
rule-head-start = Vorgabe
rule-no-chain-marks = Ohne Kettenringe
rule-left-out = Gilt nicht: { $cause }.
conflict-places = Um Plätze spielt man mindestens zu dritt
conflict-teams = Teams gibt es nur zu viert oder zu sechst
conflict-fifteen = Fünfzehn Kugeln gibt es nur allein oder zu zweit
conflict-teams-with-places = Teams spielen nicht um Plätze
marbles = Kugeln
marbles-text = Sechs für eine schnelle Partie, fünfzehn für eine längere zu zweit.
hops = Sprünge
hops-classic = Klassisch
hops-long = Weit
hops-text = { $long ->
    [yes] Überspringe eine Kugel aus beliebigem Abstand und lande ebenso weit dahinter.
   *[no] Überspringe eine Nachbarkugel und lande direkt dahinter.
}
home-rule = Zielregel
home-thirty = { $turns }-Züge-Regel
home-all-ten = Alle { marbles-in-words }
home-thirty-text = Nach { $turns } Zügen zählt eine gegnerische Kugel in deinem Zielhaus für dich.
home-all-text = Nur deine eigenen Kugeln füllen dein Zielhaus.
keep-out-text = Durch die anderen Zacken darfst du ziehen, aber nie dort halten.
teams-text = Zu viert oder zu sechst gewinnt gemeinsam, wer sich gegenübersitzt.
mixed-ages = Für Groß und Klein
head-start-none = Keine
head-start-length = { $moves ->
    [0] Keine Vorgabe
    [one] 1 Zug vorab
   *[other] { $moves } Züge vorab
}
head-start-text = Eine Person macht ein paar Züge, bevor es losgeht.
head-start-for = Vorgabe für
head-start-for-note = am Tisch unter „Freunde“
head-start-left = { $moves ->
    [one] Noch ein Zug, dann geht es los.
   *[other] Mach { $moves } Züge, die anderen warten.
}
chain-marks = Kettenringe
chain-marks-text = Ohne die gestrichelten Ringe musst du Ketten selbst entdecken.
house-rules-note = Mit anderer Kugelzahl, Halteverbot, Teams oder Vorgabe zählt eine Partie nicht für Wertung und Rekorde.

camper-strength = { $level ->
    [none] { $rating }
   *[other] { $rating } · { $level }
}
camper-score = { $games ->
    [0] Noch nicht gespielt
   *[other] Deine Bilanz: { $won }:{ $lost }
}
badge = Ohne Hilfe besiegt
ladder-help = Deine Wertung ergibt sich aus Partien zu zweit. Gewinnst du ohne „Tipp“ und „Zurück“, steigt sie. Verlierst du
    oder gibst nach zehn Zügen auf, sinkt sie. Die Skala ist hausgemacht.
camper-manner = { $number ->
   *[1] Eifrig und leicht abzulenken.
    [2] Lässt keinen Sprung aus.
    [3] Hält alle beisammen.
    [4] Flitzt vor und vergisst den Rest.
    [5] Von allem ein bisschen.
    [6] Baut Leitern.
    [7] Kann keinem weiten Satz widerstehen.
    [8] Steht dir mitten im Weg.
    [9] Legt seine Leitern früh bereit.
    [10] Lässt kein Junges zurück.
    [11] Erspäht deinen besten Sprung und verdirbt ihn.
    [12] Sieht bis auf den Grund des Sees.
}
remark = { $name }:
remark-chain = { $number ->
   *[1] Hast du das gesehen?!
    [2] Hops, hops, hops!
    [3] Von wegen langsam.
    [4] Fang mich doch!
    [5] Danke für die Leiter.
    [6] Marke Eigenbau.
    [7] Huiii!
    [8] Lange Beine eben.
    [9] Alles nach Plan.
    [10] Platz da, bitte.
    [11] Längst vorausgesehen.
    [12] So hüpft ein Kiesel.
}
remark-praise = { $number ->
   *[1] Wow! Wie geht das?
    [2] Was für ein Hüpfer!
    [3] Wozu die Eile?
    [4] He, warte auf mich!
    [5] Den wollte ich doch!
    [6] Saubere Arbeit.
    [7] Noch mal, noch mal!
    [8] Hm. Nicht übel.
    [9] Oh, wie schlau.
    [10] Jetzt bin ich wach.
    [11] Sehr weise.
    [12] Wunderschön.
}
remark-home = { $number ->
   *[1] Eine für den Vorrat!
    [2] Hübsche Seerose.
    [3] Trautes Heim.
    [4] Bin schon da!
    [5] Die Tür war offen.
    [6] Der erste Stamm liegt.
    [7] Platsch!
    [8] Passt das Geweih rein?
    [9] Ab in den Bau.
    [10] Gemütliche Höhle.
    [11] Zurück im Nest.
    [12] Drüben angekommen.
}
remark-won = { $number ->
   *[1] Ich? Gewonnen? Juhu!
    [2] Quaktastisch!
    [3] Eile mit Weile.
    [4] So läuft der Hase!
    [5] Sieg stibitzt!
    [6] Feierabend!
    [7] Lustig! Noch mal?
    [8] Schöner Spaziergang.
    [9] Ausgefuchst, was?
    [10] Zeit für Beeren.
    [11] Du lernst dazu.
    [12] Komm am Abend wieder.
}
remark-lost = { $number ->
   *[1] Das war toll!
    [2] Du hüpfst besser!
    [3] Ich komm schon noch.
    [4] Hab nur kurz gedöst!
    [5] Das war mein Trick!
    [6] Zurück zur Werkbank.
    [7] Beste Partie der Welt!
    [8] Stramm marschiert.
    [9] Das fuchst mich!
    [10] Bärenstark von dir.
    [11] Huhu, ein Naturtalent!
    [12] Der See gehört dir.
}

seats = Plätze
seat = Platz { colour }: { player }
seat-name = Name
own-name = Dein Name
name-length = bis zu { $most } Zeichen
who-sits-here = Wer sitzt hier?
a-person = Ein Mensch
turns-board = Brett zu jedem Spieler drehen
table-help = Zum Ändern einen Platz antippen.
link-seats-friends = Per Link übernehmen Freunde auch die Plätze der Camper.
table-score = Siege an diesem Tisch: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name } { $strength }

your-rating = { $rating ->
    [none] Gewinne zu zweit ohne Hilfe, dann bekommst du eine Wertung
   *[other] Deine Wertung: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Mit deinen Hausregeln ändert sie sich nicht.
   *[no] Mit deinen Hausregeln bekommst du keine Wertung.
}
rating-plot = Deine Wertung über { $duels ->
    [one] 1 Duell
   *[other] { $duels } Duelle
}, zwischen { $low } und { $high }
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] Noch keine Partie
   *[other] { $percent } % gewonnen
}
recent-results = Die { $games ->
    [one] letzte Partie
   *[other] letzten { $games } Partien
}: { $won } gewonnen, { $lost } verloren, { $drawn } unentschieden{ $left ->
    [0] {""}
   *[other] , { $left } aufgegeben
}
tally-played = Partien
tally-won = Siege
tally-lost = Verloren
tally-drawn = Remis
tally-given-up = Aufgegeben
tally-won-with-help = Siege mit Hilfe
tally-streak = Serie
tally-best-streak = Beste Serie
fewest-moves = Wenigste Züge
longest-chain = Längste Kette
classic-hops = Klassisch
long-hops = Weitsprünge
no-best = –
solo-best = Beste Solo-Tour: { count-of-moves }
statistics-help = Training, Partien mit Freunden und Partien mit den meisten Hausregeln zählen nicht. Ein Sieg mit Tipp, vorzeitiger Analyse oder „Zurück“ bringt keinen Rekord und lässt die Serie, wie sie ist. Aufgeben nach zehn Zügen zählt und beendet die Serie.
reset-title = Statistik löschen?
reset-question = Alle Ergebnisse, Serien, Rekorde und Abzeichen werden gelöscht, ebenso deine Wertung.
restart-title = Partie neu starten?
restart-question = Die bisherigen Züge gehen verloren.
ends-streak = { $wins ->
    [one] Deine Serie von 1 Sieg endet damit.
   *[other] Deine Serie von { $wins } Siegen endet damit.
}
costs-rating = Für deine Wertung zählt das als Niederlage.

share-help = Wer das öffnet, sieht die Partie. Läuft sie noch, kann man den nächsten Zug machen und sie zurückschicken.
link-names = Namen im Link: { $names }.
share-text = Die Partie zum Teilen
share-text-help = { $link ->
    [no] Diese Ausgabe des Spiels hat keine Webadresse und teilt deshalb Text.{" "}
   *[yes] {""}
}Den Text einer Partie öffnest du unter „Partien“ mit „Partie einfügen“.
was-shared = Falls nichts gesendet wurde, kannst du es noch mal teilen.
was-copied = Kopiert. Füge es ein, wo du magst.
copy-by-hand = Der Text ist markiert. Kopiere ihn und füge ihn ein, wo du magst.
was-not-sent = Noch nicht gesendet.
paste-help = Link oder Text einer Partie (höchstens { $moves } Züge)
export-help = Optionen, Statistik, Fortschritt und Partien werden als eine Datei heruntergeladen. Kommt keine an, kopiere stattdessen diesen Text.
export-text = Exportierter Text
export-advice = Das Spiel bittet den Browser, deine Daten zu behalten. Safari kann sie nach einer Woche ohne Besuch trotzdem löschen,
    wenn das Spiel nicht auf dem Home-Bildschirm liegt. Diese Datei ist deine Sicherung.
import-file = Wähle eine exportierte Datei (bis { $megabytes } MB)
import-text = Oder füge ihren Text ein
import-contents = { $results ->
    [one] 1 Ergebnis
   *[other] { $results } Ergebnisse
}, { $solved ->
    [0] {""}
    [one] 1 gelöste Aufgabe,{" "}
   *[other] { $solved } gelöste Rätsel und Lektionen,{" "}
}{ $finished ->
    [one] 1 beendete Partie
   *[other] { $finished } beendete Partien
} und { $unfinished ->
    [one] 1 offene Partie
   *[other] { $unfinished } offene Partien
}
import-question = Das ersetzt deine Optionen, { $stored } durch den Inhalt der Datei: Optionen, { $file }.{ $playing ->
    [yes] {" "}Die Partie auf dem Brett endet damit.
   *[no] {""}
}
imported = { $lasting ->
   *[yes] Importiert.
    [no] Nur für diesen Besuch importiert, da der Browser das Speichern blockiert.
}

stored-kind = { $kind ->
    [settings] deine Optionen
    [statistics] deine Statistik
    [progress] deinen Fortschritt in einem Rätsel oder einer Lektion
   *[game] eine deiner Partien
}
storage-unavailable = Der Speicher ist gesperrt oder voll. Du kannst weiterspielen, aber nichts Neues wird gespeichert.
storage-damaged = Das Spiel konnte { stored-kind } nicht lesen. { $backup ->
    [yes] Eine Sicherung wurde angelegt.
   *[no] Für eine Kopie war kein Platz, der gespeicherte Text bleibt also, wie er ist.
}
storage-newer = Eine neuere Version hat { stored-kind } gespeichert. Daran wird nichts geändert.
no-portraits = Die Bilder der Camper konnten nicht geladen werden.
no-language = Diese Sprache konnte nicht geladen werden.
no-puzzles = Die Rätsel konnten nicht geladen werden.
puzzle-is-not-out = Dieses Tagesrätsel ist noch nicht erschienen.
game-is-gone = Diese Partie ist nicht mehr gespeichert. Vielleicht wurde sie in einem anderen Tab gelöscht.
review-is-help = Eine Analyse vor dem Ende gilt als Hilfe. Diese Partie bringt also keinen Rekord.
friend-moved-for-you = Dein Gegenüber hat für dich gezogen, daher ist das eine Trainingskopie. Deine eigene Partie wartet unter „Partien“.
link-moves-for-you = Dieser Link enthält Züge für dich, die nicht auf diesem Gerät gemacht wurden.
link-has-other-moves = Die früheren Züge in diesem Link weichen von deiner Partie ab. Deine Partie bleibt, wie sie war.
ignored-parameter = „{ $name }“ in der Adresse wurde ignoriert: { $cause }.
bad-parameter = „{ $text }“ ist { $name ->
    [players] nicht 2, 3, 4 oder 6
    [level] nicht easy, medium oder hard
    [camper] keine Camper-Nummer von 1 bis { $campers }
    [first] weder you noch camper
    [home] weder thirty noch all-ten
    [hops] weder classic noch long
    [marbles] nicht 6, 10 oder 15
    [lang] keine der Sprachen { $languages }
    [puzzle] weder daily noch eine Rätsel-ID wie chain-1
    [speed] nicht slow, normal, fast oder instant
    [seed] keine ganze Zahl von 0 bis 18446744073709551615
    [link-base] keine Adresse, die mit https:// oder http:// beginnt und weder # noch Leerzeichen enthält
   *[other] weder off noch on
}
cannot-show-game = Die Partie lässt sich nicht anzeigen: { $cause }.
link-cut-short = Der Link wurde abgeschnitten. Lass ihn dir ganz schicken
link-damaged = Der Link wurde unterwegs verändert. Lass ihn dir noch mal schicken
link-newer = Der Link stammt aus einer neueren Version des Spiels
link-no-game = Das ist weder der Link noch der Text einer Partie
too-many-moves = Die Partie hat mehr als { $moves } Züge
illegal-move = Zug { $number } ({ $played }) ist nicht erlaubt, denn { $why ->
    [over] die Partie ist schon vorbei
    [pass] passen darf nur, wer nicht ziehen kann
    [keep-out] bei Halteverbot darf in dieser Zacke kein Zug enden
    [finished] wer im Ziel ist, kann nur passen
    [marble] wer am Zug ist, hat dort keine Kugel
   *[unreachable] dorthin führt kein Schritt und keine Sprungkette
}
notation-unexpected = „{ $text }“ ist { $wanted ->
    [hole] kein Feld des Bretts
    [move] kein Zug wie N1-M5 oder pass
    [seat] kein Platz von 0 bis 5
    [count] keine Zugzahl von 0 bis 4294967295
   *[position] kein Teil einer Stellung (Züge folgen nach einem „;“)
}
notation-row-count = Eine Stellung hat 17 mit „/“ verbundene Reihen, diese aber { $rows }
notation-row-stray = In Reihe { $row } steht „{ $stray }“ statt „.“ oder eines Platzes von 0 bis 5
notation-row-length = Reihe { $row } muss { $length } Zeichen lang sein, nicht { $found }
notation-no-turn = Nach den Reihen müssen der Platz am Zug und die Zahl der gespielten Züge stehen
notation-in-move = Zug { $number }: { $cause }
notation-marble-count = Platz { $seat } muss { marbles-in-words } Kugeln haben, nicht { $found }
notation-seating = Besetzt sein müssen die Plätze 0 oder 0 3 oder 0 2 4 oder 0 1 3 4 oder alle sechs
notation-empty-seat = Platz { $seat } ist am Zug, hat aber keine Kugeln
not-imported = Nicht importiert: { $cause }. Nichts wurde geändert.
file-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB
file-unreadable = Der Browser konnte die Datei nicht lesen
file-not-unicode = Die Datei wurde in einer anderen Kodierung gespeichert. Nimm den ursprünglichen Export oder speichere sie neu als UTF-8
file-empty = Die Datei ist leer
file-foreign = Das ist kein Export aus Tamarack Lake
file-newer = Die Datei stammt aus einer neueren Version des Spiels
file-repeats-game = Die Datei enthält zwei Partien mit der ID { $id }
file-has-no-room = Der Speicher des Browsers ist voll oder enthält Werte, die unverändert bleiben müssen
file-damaged = Die Datei ist beschädigt oder unvollständig{ $detail ->
    [none] {""}
   *[other] {" "}({ $name ->
        [none] {""}
       *[other] in { $name }:{" "}
    }{ $detail })
}
bad-field = { $field } fehlt oder hat einen falschen Wert
bad-number = { $field } muss eine ganze Zahl von 0 bis 4294967295 sein
unsound-tally = Die Statistik für { $players } Spieler gegen { $camper } geht nicht auf

help-title = Regeln und Hilfe
help-lead = Bring deine zehn Kugeln vor allen anderen quer über den Stern in dein Zielhaus, die gestrichelt umrandete Zacke. Geschlagen wird nicht.
help-step = Schritte
help-step-picture = Eine Kugel mit je einem Punkt auf ihren sechs Nachbarfeldern
help-step-text = Wenn du dran bist, ziehst du eine Kugel. Sie darf einen Schritt auf jedes freie Nachbarfeld gehen. Ein *Punkt* markiert es.
help-hop = Sprünge
help-hop-picture = Eine Kugel springt dreimal, über rote und blaue Kugeln
help-hop-text = Oder sie springt über eine Nachbarkugel beliebiger Farbe auf das freie Feld direkt dahinter, und von dort weiter,
    so oft du magst. Ein *goldener Ring* ist ein Sprung, ein *gestrichelter Ring* eine ganze Kette. Schritt und Sprung gibt es nie im selben Zug.
help-long = Weitsprünge
help-long-picture = Eine Kugel, drei Felder vor einer anderen, landet drei Felder dahinter
help-long-text = Mit dieser Hausregel darfst du eine Kugel in gerader Linie aus beliebigem Abstand überspringen. Du landest so weit
    hinter ihr, wie du vor ihr warst. Alle anderen Felder auf dem Weg müssen frei sein.
help-win = Gewinnen
help-win-picture = Zehn rote Kugeln füllen die obere Zacke
help-win-text = Wer zuerst alle zehn Kugeln im Zielhaus hat, gewinnt. Mit der Regel *Alle zehn* zählen dabei nur die eigenen.
help-thirty = Die 30-Züge-Regel
help-thirty-picture = Neun rote Kugeln und eine blaue mit Fähnchen füllen die obere Zacke
help-thirty-text = Sitzenbleiben lohnt sich nicht, außer bei „Alle zehn“. Waren alle 30-mal dran, gewinnt, wer ein volles Zielhaus
    mit mindestens einer eigenen Kugel hat. Ab Zug 25 zeigt ein Fähnchen, welche deiner Kugeln für einen Gegner zählen werden.
help-stall = Die Stillstandsregel
help-stall-picture = Vier blaue Kugeln riegeln die leere Spitze der oberen Zacke ab
help-stall-text = Kommt 30 Runden lang niemand dem Ziel näher als je zuvor, endet die Partie. Wem die wenigsten Schritte fehlen,
    gewinnt. Bei Gleichstand endet sie unentschieden. Zehn Runden vorher wirst du gewarnt.
help-places = *Plätze.* Ab drei Spielern können die anderen weiterspielen, wenn jemand im Ziel ist. Wer ankommt, hat den Platz
    sicher, und die Kugeln bleiben liegen. Ist nur noch einer übrig, ist Schluss. Bei Stillstand entscheidet der Weg zum Ziel über die übrigen Plätze.
help-marbles = *Sechs oder fünfzehn Kugeln.* Start und Zielhaus haben ebenso viele Felder. Mit fünfzehn spielt man zu zweit, und die
    Zielregel greift nach 45 statt nach 30 Zügen.
help-keep-out = *Halteverbot.* In den Zacken des Sterns darf kein Zug enden, außer in den beiden mit deinem Start und deinem Zielhaus.
    Eine Kette darf aber hindurchführen.
help-teams = *Teams.* Zu viert oder zu sechst sitzen sich Partner gegenüber. Das Team, das zuerst mit beiden im Ziel ist, gewinnt. Eine Kugel
    deines Partners füllt nie dein Zielhaus, und solange eine Kugel in deinem Start liegt, bist du nicht im Ziel. Bei Stillstand zählen die Schritte beider zusammen.
help-mixed-ages = *Groß und Klein.* Mit einer Vorgabe macht eine Person bis zu drei Züge vorab. Die Kettenringe lassen sich ausschalten.
help-controls = Steuerung
help-controls-text = Tippe auf eine umrandete Kugel und dann auf eine Markierung, oder zieh die Kugel dorthin. Hältst du den Finger auf eine
    Markierung, siehst du den Weg: Gleite zu einer anderen, um sie zu wählen, oder von allen weg, um abzubrechen. Nach einem goldenen Ring springst du
    weiter oder tippst auf *Zugende*. *Zurück* nimmt Zug um Zug zurück. Mit zwei Fingern vergrößerst du das Brett. In der *Zugliste* kannst du
    den letzten Zug noch mal ansehen und das Brett drehen.
help-key-arrows = *Pfeiltasten*
help-key-arrows-text = Über das Brett wandern
help-key-next = *N* *Shift+N*
help-key-next-text = Nächste oder vorige Kugel oder Markierung
help-key-tap = *Enter* *Leertaste*
help-key-tap-text = Gewähltes Feld antippen
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Zugende, Zurück, Vor, Tipp, Letzter Zug
help-key-type = *T*
help-key-type-text = Einen Zug wie n1 m5 eingeben oder fragen: kugeln, züge, zuletzt, brett
help-key-back = *Esc* *Backspace*
help-key-back-text = Kugel zurücklegen
help-holes = Die Reihen heißen von oben A bis Q, die Felder werden in jeder Reihe von links gezählt. I5 ist die Mitte.
help-campers = Die Camper
help-campers-text = Es sind zwölf, jeder stärker als der vorige, und du darfst sie alle
    herausfordern. *Leicht* denkt einen Zug voraus und übersieht lange Ketten. *Mittel* schafft drei Züge, macht aber Fehler
    wie ein Mensch. *Schwer* denkt so weit voraus, wie es in einer Fünftelsekunde geht. Ein Tipp ist der Zug, den „Schwer“ machen würde.
help-better = Besser werden
help-better-text = Unter *Lernen* warten acht kurze Lektionen, und jeden Tag gibt es ein neues Rätsel. Nach einer Partie zeigt die *Analyse* deine
    teuersten Züge und warum sie so viel gekostet haben. Mit Links und Rechts blätterst du, N springt zum nächsten Schlüsselmoment.
help-accuracy = Die *Genauigkeit* zeigt, wie nah deine Züge an die von „Schwer“ herankamen. Jeder zählt 100, wenn er nichts gekostet hat, und 0, wenn er einen halben Zug oder mehr gekostet hat.
help-link = Per Link spielen
help-link-text = Wähle *Freunde* und dann *Per Link*, zieh eine Kugel und tippe auf *Teilen*. Dein Gegenüber öffnet den Link,
    zieht und schickt die Partie zurück. Im Link steckt die ganze Partie, also braucht niemand ein Konto.
help-questions = Häufige Fragen
help-count = Wie viele Kugeln und Felder gibt es?
help-count-text = Der Stern hat 121 Felder. Alle haben zehn Kugeln, im Spiel sind also 20 bis 60.
help-start = Wer startet wo?
help-start-text = Zwei sitzen sich gegenüber. Drei nehmen jede zweite Zacke. Vier sitzen sich paarweise gegenüber. Sechs füllen den Stern.
help-start-picture = Die Startaufstellung für { $players } Spieler
help-lodger = Was tun, wenn eine gegnerische Kugel in meinem Zielhaus liegt?
help-lodger-text = Fülle die anderen Felder. Waren alle 30-mal dran, zählt sie für dich. Bei „Alle zehn“ musst du
    warten, bis sie geht. Sperr sie also nicht ein.
help-guest = Darf meine Kugel in einem fremden Zielhaus halten?
help-guest-text = Ohne Halteverbot dürfen Kugeln jede Zacke durchqueren und dort halten. Nach der 30-Züge-Regel zählt deine Kugel dort aber für den Gegner, also zieh bald weiter.
help-skill = Wie werde ich besser?
help-skill-text = Halte deine Kugeln beisammen, mit je einer Lücke dazwischen: So entsteht eine Leiter zum Springen. Such lange Ketten, auch über
    gegnerische Kugeln. Lass keine zurück, denn Nachzügler müssen laufen. Und fülle zuerst die Spitze deines Zielhauses.
help-china = Kommt das Spiel aus China?
help-china-text = Nein, auch wenn es auf Englisch „Chinese Checkers“ heißt. Es erschien in den 1890er-Jahren in Deutschland als Stern-Halma,
    eine sternförmige Variante des älteren Halma. Den englischen Namen bekam es in Amerika.

end-of-catalogue = {""}
