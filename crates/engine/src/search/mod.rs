//! The computer players.

mod candidates;
mod dice;
mod easy;
mod limit;
mod lookahead;
mod plan;
mod score;
mod table;

pub use dice::Dice;
pub use limit::Limit;

use crate::game::Game;
use crate::level::Level;
use crate::movegen::Move;
use crate::seat::Players;
use candidates::{Candidate, candidates};
use limit::Budget;

/// How long Hard thinks, wherever there is a clock.
pub const THINKING_MS: u32 = 200;

const MEDIUM_DEPTH: u32 = 3;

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
    let choice = match level {
        Level::Easy => decide(game, seed, limit, |candidates, _| easy::choose(game, candidates)),
        Level::Medium => textbook(game, seed, Limit::Depth(MEDIUM_DEPTH)),
        Level::Hard => textbook(game, seed, limit),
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
    decide(game, seed, limit, |candidates, budget| match game.position().players() {
        Players::Two => lookahead::choose(game, candidates, budget),
        _ => plan::choose(game, candidates, budget),
    })
}

/// Lets `search` pick among the moves that a camper may play, if there are several.
fn decide(
    game: &Game,
    seed: u64,
    limit: Limit,
    search: impl FnOnce(&mut [Candidate], &mut Budget) -> Move,
) -> Option<Choice> {
    let mut budget = Budget::new(limit);
    let best = match &mut candidates(game, seed)[..] {
        [] => return None,
        [only] => only.play,
        several => search(several, &mut budget),
    };
    Some(Choice { best, nodes: budget.nodes() })
}
