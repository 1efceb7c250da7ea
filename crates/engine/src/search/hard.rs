//! Hard: which search suits the position.

use super::candidates::Candidate;
use super::limit::Budget;
use super::outlook::Outlook;
use super::{Memory, beam, crowd, duel, medium};
use crate::eval::net::Net;
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::movegen::Move;
use crate::position::Position;
use crate::seat::{Players, Seat, TIP_TO_TIP};

/// After this many rounds without progress by anyone, the game is unlike any that the net has learned from.
const STUCK_ROUNDS: u32 = 4;

/// The passes of the beam search. The last keeps 4096 plans, in a dozen megabytes.
const WIDEST_BEAM: u32 = 13;

/// In a crowd, the rivals are ignored for the last few moves only, which a narrow beam finds.
const SPRINT: u32 = 4;
const SPRINT_BEAM: u32 = 7;

pub(crate) fn choose(
    game: &Game,
    candidates: &mut [Candidate],
    net: &Net,
    memory: &mut Memory,
    budget: &mut Budget,
) -> Move {
    let position = game.position();
    if game.idle_moves() >= STUCK_ROUNDS * position.players().count() as u32 {
        // Somebody blocks. The stall rule will decide by distance, so distance is the thing to search on.
        return medium::search(game, candidates, budget);
    }
    if position.players() == Players::Two && !have_passed(position) {
        return duel::choose(game, candidates, net, memory, budget);
    }
    let (outlook, depth) = (Outlook::new(game, net), budget.max_depth());
    let finish = if position.players() <= Players::Two {
        beam::finish(&outlook, candidates, depth, WIDEST_BEAM.min(depth), budget)
    } else if outlook.needed_after(Move::Pass) < SPRINT as i32 * MOVE {
        beam::finish(&outlook, candidates, depth.min(SPRINT), SPRINT_BEAM, budget)
    } else {
        None
    };
    finish.unwrap_or_else(|| crowd::choose(&outlook, candidates, budget))
}

/// Whether the rearmost marbles of two players are past each other, so that each now races alone.
fn have_passed(position: &Position) -> bool {
    let rear = |seat: Seat| position.marbles(seat).iter().map(|hole| seat.steps_left(hole)).max().unwrap_or(0);
    rear(position.turn()) + rear(position.turn().opposite()) < TIP_TO_TIP
}
