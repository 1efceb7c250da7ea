### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = 繁體中文
language-tag = zh-Hant

page-title = 落葉松湖跳棋
page-description = 在湖邊鋪開露營毯，下一盤跳棋。可供2至6人同樂。
title = 落葉松湖
subtitle = 跳棋
loading = 正在鋪毯子…
loading-game = 棋局馬上開始…
loading-is-slow = 如果遲遲沒有動靜，就是下載失敗了，請重新整理頁面。
needs-javascript = 遊戲需要JavaScript，但這個瀏覽器已將它關閉。
failure-title = 抱歉，出了點問題
failure-load = 遊戲載入失敗。請檢查網路後重新整理，或改用較新的瀏覽器。
failure-sandbox = 這個版本無法在沙箱中或從資料夾執行，請改用單一檔案版 tamarack-lake.html。
failure-browser = 瀏覽器版本太舊，或已關閉WebAssembly。
failure-crash = 遊戲意外停止了。重新整理後可從上一步繼續。
failure-reload = 重新整理
failure-start-over = 回到首頁

between-sentences = {""}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] 紅方
    [yellow] 黃方
    [pink] 粉紅方
    [blue] 藍方
    [green] 綠方
    [white] 白方
}
colour-of-marbles = { $colour ->
   *[red] 紅色
    [yellow] 黃色
    [pink] 粉紅色
    [blue] 藍色
    [green] 綠色
    [white] 白色
}
level-name = { $level ->
    [easy] 簡單
    [medium] 普通
    [hard] 困難
   *[none] { $name }
}
kin-name = { $number ->
   *[1] 小毛球
    [2] 小眼鏡
    [3] 小雛菊
    [4] 小船長
    [5] 小楓葉
}
camper-name = { $number ->
   *[1] 花栗鼠
    [2] 青蛙
    [3] 烏龜
    [4] 野兔
    [5] 浣熊
    [6] 河狸
    [7] 水獺
    [8] 駝鹿
    [9] 狐狸
    [10] 大熊
    [11] 貓頭鷹
    [12] 潛鳥
}
player = { $you ->
    [yes] 你
   *[no] { $name }
}
count-of-moves = { $moves }步
count-of-hops = 跳{ $hops }次
count-of-players = { $players }人
journey = { $hops ->
    [0] 從{ $from }到{ $to }
    [1] 從{ $from }到{ $to }
   *[other] 從{ $from }連跳{ $hops }次到{ $to }
}
marbles-in-words = { $marbles ->
    [6] 六
    [15] 十五
   *[10] 十
}
place = 第{ $place }名
move-number = 第{ $number }步

play = 開始玩
play-second = 換我後走
play-first = 換我先走
play-solo = 單人挑戰
play-by-link = 連結對戰
play-again = 再玩一局
rematch = 再比一場
play-on = 繼續比名次
skip-to-end = 直接看結果
house-rules = 自訂規則
language = 語言
challenge = 挑戰{ $name }
try-camper = 試試{ $camper }
continue = 繼續玩
new-game = 新棋局
start-new-game = 開始新棋局
restart = 重來
confirm-restart = 重來
resign = 認輸
undo = 悔棋
redo = 重做
hint = 提示
end-turn = 走好了
pause = 暫停
resume = 繼續
retry = 再試一次
type-move = 輸入走法
turn-board = 旋轉棋盤
move-list = 棋譜
notation = 座標記法
show-last-move = 重播上一步
show-best-chain = 重播最長連跳
whole-board = 整個棋盤
load-again = 再試一次
close-move-list = 關閉棋譜
dismiss-tips = 關閉小技巧
show-tips = 再次顯示小技巧
daily-puzzle = 每日一題
puzzles = 謎題
earlier-month = 上個月
later-month = 下個月
learn = 教學
try-over = 再試一次
next = 下一個
next-lesson = 下一課
next-puzzle = 下一題
show-solution = 看解答
share-result = 分享
copy-result = 複製
review = 回顧
done = 完成
menu = 選單
settings = 設定
statistics = 戰績
reset = 重設
confirm-reset = 重設
help = 說明
rules = 規則
campers = 動物
friends = 朋友
your-games = 我的棋局
finished-games = 下完的棋局
show-older = 顯示更早的棋局
share = 分享
copy-link = 複製連結
copy-text = 複製成文字
paste = 貼上棋局
open-pasted = 開啟
export = 匯出
copy-export = 複製
import = 匯入
check-import = 匯入文字
confirm-import = 取代
remove = 刪除
make-room = 清出空間
remove-oldest = 刪除這些下完的棋局
keep-all = 先全部留著
close = 關閉
cancel = 取消
sound = 音效
fullscreen = 全螢幕
dismiss = 知道了
open-as-new-game = 開成新棋局

board = 棋盤
board-keys = 用方向鍵移動，按N移到下一顆棋子或記號，按Enter點選，按T輸入走法。
your-home = 你的/終點
hole = { $hole }，{ $contents }{ $home ->
    [none] {""}
   *[other] ，{ $home }
}{ $flagged ->
    [yes] ，插著旗子：可能算成對手的棋子
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] 。{ $tap }
}
hole-empty = 空格
hole-star = 要走到的星星
hole-marble = { $you ->
    [yes] 你的{ colour-of-marbles }棋子
   *[no] { colour-of-marbles }棋子
}
hole-home = { $you ->
    [yes] 在你的終點裡
   *[no] 在{ $name }的終點裡
}
tap-pick-up = 拿起來
tap-put-down = 拿在手上。放下
tap-end-turn = 拿在手上。停在這裡
tap-step = 走到這裡
tap-hop = 跳到這裡
tap-chain = 連跳{ $hops }次到這裡
tap-go-back = 退回這裡

start-a-game = 開始一局
change-game = 更改
on-this-device = 用這台裝置一起玩。
todays-waits = 今天的謎題等你來解。
todays-is-solved = 今天的謎題解開了。
moves-first = { $name }先走。
players = 玩家
practice = 練習
sent-as = 你的連結會署名「{ $name }」
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] 你的紀錄 { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] 困難 { $hard } ·{" "}
}極限 { $least }
typed-marbles = 棋子
typed-moves = 走法
typed-last = 上一步
typed-board = 棋盤
typed-fillers = 從 到 至 跳到 走到
typing-example = n1 m5 或「走法」
typing-help = 輸入兩個格子，例如 n1 m5。也可以輸入「棋子」、「走法」、「上一步」、「棋盤」或一個格子來查詢。
race = 已走完全程的{ $percent }%{ $leads ->
    [yes] ，目前領先
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops }連跳！
}
moves = 棋譜
no-moves = 還沒有人走。
kind-of-move = 往{ $way ->
   *[up] 上
    [up-right] 右上
    [right] 右
    [down-right] 右下
    [down] 下
    [down-left] 左下
    [left] 左
    [up-left] 左上
}{ $hops ->
    [0] 走一格
    [1] 跳一次
   *[other] 連跳{ $hops }次
}
listed-pass = 沒棋可走
earlier-move = 重播第{ $number }步。
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] 略過
   *[other] { $played }
}

your-move = { $you ->
    [yes] 換你了。
   *[no] { $name }，換你了。
}
paused = 暫停中。
moving = 移動中…
is-moving = { $name }正在走…
is-thinking = { $name }正在想…
is-next = 接下來換{ $name }。
cannot-move = { $you ->
    [yes] 你沒棋可走。
   *[no] { $name }沒棋可走。
}
could-not-move = { $name }沒辦法走。
camper-failed = 動物們載入失敗，或是出了狀況。
camper-silent = 動物們太久沒有回應。
camper-illegal = 牠走的{ $played }不符合規則。
game-is-full = 一局最多只能下{ $moves }步。
open-by-link = 先走第一步，再點「分享」傳給朋友。
unsent = 點「分享」，把這一步傳出去。
unsent-resignation = 點「分享」，告訴朋友們。
handed-over = { $name }認輸了，由{ $camper }接手。
handed-over-on-time = { $name }的時間到了，由{ $camper }接手。
await-reply = 收到回覆後，打開就能繼續。連結也可以再分享一次。
moved = { $you ->
    [yes] 你走了一步：{ journey }。
   *[no] { $name }走了一步：{ journey }。
}
moved-seen = { $you ->
    [yes] 你
   *[no] { $name }
}{ $hops ->
    [0] 走了一格
    [1] 跳了一次
    [2] 連跳了兩次
   *[other] 連跳了{ $hops }次
}。
passed = { $you ->
    [yes] 你沒棋可走，這次略過。
   *[no] { $name }沒棋可走，這次略過。
}
before-that = 在那之前：
as-before = 跟剛才一樣。
goal = 把你的{ marbles-in-words }顆{ colour-of-marbles }棋子送到{ $bearing ->
   *[0] 最上面
    [1] 右上角
    [2] 右下角
    [3] 最下面
    [4] 左下角
    [5] 左上角
}。
goal-solo = 用最少的步數，把{ marbles-in-words }顆棋子都送到最上面。
partner = { $name }是你的隊友。
team = { $letter }隊
got-home = { $name }到終點了！
you-are-home = { $you ->
    [yes] 你到終點了！
   *[no] 大家都到終點了！
}
campers-play-on = 動物們繼續下。
skipping = 結果馬上揭曉…
pick-up = 選一顆有外框的棋子。
guide-step = 點白點，走一格。
guide-hop = 點圈圈，跳過去。
guide-step-or-hop = 點白點走一格，點圈圈跳過去。
preview = { $hops ->
    [0] 走到{ $to }。
    [1] 跳到{ $to }。
   *[other] 連跳{ $hops }次到{ $to }。
}
preview-seen = { $hops ->
    [0] 走到這裡。
    [1] 跳到這裡。
   *[other] 一口氣連跳{ $hops }次。
}
open-chain = 繼續跳，或點「走好了」。
must-hop-on = 這裡禁止停留，請繼續跳。
hint-asked = 正在找好棋…
hint-shown = 提示：照著箭頭，{ journey }。
hint-shown-seen = 跟著白色箭頭走。
hint-marble = 提示：走{ $hole }的棋子。
hint-marble-seen = 提示：走那顆發亮的棋子。
hint-failed = 提示沒出來，請再點一次「提示」。
tip-pick-up = 小技巧：點有外框的棋子，看它能去哪裡。
tip-step = 小技巧：點白點，就能走過去。
tip-hop = 小技巧：點金色圈圈，就能跳過棋子。
tip-chain = 小技巧：虛線圈圈是連跳，一步就能到。
stall-warning = 如果沒人更靠近終點，再{ $rounds }步就結束。
home-warning = 從第{ $turns }步起，{ $marbles ->
   *[other] 你插著旗子的棋子
}{ $applies ->
    [yes] 已經
   *[no] 會
}算成{ $alone ->
    [yes] { $name }
   *[no] 對手
}的。

nothing-in-hand = 先選一顆你有外框的棋子。
not-yours = 那是{ $name }的棋子。有外框的才是你的。
hemmed-in = 這顆棋子沒地方可以去。
obstacle-taken = 那一格已經有棋子了。
obstacle-step-after-hop = 跳了之後不能再用走的。
obstacle-not-one-marble = 一次只能跳過剛好一顆棋子。
obstacle-classic-distance = 要跳過旁邊的棋子，停在它的正後方。
obstacle-long-distance = 跳過的棋子前後，空格要一樣多。
obstacle-out-of-reach = 走一格或直直跳，都到不了那裡。
obstacle-keep-out = 禁止停留：不能停在那個角。
finish-move-first = 先把這一步走完。
took-back-chain = 已收回剛才的跳躍。
took-back = 已收回{ $you ->
    [yes] 你
   *[no] { $name }
}從{ $from }到{ $to }那一步{ $replies ->
    [0] {""}
   *[other] ，還有之後的棋
}。
took-back-seen = 已收回{ $you ->
    [yes] 你
   *[no] { $name }
}的那一步{ $replies ->
    [0] {""}
   *[other] ，還有之後的棋
}。
not-understood = 請輸入像 n1 m5 這樣的走法，或「棋子」、「走法」、「上一步」、「棋盤」。
resume-first = 按「繼續」才能再下。
not-your-turn = 現在還不能走。換你的時候再按一次Enter。
no-marble-on = { $hole }沒有你的棋子。
cannot-go = 不能從{ $from }到{ $to }。{ $cause }
goes-on-after-step = 從{ $from }到{ $to }是走一格，走完就換人了。請一次輸入一步。
your-marbles = 你的棋子：{ $holes }。
marbles-of = { $name }：{ $holes }。
your-moves = 你有{ count-of-moves }棋可以選。輸入一個格子，就能知道那顆棋子能去哪裡。
moves-from = { $from }可以到{ $holes }。
nobody-has-moved = 還沒有人走。
hole-answer = { $hole }：{ $contents }。{ $holes ->
    [none] {""}
   *[other] 它可以到{ $holes }。
}

wins = { $you ->
    [yes] 你贏了！
   *[no] { $name }贏了。
}
own-team-wins = 你和隊友贏了！
team-wins = { $first }和{ $second }贏了。
came-in-place = 你是{ place }。
crossed = 挑戰成功！
draw = 平手。
gave-up = { $you ->
    [yes] 你認輸了。
   *[no] { $name }認輸了。
}
stands-in = 由{ $camper }接手。
ran-out-of-time = { $you ->
    [yes] 你的時間到了。
   *[no] { $name }的時間到了。
}
called-off = 這一局取消了。
won-both-home = 兩位隊友用{ count-of-moves }都到了終點。
all-placed = 名次全部出爐。
placed-by-stall = 棋局卡住了，其他名次看誰離終點近。
everybody-passed = 大家都沒棋可走了。
won-all-ten = 用{ count-of-moves }把{ marbles-in-words }顆都送到終點。
won-full-home = 用{ count-of-moves }填滿終點。從第{ $turns }步起，那{ $flagged }顆別的顏色的棋子也算在內。
won-by-stall = 棋局在{ count-of-moves }後卡住，離終點最近的獲勝。
drawn-by-stall = 棋局在{ count-of-moves }後卡住，離終點一樣近。
ranking = 名次和剩下的格數
rank-place = { $place }.
rank-home = 到終點
rank-gave-up = 認輸
rank-out-of-time = 超時
rank-steps-left = 還差{ $steps }格
new-records = { $records ->
   *[other] 破紀錄了！
}
record-fewest-moves = 最少步數：{ $moves }步。
record-longest-chain = 最長連跳：{ $hops }次。
record-best-streak = 最多連勝：{ $wins }場。
rating-change = 積分 { $rating }{ $by ->
    [0] {""}
   *[other] （{ $up ->
        [yes] +
       *[no] −
    }{ $by }）
}
assisted-win = 用了提示、悔棋等輔助，贏了也不列入紀錄。
result-of-practice = 這局是練習，不列入戰績。
result-of-house-rules = 用這些規則下的棋局不列入戰績。
given-up-early = 這局才剛開始，不列入戰績。
first-result-stands = 這局你之前下完過，戰績只算那一次。

previous-move = 上一步
next-move = 下一步
next-moment = 下個關鍵點
more = 更多
find-better = 找更好的走法
try-again = 從這裡繼續下
summary = 回到總結
play-through = 重播整局
watch-from-here = 從這裡重播
stop = 停止
check-moves = 檢查其他幾步
stop-analysing = 停止檢查
whose-moves = 看誰的棋？
review-person = { $you ->
    [yes] 你的棋
   *[no] { $name }的棋
}

who-led = 誰領先
analysing = 已檢查：{ $done }/{ $all }步
analysis-failed = 沒辦法檢查這些棋
nothing-to-review = 還沒檢查任何一步
on-course = 照這樣下，總共要{ count-of-moves }
about-level = 不分上下
standing-before = 走之前：{ $standing }
leads = { $you ->
    [yes] 你
   *[no] { $name }
}領先{ count-of-moves }
standing = { $standing }。
position-in-game = 棋局進度
review-keys = 用方向鍵前後移動一步，Page Up和Page Down一次移動五步。按N到下個關鍵點，按空白鍵重播整局，按Esc離開。

looking-back = 這局下得如何？
review-move = 第{ $number }步。
moment-best = 第{ $number }步：漂亮！
moment-good = 第{ $number }步：{ $name }的好棋。
moment-mistake = 第{ $number }步：失誤。
moment-worst = 第{ $number }步：最吃虧的失誤。
game-so-far = 目前下到這裡。

played = { $you ->
    [yes] 你走的是{ journey }。
   *[no] { $name }走的是{ journey }。
}
good-move = 好棋。
fair-move = 還不錯。
chance-fell = 勝算從{ $before }%掉到{ $after }%。
small-mistake = 這一步有點慢。
mistake = 這樣大約浪費了{ count-of-moves }。
better-was = 更好的走法是{ journey }。

story-result = { $you ->
    [yes] 你
   *[no] { $name }
}以{ count-of-moves }之差{ $won ->
    [yes] 獲勝
   *[no] 落敗
}。
story-standing = { $over ->
    [yes] 結束時：{ $standing }。
   *[no] 目前：{ $standing }。
}
story-crossed = 你用{ count-of-moves }走完了全程。
story-costs = { $you ->
    [yes] 你
   *[no] { $name }
}共浪費{ count-of-moves }，{ $rival }浪費{ $theirs }步。
story-own-costs = { $you ->
    [yes] 你
   *[no] { $name }
}共浪費{ count-of-moves }。
story-turned = 第{ $number }步是轉折：{ $you ->
    [yes] 你
   *[no] { $name }
}的勝算從{ $before }%掉到{ $after }%。
story-slips = 小失誤累積了{ $slips }次，最常見的是{ $kind }。
summary-chain = 最長連跳：第{ $number }步，跳了{ $hops }次。
summary-no-chain = 這局沒有連跳。
slip-kind = { $kind ->
   *[chain] 漏掉更遠的走法
    [ladder] 錯過搭橋
    [block] 讓對手連跳
    [rear] 讓棋子落單
    [edge] 走到旁邊去
    [home] 填終點太慢
}
accuracy = 準確度{ $percent }%
your-move-for = { $you ->
    [yes] 換你了。
   *[no] 現在幫{ $name }走一步。
}
mistake-number = 第{ $turn }步 · 失誤 { $number }/{ $all }
quiz-task = 你當時走的是{ journey }。找找更好的走法吧。
quiz-task-seen = 這條線是你當時的走法。找找更好的吧。
judging = 我看看…
not-judged = 沒辦法檢查這一步。
as-good-as-hard = 這是這裡最好的走法之一。
same-move = 這跟當時走的一樣。
still-costs = 這樣大約會浪費{ count-of-moves }。
comes-back = 這一題{ $days }天後會再出現。

analysis-board = 分析棋盤
analysis-board-note = 隨意走走看，找出最好的走法。
analyse = 分析
back = 返回
set-up = 擺棋
play-from-here = 繼續下
best-moves = 最佳走法
line-help = 按一下，在棋盤上看這條棋路；再按一下，就走它的第一步。
no-line = 還沒有走法
line-chain = 連跳{ $hops }次
line-ladder = 搭橋
line-block = 擋住連跳
line-slow-rival = 擋對手的路
line-rear = 後面的跟上
line-home = 填終點
line-ground = 前進{ $steps }格
line-plan = 先做準備
line-quiet = 平穩的一步
line-best = 最佳
line-cost = −{ $moves }
line-replies = 接著{ $replies }
chance-of = { $name }：勝算{ $percent }%。
variations = 分支
main-line = 主線
variation = { $number }. { $played }
line-in-view = { $line } · 共{ $lines }條棋路
too-many-variations = 一個棋盤最多保留{ $most }條棋路。請先刪除一個分支。
remove-variation = 刪除這個分支
keep-analysis = 存到「我的棋局」
new-analysis = 新棋盤
analysis-help = 你在看的時候，電腦會繼續算，最多算{ $millions }00萬個盤面。走法旁邊的數字代表它會浪費幾步。
kept-analyses = 分析棋盤
listed-study = { count-of-players }，第{ $number }步，{ $lines }條棋路
remove-study-title = 要刪除這份分析嗎？
remove-study-question = { $study }。刪除後就無法復原。
share-study = 朋友會收到這個棋盤，還有它所有的分支。
editor-title = 擺一個盤面
editor-help = 棋子可以隨意拖到任何一格。
who-moves = 換誰走？
to-start = 回到開局
fault-home-is-full = { $you ->
    [yes] 你
   *[no] { $name }
}的終點滿了，棋局就結束了。請移出一顆棋子。
fault-keep-out = { $marbles ->
   *[other] 插著旗子的棋子在禁止停留的角裡。
}
marbles-go-back = 所有棋子都會回到起點。
your-side = 你走哪一方
against = 對手
play-from-here-help = 這局是練習，不列入戰績。

missed-chain = 本來可以連跳{ $hops }次。
broke-ladder = 這步斷了你自己連跳{ $hops }次的路。
missed-ladder = 本來可以先搭橋，下一步連跳{ $hops }次。
gave-chain = 這步幫{ $name }開了路，可以連跳{ $hops }次。
left-chain = 這步沒擋住{ $name }連跳{ $hops }次。
left-behind = 這步讓一顆棋子落單了。
ran-ahead = 應該先讓後面的棋子跟上來。
strayed = 這步走到旁邊去了，那裡能跳的棋子比較少。
blocked-home = 這步擋住了自己進終點的路。
missed-ground = 換個走法，可以離終點再近{ $steps }格。
went-back = 這步往回走了。
missed-plan = 換個計畫，三步可以多前進{ $steps }格。
helped-rival = 這步讓{ $name }兩步可以多前進{ $steps }格。
slow-finish = 最後幾顆棋子本來可以更快到終點。
missed-stronger = 還有更好的走法。
why-chain = 這步可以連跳{ $hops }次。
why-ladder = 這步先搭橋，下一步可以連跳{ $hops }次。
why-block = 這步可以擋住{ $name }連跳{ $hops }次。
why-straggler = 這步不會讓棋子落單。
why-rear = 這步讓後面的棋子跟上來。
why-plan = 這步幫接下來幾步做準備。
why-slow-rival = 這步可以擋住{ $name }的路。
why-finish = 這步把最後幾顆棋子排好。
why-home = 這步先填終點的最裡面。
why-ground = 這步可以離終點近{ $steps }格。

more-puzzles = 更多謎題
calendar = 月曆
pack-name = { $pack ->
   *[daily] 之前的題目
    [chain] 連跳
    [ladder] 搭橋
    [home] 進終點
}
pack-help = { $pack ->
   *[daily] 星期一簡單，週末比較難。只有今天的謎題會算進連續天數。
    [chain] 只走一步，能跳多遠就跳多遠。越後面越難。
    [ladder] 第一步動一點點，第二步跳好遠。越後面越難。
    [home] 只用幾步，把棋子都送進終點。越後面越難。
}
pack-progress = 已解開 { $solved }/{ $all }
puzzle-title = { $pack ->
   *[daily] 第{ $number }題
    [chain] 連跳 { $number }
    [ladder] 搭橋 { $number }
    [home] 進終點 { $number }
}
puzzle-rating = { $rating ->
    [none] 題目配合你的程度，想解幾題都可以。
   *[other] 你的解題積分是{ $rating }。
}
puzzle-difficulty = 積分 { $rating }
puzzle-rating-change = 你的謎題積分：{ $rating }（{ $rose ->
    [yes] +
   *[no] −
}{ $points }）。
puzzle-was-missed = 不用提示、一次解出才會加分。
own-mistakes = 你的失誤
own-mistakes-note = { $due ->
    [0] 有{ $later }題過幾天會再出現。
   *[other] 回顧過的棋局裡，有{ $due }題等你訂正。
}
is-solved = 已完成
streak = { $days ->
    [0] 每天都有新謎題
   *[other] 連續{ $days }天
}
streak-best = { $days ->
    [0] 你能連續解開幾天呢？
   *[other] 你的紀錄是{ $days }天。
}
solved-today = 解開了！明天再來喔。
solo-note = 自己玩：用最少的步數穿過棋盤。{ $best ->
    [none] {""}
   *[other] 你的紀錄是{ $best }步。
}
grade = { $grade ->
    [1] 很簡單
    [2] 簡單
   *[3] 普通
    [4] 難
    [5] 很難
}
moves-made = 已走步數：{ $done }/{ $all }
count-of-rows = { $rows }排
your-move-alone = 換你了。
task-home = 把棋子都送到終點的星星上。還剩{ count-of-moves }。
task-chain = 用一步連跳，讓一顆棋子往終點前進{ count-of-rows }。
task-ladder = 用兩步往終點前進{ count-of-rows }。第一步先幫連跳搭橋。
task-block = 對手就要前進{ count-of-rows }了。找一步棋，讓對手最多只能前進{ $most }排。
threat-is = 對手想沿著{ $holes }前進。
solved-block = 現在對手只能前進{ count-of-rows }了。
not-blocked = 對手還是可以前進{ count-of-rows }。
task-last-move = 現在用一步，讓一顆棋子往終點前進{ count-of-rows }。
task-finish-line = 這顆棋子能衝過前面{ count-of-rows }的目標線嗎？可以轉彎喔。
task-too-near = 這顆棋子離終點太近，沒辦法前進{ count-of-rows }。換一顆吧。
finish-line-at = 過線後的第一排是{ $from }到{ $to }。
rows-so-far = 目前前進了{ $rows }排。
solved = 解開了！
solved-home = 用{ count-of-moves }全部到終點，沒有人能更快了。
solved-rows = 你前進了{ count-of-rows }，沒有人能更遠了。
solved-streak = { streak }。
solved-before = 這一題你已經解開過了。
new-daily-puzzle = 每日一題有新題目了。
not-quite = 差一點。
short-of-home = 步數用完了，還有{ $marbles }顆棋子沒到終點。
short-of-goal = { $rows ->
    [0] 沒有更靠近終點。要前進{ $goal }排才夠。
   *[other] 你前進了{ count-of-rows }，但要{ $goal }排才夠。
}
rows-bend = 兩側的角算是離終點比較遠。
solution-shown = 就是這樣走。
solution-try = 現在換你試試看。
daily-result-text = 要分享的文字
daily-result-help = { $link ->
   *[yes] 朋友會收到這段文字，還有同一題的連結。
    [no] 朋友會收到這段文字。
}你的解法不會曝光。
daily-result = 落葉松湖每日一題 #{ $number } { $marks } { $tries ->
    [1] 一次就解開
   *[other] 試了{ $tries }次解開
}{ $hints ->
    [0] 。
   *[other] ，用了{ $hints }次提示。
}

loading-puzzles = 正在載入謎題…
loading-language = 正在載入語言…
loading-link = 正在建立連結…

strategy-lessons = 增進棋力
lessons-welcome = 第一次玩嗎？
lessons-help = { $all }堂短短的課，教你下跳棋。
begin-lessons = 開始第一課
lessons-progress = 已上完{ $done }課，共{ $all }課
lessons-medal = 全部上完，就能拿到獎牌。
lessons-done = 你全部都上完了！
lessons-ready = 獎牌送給你。可以去下棋囉！
play-after-lessons = { $first ->
    [yes] 來下第一局
   *[no] 來下棋
}
lesson-number = 第{ $number }課，共{ $all }課
stages-done = 已完成：{ $done }/{ $all }
stars-on = 星星：{ $holes }。
lesson-title = { $lesson ->
   *[step] 走一格
    [hop] 跳一下
    [chain] 連跳
    [ladder] 搭橋
    [together] 大家一起走
    [home] 填滿終點
    [block] 擋路
    [long] 隔空跳
    [openings] 兩種好開局
    [rear] 後面的跟上
    [blocking] 擋住連跳
    [filling] 快速收尾
}
lesson-step-1 = 點一下你的棋子，再點金色的星星。
lesson-step-2 = 一格一格，走到星星那裡。
lesson-hop-1 = 跳過別人的棋子，跳到星星上。
lesson-hop-2 = 自己的棋子也可以跳過去喔。
lesson-chain-1 = 跳一下，再跳一下！先點你的棋子，再點星星。
lesson-chain-2 = 連跳還可以轉彎。一口氣跳到星星上吧。
lesson-ladder-1 = 棋子隔一格排一顆，就變成橋。先走到近的星星，再跳到遠的星星。
lesson-ladder-2 = 這座橋還少一顆棋子。用兩步到星星那裡。
lesson-together-1 = 趁還沒落單，讓最後面的棋子跳到星星上。
lesson-together-2 = 每次都讓後面的棋子跳。用四步站上兩顆星星。
lesson-home-1 = 趁路還通，先填終點最裡面的那一格。
lesson-home-2 = 用兩步填滿終點。哪顆棋子還能再往裡面走？
lesson-block-1 = 對手的棋子可以跳好遠。站到星星上，擋住它的路。
lesson-block-2 = 對手的棋子還在你的終點裡。30步之後它就算你的，把最後一格填上吧。
lesson-long-1 = 還有一種隔空跳：跳過的棋子前後，空格一樣多。跳到星星上吧。
lesson-long-2 = 隔空跳也可以連跳。一步跳到星星上吧。
lesson-openings-1 = 「交叉毛毛蟲」：最前排邊邊的棋子往內走一格，再讓後面的棋子跳上來。
lesson-openings-2 = 「側行蛇」：同一顆棋子往外走一格，再讓後面的棋子跳上來。
lesson-rear-1 = 最後一顆棋子要靠同伴搭橋。趁大家還沒走遠，讓它跟上來。
lesson-rear-2 = 用三步把後面兩顆棋子送到星星上。最後面的先走。
lesson-blocking-1 = 對手要把你的棋子當成橋來跳了。移開一顆，把橋拆掉。
lesson-blocking-2 = 這串連跳有兩條路。擋在兩條路都會經過的那一格。
lesson-filling-1 = 先空出位置：把一顆棋子往終點裡面移，再讓最後一顆跳進來。
lesson-filling-2 = 用三步填滿終點。前面的棋子先當橋，再進終點。
well-done = 好棒！
lesson-star-left = 很好！再把剩下的星星填上。
lesson-missed = 跟著白色箭頭，再試一次。
lesson-done = 這一課學會了！
lesson-moral = { $lesson ->
   *[step] 旁邊哪裡有空格，棋子就能走到哪裡。
    [hop] 跳一下，跟走兩格一樣遠。棋子不會被吃掉。
    [chain] 先把自己的棋子都送到對面，你就贏了。
    [ladder] 現在走一小格，下一步就能跳好遠。
    [together] 有伴才能跳，落單只能走。
    [home] 先填最裡面，不然會擋到自己的路。
    [block] 可以擋對手的路，但別賴在人家的終點裡。
    [long] 在「開局準備」裡可以選隔空跳。
    [openings] 兩種開局都能馬上搭好橋，讓後排動起來。
    [rear] 輸贏看的是最後一顆棋子，不是第一顆。
    [blocking] 走之前，先找找對手最長的連跳。
    [filling] 在終點裡走一步，有時能省下外面的兩步。
}

all-games = 所有棋局
unfinished = 還沒下完
finished = 已下完
rivals = { $names }
rivals-campers = { $players ->
    [2] 對上{ $camper }
   *[other] 對上{ $camper }一家
}
rivals-none = 自己玩
listed-on-board = 目前的棋局
listed-your-move = 換你了
listed-unsent = 你的這一步還沒傳出去
listed-unsent-resignation = 朋友們還不知道你認輸了
listed-their-move = 等{ $name }走
listed-game = { $practice ->
    [yes] 練習：{ $company }，{ $state }
   *[no] { $company }，{ $state }
}
company-solo = 單人挑戰
company-campers = { $level ->
    [none] { $players }人
   *[other] { $players }人，{ $level }
}
company-friends = { $players }人，和朋友玩
company-by-link = { $players }人，連結對戰
listed-unfinished = 第{ $number }步
listed-length = { $number }步
listed-crossed = { listed-length }
listed-winner = { $name }用{ listed-length }獲勝
listed-team = { $first }和{ $second }用{ listed-length }獲勝
listed-given-up = 第{ $number }步認輸
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] { listed-length }獲勝
    [lost] { listed-length }落敗
   *[drawn] { listed-length }平手
}
counts-as = 難度改過，所以這局算是對上「{ $level }」。
unfinished-help = { $games ->
    [0] 目前沒有。
   *[other] 選一局繼續下。最多可以保留{ $most }局。
}
finished-help = { $games ->
    [0] 還沒有下完的棋局。每下完一局，都可以來這裡回顧。
   *[other] 選一局來回顧。
}
remove-title = 要刪除這一局嗎？
remove-question = { $rivals }：{ $game }。刪除後就無法復原。
remove-games-title = 要刪除這些棋局嗎？
remove-games-question = 最早下完的{ $games }局會被刪除，而且無法復原。
table-score-falls = 和朋友同桌的勝場，只算還保留著的棋局。
share-end-again = 如果朋友還在等，請再分享一次。
results-stay = 你的戰績和積分不會改變。
full-question = 還沒下完的棋局超過{ $most }局了，請刪除一局。最舊的排在最前面。
storage-is-full = 儲存空間滿了，新的內容存不進去。請刪除一些棋局來清出空間；想留備份的話，請先匯出。最舊的排在最前面。
there-is-room = 現在有空間了。

level = 難度
level-note = 會立刻生效，但戰績以這局用過的最低難度計算
next-level-is = 下一局的難度：{ $level }。
easy-to-see = 清晰顯示
remarks = 動物會說話
next-game = 下一局的設定
backup = 備份你的棋局
speed = 移動速度
speed-value = { $speed ->
    [slow] 慢
   *[normal] 正常
    [fast] 快
    [instant] 瞬間
}
off = 關
on = 開
own-colour = 顏色
first = 誰先走
first-you = 你
a-friend = 朋友
applies-to-next-game = 從下一局開始套用。

rules-on = { $rules }。
rule-marbles = { $marbles }顆棋子
rule-teams = 分隊
rule-two-colours = 雙色
rule-places = 比名次
rule-keep-out = 禁止停留
rule-long-hops = 隔空跳
rule-all-home = { marbles-in-words }顆全到
rule-head-start = 讓先
rule-no-chain-marks = 隱藏連跳
rule-left-out = 沒有套用：{ $cause }。
conflict-places = 比名次至少要三個人
conflict-teams = 分隊要四個人或六個人
conflict-fifteen = 十五顆棋子只能一個人或兩個人玩
conflict-teams-with-places = 分隊時不比名次
marbles = 棋子數
marbles-text = 六顆很快就下完，十五顆適合兩個人慢慢下。
hops = 跳法
hops-classic = 經典
hops-long = 隔空跳
hops-text = { $long ->
    [yes] 隔多遠都能跳過一顆棋子，停在它後面一樣遠的地方。
   *[no] 跳過旁邊的棋子，停在它的正後方。
}
home-rule = 怎樣算贏
home-thirty = { $turns }步規則
home-all-ten = { marbles-in-words }顆全到
home-thirty-text = 填滿終點就贏。{ $turns }步之後，還留在裡面的對手棋子也算你的。
home-all-text = 只用自己的棋子填滿終點才算贏。
keep-out-text = 其他的角可以經過，但不能停在裡面。
teams-text = 四人或六人時，坐對面的兩人同一隊，一起獲勝。
two-colours-each = 一人兩色
mixed-ages = 大人小孩一起玩
head-start-none = 不讓
head-start-length = { $moves ->
    [0] 不讓先
   *[other] 開局前先走{ $moves }步
}
head-start-text = 讓一個人在開局前先走幾步。
head-start-for = 讓誰先走
head-start-left = { $moves ->
    [1] 再走一步，棋局就開始。
   *[other] 大家等你再走{ $moves }步。
}
chain-marks = 顯示整串連跳
chain-marks-text = 虛線圈圈會標出連跳能到的地方。想自己找，就把它關掉。
house-rules-note = 用6顆或15顆棋子、禁止停留、分隊或讓先的棋局，不會影響積分和紀錄。

camper-strength = { $level ->
    [none] 積分 { $rating }
   *[other] 積分 { $rating } · { $level }
}
camper-score = { $games ->
    [0] 還沒交過手
   *[other] 你{ $won }勝{ $lost }敗
}
badge = 不靠輔助贏過
ladder-help = 積分代表在這座湖邊下棋的實力。在雙人棋局裡不用提示、不悔棋贏過動物，就會加分；輸了，或下了十步之後放棄，就會扣分。
camper-manner = { $number ->
   *[1] 衝勁十足，就是容易分心。
    [2] 只要能跳，絕不放過。
    [3] 全家大小一起走。
    [4] 只顧往前衝，忘了後面。
    [5] 什麼都會一點。
    [6] 搭橋的老師傅。
    [7] 看到能跳遠就心癢癢。
    [8] 偏偏擋在你的路中間。
    [9] 橋早就偷偷搭好了。
    [10] 一隻小熊都不會丟下。
    [11] 看穿你的好棋，再來搗蛋。
    [12] 一眼就看穿湖底。
}
remark = { $name }：
remark-chain = { $number ->
   *[1] 你有看到嗎？！
    [2] 蹦！蹦！蹦！
    [3] 誰說我慢的？
    [4] 來追我啊！
    [5] 你的橋借我用一下。
    [6] 這是我親手搭的。
    [7] 呀呼！
    [8] 腿長，沒辦法。
    [9] 都在計畫之中。
    [10] 借過一下喔。
    [11] 我早就算到了。
    [12] 就像打水漂。
}
remark-praise = { $number ->
   *[1] 哇！教我教我！
    [2] 跳得頂呱呱！
    [3] 急什麼呢？
    [4] 欸，等等我啦！
    [5] 那步我也想走耶。
    [6] 好手藝。
    [7] 再來一次！
    [8] 嗯，不賴。
    [9] 唷，真聰明。
    [10] 瞌睡蟲都跑光了。
    [11] 高明。
    [12] 真美。
}
remark-home = { $number ->
   *[1] 先藏一顆！
    [2] 這片荷葉不錯。
    [3] 還是家裡最好。
    [4] 我先到囉！
    [5] 我自己進來囉。
    [6] 第一根木頭就位。
    [7] 撲通！
    [8] 鹿角塞得下嗎？
    [9] 溜進洞裡囉。
    [10] 這山洞真舒服。
    [11] 回巢了。
    [12] 到對岸了。
}
remark-won = { $number ->
   *[1] 我贏了？我贏了！
    [2] 開心得呱呱叫！
    [3] 慢慢來，比較快。
    [4] 這次我可沒睡午覺！
    [5] 誰撿到就是誰的。
    [6] 順利完工。
    [7] 好好玩！再一局？
    [8] 這趟散步真不錯。
    [9] 下次再加油囉。
    [10] 該去吃野莓了。
    [11] 你有進步喔。
    [12] 黃昏時再來吧。
}
remark-lost = { $number ->
   *[1] 太好玩了！
    [2] 你比我還會跳！
    [3] 我總會走到的。
    [4] 我才瞇一下而已！
    [5] 你偷學我的招！
    [6] 回去重做囉。
    [7] 這局最過癮！
    [8] 走得漂亮。
    [9] 你比狐狸還精！
    [10] 我心服口服。
    [11] 咕咕，你師父是誰？
    [12] 這座湖是你的了。
}

setup = 開局準備
named-games = 玩法
named-game = { $game ->
   *[classic] 經典
    [quick] 快速
    [long-hops] 隔空跳
    [big-army] 大軍團
    [teams] 分隊
    [two-colours-each] 一人兩色
}
named-game-text = { $game ->
   *[classic] 每人十顆棋子，先到對面的就贏。
    [quick] 每人只有六顆棋子，很快就下完。
    [long-hops] 遠處的棋子也能跳過去。
    [big-army] 每人十五顆棋子，兩個人玩。
    [teams] 和對面的玩家同一隊，一起獲勝。
    [two-colours-each] 每人要把兩種顏色都送進終點。
}
more-rules = 更多
seats = 誰坐哪裡
seat = { colour }座位：{ player }
seat-name = 名字
own-name = 你的名字
name-length = 最多{ $most }個字
who-sits-here = 誰坐這裡
a-person = 真人
a-camper = 動物
weakest-first = 由弱到強
own-badge = 圖示
badge-name = { $badge ->
   *[hat] 帽子
    [lantern] 露營燈
    [kite] 風箏
    [canoe] 獨木舟
    [tent] 帳篷
    [guitar] 吉他
    [compass] 指北針
    [mushroom] 蘑菇
    [fish] 小魚
    [acorn] 橡實
    [boot] 靴子
    [mug] 馬克杯
}
turns-board = 輪到誰，棋盤就轉向誰
table-help = 點一下頭像就能換人。
link-opens = 連結對戰時由你先走，也只能讓先給你。
link-seats-friends = 連結對戰時，動物的座位也會由朋友來坐。
table-score = 這一桌的勝場：{ $scores }
table-wins = { player } { $wins }勝
camper-at-table = { $name }：{ $manner }

invite = 邀請
optional-name = 你的名字（可不填）
friends-code = 或輸入朋友的邀請碼
join = 加入
not-a-code = 這不是邀請碼。邀請碼是{ $signs }個英文字母和數字，例如 KTM 4PX。
find-opponent = 找對手
find-opponent-note = 和新對手來一局快棋
at-this-device = 其他對戰方式
at-this-device-note = 共用這台裝置，或用連結對戰
online-games = 線上棋局
games-wait = 有{ $games }局棋在等你。
company-online = { $players }人，線上對戰
listed-invitation = 邀請
listed-waiting = 等玩家加入
listed-takeback = 有人想悔棋
listed-rematch = 有人想再比一場

home = 返回
table = 棋桌
finding-table = 正在找棋桌…
table-is-gone = 這張棋桌已經不在了。
invited-by = { $named ->
    [yes] { $name }邀請你來下棋。
   *[no] 有人邀請你來下棋。
}
seat-is-open-again = 你是{ $name }嗎？加入就能回到你的座位。
seat-will-be-forgotten = 這個瀏覽器無法儲存任何內容，關閉或重新整理頁面後，你會失去座位。
invite-your-friends = 邀請你的朋友
scan-or-code = 掃描這裡，或輸入邀請碼。
open-seats = { $seats ->
    [0] 座位都坐滿了。
   *[other] 還有{ $seats }個空位。
}
table-is-full = 大家都到齊了。
waiting-for-start = 等{ $name }開局。
start-with-campers = { $campers ->
    [0] 開始
   *[other] 加上動物開始
}
qr-code = 連結的QR碼
table-code = 邀請碼：
the-link = 連結
server-is-private = 只有這台電腦能加入。想讓別人也加入，請在啟動伺服器時加上 --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] 有連結或邀請碼的人都能加入。
   *[no] 有連結的人都能觀戰。
}

open-seat = 空位
name-of-own-seat = { $name }（你）
online-seat = { $state ->
    [none] { $colour }座位：{ $name }
   *[other] { $colour }座位：{ $name }，{ $state }
}
here = 在座
away = 暫離
has-left = 已退出
seat-is-reopened = 可重新加入
camper-plays-for = 由{ $camper }代下
companion = 身邊的人
unseats = 坐在這裡的玩家會失去座位。
absence-help = { $name }暫離滿{ $seconds }秒後，可以讓動物代下，直到對方回來。如果對方的瀏覽器不記得這個座位了，就開放座位，讓對方重新加入。
rematch-absence-help = { $name }暫離滿{ $seconds }秒後，再比一場時可以讓動物代下，直到對方回來。
give-to-camper = 讓動物代下
reopen-seat = 開放座位
take-seat-back = 回到我的座位

table-rules = 座位與規則
clock = 計時
no-clock = 不計時
quick-clock = { $minutes }分+{ $seconds }秒
slow-clock = 每步{ $days }天
no-clock-help = 想多久都可以，棋局會一直等著。
quick-clock-help = 每人有{ $minutes }分鐘，每走一步加{ $seconds }秒。每個人都走過一步後開始計時。
slow-clock-help = 誰走一步超時，誰就出局。每個人都走過一步後開始計時。
clock-days = { $hours ->
    [0] { $days }天
   *[other] { $days }天{ $hours }小時
}
clock-hours = { $hours }小時

connected = 已連線
connecting = 連線中…
no-connection = 連不上線，正在重試…
page-is-too-old = 這個頁面的版本太舊，和伺服器不相容。方便時重新整理一下，資料都不會不見。
sending-move = 正在傳送這一步…
move-is-on-its-way = 你的這一步正在傳送。
move-failed = 你的這一步沒有走成。
is-away = { $name }暫時離開了。
game-waits = 棋局會一直等著。
stranger-is-away = 對方離開滿{ $seconds }秒，你就贏了。
first-move-limit = 雙方的第一步都要在{ $seconds }秒內走完。
you-are-watching = 你正在觀戰。
time-is-running-out = 你的時間快到了！
camper-plays-for-you = { $camper }一直在幫你下。
takeback-asked = 你已經提出悔棋。
takeback-wanted = { $name }想悔一步棋。
takeback-refused = 對方不同意，這一步不變。
allow-takeback = 同意
refuse-takeback = 拒絕
say = 說話
phrase = { $phrase ->
   *[hello] 你好！
    [good-luck] 祝你好運！
    [nice-chain] 連跳真漂亮！
    [oops] 哎呀！
    [one-moment] 等我一下…
    [later] 晚點見！
    [thanks] 謝謝！
    [good-game] 這局真精彩！
}
show-phrases = 顯示別人說的話
call-off = 取消棋局
call-off-title = 要取消這一局嗎？
call-off-question = 所有人的棋局到這裡結束，不分輸贏。
leave-table = 退出棋桌
leave-title = 要退出這張棋桌嗎？
leave-question = { $resigns ->
    [yes] 這樣就算認輸，座位也不會保留。
   *[no] 你會失去座位，這張棋桌也會從你的清單中消失。
}
rematch-waits = 再比一場：正在等{ $names }。
rematch-wanted = { $count ->
   *[other] { $names }想再比一場。
}
title-your-turn = 換你了
tell-me-my-turn = 換我的時候通知我
push-your-turn = 跳棋：換你了
push-obstacle = { $obstacle ->
    [framed] 遊戲放在其他網站的頁面裡時，沒辦法在換你的時候通知你。
    [insecure] 網址要以 https 開頭，遊戲才能在換你的時候通知你。
    [not-installed] 想在換你的時候收到通知，請把遊戲加入主畫面，再透過「用其他裝置玩」把棋局帶過去。
    [denied] 想在換你的時候收到通知，請在瀏覽器的設定裡允許這個網站的通知。
    [failed] 瀏覽器沒有開啟通知。可以再試一次。
   *[unsupported] 這個瀏覽器沒辦法在換你的時候通知你。
}

looking = 正在找對手…
others-online = { $others ->
    [0] 現在沒有其他人在線上。
   *[other] 還有{ $others }位玩家在線上，但沒有人在找對手。
}
strangers-game = 經典雙人棋局，計時：{ $clock }。雙方都會拿到一個營地暱稱，沒有人看得到你自己的名字。不會影響積分。
camper-meanwhile = { $camper }是由電腦來下的動物，實力和你差不多。
play-and-keep-looking = 邊下邊找
play-camper-instead = 不找了，直接下
stop-looking = 不找了
still-looking = 還在找對手。找到的話，這一局會留著之後再下。
new-opponent = 換個對手
other-device = 用其他裝置玩
other-device-help = 在你的另一台裝置上開啟它，就能在那邊也下你的線上棋局。{ $minutes }分鐘內有效，只能用一次。別給其他人：誰開啟它，誰就能用你的身分下棋。
bring-seats = 把我的棋局帶過來
bring-seats-help = 這個連結會把你另一台裝置上的線上棋局帶到這台裝置。
forget-me = 刪除我的名字
server-keeps = 伺服器會保存你的名字、你走的棋和一把代表這個瀏覽器的金鑰，直到同桌的人都連續{ $days }天沒有造訪本站為止。
forget-question = 要現在刪除你的名字和金鑰嗎？你的線上棋局都會算成認輸，你也會退出這些棋桌。下完的棋局會留在這台裝置上。
forgotten = 你的名字和金鑰已從伺服器刪除。
no-server = 這個連結通往一張線上棋桌，但這個版本的遊戲不能線上對戰。
refused = { $cause ->
    [too-fast] 操作太快了，請等一下。
    [too-many-tries] 試太多次了。請等一分鐘再試。
    [too-many-tables] 你加入的棋桌太多了。請先退出一張。
    [crowded] 伺服器現在客滿了。
    [storage] 伺服器暫時無法儲存。請稍後再試。
    [campers-busy] 動物們都在忙。請稍後再試。
    [no-such-table] 連結不對，或是棋桌已經收起來了。
    [no-such-code] 這個邀請碼沒有可以加入的棋桌。請檢查一下。如果棋局已經開始，可以用連結觀戰。
    [no-such-pass] 這個連結已經用過或過期了。請在另一台裝置上重新建立。
    [table-full] 座位都坐滿了，不過你可以觀戰。
    [not-your-seat] 那不是你的座位。
    [not-maker] 只有開這張棋桌的人才能這樣做。
    [not-your-turn] 還沒輪到你。
    [illegal-move] 這一步不符合規則。
    [stale] 棋局剛剛有了變化。
    [not-now] 現在不能這樣做。
    [too-few-seats] 已經加入的人比這還多。
    [not-away] 對方已經回來了，或是才離開不久。
    [bad-subscription] 伺服器無法傳送通知給這個瀏覽器。
   *[other] 伺服器拒絕了這個要求。
}

your-rating = { $rating ->
    [none] 不靠輔助下一場雙人棋局，就有積分
   *[other] 你的積分：{ $rating }
}
rules-prevent-rating = { $rated ->
    [yes] 用你現在選的規則，積分不會改變。
   *[no] 用你現在選的規則，拿不到積分。
}
rating-plot = 你在{ $duels }場雙人棋局的積分，介於{ $low }到{ $high }之間
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] 還沒下過
   *[other] 勝率{ $percent }%
}
recent-results = 最近{ $games }局：{ $won }勝{ $lost }敗{ $drawn }平手{ $left ->
    [0] {""}
   *[other] ，放棄{ $left }局
}
tally-played = 局數
tally-won = 勝
tally-lost = 敗
tally-drawn = 平手
tally-given-up = 放棄
tally-won-with-help = 靠輔助獲勝
tally-streak = 連勝
tally-best-streak = 最多連勝
fewest-moves = 最少步數
longest-chain = 最長連跳
classic-hops = 經典跳法
long-hops = 隔空跳
no-best = –
solo-best = 單人挑戰紀錄：{ count-of-moves }
statistics-help = 連勝是連續贏的局數，下了十步之後放棄就會中斷。用了提示、悔棋等輔助，贏了不加連勝，也不列入紀錄。這些不列入戰績：練習、和朋友下的棋局，以及用六顆或十五顆棋子、分隊、禁止停留或讓先的棋局。
reset-title = 要重設戰績嗎？
insights = 棋力診斷
too-few-reviews = 棋局太少，還看不出來。請再回顧{ $games }局下完的棋。
accuracy-trend = 最近回顧的{ $games }局裡，你的準確度{ $trend ->
    [rising] 從{ $before }%升到{ $now }%
    [falling] 從{ $before }%降到{ $now }%
   *[steady] 穩定在{ $now }%左右
}。
costliest-part = { $part ->
    [opening] 你在開局時浪費的步數最多。
   *[middle] 你在中盤時浪費的步數最多。
    [finish] 你在收尾時浪費的步數最多。
}
part-of-game = { $part ->
    [opening] 開局
   *[middle] 中盤
    [finish] 收尾
}
most-common-slip = 你最常見的小失誤是{ $kind }。
take-lesson = 去上這一課
solve-puzzles = 去解謎題
reset-question = 所有勝敗、連勝、紀錄和動物的星星都會清除，積分和棋力診斷也是。
restart-title = 這一局要重來嗎？
restart-question = 目前走過的棋都會清除。
resign-title = { $you ->
    [yes] 這一局要認輸嗎？
   *[no] { $name }要認輸嗎？
}
resign-ends-game = 棋局到這裡結束。
resign-hands-over = { $you ->
    [yes] 你的棋子由{ $camper }接手，其他人繼續下。
   *[no] { $name }的棋子由{ $camper }接手，其他人繼續下。
}
resign-is-final = 認輸後就不能反悔。
resign-on-turn = 換你的時候才能認輸，你的棋子會由動物接手。
ends-streak = { $wins ->
    [1] 你剛贏了1局，連勝會就此中斷。
   *[other] 你的{ $wins }連勝會就此中斷。
}
costs-rating = 積分會當作輸棋來算。

share-their-move = 朋友會收到這一局的連結，可以走下一步，再傳回來給你。
share-your-move = 朋友會收到這一局的連結，現在可以先看，輪到的時候再走。
share-hand-over = 連結會告訴朋友們你認輸了。他們會繼續下，你的座位由動物來坐。
share-finished = 朋友會收到這一局的連結，可以看結果，也可以一步一步重看。
share-as-text = 這裡沒辦法建立連結，所以朋友會收到寫著每一步的文字。
link-names = 連結會附上的名字：{ $names }。
share-no-names = 不會附上名字。
send-link = 傳送連結
share-text = 要分享的棋局
share-text-help = 朋友在「選單」裡選「我的棋局」，再選「貼上棋局」，就能開啟這段文字。
was-shared = 如果沒傳出去，可以再分享一次。
was-copied = 已複製，貼到你想要的地方吧。
copy-by-hand = 請自行複製選取的文字，再貼到你想要的地方。
was-not-sent = 還沒傳送。
paste-help = 棋局的連結或文字（最多{ $moves }步）
export-help = 正在把你的設定、戰績、進度和棋局下載成一個檔案。如果沒收到檔案，請改成複製這段文字。
export-text = 匯出的文字
export-advice = 瀏覽器儲存的資料可能會不見，請把這個檔案留著當備份。如果沒把遊戲加入主畫面，一個星期沒玩，Safari就可能清除資料。
import-file = 選擇匯出的檔案（最大{ $megabytes } MB）
import-text = 或貼上裡面的文字
import-contents = { $results }筆勝敗結果、{ $studies ->
    [0] {""}
   *[other] { $studies }個分析棋盤、
}{ $solved ->
    [0] {""}
   *[other] { $solved }個完成的謎題和課程、
}{ $finished }局下完的棋和{ $unfinished }局還沒下完的棋
import-question = 你現有的設定、{ $stored }，會被檔案裡的設定、{ $file }取代。{ $playing ->
    [yes] 目前的棋局也會結束。
   *[no] {""}
}
imported = { $lasting ->
   *[yes] 已匯入。
    [no] 已匯入，但這個瀏覽器不允許儲存，所以只有這次有效。
}

stored-kind = { $kind ->
    [settings] 你的設定
    [statistics] 你的戰績
    [progress] 你的謎題或課程進度
   *[game] 有一局儲存的棋
}
storage-unavailable = 儲存空間被封鎖或已經滿了。你可以繼續玩，但新的內容不會儲存。
storage-damaged = { stored-kind }無法讀取。{ $backup ->
    [yes] 已保留一份備份。
   *[no] 沒有空間可以備份，原本的資料維持不變。
}
storage-newer = { stored-kind }來自較新的版本，會維持原樣。
no-portraits = 無法載入動物們的頭像。
no-language = 無法載入這個語言。
no-puzzles = 無法載入謎題。
puzzle-is-not-out = 那天的每日一題還沒推出。
game-is-gone = 這一局的存檔不見了，可能已經在別的分頁刪除。
review-is-help = 還沒下完就回顧算是輔助，所以這局不列入紀錄。
friend-moved-for-you = 朋友幫你走了棋，所以這是練習用的副本。你自己的那一局還在「我的棋局」裡。
link-moves-for-you = 這個連結裡有你這一方的棋步，但不是在這台裝置上走的。
link-has-other-moves = 這個連結前面的棋步和你的棋局不一樣。你的棋局維持原樣。
ignored-parameter = 已忽略網址裡的「{ $name }」：{ $cause }。
bad-parameter = 「{ $text }」不是{ $name ->
    [players] 2、3、4或6
    [level] easy、medium或hard
    [camper] 1到{ $campers }的動物編號
    [first] you或camper
    [home] thirty或all-ten
    [hops] classic或long
    [marbles] 6、10或15
    [lang] { $languages }其中之一
    [puzzle] daily或謎題代號（例如chain-1）
    [speed] slow、normal、fast或instant
    [seed] 0到18446744073709551615的整數
    [link-base] 以 https:// 或 http:// 開頭，且不含 # 和空白的網址
   *[other] off或on
}
cannot-show-game = 無法顯示這一局：{ $cause }。
link-cut-short = 連結不完整，請對方傳完整的連結給你
link-damaged = 連結在傳送途中被改到了，請對方再傳一次
link-newer = 連結來自較新版本的遊戲
link-no-game = 這不是棋局的連結，也不是棋局的文字
too-many-moves = 步數超過{ $moves }步
illegal-move = 第{ $number }步（{ $played }）不符合規則，{ $why ->
    [over] 棋局已經結束
    [pass] 沒棋可走時才能略過
    [keep-out] 禁止停留時，不能停在那個角
    [finished] 已經到終點的玩家只能略過
    [marble] 輪到的玩家在那裡沒有棋子
   *[unreachable] 走一格或連跳都到不了那裡
}
notation-unexpected = 「{ $text }」不是{ $wanted ->
    [hole] 棋盤上的格子
    [move] 像N1-M5或pass這樣的走法
    [seat] 代表玩家的數字（從紅方的0到白方的5）
    [count] 0到4294967295的步數
   *[position] 盤面的一部分（走法要寫在「;」後面）
}
notation-row-count = 盤面應該有17排，用「/」隔開，這裡卻有{ $rows }排
notation-row-stray = 第{ $row }排的「{ $stray }」不是代表空格的「.」，也不是代表棋子的數字0到5
notation-row-length = 第{ $row }排的長度應該是{ $length }，而不是{ $found }
notation-no-turn = 最後一排後面要寫上輪到的玩家的數字，以及已經走的步數
notation-in-move = 第{ $number }步：{ $cause }
notation-marble-count = { colour }（寫成「{ $digit }」）應該有{ marbles-in-words }顆棋子，而不是{ $found }顆
notation-seating = 玩家必須是紅方一人（寫成0）、紅方和藍方（0 3）、紅方、粉紅方和綠方（0 2 4）、粉紅方和白方以外的四方（0 1 3 4），或全部六方
notation-empty-seat = 輪到{ colour }（寫成「{ $digit }」），但這一方沒有棋子
not-imported = 無法匯入：{ $cause }。沒有做任何變更。
file-too-large = 檔案超過{ $megabytes } MB的上限
file-unreadable = 瀏覽器無法讀取這個檔案
file-not-unicode = 檔案是用別的編碼儲存的。請用原本匯出的檔案，或以UTF-8重新儲存
file-empty = 內容是空的
file-foreign = 這不是落葉松湖匯出的檔案
file-newer = 檔案來自較新版本的遊戲
file-repeats-game = 有兩局棋的代號都是{ $id }
file-has-no-room = 瀏覽器的儲存空間滿了，或存有不能更動的資料
file-damaged = 檔案已損毀或不完整{ $detail ->
    [none] {""}
   *[other] （{ $name ->
        [none] {""}
       *[other] 在{ $name }裡，
    }{ $detail }）
}
bad-field = 缺少{ $field }，或它的值不正確
bad-number = { $field }：必須是0到4294967295的整數
unsound-tally = 對上{ $camper }的{ $players }人棋局，戰績的數字不合

help-title = 規則與說明
help-lead = 比比看誰先把棋子送過星形棋盤。對面用虛線框起來的角，就是你的終點。棋子不會被吃掉。
help-step = 走一格
help-step-picture = 一顆棋子，周圍六格各有一個白點
help-step-text = 輪到你時，移動一顆棋子。它可以走到旁邊任何一個空格，那些格子會標上*白點*。
help-hop = 跳躍
help-hop-picture = 一顆棋子越過紅色和藍色的棋子，連跳三次
help-hop-text = 也可以跳過旁邊任何顏色的棋子，停在它正後方的空格。只要能跳就可以一直跳，這叫做連跳。*金色圈圈*是跳一次，*虛線圈圈*是一整串連跳。同一步裡不能又走又跳。
help-long = 隔空跳
help-long-picture = 一顆棋子從三格外起跳，停在另一顆棋子後面三格的地方
help-long-text = 玩隔空跳時，同一直線上的棋子隔多遠都能跳。起跳時離它多遠，就停在它後面多遠，路上其他的格子都必須是空的。
help-win = 怎麼獲勝
help-win-picture = 十顆紅色棋子填滿最上面的角
help-win-text = 最先把十顆棋子都送進終點的人就贏了。
help-thirty = 30步規則
help-thirty-picture = 九顆紅色棋子和一顆插著旗子的藍色棋子，填滿最上面的角
help-thirty-text = 就算有人賴在你的終點裡，也擋不住你。每個人都走滿30步之後，留在那裡的對手棋子也算你的：只要終點填滿，而且至少有一顆是你自己的，你就贏了。從第25步起，你那些會算給對手的棋子會插上旗子。不想用這條規則，就把*怎樣算贏*改成*十顆全到*。
help-stall = 如果棋局卡住了
help-stall-picture = 四顆藍色棋子封住了最上面那個空著的尖端
help-stall-text = 如果每個人都走了30步，卻沒有人比之前更靠近終點，棋局就是卡住了，會直接結束。剩下格數最少的人獲勝，一樣多就算平手。結束前十步會先提醒你。
help-set-up = 其他玩法
help-set-up-text = 在首頁點你的對手，打開*開局準備*。選好誰要玩，再選一種玩法：經典、快速、隔空跳、大軍團、分隊或一人兩色。在*更多*裡可以一條一條調整規則。想和朋友用同一個螢幕輪流下，就選*朋友*，再選*開始玩*。
help-places = *第二名和第三名*：三人以上時，第一名到終點後，其他人可以繼續下，直到剩下一個人。已經完成的棋子會留在棋盤上。如果棋局卡住，其他名次就看誰離終點近。
help-marbles = *快速*玩法每人六顆棋子。*大軍團*每人十五顆，兩個人玩，30步規則要到第45步才生效。終點的格子永遠和棋子一樣多。
help-keep-out = *禁止停留*：其他的角可以跳著經過，但只能停在自己出發的角、自己的終點或棋盤中間。
help-teams = *分隊*：四人或六人時，坐對面的兩人同一隊，兩人都到終點就獲勝。隊友的棋子不會算成你的；你還有棋子留在出發的角，就不算到終點。棋局卡住時，兩位隊友剩下的格數加起來算。玩*一人兩色*時，同一隊的兩種顏色都由一個人來走。
help-mixed-ages = *大人小孩一起玩*：開啟讓先，一個人就能在開局前先走最多三步。關掉*顯示整串連跳*，就能自己找連跳。
help-controls = 操作方式
help-controls-text = 先點自己的棋子，再點白點或圈圈，也可以直接把棋子拖過去。按住圈圈可以看路線：滑到別的圈圈就改選那裡，滑到空白的地方就取消。跳到金色圈圈後，可以繼續跳，或點*走好了*。*悔棋*可以一步一步往回退。兩指張開可以放大棋盤。在*棋譜*裡，點哪一步就重播哪一步，也可以旋轉棋盤。想認輸，就選*選單*裡的*認輸*。
help-key-arrows = *方向鍵*
help-key-arrows-text = 在棋盤上移動
help-key-next = *N* *Shift+N*
help-key-next-text = 下一個或上一個棋子或記號
help-key-tap = *Enter* *空白鍵*
help-key-tap-text = 點選目前的格子
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = 走好了、悔棋、重做、提示、重播上一步
help-key-type = *T*
help-key-type-text = 輸入走法，例如 n1 m5，或查詢：棋子、走法、上一步、棋盤
help-key-back = *Esc* *Backspace*
help-key-back-text = 把棋子放回原位
help-holes = 每一排由上到下標為A到Q，每排的格子由左到右編號。I5是正中央。
help-campers = 動物們
help-campers-text = 一起露營的十二隻動物都由電腦來下，一隻比一隻厲害，想挑戰誰都可以。*簡單*只看一步，會漏掉長的連跳。*普通*能看三步，但也會像人一樣看漏。*困難*會在0.2秒內盡量往後算。提示就是「困難」會走的那一步。
help-better = 增進棋力
help-better-text = *教學*裡有短短的課和分析棋盤，*謎題*永遠做不完。下完一局後，*回顧*會告訴你勝負的關鍵，你的失誤還會變成謎題再出現。用左右方向鍵一步一步看，按N到下個關鍵點。
help-accuracy = *準確度*代表你的走法和「困難」的走法有多接近。走得一樣好是100分，浪費半步以上是0分。
help-online = 線上對戰
help-online-text = 選*朋友*，再選*邀請*，然後傳送連結或唸出邀請碼。朋友按*加入*就可以了。可以現在就下，也可以一天走一步。在*棋桌*裡可以看到誰在，*悔棋*會先問過其他人。誰都不需要帳號。
help-link = 用連結對戰
help-link-text = 選*朋友*，再選*連結對戰*，走一步之後*分享*棋局。朋友打開連結，走一步，再分享回來。整局棋都在連結裡，所以誰都不需要帳號。
help-questions = 常見問題
help-count = 總共有幾顆棋子、幾個格子？
help-count-text = 棋盤上有121個格子。每人十顆棋子，所以一局會用到20到60顆。
help-start = 大家從哪裡出發？
help-start-text = 兩個人面對面。三個人各隔一個角。四個人兩兩相對。六個人坐滿六個角。
help-start-picture = { $players }人棋局一開始的擺法
help-lodger = 對手的棋子在我的終點裡，怎麼辦？
help-lodger-text = 先填滿其他格子。每個人都走滿30步之後，那顆棋子就算你的。玩*十顆全到*時只能等它離開，所以別把它關在裡面。
help-guest = 我的棋子可以停在別人的終點嗎？
help-guest-text = 可以，除非開了*禁止停留*。不過從第30步起，它可能會算成對方的，所以別待太久。
help-skill = 怎麼樣才能下得更好？
help-skill-text = 讓棋子一起前進，隔一格放一顆，搭成可以連跳的橋。多找長的連跳，對手的棋子也可以借來用。別讓棋子落單，落單就沒得跳了。還有，終點要從最裡面開始填。
help-china = 跳棋是從中國來的嗎？
help-china-text = 不是。它在1890年代出現於德國，叫做Stern-Halma，是把更早的正方跳棋（Halma）改成星形。英文的「中國跳棋」這個名字，是後來在美國取的。

end-of-catalogue = {""}
