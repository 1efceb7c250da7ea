//! Easy: a beginner, who takes the best move that they notice.

use super::candidates::Candidate;
use crate::eval::distance::{STEP, cost};
use crate::game::Game;
use crate::movegen::Move;

/// The chance in a hundred of noticing a move, by its number of hops. A step counts as one.
const NOTICED: [u32; 6] = [100, 100, 40, 25, 15, 10];

/// Moves that differ by less than this look alike.
const VAGUENESS: i32 = 5 * STEP / 2;

/// With this many rivals in its start, even a beginner sees that the marbles left there will be shut in.
const INVADERS: usize = 3;

pub(crate) fn choose(game: &Game, candidates: &[Candidate]) -> Move {
    let seat = game.position().turn();
    let invaders = seat.point() & (game.position().occupied() - game.position().marbles(seat));
    let escapes = |play: Move| {
        invaders.len() >= INVADERS
            && matches!(play, Move::Marble { from, .. } if seat.point().contains(from))
            && play.advance(seat) > 0
    };
    let appeal = |candidate: &&Candidate| {
        let gain = cost(game.position(), seat) - cost(game.after(candidate.play).position(), seat);
        let hops = game.route(candidate.play).len().saturating_sub(1);
        let is_noticed = candidate.percentile() < NOTICED[hops.min(NOTICED.len() - 1)];
        // With nothing useful in sight, even a beginner looks again.
        (
            candidate.play.advance(seat) >= 0,
            escapes(candidate.play),
            gain > 0,
            is_noticed,
            gain + candidate.whim(VAGUENESS),
        )
    };
    candidates.iter().max_by_key(appeal).map_or(Move::Pass, |best| best.play)
}
