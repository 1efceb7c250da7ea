//! Chance that repeats on every platform.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A seeded source of random numbers.
#[derive(Clone, Debug)]
pub struct Dice(SplitMix64);

impl Dice {
    /// The dice for one `occasion` under `seed`, such as a move of a game. Neighbouring values give unrelated dice.
    pub fn new(seed: u64, occasion: u64) -> Self {
        Self(SplitMix64::seed_from_u64(SplitMix64::seed_from_u64(seed).next_u64() ^ occasion))
    }

    /// Any number.
    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but without, `bound`, which must fit 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.roll() >> 32) * bound as u64) >> 32) as usize
    }

    /// One of `items`, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}
