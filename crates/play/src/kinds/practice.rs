//! Playing on from a given position, outside the statistics.

use tamarack_engine::{Camper, Record, Seat};
use tamarack_table::{Event, Holder, Match, Player};

use super::kind::{Kind, deal_colours};
use crate::profile::settings::Settings;
use crate::profile::study::Study;
use crate::profile::{Host, Mode, Save, Seats};
use crate::session::{Company, Viewer};

pub struct Practice {
    /// Undo and Restart go back to where this many turns had been played.
    pub from: usize,
    pub seats: Seats,
}

impl Kind for Practice {
    fn mode(&self) -> Mode {
        Mode::Practice { from: self.from, seats: self.seats }
    }

    fn gives_tips(&self) -> bool {
        false
    }

    fn fixed_turns(&self, _table: &Match) -> usize {
        self.from
    }

    fn takes_level(&self) -> bool {
        self.seats == Seats::FromSettings
    }

    fn follow_settings(&self, company: Company, settings: &Settings) -> Vec<Event> {
        match self.seats {
            Seats::FromSettings => deal_colours(company, settings.colour),
            Seats::FromTable => Vec::new(),
        }
    }

    fn is_practice(&self) -> bool {
        true
    }
}

/// A game that the address gives. All of its moves can be undone.
pub fn of_given_game(record: &Record, settings: &Settings, host: &dyn Host) -> Save {
    let table =
        Match::from_record(record, settings.against_campers(record.start.players())).expect("the record is checked");
    let mode = Mode::Practice { from: 0, seats: Seats::FromSettings };
    Save::new(host, &table, Viewer::of_everybody(table.seating()), mode)
}

/// Goes on from `record` with the players of `original`. `camper` takes the seats of friends elsewhere.
pub fn from_position(record: &Record, original: &Save, camper: Camper, host: &dyn Host) -> Save {
    let mut seating = original.seating.clone();
    for player in original.seating.players() {
        if player.holder.camper().is_none() && !original.viewer.holds(player.seat) {
            seating.seat(Player { holder: Holder::Camper(camper), name: None, ..player.clone() });
        }
    }
    let table = Match::from_record(record, seating).expect("the record is of the same game");
    let mode = Mode::Practice { from: record.moves.len(), seats: original.mode.seats() };
    Save::new(host, &table, original.viewer.clone(), mode)
}

/// Goes on from the position in view. The player has `side`, and `camper` every other seat.
pub fn from_study(study: &Study, side: Seat, camper: Camper, host: &dyn Host) -> Save {
    let mut table = study.table();
    for player in table.seating().players().to_vec() {
        if player.seat != side {
            table.apply(Event::Sit(Player { holder: Holder::Camper(camper), ..player })).expect("the seat is in play");
        }
    }
    let mode = Mode::Practice { from: table.turns().len(), seats: Seats::FromTable };
    Save::new(host, &table, Viewer::in_seat(side), mode)
}
