//! What stands beside the board in a review.

use tamarack_engine::Seat;
use tamarack_table::Colour;
use tamarack_table::standings::move_number;

use super::explore::Exploration;
use super::findings::{Lead, Moment, MomentKind};
use super::quiz::Quiz;
use super::state::{Analysis, Review, Showing};
use super::status::{lead_in_words, standing};
use crate::say;
use crate::views::task::TaskHeading;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Course(Course),
    /// In an exploration or a quiz.
    Task(TaskHeading),
}

/// The game's own course: who led, and its key moments.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub cursor: usize,
    pub turns: usize,
    pub leads: Vec<Lead>,
    /// How far the analysis has got, and then who leads.
    pub caption: Message,
    pub moments: Vec<KeyMoment>,
    /// Those whose moves can be reviewed, if there is a choice.
    pub people: Vec<Person>,
    pub is_at_summary: bool,
    pub is_analysing: bool,
    pub is_playing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyMoment {
    pub moment: Moment,
    pub name: Message,
    pub note: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub seat: Seat,
    pub colour: Colour,
    pub name: Message,
    pub is_reviewed: bool,
}

impl Panel {
    pub(super) fn of(review: &Review) -> Self {
        match &review.showing {
            Showing::Exploration(exploration) => Self::Task(exploration_heading(review, exploration)),
            Showing::Quiz(quiz) => Self::Task(quiz_heading(review, quiz)),
            Showing::Summary | Showing::Move | Showing::PlayingThrough => Self::Course(Course::of(review)),
        }
    }
}

impl Course {
    fn of(review: &Review) -> Self {
        let session = &review.session;
        let person = |seat| Person {
            seat,
            colour: session.colour_of(seat),
            name: session.company().name_of(seat),
            is_reviewed: seat == review.seat,
        };
        let people: Vec<Person> = review.whole.seating().people().map(person).collect();
        Self {
            cursor: review.cursor(),
            turns: review.whole.turns().len(),
            leads: review.findings().leads(),
            caption: caption(review),
            moments: review.moments().into_iter().map(|moment| key_moment(review, moment)).collect(),
            people: if people.len() > 1 { people } else { Vec::new() },
            is_at_summary: review.is_at_summary(),
            is_analysing: review.analysis == Analysis::Running,
            is_playing: matches!(review.showing, Showing::PlayingThrough),
        }
    }
}

fn caption(review: &Review) -> Message {
    let findings = review.findings();
    if review.analysis == Analysis::Failed {
        say!("analysis-failed")
    } else if review.is_analysing() {
        say!("analysing", done = findings.appraised().count(), all = findings.own_turns().count())
    } else if review.is_at_summary() {
        say!("who-led")
    } else {
        standing(review, review.cursor())
    }
}

fn key_moment(review: &Review, moment: Moment) -> KeyMoment {
    let in_moves = |hundredths: u16| (f64::from(hundredths) / 10.0).round() / 10.0;
    let note = match moment.kind {
        MomentKind::Best => say!("moment-best"),
        MomentKind::TurningPoint => say!("moment-turning-point"),
        MomentKind::Mistake(cost) => say!("moment-mistake", cost = in_moves(cost)),
        MomentKind::Worst(cost) => say!("moment-worst", cost = in_moves(cost)),
    };
    KeyMoment { moment, name: say!("move-number", number = move_number(review.whole.game_after(moment.turn))), note }
}

fn exploration_heading(review: &Review, exploration: &Exploration) -> TaskHeading {
    let timeline = &exploration.session.timeline;
    let lead = exploration
        .appraisal()
        .map(|appraisal| Lead::of(review.seat, timeline.decided(), timeline.turns().len(), appraisal));
    TaskHeading::new(say!("exploring"), lead.map(|lead| lead_in_words(review, lead)))
}

fn quiz_heading(review: &Review, quiz: &Quiz) -> TaskHeading {
    let turns: Vec<usize> = review.findings().questionable().map(|(turn, _)| turn).collect();
    let earlier = turns.iter().filter(|&&turn| turn < quiz.turn).count();
    let number = say!("mistake-number", number = earlier + 1, all = turns.len(), turn = move_number(quiz.game()));
    TaskHeading::new(say!("find-better"), Some(number))
}
