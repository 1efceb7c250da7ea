### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Español
language-tag = es

page-title = Damas chinas de Tamarack Lake
page-description = Damas chinas sobre una manta a la orilla de un lago, para dos a seis jugadores.
title = Tamarack Lake
subtitle = Damas chinas
loading = Extendiendo la manta…
loading-game = Tu partida empieza enseguida…
loading-is-slow = Si tarda mucho más, es que falló la descarga. Recarga la página.
needs-javascript = Este juego necesita JavaScript, que está desactivado en este navegador.
failure-title = Lo sentimos, algo salió mal
failure-load = No se pudo cargar el juego. Revisa la conexión y recarga, o prueba con un navegador más reciente.
failure-sandbox = Esta copia del juego no funciona en un entorno aislado ni desde una carpeta. Para eso, usa el archivo único, tamarack-lake.html.
failure-browser = Este navegador es demasiado antiguo para el juego o tiene WebAssembly desactivado.
failure-crash = El juego se detuvo de repente. Recarga para seguir desde la última jugada.
failure-reload = Recargar
failure-start-over = Ir al inicio

between-sentences = {" "}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] Rojo
    [yellow] Amarillo
    [pink] Rosa
    [blue] Azul
    [green] Verde
    [white] Blanco
}
colour-of-marbles = { $colour ->
   *[red] rojo
    [yellow] amarillo
    [pink] rosa
    [blue] azul
    [green] verde
    [white] blanco
}
level-name = { $level ->
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
   *[none] { $name }
}
kin-name = { $number ->
   *[1] Pompón
    [2] Gafitas
    [3] Flor
    [4] Capi
    [5] Hojita
}
camper-name = { $number ->
   *[1] Ardilla
    [2] Rana
    [3] Tortuga
    [4] Liebre
    [5] Mapache
    [6] Castor
    [7] Nutria
    [8] Alce
    [9] Zorro
    [10] Oso
    [11] Búho
    [12] Colimbo
}
player = { $you ->
    [yes] Tú
   *[no] { $name }
}
count-of-moves = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
count-of-hops = { $hops ->
    [one] 1 salto
   *[other] { $hops } saltos
}
count-of-players = { $players ->
    [one] 1 jugador
   *[other] { $players } jugadores
}
journey = { $hops ->
    [0] de { $from } a { $to }
    [1] de { $from } a { $to }
   *[other] de { $from } a { $to } en { $hops } saltos
}
marbles-in-words = { $marbles ->
    [6] seis
    [15] quince
   *[10] diez
}
place = { $place ->
   *[1] 1.º
    [2] 2.º
    [3] 3.º
    [4] 4.º
    [5] 5.º
    [6] 6.º
}
move-number = Jugada { $number }

play = Jugar
play-second = Jugar 2.º
play-first = Jugar 1.º
play-solo = En solitario
play-by-link = Por enlace
play-again = Otra partida
rematch = Revancha
play-on = Seguir por puestos
skip-to-end = Ir al final
house-rules = Reglas caseras
language = Idioma
challenge = Retar a { $name }
try-camper = Contra { $camper }
continue = Continuar
new-game = Nueva partida
start-new-game = Empezar otra
restart = Reiniciar
confirm-restart = Reiniciar
resign = Abandonar
undo = Deshacer
redo = Rehacer
hint = Pista
end-turn = Terminar
pause = Pausa
resume = Reanudar
retry = Reintentar
type-move = Escribir jugada
turn-board = Girar tablero
move-list = Jugadas
notation = Notación
show-last-move = Última jugada
show-best-chain = Ver la mejor cadena
whole-board = Ver todo
load-again = Reintentar
close-move-list = Cerrar la lista de jugadas
dismiss-tips = Ocultar consejos
show-tips = Mostrar consejos
daily-puzzle = Reto del día
puzzles = Retos
earlier-month = Mes anterior
later-month = Mes siguiente
learn = Aprender
try-over = Otra vez
next = Seguir
next-lesson = Otra lección
next-puzzle = Otro reto
show-solution = Ver solución
share-result = Compartir
copy-result = Copiar
review = Repaso
done = Listo
menu = Menú
settings = Ajustes
statistics = Estadísticas
reset = Borrar
confirm-reset = Borrar
help = Ayuda
rules = Reglas
campers = Campistas
friends = Amigos
your-games = Tus partidas
finished-games = Terminadas
show-older = Ver partidas más antiguas
share = Compartir
copy-link = Copiar enlace
copy-text = Copiar texto
paste = Pegar partida
open-pasted = Abrir
export = Exportar
copy-export = Copiar
import = Importar
check-import = Importar texto
confirm-import = Reemplazar
remove = Quitar
make-room = Hacer espacio
remove-oldest = Quitar estas partidas terminadas
keep-all = Conservarlas por ahora
close = Cerrar
cancel = Cancelar
sound = Sonido
fullscreen = Pantalla completa
dismiss = Ocultar
open-as-new-game = Abrir como partida nueva

board = Tablero
board-keys = Las flechas te desplazan, N va a la siguiente canica o marca, Enter toca y T permite escribir una jugada.
your-home = Tu/meta
hole = { $hole }, { $contents }{ $home ->
    [none] {""}
   *[other] , { $home }
}{ $flagged ->
    [yes] , con bandera: puede contar para un rival
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] {"."} { $tap }
}
hole-empty = vacío
hole-star = una estrella por alcanzar
hole-marble = { $you ->
    [yes] tu canica de color { colour-of-marbles }
   *[no] canica de color { colour-of-marbles }
}
hole-home = { $you ->
    [yes] en tu meta
   *[no] en la meta de { $name }
}
tap-pick-up = Levantar
tap-put-down = En la mano. Soltar
tap-end-turn = En la mano. Terminar aquí la jugada
tap-step = Dar un paso aquí
tap-hop = Saltar aquí
tap-chain = Cadena de { $hops } saltos hasta aquí
tap-go-back = Volver aquí

start-a-game = Empezar una partida
change-game = Cambiar
on-this-device = Juntos en este dispositivo.
todays-waits = El reto de hoy te espera.
todays-is-solved = El reto de hoy está resuelto.
moves-first = Empieza { $name }.
players = Jugadores
practice = Práctica
sent-as = Tus enlaces van firmados como { $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] Récord { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] Difícil { $hard } ·{" "}
}Mínimo posible { $least }
typed-marbles = canicas fichas
typed-moves = jugadas movimientos
typed-last = última ultima último ultimo
typed-board = tablero
typed-fillers = de desde a hasta hacia por luego y
typing-example = n1 m5, o jugadas
typing-help = Dos huecos, como n1 m5. O pregunta con canicas, jugadas, última, tablero o un solo hueco.
race = { $percent }% del camino a la meta{ $leads ->
    [yes] , a la cabeza
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] ¡{ $hops } saltos!
}
moves = Jugadas
no-moves = Aún no hay jugadas.
kind-of-move = { $hops ->
    [0] Un paso
    [1] Un salto
   *[other] { $hops } saltos
} { $way ->
   *[up] hacia arriba
    [up-right] arriba a la derecha
    [right] a la derecha
    [down-right] abajo a la derecha
    [down] hacia abajo
    [down-left] abajo a la izquierda
    [left] a la izquierda
    [up-left] arriba a la izquierda
}
listed-pass = No pudo mover
earlier-move = Otra vez la jugada { $number }.
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] pasa
   *[other] { $played }
}

your-move = { $you ->
    [yes] Te toca.
   *[no] Te toca, { $name }.
}
paused = En pausa.
moving = Moviendo…
is-moving = { $name } mueve…
is-thinking = { $name } piensa…
is-next = Le toca a { $name }.
cannot-move = { $you ->
    [yes] No puedes mover.
   *[no] { $name } no puede mover.
}
could-not-move = { $name } no pudo mover.
camper-failed = Los campistas no se cargaron o dejaron de funcionar.
camper-silent = Los campistas no respondieron a tiempo.
camper-illegal = Su jugada { $played } va contra las reglas.
game-is-full = Ninguna partida pasa de { $moves } jugadas.
open-by-link = Haz la primera jugada y toca Compartir para enviarla.
unsent = Toca Compartir para enviar tu jugada.
unsent-resignation = Toca Compartir para avisar a tus amigos.
handed-over = { $name } abandonó y { $camper } tomó su lugar.
handed-over-on-time = A { $name } se le acabó el tiempo y { $camper } tomó su lugar.
await-reply = Abre su respuesta cuando llegue. Puedes volver a compartir el enlace.
moved = { $you ->
    [yes] Moviste { journey }.
   *[no] { $name } movió { journey }.
}
moved-seen = { $you ->
    [yes] { $hops ->
        [0] Diste un paso.
        [1] Saltaste.
       *[other] Diste { $hops } saltos.
    }
   *[no] { $hops ->
        [0] { $name } dio un paso.
        [1] { $name } saltó.
       *[other] { $name } dio { $hops } saltos.
    }
}
passed = { $you ->
    [yes] No tenías jugada y pasaste.
   *[no] { $name } no tenía jugada y pasó.
}
before-that = Antes:
as-before = Igual que antes.
goal = Lleva tus { marbles-in-words } canicas de color { colour-of-marbles } { $bearing ->
   *[0] hasta arriba
    [1] arriba a la derecha
    [2] abajo a la derecha
    [3] hasta abajo
    [4] abajo a la izquierda
    [5] arriba a la izquierda
}.
goal-solo = Lleva las { marbles-in-words } hasta arriba con el mínimo de jugadas.
partner = { $name } juega en tu equipo.
team = Equipo { $letter }
got-home = ¡{ $name } llegó a la meta!
you-are-home = { $you ->
    [yes] ¡Llegaste a la meta!
   *[no] ¡Tu grupo ya llegó!
}
campers-play-on = Los campistas siguen jugando.
skipping = Yendo al final…
pick-up = Elige una canica con borde.
guide-step = Toca un punto para dar un paso.
guide-hop = Toca un aro para saltar.
guide-step-or-hop = Toca un punto (paso) o un aro (salto).
preview = { $hops ->
    [0] Da un paso a { $to }.
    [1] Salta a { $to }.
   *[other] Da los { $hops } saltos hasta { $to }.
}
preview-seen = { $hops ->
    [0] Da un paso aquí.
    [1] Salta aquí.
   *[other] { $hops } saltos en una jugada.
}
open-chain = Salta otra vez o toca Terminar.
must-hop-on = Aquí no se puede parar: sigue saltando.
hint-asked = Buscando una buena jugada…
hint-shown = Pista: { journey }, como indica la flecha.
hint-shown-seen = Sigue la flecha blanca.
hint-marble = Pista: mueve la canica de { $hole }.
hint-marble-seen = Pista: mueve la canica que brilla.
hint-failed = No llegó la pista. Toca Pista otra vez.
tip-pick-up = Consejo: toca una canica con borde y verás adónde puede ir.
tip-step = Consejo: toca un punto blanco para dar un paso.
tip-hop = Consejo: toca un aro dorado para saltar una canica.
tip-chain = Consejo: un aro a rayas es una cadena de saltos en un turno.
stall-warning = La partida acaba en { $rounds ->
    [one] 1 jugada
   *[other] { $rounds } jugadas
} si nadie se acerca a su meta.
home-warning = { $applies ->
    [yes] Desde la jugada { $turns }, { $marbles ->
        [one] tu canica con bandera cuenta
       *[other] tus canicas con bandera cuentan
    }
   *[no] A partir de la jugada { $turns }, { $marbles ->
        [one] tu canica con bandera contará
       *[other] tus canicas con bandera contarán
    }
} para { $alone ->
    [yes] { $name }
   *[no] tus rivales
}.

nothing-in-hand = Primero elige una de tus canicas con borde.
not-yours = Esa canica es de { $name }. Las tuyas tienen borde.
hemmed-in = Esa canica no tiene adónde ir.
obstacle-taken = Ese hueco está ocupado.
obstacle-step-after-hop = Tras un salto no se puede dar un paso.
obstacle-not-one-marble = Se salta justo una canica, ni más ni menos.
obstacle-classic-distance = Salta una canica vecina y cae justo detrás.
obstacle-long-distance = El salto debe medir lo mismo a ambos lados.
obstacle-out-of-reach = Ahí no se llega con un paso ni con un salto recto.
obstacle-keep-out = No puedes parar en esa punta de la estrella.
finish-move-first = Primero termina tu jugada.
took-back-chain = Saltos deshechos.
took-back = Deshiciste { $you ->
    [yes] tu jugada
   *[no] la jugada de { $name }
} desde { $from } hasta { $to }{ $replies ->
    [0] {""}
    [one] {" "}y la respuesta
   *[other] {" "}y las respuestas
}.
took-back-seen = Deshiciste { $you ->
    [yes] tu jugada
   *[no] la jugada de { $name }
}{ $replies ->
    [0] {""}
    [one] {" "}y la respuesta
   *[other] {" "}y las respuestas
}.
not-understood = Escribe una jugada, como n1 m5, o bien canicas, jugadas, última o tablero.
resume-first = Toca Reanudar para seguir.
not-your-turn = Ahora no se puede mover. Presiona Enter otra vez en tu turno.
no-marble-on = No tienes ninguna canica en { $hole }.
cannot-go = No se puede ir de { $from } a { $to }. { $cause }
goes-on-after-step = De { $from } a { $to } es un paso, y con él acaba el turno. Escribe las jugadas de una en una.
your-marbles = Tus canicas: { $holes }.
marbles-of = { $name }: { $holes }.
your-moves = Tienes { count-of-moves } para elegir. Escribe un hueco para ver adónde puede ir su canica.
moves-from = De { $from } a { $holes }.
nobody-has-moved = Nadie ha movido todavía.
hole-answer = { $hole }: { $contents }.{ $holes ->
    [none] {""}
   *[other] {" "}Puede ir a { $holes }.
}

wins = { $you ->
    [yes] ¡Ganaste!
   *[no] Gana { $name }.
}
own-team-wins = ¡Gana tu equipo!
team-wins = Ganan { $first } y { $second }.
came-in-place = Tu puesto: { place }.
crossed = ¡Lo lograste!
draw = Empate.
gave-up = { $you ->
    [yes] Abandonaste.
   *[no] { $name } abandonó.
}
stands-in = { $camper } toma el relevo.
ran-out-of-time = { $you ->
    [yes] Se te acabó el tiempo.
   *[no] A { $name } se le acabó el tiempo.
}
called-off = La partida se canceló.
won-both-home = Todo el equipo en la meta en { count-of-moves }.
all-placed = Todos tienen ya su puesto.
placed-by-stall = La partida se atascó, así que los demás puestos son para quienes están más cerca de la meta.
everybody-passed = Nadie podía mover.
won-all-ten = Las { marbles-in-words } en la meta en { count-of-moves }.
won-full-home = Meta llena en { count-of-moves }. Desde la jugada { $turns }, también { $flagged ->
    [one] cuenta la canica de otro color
   *[other] cuentan las { $flagged } canicas de otros colores
}.
won-by-stall = Más cerca de la meta cuando la partida se atascó, tras { count-of-moves }.
drawn-by-stall = Igual de cerca de la meta cuando la partida se atascó, tras { count-of-moves }.
ranking = Clasificación, con los pasos que faltan
rank-place = { $place }.
rank-home = ¡meta!
rank-gave-up = abandonó
rank-out-of-time = sin tiempo
rank-steps-left = { $steps ->
    [one] a 1 paso
   *[other] a { $steps } pasos
}
new-records = { $records ->
    [one] ¡Nuevo récord!
   *[other] ¡Nuevos récords!
}
record-fewest-moves = Solo { $moves } jugadas.
record-longest-chain = Mejor cadena: { $hops } saltos.
record-best-streak = Mejor racha: { $wins }.
rating-change = Puntuación { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Ganar con ayuda, como Pista o Deshacer, no da récords.
result-of-practice = Era una práctica, así que no cuenta.
result-of-house-rules = Las partidas con estas reglas no cuentan en Estadísticas.
given-up-early = La partida acababa de empezar, así que no cuenta.
first-result-stands = Ya habías terminado esta partida, y solo cuenta aquel resultado.

previous-move = Jugada anterior
next-move = Jugada siguiente
next-moment = Otro momento clave
more = Más
find-better = Buscar algo mejor
try-again = Jugar desde aquí
summary = Volver al resumen
play-through = Ver la partida
watch-from-here = Ver desde aquí
stop = Parar
check-moves = Revisar las demás jugadas
stop-analysing = Dejar de revisar
whose-moves = ¿Jugadas de quién?
review-person = { $you ->
    [yes] Tus jugadas
   *[no] Jugadas de { $name }
}
who-led = Quién iba ganando
analysing = Jugadas revisadas: { $done } de { $all }
analysis-failed = No se pudieron revisar las jugadas
nothing-to-review = Aún no hay jugadas revisadas
on-course = A este ritmo, { count-of-moves } en total
about-level = La carrera está reñida
standing-before = Antes: { $standing }
leads = { $you ->
    [yes] Llevas
   *[no] { $name } lleva
} { count-of-moves } de ventaja
standing = { $standing }.
position-in-game = Momento de la partida
review-keys = Las flechas retroceden o avanzan una jugada, y Re Pág y Av Pág, cinco. N va al siguiente momento clave, Espacio reproduce la partida y Escape sale.
looking-back = ¿Qué tal fue?
review-move = Jugada { $number }.
moment-best = Jugada { $number }: ¡genial!
moment-good = Jugada { $number }: { $name } jugó bien.
moment-mistake = Jugada { $number }: un error.
moment-worst = Jugada { $number }: el error que más costó.
game-so-far = Hasta aquí llega la partida.
played = { $you ->
    [yes] Jugaste { journey }.
   *[no] { $name } jugó { journey }.
}
good-move = Buena jugada.
fair-move = Nada mal.
chance-fell = Las opciones de ganar bajaron del { $before }% al { $after }%.
small-mistake = Fue un poco lenta.
mistake = Hizo perder cerca de { count-of-moves }.
better-was = Era mejor ir { journey }.
story-result = { $you ->
    [yes] { $won ->
        [yes] Ganaste
       *[no] Perdiste
    }
   *[no] { $won ->
        [yes] { $name } ganó
       *[no] { $name } perdió
    }
} por { count-of-moves }.
story-standing = { $over ->
    [yes] { $standing } al final.
   *[no] { $standing } por ahora.
}
story-crossed = Travesía en { count-of-moves }.
story-costs = { $you ->
    [yes] Malgastaste
   *[no] { $name } malgastó
} { count-of-moves }, y { $rival }, { $theirs }.
story-own-costs = { $you ->
    [yes] Malgastaste
   *[no] { $name } malgastó
} { count-of-moves }.
story-turned = Jugada { $number }, clave{ $you ->
    [yes] : tus
   *[no] {" "}para { $name }: sus
} opciones bajaron del { $before } al { $after }%.
story-slips = Hubo { $slips } despistes, sobre todo { $kind }.
summary-chain = Mejor cadena: { $hops } saltos, en la jugada { $number }.
summary-no-chain = Esta vez no hubo cadenas.
slip-kind = { $kind ->
   *[chain] no ver una jugada más larga
    [ladder] no ver una escalera
    [block] regalar una cadena
    [rear] dejar una canica atrás
    [edge] irse hacia un lado
    [home] llenar la meta despacio
}
accuracy = Precisión { $percent }%
your-move-for = { $you ->
    [yes] Te toca.
   *[no] Ahora mueve por { $name }.
}
mistake-number = Jugada { $turn } · error { $number } de { $all }
quiz-task = Jugaste { journey }. Busca una jugada mejor.
quiz-task-seen = La línea muestra tu jugada. Busca una mejor.
judging = A ver…
not-judged = No se pudo revisar esa jugada.
as-good-as-hard = Es una de las mejores jugadas aquí.
same-move = Es la misma jugada que en la partida.
still-costs = Eso hace perder cerca de { count-of-moves }.
comes-back = Este reto volverá en { $days } días.

analysis-board = Tablero de análisis
analysis-board-note = Prueba jugadas y descubre las mejores.
analyse = Analizar
back = Volver
set-up = Colocar
play-from-here = Jugar
best-moves = Mejores jugadas
line-help = Toca para ver la línea en el tablero, y otra vez para hacer su primera jugada.
no-line = Aún sin jugada
line-chain = { $hops } saltos
line-ladder = Crea escalera
line-block = Corta una cadena
line-slow-rival = Estorba al rival
line-rear = Trae la de atrás
line-home = Llena la meta
line-ground = { $steps ->
    [one] Avanza 1 paso
   *[other] Avanza { $steps } pasos
}
line-plan = Prepara un plan
line-quiet = Jugada tranquila
line-best = mejor
line-cost = −{ $moves }
line-replies = luego { $replies }
chance-of = { $name }: { $percent }% de opciones de ganar.
variations = Variantes
main-line = Línea principal
variation = { $number }. { $played }
line-in-view = { $line } · { $lines } líneas
too-many-variations = En un tablero caben { $most } líneas. Quita primero una variante.
remove-variation = Quitar esta variante
keep-analysis = Guardar en Tus partidas
new-analysis = Nuevo tablero
analysis-help = Mientras miras, el juego sigue pensando, hasta { $millions } millones de posiciones. El número junto a una jugada dice cuántas jugadas hace perder.
kept-analyses = Tableros de análisis
listed-study = { count-of-players }, jugada { $number }, { $lines ->
    [one] 1 línea
   *[other] { $lines } líneas
}
remove-study-title = ¿Quitar este análisis?
remove-study-question = Se perderá para siempre: { $study }.
share-study = Envías este tablero, con todas sus variantes.
editor-title = Coloca las canicas
editor-help = Arrastra las canicas adonde quieras.
who-moves = ¿A quién le toca?
to-start = Reiniciar
fault-home-is-full = { $you ->
    [yes] Tu meta
   *[no] La meta de { $name }
} está llena, así que la partida terminó. Saca una canica.
fault-keep-out = { $marbles ->
    [one] La canica con bandera está en una punta donde no puede parar.
   *[other] Las canicas con bandera están en puntas donde no pueden parar.
}
marbles-go-back = Todas las canicas volverán a la salida.
your-side = Tu color
against = Contra
play-from-here-help = Es una práctica, así que no cuenta en tus estadísticas.

missed-chain = Podías saltar { $hops } veces.
broke-ladder = Rompió tu propia cadena de { $hops } saltos.
missed-ladder = Podías preparar { $hops } saltos para tu siguiente turno.
gave-chain = Le abrió camino a { $name } para saltar { $hops } veces.
left-chain = No impidió que { $name } pudiera saltar { $hops } veces.
left-behind = Dejó una canica atrás.
ran-ahead = Antes había que traer una canica de atrás.
strayed = Se fue hacia un lado, donde hay menos que saltar.
blocked-home = Tapó la entrada de tu propia meta.
missed-ground = { $steps ->
    [one] Otra jugada te acercaba 1 paso más a la meta.
   *[other] Otra jugada te acercaba { $steps } pasos más a la meta.
}
went-back = Fue hacia atrás.
missed-plan = { $steps ->
    [one] Otro plan avanzaba 1 paso más en tres jugadas.
   *[other] Otro plan avanzaba { $steps } pasos más en tres jugadas.
}
helped-rival = { $steps ->
    [one] Dejó que { $name } avanzara 1 paso más en dos jugadas.
   *[other] Dejó que { $name } avanzara { $steps } pasos más en dos jugadas.
}
slow-finish = Las últimas canicas podían llegar antes a la meta.
missed-stronger = Había una jugada mejor.
why-chain = Da { $hops } saltos en una jugada.
why-ladder = Prepara { $hops } saltos para tu siguiente turno.
why-block = Impide que { $name } salte { $hops } veces.
why-straggler = No deja ninguna canica atrás.
why-rear = Trae una canica de atrás.
why-plan = Prepara tus siguientes jugadas.
why-slow-rival = Le estorba a { $name }.
why-finish = Coloca bien tus últimas canicas.
why-home = Llena primero el fondo de tu meta.
why-ground = { $steps ->
    [one] Te acerca 1 paso a la meta.
   *[other] Te acerca { $steps } pasos a la meta.
}

more-puzzles = Más retos
calendar = Calendario
pack-name = { $pack ->
   *[daily] Días pasados
    [chain] Cadenas
    [ladder] Escaleras
    [home] A la meta
}
pack-help = { $pack ->
   *[daily] Fácil los lunes, difícil el fin de semana. Solo el reto de hoy suma a tus días seguidos.
    [chain] Salta lo más lejos que puedas en una jugada. Cada reto es más difícil.
    [ladder] Una primera jugada corta prepara una segunda larga. Cada reto es más difícil.
    [home] Lleva todas tus canicas a la meta en pocas jugadas. Cada reto es más difícil.
}
pack-progress = Resueltos: { $solved } de { $all }
puzzle-title = { $pack ->
   *[daily] Reto { $number }
    [chain] Cadena { $number }
    [ladder] Escalera { $number }
    [home] A la meta { $number }
}
puzzle-rating = { $rating ->
    [none] Todos los que quieras, a tu medida.
   *[other] Tu puntuación en retos es { $rating }.
}
puzzle-difficulty = Puntuación { $rating }
puzzle-rating-change = Tu puntuación en retos: { $rating } ({ $rose ->
    [yes] +
   *[no] −
}{ $points }).
puzzle-was-missed = Solo sube al primer intento y sin ayuda.
own-mistakes = Tus errores
own-mistakes-note = { $due ->
    [0] { $later ->
        [one] 1 volverá
       *[other] { $later } volverán
    } en unos días.
   *[other] De tus partidas repasadas: { $due } por corregir.
}
is-solved = hecho
streak = { $days ->
    [0] Un reto nuevo cada día
    [one] Racha de 1 día
   *[other] Racha de { $days } días
}
streak-best = { $days ->
    [0] ¿Cuántos días seguidos lo resolverás?
    [one] Tu récord es 1 día.
   *[other] Tu récord es de { $days } días seguidos.
}
solved-today = ¡Resuelto! Vuelve mañana.
solo-note = Juega sin rivales: cruza el tablero con el mínimo de jugadas.{ $best ->
    [none] {""}
   *[other] {" "}Tu récord es { $best }.
}
grade = { $grade ->
    [1] Muy fácil
    [2] Fácil
   *[3] Medio
    [4] Difícil
    [5] Muy difícil
}
moves-made = Jugadas hechas: { $done } de { $all }
count-of-rows = { $rows ->
    [one] 1 fila
   *[other] { $rows } filas
}
your-move-alone = Te toca.
task-home = Lleva todas tus canicas a la meta, a las estrellas. Tienes { count-of-moves }.
task-chain = Acerca una canica { count-of-rows } a la meta, con muchos saltos en una jugada.
task-ladder = Acércate { count-of-rows } a la meta en dos jugadas. Con la primera, prepara los saltos.
task-block = Tu rival va a avanzar { count-of-rows }. Busca la jugada que le deje { $most } como mucho.
threat-is = Tu rival amenaza con pasar por { $holes }.
solved-block = Ahora tu rival solo puede avanzar { count-of-rows }.
not-blocked = Tu rival aún puede avanzar { count-of-rows }.
task-last-move = Ahora acerca una canica { count-of-rows } a la meta, en una jugada.
task-finish-line = ¿Puede tu canica con bandera cruzar la línea, { count-of-rows } más allá? Vale ir en zigzag.
task-too-near = Esta canica está muy cerca de la meta para avanzar { count-of-rows }. Prueba otra.
finish-line-at = La primera fila tras la línea va de { $from } a { $to }.
rows-so-far = Filas avanzadas hasta ahora: { $rows }.
solved = ¡Resuelto!
solved-home = Todas en la meta en { count-of-moves }. Más rápido, imposible.
solved-rows = Avanzaste { count-of-rows }. Más lejos, imposible.
solved-streak = { streak }.
solved-before = Ya resolviste este reto.
new-daily-puzzle = Hay un nuevo reto del día.
not-quite = Casi.
short-of-home = No te quedan jugadas, y { $marbles ->
    [one] 1 canica no está
   *[other] { $marbles } canicas no están
} en la meta.
short-of-goal = { $rows ->
    [0] No te acercaste a la meta. Necesitas { $goal } filas.
   *[other] Avanzaste { count-of-rows }, pero necesitas { $goal }.
}
rows-bend = Las puntas de los lados cuentan como más lejos de la meta.
solution-shown = Así se hace.
solution-try = Ahora inténtalo tú.
daily-result-text = El mensaje para compartir
daily-result-help = { $link ->
   *[yes] Envías este mensaje y un enlace para probar el mismo reto.
    [no] Envías este mensaje.
} Tu solución queda en secreto.
daily-result = Tamarack Lake, reto del día n.º { $number } { $marks } { $tries ->
    [one] Resuelto a la primera
   *[other] Resuelto en { $tries } intentos
}{ $hints ->
    [0] .
    [one] , con 1 pista.
   *[other] , con { $hints } pistas.
}

loading-puzzles = Cargando los retos…
loading-language = Cargando el idioma…
loading-link = Creando el enlace…

strategy-lessons = Juega mejor
lessons-welcome = ¿Es tu primera vez?
lessons-help = { $all } lecciones cortas te enseñan a jugar.
begin-lessons = Empezar la lección 1
lessons-progress = { $done } de { $all } lecciones hechas
lessons-medal = Termínalas todas y gana una medalla.
lessons-done = ¡Hiciste todas las lecciones!
lessons-ready = Aquí tienes tu medalla. ¡A jugar!
play-after-lessons = { $first ->
    [yes] Jugar tu primera partida
   *[no] Jugar una partida
}
lesson-number = Lección { $number } de { $all }
stages-done = Partes hechas: { $done } de { $all }
stars-on = Estrellas: { $holes }.
lesson-title = { $lesson ->
   *[step] El paso
    [hop] El salto
    [chain] La cadena
    [ladder] Haz una escalera
    [together] Nadie se queda atrás
    [home] Llena tu meta
    [block] El bloqueo
    [long] Saltos largos
    [openings] Dos buenas aperturas
    [rear] Trae a las de atrás
    [blocking] Corta una cadena
    [filling] Un final rápido
}
lesson-step-1 = Toca tu canica. Luego toca la estrella dorada.
lesson-step-2 = Ve hasta la estrella, paso a paso.
lesson-hop-1 = Salta sobre la otra canica, hasta la estrella.
lesson-hop-2 = También puedes saltar sobre tus canicas.
lesson-chain-1 = ¡Salta y vuelve a saltar! Toca tu canica y luego la estrella.
lesson-chain-2 = Una cadena puede girar. Llega a la estrella en una jugada.
lesson-ladder-1 = Canica, hueco, canica: eso es una escalera. Da un paso a la estrella cercana y salta hasta la otra.
lesson-ladder-2 = A esta escalera le falta una canica. Llega a la estrella en dos jugadas.
lesson-together-1 = Salta a la estrella con la canica de atrás, antes de que se quede sola.
lesson-together-2 = Salta siempre con la de atrás. Llega a las dos estrellas en cuatro jugadas.
lesson-home-1 = Llena primero el fondo de tu meta, mientras el camino está libre.
lesson-home-2 = Llena tu meta en dos jugadas. ¿Qué canica puede ir más al fondo?
lesson-block-1 = La otra canica podría saltar muy lejos. Ponte en su camino, en la estrella.
lesson-block-2 = Una canica rival sigue en tu meta. Tras 30 jugadas cuenta como tuya: llena el último hueco.
lesson-long-1 = Hay quien juega con saltos largos: igual distancia antes y después de la canica. Salta a la estrella.
lesson-long-2 = Los saltos largos también se encadenan. Llega a la estrella en una jugada.
lesson-openings-1 = La oruga cruzada: da un paso hacia dentro desde el extremo de la primera fila. Luego salta desde atrás.
lesson-openings-2 = La serpiente: da un paso hacia fuera con la misma canica. Luego salta desde atrás.
lesson-rear-1 = La última canica necesita a las demás como escalera. Tráela antes de que se alejen.
lesson-rear-2 = Lleva las dos canicas de atrás a las estrellas en tres jugadas. Empieza por la última.
lesson-blocking-1 = Tu rival va a saltar sobre tus canicas. Quítale un escalón a esa escalera.
lesson-blocking-2 = Esta cadena tiene dos caminos. Córtala por donde pasan los dos.
lesson-filling-1 = Haz espacio: lleva una canica más al fondo de tu meta y entra saltando con la última.
lesson-filling-2 = Llena tu meta en tres jugadas. Usa la canica de delante como escalón antes de que entre.
well-done = ¡Muy bien!
lesson-star-left = ¡Bien! Ahora ocupa la estrella que falta.
lesson-missed = Prueba otra vez y sigue la flecha blanca.
lesson-done = ¡Lección completa!
lesson-moral = { $lesson ->
   *[step] Una canica puede ir a cualquier hueco libre a su lado.
    [hop] Un salto vale dos pasos. Aquí no se come ninguna canica.
    [chain] Cruza con todas tus canicas antes que nadie y ganarás.
    [ladder] Un pasito ahora puede traer una gran cadena después.
    [together] Juntas, las canicas saltan. Solas, tienen que caminar.
    [home] Llena primero el fondo, o te cerrarás el camino.
    [block] Estorba a tu rival, pero nunca te quedes en su meta.
    [long] Puedes elegir saltos largos en Preparar partida.
    [openings] Las dos crean enseguida una escalera y despiertan a las filas de atrás.
    [rear] La carrera la gana tu última canica, no la primera.
    [blocking] Antes de mover, busca la cadena más larga de tu rival.
    [filling] Una jugada dentro de tu meta puede ahorrarte dos fuera.
}

all-games = Todas
unfinished = En curso
finished = Terminadas
rivals = { $names }
rivals-campers = { $players ->
    [2] Contra { $camper }
   *[other] Contra { $camper } y familia
}
rivals-none = Sin rivales
listed-on-board = Ahora en el tablero
listed-your-move = Te toca
listed-unsent = Falta enviar tu jugada
listed-unsent-resignation = Tus amigos aún no saben que abandonaste
listed-their-move = Esperando a { $name }
listed-game = { $practice ->
    [yes] Práctica: { $company }, { $state }
   *[no] { $company }, { $state }
}
company-solo = En solitario
company-campers = { $level ->
    [none] { $players } jugadores
   *[other] { $players } jugadores, { $level }
}
company-friends = { $players } jugadores, con amigos
company-by-link = { $players } jugadores, por enlace
listed-unfinished = jugada { $number }
listed-length = { $number ->
    [one] 1 jugada
   *[other] { $number } jugadas
}
listed-crossed = { listed-length }
listed-winner = ganó { $name } en { listed-length }
listed-team = { $first } y { $second } ganaron en { listed-length }
listed-given-up = abandono en la jugada { $number }
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] victoria en { listed-length }
    [lost] derrota en { listed-length }
   *[drawn] empate tras { listed-length }
}
counts-as = El nivel cambió, así que cuenta como partida contra «{ $level }».
unfinished-help = { $games ->
    [0] Ninguna por ahora.
   *[other] Elige una para seguir jugando. Caben { $most }.
}
finished-help = { $games ->
    [0] Aún no hay partidas terminadas. Las que termines te esperarán aquí para el repaso.
   *[other] Elige una para repasarla.
}
remove-title = ¿Quitar esta partida?
remove-question = { $rivals }: { $game }. No se podrá recuperar.
remove-games-title = ¿Quitar estas partidas?
remove-games-question = { $games ->
    [one] Se quitará la partida terminada más antigua. No se podrá recuperar.
   *[other] Se quitarán las { $games } partidas terminadas más antiguas. No se podrán recuperar.
}
table-score-falls = Las victorias en una mesa de amigos solo cuentan mientras se conserven sus partidas.
share-end-again = Si la otra persona sigue esperando, compártela otra vez.
results-stay = Tus estadísticas y tu puntuación no cambian.
full-question = Tienes más de { $most } partidas en curso. Quita una, por favor. Las más antiguas van primero.
storage-is-full = El almacenamiento está lleno, así que no se guarda nada nuevo. Quita algunas partidas para hacer espacio, y exporta antes si quieres una copia. Las más antiguas van primero.
there-is-room = Ya hay espacio.

level = Nivel
level-note = cambia al instante, pero la partida cuenta con el nivel más fácil que tuvo
next-level-is = Nivel de la próxima partida: { $level }.
easy-to-see = Fácil de ver
remarks = Los campistas hablan
next-game = Para la próxima partida
backup = Guarda una copia de tus partidas
speed = Velocidad
speed-value = { $speed ->
    [slow] Lenta
   *[normal] Normal
    [fast] Rápida
    [instant] Máxima
}
off = No
on = Sí
own-colour = Color
first = Quién empieza
first-you = Tú
a-friend = Un amigo
applies-to-next-game = Se aplicará en la próxima partida.

rules-on = { $rules }.
rule-marbles = { $marbles } canicas
rule-teams = Equipos
rule-two-colours = Dos colores
rule-places = Por puestos
rule-keep-out = No parar
rule-long-hops = Salto largo
rule-all-home = Meta: las { marbles-in-words }
rule-head-start = Ventaja
rule-no-chain-marks = Cadenas ocultas
rule-left-out = No se aplica: { $cause }.
conflict-places = jugar por puestos requiere tres o más jugadores
conflict-teams = los equipos requieren cuatro o seis jugadores
conflict-fifteen = quince canicas son para uno o dos jugadores
conflict-teams-with-places = en equipos no se juega por puestos
marbles = Canicas
marbles-text = Con seis, la partida es rápida; con quince, más larga y para dos.
hops = Saltos
hops-classic = Clásicos
hops-long = Largos
hops-text = { $long ->
    [yes] Salta una canica desde lejos y cae a igual distancia al otro lado.
   *[no] Salta una canica vecina y cae justo detrás.
}
home-rule = Cómo se gana
home-thirty = { $turns } jugadas
home-all-ten = Las { marbles-in-words }
home-thirty-text = Llena tu meta. Tras { $turns } jugadas, una canica rival que siga en ella cuenta como tuya.
home-all-text = Llena tu meta solo con tus canicas.
keep-out-text = Una canica puede pasar por las otras puntas de la estrella, pero no parar en ellas.
teams-text = Con cuatro o seis jugadores, quienes están frente a frente ganan juntos.
two-colours-each = Dos colores cada uno
mixed-ages = Para grandes y pequeños
head-start-none = No
head-start-length = { $moves ->
    [0] Sin ventaja
    [one] 1 jugada de ventaja
   *[other] { $moves } jugadas de ventaja
}
head-start-text = Una persona hace unas jugadas antes de empezar.
head-start-for = Ventaja para
head-start-left = { $moves ->
    [one] Una jugada más y empieza la partida.
   *[other] Haz { $moves } jugadas mientras los demás esperan.
}
chain-marks = Mostrar cadenas enteras
chain-marks-text = Los aros a rayas muestran adónde llevan varios saltos seguidos. Quítalos para buscar por tu cuenta.
house-rules-note = Las partidas con 6 o 15 canicas, «No parar», equipos o ventaja no cambian tu puntuación ni tus récords.

camper-strength = { $level ->
    [none] Puntuación { $rating }
   *[other] Puntuación { $rating } · { $level }
}
camper-score = { $games ->
    [0] Aún sin partidas
   *[other] Ganaste { $won }, perdiste { $lost }
}
badge = Victoria sin ayuda
ladder-help = La puntuación dice lo bien que juega alguien aquí en el lago. La tuya sube si le ganas a un campista en una partida de dos, sin Pista ni Deshacer. Baja si pierdes o abandonas tras diez jugadas.
camper-manner = { $number ->
   *[1] Muchas ganas y poca atención.
    [2] No le dice que no a ningún salto.
    [3] Lleva a todo el grupo unido.
    [4] Sale disparada y olvida al resto.
    [5] Un poco de todo.
    [6] Construye escaleras.
    [7] No se resiste a un gran salto.
    [8] Se planta justo en tu camino.
    [9] Prepara sus escaleras con tiempo.
    [10] No deja atrás a ningún osezno.
    [11] Ve tu mejor salto y te lo arruina.
    [12] Ve el fondo del lago.
}
remark = { $name }:
remark-chain = { $number ->
   *[1] ¡¿Viste eso?!
    [2] ¡Boing, boing, boing!
    [3] ¿Lenta, yo?
    [4] ¡Atrápame!
    [5] ¿Era tuya la escalera?
    [6] Obra mía.
    [7] ¡Yupiii!
    [8] Patas largas.
    [9] Todo calculado.
    [10] ¡Abran paso!
    [11] Lo vi hace una hora.
    [12] A ras del agua.
}
remark-praise = { $number ->
   *[1] ¡Guau! ¡Enséñame!
    [2] ¡Eso sí es saltar!
    [3] ¿Por qué tanta prisa?
    [4] ¡Oye, espérame!
    [5] Esa la quería yo.
    [6] Buen trabajo.
    [7] ¡Otra, otra!
    [8] Mmm. Nada mal.
    [9] Vaya, qué astucia.
    [10] Se me quitó el sueño.
    [11] Sabia decisión.
    [12] Qué belleza.
}
remark-home = { $number ->
   *[1] ¡Una a la despensa!
    [2] Bonito nenúfar.
    [3] Como en casa.
    [4] ¡Llegué primero!
    [5] Entré sin llamar.
    [6] El primer tronco.
    [7] ¡Al agua!
    [8] ¿Caben mis astas?
    [9] A la madriguera.
    [10] Qué buena cueva.
    [11] Cada búho a su nido.
    [12] La otra orilla.
}
remark-won = { $number ->
   *[1] ¿Gané? ¡Gané!
    [2] ¡Salto de alegría!
    [3] Despacio se llega lejos.
    [4] ¡Hoy no hubo siesta!
    [5] Me llevo el botín.
    [6] Obra terminada.
    [7] ¡Qué divertido! ¿Otra?
    [8] Buen paseo.
    [9] Otra vez será.
    [10] Hora de la miel.
    [11] Vas aprendiendo.
    [12] Vuelve al atardecer.
}
remark-lost = { $number ->
   *[1] ¡Estuvo genial!
    [2] ¡Saltas más que yo!
    [3] Ya llegaré.
    [4] ¡Si solo parpadeé!
    [5] ¡Me robaste el truco!
    [6] De vuelta al taller.
    [7] ¡Qué partidazo!
    [8] Llevas buen paso.
    [9] ¡Y el astuto era yo!
    [10] Te lo ganaste.
    [11] ¡Uh, uh! ¡Cuánto sabes!
    [12] El lago es tuyo.
}

setup = Preparar partida
named-games = Tipo de partida
named-game = { $game ->
   *[classic] Clásica
    [quick] Rápida
    [long-hops] Saltos largos
    [big-army] Gran tropa
    [teams] Equipos
    [two-colours-each] Dos colores
}
named-game-text = { $game ->
   *[classic] Diez canicas cada uno. Gana quien cruza primero.
    [quick] Solo seis canicas cada uno: una partida corta.
    [long-hops] Salta también canicas lejanas.
    [big-army] Quince canicas cada uno, para dos.
    [teams] Tú y quien está enfrente ganan juntos.
    [two-colours-each] Cada jugador lleva dos colores a la meta.
}
more-rules = Más
seats = Quién juega dónde
seat = Asiento { colour }: { player }
seat-name = Nombre
own-name = Tu nombre
name-length = hasta { $most } caracteres
who-sits-here = Quién juega aquí
a-person = Una persona
a-camper = Un campista
weakest-first = primero los más fáciles
own-badge = Emblema
badge-name = { $badge ->
   *[hat] Sombrero
    [lantern] Farol
    [kite] Cometa
    [canoe] Canoa
    [tent] Tienda
    [guitar] Guitarra
    [compass] Brújula
    [mushroom] Hongo
    [fish] Pez
    [acorn] Bellota
    [boot] Bota
    [mug] Taza
}
turns-board = Girar el tablero hacia quien juega
table-help = Toca una cara para cambiar quién juega ahí.
link-opens = Por enlace empiezas tú, y solo tú puedes tener ventaja.
link-seats-friends = Por enlace, tus amigos ocupan también los asientos de los campistas.
table-score = Victorias en esta mesa: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name }: { $manner }

invite = Invitar
optional-name = Tu nombre, si quieres
friends-code = O escribe un código de invitación
join = Unirse
not-a-code = Eso no es un código. Un código tiene { $signs } letras y cifras, como KTM 4PX.
find-opponent = Buscar rival
find-opponent-note = Una partida rápida con alguien nuevo
at-this-device = Otras formas de jugar
at-this-device-note = Juntos en este dispositivo, o por enlace
online-games = Partidas en línea
games-wait = { $games ->
    [one] Te espera una partida.
   *[other] Te esperan { $games } partidas.
}
company-online = { $players } jugadores, en línea
listed-invitation = Invitación
listed-waiting = Esperando jugadores
listed-takeback = Alguien pide deshacer una jugada
listed-rematch = Revancha propuesta

home = Volver
table = Mesa
finding-table = Buscando la mesa…
table-is-gone = Esta mesa ya no existe.
invited-by = { $named ->
    [yes] { $name } te invita a jugar.
   *[no] Te invitan a jugar.
}
seat-is-open-again = ¿Eres { $name }? Únete para recuperar tu asiento.
seat-will-be-forgotten = Este navegador no puede guardar nada, así que perderás tu asiento si cierras o recargas la página.
invite-your-friends = Invita a tus amigos
scan-or-code = Escanea esto o escribe el código.
open-seats = { $seats ->
    [0] No quedan asientos libres.
    [one] Queda un asiento libre.
   *[other] Quedan { $seats } asientos libres.
}
table-is-full = Ya está todo el mundo.
waiting-for-start = Esperando a que { $name } empiece.
start-with-campers = { $campers ->
    [0] Empezar
    [one] Empezar con un campista
   *[other] Empezar con campistas
}
qr-code = Código QR del enlace
table-code = Código:
the-link = El enlace
server-is-private = Solo este dispositivo puede unirse. Para que entren otros, inicia el servidor con --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] Quien tenga el enlace o el código puede unirse.
   *[no] Quien tenga el enlace puede mirar.
}

open-seat = Libre
name-of-own-seat = { $name } (tú)
online-seat = { $state ->
    [none] Asiento { $colour }: { $name }
   *[other] Asiento { $colour }: { $name }, { $state }
}
here = aquí
away = fuera
has-left = se fue
seat-is-reopened = puede volver
camper-plays-for = { $camper } juega en su lugar
companion = Alguien aquí
unseats = Quien juega aquí perderá su asiento.
absence-help = Cuando { $name } lleve { $seconds } segundos fuera, un campista puede jugar hasta que vuelva. Si su navegador olvidó su asiento, libéralo para que pueda unirse otra vez.
rematch-absence-help = Cuando { $name } lleve { $seconds } segundos fuera, un campista puede jugar la revancha hasta que vuelva.
give-to-camper = Que juegue un campista
reopen-seat = Liberar el asiento
take-seat-back = Recuperar mi asiento

table-rules = Asientos y reglas
clock = Reloj
no-clock = Sin reloj
quick-clock = { $minutes } min + { $seconds } s
slow-clock = { $days ->
    [one] 1 día/jugada
   *[other] { $days } días/jugada
}
no-clock-help = La partida espera lo que haga falta.
quick-clock-help = Cada persona tiene { $minutes } minutos, y cada jugada suma { $seconds } segundos. Los relojes arrancan cuando todos han movido.
slow-clock-help = Quien tarde más en una jugada deja la partida. Los relojes arrancan cuando todos han movido.
clock-days = { $hours ->
    [0] { $days } d
   *[other] { $days } d { $hours } h
}
clock-hours = { $hours } h

connected = En línea
connecting = Conectando…
no-connection = Sin conexión. Reintentando…
page-is-too-old = Esta página es demasiado antigua para el servidor. Recárgala cuando quieras: no se pierde nada.
sending-move = Enviando tu jugada…
move-is-on-its-way = Tu jugada va en camino.
move-failed = Tu jugada no se hizo.
is-away = { $name } está fuera.
game-waits = La partida esperará.
stranger-is-away = Ganas si pasa { $seconds } segundos fuera.
first-move-limit = Cada cual tiene { $seconds } segundos para su primera jugada.
you-are-watching = Estás mirando.
time-is-running-out = ¡Se te acaba el tiempo!
camper-plays-for-you = { $camper } ha estado jugando por ti.
takeback-asked = Pediste deshacer tu jugada.
takeback-wanted = { $name } pide deshacer una jugada.
takeback-refused = La respuesta es no: tu jugada se queda.
allow-takeback = Aceptar
refuse-takeback = No
say = Decir
phrase = { $phrase ->
   *[hello] ¡Hola!
    [good-luck] ¡Suerte!
    [nice-chain] ¡Buena cadena!
    [oops] ¡Uy!
    [one-moment] Un momento…
    [later] ¡Hasta luego!
    [thanks] ¡Gracias!
    [good-game] ¡Buena partida!
}
show-phrases = Mostrar lo que dicen los demás
call-off = Anular
call-off-title = ¿Anular la partida?
call-off-question = La partida termina para todos, y nadie gana.
leave-table = Dejar la mesa
leave-title = ¿Dejar la mesa?
leave-question = { $resigns ->
    [yes] Abandonas la partida y, con ella, tu asiento.
   *[no] Pierdes tu asiento, y la mesa desaparece de tu lista.
}
rematch-waits = Revancha: esperando a { $names }.
rematch-wanted = { $count ->
    [one] { $names } quiere la revancha.
   *[other] { $names } quieren la revancha.
}
title-your-turn = Te toca
tell-me-my-turn = Avisarme cuando me toque
push-your-turn = Te toca en las damas chinas
push-obstacle = { $obstacle ->
    [framed] Dentro de la página de otro sitio, el juego no puede avisarte cuando te toca.
    [insecure] El juego solo puede avisarte cuando te toca si su dirección empieza por https.
    [not-installed] Para saber cuándo te toca, añade el juego a tu pantalla de inicio. Luego lleva allí tus partidas con «Usar otro dispositivo».
    [denied] Para saber cuándo te toca, permite las notificaciones de este sitio en los ajustes del navegador.
    [failed] El navegador no activó las notificaciones. Puedes intentarlo otra vez.
   *[unsupported] Este navegador no puede avisarte cuando te toca.
}

looking = Buscando rival…
others-online = { $others ->
    [0] Ahora no hay nadie más en línea.
    [one] Hay otra persona en línea, pero no busca partida.
   *[other] Hay otras { $others } personas en línea, pero ninguna busca partida.
}
strangers-game = Una partida clásica para dos, con reloj: { $clock }. Cada cual recibe un apodo de campamento, y nadie ve tu nombre. Tu puntuación no cambia.
camper-meanwhile = { $camper } es campista, uno de los animales que maneja el juego, y juega más o menos como tú.
play-and-keep-looking = Jugar y seguir buscando
play-camper-instead = Jugar y dejar de buscar
stop-looking = Dejar de buscar
still-looking = Seguimos buscando rival. Si llega alguien, esta partida esperará.
new-opponent = Otro rival
other-device = Usar otro dispositivo
other-device-help = Abre este enlace en tu otro dispositivo para jugar también allí tus partidas en línea. Sirve una sola vez y dura { $minutes } minutos. No lo compartas: quien lo abra podrá jugar en tu nombre.
bring-seats = Traer mis partidas
bring-seats-help = Este enlace trae aquí las partidas en línea de tu otro dispositivo.
forget-me = Quitar mi nombre
server-keeps = El servidor guarda tu nombre, tus jugadas y una clave que representa a este navegador, hasta que pasen { $days } días sin que nadie de la mesa visite este sitio.
forget-question = ¿Quitar ahora tu nombre y tu clave? Abandonas tus partidas en línea y dejas sus mesas. Las partidas terminadas se quedan en este dispositivo.
forgotten = Tu nombre y tu clave se quitaron del servidor.
no-server = Ese enlace lleva a una mesa en línea, pero esta copia del juego no permite jugar en línea.
refused = { $cause ->
    [too-fast] Demasiado rápido. Espera un momento.
    [too-many-tries] Demasiados intentos. Espera un minuto y prueba otra vez.
    [too-many-tables] Estás en demasiadas mesas. Deja una primero.
    [crowded] El servidor está lleno ahora mismo.
    [storage] El servidor no puede guardar nada ahora. Prueba otra vez en un momento.
    [campers-busy] Todos los campistas están ocupados. Prueba otra vez en un momento.
    [no-such-table] El enlace está mal, o la mesa ya se recogió.
    [no-such-code] Ninguna mesa abierta tiene ese código. Revísalo. Si la partida ya empezó, pide el enlace para verla.
    [no-such-pass] Este enlace ya se usó o es demasiado antiguo. Crea uno nuevo en tu otro dispositivo.
    [table-full] No quedan asientos libres, pero puedes mirar.
    [not-your-seat] Ese asiento no es tuyo.
    [not-maker] Eso solo puede hacerlo quien creó la mesa.
    [not-your-turn] No es tu turno.
    [illegal-move] Esa jugada va contra las reglas.
    [stale] La partida cambió mientras tanto.
    [not-now] Eso no se puede hacer ahora.
    [too-few-seats] Ya se unieron más personas que esas.
    [not-away] Esa persona ya volvió, o lleva poco tiempo fuera.
    [bad-subscription] El servidor no puede enviar notificaciones a este navegador.
   *[other] El servidor no lo aceptó.
}

your-rating = { $rating ->
    [none] Juega sin ayuda una partida de dos para tener puntuación
   *[other] Tu puntuación: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Las partidas con las reglas que elegiste no la cambian.
   *[no] Las partidas con las reglas que elegiste no dan puntuación.
}
rating-plot = Tu puntuación en { $duels ->
    [one] 1 partida
   *[other] { $duels } partidas
} de dos, entre { $low } y { $high }
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] Aún sin partidas
   *[other] { $percent }% ganadas
}
recent-results = { $games ->
    [one] Última partida
   *[other] Últimas { $games } partidas
}. Victorias: { $won }, derrotas: { $lost }, empates: { $drawn }{ $left ->
    [0] {""}
   *[other] , abandonos: { $left }
}
tally-played = Partidas
tally-won = Ganadas
tally-lost = Perdidas
tally-drawn = Empates
tally-given-up = Abandonos
tally-won-with-help = Ganadas con ayuda
tally-streak = Racha
tally-best-streak = Mejor racha
fewest-moves = Menos jugadas
longest-chain = Mejor cadena
classic-hops = Saltos clásicos
long-hops = Saltos largos
no-best = –
solo-best = Récord en solitario: { count-of-moves }
statistics-help = Una racha son victorias seguidas. Abandonar tras diez jugadas la corta. Ganar con ayuda, como Pista o Deshacer, no la alarga ni da récords. No cuentan las prácticas, las partidas con amigos ni las que tienen seis o quince canicas, equipos, «No parar» o ventaja.
reset-title = ¿Borrar estadísticas?
insights = Tendencias
too-few-reviews = { $games ->
    [one] Aún hay pocas partidas para saberlo. Repasa 1 partida terminada más.
   *[other] Aún hay pocas partidas para saberlo. Repasa { $games } partidas terminadas más.
}
accuracy-trend = En tus últimas { $games } partidas repasadas, tu precisión { $trend ->
    [rising] sube: del { $before }% al { $now }%
    [falling] baja: del { $before }% al { $now }%
   *[steady] se mantiene cerca del { $now }%
}.
costliest-part = { $part ->
    [opening] Malgastas más jugadas en la apertura.
   *[middle] Malgastas más jugadas a mitad de partida.
    [finish] Malgastas más jugadas cerca del final.
}
part-of-game = { $part ->
    [opening] Apertura
   *[middle] Mitad
    [finish] Final
}
most-common-slip = Tu despiste más común es { $kind }.
take-lesson = Hacer la lección
solve-puzzles = Resolver retos
reset-question = Se borrarán todos los resultados, rachas, récords y estrellas, y también tu puntuación y tus tendencias.
restart-title = ¿Reiniciar la partida?
restart-question = Se perderán las jugadas hechas hasta ahora.
resign-title = { $you ->
    [yes] ¿Abandonar la partida?
   *[no] ¿{ $name } abandona?
}
resign-ends-game = La partida termina aquí.
resign-hands-over = { $you ->
    [yes] { $camper } se queda con tus canicas, y los demás siguen jugando.
   *[no] { $camper } se queda con las canicas de { $name }, y los demás siguen jugando.
}
resign-is-final = No se puede deshacer.
resign-on-turn = Espera a que te toque. Entonces podrás abandonar, y un campista se quedará con tus canicas.
ends-streak = { $wins ->
    [one] Se acabará tu racha de 1 victoria.
   *[other] Se acabará tu racha de { $wins } victorias.
}
costs-rating = Para tu puntuación cuenta como derrota.

share-their-move = Envías un enlace a esta partida. Quien lo reciba podrá hacer la siguiente jugada y enviártela.
share-your-move = Envías un enlace a esta partida. Quien lo reciba podrá verla ya, y jugar cuando le toque.
share-hand-over = El enlace avisa a tus amigos de que abandonaste. Seguirán jugando, con un campista en tu lugar.
share-finished = Envías un enlace a esta partida terminada. Quien lo reciba podrá ver cómo acabó y recorrer sus jugadas.
share-as-text = Envías las jugadas de esta partida como texto, porque aquí no se pueden crear enlaces.
link-names = Nombres que van con el enlace: { $names }.
share-no-names = No lleva ningún nombre.
send-link = Enviar el enlace
share-text = La partida para compartir
share-text-help = Para abrir el texto, la otra persona elige Tus partidas en el Menú y luego Pegar partida.
was-shared = Si no se envió, puedes compartirlo otra vez.
was-copied = Copiado. Ahora pégalo donde quieras.
copy-by-hand = Copia tú el texto seleccionado y pégalo donde quieras.
was-not-sent = Aún sin enviar.
paste-help = El enlace de una partida o su texto (máximo { $moves } jugadas)
export-help = Tus ajustes, estadísticas, progreso y partidas se están descargando en un solo archivo. Si no llega, copia este texto.
export-text = Texto exportado
export-advice = Guarda este archivo como copia de seguridad, porque un navegador puede perder lo que guarda. Safari puede borrarlo tras una semana sin visitas, salvo que el juego esté en la pantalla de inicio.
import-file = Elige un archivo exportado, de hasta { $megabytes } MB
import-text = O pega su texto
import-contents = { $results ->
    [one] 1 resultado
   *[other] { $results } resultados
}, { $studies ->
    [0] {""}
    [one] 1 tablero de análisis,{" "}
   *[other] { $studies } tableros de análisis,{" "}
}{ $solved ->
    [0] {""}
    [one] 1 reto o lección que superaste,{" "}
   *[other] { $solved } retos y lecciones superados,{" "}
}{ $finished ->
    [one] 1 partida terminada
   *[other] { $finished } partidas terminadas
} y { $unfinished ->
    [one] 1 partida en curso
   *[other] { $unfinished } partidas en curso
}
import-question = Lo que tienes (ajustes, { $stored }) se reemplazará por lo del archivo (ajustes, { $file }).{ $playing ->
    [yes] {" "}La partida del tablero terminará.
   *[no] {""}
}
imported = { $lasting ->
   *[yes] Importado.
    [no] Importado solo para esta visita, porque el navegador bloquea el almacenamiento.
}

stored-kind = { $kind ->
    [settings] tus ajustes
    [statistics] tus estadísticas
    [progress] tu progreso en un reto o una lección
   *[game] una partida guardada
}
storage-unavailable = El almacenamiento está bloqueado o lleno. Puedes seguir jugando, pero no se guardará nada nuevo.
storage-damaged = No fue posible leer { stored-kind }. { $backup ->
    [yes] Se guardó una copia de seguridad.
   *[no] Como no había espacio para una copia, el texto guardado se dejó tal cual.
}
storage-newer = Una versión más reciente guardó { stored-kind }. Esos datos no se tocarán.
no-portraits = No se pudieron cargar los retratos de los campistas.
no-language = No se pudo cargar ese idioma.
no-puzzles = No se pudieron cargar los retos.
puzzle-is-not-out = Ese reto del día aún no ha salido.
game-is-gone = Esa partida ya no está guardada. Puede que se haya quitado en otra pestaña.
review-is-help = Un repaso antes del final cuenta como ayuda, así que esta partida no dará récords.
friend-moved-for-you = La otra persona movió por ti, así que esta es una copia de práctica. La tuya te espera en Tus partidas.
link-moves-for-you = Este enlace trae jugadas en tu nombre que no se hicieron en este dispositivo.
link-has-other-moves = Las jugadas anteriores de este enlace no coinciden con las de tu partida. La tuya queda como estaba.
ignored-parameter = Se ignoró «{ $name }» en la dirección: { $cause }.
bad-parameter = «{ $text }» no es { $name ->
    [players] 2, 3, 4 ni 6
    [level] easy, medium ni hard
    [camper] un número de campista del 1 al { $campers }
    [first] you ni camper
    [home] thirty ni all-ten
    [hops] classic ni long
    [marbles] 6, 10 ni 15
    [lang] uno de estos: { $languages }
    [puzzle] daily ni el identificador de un reto, como chain-1
    [speed] slow, normal, fast ni instant
    [seed] un número entero de 0 a 18446744073709551615
    [link-base] una dirección que empiece por https:// o http:// y no tenga # ni espacios
   *[other] off ni on
}
cannot-show-game = No se puede mostrar esa partida: { $cause }.
link-cut-short = el enlace está cortado. Pide el enlace completo
link-damaged = el enlace se alteró por el camino. Pídelo otra vez
link-newer = el enlace viene de una versión más reciente del juego
link-no-game = esto no es el enlace ni el texto de una partida
too-many-moves = tiene más de { $moves } jugadas
illegal-move = la jugada { $number } ({ $played }) no es válida: { $why ->
    [over] la partida ya terminó
    [pass] solo puede pasar quien no tiene jugada
    [keep-out] con «No parar», una jugada no puede acabar en esa punta
    [finished] quien ya llegó solo puede pasar
    [marble] quien mueve no tiene ninguna canica ahí
   *[unreachable] ahí no se llega con un paso ni con una cadena de saltos
}
notation-unexpected = «{ $text }» no es { $wanted ->
    [hole] un hueco del tablero
    [move] una jugada como N1-M5 o pass
    [seat] la cifra de un jugador, del 0 para Rojo al 5 para Blanco
    [count] un número de jugadas de 0 a 4294967295
   *[position] parte de una posición (las jugadas van después de «;»)
}
notation-row-count = una posición tiene 17 filas unidas por «/», pero esta tiene { $rows }
notation-row-stray = la fila { $row } tiene «{ $stray }» en vez de «.» para un hueco vacío o una cifra del 0 al 5 para una canica
notation-row-length = la fila { $row } debe medir { $length }, no { $found }
notation-no-turn = tras las filas deben ir la cifra del jugador que mueve y el número de jugadas hechas
notation-in-move = jugada { $number }: { $cause }
notation-marble-count = { colour }, que se escribe «{ $digit }», debe tener { marbles-in-words } canicas, no { $found }
notation-seating = deben jugar solo Rojo (se escribe 0), Rojo y Azul (0 3), Rojo, Rosa y Verde (0 2 4), todos menos Rosa y Blanco (0 1 3 4) o los seis
notation-empty-seat = le toca a { colour }, que se escribe «{ $digit }», pero no tiene canicas
not-imported = No se importó: { $cause }. No se cambió nada.
file-too-large = el archivo supera el límite de { $megabytes } MB
file-unreadable = el navegador no pudo leer el archivo
file-not-unicode = se guardó con otra codificación. Usa el archivo exportado original o guárdalo de nuevo como UTF-8
file-empty = el archivo está vacío
file-foreign = no es un archivo exportado de Tamarack Lake
file-newer = el archivo viene de una versión más reciente del juego
file-repeats-game = hay dos partidas con el identificador { $id }
file-has-no-room = el almacenamiento del navegador está lleno o contiene datos que no deben tocarse
file-damaged = el archivo está dañado o incompleto{ $detail ->
    [none] {""}
   *[other] {" "}({ $name ->
        [none] {""}
       *[other] en { $name },{" "}
    }{ $detail })
}
bad-field = { $field } falta o tiene un valor incorrecto
bad-number = { $field }: debe ser un número entero de 0 a 4294967295
unsound-tally = las estadísticas de { $players } jugadores contra { $camper } no cuadran

help-title = Reglas y ayuda
help-lead = Cruza la estrella con tus canicas hasta tu meta: la punta con el contorno a rayas. Aquí no se come ninguna canica.
help-step = El paso
help-step-picture = Una canica con un punto en cada uno de sus seis huecos vecinos
help-step-text = En tu turno, mueve una canica. Puede dar un paso a cualquier hueco vacío de al lado, marcado con un *punto*.
help-hop = El salto
help-hop-picture = Una canica da tres saltos sobre canicas rojas y azules
help-hop-text = O puede saltar sobre una canica vecina, de cualquier color, al hueco vacío justo detrás. Puede saltar una y otra vez: eso es una cadena. Un *aro dorado* marca un salto, y un *aro a rayas*, una cadena entera. No puedes dar un paso y saltar en la misma jugada.
help-long = Saltos largos
help-long-picture = Una canica a tres huecos de otra cae tres huecos más allá
help-long-text = En una partida con saltos largos puedes saltar una canica desde cualquier distancia, en línea recta. Caes a la misma distancia al otro lado, y todos los demás huecos del camino deben estar vacíos.
help-win = Cómo se gana
help-win-picture = Diez canicas rojas llenan la punta de arriba
help-win-text = Ganas si llevas tus diez canicas a la meta antes que nadie.
help-thirty = La regla de las 30 jugadas
help-thirty-picture = Nueve canicas rojas y una azul con bandera llenan la punta de arriba
help-thirty-text = Nadie puede frenarte quedándose en tu meta. Cuando todos han hecho 30 jugadas, una canica rival que siga allí cuenta como tuya: ganas si tu meta está llena y al menos una de esas canicas es tuya. Desde la jugada 25, una bandera señala cada canica tuya que contará para un rival. Para jugar sin esta regla, elige *Las diez* en *Cómo se gana*.
help-stall = Si la partida se atasca
help-stall-picture = Cuatro canicas azules cierran el fondo vacío de la punta de arriba
help-stall-text = Si todos hacen 30 jugadas y nadie llega más cerca de su meta que antes, la partida está atascada y termina. Gana quien esté a menos pasos; si hay igualdad, es empate. Se avisa diez jugadas antes.
help-set-up = Otras formas de jugar
help-set-up-text = En el inicio, toca a tu rival para abrir *Preparar partida*. Elige quién juega y un tipo de partida: Clásica, Rápida, Saltos largos, Gran tropa, Equipos o Dos colores. En *Más* están las reglas una por una. Para turnarte con amigos en una pantalla, elige *Amigos* y luego *Jugar*.
help-places = *Segundo y tercer puesto.* Con tres o más jugadores, los demás pueden seguir cuando llega el primero, hasta que quede uno. Las canicas que ya llegaron se quedan en el tablero. Si la partida se atasca, los demás puestos son para quienes están más cerca de la meta.
help-marbles = En *Rápida* cada uno tiene seis canicas. *Gran tropa* tiene quince y es para dos, y su regla de las 30 jugadas espera hasta la 45. Una meta siempre tiene tantos huecos como canicas tienes.
help-keep-out = *No parar.* Puedes pasar saltando por las otras puntas de la estrella, pero solo parar en tu punta de salida, en tu meta o en el centro del tablero.
help-teams = *Equipos.* Con cuatro o seis, cada pareja se sienta frente a frente. Un equipo gana cuando los dos llegan a la meta. Las canicas de tu pareja nunca cuentan como tuyas, y no has llegado mientras quede una tuya en tu punta de salida. Si la partida se atasca, se suman los pasos que les faltan a ambos. En *Dos colores*, un jugador mueve los dos colores de un equipo.
help-mixed-ages = *Grandes y pequeños.* Con ventaja, una persona hace hasta tres jugadas antes de que empiecen los demás. Desactiva *Mostrar cadenas enteras* para buscarlas por tu cuenta.
help-controls = Controles
help-controls-text = Toca una de tus canicas y luego un punto o un aro, o arrástrala hasta allí. Mantén el dedo sobre un aro para ver el camino. Deslízalo a otro para elegirlo, o fuera de todos para cancelar. Tras un aro dorado, salta otra vez o toca *Terminar*. *Deshacer* retira las jugadas una a una. Separa dos dedos para ampliar el tablero. En *Jugadas*, toca una para verla otra vez, o gira el tablero. Para abandonar, elige *Menú* y luego *Abandonar*.
help-key-arrows = *Flechas*
help-key-arrows-text = Recorrer el tablero
help-key-next = *N* *Mayús+N*
help-key-next-text = Canica o marca siguiente o anterior
help-key-tap = *Enter* *Espacio*
help-key-tap-text = Tocar el hueco en el que estás
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Terminar, Deshacer, Rehacer, Pista, Última jugada
help-key-type = *T*
help-key-type-text = Escribir una jugada, como n1 m5, o preguntar: canicas, jugadas, última, tablero
help-key-back = *Esc* *Retroceso*
help-key-back-text = Devolver la canica a su lugar
help-holes = Las filas van de la A a la Q desde arriba, y los huecos de cada fila se numeran desde la izquierda. I5 es el centro.
help-campers = Los campistas
help-campers-text = Los campistas son doce animales que maneja el juego, cada uno más fuerte que el anterior. Puedes retar a cualquiera. El nivel *Fácil* prevé una jugada y no ve las cadenas largas. El *Medio* puede prever tres, pero se despista, como la gente. El *Difícil* calcula todo lo que puede en un quinto de segundo. Una pista es la jugada que haría el Difícil.
help-better = Para mejorar
help-better-text = En *Aprender* hay lecciones cortas y un tablero de análisis, y los *Retos* no se acaban. Tras una partida, el *Repaso* cuenta qué la decidió, y tus errores vuelven como retos. Izquierda y Derecha recorren las jugadas, y N va al siguiente momento clave.
help-accuracy = La *precisión* dice cuánto se acercaron tus jugadas a las del nivel Difícil. Una igual de buena vale 100. Una que te retrasa media jugada o más vale 0.
help-online = Jugar en línea
help-online-text = Elige *Amigos* y luego *Invitar*, y envía el enlace o dicta el código. Tus amigos tocan *Unirse*. Se puede jugar al momento, o hacer una jugada al día. *Mesa* muestra quién está, y *Deshacer* pregunta antes a los demás. Nadie necesita una cuenta.
help-link = Jugar por enlace
help-link-text = Elige *Amigos* y luego *Por enlace*, mueve una canica y toca *Compartir*. La otra persona abre el enlace, mueve y te envía el suyo. El enlace contiene toda la partida, así que nadie necesita una cuenta.
help-questions = Preguntas frecuentes
help-count = ¿Cuántas canicas y huecos hay?
help-count-text = La estrella tiene 121 huecos. Cada jugador tiene diez canicas, así que en una partida se usan entre 20 y 60.
help-start = ¿Dónde empieza cada jugador?
help-start-text = Dos, frente a frente. Tres, en puntas alternas. Cuatro, en dos pares opuestos. Seis llenan la estrella.
help-start-picture = La salida con { $players } jugadores
help-lodger = ¿Y si hay una canica rival en mi meta?
help-lodger-text = Llena los demás huecos. Cuando todos hayan hecho 30 jugadas, contará como tuya. Con *Las diez* tienes que esperar a que salga, así que no la encierres.
help-guest = ¿Puede mi canica parar en la meta de otro?
help-guest-text = Sí, salvo con *No parar*. Pero desde la jugada 30 puede contar para ese rival, así que no la dejes ahí.
help-skill = ¿Cómo puedo mejorar?
help-skill-text = Mantén tus canicas juntas, con un hueco entre una y otra, para formar una escalera por la que saltar. Busca cadenas largas, también sobre tus rivales. No dejes a ninguna atrás: una canica sola no puede saltar. Y llena primero el fondo de tu meta.
help-china = ¿El juego viene de China?
help-china-text = No. Apareció en Alemania en la década de 1890 como Stern-Halma, una versión en forma de estrella de un juego más antiguo, el Halma, y recibió su nombre actual en Estados Unidos.

end-of-catalogue = {""}
