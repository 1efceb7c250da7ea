### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Deutsch
language-tag = de

page-title = Tamarack Lake Sternhalma
page-description = Sternhalma auf einer Campingdecke am See, für zwei bis sechs Personen.
title = Tamarack Lake
subtitle = Sternhalma
loading = Wir breiten die Decke aus …
loading-game = Dein Spiel beginnt gleich …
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
kin-name = { $number ->
   *[1] Bommel
    [2] Brilli
    [3] Blümchen
    [4] Käpt’n
    [5] Ahorn
}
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
count-of-players = { $players ->
    [one] 1 Spieler
   *[other] { $players } Spieler
}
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
challenge = Gegen { $name }
try-camper = Gegen { $camper }
continue = Fortsetzen
new-game = Neue Partie
start-new-game = Partie starten
restart = Neustart
confirm-restart = Neu starten
resign = Aufgeben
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
show-best-chain = Längste Kette zeigen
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
try-over = Noch mal
next = Weiter
next-lesson = Nächste Lektion
next-puzzle = Nächstes Rätsel
show-solution = Lösung
share-result = Teilen
copy-result = Kopieren
review = Rückblick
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
    [yes] , mit Fähnchen: Sie kann für einen Gegner zählen
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] {"."} { $tap }
}
hole-empty = frei
hole-star = ein Stern, den du erreichen sollst
hole-marble = { $you ->
    [yes] deine { colour-of-marbles } Kugel
   *[no] { colour-of-marbles } Kugel
}
hole-home = { $you ->
    [yes] in deinem Ziel
   *[no] im Ziel von { $name }
}
tap-pick-up = Aufnehmen
tap-put-down = In der Hand. Ablegen
tap-end-turn = In der Hand. Zug hier beenden
tap-step = Schritt hierher
tap-hop = Sprung hierher
tap-chain = Kette aus { $hops } Sprüngen hierher
tap-go-back = Hierher zurück

start-a-game = Partie starten
change-game = Ändern
on-this-device = Gemeinsam an diesem Gerät.
todays-waits = Das Tagesrätsel wartet.
todays-is-solved = Das Tagesrätsel ist gelöst.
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
}Bestmöglich { $least }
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
    [0] Ein Schritt
    [1] Ein Sprung
   *[other] { $hops } Sprünge
} nach { $way ->
   *[up] oben
    [up-right] rechts oben
    [right] rechts
    [down-right] rechts unten
    [down] unten
    [down-left] links unten
    [left] links
    [up-left] links oben
}
listed-pass = Konnte nicht ziehen
earlier-move = Noch mal Zug { $number }.
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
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
open-by-link = Mach den ersten Zug, und sende ihn dann mit „Teilen“.
unsent = Sende deinen Zug mit „Teilen“.
unsent-resignation = Sag mit „Teilen“ Bescheid.
handed-over = { $name } hat aufgegeben, { $camper } übernimmt.
handed-over-on-time = Die Zeit von { $name } ist um, { $camper } übernimmt.
await-reply = Öffne die Antwort, sobald sie da ist. Du kannst den Link noch mal teilen.
moved = { $you ->
    [yes] Du hast von { journey } gezogen.
   *[no] { $name } hat von { journey } gezogen.
}
moved-seen = { $you ->
    [yes] Du machst
   *[no] { $name } macht
} { $hops ->
    [0] 1 Schritt
    [1] 1 Sprung
   *[other] { $hops } Sprünge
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
skipping = Vorspulen zum Ende …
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
must-hop-on = Halteverbot! Spring noch weiter.
hint-asked = Tipp wird gesucht …
hint-shown = Tipp: { journey }, wie eingezeichnet.
hint-shown-seen = Folge dem weißen Pfeil.
hint-marble = Tipp: Nimm die Kugel auf { $hole }.
hint-marble-seen = Tipp: Zieh die leuchtende Kugel.
hint-failed = Kein Tipp da. Wähle noch mal „Tipp“.
tip-pick-up = Tippe auf eine umrandete Kugel, um ihre Züge zu sehen.
tip-step = Ein weißer Punkt ist ein Schritt. Tippe ihn an.
tip-hop = Ein goldener Ring ist ein Sprung. Tippe ihn an.
tip-chain = Ein gestrichelter Ring ist eine Kette: viele Sprünge, ein Zug.
stall-warning = Kommt niemand dem Ziel näher, ist in { $rounds ->
    [one] 1 Zug
   *[other] { $rounds } Zügen
} Schluss.
home-warning = { $applies ->
    [yes] Seit
   *[no] Ab
} Zug { $turns } { $marbles ->
    [one] zählt deine Kugel
   *[other] zählen deine Kugeln
} mit Fähnchen für { $alone ->
    [yes] { $name }
   *[no] deine Gegner
}.

nothing-in-hand = Nimm erst eine deiner umrandeten Kugeln.
not-yours = Die Kugel gehört { $name }. Deine sind umrandet.
hemmed-in = Diese Kugel kann nirgends hin.
obstacle-taken = Das Feld ist besetzt.
obstacle-step-after-hop = Auf einen Sprung folgt kein Schritt.
obstacle-not-one-marble = Ein Sprung führt über genau eine Kugel.
obstacle-classic-distance = Spring über eine Nachbarkugel und lande direkt dahinter.
obstacle-long-distance = Vor und hinter der Kugel muss gleich viel Platz sein.
obstacle-out-of-reach = Dorthin führt kein Schritt und kein gerader Sprung.
obstacle-keep-out = Halteverbot: In dieser Zacke darfst du nicht halten.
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
your-moves = Du hast { count-of-moves } zur Wahl. Gib ein Feld ein, um zu sehen, wohin die Kugel dort kann.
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
gave-up = { $you ->
    [yes] Du hast aufgegeben.
   *[no] { $name } hat aufgegeben.
}
stands-in = { $camper } übernimmt.
ran-out-of-time = { $you ->
    [yes] Deine Zeit ist um.
   *[no] Die Zeit von { $name } ist um.
}
called-off = Die Partie wurde abgebrochen.
won-both-home = { count-of-moves }, und beide sind im Ziel.
all-placed = Alle Plätze sind vergeben.
placed-by-stall = Die Partie steckte fest. Die übrigen Plätze gehen an die, die dem Ziel am nächsten sind.
everybody-passed = Niemand konnte ziehen.
won-all-ten = { count-of-moves }, und alle { marbles-in-words } sind im Ziel.
won-full-home = { count-of-moves }, und das Ziel ist voll. Ab Zug { $turns } { $flagged ->
    [one] zählt auch die fremde Kugel
   *[other] zählen auch die { $flagged } fremden Kugeln
}.
won-by-stall = Dem Ziel am nächsten, als die Partie feststeckte ({ count-of-moves }).
drawn-by-stall = Gleich nah am Ziel, als die Partie feststeckte ({ count-of-moves }).
ranking = Rangliste mit den fehlenden Schritten
rank-place = { $place }.
rank-home = im Ziel
rank-gave-up = aufgegeben
rank-out-of-time = Zeit um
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
rating-change = Wertung { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Ein Sieg mit Hilfe wie „Tipp“ oder „Zurück“ bringt keinen Rekord.
result-of-practice = Das war Training und zählt nicht.
result-of-house-rules = Partien mit diesen Regeln zählen nicht für die Statistik.
given-up-early = Die Partie hatte gerade erst begonnen und zählt nicht.
first-result-stands = Du hast diese Partie schon einmal beendet. Nur das erste Ergebnis zählt.

previous-move = Voriger Zug
next-move = Nächster Zug
next-moment = Nächster Moment
more = Mehr
find-better = Besseren Zug finden
try-again = Ab hier spielen
summary = Zur Übersicht
play-through = Partie ansehen
watch-from-here = Ab hier ansehen
stop = Stopp
check-moves = Übrige Züge prüfen
stop-analysing = Prüfen beenden
whose-moves = Wessen Züge?
review-person = { $you ->
    [yes] Deine Züge
   *[no] Züge von { $name }
}
who-led = Wer vorn lag
analysing = Züge geprüft: { $done } von { $all }
analysis-failed = Das Prüfen hat nicht geklappt
nothing-to-review = Noch kein Zug geprüft
on-course = In diesem Tempo: { count-of-moves }
about-level = Das Rennen ist eng
standing-before = Davor: { $standing }
leads = { $you ->
    [yes] Du liegst
   *[no] { $name } liegt
} { count-of-moves } vorn
standing = { $standing }.
position-in-game = Stelle in der Partie
review-keys = Die Pfeiltasten gehen einen Zug zurück oder vor, Bild auf und Bild ab fünf. N geht zum nächsten wichtigen Moment, die Leertaste spielt die Partie ab, Escape beendet.
looking-back = Wie lief es?
review-move = Zug { $number }.
moment-best = Zug { $number }: ein toller Zug!
moment-good = Zug { $number }: ein guter Zug von { $name }.
moment-mistake = Zug { $number }: ein Fehler.
moment-worst = Zug { $number }: der teuerste Fehler.
game-so-far = So weit die Partie bisher.
played = { $you ->
    [yes] Du hast { journey } gespielt.
   *[no] { $name } hat { journey } gespielt.
}
good-move = Ein guter Zug.
fair-move = Nicht schlecht.
chance-fell = Die Siegchance sank von { $before } % auf { $after } %.
small-mistake = Das war etwas langsam.
mistake = Das hat etwa { count-of-moves } verschenkt.
better-was = Besser war { journey }.
story-result = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} um { count-of-moves } { $won ->
    [yes] gewonnen
   *[no] verloren
}.
story-standing = { $over ->
    [yes] Am Ende: { $standing }.
   *[no] Bisher: { $standing }.
}
story-crossed = Du hast { count-of-moves } gebraucht.
story-costs = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} { count-of-moves } verschenkt, { $rival } { $theirs }.
story-own-costs = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} { count-of-moves } verschenkt.
story-turned = Wende in Zug { $number }: { $you ->
    [yes] Deine Chance
   *[no] Die Chance für { $name }
} sank von { $before } auf { $after } %.
story-slips = Es gab { $slips } Patzer, meist: { $kind }.
summary-chain = Längste Kette: { $hops } Sprünge in Zug { $number }.
summary-no-chain = Diesmal gab es keine Kette.
slip-kind = { $kind ->
   *[chain] längeren Zug übersehen
    [ladder] Leiter übersehen
    [block] Gegner eine Kette geschenkt
    [rear] Kugel zurückgelassen
    [edge] zum Rand gezogen
    [home] Ziel zu langsam gefüllt
}
accuracy = Genauigkeit { $percent } %
your-move-for = { $you ->
    [yes] Du bist dran.
   *[no] Zieh jetzt für { $name }.
}
mistake-number = Zug { $turn } · Fehler { $number } von { $all }
quiz-task = Du hast { journey } gespielt. Finde einen besseren Zug.
quiz-task-seen = Die Linie zeigt deinen Zug. Finde einen besseren.
judging = Mal sehen …
not-judged = Der Zug ließ sich nicht prüfen.
as-good-as-hard = Das ist hier einer der besten Züge.
same-move = Das ist derselbe Zug wie in der Partie.
still-costs = Das verschenkt etwa { count-of-moves }.
comes-back = Diese Aufgabe kommt in { $days } Tagen wieder.

analysis-board = Analysebrett
analysis-board-note = Probiere Züge aus und sieh, welche die besten sind.
analyse = Analysieren
back = Zurück
set-up = Aufstellen
play-from-here = Ausspielen
best-moves = Beste Züge
line-help = Einmal drücken zeigt die Linie auf dem Brett, noch mal drücken spielt ihren ersten Zug.
no-line = Noch kein Zug
line-chain = { $hops } Sprünge
line-ladder = Baut eine Leiter
line-block = Stoppt Kette
line-slow-rival = Steht im Weg
line-rear = Holt hinten auf
line-home = Füllt das Ziel
line-ground = { $steps ->
    [one] 1 Schritt vor
   *[other] { $steps } Schritte vor
}
line-plan = Plant voraus
line-quiet = Ruhiger Zug
line-best = top
line-cost = −{ $moves }
line-replies = dann { $replies }
chance-of = { $name }: { $percent } % Siegchance.
variations = Varianten
main-line = Hauptlinie
variation = { $number }. { $played }
line-in-view = { $line } · { $lines } Linien
too-many-variations = Auf ein Brett passen { $most } Linien. Lösche erst eine Variante.
remove-variation = Diese Variante löschen
keep-analysis = Unter „Partien“ speichern
new-analysis = Neues Brett
analysis-help = Während du schaust, rechnet das Spiel weiter, bis zu { $millions } Millionen Stellungen. Die Zahl neben einem Zug zeigt, wie viele Züge er verschenkt.
kept-analyses = Analysebretter
listed-study = { count-of-players }, Zug { $number }, { $lines ->
    [one] 1 Linie
   *[other] { $lines } Linien
}
remove-study-title = Analyse löschen?
remove-study-question = Sie ist dann für immer weg: { $study }.
share-study = Du verschickst dieses Brett mit allen Varianten.
editor-title = Kugeln aufstellen
editor-help = Zieh die Kugeln auf beliebige Felder.
who-moves = Wer ist dran?
to-start = Auf Start
fault-home-is-full = { $you ->
    [yes] Dein Ziel
   *[no] Das Ziel von { $name }
} ist voll, die Partie also vorbei. Zieh eine Kugel heraus.
fault-keep-out = { $marbles ->
    [one] Die Kugel mit Fähnchen liegt in einer Zacke, in der sie nicht halten darf.
   *[other] Die Kugeln mit Fähnchen liegen in Zacken, in denen sie nicht halten dürfen.
}
marbles-go-back = Alle Kugeln kommen zurück an den Start.
your-side = Deine Farbe
against = Gegen
play-from-here-help = Das ist Training und zählt nicht für deine Statistik.

missed-chain = Du hättest { $hops }-mal springen können.
broke-ladder = Das hat deine eigene Kette aus { $hops } Sprüngen zerstört.
missed-ladder = Du hättest { $hops } Sprünge für den nächsten Zug vorbereiten können.
gave-chain = So bekam { $name } freie Bahn für { $hops } Sprünge.
left-chain = So konnte { $name } immer noch { $hops }-mal springen.
left-behind = Eine Kugel blieb zurück.
ran-ahead = Erst hätte eine hintere Kugel aufholen müssen.
strayed = Die Kugel zog zum Rand, wo es weniger zu überspringen gibt.
blocked-home = Der Zug versperrte dir dein eigenes Ziel.
missed-ground = { $steps ->
    [one] Ein anderer Zug kam dem Ziel 1 Schritt näher.
   *[other] Ein anderer Zug kam dem Ziel { $steps } Schritte näher.
}
went-back = Die Kugel zog rückwärts.
missed-plan = { $steps ->
    [one] Ein anderer Plan kam in drei Zügen 1 Schritt weiter.
   *[other] Ein anderer Plan kam in drei Zügen { $steps } Schritte weiter.
}
helped-rival = { $steps ->
    [one] So kam { $name } in zwei Zügen 1 Schritt weiter.
   *[other] So kam { $name } in zwei Zügen { $steps } Schritte weiter.
}
slow-finish = Die letzten Kugeln hätten früher im Ziel sein können.
missed-stronger = Es gab einen besseren Zug.
why-chain = Das sind { $hops } Sprünge in einem Zug.
why-ladder = Das bereitet { $hops } Sprünge für deinen nächsten Zug vor.
why-block = So kann { $name } nicht { $hops }-mal springen.
why-straggler = So bleibt keine Kugel zurück.
why-rear = So holst du eine hintere Kugel nach.
why-plan = Das bereitet deine nächsten Züge vor.
why-slow-rival = So stehst du { $name } im Weg.
why-finish = Das bringt deine letzten Kugeln in Stellung.
why-home = So füllst du dein Ziel von der Spitze her.
why-ground = { $steps ->
    [one] So kommst du dem Ziel 1 Schritt näher.
   *[other] So kommst du dem Ziel { $steps } Schritte näher.
}

more-puzzles = Mehr Rätsel
calendar = Kalender
pack-name = { $pack ->
   *[daily] Frühere Tage
    [chain] Ketten
    [ladder] Leitern
    [home] Ins Ziel
}
pack-help = { $pack ->
   *[daily] Montags ist es leicht, am Wochenende schwer. Nur das heutige Rätsel zählt für deine Tage in Folge.
    [chain] Spring in einem Zug so weit du kannst. Die Rätsel werden immer kniffliger.
    [ladder] Ein kleiner erster Zug bereitet einen langen zweiten vor. Die Rätsel werden immer kniffliger.
    [home] Bring alle deine Kugeln in wenigen Zügen ins Ziel. Die Rätsel werden immer kniffliger.
}
pack-progress = { $solved } von { $all } gelöst
puzzle-title = { $pack ->
   *[daily] Rätsel { $number }
    [chain] Kette { $number }
    [ladder] Leiter { $number }
    [home] Ins Ziel { $number }
}
puzzle-rating = { $rating ->
    [none] So viele du magst, passend zu deinem Können.
   *[other] Deine Rätselwertung: { $rating }.
}
puzzle-difficulty = Wertung { $rating }
puzzle-rating-change = Deine Rätselwertung: { $rating } ({ $rose ->
    [yes] +
   *[no] −
}{ $points }).
puzzle-was-missed = Nur ein erster Versuch ohne Hilfe hebt sie.
own-mistakes = Deine Fehler
own-mistakes-note = { $due ->
    [0] { $later ->
        [one] 1 kommt
       *[other] { $later } kommen
    } in ein paar Tagen wieder.
   *[other] Aus deinen Rückblicken: { $due } zum Verbessern.
}
is-solved = geschafft
streak = { $days ->
    [0] Jeden Tag ein neues Rätsel
    [one] 1 Tag in Folge
   *[other] { $days } Tage in Folge
}
streak-best = { $days ->
    [0] Wie viele Tage in Folge schaffst du?
    [one] Dein Rekord: 1 Tag.
   *[other] Dein Rekord: { $days } Tage in Folge.
}
solved-today = Gelöst! Komm morgen wieder.
solo-note = Spiel allein: Überquere das Brett in möglichst wenigen Zügen.{ $best ->
    [none] {""}
   *[other] {" "}Dein Rekord: { $best }.
}
grade = { $grade ->
    [1] Sehr leicht
    [2] Leicht
   *[3] Mittel
    [4] Schwer
    [5] Sehr schwer
}
moves-made = Züge: { $done } von { $all }
count-of-rows = { $rows ->
    [one] 1 Reihe
   *[other] { $rows } Reihen
}
your-move-alone = Du bist dran.
task-home = Bring alle deine Kugeln ins Ziel, auf die Sterne. Du hast noch { count-of-moves }.
task-chain = Bring eine Kugel { count-of-rows } näher ans Ziel, mit vielen Sprüngen in einem Zug.
task-ladder = Komm in zwei Zügen { count-of-rows } näher ans Ziel. Bereite erst viele Sprünge vor.
task-block = Dein Gegner kommt gleich { count-of-rows } weit. Finde den Zug, der ihm höchstens { $most } lässt.
threat-is = Dein Gegner droht mit diesem Weg: { $holes }.
solved-block = Jetzt schafft dein Gegner nur noch { count-of-rows }.
not-blocked = Dein Gegner schafft immer noch { count-of-rows }.
task-last-move = Bring jetzt eine Kugel in einem Zug { count-of-rows } näher ans Ziel.
task-finish-line = Schafft es diese Kugel { count-of-rows } weit, über die Linie? Zickzack ist erlaubt.
task-too-near = Diese Kugel ist für { count-of-rows } zu nah am Ziel. Nimm eine andere.
finish-line-at = { $from } bis { $to } ist die erste Reihe hinter der Linie.
rows-so-far = Bisher geschaffte Reihen: { $rows }.
solved = Gelöst!
solved-home = { count-of-moves }, und alle sind im Ziel. Schneller geht es nicht.
solved-rows = Du hast { count-of-rows } geschafft. Weiter geht es nicht.
solved-streak = { streak }.
solved-before = Dieses Rätsel hast du schon gelöst.
new-daily-puzzle = Es gibt ein neues Tagesrätsel.
not-quite = Nicht ganz.
short-of-home = Deine Züge sind verbraucht, und { $marbles ->
    [one] 1 Kugel ist
   *[other] { $marbles } Kugeln sind
} noch nicht im Ziel.
short-of-goal = { $rows ->
    [0] Du bist dem Ziel nicht näher gekommen. Du brauchst { $goal } Reihen.
   *[other] Du hast { count-of-rows } geschafft, brauchst aber { $goal }.
}
rows-bend = Die seitlichen Zacken gelten als weiter weg vom Ziel.
solution-shown = So geht es.
solution-try = Jetzt bist du dran.
daily-result-text = Der Text zum Teilen
daily-result-help = { $link ->
   *[yes] Du verschickst diesen Text und einen Link zum selben Rätsel.
    [no] Du verschickst diesen Text.
} Deine Lösung bleibt geheim.
daily-result = Tamarack Lake Tagesrätsel #{ $number } { $marks } { $tries ->
    [one] Im ersten Versuch gelöst
   *[other] Im { $tries }. Versuch gelöst
}{ $hints ->
    [0] .
    [one] , mit 1 Tipp.
   *[other] , mit { $hints } Tipps.
}

loading-puzzles = Rätsel werden geladen …
loading-language = Sprache wird geladen …
loading-link = Link wird erstellt …

strategy-lessons = Besser spielen
lessons-welcome = Neu hier?
lessons-help = { $all } kurze Lektionen zeigen dir, wie es geht.
begin-lessons = Erste Lektion starten
lessons-progress = { $done } von { $all } Lektionen geschafft
lessons-medal = Schaffst du alle, gibt es eine Medaille.
lessons-done = Alle Lektionen geschafft!
lessons-ready = Hier ist deine Medaille. Jetzt kann es losgehen!
play-after-lessons = { $first ->
    [yes] Erste Partie spielen
   *[no] Partie spielen
}
lesson-number = Lektion { $number } von { $all }
stages-done = Teile geschafft: { $done } von { $all }
stars-on = Sterne: { $holes }.
lesson-title = { $lesson ->
   *[step] Schritt
    [hop] Sprung
    [chain] Kette
    [ladder] Leitern bauen
    [together] Alle kommen mit
    [home] Ziel füllen
    [block] Blockieren
    [long] Weitsprünge
    [openings] Zwei gute Eröffnungen
    [rear] Nachzügler holen
    [blocking] Ketten stoppen
    [filling] Schnell ins Ziel
}
lesson-step-1 = Tippe auf deine Kugel. Dann auf den goldenen Stern.
lesson-step-2 = Geh zum Stern, Feld für Feld.
lesson-hop-1 = Spring über die andere Kugel zum Stern.
lesson-hop-2 = Du darfst auch über deine eigenen Kugeln springen.
lesson-chain-1 = Hopp, und noch mal hopp! Tippe auf deine Kugel, dann auf den Stern.
lesson-chain-2 = Eine Kette darf um die Ecke gehen. Spring in einem Zug zum Stern.
lesson-ladder-1 = Kugel, Lücke, Kugel: eine Leiter! Geh zum nahen Stern. Spring dann zum fernen.
lesson-ladder-2 = Dieser Leiter fehlt noch eine Kugel. Erreiche den Stern in zwei Zügen.
lesson-together-1 = Spring mit der hintersten Kugel zum Stern, bevor sie allein zurückbleibt.
lesson-together-2 = Spring immer mit der hinteren Kugel. Erreiche beide Sterne in vier Zügen.
lesson-home-1 = Fülle zuerst die Spitze deines Ziels, solange der Weg frei ist.
lesson-home-2 = Fülle dein Ziel in zwei Zügen. Welche Kugel kann weiter hinein?
lesson-block-1 = Die andere Kugel könnte weit springen. Stell dich ihr in den Weg, auf den Stern.
lesson-block-2 = Eine fremde Kugel liegt noch in deinem Ziel. Nach 30 Zügen zählt sie für dich. Fülle das letzte Feld.
lesson-long-1 = Manche spielen mit Weitsprüngen: gleich viel Platz vor und hinter der Kugel. Spring zum Stern.
lesson-long-2 = Auch Weitsprünge bilden Ketten. Erreiche den Stern in einem Zug.
lesson-openings-1 = Die Kreuzraupe: Geh vom Ende der vordersten Reihe einen Schritt nach innen. Spring dann von hinten nach.
lesson-openings-2 = Die Klapperschlange: Geh mit derselben Kugel nach außen. Spring dann von hinten nach.
lesson-rear-1 = Die letzte Kugel braucht die anderen als Leiter. Hol sie nach, bevor die anderen weiterziehen.
lesson-rear-2 = Bring beide hinteren Kugeln in drei Zügen auf die Sterne. Die letzte zieht zuerst.
lesson-blocking-1 = Dein Gegner will über deine Kugeln springen. Nimm eine Sprosse aus dieser Leiter.
lesson-blocking-2 = Diese Kette hat zwei Wege. Blockiere sie dort, wo beide durchführen.
lesson-filling-1 = Mach Platz: Zieh eine Kugel tiefer ins Ziel und lass die letzte hineinspringen.
lesson-filling-2 = Fülle dein Ziel in drei Zügen. Nutze die vordere Kugel als Sprosse, bevor sie hineingeht.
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
    [home] Fülle erst die tiefsten Felder, sonst stehst du dir selbst im Weg.
    [block] Stell dich dem Gegner in den Weg, aber bleib nie in seinem Ziel.
    [long] Weitsprünge wählst du im Spielaufbau.
    [openings] Beide bauen sofort eine Leiter und wecken die hinteren Reihen.
    [rear] Deine letzte Kugel gewinnt das Rennen, nicht deine erste.
    [blocking] Such vor jedem Zug die längste Kette deines Gegners.
    [filling] Ein Zug im Ziel kann draußen zwei sparen.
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
listed-unsent-resignation = Die anderen wissen noch nicht, dass du aufgegeben hast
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
listed-length = { $number ->
    [one] 1 Zug
   *[other] { $number } Züge
}
listed-crossed = { listed-length }
listed-winner = { $name } hat gewonnen ({ listed-length })
listed-team = { $first } und { $second } haben gewonnen ({ listed-length })
listed-given-up = aufgegeben in Zug { $number }
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] gewonnen ({ listed-length })
    [lost] verloren ({ listed-length })
   *[drawn] unentschieden ({ listed-length })
}
counts-as = Die Stufe wurde geändert, daher zählt das als Partie gegen „{ $level }“.
unfinished-help = { $games ->
    [0] Zurzeit keine.
   *[other] Wähle eine zum Weiterspielen. Es ist Platz für { $most }.
}
finished-help = { $games ->
    [0] Noch keine. Jede Partie, die du zu Ende spielst, wartet hier auf deinen Rückblick.
   *[other] Wähle eine für den Rückblick.
}
remove-title = Partie löschen?
remove-question = { $rivals }: { $game }. Sie lässt sich nicht zurückholen.
remove-games-title = Partien löschen?
remove-games-question = { $games ->
    [one] Die älteste beendete Partie wird gelöscht und lässt
   *[other] Die { $games } ältesten beendeten Partien werden gelöscht und lassen
} sich nicht zurückholen.
table-score-falls = Siege an einem Tisch mit Freunden zählen nur, solange die Partien gespeichert sind.
share-end-again = Wartet noch jemand darauf, teile sie noch mal.
results-stay = Deine Statistik und deine Wertung bleiben, wie sie sind.
full-question = Du hast mehr als { $most } offene Partien. Bitte lösche eine. Die ältesten stehen oben.
storage-is-full = Der Speicher ist voll, daher wird nichts Neues gespeichert. Lösche einige Partien, um Platz zu schaffen, und exportiere
    vorher, wenn du eine Kopie willst. Die ältesten stehen oben.
there-is-room = Jetzt ist wieder Platz.

level = Stufe
level-note = gilt sofort, doch die Partie zählt mit ihrer leichtesten Stufe
next-level-is = Stufe für die nächste Partie: { $level }.
easy-to-see = Gut erkennbar
remarks = Camper plaudern
next-game = Für die nächste Partie
backup = Deine Partien sichern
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
a-friend = Ein Freund
applies-to-next-game = Das gilt ab der nächsten Partie.

rules-on = { $rules }.
rule-marbles = { $marbles } Kugeln
rule-teams = Teams
rule-two-colours = Zwei Farben
rule-places = Um Plätze
rule-keep-out = Halteverbot
rule-long-hops = Weitsprung
rule-all-home = Alle { marbles-in-words }
rule-head-start = Vorsprung
rule-no-chain-marks = Ketten verdeckt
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
home-rule = So gewinnst du
home-thirty = { $turns }-Züge-Regel
home-all-ten = Alle { marbles-in-words }
home-thirty-text = Fülle dein Ziel. Nach { $turns } Zügen zählt eine fremde Kugel, die noch darin liegt, für dich.
home-all-text = Fülle dein Ziel nur mit deinen eigenen Kugeln.
keep-out-text = Eine Kugel darf durch die anderen Zacken des Sterns ziehen, aber nie dort halten.
teams-text = Zu viert oder zu sechst gewinnt gemeinsam, wer sich gegenübersitzt.
two-colours-each = Je zwei Farben
mixed-ages = Für Groß und Klein
head-start-none = Keiner
head-start-length = { $moves ->
    [0] Kein Vorsprung
    [one] 1 Zug Vorsprung
   *[other] { $moves } Züge Vorsprung
}
head-start-text = Eine Person macht ein paar Züge, bevor es losgeht.
head-start-for = Vorsprung für
head-start-left = { $moves ->
    [one] Noch ein Zug, dann geht es los.
   *[other] Mach { $moves } Züge, die anderen warten.
}
chain-marks = Ganze Ketten zeigen
chain-marks-text = Gestrichelte Ringe zeigen, wohin mehrere Sprünge führen. Schalte sie aus, um selbst zu suchen.
house-rules-note = Partien mit 6 oder 15 Kugeln, Halteverbot, Teams oder Vorsprung ändern weder Wertung noch Rekorde.

camper-strength = { $level ->
    [none] Wertung { $rating }
   *[other] Wertung { $rating } · { $level }
}
camper-score = { $games ->
    [0] Noch nicht gespielt
   *[other] { $won } gewonnen, { $lost } verloren
}
badge = Ohne Hilfe besiegt
ladder-help = Die Wertung zeigt, wie gut jemand hier am See spielt. Deine steigt, wenn du zu zweit einen Camper ohne „Tipp“ und „Zurück“ besiegst. Sie sinkt, wenn du verlierst oder nach zehn Zügen aufgibst.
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

setup = Spielaufbau
named-games = Spielart
named-game = { $game ->
   *[classic] Klassisch
    [quick] Schnell
    [long-hops] Weitsprung
    [big-army] Große Schar
    [teams] Teams
    [two-colours-each] Je zwei Farben
}
named-game-text = { $game ->
   *[classic] Je zehn Kugeln. Wer zuerst drüben ist, gewinnt.
    [quick] Nur je sechs Kugeln, für eine kurze Partie.
    [long-hops] Spring auch über ferne Kugeln.
    [big-army] Je fünfzehn Kugeln, für zwei Spieler.
    [teams] Du gewinnst gemeinsam mit deinem Gegenüber.
    [two-colours-each] Alle müssen zwei Farben ins Ziel bringen.
}
more-rules = Mehr
seats = Wer sitzt wo?
seat = Platz { colour }: { player }
seat-name = Name
own-name = Dein Name
name-length = bis zu { $most } Zeichen
who-sits-here = Wer sitzt hier?
a-person = Ein Mensch
a-camper = Ein Camper
weakest-first = die leichtesten zuerst
own-badge = Zeichen
badge-name = { $badge ->
   *[hat] Hut
    [lantern] Laterne
    [kite] Drachen
    [canoe] Kanu
    [tent] Zelt
    [guitar] Gitarre
    [compass] Kompass
    [mushroom] Pilz
    [fish] Fisch
    [acorn] Eichel
    [boot] Stiefel
    [mug] Becher
}
turns-board = Brett zu jedem Spieler drehen
table-help = Tippe auf ein Gesicht, um zu ändern, wer dort sitzt.
link-opens = Per Link ziehst du zuerst, und nur du kannst einen Vorsprung haben.
link-seats-friends = Per Link übernehmen Freunde auch die Plätze der Camper.
table-score = Siege an diesem Tisch: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name }: { $manner }

invite = Einladen
optional-name = Dein Name, wenn du magst
friends-code = Oder gib einen Einladungscode ein
join = Mitspielen
not-a-code = Das ist kein Code. Ein Code hat { $signs } Buchstaben und Ziffern, etwa KTM 4PX.
find-opponent = Gegner finden
find-opponent-note = Eine schnelle Partie mit jemand Neuem
at-this-device = Anders spielen
at-this-device-note = Gemeinsam an diesem Gerät oder per Link
online-games = Online-Partien
games-wait = { $games ->
    [one] Eine Partie wartet auf dich.
   *[other] { $games } Partien warten auf dich.
}
company-online = { $players } Spieler, online
listed-invitation = Einladung
listed-waiting = Warten auf die anderen
listed-takeback = Jemand möchte einen Zug zurücknehmen
listed-rematch = Revanche angeboten

home = Startseite
table = Tisch
finding-table = Tisch wird gesucht …
table-is-gone = Diesen Tisch gibt es nicht mehr.
invited-by = { $named ->
    [yes] { $name } lädt dich zum Spielen ein.
   *[no] Du bist zum Spielen eingeladen.
}
seat-is-open-again = Bist du { $name }? Mit „Mitspielen“ bekommst du deinen Platz zurück.
seat-will-be-forgotten = Dieser Browser kann nichts speichern. Du verlierst also deinen Platz, wenn du die Seite schließt oder neu lädst.
invite-your-friends = Lade deine Freunde ein
scan-or-code = Hier scannen oder den Code eingeben.
open-seats = { $seats ->
    [0] Alle Plätze sind besetzt.
    [one] Ein Platz ist frei.
   *[other] { $seats } Plätze sind frei.
}
table-is-full = Alle sind da.
waiting-for-start = Warten, bis { $name } startet.
start-with-campers = { $campers ->
    [0] Starten
    [one] Mit Camper starten
   *[other] Mit Campern starten
}
qr-code = QR-Code des Links
table-code = Code:
the-link = Der Link
server-is-private = Nur dieser Computer kann mitspielen. Damit andere dazukommen können, starte den Server mit --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] Wer den Link oder den Code hat, kann mitspielen.
   *[no] Wer den Link hat, kann zuschauen.
}

open-seat = Platz frei
name-of-own-seat = { $name } (du)
online-seat = { $state ->
    [none] Platz { $colour }: { $name }
   *[other] Platz { $colour }: { $name }, { $state }
}
here = da
away = weg
has-left = ist gegangen
seat-is-reopened = kann zurückkommen
camper-plays-for = { $camper } spielt auf diesem Platz
companion = Jemand bei mir
unseats = Wer hier sitzt, verliert damit den Platz.
absence-help = Ist { $name } seit { $seconds } Sekunden weg, kann ein Camper bis zur Rückkehr einspringen. Hat der Browser den Platz vergessen, gib ihn frei, damit die Person wieder mitspielen kann.
rematch-absence-help = Ist { $name } seit { $seconds } Sekunden weg, kann in der Revanche ein Camper bis zur Rückkehr einspringen.
give-to-camper = Camper spielen lassen
reopen-seat = Platz freigeben
take-seat-back = Wieder selbst spielen

table-rules = Plätze und Regeln
clock = Uhr
no-clock = Ohne Uhr
quick-clock = { $minutes } min + { $seconds } s
slow-clock = { $days ->
    [one] 1 Tag pro Zug
   *[other] { $days } Tage pro Zug
}
no-clock-help = Die Partie wartet so lange wie nötig.
quick-clock-help = Alle haben je { $minutes } Minuten, und jeder Zug bringt { $seconds } Sekunden dazu. Die Uhren laufen, sobald alle gezogen haben.
slow-clock-help = Wer für einen Zug länger braucht, scheidet aus. Die Uhren laufen, sobald alle gezogen haben.
clock-days = { $hours ->
    [0] { $days } T
   *[other] { $days } T { $hours } h
}
clock-hours = { $hours } h

connected = Online
connecting = Verbinden …
no-connection = Keine Verbindung. Neuer Versuch …
page-is-too-old = Diese Seite ist zu alt für den Server. Lade sie neu, wann du magst: Nichts geht verloren.
sending-move = Dein Zug wird gesendet …
move-is-on-its-way = Dein Zug ist unterwegs.
move-failed = Dein Zug wurde nicht ausgeführt.
is-away = { $name } ist gerade weg.
game-waits = Die Partie wartet.
stranger-is-away = Bleibt dein Gegenüber { $seconds } Sekunden weg, gewinnst du.
first-move-limit = Ihr habt je { $seconds } Sekunden für den ersten Zug.
you-are-watching = Du schaust zu.
time-is-running-out = Deine Zeit wird knapp!
camper-plays-for-you = { $camper } hat solange für dich gespielt.
takeback-asked = Du hast gefragt, ob du deinen Zug zurücknehmen darfst.
takeback-wanted = { $name } will den Zug zurück.
takeback-refused = Die Antwort ist Nein: Dein Zug gilt.
allow-takeback = Erlauben
refuse-takeback = Nein
say = Sagen
phrase = { $phrase ->
   *[hello] Hallo!
    [good-luck] Viel Glück!
    [nice-chain] Schöne Kette!
    [oops] Hoppla!
    [one-moment] Moment …
    [later] Bis später!
    [thanks] Danke!
    [good-game] Gut gespielt!
}
show-phrases = Zeigen, was andere sagen
call-off = Partie beenden
call-off-title = Partie vorzeitig beenden?
call-off-question = Die Partie endet für alle, und niemand gewinnt.
leave-table = Tisch verlassen
leave-title = Tisch verlassen?
leave-question = { $resigns ->
    [yes] Du gibst die Partie auf, und damit auch deinen Platz.
   *[no] Du verlierst deinen Platz, und der Tisch verschwindet aus deiner Liste.
}
rematch-waits = Revanche: Warten auf { $names }.
rematch-wanted = { $count ->
    [one] { $names } möchte eine Revanche.
   *[other] { $names } möchten eine Revanche.
}
title-your-turn = Du bist dran
tell-me-my-turn = Melden, wenn ich dran bin
push-your-turn = Du bist dran beim Sternhalma
push-obstacle = { $obstacle ->
    [framed] Eingebettet in eine andere Website kann das Spiel nicht melden, wenn du dran bist.
    [insecure] Dass du dran bist, kann das Spiel nur unter einer Adresse melden, die mit https beginnt.
    [not-installed] Damit das Spiel meldet, wenn du dran bist, leg es auf den Home-Bildschirm. Hol dann deine Partien mit „Anderes Gerät nutzen“ dorthin.
    [denied] Damit das Spiel meldet, wenn du dran bist, erlaube in den Browser-Einstellungen Benachrichtigungen dieser Website.
    [failed] Der Browser hat die Benachrichtigungen nicht eingeschaltet. Du kannst es noch mal versuchen.
   *[unsupported] Dieser Browser kann nicht melden, wenn du dran bist.
}

looking = Gegner wird gesucht …
others-online = { $others ->
    [0] Gerade ist sonst niemand online.
    [one] Eine andere Person ist online, sucht aber keine Partie.
   *[other] { $others } andere sind online, aber niemand sucht eine Partie.
}
strangers-game = Eine klassische Partie zu zweit, mit Uhr: { $clock }. Ihr bekommt beide einen Camp-Namen, deinen eigenen sieht niemand. Deine Wertung ändert sich nicht.
camper-meanwhile = { $camper } ist ein Camper, wird vom Computer gespielt und ist etwa so gut wie du.
play-and-keep-looking = Spielen und weitersuchen
play-camper-instead = Spielen, Suche beenden
stop-looking = Suche beenden
still-looking = Die Suche nach einem Gegner läuft weiter. Kommt jemand, wartet diese Partie.
new-opponent = Neuer Gegner
other-device = Anderes Gerät nutzen
other-device-help = Öffne diesen Link auf deinem anderen Gerät, um deine Online-Partien auch dort zu spielen. Er gilt einmal, { $minutes } Minuten lang. Behalte ihn für dich: Wer ihn öffnet, kann in deinem Namen spielen.
bring-seats = Meine Partien herholen
bring-seats-help = Dieser Link holt die Online-Partien von deinem anderen Gerät auf dieses.
forget-me = Meinen Namen löschen
server-keeps = Der Server speichert deinen Namen, deine Züge und einen Schlüssel, der für diesen Browser steht, bis { $days } Tage lang niemand vom Tisch diese Seite besucht hat.
forget-question = Namen und Schlüssel jetzt löschen? Du gibst deine Online-Partien auf und verlässt ihre Tische. Beendete Partien bleiben auf diesem Gerät.
forgotten = Dein Name und dein Schlüssel wurden vom Server gelöscht.
no-server = Der Link führt zu einem Online-Tisch, doch mit dieser Ausgabe des Spiels kann man nicht online spielen.
refused = { $cause ->
    [too-fast] Das war zu schnell. Warte kurz.
    [too-many-tries] Zu viele Versuche. Warte eine Minute und versuch es noch mal.
    [too-many-tables] Du sitzt an zu vielen Tischen. Verlass erst einen.
    [crowded] Der Server ist gerade voll.
    [storage] Der Server kann gerade nichts speichern. Versuch es gleich noch mal.
    [campers-busy] Die Camper sind alle beschäftigt. Versuch es gleich noch mal.
    [no-such-table] Der Link ist falsch, oder der Tisch wurde weggeräumt.
    [no-such-code] Kein offener Tisch hat diesen Code. Prüfe ihn. Läuft die Partie schon, kannst du mit ihrem Link zuschauen.
    [no-such-pass] Dieser Link wurde schon benutzt oder ist zu alt. Erstelle auf deinem anderen Gerät einen neuen.
    [table-full] Alle Plätze sind besetzt, aber du kannst zuschauen.
    [not-your-seat] Das ist nicht dein Platz.
    [not-maker] Das kann nur, wer den Tisch eröffnet hat.
    [not-your-turn] Du bist nicht dran.
    [illegal-move] Dieser Zug ist gegen die Regeln.
    [stale] Die Partie hat sich inzwischen geändert.
    [not-now] Das geht gerade nicht.
    [too-few-seats] Es sitzen schon mehr Leute am Tisch.
    [not-away] Die Person ist wieder da oder noch nicht lange weg.
    [bad-subscription] Der Server kann diesem Browser keine Benachrichtigungen senden.
   *[other] Der Server hat das abgelehnt.
}

your-rating = { $rating ->
    [none] Spiele zu zweit ohne Hilfe, dann bekommst du eine Wertung
   *[other] Deine Wertung: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Mit den gewählten Regeln ändert sie sich nicht.
   *[no] Mit den gewählten Regeln bekommst du keine Wertung.
}
rating-plot = Deine Wertung über { $duels ->
    [one] 1 Partie
   *[other] { $duels } Partien
} zu zweit, zwischen { $low } und { $high }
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
statistics-help = Eine Serie sind Siege in Folge. Aufgeben nach zehn Zügen beendet sie. Ein Sieg mit Hilfe wie „Tipp“ oder „Zurück“ verlängert sie nicht und bringt keinen Rekord. Nicht gezählt werden Training, Partien mit Freunden und Partien mit sechs oder fünfzehn Kugeln, Teams, Halteverbot oder Vorsprung.
reset-title = Statistik löschen?
insights = Einblicke
too-few-reviews = { $games ->
    [one] Dafür sind es noch zu wenige Partien. Sieh dir noch 1 beendete Partie im Rückblick an.
   *[other] Dafür sind es noch zu wenige Partien. Sieh dir noch { $games } beendete Partien im Rückblick an.
}
accuracy-trend = In deinen letzten { $games } Partien mit Rückblick { $trend ->
    [rising] stieg deine Genauigkeit von { $before } % auf { $now } %
    [falling] sank deine Genauigkeit von { $before } % auf { $now } %
   *[steady] blieb deine Genauigkeit bei etwa { $now } %
}.
costliest-part = { $part ->
    [opening] Am meisten verschenkst du in der Eröffnung.
   *[middle] Am meisten verschenkst du in der Mitte der Partie.
    [finish] Am meisten verschenkst du kurz vor Schluss.
}
part-of-game = { $part ->
    [opening] Eröffnung
   *[middle] Mitte
    [finish] Schluss
}
most-common-slip = Dein häufigster Patzer: { $kind }.
take-lesson = Zur Lektion
solve-puzzles = Rätsel lösen
reset-question = Alle Ergebnisse, Serien, Rekorde und Sterne werden gelöscht, ebenso deine Wertung und deine Einblicke.
restart-title = Partie neu starten?
restart-question = Die bisherigen Züge gehen verloren.
resign-title = { $you ->
    [yes] Partie aufgeben?
   *[no] Gibt { $name } auf?
}
resign-ends-game = Die Partie endet hier.
resign-hands-over = { $you ->
    [yes] { $camper } übernimmt deine Kugeln, und die anderen spielen weiter.
   *[no] { $camper } übernimmt die Kugeln von { $name }, und die anderen spielen weiter.
}
resign-is-final = Das lässt sich nicht zurücknehmen.
resign-on-turn = Warte, bis du dran bist. Dann kannst du aufgeben, und ein Camper übernimmt deine Kugeln.
ends-streak = { $wins ->
    [one] Deine Serie von 1 Sieg endet damit.
   *[other] Deine Serie von { $wins } Siegen endet damit.
}
costs-rating = Für deine Wertung zählt das als Niederlage.

share-their-move = Du verschickst einen Link zu dieser Partie. Wer ihn bekommt, kann den nächsten Zug machen und zurückschicken.
share-your-move = Du verschickst einen Link zu dieser Partie. Wer ihn bekommt, kann sie gleich ansehen und ziehen, sobald er dran ist.
share-hand-over = Der Link sagt den anderen, dass du aufgegeben hast. Sie spielen weiter, mit einem Camper an deiner Stelle.
share-finished = Du verschickst einen Link zu dieser beendeten Partie. Wer ihn bekommt, sieht das Ergebnis und alle Züge.
share-as-text = Du verschickst die Züge dieser Partie als Text, weil sich hier keine Links erstellen lassen.
link-names = Diese Namen stehen im Link: { $names }.
share-no-names = Namen werden nicht mitgeschickt.
send-link = Link senden
share-text = Die Partie zum Teilen
share-text-help = Zum Öffnen wählt man im Menü „Partien“ und dann „Partie einfügen“.
was-shared = Falls nichts gesendet wurde, kannst du es noch mal teilen.
was-copied = Kopiert. Füge es jetzt ein, wo du magst.
copy-by-hand = Bitte kopiere den markierten Text selbst und füge ihn ein, wo du magst.
was-not-sent = Noch nicht gesendet.
paste-help = Link oder Text einer Partie (höchstens { $moves } Züge)
export-help = Optionen, Statistik, Fortschritt und Partien werden als eine Datei heruntergeladen. Kommt keine an, kopiere stattdessen diesen Text.
export-text = Exportierter Text
export-advice = Heb diese Datei als Sicherung auf, denn ein Browser kann Gespeichertes verlieren. Safari löscht es manchmal nach einer Woche ohne Besuch, wenn das Spiel nicht auf dem Home-Bildschirm liegt.
import-file = Wähle eine exportierte Datei (bis { $megabytes } MB)
import-text = Oder füge ihren Text ein
import-contents = { $results ->
    [one] 1 Ergebnis
   *[other] { $results } Ergebnisse
}, { $studies ->
    [0] {""}
    [one] 1 Analysebrett,{" "}
   *[other] { $studies } Analysebretter,{" "}
}{ $solved ->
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
review-is-help = Ein Rückblick vor dem Ende gilt als Hilfe. Diese Partie bringt also keinen Rekord.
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
   *[unreachable] dorthin führt kein Schritt und keine Kette
}
notation-unexpected = „{ $text }“ ist { $wanted ->
    [hole] kein Feld des Bretts
    [move] kein Zug wie N1-M5 oder pass
    [seat] keine Spielerziffer von 0 für Rot bis 5 für Weiß
    [count] keine Zugzahl von 0 bis 4294967295
   *[position] kein Teil einer Stellung (Züge folgen nach einem „;“)
}
notation-row-count = Eine Stellung hat 17 mit „/“ verbundene Reihen, diese aber { $rows }
notation-row-stray = In Reihe { $row } steht „{ $stray }“ statt „.“ für ein freies Feld oder einer Ziffer von 0 bis 5 für eine Kugel
notation-row-length = Reihe { $row } muss { $length } Zeichen lang sein, nicht { $found }
notation-no-turn = Nach den Reihen müssen die Ziffer des Spielers am Zug und die Zahl der gespielten Züge stehen
notation-in-move = Zug { $number }: { $cause }
notation-marble-count = { colour }, geschrieben „{ $digit }“, muss { marbles-in-words } Kugeln haben, nicht { $found }
notation-seating = Spielen müssen Rot allein (geschrieben 0), Rot und Blau (0 3), Rot, Pink und Grün (0 2 4), alle außer Pink und Weiß (0 1 3 4) oder alle sechs
notation-empty-seat = { colour }, geschrieben „{ $digit }“, ist am Zug, hat aber keine Kugeln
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
help-lead = Bring deine Kugeln vor allen anderen quer über den Stern in dein Ziel: die gestrichelt umrandete Zacke. Keine Kugel fliegt raus.
help-step = Schritte
help-step-picture = Eine Kugel mit je einem Punkt auf ihren sechs Nachbarfeldern
help-step-text = Wenn du dran bist, ziehst du eine Kugel. Sie darf einen Schritt auf jedes freie Nachbarfeld gehen. Ein *Punkt* markiert es.
help-hop = Sprünge
help-hop-picture = Eine Kugel springt dreimal, über rote und blaue Kugeln
help-hop-text = Oder sie springt über eine Nachbarkugel, egal welcher Farbe, auf das freie Feld direkt dahinter. Sie darf immer weiter springen: Das ist eine Kette. Ein *goldener Ring* zeigt einen Sprung, ein *gestrichelter Ring* eine ganze Kette. Schritt und Sprung gibt es nie im selben Zug.
help-long = Weitsprünge
help-long-picture = Eine Kugel, drei Felder vor einer anderen, landet drei Felder dahinter
help-long-text = In einer Partie mit Weitsprüngen darfst du eine Kugel in gerader Linie aus beliebigem Abstand überspringen. Du landest so weit hinter ihr, wie du vor ihr warst. Alle anderen Felder auf dem Weg müssen frei sein.
help-win = Gewinnen
help-win-picture = Zehn rote Kugeln füllen die obere Zacke
help-win-text = Wer zuerst alle zehn Kugeln im Ziel hat, gewinnt.
help-thirty = Die 30-Züge-Regel
help-thirty-picture = Neun rote Kugeln und eine blaue mit Fähnchen füllen die obere Zacke
help-thirty-text = Niemand kann dich aufhalten, indem er in deinem Ziel sitzen bleibt. Haben alle 30 Züge gemacht, zählt eine fremde Kugel dort für dich: Du gewinnst, wenn dein Ziel voll ist und mindestens eine Kugel darin dir gehört. Ab Zug 25 warnt dich ein Fähnchen an jeder deiner Kugeln, die für einen Gegner zählen wird. Willst du ohne diese Regel spielen, stell *So gewinnst du* auf *Alle zehn*.
help-stall = Wenn die Partie feststeckt
help-stall-picture = Vier blaue Kugeln riegeln die leere Spitze der oberen Zacke ab
help-stall-text = Machen alle 30 Züge, ohne dass jemand dem Ziel näher kommt als zuvor, steckt die Partie fest und endet. Wem die wenigsten Schritte fehlen, der gewinnt. Bei Gleichstand endet sie unentschieden. Zehn Züge vorher wirst du gewarnt.
help-set-up = Andere Spielarten
help-set-up-text = Tippe auf der Startseite auf deinen Gegner, um den *Spielaufbau* zu öffnen. Wähle, wer mitspielt, und eine Spielart: Klassisch, Schnell, Weitsprung, Große Schar, Teams oder Je zwei Farben. Unter *Mehr* stehen die Regeln einzeln. Um mit Freunden an einem Bildschirm zu spielen, wähle *Freunde* und dann *Spielen*.
help-places = *Zweiter und dritter Platz.* Ab drei Spielern können die anderen weiterspielen, wenn jemand im Ziel ist, bis nur noch einer übrig bleibt. Angekommene Kugeln bleiben auf dem Brett. Steckt die Partie fest, gehen die übrigen Plätze an die, die dem Ziel am nächsten sind.
help-marbles = Bei *Schnell* haben alle sechs Kugeln. *Große Schar* spielt man zu zweit mit je fünfzehn, und die 30-Züge-Regel gilt erst ab Zug 45. Ein Ziel hat immer so viele Felder, wie du Kugeln hast.
help-keep-out = *Halteverbot.* Du darfst durch die anderen Zacken des Sterns springen, aber nur in deiner Startzacke, in deinem Ziel oder in der Mitte des Bretts halten.
help-teams = *Teams.* Zu viert oder zu sechst sitzen sich Partner gegenüber. Ein Team gewinnt, wenn beide im Ziel sind. Die Kugeln deines Partners zählen nie für dich, und solange eine deiner Kugeln in deiner Startzacke liegt, bist du nicht im Ziel. Steckt die Partie fest, zählen die fehlenden Schritte beider zusammen. Bei *Je zwei Farben* zieht ein Spieler beide Farben eines Teams.
help-mixed-ages = *Groß und Klein.* Mit Vorsprung macht eine Person bis zu drei Züge, bevor die anderen beginnen. Schalte *Ganze Ketten zeigen* aus, um die Ketten selbst zu finden.
help-controls = Steuerung
help-controls-text = Tippe auf eine deiner Kugeln und dann auf einen Punkt oder Ring, oder zieh die Kugel dorthin. Hältst du den Finger auf einen Ring, siehst du den Weg. Gleite zu einem anderen, um ihn zu wählen, oder von allen weg, um abzubrechen. Nach einem goldenen Ring springst du weiter oder tippst auf *Zugende*. *Zurück* nimmt Zug um Zug zurück. Mit zwei Fingern vergrößerst du das Brett. In der *Zugliste* kannst du einen Zug antippen, um ihn noch mal zu sehen, oder das Brett drehen. Zum Aufgeben wähle *Menü* und dann *Aufgeben*.
help-key-arrows = *Pfeiltasten*
help-key-arrows-text = Über das Brett wandern
help-key-next = *N* *Shift+N*
help-key-next-text = Nächste oder vorige Kugel oder Markierung
help-key-tap = *Enter* *Leertaste*
help-key-tap-text = Das Feld antippen, auf dem du bist
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Zugende, Zurück, Vor, Tipp, Letzter Zug
help-key-type = *T*
help-key-type-text = Einen Zug wie n1 m5 eingeben oder fragen: kugeln, züge, zuletzt, brett
help-key-back = *Esc* *Backspace*
help-key-back-text = Kugel zurücklegen
help-holes = Die Reihen heißen von oben A bis Q, die Felder werden in jeder Reihe von links gezählt. I5 ist die Mitte.
help-campers = Die Camper
help-campers-text = Die Camper sind zwölf Tiere, die der Computer spielt, eins stärker als das andere. Du darfst sie alle herausfordern. *Leicht* denkt einen Zug voraus und übersieht lange Ketten. *Mittel* schafft drei Züge, macht aber Fehler wie ein Mensch. *Schwer* denkt so weit voraus, wie es in einer Fünftelsekunde geht. Ein Tipp ist der Zug, den „Schwer“ machen würde.
help-better = Besser werden
help-better-text = Unter *Lernen* warten kurze Lektionen und ein Analysebrett, und die *Rätsel* gehen nie aus. Nach einer Partie erzählt der *Rückblick*, was sie entschieden hat, und deine Fehler kommen als Rätsel wieder. Mit Links und Rechts blätterst du durch die Züge, N geht zum nächsten wichtigen Moment.
help-accuracy = Die *Genauigkeit* zeigt, wie nah deine Züge an die von „Schwer“ herankamen. Ein ebenso guter Zug zählt 100. Einer, der dich einen halben Zug oder mehr zurückwirft, zählt 0.
help-online = Online spielen
help-online-text = Wähle *Freunde* und dann *Einladen*, und verschicke den Link oder lies den Code vor. Die anderen tippen auf *Mitspielen*. Ihr könnt gleich spielen oder einen Zug pro Tag machen. *Tisch* zeigt, wer da ist, und *Zurück* fragt erst die anderen. Niemand braucht ein Konto.
help-link = Per Link spielen
help-link-text = Wähle *Freunde* und dann *Per Link*, zieh eine Kugel und tippe auf *Teilen*. Dein Gegenüber öffnet den Link,
    zieht und schickt die Partie zurück. Im Link steckt die ganze Partie, also braucht niemand ein Konto.
help-questions = Häufige Fragen
help-count = Wie viele Kugeln und Felder gibt es?
help-count-text = Der Stern hat 121 Felder. Alle haben zehn Kugeln, im Spiel sind also 20 bis 60.
help-start = Wer startet wo?
help-start-text = Zwei sitzen sich gegenüber. Drei nehmen jede zweite Zacke. Vier sitzen sich paarweise gegenüber. Sechs füllen den Stern.
help-start-picture = Die Startaufstellung für { $players } Spieler
help-lodger = Was tun, wenn eine fremde Kugel in meinem Ziel liegt?
help-lodger-text = Fülle die anderen Felder. Haben alle 30 Züge gemacht, zählt sie für dich. Bei *Alle zehn* musst du warten, bis sie geht. Sperr sie also nicht ein.
help-guest = Darf meine Kugel in einem fremden Ziel halten?
help-guest-text = Ja, außer bei *Halteverbot*. Ab Zug 30 kann sie dort aber für den Gegner zählen, also lass sie nicht liegen.
help-skill = Wie werde ich besser?
help-skill-text = Halte deine Kugeln beisammen, mit je einer Lücke dazwischen: So entsteht eine Leiter zum Springen. Such lange Ketten, auch über fremde Kugeln. Lass keine zurück, denn allein kann eine Kugel nicht springen. Und fülle zuerst die Spitze deines Ziels.
help-china = Kommt das Spiel aus China?
help-china-text = Nein, auch wenn es auf Englisch „Chinese Checkers“ heißt. Es erschien in den 1890er-Jahren in Deutschland als Stern-Halma,
    eine sternförmige Variante des älteren Halma. Den englischen Namen bekam es in Amerika.

end-of-catalogue = {""}
