//! What a search has lately found each move to be worth.
//!
//! Asking the net about every move would take most of a search's time. But a move changes the score by much the same
//! amount all over the tree, so the last answers give a good hunch, and only moves with a good hunch are judged afresh.

use alloc::boxed::Box;
use alloc::vec;

use crate::moves::Move;

/// For each move of one seat, how far it has lately fallen short of [`Hunches::UNTRIED`].
pub(crate) struct Hunches(Box<[i16; 1 << 16]>);

impl Hunches {
    /// What a move is assumed to gain until it has been judged: enough to make sure that it will be.
    const UNTRIED: i32 = 4096;

    pub(crate) fn new() -> Self {
        Self(vec![0; 1 << 16].try_into().expect("the lengths agree"))
    }

    /// Notes that `play` gained this much.
    #[inline]
    pub(crate) fn learn(&mut self, play: Move, gain: i32) {
        let hunch = &mut self.0[usize::from(play.to_bits())];
        let latest = (Self::UNTRIED - gain.clamp(-Self::UNTRIED, Self::UNTRIED)) as i16;
        *hunch = if *hunch == 0 { latest } else { (*hunch + latest) / 2 };
    }

    /// How much `play` is likely to gain.
    #[inline]
    pub(crate) fn get(&self, play: Move) -> i32 {
        Self::UNTRIED - i32::from(self.0[usize::from(play.to_bits())])
    }
}
