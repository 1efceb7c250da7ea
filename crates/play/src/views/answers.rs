//! Answers to what the player last did: a tap that moved nothing, a typed question, an Undo.

use tamarack_engine::{Hole, HoleSet, Hops, Move, Seat};
use tamarack_table::TurnKind;

use super::holes;
use super::players::report;
use crate::board::Refusal;
use crate::board::focus::farthest_first;
use crate::board::hand::{Hand, Obstacle};
use crate::board::typed::Query;
use crate::say;
use crate::session::{Note, Pace, Session};
use crate::words::Message;

pub struct Answer {
    pub written: Message,
    /// What the status has no room for.
    pub spoken: Vec<Message>,
}

impl From<Message> for Answer {
    fn from(written: Message) -> Self {
        Self { written, spoken: Vec::new() }
    }
}

pub fn answer(session: &Session, note: Note) -> Answer {
    let written = match note {
        Note::Asked(query) => return answer_query(session, query),
        Note::Refused(refusal) => refused(session, refusal),
        Note::NotUnderstood => say!("not-understood"),
        Note::NotYourTurn if session.pace() == Pace::Paused => say!("resume-first"),
        Note::NotYourTurn => say!("not-your-turn"),
        Note::HintFailed => say!("hint-failed"),
        Note::FinishMoveFirst => say!("finish-move-first"),
        Note::TookBackChain | Note::TookBack { played: Move::Pass, .. } => say!("took-back-chain"),
        Note::TookBack { seat, played: Move::Marble { from, to }, replies } => {
            say!("took-back", from = from, to = to, replies = replies).about(session.company(), seat)
        }
    };
    written.into()
}

fn refused(session: &Session, refusal: Refusal) -> Message {
    match refusal {
        Refusal::NothingInHand => say!("nothing-in-hand"),
        Refusal::NotYours(seat) => say!("not-yours").about(session.company(), seat),
        Refusal::HemmedIn => say!("hemmed-in"),
        Refusal::Obstacle(cause) => obstacle(cause),
        Refusal::NoMarbleOn(hole) => say!("no-marble-on", hole = hole),
        Refusal::CannotGo(from, to, cause) => say!("cannot-go", from = from, to = to, cause = obstacle(cause)),
        Refusal::GoesOnAfterStep(from, to) => say!("goes-on-after-step", from = from, to = to),
    }
}

fn obstacle(obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::Taken => say!("obstacle-taken"),
        Obstacle::StepAfterHop => say!("obstacle-step-after-hop"),
        Obstacle::NotOneMarble => say!("obstacle-not-one-marble"),
        Obstacle::WrongDistance(Hops::Classic) => say!("obstacle-classic-distance"),
        Obstacle::WrongDistance(Hops::Long) => say!("obstacle-long-distance"),
        Obstacle::KeepOut => say!("obstacle-keep-out"),
        Obstacle::OutOfReach => say!("obstacle-out-of-reach"),
    }
}

/// Every answer is about the board as it is seen, with the marble of an open chain where it has hopped to.
fn answer_query(session: &Session, query: Query) -> Answer {
    let mover = session.open_position().map(|game| game.position().turn());
    let own = mover.or(session.viewer_on_turn()).unwrap_or(session.viewer.side);
    match query {
        Query::Marbles => say!("your-marbles", holes = marbles_of(session, own)).into(),
        Query::Board => {
            let line =
                |&seat: &Seat| say!("marbles-of", holes = marbles_of(session, seat)).about(session.company(), seat);
            let seats = session.table().players().seats();
            Answer { written: line(&seats[0]), spoken: seats[1..].iter().map(line).collect() }
        }
        Query::Moves => {
            let mut count = 0;
            let mut spoken = Vec::new();
            for from in marbles_of(session, own) {
                let holes = destinations(session, own, from);
                count += holes.len();
                if !holes.is_empty() {
                    spoken.push(say!("moves-from", from = from, holes = holes));
                }
            }
            Answer { written: say!("your-moves", moves = count), spoken }
        }
        Query::Last => {
            let mut round = last_turn_of_each(session);
            let written = round.pop().unwrap_or(say!("nobody-has-moved"));
            Answer { written, spoken: before_that(round) }
        }
        Query::Hole(hole) => {
            let holes = Some(destinations(session, own, hole)).filter(|holes| !holes.is_empty());
            say!("hole-answer", hole = hole, contents = holes::contents(session, hole), holes = holes).into()
        }
    }
}

fn marbles_of(session: &Session, seat: Seat) -> Vec<Hole> {
    farthest_first(seat, Hole::all().filter(|&hole| session.seat_at(hole) == Some(seat)).collect())
}

/// The marked holes where a move of the seat's marble on `from` can end.
fn destinations(session: &Session, seat: Seat, from: Hole) -> Vec<Hole> {
    let ends = |hand: &Hand| session.board.marked(hand) & hand.destinations();
    let open_chain = session.board.hand().filter(|hand| hand.has_hopped());
    let holes = match open_chain {
        _ if session.seat_at(from) != Some(seat) => HoleSet::EMPTY,
        Some(hand) if hand.at() == from => ends(hand),
        Some(_) => HoleSet::EMPTY,
        None => ends(&Hand::lift(session.timeline.shown(), from)),
    };
    farthest_first(seat, holes)
}

/// What each player last did, oldest first.
pub fn last_turn_of_each(session: &Session) -> Vec<Message> {
    let turns = session.timeline.shown_turns();
    let round = &turns[turns.len().saturating_sub(session.table().players().count())..];
    round.iter().filter(|turn| turn.kind != TurnKind::Skipped).map(|turn| report(session.company(), turn)).collect()
}

pub fn before_that(mut earlier: Vec<Message>) -> Vec<Message> {
    if !earlier.is_empty() {
        earlier.insert(0, say!("before-that"));
    }
    earlier
}
