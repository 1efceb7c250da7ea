### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Svenska
language-tag = sv

page-title = Tamarack Lake Kinaschack
page-description = Kinaschack på en filt vid sjön, för två till sex spelare.
title = Tamarack Lake
subtitle = Kinaschack
loading = Breder ut filten…
loading-game = Partiet börjar strax…
loading-is-slow = Om det dröjer mycket längre har hämtningen misslyckats. Ladda då om sidan.
needs-javascript = Spelet behöver JavaScript, som är avstängt i den här webbläsaren.
failure-title = Hoppsan, något gick fel
failure-load = Spelet kunde inte laddas. Kolla anslutningen och ladda om, eller prova en nyare webbläsare.
failure-sandbox = Den här utgåvan av spelet kan inte köras i en sandlåda eller från en mapp. Använd då den fristående filen tamarack-lake.html.
failure-browser = Webbläsaren är för gammal för spelet eller har WebAssembly avstängt.
failure-crash = Spelet stannade oväntat. Ladda om för att fortsätta från senaste draget.
failure-reload = Ladda om
failure-start-over = Startsida

between-sentences = {" "}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] Röd
    [yellow] Gul
    [pink] Rosa
    [blue] Blå
    [green] Grön
    [white] Vit
}
colour-of-marbles = { $colour ->
   *[red] röda
    [yellow] gula
    [pink] rosa
    [blue] blå
    [green] gröna
    [white] vita
}
level-name = { $level ->
    [easy] Lätt
    [medium] Medel
    [hard] Svår
   *[none] { $name }
}
kin-name = { $number ->
   *[1] Tofsen
    [2] Brillan
    [3] Blomman
    [4] Skepparn
    [5] Lönnis
}
camper-name = { $number ->
   *[1] Ekorren
    [2] Grodan
    [3] Sköldpaddan
    [4] Haren
    [5] Tvättbjörnen
    [6] Bävern
    [7] Uttern
    [8] Älgen
    [9] Räven
    [10] Björnen
    [11] Ugglan
    [12] Lommen
}
player = { $you ->
    [yes] Du
   *[no] { $name }
}
count-of-moves = { $moves } drag
count-of-hops = { $hops } hopp
count-of-players = { $players ->
    [one] 1 spelare
   *[other] { $players } spelare
}
journey = { $hops ->
    [0] { $from } till { $to }
    [1] { $from } till { $to }
   *[other] { $from } till { $to } med { $hops } hopp
}
marbles-in-words = { $marbles ->
    [6] sex
    [15] femton
   *[10] tio
}
place = { $place ->
   *[1] 1:a
    [2] 2:a
    [3] 3:a
    [4] 4:a
    [5] 5:a
    [6] 6:a
}
move-number = Drag { $number }

play = Spela
play-second = Börja tvåa
play-first = Jag börjar
play-solo = Solotur
play-by-link = Via länk
play-again = Spela igen
rematch = Returmatch
play-on = Spela vidare
skip-to-end = Spola till slutet
house-rules = Husregler
language = Språk
challenge = Utmana { $name }
try-camper = Möt { $camper }
continue = Fortsätt
new-game = Nytt parti
start-new-game = Starta parti
restart = Börja om
confirm-restart = Börja om
resign = Ge upp
undo = Ångra
redo = Gör om
hint = Tips
end-turn = Stanna
pause = Pausa
resume = Fortsätt
retry = Försök igen
type-move = Skriv drag
turn-board = Vrid brädet
move-list = Draglista
notation = Notation
show-last-move = Senaste draget
show-best-chain = Se längsta kedjan
whole-board = Hela brädet
load-again = Försök igen
close-move-list = Stäng draglistan
dismiss-tips = Dölj råden
show-tips = Visa råden igen
daily-puzzle = Dagens kluring
puzzles = Kluringar
earlier-month = Månaden före
later-month = Nästa månad
learn = Lär dig
try-over = Försök igen
next = Nästa
next-lesson = Nästa lektion
next-puzzle = Nästa kluring
show-solution = Visa lösning
share-result = Dela
copy-result = Kopiera
review = Återblick
done = Klar
menu = Meny
settings = Alternativ
statistics = Statistik
reset = Nollställ
confirm-reset = Nollställ
help = Hjälp
rules = Regler
campers = Campare
friends = Vänner
your-games = Dina partier
finished-games = Avslutade partier
show-older = Visa äldre partier
share = Dela
copy-link = Kopiera länk
copy-text = Kopiera text
paste = Klistra in parti
open-pasted = Öppna
export = Exportera
copy-export = Kopiera
import = Importera
check-import = Läs in text
confirm-import = Ersätt
remove = Ta bort
make-room = Gör plats
remove-oldest = Ta bort dessa avslutade partier
keep-all = Behåll alla så länge
close = Stäng
cancel = Avbryt
sound = Ljud
fullscreen = Helskärm
dismiss = Dölj
open-as-new-game = Öppna som nytt parti

board = Bräde
board-keys = Pilarna flyttar, N går till nästa kula eller markering, Enter trycker och med T skriver du ett drag.
your-home = Ditt/bo
hole = { $hole }, { $contents }{ $home ->
    [none] {""}
   *[other] , { $home }
}{ $flagged ->
    [yes] , med flagga: den kan räknas åt en motståndare
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] {"."} { $tap }
}
hole-empty = tomt
hole-star = en stjärna att nå
hole-marble = { $you ->
    [yes] din { colour-of-marbles } kula
   *[no] { colour } kula
}
hole-home = { $you ->
    [yes] i ditt bo
   *[no] i boet som tillhör { $name }
}
tap-pick-up = Ta upp
tap-put-down = I handen. Lägg ner
tap-end-turn = I handen. Stanna här
tap-step = Gå hit
tap-hop = Hoppa hit
tap-chain = Kedja med { $hops } hopp hit
tap-go-back = Gå tillbaka hit

start-a-game = Starta ett parti
change-game = Ändra
on-this-device = Tillsammans på den här enheten.
todays-waits = Dagens kluring väntar.
todays-is-solved = Dagens kluring är löst.
moves-first = { $name } börjar.
players = Spelare
practice = Träning
sent-as = Dina länkar signeras { $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] Ditt rekord { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] Svår { $hard } ·{" "}
}Bästa möjliga { $least }
typed-marbles = kulor
typed-moves = drag
typed-last = senaste senast sista
typed-board = bräde brade brädet bradet
typed-fillers = till från fran
typing-example = n1 m5 eller drag
typing-help = Två hål, som n1 m5. Eller fråga med ”kulor”, ”drag”, ”senaste”, ”bräde” eller ett hål.
race = { $percent } % av vägen hem{ $leads ->
    [yes] , i ledningen
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops } hopp!
}
moves = Drag
no-moves = Inga drag än.
kind-of-move = { $hops ->
    [0] Ett steg
    [1] Ett hopp
   *[other] { $hops } hopp
} { $way ->
   *[up] uppåt
    [up-right] upp åt höger
    [right] åt höger
    [down-right] ner åt höger
    [down] nedåt
    [down-left] ner åt vänster
    [left] åt vänster
    [up-left] upp åt vänster
}
listed-pass = Kunde inte flytta
earlier-move = Drag { $number } igen.
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] pass
   *[other] { $played }
}

your-move = { $you ->
    [yes] Din tur.
   *[no] Din tur, { $name }.
}
paused = Paus.
moving = Flyttar…
is-moving = { $name } flyttar…
is-thinking = { $name } tänker…
is-next = { $name } står på tur.
cannot-move = { $you ->
    [yes] Du kan inte flytta.
   *[no] { $name } kan inte flytta.
}
could-not-move = { $name } kunde inte flytta.
camper-failed = Camparna kunde inte laddas eller slutade fungera.
camper-silent = Camparna svarade inte i tid.
camper-illegal = Draget { $played } bryter mot reglerna.
game-is-full = Inget parti pågår längre än { $moves } drag.
open-by-link = Gör första draget och skicka det sedan med Dela.
unsent = Skicka ditt drag med Dela.
unsent-resignation = Berätta för vännerna med Dela.
handed-over = { $name } gav upp, och { $camper } tog över.
handed-over-on-time = Tiden tog slut för { $name }, och { $camper } tog över.
await-reply = Öppna svaret när det kommer. Du kan dela länken igen.
moved = { $you ->
    [yes] Du flyttade från { journey }.
   *[no] { $name } flyttade från { journey }.
}
moved-seen = { $you ->
    [yes] Du
   *[no] { $name }
} { $hops ->
    [0] tog ett steg
    [1] hoppade
    [2] hoppade två gånger
    [3] hoppade tre gånger
    [4] hoppade fyra gånger
    [5] hoppade fem gånger
   *[other] hoppade { $hops } gånger
}.
passed = { $you ->
    [yes] Du hade inget drag och stod över.
   *[no] { $name } hade inget drag och stod över.
}
before-that = Innan dess:
as-before = Som förut.
goal = Ta dina { marbles-in-words } { colour-of-marbles } kulor till boet { $bearing ->
   *[0] högst upp
    [1] uppe till höger
    [2] nere till höger
    [3] längst ner
    [4] nere till vänster
    [5] uppe till vänster
}.
goal-solo = Få upp alla { marbles-in-words } till toppen på så få drag som möjligt.
partner = { $name } är din lagkamrat.
team = Lag { $letter }
got-home = { $name } är hemma!
you-are-home = { $you ->
    [yes] Du är hemma!
   *[no] Ni är hemma allihop!
}
campers-play-on = Camparna spelar vidare.
skipping = Spolar till slutet…
pick-up = Ta upp en inringad kula.
guide-step = Tryck på en prick för att gå.
guide-hop = Tryck på en ring för att hoppa.
guide-step-or-hop = Gå till en prick eller hoppa till en ring.
preview = { $hops ->
    [0] Gå till { $to }.
    [1] Hoppa till { $to }.
   *[other] Gör alla { $hops } hopp till { $to }.
}
preview-seen = { $hops ->
    [0] Gå hit.
    [1] Hoppa hit.
   *[other] Alla { $hops } hopp i ett drag.
}
open-chain = Hoppa igen eller tryck på Stanna.
must-hop-on = Stoppförbud: här får du inte stanna. Hoppa igen.
hint-asked = Letar efter ett bra drag…
hint-shown = Tips: { journey }, som pilen visar.
hint-shown-seen = Följ den vita pilen.
hint-marble = Tips: flytta kulan på { $hole }.
hint-marble-seen = Tips: flytta kulan som lyser.
hint-failed = Inget tips kom. Tryck på Tips igen.
tip-pick-up = Tryck på en inringad kula för att se vart den kan gå.
tip-step = Tryck på en vit prick för att ta ett steg dit.
tip-hop = Tryck på en guldring för att hoppa över en kula.
tip-chain = En streckad ring är en kedja av hopp i ett enda drag.
stall-warning = Partiet slutar om { $rounds } drag om ingen kommer närmare sitt bo.
home-warning = { $applies ->
    [yes] Sedan
   *[no] Från
} drag { $turns } räknas { $marbles ->
    [one] din kula
   *[other] dina kulor
} med flagga åt { $alone ->
    [yes] { $name }
   *[no] dina motståndare
}.

nothing-in-hand = Ta först upp en av dina inringade kulor.
not-yours = Den kulan tillhör { $name }. Dina är inringade.
hemmed-in = Den kulan kommer ingenstans.
obstacle-taken = Det hålet är upptaget.
obstacle-step-after-hop = Du kan inte ta ett steg efter ett hopp.
obstacle-not-one-marble = Ett hopp går över precis en kula.
obstacle-classic-distance = Hoppa över en kula intill din och landa precis bakom den.
obstacle-long-distance = Ett hopp kräver samma avstånd på båda sidor.
obstacle-out-of-reach = Inget steg eller rakt hopp leder dit.
obstacle-keep-out = Stoppförbud: du får inte stanna i den udden.
finish-move-first = Gör klart ditt drag först.
took-back-chain = Ångrade hoppen.
took-back = Ångrade { $you ->
    [yes] ditt drag
   *[no] draget av { $name }
} från { $from } till { $to }{ $replies ->
    [0] {""}
    [one] {" "}och svaret
   *[other] {" "}och svaren
}.
took-back-seen = Ångrade { $you ->
    [yes] ditt drag
   *[no] draget av { $name }
}{ $replies ->
    [0] {""}
    [one] {" "}och svaret
   *[other] {" "}och svaren
}.
not-understood = Skriv ett drag som n1 m5, eller ”kulor”, ”drag”, ”senaste” eller ”bräde”.
resume-first = Tryck på Fortsätt först.
not-your-turn = Det går inte att flytta just nu. Tryck på Enter igen när det är din tur.
no-marble-on = Du har ingen kula på { $hole }.
cannot-go = { $from } kan inte gå till { $to }. { $cause }
goes-on-after-step = { $from } till { $to } är ett steg, och då är draget slut. Skriv ett drag i taget.
your-marbles = Dina kulor: { $holes }.
marbles-of = { $name }: { $holes }.
your-moves = Du har { count-of-moves } att välja på. Skriv ett hål för att se vart kulan där kan gå.
moves-from = { $from } till { $holes }.
nobody-has-moved = Ingen har flyttat än.
hole-answer = { $hole }: { $contents }.{ $holes ->
    [none] {""}
   *[other] {" "}Den kan nå { $holes }.
}

wins = { $you ->
    [yes] Du vann!
   *[no] { $name } vann.
}
own-team-wins = Ditt lag vann!
team-wins = { $first } och { $second } vann.
came-in-place = Du kom { place }.
crossed = Du klarade det!
draw = Oavgjort.
gave-up = { $you ->
    [yes] Du gav upp.
   *[no] { $name } gav upp.
}
stands-in = { $camper } tar över.
ran-out-of-time = { $you ->
    [yes] Din tid tog slut.
   *[no] Tiden tog slut för { $name }.
}
called-off = Partiet avbröts.
won-both-home = Hela laget hemma på { count-of-moves }.
all-placed = Alla har fått en placering.
placed-by-stall = Partiet körde fast, så övriga placeringar går till dem som är närmast boet.
everybody-passed = Ingen kunde flytta.
won-all-ten = Alla { marbles-in-words } hemma på { count-of-moves }.
won-full-home = Fullt bo på { count-of-moves }. Från drag { $turns } räknas också { $flagged ->
    [one] kulan i en annan färg
   *[other] de { $flagged } kulorna i andra färger
}.
won-by-stall = Närmast boet när partiet körde fast efter { count-of-moves }.
drawn-by-stall = Lika nära boet när partiet körde fast efter { count-of-moves }.
ranking = Placeringar, med antal steg kvar
rank-place = { $place }.
rank-home = hemma
rank-gave-up = gav upp
rank-out-of-time = tiden ute
rank-steps-left = { $steps } steg kvar
new-records = { $records ->
    [one] Nytt rekord!
   *[other] Nya rekord!
}
record-fewest-moves = Minst antal drag: { $moves }.
record-longest-chain = Längsta kedja: { $hops } hopp.
record-best-streak = Bästa svit: { $wins }.
rating-change = Rating { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = En vinst med hjälp, som Tips eller Ångra, ger inget rekord.
result-of-practice = Det här var träning och räknas inte.
result-of-house-rules = Partier med de här reglerna räknas inte i statistiken.
given-up-early = Partiet hade precis börjat, så det räknas inte.
first-result-stands = Du har spelat klart partiet förut, och bara det resultatet räknas.

previous-move = Förra draget
next-move = Nästa drag
next-moment = Nästa nyckeldrag
more = Mer
find-better = Hitta bättre drag
try-again = Spela härifrån
summary = Till översikten
play-through = Se partiet
watch-from-here = Se härifrån
stop = Stopp
check-moves = Kolla övriga drag
stop-analysing = Sluta kolla
whose-moves = Vems drag?
review-person = { $you ->
    [yes] Dina drag
   *[no] Drag av { $name }
}
who-led = Vem som ledde
analysing = Kollade drag: { $done } av { $all }
analysis-failed = Dragen gick inte att kolla
nothing-to-review = Inga drag är kollade än
on-course = I den här takten: { count-of-moves }
about-level = Det är jämnt
standing-before = Före: { $standing }
leads = { $you ->
    [yes] Du leder
   *[no] { $name } leder
} med { count-of-moves }
standing = { $standing }.
position-in-game = Läge i partiet
review-keys = Piltangenterna går ett drag bakåt eller framåt, Page Up och Page Down fem. N går till nästa nyckeldrag, mellanslag spelar upp partiet och Escape avslutar.
looking-back = Hur gick det?
review-move = Drag { $number }.
moment-best = Drag { $number }: ett toppendrag!
moment-good = Drag { $number }: ett bra drag av { $name }.
moment-mistake = Drag { $number }: ett misstag.
moment-worst = Drag { $number }: misstaget som kostade mest.
game-so-far = Så långt har partiet kommit.
played = { $you ->
    [yes] Du spelade { journey }.
   *[no] { $name } spelade { journey }.
}
good-move = Ett bra drag.
fair-move = Inte illa.
chance-fell = Vinstchansen sjönk från { $before } % till { $after } %.
small-mistake = Det var lite långsamt.
mistake = Här gick ungefär { count-of-moves } till spillo.
better-was = Ett bättre drag var { journey }.
story-result = { $you ->
    [yes] Du
   *[no] { $name }
} { $won ->
    [yes] vann
   *[no] förlorade
} med { count-of-moves }.
story-standing = { $over ->
    [yes] { $standing } vid slutet.
   *[no] { $standing } just nu.
}
story-crossed = Du kom över på { count-of-moves }.
story-costs = { $you ->
    [yes] Du
   *[no] { $name }
} slösade bort { count-of-moves }, och { $rival } { $theirs }.
story-own-costs = { $you ->
    [yes] Du
   *[no] { $name }
} slösade bort { count-of-moves }.
story-turned = Drag { $number } avgjorde: { $you ->
    [yes] din chans
   *[no] chansen för { $name }
} sjönk från { $before } till { $after } %.
story-slips = Det blev { $slips } småmissar, oftast { $kind }.
summary-chain = Längsta kedja: { $hops } hopp, i drag { $number }.
summary-no-chain = Ingen kedja den här gången.
slip-kind = { $kind ->
   *[chain] att missa ett längre drag
    [ladder] att missa en stege
    [block] att bjuda på en kedja
    [rear] att lämna kvar en kula
    [edge] att gå ut åt sidan
    [home] att fylla boet långsamt
}
accuracy = Precision { $percent } %
your-move-for = { $you ->
    [yes] Din tur.
   *[no] Flytta nu åt { $name }.
}
mistake-number = Drag { $turn } · misstag { $number } av { $all }
quiz-task = Du spelade { journey }. Hitta ett bättre drag.
quiz-task-seen = Linjen visar ditt drag. Hitta ett bättre.
judging = Få se…
not-judged = Draget gick inte att kolla.
as-good-as-hard = Det är ett av de bästa dragen här.
same-move = Det är samma drag som i partiet.
still-costs = Då går ungefär { count-of-moves } till spillo.
comes-back = Den här kommer tillbaka om { $days } dagar.

analysis-board = Analysbräde
analysis-board-note = Prova vilka drag du vill och se vilka som är bäst.
analyse = Analysera
back = Tillbaka
set-up = Ställ upp
play-from-here = Spela
best-moves = Bästa dragen
line-help = Tryck för att se linjen på brädet, och en gång till för att göra dess första drag.
no-line = Inget drag än
line-chain = { $hops } hopp
line-ladder = Bygger en stege
line-block = Stoppar en kedja
line-slow-rival = Står i vägen
line-rear = Kommer ikapp
line-home = Fyller boet
line-ground = { $steps } steg framåt
line-plan = Planerar framåt
line-quiet = Ett lugnt drag
line-best = bäst
line-cost = −{ $moves }
line-replies = sedan { $replies }
chance-of = { $name }: { $percent } % vinstchans.
variations = Varianter
main-line = Huvudlinje
variation = { $number }. { $played }
line-in-view = { $line } · { $lines } linjer
too-many-variations = Ett bräde rymmer { $most } linjer. Ta bort en variant först.
remove-variation = Ta bort varianten
keep-analysis = Spara i Dina partier
new-analysis = Nytt bräde
analysis-help = Spelet tänker vidare medan du tittar, på upp till { $millions } miljoner ställningar. Talet bredvid ett drag visar hur många drag som går till spillo.
kept-analyses = Analysbräden
listed-study = { count-of-players }, drag { $number }, { $lines ->
    [one] 1 linje
   *[other] { $lines } linjer
}
remove-study-title = Ta bort analysen?
remove-study-question = Den försvinner för alltid: { $study }.
share-study = Din vän får det här brädet med alla varianter.
editor-title = Ställ upp kulorna
editor-help = Dra kulorna till vilka hål du vill.
who-moves = Vems tur?
to-start = Återställ
fault-home-is-full = { $you ->
    [yes] Du
   *[no] { $name }
} har fullt bo, så partiet är slut. Flytta ut en kula.
fault-keep-out = { $marbles ->
    [one] Kulan med flagga ligger i en udd där den inte får stanna.
   *[other] Kulorna med flagga ligger i uddar där de inte får stanna.
}
marbles-go-back = Alla kulor flyttas tillbaka till start.
your-side = Din färg
against = Mot
play-from-here-help = Det här är träning och räknas inte i din statistik.

missed-chain = Du kunde ha hoppat { $hops } gånger.
broke-ladder = Det förstörde din egen kedja på { $hops } hopp.
missed-ladder = Du kunde ha förberett { $hops } hopp till nästa drag.
gave-chain = Det öppnade för { $name } att hoppa { $hops } gånger.
left-chain = Det hindrade inte { $name } från att hoppa { $hops } gånger.
left-behind = En kula hamnade på efterkälken.
ran-ahead = En kula längst bak behövde komma ikapp först.
strayed = Kulan gick åt sidan, där det finns mindre att hoppa över.
blocked-home = Det spärrade vägen in i ditt eget bo.
missed-ground = Ett annat drag kom { $steps } steg närmare boet.
went-back = Kulan gick bakåt.
missed-plan = En annan plan kom { $steps } steg längre på tre drag.
helped-rival = Det lät { $name } komma { $steps } steg längre på två drag.
slow-finish = De sista kulorna kunde ha kommit hem tidigare.
missed-stronger = Det fanns ett bättre drag.
why-chain = Det blir { $hops } hopp i ett drag.
why-ladder = Det förbereder { $hops } hopp till ditt nästa drag.
why-block = Det hindrar { $name } från att hoppa { $hops } gånger.
why-straggler = Ingen kula hamnar på efterkälken.
why-rear = Det hjälper en kula längst bak att komma ikapp.
why-plan = Det förbereder dina nästa drag.
why-slow-rival = Då står du i vägen för { $name }.
why-finish = Det lägger dina sista kulor till rätta.
why-home = Det fyller ditt bo längst in först.
why-ground = Det tar dig { $steps } steg närmare boet.

more-puzzles = Fler kluringar
calendar = Kalender
pack-name = { $pack ->
   *[daily] Tidigare dagar
    [chain] Kedjor
    [ladder] Stegar
    [home] Kom hem
}
pack-help = { $pack ->
   *[daily] Måndagar är lätta och helger svåra. Bara dagens kluring räknas till dina dagar i rad.
    [chain] Hoppa så långt du kan i ett drag. Kluringarna blir svårare efter hand.
    [ladder] Ett litet första drag förbereder ett långt andra. Kluringarna blir svårare efter hand.
    [home] Få hem alla dina kulor på några få drag. Kluringarna blir svårare efter hand.
}
pack-progress = { $solved } av { $all } lösta
puzzle-title = { $pack ->
   *[daily] Kluring { $number }
    [chain] Kedja { $number }
    [ladder] Stege { $number }
    [home] Kom hem { $number }
}
puzzle-rating = { $rating ->
    [none] Så många du vill, lagom svåra för dig.
   *[other] Din rating i kluringar är { $rating }.
}
puzzle-difficulty = Rating { $rating }
puzzle-rating-change = Din rating i kluringar: { $rating } ({ $rose ->
    [yes] +
   *[no] −
}{ $points }).
puzzle-was-missed = Bara ett första försök utan hjälp höjer den.
own-mistakes = Dina misstag
own-mistakes-note = { $due ->
    [0] { $later } kommer tillbaka om några dagar.
   *[other] Från dina återblickar: { $due } att rätta till.
}
is-solved = klar
streak = { $days ->
    [0] En ny kluring varje dag
    [one] 1 dag i rad
   *[other] { $days } dagar i rad
}
streak-best = { $days ->
    [0] Hur många dagar i rad klarar du?
    [one] Ditt rekord är 1 dag.
   *[other] Ditt rekord är { $days } dagar i rad.
}
solved-today = Löst! Kom tillbaka i morgon.
solo-note = Spela själv: korsa brädet på så få drag du kan.{ $best ->
    [none] {""}
   *[other] {" "}Ditt rekord är { $best }.
}
grade = { $grade ->
    [1] Jättelätt
    [2] Lätt
   *[3] Medel
    [4] Svår
    [5] Jättesvår
}
moves-made = Gjorda drag: { $done } av { $all }
count-of-rows = { $rows ->
    [one] 1 rad
   *[other] { $rows } rader
}
your-move-alone = Din tur.
task-home = Få hem alla dina kulor, till stjärnorna. Du har { count-of-moves } kvar.
task-chain = Ta en kula { count-of-rows } närmare boet, med många hopp i ett drag.
task-ladder = Kom { count-of-rows } närmare boet på två drag. Förbered många hopp med det första.
task-block = Motståndaren kan snart gå { count-of-rows }. Hitta draget som gör att det blir högst { $most }.
threat-is = Motståndaren hotar att gå via { $holes }.
solved-block = Nu kan motståndaren bara gå { count-of-rows }.
not-blocked = Motståndaren kan fortfarande gå { count-of-rows }.
task-last-move = Ta nu en kula { count-of-rows } närmare boet, i ett drag.
task-finish-line = Kan kulan ta sig över mållinjen, { count-of-rows } fram? Den får gå i sicksack.
task-too-near = Kulan är för nära boet för att gå { count-of-rows }. Prova en annan.
finish-line-at = { $from } till { $to } är första raden bakom linjen.
rows-so-far = Rader hittills: { $rows }.
solved = Löst!
solved-home = Alla hemma på { count-of-moves }. Snabbare går det inte.
solved-rows = Du kom { count-of-rows }. Längre går det inte.
solved-streak = { streak }.
solved-before = Den här har du redan löst.
new-daily-puzzle = Det finns en ny kluring för i dag.
not-quite = Inte riktigt.
short-of-home = Dragen är slut, och { $marbles ->
    [one] 1 kula
   *[other] { $marbles } kulor
} är inte hemma än.
short-of-goal = { $rows ->
    [0] Du kom inte närmare boet. Du behöver { $goal } rader.
   *[other] Du kom { count-of-rows }, men behöver { $goal }.
}
rows-bend = Uddarna på sidorna räknas som längre från boet.
solution-shown = Så går det till.
solution-try = Prova själv nu.
daily-result-text = Texten att dela
daily-result-help = { $link ->
   *[yes] Din vän får den här texten och en länk till samma kluring.
    [no] Din vän får den här texten.
} Din lösning förblir hemlig.
daily-result = Tamarack Lake, dagens kluring #{ $number } { $marks } { $tries ->
    [one] Löst på första försöket
   *[other] Löst på { $tries } försök
}{ $hints ->
    [0] .
   *[other] , med { $hints } tips.
}

loading-puzzles = Laddar kluringarna…
loading-language = Laddar språket…
loading-link = Skapar länken…

strategy-lessons = Spela bättre
lessons-welcome = Är spelet nytt för dig?
lessons-help = { $all } korta lektioner visar hur man spelar.
begin-lessons = Börja första lektionen
lessons-progress = { $done } av { $all } lektioner klara
lessons-medal = Klara alla så får du en medalj.
lessons-done = Du klarade alla lektioner!
lessons-ready = Här är din medalj. Nu är du redo att spela!
play-after-lessons = { $first ->
    [yes] Spela ditt första parti
   *[no] Spela ett parti
}
lesson-number = Lektion { $number } av { $all }
stages-done = Klara delar: { $done } av { $all }
stars-on = Stjärnor: { $holes }.
lesson-title = { $lesson ->
   *[step] Steg
    [hop] Hopp
    [chain] Kedja
    [ladder] Bygg en stege
    [together] Alla ska med
    [home] Fyll ditt bo
    [block] Blockera
    [long] Långhopp
    [openings] Två bra öppningar
    [rear] Få med de sista
    [blocking] Stoppa en kedja
    [filling] En snabb spurt
}
lesson-step-1 = Tryck på din kula. Tryck sedan på guldstjärnan.
lesson-step-2 = Gå till stjärnan, ett hål i taget.
lesson-hop-1 = Hoppa över den andra kulan, till stjärnan.
lesson-hop-2 = Du kan hoppa över dina egna kulor också.
lesson-chain-1 = Hoppa, och hoppa igen! Tryck på din kula och sedan på stjärnan.
lesson-chain-2 = En kedja kan svänga. Nå stjärnan på ett drag.
lesson-ladder-1 = Kula, lucka, kula: en stege! Gå till den närmaste stjärnan. Hoppa sedan till nästa.
lesson-ladder-2 = Stegen behöver en kula till. Nå stjärnan på två drag.
lesson-together-1 = Hoppa till stjärnan med kulan längst bak, innan den blir ensam kvar.
lesson-together-2 = Hoppa alltid med den bakre. Nå båda stjärnorna på fyra drag.
lesson-home-1 = Fyll spetsen av ditt bo först, medan vägen dit är fri.
lesson-home-2 = Fyll ditt bo på två drag. Vilken kula kan gå längre in?
lesson-block-1 = Den andra kulan kan hoppa långt. Ställ dig i vägen, på stjärnan.
lesson-block-2 = En motståndares kula är kvar i ditt bo. Efter 30 drag räknas den som din, så fyll sista hålet.
lesson-long-1 = En del spelar med långhopp: lika stor lucka före och efter kulan. Hoppa till stjärnan.
lesson-long-2 = Långhopp kan också bli kedjor. Nå stjärnan på ett drag.
lesson-openings-1 = Korslarven: ta ett steg inåt från kanten av främsta raden. Hoppa sedan fram bakifrån.
lesson-openings-2 = Skallerormen: ta ett steg utåt med samma kula. Hoppa sedan fram bakifrån.
lesson-rear-1 = Sista kulan behöver de andra som stege. Flytta fram den innan de springer vidare.
lesson-rear-2 = Få de två bakre kulorna till stjärnorna på tre drag. Börja med den sista.
lesson-blocking-1 = Motståndaren tänker hoppa över dina kulor. Ta bort en pinne ur den stegen.
lesson-blocking-2 = Kedjan kan ta två vägar. Blockera den där båda går förbi.
lesson-filling-1 = Gör plats: flytta en kula längre in i boet och låt den sista hoppa in.
lesson-filling-2 = Fyll ditt bo på tre drag. Använd den främre kulan som stegpinne innan den går in.
well-done = Bra gjort!
lesson-star-left = Bra! Fyll nu stjärnan som är kvar.
lesson-missed = Försök igen och följ den vita pilen.
lesson-done = Lektionen är klar!
lesson-moral = { $lesson ->
   *[step] En kula kan gå till alla tomma hål bredvid sig.
    [hop] Ett hopp är lika långt som två steg. Ingen kula åker ut.
    [chain] Få över alla dina kulor först, så vinner du.
    [ladder] Ett litet steg nu kan ge en lång kedja sedan.
    [together] Tillsammans hoppar kulorna. Ensamma får de gå.
    [home] Fyll de innersta hålen först, annars står du i vägen för dig själv.
    [block] Stå i vägen för motståndaren, men bli aldrig kvar i någon annans bo.
    [long] Du hittar långhopp under Välj spel.
    [openings] Båda ger en stege direkt och väcker de bakre raderna.
    [rear] Det är din sista kula som vinner loppet, inte din första.
    [blocking] Leta efter motståndarens längsta kedja innan du flyttar.
    [filling] Ett drag inne i boet kan spara två utanför.
}

all-games = Alla partier
unfinished = Pågående
finished = Avslutade
rivals = { $names }
rivals-campers = { $players ->
    [2] Mot { $camper }
   *[other] Mot { $camper } med familj
}
rivals-none = På egen hand
listed-on-board = På brädet nu
listed-your-move = Din tur
listed-unsent = Ditt drag är inte skickat än
listed-unsent-resignation = Dina vänner vet inte än att du gav upp
listed-their-move = Väntar på { $name }
listed-game = { $practice ->
    [yes] Träning: { $company }, { $state }
   *[no] { $company }, { $state }
}
company-solo = Solotur
company-campers = { $level ->
    [none] { $players } spelare
   *[other] { $players } spelare, { $level }
}
company-friends = { $players } spelare, med vänner
company-by-link = { $players } spelare, via länk
listed-unfinished = drag { $number }
listed-length = { $number } drag
listed-crossed = { listed-length }
listed-winner = { $name } vann på { listed-length }
listed-team = { $first } och { $second } vann på { listed-length }
listed-given-up = uppgivet vid drag { $number }
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] vinst på { listed-length }
    [lost] förlust efter { listed-length }
   *[drawn] oavgjort efter { listed-length }
}
counts-as = Nivån ändrades, så det här räknas som ett parti mot { $level }.
unfinished-help = { $games ->
    [0] Inga just nu.
   *[other] Välj ett och spela vidare. Det finns plats för { $most }.
}
finished-help = { $games ->
    [0] Inga avslutade partier än. Varje parti du spelar klart väntar här på en återblick.
   *[other] Välj ett för att få en återblick.
}
remove-title = Ta bort partiet?
remove-question = { $rivals }: { $game }. Det går inte att få tillbaka.
remove-games-title = Ta bort partierna?
remove-games-question = { $games ->
    [one] Det äldsta avslutade partiet
   *[other] De { $games } äldsta avslutade partierna
} tas bort och går inte att få tillbaka.
table-score-falls = Vinster vid ett bord med vänner räknas bara så länge partierna finns kvar.
share-end-again = Dela det igen om din vän fortfarande väntar.
results-stay = Din statistik och din rating påverkas inte.
full-question = Du har fler än { $most } pågående partier. Ta bort ett av dem. De äldsta står först.
storage-is-full = Lagringen är full, så inget nytt sparas. Ta bort några partier för att göra plats, och exportera först om du
    vill ha en kopia. De äldsta står först.
there-is-room = Nu finns det plats.

level = Nivå
level-note = ändras direkt, men partiet räknas på den lättaste nivå det har haft
next-level-is = Nivå i nästa parti: { $level }.
easy-to-see = Extra tydligt
remarks = Camparna småpratar
next-game = Till nästa parti
backup = Spara en kopia av dina partier
speed = Tempo
speed-value = { $speed ->
    [slow] Lugnt
   *[normal] Lagom
    [fast] Snabbt
    [instant] Direkt
}
off = Av
on = På
own-colour = Färg
first = Vem börjar
first-you = Du
a-friend = En vän
applies-to-next-game = Det här gäller från nästa parti.

rules-on = { $rules }.
rule-marbles = { $marbles } kulor
rule-teams = Lag
rule-two-colours = Två färger
rule-places = Placering
rule-keep-out = Stoppförbud
rule-long-hops = Långhopp
rule-all-home = Alla { marbles-in-words }
rule-head-start = Försprång
rule-no-chain-marks = Dolda kedjor
rule-left-out = Gäller inte: { $cause }.
conflict-places = spel om placeringar kräver minst tre spelare
conflict-teams = lag kräver fyra eller sex spelare
conflict-fifteen = femton kulor är för en eller två spelare
conflict-teams-with-places = lag spelar inte om placeringar
marbles = Kulor
marbles-text = Sex ger ett snabbt parti, femton ett längre för två.
hops = Hopp
hops-classic = Klassiska
hops-long = Långa
hops-text = { $long ->
    [yes] Hoppa över en kula från valfritt avstånd och landa lika långt bakom.
   *[no] Hoppa över en granne och landa direkt bakom.
}
home-rule = Så vinner du
home-thirty = { $turns }-dragsregeln
home-all-ten = Alla { marbles-in-words }
home-thirty-text = Fyll ditt bo. Efter { $turns } drag räknas en motståndares kula som är kvar där som din.
home-all-text = Fyll ditt bo med bara dina egna kulor.
keep-out-text = En kula får passera stjärnans andra uddar, men aldrig stanna där.
teams-text = Med fyra eller sex spelare vinner de som sitter mitt emot varandra tillsammans.
two-colours-each = Två färger var
mixed-ages = För stora och små
head-start-none = Inget
head-start-length = { $moves ->
    [0] Inget försprång
   *[other] { $moves } drag före start
}
head-start-text = En person gör några drag innan partiet börjar.
head-start-for = Vem får försprång
head-start-left = { $moves ->
    [one] Ett drag till, sedan börjar partiet.
   *[other] Gör { $moves } drag medan de andra väntar.
}
chain-marks = Visa hela kedjor
chain-marks-text = Streckade ringar visar vart flera hopp i rad kan leda. Stäng av dem om du vill leta själv.
house-rules-note = Partier med 6 eller 15 kulor, stoppförbud, lag eller försprång påverkar varken rating eller rekord.

camper-strength = { $level ->
    [none] Rating { $rating }
   *[other] Rating { $rating } · { $level }
}
camper-score = { $games ->
    [0] Ni har inte mötts än
   *[other] Du vann { $won }, förlorade { $lost }
}
badge = Besegrad utan hjälp
ladder-help = Rating visar hur bra någon spelar här vid sjön. Din stiger när du slår en campare i ett parti för två utan Tips och Ångra. Den sjunker när du förlorar, eller ger upp efter tio drag.
camper-manner = { $number ->
   *[1] Ivrig och lätt att distrahera.
    [2] Tackar aldrig nej till ett hopp.
    [3] Håller ihop hela gänget.
    [4] Rusar i förväg och glömmer resten.
    [5] Lite av varje.
    [6] Bygger stegar.
    [7] Kan inte motstå ett långt skutt.
    [8] Står mitt i vägen.
    [9] Lägger ut sina stegar i förväg.
    [10] Lämnar ingen unge efter sig.
    [11] Ser ditt bästa hopp och förstör det.
    [12] Ser ända ner till sjöns botten.
}
remark = { $name }:
remark-chain = { $number ->
   *[1] Såg du?! Såg du?!
    [2] Skutt, skutt, skutt!
    [3] Långsam, sa du?
    [4] Ta mig om du kan!
    [5] Lånade din stege.
    [6] Eget bygge.
    [7] Tjohooo!
    [8] Långa ben, du vet.
    [9] Helt enligt planen.
    [10] Här lufsar jag.
    [11] Det såg jag i går.
    [12] Som att kasta macka.
}
remark-praise = { $number ->
   *[1] Oj! Lär mig!
    [2] Snacka om skutt!
    [3] Varför så bråttom?
    [4] Hallå, vänta på mig!
    [5] Den hade jag paxat.
    [6] Fint hantverk.
    [7] En gång till!
    [8] Hm. Inte illa.
    [9] Åh, så listigt.
    [10] Nu vaknade jag.
    [11] Klokt gjort.
    [12] Vackert.
}
remark-home = { $number ->
   *[1] En till förrådet!
    [2] Fint näckrosblad.
    [3] Hemma bäst.
    [4] Först in!
    [5] Dörren stod öppen.
    [6] Första stocken lagd.
    [7] Plask!
    [8] Får hornen plats?
    [9] In i lyan.
    [10] Mysigt ide.
    [11] Hemma i holken.
    [12] Andra stranden.
}
remark-won = { $number ->
   *[1] Vann jag? Jag vann!
    [2] Kvacktastiskt!
    [3] Sakta men säkert.
    [4] Ingen tupplur i dag!
    [5] Knyckte segern!
    [6] Ett gott dagsverke.
    [7] Vad kul! Igen?
    [8] Skön promenad.
    [9] Rent rävspel.
    [10] Dags för blåbär.
    [11] Du tar dig.
    [12] Vi ses i skymningen.
}
remark-lost = { $number ->
   *[1] Vad kul det var!
    [2] Där gjorde jag en groda!
    [3] Jag kommer, jag kommer.
    [4] Jag blundade ju bara!
    [5] Du snodde mitt knep!
    [6] Åter till verkstan.
    [7] Bästa partiet någonsin!
    [8] Bra älgat.
    [9] Surt, sa räven.
    [10] Björnstarkt spelat.
    [11] Jag anar ugglor i mossen.
    [12] Sjön är din.
}

setup = Välj spel
named-games = Spelsätt
named-game = { $game ->
   *[classic] Klassiskt
    [quick] Snabbt
    [long-hops] Långhopp
    [big-army] Stor armé
    [teams] Lag
    [two-colours-each] Två färger var
}
named-game-text = { $game ->
   *[classic] Tio kulor var. Först över vinner.
    [quick] Bara sex kulor var, för ett kort parti.
    [long-hops] Hoppa även över kulor långt bort.
    [big-army] Femton kulor var, för två spelare.
    [teams] Du och spelaren mitt emot vinner ihop.
    [two-colours-each] Varje spelare ska få hem två färger.
}
more-rules = Mer
seats = Vem sitter var?
seat = { colour } plats: { player }
seat-name = Namn
own-name = Ditt namn
name-length = högst { $most } tecken
who-sits-here = Vem sitter här?
a-person = En människa
a-camper = En campare
weakest-first = lättast först
own-badge = Symbol
badge-name = { $badge ->
   *[hat] Hatt
    [lantern] Lykta
    [kite] Drake
    [canoe] Kanot
    [tent] Tält
    [guitar] Gitarr
    [compass] Kompass
    [mushroom] Svamp
    [fish] Fisk
    [acorn] Ekollon
    [boot] Känga
    [mug] Mugg
}
turns-board = Vrid brädet mot varje spelare
table-help = Tryck på ett ansikte för att byta vem som sitter där.
link-opens = Via länk börjar du, och bara du kan få ett försprång.
link-seats-friends = Via länk tar vänner även camparnas platser.
table-score = Vinster vid bordet: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name }: { $manner }

invite = Bjud in
optional-name = Ditt namn, om du vill
friends-code = Eller skriv en väns kod
join = Gå med
not-a-code = Det där är ingen kod. En kod har { $signs } bokstäver och siffror, som KTM 4PX.
find-opponent = Hitta motståndare
find-opponent-note = Ett snabbt parti med någon ny
at-this-device = Andra sätt att spela
at-this-device-note = Tillsammans på den här enheten, eller via länk
online-games = Onlinepartier
games-wait = { $games ->
    [one] Ett parti väntar på dig.
   *[other] { $games } partier väntar på dig.
}
company-online = { $players } spelare, online
listed-invitation = Inbjudan
listed-waiting = Väntar på spelare
listed-takeback = Någon vill ångra ett drag
listed-rematch = Returmatch föreslagen

home = Tillbaka
table = Bord
finding-table = Letar efter bordet…
table-is-gone = Bordet finns inte längre.
invited-by = { $named ->
    [yes] { $name } bjuder in dig att spela.
   *[no] Du är inbjuden att spela.
}
seat-is-open-again = Är du { $name }? Gå med, så får du tillbaka din plats.
seat-will-be-forgotten = Webbläsaren kan inte spara något, så du förlorar din plats om du stänger eller laddar om sidan.
invite-your-friends = Bjud in dina vänner
scan-or-code = Skanna här eller skriv koden.
open-seats = { $seats ->
    [0] Alla platser är upptagna.
    [one] En plats är ledig.
   *[other] { $seats } platser är lediga.
}
table-is-full = Alla är här.
waiting-for-start = Väntar på att { $name } ska starta.
start-with-campers = { $campers ->
    [0] Starta
    [one] Starta med en campare
   *[other] Starta med campare
}
qr-code = Länkens QR-kod
table-code = Kod:
the-link = Länken
server-is-private = Bara den här datorn kan gå med. För att släppa in andra startar du servern med --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] Alla som har länken eller koden kan gå med.
   *[no] Alla som har länken kan titta på.
}

open-seat = Ledig
name-of-own-seat = { $name } (du)
online-seat = { $state ->
    [none] { $colour } plats: { $name }
   *[other] { $colour } plats: { $name }, { $state }
}
here = här
away = borta
has-left = har gått
seat-is-reopened = kan gå med igen
camper-plays-for = { $camper } spelar på den här platsen
companion = Någon hos mig
unseats = Den som sitter här förlorar då sin plats.
absence-help = När { $name } har varit borta i { $seconds } sekunder kan en campare spela så länge. Om webbläsaren har glömt platsen gör du den ledig, så att personen kan gå med igen.
rematch-absence-help = När { $name } har varit borta i { $seconds } sekunder kan en campare spela returmatchen så länge.
give-to-camper = Låt en campare spela
reopen-seat = Gör platsen ledig
take-seat-back = Ta tillbaka min plats

table-rules = Platser och regler
clock = Klocka
no-clock = Ingen klocka
quick-clock = { $minutes } min + { $seconds } s
slow-clock = { $days ->
    [one] 1 dag per drag
   *[other] { $days } dagar per drag
}
no-clock-help = Partiet väntar så länge det behövs.
quick-clock-help = Alla har { $minutes } minuter var, och varje drag ger { $seconds } sekunder till. Klockorna startar när alla har flyttat.
slow-clock-help = Den som tar längre tid på sig för ett drag åker ut. Klockorna startar när alla har flyttat.
clock-days = { $hours ->
    [0] { $days } d
   *[other] { $days } d { $hours } h
}
clock-hours = { $hours } h

connected = Online
connecting = Ansluter…
no-connection = Ingen anslutning. Försöker igen…
page-is-too-old = Sidan är för gammal för servern. Ladda om den när du vill: inget går förlorat.
sending-move = Skickar ditt drag…
move-is-on-its-way = Ditt drag är på väg.
move-failed = Ditt drag gick inte igenom.
is-away = { $name } är borta.
game-waits = Partiet väntar.
stranger-is-away = Du vinner om motståndaren är borta i { $seconds } sekunder.
first-move-limit = Ni har { $seconds } sekunder var för första draget.
you-are-watching = Du tittar på.
time-is-running-out = Din tid är snart slut!
camper-plays-for-you = { $camper } har spelat åt dig.
takeback-asked = Du har bett att få ångra ditt drag.
takeback-wanted = { $name } vill ångra ett drag.
takeback-refused = Svaret är nej: ditt drag gäller.
allow-takeback = Tillåt
refuse-takeback = Neka
say = Säg
phrase = { $phrase ->
   *[hello] Hej!
    [good-luck] Lycka till!
    [nice-chain] Snygg kedja!
    [oops] Hoppsan!
    [one-moment] Ett ögonblick…
    [later] Vi ses!
    [thanks] Tack!
    [good-game] Bra spelat!
}
show-phrases = Visa vad andra säger
call-off = Avsluta partiet
call-off-title = Avsluta partiet i förtid?
call-off-question = Partiet slutar för alla, och ingen vinner.
leave-table = Lämna bordet
leave-title = Lämna bordet?
leave-question = { $resigns ->
    [yes] Du ger upp partiet och förlorar din plats.
   *[no] Du förlorar din plats, och bordet försvinner från din lista.
}
rematch-waits = Returmatch: väntar på { $names }.
rematch-wanted = { $count ->
    [one] { $names } vill ha en returmatch.
   *[other] { $names } vill ha en returmatch.
}
title-your-turn = Din tur
tell-me-my-turn = Säg till när det är min tur
push-your-turn = Din tur i kinaschack
push-obstacle = { $obstacle ->
    [framed] Inuti en annan webbplats kan spelet inte säga till när det är din tur.
    [insecure] Spelet kan bara säga till när det är din tur på en adress som börjar med https.
    [not-installed] Lägg till spelet på hemskärmen för att få veta när det är din tur. Hämta sedan dit dina partier med ”Använd en annan enhet”.
    [denied] Tillåt aviseringar från den här webbplatsen i webbläsarens inställningar för att få veta när det är din tur.
    [failed] Webbläsaren slog inte på aviseringar. Du kan försöka igen.
   *[unsupported] Den här webbläsaren kan inte säga till när det är din tur.
}

looking = Letar efter en motståndare…
others-online = { $others ->
    [0] Ingen annan är online just nu.
    [one] En annan spelare är online, men letar inte efter ett parti.
   *[other] { $others } andra spelare är online, men ingen letar efter ett parti.
}
strangers-game = Ett klassiskt parti för två, med klocka: { $clock }. Ni får var sitt lägernamn, och ingen ser ditt riktiga namn. Din rating påverkas inte.
camper-meanwhile = { $camper } är en campare som datorn spelar, och ungefär lika bra som du.
play-and-keep-looking = Spela och leta vidare
play-camper-instead = Spela och sluta leta
stop-looking = Sluta leta
still-looking = Letar fortfarande efter en motståndare. Det här partiet väntar om någon kommer.
new-opponent = Ny motståndare
other-device = Använd en annan enhet
other-device-help = Öppna länken på din andra enhet för att spela dina onlinepartier där också. Den fungerar en gång, i { $minutes } minuter. Håll den för dig själv: den som öppnar den kan spela i ditt namn.
bring-seats = Hämta hit mina partier
bring-seats-help = Länken hämtar onlinepartierna från din andra enhet till den här.
forget-me = Ta bort mitt namn
server-keeps = Servern sparar ditt namn, dina drag och en nyckel som står för den här webbläsaren, tills ingen vid bordet har besökt webbplatsen på { $days } dagar.
forget-question = Ta bort ditt namn och din nyckel nu? Du ger upp dina onlinepartier och lämnar borden. Avslutade partier finns kvar på den här enheten.
forgotten = Ditt namn och din nyckel har tagits bort från servern.
no-server = Länken leder till ett onlinebord, men den här utgåvan av spelet går inte att spela online.
refused = { $cause ->
    [too-fast] Det gick för fort. Vänta lite.
    [too-many-tries] För många försök. Vänta en minut och försök igen.
    [too-many-tables] Du sitter vid för många bord. Lämna ett först.
    [crowded] Servern är full just nu.
    [storage] Servern kan inte spara något just nu. Försök igen om en stund.
    [campers-busy] Alla campare är upptagna. Försök igen om en stund.
    [no-such-table] Länken är fel, eller så har bordet plockats undan.
    [no-such-code] Inget öppet bord har den koden. Kolla den. Har partiet börjat kan du titta på med länken.
    [no-such-pass] Länken är redan använd eller för gammal. Skapa en ny på din andra enhet.
    [table-full] Alla platser är upptagna, men du kan titta på.
    [not-your-seat] Den platsen är inte din.
    [not-maker] Det kan bara den som skapade bordet göra.
    [not-your-turn] Det är inte din tur.
    [illegal-move] Det draget bryter mot reglerna.
    [stale] Partiet har ändrats under tiden.
    [not-now] Det går inte just nu.
    [too-few-seats] Fler än så har redan gått med.
    [not-away] Spelaren är tillbaka, eller har inte varit borta så länge.
    [bad-subscription] Servern kan inte skicka aviseringar till den här webbläsaren.
   *[other] Servern sa nej till det.
}

your-rating = { $rating ->
    [none] Spela ett parti för två utan hjälp, så får du en rating
   *[other] Din rating: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Partier med reglerna du har valt påverkar den inte.
   *[no] Partier med reglerna du har valt ger ingen rating.
}
rating-plot = Din rating under { $duels ->
    [one] 1 parti
   *[other] { $duels } partier
} för två, mellan { $low } och { $high }
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] Inga partier än
   *[other] { $percent } % vunna
}
recent-results = { $games ->
    [one] Senaste partiet
   *[other] De { $games } senaste partierna
}: vinster { $won }, förluster { $lost }, oavgjorda { $drawn }{ $left ->
    [0] {""}
   *[other] , uppgivna { $left }
}
tally-played = Spelade
tally-won = Vunna
tally-lost = Förlorade
tally-drawn = Oavgjorda
tally-given-up = Uppgivna
tally-won-with-help = Vunna med hjälp
tally-streak = Svit
tally-best-streak = Bästa svit
fewest-moves = Minst drag
longest-chain = Längsta kedja
classic-hops = Klassiska hopp
long-hops = Långhopp
no-best = –
solo-best = Bästa solotur: { count-of-moves }
statistics-help = En svit är vinster i rad. Den bryts om du ger upp efter tio drag. En vinst med hjälp, som Tips eller Ångra, förlänger den inte och ger inget rekord. Detta räknas inte: träning, partier med vänner och partier med sex eller femton kulor, lag, stoppförbud eller försprång.
reset-title = Nollställa statistiken?
insights = Insikter
too-few-reviews = { $games ->
    [one] Det är för få partier för att säga något. Se återblicken på 1 avslutat parti till.
   *[other] Det är för få partier för att säga något. Se återblicken på { $games } avslutade partier till.
}
accuracy-trend = I dina { $games } senaste partier med återblick har din precision { $trend ->
    [rising] stigit från { $before } % till { $now } %
    [falling] sjunkit från { $before } % till { $now } %
   *[steady] legat stadigt på ungefär { $now } %
}.
costliest-part = { $part ->
    [opening] Du slösar bort mest i öppningen.
   *[middle] Du slösar bort mest i mitten av partiet.
    [finish] Du slösar bort mest mot slutet.
}
part-of-game = { $part ->
    [opening] Öppningen
   *[middle] Mitten
    [finish] Slutet
}
most-common-slip = Din vanligaste miss är { $kind }.
take-lesson = Gör lektionen
solve-puzzles = Lös kluringar
reset-question = Alla resultat, sviter, rekord och stjärnor raderas, liksom din rating och dina insikter.
restart-title = Börja om partiet?
restart-question = Dragen hittills går förlorade.
resign-title = { $you ->
    [yes] Ge upp partiet?
   *[no] Ger { $name } upp?
}
resign-ends-game = Partiet slutar här.
resign-hands-over = { $you ->
    [yes] { $camper } tar över dina kulor, och de andra spelar vidare.
   *[no] { $camper } tar över kulorna efter { $name }, och de andra spelar vidare.
}
resign-is-final = Det går inte att ångra.
resign-on-turn = Vänta tills det är din tur. Då kan du ge upp, och en campare tar över dina kulor.
ends-streak = { $wins ->
    [one] Det bryter din svit på 1 vinst.
   *[other] Det bryter din svit på { $wins } vinster.
}
costs-rating = För din rating räknas det som en förlust.

share-their-move = Din vän får en länk till partiet och kan göra nästa drag och skicka tillbaka det.
share-your-move = Din vän får en länk till partiet och kan titta nu och spela när turen kommer.
share-hand-over = Länken berättar för dina vänner att du gav upp. De spelar vidare med en campare i ditt ställe.
share-finished = Din vän får en länk till det avslutade partiet och kan se hur det gick och bläddra bland dragen.
share-as-text = Din vän får partiets drag som text, eftersom det inte går att skapa länkar här.
link-names = Namn som följer med länken: { $names }.
share-no-names = Inga namn följer med.
send-link = Skicka länken
share-text = Partiet att dela
share-text-help = För att öppna texten väljer din vän ”Dina partier” i menyn och sedan ”Klistra in parti”.
was-shared = Om inget skickades kan du dela igen.
was-copied = Kopierat. Klistra nu in det där du vill.
copy-by-hand = Kopiera den markerade texten själv och klistra in den där du vill.
was-not-sent = Inte skickat än.
paste-help = Partiets länk eller text (högst { $moves } drag)
export-help = Dina inställningar, din statistik, dina framsteg och dina partier laddas ner som en fil. Om ingen fil kommer kan du kopiera den här texten i stället.
export-text = Exporterad text
export-advice = Behåll filen som säkerhetskopia, för en webbläsare kan tappa det den har sparat. Safari kan rensa det efter en vecka utan besök, om inte spelet ligger på hemskärmen.
import-file = Välj en exporterad fil på högst { $megabytes } MB
import-text = Eller klistra in filens text
import-contents = { $results } resultat, { $studies ->
    [0] {""}
    [one] 1 analysbräde,{" "}
   *[other] { $studies } analysbräden,{" "}
}{ $solved ->
    [0] {""}
    [one] 1 löst kluring eller lektion,{" "}
   *[other] { $solved } lösta kluringar och lektioner,{" "}
}{ $finished ->
    [one] 1 avslutat parti
   *[other] { $finished } avslutade partier
} och { $unfinished ->
    [one] 1 pågående parti
   *[other] { $unfinished } pågående partier
}
import-question = Det här ersätter dina inställningar, { $stored } med filens inställningar, { $file }.{ $playing ->
    [yes] {" "}Partiet på brädet avbryts.
   *[no] {""}
}
imported = { $lasting ->
   *[yes] Importerat.
    [no] Importerat bara för det här besöket, eftersom webbläsaren blockerar lagring.
}

stored-kind = { $kind ->
    [settings] Dina inställningar
    [statistics] Din statistik
    [progress] Dina framsteg i en kluring eller lektion
   *[game] Ett sparat parti
}
storage-unavailable = Lagringen är blockerad eller full. Du kan spela vidare, men inget nytt sparas.
storage-damaged = { stored-kind } gick inte att läsa. { $backup ->
    [yes] En säkerhetskopia har sparats.
   *[no] Det fanns inte plats för en kopia, så den sparade texten lämnades som den var.
}
storage-newer = { stored-kind } kommer från en nyare version och ändras inte.
no-portraits = Camparnas porträtt kunde inte laddas.
no-language = Språket kunde inte laddas.
no-puzzles = Kluringarna kunde inte laddas.
puzzle-is-not-out = Kluringen för den dagen har inte kommit än.
game-is-gone = Partiet är inte längre sparat. Det kan ha tagits bort i en annan flik.
review-is-help = En återblick före slutet räknas som hjälp, så det här partiet ger inget rekord.
friend-moved-for-you = Din vän flyttade åt dig, så det här är en träningskopia. Ditt eget parti väntar under Dina partier.
link-moves-for-you = Länken har drag för din del som inte gjordes på den här enheten.
link-has-other-moves = Länkens tidigare drag skiljer sig från dem i ditt parti. Ditt parti behålls som det var.
ignored-parameter = ”{ $name }” i adressen ignorerades: { $cause }.
bad-parameter = ”{ $text }” är inte { $name ->
    [players] 2, 3, 4 eller 6
    [level] easy, medium eller hard
    [camper] en campares nummer från 1 till { $campers }
    [first] you eller camper
    [home] thirty eller all-ten
    [hops] classic eller long
    [marbles] 6, 10 eller 15
    [lang] något av { $languages }
    [puzzle] daily eller en klurings id, som chain-1
    [speed] slow, normal, fast eller instant
    [seed] ett heltal från 0 till 18446744073709551615
    [link-base] en adress som börjar med https:// eller http:// och saknar # och mellanslag
   *[other] off eller on
}
cannot-show-game = Partiet kan inte visas: { $cause }.
link-cut-short = länken är avklippt. Be om hela länken
link-damaged = länken har ändrats på vägen. Be om den igen
link-newer = länken kommer från en nyare version av spelet
link-no-game = det här är varken ett partis länk eller dess text
too-many-moves = det har fler än { $moves } drag
illegal-move = drag { $number } ({ $played }) är otillåtet: { $why ->
    [over] partiet är redan slut
    [pass] bara den som inte kan flytta får stå över
    [keep-out] med stoppförbud får inget drag sluta i den udden
    [finished] den som är hemma kan bara stå över
    [marble] spelaren i tur har ingen kula där
   *[unreachable] inget steg och ingen kedja av hopp leder dit
}
notation-unexpected = ”{ $text }” är inte { $wanted ->
    [hole] ett hål på brädet
    [move] ett drag som N1-M5 eller pass
    [seat] en spelares siffra, från 0 för Röd till 5 för Vit
    [count] ett antal drag från 0 till 4294967295
   *[position] en del av en ställning (dragen står efter ett ”;”)
}
notation-row-count = en ställning har 17 rader med ”/” emellan, men den här har { $rows }
notation-row-stray = rad { $row } har ”{ $stray }” i stället för ”.” för ett tomt hål eller en siffra från 0 till 5 för en kula
notation-row-length = rad { $row } måste ha { $length } tecken, inte { $found }
notation-no-turn = raderna måste följas av siffran för spelaren i tur och antalet spelade drag
notation-in-move = drag { $number }: { $cause }
notation-marble-count = { colour }, som skrivs ”{ $digit }”, måste ha { marbles-in-words } kulor, inte { $found }
notation-seating = spelarna måste vara bara Röd (skrivs 0), Röd och Blå (0 3), Röd, Rosa och Grön (0 2 4), alla utom Rosa och Vit (0 1 3 4) eller alla sex
notation-empty-seat = { colour }, som skrivs ”{ $digit }”, ska flytta men har inga kulor
not-imported = Inte importerat: { $cause }. Inget har ändrats.
file-too-large = filen är större än gränsen på { $megabytes } MB
file-unreadable = webbläsaren kunde inte läsa filen
file-not-unicode = filen har sparats med en annan teckenkodning. Använd den ursprungliga exporten, eller spara om den som UTF-8
file-empty = filen är tom
file-foreign = det är ingen export från Tamarack Lake
file-newer = filen kommer från en nyare version av spelet
file-repeats-game = filen har två partier med id { $id }
file-has-no-room = webbläsarens lagring är full eller har värden som inte får ändras
file-damaged = filen är skadad eller avklippt{ $detail ->
    [none] {""}
   *[other] {" "}({ $name ->
        [none] {""}
       *[other] i { $name }:{" "}
    }{ $detail })
}
bad-field = { $field } saknas eller har fel värde
bad-number = { $field } måste vara ett heltal från 0 till 4294967295
unsound-tally = statistiken för { $players } spelare mot { $camper } går inte ihop

help-title = Regler och hjälp
help-lead = Bli först med att få dina kulor över stjärnan till ditt bo: udden med streckad kant. Ingen kula åker ut.
help-step = Steg
help-step-picture = En kula med en prick i vart och ett av de sex hålen intill
help-step-text = När det är din tur flyttar du en kula. Den kan ta ett steg till ett tomt hål intill, som visas med en *prick*.
help-hop = Hopp
help-hop-picture = En kula gör tre hopp, över röda och blå kulor
help-hop-text = Den kan också hoppa över en kula intill, oavsett färg, till det tomma hålet rakt bakom. Den får hoppa igen och igen, och det kallas en kedja. En *guldring* visar ett hopp och en *streckad ring* en hel kedja. Du kan inte både gå och hoppa i samma drag.
help-long = Långhopp
help-long-picture = En kula tre hål från en annan landar tre hål bakom den
help-long-text = I ett parti med långhopp får du hoppa över en kula från valfritt avstånd i rak linje. Du landar lika långt bakom den som du stod framför, och alla andra hål på vägen måste vara tomma.
help-win = Att vinna
help-win-picture = Tio röda kulor fyller den översta udden
help-win-text = Den som först får hem alla tio kulor vinner.
help-thirty = 30-dragsregeln
help-thirty-picture = Nio röda kulor och en blå med flagga fyller den översta udden
help-thirty-text = Ingen kan stoppa dig genom att stå kvar i ditt bo. När alla har gjort 30 drag räknas en motståndares kula där som din: du vinner när boet är fullt och minst en kula i det är din egen. Från drag 25 varnar en flagga för varje kula du har som kommer att räknas åt en motståndare. Vill du spela utan regeln ställer du *Så vinner du* på *Alla tio*.
help-stall = Om partiet kör fast
help-stall-picture = Fyra blå kulor spärrar av den tomma spetsen i den översta udden
help-stall-text = Om alla gör 30 drag utan att någon kommer närmare sitt bo än förut har partiet kört fast och tar slut. Den som har minst antal steg kvar vinner, och står det lika blir det oavgjort. Du får en varning tio drag i förväg.
help-set-up = Andra sätt att spela
help-set-up-text = Tryck på din motståndare på startsidan för att öppna *Välj spel*. Välj vilka som spelar och ett spelsätt: Klassiskt, Snabbt, Långhopp, Stor armé, Lag eller Två färger var. Under *Mer* finns reglerna en och en. Vill du turas om med vänner vid samma skärm väljer du *Vänner* och sedan *Spela*.
help-places = *Andra och tredje plats.* Är ni tre eller fler kan de andra spela vidare när den första är hemma, tills bara en är kvar. Kulor som är framme ligger kvar på brädet. Om partiet kör fast går övriga placeringar till dem som är närmast boet.
help-marbles = I *Snabbt* har alla sex kulor. *Stor armé* har femton och är för två spelare, och där väntar 30-dragsregeln till drag 45. Ett bo har alltid lika många hål som du har kulor.
help-keep-out = *Stoppförbud.* Du får hoppa genom stjärnans andra uddar, men bara stanna i din startudd, i ditt bo eller mitt på brädet.
help-teams = *Lag.* Är ni fyra eller sex sitter lagkamraterna mitt emot varandra. Ett lag vinner när båda är hemma. Din lagkamrats kulor räknas aldrig som dina, och du är inte hemma så länge en av dina är kvar i din startudd. Om partiet kör fast läggs de steg som båda har kvar ihop. I *Två färger var* flyttar en spelare lagets båda färger.
help-mixed-ages = *Stora och små.* Med försprång får en person göra upp till tre drag innan de andra börjar. Stäng av *Visa hela kedjor* om du vill hitta kedjorna själv.
help-controls = Så styr du
help-controls-text = Tryck på en av dina kulor och sedan på en prick eller ring, eller dra kulan dit. Håll fingret på en ring för att se vägen dit. Glid till en annan för att välja den, eller bort från alla för att avbryta. Efter en guldring hoppar du igen eller trycker på *Stanna*. *Ångra* tar tillbaka ett drag i taget. Förstora brädet med två fingrar. Under *Draglista* kan du trycka på ett drag för att se det igen, eller vrida brädet. Vill du ge upp väljer du *Meny* och sedan *Ge upp*.
help-key-arrows = *Pilar*
help-key-arrows-text = Gå runt på brädet
help-key-next = *N* *Shift+N*
help-key-next-text = Nästa eller förra kula eller markering
help-key-tap = *Enter* *Mellanslag*
help-key-tap-text = Tryck på hålet där du är
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Stanna, Ångra, Gör om, Tips, Senaste draget
help-key-type = *T*
help-key-type-text = Skriv ett drag, som n1 m5, eller fråga: kulor, drag, senaste, bräde
help-key-back = *Esc* *Backspace*
help-key-back-text = Lägg tillbaka kulan
help-holes = Raderna heter A till Q uppifrån, och hålen numreras från vänster i varje rad. I5 är mitten.
help-campers = Camparna
help-campers-text = Camparna är tolv djur som datorn spelar, vart och ett starkare än det förra. Du får utmana vem du vill. *Lätt* ser ett drag framåt och missar långa kedjor. *Medel* kan se tre drag framåt, men missar saker precis som vi människor. *Svår* ser så långt det går på en femtedels sekund. Ett tips är det drag som ”Svår” skulle göra.
help-better = Bli bättre
help-better-text = Under *Lär dig* finns korta lektioner och ett analysbräde, och *Kluringar* tar aldrig slut. Efter ett parti berättar *Återblick* vad som avgjorde, och dina misstag kommer tillbaka som kluringar. Vänster- och högerpil går igenom dragen, och N går till nästa nyckeldrag.
help-accuracy = *Precision* visar hur nära dina drag kom dem som ”Svår” skulle ha gjort. Ett lika bra drag ger 100. Ett som sinkar dig ett halvt drag eller mer ger 0.
help-online = Spela online
help-online-text = Välj *Vänner* och sedan *Bjud in*, och skicka länken eller läs upp koden. Dina vänner trycker på *Gå med*. Ni kan spela direkt, eller ett drag om dagen. *Bord* visar vilka som är här, och *Ångra* frågar de andra först. Ingen behöver något konto.
help-link = Spela via länk
help-link-text = Välj *Vänner* och sedan *Via länk*, flytta en kula och tryck på *Dela*. Din vän öppnar länken,
    flyttar och skickar tillbaka partiet. Hela partiet ryms i länken, så ingen behöver något konto.
help-questions = Vanliga frågor
help-count = Hur många kulor och hål finns det?
help-count-text = Stjärnan har 121 hål. Alla har tio kulor, så i ett parti används mellan 20 och 60.
help-start = Var börjar spelarna?
help-start-text = Två sitter mitt emot varandra. Tre tar varannan udd. Fyra sitter parvis mitt emot varandra. Sex fyller stjärnan.
help-start-picture = Starten med { $players } spelare
help-lodger = Vad gör jag om en motståndares kula ligger i mitt bo?
help-lodger-text = Fyll de andra hålen. När alla har gjort 30 drag räknas den som din. Med *Alla tio* måste du vänta tills den flyttar, så stäng inte in den.
help-guest = Får min kula stanna i någon annans bo?
help-guest-text = Ja, om ni inte spelar med *Stoppförbud*. Men från drag 30 kan den räknas åt boets ägare, så lämna den inte där.
help-skill = Hur blir jag bättre?
help-skill-text = Håll ihop kulorna, med ett håls lucka emellan så att de bildar en stege att hoppa längs. Leta efter långa kedjor, även över
    motståndarnas kulor. Lämna ingen efter dig: en ensam kula kan inte hoppa. Och fyll spetsen av ditt bo först.
help-china = Kommer spelet från Kina?
help-china-text = Nej. Det dök upp i Tyskland på 1890-talet som Stern-Halma, en stjärnformad variant av det äldre spelet halma.
    Kina kom in i namnet först i Amerika.

end-of-catalogue = {""}
