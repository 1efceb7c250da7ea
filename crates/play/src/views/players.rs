//! How players and campers are shown.

use tamarack_engine::{Camper, Players, Seat};
use tamarack_table::{Badge, Colour, Seating, Turn};

use crate::profile::statistics::Statistics;
use crate::say;
use crate::session::{Company, animal_name, kin_number, level_name};
use crate::words::Message;

/// A round portrait, with a neckerchief of this colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub portrait: Portrait,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    Person(Badge),
    Camper(Camper),
    /// A further camper of one kind, with its [`kin_number`].
    Kin(Camper, usize),
}

impl Face {
    pub fn of(seating: &Seating, seat: Seat) -> Self {
        let portrait = match (seating.camper_at(seat), kin_number(seating, seat)) {
            (None, _) => Portrait::Person(seating.badge_of(seat)),
            (Some(camper), None) => Portrait::Camper(camper),
            (Some(camper), Some(number)) => Portrait::Kin(camper, number),
        };
        Self { portrait, colour: seating.player(seat).colour }
    }

    pub fn of_camper(camper: Camper, colour: Colour) -> Self {
        Self { portrait: Portrait::Camper(camper), colour }
    }

    pub fn of_person(badge: Badge, colour: Colour) -> Self {
        Self { portrait: Portrait::Person(badge), colour }
    }
}

/// A camper, and how the player has fared against it.
#[derive(Clone, Debug, PartialEq)]
pub struct CamperCard {
    pub camper: Camper,
    pub name: Message,
    pub strength: Message,
    /// How it plays.
    pub manner: Message,
    /// In duels. One that was given up is the camper's.
    pub score: Message,
    /// For a win without help.
    pub has_badge: bool,
}

impl CamperCard {
    pub fn of(camper: Camper, statistics: &Statistics) -> Self {
        let duels = statistics.tally(Players::Two, camper);
        let lost = duels.lost.saturating_add(duels.given_up);
        Self {
            camper,
            name: animal_name(camper),
            strength: strength(camper),
            manner: say!("camper-manner", number = u32::from(camper.number())),
            score: say!("camper-score", games = duels.games(), won = duels.won, lost = lost),
            has_badge: Players::ALL.into_iter().any(|players| statistics.tally(players, camper).best_streak > 0),
        }
    }
}

/// A camper's rating, and its level if it has one.
pub fn strength(camper: Camper) -> Message {
    say!("camper-strength", rating = u32::from(camper.rating()), level = camper.level().map(|_| level_name(camper)))
}

/// What somebody did with their turn.
pub fn report(company: Company, turn: &Turn) -> Message {
    let report = if turn.is_pass() { say!("passed") } else { say!("moved").along(&turn.route) };
    report.about(company, turn.seat)
}

/// One of the seats that a row of buttons picks from.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatChoice {
    pub seat: Seat,
    pub colour: Colour,
    pub name: Message,
    pub is_chosen: bool,
}

pub fn seat_choices(company: Company, seats: impl Iterator<Item = Seat>, chosen: Seat) -> Vec<SeatChoice> {
    let choice = |seat| SeatChoice {
        seat,
        colour: company.seating.player(seat).colour,
        name: company.name_of(seat),
        is_chosen: seat == chosen,
    };
    seats.map(choice).collect()
}
