//! Rounding the weights so that the download is small.
//!
//! Most hidden weights matter little, such as those of holes that marbles seldom visit. Rounding each as coarsely as
//! it can bear leaves mostly small round numbers, which gzip packs far better.

use std::f32::consts::SQRT_2;

use tamarack_engine::lab::ONE;

const LARGEST_STEP: f32 = 32.0;

/// `importance` is, for each of the `weights`, the mean square of its gradient. A weight of average importance is
/// rounded to a multiple of the power of two that is nearest to `average_step`.
pub fn round_coarsely(weights: &[f32], importance: &[f32], average_step: f32) -> Vec<i8> {
    let average = importance.iter().sum::<f32>() / importance.len() as f32;
    let round = |(weight, importance): (&f32, &f32)| {
        // With such steps every weight adds as much error as any other.
        let ideal = average_step * (average / importance).sqrt();
        let mut step = 1.0;
        while step * SQRT_2 < ideal && step < LARGEST_STEP {
            step *= 2.0;
        }
        ((weight * f32::from(ONE) / step).round() * step) as i8
    };
    weights.iter().zip(importance).map(round).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_less_a_weight_matters_the_rounder_it_gets() {
        assert_eq!(round_coarsely(&[37.2 / f32::from(ONE); 3], &[100.0, 3.0, 0.001], 2.6), [38, 40, 32]);
    }
}
