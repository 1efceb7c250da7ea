//! What the tests share.

pub mod bot;
mod client;
mod database;
pub mod postgres;
mod program;

use std::time::Duration;

pub use client::{Client, Socket, duel, key, named, play, play_out, socket};
pub use database::Database;
pub use program::{Program, get};

/// A test that waits this long for anything has failed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks again and again, for what sends no message when it happens.
pub async fn eventually(what: &str, mut has_happened: impl AsyncFnMut() -> bool) {
    let asking = async {
        while !has_happened().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, asking).await.unwrap_or_else(|_| panic!("waited in vain until {what}"));
}
