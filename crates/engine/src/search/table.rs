//! The transposition table of a two-player search.

use alloc::vec;
use alloc::vec::Vec;

use crate::game::Game;
use crate::moves::Move;

/// Further than this from the stall rule, the count of idle moves does not tell positions apart.
const STALL_HORIZON: u32 = 16;

/// A hash of all that a search depends on. It covers the number of moves played, so a position is always met at the
/// same distance from the root and the scores of wins need no adjusting.
#[derive(Clone, Copy)]
pub(crate) struct Key(pub(crate) u64);

impl Key {
    #[inline]
    pub(crate) fn of(game: &Game) -> Self {
        let position = game.position();
        let counters = u64::from(position.played()) << 8 | u64::from(game.idle_moves_left().min(STALL_HORIZON));
        let words = position.marbles(position.turn()).0.into_iter().chain(position.occupied().0);
        let mix = |hash: u64, word: u64| (hash ^ hash >> 32 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mix(words.fold(mix(0, counters), mix), 0))
    }

    /// The key's place in a table whose size is a power of two.
    #[inline]
    pub(crate) fn slot(self, size: usize) -> usize {
        (self.0 >> 20) as usize & (size - 1)
    }
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

/// What an earlier search of a position found.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) best: Move,
    depth: u8,
    score: i16,
    bound: Bound,
}

impl Entry {
    /// The result of a search to `depth` with the window from `alpha` to `beta`.
    #[inline]
    pub(crate) fn new(best: Move, depth: u32, score: i32, alpha: i32, beta: i32) -> Self {
        let bound = match score {
            _ if score <= alpha => Bound::AtMost,
            _ if score >= beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        Self { best, depth: depth as u8, score: score as i16, bound }
    }

    #[inline]
    pub(crate) fn depth(self) -> u32 {
        self.depth.into()
    }

    pub(crate) fn score(self) -> i32 {
        self.score.into()
    }

    /// The score, if it makes such a search unnecessary.
    #[inline]
    pub(crate) fn settles(self, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let score = i32::from(self.score);
        let is_enough = match self.bound {
            Bound::AtMost => score <= alpha,
            Bound::AtLeast => score >= beta,
            Bound::Exact => true,
        };
        (self.depth() >= depth && is_enough).then_some(score)
    }
}

/// Entries packed into one word each, so that an empty table is zeroed memory. A newer entry replaces an older one.
pub(crate) struct Table(Vec<u64>);

impl Table {
    /// The low bits of a word hold the entry, and the rest the same bits of its key.
    const ENTRY_BITS: u32 = 42;

    /// A table of `2^bits` entries.
    pub(crate) fn new(bits: u32) -> Self {
        Self(vec![0; 1 << bits])
    }

    #[inline]
    pub(crate) fn get(&self, key: Key) -> Option<Entry> {
        let word = self.0[key.slot(self.0.len())];
        let [move_low, move_high, depth, low, high, bound, ..] = word.to_le_bytes();
        ((word ^ key.0) >> Self::ENTRY_BITS == 0 && word != 0).then(|| Entry {
            best: Move::from_bits(u16::from_le_bytes([move_low, move_high])),
            depth,
            score: i16::from_le_bytes([low, high]),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact, Bound::Exact][usize::from(bound & 3)],
        })
    }

    #[inline]
    pub(crate) fn put(&mut self, key: Key, entry: Entry) {
        let [move_low, move_high] = entry.best.to_bits().to_le_bytes();
        let ([low, high], slot) = (entry.score.to_le_bytes(), key.slot(self.0.len()));
        let packed = u64::from_le_bytes([move_low, move_high, entry.depth, low, high, entry.bound as u8, 0, 0]);
        self.0[slot] = key.0 >> Self::ENTRY_BITS << Self::ENTRY_BITS | packed;
    }
}
