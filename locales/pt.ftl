### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Português
language-tag = pt-BR

page-title = Damas chinesas de Tamarack Lake
page-description = Damas chinesas sobre uma manta à beira do lago, para dois a seis jogadores.
title = Tamarack Lake
subtitle = Damas chinesas
loading = Estendendo a manta…
loading-game = Sua partida já vai começar…
loading-is-slow = Se demorar muito mais, o download falhou. Recarregue a página.
needs-javascript = Este jogo precisa de JavaScript, que está desativado neste navegador.
failure-title = Desculpe, algo deu errado
failure-load = Não foi possível carregar o jogo. Confira a conexão e recarregue, ou tente um navegador mais novo.
failure-sandbox = Esta cópia do jogo não roda em ambiente isolado nem direto de uma pasta. Nesses casos, use o arquivo único, tamarack-lake.html.
failure-browser = Este navegador é antigo demais para o jogo ou está com o WebAssembly desativado.
failure-crash = O jogo parou de repente. Recarregue para continuar da última jogada.
failure-reload = Recarregar
failure-start-over = Tela inicial

between-sentences = {" "}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] Vermelho
    [yellow] Amarelo
    [pink] Rosa
    [blue] Azul
    [green] Verde
    [white] Branco
}
colour-of-marbles = { $colour ->
   *[red] vermelha
    [yellow] amarela
    [pink] rosa
    [blue] azul
    [green] verde
    [white] branca
}
level-name = { $level ->
    [easy] Fácil
    [medium] Médio
    [hard] Difícil
   *[none] { $name }
}
kin-name = { $number ->
   *[1] Pompom
    [2] Oclinhos
    [3] Flora
    [4] Marujo
    [5] Folhinha
}
camper-name = { $number ->
   *[1] Esquilo
    [2] Sapo
    [3] Tartaruga
    [4] Lebre
    [5] Guaxinim
    [6] Castor
    [7] Lontra
    [8] Alce
    [9] Raposa
    [10] Urso
    [11] Coruja
    [12] Mergulhão
}
player = { $you ->
    [yes] Você
   *[no] { $name }
}
count-of-moves = { $moves ->
    [0] 0 jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
count-of-hops = { $hops ->
    [0] 0 saltos
    [one] 1 salto
   *[other] { $hops } saltos
}
count-of-players = { $players ->
    [one] { $players } jogador
   *[other] { $players } jogadores
}
journey = { $hops ->
    [0] de { $from } para { $to }
    [1] de { $from } para { $to }
   *[other] de { $from } para { $to } em { $hops } saltos
}
marbles-in-words = { $marbles ->
    [6] seis
    [15] quinze
   *[10] dez
}
place = { $place ->
   *[1] 1º
    [2] 2º
    [3] 3º
    [4] 4º
    [5] 5º
    [6] 6º
}
move-number = Jogada { $number }

play = Jogar
play-second = Jogar em 2º
play-first = Jogar em 1º
play-solo = Travessia solo
play-by-link = Jogar por link
play-again = Jogar de novo
rematch = Revanche
play-on = Disputar posições
skip-to-end = Ir ao fim
house-rules = Regras especiais
language = Idioma
challenge = Desafiar { $name }
try-camper = Contra { $camper }
continue = Continuar
new-game = Nova partida
start-new-game = Começar outra
restart = Reiniciar
confirm-restart = Reiniciar
resign = Desistir
undo = Desfazer
redo = Refazer
hint = Dica
end-turn = Concluir
pause = Pausar
resume = Retomar
retry = Tentar de novo
type-move = Digitar jogada
turn-board = Girar tabuleiro
move-list = Jogadas
notation = Notação
show-last-move = Última jogada
show-best-chain = Ver maior sequência
whole-board = Ver tudo
load-again = Tentar de novo
close-move-list = Fechar a lista de jogadas
dismiss-tips = Ocultar instruções
show-tips = Mostrar instruções
daily-puzzle = Desafio do dia
puzzles = Desafios
earlier-month = Mês anterior
later-month = Mês seguinte
learn = Aprender
try-over = De novo
next = Seguir
next-lesson = Próxima lição
next-puzzle = Outro desafio
show-solution = Ver solução
share-result = Enviar
copy-result = Copiar
review = Revisão
done = Pronto
menu = Menu
settings = Ajustes
statistics = Estatísticas
reset = Zerar
confirm-reset = Zerar
help = Ajuda
rules = Regras
campers = Campistas
friends = Amigos
your-games = Suas partidas
finished-games = Terminadas
show-older = Ver partidas mais antigas
share = Enviar
copy-link = Copiar link
copy-text = Copiar texto
paste = Colar partida
open-pasted = Abrir
export = Exportar
copy-export = Copiar
import = Importar
check-import = Importar texto
confirm-import = Substituir
remove = Remover
make-room = Abrir espaço
remove-oldest = Remover estas partidas terminadas
keep-all = Manter todas por ora
close = Fechar
cancel = Cancelar
sound = Som
fullscreen = Tela cheia
dismiss = Ocultar
open-as-new-game = Abrir como nova partida

board = Tabuleiro
board-keys = As setas navegam, N vai para a próxima bolinha ou marca, Enter toca e T permite digitar uma jogada.
your-home = Sua/meta
hole = { $hole }, { $contents }{ $home ->
    [none] {""}
   *[other] , { $home }
}{ $flagged ->
    [yes] , com bandeira: pode contar para um rival
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] {"."} { $tap }
}
hole-empty = vazia
hole-star = uma estrela a alcançar
hole-marble = { $you ->
    [yes] sua bolinha { colour-of-marbles }
   *[no] bolinha { colour-of-marbles }
}
hole-home = { $you ->
    [yes] na sua meta
   *[no] na meta de { $name }
}
tap-pick-up = Pegar
tap-put-down = Na mão. Soltar
tap-end-turn = Na mão. Concluir a jogada aqui
tap-step = Dar um passo para cá
tap-hop = Saltar para cá
tap-chain = Sequência de { $hops } saltos até aqui
tap-go-back = Voltar para cá

start-a-game = Começar uma partida
change-game = Mudar
on-this-device = Juntos neste aparelho.
todays-waits = O desafio de hoje espera você.
todays-is-solved = O desafio de hoje está resolvido.
moves-first = { $name } começa.
players = Jogadores
practice = Treino
sent-as = Seus links vão assinados como { $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] Recorde { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] Difícil { $hard } ·{" "}
}Melhor possível { $least }
typed-marbles = bolinhas peças pecas
typed-moves = jogadas lances
typed-last = última ultima último ultimo
typed-board = tabuleiro
typed-fillers = de para pra até ate por depois
typing-example = n1 m5, ou jogadas
typing-help = Duas casas, como n1 m5. Ou pergunte com bolinhas, jogadas, última, tabuleiro ou uma casa só.
race = { $percent }% do caminho até a meta{ $leads ->
    [yes] , na liderança
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops } saltos!
}
moves = Jogadas
no-moves = Nenhuma jogada ainda.
kind-of-move = { $hops ->
    [0] Um passo
    [1] Um salto
   *[other] { $hops } saltos
} { $way ->
   *[up] para cima
    [up-right] para cima, à direita
    [right] para a direita
    [down-right] para baixo, à direita
    [down] para baixo
    [down-left] para baixo, à esquerda
    [left] para a esquerda
    [up-left] para cima, à esquerda
}
listed-pass = Não tinha jogada
earlier-move = Jogada { $number } de novo.
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] passou
   *[other] { $played }
}

your-move = { $you ->
    [yes] Sua vez.
   *[no] Sua vez, { $name }.
}
paused = Em pausa.
moving = Movendo…
is-moving = { $name } joga…
is-thinking = { $name } pensa…
is-next = É a vez de { $name }.
cannot-move = { $you ->
    [yes] Você não tem jogada.
   *[no] { $name } não tem jogada.
}
could-not-move = { $name } não conseguiu jogar.
camper-failed = Os campistas não carregaram ou pararam de funcionar.
camper-silent = Os campistas não responderam a tempo.
camper-illegal = A jogada { $played } é contra as regras.
game-is-full = Nenhuma partida passa de { $moves } jogadas.
open-by-link = Faça a primeira jogada e toque em Enviar para mandá-la.
unsent = Toque em Enviar para mandar sua jogada.
unsent-resignation = Toque em Enviar para avisar seus amigos.
handed-over = { $name } desistiu, e { $camper } assumiu.
handed-over-on-time = O tempo de { $name } acabou, e { $camper } assumiu.
await-reply = Abra a resposta quando ela chegar. Você pode enviar o link de novo.
moved = { $you ->
    [yes] Você moveu { journey }.
   *[no] { $name } moveu { journey }.
}
moved-seen = { $you ->
    [yes] Você
   *[no] { $name }
} { $hops ->
    [0] deu um passo
    [1] saltou
   *[other] deu { $hops } saltos
}.
passed = { $you ->
    [yes] Você não tinha jogada e passou a vez.
   *[no] { $name } não tinha jogada e passou a vez.
}
before-that = Antes disso:
as-before = Como antes.
goal = Leve suas { marbles-in-words } bolinhas de cor { colour-of-marbles } até a ponta { $bearing ->
   *[0] de cima
    [1] superior direita
    [2] inferior direita
    [3] de baixo
    [4] inferior esquerda
    [5] superior esquerda
}.
goal-solo = Leve as { marbles-in-words } até o topo com o mínimo de jogadas.
partner = { $name } é sua dupla.
team = Dupla { $letter }
got-home = { $name } chegou!
you-are-home = { $you ->
    [yes] Você chegou!
   *[no] Vocês chegaram!
}
campers-play-on = Os campistas continuam jogando.
skipping = Indo para o fim…
pick-up = Pegue uma bolinha com borda.
guide-step = Toque num ponto para dar um passo.
guide-hop = Toque num anel para saltar.
guide-step-or-hop = Toque num ponto (passo) ou num anel (salto).
preview = { $hops ->
    [0] Dê um passo para { $to }.
    [1] Salte para { $to }.
   *[other] Dê os { $hops } saltos até { $to }.
}
preview-seen = { $hops ->
    [0] Um passo para cá.
    [1] Um salto para cá.
   *[other] { $hops } saltos numa só jogada.
}
open-chain = Salte de novo ou toque em Concluir.
must-hop-on = Não vale parar aqui: continue saltando.
hint-asked = Procurando uma boa jogada…
hint-shown = Dica: { journey }, como mostra a seta.
hint-shown-seen = Siga a seta branca.
hint-marble = Dica: mova a bolinha de { $hole }.
hint-marble-seen = Dica: mova a bolinha que brilha.
hint-failed = A dica não veio. Toque em Dica de novo.
tip-pick-up = Toque numa bolinha com borda para ver aonde ela pode ir.
tip-step = Toque num ponto branco para dar um passo até ele.
tip-hop = Toque num anel dourado para saltar uma bolinha.
tip-chain = Um anel tracejado é uma sequência de saltos numa só jogada.
stall-warning = A partida acaba em { $rounds ->
    [one] { $rounds } jogada
   *[other] { $rounds } jogadas
} se ninguém se aproximar da meta.
home-warning = { $applies ->
    [yes] Desde a
   *[no] A partir da
} jogada { $turns }, { $marbles ->
    [one] sua bolinha com bandeira conta
   *[other] suas bolinhas com bandeira contam
} para { $alone ->
    [yes] { $name }
   *[no] seus rivais
}.

nothing-in-hand = Primeiro pegue uma das suas bolinhas com borda.
not-yours = Essa bolinha é de { $name }. As suas têm borda.
hemmed-in = Essa bolinha não tem para onde ir.
obstacle-taken = Essa casa está ocupada.
obstacle-step-after-hop = Não vale dar um passo depois de saltar.
obstacle-not-one-marble = O salto passa por cima de exatamente uma bolinha.
obstacle-classic-distance = Salte uma bolinha vizinha e caia logo atrás dela.
obstacle-long-distance = O salto precisa da mesma distância dos dois lados.
obstacle-out-of-reach = Nenhum passo ou salto reto leva até lá.
obstacle-keep-out = Não vale parar nessa ponta da estrela.
finish-move-first = Termine sua jogada primeiro.
took-back-chain = Saltos desfeitos.
took-back = Você desfez { $you ->
    [yes] sua jogada
   *[no] a jogada de { $name }
} de { $from } para { $to }{ $replies ->
    [0] {""}
    [one] {" "}e a resposta
   *[other] {" "}e as respostas
}.
took-back-seen = Você desfez { $you ->
    [yes] sua jogada
   *[no] a jogada de { $name }
}{ $replies ->
    [0] {""}
    [one] {" "}e a resposta
   *[other] {" "}e as respostas
}.
not-understood = Digite uma jogada, como n1 m5, ou bolinhas, jogadas, última ou tabuleiro.
resume-first = Toque em Retomar para continuar.
not-your-turn = Agora não dá para jogar. Aperte Enter de novo na sua vez.
no-marble-on = Você não tem bolinha em { $hole }.
cannot-go = Não dá para ir de { $from } para { $to }. { $cause }
goes-on-after-step = De { $from } para { $to } é um passo, que encerra a vez. Digite uma jogada por vez.
your-marbles = Suas bolinhas: { $holes }.
marbles-of = { $name }: { $holes }.
your-moves = Você tem { count-of-moves } para escolher. Digite uma casa para ver aonde a bolinha dela pode ir.
moves-from = De { $from } para { $holes }.
nobody-has-moved = Ninguém jogou ainda.
hole-answer = { $hole }: { $contents }.{ $holes ->
    [none] {""}
   *[other] {" "}Pode ir para { $holes }.
}

wins = { $you ->
    [yes] Você venceu!
   *[no] { $name } venceu.
}
own-team-wins = Sua dupla venceu!
team-wins = { $first } e { $second } venceram.
came-in-place = Você ficou em { place }.
crossed = Você conseguiu!
draw = Deu empate.
gave-up = { $you ->
    [yes] Você desistiu.
   *[no] { $name } desistiu.
}
stands-in = { $camper } assume.
ran-out-of-time = { $you ->
    [yes] Seu tempo acabou.
   *[no] O tempo de { $name } acabou.
}
called-off = A partida foi cancelada.
won-both-home = A dupla chegou à meta em { count-of-moves }.
all-placed = Todas as posições estão definidas.
placed-by-stall = A partida empacou, então as outras posições ficam com quem está mais perto da meta.
everybody-passed = Ninguém tinha jogada.
won-all-ten = As { marbles-in-words } na meta em { count-of-moves }.
won-full-home = Meta cheia em { count-of-moves }. A partir da jogada { $turns }, { $flagged ->
    [one] a bolinha de outra cor também conta
   *[other] as { $flagged } bolinhas de outras cores também contam
}.
won-by-stall = Mais perto da meta quando a partida empacou, após { count-of-moves }.
drawn-by-stall = À mesma distância da meta quando a partida empacou, após { count-of-moves }.
ranking = Classificação, com os passos que faltam
rank-place = { $place }.
rank-home = chegou
rank-gave-up = desistiu
rank-out-of-time = sem tempo
rank-steps-left = { $steps ->
    [0] a 0 passos
    [one] a 1 passo
   *[other] a { $steps } passos
}
new-records = { $records ->
    [one] Novo recorde!
   *[other] Novos recordes!
}
record-fewest-moves = Só { $moves } jogadas.
record-longest-chain = Maior sequência: { $hops } saltos.
record-best-streak = Melhor série: { $wins }.
rating-change = Pontuação { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Vitória com ajuda, como Dica ou Desfazer, não vale recorde.
result-of-practice = Foi um treino, então não conta.
result-of-house-rules = Partidas com estas regras não contam nas Estatísticas.
given-up-early = A partida mal tinha começado, então não conta.
first-result-stands = Você já tinha terminado esta partida, e só aquele resultado conta.

previous-move = Jogada anterior
next-move = Próxima jogada
next-moment = Próximo destaque
more = Mais
find-better = Achar jogada melhor
try-again = Jogar daqui
summary = Voltar ao resumo
play-through = Ver a partida
watch-from-here = Ver daqui
stop = Parar
check-moves = Conferir as outras jogadas
stop-analysing = Parar de conferir
whose-moves = Jogadas de quem?
review-person = { $you ->
    [yes] Suas jogadas
   *[no] Jogadas de { $name }
}
who-led = Quem liderou
analysing = Jogadas conferidas: { $done } de { $all }
analysis-failed = Não deu para conferir as jogadas
nothing-to-review = Nenhuma jogada conferida ainda
on-course = Neste ritmo, { count-of-moves } ao todo
about-level = A corrida está apertada
standing-before = Antes: { $standing }
leads = { $you ->
    [yes] Você lidera
   *[no] { $name } lidera
} por { count-of-moves }
standing = { $standing }.
position-in-game = Momento da partida
review-keys = As setas voltam ou avançam uma jogada, e Page Up e Page Down, cinco. N vai para o próximo destaque, Espaço reproduz a partida e Esc sai.
looking-back = Como foi?
review-move = Jogada { $number }.
moment-best = Jogada { $number }: ótima!
moment-good = Jogada { $number }: { $name } jogou bem.
moment-mistake = Jogada { $number }: um erro.
moment-worst = Jogada { $number }: o erro que mais custou.
game-so-far = Essa é a partida até aqui.
played = { $you ->
    [yes] Você jogou { journey }.
   *[no] { $name } jogou { journey }.
}
good-move = Boa jogada.
fair-move = Nada mau.
chance-fell = A chance de vencer caiu de { $before }% para { $after }%.
small-mistake = Foi um pouco lenta.
mistake = Isso desperdiçou cerca de { count-of-moves }.
better-was = Era melhor ir { journey }.
story-result = { $you ->
    [yes] Você
   *[no] { $name }
} { $won ->
    [yes] venceu
   *[no] perdeu
} por { count-of-moves }.
story-standing = { $over ->
    [yes] { $standing } no fim.
   *[no] { $standing } até aqui.
}
story-crossed = Travessia em { count-of-moves }.
story-costs = { $you ->
    [yes] Você
   *[no] { $name }
} desperdiçou { count-of-moves }, e { $rival }, { $theirs }.
story-own-costs = { $you ->
    [yes] Você
   *[no] { $name }
} desperdiçou { count-of-moves }.
story-turned = Virada na jogada { $number }: { $you ->
    [yes] sua chance
   *[no] a chance de { $name }
} caiu de { $before }% a { $after }%.
story-slips = Foram { $slips } deslizes, sobretudo { $kind }.
summary-chain = Maior sequência: { $hops } saltos, na jogada { $number }.
summary-no-chain = Sem sequências desta vez.
slip-kind = { $kind ->
   *[chain] não ver uma jogada maior
    [ladder] não ver uma escada
    [block] dar uma sequência ao rival
    [rear] deixar bolinha para trás
    [edge] desviar para o lado
    [home] encher a meta devagar
}
accuracy = Precisão { $percent }%
your-move-for = { $you ->
    [yes] Sua vez.
   *[no] Agora jogue por { $name }.
}
mistake-number = Jogada { $turn } · erro { $number } de { $all }
quiz-task = Você jogou { journey }. Ache uma jogada melhor.
quiz-task-seen = A linha mostra a sua jogada. Ache uma melhor.
judging = Vamos ver…
not-judged = Não deu para conferir essa jogada.
as-good-as-hard = É uma das melhores jogadas aqui.
same-move = É a mesma jogada da partida.
still-costs = Isso desperdiça cerca de { count-of-moves }.
comes-back = Este desafio volta em { $days } dias.

analysis-board = Tabuleiro de análise
analysis-board-note = Teste jogadas e veja quais são as melhores.
analyse = Analisar
back = Voltar
set-up = Montar
play-from-here = Jogar
best-moves = Melhores jogadas
line-help = Toque para ver a linha no tabuleiro, e de novo para fazer a primeira jogada dela.
no-line = Sem jogada ainda
line-chain = { $hops } saltos
line-ladder = Monta escada
line-block = Corta sequência
line-slow-rival = Fica no caminho
line-rear = Traz a de trás
line-home = Enche a meta
line-ground = { $steps ->
    [one] Avança { $steps } passo
   *[other] Avança { $steps } passos
}
line-plan = Pensa à frente
line-quiet = Jogada calma
line-best = melhor
line-cost = −{ $moves }
line-replies = depois { $replies }
chance-of = { $name }: { $percent }% de chance de vencer.
variations = Variantes
main-line = Linha principal
variation = { $number }. { $played }
line-in-view = { $line } · { $lines } linhas
too-many-variations = Num tabuleiro cabem { $most } linhas. Remova uma variante primeiro.
remove-variation = Remover esta variante
keep-analysis = Guardar em Suas partidas
new-analysis = Novo tabuleiro
analysis-help = Enquanto você olha, o jogo continua pensando, até { $millions } milhões de posições. O número ao lado de uma jogada diz quantas jogadas ela desperdiça.
kept-analyses = Tabuleiros de análise
listed-study = { count-of-players }, jogada { $number }, { $lines ->
    [one] { $lines } linha
   *[other] { $lines } linhas
}
remove-study-title = Remover esta análise?
remove-study-question = Ela será perdida para sempre: { $study }.
share-study = Você envia este tabuleiro, com todas as variantes.
editor-title = Monte uma posição
editor-help = Arraste as bolinhas para onde quiser.
who-moves = De quem é a vez?
to-start = Reiniciar
fault-home-is-full = { $you ->
    [yes] Sua meta
   *[no] A meta de { $name }
} está cheia, então a partida acabou. Tire uma bolinha de lá.
fault-keep-out = { $marbles ->
    [one] A bolinha com bandeira está numa ponta onde não pode parar.
   *[other] As bolinhas com bandeira estão em pontas onde não podem parar.
}
marbles-go-back = Todas as bolinhas vão voltar para a largada.
your-side = Sua cor
against = Contra
play-from-here-help = É um treino, então não conta nas suas estatísticas.

missed-chain = Dava para saltar { $hops } vezes.
broke-ladder = Estragou sua própria sequência de { $hops } saltos.
missed-ladder = Dava para preparar { $hops } saltos para a sua próxima vez.
gave-chain = Abriu caminho para { $name } saltar { $hops } vezes.
left-chain = Não impediu { $name } de saltar { $hops } vezes.
left-behind = Deixou uma bolinha para trás.
ran-ahead = Antes era preciso trazer uma bolinha lá de trás.
strayed = Foi para o lado, onde há menos o que saltar.
blocked-home = Fechou a entrada da sua própria meta.
missed-ground = { $steps ->
    [one] Outra jogada chegava { $steps } passo mais perto da meta.
   *[other] Outra jogada chegava { $steps } passos mais perto da meta.
}
went-back = Andou para trás.
missed-plan = { $steps ->
    [one] Outro plano avançava { $steps } passo a mais em três jogadas.
   *[other] Outro plano avançava { $steps } passos a mais em três jogadas.
}
helped-rival = { $steps ->
    [one] Deixou { $name } avançar { $steps } passo a mais em duas jogadas.
   *[other] Deixou { $name } avançar { $steps } passos a mais em duas jogadas.
}
slow-finish = As últimas bolinhas podiam ter chegado antes à meta.
missed-stronger = Havia uma jogada melhor.
why-chain = Dá { $hops } saltos numa só jogada.
why-ladder = Prepara { $hops } saltos para a sua próxima vez.
why-block = Impede { $name } de saltar { $hops } vezes.
why-straggler = Não deixa nenhuma bolinha para trás.
why-rear = Traz uma bolinha lá de trás.
why-plan = Prepara suas próximas jogadas.
why-slow-rival = Fica no caminho de { $name }.
why-finish = Ajeita suas últimas bolinhas.
why-home = Enche primeiro o fundo da sua meta.
why-ground = { $steps ->
    [one] Chega { $steps } passo mais perto da meta.
   *[other] Chega { $steps } passos mais perto da meta.
}

more-puzzles = Mais desafios
calendar = Calendário
pack-name = { $pack ->
   *[daily] Outros dias
    [chain] Sequências
    [ladder] Escadas
    [home] Até a meta
}
pack-help = { $pack ->
   *[daily] Fácil na segunda, difícil no fim de semana. Só o desafio de hoje conta para os seus dias seguidos.
    [chain] Salte o mais longe que puder numa jogada. Os desafios vão ficando mais difíceis.
    [ladder] Uma primeira jogada curta prepara uma segunda longa. Os desafios vão ficando mais difíceis.
    [home] Leve todas as suas bolinhas à meta em poucas jogadas. Os desafios vão ficando mais difíceis.
}
pack-progress = Resolvidos: { $solved } de { $all }
puzzle-title = { $pack ->
   *[daily] Desafio { $number }
    [chain] Sequência { $number }
    [ladder] Escada { $number }
    [home] Até a meta { $number }
}
puzzle-rating = { $rating ->
    [none] Quantos você quiser, na sua medida.
   *[other] Sua pontuação nos desafios é { $rating }.
}
puzzle-difficulty = Pontuação { $rating }
puzzle-rating-change = Sua pontuação em desafios: { $rating } ({ $rose ->
    [yes] +
   *[no] −
}{ $points }).
puzzle-was-missed = Só sobe de primeira e sem ajuda.
own-mistakes = Seus erros
own-mistakes-note = { $due ->
    [0] { $later ->
        [one] { $later } volta
       *[other] { $later } voltam
    } em alguns dias.
   *[other] Das suas partidas revisadas: { $due } para corrigir.
}
is-solved = feito
streak = { $days ->
    [0] Um desafio novo todo dia
    [one] Série de 1 dia
   *[other] Série de { $days } dias
}
streak-best = { $days ->
    [0] Quantos dias seguidos você consegue?
    [one] Seu recorde é 1 dia.
   *[other] Seu recorde é de { $days } dias seguidos.
}
solved-today = Resolvido! Volte amanhã.
solo-note = Jogue sem rivais: cruze o tabuleiro com o mínimo de jogadas.{ $best ->
    [none] {""}
   *[other] {" "}Seu recorde é { $best }.
}
grade = { $grade ->
    [1] Bem fácil
    [2] Fácil
   *[3] Médio
    [4] Difícil
    [5] Bem difícil
}
moves-made = Jogadas feitas: { $done } de { $all }
count-of-rows = { $rows ->
    [0] 0 fileiras
    [one] 1 fileira
   *[other] { $rows } fileiras
}
your-move-alone = Sua vez.
task-home = Leve todas as suas bolinhas à meta, nas estrelas. Você ainda tem { count-of-moves }.
task-chain = Avance uma bolinha { count-of-rows } rumo à meta, com vários saltos numa jogada.
task-ladder = Avance { count-of-rows } rumo à meta em duas jogadas. Na primeira, prepare os saltos.
task-block = Seu rival vai avançar { count-of-rows }. Ache a jogada que o deixa avançar no máximo { $most }.
threat-is = Seu rival ameaça passar por { $holes }.
solved-block = Agora seu rival só pode avançar { count-of-rows }.
not-blocked = Seu rival ainda pode avançar { count-of-rows }.
task-last-move = Agora avance uma bolinha { count-of-rows } rumo à meta, numa só jogada.
task-finish-line = Esta bolinha consegue cruzar a linha, { count-of-rows } à frente? Vale zigue-zague.
task-too-near = Esta bolinha está perto demais da meta para avançar { count-of-rows }. Tente outra.
finish-line-at = A primeira fileira depois da linha vai de { $from } a { $to }.
rows-so-far = Fileiras avançadas até agora: { $rows }.
solved = Resolvido!
solved-home = Todas na meta em { count-of-moves }. Mais rápido, não dá.
solved-rows = Você avançou { count-of-rows }. Mais longe, não dá.
solved-streak = { streak }.
solved-before = Você já resolveu este desafio.
new-daily-puzzle = Há um novo desafio do dia.
not-quite = Quase.
short-of-home = Suas jogadas acabaram, e { $marbles ->
    [one] { $marbles } bolinha ainda não chegou
   *[other] { $marbles } bolinhas ainda não chegaram
} à meta.
short-of-goal = { $rows ->
    [0] Você não se aproximou da meta. É preciso avançar { $goal } fileiras.
   *[other] Você avançou { count-of-rows }, mas precisa de { $goal }.
}
rows-bend = As pontas dos lados contam como mais longe da meta.
solution-shown = É assim que se faz.
solution-try = Agora tente você.
daily-result-text = A mensagem para enviar
daily-result-help = { $link ->
   *[yes] Você envia esta mensagem e um link para o mesmo desafio.
    [no] Você envia esta mensagem.
} Sua solução fica em segredo.
daily-result = Tamarack Lake, desafio do dia nº { $number } { $marks } { $tries ->
    [one] Resolvido de primeira
   *[other] Resolvido em { $tries } tentativas
}{ $hints ->
    [0] .
    [one] , com 1 dica.
   *[other] , com { $hints } dicas.
}

loading-puzzles = Carregando os desafios…
loading-language = Carregando o idioma…
loading-link = Criando o link…

strategy-lessons = Jogue melhor
lessons-welcome = Primeira vez aqui?
lessons-help = { $all } lições curtas ensinam a jogar.
begin-lessons = Começar a primeira lição
lessons-progress = { $done } de { $all } lições feitas
lessons-medal = Termine todas e ganhe uma medalha.
lessons-done = Você fez todas as lições!
lessons-ready = Aqui está sua medalha. Agora é só jogar!
play-after-lessons = { $first ->
    [yes] Jogar a primeira partida
   *[no] Jogar uma partida
}
lesson-number = Lição { $number } de { $all }
stages-done = Partes feitas: { $done } de { $all }
stars-on = Estrelas: { $holes }.
lesson-title = { $lesson ->
   *[step] Passo
    [hop] Salto
    [chain] Sequência
    [ladder] Monte uma escada
    [together] Ninguém fica para trás
    [home] Encha sua meta
    [block] Bloqueio
    [long] Saltos longos
    [openings] Duas boas aberturas
    [rear] Traga as de trás
    [blocking] Corte uma sequência
    [filling] Um final rápido
}
lesson-step-1 = Toque na sua bolinha. Depois, na estrela dourada.
lesson-step-2 = Ande até a estrela, uma casa de cada vez.
lesson-hop-1 = Salte por cima da outra bolinha, até a estrela.
lesson-hop-2 = Você também pode saltar as suas bolinhas.
lesson-chain-1 = Salte, e salte de novo! Toque na sua bolinha e depois na estrela.
lesson-chain-2 = A sequência pode fazer curva. Chegue à estrela numa jogada.
lesson-ladder-1 = Bolinha, espaço, bolinha: isso é uma escada. Dê um passo até a primeira estrela e salte até a outra.
lesson-ladder-2 = Falta uma bolinha nesta escada. Chegue à estrela em duas jogadas.
lesson-together-1 = Salte até a estrela com a bolinha de trás, antes que ela fique sozinha.
lesson-together-2 = Salte sempre com a de trás. Chegue às duas estrelas em quatro jogadas.
lesson-home-1 = Encha primeiro o fundo da sua meta, enquanto o caminho está livre.
lesson-home-2 = Encha sua meta em duas jogadas. Qual bolinha pode ir mais fundo?
lesson-block-1 = A outra bolinha pode saltar longe. Fique no caminho dela, na estrela.
lesson-block-2 = Uma bolinha rival ainda está na sua meta. Após 30 jogadas, ela conta como sua: preencha a última casa.
lesson-long-1 = Tem quem jogue com saltos longos: mesma distância antes e depois da bolinha. Salte até a estrela.
lesson-long-2 = Saltos longos também formam sequências. Chegue à estrela em uma jogada.
lesson-openings-1 = A lagarta cruzada: do canto da fileira da frente, dê um passo para dentro. Depois salte lá de trás.
lesson-openings-2 = A cascavel: dê um passo para fora com a mesma bolinha. Depois salte lá de trás.
lesson-rear-1 = A última bolinha precisa das outras como escada. Avance com ela antes que as outras se afastem.
lesson-rear-2 = Leve as duas bolinhas de trás às estrelas em três jogadas. Comece pela última.
lesson-blocking-1 = Seu rival vai saltar as suas bolinhas. Tire um degrau dessa escada.
lesson-blocking-2 = Esta sequência tem dois caminhos. Bloqueie onde os dois passam.
lesson-filling-1 = Abra espaço: leve uma bolinha mais para o fundo da meta e entre saltando com a última.
lesson-filling-2 = Encha sua meta em três jogadas. Use a bolinha da frente como degrau antes de ela entrar.
well-done = Muito bem!
lesson-star-left = Boa! Agora ocupe a estrela que falta.
lesson-missed = Tente de novo e siga a seta branca.
lesson-done = Lição concluída!
lesson-moral = { $lesson ->
   *[step] A bolinha pode andar para qualquer casa livre ao lado.
    [hop] Um salto vale dois passos. Ninguém come bolinha nenhuma.
    [chain] Ganha quem chega primeiro com todas as bolinhas.
    [ladder] Um passinho agora pode render uma bela sequência depois.
    [together] Juntas, as bolinhas saltam. Sozinhas, têm que andar.
    [home] Encha primeiro o fundo, ou você fecha o próprio caminho.
    [block] Atrapalhe seu rival, mas nunca fique na meta dele.
    [long] Você pode escolher saltos longos em Montar partida.
    [openings] As duas montam logo uma escada e acordam as fileiras de trás.
    [rear] Quem ganha a corrida é a sua última bolinha, não a primeira.
    [blocking] Antes de jogar, procure a maior sequência do seu rival.
    [filling] Uma jogada dentro da meta pode poupar duas fora dela.
}

all-games = Todas
unfinished = Em andamento
finished = Terminadas
rivals = { $names }
rivals-campers = { $players ->
    [2] Contra { $camper }
   *[other] Contra { $camper } e família
}
rivals-none = Sem rivais
listed-on-board = No tabuleiro agora
listed-your-move = Sua vez
listed-unsent = Falta enviar sua jogada
listed-unsent-resignation = Seus amigos ainda não sabem que você desistiu
listed-their-move = Esperando { $name }
listed-game = { $practice ->
    [yes] Treino: { $company }, { $state }
   *[no] { $company }, { $state }
}
company-solo = Travessia solo
company-campers = { $level ->
    [none] { $players } jogadores
   *[other] { $players } jogadores, { $level }
}
company-friends = { $players } jogadores, com amigos
company-by-link = { $players } jogadores, por link
listed-unfinished = jogada { $number }
listed-length = { $number ->
    [0] 0 jogadas
    [one] 1 jogada
   *[other] { $number } jogadas
}
listed-crossed = { listed-length }
listed-winner = { $name } venceu em { listed-length }
listed-team = { $first } e { $second } venceram em { listed-length }
listed-given-up = desistência na jogada { $number }
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] vitória em { listed-length }
    [lost] derrota em { listed-length }
   *[drawn] empate após { listed-length }
}
counts-as = O nível mudou, então conta como partida contra “{ $level }”.
unfinished-help = { $games ->
    [0] Nenhuma no momento.
   *[other] Escolha uma para continuar. Cabem { $most }.
}
finished-help = { $games ->
    [0] Nenhuma partida terminada ainda. As que você terminar ficam aqui para revisão.
   *[other] Escolha uma para revisar.
}
remove-title = Remover esta partida?
remove-question = { $rivals }: { $game }. Não será possível recuperá-la.
remove-games-title = Remover estas partidas?
remove-games-question = { $games ->
    [one] A partida terminada mais antiga será removida. Não será possível recuperá-la.
   *[other] As { $games } partidas terminadas mais antigas serão removidas. Não será possível recuperá-las.
}
table-score-falls = As vitórias numa mesa de amigos só contam enquanto as partidas ficam guardadas.
share-end-again = Se a outra pessoa ainda espera, envie de novo.
results-stay = Suas estatísticas e sua pontuação não mudam.
full-question = Você tem mais de { $most } partidas em andamento. Remova uma, por favor. As mais antigas vêm primeiro.
storage-is-full = O armazenamento está cheio, então nada novo é salvo. Remova algumas partidas para abrir espaço, e exporte antes se quiser uma cópia. As mais antigas vêm primeiro.
there-is-room = Agora há espaço.

level = Nível
level-note = muda na hora, mas a partida conta pelo nível mais fácil que teve
next-level-is = Nível da próxima partida: { $level }.
easy-to-see = Fácil de ver
remarks = Falas dos campistas
next-game = Para a próxima partida
backup = Guarde uma cópia das suas partidas
speed = Velocidade
speed-value = { $speed ->
    [slow] Lenta
   *[normal] Normal
    [fast] Rápida
    [instant] Máxima
}
off = Não
on = Sim
own-colour = Cor
first = Quem começa
first-you = Você
a-friend = Um amigo
applies-to-next-game = Vale para a próxima partida.

rules-on = { $rules }.
rule-marbles = { $marbles } bolinhas
rule-teams = Duplas
rule-two-colours = Duas cores
rule-places = Posições
rule-keep-out = Não pare
rule-long-hops = Salto longo
rule-all-home = Todas as { marbles-in-words }
rule-head-start = Vantagem
rule-no-chain-marks = Sem tracejados
rule-left-out = Ficou de fora: { $cause }.
conflict-places = disputar posições exige três ou mais jogadores
conflict-teams = duplas exigem quatro ou seis jogadores
conflict-fifteen = quinze bolinhas são para um ou dois jogadores
conflict-teams-with-places = duplas não disputam posições
marbles = Bolinhas
marbles-text = Com seis, a partida é rápida; com quinze, mais longa e para dois.
hops = Saltos
hops-classic = Clássicos
hops-long = Longos
hops-text = { $long ->
    [yes] Salte uma bolinha de longe e caia à mesma distância do outro lado.
   *[no] Salte uma bolinha vizinha e caia logo atrás dela.
}
home-rule = Como vencer
home-thirty = { $turns } jogadas
home-all-ten = Todas as { marbles-in-words }
home-thirty-text = Encha sua meta. Após { $turns } jogadas, uma bolinha rival que ainda esteja nela conta como sua.
home-all-text = Encha sua meta só com as suas bolinhas.
keep-out-text = A bolinha pode passar pelas outras pontas da estrela, mas não parar nelas.
teams-text = Com quatro ou seis jogadores, quem senta frente a frente vence junto.
two-colours-each = Duas cores para cada
mixed-ages = Para grandes e pequenos
head-start-none = Não
head-start-length = { $moves ->
    [0] Sem vantagem
    [one] 1 jogada de vantagem
   *[other] { $moves } jogadas de vantagem
}
head-start-text = Uma pessoa faz algumas jogadas antes de a partida começar.
head-start-for = Vantagem para
head-start-left = { $moves ->
    [one] Mais uma jogada e a partida começa.
   *[other] Faça { $moves } jogadas enquanto os outros esperam.
}
chain-marks = Mostrar sequências
chain-marks-text = Os anéis tracejados mostram aonde vários saltos seguidos levam. Desligue para descobrir por conta própria.
house-rules-note = Partidas com 6 ou 15 bolinhas, “Não pare”, duplas ou vantagem não mexem na sua pontuação nem nos recordes.

camper-strength = { $level ->
    [none] Pontuação { $rating }
   *[other] Pontuação { $rating } · { $level }
}
camper-score = { $games ->
    [0] Sem partidas ainda
   *[other] Você venceu { $won }, perdeu { $lost }
}
badge = Vitória sem ajuda
ladder-help = A pontuação mostra se alguém joga bem aqui no lago. A sua sobe quando você vence um campista numa partida de dois, sem Dica nem Desfazer. Cai quando você perde ou desiste depois de dez jogadas.
camper-manner = { $number ->
   *[1] Muita vontade, pouca atenção.
    [2] Nunca recusa um salto.
    [3] Mantém a turma unida.
    [4] Dispara na frente e esquece o resto.
    [5] Um pouco de tudo.
    [6] Constrói escadas.
    [7] Não resiste a um belo salto.
    [8] Para bem no seu caminho.
    [9] Arma as escadas com antecedência.
    [10] Não deixa filhote para trás.
    [11] Vê seu melhor salto e estraga tudo.
    [12] Enxerga até o fundo do lago.
}
remark = { $name }:
remark-chain = { $number ->
   *[1] Você viu isso?!
    [2] Tóim, tóim, tóim!
    [3] Lenta, eu?
    [4] Você não me pega!
    [5] A escada era sua?
    [6] Fui eu que fiz.
    [7] Iupiii!
    [8] Pernas compridas.
    [9] Tudo calculado.
    [10] Olha o urso passando!
    [11] Vi isso faz uma hora.
    [12] Rente à água.
}
remark-praise = { $number ->
   *[1] Uau! Me ensina!
    [2] Isso é que é salto!
    [3] Pra que a pressa?
    [4] Ei, me espera!
    [5] Eu queria essa.
    [6] Serviço caprichado.
    [7] Faz de novo!
    [8] Hum. Nada mau.
    [9] Olha, que esperteza.
    [10] Essa me acordou.
    [11] Sábia decisão.
    [12] Que beleza.
}
remark-home = { $number ->
   *[1] Uma pro estoque!
    [2] Bela lagoa.
    [3] Lar, doce casco.
    [4] Cheguei primeiro!
    [5] Entrei sem bater.
    [6] A primeira tora.
    [7] Tchibum!
    [8] Cabe a galhada?
    [9] Já pra toca.
    [10] Caverna quentinha.
    [11] De volta ao ninho.
    [12] A outra margem.
}
remark-won = { $number ->
   *[1] Ganhei? Ganhei!
    [2] Pulando de alegria!
    [3] Devagar e sempre.
    [4] Hoje não cochilei!
    [5] Achado não é roubado.
    [6] Obra entregue.
    [7] Que legal! Mais uma?
    [8] Bom passeio.
    [9] Fica pra próxima.
    [10] Hora do mel.
    [11] Você está aprendendo.
    [12] Volte ao entardecer.
}
remark-lost = { $number ->
   *[1] Foi demais!
    [2] Você salta mais que eu!
    [3] Um dia eu chego.
    [4] Eu só pisquei!
    [5] Roubou meu truque!
    [6] De volta à oficina.
    [7] Que jogão!
    [8] Bela caminhada.
    [9] E a esperta era eu!
    [10] Você mereceu.
    [11] Que orgulho! Sou coruja.
    [12] O lago é seu.
}

setup = Montar partida
named-games = Tipo de partida
named-game = { $game ->
   *[classic] Clássica
    [quick] Rápida
    [long-hops] Saltos longos
    [big-army] Batalhão
    [teams] Duplas
    [two-colours-each] Duas cores
}
named-game-text = { $game ->
   *[classic] Dez bolinhas cada. Vence quem atravessar primeiro.
    [quick] Só seis bolinhas cada, para uma partida curta.
    [long-hops] Salte também bolinhas distantes.
    [big-army] Quinze bolinhas cada, para dois jogadores.
    [teams] Você e quem senta em frente vencem juntos.
    [two-colours-each] Cada jogador leva duas cores à meta.
}
more-rules = Mais
seats = Quem senta onde
seat = Lugar { colour }: { player }
seat-name = Nome
own-name = Seu nome
name-length = até { $most } caracteres
who-sits-here = Quem senta aqui
a-person = Uma pessoa
a-camper = Um campista
weakest-first = os mais fáceis primeiro
own-badge = Emblema
badge-name = { $badge ->
   *[hat] Chapéu
    [lantern] Lampião
    [kite] Pipa
    [canoe] Canoa
    [tent] Barraca
    [guitar] Violão
    [compass] Bússola
    [mushroom] Cogumelo
    [fish] Peixe
    [acorn] Bolota
    [boot] Bota
    [mug] Caneca
}
turns-board = Girar o tabuleiro para quem joga
table-help = Toque num rosto para mudar quem senta ali.
link-opens = Por link, você começa, e só você pode ter vantagem.
link-seats-friends = Por link, os amigos ocupam também os lugares dos campistas.
table-score = Vitórias nesta mesa: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name }: { $manner }

invite = Convidar
optional-name = Seu nome, se quiser
friends-code = Ou digite um código de convite
join = Entrar
not-a-code = Isso não é um código. Um código tem { $signs } letras e números, como KTM 4PX.
find-opponent = Procurar rival
find-opponent-note = Uma partida rápida com alguém novo
at-this-device = Outros jeitos de jogar
at-this-device-note = Juntos neste aparelho, ou por link
online-games = Partidas online
games-wait = { $games ->
    [one] Uma partida espera você.
   *[other] { $games } partidas esperam você.
}
company-online = { $players } jogadores, online
listed-invitation = Convite
listed-waiting = Esperando jogadores
listed-takeback = Alguém pede para desfazer uma jogada
listed-rematch = Revanche proposta

home = Voltar
table = Mesa
finding-table = Procurando a mesa…
table-is-gone = Esta mesa não existe mais.
invited-by = { $named ->
    [yes] { $name } convida você para jogar.
   *[no] Você tem um convite para jogar.
}
seat-is-open-again = Você é { $name }? Entre para retomar seu lugar.
seat-will-be-forgotten = Este navegador não consegue salvar nada, então você perde seu lugar se fechar ou recarregar a página.
invite-your-friends = Convide seus amigos
scan-or-code = Escaneie aqui ou digite o código.
open-seats = { $seats ->
    [0] Todos os lugares estão ocupados.
    [one] Há um lugar livre.
   *[other] Há { $seats } lugares livres.
}
table-is-full = Todo mundo está aqui.
waiting-for-start = Esperando { $name } começar.
start-with-campers = { $campers ->
    [0] Começar
    [one] Começar com um campista
   *[other] Começar com campistas
}
qr-code = Código QR do link
table-code = Código:
the-link = O link
server-is-private = Só este computador pode entrar. Para deixar outros entrarem, inicie o servidor com --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] Quem tiver o link ou o código pode entrar.
   *[no] Quem tiver o link pode assistir.
}

open-seat = Livre
name-of-own-seat = { $name } (você)
online-seat = { $state ->
    [none] Lugar { $colour }: { $name }
   *[other] Lugar { $colour }: { $name }, { $state }
}
here = aqui
away = fora
has-left = saiu
seat-is-reopened = pode voltar
camper-plays-for = { $camper } joga neste lugar
companion = Alguém aqui
unseats = Quem senta aqui vai perder o lugar.
absence-help = Depois que { $name } ficar { $seconds } segundos fora, um campista pode jogar até a pessoa voltar. Se o navegador dela esqueceu o lugar, libere-o para que ela possa entrar de novo.
rematch-absence-help = Depois que { $name } ficar { $seconds } segundos fora, um campista pode jogar a revanche até a pessoa voltar.
give-to-camper = Deixar um campista jogar
reopen-seat = Liberar o lugar
take-seat-back = Retomar meu lugar

table-rules = Lugares e regras
clock = Relógio
no-clock = Sem relógio
quick-clock = { $minutes } min + { $seconds } s
slow-clock = { $days ->
    [one] 1 dia/jogada
   *[other] { $days } dias/jogada
}
no-clock-help = A partida espera o tempo que for preciso.
quick-clock-help = Cada pessoa tem { $minutes } minutos, e cada jogada soma { $seconds } segundos. Os relógios começam depois que todos jogam.
slow-clock-help = Quem demorar mais numa jogada sai da partida. Os relógios começam depois que todos jogam.
clock-days = { $hours ->
    [0] { $days } d
   *[other] { $days } d { $hours } h
}
clock-hours = { $hours } h

connected = Online
connecting = Conectando…
no-connection = Sem conexão. Tentando de novo…
page-is-too-old = Esta página é antiga demais para o servidor. Recarregue quando quiser: nada se perde.
sending-move = Enviando sua jogada…
move-is-on-its-way = Sua jogada está a caminho.
move-failed = Sua jogada não foi feita.
is-away = { $name } está fora.
game-waits = A partida vai esperar.
stranger-is-away = Você vence se a pessoa ficar { $seconds } segundos fora.
first-move-limit = Cada pessoa tem { $seconds } segundos para a primeira jogada.
you-are-watching = Você está assistindo.
time-is-running-out = Seu tempo está acabando!
camper-plays-for-you = { $camper } ficou jogando por você.
takeback-asked = Você pediu para desfazer sua jogada.
takeback-wanted = { $name } pede para desfazer uma jogada.
takeback-refused = A resposta é não: sua jogada continua valendo.
allow-takeback = Deixar
refuse-takeback = Negar
say = Dizer
phrase = { $phrase ->
   *[hello] Oi!
    [good-luck] Boa sorte!
    [nice-chain] Bela sequência!
    [oops] Ops!
    [one-moment] Um momento…
    [later] Até mais!
    [thanks] Valeu!
    [good-game] Boa partida!
}
show-phrases = Mostrar o que os outros dizem
call-off = Anular
call-off-title = Anular a partida?
call-off-question = A partida acaba para todos, e ninguém vence.
leave-table = Sair da mesa
leave-title = Sair da mesa?
leave-question = { $resigns ->
    [yes] Você desiste da partida e perde seu lugar.
   *[no] Você perde seu lugar, e a mesa sai da sua lista.
}
rematch-waits = Revanche: esperando { $names }.
rematch-wanted = { $count ->
    [one] { $names } quer revanche.
   *[other] { $names } querem revanche.
}
title-your-turn = Sua vez
tell-me-my-turn = Avisar quando for minha vez
push-your-turn = Sua vez nas damas chinesas
push-obstacle = { $obstacle ->
    [framed] Dentro da página de outro site, o jogo não consegue avisar quando é a sua vez.
    [insecure] O jogo só consegue avisar quando é a sua vez num endereço que comece com https.
    [not-installed] Para saber quando é a sua vez, adicione o jogo à Tela de Início. Depois leve suas partidas para lá com “Usar outro aparelho”.
    [denied] Para saber quando é a sua vez, permita as notificações deste site nos ajustes do navegador.
    [failed] O navegador não ativou as notificações. Você pode tentar de novo.
   *[unsupported] Este navegador não consegue avisar quando é a sua vez.
}

looking = Procurando rival…
others-online = { $others ->
    [0] Não há mais ninguém online agora.
    [one] Há mais uma pessoa online, mas ela não está procurando partida.
   *[other] Há mais { $others } pessoas online, mas nenhuma está procurando partida.
}
strangers-game = Uma partida clássica para dois, com relógio: { $clock }. Cada pessoa ganha um apelido de acampamento, e ninguém vê o seu nome. Sua pontuação não muda.
camper-meanwhile = { $camper } é campista, um dos animais que o computador controla, e joga mais ou menos como você.
play-and-keep-looking = Jogar e seguir procurando
play-camper-instead = Jogar e parar de procurar
stop-looking = Parar de procurar
still-looking = Ainda procurando rival. Se alguém aparecer, esta partida espera.
new-opponent = Outro rival
other-device = Usar outro aparelho
other-device-help = Abra este link no seu outro aparelho para jogar suas partidas online lá também. Ele funciona uma vez só e vale por { $minutes } minutos. Não passe para ninguém: quem abrir pode jogar em seu nome.
bring-seats = Trazer minhas partidas
bring-seats-help = Este link traz para cá as partidas online do seu outro aparelho.
forget-me = Remover meu nome
server-keeps = O servidor guarda seu nome, suas jogadas e uma chave que representa este navegador, até ninguém da mesa visitar este site por { $days } dias.
forget-question = Remover seu nome e sua chave agora? Você desiste das suas partidas online e sai das mesas. As partidas terminadas ficam neste aparelho.
forgotten = Seu nome e sua chave foram removidos do servidor.
no-server = Esse link leva a uma mesa online, mas esta cópia do jogo não permite jogar online.
refused = { $cause ->
    [too-fast] Foi rápido demais. Espere um pouco.
    [too-many-tries] Tentativas demais. Espere um minuto e tente de novo.
    [too-many-tables] Você está em mesas demais. Saia de uma primeiro.
    [crowded] O servidor está lotado agora.
    [storage] O servidor não consegue salvar nada agora. Tente de novo daqui a pouco.
    [campers-busy] Todos os campistas estão ocupados. Tente de novo daqui a pouco.
    [no-such-table] O link está errado, ou a mesa já foi desmontada.
    [no-such-code] Nenhuma mesa aberta tem esse código. Confira. Se a partida já começou, peça o link para assistir.
    [no-such-pass] Este link já foi usado ou é antigo demais. Crie um novo no seu outro aparelho.
    [table-full] Todos os lugares estão ocupados, mas você pode assistir.
    [not-your-seat] Esse lugar não é seu.
    [not-maker] Só quem criou a mesa pode fazer isso.
    [not-your-turn] Não é a sua vez.
    [illegal-move] Essa jogada é contra as regras.
    [stale] A partida mudou nesse meio-tempo.
    [not-now] Agora não dá para fazer isso.
    [too-few-seats] Já entraram mais pessoas do que isso.
    [not-away] A pessoa já voltou, ou está fora há pouco tempo.
    [bad-subscription] O servidor não consegue enviar notificações para este navegador.
   *[other] O servidor recusou isso.
}

your-rating = { $rating ->
    [none] Jogue uma partida de dois sem ajuda para ter pontuação
   *[other] Sua pontuação: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Partidas com as regras que você escolheu não mexem nela.
   *[no] Partidas com as regras que você escolheu não valem pontuação.
}
rating-plot = Sua pontuação em { $duels ->
    [one] { $duels } partida
   *[other] { $duels } partidas
} de dois, entre { $low } e { $high }
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] Sem partidas ainda
   *[other] { $percent }% de vitórias
}
recent-results = { $games ->
    [one] Última partida
   *[other] Últimas { $games } partidas
}. Vitórias: { $won }, derrotas: { $lost }, empates: { $drawn }{ $left ->
    [0] {""}
   *[other] , desistências: { $left }
}
tally-played = Partidas
tally-won = Vitórias
tally-lost = Derrotas
tally-drawn = Empates
tally-given-up = Desistências
tally-won-with-help = Vitórias com ajuda
tally-streak = Série
tally-best-streak = Melhor série
fewest-moves = Menos jogadas
longest-chain = Maior sequência
classic-hops = Saltos clássicos
long-hops = Saltos longos
no-best = –
solo-best = Melhor travessia solo: { count-of-moves }
statistics-help = Uma série são vitórias seguidas. Desistir depois de dez jogadas encerra a série. Vitória com ajuda, como Dica ou Desfazer, não aumenta a série nem vale recorde. Não contam: treinos, partidas com amigos e partidas com seis ou quinze bolinhas, duplas, “Não pare” ou vantagem.
reset-title = Zerar as estatísticas?
insights = Tendências
too-few-reviews = { $games ->
    [one] Ainda há poucas partidas para saber. Revise mais { $games } partida terminada.
   *[other] Ainda há poucas partidas para saber. Revise mais { $games } partidas terminadas.
}
accuracy-trend = Nas suas últimas { $games } partidas revisadas, sua precisão { $trend ->
    [rising] subiu de { $before }% para { $now }%
    [falling] caiu de { $before }% para { $now }%
   *[steady] ficou estável, perto de { $now }%
}.
costliest-part = { $part ->
    [opening] Você desperdiça mais na abertura.
   *[middle] Você desperdiça mais no meio da partida.
    [finish] Você desperdiça mais perto do final.
}
part-of-game = { $part ->
    [opening] Abertura
   *[middle] Meio
    [finish] Final
}
most-common-slip = Seu deslize mais comum é { $kind }.
take-lesson = Fazer a lição
solve-puzzles = Resolver desafios
reset-question = Todos os resultados, séries, recordes e estrelas serão apagados, assim como sua pontuação e suas tendências.
restart-title = Reiniciar a partida?
restart-question = As jogadas feitas até aqui serão perdidas.
resign-title = { $you ->
    [yes] Desistir da partida?
   *[no] { $name } desiste?
}
resign-ends-game = A partida acaba aqui.
resign-hands-over = { $you ->
    [yes] { $camper } assume suas bolinhas, e os outros continuam.
   *[no] { $camper } assume as bolinhas de { $name }, e os outros continuam.
}
resign-is-final = Não dá para desfazer.
resign-on-turn = Espere a sua vez. Aí você pode desistir, e um campista assume suas bolinhas.
ends-streak = { $wins ->
    [one] Isso encerra sua série de { $wins } vitória.
   *[other] Isso encerra sua série de { $wins } vitórias.
}
costs-rating = Na sua pontuação, conta como derrota.

share-their-move = Você envia um link desta partida. Quem receber pode fazer a próxima jogada e enviar de volta.
share-your-move = Você envia um link desta partida. Quem receber pode olhar agora e jogar quando chegar a vez.
share-hand-over = O link avisa seus amigos de que você desistiu. Eles continuam, com um campista no seu lugar.
share-finished = Você envia um link desta partida terminada. Quem receber pode ver como ela acabou e rever as jogadas.
share-as-text = Você envia as jogadas desta partida como texto, porque aqui não dá para criar links.
link-names = Nomes que vão com o link: { $names }.
share-no-names = Nenhum nome vai junto.
send-link = Enviar o link
share-text = A partida para enviar
share-text-help = Para abrir o texto, a outra pessoa escolhe Suas partidas no Menu e depois Colar partida.
was-shared = Se não foi enviado, você pode enviar de novo.
was-copied = Copiado. Agora cole onde quiser.
copy-by-hand = Copie você o texto selecionado e cole onde quiser.
was-not-sent = Ainda não enviado.
paste-help = O link de uma partida ou o texto dela (até { $moves } jogadas)
export-help = Seus ajustes, estatísticas, progresso e partidas estão sendo baixados num só arquivo. Se ele não chegar, copie este texto.
export-text = Texto exportado
export-advice = Guarde este arquivo como backup, pois o navegador pode perder o que salvou. O Safari pode apagar os dados após uma semana sem visitas, a menos que o jogo esteja na Tela de Início.
import-file = Escolha um arquivo exportado, de até { $megabytes } MB
import-text = Ou cole o texto dele
import-contents = { $results ->
    [0] nenhum resultado
    [one] 1 resultado
   *[other] { $results } resultados
}, { $studies ->
    [0] {""}
    [one] 1 tabuleiro de análise,{" "}
   *[other] { $studies } tabuleiros de análise,{" "}
}{ $solved ->
    [0] {""}
    [one] 1 desafio ou lição que você concluiu,{" "}
   *[other] { $solved } desafios e lições concluídos,{" "}
}{ $finished ->
    [0] nenhuma partida terminada
    [one] 1 partida terminada
   *[other] { $finished } partidas terminadas
} e { $unfinished ->
    [0] nenhuma partida em andamento
    [one] 1 partida em andamento
   *[other] { $unfinished } partidas em andamento
}
import-question = O que você tem (ajustes, { $stored }) será substituído pelo que está no arquivo (ajustes, { $file }).{ $playing ->
    [yes] {" "}A partida no tabuleiro será encerrada.
   *[no] {""}
}
imported = { $lasting ->
   *[yes] Importado.
    [no] Importado só para esta visita, pois o navegador bloqueia o armazenamento.
}

stored-kind = { $kind ->
    [settings] seus ajustes
    [statistics] suas estatísticas
    [progress] seu progresso em um desafio ou lição
   *[game] uma partida
}
storage-unavailable = O armazenamento está bloqueado ou cheio. Você pode continuar jogando, mas nada novo será salvo.
storage-damaged = Não foi possível ler { stored-kind }. { $backup ->
    [yes] Um backup foi guardado.
   *[no] Sem espaço para uma cópia, o texto salvo ficou como estava.
}
storage-newer = Uma versão mais nova salvou { stored-kind }. Esses dados não serão alterados.
no-portraits = Não foi possível carregar os retratos dos campistas.
no-language = Não foi possível carregar esse idioma.
no-puzzles = Não foi possível carregar os desafios.
puzzle-is-not-out = Esse desafio do dia ainda não saiu.
game-is-gone = Essa partida não está mais salva. Ela pode ter sido removida em outra aba.
review-is-help = Revisar antes do fim conta como ajuda, então esta partida não valerá recorde.
friend-moved-for-you = A outra pessoa jogou por você, então esta é uma cópia de treino. A original está em Suas partidas.
link-moves-for-you = Este link traz jogadas em seu nome que não foram feitas neste aparelho.
link-has-other-moves = As jogadas anteriores deste link são diferentes das da sua partida. A sua fica como estava.
ignored-parameter = O parâmetro “{ $name }” do endereço foi ignorado: { $cause }.
bad-parameter = “{ $text }” não é { $name ->
    [players] 2, 3, 4 nem 6
    [level] easy, medium nem hard
    [camper] um número de campista de 1 a { $campers }
    [first] you nem camper
    [home] thirty nem all-ten
    [hops] classic nem long
    [marbles] 6, 10 nem 15
    [lang] um destes: { $languages }
    [puzzle] daily nem o código de um desafio, como chain-1
    [speed] slow, normal, fast nem instant
    [seed] um número inteiro de 0 a 18446744073709551615
    [link-base] um endereço que comece com https:// ou http:// e não tenha # nem espaço
   *[other] off nem on
}
cannot-show-game = Não é possível mostrar essa partida: { $cause }.
link-cut-short = o link veio cortado. Peça o link inteiro
link-damaged = o link foi alterado no caminho. Peça de novo
link-newer = o link vem de uma versão mais nova do jogo
link-no-game = isto não é o link nem o texto de uma partida
too-many-moves = ela tem mais de { $moves } jogadas
illegal-move = a jogada { $number } ({ $played }) é inválida: { $why ->
    [over] a partida já acabou
    [pass] só quem não tem jogada pode passar a vez
    [keep-out] com “Não pare”, a jogada não pode terminar nessa ponta
    [finished] quem já chegou só pode passar a vez
    [marble] o jogador da vez não tem bolinha ali
   *[unreachable] nenhum passo ou sequência de saltos leva até lá
}
notation-unexpected = “{ $text }” não é { $wanted ->
    [hole] uma casa do tabuleiro
    [move] uma jogada como N1-M5 ou pass
    [seat] o dígito de um jogador, de 0 para Vermelho a 5 para Branco
    [count] um número de jogadas de 0 a 4294967295
   *[position] parte de uma posição (as jogadas vêm depois de “;”)
}
notation-row-count = uma posição tem 17 fileiras unidas por “/”, mas esta tem { $rows }
notation-row-stray = a fileira { $row } tem “{ $stray }” em vez de “.” para casa vazia ou um dígito de 0 a 5 para bolinha
notation-row-length = a fileira { $row } deve ter tamanho { $length }, e não { $found }
notation-no-turn = depois das fileiras devem vir o dígito do jogador da vez e o número de jogadas feitas
notation-in-move = jogada { $number }: { $cause }
notation-marble-count = { colour }, escrito “{ $digit }”, deve ter { marbles-in-words } bolinhas, e não { $found }
notation-seating = os jogadores devem ser só Vermelho (escrito 0), Vermelho e Azul (0 3), Vermelho, Rosa e Verde (0 2 4), todos menos Rosa e Branco (0 1 3 4) ou todos os seis
notation-empty-seat = é a vez de { colour }, escrito “{ $digit }”, que não tem bolinhas
not-imported = Não foi importado: { $cause }. Nada mudou.
file-too-large = o arquivo passa do limite de { $megabytes } MB
file-unreadable = o navegador não conseguiu ler o arquivo
file-not-unicode = o arquivo foi salvo em outra codificação. Use o arquivo exportado original ou salve de novo como UTF-8
file-empty = o arquivo está vazio
file-foreign = não é um arquivo exportado de Tamarack Lake
file-newer = o arquivo vem de uma versão mais nova do jogo
file-repeats-game = há duas partidas com o código { $id }
file-has-no-room = o armazenamento do navegador está cheio ou tem dados que não podem ser alterados
file-damaged = o arquivo está danificado ou incompleto{ $detail ->
    [none] {""}
   *[other] {" "}({ $name ->
        [none] {""}
       *[other] em { $name },{" "}
    }{ $detail })
}
bad-field = { $field } está faltando ou tem um valor errado
bad-number = { $field }: deve ser um número inteiro de 0 a 4294967295
unsound-tally = as estatísticas de { $players } jogadores contra { $camper } não batem

help-title = Regras e ajuda
help-lead = Atravesse a estrela com suas bolinhas até a sua meta: a ponta de contorno tracejado. Ninguém come bolinha nenhuma.
help-step = O passo
help-step-picture = Uma bolinha com um ponto em cada uma das seis casas vizinhas
help-step-text = Na sua vez, mova uma bolinha. Ela pode dar um passo para qualquer casa vazia ao lado, marcada com um *ponto*.
help-hop = O salto
help-hop-picture = Uma bolinha dá três saltos sobre bolinhas vermelhas e azuis
help-hop-text = Ou pode saltar uma bolinha vizinha, de qualquer cor, caindo na casa vazia logo atrás. Ela pode saltar de novo e de novo: isso é uma sequência. Um *anel dourado* marca um salto, e um *anel tracejado*, uma sequência inteira. Não vale dar um passo e saltar na mesma jogada.
help-long = Saltos longos
help-long-picture = Uma bolinha a três casas de outra cai três casas depois dela
help-long-text = Numa partida com saltos longos, você pode saltar uma bolinha a qualquer distância, em linha reta. Você cai à mesma distância do outro lado, e todas as outras casas do caminho precisam estar vazias.
help-win = Como vencer
help-win-picture = Dez bolinhas vermelhas enchem a ponta de cima
help-win-text = Vence quem levar primeiro as dez bolinhas à meta.
help-thirty = A regra das 30 jogadas
help-thirty-picture = Nove bolinhas vermelhas e uma azul com bandeira enchem a ponta de cima
help-thirty-text = Ninguém consegue segurar você ficando na sua meta. Depois que todos fazem 30 jogadas, uma bolinha rival que esteja lá conta como sua: você vence com a meta cheia, desde que ao menos uma bolinha nela seja sua. A partir da jogada 25, uma bandeira marca cada bolinha sua que vai contar para um rival. Para jogar sem essa regra, escolha *Todas as dez* em *Como vencer*.
help-stall = Se a partida empacar
help-stall-picture = Quatro bolinhas azuis fecham o fundo vazio da ponta de cima
help-stall-text = Se todos fizerem 30 jogadas e ninguém chegar mais perto da meta do que antes, a partida empacou e acaba. Vence quem estiver a menos passos; se der igual, é empate. O aviso vem dez jogadas antes.
help-set-up = Outros jeitos de jogar
help-set-up-text = Na tela inicial, toque no seu rival para abrir *Montar partida*. Escolha quem joga e um tipo de partida: Clássica, Rápida, Saltos longos, Batalhão, Duplas ou Duas cores. Em *Mais* ficam as regras, uma a uma. Para revezar com amigos numa só tela, escolha *Amigos* e depois *Jogar*.
help-places = *Segundo e terceiro lugar.* Com três ou mais, os outros podem continuar depois que o primeiro chega, até sobrar um só. As bolinhas que já chegaram ficam no tabuleiro. Se a partida empacar, as outras posições ficam com quem está mais perto da meta.
help-marbles = Na *Rápida*, cada um tem seis bolinhas. *Batalhão* tem quinze e é para dois, e nela a regra das 30 jogadas espera até a jogada 45. A meta sempre tem tantas casas quantas bolinhas você tem.
help-keep-out = *Não pare.* Você pode passar saltando pelas outras pontas da estrela, mas só pode parar na sua ponta de largada, na sua meta ou no meio do tabuleiro.
help-teams = *Duplas.* Com quatro ou seis, os parceiros sentam frente a frente. A dupla vence quando os dois chegam à meta. As bolinhas do parceiro nunca contam como suas, e você não chegou enquanto houver uma sua na ponta de largada. Se a partida empacar, somam-se os passos que faltam aos dois. Em *Duas cores*, um só jogador move as duas cores de uma dupla.
help-mixed-ages = *Grandes e pequenos.* Com a vantagem, uma pessoa faz até três jogadas antes de os outros começarem. Desligue *Mostrar sequências* para descobri-las por conta própria.
help-controls = Controles
help-controls-text = Toque numa bolinha sua e depois num ponto ou num anel, ou arraste a bolinha até lá. Segure o dedo num anel para ver o caminho. Deslize até outro para escolhê-lo, ou para longe de todos para cancelar. Depois de um anel dourado, salte de novo ou toque em *Concluir*. *Desfazer* volta uma jogada de cada vez. Afaste dois dedos para ampliar o tabuleiro. Em *Jogadas*, toque numa delas para rever, ou gire o tabuleiro. Para desistir, escolha *Menu* e depois *Desistir*.
help-key-arrows = *Setas*
help-key-arrows-text = Percorrer o tabuleiro
help-key-next = *N* *Shift+N*
help-key-next-text = Bolinha ou marca seguinte ou anterior
help-key-tap = *Enter* *Espaço*
help-key-tap-text = Tocar na casa em que você está
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Concluir, Desfazer, Refazer, Dica, Última jogada
help-key-type = *T*
help-key-type-text = Digitar uma jogada, como n1 m5, ou perguntar: bolinhas, jogadas, última, tabuleiro
help-key-back = *Esc* *Backspace*
help-key-back-text = Devolver a bolinha
help-holes = As fileiras vão de A a Q, de cima para baixo, e as casas de cada uma são numeradas a partir da esquerda. I5 é o centro.
help-campers = Os campistas
help-campers-text = Os campistas são doze animais que o computador controla, cada um mais forte que o anterior. Você pode desafiar qualquer um. O nível *Fácil* pensa uma jogada à frente e não vê sequências longas. O *Médio* pensa até três, mas se distrai, como a gente. O *Difícil* calcula tudo o que consegue em um quinto de segundo. A dica é a jogada que o Difícil faria.
help-better = Para melhorar
help-better-text = Em *Aprender* há lições curtas e um tabuleiro de análise, e os *Desafios* não acabam. Depois da partida, a *Revisão* conta o que a decidiu, e seus erros voltam como desafios. Esquerda e Direita percorrem as jogadas, e N vai para o próximo destaque.
help-accuracy = A *precisão* diz o quanto suas jogadas se aproximaram das do nível Difícil. Uma jogada tão boa quanto a dele vale 100. Uma que atrasa você meia jogada ou mais vale 0.
help-online = Jogar online
help-online-text = Escolha *Amigos* e depois *Convidar*, e envie o link ou dite o código. Seus amigos tocam em *Entrar*. Dá para jogar na hora, ou fazer uma jogada por dia. *Mesa* mostra quem está presente, e *Desfazer* pergunta antes aos outros. Ninguém precisa de conta.
help-link = Jogar por link
help-link-text = Escolha *Amigos* e depois *Jogar por link*, mova uma bolinha e toque em *Enviar*. A outra pessoa abre o link, joga e envia de volta. O link contém a partida inteira, então ninguém precisa de conta.
help-questions = Perguntas frequentes
help-count = Quantas bolinhas e casas existem?
help-count-text = A estrela tem 121 casas. Cada jogador tem dez bolinhas, então uma partida usa de 20 a 60.
help-start = Onde cada um começa?
help-start-text = Dois ficam frente a frente. Três, em pontas alternadas. Quatro formam dois pares opostos. Seis enchem a estrela.
help-start-picture = A largada com { $players } jogadores
help-lodger = E se houver uma bolinha rival na minha meta?
help-lodger-text = Preencha as outras casas. Depois que todos fizerem 30 jogadas, ela conta como sua. Com *Todas as dez*, é preciso esperar que ela saia, então não a prenda.
help-guest = Minha bolinha pode parar na meta de outra pessoa?
help-guest-text = Sim, a não ser com *Não pare*. Mas, a partir da jogada 30, ela pode contar para o rival, então não a deixe lá.
help-skill = Como jogar melhor?
help-skill-text = Mantenha suas bolinhas juntas, com uma casa vazia entre elas, formando uma escada para saltar. Procure sequências longas, também sobre os rivais. Não deixe nenhuma para trás: bolinha sozinha não salta. E encha primeiro o fundo da sua meta.
help-china = O jogo veio da China?
help-china-text = Não. Ele surgiu na Alemanha, na década de 1890, como Stern-Halma, uma versão em forma de estrela de um jogo mais antigo, o Halma, e ganhou o nome atual nos Estados Unidos.

end-of-catalogue = {""}
