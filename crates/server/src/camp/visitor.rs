//! One connection: it reads requests, holds them to the limits, and answers each.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use governor::DefaultDirectRateLimiter;
use serde::Deserialize;
use tamarack_protocol::{
    Act, Cause, Code, Command, HouseRules, Introduction, MOST_BYTES, MOST_TABLES, News, PassId, Request, TableId,
    VERSION,
};

use super::changing::Edit;
use super::outbox::{self, Inbox, Outbox};
use super::room::Room;
use super::state::Camp;
use crate::identity::Device;
use crate::limits::{Address, MOST_WATCHED};
use crate::push;
use crate::referee::{Actor, Sitting};

/// A sender that goes on for this many messages after it was told to slow down is dropped.
const MOST_TOO_FAST: u32 = 100;

/// The tables where a request has given the device a seat.
type Outcome = Result<Vec<TableId>, Cause>;

pub struct Visitor {
    camp: Arc<Camp>,
    address: Address,
    origin: Option<String>,
    outbox: Outbox,
    /// Once it has said hello.
    device: Option<Device>,
    watched: BTreeMap<TableId, Arc<Room>>,
    pace: DefaultDirectRateLimiter,
    too_fast_in_a_row: u32,
    /// The play time of its last sign of life.
    heard_at: u64,
}

impl Visitor {
    pub fn arrive(camp: Arc<Camp>, address: IpAddr, origin: Option<String>) -> Result<(Self, Inbox), Cause> {
        let address = address.into();
        camp.limiter.connect(address).inspect_err(|&cause| camp.metrics.count_refusal(cause))?;
        camp.metrics.connections.inc();
        let (outbox, inbox) = outbox::channel();
        let pace = camp.limiter.for_messages();
        let watched = BTreeMap::new();
        Ok((
            Self { camp, address, origin, outbox, device: None, watched, pace, too_fast_in_a_row: 0, heard_at: 0 },
            inbox,
        ))
    }

    pub fn has_said_hello(&self) -> bool {
        self.device.is_some()
    }

    pub fn is_flooding(&self) -> bool {
        self.too_fast_in_a_row > MOST_TOO_FAST
    }

    /// Counts a message as a sign of life, and against the limit on their rate.
    pub fn count_message(&mut self) -> Result<(), Cause> {
        self.heard_at = self.camp.now().play;
        let paced = self.pace.check().or(Err(Cause::TooFast));
        self.too_fast_in_a_row = if paced.is_ok() { 0 } else { self.too_fast_in_a_row + 1 };
        paced
    }

    pub async fn receive(&mut self, text: &str) {
        if let Err(cause) = self.count_message() {
            return self.refuse(id_in(text), cause, cause.to_string());
        }
        if text.len() > MOST_BYTES {
            return self.refuse(None, Cause::TooLarge, Cause::TooLarge.to_string());
        }
        let Request { id, command } = match serde_json::from_str(text) {
            Ok(request) => request,
            Err(fault) => return self.refuse(id_in(text), Cause::Malformed, fault.to_string()),
        };
        match (self.grant(command).await, id) {
            (Ok(tables), Some(id)) => self.outbox.send(&News::Done { id, tables }),
            (Ok(_), None) => {}
            (Err(cause), id) => self.refuse(id, cause, cause.to_string()),
        }
    }

    pub fn refuse(&self, id: Option<u32>, cause: Cause, message: String) {
        self.camp.metrics.count_refusal(cause);
        self.outbox.send(&News::Refused { id, cause, message });
    }

    async fn grant(&mut self, command: Command) -> Outcome {
        let device = self.device.ok_or(Cause::NoHello);
        match command {
            Command::Hello { version, key } => self.greet(version, &key).await?,
            Command::Ping => self.pong(),
            Command::Watch { table, have, aside } => self.watch(device?, table, have, !aside).await?,
            Command::Unwatch { table } => self.unwatch(table),
            Command::Invite { token, rules, who } => return self.invite(device?, &token, rules, &who).await,
            Command::JoinByCode { code, who } => return self.join_by_code(device?, &code, &who).await,
            Command::Act { table, act } => self.act(device?, table, &act).await?,
            Command::Seek => self.seek(device?).await?,
            Command::StopSeeking => self.camp.seekers.lock().remove(&self.outbox),
            Command::MakePass { pass } => self.make_pass(device?, pass).await?,
            Command::UsePass { pass } => return self.use_pass(device?, pass).await,
            Command::Forget => self.forget(device?).await?,
        }
        Ok(Vec::new())
    }

    async fn greet(&mut self, version: u32, key: &str) -> Result<(), Cause> {
        if version != VERSION {
            return Err(Cause::OtherVersion);
        }
        let device = Device::with_key(key).filter(|&device| self.device.is_none_or(|known| known == device));
        let device = device.ok_or(Cause::NoHello)?;
        let camp = &self.camp;
        let tables = camp.store.live_tables_of(device).await?;
        if self.device.replace(device).is_none() {
            camp.devices.lock().add(device);
        }
        let push_key = camp.push.public_key();
        self.outbox.send(&News::Welcome { version: VERSION, tables, address: camp.address.clone(), push_key });
        Ok(())
    }

    fn pong(&mut self) {
        self.drop_removed_tables();
        let numbers = self.watched.values().map(|room| (room.id, room.number())).collect();
        self.outbox.send(&News::Pong { now: self.camp.now().play, numbers });
    }

    fn drop_removed_tables(&mut self) {
        self.watched.retain(|_, room| room.is_watched_by(&self.outbox));
    }

    async fn watch(&mut self, device: Device, id: TableId, have: u32, is_looking: bool) -> Result<(), Cause> {
        self.drop_removed_tables();
        if self.watched.len() >= MOST_WATCHED && !self.watched.contains_key(&id) {
            return Err(Cause::TooManyTables);
        }
        let room = self.camp.room(id);
        self.camp.catch_up(&room, have).await?;
        let was_looking = room.is_in_view_of(&self.outbox);
        {
            let cached = room.sitting.lock().await;
            let sitting = cached.as_ref().ok_or(Cause::NoSuchTable)?;
            room.admit(sitting, device, is_looking, &self.outbox)?;
        }
        self.watched.insert(id, room.clone());
        if was_looking && !is_looking {
            self.camp.refresh_after_look(&room, device, self.heard_at).await;
        } else {
            self.camp.refresh(&room).await;
        }
        // The table can be shown even if its new watcher could not be stored.
        if let Some(sitting) = &*room.sitting.lock().await {
            room.publish(sitting, self.camp.now());
        }
        Ok(())
    }

    fn unwatch(&mut self, id: TableId) {
        if let Some(room) = self.watched.remove(&id)
            && room.dismiss(&self.outbox)
            && let Some(device) = self.device
        {
            let camp = self.camp.clone();
            let heard_at = self.heard_at;
            self.camp.tasks.spawn(async move { camp.refresh_after_look(&room, device, heard_at).await });
        }
    }

    /// `id` is that of the table, if it is known yet.
    async fn check_can_sit(&self, device: Device, id: Option<TableId>) -> Result<(), Cause> {
        let tables = self.camp.store.live_tables_of(device).await?;
        let sits_there = id.is_some_and(|id| tables.contains(&id));
        if tables.len() < MOST_TABLES || sits_there { Ok(()) } else { Err(Cause::TooManyTables) }
    }

    async fn invite(&self, device: Device, token: &str, rules: HouseRules, who: &Introduction) -> Outcome {
        let id = device.table_for(token);
        let sitting = Sitting::invitation(id, rules, device, who, self.camp.now())?;
        self.camp.limiter.make_table(self.address)?;
        self.check_can_sit(device, Some(id)).await?;
        self.camp.add(sitting).await?;
        Ok(vec![id])
    }

    async fn join_by_code(&self, device: Device, code: &Code, who: &Introduction) -> Outcome {
        self.camp.limiter.try_secret(self.address)?;
        let id = self.camp.store.table_with_code(code).await?.ok_or(Cause::NoSuchCode)?;
        self.check_can_sit(device, Some(id)).await?;
        self.change(id, &|sitting, now| sitting.join_by_code(device, code, who, now)).await?;
        Ok(vec![id])
    }

    async fn act(&self, device: Device, id: TableId, act: &Act) -> Result<(), Cause> {
        match act {
            Act::Join { .. } => self.check_can_sit(device, Some(id)).await?,
            Act::Notify { subscription: Some(subscription) } if !push::is_sound(subscription) => {
                return Err(Cause::BadSubscription);
            }
            _ => {}
        }
        // Nobody is kept from leaving a game because its campers are busy.
        let may_seat_camper = matches!(act, Act::Resign { .. } | Act::Leave) || !self.camp.campers.are_busy();
        let actor = Actor { device, origin: self.origin.as_deref() };
        self.change(id, &|sitting, now| {
            let campers = sitting.campers();
            sitting.act(actor, act, now)?;
            if may_seat_camper || sitting.campers() <= campers { Ok(()) } else { Err(Cause::CampersBusy) }
        })
        .await?;
        if matches!(act, Act::Move { .. }) {
            self.camp.metrics.moves.inc();
        }
        Ok(())
    }

    async fn change(&self, id: TableId, edit: Edit<'_>) -> Result<(), Cause> {
        let room = self.watched.get(&id).cloned().unwrap_or_else(|| self.camp.room(id));
        self.camp.change(&room, edit).await
    }

    /// For a request about many tables, which one that is removed or unreadable must not block.
    async fn change_if_possible(&self, id: TableId, edit: Edit<'_>) -> Result<(), Cause> {
        let room = self.camp.room(id);
        match self.camp.change(&room, edit).await {
            Err(Cause::NoSuchTable) => Ok(()),
            Err(Cause::Storage) if room.is_unreadable.load(Ordering::Relaxed) => Ok(()),
            outcome => outcome,
        }
    }

    async fn seek(&self, device: Device) -> Result<(), Cause> {
        if self.camp.seekers.lock().has(&self.outbox) {
            return Ok(());
        }
        self.camp.limiter.make_table(self.address)?;
        self.check_can_sit(device, None).await?;
        self.camp.seekers.lock().add(device, &self.outbox, (self.camp.clock)());
        Ok(())
    }

    async fn make_pass(&self, device: Device, pass: PassId) -> Result<(), Cause> {
        self.camp.limiter.try_secret(self.address)?;
        Ok(self.camp.store.make_pass(pass, device, self.camp.now().wall).await?)
    }

    async fn use_pass(&self, device: Device, pass: PassId) -> Outcome {
        self.camp.limiter.try_secret(self.address)?;
        let old = self.camp.store.use_pass(pass, device, self.camp.now().wall).await?.ok_or(Cause::NoSuchPass)?;
        let tables = self.camp.store.live_tables_of(old).await?;
        let share_seats: Edit = &|sitting, _| {
            sitting.share_seats(old, device);
            Ok(())
        };
        for &id in &tables {
            self.change_if_possible(id, share_seats).await?;
        }
        Ok(tables)
    }

    async fn forget(&self, device: Device) -> Result<(), Cause> {
        self.camp.seekers.lock().remove(&self.outbox);
        self.camp.store.remove_passes_of(device).await?;
        for id in self.camp.store.all_tables_of(device).await? {
            self.change_if_possible(id, &|sitting, now| sitting.forget(device, now)).await?;
        }
        Ok(())
    }

    /// The process is stopping. Its players will be back through another in a moment, so nobody is marked as away.
    pub fn leave_quietly(mut self) {
        self.watched.clear();
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        for id in self.watched.keys().copied().collect::<Vec<_>>() {
            self.unwatch(id);
        }
        let camp = &self.camp;
        camp.seekers.lock().remove(&self.outbox);
        camp.limiter.disconnect(self.address);
        camp.metrics.connections.dec();
        if let Some(device) = self.device {
            camp.devices.lock().remove(&device);
        }
    }
}

/// The id of a request that is refused unread, if it has one.
fn id_in(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Numbered {
        id: u32,
    }
    serde_json::from_str::<Numbered>(text).ok().map(|request| request.id)
}
