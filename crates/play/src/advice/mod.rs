//! What the campers are asked, and why one move is better than another.

pub mod question;
pub mod reason;
