//! Finding tables, and removing them.

use sqlx::AssertSqlSafe;
use tamarack_protocol::{Code, TableId};

use super::connect::Store;
use super::{Fault, placeholders};
use crate::identity::Device;
use crate::referee::Sitting;

const IDS_PER_QUERY: usize = 250;
const MOST_DUE_AT_ONCE: i64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadFault {
    Database,
    /// The row is damaged, or only a later build can understand it.
    Unreadable,
}

fn ids(rows: &[String]) -> Vec<TableId> {
    rows.iter().filter_map(|id| TableId::read(id)).collect()
}

fn numbered(rows: &[(String, i64)]) -> Vec<(TableId, u32)> {
    rows.iter().filter_map(|(id, number)| Some((TableId::read(id)?, *number as u32))).collect()
}

impl Store {
    pub async fn load(&self, id: TableId) -> Result<Option<Sitting>, LoadFault> {
        let query = sqlx::query_scalar("SELECT state FROM tables WHERE id = $1").bind(id.as_str());
        let state: Option<String> =
            self.database.read(query.fetch_optional(&self.database.readers)).await.or(Err(LoadFault::Database))?;
        state.map(|state| Sitting::from_json(&state).ok_or(LoadFault::Unreadable)).transpose()
    }

    /// Moves a table's deadline, unless it has changed since it had this number.
    pub async fn postpone(&self, id: TableId, number: u32, due_at: u64) -> Result<(), Fault> {
        let query = sqlx::query("UPDATE tables SET due_at = $3 WHERE id = $1 AND number = $2");
        let query = query.bind(id.as_str()).bind(i64::from(number)).bind(due_at as i64);
        self.database.write(query.execute(&self.database.writers)).await.and(Ok(()))
    }

    /// Two tables may have drawn the same code. Then it leads to neither, and never to the wrong one.
    pub async fn table_with_code(&self, code: &Code) -> Result<Option<TableId>, Fault> {
        let query = sqlx::query_scalar("SELECT id FROM tables WHERE code = $1 LIMIT 2").bind(code.as_str());
        let found = ids(&self.database.read(query.fetch_all(&self.database.readers)).await?);
        Ok(if let [id] = found[..] { Some(id) } else { None })
    }

    /// Those where the device has a seat, and something to come back for.
    pub async fn live_tables_of(&self, device: Device) -> Result<Vec<TableId>, Fault> {
        let statement =
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE device = $1 AND is_live = 1 ORDER BY id";
        let query = sqlx::query_scalar(statement).bind(device.as_stored());
        Ok(ids(&self.database.read(query.fetch_all(&self.database.readers)).await?))
    }

    pub async fn all_tables_of(&self, device: Device) -> Result<Vec<TableId>, Fault> {
        let query = sqlx::query_scalar("SELECT table_id FROM seats WHERE device = $1").bind(device.as_stored());
        Ok(ids(&self.database.read(query.fetch_all(&self.database.readers)).await?))
    }

    /// Those whose deadline has come, each with its number.
    pub async fn due_tables(&self, play_time: u64) -> Result<Vec<(TableId, u32)>, Fault> {
        let query = sqlx::query_as("SELECT id, number FROM tables WHERE due_at <= $1 ORDER BY due_at LIMIT $2");
        let query = query.bind(play_time as i64).bind(MOST_DUE_AT_ONCE);
        Ok(numbered(&self.database.read(query.fetch_all(&self.database.readers)).await?))
    }

    /// The number of each of these tables that still exists.
    pub async fn numbers(&self, ids: &[TableId]) -> Result<Vec<(TableId, u32)>, Fault> {
        let mut numbers = Vec::new();
        for ids in ids.chunks(IDS_PER_QUERY) {
            let statement = format!("SELECT id, number FROM tables WHERE id IN {}", placeholders(1, ids.len()));
            let mut query = sqlx::query_as(AssertSqlSafe(statement));
            for id in ids {
                query = query.bind(id.as_str());
            }
            numbers.extend(numbered(&self.database.read(query.fetch_all(&self.database.readers)).await?));
        }
        Ok(numbers)
    }

    /// Removes a table, unless it has changed since it had this number.
    pub async fn remove(&self, id: TableId, number: u32) -> Result<(), Fault> {
        let query =
            sqlx::query("DELETE FROM tables WHERE id = $1 AND number = $2").bind(id.as_str()).bind(i64::from(number));
        self.database.write(query.execute(&self.database.writers)).await.and(Ok(()))
    }
}
