//! The accessible names of the holes.

use tamarack_engine::Hole;

use super::{colour_name, is_you};
use crate::hand::Mark;
use crate::picture::flagged;
use crate::session::Session;

/// What a hole's button says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The hole's name, what is there, and what a tap would do.
    pub name: String,
    /// Whether a tap would do anything.
    pub is_active: bool,
}

/// The label of each hole, in reading order.
pub fn labels(session: &Session) -> Vec<Label> {
    let (movable, flagged) = (session.history().shown().movable(), flagged(session));
    let label = |hole| {
        let mut name = format!("{hole}, {}", contents(session, hole));
        if let Some(&owner) = session.players().seats().iter().find(|seat| seat.home().contains(hole)) {
            name += &match is_you(session, owner) {
                true => ", in your home".to_owned(),
                false => format!(", in {}'s home", colour_name(session.colour(owner))),
            };
        }
        if flagged.contains(&hole) {
            name += ", flagged by the 30-move rule";
        }
        match action(session, hole, movable.contains(hole)) {
            Some(action) => Label { name: format!("{name}. {action}"), is_active: true },
            None => Label { name, is_active: false },
        }
    };
    Hole::all().map(label).collect()
}

pub(super) fn contents(session: &Session, hole: Hole) -> String {
    match session.seat_at(hole) {
        None => "empty".to_owned(),
        Some(seat) if is_you(session, seat) => format!("your {} marble", session.colour(seat)),
        Some(seat) => format!("{} marble", session.colour(seat)),
    }
}

fn action(session: &Session, hole: Hole, is_movable: bool) -> Option<String> {
    session.person_to_move()?;
    let action = match session.hand().map(|hand| (hand, hand.mark(hole))) {
        Some((_, Some(Mark::Step))) => "Step here",
        Some((_, Some(Mark::Hop))) => "Hop here",
        Some((_, Some(Mark::Chain(hops)))) => return Some(format!("Chain of {hops} hops to here")),
        Some((_, Some(Mark::Visited))) => "Go back to here",
        Some((hand, None)) if hand.at() == hole && hand.has_hopped() => "In hand. End the move here",
        Some((hand, None)) if hand.at() == hole => "In hand. Put down",
        _ if is_movable && !session.has_open_chain() => "Pick up",
        _ => return None,
    };
    Some(action.to_owned())
}
