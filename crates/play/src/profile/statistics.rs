//! How the player is doing. Only results are stored, each on its own: every figure is worked out from them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillratings::Outcomes;
use tamarack_engine::{Camper, Hops, Level, Players, Seat};
use tamarack_table::Ending;

use super::format::{Damage, Kind, Stored, read_fields};
use super::rating::Rating;
use super::save::Save;

pub(super) const STATISTICS: &str = "statistics";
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
    /// What a game is to the player who began in `seat`.
    pub fn of(save: &Save, seat: Seat) -> Self {
        let game = save.last_game();
        // Playing on for places does not change that the game was lost.
        let was_decided = game.rules().places && game.finished().len() > 0;
        if save.resignations.has(seat) {
            let is_out_of_time = save.resignations.out_of_time.contains(&seat);
            return if was_decided || is_out_of_time { Self::Lost } else { Self::Left };
        }
        match save.ending_on(&game) {
            None | Some(Ending::CalledOff) => Self::Left,
            Some(ending) if ending.winners(&game).contains(&seat) => Self::Won,
            Some(Ending::Played(outcome)) if outcome.is_draw() => Self::Drawn,
            Some(_) => Self::Lost,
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
    pub camper: Option<Camper>,
    /// The camper's rating at the time.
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

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        read_fields(value, &["at", "players", "hops", "verdict", "moves"])
    }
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
#[serde(default, rename_all = "camelCase")]
pub struct Tally {
    pub players: Players,
    #[serde(rename = "level")]
    pub camper: Camper,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    #[serde(skip)]
    pub given_up: u32,
    /// These are among the `won`.
    #[serde(skip)]
    pub won_with_help: u32,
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

impl Default for Tally {
    fn default() -> Self {
        Self {
            players: Players::Two,
            camper: Level::Easy.into(),
            won: 0,
            lost: 0,
            drawn: 0,
            given_up: 0,
            won_with_help: 0,
            streak: 0,
            best_streak: 0,
            classic: Bests::default(),
            long: Bests::default(),
            recent: Vec::new(),
        }
    }
}

impl Tally {
    /// The games that were played to their end.
    pub fn played(&self) -> u64 {
        u64::from(self.won) + u64::from(self.lost) + u64::from(self.drawn)
    }

    /// Those, and the ones that were given up.
    pub fn games(&self) -> u64 {
        self.played() + u64::from(self.given_up)
    }

    /// Of all its games, those given up too. `None` without any.
    pub fn percent_won(&self) -> Option<f64> {
        (self.games() > 0).then(|| (100.0 * f64::from(self.won) / self.games() as f64).round())
    }

    fn add(&mut self, game: &GameResult) -> Vec<NewRecord> {
        let total = match game.verdict {
            Verdict::Won => &mut self.won,
            Verdict::Lost => &mut self.lost,
            Verdict::Drawn => &mut self.drawn,
            Verdict::Left => &mut self.given_up,
        };
        *total = total.saturating_add(1);
        if game.verdict != Verdict::Won {
            self.streak = 0;
        } else if game.assisted {
            self.won_with_help += 1;
        } else {
            self.streak = self.streak.saturating_add(1);
        }
        self.recent.push(game.verdict);
        if self.recent.len() > RECENT_RESULTS {
            self.recent.remove(0);
        }
        if game.assisted || game.verdict == Verdict::Left { Vec::new() } else { self.improve_bests(game) }
    }

    /// A chain of one hop and a streak of one win are kept, but are no news.
    fn improve_bests(&mut self, game: &GameResult) -> Vec<NewRecord> {
        let mut records = Vec::new();
        let bests = if game.hops == Hops::Long { &mut self.long } else { &mut self.classic };
        if game.verdict == Verdict::Won && bests.fewest_moves.is_none_or(|fewest| game.moves < fewest) {
            bests.fewest_moves = Some(game.moves);
            records.push(NewRecord::FewestMoves(game.moves));
        }
        if game.longest_chain > bests.longest_chain.unwrap_or(0) {
            bests.longest_chain = Some(game.longest_chain);
            if game.longest_chain > 1 {
                records.push(NewRecord::LongestChain(game.longest_chain));
            }
        }
        if self.streak > self.best_streak {
            self.best_streak = self.streak;
            if self.streak > 1 {
                records.push(NewRecord::BestStreak(self.streak));
            }
        }
        records
    }
}

/// Every figure. A device may have such totals stored from before it logged results, and the log is added on top.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    tallies: Vec<Tally>,
    /// The fewest moves of a solo crossing without help.
    pub solo: Option<u32>,
    /// The ids of the last games that are in the stored totals.
    pub counted: Vec<String>,
    #[serde(skip)]
    pub rating: Rating,
}

impl Statistics {
    pub fn tally(&self, players: Players, camper: Camper) -> Tally {
        let known = self.tallies.iter().find(|tally| tally.players == players && tally.camper == camper);
        known.cloned().unwrap_or(Tally { players, camper, ..Tally::default() })
    }

    pub fn played(&self) -> u64 {
        self.tallies.iter().map(Tally::played).sum()
    }

    /// Adds the next result. Returns the records that it sets.
    pub fn add(&mut self, game: &GameResult) -> Vec<NewRecord> {
        let Some(camper) = game.camper else { return self.add_solo_crossing(game) };
        if game.players == Players::Two {
            let camper_rating = game.rating.unwrap_or(camper.rating());
            match game.verdict {
                Verdict::Won if game.assisted => {}
                Verdict::Won => self.rating.add(camper_rating, Outcomes::WIN),
                Verdict::Lost | Verdict::Left => self.rating.add(camper_rating, Outcomes::LOSS),
                Verdict::Drawn => self.rating.add(camper_rating, Outcomes::DRAW),
            }
        }
        let mut tally = self.tally(game.players, camper);
        let records = tally.add(game);
        self.tallies.retain(|other| other.players != game.players || other.camper != camper);
        self.tallies.push(tally);
        records
    }

    fn add_solo_crossing(&mut self, game: &GameResult) -> Vec<NewRecord> {
        if game.verdict != Verdict::Won || game.assisted || self.solo.is_some_and(|best| best <= game.moves) {
            return Vec::new();
        }
        self.solo = Some(game.moves);
        vec![NewRecord::FewestMoves(game.moves)]
    }
}

impl Stored for Statistics {
    const KIND: Kind = Kind::Statistics;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        let statistics: Self = read_fields(value, &[])?;
        for tally in &statistics.tallies {
            let adds_up =
                (tally.streak..=tally.won).contains(&tally.best_streak) && tally.recent.len() <= RECENT_RESULTS;
            let is_only_one = *tally == statistics.tally(tally.players, tally.camper);
            if !adds_up || !is_only_one {
                return Err(Damage::UnsoundTally(tally.players, tally.camper));
            }
        }
        Ok(statistics)
    }
}
