//! What stands beside the board in a review.

use tamarack_engine::{Players, Seat};
use tamarack_table::Colour;
use tamarack_table::standings::move_number;

use super::findings::Appraised;
use super::moments::Moment;
use super::state::{Appraising, Review, Showing};
use super::status::standing;
use crate::advice::slip::SOUND;
use crate::say;
use crate::views::lead;
use crate::views::players::{SeatChoice, seat_choices};
use crate::words::Message;

/// How far the player is ahead before a turn. It is negative if they are behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub turn: usize,
    pub hundredths: i32,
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
    /// At the summary, once it is known.
    pub accuracy: Option<Message>,
    pub moments: Vec<Moment>,
    /// Those whose moves can be reviewed, if there is a choice.
    pub people: Vec<SeatChoice>,
    /// At the summary, whose moves can be reviewed next, and the button's label.
    pub next_person: Option<(Seat, Message)>,
    pub watch_label: Message,
    pub is_at_summary: bool,
    pub is_analysing: bool,
    pub is_playing: bool,
}

impl Course {
    pub(super) fn of(review: &Review) -> Self {
        let session = &review.session;
        let findings = review.findings();
        let people = seat_choices(session.company(), review.save.seating.people(), review.seat);
        let lead = |&Appraised { turn, ref standing, .. }: &Appraised| Lead {
            turn,
            hundredths: lead::of(review.seat, findings.game_before(turn), standing),
        };
        let accuracy = findings.accuracy().filter(|_| review.is_at_summary() && findings.knows_own_moves());
        let players = review.whole.players();
        Self {
            cursor: review.cursor(),
            turns: review.whole.turns().len(),
            leads: findings.all().map(lead).collect(),
            colour: session.colour_of(review.seat),
            rival_colour: (players == Players::Two).then(|| session.colour_of(players.after(review.seat))),
            move_number: say!("move-number", number = move_number(session.timeline.decided())),
            caption: caption(review),
            accuracy: accuracy.map(|percent| say!("accuracy", percent = percent)),
            moments: review.moments(),
            people: if people.len() > 1 { people } else { Vec::new() },
            next_person: next_person(review),
            watch_label: watch_label(review),
            is_at_summary: review.is_at_summary(),
            is_analysing: review.appraising == Appraising::Running,
            is_playing: matches!(review.showing, Showing::PlayingThrough),
        }
    }
}

fn caption(review: &Review) -> Message {
    let findings = review.findings();
    if review.appraising == Appraising::Failed {
        say!("analysis-failed")
    } else if review.is_analysing() {
        let done = findings.wanted().filter(|&turn| findings.appraisals[turn].is_some()).count();
        say!("analysing", done = done, all = findings.wanted().count())
    } else if review.is_at_summary() {
        say!("who-led")
    } else if review.upcoming().is_some_and(|upcoming| upcoming.cost >= SOUND) {
        say!("standing-before", standing = standing(review, review.cursor()))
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
