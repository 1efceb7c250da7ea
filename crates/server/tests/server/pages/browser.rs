//! The page as its own tests drive it, and what a player does with it at an online table.
#![allow(dead_code, reason = "the page's own tests use the rest")]

#[path = "../../../../play/tests/play/support/catalogue.rs"]
mod catalogue;
#[path = "../../../../play/tests/play/support/controls.rs"]
mod controls;
#[path = "../../../../play/tests/play/support/device.rs"]
mod device;
#[path = "../../../../play/tests/play/support/dice.rs"]
mod dice;
#[path = "../../../../play/tests/play/support/errands.rs"]
mod errands;
#[path = "../../../../play/tests/play/support/game.rs"]
mod game;
#[path = "../../../../play/tests/play/support/racing.rs"]
mod racing;
#[path = "../../../../play/tests/play/support/reading.rs"]
mod reading;
#[path = "../../../../play/tests/play/support/tab.rs"]
mod tab;

use tamarack_play::app::Event;
use tamarack_play::context::{LinkTarget, Visit};
use tamarack_play::online::Followed;
use tamarack_play::screens::online::{Phase, Race};
use tamarack_protocol::TableId;

pub use self::catalogue::english;
pub use self::controls::*;
pub use self::dice::Dice;
pub use self::game::Game;
pub(crate) use self::reading::{screen, sheet};
pub use self::tab::Tab;

pub const SITE: &str = "https://example.com/";

/// A visit to the server's own page.
pub fn visit(address: &str) -> Visit {
    Visit { server: Some(SITE.to_owned()), link_target: LinkTarget::Address(SITE.to_owned()), ..tab::visit(address) }
}

impl Game {
    #[track_caller]
    pub fn table_id(&self) -> TableId {
        self.app.stack().screen().online_table().expect("a table is on the board")
    }

    pub fn followed(&self) -> Option<&Followed> {
        self.app.context().online.table(self.app.stack().screen().online_table()?)
    }

    /// What follows the site in the address bar.
    pub fn address(&self) -> String {
        self.view().fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default()
    }

    pub fn can_move(&self) -> bool {
        self.app.stack().screen().session().is_some_and(|session| session.open_position().is_some())
    }

    #[track_caller]
    pub fn make_good_move(&mut self, dice: &mut Dice) {
        let played = racing::good_move(self.session().open_position().expect("it is the player's turn"), dice);
        self.write(&played.to_string());
    }

    #[track_caller]
    pub fn race(&self) -> Race {
        let Phase::Race(race) = screen!(self, Online).phase else { panic!("no race: {}", self.status()) };
        race
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.send(Event::Visible(is_visible));
    }
}
