//! The order in which Hard tries moves.
//!
//! Asking the net about every move would take most of a search's time. But a move changes the score by much the same
//! amount all over the tree, so the last answers give a good hunch, and only moves with a good hunch are judged afresh.

use alloc::boxed::Box;
use alloc::vec;

use crate::moves::Move;
use crate::seat::Seat;

/// A move and the most that it is expected to score, packed so that the more promising is the greater number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Prospect(i64);

impl Prospect {
    const JUDGED: i64 = 1 << 16;

    /// A move that the net has yet to judge.
    #[inline]
    pub(crate) fn guessed(play: Move, promise: i32) -> Self {
        Self(i64::from(promise) << 32 | i64::from(play.to_bits()))
    }

    /// A move with the score that the net has just given it.
    #[inline]
    pub(crate) fn judged(play: Move, score: i32) -> Self {
        Self(Self::guessed(play, score).0 | Self::JUDGED)
    }

    #[inline]
    pub(crate) fn play(self) -> Move {
        Move::from_bits(self.0 as u16)
    }

    #[inline]
    pub(crate) fn promise(self) -> i32 {
        (self.0 >> 32) as i32
    }

    #[inline]
    pub(crate) fn is_judged(self) -> bool {
        self.0 & Self::JUDGED != 0
    }
}

/// The moves of one position that are still to be tried.
pub(crate) struct Prospects {
    items: [Prospect; Self::ROOM],
    count: usize,
}

impl Prospects {
    /// More than play ever offers. In a contrived position the surplus is left out.
    const ROOM: usize = 128;

    #[inline]
    pub(crate) fn new() -> Self {
        Self { items: [Prospect(0); Self::ROOM], count: 0 }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.count = 0;
    }

    /// Adds `prospect` if it promises more than `floor`, without a branch.
    #[inline]
    pub(crate) fn offer(&mut self, prospect: Prospect, floor: i32) {
        self.items[self.count % Self::ROOM] = prospect;
        self.count = (self.count + usize::from(prospect.promise() > floor)).min(Self::ROOM - 1);
    }

    /// Removes the most promising.
    #[inline]
    pub(crate) fn take_best(&mut self) -> Option<Prospect> {
        let (last, others) = self.items[..self.count].split_last_mut()?;
        let mut best = *last;
        for other in others {
            (*other, best) = (best.min(*other), best.max(*other));
        }
        self.count -= 1;
        Some(best)
    }
}

/// For each of the two seats and each move, how far it has lately fallen short of [`Hunches::UNTRIED`].
pub(crate) struct Hunches(Box<[i16; 1 << 17]>);

impl Hunches {
    /// What a move is assumed to gain until it has been judged: enough to make sure that it will be.
    const UNTRIED: i32 = 4096;

    pub(crate) fn new() -> Self {
        Self(vec![0; 1 << 17].try_into().expect("the lengths agree"))
    }

    /// Notes that `play` changed the score by `change`.
    #[inline]
    pub(crate) fn learn(&mut self, seat: Seat, play: Move, change: i32) {
        let (hunch, latest) =
            (&mut self.0[Self::slot(seat, play)], (Self::UNTRIED - change.clamp(-Self::UNTRIED, Self::UNTRIED)) as i16);
        *hunch = if *hunch == 0 { latest } else { (*hunch + latest) / 2 };
    }

    /// How much `play` is likely to change the score.
    #[inline]
    pub(crate) fn get(&self, seat: Seat, play: Move) -> i32 {
        Self::UNTRIED - i32::from(self.0[Self::slot(seat, play)])
    }

    /// Opposite seats differ in their lowest bit.
    #[inline]
    fn slot(seat: Seat, play: Move) -> usize {
        (seat.index() & 1) << 16 | usize::from(play.to_bits())
    }
}
