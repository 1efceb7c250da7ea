//! The twelve computer players.

use crate::level::Level;

/// Each camper's name, and its rating as `tamarack-lab ladder` prints it, weakest first.
const ROSTER: [(&str, u16); 12] = [
    ("Chipmunk", 400),
    ("Frog", 647),
    ("Turtle", 863),
    ("Hare", 1137),
    ("Raccoon", 1384),
    ("Beaver", 1620),
    ("Otter", 1860),
    ("Moose", 2146),
    ("Fox", 2393),
    ("Bear", 2702),
    ("Owl", 3002),
    ("Loon", 3276),
];

/// One of twelve computer players, numbered from the weakest. It is written as its number, and sorts by strength.
///
/// ```
/// use tamarack_engine::{Camper, Game, Limit, Players, Position, Rules};
///
/// let frog: Camper = "2".parse()?;
/// let mut game = Game::new(Position::start(Players::Two), Rules::default());
/// game.play(frog.choose_move(&game, 7, Limit::Nodes(10_000)).expect("the game has just begun"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Camper(u8);

impl Camper {
    /// Every camper, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (1..=ROSTER.len() as u8).map(Self)
    }

    /// The camper with this number, from 1 to 12.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::all().find(|camper| camper.0 == number)
    }

    /// Its place on the ladder, from 1 for the weakest.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level that it plays, if any does.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| Self::from(level) == self)
    }

    /// The animal that it is, in English.
    pub fn name(self) -> &'static str {
        ROSTER[usize::from(self.0 - 1)].0
    }

    /// Its Elo rating in duels, on a scale of our own where camper 1 has 400. A later release may measure another.
    pub fn rating(self) -> u16 {
        ROSTER[usize::from(self.0 - 1)].1
    }
}

impl From<Level> for Camper {
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Easy => 1,
            Level::Medium => 6,
            Level::Hard => 12,
        })
    }
}
