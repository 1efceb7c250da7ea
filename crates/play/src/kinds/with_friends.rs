//! Several people at this device in a game that Play has begun, with the settings' colour and level.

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
