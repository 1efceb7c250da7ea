//! The loops in which Hard spends its time. They are SIMD where the target has it, and give the same integers where not.

use alloc::vec::Vec;

use wide::{i16x16, i32x8};

use super::weights::ONE;

/// A number for each of 16 hidden units.
pub(super) type Lanes = i16x16;

/// `values`, of which there is a multiple of 16, as lanes.
pub(super) fn lanes(values: &[i16]) -> Vec<Lanes> {
    values.as_chunks().0.iter().map(|&chunk| Lanes::new(chunk)).collect()
}

/// The hidden units once a marble has gone from the input `left` to the input `entered`, each clipped to the range
/// from 0 to [`ONE`] and squared, times the weights of `head`.
#[inline]
pub(super) fn output(sums: &[Lanes], left: &[Lanes], entered: &[Lanes], head: &[Lanes]) -> i32 {
    let mut total = i32x8::ZERO;
    for (((&sum, &left), &entered), &weights) in sums.iter().zip(left).zip(entered).zip(head) {
        let units = (sum - left + entered).max(Lanes::ZERO).min(Lanes::splat(ONE));
        total += (units * weights).dot(units);
    }
    total.reduce_add()
}
