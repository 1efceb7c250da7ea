//! The computer players.

mod beam;
mod candidates;
mod crowd;
mod dice;
mod duel;
mod easy;
mod hard;
mod limit;
mod lookahead;
mod medium;
mod onward;
mod order;
mod outlook;
mod phase;
mod plan;
mod score;
mod table;

pub use dice::Dice;
pub use limit::Limit;

use crate::eval::net::Net;
use crate::eval::weights::Weights;
use crate::game::Game;
use crate::level::Level;
use crate::movegen::Move;
use candidates::{Candidate, candidates};
use limit::Budget;

/// How long Hard thinks, wherever there is a clock.
pub const THINKING_MS: u32 = 200;

/// A computer player's move, or `None` if the game is over.
///
/// `limit` says how long [`Level::Hard`] thinks; the other levels look a fixed way ahead. Chance comes from `seed` and
/// the number of moves played, so with a limit of depth or nodes the same arguments give the same move on every
/// platform. A later release may choose another.
///
/// ```
/// use tamarack_engine::{Game, Level, Limit, Players, Position, Rules, choose_move};
///
/// let mut game = Game::new(Position::start(Players::Three), Rules::default());
/// let chosen = choose_move(&game, Level::Hard, 7, Limit::Nodes(10_000)).expect("the game has just begun");
/// assert!(game.play(chosen).is_ok());
/// ```
pub fn choose_move(game: &Game, level: Level, seed: u64, limit: Limit) -> Option<Move> {
    choose_move_with(game, level, seed, limit, &mut Memory::default())
}

/// What Hard has found out about one position. With it, a search can go on in slices, each starting afresh.
#[derive(Default)]
pub struct Memory(Option<table::Table>);

/// [`choose_move`], building on earlier calls for the same game.
pub fn choose_move_with(game: &Game, level: Level, seed: u64, limit: Limit, memory: &mut Memory) -> Option<Move> {
    let choice = match level {
        Level::Easy => decide(game, seed, limit, |candidates, _| easy::choose(game, candidates)),
        Level::Medium => decide(game, seed, Limit::Depth(medium::DEPTH), |candidates, budget| {
            medium::choose(game, candidates, budget)
        }),
        Level::Hard => hard_with(game, seed, limit, &Net::new(&Weights::shipped(game)), memory),
    };
    choice.map(|choice| choice.best)
}

/// A move, and the work it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move.
    pub best: Move,
    /// How many positions were evaluated.
    pub nodes: u64,
}

/// The classic design: a full-width search over a table of distances.
pub fn textbook(game: &Game, seed: u64, limit: Limit) -> Option<Choice> {
    decide(game, seed, limit, |candidates, budget| medium::search(game, candidates, budget))
}

/// [`Level::Hard`], with any net.
pub fn hard(game: &Game, seed: u64, limit: Limit, net: &Net) -> Option<Choice> {
    hard_with(game, seed, limit, net, &mut Memory::default())
}

fn hard_with(game: &Game, seed: u64, limit: Limit, net: &Net, memory: &mut Memory) -> Option<Choice> {
    decide(game, seed, limit, |candidates, budget| hard::choose(game, candidates, net, memory, budget))
}

/// Lets `search` pick among the moves that a camper may play, if there are several.
fn decide(
    game: &Game,
    seed: u64,
    limit: Limit,
    search: impl FnOnce(&mut [Candidate], &mut Budget) -> Move,
) -> Option<Choice> {
    if game.outcome().is_some() {
        return None;
    }
    let mut budget = Budget::new(limit);
    let best = match &mut candidates(game, seed)[..] {
        [only] => only.play,
        several => search(several, &mut budget),
    };
    Some(Choice { best, nodes: budget.nodes() })
}
