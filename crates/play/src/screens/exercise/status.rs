//! The status line in a puzzle or a lesson.

use tamarack_engine::Seat;

use super::distance::{LastRun, is_in_side_corner, rows_gained};
use super::solving::{Material, Solving, Verdict};
use super::state::Exercise;
use crate::board::focus::farthest_first;
use crate::exercises::lessons::Lesson;
use crate::exercises::puzzles::PuzzleKind;
use crate::exercises::task::Goal;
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
        Material::Puzzle(puzzle) => of_puzzle(exercise, puzzle.kind, profile)
            .detail(new_day(exercise, profile))
            .detail(new_rating(exercise, profile)),
        Material::Lesson { lesson, .. } if exercise.has_finished_lessons(profile) => {
            // The game that follows has no long hops, so a player who has just learnt them must hear where they are.
            let moral = (lesson.name == "long").then(|| say!("lesson-moral", lesson = lesson.name));
            Status::new(say!("lessons-done")).detail([say!("lessons-ready")]).detail(moral)
        }
        &Material::Lesson { lesson, stage } => of_lesson(solving, lesson, stage),
    }
}

fn missed(detail: Message) -> Status {
    Status::new(say!("not-quite")).detail([detail]).tone(Tone::Warning)
}

fn of_puzzle(exercise: &Exercise, kind: PuzzleKind, profile: &Profile) -> Status {
    let solving = &exercise.solving;
    let task = &solving.task;
    let position = solving.session.timeline.shown().position();
    let gain = task.gain(position);
    match (solving.verdict, kind) {
        (Some(Verdict::Solved), _) => {
            let feat = match kind {
                PuzzleKind::Home => say!("solved-home", moves = task.moves),
                PuzzleKind::Block => say!("solved-block", rows = task.threat(position).steps),
                PuzzleKind::Chain | PuzzleKind::Ladder => say!("solved-rows", rows = gain),
            };
            let streak = exercise.day_in_time(profile).map(|_| profile.streak().current).filter(|&days| days > 0);
            Status::new(say!("solved")).detail([feat]).detail(streak.map(|days| say!("solved-streak", days = days)))
        }
        (Some(_), PuzzleKind::Home) => missed(say!("short-of-home", marbles = task.unfilled(position).len())),
        (Some(_), PuzzleKind::Block) => missed(say!("not-blocked", rows = task.threat(position).steps)),
        (Some(_), _) => {
            let mut ends = solving.turns().iter().flat_map(|turn| [turn.route.first(), turn.route.last()]).flatten();
            let has_met_corner = ends.any(|&hole| is_in_side_corner(hole));
            missed(say!("short-of-goal", rows = gain.max(0), goal = task.par_gain()))
                .detail(has_met_corner.then(|| say!("rows-bend")))
        }
        (None, _) => while_trying(exercise, kind),
    }
}

fn while_trying(exercise: &Exercise, kind: PuzzleKind) -> Status {
    let solving = &exercise.solving;
    let session = &solving.session;
    let headline = say!("your-move-alone");
    if let Some(status) = Status::of_move_under_way(session, &headline) {
        let is_measured = matches!(solving.task.goal, Goal::Gain(_)) && session.board.has_open_chain();
        return status.spoken(is_measured.then(|| say!("rows-so-far", rows = rows_gained(session.flown()))));
    }
    let made = session.timeline.shown_turns().len();
    let is_back_at_daily = exercise.was_solved_before && exercise.subject.day().is_some() && made == 0;
    let mut status = Status::new(headline)
        .detail(is_back_at_daily.then(|| say!("solved-before")))
        .detail([hint(solving).unwrap_or_else(|| goal(solving, kind))]);
    if let Some(last) = last_move(solving) {
        status = status.spoken([last, say!("moves-made", done = made, all = solving.task.moves)]);
    }
    status.spoken(goal_on_board(solving))
}

/// What is left to do.
fn goal(solving: &Solving, kind: PuzzleKind) -> Message {
    let task = &solving.task;
    let timeline = &solving.session.timeline;
    let made = timeline.shown_turns().len();
    let rows = task.par_gain() - task.gain(timeline.shown().position());
    match (kind, LastRun::of(solving)) {
        (PuzzleKind::Home, _) => say!("task-home", moves = task.moves - made),
        (PuzzleKind::Block, _) => {
            let mut blocked = *task.start.position();
            blocked.apply(task.solution[0]);
            say!("task-block", rows = task.threat(task.start.position()).steps, most = task.threat(&blocked).steps)
        }
        (_, Some(run)) if run.finish_holes().is_some() => say!("task-finish-line", rows = rows),
        (_, Some(_)) => say!("task-too-near", rows = rows),
        (PuzzleKind::Ladder, None) if made == 0 => say!("task-ladder", rows = rows),
        (PuzzleKind::Ladder, None) => say!("task-last-move", rows = rows),
        (PuzzleKind::Chain, None) => say!("task-chain", rows = rows),
    }
}

/// The stars, the rival's threat or the finish line, for a screen reader.
fn goal_on_board(solving: &Solving) -> Option<Message> {
    if let Some(threat) = solving.threat().filter(|route| !route.is_empty()) {
        return Some(say!("threat-is", holes = threat));
    }
    let stars = solving.task.unfilled(solving.session.timeline.shown().position());
    if !stars.is_empty() {
        return Some(say!("stars-on", holes = farthest_first(Seat::default(), stars)));
    }
    let (from, to) = LastRun::of(solving)?.finish_holes()?;
    Some(say!("finish-line-at", from = from, to = to))
}

/// What a rated puzzle has done to the player's rating, once it has been tried.
fn new_rating(exercise: &Exercise, profile: &Profile) -> Vec<Message> {
    let rating = profile.puzzle_rating();
    let change = exercise.rated_id().and_then(|id| rating.change_by(id));
    let (Some(change), Some(verdict)) = (change, &exercise.solving.verdict) else { return Vec::new() };
    let mut news =
        vec![say!("puzzle-rating-change", rating = rating.value(), points = change.abs(), rose = change > 0)];
    if change < 0 && matches!(verdict, Verdict::Solved) {
        news.push(say!("puzzle-was-missed"));
    }
    news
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
    let marbles = say!("your-marbles", holes = farthest_first(player, position.marbles(player)));
    let board = [marbles].into_iter().chain(goal_on_board(solving));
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
