//! The game as a player meets it, without a browser.

mod layout;
mod support;
