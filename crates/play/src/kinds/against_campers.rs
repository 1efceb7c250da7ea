//! The player against one kind of camper. This is the game that the ladder and the rating are about.

use tamarack_engine::{Camper, Seat};
use tamarack_table::Match;

use super::kind::Kind;
use super::resigning::Sequel;
use crate::profile::Mode;
use crate::session::Company;

pub struct AgainstCampers;

impl Kind for AgainstCampers {
    fn mode(&self) -> Mode {
        Mode::AgainstCampers
    }

    fn leads_up_the_ladder(&self) -> bool {
        true
    }

    fn after_resigning(&self, _table: &Match, _seat: Seat, _camper: Camper) -> Sequel {
        Sequel::GameEnds
    }

    fn takes_level(&self) -> bool {
        true
    }

    fn counts_in_statistics(&self, _company: Company) -> bool {
        true
    }
}
