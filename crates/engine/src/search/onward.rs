//! The moves that a deep search bothers with. Going back is almost never good, and is nearly half of all moves.

use crate::game::Game;
use crate::hole::Hole;
use crate::holeset::HoleSet;
use crate::moves::Move;
use crate::rules::open_under_keep_out;
use crate::seat::{Seat, TIP_TO_TIP};

/// With no more marbles than this outside its home, a seat may go back to set up its finish.
const LAST_MARBLES: usize = 2;

/// Without keep-out and with it, by seat and a number of steps: the open holes that are at most that far from the tip
/// of its home.
static WITHIN: [[[HoleSet; TIP_TO_TIP as usize + 1]; 6]; 2] = {
    let (mut within, mut entry) = ([[[HoleSet::EMPTY; _]; 6]; 2], 0);
    while entry < 6 * within[0][0].len() {
        let (seat, steps) = (Seat::ALL[entry % 6], entry / 6);
        let near = HoleSet::around(seat.opposite().tip(), steps as u32);
        let forbidden = HoleSet::BOARD.without(*open_under_keep_out(seat));
        within[0][seat.index()][steps] = near;
        within[1][seat.index()][steps] = near.without(forbidden);
        entry += 1;
    }
    within
};

/// The holes where `seat` may end a move that are no further from its home than `from` is.
#[inline]
pub(crate) fn onward(game: &Game, seat: Seat, from: Hole) -> &'static HoleSet {
    &WITHIN[usize::from(game.rules().keep_out)][seat.index()][seat.steps_left(from) as usize]
}

/// The moves of `seat` that do not go back.
#[inline]
pub(crate) fn for_each_onward_move(game: &Game, seat: Seat, mut visit: impl FnMut(Move)) {
    let generator = game.generator();
    for from in game.position().marbles(seat) {
        generator.for_each_destination(from, onward(game, seat, from), |to| visit(Move::Marble { from, to }));
    }
}

/// The moves for a plan: those that lead onward, those that make way inside the home, and near the finish all.
#[inline]
pub(crate) fn for_each_planned_move(game: &Game, mut visit: impl FnMut(Move)) {
    let (seat, generator) = (game.position().turn(), game.generator());
    let (marbles, home) = (game.position().marbles(seat), game.position().home_of(seat));
    let always = if (marbles - home).len() <= LAST_MARBLES { *game.open_holes() } else { home };
    for from in marbles {
        generator
            .for_each_destination(from, &(*onward(game, seat, from) | always), |to| visit(Move::Marble { from, to }));
    }
}
