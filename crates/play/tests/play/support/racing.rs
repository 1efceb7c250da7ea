//! Moves that bring a game to its end without a camper's search.

use tamarack_engine::{Game, Hole, Move};

use super::dice::Dice;

/// A move that brings a marble well forward, and a rear one first.
pub fn good_move(game: &Game, dice: &mut Dice) -> Move {
    let centre = Hole::from_index(Hole::COUNT / 2);
    let home = game.position().home_of(game.position().turn());
    let tip = home.iter().max_by_key(|hole| hole.steps_to(centre)).unwrap();
    let cost = |hole: Hole| (hole.steps_to(tip) as i64).pow(2);
    let gain = |played: Move| match played {
        Move::Marble { from, to } => cost(from) - cost(to),
        Move::Pass => 0,
    };
    game.moves().into_iter().max_by_key(|&played| (gain(played), dice.below(100))).unwrap()
}
