//! What the tests share.

pub mod bot;
mod client;
mod database;
mod lake;
pub mod postgres;
mod program;
pub mod random;
pub mod rules;

use std::time::Duration;

pub use client::{Client, device, duel, key, named, play, play_out, socket};
pub use database::Database;
pub use lake::{Lake, unlimited};
pub use program::{Program, get};

pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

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

/// Makes a test for each database out of every `async fn(Database)` that is named.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod on_sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(crate::support::Database::sqlite()).await;
            })+
        }
        mod on_postgres {
            $(#[tokio::test]
            async fn $test() {
                super::$test(crate::support::Database::postgres().await).await;
            })+
        }
    };
}
