//! What is borrowed from the tests.

#[path = "../../tests/server/support/bot.rs"]
pub mod bot;
#[path = "../../tests/server/support/database.rs"]
mod database;
#[path = "../../tests/server/support/postgres.rs"]
pub mod postgres;
#[path = "../../tests/server/support/program.rs"]
mod program;

use std::time::Duration;

pub use database::Database;
pub use program::Program;

/// Whatever takes longer has failed.
pub const PATIENCE: Duration = Duration::from_secs(300);
