//! Every sentence that the game composes. The fixed ones are in the markup.

mod answers;
pub mod holes;
pub mod menu;
pub mod notices;
pub mod result;
pub mod review;
pub mod status;

use std::fmt::Display;

use tamarack_engine::{Level, Seat};

use crate::colour::Colour;
use crate::session::Session;
use crate::standings::{HomeCount, move_number};

/// The label beside the player's home, line by line.
pub const HOME_LABEL: [&str; 2] = ["Your", "home"];

/// A colour as a player's name.
pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "Red",
        Colour::Yellow => "Yellow",
        Colour::Pink => "Pink",
        Colour::Blue => "Blue",
        Colour::Green => "Green",
        Colour::White => "White",
    }
}

/// A level's name.
pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
    }
}

/// Whether the seat is called "you". Among friends everyone goes by their colour.
fn is_you(session: &Session, seat: Seat) -> bool {
    session.is_person(seat) && !session.has_friends()
}

/// What a player is called.
pub fn player_name(session: &Session, seat: Seat) -> &'static str {
    if is_you(session, seat) { "You" } else { colour_name(session.colour(seat)) }
}

/// Marbles home, as in `4/10` or `8+1/10`.
pub fn home_count(count: HomeCount) -> String {
    match count.counted {
        0 => format!("{}/10", count.own),
        counted => format!("{}+{counted}/10", count.own),
    }
}

/// The move number, as in `Move 12`.
pub fn move_label(session: &Session) -> String {
    format!("Move {}", move_number(session.history().shown()))
}

/// The moves to beat in the solo crossing.
pub fn solo_targets([best, hard]: [Option<u32>; 2]) -> String {
    let known = |name: &str, moves: Option<u32>| moves.map(|moves| format!("{name} {moves} · ")).unwrap_or_default();
    format!("{}{}Minimum {}", known("Your best", best), known("Hard", hard), crate::solo::FEWEST_MOVES)
}

/// `1 move`, `2 moves`.
fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Joins the sentences that are not empty.
fn sentences<S: AsRef<str>>(parts: impl IntoIterator<Item = S>) -> String {
    let mut text = String::new();
    for part in parts {
        if !text.is_empty() && !part.as_ref().is_empty() {
            text.push(' ');
        }
        text.push_str(part.as_ref());
    }
    text
}
