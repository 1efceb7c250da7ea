//! What the campers are asked, and what their answers say about a move.

pub mod question;
pub mod slip;
