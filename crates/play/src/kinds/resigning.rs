//! Who would give up if Resign were pressed, and what would follow. Each kind of game chooses the sequel.

use tamarack_engine::{Camper, Players, Seat};
use tamarack_table::{Event, Match};

use crate::session::Viewer;

/// What follows a resignation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    GameEnds,
    /// This camper takes the seat.
    PlayGoesOn(Camper),
    /// The same on the friends' devices. On this one the game is over.
    PlayGoesOnElsewhere(Camper),
    /// Nothing: the player must wait for their turn.
    MustWait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resignation {
    pub seat: Seat,
    pub sequel: Sequel,
}

impl Resignation {
    /// What it does to the match.
    pub fn events(self) -> Vec<Event> {
        let seat = self.seat;
        match self.sequel {
            Sequel::GameEnds => vec![Event::Resign(seat)],
            Sequel::PlayGoesOn(camper) => vec![Event::HandOver { seat, camper }],
            Sequel::PlayGoesOnElsewhere(camper) => vec![Event::HandOver { seat, camper }, Event::Resign(seat)],
            Sequel::MustWait => Vec::new(),
        }
    }
}

/// The person here whose turn it is, or comes next. `None` where resigning means nothing.
pub(super) fn who_would_resign(table: &Match, viewer: &Viewer) -> Option<Seat> {
    if table.ending().is_some() || table.is_in_head_start() || table.players() == Players::Solo {
        return None;
    }
    let seat = table.people_racing_from(table.game().position().turn()).find(|&seat| viewer.holds(seat))?;
    Some(table.seating().first_seat(seat))
}
