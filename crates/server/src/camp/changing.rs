//! The one way to change a table: referee, store, and only then tell anybody.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use tamarack_protocol::Cause;

use super::room::Room;
use super::state::Camp;
use crate::identity::Device;
use crate::push::Delivery;
use crate::referee::{Audience, CampersTurn, Sitting, Subscriber};
use crate::store::{Change, Fault, LoadFault, Written};
use crate::time::Now;

/// Each loss is another process's win, so this many in a row mean that the table is being flooded.
const MOST_RACES: usize = 10;

/// What is done to a table. It is tried again if another process came first.
pub type Edit<'a> = &'a (dyn Fn(&mut Sitting, Now) -> Result<(), Cause> + Sync);

impl Camp {
    pub(super) async fn change(self: &Arc<Self>, room: &Arc<Room>, edit: Edit<'_>) -> Result<(), Cause> {
        let mut cached = room.sitting.lock().await;
        let mut is_fresh = cached.is_none();
        if is_fresh {
            self.load(room, &mut cached).await?;
        }
        for _ in 0..MOST_RACES {
            let before = cached.as_ref().ok_or(Cause::NoSuchTable)?;
            let now = self.now();
            let outcome = self.referee(room, before, edit, now);
            let needs_write = outcome.as_ref().is_ok_and(|(after, _)| after != before);
            // A write finds out whether another process has changed the table. Any other answer has to look.
            if !needs_write && !is_fresh && self.may_be_behind() {
                self.load(room, &mut cached).await?;
                is_fresh = true;
                continue;
            }
            let (mut after, subscribers) = outcome?;
            if needs_write {
                after.table.number += 1;
                if self.write(Change::between(Some(before), &after)).await? == Written::Overtaken {
                    self.load(room, &mut cached).await?;
                    is_fresh = true;
                    continue;
                }
            }
            room.publish(&after, now);
            self.wake_camper(room, &after);
            for subscriber in subscribers {
                self.notify(room, subscriber);
            }
            *cached = Some(after);
            return Ok(());
        }
        Err(Cause::TooFast)
    }

    /// The table after the edit, and who is to be told of their turn.
    fn referee(
        &self,
        room: &Room,
        before: &Sitting,
        edit: Edit,
        now: Now,
    ) -> Result<(Sitting, Vec<Subscriber>), Cause> {
        let mut after = before.clone();
        after.keep_time(now);
        edit(&mut after, now)?;
        self.with_audience(room, |audience| after.attend(audience, now))?;
        after.lease_campers_turn(self.process, &self.pulse.read().processes, now);
        let subscribers = after.take_notices();
        Ok((after, subscribers))
    }

    fn with_audience<T>(&self, room: &Room, look: impl FnOnce(&Audience) -> T) -> T {
        let pulse = self.pulse.read();
        look(&Audience { process: self.process, processes: &pulse.processes, watchers: &room.watchers() })
    }

    /// Stores a new table, unless there is one with its id.
    pub(super) async fn add(&self, mut sitting: Sitting) -> Result<(), Fault> {
        let room = self.room(sitting.table.id);
        let _turn = room.sitting.lock().await;
        sitting.table.number = 1;
        self.write(Change::between(None, &sitting)).await.and(Ok(()))
    }

    async fn write(&self, change: Change) -> Result<Written, Fault> {
        self.store.write(change).await.inspect_err(|Fault| self.is_unsure.store(true, Ordering::Relaxed))
    }

    pub(super) fn may_be_behind(&self) -> bool {
        self.pulse.read().has_peers || self.is_unsure.load(Ordering::Relaxed)
    }

    /// Reads the table afresh, and tells its watchers.
    pub(super) async fn load(&self, room: &Room, cached: &mut Option<Sitting>) -> Result<(), Fault> {
        *cached = self.store.load(room.id).await.map_err(|fault| self.note_load_fault(room, fault))?;
        room.is_unreadable.store(false, Ordering::Relaxed);
        let Some(sitting) = cached else {
            room.publish_removal();
            return Ok(());
        };
        room.publish(sitting, self.now());
        // Another process may have taken this one for ended, or have seated a device that watches here.
        if !self.with_audience(room, |audience| sitting.agrees_with(audience)) {
            room.needs_refresh.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    fn note_load_fault(&self, room: &Room, fault: LoadFault) -> Fault {
        match fault {
            LoadFault::Database => self.is_unsure.store(true, Ordering::Relaxed),
            LoadFault::Unreadable => {
                if !room.is_unreadable.swap(true, Ordering::Relaxed) {
                    // The whole id would let a reader of the log in.
                    let start = &room.id.as_str()[..6];
                    tracing::error!("the table whose id starts with {start} is damaged, or needs a later build");
                }
            }
        }
        Fault
    }

    /// Loads the table if the one in memory is older than `number`.
    pub(super) async fn catch_up(&self, room: &Room, number: u32) -> Result<(), Fault> {
        let mut cached = room.sitting.lock().await;
        if cached.as_ref().is_none_or(|sitting| sitting.table.number < number) {
            self.load(room, &mut cached).await?;
        }
        Ok(())
    }

    /// Does what follows from the time, and from who is here.
    pub(super) async fn refresh(self: &Arc<Self>, room: &Arc<Room>) {
        self.refresh_with(room, &|_, _| Ok(())).await;
    }

    /// The same, once a device that was last heard from at `heard_at` no longer has the table in view.
    pub(super) async fn refresh_after_look(self: &Arc<Self>, room: &Arc<Room>, device: Device, heard_at: u64) {
        let note_it: Edit = &|sitting, _| {
            sitting.note_end_of_look(device, heard_at);
            Ok(())
        };
        self.refresh_with(room, note_it).await;
    }

    async fn refresh_with(self: &Arc<Self>, room: &Arc<Room>, edit: Edit<'_>) {
        let has_failed = matches!(self.change(room, edit).await, Err(Cause::Storage | Cause::TooFast));
        if has_failed && !room.is_unreadable.load(Ordering::Relaxed) {
            self.unrefreshed.lock().insert(room.id, room.clone());
        }
    }

    pub(super) fn refresh_soon(self: &Arc<Self>, room: Arc<Room>) {
        let camp = self.clone();
        self.tasks.spawn(async move { camp.refresh(&room).await });
    }

    fn wake_camper(self: &Arc<Self>, room: &Arc<Room>, sitting: &Sitting) {
        if sitting.is_leased_to(self.process)
            && let Some(turn) = sitting.campers_turn()
            && !room.is_camper_thinking.swap(true, Ordering::Relaxed)
        {
            let camp = self.clone();
            let room = room.clone();
            self.tasks.spawn(async move { camp.move_for_camper(&room, turn).await });
        }
    }

    /// If this fails, the table's deadline brings it up again.
    async fn move_for_camper(self: &Arc<Self>, room: &Arc<Room>, turn: CampersTurn) {
        let began = Instant::now();
        let chosen = self.campers.choose(turn).await;
        self.metrics.camper_wait_seconds.observe(began.elapsed().as_secs_f64());
        let Some(played) = chosen else { return room.is_camper_thinking.store(false, Ordering::Relaxed) };
        let moved = self.change(room, &|sitting, now| sitting.make_campers_move(turn.step, played, now)).await;
        room.is_camper_thinking.store(false, Ordering::Relaxed);
        if moved.is_ok() {
            self.metrics.moves.inc();
        }
        // The next turn may be a camper's too.
        if matches!(moved, Ok(()) | Err(Cause::Stale)) {
            self.refresh(room).await;
        }
    }

    fn notify(self: &Arc<Self>, room: &Arc<Room>, subscriber: Subscriber) {
        let camp = self.clone();
        let room = room.clone();
        self.tasks.spawn(async move {
            match camp.push.tell(&subscriber, room.id, camp.now().wall).await {
                Delivery::Taken => {
                    camp.metrics.notices.inc();
                }
                Delivery::Failed => {}
                Delivery::Dead => {
                    let drop_it: Edit = &|sitting, _| {
                        sitting.drop_subscription(&subscriber.subscription.endpoint);
                        Ok(())
                    };
                    camp.change(&room, drop_it).await.ok();
                }
            }
        });
    }
}
