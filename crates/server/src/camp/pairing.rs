//! Finding opponents. Visitors only note that they seek; each round then brings the database's queue into line.

use tamarack_protocol::{News, TableId};

use super::outbox::Outbox;
use super::state::Camp;
use crate::identity::Device;
use crate::referee::Sitting;
use crate::store::{Fault, Seeker};

/// Those who seek through this process.
#[derive(Default)]
pub struct Seekers {
    here: Vec<LocalSeeker>,
    /// Those who have stopped since the last round.
    gone: Vec<Device>,
}

#[derive(Clone)]
struct LocalSeeker {
    device: Device,
    outbox: Outbox,
    /// In wall time, since play time can stand still.
    since: u64,
}

impl Seekers {
    pub fn add(&mut self, device: Device, outbox: &Outbox, since: u64) {
        self.here.push(LocalSeeker { device, outbox: outbox.clone(), since });
    }

    pub fn has(&self, outbox: &Outbox) -> bool {
        self.here.iter().any(|seeker| seeker.outbox.is(outbox))
    }

    /// Its device keeps its place, or its pairing, while another of its connections seeks.
    pub fn remove(&mut self, outbox: &Outbox) {
        let Some(place) = self.here.iter().position(|seeker| seeker.outbox.is(outbox)) else { return };
        let device = self.here.remove(place).device;
        if self.here.iter().all(|seeker| seeker.device != device) {
            self.gone.push(device);
        }
    }
}

impl Camp {
    pub async fn pair_seekers(&self) -> Result<(), Fault> {
        self.remove_those_who_stopped().await?;
        let here = self.seekers.lock().here.clone();
        self.metrics.seekers.set(here.len() as i64);
        if here.is_empty() {
            return Ok(());
        }
        let queue = self.queue().await?;
        for seeker in here.iter().filter(|seeker| queue.iter().all(|queued| queued.device != seeker.device)) {
            self.store.add_seeker(seeker.device, self.process, seeker.since).await?;
        }
        let mut unpaired = self.queue().await?;
        unpaired.retain(|seeker| seeker.table.is_none());
        for pair in unpaired.chunks_exact(2) {
            let devices = [pair[0].device, pair[1].device];
            let mut sitting = Sitting::between_strangers(TableId::from_bytes(rand::random()), devices, self.now());
            sitting.table.number = 1;
            self.store.pair(&sitting).await?;
        }
        self.tell_seekers(&self.queue().await?);
        Ok(())
    }

    async fn remove_those_who_stopped(&self) -> Result<(), Fault> {
        let gone = self.seekers.lock().gone.clone();
        for &device in &gone {
            self.store.remove_seeker(device, self.process).await?;
        }
        self.seekers.lock().gone.drain(..gone.len());
        Ok(())
    }

    /// Without those whose process has ended.
    async fn queue(&self) -> Result<Vec<Seeker>, Fault> {
        let mut queue = self.store.seekers().await?;
        let pulse = self.pulse.read();
        queue.retain(|seeker| !pulse.processes.has_ended(seeker.process));
        Ok(queue)
    }

    fn tell_seekers(&self, queue: &[Seeker]) {
        let others = self.pulse.read().devices.saturating_sub(1);
        let seekers = self.seekers.lock();
        // One who has stopped and begun again would be told of their last pairing.
        for seeker in seekers.here.iter().filter(|seeker| !seekers.gone.contains(&seeker.device)) {
            let table = queue.iter().find(|queued| queued.device == seeker.device).and_then(|queued| queued.table);
            seeker.outbox.send(&News::Seeking { others, table });
        }
    }
}
