//! A move, without regard to any board.

use crate::hole::Hole;
use crate::seat::Seat;

/// A turn. Written `N1-M5` or `pass`. Moves sort by origin, then destination.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A step or a chain of hops. The route makes no difference, so it is not part of the move.
    Marble {
        /// Where the marble starts.
        from: Hole,
        /// Where it ends.
        to: Hole,
    },
    /// The only move of a player who has no other.
    Pass,
}

impl Move {
    /// How many steps nearer to the tip of its home the move takes a marble of `seat`. Negative for a retreat,
    /// and 0 for a pass.
    #[inline]
    pub fn advance(self, seat: Seat) -> i32 {
        match self {
            Self::Marble { from, to } => seat.steps_left(from) as i32 - seat.steps_left(to) as i32,
            Self::Pass => 0,
        }
    }

    #[inline]
    pub(crate) fn to_bits(self) -> u16 {
        match self {
            Self::Marble { from, to } => (from.bit() << 8 | to.bit()) as u16,
            Self::Pass => 0,
        }
    }

    #[inline]
    pub(crate) fn from_bits(bits: u16) -> Self {
        let [from, to] = bits.to_be_bytes().map(|bit| Hole::from_bit(bit.into()));
        if bits == 0 { Self::Pass } else { Self::Marble { from, to } }
    }
}
