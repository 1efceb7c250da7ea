//! What `tamarack-lab` needs to train nets and to measure the campers. It may change in any release.

pub use crate::eval::distance::gain;
pub use crate::eval::inputs::Inputs;
pub use crate::eval::net::{Role, View};
pub use crate::eval::weights::{LARGEST_HEAD, MOVE, ONE, Weights};
pub use crate::movegen::legal_moves;
pub use crate::search::style::{Style, gap, hops, prepared, spoiled};
pub use crate::search::{Decision, Dice, Memory, hard, search_duel, style, textbook};
