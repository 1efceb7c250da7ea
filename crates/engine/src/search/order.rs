//! The order in which a search tries moves: the most promising first, by a hunch or by the net.

use crate::moves::Move;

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

    /// Forgets those that promise no more than `floor`, and removes the most promising of the others.
    #[inline]
    pub(crate) fn take_best_above(&mut self, floor: i32) -> Option<Prospect> {
        for index in 0..core::mem::take(&mut self.count) {
            self.offer(self.items[index], floor);
        }
        self.take_best()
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
