//! Puzzles: the shipped sets, and the miners that make them.

mod block;
mod board;
mod chain;
mod collection;
mod games;
mod grade;
mod home;
mod ladder;
mod mine;
mod puzzle;
mod rated;
mod repeats;
mod shipped;

pub use mine::Mine;
pub use rated::MineRated;
pub use shipped::list;
