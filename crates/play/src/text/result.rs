//! The result panel.

use tamarack_engine::{Level, Outcome, Seat, WinReason};

use super::{counted, is_you, level_name, player_name, sentences};
use crate::app::Honours;
use crate::session::Session;
use crate::setup::First;
use crate::standings::{Rank, marbles_that_counted};
use crate::statistics::NewRecord;

/// Who won.
pub fn headline(session: &Session, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(..) if session.players().count() == 1 => "You made it!".to_owned(),
        Outcome::Win(seat, _) if is_you(session, seat) => "You win!".to_owned(),
        Outcome::Win(seat, _) => format!("{} wins.", player_name(session, seat)),
        Outcome::Draw => "It's a draw.".to_owned(),
    }
}

/// Why, and in how many moves.
pub fn reason(session: &Session, outcome: Outcome) -> String {
    let moves = |seat: Seat| counted(session.history().turns_of(seat), "move");
    match outcome {
        Outcome::Win(seat, WinReason::AllTen) => format!("All ten home in {}.", moves(seat)),
        Outcome::Win(seat, WinReason::FullHome) => {
            let flagged = counted(marbles_that_counted(session.history().shown()).len(), "flagged marble");
            format!("Home full in {}: by the 30-move rule, {flagged} counted.", moves(seat))
        }
        Outcome::Win(seat, WinReason::Stall) => {
            format!("Closest to home when the stall rule ended the game, after {}.", moves(seat))
        }
        Outcome::Draw => format!("Level when the stall rule ended the game, after {}.", moves(Seat::ALL[0])),
    }
}

/// How far a player got.
pub fn distance(rank: Rank, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner, WinReason::AllTen | WinReason::FullHome) if winner == rank.seat => "home".to_owned(),
        _ => format!("{} left", counted(rank.steps_left, "step")),
    }
}

/// New records, or why there are none.
pub fn honours(honours: &Honours) -> String {
    let record = |record: &NewRecord| match *record {
        NewRecord::FewestMoves(moves) => format!("Fewest moves: {moves}."),
        NewRecord::LongestChain(hops) => format!("Longest chain: {hops} hops."),
        NewRecord::BestStreak(wins) => format!("Best streak: {wins}."),
    };
    let lead = match honours.records.len() {
        0 if honours.assisted_win => "With a hint or an undo, a win sets no record.",
        0 => "",
        1 => "New record!",
        _ => "New records!",
    };
    sentences(std::iter::once(lead.to_owned()).chain(honours.records.iter().map(record)))
}

/// The button for a game in which the other side opens.
pub fn swap_sides(session: &Session) -> &'static str {
    match session.setup().first() {
        First::You => "Play second",
        First::Camper => "Play first",
    }
}

/// The button for the next level.
pub fn next_level(level: Level) -> String {
    format!("Try {}", level_name(level))
}
