//! Games as text and as links, and reading those that come from outside.

mod digits;
pub mod link;
pub mod study_link;
pub mod text;
pub mod variations;
