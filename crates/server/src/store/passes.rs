//! Passes, which carry a device's seats to another.

use tamarack_protocol::{PASS_MINUTES, PassId};

use super::Fault;
use super::connect::Store;
use crate::identity::{Device, hash_of_pass};

impl Store {
    /// Making the same pass again neither renews nor frees it.
    pub async fn make_pass(&self, pass: PassId, device: Device, wall: u64) -> Result<(), Fault> {
        let query =
            sqlx::query("INSERT INTO passes (hash, device, expires_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let query = query.bind(hash_of_pass(pass)).bind(device.as_stored()).bind((wall + PASS_MINUTES * 60_000) as i64);
        self.database.write(query.execute(&self.database.writers)).await.and(Ok(()))
    }

    /// The device that made the pass. Only the first other device to ask gets it, as often as it has to ask.
    pub async fn use_pass(&self, pass: PassId, device: Device, wall: u64) -> Result<Option<Device>, Fault> {
        let statement = "UPDATE passes SET used_by = $2
            WHERE hash = $1 AND expires_at > $3 AND device <> $2 AND (used_by IS NULL OR used_by = $2) RETURNING device";
        let query = sqlx::query_scalar(statement).bind(hash_of_pass(pass)).bind(device.as_stored()).bind(wall as i64);
        let makers: Vec<String> = self.database.write(query.fetch_all(&self.database.writers)).await?;
        Ok(makers.first().and_then(|maker| Device::from_stored(maker)))
    }

    pub async fn remove_passes_of(&self, device: Device) -> Result<(), Fault> {
        let query = sqlx::query("DELETE FROM passes WHERE device = $1 OR used_by = $1").bind(device.as_stored());
        self.database.write(query.execute(&self.database.writers)).await.and(Ok(()))
    }

    pub async fn remove_old_passes(&self, wall: u64) -> Result<(), Fault> {
        let query = sqlx::query("DELETE FROM passes WHERE expires_at <= $1").bind(wall as i64);
        self.database.write(query.execute(&self.database.writers)).await.and(Ok(()))
    }
}
