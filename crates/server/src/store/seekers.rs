//! The queue of those who look for an opponent.

use tamarack_protocol::TableId;

use super::Fault;
use super::connect::Store;
use super::writer::{Change, Written, write_all};
use crate::identity::{Device, Process};
use crate::referee::Sitting;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seeker {
    pub device: Device,
    pub process: Process,
    /// Once they have been paired.
    pub table: Option<TableId>,
}

impl Store {
    /// Whoever has waited longest comes first.
    pub async fn seekers(&self) -> Result<Vec<Seeker>, Fault> {
        let query = sqlx::query_as("SELECT device, process, table_id FROM seekers ORDER BY since, device");
        let rows: Vec<(String, i64, Option<String>)> =
            self.database.read(query.fetch_all(&self.database.readers)).await?;
        let seeker = |(device, process, table): (String, i64, Option<String>)| {
            let table = table.and_then(|table| TableId::read(&table));
            Some(Seeker { device: Device::from_stored(&device)?, process: process as Process, table })
        };
        Ok(rows.into_iter().filter_map(seeker).collect())
    }

    /// One who comes back through another process keeps their place.
    pub async fn add_seeker(&self, device: Device, process: Process, since: u64) -> Result<(), Fault> {
        let statement = "INSERT INTO seekers (device, process, since) VALUES ($1, $2, $3)
            ON CONFLICT (device) DO UPDATE SET process = excluded.process";
        let query = sqlx::query(statement).bind(device.as_stored()).bind(i64::from(process)).bind(since as i64);
        self.database.write(query.execute(&self.database.writers)).await.and(Ok(()))
    }

    pub async fn remove_seeker(&self, device: Device, process: Process) -> Result<(), Fault> {
        let query = sqlx::query("DELETE FROM seekers WHERE device = $1 AND process = $2");
        let query = query.bind(device.as_stored()).bind(i64::from(process));
        self.database.write(query.execute(&self.database.writers)).await.and(Ok(()))
    }

    /// Stores the table for two seekers, unless one of them has just been paired elsewhere or has stopped.
    pub async fn pair(&self, sitting: &Sitting) -> Result<Written, Fault> {
        let pairing = async {
            let mut transaction = self.database.writers.begin().await?;
            for device in sitting.devices() {
                let claim = sqlx::query("UPDATE seekers SET table_id = $1 WHERE device = $2 AND table_id IS NULL");
                let claim = claim.bind(sitting.table.id.as_str()).bind(device.as_stored());
                if claim.execute(&mut *transaction).await?.rows_affected() == 0 {
                    return Ok(Written::Overtaken);
                }
            }
            write_all(&mut transaction, &[Change::between(None, sitting)]).await?;
            transaction.commit().await?;
            Ok(Written::Durably)
        };
        self.database.write(pairing).await
    }
}
