//! How far a mean can be trusted.

use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::Statistics;

/// The mean of two or more `samples`, and half the width of its 95% interval.
pub fn interval(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let student = StudentsT::new(0.0, 1.0, count - 1.0).expect("there are at least two samples");
    (samples.mean(), student.inverse_cdf(0.975) * samples.std_dev() / count.sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_samples_give_a_wide_interval() {
        // The standard error is 1, and Student's t for one degree of freedom is 12.706.
        let (mean, margin) = interval(&[49.0, 51.0]);
        assert_eq!(format!("{mean:.2} ± {margin:.2}"), "50.00 ± 12.71");
    }
}
