//! The status line in a puzzle or a lesson.

use tamarack_engine::Seat;

use super::solving::{Material, Solving, Verdict};
use super::state::Exercise;
use crate::board::focus::farthest_first;
use crate::exercises::lessons::Lesson;
use crate::exercises::puzzles::Pack;
use crate::exercises::{Help, Subject};
use crate::profile::Profile;
use crate::say;
use crate::views::players::report;
use crate::views::status::{Status, Tone};
use crate::words::Message;

pub fn of(exercise: &Exercise, profile: &Profile) -> Status {
    let solving = &exercise.solving;
    if solving.verdict == Some(Verdict::Shown) {
        return Status::new(say!("solution-shown")).detail([say!("solution-try")]);
    }
    match &solving.material {
        Material::Puzzle(puzzle) => of_puzzle(exercise, puzzle.kind, profile).detail(new_day(exercise, profile)),
        &Material::Lesson { lesson, stage } => of_lesson(solving, lesson, stage),
    }
}

fn missed(detail: Message) -> Status {
    Status::new(say!("not-quite")).detail([detail]).tone(Tone::Warning)
}

fn of_puzzle(exercise: &Exercise, kind: Pack, profile: &Profile) -> Status {
    let solving = &exercise.solving;
    let task = &solving.task;
    let position = solving.session.timeline.shown().position();
    let (gain, par) = (task.gain(position), task.par_gain());
    match (solving.verdict, kind) {
        (Some(Verdict::Solved), _) => {
            let feat = if kind == Pack::Home {
                say!("solved-home", moves = task.moves)
            } else {
                say!("solved-gain", steps = gain)
            };
            let streak = exercise.day_in_time(profile).map(|_| profile.streak().current).filter(|&days| days > 0);
            Status::new(say!("solved")).detail([feat]).detail(streak.map(|days| say!("solved-streak", days = days)))
        }
        (Some(_), Pack::Home) => {
            missed(say!("short-of-home", marbles = task.unfilled(position).len(), steps = par - gain))
        }
        (Some(_), _) => missed(say!("short-of-par", steps = par - gain, par = par)),
        (None, _) => {
            let headline = say!("your-move-alone");
            if let Some(status) = Status::of_move_under_way(&solving.session, &headline) {
                return status;
            }
            let goal = match kind {
                Pack::Home => say!("task-home", moves = task.moves),
                Pack::Ladder => say!("task-ladder", steps = par),
                Pack::Chain | Pack::Daily => say!("task-chain", steps = par),
            };
            let made = solving.session.timeline.shown_turns().len();
            let is_back_at_daily = exercise.was_solved_before && exercise.subject.day().is_some() && made == 0;
            let status = Status::new(headline)
                .detail(is_back_at_daily.then(|| say!("solved-before")))
                .detail([hint(solving).unwrap_or(goal)]);
            match last_move(solving) {
                Some(last) => status.spoken([last, say!("moves-made", done = made, all = task.moves)]),
                None => status,
            }
        }
    }
}

/// For a page that has been left open past midnight.
fn new_day(exercise: &Exercise, profile: &Profile) -> Option<Message> {
    let today = profile.today();
    let is_past = exercise.was_todays && exercise.subject.day().is_some_and(|day| day < today);
    (is_past && !profile.has_solved(Subject::Daily(today))).then(|| say!("new-daily-puzzle"))
}

fn of_lesson(solving: &Solving, lesson: &Lesson, stage: usize) -> Status {
    match solving.verdict {
        Some(Verdict::Solved) if solving.is_complete() => {
            return Status::new(say!("lesson-done")).detail([say!("lesson-moral", lesson = lesson.name)]);
        }
        Some(Verdict::Solved) => return Status::new(say!("well-done")),
        Some(_) => return missed(say!("lesson-missed")),
        None => {}
    }
    let session = &solving.session;
    let headline = say!("your-move-alone");
    // A beginner in the middle of the right chain must not be told to end it.
    let is_on_right_way = session.open_position().is_some() && session.board.rest_of(&solving.helped_route()).is_some();
    if let Some(status) = Status::of_move_under_way(session, &headline).filter(|_| !is_on_right_way) {
        return status;
    }
    let position = session.timeline.shown().position();
    let player = Seat::default();
    let goal = if solving.has_used_all_moves() { say!("lesson-star-left") } else { say!(lesson.stages[stage].words) };
    let board = [
        say!("your-marbles", holes = farthest_first(player, position.marbles(player))),
        say!("stars-on", holes = farthest_first(player, solving.task.unfilled(position))),
    ];
    Status::new(headline).detail([goal]).spoken(last_move(solving)).spoken(board).spoken(hint(solving))
}

fn hint(solving: &Solving) -> Option<Message> {
    let route = solving.helped_route();
    let &first = route.first()?;
    match solving.help() {
        Help::Marble => Some(say!("hint-marble", hole = first)),
        Help::Move => Some(say!("hint-shown").along(&route)),
        Help::None | Help::Solution => None,
    }
}

fn last_move(solving: &Solving) -> Option<Message> {
    let session = &solving.session;
    session.timeline.shown_turns().last().map(|turn| report(session.company(), turn))
}
