//! The hand-tuned evaluation: a table of how far each hole is from home.

use crate::hole::Hole;
use crate::moves::Move;
use crate::position::Position;
use crate::seat::Seat;

/// The cost of each step that a marble has left.
pub(crate) const STEP: i32 = 32;
/// Times the square of the steps left, so that the rearmost marbles move first.
const STRAGGLING: i32 = 3;
/// For each column away from the middle of the board, where the ladders are.
const OFF_CENTRE: i32 = 6;
/// For each step that one of the last marbles must go round the home to reach an empty hole.
const DETOUR: i32 = 16;
/// How many marbles count as the last.
const LAST_MARBLES: usize = 3;

/// By seat and the hole's bit.
static COSTS: [[i16; 256]; 6] = {
    let (mut costs, mut entry) = ([[0; 256]; 6], 0);
    while entry < 6 * Hole::COUNT {
        let (seat, hole) = (Seat::ALL[entry % 6], Hole::from_index(entry / 6));
        let (steps, column) = (seat.steps_left(hole) as i32, seat.view(hole).grid().0.abs() as i32);
        let outside = if steps > 3 { OFF_CENTRE * column } else { 0 };
        costs[seat.index()][hole.bit()] = (STEP * steps + STRAGGLING * steps * steps + outside) as i16;
        entry += 1;
    }
    costs
};

#[inline]
pub(crate) fn hole_cost(seat: Seat, hole: Hole) -> i32 {
    COSTS[seat.index()][hole.bit()].into()
}

/// How far `seat` is from having finished. Lower is better.
pub(crate) fn cost(position: &Position, seat: Seat) -> i32 {
    position.marbles(seat).iter().map(|hole| hole_cost(seat, hole)).sum::<i32>() + DETOUR * detours(position, seat)
}

/// How much a move lowers the cost, for a seat that is not finishing.
#[inline]
pub fn gain(seat: Seat, candidate: Move) -> i32 {
    match candidate {
        Move::Marble { from, to } => hole_cost(seat, from) - hole_cost(seat, to),
        Move::Pass => 0,
    }
}

/// Whether the seat's next move may change its cost by something else than the move's [`gain`].
#[inline]
pub(crate) fn is_finishing(position: &Position, seat: Seat) -> bool {
    (position.home_of(seat) - position.marbles(seat)).len() <= LAST_MARBLES + 1
}

/// Without this the table would leave the last marble in front of a taken hole for ever.
fn detours(position: &Position, seat: Seat) -> i32 {
    let (home, reach) = (position.home_of(seat), position.marbles_each().reach());
    let (outside, vacant) = (position.marbles(seat) - home, home - position.occupied());
    if outside.len() > LAST_MARBLES {
        return 0;
    }
    let detour = |marble: Hole| {
        let to_vacancy = vacant.iter().map(|hole| marble.steps_to(hole)).min()?;
        Some((to_vacancy + reach - seat.steps_left(marble)) as i32)
    };
    outside.iter().filter_map(detour).sum()
}
