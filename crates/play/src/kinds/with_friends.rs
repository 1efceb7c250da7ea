//! Several people at this device, with the settings' colour and level. Only stored games and their rematches are of
//! this kind: friends begin new games at the table.

use super::kind::Kind;
use crate::profile::Mode;

pub struct WithFriends;

impl Kind for WithFriends {
    fn mode(&self) -> Mode {
        Mode::WithFriends
    }

    fn takes_level(&self) -> bool {
        true
    }
}
