//! A game at an online table. `screens/online` plays it, and the device keeps it once it is over, for review.

use super::kind::Kind;
use crate::profile::{Mode, Save};
use crate::say;
use crate::words::Message;

pub struct Online;

impl Kind for Online {
    fn mode(&self) -> Mode {
        Mode::Online
    }

    fn summary(&self, save: &Save) -> Message {
        say!("company-online", players = save.players().count())
    }

    /// A link to such a game opens a copy, since only its table could play on.
    fn answers_to_links(&self) -> bool {
        false
    }
}
