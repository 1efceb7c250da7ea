//! Which process chooses a camper's move. It is in the row, so that the others neither repeat the work nor poll for it.

use serde::{Deserialize, Serialize};

use super::sitting::Sitting;
use crate::identity::{Process, Processes};
use crate::time::Now;

const LEASE_MS: u64 = 5000;
/// A holder that is still running gets this long to renew it.
const RENEWAL_MS: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lease {
    process: Process,
    step: u32,
    until: u64,
}

impl Sitting {
    fn present_lease(&self) -> Option<Lease> {
        self.lease.filter(|lease| lease.step == self.table.step)
    }

    /// Gives this process the move of the camper on turn, unless another is at it.
    pub fn lease_campers_turn(&mut self, process: Process, processes: &Processes, now: Now) {
        if self.camper_on_turn().is_none() {
            self.lease = None;
            return;
        }
        let is_free = match self.present_lease() {
            None => true,
            Some(lease) if lease.process == process => now.play >= lease.until,
            Some(lease) => processes.has_ended(lease.process) || now.play >= lease.until + RENEWAL_MS,
        };
        if is_free {
            self.lease = Some(Lease { process, step: self.table.step, until: now.play + LEASE_MS });
        }
    }

    pub fn is_leased_to(&self, process: Process) -> bool {
        self.present_lease().is_some_and(|lease| lease.process == process)
    }

    pub(super) fn camper_deadline(&self) -> Option<u64> {
        self.camper_on_turn()?;
        Some(self.present_lease().map_or(self.turn_began_at + LEASE_MS, |lease| lease.until))
    }
}
