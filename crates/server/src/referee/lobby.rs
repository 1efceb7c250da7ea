//! Making a table, sitting down, and what the maker can change until the first move.

use tamarack_engine::{Camper, Level, Seat};
use tamarack_protocol::{Cause, Chair, HouseRules, Introduction, Moves, Occupant, Person, Table, TableId};
use tamarack_table::Name;

use super::claim::Claim;
use super::sitting::Sitting;
use crate::identity::Device;
use crate::time::Now;

impl Sitting {
    pub fn invitation(
        id: TableId,
        rules: HouseRules,
        maker: Device,
        who: &Introduction,
        now: Now,
    ) -> Result<Self, Cause> {
        if !rules.are_sound() {
            return Err(Cause::BadRules);
        }
        let mut sitting = Self::empty(id, rules, now);
        sitting.sit(0, Claim::of(maker), who, now);
        sitting.person(0).is_maker = true;
        Ok(sitting)
    }

    pub(super) fn empty(id: TableId, rules: HouseRules, now: Now) -> Self {
        let chairs: Vec<Chair> = rules.seats().iter().map(|&seat| Chair { seat, ..Chair::default() }).collect();
        let claims = vec![Claim::default(); chairs.len()];
        let table = Table {
            id,
            number: 0,
            step: 0,
            round: 1,
            rules,
            chairs,
            opener: Seat::default(),
            moves: Moves::default(),
            turn: None,
            result: None,
            clock_runs_from: None,
            takeback: None,
            said: None,
            code: None,
            among_strangers: false,
        };
        Self::new(table, claims, now)
    }

    pub(super) fn join(&mut self, device: Device, who: &Introduction, now: Now) -> Result<(), Cause> {
        if self.has_seat(device) {
            return Ok(());
        }
        let place = self.table.free_place().ok_or(Cause::TableFull)?;
        if self.table.chairs[place].person.is_some() {
            self.rejoin(place, device, who, now);
            self.ensure_maker();
            return Ok(());
        }
        self.sit(place, Claim::of(device), who, now);
        self.ensure_maker();
        self.start_if_duel_is_full(now)?;
        // A start has made its own step.
        if self.table.is_waiting() {
            self.table.step += 1;
        }
        Ok(())
    }

    pub(super) fn sit(&mut self, place: usize, claim: Claim, who: &Introduction, now: Now) {
        self.clear_chair(place);
        self.table.chairs[place].person = Some(Person { away_since: Some(now.play), ..Person::default() });
        self.claims[place] = claim;
        self.introduce(place, who);
    }

    /// A badge that somebody else has is not given twice.
    pub(super) fn introduce(&mut self, place: usize, who: &Introduction) {
        let is_taken = self.people().any(|(other, person)| other != place && person.badge == who.badge);
        let person = self.person(place);
        person.name = who.name.as_deref().and_then(Name::new).map(|name| name.as_str().to_owned());
        person.badge = who.badge.filter(|_| !is_taken);
    }

    pub(super) fn rename(&mut self, device: Device, seat: Seat, who: &Introduction) -> Result<(), Cause> {
        let place = self.own_place(device, seat)?;
        if self.table.among_strangers {
            return Err(Cause::NotNow);
        }
        self.introduce(place, who);
        Ok(())
    }

    pub(super) fn clear_chair(&mut self, place: usize) {
        let chair = &mut self.table.chairs[place];
        *chair = Chair { seat: chair.seat, ..Chair::default() };
        self.claims[place] = Claim::default();
    }

    /// If the maker has gone, the first person who is left takes over. Strangers have none.
    pub(super) fn ensure_maker(&mut self) {
        if !self.table.among_strangers
            && self.people().all(|(_, person)| !person.is_maker)
            && let Some(place) = self.claims.iter().position(|claim| !claim.is_empty())
        {
            self.person(place).is_maker = true;
        }
    }

    /// Returns the maker's place.
    fn check_can_arrange(&self, device: Device) -> Result<usize, Cause> {
        if !self.table.can_be_arranged() {
            return Err(Cause::NotNow);
        }
        let maker = self.people().find(|&(place, person)| person.is_maker && self.holds(device, place));
        maker.map(|(place, _)| place).ok_or(Cause::NotMaker)
    }

    pub(super) fn arrange(&mut self, device: Device, rules: HouseRules, now: Now) -> Result<(), Cause> {
        self.check_can_arrange(device)?;
        if !rules.are_sound() {
            return Err(Cause::BadRules);
        }
        if rules == self.table.rules {
            return Ok(());
        }
        if rules.seats() != self.table.rules.seats() || rules.players != self.table.rules.players {
            self.resize(rules.seats())?;
        }
        self.table.rules = rules;
        self.wait_again(now)
    }

    /// Open chairs go first, and then campers, from the last on.
    fn resize(&mut self, seats: &[Seat]) -> Result<(), Cause> {
        let chairs = &mut self.table.chairs;
        while chairs.len() > seats.len() {
            let open = chairs.iter().rposition(Chair::is_open);
            let place = open.or(chairs.iter().rposition(|chair| chair.person.is_none())).ok_or(Cause::TooFewSeats)?;
            chairs.remove(place);
            self.claims.remove(place);
        }
        chairs.resize_with(seats.len(), Chair::default);
        self.claims.resize_with(seats.len(), Claim::default);
        for (chair, &seat) in chairs.iter_mut().zip(seats) {
            chair.seat = seat;
        }
        self.table.opener = Seat::default();
        self.table.said = None;
        Ok(())
    }

    pub(super) fn give_seat(
        &mut self,
        device: Device,
        step: u32,
        seat: Seat,
        occupant: Occupant,
        now: Now,
    ) -> Result<(), Cause> {
        let makers_place = self.check_can_arrange(device)?;
        let place = self.table.place_of(seat).filter(|&place| place != makers_place).ok_or(Cause::NotNow)?;
        let chair = &self.table.chairs[place];
        let unseats_guest = chair.person.is_some() && !self.holds(device, place);
        if unseats_guest && step != self.table.step {
            return Err(Cause::Stale);
        }
        match occupant {
            Occupant::Open if chair.is_open() => return Ok(()),
            Occupant::Companion if self.holds(device, place) => return Ok(()),
            Occupant::Camper(camper) if chair.person.is_none() && chair.camper == Some(camper) => return Ok(()),
            Occupant::Open => self.clear_chair(place),
            Occupant::Companion => {
                self.sit(place, self.claims[makers_place].with_same_devices(), &Introduction::default(), now);
            }
            Occupant::Camper(camper) => {
                self.clear_chair(place);
                self.table.chairs[place].camper = Some(camper);
            }
        }
        self.wait_again(now)
    }

    /// The table has changed, so a game that had begun without a move waits for Start again.
    pub(super) fn wait_again(&mut self, now: Now) -> Result<(), Cause> {
        self.table.turn = None;
        self.table.step += 1;
        self.board = None;
        for chair in &mut self.table.chairs {
            chair.time_left = None;
            if let Some(person) = &mut chair.person {
                person.departure = None;
            }
        }
        self.start_if_duel_is_full(now)
    }

    fn start_if_duel_is_full(&mut self, now: Now) -> Result<(), Cause> {
        let chairs = &self.table.chairs;
        if chairs.len() == 2 && !chairs.iter().any(Chair::is_open) { self.start(now) } else { Ok(()) }
    }

    /// While the maker is away, anybody with a seat may start.
    pub(super) fn start_with_campers(&mut self, device: Device, now: Now) -> Result<(), Cause> {
        if !self.table.is_waiting() {
            return Ok(());
        }
        if !self.table.is_maker_long_away(now.play) {
            self.check_can_arrange(device)?;
        }
        let chosen = self.table.chairs.iter().find_map(|chair| chair.camper);
        for chair in self.table.chairs.iter_mut().filter(|chair| chair.is_open()) {
            chair.camper = Some(chosen.unwrap_or(Camper::from(Level::Easy)));
        }
        self.start(now)
    }
}
