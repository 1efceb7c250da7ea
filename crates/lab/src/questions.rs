//! The four commands that answer a question about a game.

use std::time::{Duration, Instant};

use clap::{ArgGroup, Args, value_parser};
use tamarack_engine::{Camper, HomeRule, Hops, Level, Limit, Record, ReplayError, Rules, Seat, THINKING_MS};

const OVER: &str = "over";

/// The rules of a game whose line names none.
#[derive(Args, Clone, Copy)]
pub struct RuleFlags {
    /// When a home is filled: thirty or all-ten
    #[arg(long, default_value_t)]
    home: HomeRule,
    /// How far a marble hops: classic or long
    #[arg(long, default_value_t)]
    hops: Hops,
}

impl RuleFlags {
    pub fn rules(self) -> Rules {
        Rules { home: self.home, hops: self.hops, ..Rules::default() }
    }
}

pub fn moves(record: &Record) -> Result<String, ReplayError> {
    let game = record.replay()?;
    Ok(if game.outcome().is_some() { OVER.into() } else { spaced(game.moves()) })
}

pub fn judge(record: &Record) -> String {
    let game = match record.replay() {
        Ok(game) => game,
        Err(error) => return format!("illegal {}", error.number),
    };
    let numbers = |seats: &[Seat]| spaced(seats.iter().map(|seat| seat.index()));
    let Some(outcome) = game.outcome() else { return "playing".into() };
    match outcome.places() {
        Some(places) => format!("places {}", numbers(places)),
        None if outcome.is_draw() => "draw".into(),
        None => format!("win {}", numbers(outcome.winners())),
    }
}

#[derive(Args)]
#[command(group = ArgGroup::new("player").required(true))]
pub struct Best {
    /// easy, medium or hard
    #[arg(long, group = "player")]
    level: Option<Level>,
    /// Instead of a level, a camper's number from 1 to 12
    #[arg(long, group = "player", allow_negative_numbers = true)]
    camper: Option<Camper>,
    /// Varies the camper's choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many milliseconds the top three campers may think [default: 200, unless --nodes is given]
    #[arg(long, value_parser = value_parser!(u64).range(..=86_400_000))]
    ms: Option<u64>,
    /// How many positions they may evaluate, which makes their moves repeatable
    #[arg(long, conflicts_with = "ms")]
    nodes: Option<u64>,
    #[command(flatten)]
    pub flags: RuleFlags,
}

impl Best {
    pub fn answer(&self, record: &Record) -> Result<String, ReplayError> {
        let deadline = Instant::now() + Duration::from_millis(self.ms.unwrap_or(THINKING_MS.into()));
        let is_late = || Instant::now() >= deadline;
        let limit = self.nodes.map_or(Limit::Until(&is_late), Limit::Nodes);
        let camper = self.camper.or(self.level.map(Camper::from)).expect("one of the two flags is required");
        Ok(camper.choose_move(&record.replay()?, self.seed, limit).map_or(OVER.into(), |best| best.to_string()))
    }
}

#[derive(Args)]
pub struct Perft {
    /// The deepest tree to count, from 1 to 12. Each move more takes some 30 times as long
    #[arg(long, value_parser = value_parser!(u32).range(1..=12))]
    depth: u32,
    #[command(flatten)]
    pub flags: RuleFlags,
}

impl Perft {
    pub fn answer(&self, record: &Record) -> Result<String, ReplayError> {
        let game = record.replay()?;
        Ok(spaced((1..=self.depth).map(|depth| game.perft(depth))))
    }
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
