//! The real pages against the real server, with only the browser and the network made up.

mod absence;
mod breaks;
mod browser;
mod clocks;
mod formats;
mod inviting;
mod killing;
mod playing;
mod simulation;
mod strangers;
mod world;
