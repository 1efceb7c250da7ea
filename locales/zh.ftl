### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = 简体中文
language-tag = zh-Hans

page-title = 落叶松湖跳棋
page-description = 在湖边铺开露营毯，下一盘跳棋。可供2至6人同玩。
title = 落叶松湖
subtitle = 跳棋
loading = 正在铺毯子…
loading-game = 对局马上开始…
loading-is-slow = 如果迟迟没有动静，就是下载失败了，请刷新页面。
needs-javascript = 游戏需要JavaScript，但此浏览器已将其关闭。
failure-title = 抱歉，出了点问题
failure-load = 游戏加载失败。请检查网络后刷新，或换用较新的浏览器。
failure-sandbox = 此版本无法在沙盒中或从文件夹运行，请改用单文件版 tamarack-lake.html。
failure-browser = 浏览器版本过旧，或已关闭WebAssembly。
failure-crash = 游戏意外停止了。刷新后可从上一步继续。
failure-reload = 刷新
failure-start-over = 返回首页

between-sentences = {""}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] 红方
    [yellow] 黄方
    [pink] 粉方
    [blue] 蓝方
    [green] 绿方
    [white] 白方
}
colour-of-marbles = { $colour ->
   *[red] 红色
    [yellow] 黄色
    [pink] 粉色
    [blue] 蓝色
    [green] 绿色
    [white] 白色
}
level-name = { $level ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
   *[none] { $name }
}
kin-name = { $number ->
   *[1] 小绒球
    [2] 小眼镜
    [3] 小雏菊
    [4] 小船长
    [5] 小枫叶
}
camper-name = { $number ->
   *[1] 花栗鼠
    [2] 青蛙
    [3] 乌龟
    [4] 野兔
    [5] 浣熊
    [6] 河狸
    [7] 水獭
    [8] 驼鹿
    [9] 狐狸
    [10] 大熊
    [11] 猫头鹰
    [12] 潜鸟
}
player = { $you ->
    [yes] 你
   *[no] { $name }
}
count-of-moves = { $moves }步
count-of-hops = { $hops }跳
count-of-players = { $players }人
journey = { $hops ->
    [0] 从{ $from }到{ $to }
    [1] 从{ $from }到{ $to }
   *[other] 从{ $from }连跳{ $hops }次到{ $to }
}
marbles-in-words = { $marbles ->
    [6] 六
    [15] 十五
   *[10] 十
}
place = 第{ $place }名
move-number = 第{ $number }步

play = 开始游戏
play-second = 换我后走
play-first = 换我先走
play-solo = 单人挑战
play-by-link = 链接对战
play-again = 再来一局
rematch = 再战
play-on = 继续争名次
skip-to-end = 直接看结果
house-rules = 自定规则
language = 语言
challenge = 挑战{ $name }
try-camper = 试试{ $camper }
continue = 继续游戏
new-game = 新对局
start-new-game = 开始新对局
restart = 重新开始
confirm-restart = 重新开始
resign = 认输
undo = 悔棋
redo = 恢复
hint = 提示
end-turn = 走完了
pause = 暂停
resume = 继续
retry = 重试
type-move = 输入走法
turn-board = 旋转棋盘
move-list = 棋谱
notation = 坐标记法
show-last-move = 回放上一步
show-best-chain = 回放最长连跳
whole-board = 完整棋盘
load-again = 重试
close-move-list = 关闭棋谱
dismiss-tips = 关闭小贴士
show-tips = 重新显示小贴士
daily-puzzle = 每日一题
puzzles = 谜题
earlier-month = 上个月
later-month = 下个月
learn = 教程
try-over = 再试一次
next = 下一个
next-lesson = 下一课
next-puzzle = 下一题
show-solution = 看答案
share-result = 分享
copy-result = 复制
review = 复盘
done = 完成
menu = 菜单
settings = 设置
statistics = 战绩
reset = 重置
confirm-reset = 重置
help = 帮助
rules = 规则
campers = 动物
friends = 朋友
your-games = 我的对局
finished-games = 历史对局
show-older = 显示更早的对局
share = 分享
copy-link = 复制链接
copy-text = 复制文本
paste = 粘贴对局
open-pasted = 打开
export = 导出
copy-export = 复制
import = 导入
check-import = 导入文本
confirm-import = 替换
remove = 删除
make-room = 腾出空间
remove-oldest = 删除这些已下完的对局
keep-all = 暂时都留着
close = 关闭
cancel = 取消
sound = 声音
fullscreen = 全屏
dismiss = 知道了
open-as-new-game = 作为新对局打开

board = 棋盘
board-keys = 方向键移动，N键跳到下一颗棋子或标记，回车键点选，T键输入走法。
your-home = 你的/终点
hole = { $hole }，{ $contents }{ $home ->
    [none] {""}
   *[other] ，{ $home }
}{ $flagged ->
    [yes] ，插着小旗：可能算作对手的棋子
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] 。{ $tap }
}
hole-empty = 空位
hole-star = 要到达的星星
hole-marble = { $you ->
    [yes] 你的{ colour-of-marbles }棋子
   *[no] { colour-of-marbles }棋子
}
hole-home = { $you ->
    [yes] 在你的终点内
   *[no] 在{ $name }的终点内
}
tap-pick-up = 拿起
tap-put-down = 已拿起。放下
tap-end-turn = 已拿起。停在这里
tap-step = 走到这里
tap-hop = 跳到这里
tap-chain = 连跳{ $hops }次到这里
tap-go-back = 退回这里

start-a-game = 开始一局
change-game = 更改
on-this-device = 用这台设备一起玩。
todays-waits = 今天的题等你来解。
todays-is-solved = 今天的题已解开。
moves-first = { $name }先走。
players = 玩家
practice = 练习
sent-as = 你的链接署名为{ $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] 个人最佳 { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] 困难级 { $hard } ·{" "}
}极限 { $least }
typed-marbles = 棋子 qizi
typed-moves = 走法 zoufa
typed-last = 上一步 shangyibu
typed-board = 棋盘 qipan
typed-fillers = 从 到 至 跳到 走到
typing-example = n1 m5，或“走法”
typing-help = 输入两个位置，如 n1 m5。也可输入“棋子”“走法”“上一步”“棋盘”或一个位置来查询。
race = 已走完全程的{ $percent }%{ $leads ->
    [yes] ，暂时领先
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops }连跳！
}
moves = 棋谱
no-moves = 还没有人走棋。
kind-of-move = 向{ $way ->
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
   *[other] 连跳{ $hops }次
}
listed-pass = 无棋可走
earlier-move = 回放第{ $number }步。
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] 轮空
   *[other] { $played }
}

your-move = { $you ->
    [yes] 轮到你了。
   *[no] { $name }，轮到你了。
}
paused = 已暂停。
moving = 正在走棋…
is-moving = { $name }正在走棋…
is-thinking = { $name }正在思考…
is-next = 接下来是{ $name }。
cannot-move = { $you ->
    [yes] 你无棋可走。
   *[no] { $name }无棋可走。
}
could-not-move = { $name }没能走棋。
camper-failed = 动物们加载失败，或出了故障。
camper-silent = 动物们没有及时回应。
camper-illegal = 它走的{ $played }不合规则。
game-is-full = 每局最多只能下{ $moves }步。
open-by-link = 先走第一步，再点“分享”发给朋友。
unsent = 点“分享”，把这步棋发出去。
unsent-resignation = 点“分享”，告诉朋友们。
handed-over = { $name }认输了，由{ $camper }接手。
handed-over-on-time = { $name }的时间用完了，由{ $camper }接手。
await-reply = 收到回复后，打开就能继续。链接也可以再分享一次。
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
    [2] 连跳了两次
   *[other] 连跳了{ $hops }次
}。
passed = { $you ->
    [yes] 你无棋可走，本轮轮空。
   *[no] { $name }无棋可走，本轮轮空。
}
before-that = 在此之前：
as-before = 和刚才一样。
goal = 把你的{ marbles-in-words }颗{ colour-of-marbles }棋子送到{ $bearing ->
   *[0] 最上方
    [1] 右上角
    [2] 右下角
    [3] 最下方
    [4] 左下角
    [5] 左上角
}。
goal-solo = 用最少的步数，把{ marbles-in-words }颗棋子都送到最上方。
partner = { $name }是你的队友。
team = { $letter } 队
got-home = { $name }已全部到达！
you-are-home = { $you ->
    [yes] 你已全部到达！
   *[no] 大家都到达了！
}
campers-play-on = 动物们还在接着下。
skipping = 结果马上揭晓…
pick-up = 选一颗带圈的棋子。
guide-step = 点圆点，走一格。
guide-hop = 点圆圈，跳过去。
guide-step-or-hop = 点圆点走一格，点圆圈跳过去。
preview = { $hops ->
    [0] 走到{ $to }。
    [1] 跳到{ $to }。
   *[other] 连跳{ $hops }次到{ $to }。
}
preview-seen = { $hops ->
    [0] 走到这里。
    [1] 跳到这里。
   *[other] 一口气连跳{ $hops }次。
}
open-chain = 接着跳，或点“走完了”。
must-hop-on = 这里禁止停留，请接着跳。
hint-asked = 正在找好棋…
hint-shown = 提示：{ journey }，如箭头所示。
hint-shown-seen = 跟着白色箭头走。
hint-marble = 提示：走{ $hole }上的棋子。
hint-marble-seen = 提示：走那颗发光的棋子。
hint-failed = 没能给出提示。再点一次“提示”吧。
tip-pick-up = 小贴士：点带圈的棋子，看看它能去哪儿。
tip-step = 小贴士：点白色圆点，就能走过去。
tip-hop = 小贴士：点金色圆圈，就能跳过一颗棋子。
tip-chain = 小贴士：虚线圈表示连跳，一步就能到。
stall-warning = 要是没人更接近终点，再走{ $rounds }步就结束。
home-warning = 从第{ $turns }步起，{ $marbles ->
   *[other] 你插着小旗的棋子
}{ $applies ->
    [yes] 已经
   *[no] 将会
}算给{ $alone ->
    [yes] { $name }
   *[no] 对手
}。

nothing-in-hand = 先选一颗你自己带圈的棋子。
not-yours = 那是{ $name }的棋子。带圈的才是你的。
hemmed-in = 这颗棋子没地方可去。
obstacle-taken = 那里已经有棋子了。
obstacle-step-after-hop = 跳跃之后不能再走一格。
obstacle-not-one-marble = 每跳必须正好越过一颗棋子。
obstacle-classic-distance = 只能跳过相邻的棋子，落在它正后方。
obstacle-long-distance = 所跳棋子的前后，空位要一样多。
obstacle-out-of-reach = 走一格或直线跳都到不了那里。
obstacle-keep-out = 禁止停留：不能停在那个角里。
finish-move-first = 先走完这一步。
took-back-chain = 已撤回刚才的跳跃。
took-back = 已撤回{ $you ->
    [yes] 你
   *[no] { $name }
}从{ $from }到{ $to }的一步{ $replies ->
    [0] {""}
   *[other] ，以及对手的回应
}。
took-back-seen = 已撤回{ $you ->
    [yes] 你
   *[no] { $name }
}的一步{ $replies ->
    [0] {""}
   *[other] ，以及对手的回应
}。
not-understood = 请输入 n1 m5 这样的走法，或“棋子”“走法”“上一步”“棋盘”。
resume-first = 按“继续”接着下。
not-your-turn = 现在不能走棋。轮到你时再按回车键。
no-marble-on = { $hole }上没有你的棋子。
cannot-go = 不能从{ $from }到{ $to }。{ $cause }
goes-on-after-step = 从{ $from }到{ $to }是走一格，走完就轮到别人了。请一次输入一步。
your-marbles = 你的棋子：{ $holes }。
marbles-of = { $name }：{ $holes }。
your-moves = 你有{ count-of-moves }棋可选。输入一个位置，可查看那颗棋子的走法。
moves-from = { $from }可到{ $holes }。
nobody-has-moved = 还没有人走棋。
hole-answer = { $hole }：{ $contents }。{ $holes ->
    [none] {""}
   *[other] 它可以到{ $holes }。
}

wins = { $you ->
    [yes] 你赢了！
   *[no] { $name }赢了。
}
own-team-wins = 你和队友赢了！
team-wins = { $first }和{ $second }赢了。
came-in-place = 你得了{ place }。
crossed = 挑战成功！
draw = 平局。
gave-up = { $you ->
    [yes] 你认输了。
   *[no] { $name }认输了。
}
stands-in = 由{ $camper }接手。
ran-out-of-time = { $you ->
    [yes] 你的时间用完了。
   *[no] { $name }的时间用完了。
}
called-off = 这局棋取消了。
won-both-home = 两位队友用{ count-of-moves }全部到达。
all-placed = 名次全部揭晓。
placed-by-stall = 下成了僵局，其余名次按离终点的远近来排。
everybody-passed = 大家都无棋可走了。
won-all-ten = { marbles-in-words }颗棋子{ count-of-moves }全部到达。
won-full-home = 用{ count-of-moves }填满了终点。从第{ $turns }步起，那{ $flagged }颗别的颜色的棋子也算数。
won-by-stall = { count-of-moves }后下成僵局，离终点最近的获胜。
drawn-by-stall = { count-of-moves }后下成僵局，离终点一样近。
ranking = 排名及剩余格数
rank-place = { $place }.
rank-home = 已到达
rank-gave-up = 认输
rank-out-of-time = 超时
rank-steps-left = 还差{ $steps }格
new-records = { $records ->
   *[other] 新纪录！
}
record-fewest-moves = 最少步数：{ $moves }。
record-longest-chain = 最长连跳：{ $hops }次。
record-best-streak = 最高连胜：{ $wins }。
rating-change = 等级分 { $rating }{ $by ->
    [0] {""}
   *[other] （{ $up ->
        [yes] +
       *[no] −
    }{ $by }）
}
assisted-win = 用过提示、悔棋等辅助，赢了也不算纪录。
result-of-practice = 这是练习局，不计入战绩。
result-of-house-rules = 用这些规则下的棋不计入战绩。
given-up-early = 这局才刚开始，不计入战绩。
first-result-stands = 这局你以前下完过，战绩只算那一次。

previous-move = 上一步
next-move = 下一步
next-moment = 下个关键点
more = 更多
find-better = 找找好棋
try-again = 从这里接着下
summary = 回到总结
play-through = 回放整局
watch-from-here = 从这里回放
stop = 停止
check-moves = 检查其余几步
stop-analysing = 停止检查
whose-moves = 看谁的棋？
review-person = { $you ->
    [yes] 你的棋
   *[no] { $name }的棋
}

who-led = 谁领先
analysing = 已检查：{ $done }/{ $all }步
analysis-failed = 没能检查这些棋
nothing-to-review = 还没有检查过任何一步
on-course = 照这样下，共需{ count-of-moves }
about-level = 不分先后
standing-before = 走之前：{ $standing }
leads = { $you ->
    [yes] 你
   *[no] { $name }
}领先{ count-of-moves }
standing = { $standing }。
position-in-game = 对局进度
review-keys = 方向键前后移动一步，Page Up和Page Down键移动五步。N键跳到下个关键点，空格键回放整局，Esc键退出。

looking-back = 这局下得怎样？
review-move = 第{ $number }步。
moment-best = 第{ $number }步：妙棋！
moment-good = 第{ $number }步：{ $name }的好棋。
moment-mistake = 第{ $number }步：失误。
moment-worst = 第{ $number }步：最吃亏的失误。
game-so-far = 目前就下到这里。

played = { $you ->
    [yes] 你走的是{ journey }。
   *[no] { $name }走的是{ journey }。
}
good-move = 好棋。
fair-move = 还不错。
chance-fell = 胜算从{ $before }%降到了{ $after }%。
small-mistake = 这步棋慢了一点。
mistake = 这步棋浪费了大约{ count-of-moves }。
better-was = 更好的走法是{ journey }。

story-result = { $you ->
    [yes] 你
   *[no] { $name }
}以{ count-of-moves }之差{ $won ->
    [yes] 获胜
   *[no] 落败
}。
story-standing = { $over ->
    [yes] 结束时：{ $standing }。
   *[no] 目前：{ $standing }。
}
story-crossed = 你用{ count-of-moves }走完了全程。
story-costs = { $you ->
    [yes] 你
   *[no] { $name }
}共浪费{ count-of-moves }，{ $rival }浪费{ $theirs }步。
story-own-costs = { $you ->
    [yes] 你
   *[no] { $name }
}共浪费{ count-of-moves }。
story-turned = 第{ $number }步是转折：{ $you ->
    [yes] 你
   *[no] { $name }
}的胜算从{ $before }%降到{ $after }%。
story-slips = 小失误累计{ $slips }次，最常见的是{ $kind }。
summary-chain = 最长连跳：第{ $number }步，连跳{ $hops }次。
summary-no-chain = 这局没有连跳。
slip-kind = { $kind ->
   *[chain] 漏掉更远的走法
    [ladder] 错过搭桥
    [block] 让对手连跳
    [rear] 让棋子掉队
    [edge] 走到边上
    [home] 填终点太慢
}
accuracy = 准确率{ $percent }%
your-move-for = { $you ->
    [yes] 轮到你了。
   *[no] 请替{ $name }走一步。
}
mistake-number = 第{ $turn }步 · 失误 { $number }/{ $all }
quiz-task = 你当时走的是{ journey }。找一步更好的棋吧。
quiz-task-seen = 这条线是你当时的走法。找一步更好的吧。
judging = 我看看…
not-judged = 没能检查这步棋。
as-good-as-hard = 这是眼下最好的走法之一。
same-move = 这就是当时走的那一步。
still-costs = 这样会浪费大约{ count-of-moves }。
comes-back = 这道题{ $days }天后会再出现。

analysis-board = 分析棋盘
analysis-board-note = 随意试走，看看哪步最好。
analyse = 分析
back = 返回
set-up = 摆棋
play-from-here = 接着下
best-moves = 最佳走法
line-help = 按一下，在棋盘上看这条线路；再按一下，走出它的第一步。
no-line = 暂无走法
line-chain = 连跳{ $hops }次
line-ladder = 搭桥
line-block = 挡住连跳
line-slow-rival = 挡对手的路
line-rear = 后面的跟上
line-home = 填终点
line-ground = 前进{ $steps }格
line-plan = 提前准备
line-quiet = 平稳的一步
line-best = 最佳
line-cost = −{ $moves }
line-replies = 接着{ $replies }
chance-of = { $name }：胜算{ $percent }%。
variations = 分支
main-line = 主线
variation = { $number }. { $played }
line-in-view = { $line } · 共{ $lines }条线路
too-many-variations = 一个棋盘最多保留{ $most }条线路。请先删除一个分支。
remove-variation = 删除这个分支
keep-analysis = 存入“我的对局”
new-analysis = 新棋盘
analysis-help = 你看棋时，电脑会接着算，最多算{ $millions }00万个局面。走法旁的数字表示它会浪费几步。
kept-analyses = 分析棋盘
listed-study = { count-of-players }，第{ $number }步，{ $lines }条线路
remove-study-title = 删除这份分析？
remove-study-question = { $study }。删除后无法恢复。
share-study = 朋友会收到这个棋盘和它的所有分支。
editor-title = 摆一个局面
editor-help = 棋子可以随意拖到任何位置。
who-moves = 轮到谁走？
to-start = 回到开局
fault-home-is-full = { $you ->
    [yes] 你
   *[no] { $name }
}的终点已填满，对局就结束了。请移出一颗棋子。
fault-keep-out = { $marbles ->
   *[other] 插着小旗的棋子在禁止停留的角里。
}
marbles-go-back = 所有棋子都会回到起点。
your-side = 你走哪一方
against = 对手
play-from-here-help = 这是练习局，不计入战绩。

missed-chain = 本来可以连跳{ $hops }次。
broke-ladder = 这步断了你自己连跳{ $hops }次的路。
missed-ladder = 本来可以搭好桥，下一步连跳{ $hops }次。
gave-chain = 这步给{ $name }开了路，能连跳{ $hops }次。
left-chain = 这步没挡住{ $name }连跳{ $hops }次。
left-behind = 这步让一颗棋子掉了队。
ran-ahead = 这步只顾往前冲，没带上后面的棋子。
strayed = 这步走到了边上，那里可跳的棋子少。
blocked-home = 这步堵住了自己进入终点的路。
missed-ground = 换一种走法，能离终点再近{ $steps }格。
went-back = 这步往回走了。
missed-plan = 换个思路，三步能多前进{ $steps }格。
helped-rival = 这步让{ $name }两步能多前进{ $steps }格。
slow-finish = 最后几颗棋子本来可以更快进终点。
missed-stronger = 还有更好的走法。
why-chain = 这步能连跳{ $hops }次。
why-ladder = 这步搭好桥，下一步能连跳{ $hops }次。
why-block = 这步能挡住{ $name }连跳{ $hops }次。
why-straggler = 这步不会让棋子掉队。
why-rear = 这步让后面的棋子跟上来。
why-plan = 这步为接下来几步做准备。
why-slow-rival = 这步能挡住{ $name }的路。
why-finish = 这步把最后几颗棋子排好。
why-home = 这步先填终点的最里面。
why-ground = 这步能离终点近{ $steps }格。

more-puzzles = 更多谜题
calendar = 日历
pack-name = { $pack ->
   *[daily] 往日题目
    [chain] 连跳
    [ladder] 搭桥
    [home] 进终点
}
pack-help = { $pack ->
   *[daily] 周一简单，周末较难。只有今天的题才计入连续天数。
    [chain] 只走一步，能跳多远跳多远。越往后越难。
    [ladder] 第一步挪一点，第二步跳好远。越往后越难。
    [home] 只用几步，把棋子都送进终点。越往后越难。
}
pack-progress = 已解开 { $solved }/{ $all }
puzzle-title = { $pack ->
   *[daily] 第{ $number }题
    [chain] 连跳 { $number }
    [ladder] 搭桥 { $number }
    [home] 进终点 { $number }
}
puzzle-rating = { $rating ->
    [none] 题目适合你的水平，想做多少都行。
   *[other] 你的解题等级分是{ $rating }。
}
puzzle-difficulty = 等级分 { $rating }
puzzle-rating-change = 你的谜题等级分：{ $rating }（{ $rose ->
    [yes] +
   *[no] −
}{ $points }）。
puzzle-was-missed = 不用提示、一次解出才会加分。
own-mistakes = 你的失误
own-mistakes-note = { $due ->
    [0] 有{ $later }道题过几天会再出现。
   *[other] 复盘过的对局里，有{ $due }处等你改正。
}
is-solved = 已完成
streak = { $days ->
    [0] 每天一道新题
   *[other] 已连续{ $days }天
}
streak-best = { $days ->
    [0] 你能连续解开多少天？
   *[other] 你的纪录是{ $days }天。
}
solved-today = 解开了！明天再来吧。
solo-note = 自己玩：用最少的步数穿过棋盘。{ $best ->
    [none] {""}
   *[other] 你的纪录是{ $best }步。
}
grade = { $grade ->
    [1] 很简单
    [2] 简单
   *[3] 中等
    [4] 难
    [5] 很难
}
moves-made = 已走步数：{ $done }/{ $all }
count-of-rows = { $rows }行
your-move-alone = 轮到你了。
task-home = 把棋子都送到终点的星星上。还剩{ count-of-moves }。
task-chain = 用一步连跳，让一颗棋子向终点前进{ count-of-rows }。
task-ladder = 用两步向终点前进{ count-of-rows }。第一步先为连跳搭桥。
task-block = 对手马上要前进{ count-of-rows }。找一步棋，让对手最多只能前进{ $most }行。
threat-is = 对手想沿着{ $holes }前进。
solved-block = 现在对手只能前进{ count-of-rows }了。
not-blocked = 对手还是能前进{ count-of-rows }。
task-last-move = 现在用一步，让一颗棋子向终点前进{ count-of-rows }。
task-finish-line = 这颗棋子能冲过前方{ count-of-rows }的目标线吗？可以拐弯。
task-too-near = 这颗棋子离终点太近，前进不了{ count-of-rows }。换一颗吧。
finish-line-at = 过线后的第一行是{ $from }到{ $to }。
rows-so-far = 已前进{ $rows }行。
solved = 解开了！
solved-home = { count-of-moves }全部到达，不可能更快了。
solved-rows = 前进了{ count-of-rows }，不可能更远了。
solved-streak = { streak }。
solved-before = 这道题你已经解开过了。
new-daily-puzzle = 每日一题更新了。
not-quite = 差一点。
short-of-home = 步数用完了，还有{ $marbles }颗棋子没进终点。
short-of-goal = { $rows ->
    [0] 没有更接近终点。要前进{ $goal }行才够。
   *[other] 你前进了{ count-of-rows }，但要{ $goal }行才够。
}
rows-bend = 两侧的角算作离终点更远。
solution-shown = 就是这样走的。
solution-try = 现在你来试试吧。
daily-result-text = 要分享的话
daily-result-help = { $link ->
   *[yes] 朋友会收到这句话，还有同一道题的链接。
    [no] 朋友会收到这句话。
}你的解法不会泄露。
daily-result = 落叶松湖每日一题 #{ $number } { $marks } { $tries ->
    [1] 一次就解开
   *[other] 试了{ $tries }次解开
}{ $hints ->
    [0] 。
   *[other] ，用了{ $hints }次提示。
}

loading-puzzles = 正在加载谜题…
loading-language = 正在加载语言…
loading-link = 正在生成链接…

strategy-lessons = 提高棋艺
lessons-welcome = 第一次玩？
lessons-help = { $all }节小课，教你下跳棋。
begin-lessons = 开始第一课
lessons-progress = 已学完{ $done }课，共{ $all }课
lessons-medal = 全部学完，就能得奖牌。
lessons-done = 你全都学完啦！
lessons-ready = 奖牌送给你。可以去下棋啦！
play-after-lessons = { $first ->
    [yes] 下第一局棋
   *[no] 去下棋
}
lesson-number = 第{ $number }课，共{ $all }课
stages-done = 已完成：{ $done }/{ $all }
stars-on = 星星：{ $holes }。
lesson-title = { $lesson ->
   *[step] 走一格
    [hop] 跳一跳
    [chain] 连跳
    [ladder] 搭桥
    [together] 一个都不落下
    [home] 填满终点
    [block] 挡路
    [long] 隔空跳
    [openings] 两种好开局
    [rear] 后面的跟上
    [blocking] 挡住连跳
    [filling] 快速收尾
}
lesson-step-1 = 点一下你的棋子，再点一下金色的星星。
lesson-step-2 = 一格一格，走到星星那里。
lesson-hop-1 = 跳过别人的棋子，跳到星星上。
lesson-hop-2 = 也可以跳过自己的棋子。
lesson-chain-1 = 跳一下，再跳一下！先点你的棋子，再点星星。
lesson-chain-2 = 连跳还能转弯。一口气跳到星星上吧。
lesson-ladder-1 = 棋子隔一格排一颗，就成了桥。先走到近处的星星，再过桥跳到远处的星星。
lesson-ladder-2 = 这座桥还缺一颗棋子。用两步到达星星。
lesson-together-1 = 趁还没掉队，让最后面的棋子跳到星星上。
lesson-together-2 = 每次都让后面的棋子跳。用四步到达两颗星星。
lesson-home-1 = 趁路还通，先填终点最里面的尖角。
lesson-home-2 = 用两步填满终点。哪颗棋子还能往里走？
lesson-block-1 = 对手的棋子能跳好远。站到星星上，挡住它的路。
lesson-block-2 = 对手赖在你的终点里。30步后那颗棋子就算你的，把最后一个空位填上吧。
lesson-long-1 = 还有一种隔空跳：所跳棋子的前后，空位一样多。跳到星星上吧。
lesson-long-2 = 隔空跳也能连跳。一步到达星星吧。
lesson-openings-1 = “交叉毛毛虫”：最前排边上的棋子向内走一格，再让后面的棋子跳上来。
lesson-openings-2 = “侧行蛇”：同一颗棋子向外走一格，再让后面的棋子跳上来。
lesson-rear-1 = 最后一颗棋子要靠同伴搭桥。趁大家还没走远，让它跟上来。
lesson-rear-2 = 用三步把后面两颗棋子送到星星上。最后面的先走。
lesson-blocking-1 = 对手要拿你的棋子当桥跳了。挪开一颗，把桥拆掉。
lesson-blocking-2 = 这串连跳有两条路。挡在两条路都经过的地方。
lesson-filling-1 = 先腾个位置：把一颗棋子往终点里面挪，再让最后一颗跳进来。
lesson-filling-2 = 用三步填满终点。前面的棋子先当桥，再进终点。
well-done = 真棒！
lesson-star-left = 很好！再把剩下的星星填上。
lesson-missed = 跟着白色箭头，再试一次。
lesson-done = 这一课学会了！
lesson-moral = { $lesson ->
   *[step] 旁边哪里有空位，棋子就能走到哪里。
    [hop] 跳一下，就和走两格一样远。棋子不会被吃掉。
    [chain] 先把自己的棋子都送到对面，你就赢了。
    [ladder] 现在走一小格，下一步就能跳好远。
    [together] 结伴才能跳，落单只能走。
    [home] 先填里面，不然自己就进不去了。
    [block] 可以挡对手的路，但别赖在人家的终点里。
    [long] 在“开局准备”里可以选隔空跳。
    [openings] 两种开局都能马上搭好桥，让后排动起来。
    [rear] 输赢看的是最后一颗棋子，不是第一颗。
    [blocking] 走棋之前，先找找对手最长的连跳。
    [filling] 在终点里走一步，有时能省下外面的两步。
}

all-games = 全部对局
unfinished = 进行中
finished = 已结束
rivals = { $names }
rivals-campers = { $players ->
    [2] 对战{ $camper }
   *[other] 对战{ $camper }一家
}
rivals-none = 独自一人
listed-on-board = 当前对局
listed-your-move = 轮到你了
listed-unsent = 你的这步棋还没发出
listed-unsent-resignation = 朋友们还不知道你认输了
listed-their-move = 等待{ $name }走棋
listed-game = { $practice ->
    [yes] 练习：{ $company }，{ $state }
   *[no] { $company }，{ $state }
}
company-solo = 单人挑战
company-campers = { $level ->
    [none] { $players }人
   *[other] { $players }人，{ $level }
}
company-friends = { $players }人，和朋友
company-by-link = { $players }人，链接对战
listed-unfinished = 第{ $number }步
listed-length = { $number }步
listed-crossed = { listed-length }
listed-winner = { $name }用{ listed-length }获胜
listed-team = { $first }和{ $second }用{ listed-length }获胜
listed-given-up = 第{ $number }步认输
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] { listed-length }获胜
    [lost] { listed-length }落败
   *[drawn] { listed-length }战平
}
counts-as = 难度改过，所以这局按对战“{ $level }”计。
unfinished-help = { $games ->
    [0] 暂时没有。
   *[other] 选一局接着下。最多可保留{ $most }局。
}
finished-help = { $games ->
    [0] 还没有下完的对局。每下完一局，都可以来这里复盘。
   *[other] 选一局来复盘。
}
remove-title = 删除这局棋？
remove-question = { $rivals }：{ $game }。删除后无法恢复。
remove-games-title = 删除这些对局？
remove-games-question = 将删除最早下完的{ $games }局棋。删除后无法恢复。
table-score-falls = 和朋友同桌的胜局，只算还保留着的对局。
share-end-again = 如果朋友还在等，请再分享一次。
results-stay = 你的战绩和等级分不会改变。
full-question = 没下完的对局已超过{ $most }局，请删除一局。最早的排在最前面。
storage-is-full = 存储空间已满，新内容不会保存。请删除一些对局来腾出空间；想留备份的话，请先导出。最早的排在最前面。
there-is-room = 现在有空间了。

level = 难度
level-note = 立即生效，但战绩按本局用过的最低难度计
next-level-is = 下一局的难度：{ $level }。
easy-to-see = 清晰显示
remarks = 动物说话
next-game = 下一局的设置
backup = 给对局留个备份
speed = 走棋速度
speed-value = { $speed ->
    [slow] 慢
   *[normal] 正常
    [fast] 快
    [instant] 瞬间
}
off = 关
on = 开
own-colour = 颜色
first = 谁先走
first-you = 你
a-friend = 朋友
applies-to-next-game = 下一局起生效。

rules-on = { $rules }。
rule-marbles = { $marbles }颗棋子
rule-teams = 组队
rule-two-colours = 双色
rule-places = 争名次
rule-keep-out = 禁止停留
rule-long-hops = 隔空跳
rule-all-home = { marbles-in-words }子全到
rule-head-start = 让先
rule-no-chain-marks = 隐藏连跳
rule-left-out = 未启用：{ $cause }。
conflict-places = 争名次至少需要三人
conflict-teams = 组队需要四人或六人
conflict-fifteen = 十五颗棋子仅限一人或两人
conflict-teams-with-places = 组队时不争名次
marbles = 棋子数
marbles-text = 六颗速战速决，十五颗适合两人慢慢下。
hops = 跳法
hops-classic = 经典
hops-long = 隔空跳
hops-text = { $long ->
    [yes] 隔多远都能跳过一颗棋子，落在它后面同样远的地方。
   *[no] 跳过相邻的棋子，落在它正后方。
}
home-rule = 怎样算赢
home-thirty = { $turns }步规则
home-all-ten = { marbles-in-words }子全到
home-thirty-text = 填满终点就赢。{ $turns }步后，还留在里面的对手棋子也算你的。
home-all-text = 只用自己的棋子填满终点才算赢。
keep-out-text = 其他的角可以经过，但不能停留。
teams-text = 四人或六人时，面对面的两人一队，共同取胜。
two-colours-each = 每人两色
mixed-ages = 老少同玩
head-start-none = 不让
head-start-length = { $moves ->
    [0] 不让先
   *[other] 开局前先走{ $moves }步
}
head-start-text = 让一个人在开局前先走几步。
head-start-for = 让谁先走
head-start-left = { $moves ->
    [1] 再走一步，对局就开始。
   *[other] 大家等你再走{ $moves }步。
}
chain-marks = 显示整串连跳
chain-marks-text = 虚线圈标出连跳能到的地方。想自己找，就把它关掉。
house-rules-note = 用6颗或15颗棋子、禁止停留、组队或让先的对局，不影响等级分和纪录。

camper-strength = { $level ->
    [none] 等级分 { $rating }
   *[other] 等级分 { $rating } · { $level }
}
camper-score = { $games ->
    [0] 还没交过手
   *[other] 你{ $won }胜{ $lost }负
}
badge = 不靠辅助战胜过
ladder-help = 等级分表示在这湖边下棋的水平。在双人对局中不用提示、不悔棋赢了动物，就会加分；输棋或十步后放弃，就会扣分。
camper-manner = { $number ->
   *[1] 干劲十足，就是爱走神。
    [2] 只要能跳，绝不放过。
    [3] 全家老小一起走。
    [4] 只顾往前冲，忘了身后。
    [5] 样样都会一点。
    [6] 搭桥的行家。
    [7] 一见能跳远就心痒。
    [8] 偏偏挡在你的路上。
    [9] 桥早就悄悄搭好了。
    [10] 一只熊崽也不落下。
    [11] 看穿你的好棋，再搅黄它。
    [12] 一眼望穿湖底。
}
remark = { $name }：
remark-chain = { $number ->
   *[1] 看见没？看见没？
    [2] 蹦！蹦！蹦！
    [3] 谁说我慢来着？
    [4] 来追我呀！
    [5] 借你的桥用用。
    [6] 这桥是我亲手搭的。
    [7] 呜呼——！
    [8] 腿长，没办法。
    [9] 尽在掌握。
    [10] 借过借过。
    [11] 我早就算到了。
    [12] 像打水漂一样。
}
remark-praise = { $number ->
   *[1] 哇！教教我！
    [2] 跳得顶呱呱！
    [3] 急什么嘛。
    [4] 喂，等等我！
    [5] 那步我也看上了。
    [6] 好手艺。
    [7] 再来一个！
    [8] 嗯，不赖。
    [9] 哟，真机灵。
    [10] 把我瞌睡都吓跑了。
    [11] 高明。
    [12] 真美。
}
remark-home = { $number ->
   *[1] 先囤一颗！
    [2] 这片荷叶不错。
    [3] 还是家里好。
    [4] 我先到啦！
    [5] 我自己进来喽。
    [6] 第一根木头到位。
    [7] 扑通！
    [8] 鹿角放得下吗？
    [9] 溜进洞喽。
    [10] 这山洞真暖和。
    [11] 归巢了。
    [12] 到对岸了。
}
remark-won = { $number ->
   *[1] 我赢了？我赢了！
    [2] 乐得我呱呱叫！
    [3] 不怕慢，就怕站。
    [4] 这回我可没睡觉！
    [5] 谁捡到就归谁。
    [6] 顺利完工。
    [7] 真好玩！再来？
    [8] 这趟散步不错。
    [9] 祝你下次好运。
    [10] 该吃浆果啦。
    [11] 你有长进。
    [12] 黄昏时再来吧。
}
remark-lost = { $number ->
   *[1] 太好玩啦！
    [2] 你比我还能蹦！
    [3] 我总会到的。
    [4] 我就眯了一下！
    [5] 你偷学我的招！
    [6] 回去返工喽。
    [7] 这局最过瘾！
    [8] 走得漂亮。
    [9] 你比狐狸还精！
    [10] 输得心服口服。
    [11] 咕咕，你师父是谁？
    [12] 这片湖归你了。
}

setup = 开局准备
named-games = 玩法
named-game = { $game ->
   *[classic] 经典
    [quick] 快速
    [long-hops] 隔空跳
    [big-army] 大部队
    [teams] 组队
    [two-colours-each] 每人两色
}
named-game-text = { $game ->
   *[classic] 每人十颗棋子，先到对面的赢。
    [quick] 每人只有六颗棋子，很快下完。
    [long-hops] 远处的棋子也能跳过去。
    [big-army] 每人十五颗棋子，两个人下。
    [teams] 和对面的玩家一队，一起取胜。
    [two-colours-each] 每人要把两种颜色都送进终点。
}
more-rules = 更多
seats = 谁坐哪里
seat = { colour }座位：{ player }
seat-name = 名字
own-name = 你的名字
name-length = 最多{ $most }个字
who-sits-here = 谁坐这里
a-person = 真人
a-camper = 动物
weakest-first = 从弱到强
own-badge = 图标
badge-name = { $badge ->
   *[hat] 帽子
    [lantern] 提灯
    [kite] 风筝
    [canoe] 独木舟
    [tent] 帐篷
    [guitar] 吉他
    [compass] 指南针
    [mushroom] 蘑菇
    [fish] 小鱼
    [acorn] 橡果
    [boot] 靴子
    [mug] 杯子
}
turns-board = 轮到谁，棋盘就转向谁
table-help = 点一下头像，就能换人。
link-opens = 链接对战时由你先走，也只能让先给你。
link-seats-friends = 链接对战时，动物的座位也由朋友来坐。
table-score = 本桌胜局：{ $scores }
table-wins = { player } { $wins }胜
camper-at-table = { $name }：{ $manner }

invite = 邀请
optional-name = 你的名字（可不填）
friends-code = 或输入朋友的邀请码
join = 加入
not-a-code = 这不是邀请码。邀请码由{ $signs }位字母和数字组成，如 KTM 4PX。
find-opponent = 找对手
find-opponent-note = 和新对手来一局快棋
at-this-device = 其他对战方式
at-this-device-note = 共用这台设备，或用链接对战
online-games = 在线对局
games-wait = 有{ $games }局棋在等你。
company-online = { $players }人，在线对战
listed-invitation = 邀请
listed-waiting = 等待玩家加入
listed-takeback = 有人想悔棋
listed-rematch = 有人想再战

home = 返回
table = 棋桌
finding-table = 正在找棋桌…
table-is-gone = 这张棋桌已经不在了。
invited-by = { $named ->
    [yes] { $name }邀请你来下棋。
   *[no] 有人邀请你来下棋。
}
seat-is-open-again = 你是{ $name }吗？加入就能回到你的座位。
seat-will-be-forgotten = 此浏览器无法保存任何内容，关闭或刷新页面后，你会失去座位。
invite-your-friends = 邀请你的朋友
scan-or-code = 扫一扫，或输入邀请码。
open-seats = { $seats ->
    [0] 座位都坐满了。
   *[other] 还有{ $seats }个空座位。
}
table-is-full = 人都到齐了。
waiting-for-start = 等待{ $name }开局。
start-with-campers = { $campers ->
    [0] 开始
   *[other] 加上动物开始
}
qr-code = 链接的二维码
table-code = 邀请码：
the-link = 链接
server-is-private = 只有这台电脑能加入。想让别人也加入，请在启动服务器时加上 --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] 有链接或邀请码的人都能加入。
   *[no] 有链接的人都能观战。
}

open-seat = 空座位
name-of-own-seat = { $name }（你）
online-seat = { $state ->
    [none] { $colour }座位：{ $name }
   *[other] { $colour }座位：{ $name }，{ $state }
}
here = 在座
away = 暂离
has-left = 已退出
seat-is-reopened = 可重新加入
camper-plays-for = 由{ $camper }代下
companion = 身边的人
unseats = 坐在这里的玩家会失去座位。
absence-help = { $name }暂离满{ $seconds }秒后，可以让动物代下，直到对方回来。如果对方的浏览器不记得这个座位了，就开放座位，让对方重新加入。
rematch-absence-help = { $name }暂离满{ $seconds }秒后，再战时可以让动物代下，直到对方回来。
give-to-camper = 让动物代下
reopen-seat = 开放座位
take-seat-back = 回到我的座位

table-rules = 座位与规则
clock = 计时
no-clock = 不计时
quick-clock = { $minutes }分+{ $seconds }秒
slow-clock = 每步{ $days }天
no-clock-help = 想多久都可以，对局会一直等着。
quick-clock-help = 每人有{ $minutes }分钟，每走一步加{ $seconds }秒。所有人都走过一步后开始计时。
slow-clock-help = 谁走一步超时，谁就出局。所有人都走过一步后开始计时。
clock-days = { $hours ->
    [0] { $days }天
   *[other] { $days }天{ $hours }小时
}
clock-hours = { $hours }小时

connected = 在线
connecting = 连接中…
no-connection = 连接不上，正在重试…
page-is-too-old = 此页面版本过旧，与服务器不匹配。方便时刷新一下，什么都不会丢。
sending-move = 正在发送这步棋…
move-is-on-its-way = 你的这步棋正在发送。
move-failed = 你的这步棋没走成。
is-away = { $name }暂时离开了。
game-waits = 对局会一直等着。
stranger-is-away = 对方离开满{ $seconds }秒，你就赢了。
first-move-limit = 双方的第一步都要在{ $seconds }秒内走完。
you-are-watching = 你正在观战。
time-is-running-out = 你的时间快用完了！
camper-plays-for-you = { $camper }一直在替你下。
takeback-asked = 你已请求悔棋。
takeback-wanted = { $name }想悔一步棋。
takeback-refused = 对方没同意，这步棋不变。
allow-takeback = 同意
refuse-takeback = 拒绝
say = 说话
phrase = { $phrase ->
   *[hello] 你好！
    [good-luck] 祝你好运！
    [nice-chain] 连跳真漂亮！
    [oops] 哎呀！
    [one-moment] 稍等一下…
    [later] 回头见！
    [thanks] 谢谢！
    [good-game] 这局真精彩！
}
show-phrases = 显示别人说的话
call-off = 取消对局
call-off-title = 取消这局棋？
call-off-question = 所有人的对局就此结束，不分输赢。
leave-table = 退出棋桌
leave-title = 退出这张棋桌？
leave-question = { $resigns ->
    [yes] 这样就算认输，座位也不再保留。
   *[no] 你会失去座位，这张棋桌也会从你的列表中消失。
}
rematch-waits = 再战：等待{ $names }。
rematch-wanted = { $count ->
   *[other] { $names }想再战一局。
}
title-your-turn = 轮到你了
tell-me-my-turn = 轮到我时通知我
push-your-turn = 跳棋：轮到你了
push-obstacle = { $obstacle ->
    [framed] 游戏嵌在其他网站的页面里时，无法在轮到你时通知你。
    [insecure] 只有网址以 https 开头，游戏才能在轮到你时通知你。
    [not-installed] 想在轮到你时收到通知，请把游戏添加到主屏幕，再通过“用其他设备玩”把对局带过去。
    [denied] 想在轮到你时收到通知，请在浏览器设置里允许此网站发送通知。
    [failed] 浏览器没能开启通知。可以再试一次。
   *[unsupported] 此浏览器无法在轮到你时通知你。
}

looking = 正在找对手…
others-online = { $others ->
    [0] 现在没有其他人在线。
   *[other] 还有{ $others }位玩家在线，但没人在找对手。
}
strangers-game = 经典双人对局，计时：{ $clock }。双方都会得到一个营地昵称，没人能看到你自己的名字。不影响等级分。
camper-meanwhile = { $camper }是由电脑来下的动物，水平和你差不多。
play-and-keep-looking = 边下边找
play-camper-instead = 不找了，直接下
stop-looking = 不找了
still-looking = 还在找对手。找到了，这局就留着以后再下。
new-opponent = 换个对手
other-device = 用其他设备玩
other-device-help = 在你的另一台设备上打开它，就能在那边也下你的在线对局。{ $minutes }分钟内有效，只能用一次。别给别人：谁打开它，谁就能以你的身份下棋。
bring-seats = 把我的对局带过来
bring-seats-help = 这个链接会把你另一台设备上的在线对局带到这台设备。
forget-me = 删除我的名字
server-keeps = 服务器会保存你的名字、你走的棋和一个代表此浏览器的密钥，直到同桌的人都连续{ $days }天没访问本站为止。
forget-question = 现在删除你的名字和密钥？你的在线对局都会算作认输，你也会退出这些棋桌。已下完的对局仍留在这台设备上。
forgotten = 你的名字和密钥已从服务器删除。
no-server = 这个链接指向一张在线棋桌，但此版本的游戏不能在线对战。
refused = { $cause ->
    [too-fast] 操作太快了，请稍等。
    [too-many-tries] 尝试次数太多。请等一分钟再试。
    [too-many-tables] 你加入的棋桌太多了。请先退出一张。
    [crowded] 服务器现在满员了。
    [storage] 服务器暂时无法保存。请稍后再试。
    [campers-busy] 动物们都在忙。请稍后再试。
    [no-such-table] 链接不对，或者棋桌已经收起来了。
    [no-such-code] 这个邀请码没有可加入的棋桌。请核对一下。如果对局已经开始，可以用链接观战。
    [no-such-pass] 这个链接已经用过或过期了。请在另一台设备上重新生成。
    [table-full] 座位都坐满了，不过你可以观战。
    [not-your-seat] 那不是你的座位。
    [not-maker] 只有开这张棋桌的人才能这样做。
    [not-your-turn] 还没轮到你。
    [illegal-move] 这步棋不合规则。
    [stale] 对局刚刚有了变化。
    [not-now] 现在不能这样做。
    [too-few-seats] 已加入的人比这更多。
    [not-away] 对方已经回来了，或者才离开不久。
    [bad-subscription] 服务器无法向此浏览器发送通知。
   *[other] 服务器拒绝了这个请求。
}

your-rating = { $rating ->
    [none] 不靠辅助下一场双人对局，就有等级分
   *[other] 你的等级分：{ $rating }
}
rules-prevent-rating = { $rated ->
    [yes] 用你现在选的规则，等级分不会改变。
   *[no] 用你现在选的规则，得不到等级分。
}
rating-plot = 你在{ $duels }场双人对局中的等级分，介于{ $low }和{ $high }之间
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] 暂无对局
   *[other] 胜率{ $percent }%
}
recent-results = 最近{ $games }局：{ $won }胜{ $lost }负{ $drawn }平{ $left ->
    [0] {""}
   *[other] ，放弃{ $left }局
}
tally-played = 局数
tally-won = 胜
tally-lost = 负
tally-drawn = 平
tally-given-up = 放弃
tally-won-with-help = 靠辅助获胜
tally-streak = 连胜
tally-best-streak = 最高连胜
fewest-moves = 最少步数
longest-chain = 最长连跳
classic-hops = 经典跳法
long-hops = 隔空跳
no-best = –
solo-best = 单人挑战最佳：{ count-of-moves }
statistics-help = 连胜是连续赢的局数，十步后放弃就会中断。用过提示、悔棋等辅助，赢了不加连胜，也不算纪录。这些不计入战绩：练习局、和朋友的对局，以及用六颗或十五颗棋子、组队、禁止停留或让先的对局。
reset-title = 重置战绩？
insights = 棋艺小结
too-few-reviews = 对局太少，还看不出来。请再复盘{ $games }局已下完的棋。
accuracy-trend = 最近复盘的{ $games }局里，你的准确率{ $trend ->
    [rising] 从{ $before }%升到了{ $now }%
    [falling] 从{ $before }%降到了{ $now }%
   *[steady] 稳定在{ $now }%左右
}。
costliest-part = { $part ->
    [opening] 你在开局时浪费的步数最多。
   *[middle] 你在中局时浪费的步数最多。
    [finish] 你在收尾时浪费的步数最多。
}
part-of-game = { $part ->
    [opening] 开局
   *[middle] 中局
    [finish] 收尾
}
most-common-slip = 你最常见的小失误是{ $kind }。
take-lesson = 去学这一课
solve-puzzles = 去解谜题
reset-question = 所有胜负、连胜、纪录和动物的星星都会清除，等级分和棋艺小结也一样。
restart-title = 重新开始这一局？
restart-question = 已经走的棋都会清除。
resign-title = { $you ->
    [yes] 这局要认输吗？
   *[no] { $name }要认输吗？
}
resign-ends-game = 对局到此结束。
resign-hands-over = { $you ->
    [yes] 你的棋子由{ $camper }接手，其他人接着下。
   *[no] { $name }的棋子由{ $camper }接手，其他人接着下。
}
resign-is-final = 认输后不能反悔。
resign-on-turn = 轮到你时才能认输，你的棋子会由动物接手。
ends-streak = { $wins ->
    [1] 你刚赢下1局，连胜将就此中断。
   *[other] 你的{ $wins }连胜将就此中断。
}
costs-rating = 等级分会按输棋计算。

share-their-move = 朋友会收到这局棋的链接，可以走下一步，再发回给你。
share-your-move = 朋友会收到这局棋的链接，现在可以先看看，轮到时再走。
share-hand-over = 链接会告诉朋友们你认输了。他们接着下，你的座位由动物来坐。
share-finished = 朋友会收到这局棋的链接，可以看结果，也可以一步步回看。
share-as-text = 这里无法生成链接，所以朋友会收到写有每一步的文本。
link-names = 链接里的名字：{ $names }。
share-no-names = 不会附带名字。
send-link = 发送链接
share-text = 要分享的对局
share-text-help = 朋友在“菜单”里选“我的对局”，再选“粘贴对局”，就能打开这段文本。
was-shared = 如果没发出去，可以再分享一次。
was-copied = 已复制，粘贴到想发的地方吧。
copy-by-hand = 请自己复制选中的文本，再粘贴到想发的地方。
was-not-sent = 尚未发送。
paste-help = 对局的链接或文本（最多{ $moves }步）
export-help = 正在把你的设置、战绩、进度和对局下载为一个文件。如果没收到文件，请改为复制这段文本。
export-text = 导出的文本
export-advice = 浏览器保存的内容可能会丢失，请留好这个文件作备份。如果没把游戏添加到主屏幕，一周不玩，Safari就可能清除数据。
import-file = 选择导出的文件（最大{ $megabytes } MB）
import-text = 或粘贴其中的文本
import-contents = { $results }条胜负记录、{ $studies ->
    [0] {""}
   *[other] { $studies }个分析棋盘、
}{ $solved ->
    [0] {""}
   *[other] { $solved }个已完成的谜题和课程、
}{ $finished }局已结束的棋和{ $unfinished }局没下完的棋
import-question = 你现有的设置、{ $stored }，将被替换为文件中的设置、{ $file }。{ $playing ->
    [yes] 当前对局也会结束。
   *[no] {""}
}
imported = { $lasting ->
   *[yes] 已导入。
    [no] 已导入，但浏览器禁止存储，所以仅本次有效。
}

stored-kind = { $kind ->
    [settings] 你的设置
    [statistics] 你的战绩
    [progress] 你的谜题或课程进度
   *[game] 一局已保存的棋
}
storage-unavailable = 存储被禁用或空间已满。你可以继续玩，但新内容不会保存。
storage-damaged = { stored-kind }无法读取。{ $backup ->
    [yes] 已保留一份备份。
   *[no] 没有空间备份，原数据保持不变。
}
storage-newer = { stored-kind }来自更新的版本，将保持原样。
no-portraits = 动物们的头像加载失败。
no-language = 该语言加载失败。
no-puzzles = 谜题加载失败。
puzzle-is-not-out = 那天的每日一题还没有发布。
game-is-gone = 这局棋的存档已经不在了，可能已在另一个标签页中被删除。
review-is-help = 没下完就复盘算作辅助，所以本局不算纪录。
friend-moved-for-you = 朋友替你走了棋，所以这是一份练习副本。你自己的那一局还在“我的对局”里。
link-moves-for-you = 这个链接里有你这一方的棋步，但不是在这台设备上走的。
link-has-other-moves = 这个链接里之前的棋步和你的对局不一致。你的对局保持原样。
ignored-parameter = 已忽略网址中的“{ $name }”：{ $cause }。
bad-parameter = “{ $text }”不是{ $name ->
    [players] 2、3、4或6
    [level] easy、medium或hard
    [camper] 1到{ $campers }的动物编号
    [first] you或camper
    [home] thirty或all-ten
    [hops] classic或long
    [marbles] 6、10或15
    [lang] { $languages }中的一个
    [puzzle] daily或谜题编号（如chain-1）
    [speed] slow、normal、fast或instant
    [seed] 0到18446744073709551615的整数
    [link-base] 以 https:// 或 http:// 开头且不含 # 和空格的网址
   *[other] off或on
}
cannot-show-game = 无法显示这局棋：{ $cause }。
link-cut-short = 链接不完整，请对方发来完整的链接
link-damaged = 链接在传送途中被改动了，请对方重发一次
link-newer = 链接来自更新版本的游戏
link-no-game = 这既不是对局的链接，也不是对局的文本
too-many-moves = 步数超过了{ $moves }步
illegal-move = 第{ $number }步（{ $played }）不合规则，{ $why ->
    [over] 对局已经结束
    [pass] 只有无棋可走时才能轮空
    [keep-out] 按禁止停留规则，不能停在那个角里
    [finished] 已全部到达的玩家只能轮空
    [marble] 走棋的一方在那里没有棋子
   *[unreachable] 走一格或连跳都到不了那里
}
notation-unexpected = “{ $text }”不是{ $wanted ->
    [hole] 棋盘上的位置
    [move] N1-M5或pass这样的走法
    [seat] 代表玩家的数字（从红方的0到白方的5）
    [count] 0到4294967295的步数
   *[position] 局面的一部分（走法应写在“;”之后）
}
notation-row-count = 局面应有17行，用“/”连接，这里却有{ $rows }行
notation-row-stray = 第{ $row }行的“{ $stray }”既不是表示空位的“.”，也不是表示棋子的数字0到5
notation-row-length = 第{ $row }行的长度应为{ $length }，而不是{ $found }
notation-no-turn = 各行之后必须写明走棋一方的数字，以及已走的步数
notation-in-move = 第{ $number }步：{ $cause }
notation-marble-count = { colour }（写作“{ $digit }”）应有{ marbles-in-words }颗棋子，而不是{ $found }颗
notation-seating = 玩家必须是红方一人（写作0）、红蓝两方（0 3）、红粉绿三方（0 2 4）、粉白以外的四方（0 1 3 4）或全部六方
notation-empty-seat = 轮到{ colour }（写作“{ $digit }”）走棋，但这一方没有棋子
not-imported = 未能导入：{ $cause }。没有做任何更改。
file-too-large = 文件超过了{ $megabytes } MB的上限
file-unreadable = 浏览器无法读取该文件
file-not-unicode = 文件是用其他编码保存的。请使用导出的原文件，或以UTF-8重新保存
file-empty = 内容是空的
file-foreign = 这不是落叶松湖导出的文件
file-newer = 文件来自更新版本的游戏
file-repeats-game = 有两局棋的编号都是{ $id }
file-has-no-room = 浏览器的存储空间已满，或存有不能改动的数据
file-damaged = 文件已损坏或不完整{ $detail ->
    [none] {""}
   *[other] （{ $name ->
        [none] {""}
       *[other] 在{ $name }中，
    }{ $detail }）
}
bad-field = { $field }缺失或取值有误
bad-number = { $field }：必须是0到4294967295的整数
unsound-tally = 对战{ $camper }的{ $players }人局战绩对不上

help-title = 规则与帮助
help-lead = 比比谁先把棋子送过六角星棋盘。对面虚线框出的角，就是你的终点。跳棋不吃子。
help-step = 走一格
help-step-picture = 一颗棋子，周围六个位置上各有一个圆点
help-step-text = 轮到你时，移动一颗棋子。它可以走到任何相邻的空位，这些位置标有*圆点*。
help-hop = 跳跃
help-hop-picture = 一颗棋子越过红色和蓝色的棋子，连跳三次
help-hop-text = 也可以跳过任何颜色的相邻棋子，落到它正后方的空位。只要能跳就可以一直跳，这叫连跳。*金色圆圈*表示跳一次，*虚线圈*表示一整串连跳。同一步里不能又走又跳。
help-long = 隔空跳
help-long-picture = 一颗棋子从三格外起跳，落在另一颗棋子后方三格处
help-long-text = 玩隔空跳时，同一直线上的棋子隔多远都能跳。起跳时离它多远，就落在它后面多远，沿途其他位置必须都是空的。
help-win = 怎样获胜
help-win-picture = 十颗红色棋子填满最上方的角
help-win-text = 最先把十颗棋子都送进终点的人获胜。
help-thirty = 30步规则
help-thirty-picture = 九颗红色棋子和一颗插旗的蓝色棋子填满最上方的角
help-thirty-text = 谁也别想赖在你的终点里拦住你。每人都走满30步后，留在那里的对手棋子也算你的：终点填满，且至少有一颗是你自己的，你就赢了。从第25步起，你那些会算给对手的棋子会插上小旗。不想用这条规则，就把*怎样算赢*改成*十子全到*。
help-stall = 下成僵局怎么办
help-stall-picture = 四颗蓝色棋子封住了最上方空着的尖角
help-stall-text = 如果每人都走了30步，却谁都没有比以往更接近终点，就是僵局，对局结束。剩余格数最少的人获胜，一样多就是平局。结束前十步会有提醒。
help-set-up = 更多玩法
help-set-up-text = 在首页点你的对手，打开*开局准备*。选好谁来下，再选一种玩法：经典、快速、隔空跳、大部队、组队或每人两色。在*更多*里可以逐条改规则。想和朋友用一个屏幕轮流下，就选*朋友*，再选*开始游戏*。
help-places = *第二名和第三名*：三人或以上时，第一名到达后，其他人可以接着下，直到只剩一人。已到达的棋子留在棋盘上。如果下成僵局，其余名次按离终点的远近来排。
help-marbles = *快速*玩法每人六颗棋子。*大部队*每人十五颗，两个人下，30步规则要到第45步才生效。终点的位置总是和棋子一样多。
help-keep-out = *禁止停留*：其他的角可以跳着经过，但只能停在自己出发的角、自己的终点或棋盘中间。
help-teams = *组队*：四人或六人时，面对面的两人一队，两人都到达就获胜。队友的棋子不能算作你的；你还有棋子留在出发的角里，就不算到达。下成僵局时，两位队友的剩余格数加在一起算。玩*每人两色*时，一队的两种颜色都由一个人来走。
help-mixed-ages = *老少同玩*：开启让先后，一个人可以在开局前先走最多三步。关掉*显示整串连跳*，就能自己找连跳。
help-controls = 操作
help-controls-text = 先点自己的棋子，再点圆点或圆圈，也可以直接把棋子拖过去。按住圆圈可查看路线：滑到别的圆圈上就改选那里，滑到空白处就取消。跳到金色圆圈后，可以接着跳，或点*走完了*。*悔棋*可以一步步往回退。双指张开可放大棋盘。在*棋谱*里，点哪一步就回放哪一步，还能旋转棋盘。想认输，就选*菜单*，再选*认输*。
help-key-arrows = *方向键*
help-key-arrows-text = 在棋盘上移动
help-key-next = *N* *Shift+N*
help-key-next-text = 下一个或上一个棋子或标记
help-key-tap = *Enter* *空格*
help-key-tap-text = 点选当前位置
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = 走完了、悔棋、恢复、提示、回放上一步
help-key-type = *T*
help-key-type-text = 输入走法，如 n1 m5，或查询：棋子、走法、上一步、棋盘
help-key-back = *Esc* *Backspace*
help-key-back-text = 把棋子放回原处
help-holes = 各行从上到下标为A到Q，每行的位置从左往右编号。I5是正中心。
help-campers = 动物们
help-campers-text = 一起露营的十二位动物都由电脑来下，一位比一位强，你想挑战谁都行。*简单*级只看一步，会漏掉长连跳。*中等*级能看三步，但也会像人一样看走眼。*困难*级会在0.2秒内尽量往远处算。提示给出的就是困难级的走法。
help-better = 提高棋艺
help-better-text = *教程*里有小课和分析棋盘，*谜题*永远做不完。下完一局后，*复盘*会告诉你胜负的关键，你的失误还会变成谜题再出现。用左右键逐步查看，N键跳到下个关键点。
help-accuracy = *准确率*表示你的走法与困难级的走法有多接近。走得一样好得100分，浪费半步或更多得0分。
help-online = 在线对战
help-online-text = 选*朋友*，再选*邀请*，然后发送链接或念出邀请码。朋友点*加入*就行。可以现在就下，也可以每天走一步。在*棋桌*里能看到谁在，*悔棋*会先征求其他人同意。谁都不用注册账号。
help-link = 链接对战
help-link-text = 选*朋友*，再选*链接对战*，走一步棋，然后*分享*对局。朋友打开链接，走一步，再分享回来。整局棋都在链接里，谁都不用注册账号。
help-questions = 常见问题
help-count = 一共有多少棋子和位置？
help-count-text = 棋盘上有121个位置。每人十颗棋子，所以一局会用到20至60颗。
help-start = 大家从哪里出发？
help-start-text = 两人时面对面。三人时各隔一个角。四人时两两相对。六人时占满六个角。
help-start-picture = { $players }人对局的开局摆法
help-lodger = 对手的棋子在我的终点里怎么办？
help-lodger-text = 先填满其他位置。每人都走满30步后，那颗棋子就算你的。玩*十子全到*时只能等它离开，所以别把它堵在里面。
help-guest = 我的棋子能停在别人的终点里吗？
help-guest-text = 可以，除非开了*禁止停留*。但从第30步起，它可能会算给对方，所以别久留。
help-skill = 怎样才能下得更好？
help-skill-text = 让棋子结伴前进，隔一格放一颗，搭成可以连跳的桥。多找长连跳，对手的棋子也能借用。别让棋子掉队，落单了就只能一格格走。还有，先填终点最里面的尖角。
help-china = 跳棋起源于中国吗？
help-china-text = 不是。它在19世纪90年代出现于德国，名叫Stern-Halma，是更早的正方跳棋（Halma）的星形版本。英文里“中国跳棋”这个名字，是后来在美国起的。

end-of-catalogue = {""}
