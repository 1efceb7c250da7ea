//! What the server knows of a device, and of a pass: only a hash of the secret.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tamarack_protocol::{Id, PassId, TableId};

/// The hash of a device's key. It has no `Display`, so that it cannot slip into a log.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Device(Id);

impl Device {
    /// `None` for a key that is too short to be a secret, or needlessly long.
    pub fn with_key(key: &str) -> Option<Self> {
        (32..=128).contains(&key.len()).then(|| Self(hash(&["device", key])))
    }

    pub fn from_stored(text: &str) -> Option<Self> {
        Id::read(text).map(Self)
    }

    pub fn as_stored(&self) -> &str {
        self.0.as_str()
    }

    /// The id of the table that this device makes with this token. Nobody else can work it out.
    pub fn table_for(self, token: &str) -> TableId {
        TableId(hash(&["table", self.as_stored(), token]))
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a device")
    }
}

pub fn hash_of_pass(pass: PassId) -> String {
    hash(&["pass", pass.as_str()]).as_str().to_owned()
}

fn hash(parts: &[&str]) -> Id {
    let digest = Sha256::digest(parts.join("\n"));
    Id::from_bytes(std::array::from_fn(|place| digest[place]))
}

/// One run of the server. Each gets a higher number than all before it.
pub type Process = u32;

/// Which processes were running at the last beat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Processes {
    pub running: Vec<Process>,
    pub newest: Process,
}

impl Processes {
    /// One that is newer than the last beat has only just started.
    pub fn has_ended(&self, process: Process) -> bool {
        process <= self.newest && !self.running.contains(&process)
    }
}
