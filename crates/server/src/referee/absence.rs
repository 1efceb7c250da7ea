//! People who are away, come back on another device, or leave for good.

use tamarack_engine::Seat;
use tamarack_protocol::{Cause, EndCause, Introduction, Table};

use super::sitting::Sitting;
use crate::identity::Device;
use crate::time::Now;

impl Sitting {
    /// Returns the place of a person about whose seat the others may decide.
    fn check_is_away(&self, device: Device, seat: Seat, now: Now) -> Result<usize, Cause> {
        let place = self.table.place_of(seat).filter(|&place| !self.holds(device, place)).ok_or(Cause::NotNow)?;
        self.table.check_is_absent(seat, now.play)?;
        Ok(place)
    }

    pub(super) fn give_to_camper(&mut self, device: Device, seat: Seat, now: Now) -> Result<(), Cause> {
        let place = self.check_is_away(device, seat, now)?;
        if self.table.result.is_none() {
            return self.mind_seat(place);
        }
        // The camper sits down only for the rematch, since the finished game must stay theirs.
        self.person(place).misses_rematch = true;
        self.rematch_if_agreed(now)
    }

    pub(super) fn mind_seat(&mut self, place: usize) -> Result<(), Cause> {
        if self.table.chairs[place].camper.is_none() {
            self.table.chairs[place].camper = Some(self.whole_match()?.free_camper(Table::STAND_IN.into()));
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
        if self.table.result.is_some() || !self.claims[place].can_be_rejoined() {
            return Err(Cause::NotNow);
        }
        self.person(place).is_reopened = true;
        Ok(())
    }

    /// The earlier devices keep the seat, and have it to themselves again once they look at the table.
    pub(super) fn rejoin(&mut self, place: usize, device: Device, who: &Introduction, now: Now) {
        self.claims[place].rejoin(device);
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
                self.claims[place].share(old, new);
            }
        }
    }

    pub(super) fn leave(&mut self, device: Device, now: Now) -> Result<(), Cause> {
        for place in self.places_of(device) {
            if self.claims[place].is_provisional(device) {
                self.claims[place].remove(device);
            } else {
                self.vacate(place, now)?;
            }
        }
        self.go_on_without_leavers(now)
    }

    /// Removes the device and the names that it has given. A seat that has no other device is left.
    pub fn forget(&mut self, device: Device, now: Now) -> Result<(), Cause> {
        for place in self.places_of(device) {
            self.person(place).name = None;
            self.claims[place].remove(device);
            if self.claims[place].is_empty() {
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
        if self.table.has_stranger_left() {
            self.drop_rematch_wishes();
        }
        self.rematch_if_agreed(now)
    }
}
