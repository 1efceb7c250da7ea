//! House rules, in few words.

use tamarack_engine::{Players, Seat};
use tamarack_protocol::{Clock, HouseRules};

pub fn seat(number: usize) -> Seat {
    Seat::ALL[number]
}

pub fn classic() -> HouseRules {
    HouseRules::default()
}

pub fn for_players(count: usize) -> HouseRules {
    HouseRules { players: Players::from_count(count).unwrap(), ..classic() }
}

/// A minute, and two seconds a move.
pub fn quick(count: usize) -> HouseRules {
    HouseRules { clock: Some(Clock::Quick { minutes: 1, seconds: 2 }), ..for_players(count) }
}
