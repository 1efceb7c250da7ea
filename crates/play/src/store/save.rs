//! A game in storage: an id, the setup and the moves.

use tamarack_engine::{Level, Record};

use super::vault::{Kind, Stored};
use crate::json::json_object;
use crate::setup::{Friends, Setup};
use crate::text::notices::unexpected;
use crate::words::worded_enum;

worded_enum!(
    /// How a game began: from the page's own buttons, set up by the address, or from moves given in the address.
    Source, "menu, address or given", { Menu = "menu", Address = "address", Given = "given" }
);

/// One stored game.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// Names its key.
    pub id: String,
    /// The id it began under. A game that two tabs play on in different ways has two saves, and one result.
    pub first_id: String,
    /// When it was last changed, in milliseconds since 1970.
    pub saved_at: f64,
    /// How it began.
    pub source: Source,
    /// The starting position, the rules and the moves.
    pub game: Record,
    /// The seats that friends have.
    pub friends: Friends,
    /// The campers' level.
    pub level: Level,
    /// The lowest level at which a camper has moved.
    pub lowest_level: Option<Level>,
    /// What the campers' randomness comes from.
    pub seed: u64,
    /// Whether the player has had help.
    pub assisted: bool,
    /// Whether it has ended once already.
    pub counted: bool,
}

json_object!(Save {
    id: "id",
    first_id: "firstId",
    saved_at: "savedAt",
    source: "source",
    game: "game",
    friends: "friends",
    level: "level",
    lowest_level: "lowestLevel",
    seed: "seed",
    assisted: "assisted",
    counted: "counted",
});

impl Save {
    /// What a session needs in order to resume it.
    pub fn setup(&self) -> Setup {
        Setup { record: self.game.clone(), friends: self.friends, level: self.level, seed: self.seed }
    }
}

impl Stored for Save {
    const KIND: Kind = Kind::Game;

    fn check(&self) -> Result<(), String> {
        let is_id = |id: &str| (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if let Some(id) = [&self.id, &self.first_id].into_iter().find(|id| !is_id(id)) {
            return Err(unexpected(id, "an id of up to 32 letters and digits"));
        }
        self.game.replay().map(drop).map_err(|cause| cause.to_string())
    }
}

/// The game that a tab goes back to after a reload.
#[derive(Clone, Debug, PartialEq)]
pub struct TabGame {
    /// The parameters that the tab was opened with. Other ones ask for something else.
    pub address: String,
    /// The tab's own copy, whatever other tabs have done to the game since.
    pub save: Save,
}

json_object!(TabGame { address: "address", save: "save" });

impl Stored for TabGame {
    const KIND: Kind = Kind::Game;

    fn check(&self) -> Result<(), String> {
        self.save.check()
    }
}
