//! Who plays a game, and how it begins.

use tamarack_engine::{Level, Players, Position, Record, Rules, Seat};

use crate::json::{Fault, InJson, Json};
use crate::settings::Settings;
use crate::text::notices::unexpected;
use crate::words::worded_enum;

/// The player's own seat.
pub const PLAYER: Seat = Seat::ALL[0];

worded_enum!(
    /// Who opens: the player, or the next seat clockwise.
    First, "you or camper", { You = "you", Camper = "camper" }
);

impl First {
    /// The side that did not open.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Camper,
            Self::Camper => Self::You,
        }
    }
}

/// The seats, other than the player's, that people take. Stored as a list of seat numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Friends([bool; 6]);

impl Friends {
    /// Whether a friend has `seat`.
    pub fn have(self, seat: Seat) -> bool {
        self.0[seat.index()]
    }

    /// Gives `seat` to a friend or to a camper. The player's own seat stays theirs.
    pub fn set(&mut self, seat: Seat, is_friend: bool) {
        self.0[seat.index()] = is_friend && seat != PLAYER;
    }

    /// Those whose seats are in play.
    pub fn among(self, players: Players) -> Self {
        Self(Seat::ALL.map(|seat| self.have(seat) && players.seats().contains(&seat)))
    }

    /// Whether there is at least one.
    pub fn any(self) -> bool {
        self.0.contains(&true)
    }
}

impl InJson for Friends {
    fn read(json: &Json) -> Result<Self, Fault> {
        let seats = Vec::<u32>::read(json)?;
        match seats.iter().find(|seat| !(1..=5).contains(*seat)) {
            Some(seat) => Err(Fault::new(unexpected(&seat.to_string(), "a friend's seat from 1 to 5"))),
            None => Ok(Self(Seat::ALL.map(|seat| seats.contains(&(seat.index() as u32))))),
        }
    }

    fn write(&self) -> Json {
        (1..6).filter(|&seat| self.0[seat as usize]).collect::<Vec<u32>>().write()
    }
}

/// All that a session needs in order to begin or resume.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The game so far.
    pub record: Record,
    /// The seats that friends have. Campers have the rest.
    pub friends: Friends,
    /// The campers' level.
    pub level: Level,
    /// What the campers' randomness comes from.
    pub seed: u64,
}

impl Setup {
    /// A new game as the settings describe it.
    pub fn new(settings: &Settings, seed: u64) -> Self {
        let record = opening(settings.players, settings.first, settings.rules());
        Self { record, friends: settings.friends.among(settings.players), level: settings.level, seed }
    }

    /// Who opened.
    pub fn first(&self) -> First {
        if self.record.start.turn() == PLAYER { First::You } else { First::Camper }
    }
}

/// A game with every marble in its starting point.
pub fn opening(players: Players, first: First, rules: Rules) -> Record {
    let start = match first {
        First::You => Position::start(players),
        First::Camper => Position::start(players).with_next_to_move(),
    };
    Record { start, rules, moves: Vec::new() }
}
