//! Telling the other processes at once which tables have changed. A ring can be lost, so they also look for themselves.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::PgListener;
use tamarack_protocol::TableId;

use super::connect::{Database, Location, Store};
use super::writer::Change;

const CHANNEL: &str = "tamarack";

impl Database {
    /// It comes after the commit, because inside one it would take a lock on the whole database.
    pub(super) fn ring(self: &Arc<Self>, changes: &[Change]) {
        if !matches!(self.location, Location::Postgres(_)) {
            return;
        }
        let mut news = self.ringer.to_string();
        for change in changes {
            write!(news, " {}:{}", change.id, change.number).expect("a string takes any text");
        }
        let database = self.clone();
        tokio::spawn(async move {
            let ring = sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(news);
            database.read(ring.execute(&database.readers)).await.ok();
        });
    }
}

impl Store {
    /// Calls `changed` with each table that another process has written, and its number. It returns at once on SQLite.
    pub async fn answer_doorbell(&self, changed: impl Fn(TableId, u32)) {
        let Location::Postgres(url) = &self.database.location else { return };
        let own_name = self.database.ringer.to_string();
        loop {
            if let Ok(mut listener) = PgListener::connect(url.as_str()).await
                && listener.listen(CHANNEL).await.is_ok()
            {
                while let Ok(ring) = listener.recv().await {
                    let mut words = ring.payload().split(' ');
                    if words.next() != Some(&own_name) {
                        for (id, number) in words.filter_map(read_change) {
                            changed(id, number);
                        }
                    }
                }
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

fn read_change(word: &str) -> Option<(TableId, u32)> {
    let (id, number) = word.split_once(':')?;
    Some((TableId::read(id)?, number.parse().ok()?))
}
