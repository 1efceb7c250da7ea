### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = 简体中文
language-tag = zh-Hans

page-title = 落叶松湖跳棋
page-description = 在湖边铺开露营毯，下一盘跳棋。可供2至6人同玩。
title = 落叶松湖
subtitle = 跳棋
loading = 正在铺毯子…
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
kin-name = { colour }{ camper-name }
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
play-at-table = 开始
challenge = 挑战{ $name }
try-camper = 试试{ $camper }
continue = 继续游戏
new-game = 新对局
start-new-game = 开始新对局
restart = 重新开始
confirm-restart = 重新开始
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
show-best-chain = 最佳连跳
whole-board = 完整棋盘
load-again = 重新加载
close-move-list = 关闭棋谱
dismiss-tips = 关闭小贴士
show-tips = 重新显示小贴士
daily-puzzle = 每日一题
puzzles = 谜题
earlier-month = 上个月
later-month = 下个月
learn = 教程
first-lesson = 学下跳棋
try-over = 再试一次
next = 继续
next-lesson = 下一课
next-puzzle = 下一题
show-solution = 看答案
share-result = 分享
copy-result = 复制
review = 复盘
summary = 总结
find-better = 找找好棋
show-line = 看推荐
explore = 试下
back-to-review = 返回
next-moment = 下个关键点
previous-move = 上一步
next-move = 下一步
play-through = 自动播放
stop = 停止
analyse = 分析
try-again = 从这里重下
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
copy-text = 复制棋谱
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
your-home = 目标/区域
hole = { $hole }，{ $contents }{ $home ->
    [none] {""}
   *[other] ，{ $home }
}{ $flagged ->
    [yes] ，已按到达规则插旗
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
    [yes] 在你的目标区域内
   *[no] 在{ $name }的目标区域内
}
tap-pick-up = 拿起
tap-put-down = 已拿起。放下
tap-end-turn = 已拿起。停在这里
tap-step = 走到这里
tap-hop = 跳到这里
tap-chain = 连跳{ $hops }次到这里
tap-go-back = 退回这里

start-a-game = 开始一局
with-friends = { $friends ->
    [1] { $name }由朋友来下。
   *[other] 和{ $friends }位朋友一起玩。
}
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
kind-of-move = { $hops ->
    [none] 轮空
    [0] 走一格
    [1] 跳跃
   *[other] { $hops }连跳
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
unsent = 点“分享”，把这步棋发出去。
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
skipping = 正在下完剩下的棋…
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
stall-warning = 毫无进展：再过{ $rounds }轮，将按僵局规则结束。
home-warning = 从第{ $turns }步起，{ $marbles ->
    [1] 这颗棋子
   *[other] 这些棋子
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
won-both-home = 两位队友用{ count-of-moves }全部到达。
all-placed = 名次全部揭晓。
placed-by-stall = 对局按僵局规则结束，其余名次按距离排定。
everybody-passed = 大家都无棋可走了。
won-all-ten = { marbles-in-words }颗棋子{ count-of-moves }全部到达。
won-full-home = 用{ count-of-moves }填满目标区域：按{ $turns }步规则，计入{ $flagged }颗插旗的棋子。
won-by-stall = { count-of-moves }后按僵局规则结束，离目标最近者获胜。
drawn-by-stall = { count-of-moves }后按僵局规则结束，不分上下。
ranking = 排名及剩余格数
rank-place = { $place }.
rank-home = 已到达
rank-steps-left = 还差{ $steps }格
new-records = { $records ->
   *[other] 新纪录！
}
record-fewest-moves = 最少步数：{ $moves }。
record-longest-chain = 最长连跳：{ $hops }次。
record-best-streak = 最高连胜：{ $wins }。
best-chain = 回放：{ $you ->
    [yes] 你
   *[no] { $name }
}的{ $hops }连跳
rating-change = 等级分 { $rating }{ $by ->
    [0] {""}
   *[other] （{ $up ->
        [yes] +
       *[no] −
    }{ $by }）
}
assisted-win = 借助过指点或悔棋，获胜不计入纪录。
result-of-practice = 这是练习局，不计入战绩。
result-of-house-rules = 使用这些自定规则的对局不计入战绩。
first-result-stands = 这是练习局，战绩以第一次的结果为准。

who-led = 局势走向
position-in-game = 对局进度
review-keys = 左右键逐步查看，N键跳到下个关键点，空格键播放，Esc键退出。
key-moments = 关键点
moment-best = 妙手
moment-turning-point = 转折
whose-moves = 看谁的棋
moment-mistake = 亏{ $cost }步
moment-worst = 最亏{ $cost }步
analysing = 正在分析：{ $done }/{ $all }
analysis-failed = 分析失败
nothing-to-review = 还没有可复盘的棋
on-course = 预计{ count-of-moves }完成
about-level = 势均力敌
leads = { $you ->
    [yes] 你
   *[no] { $name }
}领先{ count-of-moves }
standing = { $standing }。
review-move = 第{ $number }步。
game-so-far = 目前就下到这里。
played = { $you ->
    [yes] 你走的是{ journey }。
   *[no] { $name }走的是{ journey }。
}
good-move = 好棋。
fair-move = 这步还可以。
best-moment = 你最精彩的一步：{ journey }。
best-moment-seen = 你最精彩的一步！
small-mistake = 这步棋稍微亏了一点。
mistake = 这步棋大约亏了{ count-of-moves }。
turned-here = 局势在这里出现转折。
worst-move = 这是你最亏的一步。
better-was = 更好的走法是{ journey }。

summary-accuracy = { $you ->
    [yes] 你的准确率：{ $percent }%。
   *[no] { $name }的准确率：{ $percent }%。
}
summary-chain = 最佳连跳：第{ $number }步的{ $hops }连跳。
summary-no-chain = 这局没有连跳。
summary-close = 直到最后都难分高下。
summary-led = { $you ->
    [yes] 你一路领先。
   *[no] { $name }一路领先。
}
summary-turned = { $you ->
    [yes] 从第{ $number }步起，你占了上风。
   *[no] 从第{ $number }步起，{ $name }占了上风。
}
exploring = 试下中
your-move-for = { $you ->
    [yes] 轮到你了。
   *[no] 请替{ $name }走一步。
}
line-is-playing = 正在演示推荐走法…
in-the-game = 实战中：{ $standing }。
hard-would-play = 困难级会选择{ journey }。
hard-would-play-seen = 困难级会按白色箭头走。
mistake-number = 第{ $turn }步 · { $number }/{ $all }
quiz-task = 你当时走的是{ journey }。找一步更好的棋吧。
quiz-task-seen = 轨迹是当时的走法。找一步更好的棋吧。
judging = 我看看…
not-judged = 无法评判。
as-good-as-hard = 这步棋不输困难级对手。
same-move = 这就是当时走的那一步。
still-costs = 这样走大约亏{ count-of-moves }。

missed-chain = 本来有更长的{ $hops }连跳。
broke-ladder = 这步拆掉了你自己能连跳{ $hops }次的桥。
missed-ladder = 本来可以搭一座能连跳{ $hops }次的桥。
gave-chain = 这步送给{ $name }一个{ $hops }连跳。
left-chain = 这步没挡住{ $name }的{ $hops }连跳。
left-behind = 这步让一颗棋子掉了队。
ran-ahead = 这步只顾往前冲，没带上后面的棋子。
strayed = 这步偏离了容易搭桥的中路。
blocked-home = 这步堵住了自己进入目标区域的路。
missed-ground = 换一种走法能多前进{ $steps }格。
missed-stronger = 还有更强的走法。
why-chain = 这步能连跳{ $hops }次。
why-ladder = 这步能搭一座连跳{ $hops }次的桥。
why-block = 这步能挡住{ $name }的{ $hops }连跳。
why-straggler = 这步不会让棋子掉队。
why-home = 这步先填目标区域的最里面。
why-ground = 这步能前进{ $steps }格。

pack-name = { $pack ->
   *[daily] 每日
    [chain] 连跳
    [ladder] 搭桥
    [home] 收官
}
pack-help = { $pack ->
   *[daily] 大家做的是同一道题。周一简单，周末较难。往日的题也能做，但不计入连续天数。
    [chain] 找出前进最多的那一步。越往后越难。
    [ladder] 用两步前进得最多，第一步看着可不起眼。越往后越难。
    [home] 用最少的步数把十颗棋子都送进目标区域。越往后越难。
}
pack-progress = 已解开 { $solved }/{ $all }
puzzle-title = { $pack ->
   *[daily] 第{ $number }题
    [chain] 连跳 { $number }
    [ladder] 搭桥 { $number }
    [home] 收官 { $number }
}
is-solved = 已完成
streak = { $days ->
    [0] 还没有连续记录
   *[other] 已连续{ $days }天
}
streak-best = { $days ->
    [0] 解开今天的题，开始打卡吧
   *[other] 最长：{ $days }天
}
solo-note = { $best ->
    [none] 用最少的步数穿过空棋盘
   *[other] 个人最佳：{ $best }步
}
grade = 难度 { $grade }/{ $hardest }
moves-made = 已走步数：{ $done }/{ $all }
steps-so-far = 已前进：{ $gain }/{ $par }格
your-move-alone = 轮到你了。
task-home = 用{ count-of-moves }把十颗棋子都送进目标区域。别的棋子不会动。
task-chain = 找出能前进{ $steps }格的连跳。可能要横着跳或往回跳。
task-ladder = 用两步前进{ $steps }格：先搭桥，再过桥。
solved = 解开了！
solved-home = 十颗棋子{ count-of-moves }全部到达，不可能更快了。
solved-gain = 前进了{ $steps }格，不可能更远了。
solved-streak = { streak }。
solved-before = 这道题你已经解开过了。
new-daily-puzzle = 每日一题更新了。
not-quite = 差一点。
short-of-home = 仍有{ $marbles }颗棋子在外，还差{ count-of-steps }。
short-of-par = 最佳走法能前进{ $par }格，你还差{ count-of-steps }。
count-of-steps = { $steps }格
solution-shown = 就是这样走的。
solution-try = 现在你来试试吧。
daily-result-text = 要分享的话
daily-result-help = 这句话不会泄露答案。
daily-result = 落叶松湖每日一题 #{ $number } { $marks } { $tries ->
    [1] 一次就解开
   *[other] 试了{ $tries }次解开
}{ $hints ->
    [0] 。
   *[other] ，用了{ $hints }次提示。
}

lesson-number = 第{ $number }课
stages-done = 已完成：{ $done }/{ $all }
stars-on = 星星：{ $holes }。
lesson-title = { $lesson ->
   *[step] 走一格
    [hop] 跳一跳
    [chain] 连跳
    [ladder] 搭桥
    [together] 一个都不落下
    [home] 填满目标区域
    [block] 挡路
    [long] 隔空跳
}
lesson-step-1 = 点一下你的棋子，再点一下金色的星星。
lesson-step-2 = 一格一格，走到星星那里。
lesson-hop-1 = 跳过别人的棋子，跳到星星上。
lesson-hop-2 = 也可以跳过自己的棋子。
lesson-chain-1 = 跳一下，再跳一下！先点你的棋子，再点星星。
lesson-chain-2 = 连跳还能转弯。一口气跳到星星上吧。
lesson-ladder-1 = 棋子隔一格排一颗，就成了桥。先走到近处的星星，再过桥跳到远处的星星。
lesson-ladder-2 = 桥缺了一块。用两步到达星星。
lesson-together-1 = 趁桥还在，快让最后面的棋子跟上。
lesson-together-2 = 每次都让后面的棋子跳。用四步到达两颗星星。
lesson-home-1 = 趁路还通，先填最里面的尖角。
lesson-home-2 = 用两步填满目标区域。哪颗棋子还能往里走？
lesson-block-1 = 对手有一串长长的连跳。快挡住它的路。
lesson-block-2 = 对手赖在你的目标区域里。30步后那颗棋子就算你的，把最后一个空位填上吧。
lesson-long-1 = 还有一种玩法叫隔空跳：起跳时离棋子多远，就落在它后面多远。
lesson-long-2 = 隔空跳也能连跳。一步到达星星吧。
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
    [block] 可以挡别人的连跳，但别赖在对手的目标区域里。
    [long] 在“自定规则”里可以开启隔空跳。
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
listed-crossed = { $number }步
listed-winner = { $name }用{ $number }步获胜
listed-team = { $first }和{ $second }用{ $number }步获胜
listed-verdict = { $verdict ->
    [won] { $number }步获胜
    [lost] { $number }步落败
   *[drawn] { $number }步战平
}
counts-as = 战绩按本局遇到的最弱对手计：{ $level }。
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
results-stay = 你的战绩和等级分不会改变。
full-question = 没下完的对局已超过{ $most }局，请删除一局。最早的排在最前面。
storage-is-full = 存储空间已满，新内容不会保存。请删除一些对局来腾出空间；想留备份的话，请先导出。最早的排在最前面。
there-is-room = 现在有空间了。

level = 难度
level-note = 立即生效；战绩按本局遇到的最弱对手计
next-level-is = 下一局的难度：{ $level }。
easy-to-see = 清晰显示
remarks = 动物说话
next-game = 下一局的设置
backup = 备份
friends-here = 用这台设备同玩的朋友
friends-note = 点选座位
seat-friend = 朋友
seat-camper = 动物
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
first-camper = 动物
applies-to-next-game = 下一局起生效。

rules-on = { $rules }。
rule-marbles = { $marbles }颗棋子
rule-teams = 组队
rule-places = 争名次
rule-keep-out = 禁止停留
rule-long-hops = 隔空跳
rule-all-home = { marbles-in-words }子全到
rule-head-start = 让先
rule-no-chain-marks = 无连跳标记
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
home-rule = 到达规则
home-thirty = { $turns }步规则
home-all-ten = { marbles-in-words }子全到
home-thirty-text = { $turns }步后，留在你目标区域里的对手棋子也算你的。
home-all-text = 目标区域只能用自己的棋子填满。
keep-out-text = 其他的角可以经过，但不能停留。
teams-text = 四人或六人时，面对面的两人一队，共同取胜。
mixed-ages = 老少同玩
head-start-none = 不让
head-start-length = { $moves ->
    [0] 不让先
   *[other] 开局前先走{ $moves }步
}
head-start-text = 让一个人在开局前先走几步。
head-start-for = 让谁先走
head-start-for-note = 用于“朋友”中的对局
head-start-left = { $moves ->
    [1] 再走一步，对局就开始。
   *[other] 大家等你先走{ $moves }步。
}
chain-marks = 连跳标记
chain-marks-text = 没有虚线圈，连跳就得靠自己发现了。
house-rules-note = 更改棋子数，或使用禁止停留、组队、让先时，对局不影响等级分和纪录。

camper-strength = { $level ->
    [none] { $rating }
   *[other] { $rating } · { $level }
}
camper-score = { $games ->
    [0] 还没交过手
   *[other] 你{ $won }胜{ $lost }负
}
badge = 全凭自己战胜
ladder-help = 等级分来自双人对局。不用提示、不悔棋而获胜就会加分；输棋或十步后放弃则会扣分。分数标准是本游戏自定的。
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

seats = 座位
seat = { colour }座位：{ player }
seat-name = 名字
own-name = 你的名字
name-length = 最多{ $most }个字
who-sits-here = 谁坐这里
a-person = 真人
turns-board = 轮到谁，棋盘就转向谁
table-help = 点一下座位即可更改。
link-seats-friends = 链接对战时，动物的座位也由朋友来坐。
table-score = 本桌胜局：{ $scores }
table-wins = { player } { $wins }胜
camper-at-table = { $name } { $strength }

your-rating = { $rating ->
    [none] 凭自己赢一场双人对局，即可获得等级分
   *[other] 你的等级分：{ $rating }
}
rules-prevent-rating = { $rated ->
    [yes] 在当前的自定规则下，等级分不会改变。
   *[no] 在当前的自定规则下，无法获得等级分。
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
tally-won-with-help = 借助帮助获胜
tally-streak = 连胜
tally-best-streak = 最高连胜
fewest-moves = 最少步数
longest-chain = 最长连跳
classic-hops = 经典跳法
long-hops = 隔空跳
no-best = –
solo-best = 单人挑战最佳：{ count-of-moves }
statistics-help = 练习局、和朋友的对局以及大多数自定规则的对局不计入战绩。借助指点或悔棋获胜，不计入纪录，也不影响连胜。十步后放弃会计入战绩，并中断连胜。
reset-title = 重置战绩？
reset-question = 所有胜负、连胜、纪录和徽章都会清除，等级分也一样。
restart-title = 重新开始这一局？
restart-question = 已经走的棋都会清除。
ends-streak = { $wins ->
    [1] 你刚赢下1局，连胜将就此中断。
   *[other] 你的{ $wins }连胜将就此中断。
}
costs-rating = 等级分会按输棋计算。

share-help = 打开的人都能看到这局棋。如果还没下完，对方可以走下一步，再发回给你。
link-names = 链接里的名字：{ $names }。
share-text = 要分享的对局
share-text-help = { $link ->
    [no] 此版本的游戏没有网址，所以会分享棋谱文本。
   *[yes] {""}
}要用棋谱打开对局，请选“我的对局”，再选“粘贴对局”。
was-shared = 如果没发出去，可以再分享一次。
was-copied = 已复制，粘贴到想发的地方吧。
copy-by-hand = 文本已选中。请复制后粘贴到想发的地方。
was-not-sent = 尚未发送。
paste-help = 对局的链接或棋谱（最多{ $moves }步）
export-help = 正在把你的设置、战绩、进度和对局下载为一个文件。如果没收到文件，请改为复制这段文本。
export-text = 导出的文本
export-advice = 游戏已请求浏览器保留这些数据，但如果没把游戏添加到主屏幕，一周不玩，Safari仍可能将其清除。这个文件就是你的备份。
import-file = 选择导出的文件（最大{ $megabytes } MB）
import-text = 或粘贴其中的文本
import-contents = { $results }条胜负记录、{ $solved ->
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
review-is-help = 没下完就复盘算作指点，所以本局不计入纪录。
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
link-no-game = 这既不是对局链接，也不是棋谱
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
    [seat] 0到5的座位号
    [count] 0到4294967295的步数
   *[position] 局面的一部分（走法应写在“;”之后）
}
notation-row-count = 局面应有17行，用“/”连接，这里却有{ $rows }行
notation-row-stray = 第{ $row }行的“{ $stray }”既不是“.”，也不是0到5的座位号
notation-row-length = 第{ $row }行的长度应为{ $length }，而不是{ $found }
notation-no-turn = 各行之后必须写明轮到哪个座位，以及已走的步数
notation-in-move = 第{ $number }步：{ $cause }
notation-marble-count = { $seat }号座位应有{ marbles-in-words }颗棋子，而不是{ $found }颗
notation-seating = 座位必须是“0”“0 3”“0 2 4”“0 1 3 4”或全部六个
notation-empty-seat = 轮到{ $seat }号座位走棋，但它没有棋子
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
help-lead = 比比谁先把十颗棋子送过六角星棋盘，进入虚线框出的目标区域。跳棋不吃子。
help-step = 走一格
help-step-picture = 一颗棋子，周围六个位置上各有一个圆点
help-step-text = 轮到你时，移动一颗棋子。它可以走到任何相邻的空位，这些位置标有*圆点*。
help-hop = 跳跃
help-hop-picture = 一颗棋子越过红色和蓝色的棋子，连跳三次
help-hop-text = 也可以跳过任何颜色的相邻棋子，落到它正后方的空位，只要能跳就可以一直跳下去。*金色圆圈*表示跳一次，*虚线圈*表示一整串连跳。同一步里不能又走又跳。
help-long = 隔空跳
help-long-picture = 一颗棋子从三格外起跳，落在另一颗棋子后方三格处
help-long-text = 开启这条自定规则后，同一直线上的棋子隔多远都能跳。起跳时离它多远，就落在它后面多远，沿途其他位置必须都是空的。
help-win = 怎样获胜
help-win-picture = 十颗红色棋子填满最上方的角
help-win-text = 最先把十颗棋子都送进目标区域的人获胜。在*十子全到*规则下，少一颗都不行。
help-thirty = 30步规则
help-thirty-picture = 九颗红色棋子和一颗插旗的蓝色棋子填满最上方的角
help-thirty-text = 除非选了“十子全到”，否则赖着不走可占不到便宜。每人都走满30步后，只要目标区域被填满，且其中至少有一颗是自己的棋子，就算获胜。从第25步起，你那些会算给对手的棋子将被插上小旗。
help-stall = 僵局规则
help-stall-picture = 四颗蓝色棋子封住了最上方空着的尖角
help-stall-text = 如果连续30轮谁都没有比以往更接近目标区域，对局就结束。剩余格数最少的人获胜，一样多则为平局。结束前十轮会有提醒。
help-places = *争名次*：三人或以上时，第一名到达后，其他人可以接着下。名次按到达的先后排定，棋子留在原处。只剩一人时结束。若因僵局规则结束，其余名次按距离排定。
help-marbles = *六颗或十五颗棋子*：起点和目标区域的位置数与棋子数相同。十五颗供两人对局，到达规则从30步改为45步后生效。
help-keep-out = *禁止停留*：除了自己的起点和目标区域，不能停在其他任何一个角里，但连跳时可以经过。
help-teams = *组队*：四人或六人时，面对面的两人一队，最先双双到达的一队获胜。队友的棋子不能替你填目标区域；你的起点里还有棋子时，你也不算到达。僵局规则按两位队友的剩余格数之和计算。
help-mixed-ages = *老少同玩*：开启让先后，一个人可以在开局前先走最多三步。连跳标记也可以关闭。
help-controls = 操作
help-controls-text = 先点带圈的棋子，再点标记，或直接把棋子拖过去。按住标记可查看路线：滑到别的标记上就改选那里，滑到没有标记的地方就取消。跳到金色圆圈后，可以接着跳，或点*走完了*。*悔棋*可以一步步往回退。双指张开可放大棋盘。在*棋谱*里可以回放上一步，还能旋转棋盘。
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
help-campers-text = 一起露营的动物共有十二位，一位比一位强，你想挑战谁都行。*简单*级只看一步，会漏掉长连跳。*中等*级能看三步，但也会像人一样看走眼。*困难*级会在0.2秒内尽量往远处算。提示给出的就是困难级的走法。
help-better = 提高棋艺
help-better-text = *教程*里有八节小课，每天还有一道新谜题。下完一局后，*复盘*会指出你最亏的几步，并说明亏在哪里。用左右键逐步查看，N键跳到下个关键点。
help-accuracy = *准确率*表示你的走法与困难级的走法有多接近。一步棋不亏得100分，亏半步或更多得0分。
help-link = 链接对战
help-link-text = 选*朋友*，再选*链接对战*，走一步棋，然后*分享*对局。朋友打开链接，走一步，再分享回来。整局棋都在链接里，谁都不用注册账号。
help-questions = 常见问题
help-count = 一共有多少棋子和位置？
help-count-text = 棋盘上有121个位置。每人十颗棋子，所以一局会用到20至60颗。
help-start = 大家从哪里出发？
help-start-text = 两人时面对面。三人时各隔一个角。四人时两两相对。六人时占满六个角。
help-start-picture = { $players }人对局的开局摆法
help-lodger = 对手的棋子在我的目标区域里怎么办？
help-lodger-text = 先填满其他位置。每人都走满30步后，那颗棋子就算你的。在“十子全到”规则下只能等它离开，所以别把它堵在里面。
help-guest = 我的棋子能停在别人的目标区域里吗？
help-guest-text = 只要没开“禁止停留”，任何一个角都可以经过或停留。但按30步规则，它会算给对方，所以别久留。
help-skill = 怎样才能下得更好？
help-skill-text = 让棋子结伴前进，隔一格放一颗，搭成可以连跳的桥。多找长连跳，对手的棋子也能借用。别让棋子掉队，落单了就只能一格格走。还有，先填目标区域最里面的尖角。
help-china = 跳棋起源于中国吗？
help-china-text = 不是。它在19世纪90年代出现于德国，名叫Stern-Halma，是更早的正方跳棋（Halma）的星形版本。英文里“中国跳棋”这个名字，是后来在美国起的。

end-of-catalogue = {""}
