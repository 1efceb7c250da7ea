//! How the player is doing. Only results are stored, each on its own: every figure is worked out from them.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use tamarack_engine::{Camper, Game, Hops, Level, Players, Seat};

use super::format::{Damage, Kind, Stored};
use super::rating::Rating;

/// How many results the chart shows.
const RECENT_RESULTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
    /// It was given up before its end.
    Left,
}

impl Verdict {
    /// What a game is to the player of `seat`.
    pub fn of(game: &Game, seat: Seat) -> Self {
        match game.outcome() {
            Some(outcome) if outcome.is_winner(seat) => Self::Won,
            Some(outcome) if outcome.is_draw() => Self::Drawn,
            Some(_) => Self::Lost,
            None => Self::Left,
        }
    }
}

/// How one counted game went. It is written once, and never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameResult {
    /// In milliseconds since 1970.
    pub at: u64,
    pub players: Players,
    /// The weakest that moved. A solo crossing has none.
    #[serde(default)]
    pub camper: Option<Camper>,
    /// The camper's rating at the time.
    #[serde(default)]
    pub rating: Option<u16>,
    pub hops: Hops,
    pub verdict: Verdict,
    #[serde(default)]
    pub assisted: bool,
    /// The player's own turns.
    pub moves: u32,
    /// The most hops in one of them.
    #[serde(default)]
    pub longest_chain: u32,
}

impl Stored for GameResult {
    const KIND: Kind = Kind::Statistics;
}

/// The player's bests with one kind of hop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Bests {
    pub fewest_moves: Option<u32>,
    pub longest_chain: Option<u32>,
}

/// The results for one number of players and one camper.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default = "Tally::empty", rename_all = "camelCase")]
pub struct Tally {
    pub players: Players,
    #[serde(rename = "level")]
    pub camper: Camper,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub classic: Bests,
    pub long: Bests,
    /// Oldest first.
    pub recent: Vec<Verdict>,
}

/// A best that a game has just improved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewRecord {
    FewestMoves(u32),
    LongestChain(u32),
    BestStreak(u32),
}

impl Tally {
    fn empty() -> Self {
        let ((players, camper), (classic, long, recent)) = ((Players::Two, Level::Easy.into()), Default::default());
        Self { players, camper, won: 0, lost: 0, drawn: 0, streak: 0, best_streak: 0, classic, long, recent }
    }

    pub fn played(&self) -> u64 {
        u64::from(self.won) + u64::from(self.lost) + u64::from(self.drawn)
    }

    fn add(&mut self, game: &GameResult) -> Vec<NewRecord> {
        let (has_won, mut new) = (game.verdict == Verdict::Won, Vec::new());
        self.streak = if has_won { self.streak.saturating_add((!game.assisted).into()) } else { 0 };
        let total = match game.verdict {
            Verdict::Won => &mut self.won,
            Verdict::Lost => &mut self.lost,
            Verdict::Drawn => &mut self.drawn,
            Verdict::Left => return new,
        };
        *total = total.saturating_add(1);
        self.recent.push(game.verdict);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_RESULTS));
        let bests = if game.hops == Hops::Long { &mut self.long } else { &mut self.classic };
        if !game.assisted && has_won && bests.fewest_moves.is_none_or(|fewest| game.moves < fewest) {
            new.push(NewRecord::FewestMoves(*bests.fewest_moves.insert(game.moves)));
        }
        if !game.assisted && game.longest_chain > bests.longest_chain.unwrap_or(0) {
            bests.longest_chain = Some(game.longest_chain);
            new.extend((game.longest_chain > 1).then_some(NewRecord::LongestChain(game.longest_chain)));
        }
        if self.streak > self.best_streak {
            self.best_streak = self.streak;
            new.extend((self.streak > 1).then_some(NewRecord::BestStreak(self.streak)));
        }
        new
    }
}

/// Every figure. The first release stored these, and the log of results is added on top of what it left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    tallies: Vec<Tally>,
    /// The fewest moves of a solo crossing without help.
    pub solo: Option<u32>,
    /// The ids of the last games that the first release counted.
    pub counted: Vec<String>,
    #[serde(skip)]
    pub rating: Rating,
}

impl Statistics {
    pub fn tally(&self, players: Players, camper: Camper) -> Tally {
        let known = self.tallies.iter().find(|tally| (tally.players, tally.camper) == (players, camper));
        known.cloned().unwrap_or(Tally { players, camper, ..Tally::empty() })
    }

    pub fn played(&self) -> u64 {
        self.tallies.iter().map(Tally::played).sum()
    }

    /// Adds the next result. Returns the records that it sets.
    pub fn add(&mut self, game: &GameResult) -> Vec<NewRecord> {
        let Some(camper) = game.camper else {
            let is_best =
                game.verdict == Verdict::Won && !game.assisted && self.solo.is_none_or(|best| game.moves < best);
            return is_best.then(|| NewRecord::FewestMoves(*self.solo.insert(game.moves))).into_iter().collect();
        };
        let outcome = match game.verdict {
            Verdict::Won => (!game.assisted).then_some(Outcomes::WIN),
            Verdict::Lost | Verdict::Left => Some(Outcomes::LOSS),
            Verdict::Drawn => Some(Outcomes::DRAW),
        };
        if let Some(outcome) = outcome.filter(|_| game.players == Players::Two) {
            self.rating.add(game.rating.unwrap_or(camper.rating()), outcome);
        }
        let mut tally = self.tally(game.players, camper);
        let records = tally.add(game);
        self.tallies.retain(|other| (other.players, other.camper) != (game.players, camper));
        self.tallies.push(tally);
        records
    }
}

impl Stored for Statistics {
    const KIND: Kind = Kind::Statistics;

    fn check(&self) -> Result<(), Damage> {
        let is_sound = |tally: &Tally| {
            (tally.streak..=tally.won).contains(&tally.best_streak)
                && tally.recent.len() <= RECENT_RESULTS
                && *tally == self.tally(tally.players, tally.camper)
        };
        let unsound = self.tallies.iter().find(|tally| !is_sound(tally));
        unsound.map_or(Ok(()), |tally| Err(Damage::UnsoundTally(tally.players, tally.camper)))
    }
}
