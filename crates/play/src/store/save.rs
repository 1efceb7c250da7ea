//! A game in storage: an id, the setup and the moves.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tamarack_engine::{Level, NotationError, Record, Rules};

use super::vault::{Kind, Stored};
use crate::setup::{Friends, Setup};
use crate::text::notices::unexpected;
use crate::words::{as_text, worded_enum};

worded_enum!(
    /// How a game began: from the page's own buttons, set up by the address, or from moves given in the address.
    Source, "menu, address or given", { Menu = "menu", Address = "address", Given = "given" }
);

/// A game's notation, which must name any rule that is not the default.
#[derive(Clone, Debug, PartialEq)]
pub struct Notation(pub Record);

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Record::parse(text, Rules::default()).map(Self)
    }
}

/// A level at which a camper has moved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UsedLevel(#[serde(with = "as_text")] pub Level);

/// One stored game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    /// Names its key.
    pub id: String,
    /// The id it began under. A game that two tabs play on in different ways has two saves, and one result.
    pub first_id: String,
    /// When it was last changed, in milliseconds since 1970.
    pub saved_at: u64,
    /// How it began.
    #[serde(with = "as_text")]
    pub source: Source,
    /// The starting position, the rules and the moves.
    #[serde(with = "as_text")]
    pub game: Notation,
    /// The seats that friends have.
    pub friends: Friends,
    /// The campers' level.
    #[serde(with = "as_text")]
    pub level: Level,
    /// The lowest level at which a camper has moved.
    pub lowest_level: Option<UsedLevel>,
    /// Text, because JSON's numbers do not hold 64 bits.
    #[serde(with = "as_text")]
    pub seed: u64,
    /// Whether the player has had help.
    pub assisted: bool,
    /// Whether it has ended once already.
    pub counted: bool,
}

impl Save {
    /// What a session needs in order to resume it.
    pub fn setup(&self) -> Setup {
        Setup { record: self.game.0.clone(), friends: self.friends, level: self.level, seed: self.seed }
    }
}

impl Stored for Save {
    const KIND: Kind = Kind::Game;

    fn check(&self) -> Result<(), String> {
        let is_id = |id: &str| (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if let Some(id) = [&self.id, &self.first_id].into_iter().find(|id| !is_id(id)) {
            return Err(unexpected(id, "an id of up to 32 letters and digits"));
        }
        self.game.0.replay().map(drop).map_err(|cause| cause.to_string())
    }
}

/// The game that a tab goes back to after a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabGame {
    /// The parameters that the tab was opened with. Other ones ask for something else.
    pub address: String,
    /// The tab's own copy, whatever other tabs have done to the game since.
    pub save: Save,
}

impl Stored for TabGame {
    const KIND: Kind = Kind::Game;

    fn check(&self) -> Result<(), String> {
        self.save.check()
    }
}
