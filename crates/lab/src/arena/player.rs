//! Who can take a seat in the arena.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use tamarack_engine::lab::{Weights, hard, textbook};
use tamarack_engine::{Camper, Game, Level, Limit, Move, Net, THINKING_MS, Thinker};

use super::scripted::Script;
use crate::train::RECIPES;

pub const HELP: &str = "A player is camper:N, easy, medium, greedy, parker, waller, textbook[:LIMIT], hard[:LIMIT] or \
    hard[:LIMIT]@WEIGHTS_FILE. The top three campers take a limit too, as in camper:11:50ms. \
    A limit is like 50ms, 20000nodes or 3plies, and 200ms if left out. \
    Milliseconds are the thread's own processor time, so a busy machine does not weaken a player.";

#[derive(Clone)]
pub enum Player {
    Camper(Camper, Allowance),
    Textbook(Allowance),
    /// Hard with other weights than the shipped ones, and the name of the game that they are for.
    Trainee(Arc<Net>, String, Allowance),
    Scripted(Script),
}

impl Player {
    /// `shipped` is the built-in net for the game.
    pub fn choose(&self, game: &Game, seed: u64, shipped: &Net) -> Option<Move> {
        match self {
            Self::Camper(camper, allowance) => {
                allowance.grant(|limit| Thinker::new(*camper, game, seed).think(limit, Some(shipped)))
            }
            Self::Textbook(allowance) => Some(allowance.grant(|limit| textbook(game, seed, limit))?.best),
            Self::Trainee(net, _, allowance) => Some(allowance.grant(|limit| hard(game, seed, limit, net))?.best),
            Self::Scripted(script) => script.choose(game, seed),
        }
    }

    /// What is allowed but probably a slip, if this player is to play `game`.
    pub fn warnings(&self, game: &Game) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Self::Camper(_, allowance) | Self::Textbook(allowance) | Self::Trainee(_, _, allowance) = self
            && matches!(allowance, Allowance::Time(Duration::ZERO) | Allowance::Nodes(0) | Allowance::Depth(0))
        {
            warnings.push("with a limit of zero, a player looks only one move ahead".into());
        }
        if let Self::Trainee(_, name, _) = self
            && name != Net::name_for(game)
            && RECIPES.iter().any(|recipe| recipe.name == name)
        {
            warnings.push(format!("the net is for {name}, but this game is {}", Net::name_for(game)));
        }
        warnings
    }
}

impl FromStr for Player {
    type Err = Box<dyn Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let split = |text, mark| str::split_once(text, mark).map_or((text, None), |(head, tail)| (head, Some(tail)));
        let (head, file) = split(text, '@');
        let (name, limit) = split(head, ':');
        let (camper, limit) = match limit.map(|rest| split(rest, ':')) {
            Some((number, limit)) if name.eq_ignore_ascii_case("camper") => (Some(number.parse::<Camper>()?), limit),
            _ => (None, limit),
        };
        let allowance = limit.map_or(Ok(Allowance::Time(Duration::from_millis(THINKING_MS.into()))), |limit| {
            limit.to_lowercase().parse()
        })?;
        match camper.filter(|_| file.is_none()) {
            Some(camper) if limit.is_none() || camper.is_timed() => return Ok(Self::Camper(camper, allowance)),
            Some(camper) => {
                return Err(format!("camper {camper} does a fixed amount of work, and takes no limit").into());
            }
            None => {}
        }
        Ok(match (name.to_lowercase().as_str(), limit, file) {
            ("easy", None, None) => Self::Camper(Level::Easy.into(), allowance),
            ("medium", None, None) => Self::Camper(Level::Medium.into(), allowance),
            ("hard", _, None) => Self::Camper(Level::Hard.into(), allowance),
            ("hard", _, Some(file)) => {
                let weights = Weights::from_bytes(&fs::read(file)?).ok_or("that is not a file of weights")?;
                // Where the weights do not say, their file's name may.
                let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
                let name = if weights.name.is_empty() { &*stem } else { &weights.name };
                Self::Trainee(Arc::new(Net::new(&weights)), name.into(), allowance)
            }
            ("textbook", _, None) => Self::Textbook(allowance),
            ("greedy", None, None) => Self::Scripted(Script::Greedy),
            ("parker", None, None) => Self::Scripted(Script::Parker),
            ("waller", None, None) => Self::Scripted(Script::Waller),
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
