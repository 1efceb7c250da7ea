//! A table with its secrets, and the one way in for what players do at it.

use serde::{Deserialize, Serialize};
use tamarack_engine::{Game, Seat};
use tamarack_protocol::{Act, Cause, Person, Phrase, Said, Snapshot, Table};

use super::attendance::DrawnCode;
use super::claim::Claim;
use super::lease::Lease;
use crate::identity::Device;
use crate::time::Now;

/// An older build drops the fields that it does not know, so this rises for a field that must survive.
const VERSION: u32 = 1;
/// A player may say one phrase in this time.
const PHRASE_MS: u64 = 2000;

/// All that is stored of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sitting {
    version: u32,
    pub table: Table,
    /// One for each chair.
    pub(super) claims: Vec<Claim>,
    pub(super) visited_at: u64,
    pub(super) turn_began_at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) drawn_code: Option<DrawnCode>,
    /// When the latest wish for a rematch was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rematch_wanted_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lease: Option<Lease>,
    /// The board after the last move, which spares the next a replay.
    #[serde(skip)]
    pub(super) board: Option<Game>,
}

/// Who acts.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub device: Device,
    /// That of their page, if they have one.
    pub origin: Option<&'a str>,
}

impl Sitting {
    pub(super) fn new(table: Table, claims: Vec<Claim>, now: Now) -> Self {
        Self {
            version: VERSION,
            table,
            claims,
            visited_at: now.play,
            turn_began_at: now.play,
            drawn_code: None,
            rematch_wanted_at: None,
            lease: None,
            board: None,
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a table is plain data")
    }

    /// `None` if it is damaged, or if only a later build can understand it.
    pub fn from_json(json: &str) -> Option<Self> {
        let sitting: Self = serde_json::from_str(json).ok()?;
        (sitting.version <= VERSION && sitting.claims.len() == sitting.table.chairs.len()).then_some(sitting)
    }

    pub fn act(&mut self, actor: Actor, act: &Act, now: Now) -> Result<(), Cause> {
        let device = actor.device;
        if !matches!(act, Act::Join { .. } | Act::Leave) {
            self.first_place_of(device)?;
        }
        match *act {
            Act::Join { ref who } => self.join(device, who, now),
            Act::Rename { seat, ref who } => self.rename(device, seat, who),
            Act::Leave => self.leave(device, now),
            Act::Arrange { rules } => self.arrange(device, rules, now),
            Act::Seat { step, seat, occupant } => self.give_seat(device, step, seat, occupant, now),
            Act::Start => self.start_with_campers(device, now),
            Act::Move { step, ref path } => self.make_move(device, step, path.clone(), now),
            Act::AskTakeback { step } => self.ask_for_takeback(device, step, now),
            Act::AnswerTakeback { step, agree } => self.answer_takeback(device, step, agree, now),
            Act::Resign { round, seat } => self.resign(device, round, seat, now),
            Act::CallOff { round } => self.call_off(round, now),
            Act::Rematch { round } => self.want_rematch(device, round, now),
            Act::Say { phrase } => self.say(device, phrase, now),
            Act::Notify { ref subscription } => self.subscribe(actor, subscription.as_ref()),
            Act::GiveToCamper { seat } => self.give_to_camper(device, seat, now),
            Act::Reopen { seat } => self.reopen(device, seat, now),
            Act::TakeSeatBack => self.take_seat_back(device, now),
        }
    }

    fn say(&mut self, device: Device, phrase: Phrase, now: Now) -> Result<(), Cause> {
        let seat = self.table.chairs[self.first_place_of(device)?].seat;
        // Play time can stand still, and a phrase is known by its time.
        let last = self.table.said.filter(|said| said.at.abs_diff(now.wall) < PHRASE_MS);
        match last {
            Some(said) if said.seat == seat && said.phrase == phrase => {}
            Some(said) if said.seat == seat => return Err(Cause::TooFast),
            _ => self.table.said = Some(Said { seat, phrase, at: now.wall }),
        }
        Ok(())
    }

    pub fn seen_by(&self, device: Device, now: Now) -> Snapshot<&Table> {
        let mut subscribers = self.claims.iter().flat_map(|claim| &claim.subscribers);
        Snapshot {
            now: now.play,
            yours: self.seats_of(device),
            is_notified: subscribers.any(|subscriber| subscriber.device == device),
            table: &self.table,
        }
    }

    /// Every device with a seat, once and in order.
    pub fn devices(&self) -> Vec<Device> {
        let mut devices: Vec<Device> = self.claims.iter().flat_map(Claim::devices).collect();
        devices.sort_unstable();
        devices.dedup();
        devices
    }

    pub fn has_seat(&self, device: Device) -> bool {
        self.first_place_of(device).is_ok()
    }

    /// Whether its players have anything to come back for.
    pub fn is_live(&self) -> bool {
        self.table.result.is_none() || self.is_rematch_wanted()
    }

    pub fn campers(&self) -> usize {
        self.table.chairs.iter().filter(|chair| chair.camper.is_some()).count()
    }

    pub(super) fn holds(&self, device: Device, place: usize) -> bool {
        self.claims[place].has(device)
    }

    pub(super) fn seats_of(&self, device: Device) -> Vec<Seat> {
        let seats = self.table.rules.players.seats().iter().copied();
        seats.filter(|&seat| self.own_place(device, seat).is_ok()).collect()
    }

    pub(super) fn places_of(&self, device: Device) -> Vec<usize> {
        (0..self.claims.len()).filter(|&place| self.holds(device, place)).collect()
    }

    pub(super) fn first_place_of(&self, device: Device) -> Result<usize, Cause> {
        (0..self.claims.len()).find(|&place| self.holds(device, place)).ok_or(Cause::NotYourSeat)
    }

    pub(super) fn own_place(&self, device: Device, seat: Seat) -> Result<usize, Cause> {
        self.table.place_of(seat).filter(|&place| self.holds(device, place)).ok_or(Cause::NotYourSeat)
    }

    /// Each with their place.
    pub(super) fn people(&self) -> impl Iterator<Item = (usize, &Person)> {
        self.table.chairs.iter().enumerate().filter_map(|(place, chair)| Some((place, chair.person.as_ref()?)))
    }

    /// For a place that a device holds.
    pub(super) fn person(&mut self, place: usize) -> &mut Person {
        self.table.chairs[place].person.as_mut().expect("a chair that is claimed has a person")
    }
}
