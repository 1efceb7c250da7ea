### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = Português
language-tag = pt-BR

page-title = Damas chinesas de Tamarack Lake
page-description = Damas chinesas sobre uma manta à beira do lago, para dois a seis jogadores.
title = Tamarack Lake
subtitle = Damas chinesas
loading = Estendendo a manta…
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
kin-name = { camper-name } ({ colour })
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
count-of-players = { $players } jogadores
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
house-rules = Regras da casa
language = Idioma
play-at-table = Jogar
challenge = Desafiar { $name }
try-camper = Contra { $camper }
continue = Continuar
new-game = Nova partida
start-new-game = Começar outra
restart = Reiniciar
confirm-restart = Reiniciar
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
show-best-chain = Maior sequência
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
first-lesson = Aprenda a jogar
try-over = De novo
next = Seguir
next-lesson = Próxima lição
next-puzzle = Outro desafio
show-solution = Ver solução
share-result = Enviar
copy-result = Copiar
review = Revisão
summary = Resumo
find-better = Melhore a jogada
show-line = Melhor linha
explore = Explorar
back-to-review = Voltar à revisão
next-moment = Próximo momento-chave
previous-move = Jogada anterior
next-move = Próxima jogada
play-through = Reproduzir
stop = Parar
analyse = Analisar
try-again = Jogar daqui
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
    [yes] , com bandeira pela regra da meta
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
with-friends = { $friends ->
    [one] Outra pessoa joga como { $name }.
   *[other] Com { $friends } amigos.
}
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
}Mínimo { $least }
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
    [none] passou
    [0] passo
    [1] salto
   *[other] { $hops } saltos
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
unsent = Toque em Enviar para mandar sua jogada.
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
skipping = Jogando o resto…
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
stall-warning = Ninguém avança: a partida acaba por impasse em { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}.
home-warning = { $applies ->
    [yes] Desde a
   *[no] A partir da
} jogada { $turns }, { $marbles ->
    [one] esta bolinha conta
   *[other] estas bolinhas contam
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
obstacle-classic-distance = O salto passa sobre uma vizinha e cai logo atrás.
obstacle-long-distance = O salto precisa da mesma distância dos dois lados.
obstacle-out-of-reach = Nenhum passo ou salto reto leva até lá.
obstacle-keep-out = Não vale parar nessa ponta.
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
your-moves = Você tem { count-of-moves }. Digite uma casa para ver as dela.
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
won-both-home = A dupla chegou à meta em { count-of-moves }.
all-placed = Todas as posições estão definidas.
placed-by-stall = A partida acabou por impasse, e a distância decidiu o resto.
everybody-passed = Ninguém tinha jogada.
won-all-ten = As { marbles-in-words } na meta em { count-of-moves }.
won-full-home = Meta cheia em { count-of-moves }, com { $flagged ->
    [one] { $flagged } bolinha rival
   *[other] { $flagged } bolinhas rivais
} (regra das { $turns } jogadas).
won-by-stall = Mais perto da meta quando a partida acabou por impasse, após { count-of-moves }.
drawn-by-stall = Tudo igual quando a partida acabou por impasse, após { count-of-moves }.
ranking = Classificação, com os passos que faltam
rank-place = { $place }.
rank-home = chegou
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
best-chain = Rever: { $you ->
    [yes] seus { $hops } saltos
   *[no] { $hops } saltos de { $name }
}
rating-change = Pontuação { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = Vitória com ajuda ou jogada desfeita não vale recorde.
result-of-practice = Foi um treino, então não conta.
result-of-house-rules = Com estas regras da casa, a partida não conta.
first-result-stands = Foi um treino: vale o primeiro resultado.

who-led = Quem liderou
position-in-game = Momento da partida
review-keys = Esquerda e Direita percorrem a partida, N vai para o próximo momento-chave, Espaço reproduz e Esc sai.
key-moments = Momentos-chave
moment-best = melhor
moment-turning-point = virada
whose-moves = Jogadas de
moment-mistake = custo { $cost }
moment-worst = pior, { $cost }
analysing = Analisando: { $done } de { $all }
analysis-failed = A análise falhou
nothing-to-review = Nada para revisar ainda
on-course = Neste ritmo, { count-of-moves }
about-level = Quase empate
leads = { $you ->
    [yes] Você lidera
   *[no] { $name } lidera
} por { count-of-moves }
standing = { $standing }.
review-move = Jogada { $number }.
game-so-far = Essa é a partida até aqui.
played = { $you ->
    [yes] Você jogou { journey }.
   *[no] { $name } jogou { journey }.
}
good-move = Boa jogada.
fair-move = Uma jogada razoável.
best-moment = Seu melhor momento: { journey }.
best-moment-seen = Seu melhor momento!
small-mistake = Isso custou um pouco.
mistake = Isso custou cerca de { count-of-moves }.
turned-here = O jogo virou aqui.
worst-move = Foi seu erro mais caro.
better-was = Era melhor ir { journey }.

summary-accuracy = { $you ->
    [yes] Sua precisão: { $percent }%.
   *[no] Precisão de { $name }: { $percent }%.
}
summary-chain = Maior sequência: { $hops } saltos, na jogada { $number }.
summary-no-chain = Sem sequências desta vez.
summary-close = A disputa foi acirrada até o fim.
summary-led = { $you ->
    [yes] Você liderou de ponta a ponta.
   *[no] { $name } liderou de ponta a ponta.
}
summary-turned = { $you ->
    [yes] O jogo virou a seu favor na jogada { $number }.
   *[no] O jogo virou a favor de { $name } na jogada { $number }.
}
exploring = Explorando
your-move-for = { $you ->
    [yes] Sua vez.
   *[no] Jogue por { $name }.
}
line-is-playing = A melhor linha…
in-the-game = { $standing } na partida real.
hard-would-play = O nível Difícil jogaria { journey }.
hard-would-play-seen = O nível Difícil seguiria a seta branca.
mistake-number = Jogada { $turn } · { $number } de { $all }
quiz-task = Você jogou { journey }. Ache uma jogada melhor.
quiz-task-seen = O rastro mostra o que foi jogado. Ache uma jogada melhor.
judging = Vamos ver…
not-judged = Sem veredito.
as-good-as-hard = É tão boa quanto a do nível Difícil.
same-move = Essa é a jogada que foi feita.
still-costs = Isso custa cerca de { count-of-moves }.

missed-chain = Havia uma sequência maior: { $hops } saltos.
broke-ladder = Desmontou sua própria escada de { $hops } saltos.
missed-ladder = Dava para montar uma escada de { $hops } saltos.
gave-chain = Deu a { $name } uma sequência de { $hops } saltos.
left-chain = Deixou para { $name } uma sequência de { $hops } saltos.
left-behind = Deixou uma bolinha para trás.
ran-ahead = Correu na frente, sem trazer uma bolinha atrasada.
strayed = Saiu do centro, onde ficam as escadas.
blocked-home = Fechou a entrada da sua própria meta.
missed-ground = { $steps ->
    [one] Outra jogada avançava { $steps } passo a mais.
   *[other] Outra jogada avançava { $steps } passos a mais.
}
missed-stronger = Havia uma jogada mais forte.
why-chain = É uma sequência de { $hops } saltos.
why-ladder = Monta para você uma escada de { $hops } saltos.
why-block = Tira de { $name } uma sequência de { $hops } saltos.
why-straggler = Não deixa nenhuma bolinha para trás.
why-home = Enche sua meta a partir do fundo.
why-ground = { $steps ->
    [one] Avança { $steps } passo.
   *[other] Avança { $steps } passos.
}

pack-name = { $pack ->
   *[daily] Do dia
    [chain] Saltos
    [ladder] Escadas
    [home] Meta
}
pack-help = { $pack ->
   *[daily] O mesmo desafio para todo mundo: fácil na segunda, difícil no fim de semana. Dá para jogar os dias anteriores, mas eles não contam para a série.
    [chain] Ache a jogada que mais avança. A dificuldade vai aumentando.
    [ladder] Avance o máximo em duas jogadas, mesmo que a primeira pareça ruim. A dificuldade vai aumentando.
    [home] Leve as dez à meta com o mínimo de jogadas. A dificuldade vai aumentando.
}
pack-progress = Resolvidos: { $solved } de { $all }
puzzle-title = { $pack ->
   *[daily] Desafio { $number }
    [chain] Saltos { $number }
    [ladder] Escada { $number }
    [home] Meta { $number }
}
is-solved = feito
streak = { $days ->
    [0] Nenhuma série ainda
    [one] Série de 1 dia
   *[other] Série de { $days } dias
}
streak-best = { $days ->
    [0] Comece uma com o desafio de hoje
   *[other] Recorde: { $days }
}
solo-note = { $best ->
    [none] Cruze o tabuleiro vazio com o mínimo de jogadas
   *[other] Seu recorde: { $best } jogadas
}
grade = Dificuldade { $grade } de { $hardest }
moves-made = Jogadas feitas: { $done } de { $all }
steps-so-far = Passos: { $gain } de { $par }
your-move-alone = Sua vez.
task-home = Leve as dez à meta em { count-of-moves }. As outras ficam paradas.
task-chain = Ache a sequência que avança { $steps } passos. Vale ir de lado ou para trás.
task-ladder = Avance { $steps } passos em duas jogadas: monte uma escada e suba por ela.
solved = Resolvido!
solved-home = As dez na meta em { count-of-moves }. Com menos, não dá.
solved-gain = Você avançou { $steps } passos. Melhor, impossível.
solved-streak = { streak }.
solved-before = Você já resolveu este desafio.
new-daily-puzzle = Há um novo desafio do dia.
not-quite = Quase.
short-of-home = { $marbles ->
    [one] Ainda há { $marbles } bolinha
   *[other] Ainda há { $marbles } bolinhas
} de fora, e você ficou a { count-of-steps } de conseguir.
short-of-par = Você ficou a { count-of-steps } da melhor solução, que avança { $par }.
count-of-steps = { $steps ->
    [0] 0 passos
    [one] 1 passo
   *[other] { $steps } passos
}
solution-shown = É assim que se faz.
solution-try = Agora tente você.
daily-result-text = A frase para compartilhar
daily-result-help = Esta frase não entrega a solução.
daily-result = Tamarack Lake, desafio do dia nº { $number } { $marks } { $tries ->
    [one] Resolvido de primeira
   *[other] Resolvido em { $tries } tentativas
}{ $hints ->
    [0] .
    [one] , com 1 dica.
   *[other] , com { $hints } dicas.
}

lesson-number = Lição { $number }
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
}
lesson-step-1 = Toque na sua bolinha. Depois, na estrela dourada.
lesson-step-2 = Ande até a estrela, uma casa de cada vez.
lesson-hop-1 = Salte por cima da outra bolinha, até a estrela.
lesson-hop-2 = Você também pode saltar as suas bolinhas.
lesson-chain-1 = Salte, e salte de novo! Toque na sua bolinha e depois na estrela.
lesson-chain-2 = A sequência pode fazer curva. Chegue à estrela numa jogada.
lesson-ladder-1 = Bolinha, casa, bolinha: isso é uma escada. Dê um passo até a primeira estrela e suba até a outra.
lesson-ladder-2 = Falta um degrau. Chegue à estrela em duas jogadas.
lesson-together-1 = Mova sua última bolinha enquanto ela ainda tem escada.
lesson-together-2 = Salte sempre com a de trás. Chegue às duas estrelas em quatro jogadas.
lesson-home-1 = Encha o fundo primeiro, enquanto o caminho está livre.
lesson-home-2 = Encha sua meta em duas jogadas. Qual bolinha pode ir mais fundo?
lesson-block-1 = Seu rival tem uma sequência longa. Fique no caminho dele.
lesson-block-2 = Um rival ocupa sua meta. Após 30 jogadas, a bolinha dele conta para você: preencha a última casa.
lesson-long-1 = Tem quem jogue com saltos longos: mesma distância antes e depois da bolinha.
lesson-long-2 = Saltos longos também formam sequências. Chegue à estrela em uma jogada.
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
    [home] Primeiro o fundo, ou você se tranca do lado de fora.
    [block] Bloqueie sequências, mas nunca fique na meta de um rival.
    [long] Ative os saltos longos em Regras da casa.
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
listed-crossed = { $number } jogadas
listed-winner = { $name } venceu em { $number } jogadas
listed-team = { $first } e { $second } venceram em { $number } jogadas
listed-verdict = { $verdict ->
    [won] vitória em { $number } jogadas
    [lost] derrota em { $number } jogadas
   *[drawn] empate em { $number } jogadas
}
counts-as = Conta contra o rival mais fraco que você enfrentou: { $level }.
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
results-stay = Suas estatísticas e sua pontuação não mudam.
full-question = Você tem mais de { $most } partidas em andamento. Remova uma, por favor. As mais antigas vêm primeiro.
storage-is-full = O armazenamento está cheio, então nada novo é salvo. Remova algumas partidas para abrir espaço, e exporte antes se quiser uma cópia. As mais antigas vêm primeiro.
there-is-room = Agora há espaço.

level = Nível
level-note = muda na hora; a partida conta contra o rival mais fraco que você enfrentar
next-level-is = Nível da próxima partida: { $level }.
easy-to-see = Alta visibilidade
remarks = Falas dos campistas
next-game = Para a próxima partida
backup = Backup
friends-here = Amigos neste aparelho
friends-note = toque num lugar
seat-friend = pessoa
seat-camper = campista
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
first-camper = Um campista
applies-to-next-game = Vale para a próxima partida.

rules-on = { $rules }.
rule-marbles = { $marbles } bolinhas
rule-teams = Duplas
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
home-rule = Regra da meta
home-thirty = { $turns } jogadas
home-all-ten = Todas as { marbles-in-words }
home-thirty-text = Após { $turns } jogadas, uma bolinha rival na sua meta conta como sua.
home-all-text = Só as suas bolinhas podem encher sua meta.
keep-out-text = Vale passar pelas outras pontas, mas não parar nelas.
teams-text = Com quatro ou seis jogadores, quem senta frente a frente vence junto.
mixed-ages = Para grandes e pequenos
head-start-none = Não
head-start-length = { $moves ->
    [0] Sem vantagem
    [one] 1 jogada de vantagem
   *[other] { $moves } jogadas de vantagem
}
head-start-text = Uma pessoa faz algumas jogadas antes de a partida começar.
head-start-for = Vantagem para
head-start-for-note = na mesa de Amigos
head-start-left = { $moves ->
    [one] Mais uma jogada e a partida começa.
   *[other] Faça { $moves } jogadas enquanto os outros esperam.
}
chain-marks = Marcas de sequência
chain-marks-text = Sem os anéis tracejados, é você quem descobre as sequências.
house-rules-note = Com outro número de bolinhas, “Não pare”, duplas ou vantagem, a partida não mexe na sua pontuação nem nos recordes.

camper-strength = { $level ->
    [none] { $rating }
   *[other] { $rating } · { $level }
}
camper-score = { $games ->
    [0] Sem partidas ainda
   *[other] Você { $won }, rival { $lost }
}
badge = Vitória sem ajuda
ladder-help = Sua pontuação vem das partidas de dois jogadores. Ela sobe se você vence sem dica e sem desfazer. Cai se você perde ou desiste depois de dez jogadas. A escala é própria do jogo.
camper-manner = { $number ->
   *[1] Muita vontade, pouca atenção.
    [2] Nunca recusa um salto.
    [3] Mantém a turma unida.
    [4] Dispara na frente e esquece o resto.
    [5] Um pouco de tudo.
    [6] Constrói escadas.
    [7] Não resiste a um belo salto.
    [8] Empaca bem no seu caminho.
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

seats = Lugares
seat = Lugar { colour }: { player }
seat-name = Nome
own-name = Seu nome
name-length = até { $most } caracteres
who-sits-here = Quem senta aqui
a-person = Uma pessoa
turns-board = Girar o tabuleiro para quem joga
table-help = Toque num lugar para alterá-lo.
link-seats-friends = Por link, os amigos ocupam também os lugares dos campistas.
table-score = Vitórias nesta mesa: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name } { $strength }

your-rating = { $rating ->
    [none] Vença uma partida de dois sem ajuda para ter pontuação
   *[other] Sua pontuação: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] Com suas regras da casa, as partidas não mexem nela.
   *[no] Com suas regras da casa, as partidas não valem pontuação.
}
rating-plot = Sua pontuação em { $duels ->
    [one] { $duels } duelo
   *[other] { $duels } duelos
}, entre { $low } e { $high }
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
statistics-help = Treinos, partidas com amigos e a maioria das regras da casa não contam. Vitória com ajuda ou jogada desfeita não vale recorde nem altera a série. Desistir depois de dez jogadas conta e encerra a série.
reset-title = Zerar as estatísticas?
reset-question = Todos os resultados, séries, recordes e medalhas serão apagados, assim como sua pontuação.
restart-title = Reiniciar a partida?
restart-question = As jogadas feitas até aqui serão perdidas.
ends-streak = { $wins ->
    [one] Isso encerra sua série de { $wins } vitória.
   *[other] Isso encerra sua série de { $wins } vitórias.
}
costs-rating = Na sua pontuação, conta como derrota.

share-help = Quem abrir verá a partida e, se ela não tiver terminado, poderá fazer a próxima jogada e enviar de volta.
link-names = Nomes no link: { $names }.
share-text = A partida para enviar
share-text-help = { $link ->
    [no] Esta cópia do jogo não tem endereço na web, por isso envia texto.{" "}
   *[yes] {""}
}Para abrir uma partida em texto, escolha Suas partidas e depois Colar partida.
was-shared = Se não foi enviado, você pode enviar de novo.
was-copied = Copiado. Cole onde quiser.
copy-by-hand = O texto está selecionado. Copie e cole onde quiser.
was-not-sent = Ainda não enviado.
paste-help = O link de uma partida ou o texto dela (até { $moves } jogadas)
export-help = Seus ajustes, estatísticas, progresso e partidas estão sendo baixados num só arquivo. Se ele não chegar, copie este texto.
export-text = Texto exportado
export-advice = O jogo pede ao navegador que guarde tudo, mas o Safari pode apagar os dados após uma semana sem visitas, a menos que o jogo esteja na Tela de Início. Este arquivo é o seu backup.
import-file = Escolha um arquivo exportado, de até { $megabytes } MB
import-text = Ou cole o texto dele
import-contents = { $results ->
    [0] nenhum resultado
    [one] 1 resultado
   *[other] { $results } resultados
}, { $solved ->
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
    [seat] um lugar de 0 a 5
    [count] um número de jogadas de 0 a 4294967295
   *[position] parte de uma posição (as jogadas vêm depois de “;”)
}
notation-row-count = uma posição tem 17 fileiras unidas por “/”, mas esta tem { $rows }
notation-row-stray = a fileira { $row } tem “{ $stray }” em vez de “.” ou um lugar de 0 a 5
notation-row-length = a fileira { $row } deve ter tamanho { $length }, e não { $found }
notation-no-turn = depois das fileiras devem vir o lugar da vez e o número de jogadas feitas
notation-in-move = jogada { $number }: { $cause }
notation-marble-count = o lugar { $seat } deve ter { marbles-in-words } bolinhas, e não { $found }
notation-seating = os lugares devem ser 0, ou 0 3, ou 0 2 4, ou 0 1 3 4, ou todos os seis
notation-empty-seat = é a vez do lugar { $seat }, mas ele não tem bolinhas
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
help-lead = Atravesse a estrela com suas dez bolinhas até a sua meta, a ponta de contorno tracejado. Nenhuma é capturada.
help-step = O passo
help-step-picture = Uma bolinha com um ponto em cada uma das seis casas vizinhas
help-step-text = Na sua vez, mova uma bolinha. Ela pode dar um passo para qualquer casa vazia ao lado, marcada com um *ponto*.
help-hop = O salto
help-hop-picture = Uma bolinha dá três saltos sobre bolinhas vermelhas e azuis
help-hop-text = Ou pode saltar uma vizinha de qualquer cor, caindo na casa vazia logo atrás, e seguir saltando quantas vezes você quiser. Um *anel dourado* é um salto. Um *anel tracejado* é uma sequência inteira. Passos e saltos nunca se misturam.
help-long = Saltos longos
help-long-picture = Uma bolinha a três casas de outra cai três casas depois dela
help-long-text = Com esta regra da casa, você pode saltar uma bolinha a qualquer distância, em linha reta. Você cai à mesma distância do outro lado, e todas as outras casas do caminho precisam estar vazias.
help-win = Como vencer
help-win-picture = Dez bolinhas vermelhas enchem a ponta de cima
help-win-text = Vence quem levar primeiro as dez bolinhas à meta. Na regra *Todas as dez*, só valem as próprias bolinhas.
help-thirty = A regra das 30 jogadas
help-thirty-picture = Nove bolinhas vermelhas e uma azul com bandeira enchem a ponta de cima
help-thirty-text = A menos que você escolha “Todas as dez”, ficar na largada não compensa. Depois que todos jogam 30 vezes, você vence com a meta cheia, desde que ao menos uma bolinha nela seja sua. A partir da jogada 25, uma bandeira marca cada bolinha sua que vai contar para um rival.
help-stall = A regra do impasse
help-stall-picture = Quatro bolinhas azuis fecham o fundo vazio da ponta de cima
help-stall-text = Se em 30 rodadas ninguém chegar mais perto da meta do que já esteve, a partida acaba. Vence quem estiver a menos passos; se der igual, é empate. O aviso vem dez rodadas antes.
help-places = *Posições.* Com três ou mais, os outros podem continuar depois que o primeiro chega. Quem termina garante a posição, e suas bolinhas ficam no tabuleiro. Acaba quando sobra um só. Se acabar por impasse, a distância ordena o resto.
help-marbles = *Seis ou quinze bolinhas.* A largada e a meta têm esse mesmo número de casas. Com quinze jogam dois, e a regra da meta vale após 45 jogadas, em vez de 30.
help-keep-out = *Não pare.* Nenhuma jogada pode terminar numa ponta da estrela que não seja a da sua largada ou a da sua meta. Uma sequência pode passar pelas outras.
help-teams = *Duplas.* Com quatro ou seis, os parceiros sentam frente a frente, e vence a primeira dupla a encher as duas metas. Bolinha de parceiro nunca enche a sua meta, e você não chegou enquanto houver bolinha na sua largada. A regra do impasse soma os passos dos dois.
help-mixed-ages = *Grandes e pequenos.* Com a vantagem, uma pessoa faz até três jogadas antes de a partida começar. As marcas de sequência podem ser desativadas.
help-controls = Controles
help-controls-text = Toque numa bolinha com borda e depois numa marca, ou arraste a bolinha até lá. Segure o dedo numa marca para ver o trajeto: deslize até outra para escolhê-la, ou para longe de todas para cancelar. Depois de um anel dourado, salte de novo ou toque em *Concluir*. *Desfazer* volta uma jogada de cada vez. Afaste dois dedos para ampliar o tabuleiro. Em *Jogadas*, dá para rever a última e girar o tabuleiro.
help-key-arrows = *Setas*
help-key-arrows-text = Percorrer o tabuleiro
help-key-next = *N* *Shift+N*
help-key-next-text = Bolinha ou marca seguinte ou anterior
help-key-tap = *Enter* *Espaço*
help-key-tap-text = Tocar na casa em foco
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = Concluir, Desfazer, Refazer, Dica, Última jogada
help-key-type = *T*
help-key-type-text = Digitar uma jogada, como n1 m5, ou perguntar: bolinhas, jogadas, última, tabuleiro
help-key-back = *Esc* *Backspace*
help-key-back-text = Devolver a bolinha
help-holes = As fileiras vão de A a Q, de cima para baixo, e as casas de cada uma são numeradas a partir da esquerda. I5 é o centro.
help-campers = Os campistas
help-campers-text = São doze, cada um mais forte que o anterior, e você pode desafiar qualquer um. O nível *Fácil* pensa uma jogada à frente e não vê sequências longas. O *Médio* pensa até três, mas se distrai, como a gente. O *Difícil* calcula tudo o que consegue em um quinto de segundo. A dica é a jogada que o Difícil faria.
help-better = Para melhorar
help-better-text = Em *Aprender* há oito lições curtas, e todo dia tem um desafio novo. Depois da partida, a *Revisão* mostra seus erros mais caros e por que custaram tanto. Navegue com Esquerda e Direita; N vai para o próximo momento-chave.
help-accuracy = A *precisão* diz o quanto suas jogadas se aproximaram das do nível Difícil. Cada jogada recebe nota 100 se não custou nada, e 0 se custou meia jogada ou mais.
help-link = Jogar por link
help-link-text = Escolha *Amigos* e depois *Jogar por link*, mova uma bolinha e toque em *Enviar*. A outra pessoa abre o link, joga e envia de volta. O link contém a partida inteira, então ninguém precisa de conta.
help-questions = Perguntas frequentes
help-count = Quantas bolinhas e casas existem?
help-count-text = A estrela tem 121 casas. Cada jogador tem dez bolinhas, então uma partida usa de 20 a 60.
help-start = Onde cada um começa?
help-start-text = Dois ficam frente a frente. Três, em pontas alternadas. Quatro formam dois pares opostos. Seis enchem a estrela.
help-start-picture = A largada com { $players } jogadores
help-lodger = E se houver uma bolinha rival na minha meta?
help-lodger-text = Preencha as outras casas. Depois que todos jogarem 30 vezes, ela conta como sua. Com “Todas as dez”, é preciso esperar que ela saia, então não a prenda.
help-guest = Minha bolinha pode parar na meta de outra pessoa?
help-guest-text = Sem a regra “Não pare”, as bolinhas podem cruzar qualquer ponta ou parar nela. Mas, pela regra das 30 jogadas, a sua vai contar para o rival, então siga em frente.
help-skill = Como jogar melhor?
help-skill-text = Mantenha suas bolinhas juntas, com uma casa vazia entre elas, formando uma escada para saltar. Procure sequências longas, também sobre os rivais. Não deixe nenhuma para trás: quem se atrasa vai a pé. E encha primeiro o fundo da sua meta.
help-china = O jogo veio da China?
help-china-text = Não. Ele surgiu na Alemanha, na década de 1890, como Stern-Halma, uma versão em forma de estrela de um jogo mais antigo, o Halma, e ganhou o nome atual nos Estados Unidos.

end-of-catalogue = {""}
