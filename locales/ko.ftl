### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = 한국어
language-tag = ko

page-title = 타마락 호수 다이아몬드 게임
page-description = 호숫가에 담요를 펴고 즐기는 다이아몬드 게임. 2~6명이 함께할 수 있어요.
title = 타마락 호수
subtitle = 다이아몬드 게임
loading = 담요를 펴는 중…
loading-game = 곧 게임이 시작돼요…
loading-is-slow = 한참 지나도 그대로라면 다운로드에 실패한 거예요. 새로고침해 주세요.
needs-javascript = 이 게임에는 JavaScript가 필요한데, 이 브라우저에서는 꺼져 있어요.
failure-title = 죄송해요, 문제가 생겼어요
failure-load = 게임을 불러오지 못했어요. 연결을 확인하고 새로고침하거나 최신 브라우저를 써 보세요.
failure-sandbox = 이 버전은 샌드박스나 폴더에서 실행할 수 없어요. 단일 파일인 tamarack-lake.html을 써 주세요.
failure-browser = 브라우저가 너무 오래됐거나 WebAssembly가 꺼져 있어요.
failure-crash = 게임이 갑자기 멈췄어요. 새로고침하면 마지막 수부터 이어서 할 수 있어요.
failure-reload = 새로고침
failure-start-over = 시작 화면

between-sentences = {" "}
verbatim = { $text }
number = { $number }
colour = { $colour ->
   *[red] 빨강
    [yellow] 노랑
    [pink] 분홍
    [blue] 파랑
    [green] 초록
    [white] 하양
}
colour-of-marbles = { $colour ->
   *[red] 빨간색
    [yellow] 노란색
    [pink] 분홍색
    [blue] 파란색
    [green] 초록색
    [white] 흰색
}
level-name = { $level ->
    [easy] 초급
    [medium] 중급
    [hard] 고급
   *[none] { $name }
}
kin-name = { $number ->
   *[1] 방울이
    [2] 안경이
    [3] 데이지
    [4] 선장님
    [5] 단풍이
}
camper-name = { $number ->
   *[1] 다람쥐
    [2] 개구리
    [3] 거북이
    [4] 토끼
    [5] 라쿤
    [6] 비버
    [7] 수달
    [8] 무스
    [9] 여우
    [10] 곰
    [11] 부엉이
    [12] 아비새
}
player = { $you ->
    [yes] 나
   *[no] { $name }
}
count-of-moves = { $moves }수
count-of-hops = 점프 { $hops }번
count-of-players = { $players }명
journey = { $hops ->
    [0] { $from }에서 { $to }까지
    [1] { $from }에서 { $to }까지
   *[other] { $hops }연속 점프로 { $from }에서 { $to }까지
}
marbles-in-words = { $marbles ->
    [6] 6개
    [15] 15개
   *[10] 10개
}
place = { $place }등
move-number = { $number }수째

play = 게임 시작
play-second = 후공 시작
play-first = 선공 시작
play-solo = 혼자 건너기
play-by-link = 링크 대전
play-again = 한 판 더
rematch = 재대결
play-on = 순위 가리기
skip-to-end = 끝까지 넘기기
house-rules = 특별 규칙
language = 언어
challenge = { $name }에게 도전
try-camper = { $camper } 도전
continue = 이어 하기
new-game = 새 게임
start-new-game = 새 게임 시작
restart = 다시 시작
confirm-restart = 다시 시작
resign = 포기
undo = 무르기
redo = 다시 두기
hint = 힌트
end-turn = 차례 끝
pause = 일시 정지
resume = 계속하기
retry = 다시 시도
type-move = 수 입력
turn-board = 판 돌리기
move-list = 기보
notation = 좌표 표기
show-last-move = 직전 수 보기
show-best-chain = 최장 점프 보기
whole-board = 판 전체
load-again = 다시 시도
close-move-list = 기보 닫기
dismiss-tips = 팁 끄기
show-tips = 팁 다시 보기
daily-puzzle = 오늘의 퍼즐
puzzles = 퍼즐
earlier-month = 이전 달
later-month = 다음 달
learn = 배우기
try-over = 다시 하기
next = 다음
next-lesson = 다음 레슨
next-puzzle = 다음 퍼즐
show-solution = 정답 보기
share-result = 공유
copy-result = 복사
review = 복기
done = 완료
menu = 메뉴
settings = 설정
statistics = 전적
reset = 초기화
confirm-reset = 초기화
help = 도움말
rules = 규칙
campers = 동물
friends = 친구
your-games = 내 게임
finished-games = 끝난 게임
show-older = 이전 게임 더 보기
share = 공유
copy-link = 링크 복사
copy-text = 텍스트 복사
paste = 게임 붙여넣기
open-pasted = 열기
export = 내보내기
copy-export = 복사
import = 가져오기
check-import = 텍스트 가져오기
confirm-import = 덮어쓰기
remove = 삭제
make-room = 게임 정리
remove-oldest = 목록의 끝난 게임 삭제
keep-all = 일단 모두 보관
close = 닫기
cancel = 취소
sound = 소리
fullscreen = 전체 화면
dismiss = 확인
open-as-new-game = 새 게임으로 열기

board = 게임판
board-keys = 방향키로 이동, N 키로 다음 말이나 표시로 이동, Enter 키로 선택, T 키로 수를 입력해요.
your-home = 내/목적지
hole = { $hole }, { $contents }{ $home ->
    [none] {""}
   *[other] , { $home }
}{ $flagged ->
    [yes] , 깃발 있음: 상대 말로 칠 수 있음
   *[no] {""}
}{ $tap ->
    [none] {""}
   *[other] {"."} { $tap }
}
hole-empty = 빈칸
hole-star = 가야 할 별
hole-marble = { $you ->
    [yes] 내 { colour-of-marbles } 말
   *[no] { colour-of-marbles } 말
}
hole-home = { $you ->
    [yes] 내 목적지 안
   *[no] { $name }의 목적지 안
}
tap-pick-up = 집기
tap-put-down = 들고 있음. 내려놓기
tap-end-turn = 들고 있음. 여기서 멈추기
tap-step = 여기로 한 칸 가기
tap-hop = 여기로 점프
tap-chain = 여기까지 { $hops }연속 점프
tap-go-back = 여기로 돌아가기

start-a-game = 게임 시작하기
change-game = 바꾸기
on-this-device = 이 기기로 함께해요.
todays-waits = 오늘의 퍼즐이 기다려요.
todays-is-solved = 오늘의 퍼즐을 풀었어요.
moves-first = { $name }부터 시작해요.
players = 플레이어
practice = 연습
sent-as = 링크에 담기는 내 이름: { $name }
home-count = { $counted ->
    [0] { $own }/{ $all }
   *[other] { $own }+{ $counted }/{ $all }
}
solo-targets = { $best ->
    [none] {""}
   *[other] 내 기록 { $best } ·{" "}
}{ $hard ->
    [none] {""}
   *[other] 고급 { $hard } ·{" "}
}최소 { $least }
typed-marbles = 말
typed-moves = 후보 수
typed-last = 직전 마지막
typed-board = 판 게임판 보드
typed-fillers = 에서 부터 까지 으로 로
typing-example = n1 m5 또는 후보
typing-help = n1 m5처럼 두 칸을 입력하세요. ‘말’, ‘후보’, ‘직전’, ‘판’이나 칸 하나를 입력해 물어볼 수도 있어요.
race = 목적지까지 { $percent }% 진행{ $leads ->
    [yes] , 선두
   *[no] {""}
}
hop-count = { $hops ->
    [2] 2
   *[other] { $hops }연속!
}
moves = 기보
no-moves = 아직 둔 수가 없어요.
kind-of-move = { $way ->
   *[up] 위로
    [up-right] 오른쪽 위로
    [right] 오른쪽으로
    [down-right] 오른쪽 아래로
    [down] 아래로
    [down-left] 왼쪽 아래로
    [left] 왼쪽으로
    [up-left] 왼쪽 위로
} { $hops ->
    [0] 한 칸
    [1] 점프
   *[other] 점프 { $hops }번
}
listed-pass = 움직이지 못함
earlier-move = { $number }수째 다시 보기.
rules-label = { $first }{ $others ->
    [0] {""}
   *[other] {" "}+{ $others }
}
listed-move = { $played ->
    [none] 패스
   *[other] { $played }
}

your-move = { $you ->
    [yes] 내 차례예요.
   *[no] { $name } 차례예요.
}
paused = 잠시 멈췄어요.
moving = 이동 중…
is-moving = { $name } 이동 중…
is-thinking = { $name } 생각 중…
is-next = 다음은 { $name } 차례예요.
cannot-move = { $you ->
    [yes] 움직일 말이 없어요.
   *[no] { $name }의 말은 움직일 수 없어요.
}
could-not-move = { $name }의 말이 움직이지 못했어요.
camper-failed = 동물들을 불러오지 못했거나 오류가 났어요.
camper-silent = 동물들이 제때 응답하지 않았어요.
camper-illegal = 동물이 둔 수({ $played })는 규칙에 어긋나요.
game-is-full = 한 게임은 { $moves }수까지만 둘 수 있어요.
open-by-link = 첫 수를 둔 뒤 ‘공유’를 눌러 친구에게 보내세요.
unsent = ‘공유’를 눌러 내 수를 보내세요.
unsent-resignation = ‘공유’로 친구에게 알리세요.
handed-over = { $name }의 포기로 { $camper }에게 자리가 넘어갔어요.
handed-over-on-time = { $name }의 시간이 다 돼서 { $camper }에게 자리가 넘어갔어요.
await-reply = 답장이 오면 열어 보세요. 링크는 다시 공유할 수 있어요.
moved = { $you ->
    [yes] 내 말이 { journey } 갔어요.
   *[no] { $name }의 말이 { journey } 갔어요.
}
moved-seen = { $you ->
    [yes] 내
   *[no] { $name }의
} 말이 { $hops ->
    [0] 한 칸 갔어요
    [1] 점프했어요
    [2] 두 번 점프했어요
    [3] 세 번 점프했어요
    [4] 네 번 점프했어요
    [5] 다섯 번 점프했어요
   *[other] { $hops }번 점프했어요
}.
passed = { $you ->
    [yes] 둘 수가 없어서 패스했어요.
   *[no] 둘 수가 없어서 { $name } 차례는 넘어갔어요.
}
before-that = 그 전에는:
as-before = 아까와 같아요.
goal = { colour-of-marbles } 말 { marbles-in-words }를 { $bearing ->
   *[0] 맨 위
    [1] 오른쪽 위
    [2] 오른쪽 아래
    [3] 맨 아래
    [4] 왼쪽 아래
    [5] 왼쪽 위
}로 옮기세요.
goal-solo = 되도록 적은 수로 { marbles-in-words } 모두 맨 위로 옮기세요.
partner = { $name }하고 같은 팀이에요.
team = { $letter }팀
got-home = { $name } 도착!
you-are-home = { $you ->
    [yes] 도착했어요!
   *[no] 우리 모두 도착!
}
campers-play-on = 동물들은 계속 둬요.
skipping = 끝까지 넘기는 중…
pick-up = 테두리가 있는 말을 고르세요.
guide-step = 점을 누르면 한 칸 가요.
guide-hop = 고리를 누르면 점프해요.
guide-step-or-hop = 점을 누르면 한 칸, 고리를 누르면 점프!
preview = { $hops ->
    [0] { $to }까지 한 칸 가요.
    [1] { $to }까지 점프해요.
   *[other] { $to }까지 { $hops }연속 점프해요.
}
preview-seen = { $hops ->
    [0] 여기로 한 칸 가요.
    [1] 여기로 점프해요.
   *[other] 단숨에 { $hops }연속 점프해요.
}
open-chain = 더 점프하거나 ‘차례 끝’을 누르세요.
must-hop-on = 멈춤 금지: 여기서는 못 멈춰요. 더 점프하세요.
hint-asked = 좋은 수를 찾는 중…
hint-shown = 힌트: 화살표대로 { journey } 가세요.
hint-shown-seen = 흰 화살표를 따라가세요.
hint-marble = 힌트: { $hole }에 있는 말을 움직이세요.
hint-marble-seen = 힌트: 반짝이는 말을 움직이세요.
hint-failed = 힌트를 받지 못했어요. ‘힌트’를 다시 눌러 보세요.
tip-pick-up = 팁: 테두리가 있는 말을 누르면 갈 곳이 보여요.
tip-step = 팁: 흰 점을 누르면 그리로 한 칸 가요.
tip-hop = 팁: 금색 고리를 누르면 말을 뛰어넘어요.
tip-chain = 팁: 점선 고리까지는 연속 점프로 단숨에 가요.
stall-warning = 아무도 목적지에 다가가지 않으면 { $rounds }수 뒤에 끝나요.
home-warning = { $turns }수째부터 { $marbles ->
   *[other] 깃발 달린 내 말은
} { $alone ->
    [yes] { $name }의
   *[no] 상대의
} 말로 { $applies ->
    [yes] 치고 있어요
   *[no] 쳐요
}.

nothing-in-hand = 먼저 테두리가 있는 내 말을 고르세요.
not-yours = 그건 { $name }의 말이에요. 내 말에는 테두리가 있어요.
hemmed-in = 그 말은 갈 곳이 없어요.
obstacle-taken = 그 칸에는 이미 말이 있어요.
obstacle-step-after-hop = 점프한 뒤에는 걸어갈 수 없어요.
obstacle-not-one-marble = 점프할 때는 말을 딱 하나만 넘어야 해요.
obstacle-classic-distance = 바로 옆 말을 넘어 그 바로 뒤에 내려야 해요.
obstacle-long-distance = 넘을 말의 앞뒤 간격이 같아야 해요.
obstacle-out-of-reach = 걸어서도, 곧게 점프해서도 갈 수 없는 곳이에요.
obstacle-keep-out = 멈춤 금지: 그 진영에서는 멈출 수 없어요.
finish-move-first = 두던 수부터 끝내세요.
took-back-chain = 점프를 물렀어요.
took-back = { $from }에서 { $to }까지 간 { $you ->
    [yes] 내
   *[no] { $name }의
} 수{ $replies ->
    [0] {""}
   *[other] 와 그 뒤의 수
}를 물렀어요.
took-back-seen = { $you ->
    [yes] 내
   *[no] { $name }의
} 수{ $replies ->
    [0] {""}
   *[other] 와 그 뒤의 수
}를 물렀어요.
not-understood = n1 m5 같은 수나 ‘말’, ‘후보’, ‘직전’, ‘판’을 입력하세요.
resume-first = ‘계속하기’를 눌러 주세요.
not-your-turn = 지금은 둘 수 없어요. 내 차례에 Enter 키를 다시 누르세요.
no-marble-on = { $hole }에는 내 말이 없어요.
cannot-go = { $from }에서 { $to }까지는 갈 수 없어요. { $cause }
goes-on-after-step = { $from }에서 { $to }까지 한 칸 가면 차례가 끝나요. 한 번에 한 수씩 입력하세요.
your-marbles = 내 말: { $holes }.
marbles-of = { $name }: { $holes }.
your-moves = 후보는 모두 { count-of-moves }예요. 칸을 입력하면 그 말이 갈 곳을 알려 줘요.
moves-from = { $from }에서 갈 곳: { $holes }.
nobody-has-moved = 아직 아무도 두지 않았어요.
hole-answer = { $hole }: { $contents }.{ $holes ->
    [none] {""}
   *[other] {" "}갈 수 있는 곳: { $holes }.
}

wins = { $you ->
    [yes] 이겼어요!
   *[no] { $name } 승리!
}
own-team-wins = 우리 팀이 이겼어요!
team-wins = { $first }, { $second } 팀 승리!
came-in-place = { place }을 했어요.
crossed = 다 건넜어요!
draw = 비겼어요.
gave-up = { $you ->
    [yes] 포기했어요.
   *[no] { $name } 포기.
}
stands-in = { $camper }에게 자리를 넘겨요.
ran-out-of-time = { $you ->
    [yes] 시간이 다 됐어요.
   *[no] { $name }의 시간이 다 됐어요.
}
called-off = 게임이 취소됐어요.
won-both-home = { count-of-moves } 만에 둘 다 도착했어요.
all-placed = 순위가 모두 정해졌어요.
placed-by-stall = 제자리걸음으로 끝나서, 나머지 순위는 목적지에 가까운 순서예요.
everybody-passed = 아무도 움직일 수 없었어요.
won-all-ten = { count-of-moves } 만에 { marbles-in-words } 모두 도착했어요.
won-full-home = { count-of-moves } 만에 목적지를 채웠어요. { $turns }수째부터는 다른 색 말 { $flagged }개도 쳐 줘요.
won-by-stall = { count-of-moves } 만에 제자리걸음으로 끝났을 때 목적지에 가장 가까웠어요.
drawn-by-stall = { count-of-moves } 만에 제자리걸음으로 끝났을 때 남은 거리가 같았어요.
ranking = 순위와 남은 칸 수
rank-place = { $place }등
rank-home = 도착
rank-gave-up = 포기
rank-out-of-time = 시간 초과
rank-steps-left = { $steps }칸 남음
new-records = { $records ->
   *[other] 신기록!
}
record-fewest-moves = 최단 승리: { $moves }수.
record-longest-chain = 최장 점프: { $hops }연속.
record-best-streak = 최다 연승: { $wins }.
rating-change = 레이팅 { $rating }{ $by ->
    [0] {""}
   *[other] {" "}({ $up ->
        [yes] +
       *[no] −
    }{ $by })
}
assisted-win = 힌트나 무르기 같은 도움을 받고 이기면 기록으로 남지 않아요.
result-of-practice = 연습 게임이라 전적에 들어가지 않아요.
result-of-house-rules = 이 규칙으로 한 게임은 전적에 들어가지 않아요.
given-up-early = 막 시작한 게임이라 전적에 들어가지 않아요.
first-result-stands = 전에 끝낸 게임이라 그때의 결과만 전적에 들어가요.

previous-move = 이전 수
next-move = 다음 수
next-moment = 다음 승부처
more = 더 보기
find-better = 좋은 수 찾기
try-again = 여기부터 이어 하기
summary = 요약으로 돌아가기
play-through = 게임 다시 보기
watch-from-here = 여기부터 보기
stop = 정지
check-moves = 나머지 수도 살피기
stop-analysing = 그만 살피기
whose-moves = 누구의 수?
review-person = { $you ->
    [yes] 내 수
   *[no] { $name }의 수
}

who-led = 누가 앞섰나
analysing = 살펴본 수: { $done }/{ $all }
analysis-failed = 수를 살펴보지 못했어요
nothing-to-review = 아직 살펴본 수가 없어요
on-course = 이대로면 모두 { count-of-moves }
about-level = 막상막하
standing-before = 두기 전: { $standing }
leads = { $you ->
    [yes] 내가
   *[no] { $name },
} { count-of-moves } 앞섬
standing = { $standing }.
position-in-game = 게임 진행 위치
review-keys = 방향키로 한 수씩, Page Up과 Page Down 키로 다섯 수씩 이동해요. N 키는 다음 승부처, Space 키는 다시 보기, Esc 키는 나가기예요.

looking-back = 어땠을까요?
review-move = { $number }수째.
moment-best = { $number }수째: 멋진 수!
moment-good = { $number }수째: { $name }의 좋은 수.
moment-mistake = { $number }수째: 실수.
moment-worst = { $number }수째: 가장 뼈아픈 실수.
game-so-far = 현재 여기까지 뒀어요.

played = { $you ->
    [yes] 내 말이 { journey } 갔어요.
   *[no] { $name }의 말이 { journey } 갔어요.
}
good-move = 좋은 수예요.
fair-move = 괜찮아요.
chance-fell = 이길 확률이 { $before }%에서 { $after }%로 떨어졌어요.
small-mistake = 조금 느린 수였어요.
mistake = { count-of-moves }쯤 손해를 봤어요.
better-was = { journey } 가는 게 더 좋았어요.

story-result = { $you ->
    [yes] 내가
   *[no] { $name },
} { count-of-moves } 차로 { $won ->
    [yes] 이겼어요
   *[no] 졌어요
}.
story-standing = { $over ->
    [yes] 끝났을 때: { $standing }.
   *[no] 지금까지: { $standing }.
}
story-crossed = { count-of-moves } 만에 건넜어요.
story-costs = 총 손해는 { $you ->
    [yes] 나
   *[no] { $name }
} { count-of-moves }, { $rival } { $theirs }수예요.
story-own-costs = { $you ->
    [yes] 내
   *[no] { $name }의
} 손해는 모두 { count-of-moves }예요.
story-turned = { $number }수째가 갈림길: { $you ->
    [yes] 내가
   *[no] { $name },
} 이길 확률이 { $before }%에서 { $after }%로 줄었어요.
story-slips = 작은 실수가 { $slips }번, 주로 { $kind }였어요.
summary-chain = 최장 점프: { $number }수째의 { $hops }연속.
summary-no-chain = 이번에는 연속 점프가 없었어요.
slip-kind = { $kind ->
   *[chain] 더 멀리 가는 수 놓치기
    [ladder] 징검다리 놓치기
    [block] 상대에게 점프 길 내주기
    [rear] 말 두고 가기
    [edge] 가장자리로 빠지기
    [home] 목적지 느리게 채우기
}
accuracy = 정확도 { $percent }%
your-move-for = { $you ->
    [yes] 내 차례예요.
   *[no] { $name } 대신 둬 보세요.
}
mistake-number = { $turn }수째 · 실수 { $number }/{ $all }
quiz-task = 그때는 { journey } 갔어요. 더 좋은 수를 찾아보세요.
quiz-task-seen = 선이 내가 둔 수예요. 더 좋은 수를 찾아보세요.
judging = 어디 보자…
not-judged = 그 수는 살펴보지 못했어요.
as-good-as-hard = 여기서 손꼽히게 좋은 수예요.
same-move = 게임에서 둔 것과 같은 수예요.
still-costs = 그러면 { count-of-moves }쯤 손해예요.
comes-back = 이 문제는 { $days }일 뒤에 다시 나와요.

analysis-board = 분석판
analysis-board-note = 마음대로 둬 보고 가장 좋은 수를 알아보세요.
analyse = 분석
back = 뒤로
set-up = 말 배치
play-from-here = 이어 하기
best-moves = 추천 수
line-help = 누르면 판에 수순이 보이고, 한 번 더 누르면 그 첫 수를 둬요.
no-line = 아직 수 없음
line-chain = { $hops }연속 점프
line-ladder = 징검다리 놓기
line-block = 점프 막기
line-slow-rival = 길 막기
line-rear = 뒤쪽 말 전진
line-home = 목적지 채우기
line-ground = { $steps }칸 전진
line-plan = 다음 수 준비
line-quiet = 조용한 수
line-best = 최선
line-cost = −{ $moves }
line-replies = 이어서 { $replies }
chance-of = { $name }: 이길 확률 { $percent }%.
variations = 갈래
main-line = 기본 수순
variation = { $number }. { $played }
line-in-view = { $line } · 수순 { $lines }개
too-many-variations = 수순은 { $most }개까지만 담을 수 있어요. 먼저 갈래를 하나 삭제하세요.
remove-variation = 이 갈래 삭제
keep-analysis = ‘내 게임’에 보관
new-analysis = 새 분석판
analysis-help = 보는 동안에도 배치를 { $millions }00만 가지까지 계속 살펴봐요. 수 옆의 숫자는 몇 수 손해인지를 나타내요.
kept-analyses = 분석판
listed-study = { count-of-players }, { $number }수째, 수순 { $lines }개
remove-study-title = 이 분석을 삭제할까요?
remove-study-question = { $study }. 삭제하면 되돌릴 수 없어요.
share-study = 친구에게 이 분석판을 모든 갈래와 함께 보내요.
editor-title = 말 배치하기
editor-help = 아무 말이나 원하는 칸에 끌어다 놓으세요.
who-moves = 누구 차례?
to-start = 처음 배치
fault-home-is-full = { $you ->
    [yes] 내
   *[no] { $name }의
} 목적지가 꽉 차서 이미 끝난 게임이에요. 말을 하나 빼세요.
fault-keep-out = { $marbles ->
   *[other] 깃발 달린 말이 멈출 수 없는 진영에 있어요.
}
marbles-go-back = 말이 모두 출발 위치로 돌아가요.
your-side = 내 색깔
against = 상대
play-from-here-help = 연습 게임이라 전적에 들어가지 않아요.

missed-chain = { $hops }번 점프할 수 있었어요.
broke-ladder = 내 { $hops }연속 점프 길을 끊었어요.
missed-ladder = 다음 차례의 { $hops }연속 점프를 준비할 수 있었어요.
gave-chain = { $name }에게 { $hops }연속 점프 길을 열어 줬어요.
left-chain = { $name }의 { $hops }연속 점프를 막지 않았어요.
left-behind = 말 하나가 뒤처졌어요.
ran-ahead = 뒤처진 말을 두고 앞서 나갔어요.
strayed = 넘을 말이 적은 가장자리로 갔어요.
blocked-home = 내 목적지로 들어가는 길을 막았어요.
missed-ground = 다른 수로는 목적지에 { $steps }칸 더 다가갈 수 있었어요.
went-back = 뒤로 물러났어요.
missed-plan = 다른 작전으로는 세 수 동안 { $steps }칸 더 갈 수 있었어요.
helped-rival = { $name }의 말이 두 수 동안 { $steps }칸 더 가게 해 줬어요.
slow-finish = 남은 말들이 더 빨리 도착할 수 있었어요.
missed-stronger = 더 좋은 수가 있었어요.
why-chain = 한 수에 { $hops }번 점프해요.
why-ladder = 다음 차례의 { $hops }연속 점프를 준비해요.
why-block = { $name }의 { $hops }연속 점프를 막아요.
why-straggler = 뒤처지는 말이 없어요.
why-rear = 뒤에 있는 말을 데려와요.
why-plan = 다음 수들을 준비해요.
why-slow-rival = { $name }의 길을 막아요.
why-finish = 남은 말들을 도착하기 좋게 세워요.
why-home = 목적지를 안쪽부터 채워요.
why-ground = 목적지에 { $steps }칸 다가가요.

more-puzzles = 다른 퍼즐
calendar = 달력
pack-name = { $pack ->
   *[daily] 지난 퍼즐
    [chain] 점프
    [ladder] 징검다리
    [home] 도착
}
pack-help = { $pack ->
   *[daily] 월요일은 쉽고 주말은 어려워요. 연속 일수에는 오늘의 퍼즐만 들어가요.
    [chain] 한 수로 되도록 멀리 점프하세요. 갈수록 어려워져요.
    [ladder] 작은 첫 수로 긴 둘째 수를 준비하세요. 갈수록 어려워져요.
    [home] 몇 수 안에 말을 모두 목적지에 넣으세요. 갈수록 어려워져요.
}
pack-progress = { $all }개 중 { $solved }개 성공
puzzle-title = { $pack ->
   *[daily] 퍼즐 { $number }
    [chain] 점프 { $number }
    [ladder] 징검다리 { $number }
    [home] 도착 { $number }
}
puzzle-rating = { $rating ->
    [none] 내 실력에 맞는 퍼즐을 마음껏 풀어요.
   *[other] 내 퍼즐 레이팅은 { $rating }점이에요.
}
puzzle-difficulty = 레이팅 { $rating }
puzzle-rating-change = 퍼즐 레이팅: { $rating } ({ $rose ->
    [yes] +
   *[no] −
}{ $points }).
puzzle-was-missed = 힌트 없이 한 번에 풀어야 올라요.
own-mistakes = 내 실수
own-mistakes-note = { $due ->
    [0] { $later }개가 며칠 뒤에 다시 나와요.
   *[other] 복기한 게임에서 바로잡을 실수가 { $due }개 있어요.
}
is-solved = 완료
streak = { $days ->
    [0] 날마다 새 퍼즐
   *[other] { $days }일 연속
}
streak-best = { $days ->
    [0] 며칠 연속으로 풀 수 있을까요?
   *[other] 최고 기록은 { $days }일이에요.
}
solved-today = 성공! 내일 또 만나요.
solo-note = 혼자서 되도록 적은 수로 판을 건너 보세요.{ $best ->
    [none] {""}
   *[other] {" "}내 기록은 { $best }수예요.
}
grade = { $grade ->
    [1] 아주 쉬움
    [2] 쉬움
   *[3] 보통
    [4] 어려움
    [5] 최고 난도
}
moves-made = { $all }수 중 { $done }수 둠
count-of-rows = { $rows }줄
your-move-alone = 내 차례예요.
task-home = 말을 모두 목적지의 별에 올리세요. { count-of-moves } 남았어요.
task-chain = 연속 점프 한 수로 말 하나를 목적지 쪽으로 { count-of-rows } 옮기세요.
task-ladder = 두 수로 목적지에 { count-of-rows } 다가가세요. 첫 수로 연속 점프를 준비해요.
task-block = 상대가 { count-of-rows }을 가려고 해요. { $most }줄까지만 가게 막는 수를 찾으세요.
threat-is = 상대가 노리는 길: { $holes }.
solved-block = 이제 상대는 { count-of-rows }밖에 못 가요.
not-blocked = 상대가 아직 { count-of-rows }을 갈 수 있어요.
task-last-move = 이제 한 수로 말 하나를 목적지 쪽으로 { count-of-rows } 옮기세요.
task-finish-line = 이 말이 { count-of-rows } 앞의 결승선을 넘을까요? 지그재그도 돼요.
task-too-near = 이 말은 목적지와 가까워 { count-of-rows }을 못 가요. 다른 말로 해 보세요.
finish-line-at = 결승선 너머 첫 줄은 { $from }에서 { $to }까지예요.
rows-so-far = 지금까지 { $rows }줄 갔어요.
solved = 성공!
solved-home = { count-of-moves } 만에 모두 도착! 이보다 빠를 순 없어요.
solved-rows = { count-of-rows }을 갔어요. 이보다 멀리 갈 순 없어요.
solved-streak = { streak }.
solved-before = 이미 푼 퍼즐이에요.
new-daily-puzzle = 오늘의 퍼즐이 새로 나왔어요.
not-quite = 아쉬워요.
short-of-home = 수를 다 썼는데, 말 { $marbles }개가 아직 목적지 밖에 있어요.
short-of-goal = { $rows ->
    [0] 목적지에 다가가지 못했어요. { $goal }줄을 가야 해요.
   *[other] { count-of-rows }을 갔지만, { $goal }줄을 가야 해요.
}
rows-bend = 양옆 진영은 목적지에서 더 먼 것으로 쳐요.
solution-shown = 이렇게 하면 돼요.
solution-try = 이제 직접 해 보세요.
daily-result-text = 공유할 문구
daily-result-help = { $link ->
   *[yes] 친구에게 이 문구를 보내요. 같은 퍼즐을 풀 수 있는 링크도 함께 가요.
    [no] 친구에게 이 문구를 보내요.
} 내 풀이는 비밀로 남아요.
daily-result = 타마락 호수 오늘의 퍼즐 #{ $number } { $marks } { $tries ->
    [1] 한 번에 성공
   *[other] { $tries }번 만에 성공
}{ $hints ->
    [0] !
   *[other] , 힌트 { $hints }번 사용.
}

loading-puzzles = 퍼즐을 불러오는 중…
loading-language = 언어를 불러오는 중…
loading-link = 링크를 만드는 중…

strategy-lessons = 실력 키우기
lessons-welcome = 처음인가요?
lessons-help = 짧은 레슨 { $all }개로 쉽게 배워요.
begin-lessons = 첫 레슨 시작
lessons-progress = 레슨 { $all }개 중 { $done }개 완료
lessons-medal = 모두 마치면 메달을 받아요.
lessons-done = 레슨을 모두 마쳤어요!
lessons-ready = 메달을 받으세요. 이제 게임을 해 봐요!
play-after-lessons = { $first ->
    [yes] 첫 게임 시작
   *[no] 게임 시작
}
lesson-number = 레슨 { $number }/{ $all }
stages-done = { $all }단계 중 { $done }단계 완료
stars-on = 별: { $holes }.
lesson-title = { $lesson ->
   *[step] 한 칸 가기
    [hop] 점프
    [chain] 연속 점프
    [ladder] 징검다리 놓기
    [together] 다 함께 가기
    [home] 목적지 채우기
    [block] 길 막기
    [long] 멀리 점프
    [openings] 좋은 출발 두 가지
    [rear] 뒤쪽 말 데려오기
    [blocking] 연속 점프 막기
    [filling] 빠른 마무리
}
lesson-step-1 = 내 말을 눌러요. 그다음 금색 별을 눌러요.
lesson-step-2 = 별까지 한 칸씩 걸어가요.
lesson-hop-1 = 다른 말을 폴짝 넘어서 별로 가요.
lesson-hop-2 = 내 말도 넘을 수 있어요.
lesson-chain-1 = 폴짝, 또 폴짝! 내 말을 누르고 별을 눌러요.
lesson-chain-2 = 뛰다가 옆으로 꺾어도 돼요. 한 번에 별까지 가요.
lesson-ladder-1 = 말이 한 칸씩 띄어 서면 징검다리가 돼요. 가까운 별로 한 칸 간 다음, 먼 별까지 점프해요.
lesson-ladder-2 = 징검다리에 말이 하나 모자라요. 두 수 만에 별까지 가요.
lesson-together-1 = 혼자 남기 전에, 맨 뒤의 말로 별까지 점프해요.
lesson-together-2 = 늘 뒤에 있는 말로 점프해요. 네 수 만에 두 별에 모두 가요.
lesson-home-1 = 길이 열려 있을 때 목적지의 맨 안쪽부터 채워요.
lesson-home-2 = 두 수 만에 목적지를 채워요. 어느 말이 더 깊이 갈 수 있을까요?
lesson-block-1 = 상대 말이 멀리까지 점프하려고 해요. 별에 서서 길을 막아요.
lesson-block-2 = 상대 말이 내 목적지에 버티고 있어요. 30수가 지나면 내 말로 치니까, 마지막 칸을 채워요.
lesson-long-1 = 넘을 말의 앞뒤를 똑같이 띄우고 뛰면 ‘멀리 점프’예요. 별까지 점프해요.
lesson-long-2 = 멀리 점프도 연속으로 할 수 있어요. 한 번에 별까지 가요.
lesson-openings-1 = ‘엇갈린 애벌레’: 앞줄 끝의 말이 안쪽으로 한 칸 가요. 그다음 뒤의 말로 점프해요.
lesson-openings-2 = ‘옆걸음 뱀’: 같은 말이 바깥쪽으로 한 칸 가요. 그다음 뒤의 말로 점프해요.
lesson-rear-1 = 맨 뒤의 말은 다른 말들이 징검다리가 돼 줘야 해요. 모두 떠나기 전에 데려와요.
lesson-rear-2 = 뒤의 두 말을 세 수 만에 별까지 옮겨요. 맨 뒤의 말이 먼저예요.
lesson-blocking-1 = 상대가 내 말들을 넘어가려고 해요. 그 징검다리에서 말을 하나 빼요.
lesson-blocking-2 = 이 연속 점프는 길이 두 개예요. 두 길이 모두 지나는 칸을 막아요.
lesson-filling-1 = 말 하나를 목적지 안쪽으로 옮겨 자리를 비워요. 그리로 마지막 말이 점프해요.
lesson-filling-2 = 세 수 만에 목적지를 채워요. 앞의 말은 징검다리로 쓴 다음에 넣어요.
well-done = 참 잘했어요!
lesson-star-left = 좋아요! 이제 남은 별도 채워요.
lesson-missed = 흰 화살표를 따라 다시 해 봐요.
lesson-done = 레슨 끝!
lesson-moral = { $lesson ->
   *[step] 말은 바로 옆 빈칸이면 어디든 갈 수 있어요.
    [hop] 점프하면 두 칸을 가요. 넘은 말을 잡지는 않아요.
    [chain] 내 말을 모두 건너편에 먼저 보내면 이겨요.
    [ladder] 지금 간 한 칸이 다음에 연속 점프가 돼요.
    [together] 함께면 뛰어가고, 혼자면 걸어가야 해요.
    [home] 안쪽부터 채워야 길이 막히지 않아요.
    [block] 길은 막되, 상대의 목적지에 눌러앉지는 마세요.
    [long] 멀리 점프는 ‘게임 준비’에서 고를 수 있어요.
    [openings] 둘 다 바로 징검다리가 생겨서 뒷줄 말이 나올 수 있어요.
    [rear] 승부는 첫 말이 아니라 마지막 말이 정해요.
    [blocking] 두기 전에 상대의 가장 긴 연속 점프를 찾아봐요.
    [filling] 목적지 안의 한 수로 밖의 두 수를 아낄 수 있어요.
}

all-games = 모든 게임
unfinished = 진행 중
finished = 종료
rivals = { $names }
rivals-campers = { $players ->
    [2] { $camper } 상대
   *[other] { $camper } 가족 상대
}
rivals-none = 혼자서
listed-on-board = 지금 하는 게임
listed-your-move = 내 차례
listed-unsent = 내 수를 아직 안 보냈어요
listed-unsent-resignation = 포기한 것을 아직 친구에게 안 알렸어요
listed-their-move = { $name }의 수를 기다리는 중
listed-game = { $practice ->
    [yes] 연습: { $company }, { $state }
   *[no] { $company }, { $state }
}
company-solo = 혼자 건너기
company-campers = { $level ->
    [none] { $players }명
   *[other] { $players }명, { $level }
}
company-friends = { $players }명, 친구와 함께
company-by-link = { $players }명, 링크 대전
listed-unfinished = { $number }수째
listed-length = { $number }수
listed-crossed = { listed-length }
listed-winner = { listed-length } 만에 { $name } 승리
listed-team = { listed-length } 만에 { $first }, { $second } 팀 승리
listed-given-up = { $number }수째에 포기
listed-verdict = { $verdict ->
    [left] { listed-given-up }
    [won] { listed-length } 만에 승리
    [lost] { listed-length } 만에 패배
   *[drawn] { listed-length } 만에 무승부
}
counts-as = 난이도가 바뀌어서 ‘{ $level }’ 상대 게임으로 쳐요.
unfinished-help = { $games ->
    [0] 지금은 없어요.
   *[other] 이어서 할 게임을 고르세요. { $most }개까지 보관돼요.
}
finished-help = { $games ->
    [0] 아직 끝난 게임이 없어요. 게임을 끝내면 여기서 복기할 수 있어요.
   *[other] 복기할 게임을 고르세요.
}
remove-title = 이 게임을 삭제할까요?
remove-question = { $rivals }: { $game }. 삭제하면 되돌릴 수 없어요.
remove-games-title = 이 게임들을 삭제할까요?
remove-games-question = 끝난 게임 중 가장 오래된 { $games }개를 삭제해요. 삭제하면 되돌릴 수 없어요.
table-score-falls = 친구들과의 승수에는 보관 중인 게임만 들어가요.
share-end-again = 친구가 아직 기다린다면 다시 공유하세요.
results-stay = 전적과 레이팅은 그대로예요.
full-question = 진행 중인 게임이 { $most }개를 넘었어요. 하나를 삭제해 주세요. 오래된 순서로 보여 드려요.
storage-is-full = 저장 공간이 가득 차서 새 내용이 저장되지 않아요. 게임을 몇 개 삭제해 주세요. 사본이 필요하면 먼저 내보내세요. 오래된 순서로 보여 드려요.
there-is-room = 이제 공간이 생겼어요.

level = 난이도
level-note = 바로 바뀌지만, 전적은 그 게임에서 가장 쉬웠던 난이도로 쳐요
next-level-is = 다음 게임의 난이도: { $level }.
easy-to-see = 또렷하게 보기
remarks = 동물들의 한마디
next-game = 다음 게임 설정
backup = 게임 사본 보관
speed = 이동 속도
speed-value = { $speed ->
    [slow] 느림
   *[normal] 보통
    [fast] 빠름
    [instant] 즉시
}
off = 끔
on = 켬
own-colour = 색깔
first = 먼저 두는 쪽
first-you = 나
a-friend = 친구
applies-to-next-game = 다음 게임부터 적용돼요.

rules-on = { $rules }.
rule-marbles = 말 { $marbles }개
rule-teams = 팀전
rule-two-colours = 두 색
rule-places = 순위전
rule-keep-out = 멈춤 금지
rule-long-hops = 멀리 점프
rule-all-home = { marbles-in-words } 모두
rule-head-start = 먼저 출발
rule-no-chain-marks = 점선 고리 끔
rule-left-out = 적용 안 됨: { $cause }.
conflict-places = 순위전은 3명 이상이어야 해요
conflict-teams = 팀전은 4명이나 6명이어야 해요
conflict-fifteen = 말 15개는 1명이나 2명일 때만 써요
conflict-teams-with-places = 팀전에서는 순위를 가리지 않아요
marbles = 말 개수
marbles-text = 6개로는 가볍게, 15개로는 둘이서 느긋하게 즐겨요.
hops = 점프
hops-classic = 기본
hops-long = 멀리
hops-text = { $long ->
    [yes] 멀리 있는 말도 넘어서, 같은 거리만큼 뒤에 내려요.
   *[no] 바로 옆 말을 넘어서, 그 바로 뒤에 내려요.
}
home-rule = 이기는 법
home-thirty = { $turns }수 규칙
home-all-ten = { marbles-in-words } 모두
home-thirty-text = 목적지를 채우면 이겨요. { $turns }수가 지나면 거기 남은 상대 말도 내 말로 쳐요.
home-all-text = 내 말로만 목적지를 채워야 이겨요.
keep-out-text = 다른 진영은 지나갈 수만 있고 멈출 수는 없어요.
teams-text = 4명이나 6명일 때, 마주 앉은 둘이 한 팀이 돼요.
two-colours-each = 두 색씩
mixed-ages = 아이도 어른도
head-start-none = 없음
head-start-length = { $moves ->
    [0] 먼저 출발 없음
   *[other] 시작 전에 { $moves }수
}
head-start-text = 한 사람이 시작 전에 몇 수를 미리 둬요.
head-start-for = 먼저 출발할 사람
head-start-left = { $moves ->
    [1] 한 수만 더 두면 게임이 시작돼요.
   *[other] 모두 기다리는 동안 { $moves }수를 더 두세요.
}
chain-marks = 연속 점프 표시
chain-marks-text = 점선 고리는 연속 점프로 갈 수 있는 곳이에요. 직접 찾고 싶으면 끄세요.
house-rules-note = 말 6개나 15개, 멈춤 금지, 팀전, 먼저 출발을 쓴 게임은 레이팅과 기록을 바꾸지 않아요.

camper-strength = { $level ->
    [none] 레이팅 { $rating }
   *[other] 레이팅 { $rating } · { $level }
}
camper-score = { $games ->
    [0] 아직 대결 전
   *[other] 내 전적 { $won }승 { $lost }패
}
badge = 도움 없이 승리
ladder-help = 레이팅은 이 호수에서의 실력을 나타내는 점수예요. 동물과의 2인 게임에서 힌트나 무르기 없이 이기면 올라요. 지거나 10수 뒤에 포기하면 내려가요.
camper-manner = { $number ->
   *[1] 의욕은 넘치는데 금방 한눈을 팔아요.
    [2] 뛸 수만 있으면 일단 뛰어요.
    [3] 다 같이 뭉쳐서 가요.
    [4] 앞만 보고 달리다 나머지를 깜빡해요.
    [5] 뭐든 조금씩 할 줄 알아요.
    [6] 징검다리 놓기의 달인이에요.
    [7] 긴 점프라면 사족을 못 써요.
    [8] 길 한복판에 떡 버티고 서요.
    [9] 징검다리를 미리 깔아 둬요.
    [10] 아기 곰은 하나도 두고 가지 않아요.
    [11] 노리던 점프를 꿰뚫어 보고 막아요.
    [12] 호수 밑바닥까지 내다봐요.
}
remark = { $name }:
remark-chain = { $number ->
   *[1] 방금 봤어?!
    [2] 폴짝, 폴짝, 폴짝!
    [3] 누가 느리다던가?
    [4] 나 잡아 봐라!
    [5] 징검다리 좀 빌렸어.
    [6] 내가 직접 놓은 거야.
    [7] 야호!
    [8] 다리가 길어서.
    [9] 계획대로야.
    [10] 지나갑니다.
    [11] 진작에 봐 두었지.
    [12] 물수제비처럼.
}
remark-praise = { $number ->
   *[1] 우와! 나도 알려 줘!
    [2] 점프 좀 하는데, 개굴!
    [3] 뭐가 그리 급한가?
    [4] 야, 같이 가!
    [5] 내가 찜해 뒀는데.
    [6] 솜씨 좋은걸.
    [7] 또 해 봐!
    [8] 흠. 제법이군.
    [9] 어머, 영리하네.
    [10] 잠이 확 깨네.
    [11] 현명하구나.
    [12] 아름답군요.
}
remark-home = { $number ->
   *[1] 하나 저장!
    [2] 연잎 좋다, 개굴.
    [3] 역시 집이 최고야.
    [4] 내가 먼저 왔다!
    [5] 알아서 들어왔어.
    [6] 첫 통나무 도착.
    [7] 풍덩!
    [8] 뿔도 들어가려나?
    [9] 굴속으로 쏙.
    [10] 아늑한 동굴이네.
    [11] 둥지에 왔구나.
    [12] 건너편 물가로군요.
}
remark-won = { $number ->
   *[1] 이겼어? 이겼다!
    [2] 좋아서 팔짝 뛰겠네!
    [3] 느려도 꾸준히.
    [4] 오늘은 낮잠 안 잤지!
    [5] 주운 쪽이 임자야.
    [6] 공사 끝!
    [7] 재밌다! 또 할래?
    [8] 산책 잘했다.
    [9] 다음엔 잘해 봐.
    [10] 산딸기 먹을 시간.
    [11] 실력이 늘고 있구나.
    [12] 해 질 녘에 또 와요.
}
remark-lost = { $number ->
   *[1] 진짜 재밌었어!
    [2] 나보다 잘 뛰잖아!
    [3] 언젠간 닿겠지.
    [4] 눈만 깜빡했는데!
    [5] 내 기술을 훔쳤구나!
    [6] 설계부터 다시 해야지.
    [7] 최고의 한 판이었어!
    [8] 잘 걷는군.
    [9] 여우가 홀리다니!
    [10] 곰곰이 봐도 내가 졌네.
    [11] 부엉, 스승이 누구냐?
    [12] 이 호수는 그대의 것.
}

setup = 게임 준비
named-games = 게임 종류
named-game = { $game ->
   *[classic] 기본
    [quick] 짧게
    [long-hops] 멀리 점프
    [big-army] 대부대
    [teams] 팀전
    [two-colours-each] 두 색씩
}
named-game-text = { $game ->
   *[classic] 말은 10개씩. 먼저 다 건너면 이겨요.
    [quick] 말이 6개씩이라 금방 끝나요.
    [long-hops] 멀리 있는 말도 넘을 수 있어요.
    [big-army] 말은 15개씩, 둘이서 해요.
    [teams] 마주 앉은 쪽과 한 팀이 돼요.
    [two-colours-each] 각자 두 가지 색을 목적지로 옮겨요.
}
more-rules = 더 보기
seats = 자리 정하기
seat = { colour } 자리: { player }
seat-name = 이름
own-name = 내 이름
name-length = 최대 { $most }자
who-sits-here = 누가 앉을까요
a-person = 사람
a-camper = 동물
weakest-first = 쉬운 순서
own-badge = 아이콘
badge-name = { $badge ->
   *[hat] 모자
    [lantern] 랜턴
    [kite] 연
    [canoe] 카누
    [tent] 텐트
    [guitar] 기타
    [compass] 나침반
    [mushroom] 버섯
    [fish] 물고기
    [acorn] 도토리
    [boot] 장화
    [mug] 머그잔
}
turns-board = 둘 사람 쪽으로 판 돌리기
table-help = 얼굴을 눌러 자리 주인을 바꾸세요.
link-opens = 링크 대전에서는 내가 먼저 두고, 먼저 출발도 나만 할 수 있어요.
link-seats-friends = 링크 대전에서는 동물 자리에도 친구가 앉아요.
table-score = 이 테이블의 전적: { $scores }
table-wins = { player } { $wins }승
camper-at-table = { $name }: { $manner }

invite = 초대
optional-name = 내 이름(안 써도 돼요)
friends-code = 또는 친구의 코드 입력
join = 참가
not-a-code = 올바른 코드가 아니에요. 코드는 KTM 4PX처럼 영문과 숫자 { $signs }자예요.
find-opponent = 상대 찾기
find-opponent-note = 새로운 사람과 가볍게 한 판
at-this-device = 다른 방법으로 하기
at-this-device-note = 이 기기로 함께, 또는 링크로
online-games = 온라인 게임
games-wait = 게임 { $games }개가 기다리고 있어요.
company-online = { $players }명, 온라인
listed-invitation = 초대
listed-waiting = 플레이어를 기다리는 중
listed-takeback = 무르기 요청이 왔어요
listed-rematch = 재대결 신청이 있어요

home = 뒤로
table = 테이블
finding-table = 테이블을 찾는 중…
table-is-gone = 이 테이블은 이제 없어요.
invited-by = { $named ->
    [yes] { $name }의 게임에 초대받았어요.
   *[no] 게임에 초대받았어요.
}
seat-is-open-again = { $name } 맞나요? 참가하면 내 자리에 다시 앉아요.
seat-will-be-forgotten = 이 브라우저에는 아무것도 저장할 수 없어서, 페이지를 닫거나 새로고침하면 자리를 잃어요.
invite-your-friends = 친구를 초대하세요
scan-or-code = 스캔하거나 코드를 입력하세요.
open-seats = { $seats ->
    [0] 빈자리가 없어요.
   *[other] 빈자리가 { $seats }개 있어요.
}
table-is-full = 모두 모였어요.
waiting-for-start = { $name } 쪽에서 시작하기를 기다려요.
start-with-campers = { $campers ->
    [0] 시작
   *[other] 동물과 함께 시작
}
qr-code = 링크의 QR 코드
table-code = 코드:
the-link = 링크
server-is-private = 이 컴퓨터에서만 참가할 수 있어요. 다른 사람도 들어오게 하려면 서버를 이 옵션으로 시작하세요: --listen 0.0.0.0:{ $port }
table-link-help = { $joins ->
    [yes] 링크나 코드가 있으면 누구나 참가할 수 있어요.
   *[no] 링크가 있으면 누구나 구경할 수 있어요.
}

open-seat = 빈자리
name-of-own-seat = { $name }(나)
online-seat = { $state ->
    [none] { $colour } 자리: { $name }
   *[other] { $colour } 자리: { $name }, { $state }
}
here = 접속 중
away = 부재
has-left = 나감
seat-is-reopened = 다시 참가 가능
camper-plays-for = { $camper }에게 맡김
companion = 옆 사람
unseats = 지금 앉은 사람은 자리를 잃어요.
absence-help = { $name }의 부재가 { $seconds }초를 넘으면 돌아올 때까지 동물이 대신 둘 수 있어요. 그 사람의 브라우저에서 정보가 지워졌다면, 다시 참가할 수 있게 자리를 열어 주세요.
rematch-absence-help = { $name }의 부재가 { $seconds }초를 넘으면 재대결에서 돌아올 때까지 동물이 대신 둘 수 있어요.
give-to-camper = 동물에게 맡기기
reopen-seat = 자리 열기
take-seat-back = 내 자리 되찾기

table-rules = 자리와 규칙
clock = 제한 시간
no-clock = 제한 없음
quick-clock = { $minutes }분 + { $seconds }초
slow-clock = 한 수에 { $days }일
no-clock-help = 아무리 오래 걸려도 기다려 줘요.
quick-clock-help = 각자 { $minutes }분씩 갖고, 한 수 둘 때마다 { $seconds }초가 늘어요. 모두가 한 수씩 둔 뒤부터 시간을 재요.
slow-clock-help = 한 수에 이보다 오래 걸리면 탈락해요. 모두가 한 수씩 둔 뒤부터 시간을 재요.
clock-days = { $hours ->
    [0] { $days }일
   *[other] { $days }일 { $hours }시간
}
clock-hours = { $hours }시간

connected = 온라인
connecting = 연결 중…
no-connection = 연결이 안 돼요. 다시 시도하는 중…
page-is-too-old = 이 페이지는 오래돼서 서버와 맞지 않아요. 편할 때 새로고침하세요. 아무것도 사라지지 않아요.
sending-move = 내 수를 보내는 중…
move-is-on-its-way = 내 수가 전송되고 있어요.
move-failed = 내 수가 반영되지 않았어요.
is-away = { $name } 부재중.
game-waits = 돌아올 때까지 기다려요.
stranger-is-away = { $seconds }초 동안 돌아오지 않으면 내가 이겨요.
first-move-limit = 첫 수는 각자 { $seconds }초 안에 둬야 해요.
you-are-watching = 구경하고 있어요.
time-is-running-out = 시간이 얼마 안 남았어요!
camper-plays-for-you = 그동안 내 자리는 { $camper }에게 맡겨져 있었어요.
takeback-asked = 무르기를 요청했어요.
takeback-wanted = { $name }의 무르기 요청이 왔어요.
takeback-refused = 거절됐어요. 둔 수는 그대로예요.
allow-takeback = 허락
refuse-takeback = 거절
say = 한마디
phrase = { $phrase ->
   *[hello] 안녕하세요!
    [good-luck] 행운을 빌어요!
    [nice-chain] 멋진 연속 점프!
    [oops] 앗!
    [one-moment] 잠깐만요…
    [later] 나중에 봐요!
    [thanks] 고마워요!
    [good-game] 좋은 게임이었어요!
}
show-phrases = 다른 사람의 한마디 보기
call-off = 게임 취소
call-off-title = 게임을 취소할까요?
call-off-question = 모두의 게임이 끝나고, 아무도 이기지 않아요.
leave-table = 테이블 나가기
leave-title = 테이블에서 나갈까요?
leave-question = { $resigns ->
    [yes] 게임을 포기하게 되고, 자리도 잃어요.
   *[no] 자리를 잃고, 이 테이블은 내 목록에서 사라져요.
}
rematch-waits = 재대결: { $names }의 답을 기다려요.
rematch-wanted = { $count ->
   *[other] { $names }의 재대결 신청이 왔어요.
}
title-your-turn = 내 차례
tell-me-my-turn = 내 차례가 되면 알림 받기
push-your-turn = 다이아몬드 게임: 내 차례예요
push-obstacle = { $obstacle ->
    [framed] 다른 사이트의 페이지 안에서는 차례 알림을 받을 수 없어요.
    [insecure] 차례 알림은 https로 시작하는 주소에서만 받을 수 있어요.
    [not-installed] 차례 알림을 받으려면 게임을 홈 화면에 추가하세요. 그런 다음 ‘다른 기기에서 하기’로 내 게임을 그쪽에 가져가세요.
    [denied] 차례 알림을 받으려면 브라우저 설정에서 이 사이트의 알림을 허용하세요.
    [failed] 브라우저가 알림을 켜지 못했어요. 다시 시도해 보세요.
   *[unsupported] 이 브라우저에서는 차례 알림을 받을 수 없어요.
}

looking = 상대를 찾는 중…
others-online = { $others ->
    [0] 지금은 접속 중인 다른 사람이 없어요.
   *[other] { $others }명이 더 접속해 있지만, 상대를 찾는 사람은 없어요.
}
strangers-game = 둘이서 하는 기본 게임이고, 제한 시간은 { $clock }예요. 둘 다 캠프 별명을 받아서 내 이름은 아무도 못 봐요. 레이팅은 바뀌지 않아요.
camper-meanwhile = { $camper }: 컴퓨터가 맡는 동물이고, 실력은 나와 비슷해요.
play-and-keep-looking = 게임하며 계속 찾기
play-camper-instead = 그만 찾고 게임하기
stop-looking = 그만 찾기
still-looking = 아직 상대를 찾고 있어요. 상대가 오면 이 게임은 나중에 이어 할 수 있어요.
new-opponent = 새 상대
other-device = 다른 기기에서 하기
other-device-help = 이 링크를 다른 기기에서 열면 거기서도 내 온라인 게임을 할 수 있어요. { $minutes }분 안에 한 번만 쓸 수 있어요. 링크를 연 사람은 누구나 나 대신 둘 수 있으니 남에게 보여 주지 마세요.
bring-seats = 내 게임 가져오기
bring-seats-help = 이 링크로 다른 기기의 온라인 게임을 이 기기에 가져와요.
forget-me = 내 이름 삭제
server-keeps = 서버는 내 이름, 내가 둔 수, 이 브라우저를 알아보는 키를 보관해요. 테이블의 누구도 { $days }일 동안 이 사이트에 오지 않으면 지워져요.
forget-question = 내 이름과 키를 지금 삭제할까요? 온라인 게임을 모두 포기하고 테이블에서 나가게 돼요. 끝난 게임은 이 기기에 남아요.
forgotten = 내 이름과 키를 서버에서 삭제했어요.
no-server = 온라인 테이블로 가는 링크인데, 이 버전에서는 온라인 게임을 할 수 없어요.
refused = { $cause ->
    [too-fast] 너무 빨라요. 잠깐 기다려 주세요.
    [too-many-tries] 너무 여러 번 시도했어요. 1분 뒤에 다시 해 보세요.
    [too-many-tables] 앉아 있는 테이블이 너무 많아요. 먼저 한 곳에서 나가세요.
    [crowded] 지금은 서버가 꽉 찼어요.
    [storage] 지금은 서버에 저장할 수 없어요. 잠시 뒤에 다시 해 보세요.
    [campers-busy] 동물들이 모두 바빠요. 잠시 뒤에 다시 해 보세요.
    [no-such-table] 링크가 잘못됐거나 테이블이 이미 치워졌어요.
    [no-such-code] 그 코드로 참가할 수 있는 테이블이 없어요. 코드를 확인하세요. 이미 시작한 게임은 링크로 구경할 수 있어요.
    [no-such-pass] 이미 썼거나 너무 오래된 링크예요. 원래 기기에서 새로 만드세요.
    [table-full] 빈자리는 없지만 구경할 수 있어요.
    [not-your-seat] 그 자리는 내 자리가 아니에요.
    [not-maker] 테이블을 만든 사람만 할 수 있어요.
    [not-your-turn] 내 차례가 아니에요.
    [illegal-move] 그 수는 규칙에 어긋나요.
    [stale] 그사이에 게임 상황이 바뀌었어요.
    [not-now] 지금은 할 수 없어요.
    [too-few-seats] 이미 그보다 많은 사람이 참가했어요.
    [not-away] 이미 돌아왔거나 자리를 비운 지 얼마 안 됐어요.
    [bad-subscription] 서버가 이 브라우저로 알림을 보낼 수 없어요.
   *[other] 서버가 요청을 거절했어요.
}

your-rating = { $rating ->
    [none] 도움 없이 2인 게임을 하면 레이팅이 생겨요
   *[other] 내 레이팅: { $rating }
}
rules-prevent-rating = { $rated ->
    [yes] 지금 고른 규칙으로는 레이팅이 바뀌지 않아요.
   *[no] 지금 고른 규칙으로는 레이팅이 생기지 않아요.
}
rating-plot = 2인 게임 { $duels }판 동안의 레이팅, 최저 { $low }, 최고 { $high }
tally-name = { $level ->
    [none] { $name }
   *[other] { $name } · { $level }
}
win-rate = { $percent ->
    [none] 아직 전적 없음
   *[other] 승률 { $percent }%
}
recent-results = 최근 { $games }판: { $won }승 { $lost }패 { $drawn }무{ $left ->
    [0] {""}
   *[other] , 포기 { $left }판
}
tally-played = 게임
tally-won = 승
tally-lost = 패
tally-drawn = 무
tally-given-up = 포기
tally-won-with-help = 도움받은 승리
tally-streak = 연승
tally-best-streak = 최다 연승
fewest-moves = 최단 승리
longest-chain = 최장 점프
classic-hops = 기본 점프
long-hops = 멀리 점프
no-best = –
solo-best = 혼자 건너기 최고 기록: { count-of-moves }
statistics-help = 연승은 잇달아 이긴 횟수예요. 10수 뒤에 포기하면 끊겨요. 힌트나 무르기 같은 도움을 받고 이기면 연승에도 기록에도 들어가지 않아요. 연습, 친구와 한 게임, 말 6개나 15개, 팀전, 멈춤 금지, 먼저 출발을 쓴 게임은 전적에 들어가지 않아요.
reset-title = 전적을 초기화할까요?
insights = 실력 진단
too-few-reviews = 아직 게임이 적어서 알 수 없어요. 끝난 게임을 { $games }판 더 복기해 보세요.
accuracy-trend = 최근 복기한 { $games }판에서 정확도가 { $trend ->
    [rising] { $before }%에서 { $now }%로 올랐어요
    [falling] { $before }%에서 { $now }%로 떨어졌어요
   *[steady] { $now }%쯤으로 꾸준해요
}.
costliest-part = { $part ->
    [opening] 초반에 손해를 가장 많이 봐요.
   *[middle] 중반에 손해를 가장 많이 봐요.
    [finish] 종반에 손해를 가장 많이 봐요.
}
part-of-game = { $part ->
    [opening] 초반
   *[middle] 중반
    [finish] 종반
}
most-common-slip = 가장 자주 하는 작은 실수는 { $kind }예요.
take-lesson = 레슨 하기
solve-puzzles = 퍼즐 풀기
reset-question = 모든 결과, 연승, 기록, 동물의 별이 지워지고, 레이팅과 실력 진단도 함께 지워져요.
restart-title = 처음부터 다시 할까요?
restart-question = 지금까지 둔 수가 사라져요.
resign-title = { $you ->
    [yes] 이 게임을 포기할까요?
   *[no] { $name }, 포기할까요?
}
resign-ends-game = 게임은 여기서 끝나요.
resign-hands-over = { $you ->
    [yes] 내 말은 { $camper }에게 넘어가고, 나머지는 계속 둬요.
   *[no] { $name }의 말은 { $camper }에게 넘어가고, 나머지는 계속 둬요.
}
resign-is-final = 되돌릴 수 없어요.
resign-on-turn = 내 차례가 되면 포기할 수 있어요. 내 말은 동물이 이어받아요.
ends-streak = { $wins ->
    [1] 연승(지금 1승)이 끊겨요.
   *[other] { $wins }연승이 끊겨요.
}
costs-rating = 레이팅에는 패배로 반영돼요.

share-their-move = 친구에게 이 게임의 링크를 보내요. 친구는 다음 수를 두고 다시 보낼 수 있어요.
share-your-move = 친구에게 이 게임의 링크를 보내요. 친구는 바로 볼 수 있고, 자기 차례가 되면 둘 수 있어요.
share-hand-over = 내가 포기했다는 것을 링크로 친구들에게 알려요. 내 자리에는 동물이 앉고, 게임은 계속돼요.
share-finished = 친구에게 끝난 게임의 링크를 보내요. 친구는 결과를 보고 한 수씩 넘겨 볼 수 있어요.
share-as-text = 여기서는 링크를 만들 수 없어서, 이 게임의 수를 친구에게 텍스트로 보내요.
link-names = 링크에 담기는 이름: { $names }.
share-no-names = 이름은 담기지 않아요.
send-link = 링크 보내기
share-text = 공유할 게임
share-text-help = 친구는 ‘메뉴’의 ‘내 게임’에서 ‘게임 붙여넣기’를 골라 텍스트를 열 수 있어요.
was-shared = 보내지지 않았다면 다시 공유할 수 있어요.
was-copied = 복사했어요. 원하는 곳에 붙여 넣으세요.
copy-by-hand = 선택된 텍스트를 직접 복사해서 원하는 곳에 붙여 넣으세요.
was-not-sent = 아직 보내지 않았어요.
paste-help = 게임 링크 또는 텍스트(최대 { $moves }수)
export-help = 설정, 전적, 진행 상황, 게임을 파일 하나로 내려받고 있어요. 파일이 오지 않으면 이 텍스트를 복사하세요.
export-text = 내보낸 텍스트
export-advice = 브라우저에 저장된 내용은 사라질 수 있으니 이 파일을 백업으로 보관하세요. 홈 화면에 추가하지 않은 채 일주일 동안 접속하지 않으면 Safari가 지울 수도 있어요.
import-file = 내보낸 파일 선택(최대 { $megabytes }MB)
import-text = 또는 텍스트 붙여넣기
import-contents = 결과 { $results }개, { $studies ->
    [0] {""}
   *[other] 분석판 { $studies }개,{" "}
}{ $solved ->
    [0] {""}
   *[other] 완료한 퍼즐과 레슨 { $solved }개,{" "}
}끝난 게임 { $finished }개, 진행 중인 게임 { $unfinished }개
import-question = 지금의 설정과 { $stored }를 파일의 설정과 { $file }로 바꿔요.{ $playing ->
    [yes] {" "}지금 하는 게임은 끝나요.
   *[no] {""}
}
imported = { $lasting ->
   *[yes] 가져왔어요.
    [no] 가져왔지만, 브라우저가 저장을 막고 있어 이번에만 유지돼요.
}

stored-kind = { $kind ->
    [settings] 설정
    [statistics] 전적
    [progress] 퍼즐이나 레슨의 진행 상황
   *[game] 저장된 게임
}
storage-unavailable = 저장 공간이 차단됐거나 가득 찼어요. 계속할 수는 있지만 새 내용은 저장되지 않아요.
storage-damaged = { stored-kind }을 읽지 못했어요. { $backup ->
    [yes] 백업은 남겨 뒀어요.
   *[no] 사본을 만들 공간이 없어 저장된 내용은 그대로 뒀어요.
}
storage-newer = { stored-kind }은 더 새로운 버전에서 만든 것이라 그대로 둘게요.
no-portraits = 동물들의 그림을 불러오지 못했어요.
no-language = 그 언어를 불러오지 못했어요.
no-puzzles = 퍼즐을 불러오지 못했어요.
puzzle-is-not-out = 그날의 퍼즐은 아직 나오지 않았어요.
game-is-gone = 그 게임은 이제 저장되어 있지 않아요. 다른 탭에서 삭제됐을 수 있어요.
review-is-help = 끝나기 전의 복기는 도움으로 치므로, 이 게임은 기록으로 남지 않아요.
friend-moved-for-you = 친구가 내 수를 대신 둬서 이 게임은 연습용 사본이에요. 원래 게임은 ‘내 게임’에 있어요.
link-moves-for-you = 이 링크에는 이 기기에서 두지 않은 내 수가 들어 있어요.
link-has-other-moves = 이 링크의 이전 수가 내 게임과 달라요. 내 게임은 그대로 뒀어요.
ignored-parameter = 주소의 “{ $name }” 항목을 무시했어요: { $cause }.
bad-parameter = “{ $text }” 대신 { $name ->
    [players] 2, 3, 4, 6 중 하나
    [level] easy, medium, hard 중 하나
    [camper] 1부터 { $campers }까지의 동물 번호
    [first] you, camper 중 하나
    [home] thirty, all-ten 중 하나
    [hops] classic, long 중 하나
    [marbles] 6, 10, 15 중 하나
    [lang] { $languages } 중 하나
    [puzzle] daily 또는 chain-1 같은 퍼즐 ID
    [speed] slow, normal, fast, instant 중 하나
    [seed] 0부터 18446744073709551615까지의 정수
    [link-base] https:// 또는 http://로 시작하고 #이나 공백이 없는 주소
   *[other] off, on 중 하나
}를 써야 해요
cannot-show-game = 그 게임을 보여 줄 수 없어요: { $cause }.
link-cut-short = 링크가 잘렸어요. 전체 링크를 보내 달라고 하세요
link-damaged = 링크가 오는 도중에 바뀌었어요. 다시 보내 달라고 하세요
link-newer = 더 새로운 버전에서 만든 링크예요
link-no-game = 게임의 링크도 텍스트도 아니에요
too-many-moves = { $moves }수가 넘어요
illegal-move = { $number }수째({ $played })가 규칙에 어긋나요. { $why ->
    [over] 게임이 이미 끝났어요
    [pass] 둘 수가 없을 때만 패스할 수 있어요
    [keep-out] 멈춤 금지 규칙에서는 그 진영에 멈출 수 없어요
    [finished] 이미 도착한 플레이어는 패스만 할 수 있어요
    [marble] 둘 차례인 플레이어의 말이 그곳에 없어요
   *[unreachable] 걸어서도 점프해서도 갈 수 없는 곳이에요
}
notation-unexpected = “{ $text }” 부분은 { $wanted ->
    [hole] 판에 있는 칸이 아니에요
    [move] N1-M5나 pass 같은 수가 아니에요
    [seat] 플레이어의 숫자(빨강 0부터 하양 5까지)가 아니에요
    [count] 0부터 4294967295까지의 둔 횟수가 아니에요
   *[position] 배치의 일부가 아니에요(수는 “;” 뒤에 적어요)
}
notation-row-count = 배치는 “/”로 이은 17줄이어야 하는데 { $rows }줄이에요
notation-row-stray = { $row }번째 줄의 “{ $stray }” 문자는 빈칸을 뜻하는 “.”도, 말을 뜻하는 0부터 5까지의 숫자도 아니에요
notation-row-length = { $row }번째 줄은 { $found }칸이 아니라 { $length }칸이어야 해요
notation-no-turn = 줄 뒤에는 둘 차례인 플레이어의 숫자와 지금까지 둔 횟수가 와야 해요
notation-in-move = { $number }수째: { $cause }
notation-marble-count = { colour }(“{ $digit }”)의 말은 { $found }개가 아니라 { marbles-in-words }여야 해요
notation-seating = 플레이어는 빨강 혼자(0), 빨강과 파랑(0 3), 빨강과 분홍과 초록(0 2 4), 분홍과 하양을 뺀 넷(0 1 3 4) 또는 여섯 모두여야 해요
notation-empty-seat = { colour }(“{ $digit }”) 차례인데 말이 없어요
not-imported = 가져오지 못했어요: { $cause }. 바뀐 것은 없어요.
file-too-large = 최대 크기인 { $megabytes }MB를 넘어요
file-unreadable = 브라우저가 파일을 읽지 못했어요
file-not-unicode = 다른 인코딩으로 저장된 파일이에요. 내보낸 원본 파일을 쓰거나 UTF-8로 다시 저장하세요
file-empty = 내용이 비어 있어요
file-foreign = 타마락 호수에서 내보낸 파일이 아니에요
file-newer = 더 새로운 버전에서 만든 파일이에요
file-repeats-game = ID가 { $id }인 게임이 두 개 있어요
file-has-no-room = 브라우저 저장 공간이 가득 찼거나, 건드리면 안 되는 데이터가 있어요
file-damaged = 손상됐거나 중간에 잘렸어요{ $detail ->
    [none] {""}
   *[other] ({ $name ->
        [none] {""}
       *[other] { $name }에서{" "}
    }{ $detail })
}
bad-field = { $field } 항목이 없거나 값이 잘못됐어요
bad-number = { $field }: 0부터 4294967295까지의 정수여야 해요
unsound-tally = { $camper } 상대 { $players }인 게임의 전적 합계가 맞지 않아요

help-title = 규칙과 도움말
help-lead = 별 모양 판 건너편, 점선으로 둘러싼 진영이 내 목적지예요. 말을 그곳까지 먼저 옮기세요. 말을 잡는 일은 없어요.
help-step = 한 칸 가기
help-step-picture = 말 주변의 여섯 칸에 점이 찍힌 그림
help-step-text = 내 차례에 말 하나를 움직여요. 바로 옆 빈칸이면 어디든 갈 수 있고, 그런 칸에는 *점*이 찍혀요.
help-hop = 점프
help-hop-picture = 말이 빨간 말과 파란 말을 넘어 세 번 점프하는 그림
help-hop-text = 색깔에 상관없이 바로 옆 말을 넘어 그 뒤의 빈칸으로 점프할 수도 있어요. 몇 번이든 이어서 뛸 수 있는데, 이것을 연속 점프라고 해요. *금색 고리*는 점프 한 번, *점선 고리*는 연속 점프예요. 한 수에 한 칸 가기와 점프를 섞을 수는 없어요.
help-long = 멀리 점프
help-long-picture = 세 칸 떨어진 말을 넘어 그 세 칸 뒤에 내리는 그림
help-long-text = 멀리 점프 게임에서는 일직선에 있는 말은 아무리 멀어도 넘을 수 있어요. 그 말까지의 거리만큼 뒤에 내리고, 가는 길의 다른 칸은 모두 비어 있어야 해요.
help-win = 승리
help-win-picture = 빨간 말 10개가 맨 위 진영을 채운 그림
help-win-text = 말 10개를 가장 먼저 목적지에 넣으면 이겨요.
help-thirty = 30수 규칙
help-thirty-picture = 빨간 말 9개와 깃발 달린 파란 말 하나가 맨 위 진영을 채운 그림
help-thirty-text = 상대가 내 목적지에서 버텨도 괜찮아요. 모두가 30수를 둔 뒤에는 거기 있는 상대 말도 내 말로 쳐요. 목적지가 꽉 차고 그중 하나라도 내 말이면 이겨요. 25수째부터는 상대의 말로 치게 될 내 말에 깃발이 달려요. 이 규칙 없이 하려면 *이기는 법*에서 *10개 모두*를 고르세요.
help-stall = 제자리걸음이 되면
help-stall-picture = 파란 말 4개가 맨 위 진영의 빈 꼭짓점을 막고 있는 그림
help-stall-text = 모두가 30수를 두는 동안 아무도 전보다 목적지에 가까워지지 못하면 제자리걸음으로 게임이 끝나요. 남은 칸이 가장 적은 쪽이 이기고, 같으면 비겨요. 10수 전에 미리 알려 줘요.
help-set-up = 여러 가지 게임
help-set-up-text = 시작 화면에서 상대를 누르면 *게임 준비*가 열려요. 누구와 할지 정하고 기본, 짧게, 멀리 점프, 대부대, 팀전, 두 색씩 중에서 고르세요. *더 보기*에서는 규칙을 하나씩 바꿀 수 있어요. 한 화면에서 친구와 번갈아 두려면 *친구*에서 *게임 시작*을 고르세요.
help-places = *2등과 3등.* 3명 이상이면 1등이 도착한 뒤에도 한 명만 남을 때까지 계속할 수 있어요. 다 도착한 말은 판에 남아요. 제자리걸음으로 끝나면 나머지 순위는 목적지에 가까운 순서예요.
help-marbles = *짧게*는 말이 6개씩이에요. *대부대*는 15개씩 쓰는 2인용이고, 30수 규칙이 45수부터 적용돼요. 목적지의 칸 수는 늘 말 개수와 같아요.
help-keep-out = *멈춤 금지.* 다른 진영은 점프로 지나갈 수만 있어요. 멈출 수 있는 곳은 내가 출발한 진영과 목적지, 판 가운데뿐이에요.
help-teams = *팀전.* 4명이나 6명일 때 마주 앉은 둘이 한 팀이 되고, 둘 다 도착하면 이겨요. 같은 팀의 말은 내 말로 치지 않고, 출발한 진영에 내 말이 남아 있으면 도착이 아니에요. 제자리걸음으로 끝나면 둘의 남은 칸을 더해요. *두 색씩*에서는 한 사람이 한 팀의 두 색을 모두 움직여요.
help-mixed-ages = *아이도 어른도.* ‘먼저 출발’을 쓰면 한 사람이 시작 전에 세 수까지 미리 둘 수 있어요. *연속 점프 표시*를 끄면 길을 직접 찾아볼 수 있어요.
help-controls = 조작법
help-controls-text = 내 말을 누른 다음 점이나 고리를 누르거나, 말을 그곳으로 끌어다 놓으세요. 고리를 길게 누르면 가는 길이 보여요. 그대로 다른 고리로 밀면 그쪽이 선택되고, 빈 곳으로 밀면 취소돼요. 금색 고리로 뛴 뒤에는 더 점프하거나 *차례 끝*을 누르세요. *무르기*로 한 수씩 되돌릴 수 있어요. 두 손가락을 벌리면 판이 커져요. *기보*에서는 수를 눌러 다시 보거나 판을 돌릴 수 있어요. 포기하려면 *메뉴*에서 *포기*를 고르세요.
help-key-arrows = *방향키*
help-key-arrows-text = 판 위에서 이동
help-key-next = *N* *Shift+N*
help-key-next-text = 다음 또는 이전 말이나 표시
help-key-tap = *Enter* *Space*
help-key-tap-text = 현재 칸 누르기
help-key-buttons = *E* *U* *Y* *H* *L*
help-key-buttons-text = 차례 끝, 무르기, 다시 두기, 힌트, 직전 수 보기
help-key-type = *T*
help-key-type-text = n1 m5처럼 수를 입력하거나 물어보기: 말, 후보, 직전, 판
help-key-back = *Esc* *Backspace*
help-key-back-text = 말을 제자리에 놓기
help-holes = 줄은 위에서부터 A~Q, 칸은 각 줄의 왼쪽부터 번호를 매겨요. 한가운데는 I5예요.
help-campers = 동물들
help-campers-text = 컴퓨터가 맡는 동물은 모두 열둘이에요. 뒤로 갈수록 강하고, 누구에게든 도전할 수 있어요. *초급*은 한 수 앞만 보고 긴 연속 점프를 놓쳐요. *중급*은 세 수 앞까지 보지만 사람처럼 실수도 해요. *고급*은 0.2초 동안 최대한 멀리 내다봐요. 힌트는 고급이 둘 수예요.
help-better = 실력 키우기
help-better-text = *배우기*에는 짧은 레슨과 분석판이 있고, *퍼즐*은 끝없이 풀 수 있어요. 게임이 끝나면 *복기*에서 승부를 가른 수를 볼 수 있고, 실수는 퍼즐로 다시 나와요. 좌우 방향키로 한 수씩 넘기고, N 키로 다음 승부처로 가요.
help-accuracy = *정확도*는 내 수가 고급의 수에 얼마나 가까웠는지를 나타내요. 고급만큼 좋은 수는 100점, 반 수 이상 손해 본 수는 0점이에요.
help-online = 온라인으로 대전하기
help-online-text = *친구*에서 *초대*를 고르고, 링크를 보내거나 코드를 불러 주세요. 친구는 *참가*를 누르면 돼요. 지금 바로 해도 되고, 하루에 한 수씩 둬도 돼요. *테이블*에서는 누가 있는지 볼 수 있고, *무르기*를 누르면 다른 사람들에게 먼저 물어봐요. 계정은 필요 없어요.
help-link = 링크로 대전하기
help-link-text = *친구*에서 *링크 대전*을 고르고, 말을 움직인 뒤 게임을 *공유*하세요. 친구는 링크를 열어 한 수 두고 다시 공유해요. 게임 전체가 링크에 담기니까 계정은 필요 없어요.
help-questions = 자주 묻는 질문
help-count = 말과 칸은 몇 개인가요?
help-count-text = 칸은 121개예요. 말은 한 사람당 10개라서, 한 게임에 20~60개를 써요.
help-start = 어디에서 출발하나요?
help-start-text = 2명은 마주 보고, 3명은 진영을 하나씩 건너뛰어 앉아요. 4명은 둘씩 마주 보고, 6명은 별을 가득 채워요.
help-start-picture = { $players }명일 때의 시작 배치
help-lodger = 내 목적지에 상대 말이 있으면요?
help-lodger-text = 나머지 칸을 채우세요. 모두가 30수를 두고 나면 그 말도 내 말로 쳐요. *10개 모두* 규칙에서는 나갈 때까지 기다려야 하니 가두지 마세요.
help-guest = 다른 사람의 목적지에 멈춰도 되나요?
help-guest-text = *멈춤 금지*만 아니면 괜찮아요. 하지만 30수째부터는 그 사람의 말로 칠 수 있으니 얼른 나오세요.
help-skill = 어떻게 하면 더 잘할 수 있나요?
help-skill-text = 말을 모아서 움직이고, 한 칸씩 띄워 징검다리를 만드세요. 상대 말도 이용해 긴 연속 점프를 찾아보세요. 혼자 남은 말은 점프할 수 없으니 하나도 두고 가지 마세요. 그리고 목적지는 맨 안쪽부터 채우세요.
help-china = 중국에서 온 게임인가요?
help-china-text = 영어 이름은 ‘차이니즈 체커’지만 중국 게임은 아니에요. 1890년대 독일에서 ‘할마’라는 게임을 별 모양으로 바꾼 ‘슈테른할마’로 처음 나왔고, 영어 이름은 미국에서 붙었어요.

end-of-catalogue = {""}
