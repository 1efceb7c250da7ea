//! How the player is doing.

use tamarack_engine::{Hops, Level, Outcome, Players, Seat};

use crate::json::json_object;
use crate::text::notices;
use crate::words::worded_enum;

/// How many results the chart shows.
pub const RECENT_RESULTS: usize = 20;
/// How many counted games are remembered, so that a second tab or a second ending cannot count one again.
const REMEMBERED_GAMES: usize = 200;

worded_enum!(
    /// How a game ended for the player.
    Verdict, "won, lost or drawn", { Won = "won", Lost = "lost", Drawn = "drawn" }
);

impl Verdict {
    /// What an outcome is to the player of `seat`.
    pub fn of(outcome: Outcome, seat: Seat) -> Self {
        match outcome {
            Outcome::Win(winner, _) if winner == seat => Self::Won,
            Outcome::Win(..) => Self::Lost,
            Outcome::Draw => Self::Drawn,
        }
    }
}

/// The player's bests with one kind of hop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Records {
    /// The fewest of their own turns in a win.
    pub fewest_moves: Option<u32>,
    /// The most hops in one move.
    pub longest_chain: Option<u32>,
}

json_object!(Records { fewest_moves: "fewestMoves", longest_chain: "longestChain" });

/// The results for one number of players and one level.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each field is the figure of that name")]
pub struct Tally {
    pub players: Players,
    pub level: Level,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub classic: Records,
    pub long: Records,
    /// Oldest first.
    pub recent: Vec<Verdict>,
}

json_object!(Tally {
    players: "players",
    level: "level",
    won: "won",
    lost: "lost",
    drawn: "drawn",
    streak: "streak",
    best_streak: "bestStreak",
    classic: "classic",
    long: "long",
    recent: "recent",
});

impl Tally {
    /// How many games were counted.
    pub fn played(&self) -> u64 {
        u64::from(self.won) + u64::from(self.lost) + u64::from(self.drawn)
    }
}

/// A game that has just ended.
#[derive(Clone, Debug)]
pub struct Finished {
    /// The id it began under.
    pub id: String,
    /// How many played.
    pub players: Players,
    /// The lowest level used in it.
    pub level: Level,
    /// Its kind of hop.
    pub hops: Hops,
    /// How it ended for the player.
    pub verdict: Verdict,
    /// Whether the player had help.
    pub assisted: bool,
    /// The player's own turns.
    pub moves: u32,
    /// The most hops in one of them.
    pub longest_chain: u32,
}

/// A best that a game has just improved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewRecord {
    /// A win in this few moves.
    FewestMoves(u32),
    /// A chain of this many hops.
    LongestChain(u32),
    /// This many wins running.
    BestStreak(u32),
}

/// Every tally.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    tallies: Vec<Tally>,
    /// The fewest moves of a solo crossing without hints.
    pub solo: Option<u32>,
    counted: Vec<String>,
}

json_object!(Statistics { tallies: "tallies", solo: "solo", counted: "counted" });

impl Statistics {
    /// The results for these players at this level.
    pub fn tally(&self, players: Players, level: Level) -> Tally {
        self.tallies.iter().find(|tally| (tally.players, tally.level) == (players, level)).cloned().unwrap_or(Tally {
            players,
            level,
            won: 0,
            lost: 0,
            drawn: 0,
            streak: 0,
            best_streak: 0,
            classic: Records::default(),
            long: Records::default(),
            recent: Vec::new(),
        })
    }

    fn put(&mut self, tally: Tally) {
        self.tallies.retain(|other| (other.players, other.level) != (tally.players, tally.level));
        self.tallies.push(tally);
    }

    /// How many games were counted in all.
    pub fn played(&self) -> u64 {
        self.tallies.iter().map(Tally::played).sum()
    }

    /// Counts a game, unless it has been counted. Returns the records worth celebrating.
    pub fn count(&mut self, game: &Finished) -> Vec<NewRecord> {
        if self.counted.contains(&game.id) {
            return Vec::new();
        }
        push_keeping_last(&mut self.counted, game.id.clone(), REMEMBERED_GAMES);
        let mut tally = self.tally(game.players, game.level);
        push_keeping_last(&mut tally.recent, game.verdict, RECENT_RESULTS);
        let total = match game.verdict {
            Verdict::Won => &mut tally.won,
            Verdict::Lost => &mut tally.lost,
            Verdict::Drawn => &mut tally.drawn,
        };
        *total = total.saturating_add(1);
        if game.verdict != Verdict::Won {
            tally.streak = 0;
        }
        let records = if game.assisted { Vec::new() } else { improve(&mut tally, game) };
        self.put(tally);
        records
    }

    /// Notes a solo crossing. Returns the record that it sets, if any.
    pub fn cross(&mut self, moves: u32) -> Option<NewRecord> {
        let is_best = self.solo.is_none_or(|best| moves < best);
        is_best.then(|| NewRecord::FewestMoves(*self.solo.insert(moves)))
    }

    /// Ends a streak without counting a game.
    pub fn end_streak(&mut self, players: Players, level: Level) {
        self.put(Tally { streak: 0, ..self.tally(players, level) });
    }

    /// Forgets every result. Games that were counted stay counted.
    pub fn reset(&mut self) {
        self.tallies.clear();
        self.solo = None;
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        let is_sound = |tally: &Tally| {
            tally.streak <= tally.best_streak
                && tally.best_streak <= tally.won
                && tally.recent.len() <= RECENT_RESULTS
                && *tally == self.tally(tally.players, tally.level)
        };
        let unsound = self.tallies.iter().find(|tally| !is_sound(tally));
        unsound.map_or(Ok(()), |tally| Err(notices::unsound_tally(tally.players, tally.level)))
    }
}

/// Updates the streak and the records after a game without help.
fn improve(tally: &mut Tally, game: &Finished) -> Vec<NewRecord> {
    let mut new = Vec::new();
    let records = match game.hops {
        Hops::Classic => &mut tally.classic,
        Hops::Long => &mut tally.long,
    };
    if game.verdict == Verdict::Won && records.fewest_moves.is_none_or(|fewest| game.moves < fewest) {
        records.fewest_moves = Some(game.moves);
        new.push(NewRecord::FewestMoves(game.moves));
    }
    if game.longest_chain > records.longest_chain.unwrap_or(0) {
        records.longest_chain = Some(game.longest_chain);
        new.extend((game.longest_chain > 1).then_some(NewRecord::LongestChain(game.longest_chain)));
    }
    if game.verdict == Verdict::Won {
        tally.streak = tally.streak.saturating_add(1);
        if tally.streak > tally.best_streak {
            tally.best_streak = tally.streak;
            new.extend((tally.streak > 1).then_some(NewRecord::BestStreak(tally.streak)));
        }
    }
    new
}

fn push_keeping_last<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}
