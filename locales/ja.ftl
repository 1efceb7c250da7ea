### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = 日本語
language-tag = ja

page-title = タマラック湖のダイヤモンドゲーム
page-description = 湖のほとりにブランケットを広げて、ダイヤモンドゲーム。2〜6人で遊べます。
title = タマラック湖
subtitle = ダイヤモンドゲーム
loading = ブランケットを広げています…
loading-game = まもなく始まります…
loading-is-slow = このまま始まらないときは、ダウンロードに失敗しています。再読み込みしてください。
needs-javascript = このゲームにはJavaScriptが必要ですが、このブラウザではオフになっています。
failure-title = ごめんなさい、問題が起きました
failure-load = ゲームを読み込めませんでした。接続を確かめて再読み込みするか、新しいブラウザでお試しください。
failure-sandbox = この版はサンドボックス内やフォルダからは動きません。1ファイル版の tamarack-lake.html をお使いください。
failure-browser = ブラウザが古いか、WebAssemblyがオフになっています。
failure-crash = ゲームが止まってしまいました。再読み込みすると、最後の手から続けられます。
failure-reload = 再読み込み
failure-start-over = タイトルへ

between-sentences = {""}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] 赤
    [yellow] 黄色
    [pink] ピンク
    [blue] 青
    [green] 緑
    [white] 白
}
colour-of-marbles = { $colour ->
   *[red] 赤い
    [yellow] 黄色い
    [pink] ピンクの
    [blue] 青い
    [green] 緑の
    [white] 白い
}
level-name = { $level ->
    [easy] よわい
    [medium] ふつう
    [hard] つよい
   *[none] { $name }
}
kin-name = { $number ->
   *[1] ポンポン
    [2] メガネ
    [3] デイジー
    [4] 船長
    [5] モミジ
}
camper-name = { $number ->
   *[1] シマリス
    [2] カエル
    [3] カメ
    [4] ウサギ
    [5] アライグマ
    [6] ビーバー
    [7] カワウソ
    [8] ヘラジカ
    [9] キツネ
    [10] クマ
    [11] フクロウ
    [12] アビ
}
player = { $you ->
    [yes] あなた
   *[no] { $name }
}
count-of-moves = { $moves }手
count-of-hops = ジャンプ{ $hops }回
count-of-players = { $players }人
journey = { $hops ->
    [0] { $from }から{ $to }
    [1] { $from }から{ $to }
   *[other] { $from }から{ $to }（{ $hops }連続ジャンプ）
}
marbles-in-words = { $marbles ->
    [6] 6個
    [15] 15個
   *[10] 10個
}
place = { $place }位
move-number = { $number }手目

play = あそぶ
play-second = 後手で対局
play-first = 先手で対局
play-solo = ひとり旅
play-by-link = リンク対局
play-again = もう一局
rematch = 再戦
play-on = 順位を決める
skip-to-end = 最後までとばす
house-rules = 特別ルール
language = 言語
challenge = { $name }に挑戦
try-camper = { $camper }に挑戦
continue = つづきから
new-game = 新しい対局
start-new-game = 新しく始める
restart = 最初から
confirm-restart = やり直す
resign = 降参する
undo = もどす
redo = すすめる
hint = ヒント
end-turn = ここまで
pause = 一時停止
resume = 再開
retry = 再試行
type-move = 手を入力
turn-board = 盤を回す
move-list = 棋譜
notation = 座標表記
show-last-move = 直前の手
show-best-chain = 最長ジャンプを見る
whole-board = 盤全体
load-again = 再試行
close-move-list = 棋譜を閉じる
dismiss-tips = 操作ガイドを消す
show-tips = 操作ガイドを再表示
daily-puzzle = 今日のパズル
puzzles = パズル
earlier-month = 前の月
later-month = 次の月
learn = レッスン
try-over = もういちど
next = つぎへ
next-lesson = つぎのレッスン
next-puzzle = 次のパズル
show-solution = こたえ
share-result = シェア
copy-result = コピー
review = ふりかえり
done = おわる
menu = メニュー
settings = 設定
statistics = 成績
reset = リセット
confirm-reset = リセット
help = ヘルプ
rules = ルール
campers = どうぶつ
friends = ともだち
your-games = 対局一覧
finished-games = 終わった対局
show-older = もっと前の対局を見る
share = シェア
copy-link = リンクをコピー
copy-text = 文字でコピー
paste = 対局を貼り付け
open-pasted = 開く
export = 書き出す
copy-export = コピー
import = 読み込む
check-import = 読み込む
confirm-import = 置き換える
remove = 削除
make-room = 対局を整理
remove-oldest = 一覧の終わった対局を削除
keep-all = 今はすべて残す
close = とじる
cancel = キャンセル
sound = サウンド
fullscreen = 全画面
dismiss = 消す
open-as-new-game = 新しい対局として開く

board = 盤
board-keys = 矢印キーで移動、Nで次の駒やマークへ、Enterでタップ、Tで手を入力できます。
your-home = ここが/ゴール
hole = { $hole }、{ $contents }{ $home ->
    [none] {""}
   *[other] 、{ $home }
}{ $flagged ->
    [yes] 、旗つき：相手の駒として数えられることがあります
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] 。{ $tap }
}
hole-empty = 空き
hole-star = めざす星
hole-marble = { $you ->
    [yes] あなたの{ colour-of-marbles }駒
   *[no] { colour-of-marbles }駒
}
hole-home = { $you ->
    [yes] あなたのゴールの中
   *[no] { $name }のゴールの中
}
tap-pick-up = 持つ
tap-put-down = 持っています。置く
tap-end-turn = 持っています。ここで止まる
tap-step = ここへ1歩進む
tap-hop = ここへジャンプ
tap-chain = ここまで{ $hops }連続ジャンプ
tap-go-back = ここまでもどる

start-a-game = 対局を始める
change-game = 変更
on-this-device = この端末でいっしょに。
todays-waits = 今日のパズルがあります。
todays-is-solved = 今日のパズルはクリア。
moves-first = 先手は{ $name }です。
players = プレイヤー
practice = 練習
sent-as = リンクに入る名前：{ $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] ベスト { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] つよい { $hard } ·{" "}
}最短 { $least }
typed-marbles = 駒 こま コマ
typed-moves = 候補 こうほ
typed-last = 直前 ちょくぜん
typed-board = 盤面 ばんめん 盤 ばん
typed-fillers = から まで へ に
typing-example = n1 m5 または 候補
typing-help = n1 m5 のように穴を2つ入力します。「駒」「候補」「直前」「盤面」や穴1つで、様子も聞けます。
race = ゴールへの進み具合{ $percent }%{ $leads ->
    [yes] 、トップ
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops }連続！
}
moves = 棋譜
no-moves = まだ動かしていません。
kind-of-move = { $way ->
   *[up] 上
    [up-right] 右上
    [right] 右
    [down-right] 右下
    [down] 下
    [down-left] 左下
    [left] 左
    [up-left] 左上
}へ{ $hops ->
    [0] 1歩
    [1] ジャンプ
   *[other] ジャンプ{ $hops }回
}
listed-pass = 動けずパス
earlier-move = { $number }手目を再生。
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] パス
   *[other] { $played }
}

your-move = { $you ->
    [yes] あなたの番です。
   *[no] { $name }の番です。
}
paused = 一時停止中。
moving = 移動中…
is-moving = { $name }が移動中…
is-thinking = { $name }が考え中…
is-next = 次は{ $name }です。
cannot-move = { $you ->
    [yes] 動かせる駒がありません。
   *[no] { $name }は動けません。
}
could-not-move = { $name }は動けませんでした。
camper-failed = どうぶつたちを読み込めなかったか、途中で止まってしまいました。
camper-silent = どうぶつたちから時間内に返事がありませんでした。
camper-illegal = 選んだ手（{ $played }）はルール違反です。
game-is-full = 対局は{ $moves }手までです。
open-by-link = 最初の手を指して、「シェア」でともだちに送りましょう。
unsent = 「シェア」で手を送りましょう。
unsent-resignation = 「シェア」で知らせましょう。
handed-over = { $name }が降参し、{ $camper }が引きつぎました。
handed-over-on-time = { $name }が時間切れになり、{ $camper }が引きつぎました。
await-reply = 返事が届いたら開きましょう。リンクはもう一度シェアできます。
moved = { $you ->
    [yes] あなたは{ journey }と動かしました。
   *[no] { $name }は{ journey }と動かしました。
}
moved-seen = { $you ->
    [yes] あなた
   *[no] { $name }
}は{ $hops ->
    [0] 1歩進みました
    [1] ジャンプしました
   *[other] { $hops }回ジャンプしました
}。
passed = { $you ->
    [yes] 動かせる駒がないのでパスしました。
   *[no] { $name }は動けないのでパスしました。
}
before-that = その前の手：
as-before = 前と同じです。
goal = { colour-of-marbles }駒{ marbles-in-words }を{ $bearing ->
   *[0] 上
    [1] 右上
    [2] 右下
    [3] 下
    [4] 左下
    [5] 左上
}の陣地へ運びましょう。
goal-solo = できるだけ少ない手数で、{ marbles-in-words }すべてを上の陣地へ。
partner = パートナーは{ $name }です。
team = チーム{ $letter }
got-home = { $name }がゴール！
you-are-home = { $you ->
    [yes] ゴール！
   *[no] みんなゴール！
}
campers-play-on = どうぶつたちは対局を続けます。
skipping = 最後までとばします…
pick-up = 輪のついた駒を選びましょう。
guide-step = 点をタップすると1歩進みます。
guide-hop = 輪をタップでジャンプ。
guide-step-or-hop = 点なら1歩、輪ならジャンプ。
preview = { $hops ->
    [0] { $to }へ1歩。
    [1] { $to }へジャンプ。
   *[other] { $to }まで一気に{ $hops }連続ジャンプ。
}
preview-seen = { $hops ->
    [0] ここへ1歩。
    [1] ここへジャンプ。
   *[other] 一気に{ $hops }連続ジャンプ。
}
open-chain = 続けて跳ぶか、「ここまで」をタップ。
must-hop-on = ここは停止禁止。続けて跳びましょう。
hint-asked = いい手を探しています…
hint-shown = ヒント：矢印のとおり、{ journey }。
hint-shown-seen = 白い矢印のとおりに進みましょう。
hint-marble = ヒント：{ $hole }の駒を動かしましょう。
hint-marble-seen = ヒント：光る駒を動かしましょう。
hint-failed = ヒントが出ませんでした。もう一度「ヒント」をタップしてください。
tip-pick-up = 輪のついた駒をタップすると、行き先がわかります。
tip-step = 白い点をタップすると、1歩進みます。
tip-hop = 金の輪をタップすると、駒を跳び越えます。
tip-chain = 点線の輪へは、連続ジャンプで一気に行けます。
stall-warning = だれもゴールに近づかないと、あと{ $rounds }手で終わります。
home-warning = { $applies ->
    [yes] { $turns }手を過ぎたので、
   *[no] { $turns }手目からは、
}{ $marbles ->
   *[other] 旗つきの駒
}は{ $alone ->
    [yes] { $name }
   *[no] 相手
}の駒と数えます。

nothing-in-hand = まず、輪のついた駒を選びましょう。
not-yours = それは{ $name }の駒です。輪のついた駒を選びましょう。
hemmed-in = その駒はどこにも動けません。
obstacle-taken = そこにはもう駒があります。
obstacle-step-after-hop = ジャンプのあとは歩けません。
obstacle-not-one-marble = ジャンプは駒を1個だけ跳び越えます。
obstacle-classic-distance = となりの駒を跳び越えて、すぐ先に着地しましょう。
obstacle-long-distance = 跳び越える駒の前と後ろは、同じ間隔にします。
obstacle-out-of-reach = 1歩でもジャンプでも行けない穴です。
obstacle-keep-out = 停止禁止：その陣地では止まれません。
finish-move-first = 先に今の手を終えましょう。
took-back-chain = 駒をもどしました。
took-back = { $you ->
    [yes] あなた
   *[no] { $name }
}の手（{ $from }から{ $to }）{ $replies ->
    [0] {""}
   *[other] と、そのあとの手
}をもどしました。
took-back-seen = { $you ->
    [yes] あなた
   *[no] { $name }
}の手{ $replies ->
    [0] {""}
   *[other] と、そのあとの手
}をもどしました。
not-understood = n1 m5 のような手か、「駒」「候補」「直前」「盤面」と入力してください。
resume-first = 続けるには「再開」を押してください。
not-your-turn = 今は動かせません。あなたの番になったら、もう一度Enterを押してください。
no-marble-on = { $hole }にあなたの駒はありません。
cannot-go = { $from }から{ $to }へは行けません。{ $cause }
goes-on-after-step = { $from }から{ $to }は1歩の移動なので、そこで番が終わります。1手ずつ入力してください。
your-marbles = あなたの駒：{ $holes }。
marbles-of = { $name }：{ $holes }。
your-moves = 候補は{ count-of-moves }あります。穴を入力すると、その駒の行き先がわかります。
moves-from = { $from }から{ $holes }。
nobody-has-moved = まだだれも動かしていません。
hole-answer = { $hole }：{ $contents }。{ $holes ->
    [none] {""}
   *[other] { $holes }へ行けます。
}

wins = { $you ->
    [yes] あなたの勝ち！
   *[no] { $name }の勝ち。
}
own-team-wins = あなたのチームの勝ち！
team-wins = { $first }と{ $second }の勝ち。
came-in-place = あなたは{ place }でした。
crossed = 渡りきりました！
draw = 引き分けです。
gave-up = { $you ->
    [yes] 降参しました。
   *[no] { $name }が降参しました。
}
stands-in = { $camper }が引きつぎます。
ran-out-of-time = { $you ->
    [yes] 時間切れです。
   *[no] { $name }は時間切れです。
}
called-off = 対局は中止になりました。
won-both-home = { count-of-moves }で、ふたりともゴール。
all-placed = 全員の順位が決まりました。
placed-by-stall = 手詰まりになったので、残りの順位はゴールに近い順です。
everybody-passed = だれも動けなくなりました。
won-all-ten = { count-of-moves }で{ marbles-in-words }すべてゴール。
won-full-home = { count-of-moves }でゴールが埋まりました。{ $turns }手目からは、ほかの色の駒{ $flagged }個も数えます。
won-by-stall = { count-of-moves }で手詰まりになり、ゴールへの近さで決着しました。
drawn-by-stall = { count-of-moves }で手詰まりになり、ゴールまでの距離も同じでした。
ranking = 順位と残りの歩数
rank-place = { $place }位
rank-home = ゴール
rank-gave-up = 降参
rank-out-of-time = 時間切れ
rank-steps-left = あと{ $steps }歩
new-records = { $records ->
   *[other] 新記録！
}
record-fewest-moves = 最少手数：{ $moves }手。
record-longest-chain = 最長ジャンプ：{ $hops }連続。
record-best-streak = 最多連勝：{ $wins }。
rating-change = レート { $rating }{ $by ->
    [0] {""}
   *[other] （{ $up ->
        [yes] +
       *[no] −
    }{ $by }）
}
assisted-win = 「ヒント」や「もどす」などの助けを使った勝ちは、記録になりません。
result-of-practice = 練習なので、成績には入りません。
result-of-house-rules = このルールの対局は、成績に入りません。
given-up-early = 始まったばかりなので、成績には入りません。
first-result-stands = 前に終えた対局なので、成績には最初の結果だけが入ります。

previous-move = 前の手
next-move = 次の手
next-moment = 次の見どころ
more = その他
find-better = いい手を探す
try-again = ここから続ける
summary = まとめにもどる
play-through = 対局を再生
watch-from-here = ここから再生
stop = 停止
check-moves = 残りの手も調べる
stop-analysing = 調べるのをやめる
whose-moves = だれの手？
review-person = { $you ->
    [yes] あなたの手
   *[no] { $name }の手
}

who-led = リードの移り変わり
analysing = 調べた手：{ $done }/{ $all }
analysis-failed = 手を調べられませんでした
nothing-to-review = まだ手を調べていません
on-course = このペースなら全部で{ count-of-moves }
about-level = ほぼ同じペース
standing-before = この手の前：{ $standing }
leads = { $you ->
    [yes] あなた
   *[no] { $name }
}が{ count-of-moves }リード
standing = { $standing }。
position-in-game = 対局のどこを見るか
review-keys = 矢印キーで1手ずつ、Page UpとPage Downで5手ずつ移動します。Nで次の見どころへ、Spaceで再生、Escで終了します。

looking-back = どうだったかな？
review-move = { $number }手目。
moment-best = { $number }手目：すごい手！
moment-good = { $number }手目：{ $name }のいい手。
moment-mistake = { $number }手目：ミス。
moment-worst = { $number }手目：いちばん痛いミス。
game-so-far = 対局は今ここまでです。

played = { $you ->
    [yes] あなたの手は{ journey }。
   *[no] { $name }の手は{ journey }。
}
good-move = いい手です。
fair-move = まずまずの手です。
chance-fell = 勝つ確率が{ $before }%から{ $after }%に下がりました。
small-mistake = 少し遠回りでした。
mistake = 約{ count-of-moves }の損でした。
better-was = もっといい手は{ journey }でした。

story-result = { $you ->
    [yes] あなた
   *[no] { $name }
}の{ count-of-moves }差の{ $won ->
    [yes] 勝ち
   *[no] 負け
}。
story-standing = { $over ->
    [yes] 最後は{ $standing }。
   *[no] ここまでは{ $standing }。
}
story-crossed = { count-of-moves }で渡りきりました。
story-costs = 損の合計は{ $you ->
    [yes] あなた
   *[no] { $name }
}が{ count-of-moves }、{ $rival }が{ $theirs }手。
story-own-costs = { $you ->
    [yes] あなた
   *[no] { $name }
}の損は合計{ count-of-moves }。
story-turned = 分かれ目は{ $number }手目：{ $you ->
    [yes] あなた
   *[no] { $name }
}の勝つ確率が{ $before }%から{ $after }%に。
story-slips = 小さなミスが{ $slips }回。多いのは{ $kind }。
summary-chain = 最長ジャンプ：{ $number }手目の{ $hops }連続。
summary-no-chain = 今回は連続ジャンプなし。
slip-kind = { $kind ->
   *[chain] もっと進める手の見逃し
    [ladder] はしごの見逃し
    [block] 相手を跳ばせる手
    [rear] 駒の置き去り
    [edge] 端への寄り道
    [home] ゴールでのもたつき
}
accuracy = 正確さ{ $percent }%
your-move-for = { $you ->
    [yes] あなたの番です。
   *[no] 次は{ $name }の駒をどうぞ。
}
mistake-number = { $turn }手目 · ミス { $number }/{ $all }
quiz-task = あなたの手は{ journey }でした。もっといい手を探しましょう。
quiz-task-seen = 線があなたの手です。もっといい手を探しましょう。
judging = どれどれ…
not-judged = その手は調べられませんでした。
as-good-as-hard = ここでは最高の手のひとつです。
same-move = それは対局のときと同じ手です。
still-costs = それだと約{ count-of-moves }の損です。
comes-back = この問題は{ $days }日後にまた出ます。

analysis-board = 分析ボード
analysis-board-note = 自由に動かして、いい手を調べましょう。
analyse = 分析する
back = もどる
set-up = 駒を並べる
play-from-here = 続きを対局
best-moves = おすすめの手
line-help = 押すと盤に手順が出ます。もう一度押すと、その最初の手を指します。
no-line = まだ手がありません
line-chain = { $hops }連続ジャンプ
line-ladder = はしごを作る
line-block = ジャンプを防ぐ
line-slow-rival = 通せんぼ
line-rear = 後ろを進める
line-home = ゴールを埋める
line-ground = { $steps }歩進む
line-plan = 次への準備
line-quiet = 静かな手
line-best = 最善
line-cost = −{ $moves }
line-replies = 次は{ $replies }
chance-of = { $name }：勝つ確率{ $percent }%。
variations = 分岐
main-line = メイン手順
variation = { $number }. { $played }
line-in-view = { $line } · 全{ $lines }通り
too-many-variations = 手順は{ $most }通りまでです。先に分岐を1つ削除してください。
remove-variation = この分岐を削除
keep-analysis = 対局一覧に残す
new-analysis = 新しいボード
analysis-help = 見ている間も、最大{ $millions }00万局面まで読み続けます。手の横の数字は、何手の損になるかを表します。
kept-analyses = 分析ボード
listed-study = { count-of-players }、{ $number }手目、手順{ $lines }通り
remove-study-title = この分析を削除しますか？
remove-study-question = { $study }。削除すると元にもどせません。
share-study = このボードを、すべての分岐といっしょにともだちに送ります。
editor-title = 駒を並べる
editor-help = 駒を好きな穴へドラッグしましょう。
who-moves = だれの番？
to-start = 初期配置
fault-home-is-full = { $you ->
    [yes] あなた
   *[no] { $name }
}のゴールが埋まっていて、対局になりません。駒を1個出しましょう。
fault-keep-out = { $marbles ->
   *[other] 旗つきの駒が、止まれない陣地にいます。
}
marbles-go-back = 駒はすべてスタートにもどります。
your-side = あなたの色
against = 相手
play-from-here-help = 練習なので、成績には入りません。

missed-chain = { $hops }連続ジャンプができたはずです。
broke-ladder = 自分の{ $hops }連続ジャンプの道をこわしました。
missed-ladder = 次の番の{ $hops }連続ジャンプを準備できたはずです。
gave-chain = { $name }に{ $hops }連続ジャンプの道を作ってしまいました。
left-chain = { $name }の{ $hops }連続ジャンプを止めそこねました。
left-behind = 駒を置き去りにしました。
ran-ahead = 後ろの駒が遅れているのに、先を急ぎました。
strayed = 跳び越える駒の少ない、端のほうへ行きました。
blocked-home = 自分のゴールの入り口をふさぎました。
missed-ground = ほかの手なら、もう{ $steps }歩ゴールに近づけました。
went-back = 後ろへ下がってしまいました。
missed-plan = ほかの作戦なら、3手でもう{ $steps }歩進めました。
helped-rival = { $name }が2手で{ $steps }歩多く進めるようになりました。
slow-finish = 残りの駒は、もっと早くゴールできたはずです。
missed-stronger = もっといい手がありました。
why-chain = { $hops }連続ジャンプができます。
why-ladder = 次の番に{ $hops }連続ジャンプをねらえます。
why-block = { $name }の{ $hops }連続ジャンプを防げます。
why-straggler = 駒を置き去りにしません。
why-rear = 後ろの駒を前に進めます。
why-plan = 次からの手の準備になります。
why-slow-rival = { $name }を通せんぼできます。
why-finish = 残りの駒がゴールしやすく並びます。
why-home = ゴールを奥から埋められます。
why-ground = ゴールに{ $steps }歩近づきます。

more-puzzles = ほかのパズル
calendar = カレンダー
pack-name = { $pack ->
   *[daily] これまで
    [chain] ジャンプ
    [ladder] はしご
    [home] ゴール
}
pack-help = { $pack ->
   *[daily] 月曜はやさしく、週末は難しめ。連続日数に入るのは、今日のパズルだけです。
    [chain] 1手でできるだけ遠くまで跳びましょう。だんだん難しくなります。
    [ladder] 小さな1手目で、大きな2手目を準備しましょう。だんだん難しくなります。
    [home] 少ない手数で、駒をすべてゴールへ。だんだん難しくなります。
}
pack-progress = { $all }問中{ $solved }問クリア
puzzle-title = { $pack ->
   *[daily] パズル { $number }
    [chain] ジャンプ { $number }
    [ladder] はしご { $number }
    [home] ゴール { $number }
}
puzzle-rating = { $rating ->
    [none] 自分に合った問題を、好きなだけ。
   *[other] あなたのパズルのレートは{ $rating }です。
}
puzzle-difficulty = レート{ $rating }
puzzle-rating-change = パズルのレート：{ $rating }（{ $rose ->
    [yes] +
   *[no] −
}{ $points }）。
puzzle-was-missed = ヒントなしの一発正解で上がります。
own-mistakes = ミスのおさらい
own-mistakes-note = { $due ->
    [0] 数日後に{ $later }問がまた出ます。
   *[other] ふりかえった対局から、{ $due }問あります。
}
is-solved = クリア済み
streak = { $days ->
    [0] 毎日新しいパズル
   *[other] { $days }日連続
}
streak-best = { $days ->
    [0] 何日続けてクリアできるかな？
   *[other] 最高は{ $days }日です。
}
solved-today = クリア！また明日。
solo-note = ひとりで、できるだけ少ない手数で盤を渡りましょう。{ $best ->
    [none] {""}
   *[other] ベストは{ $best }手です。
}
grade = { $grade ->
    [1] 入門
    [2] 初級
   *[3] 中級
    [4] 上級
    [5] 超上級
}
moves-made = { $all }手中{ $done }手
count-of-rows = { $rows }段
your-move-alone = あなたの番です。
task-home = 駒をすべて、ゴールの星にのせましょう。あと{ count-of-moves }です。
task-chain = 1手の連続ジャンプで、駒を{ count-of-rows }ゴールに近づけましょう。
task-ladder = 2手で{ count-of-rows }ゴールに近づきましょう。1手目は連続ジャンプの準備です。
task-block = 相手が{ count-of-rows }進もうとしています。{ $most }段までにおさえる手を探しましょう。
threat-is = 相手は{ $holes }と進むつもりです。
solved-block = これで相手は{ count-of-rows }しか進めません。
not-blocked = 相手はまだ{ count-of-rows }進めます。
task-last-move = 次は1手で、駒を{ count-of-rows }ゴールに近づけましょう。
task-finish-line = この駒は{ count-of-rows }先のラインを越えられるかな？ジグザグでもOK。
task-too-near = この駒はゴールに近すぎて{ count-of-rows }進めません。ほかの駒でどうぞ。
finish-line-at = ラインを越えた最初の段は、{ $from }から{ $to }です。
rows-so-far = ここまで{ $rows }段進みました。
solved = クリア！
solved-home = { count-of-moves }ですべてゴール。これが最短です。
solved-rows = { count-of-rows }進みました。これが最高です。
solved-streak = { streak }。
solved-before = このパズルはクリア済みです。
new-daily-puzzle = 新しい「今日のパズル」があります。
not-quite = おしい！
short-of-home = 手数を使いきりました。まだ{ $marbles }個がゴールの外です。
short-of-goal = { $rows ->
    [0] ゴールに近づけませんでした。目標は{ $goal }段です。
   *[other] { count-of-rows }進みましたが、目標は{ $goal }段です。
}
rows-bend = 左右の陣地は、ゴールから遠いものとして数えます。
solution-shown = これが正解です。
solution-try = 今度は自分で解いてみましょう。
daily-result-text = シェアする文
daily-result-help = { $link ->
   *[yes] この文と、同じパズルに挑戦できるリンクをともだちに送ります。
    [no] この文をともだちに送ります。
}答えはばれません。
daily-result = タマラック湖 今日のパズル #{ $number } { $marks } { $tries ->
    [1] 一発クリア
   *[other] { $tries }回目でクリア
}{ $hints ->
    [0] ！
   *[other] （ヒント{ $hints }回）！
}

loading-puzzles = パズルを読み込み中…
loading-language = 言語を読み込み中…
loading-link = リンクを作成中…

strategy-lessons = もっと強くなる
lessons-welcome = はじめて あそぶ？
lessons-help = { $all }この レッスンで おぼえよう。
begin-lessons = さいしょのレッスンへ
lessons-progress = { $all }こちゅう { $done }こ クリア
lessons-medal = ぜんぶ できたら メダルだよ。
lessons-done = ぜんぶ クリア！
lessons-ready = メダルを どうぞ。さあ、あそぼう！
play-after-lessons = { $first ->
    [yes] はじめての対局へ
   *[no] 対局する
}
lesson-number = レッスン { $number }/{ $all }
stages-done = { $all }もんちゅう { $done }もん クリア
stars-on = ほし：{ $holes }。
lesson-title = { $lesson ->
   *[step] あるく
    [hop] ジャンプ
    [chain] れんぞくジャンプ
    [ladder] はしごを作る
    [together] 置き去りにしない
    [home] ゴールを埋める
    [block] 通せんぼ
    [long] ロングジャンプ
    [openings] 2つのいい出だし
    [rear] 後ろの駒を進める
    [blocking] 連続ジャンプを防ぐ
    [filling] すばやくゴール
}
lesson-step-1 = じぶんの こまを タップ。つぎに きんの ほしを タップしてね。
lesson-step-2 = ほしまで 1ぽずつ あるこう。
lesson-hop-1 = あいての こまを とびこえて、ほしへ いこう。
lesson-hop-2 = じぶんの こまも とびこえられるよ。
lesson-chain-1 = ぴょん、ぴょん！ じぶんの こまを タップして、ほしを タップ。
lesson-chain-2 = とちゅうで まがっても いいよ。いっきに ほしまで いこう。
lesson-ladder-1 = 1つおきに並んだ駒は「はしご」。近くの星へ1歩進んでから、遠くの星までジャンプ。
lesson-ladder-2 = このはしごは駒が1個足りないよ。2手で星まで行こう。
lesson-together-1 = ひとりぼっちになる前に、後ろの駒で星までジャンプしよう。
lesson-together-2 = いつも後ろの駒でジャンプ。4手で両方の星まで行こう。
lesson-home-1 = 道があいているうちに、ゴールのいちばん奥から埋めよう。
lesson-home-2 = 2手でゴールを埋めよう。もっと奥へ行ける駒はどれ？
lesson-block-1 = 相手の駒が遠くまで跳べそうだよ。星に立って、通せんぼしよう。
lesson-block-2 = ゴールに相手の駒がいるね。30手たてば自分の駒として数えるので、最後の穴を埋めよう。
lesson-long-1 = 駒の前と後ろを同じだけあけて跳ぶのが、ロングジャンプ。星まで跳ぼう。
lesson-long-2 = ロングジャンプも続けて跳べるよ。1手で星まで行こう。
lesson-openings-1 = 「クロスいもむし」：最前列の端の駒を内側へ1歩。次に後ろの駒でジャンプしよう。
lesson-openings-2 = 「横ばいヘビ」：同じ駒を外側へ1歩。次に後ろの駒でジャンプしよう。
lesson-rear-1 = 最後の駒には、仲間のはしごが必要だよ。みんなが先へ行く前に進めよう。
lesson-rear-2 = 後ろの駒2個を、3手で星まで運ぼう。いちばん後ろの駒が先だよ。
lesson-blocking-1 = 自分の駒が、相手のはしごになっているよ。1個動かして、はしごをくずそう。
lesson-blocking-2 = この連続ジャンプには道が2つあるよ。どちらも通る穴をふさごう。
lesson-filling-1 = 駒をゴールの奥へ動かして、場所をあけよう。そこへ最後の駒がジャンプ。
lesson-filling-2 = 3手でゴールを埋めよう。前の駒は、はしごに使ってから入れよう。
well-done = よく できました！
lesson-star-left = いいね！ のこりの ほしにも こまを おいてね。
lesson-missed = しろい やじるしを みて、もういちど やってみよう。
lesson-done = レッスン クリア！
lesson-moral = { $lesson ->
   *[step] こまは、となりの あいている あなに すすめるよ。
    [hop] ジャンプは 2ほぶん すすめるよ。とびこえても こまは とらないよ。
    [chain] じぶんの こまを ぜんぶ、さきに むこうへ はこんだら かち！
    [ladder] 今の小さな1歩が、次の大ジャンプになるよ。
    [together] みんな一緒なら跳べる。ひとりだと歩くしかないよ。
    [home] 奥の穴から埋めないと、入れなくなるよ。
    [block] 通せんぼは大事。でも相手のゴールに居すわるのはやめよう。
    [long] ロングジャンプは「対局の準備」で選べるよ。
    [openings] どちらもすぐにはしごができて、後ろの駒が動き出すよ。
    [rear] 勝負を決めるのは、先頭の駒ではなく最後の駒だよ。
    [blocking] 動かす前に、相手のいちばん長い連続ジャンプを探そう。
    [filling] ゴールの中の1手で、外の2手を省けることもあるよ。
}

all-games = すべての対局
unfinished = 対局中
finished = 終了
rivals = { $names }
rivals-campers = { $players ->
    [2] { $camper }と対局
   *[other] { $camper }たちと対局
}
rivals-none = ひとりで
listed-on-board = 表示中
listed-your-move = あなたの番
listed-unsent = 手をまだ送っていません
listed-unsent-resignation = 降参したことをまだ知らせていません
listed-their-move = { $name }の手を待っています
listed-game = { $practice ->
    [yes] 練習：{ $company }、{ $state }
   *[no] { $company }、{ $state }
}
company-solo = ひとり旅
company-campers = { $level ->
    [none] { $players }人
   *[other] { $players }人、{ $level }
}
company-friends = { $players }人、ともだちと
company-by-link = { $players }人、リンク対局
listed-unfinished = { $number }手目
listed-length = { $number }手
listed-crossed = { listed-length }
listed-winner = { listed-length }で{ $name }の勝ち
listed-team = { listed-length }で{ $first }と{ $second }の勝ち
listed-given-up = { $number }手目で降参
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] { listed-length }で勝ち
    [lost] { listed-length }で負け
   *[drawn] { listed-length }で引き分け
}
counts-as = 強さを変えたので、「{ $level }」との対局として数えます。
unfinished-help = { $games ->
    [0] 今はありません。
   *[other] 続きを遊ぶ対局を選びましょう。{ $most }局まで残せます。
}
finished-help = { $games ->
    [0] まだありません。終わった対局はここに並び、ふりかえることができます。
   *[other] ふりかえる対局を選びましょう。
}
remove-title = この対局を削除しますか？
remove-question = { $rivals }：{ $game }。削除すると元にもどせません。
remove-games-title = これらの対局を削除しますか？
remove-games-question = 終わった対局を、古い順に{ $games }局削除します。削除すると元にもどせません。
table-score-falls = ともだちとの勝ち数には、残してある対局だけが入ります。
share-end-again = ともだちがまだ待っていたら、もう一度シェアしましょう。
results-stay = 成績とレートは変わりません。
full-question = 途中の対局が{ $most }局を超えました。1つ削除してください。古い順に並んでいます。
storage-is-full = 空きがないため、新しい内容は保存されません。対局をいくつか削除してください。残したいときは、先に書き出しましょう。古い順に並んでいます。
there-is-room = 空きができました。

level = 強さ
level-note = すぐに変わります。成績は、対局中いちばん弱かった強さでつきます
next-level-is = 次の対局の強さ：{ $level }。
easy-to-see = 見やすい表示
remarks = どうぶつのおしゃべり
next-game = 次の対局の設定
backup = 対局のコピーを残す
speed = 駒の速さ
speed-value = { $speed ->
    [slow] おそい
   *[normal] ふつう
    [fast] はやい
    [instant] 一瞬
}
off = オフ
on = オン
own-colour = 色
first = 先手
first-you = あなた
a-friend = ともだち
applies-to-next-game = 次の対局から変わります。

rules-on = { $rules }。
rule-marbles = 駒{ $marbles }個
rule-teams = チーム戦
rule-two-colours = 2色
rule-places = 順位戦
rule-keep-out = 停止禁止
rule-long-hops = ロング
rule-all-home = { marbles-in-words }すべて
rule-head-start = ハンデ
rule-no-chain-marks = 点線の輪なし
rule-left-out = 適用されません：{ $cause }。
conflict-places = 順位戦は3人以上で遊べます
conflict-teams = チーム戦は4人か6人で遊べます
conflict-fifteen = 駒15個は1人か2人で遊べます
conflict-teams-with-places = チーム戦では順位戦ができません
marbles = 駒の数
marbles-text = 6個ならさくっと、15個なら2人でじっくり遊べます。
hops = ジャンプ
hops-classic = 通常
hops-long = ロング
hops-text = { $long ->
    [yes] 離れた駒も跳び越えて、同じ距離だけ先に着地します。
   *[no] となりの駒を跳び越えて、すぐ先に着地します。
}
home-rule = 勝ち方
home-thirty = { $turns }手ルール
home-all-ten = { marbles-in-words }すべて
home-thirty-text = ゴールを埋めたら勝ち。{ $turns }手を過ぎると、残っている相手の駒も自分の駒として数えます。
home-all-text = 自分の駒だけでゴールを埋めたら勝ち。
keep-out-text = ほかの陣地は通れますが、止まれません。
teams-text = 4人か6人のとき、向かい合うふたりで勝ちをめざします。
two-colours-each = ひとり2色
mixed-ages = 子どもも大人も
head-start-none = なし
head-start-length = { $moves ->
    [0] ハンデなし
   *[other] 開始前に{ $moves }手
}
head-start-text = ひとりだけ、対局の前に何手か動かせます。
head-start-for = ハンデをもらう人
head-start-left = { $moves ->
    [1] あと1手で対局が始まります。
   *[other] みんなより先に、あと{ $moves }手動かしましょう。
}
chain-marks = 連続ジャンプを表示
chain-marks-text = 点線の輪は、連続ジャンプで行ける場所です。自分で見つけたいときはオフにします。
house-rules-note = 駒6個・15個、停止禁止、チーム戦、ハンデの対局では、レートや記録は変わりません。

camper-strength = { $level ->
    [none] レート{ $rating }
   *[other] レート{ $rating } · { $level }
}
camper-score = { $games ->
    [0] まだ対局なし
   *[other] あなたの{ $won }勝{ $lost }敗
}
badge = 助けなしで勝利
ladder-help = レートは、この湖での腕前を表す数です。どうぶつとの2人対局で、「ヒント」も「もどす」も使わずに勝つと上がります。負けたり、10手を過ぎてからやめたりすると下がります。
camper-manner = { $number ->
   *[1] やる気は満点。でも、すぐよそ見。
    [2] 跳べるなら、とにかく跳ぶ。
    [3] みんなそろって、こつこつと。
    [4] 先へ先へ。後ろの駒は忘れがち。
    [5] 何でもちょっとずつこなす。
    [6] はしご作りの職人。
    [7] 大ジャンプには目がない。
    [8] 行く手にどーんと立ちふさがる。
    [9] はしごを前もって仕込んでおく。
    [10] 子グマは1頭も置いていかない。
    [11] ねらいを見抜いて、じゃまをする。
    [12] 湖の底までお見通し。
}
remark = { $name }：
remark-chain = { $number ->
   *[1] 今の見た？！
    [2] ぴょん、ぴょん、ぴょーん！
    [3] のろまじゃないぞい。
    [4] ここまでおいで！
    [5] はしご、借りたよ。
    [6] 自慢の手作りでい。
    [7] ひゃっほー！
    [8] 脚が長いもので。
    [9] 計算どおり。
    [10] はい、通るよー。
    [11] とうに読んでおった。
    [12] 水切りの石のように。
}
remark-praise = { $number ->
   *[1] すごい！教えて！
    [2] いい跳びっぷりだケロ！
    [3] そう急ぎなさんな。
    [4] ちょっと、待ってよ！
    [5] それ、ねらってたのに。
    [6] いい腕してるねえ。
    [7] もう1回やって！
    [8] ふむ。悪くない。
    [9] あら、やるじゃない。
    [10] 目が覚めちゃった。
    [11] ホウ、お見事。
    [12] 美しい。
}
remark-home = { $number ->
   *[1] 1個たくわえた！
    [2] いいハスの葉だケロ。
    [3] わが家がいちばん。
    [4] 一番乗り！
    [5] おじゃましてまーす。
    [6] まずは丸太1本。
    [7] ざぶーん！
    [8] ツノは入るかな？
    [9] 巣穴へするり。
    [10] いいほら穴だなあ。
    [11] ねぐらに到着じゃ。
    [12] 向こう岸ですね。
}
remark-won = { $number ->
   *[1] 勝った？勝った！
    [2] 勝ってカエルぞ！
    [3] 急がば回れじゃ。
    [4] 今日は昼寝なし！
    [5] 勝ちはいただき。
    [6] これにて完成！
    [7] 楽しかった！もう1回？
    [8] いい散歩だった。
    [9] またいらっしゃい。
    [10] さあ、木の実の時間。
    [11] 筋はよいぞ。
    [12] 夕暮れにまたどうぞ。
}
remark-lost = { $number ->
   *[1] 楽しかったー！
    [2] ひっくりカエル強さ！
    [3] そのうち着くわい。
    [4] まばたきしただけなのに！
    [5] 技を盗まれた！
    [6] 一から作り直しだ。
    [7] 今までで最高！
    [8] いい歩きっぷりだ。
    [9] 化かされたわ！
    [10] こりゃ、クマった。
    [11] ホウホウ、師匠はだれじゃ？
    [12] この湖はあなたのもの。
}

setup = 対局の準備
named-games = あそびかた
named-game = { $game ->
   *[classic] 通常
    [quick] 短め
    [long-hops] ロング
    [big-army] 大軍
    [teams] チーム
    [two-colours-each] ひとり2色
}
named-game-text = { $game ->
   *[classic] 駒は10個ずつ。先に渡りきったら勝ち。
    [quick] 駒は6個ずつ。さくっと遊べます。
    [long-hops] 離れた駒も跳び越えられます。
    [big-army] 駒は15個ずつ。2人で遊びます。
    [teams] 向かいの人と力を合わせます。
    [two-colours-each] ひとりで2色をゴールさせます。
}
more-rules = 詳細
seats = だれがどの席？
seat = { colour }の席：{ player }
seat-name = 名前
own-name = あなたの名前
name-length = { $most }文字まで
who-sits-here = この席にすわるのは
a-person = 人
a-camper = どうぶつ
weakest-first = 弱い順
own-badge = アイコン
badge-name = { $badge ->
   *[hat] ぼうし
    [lantern] ランタン
    [kite] たこ
    [canoe] カヌー
    [tent] テント
    [guitar] ギター
    [compass] コンパス
    [mushroom] きのこ
    [fish] さかな
    [acorn] どんぐり
    [boot] ブーツ
    [mug] マグカップ
}
turns-board = 手番の人に盤を向ける
table-help = 顔をタップすると交代できます。
link-opens = リンク対局では、あなたが先手で、ハンデもあなただけがもらえます。
link-seats-friends = リンク対局では、どうぶつの席にもともだちが入ります。
table-score = このメンバーでの勝ち数：{ $scores }
table-wins = { player } { $wins }勝
camper-at-table = { $name }：{ $manner }

invite = 招待する
optional-name = あなたの名前（なくてもOK）
friends-code = またはともだちのコードを入力
join = 参加する
not-a-code = コードの形が違います。コードは KTM 4PX のような{ $signs }文字の英数字です。
find-opponent = 相手を探す
find-opponent-note = はじめての人と、さくっと一局
at-this-device = ほかのあそびかた
at-this-device-note = この端末でいっしょに、またはリンクで
online-games = オンライン対局
games-wait = { $games }局があなたを待っています。
company-online = { $players }人、オンライン
listed-invitation = 招待
listed-waiting = 参加者を待っています
listed-takeback = 手をもどしたい人がいます
listed-rematch = 再戦の申し込みあり

home = もどる
table = テーブル
finding-table = テーブルを探しています…
table-is-gone = このテーブルはもうありません。
invited-by = { $named ->
    [yes] { $name }から対局の招待です。
   *[no] 対局に招待されています。
}
seat-is-open-again = あなたは{ $name }ですか？参加すると、自分の席にもどれます。
seat-will-be-forgotten = このブラウザには何も保存できないため、ページを閉じたり再読み込みしたりすると、席がなくなります。
invite-your-friends = ともだちを招待しよう
scan-or-code = 読み取るか、コードを入力します。
open-seats = { $seats ->
    [0] 席はすべて埋まっています。
   *[other] 空席が{ $seats }つあります。
}
table-is-full = 全員そろいました。
waiting-for-start = { $name }が始めるのを待っています。
start-with-campers = { $campers ->
    [0] 始める
   *[other] どうぶつと始める
}
qr-code = リンクのQRコード
table-code = コード：
the-link = リンク
server-is-private = このコンピューターからしか参加できません。ほかの人も入れるようにするには、サーバーの起動時に次を指定します：--listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] リンクかコードがあれば、だれでも参加できます。
   *[no] リンクがあれば、だれでも観戦できます。
}

open-seat = 空席
name-of-own-seat = { $name }（あなた）
online-seat = { $state ->
    [none] { $colour }の席：{ $name }
   *[other] { $colour }の席：{ $name }、{ $state }
}
here = 在席
away = 離席
has-left = 退席済み
seat-is-reopened = 再参加できます
camper-plays-for = { $camper }が代わりに対局中
companion = そばの人
unseats = 今すわっている人は、席を失います。
absence-help = { $name }が離席して{ $seconds }秒たつと、もどるまでどうぶつに代わってもらえます。その人のブラウザから情報が消えてしまったときは、席を空けるともう一度参加できます。
rematch-absence-help = { $name }が離席して{ $seconds }秒たつと、再戦ではもどるまでどうぶつに代わってもらえます。
give-to-camper = どうぶつにまかせる
reopen-seat = 席を空ける
take-seat-back = 席にもどる

table-rules = 席とルール
clock = 持ち時間
no-clock = 制限なし
quick-clock = { $minutes }分+{ $seconds }秒
slow-clock = 1手{ $days }日
no-clock-help = どれだけ時間をかけてもかまいません。
quick-clock-help = 持ち時間はひとり{ $minutes }分で、1手ごとに{ $seconds }秒増えます。全員が1手動かしてから計り始めます。
slow-clock-help = 1手にこれより長くかかると、時間切れです。全員が1手動かしてから計り始めます。
clock-days = { $hours ->
    [0] { $days }日
   *[other] { $days }日{ $hours }時間
}
clock-hours = { $hours }時間

connected = オンライン
connecting = 接続中…
no-connection = つながりません。再接続しています…
page-is-too-old = このページは古く、サーバーに対応していません。好きなときに再読み込みしてください。何も消えません。
sending-move = 手を送っています…
move-is-on-its-way = あなたの手は送信中です。
move-failed = あなたの手は反映されませんでした。
is-away = { $name }は離席中です。
game-waits = もどるまで待ちます。
stranger-is-away = 離席が{ $seconds }秒続くと、あなたの勝ちです。
first-move-limit = 最初の手は、それぞれ{ $seconds }秒以内です。
you-are-watching = 観戦中です。
time-is-running-out = もうすぐ時間切れです！
camper-plays-for-you = { $camper }が代わりに動かしていました。
takeback-asked = 手をもどしていいか聞いています。
takeback-wanted = { $name }が手をもどしたいそうです。
takeback-refused = ことわられたので、手はそのままです。
allow-takeback = いいよ
refuse-takeback = ことわる
say = ひとこと
phrase = { $phrase ->
   *[hello] こんにちは！
    [good-luck] がんばろう！
    [nice-chain] ナイス連続ジャンプ！
    [oops] しまった！
    [one-moment] ちょっと待って…
    [later] またあとで！
    [thanks] ありがとう！
    [good-game] いい対局でした！
}
show-phrases = ほかの人のひとことを表示
call-off = 中止する
call-off-title = 対局を中止しますか？
call-off-question = 全員の対局が終わり、だれの勝ちにもなりません。
leave-table = 退席する
leave-title = 退席しますか？
leave-question = { $resigns ->
    [yes] 降参したことになり、席もなくなります。
   *[no] 席がなくなり、このテーブルは一覧から消えます。
}
rematch-waits = 再戦：{ $names }を待っています。
rematch-wanted = { $count ->
   *[other] { $names }が再戦したいそうです。
}
title-your-turn = あなたの番
tell-me-my-turn = 自分の番になったら通知
push-your-turn = ダイヤモンドゲーム：あなたの番です
push-obstacle = { $obstacle ->
    [framed] ほかのサイトのページの中では、あなたの番を通知できません。
    [insecure] あなたの番を通知できるのは、https で始まるアドレスだけです。
    [not-installed] 自分の番の通知を受け取るには、ゲームをホーム画面に追加してください。そのあと「別の端末で遊ぶ」で対局を持っていきます。
    [denied] 自分の番の通知を受け取るには、ブラウザの設定でこのサイトの通知を許可してください。
    [failed] ブラウザが通知をオンにできませんでした。もう一度お試しください。
   *[unsupported] このブラウザでは、あなたの番を通知できません。
}

looking = 相手を探しています…
others-online = { $others ->
    [0] 今、オンラインの人はほかにいません。
   *[other] ほかに{ $others }人がオンラインですが、相手を探している人はいません。
}
strangers-game = 通常ルールの2人対局で、持ち時間は{ $clock }です。ふたりともキャンプネームがつくので、あなたの名前はだれにも見えません。レートは変わりません。
camper-meanwhile = { $camper }はコンピューターが動かすどうぶつで、あなたと同じくらいの強さです。
play-and-keep-looking = 探しながら対局
play-camper-instead = 探すのをやめて対局
stop-looking = 探すのをやめる
still-looking = まだ相手を探しています。見つかったら、この対局はあとで続けられます。
new-opponent = 別の相手
other-device = 別の端末で遊ぶ
other-device-help = これを別の端末で開くと、そちらでもオンライン対局を続けられます。使えるのは{ $minutes }分以内に1回だけです。開いた人はあなたとして対局できるので、だれにも教えないでください。
bring-seats = 対局を持ってくる
bring-seats-help = このリンクで、別の端末のオンライン対局をこの端末に持ってきます。
forget-me = 自分の名前を削除
server-keeps = サーバーには、あなたの名前、動かした手、このブラウザを見分けるキーが保存されます。テーブルのだれも{ $days }日間このサイトを開かなければ消えます。
forget-question = 名前とキーを今すぐ削除しますか？オンライン対局はすべて降参となり、テーブルから退席します。終わった対局は、この端末に残ります。
forgotten = 名前とキーをサーバーから削除しました。
no-server = オンラインのテーブルへのリンクですが、この版ではオンライン対局ができません。
refused = { $cause ->
    [too-fast] 操作が速すぎます。少し待ってください。
    [too-many-tries] 試した回数が多すぎます。1分待ってから、もう一度お試しください。
    [too-many-tables] 参加しているテーブルが多すぎます。先にどれかから退席してください。
    [crowded] 今はサーバーが満員です。
    [storage] 今はサーバーに保存できません。少し待ってから、もう一度お試しください。
    [campers-busy] どうぶつたちはみんな手がふさがっています。少し待ってから、もう一度お試しください。
    [no-such-table] リンクが違うか、テーブルがもう片づけられています。
    [no-such-code] そのコードで参加できるテーブルはありません。コードを確かめてください。始まった対局は、リンクから観戦できます。
    [no-such-pass] このリンクは使用済みか、期限切れです。元の端末で新しく作ってください。
    [table-full] 席はすべて埋まっていますが、観戦はできます。
    [not-your-seat] そこはあなたの席ではありません。
    [not-maker] それができるのは、テーブルを作った人だけです。
    [not-your-turn] あなたの番ではありません。
    [illegal-move] その手はルール違反です。
    [stale] その間に対局の状況が変わりました。
    [not-now] 今はできません。
    [too-few-seats] それより多くの人が、もう参加しています。
    [not-away] その人はもうもどっているか、離席したばかりです。
    [bad-subscription] サーバーからこのブラウザへは通知を送れません。
   *[other] サーバーが受け付けませんでした。
}

your-rating = { $rating ->
    [none] 助けなしで2人対局をするとレートがつきます
   *[other] あなたのレート：{ $rating }
}
rules-prevent-rating = { $rated ->
    [yes] 今選んでいるルールでは、レートは変わりません。
   *[no] 今選んでいるルールでは、レートはつきません。
}
rating-plot = 2人対局{ $duels }局のレートの推移。最低{ $low }、最高{ $high }
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] 対局なし
   *[other] 勝率{ $percent }%
}
recent-results = 最近の{ $games }局：{ $won }勝{ $lost }敗{ $drawn }分け{ $left ->
    [0] {""}
   *[other] 、途中でやめた対局{ $left }局
}
tally-played = 対局数
tally-won = 勝ち
tally-lost = 負け
tally-drawn = 引き分け
tally-given-up = 途中でやめた
tally-won-with-help = 助けありの勝ち
tally-streak = 連勝
tally-best-streak = 最多連勝
fewest-moves = 最少手数
longest-chain = 最長ジャンプ
classic-hops = 通常ジャンプ
long-hops = ロングジャンプ
no-best = –
solo-best = ひとり旅のベスト：{ count-of-moves }
statistics-help = 連勝は、続けて勝った回数です。10手を過ぎてからやめると、とぎれます。「ヒント」や「もどす」などの助けを使った勝ちは、連勝にも記録にも入りません。練習、ともだちとの対局、駒6個・15個、チーム戦、停止禁止、ハンデの対局は、成績に入りません。
reset-title = 成績をリセットしますか？
insights = あなたの傾向
too-few-reviews = まだ対局が少なくてわかりません。終わった対局をあと{ $games }局ふりかえりましょう。
accuracy-trend = 最近ふりかえった{ $games }局で、正確さは{ $trend ->
    [rising] { $before }%から{ $now }%に上がっています
    [falling] { $before }%から{ $now }%に下がっています
   *[steady] 約{ $now }%で安定しています
}。
costliest-part = { $part ->
    [opening] 損がいちばん多いのは序盤です。
   *[middle] 損がいちばん多いのは中盤です。
    [finish] 損がいちばん多いのは終盤です。
}
part-of-game = { $part ->
    [opening] 序盤
   *[middle] 中盤
    [finish] 終盤
}
most-common-slip = 小さなミスでいちばん多いのは、{ $kind }です。
take-lesson = レッスンを受ける
solve-puzzles = パズルを解く
reset-question = すべての結果、連勝、記録、どうぶつの星が消えます。レートと「あなたの傾向」も消えます。
restart-title = 最初からやり直しますか？
restart-question = ここまでの手は消えてしまいます。
resign-title = { $you ->
    [yes] 降参しますか？
   *[no] { $name }は降参しますか？
}
resign-ends-game = 対局はここで終わります。
resign-hands-over = { $you ->
    [yes] あなたの駒は{ $camper }が引きつぎ、対局は続きます。
   *[no] { $name }の駒は{ $camper }が引きつぎ、対局は続きます。
}
resign-is-final = あとから取り消せません。
resign-on-turn = 降参できるのは、あなたの番のときです。駒はどうぶつが引きつぎます。
ends-streak = { $wins ->
    [1] 連勝（今は1勝）がとぎれます。
   *[other] { $wins }連勝がとぎれます。
}
costs-rating = レートの計算では負けになります。

share-their-move = この対局のリンクをともだちに送ります。ともだちは次の手を動かして、送り返せます。
share-your-move = この対局のリンクをともだちに送ります。ともだちは今すぐ見られて、自分の番になったら動かせます。
share-hand-over = 降参したことをリンクでともだちに知らせます。あなたの席にはどうぶつが入り、対局は続きます。
share-finished = 終わった対局のリンクをともだちに送ります。ともだちは結果と、ここまでの手を見られます。
share-as-text = ここではリンクを作れないので、この対局の手をテキストでともだちに送ります。
link-names = リンクに入る名前：{ $names }。
share-no-names = 名前は入りません。
send-link = リンクを送る
share-text = シェアする対局
share-text-help = テキストを開くには、ともだちに「メニュー」の「対局一覧」から「対局を貼り付け」を選んでもらいます。
was-shared = 送れていなければ、もう一度シェアできます。
was-copied = コピーしました。好きな場所に貼り付けてください。
copy-by-hand = 選択されているテキストをコピーして、好きな場所に貼り付けてください。
was-not-sent = まだ送っていません。
paste-help = 対局のリンクかテキスト（{ $moves }手まで）
export-help = 設定、成績、進み具合、対局を1つのファイルでダウンロードしています。ファイルが届かないときは、このテキストをコピーしてください。
export-text = 書き出したテキスト
export-advice = ブラウザに保存した内容は消えることがあるので、このファイルをバックアップとして残してください。Safariでは、ホーム画面に追加していないと、1週間遊ばない間に消えることがあります。
import-file = 書き出したファイルを選ぶ（{ $megabytes }MBまで）
import-text = またはテキストを貼り付け
import-contents = 結果{ $results }件、{ $studies ->
    [0] {""}
   *[other] 分析ボード{ $studies }件、
}{ $solved ->
    [0] {""}
   *[other] クリアしたパズルとレッスン{ $solved }件、
}終わった対局{ $finished }局、途中の対局{ $unfinished }局
import-question = 今の設定とデータ（{ $stored }）を、ファイルの設定とデータ（{ $file }）に置き換えます。{ $playing ->
    [yes] 今の対局は終了します。
   *[no] {""}
}
imported = { $lasting ->
   *[yes] 読み込みました。
    [no] 読み込みましたが、このブラウザには保存できないため、今回だけ有効です。
}

stored-kind = { $kind ->
    [settings] 設定
    [statistics] 成績
    [progress] パズルやレッスンの進み具合
   *[game] 保存した対局
}
storage-unavailable = 保存がブロックされているか、空きがありません。続けて遊べますが、新しい内容は保存されません。
storage-damaged = { stored-kind }を読み込めませんでした。{ $backup ->
    [yes] バックアップを残してあります。
   *[no] コピーする空きがないため、保存データはそのままにしてあります。
}
storage-newer = { stored-kind }は新しいバージョンのものなので、そのままにしておきます。
no-portraits = どうぶつたちの絵を読み込めませんでした。
no-language = その言語を読み込めませんでした。
no-puzzles = パズルを読み込めませんでした。
puzzle-is-not-out = その日のパズルはまだ公開されていません。
game-is-gone = その対局はもう残っていません。別のタブで削除された可能性があります。
review-is-help = 途中でのふりかえりは助けとして数えるので、この対局は記録になりません。
friend-moved-for-you = ともだちがあなたの駒を動かしたので、これは練習用のコピーです。元の対局は「対局一覧」にあります。
link-moves-for-you = このリンクには、この端末では動かしていないあなたの手が入っています。
link-has-other-moves = このリンクは、これまでの手があなたの対局と違います。あなたの対局はそのまま残しています。
ignored-parameter = アドレスの「{ $name }」は無視しました：{ $cause }。
bad-parameter = 「{ $text }」ではなく、{ $name ->
    [players] 2、3、4、6のどれか
    [level] easy、medium、hardのどれか
    [camper] どうぶつの番号（1〜{ $campers }）
    [first] youかcamper
    [home] thirtyかall-ten
    [hops] classicかlong
    [marbles] 6、10、15のどれか
    [lang] { $languages }のどれか
    [puzzle] dailyかパズルのID（chain-1など）
    [speed] slow、normal、fast、instantのどれか
    [seed] 0〜18446744073709551615の整数
    [link-base] https:// か http:// で始まり、# や空白のないアドレス
   *[other] offかon
}を指定してください
cannot-show-game = その対局は表示できません：{ $cause }。
link-cut-short = リンクが途中で切れています。リンク全体を送ってもらってください
link-damaged = リンクが途中で書き換わっています。もう一度送ってもらってください
link-newer = 新しいバージョンのゲームで作られたリンクです
link-no-game = 対局のリンクでもテキストでもありません
too-many-moves = { $moves }手を超えています
illegal-move = { $number }手目（{ $played }）はルール違反です。{ $why ->
    [over] 対局はすでに終わっています
    [pass] パスできるのは動けないときだけです
    [keep-out] 停止禁止のため、その陣地では止まれません
    [finished] ゴールした人はパスしかできません
    [marble] 手番の人の駒がそこにありません
   *[unreachable] 1歩でもジャンプでもそこへは行けません
}
notation-unexpected = 「{ $text }」は{ $wanted ->
    [hole] 盤の穴ではありません
    [move] N1-M5やpassのような手ではありません
    [seat] プレイヤーの数字（赤の0から白の5まで）ではありません
    [count] 0〜4294967295の手数ではありません
   *[position] 局面の一部ではありません（手は「;」のあとに書きます）
}
notation-row-count = 局面は「/」で区切った17段のはずですが、{ $rows }段あります
notation-row-stray = { $row }段目の「{ $stray }」は、空いた穴の「.」でも、駒を表す0〜5の数字でもありません
notation-row-length = { $row }段目の長さは{ $length }のはずですが、{ $found }です
notation-no-turn = 最後の段のあとに、手番のプレイヤーの数字とここまでの手数が必要です
notation-in-move = { $number }手目：{ $cause }
notation-marble-count = { colour }（「{ $digit }」）の駒は{ marbles-in-words }のはずですが、{ $found }個です
notation-seating = プレイヤーは、赤だけ（0）、赤と青（0 3）、赤とピンクと緑（0 2 4）、ピンクと白以外（0 1 3 4）、6色すべてのどれかにしてください
notation-empty-seat = { colour }（「{ $digit }」）の番ですが、駒がありません
not-imported = 読み込めませんでした：{ $cause }。何も変更していません。
file-too-large = 上限の{ $megabytes } MBを超えています
file-unreadable = ブラウザがファイルを読めませんでした
file-not-unicode = 別の文字コードで保存されています。書き出した元のファイルを使うか、UTF-8で保存し直してください
file-empty = 中身が空です
file-foreign = タマラック湖から書き出したものではありません
file-newer = 新しいバージョンのゲームで作られたものです
file-repeats-game = IDが{ $id }の対局が2つあります
file-has-no-room = ブラウザの保存領域がいっぱいか、上書きできないデータがあります
file-damaged = 壊れているか、途中で切れています{ $detail ->
    [none] {""}
   *[other] （{ $name ->
        [none] {""}
       *[other] { $name }内：
    }{ $detail }）
}
bad-field = { $field }がないか、値が正しくありません
bad-number = { $field }：0〜4294967295の整数が必要です
unsound-tally = { $camper }との{ $players }人対局の成績の計算が合いません

help-title = ルールとヘルプ
help-lead = 星形の盤の向こう側にある点線の陣地が、あなたのゴール。そこまで駒を運ぶ競争です。駒を取ることはありません。
help-step = 1歩進む
help-step-picture = 駒のまわりの6つの穴に点がついている図
help-step-text = 自分の番に、駒を1個動かします。となりの空いている穴ならどこへでも進めます。目印は*点*です。
help-hop = ジャンプ
help-hop-picture = 駒が赤や青の駒を跳び越えて、3回ジャンプする図
help-hop-text = となりの駒を跳び越えて、すぐ先の空いている穴へも進めます。何色の駒でもかまいません。何回でも続けて跳べて、これを連続ジャンプといいます。*金の輪*はジャンプ1回、*点線の輪*は連続ジャンプの行き先です。同じ手で、1歩の移動とジャンプの両方はできません。
help-long = ロングジャンプ
help-long-picture = 3つ先の駒を跳び越え、その3つ先に着地する図
help-long-text = ロングジャンプの対局では、一直線上ならどれだけ離れた駒でも跳び越えられます。着地するのは、その駒までと同じ距離だけ先の穴です。途中のほかの穴は、すべて空いている必要があります。
help-win = 勝ち方
help-win-picture = 赤い駒10個が上の陣地を埋めている図
help-win-text = 10個の駒を最初にすべてゴールさせた人の勝ちです。
help-thirty = 30手ルール
help-thirty-picture = 赤い駒9個と旗つきの青い駒1個が上の陣地を埋めている図
help-thirty-text = ゴールに居すわられても大丈夫。全員が30手動かしたあとは、そこにいる相手の駒も自分の駒として数えます。ゴールが埋まり、自分の駒が1個でも入っていれば勝ちです。25手目からは、相手の駒として数えられてしまう自分の駒に旗がつきます。このルールなしで遊ぶには、*勝ち方*を*10個すべて*にします。
help-stall = 手詰まりになったら
help-stall-picture = 青い駒4個が、上の陣地のいちばん奥の空いた穴を囲んでいる図
help-stall-text = 全員が30手動かす間、だれもそれまで以上にゴールへ近づかないと、手詰まりで対局は終わります。残りの歩数がいちばん少ない人の勝ちで、同じなら引き分けです。10手前にお知らせします。
help-set-up = いろいろなあそびかた
help-set-up-text = タイトル画面で相手をタップすると、*対局の準備*が開きます。だれと遊ぶかと、あそびかた（通常、短め、ロング、大軍、チーム、ひとり2色）を選びましょう。*詳細*では、ルールを1つずつ変えられます。1つの画面でともだちと交代で遊ぶには、*ともだち*から*あそぶ*を選びます。
help-places = *2位と3位*：3人以上なら、最初の人がゴールしたあとも、残りがひとりになるまで続けられます。ゴールした人の駒は盤に残ります。手詰まりになったら、残りの順位はゴールに近い順です。
help-marbles = *短め*は駒が6個ずつ。*大軍*は15個ずつの2人用で、30手ルールは45手からになります。ゴールの穴は、いつも駒と同じ数です。
help-keep-out = *停止禁止*：ほかの陣地はジャンプで通り抜けられますが、止まれるのは自分のスタートの陣地とゴール、盤の中央部だけです。
help-teams = *チーム戦*：4人か6人で、向かい合うふたりが組みます。ふたりともゴールしたチームの勝ちです。パートナーの駒は自分の駒として数えません。また、スタートの陣地に自分の駒が残っている間はゴールになりません。手詰まりのときは、ふたりの残り歩数を合計します。*ひとり2色*では、チームの2色をひとりで動かします。
help-mixed-ages = *子どもも大人も*：ハンデをつけると、ひとりだけみんなより先に3手まで動かせます。*連続ジャンプを表示*をオフにすると、道を自分で探して遊べます。
help-controls = 操作方法
help-controls-text = 自分の駒をタップしてから点や輪をタップするか、駒をそこまでドラッグします。輪を長押しすると道順が見えます。そのまま別の輪へ指をすべらせると選び直し、何もない所へすべらせると取り消しです。金の輪へ跳んだあとは、続けて跳ぶか*ここまで*をタップします。*もどす*で1手ずつもどせます。2本の指を広げると盤が大きくなります。*棋譜*では、手をタップしてもう一度見たり、盤を回したりできます。降参するには、*メニュー*から*降参する*を選びます。
help-key-arrows = *矢印キー*
help-key-arrows-text = 盤の上を移動
help-key-next = *N* *Shift+N*
help-key-next-text = 次・前の駒やマークへ
help-key-tap = *Enter* *Space*
help-key-tap-text = 選んでいる穴をタップ
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = ここまで、もどす、すすめる、ヒント、直前の手
help-key-type = *T*
help-key-type-text = n1 m5 のように手を入力。「駒」「候補」「直前」「盤面」で様子を確認
help-key-back = *Esc* *Backspace*
help-key-back-text = 駒を元の場所に置く
help-holes = 段は上からA〜Q、穴は各段の左から番号で呼びます。中央はI5です。
help-campers = どうぶつたち
help-campers-text = コンピューターが動かすどうぶつは、全部で12ひき。あとになるほど強く、だれにでも挑戦できます。*よわい*は1手先だけを読み、長い連続ジャンプを見逃します。*ふつう*は3手先まで読めますが、人のようにうっかりもします。*つよい*は0.2秒で読めるだけ先を読みます。ヒントは「つよい」が選ぶ手です。
help-better = 上達するには
help-better-text = 短い*レッスン*と分析ボードがあり、*パズル*はいくらでも解けます。対局後の*ふりかえり*では勝負を決めた手がわかり、ミスはパズルになって戻ってきます。左右キーで1手ずつ移動し、Nで次の見どころへ進みます。
help-accuracy = *正確さ*は、自分の手が「つよい」の手にどれだけ近かったかを表します。同じくらいいい手は100点、0.5手以上損をした手は0点です。
help-online = オンラインで対局する
help-online-text = *ともだち*から*招待する*を選び、リンクを送るか、コードを伝えます。ともだちは*参加する*を押します。今すぐ遊んでも、1日1手ずつ進めてもかまいません。*テーブル*では、だれがいるかわかります。*もどす*は、先にほかの人に聞いてからもどします。アカウントはいりません。
help-link = リンクで対局する
help-link-text = *ともだち*から*リンク対局*を選び、駒を動かして*シェア*します。ともだちはリンクを開いて駒を動かし、送り返します。対局はすべてリンクに入っているので、アカウントはいりません。
help-questions = よくある質問
help-count = 駒と穴はいくつあるの？
help-count-text = 穴は121個です。駒はひとり10個なので、1局で20〜60個使います。
help-start = どこからスタートするの？
help-start-text = 2人なら向かい合わせ、3人なら陣地を1つおきに使います。4人なら向かい合う2組、6人ならすべての陣地を使います。
help-start-picture = { $players }人のときの最初の配置
help-lodger = ゴールに相手の駒がいるときは？
help-lodger-text = ほかの穴を埋めましょう。全員が30手動かしたあとは、自分の駒として数えます。*10個すべて*では出ていくのを待つしかないので、閉じこめないようにしましょう。
help-guest = ほかの人のゴールで止まってもいい？
help-guest-text = *停止禁止*でなければ止まれます。ただし30手目からはその人の駒として数えられることがあるので、早めに出ましょう。
help-skill = どうすれば強くなれる？
help-skill-text = 駒は離さず、1つおきに並べてはしごを作りましょう。相手の駒も使って、長い連続ジャンプを探します。置き去りは禁物。ひとりぼっちの駒はジャンプできません。そして、ゴールは奥から埋めましょう。
help-china = 中国生まれのゲームなの？
help-china-text = 英語では「チャイニーズチェッカー」といいますが、中国生まれではありません。1890年代のドイツで、「ハルマ」というゲームを星形にした「シュテルンハルマ」として登場し、英語の名前はアメリカでつきました。

end-of-catalogue = {""}
