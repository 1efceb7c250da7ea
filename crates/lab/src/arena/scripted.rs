//! Players without a search: a yardstick, and two spoilers that a camper must be able to beat.

use tamarack_engine::lab::Dice;
use tamarack_engine::{Game, Hole, HoleSet, Move, Seat};

#[derive(Clone, Copy)]
pub enum Script {
    /// Gains as much ground as it can, with the rearmost marble that does.
    Greedy,
    /// The same, but its marble on the tip of its start never moves.
    Parker,
    /// The same, but it leaves its tip empty behind a wall of four.
    Waller,
}

impl Script {
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        let seat = game.position().turn();
        let mut dice = Dice::new(seed, game.position().played().into());
        game.moves().into_iter().max_by_key(|&play| match play {
            Move::Marble { from, to } => {
                (self.duty(game, from, to), play.advance(seat), seat.steps_left(from), dice.roll())
            }
            Move::Pass => (0, 0, 0, 0),
        })
    }

    /// How well a move serves the script's spoiling, which comes before racing.
    fn duty(self, game: &Game, from: Hole, to: Hole) -> i32 {
        let (seat, tip) = (game.position().turn(), game.position().turn().tip());
        let wall = if matches!(self, Self::Waller) { wall(seat) } else { HoleSet::EMPTY };
        let is_building = game.position().seat_at(tip) == Some(seat);
        match self {
            Self::Parker if from == tip => -1,
            Self::Waller if is_building && from == tip && wall.contains(to) => 2,
            // Makes room for the tip's marble to hop into the wall.
            Self::Waller if is_building && wall.contains(from) && from.steps_to(tip) == 2 => 1,
            Self::Waller if wall.contains(from) || to == tip => -1,
            _ => 0,
        }
    }
}

/// The holes from which a marble could step or hop into the tip of the seat's start.
fn wall(seat: Seat) -> HoleSet {
    let ring = |steps| HoleSet::around(seat.tip(), steps) - HoleSet::around(seat.tip(), steps - 1);
    let is_in_line = |hole: &Hole| ring(1).iter().any(|inner| inner.steps_to(*hole) == 2);
    ring(1) | ring(2).iter().filter(is_in_line).collect()
}
