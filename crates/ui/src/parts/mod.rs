//! The pieces of markup that screens and sheets are made of.

pub mod board;
pub mod buttons;
pub mod choices;
pub mod course;
pub mod fields;
pub mod invitation;
pub mod joy;
pub mod listed_game;
pub mod loading;
pub mod moves;
pub mod pictures;
pub mod portraits;
pub mod rules;
pub mod standings;
pub mod task;
pub mod words;
