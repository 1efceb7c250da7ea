//! The processes that serve this database, and their beats.

use super::Fault;
use super::connect::Store;
use crate::identity::{Process, Processes};
use crate::time::SILENCE_MS;

/// One that has been silent for this much play time is forgotten.
const MEMORY_MS: i64 = 60_000;

/// What a beat learns.
#[derive(Clone, Debug, Default)]
pub struct Pulse {
    pub play_time: u64,
    pub processes: Processes,
    /// Whether another process may have written lately.
    pub has_peers: bool,
    /// How many are connected to all the processes.
    pub devices: u32,
}

impl Store {
    /// Returns the new process, and the play time to go on from.
    pub async fn add_process(&self) -> Result<(Process, u64), Fault> {
        let statement = "INSERT INTO processes (id, play_time, devices)
            SELECT max(id) + 1, max(play_time), 0 FROM processes WHERE true ON CONFLICT DO NOTHING RETURNING id, play_time";
        loop {
            let added: Vec<(i64, i64)> =
                self.database.write(sqlx::query_as(statement).fetch_all(&self.database.writers)).await?;
            if let [(id, play_time)] = added[..] {
                return Ok((id as Process, play_time as u64));
            }
        }
    }

    pub async fn beat(&self, process: Process, play_time: u64, devices: usize) -> Result<Pulse, Fault> {
        let statement = "INSERT INTO processes (id, play_time, devices) VALUES ($1, $2, $3)
            ON CONFLICT (id) DO UPDATE SET play_time = excluded.play_time, devices = excluded.devices";
        let beat = sqlx::query(statement).bind(i64::from(process)).bind(play_time as i64).bind(devices as i64);
        self.database.write(beat.execute(&self.database.writers)).await?;

        // The readers may have a long queue, and a late beat stops the clocks.
        let all = sqlx::query_as("SELECT id, play_time, devices FROM processes WHERE id > 0");
        let all: Vec<(i64, i64, i64)> = self.database.read(all.fetch_all(&self.database.writers)).await?;
        let latest = all.iter().map(|&(_, play_time, _)| play_time).max().unwrap_or(0);
        let mut pulse = Pulse { play_time: latest as u64, has_peers: all.len() > 1, ..Pulse::default() };
        for (id, play_time, devices) in all {
            pulse.processes.newest = pulse.processes.newest.max(id as Process);
            if id == i64::from(process) || latest - play_time < SILENCE_MS as i64 {
                pulse.processes.running.push(id as Process);
                pulse.devices += devices as u32;
            }
        }
        pulse.processes.running.sort_unstable();
        Ok(pulse)
    }

    /// The newest stays, so that no number is given twice.
    pub async fn forget_old_processes(&self, play_time: u64) -> Result<(), Fault> {
        let processes =
            sqlx::query("DELETE FROM processes WHERE play_time < $1 AND id < (SELECT max(id) FROM processes)");
        self.database.write(processes.bind(play_time as i64 - MEMORY_MS).execute(&self.database.writers)).await?;
        let seekers = sqlx::query("DELETE FROM seekers WHERE process NOT IN (SELECT id FROM processes)");
        self.database.write(seekers.execute(&self.database.writers)).await.and(Ok(()))
    }
}
