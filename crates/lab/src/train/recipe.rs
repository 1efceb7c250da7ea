//! How each shipped net is trained.
//!
//! In the first stage, players look one move ahead. Later stages may widen the net, and give it better games:
//!
//! - In duels, except for the two smallest nets, players search three to six plies, and the search's score is the
//!   target.
//! - In crowds, the net tells the rivals apart, and players mind what a move gives them. In the last stage, chains are
//!   cut short at random, as real rivals cut them. A net that has never lost a chain teaches a search to put off jumps.
//! - Solo with classic hops and ten marbles, half the games open with part of a crossing that a beam of 120,000
//!   positions has found. So the net comes to know the empty board well, but no line is stored.

use tamarack_engine::Hops::{self, Classic, Long};
use tamarack_engine::Marbles::{self, Fifteen, Six, Ten};
use tamarack_engine::Players::{self, Solo, Two};
use tamarack_engine::lab::{Inputs, MOVE};

const CROWDS: &[Players] = &[Players::Three, Players::Four, Players::Six];

/// The time goes mostly to the games that most people play.
#[rustfmt::skip]
pub const RECIPES: [Recipe; 18] = [
    recipe("solo-classic",         &[Solo], Classic, Ten,     SOLO_CLASSIC),
    recipe("solo-long",            &[Solo], Long,    Ten,     SOLO_LONG),
    specialist("three-classic",    &[Players::Three],         THREE_CLASSIC),
    specialist("four-classic",     &[Players::Four],          FOUR_CLASSIC),
    specialist("six-classic",      &[Players::Six],           SIX_CLASSIC),
    recipe("crowd-long",           CROWDS,  Long,    Ten,     CROWD_LONG),
    recipe("duel-classic",         &[Two],  Classic, Ten,     DUEL_CLASSIC),
    recipe("duel-long",            &[Two],  Long,    Ten,     DUEL_LONG),
    recipe("solo-classic-six",     &[Solo], Classic, Six,     SMALL_SOLO),
    recipe("solo-long-six",        &[Solo], Long,    Six,     SOLO_LONG),
    recipe("crowd-classic-six",    CROWDS,  Classic, Six,     SMALL_CROWD),
    recipe("crowd-long-six",       CROWDS,  Long,    Six,     SMALLEST_CROWD),
    recipe("duel-classic-six",     &[Two],  Classic, Six,     SMALL_DUEL),
    recipe("duel-long-six",        &[Two],  Long,    Six,     SMALLEST_DUEL),
    recipe("solo-classic-fifteen", &[Solo], Classic, Fifteen, SMALL_SOLO),
    recipe("solo-long-fifteen",    &[Solo], Long,    Fifteen, SOLO_LONG),
    recipe("duel-classic-fifteen", &[Two],  Classic, Fifteen, SMALL_DUEL),
    recipe("duel-long-fifteen",    &[Two],  Long,    Fifteen, SMALLEST_DUEL),
];

const SOLO_CLASSIC: &[Stage] = &[
    SOLO,
    Stage { rounds: 1000, first_rate: 0.003, curiosity: 450, ..WIDE_SOLO },
    Stage { rounds: 400, first_rate: 0.0015, curiosity: 300, scout_width: 120_000, ..WIDE_SOLO },
];

const SOLO_LONG: &[Stage] = &[Stage { width: 8, rounds: 100, ..SOLO }];

const CROWD_CLASSIC: &[Stage] = &[
    CROWD,
    Stage { strangers: 60, depth: 1, ..WIDE_CROWD },
    Stage { rounds: 600, first_rate: 0.0006, ..WIDE_CROWD },
    Stage { rounds: 1200, first_rate: 0.0006, strangers: 12, ..WIDE_CROWD },
];

/// The net that those for three, four and six players grow from. It is not shipped.
const ANY_CROWD: Recipe = recipe("crowd-classic", CROWDS, Classic, Ten, CROWD_CLASSIC);

const THREE_CLASSIC: &[Stage] = &[Stage { rounds: 1500, ..CUT_CROWD }];

const FOUR_CLASSIC: &[Stage] = &[Stage { rounds: 800, ..CUT_CROWD }];

const SIX_CLASSIC: &[Stage] = &[Stage { rounds: 1200, ..CUT_CROWD }];

const CROWD_LONG: &[Stage] = &[
    Stage { width: 16, rounds: 200, ..CROWD },
    Stage { width: 96, rounds: 800, ..WIDE_CROWD },
    Stage { width: 96, rounds: 500, ..CUT_CROWD },
];

const DUEL_CLASSIC: &[Stage] = &[
    Stage { private_rounds: 2300, ..DUEL },
    Stage { rounds: 100, first_rate: 0.0004, depth: 4, ..SEARCHED_DUEL },
    Stage { rounds: 300, first_rate: 0.0004, depth: 6, ..SEARCHED_DUEL },
    Stage { rounds: 600, first_rate: 0.0009, depth: 4, ..SEARCHED_DUEL },
];

const DUEL_LONG: &[Stage] = &[
    Stage { width: 24, rounds: 400, ..DUEL },
    Stage { width: 128, rounds: 1000, games: 400, rounding_step: 1.0, ..DUEL },
    Stage { width: 128, rounds: 300, first_rate: 0.0007, depth: 3, ..SEARCHED_DUEL },
];

const SMALL_SOLO: &[Stage] = &[Stage { width: 40, rounds: 400, games: 600, curiosity: 200, ..SOLO }];

const SMALL_CROWD: &[Stage] = &[
    Stage { width: 24, rounds: 400, ..CROWD },
    Stage { width: 56, rounds: 1200, ..WIDE_CROWD },
    Stage { width: 56, rounds: 500, ..CUT_CROWD },
];

const SMALLEST_CROWD: &[Stage] = &[
    Stage { width: 16, rounds: 150, ..CROWD },
    Stage { width: 24, rounds: 400, ..WIDE_CROWD },
    Stage { width: 24, rounds: 400, ..CUT_CROWD },
];

const SMALL_DUEL: &[Stage] = &[
    Stage { width: 96, rounds: 1000, games: 400, rounding_step: 1.0, ..DUEL },
    Stage { width: 96, rounds: 100, games: 100, first_rate: 0.0005, depth: 3, ..SEARCHED_DUEL },
];

const SMALLEST_DUEL: &[Stage] = &[Stage { width: 64, rounds: 500, games: 300, rounding_step: 1.0, ..DUEL }];

const SOLO: Stage = Stage {
    inputs: Inputs::OwnAndRivals,
    width: 24,
    rounds: 500,
    games: 1200,
    first_rate: 0.002,
    strangers: 0,
    private_rounds: 0,
    depth: 1,
    scout_width: 0,
    curiosity: MOVE as usize / 4,
    chain_cuts: 0,
    by_course: false,
    rounding_step: 2.6,
};

const WIDE_SOLO: Stage = Stage { width: 96, rounding_step: 1.0, ..SOLO };

const CROWD: Stage = Stage { width: 40, rounds: 1000, games: 300, first_rate: 0.001, strangers: 80, ..SOLO };

const WIDE_CROWD: Stage =
    Stage { inputs: Inputs::EachSeat, width: 128, strangers: 25, depth: 2, rounding_step: 1.0, ..CROWD };

const CUT_CROWD: Stage =
    Stage { width: 200, first_rate: 0.0015, strangers: 15, chain_cuts: 10, by_course: true, ..WIDE_CROWD };

const DUEL: Stage = Stage { width: 176, rounds: 5000, games: 600, strangers: 30, ..SOLO };

const SEARCHED_DUEL: Stage = Stage { games: 150, strangers: 10, rounding_step: 1.0, ..DUEL };

pub struct Recipe {
    pub name: &'static str,
    /// Each game has one of these, at random.
    pub players: &'static [Players],
    pub hops: Hops,
    pub marbles: Marbles,
    /// The recipe whose weights it starts from. Without one, it starts from a table of distances.
    pub parent: Option<&'static Recipe>,
    /// Each goes on from the weights of the one before.
    pub stages: &'static [Stage],
}

const fn recipe(
    name: &'static str,
    players: &'static [Players],
    hops: Hops,
    marbles: Marbles,
    stages: &'static [Stage],
) -> Recipe {
    Recipe { name, players, hops, marbles, parent: None, stages }
}

/// A net for the classic game of one number of players.
const fn specialist(name: &'static str, players: &'static [Players], stages: &'static [Stage]) -> Recipe {
    Recipe { name, players, parent: Some(&ANY_CROWD), stages, ..ANY_CROWD }
}

/// A stretch of training with one shape of net and one way of playing.
#[derive(Clone, Copy)]
pub struct Stage {
    pub inputs: Inputs,
    pub width: usize,
    pub rounds: u32,
    /// In each round, after which the net learns from them.
    pub games: u32,
    pub first_rate: f32,
    /// The percentage of players who have leanings of their own.
    pub strangers: usize,
    /// The rounds before any stranger joins in.
    pub private_rounds: u32,
    /// How many moves ahead the players of a duel search. In a crowd, more than 1 makes them mind their rivals.
    pub depth: u32,
    /// The beam of the scout whose moves open some solo games, or 0 for no scout.
    pub scout_width: usize,
    /// A player may choose a move that seems this much worse than the best. A search must tell just such moves apart.
    pub curiosity: usize,
    /// For each step beyond two, the chance in a hundred that a chain is cut short.
    pub chain_cuts: usize,
    /// Whether a crowd's net learns from each seat's whole game at once, which is quicker than from single positions.
    pub by_course: bool,
    /// How coarsely a hidden weight of average importance is rounded at the end.
    pub rounding_step: f32,
}

impl Stage {
    /// Falls in a straight line to almost nothing.
    pub fn learning_rate(&self, round: u32) -> f32 {
        self.first_rate * (1.0 - 0.99 * round as f32 / self.rounds as f32)
    }

    /// In percent.
    pub fn strangers(&self, round: u32) -> usize {
        if round < self.private_rounds { 0 } else { self.strangers }
    }
}
