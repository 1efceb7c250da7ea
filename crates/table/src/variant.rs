//! How a game is played, apart from who plays it.

use tamarack_engine::{Conflict, Game, Marbles, Players, Position, Record, Rules, Seat};

/// The rules, and the number of marbles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    /// The rules.
    pub rules: Rules,
    /// How many marbles each seat has.
    pub marbles: Marbles,
}

impl Variant {
    /// That of a game that is written down.
    pub fn of(record: &Record) -> Self {
        Self { rules: record.rules, marbles: record.start.marbles_each() }
    }

    /// Whether its results can be compared with those of the ordinary game. The home rule, the hops and playing on
    /// for places make no difference to that.
    pub fn is_classic(self) -> bool {
        self.marbles == Marbles::Ten && !self.rules.keep_out && !self.rules.teams
    }

    /// The same, ending with the first who is home.
    #[must_use]
    pub fn without_places(self) -> Self {
        Self { rules: Rules { places: false, ..self.rules }, ..self }
    }

    /// Why parts of it do not suit this many players.
    pub fn conflicts(self, players: Players) -> Vec<Conflict> {
        [self.marbles.check(players), self.rules.check(players)].into_iter().filter_map(Result::err).collect()
    }

    /// What is left of it for this many players.
    #[must_use]
    pub fn suited_to(self, players: Players) -> Self {
        let marbles = if self.marbles.check(players).is_ok() { self.marbles } else { Marbles::Ten };
        Self { rules: self.rules.suited_to(players), marbles }
    }

    /// A game with every marble in its start, under as much of this as suits the players.
    pub fn opening(self, players: Players, opener: Seat) -> Game {
        let Self { rules, marbles } = self.suited_to(players);
        let start = Position::start_with(players, marbles).expect("the marbles suit the players");
        Game::new(start.with_turn(opener), rules)
    }
}
