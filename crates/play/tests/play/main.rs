//! The game as a player meets it, without a browser.

mod address;
mod coaching;
mod counting;
mod export;
mod friends;
mod host;
mod house;
mod joy;
mod ladder;
mod languages;
mod layout;
mod links;
mod moving;
mod puzzles;
mod reasons;
mod review;
mod slips;
mod solo;
mod sound;
mod storage;
mod support;
mod truth;
mod typing;
mod warnings;
mod zoom;
