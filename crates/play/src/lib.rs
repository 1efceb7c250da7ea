//! The game as a player meets it, with no browser in sight, so that all of it is tested natively.
//!
//! Input arrives as [`session::Intent`]s. The page then reads what to draw, say and ask from the [`app::App`].
//! This crate serves the page alone, and promises no stable interface.

pub mod address;
pub mod app;
pub mod coach;
pub mod colour;
pub mod focus;
pub mod geometry;
pub mod hand;
pub mod history;
pub mod host;
pub mod json;
pub mod layout;
pub mod link;
pub mod motion;
pub mod picture;
pub mod review;
pub mod scene;
pub mod session;
pub mod settings;
pub mod setup;
pub mod solo;
pub mod standings;
pub mod statistics;
pub mod store;
pub mod synth;
pub mod text;
mod words;
