//! When a seat's own race is decided: by a win, its team's win, or the best place that is left.

use crate::game::{Game, Verdict};
use crate::outcome::EndReason;
use crate::seat::Seat;

/// The verdict on the seat's own race. Where the game goes on after a finish, to finish is to win.
#[inline]
pub(crate) fn verdict_for(game: &Game, seat: Seat) -> Option<Verdict> {
    if game.rules().plays_on() { verdict_among_finishers(game, seat) } else { game.verdict() }
}

/// Whether the seat has won its own race.
#[inline]
pub(crate) fn has_won(game: &Game, seat: Seat) -> bool {
    matches!(verdict_for(game, seat), Some(Verdict::Win(winner, _)) if winner == seat)
}

fn verdict_among_finishers(game: &Game, seat: Seat) -> Option<Verdict> {
    if let Some((_, reason)) = game.finishes().find(|&(finished, _)| finished == seat) {
        return Some(Verdict::Win(seat, reason));
    }
    match game.verdict()? {
        Verdict::Win(winner, reason) if game.rules().are_allies(winner, seat) => Some(Verdict::Win(seat, reason)),
        _ if game.rules().places && !game.has_ended_at_home() => {
            game.nearest_unfinished().map(|leader| Verdict::Win(leader, EndReason::Stall))
        }
        verdict => Some(verdict),
    }
}
