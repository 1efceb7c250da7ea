//! Another game at the same table. It waits for everybody who still plays.
//!
//! The table keeps only its latest game. So somebody who stays away while a camper has their seat never receives the
//! game that the rematch replaces.

use tamarack_protocol::{AWAY_MS, Cause, Chair, Moves, REMATCH_DAYS};

use super::sitting::Sitting;
use crate::identity::Device;
use crate::time::{DAY_MS, Now};

impl Sitting {
    pub(super) fn want_rematch(&mut self, device: Device, round: u32, now: Now) -> Result<(), Cause> {
        if round < self.table.round {
            return Ok(());
        }
        if round > self.table.round || self.table.result.is_none() || self.table.has_stranger_left() {
            return Err(Cause::NotNow);
        }
        for place in self.places_of(device) {
            if !self.person(place).wants_rematch {
                self.person(place).wants_rematch = true;
                self.rematch_wanted_at = Some(now.play);
            }
        }
        self.rematch_if_agreed(now)
    }

    pub(super) fn is_rematch_wanted(&self) -> bool {
        self.table.people().any(|person| person.wants_rematch)
    }

    /// When the wishes lapse. Strangers do not come back for each other.
    pub(super) fn rematch_deadline(&self) -> Option<u64> {
        let wanted_at = self.rematch_wanted_at.filter(|_| self.is_rematch_wanted())?;
        match self.table.people().filter_map(|person| person.away_since).min() {
            Some(away_since) if self.table.among_strangers => Some(away_since.max(wanted_at) + AWAY_MS),
            _ => Some(wanted_at + REMATCH_DAYS * DAY_MS),
        }
    }

    pub(super) fn drop_rematch_wishes(&mut self) {
        self.rematch_wanted_at = None;
        for person in self.table.chairs.iter_mut().filter_map(|chair| chair.person.as_mut()) {
            person.wants_rematch = false;
        }
    }

    pub(super) fn rematch_if_agreed(&mut self, now: Now) -> Result<(), Cause> {
        if !self.is_rematch_wanted() || self.table.chairs.iter().any(Chair::holds_up_rematch) {
            return Ok(());
        }
        let mut absent_places = Vec::new();
        for place in 0..self.table.chairs.len() {
            let chair = &mut self.table.chairs[place];
            let Some(person) = &mut chair.person else { continue };
            person.departure = None;
            person.misses_rematch = false;
            if person.wants_rematch {
                chair.camper = None;
            } else if person.has_left {
                self.clear_chair(place);
            } else {
                absent_places.push(place);
            }
        }
        self.drop_rematch_wishes();
        self.table.round += 1;
        self.table.opener = self.table.rules.players.after(self.table.opener);
        self.table.moves = Moves::default();
        self.table.result = None;
        for place in absent_places {
            self.mind_seat(place)?;
        }
        if self.table.chairs.iter().any(Chair::is_open) { self.wait_again(now) } else { self.start(now) }
    }
}
