//! State in, canvas calls out. Nothing here reads the page or knows a rule.

pub mod board;
pub mod diagrams;
mod dice;
pub mod layer;
pub mod marbles;
pub mod pen;
mod pieces;
pub mod scenery;
