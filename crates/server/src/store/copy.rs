//! Copying one database into an empty one, as it stood at one moment. That is a backup, a restore or a move.

use anyhow::{Context, ensure};
use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::connect::{Database, Location};
use super::placeholders;

const ROWS_PER_INSERT: usize = 50;

#[derive(Clone, Copy)]
enum Column {
    Text(&'static str),
    Number(&'static str),
}

use Column::{Number, Text};

/// Passes and seekers last only minutes, and are left behind. The processes hold the play time.
const COPIED: [(&str, &[Column]); 4] = [
    ("tables", &[Text("id"), Number("number"), Text("state"), Text("code"), Number("due_at"), Number("is_live")]),
    ("seats", &[Text("table_id"), Text("device")]),
    ("processes", &[Number("id"), Number("play_time"), Number("devices")]),
    ("secrets", &[Text("name"), Text("value")]),
];

/// All of it is copied, or nothing. Returns how many tables that was.
pub async fn copy(from: &Location, to: &Location) -> anyhow::Result<i64> {
    if let Location::File(path) = from {
        ensure!(path.try_exists()?, "there is no database at {from}");
    }
    let source = Database::open(from).await.with_context(|| format!("cannot open {from}"))?;
    let target = Database::open(to).await.with_context(|| format!("cannot open {to}"))?;
    let mut reading = match from {
        Location::File(_) => source.readers.begin().await?,
        Location::Postgres(_) => source.readers.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?,
    };
    let mut writing = target.writers.begin().await?;
    ensure!(count_tables(&mut writing).await? == 0, "{to} has tables already, and was left as it is");
    for (name, columns) in COPIED {
        sqlx::query(AssertSqlSafe(format!("DELETE FROM {name}"))).execute(&mut *writing).await?;
        copy_rows(&mut reading, &mut writing, name, columns).await?;
    }
    let tables = count_tables(&mut writing).await?;
    writing.commit().await?;
    reading.rollback().await?;
    source.close().await;
    target.close().await;
    Ok(tables)
}

async fn count_tables(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT count(*) FROM tables").fetch_one(connection).await
}

async fn copy_rows(
    from: &mut AnyConnection,
    to: &mut AnyConnection,
    name: &str,
    columns: &[Column],
) -> sqlx::Result<()> {
    let names = columns.iter().map(|&(Text(name) | Number(name))| name).collect::<Vec<_>>().join(", ");
    let rows = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {name}"))).fetch(from);
    let mut batches = rows.try_chunks(ROWS_PER_INSERT);
    while let Some(batch) = batches.next().await {
        let batch: Vec<AnyRow> = batch.map_err(|failed| failed.1)?;
        let statement = format!("INSERT INTO {name} ({names}) VALUES {}", placeholders(batch.len(), columns.len()));
        let mut insert = sqlx::query(AssertSqlSafe(statement));
        for row in &batch {
            for (place, column) in columns.iter().enumerate() {
                insert = match column {
                    Text(_) => insert.bind(row.try_get::<Option<String>, _>(place)?),
                    Number(_) => insert.bind(row.try_get::<i64, _>(place)?),
                };
            }
        }
        insert.execute(&mut *to).await?;
    }
    Ok(())
}
