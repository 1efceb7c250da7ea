//! What a puzzle or a lesson shows, beside the board and on it.

use tamarack_engine::{Hole, Seat};
use tamarack_table::Colour;

use super::solving::{Material, Solving, Verdict};
use super::state::Exercise;
use crate::board::geometry::Point;
use crate::exercises::Help;
use crate::exercises::lessons::Lesson;
use crate::profile::Profile;
use crate::say;
use crate::session::Movers;
use crate::views::entry::play_label;
use crate::views::joy::{Glint, HopCount, Joy};
use crate::views::picture::{Picture, centres, trail};
use crate::views::scene::Stage;
use crate::views::status::Status;
use crate::views::task::{Beads, TaskHeading};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub heading: TaskHeading,
    pub hint_label: Message,
    pub next_label: Message,
    pub play_label: Message,
    pub is_lesson: bool,
    /// Whether it has been solved just now.
    pub is_solved: bool,
}

impl Panel {
    pub(super) fn of(exercise: &Exercise, profile: &Profile) -> Self {
        let solving = &exercise.solving;
        let is_lesson = solving.stage().is_some();
        let next_label = if !is_lesson {
            say!("next-puzzle")
        } else if solving.next_stage().is_some() {
            say!("next")
        } else {
            say!("next-lesson")
        };
        Self {
            heading: heading(exercise),
            // The solution is never given away by a press that looks like the two before it.
            hint_label: if solving.help() == Help::Move { say!("show-solution") } else { say!("hint") },
            next_label,
            play_label: if exercise.has_finished_lessons(profile) { play_label(profile) } else { say!("play") },
            is_lesson,
            is_solved: solving.verdict == Some(Verdict::Solved),
        }
    }
}

fn heading(exercise: &Exercise) -> TaskHeading {
    let solving = &exercise.solving;
    let title = exercise.subject.title();
    match &solving.material {
        &Material::Lesson { lesson, stage } => {
            let done = stage + usize::from(solving.verdict == Some(Verdict::Solved));
            let all = lesson.stages.len();
            TaskHeading {
                beads: Some(Beads { done, all, label: say!("stages-done", done = done, all = all) }),
                ..TaskHeading::new(
                    title,
                    Some(say!("lesson-number", number = lesson.number(), all = lesson.course().len())),
                )
            }
        }
        Material::Puzzle(puzzle) => TaskHeading {
            date: exercise.subject.day(),
            grade: Some(puzzle.grade).filter(|_| exercise.rated_id().is_none()),
            is_ticked: exercise.was_solved_before,
            ..TaskHeading::new(
                title,
                exercise.rated_id().map(|id| say!("puzzle-difficulty", rating = id.rating().map(u32::from))),
            )
        },
    }
}

pub fn picture(solving: &Solving) -> Picture {
    let session = &solving.session;
    let made = session.timeline.shown_turns();
    let trails = if session.open_position().is_some() { &[] } else { made };
    let mut picture = Picture::helping(session, trails, solving.help(), &solving.helped_route());
    let player = Seat::default();
    let rival = Seat::default().opposite();
    picture.chances.extend(solving.threat().and_then(|route| trail(session, rival, &route)));
    let Some(stage) = solving.stage() else {
        picture.labelled_home = Some(session.board.orientation.home_bearing(player));
        return picture;
    };

    picture.singled_out = picture.route.first().copied().filter(|_| session.board.hand().is_none());
    if made.is_empty() {
        picture.chances.extend(trail(session, rival, &stage.threat()));
    }
    let position = session.timeline.shown().position();
    let rivals_in_home: Vec<Hole> = (position.marbles(rival) & position.home_of(player)).iter().collect();
    picture.flagged = centres(session, &rivals_in_home);
    picture
}

/// In a puzzle, a star makes way for a mark or a hint's route, which it would hide.
pub fn uncover_marks(picture: &mut Picture) {
    let Picture { stars, marks, route, .. } = picture;
    stars.retain(|star| !route.contains(star) && marks.iter().all(|(at, _)| at != star));
}

/// The marbles as the task begins, for a small picture.
pub fn thumbnail(solving: &Solving) -> Vec<(Colour, Vec<Point>)> {
    let position = solving.task.start.position();
    let marbles_of = |&seat: &Seat| {
        let holes: Vec<Hole> = position.marbles(seat).iter().collect();
        (solving.session.colour_of(seat), centres(&solving.session, &holes))
    };
    position.players().seats().iter().map(marbles_of).collect()
}

/// A lesson's first stage, for its picture in the list.
pub fn preview(lesson: &'static Lesson) -> Stage {
    let mut solving = Solving::new(Material::Lesson { lesson, stage: 0 });
    solving.session.movers = Movers::Nobody;
    Stage::with_stars(&solving.session, Status::default(), picture(&solving), &solving.stars())
}

pub fn joy(solving: &Solving) -> Joy {
    let session = &solving.session;
    let mut joy = Joy { hop_count: HopCount::of(session), ..Joy::default() };
    let shown = session.timeline.shown_turns();
    let Some(last) = shown.last().filter(|_| shown.len() > session.fresh_from) else { return joy };
    let empty_at_start = solving.task.unfilled(solving.task.start.position());
    if last.route.last().is_some_and(|&hole| empty_at_start.contains(hole)) {
        joy.glints.extend(Glint::of_turn(session, shown.len() - 1));
    }
    if solving.is_complete() {
        joy.celebration = Some(session.colour_of(last.seat));
    }
    joy
}
