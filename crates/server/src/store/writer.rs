//! The one writer of tables. It commits whatever is waiting in one go, since a commit costs far more than a row.

use std::sync::Arc;
use std::time::Duration;

use prometheus_client::metrics::histogram::Histogram;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tamarack_protocol::TableId;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::connect::{Database, Store};
use super::{Fault, placeholders};
use crate::identity::Device;
use crate::referee::Sitting;

const MOST_IN_BATCH: usize = 64;
/// The least time from one commit to the next, unless a whole batch is waiting.
const GATHERING: Duration = Duration::from_millis(5);

/// A table's next state.
pub struct Change {
    pub(super) id: TableId,
    pub(super) number: u32,
    state: String,
    code: Option<String>,
    due_at: u64,
    is_live: bool,
    /// `None` if they are the same as before.
    devices: Option<Vec<Device>>,
}

impl Change {
    pub fn between(before: Option<&Sitting>, after: &Sitting) -> Self {
        let devices = after.devices();
        Self {
            id: after.table.id,
            number: after.table.number,
            state: after.to_json(),
            code: after.code().map(|code| code.as_str().to_owned()),
            due_at: after.due_at(),
            is_live: after.is_live(),
            devices: before.is_none_or(|before| before.devices() != devices).then_some(devices),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Durably,
    /// Another writer came first, so nothing was written.
    Overtaken,
}

pub(super) struct Pending {
    change: Change,
    answer: oneshot::Sender<Result<Written, Fault>>,
}

impl Store {
    /// After a fault, it may have been written all the same.
    pub async fn write(&self, change: Change) -> Result<Written, Fault> {
        let (answer, answered) = oneshot::channel();
        self.to_writer.send(Pending { change, answer }).or(Err(Fault))?;
        answered.await.unwrap_or(Err(Fault))
    }
}

/// The queue needs no bound, since each table waits for one write at a time.
pub(super) async fn run(database: Arc<Database>, mut waiting: mpsc::UnboundedReceiver<Pending>, seconds: Histogram) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, MOST_IN_BATCH).await > 0 {
        let began = Instant::now();
        // Two processes that lock their rows in the same order cannot deadlock.
        batch.sort_by_key(|pending: &Pending| pending.change.id);
        let (changes, answers): (Vec<_>, Vec<_>) =
            batch.drain(..).map(|pending| (pending.change, pending.answer)).unzip();
        let outcome = database.write(commit(&database, &changes)).await;
        seconds.observe(began.elapsed().as_secs_f64());
        for (place, answer) in answers.into_iter().enumerate() {
            answer.send(outcome.as_ref().map(|written| written[place]).or(Err(Fault))).ok();
        }
        if outcome.is_ok() {
            database.ring(&changes);
        } else {
            // They have waited as long, and would fail as slowly.
            while let Ok(pending) = waiting.try_recv() {
                pending.answer.send(Err(Fault)).ok();
            }
        }
        // Somebody who is alone has nothing to gain by waiting.
        if (changes.len() > 1 || !waiting.is_empty()) && waiting.len() < MOST_IN_BATCH {
            tokio::time::sleep_until(began + GATHERING).await;
        }
    }
}

async fn commit(database: &Database, changes: &[Change]) -> sqlx::Result<Vec<Written>> {
    let mut connection = database.writers.acquire().await?;
    if changes.iter().all(|change| change.devices.is_none()) {
        return write_all(&mut connection, changes).await;
    }
    let mut transaction = connection.begin().await?;
    let written = write_all(&mut transaction, changes).await?;
    transaction.commit().await?;
    Ok(written)
}

/// No two of the changes are of one table.
pub(super) async fn write_all(connection: &mut AnyConnection, changes: &[Change]) -> sqlx::Result<Vec<Written>> {
    // Only a first write adds a row, or a process that is behind would bring back a table that has been removed.
    let statement = format!(
        "INSERT INTO tables (id, number, state, code, due_at, is_live)
        SELECT * FROM (VALUES {}) AS changes
        WHERE column2 = 1 OR (SELECT number FROM tables WHERE id = column1) IS NOT NULL
        ON CONFLICT (id) DO UPDATE SET number = excluded.number, state = excluded.state, code = excluded.code,
            due_at = excluded.due_at, is_live = excluded.is_live
        WHERE tables.number = excluded.number - 1 RETURNING id",
        placeholders(changes.len(), 6)
    );
    let mut query = sqlx::query_scalar(AssertSqlSafe(statement));
    for change in changes {
        query = query.bind(change.id.as_str()).bind(i64::from(change.number)).bind(&change.state);
        query = query.bind(&change.code).bind(change.due_at as i64).bind(i64::from(change.is_live));
    }
    let winners: Vec<String> = query.fetch_all(&mut *connection).await?;
    let mut written = Vec::new();
    for change in changes {
        let has_won = winners.iter().any(|id| id == change.id.as_str());
        if has_won && let Some(devices) = &change.devices {
            write_seats(connection, change.id, devices).await?;
        }
        written.push(if has_won { Written::Durably } else { Written::Overtaken });
    }
    Ok(written)
}

async fn write_seats(connection: &mut AnyConnection, id: TableId, devices: &[Device]) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM seats WHERE table_id = $1").bind(id.as_str()).execute(&mut *connection).await?;
    for device in devices {
        let insert = sqlx::query("INSERT INTO seats (table_id, device) VALUES ($1, $2)");
        insert.bind(id.as_str()).bind(device.as_stored()).execute(&mut *connection).await?;
    }
    Ok(())
}
