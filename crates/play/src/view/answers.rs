//! Answers to what the player last did: a tap that moved nothing, a typed question, an Undo.

use tamarack_engine::{Hole, HoleSet, Hops, Move, Seat};

use super::{holes, names};
use crate::board::Refusal;
use crate::board::focus::farthest_first;
use crate::board::hand::{Hand, Obstacle};
use crate::board::typed::Query;
use crate::modes::{Note, Pace, Session};
use crate::say;
use crate::words::Message;

/// What is written in the status, and the rest, which is only spoken.
pub fn answer(session: &Session, note: Note) -> (Message, Vec<Message>) {
    let seating = &session.table.seating;
    let written = match note {
        Note::Asked(query) => return answer_query(session, query),
        Note::NotUnderstood => say!("not-understood"),
        Note::NotYourTurn if session.pace() == Pace::Paused => say!("resume-first"),
        Note::NotYourTurn => say!("not-your-turn"),
        Note::HintFailed => say!("hint-failed"),
        Note::FinishMoveFirst => say!("finish-move-first"),
        Note::TookBackChain | Note::TookBack(_, Move::Pass, _) => say!("took-back-chain"),
        Note::TookBack(seat, Move::Marble { from, to }, replies) => {
            say!("took-back", from = from, to = to, replies = replies).about(seating, seat)
        }
        Note::Refused(Refusal::NothingInHand) => say!("nothing-in-hand"),
        Note::Refused(Refusal::NotYours(seat)) => say!("not-yours").about(seating, seat),
        Note::Refused(Refusal::HemmedIn) => say!("hemmed-in"),
        Note::Refused(Refusal::Obstacle(cause)) => obstacle(cause),
        Note::Refused(Refusal::NoMarbleOn(hole)) => say!("no-marble-on", hole = hole),
        Note::Refused(Refusal::CannotGo(from, to, cause)) => {
            say!("cannot-go", from = from, to = to, cause = obstacle(cause))
        }
        Note::Refused(Refusal::GoesOnAfterStep(from, to)) => say!("goes-on-after-step", from = from, to = to),
    };
    (written, Vec::new())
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
fn answer_query(session: &Session, query: Query) -> (Message, Vec<Message>) {
    let (table, game) = (&session.table, session.table.history.shown());
    let own = session
        .open_position()
        .map(|game| game.position().turn())
        .or(table.person_on_turn())
        .unwrap_or(table.seating.owner);
    let marbles =
        |seat: Seat| farthest_first(seat, Hole::all().filter(|&hole| session.seat_at(hole) == Some(seat)).collect());
    let ends = |hand: &Hand| session.board.marked(hand) & hand.destinations();
    let moves_from = |from: Hole| match session.board.hand().filter(|hand| hand.has_hopped()) {
        _ if session.seat_at(from) != Some(own) => Vec::new(),
        Some(hand) => farthest_first(own, if hand.at() == from { ends(hand) } else { HoleSet::EMPTY }),
        None => farthest_first(own, ends(&Hand::lift(game, from))),
    };
    match query {
        Query::Marbles => (say!("your-marbles", holes = marbles(own)), Vec::new()),
        Query::Board => {
            let of = |&seat: &Seat| say!("marbles-of", holes = marbles(seat)).about(&table.seating, seat);
            (of(&table.players().seats()[0]), table.players().seats()[1..].iter().map(of).collect())
        }
        Query::Moves => {
            let each = marbles(own).into_iter().map(|from| (from, moves_from(from))).filter(|(_, to)| !to.is_empty());
            let count: usize = each.clone().map(|(_, to)| to.len()).sum();
            (
                say!("your-moves", moves = count),
                each.map(|(from, to)| say!("moves-from", from = from, holes = to)).collect(),
            )
        }
        Query::Last => {
            let turns = table.history.shown_turns().iter().rev().take(table.players().count()).rev();
            let mut round: Vec<_> =
                turns.filter(|turn| !turn.is_silent).map(|turn| names::report(&table.seating, turn)).collect();
            (round.pop().unwrap_or(say!("nobody-has-moved")), before_that(round))
        }
        Query::Hole(hole) => {
            let moves = Some(moves_from(hole)).filter(|moves| !moves.is_empty());
            (say!("hole-answer", hole = hole, contents = holes::contents(session, hole), holes = moves), Vec::new())
        }
    }
}

pub fn before_that(earlier: Vec<Message>) -> Vec<Message> {
    (!earlier.is_empty()).then(|| say!("before-that")).into_iter().chain(earlier).collect()
}
