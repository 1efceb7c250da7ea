//! Bitboards.
//!
//! A hop keeps the parity of both axial coordinates, so the holes fall into four classes. Each fits a `u64` as an 8×8
//! grid, and a classic chain is a flood fill by shifts within one.

use core::ops::{BitAnd, BitOr, Sub};

use crate::hole::Hole;

/// A set of holes: one word for each class of holes that hops connect. Iterates in no useful order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HoleSet(pub(crate) [u64; 4]);

impl HoleSet {
    /// No hole.
    pub const EMPTY: Self = Self([0; 4]);

    /// Every hole.
    pub const BOARD: Self = Self::around(Hole::from_index(Hole::COUNT / 2), 8);

    /// The holes at most `steps` from `centre`.
    pub const fn around(centre: Hole, steps: u32) -> Self {
        let (mut set, mut index) = (Self::EMPTY, 0);
        while index < Hole::COUNT {
            let hole = Hole::from_index(index);
            if hole.steps_to(centre) <= steps {
                set.insert(hole);
            }
            index += 1;
        }
        set
    }

    /// Whether `hole` is in the set.
    #[inline]
    pub const fn contains(&self, hole: Hole) -> bool {
        self.0[hole.bit() / 64] >> (hole.bit() % 64) & 1 != 0
    }

    /// Adds `hole`.
    #[inline]
    pub const fn insert(&mut self, hole: Hole) {
        self.0[hole.bit() / 64] |= 1 << (hole.bit() % 64);
    }

    /// Takes `hole` out.
    #[inline]
    pub const fn remove(&mut self, hole: Hole) {
        self.0[hole.bit() / 64] &= !(1 << (hole.bit() % 64));
    }

    /// The difference of two sets, for tables that are built at compile time.
    pub(crate) const fn without(self, other: Self) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([a & !e, b & !f, c & !g, d & !h])
    }

    /// How many holes there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// Whether there are two or more. Quicker than counting.
    #[inline]
    pub(crate) fn has_several(self) -> bool {
        self.0.iter().map(|&word| u32::from(word != 0) + u32::from(word & word.wrapping_sub(1) != 0)).sum::<u32>() > 1
    }

    /// The holes, one by one.
    #[inline]
    pub fn iter(self) -> Holes {
        Holes { words: self.0, word: self.0[0], class: 0 }
    }

    #[inline]
    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(core::array::from_fn(|class| words(self.0[class], other.0[class])))
    }
}

impl BitAnd for HoleSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl BitOr for HoleSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl Sub for HoleSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        let mut set = Self::EMPTY;
        for hole in holes {
            set.insert(hole);
        }
        set
    }
}

impl IntoIterator for HoleSet {
    type Item = Hole;
    type IntoIter = Holes;

    #[inline]
    fn into_iter(self) -> Holes {
        self.iter()
    }
}

/// The holes of a [`HoleSet`].
#[derive(Clone)]
pub struct Holes {
    words: [u64; 4],
    word: u64,
    class: usize,
}

impl Iterator for Holes {
    type Item = Hole;

    #[inline]
    fn next(&mut self) -> Option<Hole> {
        while self.word == 0 {
            self.word = *self.words.get(self.class + 1)?;
            self.class += 1;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Hole::from_bit(self.class * 64 + bit))
    }
}
