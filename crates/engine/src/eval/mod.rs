//! How good a position is.

pub(crate) mod distance;
