//! Measuring the review of a game.

mod accuracy;
mod audit;
mod costs;
mod duels;
mod finish;
mod interval;

pub use accuracy::Accuracy;
pub use audit::Audit;
pub use costs::Costs;
pub use duels::Reviews;
