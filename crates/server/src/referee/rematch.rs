//! Another game at the same table. It waits for everybody, so that nobody misses the end of the last.

use tamarack_protocol::{Cause, Chair, Moves};

use super::sitting::Sitting;
use crate::identity::Device;
use crate::time::Now;

impl Sitting {
    pub(super) fn want_rematch(&mut self, device: Device, round: u32, now: Now) -> Result<(), Cause> {
        if round < self.table.round {
            return Ok(());
        }
        let has_lost_rival = self.table.among_strangers && self.people().any(|(_, person)| person.has_left);
        if round > self.table.round || self.table.result.is_none() || has_lost_rival {
            return Err(Cause::NotNow);
        }
        for place in self.places_of(device) {
            self.person(place).wants_rematch = true;
        }
        self.rematch_if_agreed(now)
    }

    pub(super) fn rematch_if_agreed(&mut self, now: Now) -> Result<(), Cause> {
        let is_wanted = self.people().any(|(_, person)| person.wants_rematch);
        if !is_wanted || self.table.chairs.iter().any(Chair::holds_up_rematch) {
            return Ok(());
        }
        for place in 0..self.table.chairs.len() {
            let chair = &mut self.table.chairs[place];
            let Some(person) = &mut chair.person else { continue };
            person.departure = None;
            if person.wants_rematch {
                person.wants_rematch = false;
                chair.camper = None;
            } else if person.has_left {
                self.clear_chair(place);
            }
        }
        self.table.round += 1;
        self.table.opener = self.table.rules.players.after(self.table.opener);
        self.table.moves = Moves::default();
        self.table.result = None;
        if self.table.chairs.iter().any(Chair::is_open) { self.wait_again(now) } else { self.start(now) }
    }
}
