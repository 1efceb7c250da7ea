//! The seats that have met the home rule.

use crate::outcome::EndReason;
use crate::seat::Seat;

/// The finished seats in order, each with its reason. It is one word, because a search copies the game at every node.
//
// The low byte has a bit for each finished seat. Above it are four bits for each finish: the seat, and whether
// others' marbles helped to fill its home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Finishes(u32);

impl Finishes {
    const FULL_HOME: u32 = 8;

    #[inline]
    pub(super) fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 != 0
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        (self.0 as u8).count_ones() as usize
    }

    pub(super) fn push(&mut self, seat: Seat, reason: EndReason) {
        let entry = seat.index() as u32 | if reason == EndReason::FullHome { Self::FULL_HOME } else { 0 };
        self.0 |= entry << (8 + 4 * self.len()) | 1 << seat.index();
    }

    pub(super) fn iter(self) -> impl ExactSizeIterator<Item = (Seat, EndReason)> + Clone {
        (0..self.len()).map(move |place| {
            let entry = self.0 >> (8 + 4 * place);
            let reason = if entry & Self::FULL_HOME != 0 { EndReason::FullHome } else { EndReason::AllHome };
            (Seat::ALL[entry as usize & 7], reason)
        })
    }
}
