//! The database. The same statements run on SQLite and on PostgreSQL; only `connect.rs` and `doorbell.rs` know which.

mod connect;
mod copy;
mod doorbell;
mod passes;
mod processes;
mod seekers;
mod tables;
mod writer;

use std::time::Duration;

pub use connect::{Location, Store};
pub use copy::copy;
pub use processes::Pulse;
pub use seekers::Seeker;
pub use tables::LoadFault;
pub use writer::{Change, Written};

/// A database that takes longer is as good as gone.
const PATIENCE: Duration = Duration::from_secs(4);

/// The database has failed. Why has been logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the database has failed")]
pub struct Fault;

impl From<Fault> for tamarack_protocol::Cause {
    fn from(Fault: Fault) -> Self {
        Self::Storage
    }
}

/// As in `($1, $2), ($3, $4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let row =
        |row: usize| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(", ");
    (0..rows).map(|place| format!("({})", row(place))).collect::<Vec<_>>().join(", ")
}
