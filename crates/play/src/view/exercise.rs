//! What a puzzle or a lesson shows and says.

use tamarack_engine::Seat;

use super::names::report;
use super::status::{Status, Tone};
use crate::app::{Action, App, Preparing};
use crate::board::focus::farthest_first;
use crate::modes::day::Day;
use crate::modes::exercise::{Exercise, Help, Mark, Material, Subject};
use crate::modes::puzzles::{FIRST_DAY, Pack};
use crate::say;
use crate::words::Message;

/// The heading over anything that is worked out on the board: a puzzle, a lesson, or an aside of a review.
#[derive(Clone, Debug, PartialEq)]
pub struct TaskView {
    pub title: Message,
    pub note: Option<Message>,
    pub date: Option<Day>,
    pub grade: Option<u32>,
    /// How many moves or stages are done, out of how many.
    pub beads: (usize, usize),
    pub beads_label: Option<Message>,
    /// The labels of Hint and Next.
    pub hint: Message,
    pub next: Message,
    /// What opens the list that it is from.
    pub list: Option<Action>,
    /// Whether a lesson is over, so that a game would be welcome.
    pub offers_play: bool,
}

impl TaskView {
    pub(super) fn new(title: Message, note: Option<Message>) -> Self {
        Self {
            title,
            note,
            date: None,
            grade: None,
            beads: (0, 0),
            beads_label: None,
            hint: say!("hint"),
            next: say!("next"),
            list: None,
            offers_play: false,
        }
    }

    pub(super) fn of_head_start(preparing: &Preparing) -> Self {
        let (done, all) = (preparing.session.table.history.shown_turns().len(), preparing.length());
        Self {
            beads: (done, all),
            beads_label: Some(say!("moves-made", done = done, all = all)),
            ..Self::new(say!("rule-head-start"), Some(say!("head-start-length", moves = all)))
        }
    }

    pub(super) fn of(exercise: &Exercise) -> Self {
        let made = exercise.history().shown_turns().len();
        let view = match (&exercise.material, exercise.subject) {
            (&Material::Lesson(lesson, stage), _) => {
                let (done, all) = (stage + usize::from(exercise.mark == Some(Mark::Solved)), lesson.stages.len());
                Self {
                    beads: (done, all),
                    beads_label: Some(say!("stages-done", done = done, all = all)),
                    next: say!(if exercise.next_stage().is_some() { "next" } else { "next-lesson" }),
                    list: Some(Action::Learn),
                    offers_play: exercise.is_complete(),
                    ..Self::new(title(exercise.subject), Some(say!("lesson-number", number = lesson.number())))
                }
            }
            (Material::Puzzle(puzzle), subject) => Self {
                date: if let Subject::Daily(day) = subject { Some(day) } else { None },
                grade: Some(puzzle.grade),
                beads: (made, exercise.task.moves),
                beads_label: Some(say!("moves-made", done = made, all = exercise.task.moves)),
                next: say!("next-puzzle"),
                list: Some(Action::Puzzles),
                ..Self::new(
                    title(subject),
                    (puzzle.kind == Pack::Ladder && made > 0).then(|| {
                        say!(
                            "steps-so-far",
                            gain = exercise.task.gain(exercise.history().shown().position()),
                            par = exercise.task.par_gain()
                        )
                    }),
                )
            },
        };
        Self { hint: hint_label(exercise.help()), ..view }
    }
}

pub fn title(subject: Subject) -> Message {
    match subject {
        Subject::Daily(_) => say!("daily-puzzle"),
        Subject::Puzzle(id) => say!("puzzle-title", pack = <&str>::from(id.pack), number = id.number),
        Subject::Lesson(lesson) => say!("lesson-title", lesson = lesson.name),
    }
}

/// The solution is never given away by a press that looks like the two before it.
fn hint_label(help: Help) -> Message {
    say!(if help == Help::Move { "show-solution" } else { "hint" })
}

fn task(exercise: &Exercise) -> Message {
    match &exercise.material {
        &Material::Lesson(lesson, stage) => say!(lesson.stages[stage].words),
        Material::Puzzle(puzzle) => match puzzle.kind {
            Pack::Home => say!("task-home", moves = exercise.task.moves),
            Pack::Ladder => say!("task-ladder", steps = exercise.task.par_gain()),
            _ => say!("task-chain", steps = exercise.task.par_gain()),
        },
    }
}

pub(super) fn status(app: &App, exercise: &Exercise) -> Status {
    let (position, par) = (exercise.history().shown().position(), exercise.task.par_gain());
    let (gain, unfilled) = (exercise.task.gain(position), exercise.task.unfilled(position));
    let kind = if let Material::Puzzle(puzzle) = &exercise.material { Some(puzzle.kind) } else { None };
    let missed = |headline, detail| Status { tone: Tone::Warning, ..Status::new(headline, [detail]) };
    match (exercise.mark, kind) {
        (Some(Mark::Solved), Some(kind)) => {
            let feat = if kind == Pack::Home {
                say!("solved-home", moves = exercise.task.moves)
            } else {
                say!("solved-gain", steps = gain)
            };
            let streak = Some(app.profile.streak().current)
                .filter(|&days| days > 0 && matches!(exercise.subject, Subject::Daily(_)));
            Status::new(say!("solved"), [feat].into_iter().chain(streak.map(|days| say!("solved-streak", days = days))))
        }
        (Some(Mark::Solved), None) if exercise.is_complete() => {
            Status::new(say!("lesson-done"), [say!("lesson-moral", lesson = lesson_name(exercise))])
        }
        (Some(Mark::Solved), None) => Status::new(say!("well-done"), None),
        (Some(Mark::Shown), _) => Status::new(say!("solution-shown"), [say!("solution-try")]),
        (Some(Mark::Missed), Some(Pack::Home)) => {
            missed(say!("not-quite"), say!("short-of-home", marbles = unfilled.len(), steps = par - gain))
        }
        (Some(Mark::Missed), Some(_)) => missed(say!("not-quite"), say!("short-of-par", steps = par - gain, par = par)),
        (Some(Mark::Missed), None) => missed(say!("not-quite"), say!("lesson-missed")),
        // A beginner in the middle of a chain must not be told to end it.
        (None, None)
            if exercise.session.open_position().is_some()
                && exercise.session.board.rest_of(&exercise.helped_route()).is_some() =>
        {
            Status { headline: vec![say!("your-move-alone")], ..advice(exercise) }
        }
        (None, _) => Status::of_mover(&exercise.session, say!("your-move-alone"), || advice(exercise)),
    }
}

pub(super) fn head_start_status(preparing: &Preparing) -> Status {
    let table = &preparing.session.table;
    let (headline, left) = (
        say!("your-move").about(&table.seating, table.history.shown().position().turn()),
        preparing.length() - table.history.shown_turns().len(),
    );
    Status::of_mover(&preparing.session, headline, || Status {
        detail: vec![say!("head-start-left", moves = left)],
        ..Status::default()
    })
}

fn lesson_name(exercise: &Exercise) -> Option<&'static str> {
    if let Subject::Lesson(lesson) = exercise.subject { Some(lesson.name) } else { None }
}

fn advice(exercise: &Exercise) -> Status {
    let (position, route, seat) = (exercise.history().shown().position(), exercise.helped_route(), Seat::default());
    let hint = match exercise.help() {
        Help::Marble => route.first().map(|&hole| say!("hint-marble", hole = hole)),
        Help::Move => Some(say!("hint-shown").along(&route)),
        _ => None,
    };
    let last = exercise.history().shown_turns().last().map(|turn| report(&exercise.session.table.seating, turn));
    if exercise.stage().is_none() {
        let made = say!("moves-made", done = exercise.history().shown_turns().len(), all = exercise.task.moves);
        let spoken = last.map(|last| vec![last, made]).unwrap_or_default();
        return Status { detail: vec![hint.unwrap_or_else(|| task(exercise))], spoken, ..Status::default() };
    }
    let holes = |holes| farthest_first(seat, holes);
    let board = [
        say!("your-marbles", holes = holes(position.marbles(seat))),
        say!("stars-on", holes = holes(exercise.task.unfilled(position))),
    ];
    Status {
        detail: vec![task(exercise)],
        spoken: last.into_iter().chain(board).chain(hint).collect(),
        ..Status::default()
    }
}

/// How a daily puzzle went, with nothing of its solution.
pub(super) fn boast(app: &App, day: Day) -> Vec<Message> {
    let profile = &app.profile;
    let attempt = profile.attempt(Subject::Daily(day)).unwrap_or_default();
    let marks = "🟠".repeat(attempt.misses.min(5) as usize) + &"💡".repeat(attempt.hints.min(3) as usize) + "🟢";
    let streak = Some(profile.streak().current).filter(|&days| days > 1);
    let line = say!(
        "boast",
        number = day - FIRST_DAY + 1,
        marks = marks,
        tries = attempt.misses.saturating_add(1),
        hints = attempt.hints
    );
    let link = app.daily_link(day).map(|link| say!("verbatim", text = link));
    [line].into_iter().chain(streak.map(|days| say!("solved-streak", days = days))).chain(link).collect()
}
