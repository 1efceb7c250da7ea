//! The game as a player meets it, without a browser.

mod address;
mod coaching;
mod counting;
mod export;
mod layout;
mod links;
mod moving;
mod random_play;
mod review;
mod solo;
mod sound;
mod storage;
mod support;
mod typing;
mod warnings;
