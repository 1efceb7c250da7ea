### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Svenska
language-tag = sv

page-title = Tamarack Lake Kinaschack
page-description = Kinaschack på en filt vid sjön, för två till sex spelare.
title = Tamarack Lake
subtitle = Kinaschack
loading = Breder ut filten…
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
kin-name = { camper-name } ({ colour })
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
count-of-players = { $players } spelare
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
play-at-table = Spela
challenge = Utmana { $name }
try-camper = Möt { $camper }
continue = Fortsätt
new-game = Nytt parti
start-new-game = Starta parti
restart = Börja om
confirm-restart = Börja om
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
show-best-chain = Bästa kedjan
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
first-lesson = Lär dig spela
try-over = Försök igen
next = Nästa
next-lesson = Nästa lektion
next-puzzle = Nästa kluring
show-solution = Visa lösning
share-result = Dela
copy-result = Kopiera
review = Analys
summary = Översikt
find-better = Hitta bättre
show-line = Bättre väg
explore = Utforska
back-to-review = Till analysen
next-moment = Nästa nyckeldrag
previous-move = Förra draget
next-move = Nästa drag
play-through = Spela upp
stop = Stopp
analyse = Analysera
try-again = Spela om härifrån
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
    [yes] , flaggad enligt boregeln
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
with-friends = { $friends ->
    [one] En vän spelar som { $name }.
   *[other] Med { $friends } vänner.
}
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
}Minimum { $least }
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
    [none] pass
    [0] steg
    [1] hopp
   *[other] { $hops } hopp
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
unsent = Skicka ditt drag med Dela.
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
skipping = Spelar klart resten…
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
must-hop-on = Stoppförbud: hoppa vidare, här får du inte stanna.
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
stall-warning = Ingen kommer framåt: om { $rounds ->
    [one] 1 runda
   *[other] { $rounds } rundor
} slutar partiet i dödläge.
home-warning = { $applies ->
    [yes] Sedan
   *[no] Från
} drag { $turns } räknas { $marbles ->
    [one] den här kulan
   *[other] de här kulorna
} åt { $alone ->
    [yes] { $name }
   *[no] dina motståndare
}.

nothing-in-hand = Ta först upp en av dina inringade kulor.
not-yours = Den kulan tillhör { $name }. Dina är inringade.
hemmed-in = Den kulan kommer ingenstans.
obstacle-taken = Det hålet är upptaget.
obstacle-step-after-hop = Du kan inte ta ett steg efter ett hopp.
obstacle-not-one-marble = Ett hopp går över precis en kula.
obstacle-classic-distance = Ett hopp går till hålet direkt bakom en granne.
obstacle-long-distance = Ett hopp kräver samma avstånd på båda sidor.
obstacle-out-of-reach = Inget steg eller rakt hopp leder dit.
obstacle-keep-out = Stoppförbud: inget drag får sluta i den udden.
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
your-moves = Du har { count-of-moves } att välja på. Skriv ett hål för att se dragen därifrån.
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
won-both-home = Hela laget hemma på { count-of-moves }.
all-placed = Alla har fått en placering.
placed-by-stall = Partiet slutade i dödläge, och avståndet avgjorde resten.
everybody-passed = Ingen kunde flytta.
won-all-ten = Alla { marbles-in-words } hemma på { count-of-moves }.
won-full-home = Fullt bo på { count-of-moves }: enligt { $turns }-dragsregeln räknades { $flagged ->
    [one] 1 flaggad kula
   *[other] { $flagged } flaggade kulor
} med.
won-by-stall = Närmast boet när partiet slutade i dödläge efter { count-of-moves }.
drawn-by-stall = Lika när partiet slutade i dödläge efter { count-of-moves }.
ranking = Placeringar, med antal steg kvar
rank-place = { $place }.
rank-home = hemma
rank-steps-left = { $steps } steg kvar
new-records = { $records ->
    [one] Nytt rekord!
   *[other] Nya rekord!
}
record-fewest-moves = Minst antal drag: { $moves }.
record-longest-chain = Längsta kedja: { $hops } hopp.
record-best-streak = Bästa svit: { $wins }.
best-chain = Se igen: { $hops } hopp av { $you ->
    [yes] dig
   *[no] { $name }
}
rating-change = Rating { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Inget rekord efter Tips, Analys eller Ångra.
result-of-practice = Det här var träning och räknas inte.
result-of-house-rules = Med de här husreglerna räknas inte partiet.
first-result-stands = Det här var träning: första resultatet gäller.

who-led = Vem som ledde
position-in-game = Läge i partiet
review-keys = Vänster- och högerpil stegar, N går till nästa nyckeldrag, mellanslag spelar upp och Escape avslutar.
key-moments = Nyckeldrag
moment-best = bäst
moment-turning-point = vände
whose-moves = Vems drag
moment-mistake = −{ $cost }
moment-worst = sämst −{ $cost }
analysing = Analyserar: { $done } av { $all }
analysis-failed = Analysen misslyckades
nothing-to-review = Inget att analysera än
on-course = På väg mot { count-of-moves }
about-level = Ungefär jämnt
leads = { $you ->
    [yes] Du leder
   *[no] { $name } leder
} med { count-of-moves }
standing = { $standing }.
review-move = Drag { $number }.
game-so-far = Så långt har partiet kommit.
played = { $you ->
    [yes] Du spelade { journey }.
   *[no] { $name } spelade { journey }.
}
good-move = Ett bra drag.
fair-move = Ett hyfsat drag.
best-moment = Ditt bästa ögonblick: { journey }.
best-moment-seen = Ditt bästa ögonblick!
small-mistake = Det kostade lite.
mistake = Det kostade ungefär { count-of-moves }.
turned-here = Här vände partiet.
worst-move = Det var ditt dyraste drag.
better-was = Bättre var { journey }.

summary-accuracy = { $you ->
    [yes] Din precision: { $percent } %.
   *[no] Precision för { $name }: { $percent } %.
}
summary-chain = Bästa kedja: { $hops } hopp, i drag { $number }.
summary-no-chain = Ingen kedja den här gången.
summary-close = Det var jämnt in i det sista.
summary-led = { $you ->
    [yes] Du ledde hela vägen.
   *[no] { $name } ledde hela vägen.
}
summary-turned = { $you ->
    [yes] Du fick övertaget i drag { $number }.
   *[no] { $name } fick övertaget i drag { $number }.
}
exploring = Utforskar
your-move-for = { $you ->
    [yes] Din tur.
   *[no] Flytta åt { $name }.
}
line-is-playing = Den bättre vägen…
in-the-game = I själva partiet: { $standing }.
hard-would-play = ”Svår” skulle spela { journey }.
hard-would-play-seen = ”Svår” skulle följa den vita pilen.
mistake-number = Drag { $turn } · { $number } av { $all }
quiz-task = Du spelade { journey }. Hitta ett bättre drag.
quiz-task-seen = Spåret visar vad som spelades. Hitta ett bättre drag.
judging = Få se…
not-judged = Inget omdöme.
as-good-as-hard = Lika bra som ”Svår” hade spelat.
same-move = Det är samma drag som spelades.
still-costs = Det kostar ungefär { count-of-moves }.

missed-chain = Det fanns en längre kedja: { $hops } hopp.
broke-ladder = Det rev din egen stege på { $hops } hopp.
missed-ladder = Du kunde ha byggt en stege på { $hops } hopp.
gave-chain = Det gav { $name } en kedja på { $hops } hopp.
left-chain = { $name } fick behålla en kedja på { $hops } hopp.
left-behind = En kula hamnade på efterkälken.
ran-ahead = En kula rusade före, fast en bakre behövde komma ikapp.
strayed = Kulan vek av från mitten, där stegarna finns.
blocked-home = Det spärrade vägen in i ditt eget bo.
missed-ground = Ett annat drag gav { $steps } steg mer.
missed-stronger = Ett annat drag var starkare.
why-chain = Det är en kedja på { $hops } hopp.
why-ladder = Det ger dig en stege på { $hops } hopp.
why-block = Det stoppar en kedja på { $hops } hopp för { $name }.
why-straggler = Ingen kula hamnar på efterkälken.
why-home = Det fyller ditt bo från spetsen.
why-ground = Det ger { $steps } steg.

pack-name = { $pack ->
   *[daily] Dagens
    [chain] Kedjor
    [ladder] Stegar
    [home] Boet
}
pack-help = { $pack ->
   *[daily] Alla får samma kluring. Måndagar är lätta och helger svåra. Tidigare dagar går att spela, men de förlänger
        inte sviten.
    [chain] Hitta det drag som tar dig längst. Det blir svårare efter hand.
    [ladder] Kom längst på två drag, där det första ser svagt ut. Det blir svårare efter hand.
    [home] Få hem alla tio på så få drag som möjligt. Det blir svårare efter hand.
}
pack-progress = { $solved } av { $all } lösta
puzzle-title = { $pack ->
   *[daily] Kluring { $number }
    [chain] Kedja { $number }
    [ladder] Stege { $number }
    [home] Bo { $number }
}
is-solved = klar
streak = { $days ->
    [0] Ingen svit än
    [one] 1 dag i rad
   *[other] { $days } dagar i rad
}
streak-best = { $days ->
    [0] Starta en med dagens kluring
   *[other] Rekord: { $days }
}
solo-note = { $best ->
    [none] Korsa det tomma brädet på minst antal drag
   *[other] Ditt rekord: { $best } drag
}
grade = Svårighet { $grade } av { $hardest }
moves-made = Gjorda drag: { $done } av { $all }
steps-so-far = Steg: { $gain } av { $par }
your-move-alone = Din tur.
task-home = Få hem alla tio på { count-of-moves }. De andra står stilla.
task-chain = Hitta kedjan som ger { $steps } steg. Den kan gå åt sidan eller bakåt.
task-ladder = Kom { $steps } steg framåt på två drag: bygg en stege och klättra.
solved = Löst!
solved-home = Alla tio hemma på { count-of-moves }. Snabbare går det inte.
solved-gain = { $steps } steg framåt. Bättre går det inte.
solved-streak = { streak }.
solved-before = Den här har du redan löst.
new-daily-puzzle = Det finns en ny kluring för i dag.
not-quite = Inte riktigt.
short-of-home = { $marbles ->
    [one] 1 kula
   *[other] { $marbles } kulor
} är kvar utanför, och det fattas { count-of-steps }.
short-of-par = Det fattas { count-of-steps } till bästa lösningen, som ger { $par }.
count-of-steps = { $steps } steg
solution-shown = Så går det till.
solution-try = Prova själv nu.
daily-result-text = Raden att dela
daily-result-help = Den här raden avslöjar inget.
daily-result = Tamarack Lake, dagens kluring #{ $number } { $marks } { $tries ->
    [one] Löst på första försöket
   *[other] Löst på { $tries } försök
}{ $hints ->
    [0] .
   *[other] , med { $hints } tips.
}

lesson-number = Lektion { $number }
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
}
lesson-step-1 = Tryck på din kula. Tryck sedan på guldstjärnan.
lesson-step-2 = Gå till stjärnan, ett hål i taget.
lesson-hop-1 = Hoppa över den andra kulan, till stjärnan.
lesson-hop-2 = Du kan hoppa över dina egna kulor också.
lesson-chain-1 = Hoppa, och hoppa igen! Tryck på din kula och sedan på stjärnan.
lesson-chain-2 = En kedja kan svänga. Nå stjärnan på ett drag.
lesson-ladder-1 = Kula, lucka, kula: en stege! Gå till den närmaste stjärnan och klättra sedan till nästa.
lesson-ladder-2 = En stegpinne fattas. Nå stjärnan på två drag.
lesson-together-1 = Flytta din sista kula medan den har en stege kvar.
lesson-together-2 = Hoppa alltid med den bakre. Nå båda stjärnorna på fyra drag.
lesson-home-1 = Fyll spetsen först, medan vägen dit är fri.
lesson-home-2 = Fyll ditt bo på två drag. Vilken kula kan gå längre in?
lesson-block-1 = Motståndaren har en lång kedja. Ställ dig i vägen.
lesson-block-2 = En motståndarkula blockerar ditt bo. Efter 30 drag räknas den som din, så fyll sista hålet.
lesson-long-1 = En del spelar med långhopp. Landa lika långt bakom kulan som du stod framför den.
lesson-long-2 = Långhopp kan också bli kedjor. Nå stjärnan på ett drag.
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
    [home] Innersta hålen först, annars stänger du dig ute.
    [block] Blockera kedjor, men bli aldrig kvar i någon annans bo.
    [long] Slå på långhopp under Husregler.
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
listed-crossed = { $number } drag
listed-winner = { $name } vann på { $number } drag
listed-team = { $first } och { $second } vann på { $number } drag
listed-verdict = { $verdict ->
    [won] vinst på { $number } drag
    [lost] förlust efter { $number } drag
   *[drawn] oavgjort efter { $number } drag
}
counts-as = Räknas mot den svagaste du mötte: { $level }.
unfinished-help = { $games ->
    [0] Inga just nu.
   *[other] Välj ett och spela vidare. Det finns plats för { $most }.
}
finished-help = { $games ->
    [0] Inga avslutade partier än. Varje parti du spelar klart väntar här på analys.
   *[other] Välj ett att analysera.
}
remove-title = Ta bort partiet?
remove-question = { $rivals }: { $game }. Det går inte att få tillbaka.
remove-games-title = Ta bort partierna?
remove-games-question = { $games ->
    [one] Det äldsta avslutade partiet
   *[other] De { $games } äldsta avslutade partierna
} tas bort och går inte att få tillbaka.
results-stay = Din statistik och din rating påverkas inte.
full-question = Du har fler än { $most } pågående partier. Ta bort ett av dem. De äldsta står först.
storage-is-full = Lagringen är full, så inget nytt sparas. Ta bort några partier för att göra plats, och exportera först om du
    vill ha en kopia. De äldsta står först.
there-is-room = Nu finns det plats.

level = Nivå
level-note = ändras direkt; partiet räknas mot den svagaste du möter
next-level-is = Nivå i nästa parti: { $level }.
easy-to-see = Extra tydligt
remarks = Camparna småpratar
next-game = Till nästa parti
backup = Säkerhetskopia
friends-here = Vänner på den här enheten
friends-note = tryck på en plats
seat-friend = vän
seat-camper = campare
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
first-camper = En campare
applies-to-next-game = Det här gäller från nästa parti.

rules-on = { $rules }.
rule-marbles = { $marbles } kulor
rule-teams = Lag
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
home-rule = Boregel
home-thirty = { $turns }-dragsregeln
home-all-ten = Alla { marbles-in-words }
home-thirty-text = Efter { $turns } drag räknas en motståndares kula i ditt bo som din.
home-all-text = Bara dina egna kulor kan fylla ditt bo.
keep-out-text = Du får passera de andra uddarna, men aldrig stanna där.
teams-text = Med fyra eller sex spelare vinner de som sitter mitt emot varandra tillsammans.
mixed-ages = För stora och små
head-start-none = Inget
head-start-length = { $moves ->
    [0] Inget försprång
   *[other] { $moves } drag före start
}
head-start-text = En person gör några drag innan partiet börjar.
head-start-for = Vem får försprång
head-start-for-note = vid bordet under Vänner
head-start-left = { $moves ->
    [one] Ett drag till, sedan börjar partiet.
   *[other] Gör { $moves } drag medan de andra väntar.
}
chain-marks = Visa kedjor
chain-marks-text = Utan de streckade ringarna får du hitta kedjorna själv.
house-rules-note = Med annat antal kulor, stoppförbud, lag eller försprång påverkar partiet varken rating eller rekord.

camper-strength = { $level ->
    [none] { $rating }
   *[other] { $rating } · { $level }
}
camper-score = { $games ->
    [0] Ni har inte mötts än
   *[other] Ditt facit: { $won }–{ $lost }
}
badge = Besegrad utan hjälp
ladder-help = Din rating bygger på partier för två. Vinner du utan Tips och Ångra stiger den. Förlorar du, eller ger upp
    efter tio drag, sjunker den. Skalan är vår egen.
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

seats = Platser
seat = { colour } plats: { player }
seat-name = Namn
own-name = Ditt namn
name-length = högst { $most } tecken
who-sits-here = Vem sitter här?
a-person = En människa
turns-board = Vrid brädet mot varje spelare
table-help = Tryck på en plats för att ändra den.
link-seats-friends = Via länk tar vänner även camparnas platser.
table-score = Vinster vid bordet: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name } { $strength }

your-rating = { $rating ->
    [none] Vinn ett parti för två utan hjälp, så får du en rating
   *[other] Din rating: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Med dina husregler påverkas den inte.
   *[no] Med dina husregler ger partierna ingen rating.
}
rating-plot = Din rating under { $duels ->
    [one] 1 duell
   *[other] { $duels } dueller
}, mellan { $low } och { $high }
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
fewest-moves = Snabbast
longest-chain = Längsta kedja
classic-hops = Klassiska hopp
long-hops = Långhopp
no-best = –
solo-best = Bästa solotur: { count-of-moves }
statistics-help = Träning, partier med vänner och partier med de flesta husregler räknas inte. En vinst med Tips, Ångra eller analys före slutet ger inget rekord och påverkar inte sviten. Att ge upp efter tio drag räknas, och bryter sviten.
reset-title = Nollställa statistiken?
reset-question = Alla resultat, sviter, rekord och märken raderas, liksom din rating.
restart-title = Börja om partiet?
restart-question = Dragen hittills går förlorade.
ends-streak = { $wins ->
    [one] Det bryter din svit på 1 vinst.
   *[other] Det bryter din svit på { $wins } vinster.
}
costs-rating = För din rating räknas det som en förlust.

share-help = Den som öppnar det här ser partiet och kan, om det pågår, göra nästa drag och skicka tillbaka det.
link-names = Namn i länken: { $names }.
share-text = Partiet att dela
share-text-help = { $link ->
    [no] Den här utgåvan av spelet har ingen webbadress och delar därför text.{" "}
   *[yes] {""}
}Du öppnar ett parti från text med ”Dina partier” och sedan ”Klistra in parti”.
was-shared = Om inget skickades kan du dela igen.
was-copied = Kopierat. Klistra in det där du vill.
copy-by-hand = Texten är markerad. Kopiera den och klistra in den där du vill.
was-not-sent = Inte skickat än.
paste-help = Partiets länk eller text (högst { $moves } drag)
export-help = Dina inställningar, din statistik, dina framsteg och dina partier laddas ner som en fil. Om ingen fil kommer kan du kopiera den här texten i stället.
export-text = Exporterad text
export-advice = Spelet ber webbläsaren att behålla allt, men Safari kan ändå rensa det efter en vecka utan besök,
    om inte spelet ligger på hemskärmen. Filen är din säkerhetskopia.
import-file = Välj en exporterad fil på högst { $megabytes } MB
import-text = Eller klistra in filens text
import-contents = { $results } resultat, { $solved ->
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
review-is-help = En analys före slutet räknas som hjälp, så det här partiet ger inget rekord.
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
    [seat] en plats från 0 till 5
    [count] ett antal drag från 0 till 4294967295
   *[position] en del av en ställning (dragen står efter ett ”;”)
}
notation-row-count = en ställning har 17 rader med ”/” emellan, men den här har { $rows }
notation-row-stray = rad { $row } har ”{ $stray }” i stället för ”.” eller en plats från 0 till 5
notation-row-length = rad { $row } måste ha { $length } tecken, inte { $found }
notation-no-turn = raderna måste följas av platsen i tur och antalet spelade drag
notation-in-move = drag { $number }: { $cause }
notation-marble-count = plats { $seat } måste ha { marbles-in-words } kulor, inte { $found }
notation-seating = platserna måste vara 0, eller 0 3, eller 0 2 4, eller 0 1 3 4, eller alla sex
notation-empty-seat = plats { $seat } ska flytta men har inga kulor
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
help-lead = Bli först med att få dina tio kulor över stjärnan till ditt bo, udden med streckad kant. Inga kulor slås ut.
help-step = Steg
help-step-picture = En kula med en prick i vart och ett av de sex hålen intill
help-step-text = När det är din tur flyttar du en kula. Den kan ta ett steg till ett tomt hål intill, som visas med en *prick*.
help-hop = Hopp
help-hop-picture = En kula gör tre hopp, över röda och blå kulor
help-hop-text = Den kan också hoppa över en granne, oavsett färg, till det tomma hålet rakt bakom, och sedan hoppa vidare så
    många gånger du vill. En *guldring* är ett hopp. En *streckad ring* är en hel kedja. Steg och hopp blandas aldrig.
help-long = Långhopp
help-long-picture = En kula tre hål från en annan landar tre hål bakom den
help-long-text = Med den här husregeln får du hoppa över en kula från valfritt avstånd i rak linje. Du landar lika långt bakom den
    som du stod framför, och alla andra hål på vägen måste vara tomma.
help-win = Att vinna
help-win-picture = Tio röda kulor fyller den översta udden
help-win-text = Den som först får hem alla tio kulor vinner. Med regeln *Alla tio* räknas bara dina egna.
help-thirty = 30-dragsregeln
help-thirty-picture = Nio röda kulor och en flaggad blå fyller den översta udden
help-thirty-text = Det lönar sig inte att stå kvar, om du inte väljer ”Alla tio”. När alla har gjort 30 drag vinner den som har fullt bo
    med minst en egen kula i. Från drag 25 visar en flagga vilka av dina kulor som kommer att räknas åt en motståndare.
help-stall = Dödläge
help-stall-picture = Fyra blå kulor spärrar av den tomma spetsen i den översta udden
help-stall-text = Går det 30 rundor utan att någon kommer närmare sitt bo än tidigare, tar partiet slut. Den som har minst antal
    steg kvar vinner, och står det lika blir det oavgjort. Du får en varning tio rundor i förväg.
help-places = *Placeringar.* Är ni tre eller fler kan de andra spela vidare när den första är hemma. Den som blir klar behåller sin
    placering, och kulorna ligger kvar. Partiet slutar när bara en är kvar. Vid dödläge placeras resten efter avstånd.
help-marbles = *Sex eller femton kulor.* Starten och boet har lika många hål som du har kulor. Femton är för två spelare, och då
    gäller boregeln efter 45 drag i stället för 30.
help-keep-out = *Stoppförbud.* Inget drag får sluta i någon av stjärnans uddar, utom de två med din start och ditt bo. En kedja får
    passera genom dem.
help-teams = *Lag.* Är ni fyra eller sex sitter lagkamraterna mitt emot varandra, och det lag som först har båda hemma vinner. Din lagkamrats
    kula fyller aldrig ditt bo, och du är inte hemma så länge en kula ligger i din start. Vid dödläge läggs bådas steg ihop.
help-mixed-ages = *Stora och små.* Med försprång får en person göra upp till tre drag före start. ”Visa kedjor” går att stänga av.
help-controls = Så styr du
help-controls-text = Tryck på en inringad kula och sedan på en markering, eller dra kulan dit. Håll fingret på en markering för att se
    vägen: glid till en annan för att välja den, eller bort från alla för att avbryta. Efter en guldring hoppar du igen eller
    trycker på *Stanna*. *Ångra* tar tillbaka ett drag i taget. Förstora brädet med två fingrar. Under *Draglista* kan du se
    senaste draget igen och vrida brädet.
help-key-arrows = *Pilar*
help-key-arrows-text = Gå runt på brädet
help-key-next = *N* *Shift+N*
help-key-next-text = Nästa eller förra kula eller markering
help-key-tap = *Enter* *Mellanslag*
help-key-tap-text = Tryck på hålet i fokus
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Stanna, Ångra, Gör om, Tips, Senaste draget
help-key-type = *T*
help-key-type-text = Skriv ett drag, som n1 m5, eller fråga: kulor, drag, senaste, bräde
help-key-back = *Esc* *Backspace*
help-key-back-text = Lägg tillbaka kulan
help-holes = Raderna heter A till Q uppifrån, och hålen numreras från vänster i varje rad. I5 är mitten.
help-campers = Camparna
help-campers-text = De är tolv, var och en starkare än den förra, och du får utmana vem du
    vill. *Lätt* ser ett drag framåt och missar långa kedjor. *Medel* kan se tre drag framåt, men förbiser
    saker precis som vi människor. *Svår* ser så långt det går på en femtedels sekund. Ett tips är det drag som ”Svår” skulle göra.
help-better = Bli bättre
help-better-text = Under *Lär dig* finns åtta korta lektioner, och varje dag kommer en ny kluring. Efter ett parti visar *Analys* dina
    dyraste drag och varför de kostade så mycket. Vänster- och högerpil stegar genom partiet, och N går till nästa nyckeldrag.
help-accuracy = *Precision* visar hur nära dina drag kom dem som ”Svår” skulle ha gjort. Varje drag ger 100 om det inte kostade något, och 0 om det kostade ett halvt drag eller mer.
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
help-lodger-text = Fyll de andra hålen. När alla har gjort 30 drag räknas den som din. Med ”Alla tio” måste du
    vänta tills den flyttar, så stäng inte in den.
help-guest = Får min kula stanna i någon annans bo?
help-guest-text = Utan stoppförbud får kulor passera och stanna i alla uddar. Men med 30-dragsregeln räknas kulan åt boets ägare, så flytta vidare.
help-skill = Hur blir jag bättre?
help-skill-text = Håll ihop kulorna, med ett håls lucka emellan så att de bildar en stege att hoppa längs. Leta efter långa kedjor, även över
    motståndarnas kulor. Lämna ingen efter dig: eftersläntrare får gå. Och fyll spetsen av ditt bo först.
help-china = Kommer spelet från Kina?
help-china-text = Nej. Det dök upp i Tyskland på 1890-talet som Stern-Halma, en stjärnformad variant av det äldre spelet halma.
    Kina kom in i namnet först i Amerika.

end-of-catalogue = {""}
