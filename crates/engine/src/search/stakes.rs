//! What a seat plays for: a win, its team's win, or the best place that is left.

use crate::eval::weights::MOVE;
use crate::game::{Game, Verdict};
use crate::outcome::EndReason;
use crate::seat::Seat;

/// The moves that each seat needs after its next one, in [`MOVE`]s, in turn order from the seat to move.
pub(crate) type Needs = [i32; 6];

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

/// How far the side of the seat to move trails those whom it must beat, in [`MOVE`]s, if each seat has these `needs`.
///
/// A team is as quick as the slower of its seats. To win, a side must beat the quickest of the others, and for places
/// each rival counts alike. Nobody knows yet who will be quickest or slowest, so a near second counts too.
pub(crate) fn lag(game: &Game, needs: &Needs) -> i32 {
    let (position, rules) = (game.position(), game.rules());
    let mut racing = [None; 6];
    for ((slot, seat), &needed) in racing.iter_mut().zip(position.players().round_from(position.turn())).zip(needs) {
        *slot = Some(needed).filter(|_| !game.has_finished(seat));
    }
    // Luck adds up as the square root of the moves that are left.
    let doubt = (racing.iter().flatten().min().map_or(MOVE, |&least| least.max(MOVE)) * MOVE).isqrt();
    let count = position.players().count() / if rules.teams { 2 } else { 1 };
    let side = |place: usize| {
        let partner = if rules.teams { racing[place + count] } else { None };
        racing[place].into_iter().chain(partner).reduce(|one, other| -soft_min(-one, -other, doubt))
    };
    let rivals = (1..count).filter_map(side);
    let to_beat = if rules.places {
        rivals.clone().sum::<i32>().checked_div(rivals.count() as i32)
    } else {
        rivals.reduce(|one, other| soft_min(one, other, doubt))
    };
    side(0).unwrap_or(0) - to_beat.unwrap_or(0)
}

/// The lesser of two estimates, and a little less if they are within `doubt` of each other.
fn soft_min(one: i32, other: i32, doubt: i32) -> i32 {
    one.min(other) - (doubt - (one - other).abs()).max(0).pow(2) / (4 * doubt)
}
