### Every word that a player sees or hears. docs/languages.md says how to translate it. *Stars* make words bold.
### A message about a player has their $name, their marbles' $colour, and whether they are $you (yes or no).
### A variable that has no value is "none". $from, $to and $hole are holes, such as N1.
###
### Write for a child of eight and a grandparent. Give each of these words one translation, and use it for nothing else.
###   camper   one of the twelve animals that the computer plays      rival   any player who is against you
###   corner   one of the six triangles of the star                   home    the corner that a player must fill
###   move     all that a player does in one turn. "30 moves" counts one player's moves, not everybody's
###   step     a move to the next hole, and the unit of distance      hop     one jump over one marble
###   chain    two or more hops in one move                           ladder  marbles that lie ready for a chain
###   flag     the sign on a marble that is in a rival's home         stuck   nobody has got nearer home for 30 moves
###   rating   the number for how well somebody plays                 level   Easy, Medium or Hard
###   streak   wins, or days, in a row                                record  a personal best
###   help     Hint, Undo, or a review before the end, in "a win with help"
### Name players by their colour or their name, never by a seat's number.

## The language. These two, and those of the next group, are each one line with no variables.

language-name = English
language-tag = en

## Before the game has loaded

page-title = Tamarack Lake Chinese Checkers
page-description = Chinese checkers on a camp blanket by a lake, for two to six players.
title = Tamarack Lake
subtitle = Chinese Checkers
loading = Spreading the blanket…
# Play has been pressed before the game has arrived.
loading-game = Your game starts in a moment…
loading-is-slow = If this takes much longer, the download has failed. Please reload.
needs-javascript = This game needs JavaScript, which is switched off in this browser.
failure-title = Sorry, something went wrong
failure-load = The game could not be loaded. Check the connection and reload, or try a newer browser.
failure-sandbox = This copy of the game cannot run in a sandbox or from a folder. There, use the single file, tamarack-lake.html.
failure-browser = This browser is too old for the game, or has WebAssembly switched off.
failure-crash = The game stopped unexpectedly. Reload to go on from the last move.
failure-reload = Reload
failure-start-over = Start screen

## Names

# It also joins the lines of a long message.
between-sentences = {" "}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] Red
    [yellow] Yellow
    [pink] Pink
    [blue] Blue
    [green] Green
    [white] White
}
# The colour as it describes marbles.
colour-of-marbles = { $colour ->
   *[red] red
    [yellow] yellow
    [pink] pink
    [blue] blue
    [green] green
    [white] white
}
level-name = { $level ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[none] { $name }
}
# The second and further campers of one kind at a table. Each is named after what it wears: a bobble hat, spectacles,
# a daisy, a sailor's cap, a maple leaf. These are short, friendly nicknames of up to eight letters.
kin-name = { $number ->
   *[1] Bobble
    [2] Specs
    [3] Daisy
    [4] Skipper
    [5] Maple
}
camper-name = { $number ->
   *[1] Chipmunk
    [2] Frog
    [3] Turtle
    [4] Hare
    [5] Raccoon
    [6] Beaver
    [7] Otter
    [8] Moose
    [9] Fox
    [10] Bear
    [11] Owl
    [12] Loon
}
player = { $you ->
    [yes] You
   *[no] { $name }
}
count-of-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
count-of-hops = { $hops ->
    [one] 1 hop
   *[other] { $hops } hops
}
count-of-players = { $players ->
    [one] 1 player
   *[other] { $players } players
}
# A move, as in "Hint: N1 to L3 in 2 hops".
journey = { $hops ->
    [0] { $from } to { $to }
    [1] { $from } to { $to }
   *[other] { $from } to { $to } in { $hops } hops
}
marbles-in-words = { $marbles ->
    [6] six
    [15] fifteen
   *[10] ten
}
place = { $place ->
   *[1] 1st
    [2] 2nd
    [3] 3rd
    [4] 4th
    [5] 5th
    [6] 6th
}
move-number = Move { $number }

## Buttons

play = Play
play-second = Play second
play-first = Play first
play-solo = Solo crossing
play-by-link = Play by link
play-again = Play again
rematch = Rematch
play-on = Play on for places
skip-to-end = Skip to the end
house-rules = House rules
language = Language
challenge = Challenge { $name }
try-camper = Try { $camper }
continue = Continue
new-game = New game
start-new-game = Start new game
restart = Restart
confirm-restart = Restart
resign = Resign
undo = Undo
redo = Redo
hint = Hint
end-turn = End turn
pause = Pause
resume = Resume
retry = Try again
type-move = Type a move
turn-board = Turn board
move-list = Move list
notation = Notation
show-last-move = Show last move
show-best-chain = Watch longest chain
whole-board = Whole board
load-again = Try again
close-move-list = Close the move list
dismiss-tips = Dismiss tips
show-tips = Show tips again
daily-puzzle = Daily puzzle
puzzles = Puzzles
earlier-month = Earlier month
later-month = Later month
learn = Learn
try-over = Try again
next = Next
next-lesson = Next lesson
next-puzzle = Next puzzle
show-solution = Show solution
share-result = Share
copy-result = Copy
review = Review
done = Done
menu = Menu
settings = Settings
statistics = Statistics
reset = Reset
confirm-reset = Reset
help = Help
rules = Rules
campers = Campers
friends = Friends
your-games = Your games
finished-games = Finished games
show-older = Show older games
share = Share
copy-link = Copy link
copy-text = Copy as text
paste = Paste a game
open-pasted = Open
export = Export
copy-export = Copy
import = Import
check-import = Import text
confirm-import = Replace
remove = Remove
make-room = Make room
# It removes all the finished games that are listed, which are the oldest.
remove-oldest = Remove these finished games
keep-all = Keep them all for now
close = Close
cancel = Cancel
sound = Sound
fullscreen = Fullscreen
dismiss = Dismiss
open-as-new-game = Open as a new game

## The board

board = Board
board-keys = Arrows move, N jumps to the next marble or mark, Enter taps, T lets you type a move.
# Written on the board in two very short lines, which the slash divides.
your-home = Your/home
# What a screen reader calls a hole: "N1, your red marble, in Frog's home. Pick up".
hole = { $hole }, { $contents }{ $home ->
    [none] {""}
   *[other] , { $home }
}{ $flagged ->
    [yes] , with a flag: it can count as a rival's
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] {"."} { $tap }
}
hole-empty = empty
hole-star = a star to reach
hole-marble = { $you ->
    [yes] your { colour-of-marbles } marble
   *[no] { colour-of-marbles } marble
}
hole-home = { $you ->
    [yes] in your home
   *[no] in { $name }'s home
}
tap-pick-up = Pick up
tap-put-down = In hand. Put down
tap-end-turn = In hand. End the move here
tap-step = Step here
tap-hop = Hop here
tap-chain = Chain of { $hops } hops to here
tap-go-back = Go back to here

## Beside the board

start-a-game = Start a game
# Under a small picture, on the button that opens the set-up. It must be very short.
change-game = Change
on-this-device = Together on this device.
todays-waits = Today's puzzle is waiting.
todays-is-solved = Today's puzzle is solved.
moves-first = { $name } moves first.
players = Players
practice = Practice
# A small line on the scoreboard of a game by link.
sent-as = Your links are signed { $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] Your best { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] Hard { $hard } ·{" "}
}Best possible { $least }
# The words that can be typed besides the English ones, in lower case and separated by spaces. Fillers may stand between holes.
typed-marbles = marbles
typed-moves = moves
typed-last = last
typed-board = board
typed-fillers = to from
typing-example = n1 m5, or moves
typing-help = Two holes, such as n1 m5. Or ask with marbles, moves, last, board or one hole.
race = { $percent }% of the way home{ $leads ->
    [yes] , in the lead
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops } hops!
}
moves = Moves
no-moves = No moves yet.
# In the list of moves, under the mover's name. $way is the way that the marble went across the screen.
kind-of-move = { $hops ->
    [0] A step
    [1] A hop
   *[other] { $hops } hops
} { $way ->
   *[up] up
    [up-right] up and right
    [right] to the right
    [down-right] down and right
    [down] down
    [down-left] down and left
    [left] to the left
    [up-left] up and left
}
listed-pass = Could not move
# The status while a move from the list is shown again.
earlier-move = Move { $number } again.
# The first house rule that is on, and how many others there are.
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] pass
   *[other] { $played }
}

## The status

your-move = { $you ->
    [yes] Your move.
   *[no] Your move, { $name }.
}
paused = Paused.
moving = Moving…
is-moving = { $name } is moving…
is-thinking = { $name } is thinking…
is-next = { $name } is next.
cannot-move = { $you ->
    [yes] You cannot move.
   *[no] { $name } cannot move.
}
could-not-move = { $name } could not move.
camper-failed = The campers could not be loaded, or broke down.
camper-silent = The campers did not answer in time.
camper-illegal = Its move { $played } is against the rules.
game-is-full = No game goes on beyond { $moves } moves.
open-by-link = Make the first move. Then tap Share to send it to your friend.
unsent = Tap Share to send your move.
unsent-resignation = Tap Share to tell your friends.
handed-over = { $name } gave up, and { $camper } took over.
handed-over-on-time = { $name }'s time ran out, and { $camper } took over.
await-reply = Open their reply when it comes. You can share the link again.
# A message that names holes is only spoken if it has a twin that ends in "-seen", which is shown instead.
moved = { $you ->
    [yes] You moved { journey }.
   *[no] { $name } moved { journey }.
}
moved-seen = { $you ->
    [yes] You
   *[no] { $name }
} { $hops ->
    [0] took a step
    [1] hopped
    [2] hopped twice
    [3] hopped three times
    [4] hopped four times
    [5] hopped five times
   *[other] hopped { $hops } times
}.
passed = { $you ->
    [yes] You had no move and passed.
   *[no] { $name } had no move and passed.
}
before-that = Before that:
as-before = As before.
goal = Get your { marbles-in-words } { colour-of-marbles } marbles to the { $bearing ->
   *[0] top
    [1] top right
    [2] bottom right
    [3] bottom
    [4] bottom left
    [5] top left
}.
goal-solo = Get all { marbles-in-words } to the top in as few moves as you can.
partner = { $name } is your partner.
team = Team { $letter }
got-home = { $name } is home!
you-are-home = { $you ->
    [yes] You are home!
   *[no] Everybody here is home!
}
campers-play-on = The campers play on.
skipping = Skipping to the end…
pick-up = Pick up a ringed marble.
guide-step = Tap a dot to step.
guide-hop = Tap a ring to hop.
guide-step-or-hop = Tap a dot to step, or a ring to hop.
preview = { $hops ->
    [0] Step to { $to }.
    [1] Hop to { $to }.
   *[other] Make all { $hops } hops to { $to }.
}
preview-seen = { $hops ->
    [0] Step here.
    [1] Hop here.
   *[other] All { $hops } hops in one move.
}
open-chain = Hop again, or tap End turn.
must-hop-on = Keep out: you cannot stop here. Hop again.
hint-asked = Looking for a good move…
hint-shown = Hint: { journey }, as drawn.
hint-shown-seen = Follow the white arrow.
hint-marble = Hint: move the marble on { $hole }.
hint-marble-seen = Hint: move the shining marble.
hint-failed = No hint came. Tap Hint to try again.
tip-pick-up = Tip: tap a ringed marble to see where it can go.
tip-step = Tip: tap a white dot to step there.
tip-hop = Tip: tap a gold ring to hop over a marble.
tip-chain = Tip: a dashed ring is a chain of hops, all in one turn.
stall-warning = The game ends in { $rounds ->
    [one] 1 move
   *[other] { $rounds } moves
} unless someone gets nearer home.
home-warning = { $applies ->
    [yes] Since
   *[no] From
} move { $turns }, { $marbles ->
    [one] your marble with a flag counts
   *[other] your marbles with flags count
} for { $alone ->
    [yes] { $name }
   *[no] your rivals
}.

## Answers

nothing-in-hand = Pick up one of your ringed marbles first.
not-yours = That marble is { $name }'s. Yours are ringed.
hemmed-in = That marble has nowhere to go.
obstacle-taken = That hole is taken.
obstacle-step-after-hop = A step cannot follow a hop.
obstacle-not-one-marble = A hop needs exactly one marble to jump over.
obstacle-classic-distance = Hop over a marble next to yours, and land just behind it.
obstacle-long-distance = A hop needs the same gap on both sides.
obstacle-out-of-reach = No step or straight hop leads there.
obstacle-keep-out = Keep out: you cannot stop in that corner of the star.
finish-move-first = Finish your move first.
took-back-chain = Took back the hops.
took-back = Took back { $you ->
    [yes] your move
   *[no] { $name }'s move
} { $from } to { $to }{ $replies ->
    [0] {""}
    [one] {" "}and the reply
   *[other] {" "}and the replies
}.
took-back-seen = Took back { $you ->
    [yes] your move
   *[no] { $name }'s move
}{ $replies ->
    [0] {""}
    [one] {" "}and the reply
   *[other] {" "}and the replies
}.
not-understood = Type a move such as n1 m5, or marbles, moves, last or board.
resume-first = Press Resume to go on.
not-your-turn = No move can be made just now. Press Enter again on your turn.
no-marble-on = You have no marble on { $hole }.
cannot-go = { $from } cannot go to { $to }. { $cause }
goes-on-after-step = { $from } to { $to } is a step, which ends the turn. Type one move at a time.
your-marbles = Your marbles: { $holes }.
marbles-of = { $name }: { $holes }.
your-moves = You have { count-of-moves } to choose from. Type a hole to see where its marble can go.
moves-from = { $from } to { $holes }.
nobody-has-moved = Nobody has moved yet.
hole-answer = { $hole }: { $contents }.{ $holes ->
    [none] {""}
   *[other] {" "}It can go to { $holes }.
}

## The result

wins = { $you ->
    [yes] You win!
   *[no] { $name } wins.
}
own-team-wins = You win, with your partner!
team-wins = { $first } and { $second } win.
came-in-place = You came { place }.
crossed = You made it!
draw = It's a draw.
gave-up = { $you ->
    [yes] You gave up.
   *[no] { $name } gave up.
}
# $camper is the name of a camper, such as Frog, here and in the other messages about giving up.
stands-in = { $camper } takes over.
ran-out-of-time = { $you ->
    [yes] Your time ran out.
   *[no] { $name }'s time ran out.
}
called-off = The game was called off.
won-both-home = Both partners home in { count-of-moves }.
all-placed = Everybody has a place.
placed-by-stall = The game got stuck, so the other places go to those nearest home.
everybody-passed = Nobody could move.
won-all-ten = All { marbles-in-words } home in { count-of-moves }.
won-full-home = Home filled in { count-of-moves }. From move { $turns }, { $flagged ->
    [one] the marble of another colour counts
   *[other] the { $flagged } marbles of other colours count
} too.
won-by-stall = Nearest home when the game got stuck, after { count-of-moves }.
drawn-by-stall = Equally near home when the game got stuck, after { count-of-moves }.
ranking = Ranking, with the steps still to go
rank-place = { $place }.
rank-home = home
rank-gave-up = gave up
rank-out-of-time = out of time
rank-steps-left = { $steps ->
    [one] 1 step left
   *[other] { $steps } steps left
}
new-records = { $records ->
    [one] New record!
   *[other] New records!
}
record-fewest-moves = Fewest moves: { $moves }.
record-longest-chain = Longest chain: { $hops } hops.
record-best-streak = Best streak: { $wins }.
rating-change = Rating { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = A win with help, such as Hint or Undo, sets no record.
result-of-practice = This was practice, so it is not counted.
result-of-house-rules = Games with these rules are not counted in Statistics.
given-up-early = The game had only just begun, so it is not counted.
first-result-stands = You finished this game before, and only that result counts.

## The review

# Its buttons. Next key moment and More stand on the shelf of a small phone, and must be short.
previous-move = Previous move
next-move = Next move
next-moment = Next key moment
more = More
find-better = Find a better move
try-again = Play on from here
summary = Back to the summary
play-through = Watch the game
watch-from-here = Watch from here
stop = Stop
check-moves = Check the other moves
stop-analysing = Stop checking
whose-moves = Whose moves?
review-person = { $you ->
    [yes] Your moves
   *[no] { $name }'s moves
}

# One short line above the graph, like the six after it.
who-led = Who was ahead
analysing = Moves checked: { $done } of { $all }
analysis-failed = The moves could not be checked
nothing-to-review = No moves have been checked yet
on-course = At this pace, { count-of-moves } in all
about-level = The race is close
standing-before = Before it: { $standing }
leads = { $you ->
    [yes] You are
   *[no] { $name } is
} { count-of-moves } ahead
standing = { $standing }.
position-in-game = Place in the game
review-keys = The arrow keys go one move back or on, and Page Up and Page Down go five. N goes to the next key moment,
    Space plays the game through, and Escape leaves.

# Headlines.
looking-back = How did it go?
review-move = Move { $number }.
moment-best = Move { $number }: a great move!
moment-good = Move { $number }: a good move by { $name }.
moment-mistake = Move { $number }: a mistake.
moment-worst = Move { $number }: the mistake that hurt most.
game-so-far = That is the game so far.

played = { $you ->
    [yes] You played { journey }.
   *[no] { $name } played { journey }.
}
good-move = A good move.
fair-move = Not bad.
# A reason from the section after next follows each of these three.
chance-fell = This cut the chance of winning from { $before }% to { $after }%.
small-mistake = This was a little slow.
mistake = This wasted about { count-of-moves }.
better-was = A better move was { journey }.

# The story of a game is three sentences: one of the first three, one of the next two, and one of the four after those.
# They must be short. $won is yes or no.
story-result = { $you ->
    [yes] You
   *[no] { $name }
} { $won ->
    [yes] won
   *[no] lost
} by { count-of-moves }.
# $standing is such as "Fox is 3 moves ahead". $over says whether the game has ended.
story-standing = { $over ->
    [yes] At the end: { $standing }.
   *[no] So far: { $standing }.
}
story-crossed = You crossed in { count-of-moves }.
# $rival is a name, and $theirs a number of moves.
story-costs = { $you ->
    [yes] You
   *[no] { $name }
} wasted { count-of-moves } in all, and { $rival } { $theirs }.
story-own-costs = { $you ->
    [yes] You
   *[no] { $name }
} wasted { count-of-moves } in all.
story-turned = Move { $number } turned it: { $you ->
    [yes] your
   *[no] { $name }'s
} chance fell from { $before }% to { $after }%.
# There are always three slips or more. $kind is a slip-kind.
story-slips = There were { $slips } slips, most often { $kind }.
summary-chain = Longest chain: { $hops } hops, in move { $number }.
summary-no-chain = No chain of hops this time.
# A slip is a move that wastes a little. These follow "most often", here and in most-common-slip.
slip-kind = { $kind ->
   *[chain] missing a longer move
    [ladder] missing a ladder
    [block] giving a rival a chain
    [rear] leaving a marble behind
    [edge] straying to the side
    [home] filling the home slowly
}
accuracy = Accuracy { $percent }%
your-move-for = { $you ->
    [yes] Your move.
   *[no] Now move for { $name }.
}
mistake-number = Move { $turn } · mistake { $number } of { $all }
quiz-task = You played { journey }. Find a better move.
quiz-task-seen = The line shows the move you made. Find a better one.
judging = Let's see…
not-judged = That move could not be checked.
as-good-as-hard = That is one of the best moves here.
same-move = That is the same move as in the game.
still-costs = That wastes about { count-of-moves }.
comes-back = This one comes back in { $days } days.

## The analysis board, where the player moves for everybody and the game shows the best moves. $moves may be a fraction.
## A "line" is a series of moves, and a "variation" is a line that branches off the main one.

analysis-board = Analysis board
analysis-board-note = Try any moves, and see which are best.
analyse = Analyse
back = Back
# These two are on the shelf, and must be short. The first opens the editor for the position.
set-up = Set up
play-from-here = Play on
best-moves = Best moves
line-help = Press to see the line on the board, and again to make its first move.
no-line = No move yet
# Why a move is good. Three of these stand side by side on a small phone, so each must be very short.
line-chain = { $hops } hops
line-ladder = Builds a ladder
line-block = Blocks a chain
line-slow-rival = Gets in the way
line-rear = Brings up the rear
line-home = Fills the home
line-ground = { $steps ->
    [one] Gains 1 step
   *[other] Gains { $steps } steps
}
line-plan = Plans ahead
line-quiet = A quiet move
# Beside a move: that it is the best, in a very short word, or how many moves worse it is.
line-best = best
line-cost = −{ $moves }
line-replies = then { $replies }
chance-of = { $name }: { $percent }% to win.
variations = Variations
main-line = Main line
# $played is a move, such as N1–M5.
variation = { $number }. { $played }
# A short label on the scenery. $line is one of the two above, and there are two $lines or more.
line-in-view = { $line } · { $lines } lines
too-many-variations = A board holds { $most } lines. Remove a variation first.
remove-variation = Remove this variation
keep-analysis = Keep in Your games
new-analysis = New board
analysis-help = It thinks on while you look, up to { $millions } million positions. The figure beside a move is how many moves it wastes.
kept-analyses = Analysis boards
listed-study = { count-of-players }, move { $number }, { $lines ->
    [one] 1 line
   *[other] { $lines } lines
}
remove-study-title = Remove this analysis?
remove-study-question = It will be gone for good: { $study }.
share-study = Your friend gets this board, with all its variations.
editor-title = Set up a position
editor-help = Drag any marble to any hole.
who-moves = Who moves?
to-start = To start
fault-home-is-full = { $you ->
    [yes] Your
   *[no] { $name }'s
} home is full, so the game is over. Move a marble out.
fault-keep-out = { $marbles ->
    [one] The flagged marble is in a corner where it may not stop.
   *[other] The flagged marbles are in corners where they may not stop.
}
marbles-go-back = All marbles will go back to their start.
your-side = Your side
against = Against
play-from-here-help = This is practice, so it does not count in your statistics.

## Why a move was a mistake, and why a hint is good. "It" is the move. A chain here has two hops or more.

missed-chain = You could have hopped { $hops } times.
broke-ladder = It spoiled your own chain of { $hops } hops.
missed-ladder = You could have set up { $hops } hops for your next turn.
gave-chain = It opened a way for { $name } to hop { $hops } times.
left-chain = It did not stop { $name } from hopping { $hops } times.
left-behind = It left a marble behind.
ran-ahead = A marble at the back needed to catch up first.
strayed = It went to the side, where there is less to hop over.
blocked-home = It blocked the way into your own home.
missed-ground = { $steps ->
    [one] Another move got 1 step closer to home.
   *[other] Another move got { $steps } steps closer to home.
}
went-back = It went backwards.
missed-plan = { $steps ->
    [one] Another plan got 1 step farther in three moves.
   *[other] Another plan got { $steps } steps farther in three moves.
}
helped-rival = { $steps ->
    [one] It let { $name } get 1 step farther in two moves.
   *[other] It let { $name } get { $steps } steps farther in two moves.
}
slow-finish = The last marbles could have got home sooner.
missed-stronger = There was a better move.
why-chain = It makes { $hops } hops in one move.
why-ladder = It sets up { $hops } hops for your next turn.
why-block = It stops { $name } from hopping { $hops } times.
why-straggler = It leaves no marble behind.
why-rear = It brings up a marble from the back.
why-plan = It prepares your next moves.
why-slow-rival = It gets in the way of { $name }.
why-finish = It lines up your last marbles.
why-home = It fills the far end of your home first.
why-ground = { $steps ->
    [one] It gets 1 step closer to home.
   *[other] It gets { $steps } steps closer to home.
}

## Puzzles. A row is a line of holes across the board. "Home" is the triangle that the player's marbles must reach.

more-puzzles = More puzzles
calendar = Calendar
pack-name = { $pack ->
   *[daily] Earlier days
    [chain] Chains
    [ladder] Ladders
    [home] Get home
}
pack-help = { $pack ->
   *[daily] Mondays are easy and weekends are hard. Only today's puzzle adds to your days in a row.
    [chain] Hop as far as you can in one move. The puzzles get harder as you go.
    [ladder] A small first move sets up a long second one. The puzzles get harder as you go.
    [home] Get all your marbles home in a few moves. The puzzles get harder as you go.
}
pack-progress = { $solved } of { $all } solved
puzzle-title = { $pack ->
   *[daily] Puzzle { $number }
    [chain] Chain { $number }
    [ladder] Ladder { $number }
    [home] Get home { $number }
}
puzzle-rating = { $rating ->
    [none] As many as you like, at your own level.
   *[other] Your puzzle rating is { $rating }.
}
# How hard a rated puzzle is. It shares a line with the title.
puzzle-difficulty = Rating { $rating }
puzzle-rating-change = Your puzzle rating: { $rating } ({ $rose ->
    [yes] +
   *[no] −
}{ $points }).
puzzle-was-missed = Only a first try with no hint raises it.
own-mistakes = Your mistakes
own-mistakes-note = { $due ->
    [0] { $later } will come back in a few days.
   *[other] From your reviewed games: { $due } to put right.
}
is-solved = done
streak = { $days ->
    [0] A new puzzle every day
    [one] 1 day in a row
   *[other] { $days } days in a row
}
streak-best = { $days ->
    [0] How many days in a row can you solve it?
    [one] Your best is 1 day.
   *[other] Your best is { $days } days in a row.
}
solved-today = Solved! Come back tomorrow.
solo-note = Play alone: cross the board in as few moves as you can.{ $best ->
    [none] {""}
   *[other] {" "}Your best is { $best }.
}
# How hard a puzzle is. It shares a line with the title, so it must be short.
grade = { $grade ->
    [1] Very easy
    [2] Easy
   *[3] Medium
    [4] Hard
    [5] Very hard
}
moves-made = Moves made: { $done } of { $all }
# It also stands alone, on a small sign on the board.
count-of-rows = { $rows ->
    [one] 1 row
   *[other] { $rows } rows
}
your-move-alone = Your move.
task-home = Get all your marbles home, onto the stars. You have { count-of-moves } left.
task-chain = Bring one marble { count-of-rows } closer to home, with many hops in one move.
task-ladder = Get { count-of-rows } closer to home in two moves. Use the first to set up many hops.
task-block = Your rival is about to go { count-of-rows }. Find the move that leaves them no more than { $most }.
threat-is = Your rival threatens to go by { $holes }.
solved-block = Now your rival can go only { count-of-rows }.
not-blocked = Your rival can still go { count-of-rows }.
task-last-move = Now bring one marble { count-of-rows } closer to home, in one move.
task-finish-line = Can this marble cross the finish line, { count-of-rows } ahead? It may zigzag.
task-too-near = This marble is too close to home to go { count-of-rows }. Try another.
# These two are for screen readers. $from and $to are the holes at the ends of a row.
finish-line-at = { $from } to { $to } is the first row over the line.
rows-so-far = Rows gained so far: { $rows }.
solved = Solved!
solved-home = All home in { count-of-moves }. Nobody can do it faster.
solved-rows = You went { count-of-rows }. Nobody can go farther.
solved-streak = { streak }.
solved-before = You have already solved this one.
new-daily-puzzle = There is a new daily puzzle.
not-quite = Not quite.
short-of-home = You are out of moves, and { $marbles ->
    [one] 1 marble is
   *[other] { $marbles } marbles are
} not home yet.
short-of-goal = { $rows ->
    [0] You got no closer to home. You need { $goal } rows.
   *[other] You went { count-of-rows }, but you need { $goal }.
}
rows-bend = The side corners count as farther from home.
solution-shown = That is how it goes.
solution-try = Now try it yourself.
daily-result-text = The words to share
daily-result-help = { $link ->
   *[yes] Your friend gets these words, and a link to try the same puzzle.
    [no] Your friend gets these words.
} Your solution stays secret.
daily-result = Tamarack Lake daily puzzle #{ $number } { $marks } { $tries ->
    [one] Solved at the first try
   *[other] Solved in { $tries } tries
}{ $hints ->
    [0] .
    [one] , with 1 hint.
   *[other] , with { $hints } hints.
}

## While something takes more than a moment to arrive

loading-puzzles = Loading the puzzles…
loading-language = Loading the language…
loading-link = Making the link…

## Lessons. Children read the first three, so those need the simplest words.

strategy-lessons = Play better
lessons-welcome = New to the game?
lessons-help = { $all } short lessons show you how to play.
begin-lessons = Start the first lesson
lessons-progress = { $done } of { $all } lessons done
lessons-medal = Finish them all to earn a medal.
lessons-done = You did all the lessons!
lessons-ready = Here is your medal. You are ready to play!
play-after-lessons = { $first ->
    [yes] Play your first game
   *[no] Play a game
}
lesson-number = Lesson { $number } of { $all }
stages-done = Parts done: { $done } of { $all }
stars-on = Stars: { $holes }.
lesson-title = { $lesson ->
   *[step] Step
    [hop] Hop
    [chain] Chain
    [ladder] Build a ladder
    [together] Leave no one behind
    [home] Fill your home
    [block] Blocking
    [long] Long hops
    [openings] Two good openings
    [rear] Bring up the rear
    [blocking] Stop a chain
    [filling] A quick finish
}
lesson-step-1 = Tap your marble. Then tap the gold star.
lesson-step-2 = Walk to the star, one hole at a time.
lesson-hop-1 = Hop over the other marble, to the star.
lesson-hop-2 = You can hop over your own marbles too.
lesson-chain-1 = Hop, and hop again! Tap your marble, then the star.
lesson-chain-2 = A chain can turn corners. Reach the star in one move.
lesson-ladder-1 = Marbles with gaps between them make a ladder. Step to the near star. Then hop to the far one.
lesson-ladder-2 = This ladder needs one more marble. Reach the star in two moves.
lesson-together-1 = Hop to the star with the marble at the back, before it is left alone.
lesson-together-2 = Always hop with the one behind. Reach both stars in four moves.
lesson-home-1 = Fill the tip of your home first, while the way to it is open.
lesson-home-2 = Fill your home in two moves. Which marble can go deeper?
lesson-block-1 = The other marble could hop a long way. Stand in its way, on the star.
lesson-block-2 = A rival's marble is still in your home. After 30 moves it counts as yours, so fill the last hole.
lesson-long-1 = Some play with long hops: the same gap before the marble and after it. Hop to the star.
lesson-long-2 = Long hops make chains too. Reach the star in one move.
lesson-openings-1 = The cross caterpillar: step inwards from the corner of the front row. Then hop up from the back.
lesson-openings-2 = The sidewinder: step outwards with the same marble. Then hop up from the back.
lesson-rear-1 = The last marble needs the others as its ladder. Bring it up before they run on.
lesson-rear-2 = Bring both back marbles to the stars in three moves. The last one goes first.
lesson-blocking-1 = Your rival is about to hop over your own marbles. Take a rung out of that ladder.
lesson-blocking-2 = This chain has two ways on. Block it where both ways pass.
lesson-filling-1 = Make room: move a marble deeper into your home, and let the last one hop in.
lesson-filling-2 = Fill your home in three moves. Use the front marble as a rung before it goes in.
well-done = Well done!
lesson-star-left = Good! Now fill the star that is left.
lesson-missed = Try again, and follow the white arrow.
lesson-done = Lesson done!
lesson-moral = { $lesson ->
   *[step] A marble can step to any free hole beside it.
    [hop] A hop is as far as two steps. No marble is ever taken.
    [chain] Get all your marbles across first, and you win.
    [ladder] A small step now can bring a long chain next.
    [together] Together marbles hop. Alone they must walk.
    [home] Fill the deepest holes first, or you block your own way.
    [block] Get in your rival's way, but never stay in their home.
    [long] You can choose long hops in Game set-up.
    [openings] Both make a ladder at once, and wake the back rows.
    [rear] The race is won by your last marble, not your first.
    [blocking] Before you move, look for your rival's longest chain.
    [filling] A move inside your home can save two outside it.
}

## Lists of games

all-games = All games
unfinished = Unfinished
finished = Finished
rivals = { $names }
rivals-campers = { $players ->
    [2] Against { $camper }
   *[other] Against { $camper } and family
}
rivals-none = On your own
listed-on-board = On the board now
listed-your-move = Your move
listed-unsent = Your move is waiting to be sent
listed-unsent-resignation = You gave up, and have not told your friends yet
listed-their-move = Waiting for { $name }
# As in "2 players, Easy, won in 41 moves".
listed-game = { $practice ->
    [yes] Practice: { $company }, { $state }
   *[no] { $company }, { $state }
}
company-solo = Solo crossing
company-campers = { $level ->
    [none] { $players } players
   *[other] { $players } players, { $level }
}
company-friends = { $players } players, with friends
company-by-link = { $players } players, by link
listed-unfinished = move { $number }
listed-length = { $number ->
    [one] 1 move
   *[other] { $number } moves
}
listed-crossed = { listed-length }
listed-winner = { $name } won in { listed-length }
listed-team = { $first } and { $second } won in { listed-length }
listed-given-up = given up at move { $number }
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] won in { listed-length }
    [lost] lost in { listed-length }
   *[drawn] a draw after { listed-length }
}
# The $level is Easy, Medium or Hard, or a camper's name.
counts-as = The level changed, so this counts as a game against { $level }.
unfinished-help = { $games ->
    [0] None just now.
   *[other] Choose one to play on. There is room for { $most }.
}
finished-help = { $games ->
    [0] No finished games yet. Each game that you finish will wait here for review.
   *[other] Choose one to review it.
}
remove-title = Remove this game?
remove-question = { $rivals }: { $game }. It cannot be brought back.
remove-games-title = Remove these games?
remove-games-question = { $games ->
    [one] The oldest finished game
   *[other] The { $games } oldest finished games
} will be removed, and cannot be brought back.
table-score-falls = Wins at a table of friends count only while their games are kept.
share-end-again = If your friend still waits, share it again.
results-stay = Your statistics and rating stay as they are.
full-question = You have more than { $most } unfinished games. Please remove one. The oldest come first.
storage-is-full = Storage is full, so nothing new is saved. Remove some games to make room, and export first if you
    want a copy. The oldest come first.
there-is-room = There is room now.

## Settings

level = Level
level-note = changes at once, but the game counts at the easiest level it had
next-level-is = Level for the next game: { $level }.
easy-to-see = Easy to see
remarks = Campers make remarks
next-game = For the next game
backup = Keep a copy of your games
speed = Move speed
speed-value = { $speed ->
    [slow] Slow
   *[normal] Normal
    [fast] Fast
    [instant] Instant
}
off = Off
on = On
own-colour = Colour
first = Who moves first
first-you = You
a-friend = A friend
applies-to-next-game = This applies to the next game.

## House rules. The names that start with "rule-" lie beside the board, and must be short.

rules-on = { $rules }.
rule-marbles = { $marbles } marbles
rule-teams = Teams
rule-two-colours = Two colours
rule-places = For places
rule-keep-out = Keep out
rule-long-hops = Long hops
rule-all-home = All { marbles-in-words }
rule-head-start = Head start
rule-no-chain-marks = Chains hidden
rule-left-out = Left out: { $cause }.
conflict-places = playing for places needs three or more players
conflict-teams = teams need four or six players
conflict-fifteen = fifteen marbles are for one or two players
conflict-teams-with-places = teams do not play for places
marbles = Marbles
marbles-text = Six make a quick game, and fifteen a longer one for two.
hops = Hops
hops-classic = Classic
hops-long = Long
hops-text = { $long ->
    [yes] Hop a marble from any distance, and land as far beyond it.
   *[no] Hop a neighbour, and land just beyond it.
}
home-rule = How to win
home-thirty = { $turns }-move rule
home-all-ten = All { marbles-in-words }
home-thirty-text = Fill your home. After { $turns } moves, a rival's marble that is still in it counts as yours.
home-all-text = Fill your home with your own marbles only.
keep-out-text = A marble may pass through the star's other corners, but never stop in one.
teams-text = With four or six players, those who sit opposite win together.
two-colours-each = Two colours each
mixed-ages = For young and old
head-start-none = None
head-start-length = { $moves ->
    [0] No head start
    [one] 1 move before play
   *[other] { $moves } moves before play
}
head-start-text = One person makes a few moves before play begins.
head-start-for = Whose head start
head-start-left = { $moves ->
    [one] One more move, and the game begins.
   *[other] Make { $moves } more moves while the others wait.
}
chain-marks = Show whole chains
chain-marks-text = Dashed rings show where several hops in a row can lead. Switch them off to find your own.
house-rules-note = Games with 6 or 15 marbles, keep out, teams or a head start do not change your rating or records.

## The ladder of campers. $number is the camper's, from 1 for Chipmunk to 12 for Loon.

camper-strength = { $level ->
    [none] Rating { $rating }
   *[other] Rating { $rating } · { $level }
}
camper-score = { $games ->
    [0] Not played yet
   *[other] You won { $won }, lost { $lost }
}
badge = Beaten without help
ladder-help = A rating says how well someone plays here at the lake. Yours rises when you beat a camper in a two-player
    game without Hint or Undo. It falls when you lose, or give up after ten moves.
camper-manner = { $number ->
   *[1] Eager, and easily distracted.
    [2] Never met a hop it didn't like.
    [3] Keeps everyone together.
    [4] Dashes ahead and forgets the rest.
    [5] A little of everything.
    [6] Builds ladders.
    [7] Cannot resist a long jump.
    [8] Stands right in your way.
    [9] Lays its ladders in advance.
    [10] Leaves no cub behind.
    [11] Spots your best hop, and spoils it.
    [12] Sees to the bottom of the lake.
}
remark = { $name }:
remark-chain = { $number ->
   *[1] Did you see that?!
    [2] Boing, boing, boing!
    [3] Not so slow after all.
    [4] Catch me!
    [5] Borrowed your ladder.
    [6] Built that myself.
    [7] Wheee!
    [8] Long legs.
    [9] Just as planned.
    [10] Coming through.
    [11] I saw that an hour ago.
    [12] Like a stone on water.
}
remark-praise = { $number ->
   *[1] Wow! Teach me!
    [2] Now that's a hop!
    [3] What's the hurry?
    [4] Hey, wait for me!
    [5] I wanted that one.
    [6] Fine work.
    [7] Do it again!
    [8] Hm. Not bad.
    [9] Oh, clever.
    [10] That woke me up.
    [11] Wisely done.
    [12] Beautiful.
}
remark-home = { $number ->
   *[1] One for my stash!
    [2] Nice lily pad.
    [3] Home is best.
    [4] First one in!
    [5] I let myself in.
    [6] That's the first log.
    [7] Splash!
    [8] Room for antlers?
    [9] Into the den.
    [10] A cosy cave.
    [11] Home to roost.
    [12] The far shore.
}
remark-won = { $number ->
   *[1] I won? I won!
    [2] Hoppy days!
    [3] Slow and steady.
    [4] No nap this time!
    [5] Finders keepers.
    [6] A job well done.
    [7] That was fun! Again?
    [8] A good walk.
    [9] Better luck next time.
    [10] Time for berries.
    [11] You are learning.
    [12] Come back at dusk.
}
remark-lost = { $number ->
   *[1] That was great!
    [2] You out-hopped me!
    [3] I'll get there.
    [4] I only blinked!
    [5] You stole my trick!
    [6] Back to the workshop.
    [7] Best game ever!
    [8] Well walked.
    [9] Outfoxed!
    [10] You earned that.
    [11] Who taught you? Who?
    [12] The lake is yours.
}

## The set-up

setup = Game set-up
named-games = Kind of game
# Each stands under a small picture.
named-game = { $game ->
   *[classic] Classic
    [quick] Quick
    [long-hops] Long hops
    [big-army] Big army
    [teams] Teams
    [two-colours-each] Two colours each
}
named-game-text = { $game ->
   *[classic] Ten marbles each. The first one across wins.
    [quick] Only six marbles each, for a short game.
    [long-hops] Hop over faraway marbles too.
    [big-army] Fifteen marbles each, for two players.
    [teams] You and the player opposite win together.
    [two-colours-each] Each player must bring two colours home.
}
more-rules = More
seats = Who sits where
seat = { colour } seat: { player }
seat-name = Name
own-name = Your name
name-length = up to { $most } characters
who-sits-here = Who sits here
a-person = A person
a-camper = A camper
weakest-first = easiest first
own-badge = Badge
badge-name = { $badge ->
   *[hat] Hat
    [lantern] Lantern
    [kite] Kite
    [canoe] Canoe
    [tent] Tent
    [guitar] Guitar
    [compass] Compass
    [mushroom] Mushroom
    [fish] Fish
    [acorn] Acorn
    [boot] Boot
    [mug] Mug
}
turns-board = Turn the board to each player
table-help = Tap a face to change who sits there.
link-opens = By link, you move first, and only you can have a head start.
link-seats-friends = By link, friends take the campers' seats too.
table-score = Wins at this table: { $scores }
table-wins = { player } { $wins }
camper-at-table = { $name }: { $manner }

## Online: Friends, invitations and the table
## A "table" is where an online game is played, and a "seat" is one player's place at it. "Online" is over the internet.

invite = Invite
optional-name = Your name, if you like
friends-code = Or type a friend's code
join = Join
not-a-code = That is not a code. A code has { $signs } letters and digits, such as KTM 4PX.
find-opponent = Find an opponent
find-opponent-note = A quick game with someone new
at-this-device = Other ways to play
at-this-device-note = Together on this device, or by link
online-games = Online games
games-wait = { $games ->
    [one] A game is waiting for you.
   *[other] { $games } games are waiting for you.
}
company-online = { $players } players, online
listed-invitation = Invitation
listed-waiting = Waiting for players
listed-takeback = Someone asks to take a move back
listed-rematch = Rematch offered

# The button that leads back to the start screen.
home = Back
# The button and the sheet that show who is at the table.
table = Table
finding-table = Finding the table…
table-is-gone = This table is gone.
invited-by = { $named ->
    [yes] { $name } invites you to play.
   *[no] You are invited to play.
}
seat-is-open-again = Are you { $name }? Join to take your seat again.
seat-will-be-forgotten = This browser cannot save anything, so you would lose your seat when you close or reload this page.
invite-your-friends = Invite your friends
scan-or-code = Scan this, or type the code.
open-seats = { $seats ->
    [0] Every seat is taken.
    [one] One seat is open.
   *[other] { $seats } seats are open.
}
table-is-full = Everyone is here.
waiting-for-start = Waiting for { $name } to start.
start-with-campers = { $campers ->
    [0] Start
    [one] Start with a camper
   *[other] Start with campers
}
qr-code = QR code of the link
table-code = Code:
the-link = The link
# Leave "--listen 0.0.0.0:" as it is.
server-is-private = Only this computer can join. To let others in, start the server with --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] Whoever has the link or the code can join.
   *[no] Whoever has the link can watch.
}

# A seat that nobody has yet. It lies on the board, and must be short.
open-seat = Open seat
name-of-own-seat = { $name } (you)
online-seat = { $state ->
    [none] { $colour } seat: { $name }
   *[other] { $colour } seat: { $name }, { $state }
}
# These five stand under or beside a player's name. "away" must be very short.
here = here
away = away
has-left = has left
seat-is-reopened = can join again
camper-plays-for = { $camper } plays in this seat
# A second person who plays on the same device.
companion = Someone here
unseats = This takes the seat from its player.
absence-help = Once { $name } has been away for { $seconds } seconds, a camper can play until they are back. If their browser has
    forgotten them, open the seat so that they can join again.
rematch-absence-help = Once { $name } has been away for { $seconds } seconds, a camper can play the rematch until they are back.
give-to-camper = Let a camper play
reopen-seat = Open the seat
take-seat-back = Take my seat back

table-rules = Seats and rules
clock = Clock
no-clock = No clock
# Minutes for the game, plus seconds for each move. Keep these short.
quick-clock = { $minutes } min + { $seconds } s
slow-clock = { $days ->
    [one] A day a move
   *[other] { $days } days a move
}
no-clock-help = The game waits as long as it takes.
quick-clock-help = Each player has { $minutes } minutes, and every move adds { $seconds } seconds. Clocks start once everyone has moved.
slow-clock-help = Whoever takes longer for a move is out. Clocks start once everyone has moved.
clock-days = { $hours ->
    [0] { $days } d
   *[other] { $days } d { $hours } h
}
clock-hours = { $hours } h

## Online: the game

# These two lie beside the board, and must be short.
connected = Online
connecting = Connecting…
no-connection = No connection. Trying again…
page-is-too-old = This page is too old for the server. Reload it when you like: nothing is lost.
sending-move = Sending your move…
move-is-on-its-way = Your move is on its way.
move-failed = Your move was not made.
is-away = { $name } is away.
game-waits = The game will wait.
stranger-is-away = You win if they stay away for { $seconds } seconds.
first-move-limit = Each of you has { $seconds } seconds for the first move.
you-are-watching = You are watching.
time-is-running-out = Your time is running out!
camper-plays-for-you = { $camper } has been playing for you.
takeback-asked = You have asked to take your move back.
takeback-wanted = { $name } asks to take a move back.
takeback-refused = The answer is no: your move stands.
# These are on the shelf, and must be short.
allow-takeback = Allow
refuse-takeback = Say no
say = Say
phrase = { $phrase ->
   *[hello] Hello!
    [good-luck] Good luck!
    [nice-chain] Nice chain!
    [oops] Oops!
    [one-moment] One moment…
    [later] See you later!
    [thanks] Thanks!
    [good-game] Good game!
}
show-phrases = Show what others say
call-off = Call off
call-off-title = Call the game off?
call-off-question = The game ends for everyone, and nobody wins.
leave-table = Leave the table
leave-title = Leave the table?
leave-question = { $resigns ->
    [yes] You give up the game, and your seat with it.
   *[no] You lose your seat, and the table leaves your list.
}
rematch-waits = Rematch: waiting for { $names }.
rematch-wanted = { $count ->
    [one] { $names } wants a rematch.
   *[other] { $names } want a rematch.
}
# In front of the title of a tab in the background.
title-your-turn = Your move
tell-me-my-turn = Tell me when it is my turn
# A notice from the browser, while the game is closed.
push-your-turn = Your move in Chinese checkers
push-obstacle = { $obstacle ->
    [framed] Inside another site's page, the game cannot tell you when it is your turn.
    [insecure] The game can tell you when it is your turn only at an address that starts with https.
    [not-installed] To be told when it is your turn, add the game to your Home Screen. Then bring your games there with Use another device.
    [denied] To be told when it is your turn, allow this site's notifications in your browser's settings.
    [failed] The browser did not turn notifications on. You can try again.
   *[unsupported] This browser cannot tell you when it is your turn.
}

## Online: opponents, other devices and refusals

looking = Looking for an opponent…
others-online = { $others ->
    [0] Nobody else is online just now.
    [one] One other player is online, but not looking for a game.
   *[other] { $others } other players are online, but none is looking for a game.
}
# The $clock is such as "5 min + 5 s".
strangers-game = A classic game for two, with a clock: { $clock }. You both get a camp name, and nobody sees your own. It does not change your rating.
camper-meanwhile = { $camper } is a camper, played by the computer, and about as good as you.
play-and-keep-looking = Play, and keep looking
play-camper-instead = Play, and stop looking
stop-looking = Stop looking
still-looking = Still looking for an opponent. This game will wait if one comes.
new-opponent = New opponent
other-device = Use another device
other-device-help = Open this on your other device to play your online games there too. It works once, for { $minutes } minutes.
    Keep it to yourself: whoever opens it can play as you.
bring-seats = Bring my games here
bring-seats-help = This link brings the online games of your other device to this one.
forget-me = Remove my name
server-keeps = The server keeps your name, your moves and a key that stands for this browser. It removes a table once none of its players has visited this site for { $days } days.
forget-question = Remove your name and key now? You give up your online games and leave their tables. Finished games stay on this device.
forgotten = Your name and key have been removed from the server.
no-server = That link leads to an online table, and this copy of the game has no online play.
refused = { $cause ->
    [too-fast] That was too quick. Wait a moment.
    [too-many-tries] Too many tries. Wait a minute, and try again.
    [too-many-tables] You sit at too many tables. Leave one first.
    [crowded] The server is full just now.
    [storage] The server cannot save anything just now. Try again in a moment.
    [campers-busy] The campers are all busy. Try again in a moment.
    [no-such-table] The link is wrong, or the table has been cleared away.
    [no-such-code] No open table has that code. Check it. If the game has begun, ask for its link to watch.
    [no-such-pass] This link has been used, or is too old. Make a new one on your other device.
    [table-full] Every seat is taken, but you can watch.
    [not-your-seat] That seat is not yours.
    [not-maker] Only the player who made the table can do that.
    [not-your-turn] It is not your turn.
    [illegal-move] The rules do not allow that move.
    [stale] The game has changed meanwhile.
    [not-now] That cannot be done just now.
    [too-few-seats] Too many people have joined for so few seats.
    [not-away] They are back, or have not been away for long.
    [bad-subscription] The server cannot send notifications to this browser.
   *[other] The server has refused that.
}

## Statistics

your-rating = { $rating ->
    [none] Play a two-player game without help to get a rating
   *[other] Your rating: { $rating }
}
# $rated says whether the player has a rating already.
rules-prevent-rating = { $rated ->
    [yes] Games with the rules you have chosen do not change it.
   *[no] Games with the rules you have chosen earn no rating.
}
rating-plot = Your rating over { $duels ->
    [one] 1 two-player game
   *[other] { $duels } two-player games
}, between { $low } and { $high }
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] No games yet
   *[other] { $percent }% won
}
# $left counts the games that were given up.
recent-results = The last { $games ->
    [one] game
   *[other] { $games } games
}: { $won } won, { $lost } lost, { $drawn } drawn{ $left ->
    [0] {""}
   *[other] , { $left } given up
}
tally-played = Played
tally-won = Won
tally-lost = Lost
tally-drawn = Drawn
tally-given-up = Given up
tally-won-with-help = Won with help
tally-streak = Streak
tally-best-streak = Best streak
fewest-moves = Fewest moves
longest-chain = Longest chain
classic-hops = Classic hops
long-hops = Long hops
no-best = –
solo-best = Best solo crossing: { count-of-moves }
statistics-help = A streak is wins in a row. Giving up after ten moves ends it. A win with help, such as Hint or Undo, adds
    nothing to it and sets no record. Not counted: practice, games with friends, and games with six or fifteen marbles,
    teams, keep out or a head start.
reset-title = Reset the statistics?
insights = Insights
too-few-reviews = { $games ->
    [one] There are too few games to tell. Review 1 more finished game.
   *[other] There are too few games to tell. Review { $games } more finished games.
}
# There are always four games or more.
accuracy-trend = { $trend ->
    [rising] Your accuracy is rising: from { $before }% to { $now }%
    [falling] Your accuracy is falling: from { $before }% to { $now }%
   *[steady] Your accuracy is steady, at about { $now }%
}, in your last { $games } reviewed games.
# The moves wasted in each part of a game follow it.
costliest-part = { $part ->
    [opening] You waste most in the opening.
   *[middle] You waste most in the middle of the game.
    [finish] You waste most near the finish.
}
part-of-game = { $part ->
    [opening] Opening
   *[middle] Middle
    [finish] Finish
}
most-common-slip = When you slip, it is most often by { $kind }.
take-lesson = Take the lesson
solve-puzzles = Solve puzzles
reset-question = Every result, streak, record and camper's star will be erased, and your rating and insights with them.
restart-title = Restart this game?
restart-question = The moves played so far will be lost.
resign-title = { $you ->
    [yes] Give up this game?
   *[no] Does { $name } give up?
}
# Who wins may follow it, as in "Frog wins."
resign-ends-game = The game ends here.
resign-hands-over = { $you ->
    [yes] { $camper } takes over your marbles, and the others play on.
   *[no] { $camper } takes over { $name }'s marbles, and the others play on.
}
resign-is-final = This cannot be undone.
resign-on-turn = Wait until it is your move. Then you can resign, and a camper takes over your marbles.
ends-streak = { $wins ->
    [one] It ends your streak of 1 win.
   *[other] It ends your streak of { $wins } wins.
}
costs-rating = For your rating it counts as a loss.

## Sharing, export and import

share-their-move = Your friend gets a link to this game. They can make the next move and send it back.
share-your-move = Your friend gets a link to this game. They can look at it now, and play when it is their turn.
share-hand-over = The link tells your friends that you gave up. They play on, with a camper in your place.
share-finished = Your friend gets a link to this finished game. They can see how it ended and look through its moves.
share-as-text = Your friend gets this game's moves as text, because links cannot be made here.
link-names = Names that go with the link: { $names }.
share-no-names = No names go with it.
send-link = Send the link
share-text = The game to share
share-text-help = To open the text, your friend chooses Your games in the Menu, then Paste a game.
# The system's share sheet has opened. Whether anything was sent is unknown.
was-shared = If it did not go out, you can share it again.
was-copied = Copied. Now paste it where you want it.
copy-by-hand = Please copy the selected text yourself, and paste it where you want it.
was-not-sent = Not sent yet.
paste-help = A game's link, or its text (at most { $moves } moves)
export-help = Your settings, statistics, progress and games are being downloaded as one file. If no file arrives, copy this text instead.
export-text = Exported text
export-advice = Keep this file as your backup, since a browser can lose what it has saved. Safari may clear it after a week
    without a visit, unless the game is on the home screen.
import-file = Choose an exported file, of up to { $megabytes } MB
import-text = Or paste its text
import-contents = { $results ->
    [one] 1 result
   *[other] { $results } results
}, { $studies ->
    [0] {""}
    [one] 1 analysis board,{" "}
   *[other] { $studies } analysis boards,{" "}
}{ $solved ->
    [0] {""}
    [one] 1 solved puzzle or lesson,{" "}
   *[other] { $solved } solved puzzles and lessons,{" "}
}{ $finished ->
    [one] 1 finished game
   *[other] { $finished } finished games
} and { $unfinished ->
    [one] 1 unfinished game
   *[other] { $unfinished } unfinished games
}
import-question = This replaces your settings, { $stored } with the file's settings, { $file }.{ $playing ->
    [yes] {" "}It ends the game on the board.
   *[no] {""}
}
imported = { $lasting ->
   *[yes] Imported.
    [no] Imported for this visit only, since this browser blocks storage.
}

## Notices

stored-kind = { $kind ->
    [settings] Your settings
    [statistics] Your statistics
    [progress] Your progress in a puzzle or a lesson
   *[game] A saved game
}
storage-unavailable = Storage is blocked or full. You can play on, but nothing new is saved.
storage-damaged = { stored-kind } could not be read. { $backup ->
    [yes] A backup was kept.
   *[no] With no room for a copy, the stored text was left as it is.
}
storage-newer = { stored-kind } came from a newer version and will be left untouched.
no-portraits = The campers' portraits could not be loaded.
no-language = That language could not be loaded.
no-puzzles = The puzzles could not be loaded.
puzzle-is-not-out = That daily puzzle is not out yet.
game-is-gone = That game is no longer saved. It may have been removed in another tab.
review-is-help = A review before the end counts as help, so this game will set no record.
friend-moved-for-you = Your friend moved for you, so this is a practice copy. Your own game waits in Your games.
link-moves-for-you = This link has moves for your side that were not made on this device.
link-has-other-moves = This link's earlier moves differ from those in your game. Your game is kept as it was.
# Parameters and their values stay in English. A $cause is a clause with no full stop.
ignored-parameter = Ignored "{ $name }" in the address: { $cause }.
bad-parameter = "{ $text }" is not { $name ->
    [players] 2, 3, 4 or 6
    [level] easy, medium or hard
    [camper] a camper's number from 1 to { $campers }
    [first] you or camper
    [home] thirty or all-ten
    [hops] classic or long
    [marbles] 6, 10 or 15
    [lang] one of { $languages }
    [puzzle] daily or a puzzle's id, such as chain-1
    [speed] slow, normal, fast or instant
    [seed] a whole number from 0 to 18446744073709551615
    [link-base] an address that starts with https:// or http:// and has no # or space
   *[other] off or on
}
cannot-show-game = That game cannot be shown: { $cause }.
link-cut-short = the link was cut short. Ask for the whole link
link-damaged = the link was changed on its way. Ask for it again
link-newer = the link comes from a newer version of the game
link-no-game = this is neither a game's link nor its text
too-many-moves = it has more than { $moves } moves
illegal-move = move { $number } ({ $played }) is illegal: { $why ->
    [over] the game is already over
    [pass] only a player with no move may pass
    [keep-out] with Keep out, a move may not end in that corner of the star
    [finished] a player who has finished can only pass
    [marble] the player to move has no marble there
   *[unreachable] no step or chain of hops leads there
}
notation-unexpected = "{ $text }" is not { $wanted ->
    [hole] a hole of the board
    [move] a move such as N1-M5 or pass
    [seat] a player's digit, from 0 for Red to 5 for White
    [count] a move count from 0 to 4294967295
   *[position] part of a position (moves go after a ";")
}
notation-row-count = a position has 17 rows joined by "/", but this has { $rows }
notation-row-stray = row { $row } has "{ $stray }", not "." for an empty hole or a digit from 0 to 5 for a marble
notation-row-length = row { $row } must be { $length } long, not { $found }
notation-no-turn = the rows must be followed by the digit of the player to move and the number of moves played
notation-in-move = move { $number }: { $cause }
# A position's text has a $digit for each marble, which stands for its $colour.
notation-marble-count = { colour }, written "{ $digit }", must have { marbles-in-words } marbles, not { $found }
notation-seating = the players must be Red alone (written 0), Red and Blue (0 3), Red, Pink and Green (0 2 4),
    all but Pink and White (0 1 3 4), or all six
notation-empty-seat = { colour }, written "{ $digit }", is to move but has no marbles
not-imported = Not imported: { $cause }. Nothing was changed.
file-too-large = it is larger than the limit of { $megabytes } MB
file-unreadable = the browser could not read the file
file-not-unicode = it was saved in another encoding. Use the original export, or save it again as UTF-8
file-empty = it is empty
file-foreign = it is not a Tamarack Lake export
file-newer = it comes from a newer version of the game
file-repeats-game = it has two games with the id { $id }
file-has-no-room = this browser's storage is full, or holds values that must be left untouched
file-damaged = it is damaged or cut short{ $detail ->
    [none] {""}
   *[other] {" "}({ $name ->
        [none] {""}
       *[other] in { $name },{" "}
    }{ $detail })
}
bad-field = { $field } is missing or has a wrong value
bad-number = { $field }: it must be a whole number from 0 to 4294967295
unsound-tally = the statistics for { $players } players at { $camper } do not add up

## Rules and help

help-title = Rules and help
help-lead = Race your marbles across the star to your home: the corner with the dashed outline. No marble is ever taken.
help-step = Stepping
help-step-picture = A marble with a dot on each of its six neighbouring holes
help-step-text = On your turn, move one marble. It can step to any empty hole beside it, which a *dot* marks.
help-hop = Hopping
help-hop-picture = A marble makes three hops, over red and blue marbles
help-hop-text = Or it can hop over a marble beside it, of any colour, into the empty hole straight behind. It may hop again
    and again, which is called a chain. A *gold ring* marks one hop, and a *dashed ring* a whole chain. You cannot step and
    hop in the same move.
help-long = Long hops
help-long-picture = A marble three holes from another lands three holes beyond it
help-long-text = In a game with long hops you may hop over a marble from any distance in a straight line. You land as far beyond it
    as you started before it, and every other hole on the way must be empty.
help-win = Winning
help-win-picture = Ten red marbles fill the top corner
help-win-text = The first to get all ten marbles home wins.
help-thirty = The 30-move rule
help-thirty-picture = Nine red marbles, and a blue one with a flag, fill the top corner
help-thirty-text = Nobody can stop you by staying in your home. Once everyone has made 30 moves, a rival's marble there counts
    as yours: you win when your home is full and at least one marble in it is your own. From move 25, a flag warns you of any
    marble of yours that will count for a rival. To play without this rule, set *How to win* to *All ten*.
help-stall = If the game gets stuck
help-stall-picture = Four blue marbles seal off the empty tip of the top corner
help-stall-text = If everyone makes 30 moves and nobody gets nearer home than before, the game is stuck, and ends. Whoever has the
    fewest steps left wins, and a tie is a draw. You are warned ten moves ahead.
help-set-up = Other ways to play
help-set-up-text = On the start screen, tap your rival to open *Game set-up*. Choose who plays, and a game: Classic, Quick,
    Long hops, Big army, Teams or Two colours each. *More* has the rules one by one. To take turns with friends on one
    screen, choose *Friends* and then *Play*.
help-places = *Second and third place.* With three or more players, the others can play on after the first is home, until
    one is left. Marbles that have finished stay on the board. If the game gets stuck, the other places go to those nearest home.
help-marbles = *Quick* has six marbles each. *Big army* has fifteen and is for two players, and its 30-move rule waits
    until move 45. A home always has as many holes as you have marbles.
help-keep-out = *Keep out.* You may hop through the other corners of the star, but stop only in your starting corner and your home, or
    in the middle of the board.
help-teams = *Teams.* With four or six players, partners sit opposite. A team wins when both are home. Your partner's
    marbles never count as yours, and you are not home while one of yours is still in your starting corner. If the game gets
    stuck, partners add up their steps left. In *Two colours each*, one player moves both colours of a team.
help-mixed-ages = *Mixed ages.* A head start lets one person make up to three moves before the others begin. Switch
    off *Show whole chains* to find the chains yourself.
help-controls = Controls
help-controls-text = Tap one of your marbles and then a dot or a ring, or drag the marble there. Hold a finger on a ring to see
    the way there. Slide it to another to choose that one, or away from them all to cancel. After a gold ring, hop again or
    tap *End turn*. *Undo* takes back one move after another. Pinch to enlarge the board. In the *Move list*, tap a
    move to see it again, or turn the board. To give up, choose *Menu* and then *Resign*.
help-key-arrows = *Arrows*
help-key-arrows-text = Walk across the board
help-key-next = *N* *Shift+N*
help-key-next-text = Next or previous marble or mark
help-key-tap = *Enter* *Space*
help-key-tap-text = Tap the hole that you are on
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = End turn, Undo, Redo, Hint, Show last move
help-key-type = *T*
help-key-type-text = Type a move, such as n1 m5, or ask: marbles, moves, last, board
help-key-back = *Esc* *Backspace*
help-key-back-text = Put the marble back
help-holes = Rows are lettered A to Q from the top, and holes are numbered from the left of their row. I5 is the centre.
help-campers = The campers
help-campers-text = The campers are twelve animals that the computer plays, each stronger than the last. You may challenge any of
    them. *Easy* looks one move ahead and misses long chains. *Medium* can look three ahead, but overlooks
    things as people do. *Hard* looks as far as it can in a fifth of a second. A hint is the move that Hard would make.
help-better = Getting better
help-better-text = *Learn* has short lessons and an analysis board, and *Puzzles* never runs out. After a game, *Review* tells
    you what decided it, and your mistakes come back as puzzles. The Left and Right keys go through its moves, and N jumps to
    the next key moment.
help-accuracy = *Accuracy* says how close your moves came to Hard's. A move as good as Hard's scores 100. One that sets you
    back by half a move or more scores 0.
help-online = Playing online
help-online-text = Choose *Friends* and then *Invite*, and send the link or read out the code. Your friends press *Join*. You can
    play now, or a move a day. *Table* shows who is here, and *Undo* asks the others first. Nobody needs an account.
help-link = Playing by link
help-link-text = Choose *Friends* and then *Play by link*, move a marble and *Share* the game. Your friend opens the link,
    moves, and shares it back. The link is the whole game, so nobody needs an account.
help-questions = Common questions
help-count = How many marbles and holes are there?
help-count-text = The star has 121 holes. Everyone has ten marbles, so a game uses between 20 and 60.
help-start = Where does everyone start?
help-start-text = Two face each other. Three take every other corner. Four are two facing pairs. Six fill the star.
help-start-picture = The start with { $players } players
help-lodger = What if a rival's marble is in my home?
help-lodger-text = Fill the other holes. Once everyone has made 30 moves, it counts as one of yours. If you play *All ten*, you
    must wait for it to leave, so do not shut it in.
help-guest = May my marble stop in somebody else's home?
help-guest-text = Yes, unless you play *Keep out*. But from move 30 it can count as one of theirs, so do not leave it there.
help-skill = How do I get better?
help-skill-text = Keep your marbles together, with single gaps that make a ladder to hop along. Look for long chains, over
    your rivals too. Leave nobody behind: a marble on its own cannot hop. And fill the tip of your home first.
help-china = Is it from China?
help-china-text = No. It appeared in Germany in the 1890s as Stern-Halma, a star-shaped version of the older game Halma,
    and got its present name in America.

# This stays last: a file that lacks it was cut short.
end-of-catalogue = {""}
