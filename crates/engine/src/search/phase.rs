//! What kind of game a position is, which decides the search that suits it.

use crate::game::Game;
use crate::seat::{Players, Seat, TIP_TO_TIP};

/// After this many rounds without progress by anyone, the game is unlike any that the net has learned from.
const STUCK_ROUNDS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Somebody blocks. The stall rule will decide by distance, so distance is the thing to search on.
    Blocked,
    /// Two players are in each other's way.
    Duel,
    /// There is one player, or the rearmost marbles of two are past each other.
    Alone,
    Crowd,
}

impl Phase {
    pub(crate) fn of(game: &Game) -> Self {
        let (position, seat) = (game.position(), game.position().turn());
        let rear = |seat: Seat| position.marbles(seat).iter().map(|hole| seat.steps_left(hole)).max().unwrap_or(0);
        match position.players() {
            players if game.idle_moves() >= STUCK_ROUNDS * players.count() as u32 => Self::Blocked,
            Players::Two if rear(seat) + rear(seat.opposite()) >= TIP_TO_TIP => Self::Duel,
            Players::Two | Players::Solo => Self::Alone,
            _ => Self::Crowd,
        }
    }
}
