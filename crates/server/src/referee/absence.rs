//! People who are away, come back on another device, or leave for good.

use tamarack_engine::Seat;
use tamarack_protocol::{Cause, EndCause, Introduction};

use super::game::STAND_IN;
use super::sitting::Sitting;
use crate::identity::Device;
use crate::time::Now;

/// Beyond this many for one seat, the oldest loses it.
const MOST_DEVICES: usize = 8;

impl Sitting {
    /// Returns the place of a person about whose seat the others may decide.
    fn check_is_away(&self, device: Device, seat: Seat, now: Now) -> Result<usize, Cause> {
        let place = self.table.place_of(seat).filter(|&place| !self.holds(device, place)).ok_or(Cause::NotNow)?;
        let is_possible = self.table.result.is_none() && !self.table.among_strangers;
        let person =
            self.table.chairs[place].person.as_ref().filter(|person| is_possible && person.departure.is_none());
        if person.ok_or(Cause::NotNow)?.is_long_away(now.play) { Ok(place) } else { Err(Cause::NotAway) }
    }

    pub(super) fn give_to_camper(&mut self, device: Device, seat: Seat, now: Now) -> Result<(), Cause> {
        let place = self.check_is_away(device, seat, now)?;
        self.mind_seat(place)
    }

    fn mind_seat(&mut self, place: usize) -> Result<(), Cause> {
        if self.table.chairs[place].camper.is_none() {
            self.table.chairs[place].camper = Some(self.whole_match()?.free_camper(STAND_IN.into()));
            self.table.takeback = None;
        }
        Ok(())
    }

    pub(super) fn take_seat_back(&mut self, device: Device, now: Now) -> Result<(), Cause> {
        if self.table.result.is_some() {
            return Err(Cause::Stale);
        }
        for place in self.places_of(device) {
            self.end_minding(place, now);
        }
        Ok(())
    }

    fn end_minding(&mut self, place: usize, now: Now) {
        if self.table.chairs[place].is_minded() {
            self.table.chairs[place].camper = None;
            if self.table.turn.and_then(|seat| self.table.place_of(seat)) == Some(place) {
                self.begin_turn(now);
            }
        }
    }

    pub(super) fn reopen(&mut self, device: Device, seat: Seat, now: Now) -> Result<(), Cause> {
        let place = self.check_is_away(device, seat, now)?;
        self.person(place).is_reopened = true;
        Ok(())
    }

    /// The earlier devices keep the seat too, so opening it can rob nobody.
    pub(super) fn rejoin(&mut self, place: usize, device: Device, who: &Introduction, now: Now) {
        self.add_device(place, device);
        self.end_minding(place, now);
        self.person(place).is_reopened = false;
        self.person(place).has_left = false;
        if who.name.is_some() {
            self.introduce(place, who);
        }
    }

    /// Lets `new` act wherever `old` may. Where it has a seat of its own, nothing changes.
    pub fn share_seats(&mut self, old: Device, new: Device) {
        if !self.has_seat(new) {
            for place in self.places_of(old) {
                self.add_device(place, new);
            }
        }
    }

    fn add_device(&mut self, place: usize, device: Device) {
        let devices = &mut self.claims[place].devices;
        devices.push(device);
        if devices.len() > MOST_DEVICES {
            let oldest = devices[0];
            self.remove_device(place, oldest);
        }
    }

    fn remove_device(&mut self, place: usize, device: Device) {
        let claim = &mut self.claims[place];
        claim.devices.retain(|&other| other != device);
        claim.subscribers.retain(|subscriber| subscriber.device != device);
    }

    pub(super) fn leave(&mut self, device: Device, now: Now) -> Result<(), Cause> {
        for place in self.places_of(device) {
            self.vacate(place, now)?;
        }
        self.go_on_without_leavers(now)
    }

    /// Removes the device and the names that it has given. A seat that has no other device is left.
    pub fn forget(&mut self, device: Device, now: Now) -> Result<(), Cause> {
        for place in self.places_of(device) {
            self.person(place).name = None;
            self.remove_device(place, device);
            if self.claims[place].devices.is_empty() {
                self.vacate(place, now)?;
            }
        }
        self.go_on_without_leavers(now)
    }

    /// Before the first move that frees the seat. After it, it is a resignation.
    fn vacate(&mut self, place: usize, now: Now) -> Result<(), Cause> {
        if self.table.can_be_arranged() {
            self.clear_chair(place);
            return self.wait_again(now);
        }
        if self.table.turn.is_some() && self.person(place).departure.is_none() {
            let seat = self.table.chairs[place].seat;
            // In a head start, or once home, there is nothing to give up.
            self.drop_out(seat, EndCause::Resigned, now).or_else(|_| self.mind_seat(place))?;
        }
        self.claims[place] = Default::default();
        let person = self.person(place);
        person.name = None;
        person.has_left = true;
        person.is_maker = false;
        person.wants_rematch = false;
        Ok(())
    }

    fn go_on_without_leavers(&mut self, now: Now) -> Result<(), Cause> {
        self.ensure_maker();
        if self.table.among_strangers {
            if self.people().any(|(_, person)| person.has_left) {
                for person in self.table.chairs.iter_mut().filter_map(|chair| chair.person.as_mut()) {
                    person.wants_rematch = false;
                }
            }
            return Ok(());
        }
        self.rematch_if_agreed(now)
    }
}
