//! The game as a player meets it, without a browser.

mod address;
mod counting;
mod export;
mod layout;
mod moving;
mod random_play;
mod sound;
mod storage;
mod support;
mod typing;
mod warnings;
