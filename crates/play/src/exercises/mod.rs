//! The puzzles and the lessons, and the dates of the daily ones. `screens/exercise` is where they are solved.

pub mod day;
mod help;
pub mod lessons;
pub mod puzzles;
pub mod quiz;
mod subject;
pub mod task;

pub use help::Help;
pub use subject::Subject;
