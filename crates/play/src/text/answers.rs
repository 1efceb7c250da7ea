//! Answers to typed questions.

use tamarack_engine::internal::HoleSet;
use tamarack_engine::{Hole, Seat};

use super::status::report;
use super::{colour_name, counted, holes, sentences};
use crate::focus::farthest_first;
use crate::session::{Query, Session};

/// The start of the answer, which has room in the status, and the rest, which is only spoken.
pub fn answer(session: &Session, query: Query) -> (String, String) {
    let game = session.history().shown();
    let seat = session.person_to_move().unwrap_or(session.you());
    let marbles = |seat: Seat| listed(seat, game.position().marbles(seat));
    let moves_from =
        |from: Hole| Some(listed(seat, game.generator().destinations(from))).filter(|list| !list.is_empty());
    match query {
        Query::Marbles => (format!("Your marbles: {}.", marbles(seat)), String::new()),
        Query::Board => {
            let of = |&seat: &Seat| format!("{}: {}.", colour_name(session.colour(seat)), marbles(seat));
            let seats = session.players().seats();
            (of(&seats[0]), sentences(seats[1..].iter().map(of)))
        }
        Query::Moves => {
            let own = farthest_first(seat, game.position().marbles(seat));
            let count: usize = own.iter().map(|&from| game.generator().destinations(from).len()).sum();
            let each = own.into_iter().filter_map(|from| Some(format!("{from} to {}.", moves_from(from)?)));
            (format!("You have {}. Type a hole to see its own.", counted(count, "move")), sentences(each))
        }
        Query::Last => {
            let mut turns = session.history().shown_turns().iter().rev().take(session.players().count());
            let last = turns.next().map_or("Nobody has moved yet.".to_owned(), |turn| report(session, turn));
            let earlier = sentences(turns.rev().map(|turn| report(session, turn)));
            (last, if earlier.is_empty() { earlier } else { format!("Before that: {earlier}") })
        }
        Query::Hole(hole) => {
            let moves = moves_from(hole).filter(|_| game.position().seat_at(hole) == Some(seat));
            let contents = format!("{hole}: {}.", holes::contents(session, hole));
            (
                sentences([contents, moves.map(|moves| format!("It can go to {moves}.")).unwrap_or_default()]),
                String::new(),
            )
        }
    }
}

fn listed(seat: Seat, holes: HoleSet) -> String {
    farthest_first(seat, holes).iter().map(Hole::to_string).collect::<Vec<_>>().join(", ")
}
