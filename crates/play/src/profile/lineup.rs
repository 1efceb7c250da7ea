//! Who sits where in the next game: the player against one kind of camper or a mix of them, or the table of friends.

use tamarack_engine::{Camper, Players, Seat};
use tamarack_table::{Holder, Player, Seating};

use super::settings::{Rivals, Settings};
use super::table_plan::TablePlan;

impl Settings {
    /// The table that was last set, or else one for the player and a friend.
    pub fn table(&self) -> TablePlan {
        let two_friends = || TablePlan::of(&self.with_own_looks(Seating::new(Players::Two, |_| Holder::Person)));
        self.table.clone().unwrap_or_else(two_friends)
    }

    /// The chairs of the next game. Against campers, the names of the table's people wait behind them.
    pub fn lineup(&self) -> TablePlan {
        let mut lineup = self.table();
        lineup.resize(self.players, self.camper);
        match (self.rivals, self.mixed.clone()) {
            (Rivals::Friends, _) => {}
            (Rivals::Mixed, Some(mut mixed)) => {
                mixed.resize(self.players, self.camper);
                lineup.seat_all(&mixed.seating());
            }
            (Rivals::Campers | Rivals::Mixed, _) => lineup.seat_all(&self.against_campers(self.players)),
        }
        lineup
    }

    /// Who sits where when Play is pressed.
    pub fn seating(&self) -> Seating {
        let seating = match self.rivals {
            Rivals::Campers => self.against_campers(self.players),
            _ if self.has_two_colours_each() => self.lineup().seating_by_pairs(),
            _ => self.lineup().seating(),
        };
        if self.has_two_colours_each() { seating.with_two_colours_each() } else { seating }
    }

    /// The player in seat 0, and the chosen camper in every other.
    pub fn against_campers(&self, players: Players) -> Seating {
        let holder_of = |seat| if seat == Seat::default() { Holder::Person } else { Holder::Camper(self.camper) };
        self.with_own_looks(Seating::new(players, holder_of))
    }

    /// It needs teams, and teams need four or six players.
    pub fn has_two_colours_each(&self) -> bool {
        self.two_colours_each && self.variant().suited_to(self.players).rules.teams
    }

    /// The camper of the next game, if it has just one kind.
    pub fn only_camper(&self) -> Option<Camper> {
        let seating = self.seating();
        let mut campers = seating.players().iter().filter_map(|player| player.holder.camper());
        let first = campers.next()?;
        campers.all(|other| other == first).then_some(first)
    }

    /// Who gets the head start: the person who was chosen for it, or else the first.
    pub fn favoured(&self) -> Seat {
        let people: Vec<Seat> = self.seating().people().collect();
        if people.contains(&self.head_start_for) { self.head_start_for } else { people[0] }
    }

    pub(super) fn with_own_looks(&self, mut seating: Seating) -> Seating {
        seating.seat(Player { colour: self.colour, badge: self.badge, ..seating.player(Seat::default()).clone() });
        seating
    }

    /// Campers of one kind who fill up a table of friends follow the level. Those who were chosen one by one stay.
    pub(super) fn set_camper(&mut self, camper: Camper) {
        if self.rivals == Rivals::Friends && self.only_camper().is_some_and(|only| only != camper) {
            let mut table = self.lineup();
            table.replace_campers(camper);
            self.table = Some(table);
        }
        self.camper = camper;
    }

    /// The friends' table keeps the size that it was last played at.
    pub(super) fn set_players(&mut self, players: Players) {
        self.players = players;
        if self.rivals == Rivals::Friends {
            self.table = Some(self.lineup());
        }
    }

    /// A lineup with one person leaves the table of friends as it is, unless the last friend has just left that.
    pub(super) fn set_lineup(&mut self, lineup: TablePlan) {
        self.players = lineup.size();
        if self.rivals == Rivals::Friends || lineup.people() > 1 {
            self.table = Some(lineup.clone());
        }
        if lineup.people() > 1 {
            self.rivals = Rivals::Friends;
            return;
        }
        let mut seating = lineup.seating();
        let own = Player { name: None, ..seating.player(Seat::default()).clone() };
        seating.seat(own.clone());
        let camper = seating.weakest_camper().unwrap_or(self.camper);
        let plain = Self { rivals: Rivals::Campers, camper, colour: own.colour, badge: own.badge, ..self.clone() };
        if plain.against_campers(self.players) == seating {
            *self = plain;
        } else {
            self.rivals = Rivals::Mixed;
            self.mixed = Some(TablePlan::of(&seating));
        }
    }
}
