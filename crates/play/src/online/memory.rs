//! What a device keeps for one server: its key, the tables where it sits, and moves that are on their way.
//!
//! None of it is under `tamarack.`, so Export, Import and Reset never see it. Apart from the key, it is a copy of what
//! the server has or is about to get, so a value that cannot be read is simply passed over.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tamarack_protocol::{Path, TableId};

use crate::profile::{Area, Host};

const KEY: &str = "key";
const HAS_SAT: &str = "has-sat";
/// Each of these is followed by a table's id.
const TABLE: &str = "table.";
const MOVE: &str = "move.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredTable {
    /// The server's last message about it.
    pub message: String,
    /// When its position last changed, by the device's clock.
    pub changed_at: u64,
    /// Whether its finished game is among the device's own.
    pub is_kept: bool,
}

/// A move that the server has yet to confirm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingMove {
    pub step: u32,
    #[serde(rename = "move")]
    pub path: Path,
}

pub struct Memory {
    prefix: String,
}

impl Memory {
    pub fn for_server(address: &str) -> Self {
        Self { prefix: format!("tamarack-online.{address} ") }
    }

    pub fn has_key_of(&self, browsers_key: &str) -> bool {
        browsers_key.starts_with(&self.prefix)
    }

    fn read<T: DeserializeOwned>(&self, host: &dyn Host, name: &str) -> Option<T> {
        let text = host.read(Area::Device, &format!("{}{name}", self.prefix)).ok()??;
        let stored: Value = serde_json::from_str(&text).ok()?;
        T::deserialize(&stored["value"]).ok()
    }

    /// Returns whether storage took it.
    fn write(&self, host: &dyn Host, name: &str, value: Option<Value>) -> bool {
        let text = value.map(|value| json!({ "version": 1, "value": value }).to_string());
        host.write(Area::Device, &format!("{}{name}", self.prefix), text.as_deref()).is_ok()
    }

    fn names(&self, host: &dyn Host) -> Vec<String> {
        let keys = host.keys().unwrap_or_default();
        keys.iter().filter_map(|key| key.strip_prefix(&self.prefix)).map(str::to_owned).collect()
    }

    pub fn key(&self, host: &dyn Host) -> Option<String> {
        self.read(host, KEY)
    }

    pub fn store_key(&self, host: &dyn Host, key: &str) -> bool {
        self.write(host, KEY, Some(key.into()))
    }

    /// Whether the device has ever had a seat, so that the server may have its name.
    pub fn has_sat(&self, host: &dyn Host) -> bool {
        self.read(host, HAS_SAT).unwrap_or(false)
    }

    pub fn note_seat(&self, host: &dyn Host) {
        self.write(host, HAS_SAT, Some(true.into()));
    }

    pub fn table_ids(&self, host: &dyn Host) -> Vec<TableId> {
        self.names(host).iter().filter_map(|name| TableId::read(name.strip_prefix(TABLE)?)).collect()
    }

    pub fn table(&self, host: &dyn Host, id: TableId) -> Option<StoredTable> {
        self.read(host, &format!("{TABLE}{id}"))
    }

    pub fn store_table(&self, host: &dyn Host, id: TableId, table: Option<&StoredTable>) -> bool {
        self.write(host, &format!("{TABLE}{id}"), table.map(|table| json!(table)))
    }

    pub fn pending_move(&self, host: &dyn Host, id: TableId) -> Option<PendingMove> {
        self.read(host, &format!("{MOVE}{id}"))
    }

    pub fn store_pending_move(&self, host: &dyn Host, id: TableId, pending: Option<&PendingMove>) -> bool {
        self.write(host, &format!("{MOVE}{id}"), pending.map(|pending| json!(pending)))
    }

    pub fn erase(&self, host: &dyn Host) {
        for name in self.names(host) {
            self.write(host, &name, None);
        }
    }
}
