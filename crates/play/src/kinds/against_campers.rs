//! The player against one kind of camper. This is the game that the ladder and the rating are about.

use super::kind::Kind;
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

    fn takes_level(&self) -> bool {
        true
    }

    fn counts_in_statistics(&self, _company: Company) -> bool {
        true
    }
}
