//! How each shipped net is trained.

use tamarack_engine::{Hops, Players};

/// The download and the time go mostly to the game that most people play.
pub const RECIPES: [Recipe; 6] = [
    SOLO,
    Recipe { name: "solo-long", hops: Hops::Long, width: 8, rounds: 100, ..SOLO },
    CROWD,
    Recipe { name: "crowd-long", hops: Hops::Long, width: 16, rounds: 200, ..CROWD },
    DUEL,
    Recipe { name: "duel-long", hops: Hops::Long, width: 24, rounds: 400, private_rounds: 0, ..DUEL },
];

const SOLO: Recipe = Recipe {
    name: "solo-classic",
    players: &[Players::Solo],
    hops: Hops::Classic,
    width: 24,
    rounds: 500,
    games: 1200,
    first_rate: 0.002,
    strangers: 0,
    private_rounds: 0,
};

const CROWD: Recipe = Recipe {
    name: "crowd-classic",
    players: &[Players::Three, Players::Four, Players::Six],
    hops: Hops::Classic,
    width: 40,
    rounds: 1000,
    games: 300,
    first_rate: 0.001,
    strangers: 80,
    private_rounds: 0,
};

const DUEL: Recipe = Recipe {
    name: "duel-classic",
    players: &[Players::Two],
    hops: Hops::Classic,
    width: 176,
    rounds: 5000,
    games: 600,
    first_rate: 0.002,
    strangers: 30,
    private_rounds: 2300,
};

pub struct Recipe {
    pub name: &'static str,
    /// Each game has one of these, at random.
    pub players: &'static [Players],
    pub hops: Hops,
    pub width: usize,
    pub rounds: u32,
    /// In each round, after which the net learns from them.
    pub games: u32,
    first_rate: f32,
    /// The percentage of players who have a style of their own.
    strangers: usize,
    /// The rounds before any stranger joins in.
    private_rounds: u32,
}

impl Recipe {
    /// Falls in a straight line to almost nothing.
    pub fn learning_rate(&self, round: u32) -> f32 {
        self.first_rate * (1.0 - 0.99 * round as f32 / self.rounds as f32)
    }

    /// In percent.
    pub fn strangers(&self, round: u32) -> usize {
        if round < self.private_rounds { 0 } else { self.strangers }
    }

    /// In percent. A net that is rewarded for delaying its rival before it can race learns to build walls.
    pub fn rivalry(round: u32) -> i32 {
        round.min(100) as i32
    }
}
