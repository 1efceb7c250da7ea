### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Español
language-tag = es

page-title = Damas chinas de Tamarack Lake
page-description = Damas chinas sobre una manta a la orilla de un lago, para dos a seis jugadores.
title = Tamarack Lake
subtitle = Damas chinas
loading = Extendiendo la manta…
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
kin-name = { camper-name } ({ colour })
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
count-of-players = { $players } jugadores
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
play-at-table = Jugar
challenge = Retar a { $name }
try-camper = Contra { $camper }
continue = Continuar
new-game = Nueva partida
start-new-game = Empezar otra
restart = Reiniciar
confirm-restart = Reiniciar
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
show-best-chain = Mejor cadena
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
first-lesson = Aprende a jugar
try-over = Otra vez
next = Seguir
next-lesson = Otra lección
next-puzzle = Otro reto
show-solution = Ver solución
share-result = Compartir
copy-result = Copiar
review = Repaso
summary = Resumen
find-better = Mejora la jugada
show-line = Mejor línea
explore = Explorar
back-to-review = Al repaso
next-moment = Siguiente momento clave
previous-move = Jugada anterior
next-move = Jugada siguiente
play-through = Reproducir
stop = Parar
analyse = Analizar
try-again = Jugar desde aquí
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
    [yes] , con bandera por la regla de meta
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
with-friends = { $friends ->
    [one] Otra persona juega como { $name }.
   *[other] Con { $friends } amigos.
}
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
}Mínimo { $least }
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
    [none] pasa
    [0] paso
    [1] salto
   *[other] { $hops } saltos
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
unsent = Toca Compartir para enviar tu jugada.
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
skipping = Jugando el resto…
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
stall-warning = Nadie avanza: la partida acabará por atasco en { $rounds ->
    [one] 1 ronda
   *[other] { $rounds } rondas
}.
home-warning = { $applies ->
    [yes] Desde la jugada { $turns }, { $marbles ->
        [one] esta canica cuenta
       *[other] estas canicas cuentan
    }
   *[no] A partir de la jugada { $turns }, { $marbles ->
        [one] esta canica contará
       *[other] estas canicas contarán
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
obstacle-classic-distance = Se salta una canica vecina y se cae justo detrás.
obstacle-long-distance = El salto debe medir lo mismo a ambos lados.
obstacle-out-of-reach = Ahí no se llega con un paso ni con un salto recto.
obstacle-keep-out = No se puede parar en esa punta.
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
your-moves = Tienes { count-of-moves }. Escribe un hueco para ver las suyas.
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
won-both-home = Todo el equipo en la meta en { count-of-moves }.
all-placed = Todos tienen ya su puesto.
placed-by-stall = La partida acabó por atasco, y la distancia decidió el resto.
everybody-passed = Nadie podía mover.
won-all-ten = Las { marbles-in-words } en la meta en { count-of-moves }.
won-full-home = Meta llena en { count-of-moves }, con { $flagged ->
    [one] 1 canica rival
   *[other] { $flagged } canicas rivales
} (regla de las { $turns } jugadas).
won-by-stall = Más cerca de la meta al acabar la partida por atasco, tras { count-of-moves }.
drawn-by-stall = A la par al acabar la partida por atasco, tras { count-of-moves }.
ranking = Clasificación, con los pasos que faltan
rank-place = { $place }.
rank-home = ¡meta!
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
best-chain = Ver otra vez: { $you ->
    [yes] tus { $hops } saltos
   *[no] { $hops } saltos de { $name }
}
rating-change = Puntuación { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Ganar con ayuda o tras deshacer no da récords.
result-of-practice = Era una práctica, así que no cuenta.
result-of-house-rules = Con estas reglas caseras, la partida no cuenta.
first-result-stands = Era una práctica: vale el primer resultado.

who-led = Quién iba ganando
position-in-game = Momento de la partida
review-keys = Izquierda y Derecha recorren la partida, N va al siguiente momento clave, Espacio reproduce y Escape sale.
key-moments = Momentos clave
moment-best = mejor
moment-turning-point = giro
whose-moves = Jugadas de
moment-mistake = costó { $cost }
moment-worst = peor, { $cost }
analysing = Analizando: { $done } de { $all }
analysis-failed = Falló el análisis
nothing-to-review = Aún no hay nada que repasar
on-course = A este ritmo, { count-of-moves }
about-level = Casi a la par
leads = { $you ->
    [yes] Llevas
   *[no] { $name } lleva
} { count-of-moves } de ventaja
standing = { $standing }.
review-move = Jugada { $number }.
game-so-far = Hasta aquí llega la partida.
played = { $you ->
    [yes] Jugaste { journey }.
   *[no] { $name } jugó { journey }.
}
good-move = Buena jugada.
fair-move = Una jugada aceptable.
best-moment = Tu mejor momento: { journey }.
best-moment-seen = ¡Tu mejor momento!
small-mistake = Esto costó un poco.
mistake = Esto costó cerca de { count-of-moves }.
turned-here = Aquí la partida dio un giro.
worst-move = Fue tu error más caro.
better-was = Era mejor ir { journey }.

summary-accuracy = { $you ->
    [yes] Tu precisión: { $percent }%.
   *[no] Precisión de { $name }: { $percent }%.
}
summary-chain = Mejor cadena: { $hops } saltos, en la jugada { $number }.
summary-no-chain = Esta vez no hubo cadenas.
summary-close = Partida reñida hasta el fin.
summary-led = { $you ->
    [yes] Fuiste siempre por delante.
   *[no] { $name } fue siempre por delante.
}
summary-turned = { $you ->
    [yes] Tomaste ventaja en la jugada { $number }.
   *[no] { $name } tomó ventaja en la jugada { $number }.
}
exploring = Explorando
your-move-for = { $you ->
    [yes] Te toca.
   *[no] Mueves por { $name }.
}
line-is-playing = La mejor línea…
in-the-game = { $standing } en la partida real.
hard-would-play = El nivel Difícil jugaría { journey }.
hard-would-play-seen = El nivel Difícil seguiría la flecha blanca.
mistake-number = Jugada { $turn } · { $number } de { $all }
quiz-task = Jugaste { journey }. Busca una jugada mejor.
quiz-task-seen = El rastro muestra lo que se jugó. Busca una jugada mejor.
judging = A ver…
not-judged = Sin veredicto.
as-good-as-hard = Es tan buena como la del nivel Difícil.
same-move = Esa es la jugada que se hizo.
still-costs = Eso cuesta cerca de { count-of-moves }.

missed-chain = Había una cadena más larga: { $hops } saltos.
broke-ladder = Rompió tu propia escalera de { $hops } saltos.
missed-ladder = Podías construir una escalera de { $hops } saltos.
gave-chain = Le regaló a { $name } una cadena de { $hops } saltos.
left-chain = Le dejó a { $name } una cadena de { $hops } saltos.
left-behind = Dejó una canica atrás.
ran-ahead = Corrió de más: urgía traer una canica rezagada.
strayed = Se alejó del centro, donde están las escaleras.
blocked-home = Tapó la entrada de tu propia meta.
missed-ground = { $steps ->
    [one] Otra jugada avanzaba 1 paso más.
   *[other] Otra jugada avanzaba { $steps } pasos más.
}
missed-stronger = Había una jugada más fuerte.
why-chain = Es una cadena de { $hops } saltos.
why-ladder = Te prepara una escalera de { $hops } saltos.
why-block = Le corta a { $name } una cadena de { $hops } saltos.
why-straggler = No deja ninguna canica atrás.
why-home = Llena tu meta desde el fondo.
why-ground = { $steps ->
    [one] Avanza 1 paso.
   *[other] Avanza { $steps } pasos.
}

pack-name = { $pack ->
   *[daily] Hoy
    [chain] Cadena
    [ladder] Escalera
    [home] Meta
}
pack-help = { $pack ->
   *[daily] El mismo reto para todos: fácil los lunes, difícil el fin de semana. Puedes jugar los de días pasados, pero no suman a la racha.
    [chain] Encuentra la jugada que más avanza. Cada reto es más difícil.
    [ladder] Avanza al máximo en dos jugadas, aunque la primera parezca mala. Cada reto es más difícil.
    [home] Lleva las diez a la meta con el mínimo de jugadas. Cada reto es más difícil.
}
pack-progress = Resueltos: { $solved } de { $all }
puzzle-title = { $pack ->
   *[daily] Reto { $number }
    [chain] Cadena { $number }
    [ladder] Escalera { $number }
    [home] Meta { $number }
}
is-solved = hecho
streak = { $days ->
    [0] Aún sin racha
    [one] Racha de 1 día
   *[other] Racha de { $days } días
}
streak-best = { $days ->
    [0] Empieza una con el reto de hoy
   *[other] Récord: { $days }
}
solo-note = { $best ->
    [none] Cruza el tablero vacío con el mínimo de jugadas
   *[other] Tu récord: { $best } jugadas
}
grade = Dificultad { $grade } de { $hardest }
moves-made = Jugadas hechas: { $done } de { $all }
steps-so-far = Pasos: { $gain } de { $par }
your-move-alone = Te toca.
task-home = Lleva las diez a la meta en { count-of-moves }. Las demás no se mueven.
task-chain = Busca la cadena que avanza { $steps } pasos. Puede ir de lado o hacia atrás.
task-ladder = Avanza { $steps } pasos en dos jugadas: haz una escalera y súbela.
solved = ¡Resuelto!
solved-home = Las diez en la meta en { count-of-moves }. Con menos es imposible.
solved-gain = Avanzaste { $steps } pasos. Mejor, imposible.
solved-streak = { streak }.
solved-before = Ya resolviste este reto.
new-daily-puzzle = Hay un nuevo reto del día.
not-quite = Casi.
short-of-home = { $marbles ->
    [one] Queda 1 canica
   *[other] Quedan { $marbles } canicas
} fuera, y estás a { count-of-steps } de lograrlo.
short-of-par = Te quedaste a { count-of-steps } de la mejor solución, que avanza { $par }.
count-of-steps = { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
solution-shown = Así se hace.
solution-try = Ahora inténtalo tú.
daily-result-text = La frase para compartir
daily-result-help = Esta frase no revela la solución.
daily-result = Tamarack Lake, reto del día n.º { $number } { $marks } { $tries ->
    [one] Resuelto a la primera
   *[other] Resuelto en { $tries } intentos
}{ $hints ->
    [0] .
    [one] , con 1 pista.
   *[other] , con { $hints } pistas.
}

lesson-number = Lección { $number }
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
}
lesson-step-1 = Toca tu canica. Luego toca la estrella dorada.
lesson-step-2 = Ve hasta la estrella, paso a paso.
lesson-hop-1 = Salta sobre la otra canica, hasta la estrella.
lesson-hop-2 = También puedes saltar sobre tus canicas.
lesson-chain-1 = ¡Salta y vuelve a saltar! Toca tu canica y luego la estrella.
lesson-chain-2 = Una cadena puede girar. Llega a la estrella en una jugada.
lesson-ladder-1 = Canica, hueco, canica: eso es una escalera. Da un paso a la estrella cercana y sube hasta la otra.
lesson-ladder-2 = Falta un escalón. Llega a la estrella en dos jugadas.
lesson-together-1 = Mueve tu última canica mientras aún tiene escalera.
lesson-together-2 = Salta siempre con la de atrás. Llega a las dos estrellas en cuatro jugadas.
lesson-home-1 = Llena primero el fondo, mientras el camino está libre.
lesson-home-2 = Llena tu meta en dos jugadas. ¿Qué canica puede ir más al fondo?
lesson-block-1 = Tu rival tiene una cadena larga. Ponte en su camino.
lesson-block-2 = Un rival ocupa tu meta. Tras 30 jugadas su canica cuenta para ti: llena el último hueco.
lesson-long-1 = Hay quien juega con saltos largos: misma distancia antes y después de la canica.
lesson-long-2 = Los saltos largos también se encadenan. Llega a la estrella en una jugada.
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
    [home] Primero el fondo, o te cerrarás la puerta.
    [block] Corta cadenas, pero nunca te quedes en la meta de un rival.
    [long] Activa los saltos largos en Reglas caseras.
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
listed-crossed = { $number } jugadas
listed-winner = ganó { $name } en { $number } jugadas
listed-team = { $first } y { $second } ganaron en { $number } jugadas
listed-verdict = { $verdict ->
    [won] victoria en { $number } jugadas
    [lost] derrota en { $number } jugadas
   *[drawn] empate en { $number } jugadas
}
counts-as = Cuenta contra el rival más débil que tuviste: { $level }.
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
results-stay = Tus estadísticas y tu puntuación no cambian.
full-question = Tienes más de { $most } partidas en curso. Quita una, por favor. Las más antiguas van primero.
storage-is-full = El almacenamiento está lleno, así que no se guarda nada nuevo. Quita algunas partidas para hacer espacio, y exporta antes si quieres una copia. Las más antiguas van primero.
there-is-room = Ya hay espacio.

level = Nivel
level-note = cambia al instante; la partida cuenta contra el rival más débil que hayas tenido
next-level-is = Nivel de la próxima partida: { $level }.
easy-to-see = Alta visibilidad
remarks = Los campistas hablan
next-game = Para la próxima partida
backup = Copia de seguridad
friends-here = Amigos en este dispositivo
friends-note = toca un asiento
seat-friend = persona
seat-camper = campista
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
first-camper = Un campista
applies-to-next-game = Se aplicará en la próxima partida.

rules-on = { $rules }.
rule-marbles = { $marbles } canicas
rule-teams = Equipos
rule-places = Por puestos
rule-keep-out = No parar
rule-long-hops = Salto largo
rule-all-home = Meta: las { marbles-in-words }
rule-head-start = Ventaja
rule-no-chain-marks = Sin aros a rayas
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
home-rule = Regla de meta
home-thirty = { $turns } jugadas
home-all-ten = Las { marbles-in-words }
home-thirty-text = Tras { $turns } jugadas, una canica rival en tu meta cuenta como tuya.
home-all-text = Solo tus canicas pueden llenar tu meta.
keep-out-text = Puedes pasar por las otras puntas, pero no parar en ellas.
teams-text = Con cuatro o seis jugadores, quienes están frente a frente ganan juntos.
mixed-ages = Para grandes y pequeños
head-start-none = No
head-start-length = { $moves ->
    [0] Sin ventaja
    [one] 1 jugada de ventaja
   *[other] { $moves } jugadas de ventaja
}
head-start-text = Una persona hace unas jugadas antes de empezar.
head-start-for = Ventaja para
head-start-for-note = en la mesa de Amigos
head-start-left = { $moves ->
    [one] Una jugada más y empieza la partida.
   *[other] Haz { $moves } jugadas mientras los demás esperan.
}
chain-marks = Marcas de cadena
chain-marks-text = Sin los aros a rayas, te toca a ti descubrir las cadenas.
house-rules-note = Con otro número de canicas, «No parar», equipos o ventaja, la partida no afecta a tu puntuación ni a tus récords.

camper-strength = { $level ->
    [none] { $rating }
   *[other] { $rating } · { $level }
}
camper-score = { $games ->
    [0] Aún sin partidas
   *[other] Tú { $won }, rival { $lost }
}
badge = Victoria sin ayuda
ladder-help = Tu puntuación sale de las partidas de dos jugadores. Sube si ganas sin pistas y sin deshacer. Baja si pierdes o abandonas tras diez jugadas. La escala es propia del juego.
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

seats = Asientos
seat = Asiento { colour }: { player }
seat-name = Nombre
own-name = Tu nombre
name-length = hasta { $most } caracteres
who-sits-here = Quién juega aquí
a-person = Una persona
turns-board = Girar el tablero hacia quien juega
table-help = Toca un asiento para cambiarlo.
link-seats-friends = Por enlace, tus amigos ocupan también los asientos de los campistas.
table-score = Victorias en esta mesa: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name } { $strength }

your-rating = { $rating ->
    [none] Gana sin ayuda una partida de dos para tener puntuación
   *[other] Tu puntuación: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Con tus reglas caseras, las partidas no la cambian.
   *[no] Con tus reglas caseras, las partidas no dan puntuación.
}
rating-plot = Tu puntuación en { $duels ->
    [one] 1 duelo
   *[other] { $duels } duelos
}, entre { $low } y { $high }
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
statistics-help = No cuentan las prácticas, las partidas con amigos ni la mayoría de las reglas caseras. Ganar con ayuda o tras deshacer no da récords ni cambia la racha. Abandonar tras diez jugadas cuenta y corta la racha.
reset-title = ¿Borrar estadísticas?
reset-question = Se borrarán todos los resultados, rachas, récords e insignias, y también tu puntuación.
restart-title = ¿Reiniciar la partida?
restart-question = Se perderán las jugadas hechas hasta ahora.
ends-streak = { $wins ->
    [one] Se acabará tu racha de 1 victoria.
   *[other] Se acabará tu racha de { $wins } victorias.
}
costs-rating = Para tu puntuación cuenta como derrota.

share-help = Quien lo abra verá la partida y, si no ha terminado, podrá hacer la siguiente jugada y enviártela.
link-names = Nombres en el enlace: { $names }.
share-text = La partida para compartir
share-text-help = { $link ->
    [no] Esta copia del juego no tiene dirección web, así que comparte texto.{" "}
   *[yes] {""}
}Para abrir una partida en texto, elige Tus partidas y luego Pegar partida.
was-shared = Si no se envió, puedes compartirlo otra vez.
was-copied = Copiado. Pégalo donde quieras.
copy-by-hand = El texto está seleccionado. Cópialo y pégalo donde quieras.
was-not-sent = Aún sin enviar.
paste-help = El enlace de una partida o su texto (máximo { $moves } jugadas)
export-help = Tus ajustes, estadísticas, progreso y partidas se están descargando en un solo archivo. Si no llega, copia este texto.
export-text = Texto exportado
export-advice = El juego pide al navegador que los conserve, pero Safari puede borrarlos tras una semana sin visitas, salvo que el juego esté en la pantalla de inicio. Este archivo es tu copia de seguridad.
import-file = Elige un archivo exportado, de hasta { $megabytes } MB
import-text = O pega su texto
import-contents = { $results ->
    [one] 1 resultado
   *[other] { $results } resultados
}, { $solved ->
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
    [seat] un asiento del 0 al 5
    [count] un número de jugadas de 0 a 4294967295
   *[position] parte de una posición (las jugadas van después de «;»)
}
notation-row-count = una posición tiene 17 filas unidas por «/», pero esta tiene { $rows }
notation-row-stray = la fila { $row } tiene «{ $stray }» en vez de «.» o un asiento del 0 al 5
notation-row-length = la fila { $row } debe medir { $length }, no { $found }
notation-no-turn = tras las filas deben ir el asiento que mueve y el número de jugadas hechas
notation-in-move = jugada { $number }: { $cause }
notation-marble-count = el asiento { $seat } debe tener { marbles-in-words } canicas, no { $found }
notation-seating = los asientos deben ser 0, o 0 3, o 0 2 4, o 0 1 3 4, o los seis
notation-empty-seat = le toca al asiento { $seat }, pero no tiene canicas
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
help-lead = Cruza la estrella con tus diez canicas hasta tu meta, la punta con el contorno a rayas. No se captura ninguna.
help-step = El paso
help-step-picture = Una canica con un punto en cada uno de sus seis huecos vecinos
help-step-text = En tu turno, mueve una canica. Puede dar un paso a cualquier hueco vacío de al lado, marcado con un *punto*.
help-hop = El salto
help-hop-picture = Una canica da tres saltos sobre canicas rojas y azules
help-hop-text = O puede saltar sobre una vecina de cualquier color, al hueco vacío justo detrás, y seguir saltando cuantas veces quieras. Un *aro dorado* es un salto. Un *aro a rayas* es una cadena entera. Los pasos y los saltos nunca se mezclan.
help-long = Saltos largos
help-long-picture = Una canica a tres huecos de otra cae tres huecos más allá
help-long-text = Con esta regla casera puedes saltar una canica desde cualquier distancia, en línea recta. Caes a la misma distancia al otro lado, y todos los demás huecos del camino deben estar vacíos.
help-win = Cómo se gana
help-win-picture = Diez canicas rojas llenan la punta de arriba
help-win-text = Ganas si llevas tus diez canicas a la meta antes que nadie. Con la regla *Las diez*, todas tienen que ser tuyas.
help-thirty = La regla de las 30 jugadas
help-thirty-picture = Nueve canicas rojas y una azul con bandera llenan la punta de arriba
help-thirty-text = Salvo que elijas «Las diez», no conviene quedarse en la salida. Cuando todos han jugado 30 turnos, gana quien tenga su meta llena, si al menos una de esas canicas es suya. Desde la jugada 25, una bandera señala cada canica tuya que contará para un rival.
help-stall = La regla del atasco
help-stall-picture = Cuatro canicas azules cierran el fondo vacío de la punta de arriba
help-stall-text = Si en 30 rondas nadie llega más cerca de su meta de lo que ya había estado, la partida termina. Gana quien esté a menos pasos; si hay igualdad, es empate. Se avisa diez rondas antes.
help-places = *Por puestos.* Con tres o más, los demás pueden seguir cuando llega el primero. Quien termina conserva su puesto, y sus canicas se quedan. Se acaba cuando solo queda uno. Si se acaba por atasco, el resto se ordena por distancia.
help-marbles = *Seis o quince canicas.* La salida y la meta tienen ese mismo número de huecos. Con quince juegan dos, y la regla de meta se aplica tras 45 turnos en vez de 30.
help-keep-out = *No parar.* Ninguna jugada puede acabar en una punta de la estrella que no sea la de tu salida o la de tu meta. Una cadena sí puede pasar por las demás.
help-teams = *Equipos.* Con cuatro o seis, cada pareja se sienta frente a frente y gana la primera que llene sus dos metas. Una canica de tu pareja nunca llena tu meta, y no has llegado mientras quede una canica en tu salida. La regla del atasco suma los pasos de ambos.
help-mixed-ages = *Grandes y pequeños.* Con ventaja, una persona hace hasta tres jugadas antes de empezar. Las marcas de cadena se pueden desactivar.
help-controls = Controles
help-controls-text = Toca una canica con borde y luego una marca, o arrástrala hasta allí. Mantén el dedo sobre una marca para ver la ruta: deslízalo a otra para elegirla, o fuera de todas para cancelar. Tras un aro dorado, salta otra vez o toca *Terminar*. *Deshacer* retira las jugadas una a una. Separa dos dedos para ampliar el tablero. En *Jugadas* puedes volver a ver la última y girar el tablero.
help-key-arrows = *Flechas*
help-key-arrows-text = Recorrer el tablero
help-key-next = *N* *Mayús+N*
help-key-next-text = Canica o marca siguiente o anterior
help-key-tap = *Enter* *Espacio*
help-key-tap-text = Tocar el hueco seleccionado
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Terminar, Deshacer, Rehacer, Pista, Última jugada
help-key-type = *T*
help-key-type-text = Escribir una jugada, como n1 m5, o preguntar: canicas, jugadas, última, tablero
help-key-back = *Esc* *Retroceso*
help-key-back-text = Devolver la canica a su lugar
help-holes = Las filas van de la A a la Q desde arriba, y los huecos de cada fila se numeran desde la izquierda. I5 es el centro.
help-campers = Los campistas
help-campers-text = Son doce, cada uno más fuerte que el anterior, y puedes retar a cualquiera. El nivel *Fácil* prevé una jugada y no ve las cadenas largas. El *Medio* puede prever tres, pero se despista, como la gente. El *Difícil* calcula todo lo que puede en un quinto de segundo. Una pista es la jugada que haría el Difícil.
help-better = Para mejorar
help-better-text = En *Aprender* hay ocho lecciones cortas, y cada día hay un reto nuevo. Tras una partida, el *Repaso* muestra tus errores más caros y por qué costaron tanto. Recórrelo con Izquierda y Derecha; N va al siguiente momento clave.
help-accuracy = La *precisión* dice cuánto se acercaron tus jugadas a las del nivel Difícil. Cada jugada puntúa 100 si no costó nada, y 0 si costó media jugada o más.
help-link = Jugar por enlace
help-link-text = Elige *Amigos* y luego *Por enlace*, mueve una canica y toca *Compartir*. La otra persona abre el enlace, mueve y te envía el suyo. El enlace contiene toda la partida, así que nadie necesita una cuenta.
help-questions = Preguntas frecuentes
help-count = ¿Cuántas canicas y huecos hay?
help-count-text = La estrella tiene 121 huecos. Cada jugador tiene diez canicas, así que en una partida se usan entre 20 y 60.
help-start = ¿Dónde empieza cada jugador?
help-start-text = Dos, frente a frente. Tres, en puntas alternas. Cuatro, en dos pares opuestos. Seis llenan la estrella.
help-start-picture = La salida con { $players } jugadores
help-lodger = ¿Y si hay una canica rival en mi meta?
help-lodger-text = Llena los demás huecos. Cuando todos hayan jugado 30 turnos, contará como tuya. Con «Las diez» tienes que esperar a que salga, así que no la encierres.
help-guest = ¿Puede mi canica parar en la meta de otro?
help-guest-text = Salvo con «No parar», las canicas pueden cruzar cualquier punta o parar en ella. Pero con la regla de las 30 jugadas, la tuya contará para ese rival, así que no te quedes.
help-skill = ¿Cómo puedo mejorar?
help-skill-text = Mantén tus canicas juntas, con un hueco entre una y otra, para formar una escalera por la que saltar. Busca cadenas largas, también sobre tus rivales. No dejes a ninguna atrás: a la rezagada le toca caminar. Y llena primero el fondo de tu meta.
help-china = ¿El juego viene de China?
help-china-text = No. Apareció en Alemania en la década de 1890 como Stern-Halma, una versión en forma de estrella de un juego más antiguo, el Halma, y recibió su nombre actual en Estados Unidos.

end-of-catalogue = {""}
