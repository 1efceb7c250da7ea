//! What a seat plays for: a win, its team's win, or the best place that is left.
//!
//! For places, to finish is to win: finished seats count for nothing, and the nearest rival counts most. In teams the
//! partner's needs are added to the camper's, and the slower seat of each team counts for more.

use alloc::vec::Vec;

use crate::eval::weights::MOVE;
use crate::game::{Game, Verdict};
use crate::outcome::EndReason;
use crate::seat::Seat;

/// A rival this far from the one who matters most is no threat.
const OUT_OF_IT: i32 = 3 * MOVE;

/// For each move by which a seat trails its partner, how many percent more of their team's fate is in its hands.
const BURDEN: i32 = 10;

/// The least of its team's fate that a seat is given while it races, in percent.
const LEAST_BURDEN: i32 = 30;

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

/// What each seat's needs count for to the seat to move, in percent: its own side's for 100 in all, and the rivals'
/// for -100. Both lists are in turn order, starting with that seat.
pub(crate) fn shares(game: &Game, needs: &[i32]) -> Vec<i32> {
    let (position, rules) = (game.position(), game.rules());
    let (camper, seats) = (position.turn(), || position.players().round_from(position.turn()));
    let mut needed = [0; 6];
    seats().zip(needs).for_each(|(seat, &moves)| needed[seat.index()] = moves);
    let needed = |seat: Seat| needed[seat.index()];

    // A team is as quick as the slower of its seats, so that one counts for more.
    let burden = |seat: Seat| match seat.opposite() {
        _ if game.has_finished(seat) => 0,
        partner if !rules.teams || game.has_finished(partner) => 100,
        partner => (50 + BURDEN * (needed(seat) - needed(partner)) / MOVE).clamp(LEAST_BURDEN, 100 - LEAST_BURDEN),
    };
    // The leading rival matters most, except for places, where the nearest one does.
    let remoteness = |seat: Seat| match seat.opposite() {
        _ if rules.places => (needed(seat) - needed(camper)).abs(),
        partner if rules.teams => (needed(seat) * burden(seat) + needed(partner) * burden(partner)) / 100,
        _ => needed(seat),
    };
    let rivals = || game.unfinished().filter(|&seat| !rules.are_allies(seat, camper));
    let nearest = rivals().map(remoteness).min().unwrap_or(0);
    let threat = |seat: Seat| (OUT_OF_IT + nearest - remoteness(seat)).max(0) * burden(seat);
    let total = rivals().map(threat).sum::<i32>().max(1);
    seats()
        .map(|seat| if rules.are_allies(seat, camper) { burden(seat) } else { -100 * threat(seat) / total })
        .collect()
}
