//! What a process does by itself. Any process may do any of it, and none relies on another.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tamarack_protocol::TableId;
use tokio::time::MissedTickBehavior;

use super::room::Room;
use super::state::Camp;
use crate::store::Fault;
use crate::time::{BEAT_MS, Now};

/// A row that cannot be read is looked at this often. A later build may be waiting to enforce its deadline.
const UNREADABLE_MS: u64 = 60_000;

impl Camp {
    /// Runs for ever.
    pub async fn do_chores(self: Arc<Self>) {
        tokio::join!(
            every(BEAT_MS, || self.beat()),
            every(BEAT_MS, || async {
                self.dismiss_if_cut_off();
                Ok(())
            }),
            every(BEAT_MS / 2, || self.enforce_deadlines()),
            every(BEAT_MS, || self.pair_seekers()),
            every(2000, || self.look_for_changes()),
            every(30_000, || self.tidy()),
            self.store.answer_doorbell(|id, number| self.hear_of_change(id, number)),
        );
    }

    /// Lets play time go on, and learns which other processes are running.
    pub async fn beat(self: &Arc<Self>) -> Result<(), Fault> {
        let devices = self.devices.lock().number_of_keys();
        let pulse = self.store.beat(self.process, self.now().play, devices).await?;
        self.play_time.lock().beat(Now { play: pulse.play_time, wall: (self.clock)() });
        let before = std::mem::replace(&mut *self.pulse.write(), pulse.clone());
        // Those who were here through it are away now.
        if before.processes.running.iter().any(|&process| pulse.processes.has_ended(process)) {
            for room in self.rooms_in_use() {
                room.needs_refresh.store(true, Ordering::Relaxed);
            }
        }
        Ok(())
    }

    /// Its players would otherwise stay, and run out of time on the clocks of the others.
    pub fn dismiss_if_cut_off(&self) {
        if self.is_cut_off() {
            std::mem::take(&mut *self.dismissal.lock()).cancel();
        }
    }

    pub async fn enforce_deadlines(self: &Arc<Self>) -> Result<(), Fault> {
        let due = self.store.due_tables(self.now().play).await?;
        let enforcing = due.into_iter().map(|(id, number)| self.enforce_deadline(id, number));
        futures_util::future::join_all(enforcing).await.into_iter().collect()
    }

    async fn enforce_deadline(self: &Arc<Self>, id: TableId, number: u32) -> Result<(), Fault> {
        let room = self.room(id);
        let caught_up = self.catch_up(&room, number).await;
        if room.is_unreadable.load(Ordering::Relaxed) {
            return self.store.postpone(id, number, self.now().play + UNREADABLE_MS).await;
        }
        caught_up?;
        self.refresh(&room).await;
        let mut cached = room.sitting.lock().await;
        if let Some(expired) = cached.as_ref().filter(|sitting| sitting.has_expired(self.now())) {
            self.store.remove(id, expired.table.number).await?;
            self.load(&room, &mut cached).await?;
        }
        Ok(())
    }

    fn hear_of_change(self: &Arc<Self>, id: TableId, number: u32) {
        if let Some(room) = self.rooms.lock().get(&id).and_then(Weak::upgrade) {
            self.catch_up_soon(room, number);
        }
    }

    fn catch_up_soon(self: &Arc<Self>, room: Arc<Room>, number: u32) {
        let camp = self.clone();
        self.tasks.spawn(async move { camp.catch_up(&room, number).await });
    }

    /// Makes up for a doorbell that was lost, and for writes that failed.
    pub async fn look_for_changes(self: &Arc<Self>) -> Result<(), Fault> {
        let unrefreshed = std::mem::take(&mut *self.unrefreshed.lock());
        for room in unrefreshed.into_values() {
            self.refresh_soon(room);
        }
        let rooms = self.rooms_in_use();
        self.metrics.tables.set(rooms.len() as i64);
        for room in &rooms {
            if room.needs_refresh.swap(false, Ordering::Relaxed) {
                self.refresh_soon(room.clone());
            }
        }
        let was_unsure = self.is_unsure.swap(false, Ordering::Relaxed);
        if !was_unsure && !self.may_be_behind() {
            return Ok(());
        }
        let ids: Vec<TableId> = rooms.iter().map(|room| room.id).collect();
        let stored =
            self.store.numbers(&ids).await.inspect_err(|Fault| self.is_unsure.store(true, Ordering::Relaxed))?;
        let stored: HashMap<TableId, u32> = stored.into_iter().collect();
        for room in rooms {
            // One that is missing has been removed, which loading it finds out.
            let number = stored.get(&room.id).copied().unwrap_or(u32::MAX);
            if number > room.number() {
                self.catch_up_soon(room, number);
            }
        }
        Ok(())
    }

    async fn tidy(&self) -> Result<(), Fault> {
        self.limiter.tidy();
        self.store.forget_old_processes(self.now().play).await?;
        self.store.remove_old_passes(self.now().wall).await
    }
}

/// A fault has been logged, and the next round tries again.
async fn every<Chore: Future<Output = Result<(), Fault>>>(ms: u64, chore: impl Fn() -> Chore) {
    let mut rounds = tokio::time::interval(Duration::from_millis(ms));
    rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        rounds.tick().await;
        chore().await.ok();
    }
}
