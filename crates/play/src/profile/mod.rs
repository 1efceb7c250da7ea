//! What the device remembers: settings, games, results and progress, their formats, and the exported file.

pub mod bookmark;
mod collection;
mod device;
pub mod export;
mod format;
mod games;
mod host;
mod import;
pub mod insights;
mod lineup;
pub mod mistake;
pub mod named_game;
pub mod progress;
pub mod puzzle_rating;
pub mod rating;
mod save;
mod save_format;
pub mod settings;
pub mod statistics;
mod storage;
pub mod study;
pub mod table_plan;

pub use device::Profile;
pub use format::{Damage, Kind};
pub use games::{Games, MOST_UNFINISHED};
pub use host::{Area, Host, Unavailable};
pub use import::Imported;
pub use save::{Mode, Save, SavedHeadStart, Seats, continues};
pub use storage::Trouble;
