//! Measuring the review of a game.

mod accuracy;
mod audit;
mod costs;
mod finish;
mod games;
mod interval;

pub use accuracy::Accuracy;
pub use audit::Audit;
pub use costs::Costs;
pub use games::Reviews;
