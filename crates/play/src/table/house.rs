//! The rules that a family chooses, and the games that begin under them.

use serde::{Deserialize, Serialize};
use tamarack_engine::{Conflict, Game, Marbles, Move, Players, Position, Record, Rules, Seat};

pub const LONGEST_HEAD_START: u8 = 3;

/// Everything about how a game is played, apart from who plays it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    pub rules: Rules,
    pub marbles: Marbles,
}

impl Variant {
    pub fn of(game: &Game) -> Self {
        Self { rules: game.rules(), marbles: game.position().marbles_each() }
    }

    /// Whether its results belong in the statistics. The home rule, the hops and playing on make no difference.
    pub fn is_classic(self) -> bool {
        self.marbles == Marbles::Ten && !self.rules.keep_out && !self.rules.teams
    }

    #[must_use]
    pub fn with_places(mut self, places: bool) -> Self {
        self.rules.places = places;
        self
    }

    /// What is left of it for this many players, and why the rest does not suit them.
    pub fn suited_to(mut self, players: Players) -> (Self, Vec<Conflict>) {
        let conflicts = [self.marbles.check(players).err(), self.rules.check(players).err()];
        self.marbles = conflicts[0].map_or(self.marbles, |_| Marbles::Ten);
        (self.rules.teams, self.rules.places) =
            conflicts[1].map_or((self.rules.teams, self.rules.places), |_| (false, false));
        (self, conflicts.into_iter().flatten().collect())
    }

    /// A game from `position`, under as much of this as suits it.
    pub fn game(self, position: Position, moves: Vec<Move>) -> Record {
        Record { start: position, rules: self.rules.suited_to(position.players()), moves }
    }

    /// A game with every marble in its start.
    pub fn opening(self, players: Players, opener: Seat) -> Record {
        let start = Position::start_with(players, self.marbles).unwrap_or_else(|_| Position::start(players));
        self.game(start.with_turn(opener), Vec::new())
    }
}

/// The moves that one person makes before play. Once they are all made, their position is the game's start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeadStart {
    pub seat: Seat,
    pub moves: u8,
    pub made: Vec<Move>,
}

impl HeadStart {
    pub fn is_over(&self) -> bool {
        self.made.len() >= self.moves.into()
    }
}
