//! What the maker of a table chooses.

use serde::{Deserialize, Serialize};
use tamarack_engine::{HomeRule, Hops, Marbles, Players, Rules, Seat};
use tamarack_table::{LONGEST_HEAD_START, Variant};

use crate::is_default;

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;

/// Whatever is left out is as in a classic duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct HouseRules {
    pub players: Players,
    #[serde(skip_serializing_if = "is_default")]
    pub marbles: Marbles,
    #[serde(skip_serializing_if = "is_default")]
    pub hops: Hops,
    #[serde(skip_serializing_if = "is_default")]
    pub home: HomeRule,
    #[serde(skip_serializing_if = "is_default")]
    pub keep_out: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub teams: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub two_colours_each: bool,
    /// In moves.
    #[serde(skip_serializing_if = "is_default")]
    pub head_start: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub head_start_for: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            players: Players::Two,
            marbles: Marbles::default(),
            hops: Hops::default(),
            home: HomeRule::default(),
            keep_out: false,
            teams: false,
            two_colours_each: false,
            head_start: 0,
            head_start_for: Seat::default(),
            clock: None,
        }
    }
}

impl HouseRules {
    pub fn variant(self) -> Variant {
        let Self { home, hops, keep_out, teams, marbles, .. } = self;
        Variant { rules: Rules { home, hops, keep_out, teams, places: false }, marbles }
    }

    /// The first seat of each player.
    pub fn seats(self) -> &'static [Seat] {
        let seats = self.players.seats();
        if self.two_colours_each { &seats[..seats.len() / 2] } else { seats }
    }

    /// Whether a game can be played by them.
    pub fn are_sound(self) -> bool {
        self.players != Players::Solo
            && self.variant().conflicts(self.players).is_empty()
            && (self.teams || !self.two_colours_each)
            && self.head_start <= LONGEST_HEAD_START
            && self.seats().contains(&self.head_start_for)
            && self.clock.is_none_or(Clock::is_within_limits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Clock {
    /// Minutes for the whole game, and seconds that each move adds.
    Quick { minutes: u8, seconds: u8 },
    /// Days for each move.
    Days(u8),
}

impl Clock {
    /// That of a game between strangers.
    pub const USUAL: Self = Self::Quick { minutes: 5, seconds: 5 };

    fn is_within_limits(self) -> bool {
        match self {
            Self::Quick { minutes, seconds } => (1..=60).contains(&minutes) && seconds <= 60,
            Self::Days(days) => (1..=14).contains(&days),
        }
    }

    pub fn is_quick(self) -> bool {
        matches!(self, Self::Quick { .. })
    }

    /// The milliseconds that each player begins with.
    pub fn at_start(self) -> u64 {
        match self {
            Self::Quick { minutes, .. } => u64::from(minutes) * MINUTE_MS,
            Self::Days(days) => u64::from(days) * DAY_MS,
        }
    }

    /// What a player has for their next move, if `left_ms` were left after their last.
    pub fn after_move(self, left_ms: u64) -> u64 {
        match self {
            Self::Quick { seconds, .. } => left_ms + u64::from(seconds) * 1000,
            Self::Days(_) => self.at_start(),
        }
    }
}
