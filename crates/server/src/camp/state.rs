//! What all the connections of a process share.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};

use parking_lot::{Mutex, RwLock};
use tamarack_protocol::TableId;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::pairing::Seekers;
use super::room::Room;
use crate::campers::Campers;
use crate::identity::{Device, Process};
use crate::limits::{Limiter, Limits, Tally};
use crate::metrics::Metrics;
use crate::push::{HttpSender, Push};
use crate::store::{Location, Pulse, Store};
use crate::time::{Now, PlayTime, SILENCE_MS, WallClock};

pub struct Config {
    pub database: Location,
    /// Where others can reach the page.
    pub address: Option<String>,
    pub limits: Limits,
    pub clock: WallClock,
    pub http_sender: HttpSender,
}

pub struct Camp {
    pub metrics: Metrics,
    pub(super) store: Store,
    pub(super) process: Process,
    pub(super) address: Option<String>,
    pub(super) limiter: Limiter,
    pub(super) campers: Campers,
    pub(super) push: Push,
    pub(super) clock: WallClock,
    pub(super) play_time: Mutex<PlayTime>,
    pub(super) pulse: RwLock<Pulse>,
    /// A table is in memory for as long as anybody uses it.
    pub(super) rooms: Mutex<HashMap<TableId, Weak<Room>>>,
    /// Those whose refresh has failed. They are held until the next try, though their watchers may have gone.
    pub(super) unrefreshed: Mutex<HashMap<TableId, Arc<Room>>>,
    /// Each with how many connections it has.
    pub(super) devices: Mutex<Tally<Device>>,
    pub(super) seekers: Mutex<Seekers>,
    /// A write or a read has failed, so the database may have something that this process has not.
    pub(super) is_unsure: AtomicBool,
    /// It is cancelled, and replaced, to send the present connections to another process.
    pub(super) dismissal: Mutex<CancellationToken>,
    pub(super) tasks: TaskTracker,
}

impl Camp {
    pub async fn open(config: Config) -> anyhow::Result<Arc<Self>> {
        let Config { database, address, limits, clock, http_sender } = config;
        let metrics = Metrics::default();
        let store = Store::open(&database, &metrics).await?;
        let (process, play) = store.add_process().await?;
        let camp = Arc::new(Self {
            metrics,
            process,
            address,
            limiter: Limiter::new(limits),
            campers: Campers::new(limits.waiting_campers)?,
            push: Push::new(&store, http_sender).await?,
            play_time: Mutex::new(PlayTime::starting_at(Now { play, wall: clock() })),
            clock,
            store,
            pulse: RwLock::default(),
            rooms: Mutex::default(),
            unrefreshed: Mutex::default(),
            dismissal: Mutex::default(),
            devices: Mutex::default(),
            seekers: Mutex::default(),
            is_unsure: AtomicBool::new(false),
            tasks: TaskTracker::new(),
        });
        camp.beat().await?;
        Ok(camp)
    }

    pub fn now(&self) -> Now {
        self.play_time.lock().at((self.clock)())
    }

    /// Whether the database took the last beats.
    pub fn is_healthy(&self) -> bool {
        !self.play_time.lock().has_stopped((self.clock)())
    }

    /// Whether other processes may be running the clocks while this one can store no move.
    pub fn is_cut_off(&self) -> bool {
        let silence = self.play_time.lock().since_last_beat((self.clock)());
        silence >= SILENCE_MS && self.pulse.read().processes.running.len() > 1
    }

    /// It is cancelled when a connection that begins now should go to another process.
    pub fn dismissal(&self) -> CancellationToken {
        self.dismissal.lock().child_token()
    }

    /// Waits until no camper thinks, and no notice or other change is under way.
    pub async fn settle(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    pub(super) fn room(&self, id: TableId) -> Arc<Room> {
        let mut rooms = self.rooms.lock();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room::new(id));
            rooms.insert(id, Arc::downgrade(&room));
            room
        })
    }

    pub(super) fn rooms_in_use(&self) -> Vec<Arc<Room>> {
        let mut rooms = self.rooms.lock();
        rooms.retain(|_, room| room.strong_count() > 0);
        rooms.values().filter_map(Weak::upgrade).collect()
    }
}
