//! The commands that answer a question about a game.

use std::time::{Duration, Instant};

use clap::{ArgGroup, Args, value_parser};
use tamarack_engine::{
    Analyst, Camper, HomeRule, Hops, Level, Limit, Line, Net, Record, ReplayError, Rules, Seat, Standing, THINKING_MS,
};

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
pub struct Analyse {
    /// How many moves to print
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u16).range(1..))]
    moves: u16,
    /// How many positions to evaluate
    #[arg(long, default_value_t = 2_000_000)]
    nodes: u64,
    /// Follows each move with the likely replies, joined by commas
    #[arg(long)]
    lines: bool,
    #[command(flatten)]
    pub flags: RuleFlags,
}

impl Analyse {
    pub fn answer(&self, record: &Record) -> Result<String, ReplayError> {
        let game = record.replay()?;
        let (net, seat) = (Net::built_in(&game), game.position().turn());
        let mut analyst = Analyst::new(&game, self.moves.into());
        analyst.think(self.nodes, &net);
        let lines = analyst.lines(&net);
        let Some(best) = lines.first() else { return Ok(OVER.into()) };
        let standing = Standing::new(&game, &best.needs);
        // A player who is alone trails by all the moves that it needs.
        let lead = standing.lead(seat).unwrap_or(-(standing.needed(seat) as i32));
        let entry = |line: &Line| {
            let shown = if self.lines { &line.moves } else { &line.moves[..1] };
            let moves: Vec<String> = shown.iter().map(ToString::to_string).collect();
            format!("{} {:+.2}", moves.join(","), f64::from(lead - line.cost as i32) / 100.0)
        };
        Ok(spaced(lines.iter().map(entry)))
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
