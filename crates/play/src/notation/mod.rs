//! Games as text and as links, and reading those that come from outside.

pub mod link;
pub mod text;
