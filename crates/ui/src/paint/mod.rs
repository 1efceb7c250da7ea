//! A scene in, canvas calls out. Nothing here reads the page or knows a rule.

mod board;
mod diagrams;
mod dice;
mod layer;
mod marbles;
mod painter;
mod pen;
mod pieces;
mod scenery;

pub use diagrams::paint as diagram;
pub use painter::{Canvases, Fit, Painter, Scene};
