//! The parts that the views of several screens and sheets share. A view is plain data, with messages for words.

mod answers;
pub mod course;
pub mod ending;
pub mod entry;
pub mod faults;
pub mod holes;
pub mod house_rules;
pub mod joy;
pub mod lead;
pub mod listed_game;
pub mod moves;
pub mod next_game;
pub mod online;
pub mod picture;
pub mod players;
pub mod qr;
pub mod race;
pub mod reasons;
pub mod scene;
pub mod standing;
pub mod status;
pub mod task;
pub mod turn;
