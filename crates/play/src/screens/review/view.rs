//! What stands beside the board in a review.

use tamarack_engine::{Players, Seat};
use tamarack_table::Colour;
use tamarack_table::standings::move_number;

use super::explore::Exploration;
use super::findings::{Lead, Moment};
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
    /// Of the player whose lead it is.
    pub colour: Colour,
    /// Only in a duel.
    pub rival_colour: Option<Colour>,
    pub move_number: Message,
    /// How far the analysis has got, and then who leads.
    pub caption: Message,
    pub moments: Vec<Moment>,
    /// Those whose moves can be reviewed, if there is a choice.
    pub people: Vec<Person>,
    /// At the summary, whose moves can be reviewed next, and the button's label.
    pub next_person: Option<(Seat, Message)>,
    pub watch_label: Message,
    pub is_at_summary: bool,
    pub is_analysing: bool,
    pub is_playing: bool,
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
        let people: Vec<Person> = review.save.seating.people().map(person).collect();
        let players = review.whole.players();
        Self {
            cursor: review.cursor(),
            turns: review.whole.turns().len(),
            leads: review.findings().leads(),
            colour: session.colour_of(review.seat),
            rival_colour: (players == Players::Two).then(|| session.colour_of(players.after(review.seat))),
            move_number: say!("move-number", number = move_number(session.timeline.decided())),
            caption: caption(review),
            moments: review.moments(),
            people: if people.len() > 1 { people } else { Vec::new() },
            next_person: next_person(review),
            watch_label: watch_label(review),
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
        say!("graph-help")
    } else {
        standing(review, review.cursor())
    }
}

fn next_person(review: &Review) -> Option<(Seat, Message)> {
    let others: Vec<Seat> = review.save.seating.people().filter(|&seat| seat != review.seat).collect();
    let &next = others.iter().find(|seat| seat.index() > review.seat.index()).or(others.first())?;
    review.is_at_summary().then(|| (next, say!("review-person").about(review.session.company(), next)))
}

fn watch_label(review: &Review) -> Message {
    match review.showing {
        Showing::PlayingThrough => say!("stop"),
        Showing::Move if review.cursor() > 0 && !review.is_at_end() => say!("watch-from-here"),
        _ => say!("play-through"),
    }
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
