//! What a keen player asks: who leads, which moves are best, what a move cost, and why.

mod accuracy;
mod analyst;
mod appraisal;
mod reason;
mod standing;

pub use accuracy::accuracy;
pub use analyst::{ANALYSIS_NODES, Analyst, Line};
pub use appraisal::{Appraisal, MISTAKE, MOST_MISTAKES, REVIEW_NODES, appraise};
pub use reason::{Reason, reason};
pub use standing::Standing;
