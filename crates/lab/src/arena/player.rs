//! Who can take a seat in the arena.

use std::error::Error;
use std::fs;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use tamarack_engine::internal::{Net, THINKING_MS, Weights, hard, textbook};
use tamarack_engine::{Game, Level, Limit, Move, choose_move};

use super::scripted::Style;

pub const HELP: &str = "A player is easy, medium, greedy, parker, waller, textbook[:LIMIT], hard[:LIMIT] or \
    hard[:LIMIT]@WEIGHTS_FILE. A limit is like 50ms, 20000nodes or 3plies, and 200ms if left out. \
    Milliseconds are the thread's own processor time, so a busy machine does not weaken a player.";

#[derive(Clone)]
pub enum Player {
    Camper(Level, Allowance),
    Textbook(Allowance),
    /// Hard with other weights than the shipped ones.
    Trainee(Arc<Net>, Allowance),
    Scripted(Style),
}

impl Player {
    pub fn choose(&self, game: &Game, seed: u64) -> Option<Move> {
        match self {
            Self::Camper(level, allowance) => allowance.grant(|limit| choose_move(game, *level, seed, limit)),
            Self::Textbook(allowance) => Some(allowance.grant(|limit| textbook(game, seed, limit))?.best),
            Self::Trainee(net, allowance) => Some(allowance.grant(|limit| hard(game, seed, limit, net))?.best),
            Self::Scripted(style) => style.choose(game, seed),
        }
    }
}

impl FromStr for Player {
    type Err = Box<dyn Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let split = |text, mark| str::split_once(text, mark).map_or((text, None), |(head, tail)| (head, Some(tail)));
        let (head, file) = split(text, '@');
        let (name, limit) = split(head, ':');
        let allowance = limit.map_or(Ok(Allowance::Time(Duration::from_millis(THINKING_MS.into()))), |limit| {
            limit.to_lowercase().parse()
        })?;
        Ok(match (name.to_lowercase().as_str(), limit, file) {
            ("easy", None, None) => Self::Camper(Level::Easy, allowance),
            ("medium", None, None) => Self::Camper(Level::Medium, allowance),
            ("hard", _, None) => Self::Camper(Level::Hard, allowance),
            ("hard", _, Some(file)) => {
                let weights = Weights::from_bytes(&fs::read(file)?).ok_or("that is not a file of weights")?;
                Self::Trainee(Arc::new(Net::new(&weights)), allowance)
            }
            ("textbook", _, None) => Self::Textbook(allowance),
            ("greedy", None, None) => Self::Scripted(Style::Greedy),
            ("parker", None, None) => Self::Scripted(Style::Parker),
            ("waller", None, None) => Self::Scripted(Style::Waller),
            _ => return Err(HELP.into()),
        })
    }
}

/// A [`Limit`] for each move.
#[derive(Clone, Copy)]
pub enum Allowance {
    Time(Duration),
    Nodes(u64),
    Depth(u32),
}

impl Allowance {
    fn grant<T>(self, search: impl FnOnce(Limit) -> T) -> T {
        match self {
            Self::Time(time) => {
                let start = ThreadTime::now();
                search(Limit::Until(&|| start.elapsed() >= time))
            }
            Self::Nodes(nodes) => search(Limit::Nodes(nodes)),
            Self::Depth(depth) => search(Limit::Depth(depth)),
        }
    }
}

impl FromStr for Allowance {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        match (number.parse::<u32>(), unit) {
            (Ok(ms), "ms") => Ok(Self::Time(Duration::from_millis(ms.into()))),
            (Ok(nodes), "nodes") => Ok(Self::Nodes(nodes.into())),
            (Ok(depth), "plies") => Ok(Self::Depth(depth)),
            _ => Err("a limit is like 50ms, 20000nodes or 3plies"),
        }
    }
}
