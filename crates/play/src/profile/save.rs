//! A game in storage, and what a tab goes back to after a reload.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tamarack_engine::{Camper, Move, Players, Record, Seat};

use super::format::{Damage, Kind, Stored, fields};
use super::host::Host;
use super::settings::Settings;
use crate::modes::Mode;
use crate::table::house::{HeadStart, LONGEST_HEAD_START, Variant};
use crate::table::link::Tag;
use crate::table::{Seating, Table, notation, spelled};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    pub id: String,
    /// The id it began under. A game that two tabs play on in different ways has two saves, and one result.
    pub first_id: String,
    /// In milliseconds since 1970.
    #[serde(default)]
    pub saved_at: u64,
    pub game: Record,
    pub mode: Mode,
    pub seating: Seating,
    /// The weakest camper that has moved.
    #[serde(default)]
    pub weakest: Option<Camper>,
    /// What the campers' randomness comes from.
    #[serde(default, with = "spelled")]
    pub seed: u64,
    #[serde(default)]
    pub assisted: bool,
    /// Whether it has ended once already.
    #[serde(default)]
    pub counted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub head_start: Option<HeadStart>,
}

impl Save {
    /// A game that is just beginning.
    pub fn new(host: &dyn Host, game: Record, seating: Seating, mode: Mode) -> Self {
        let (id, saved_at, seed) = (Self::new_id(host), host.now(), host.random());
        Self {
            first_id: id.clone(),
            id,
            saved_at,
            game,
            mode,
            seating,
            weakest: None,
            seed,
            assisted: false,
            counted: false,
            head_start: None,
        }
    }

    pub fn new_id(host: &dyn Host) -> String {
        format!("{:016x}", host.random())
    }

    pub fn players(&self) -> Players {
        self.game.start.players()
    }

    /// Whether the rating and the records can compare it with other games.
    pub fn is_classic(&self) -> bool {
        Variant::of(&self.game.first_game()).is_classic() && self.head_start.is_none()
    }

    /// A link does not say so, but a friend can tell from its start.
    pub fn has_head_start(&self) -> bool {
        let start = self.game.start;
        let opening = || Variant::of(&self.game.first_game()).opening(start.players(), start.turn());
        self.head_start.is_some() || (self.mode.is_by_link() && start.played() == 0 && opening().start != start)
    }

    /// Whether it was counted once, and has been taken up again by Undo.
    pub fn is_replayed(&self) -> bool {
        self.counted && !self.game.rules.places
    }

    pub fn table(&self) -> Table {
        Table::new(&self.game, self.seating.clone())
    }

    /// The camper against whom the game counts.
    pub fn camper(&self) -> Option<Camper> {
        self.weakest.or(self.seating.camper())
    }

    pub fn tag(&self) -> Tag {
        if let Mode::ByLink { tag, .. } = self.mode { tag } else { Tag::of(&self.first_id) }
    }
}

impl Stored for Save {
    const KIND: Kind = Kind::Game;
    const VERSION: u64 = 2;

    /// Version 1 named the friends' seats, a level for the rest, and how the game began.
    fn migrate(_: u64, old: &Value) -> Result<Self, Damage> {
        #[derive(Deserialize)]
        struct Game {
            game: Record,
        }
        let (Game { game }, Settings { camper, friends, .. }) = (fields(old)?, fields(old)?);
        let seating = Settings { camper, friends, ..Settings::default() }.seating(game.start.players());
        let mode =
            if old["source"] == "given" { Mode::Practice { from: 0 } } else { Mode::of_new_game(&game, &seating) };
        let mut new = old.as_object().cloned().ok_or(Damage::Broken)?;
        let added = serde_json::json!({ "mode": mode, "seating": seating, "weakest": old["lowestLevel"] });
        new.extend(added.as_object().cloned().unwrap_or_default());
        fields(&new.into())
    }

    fn check(&self) -> Result<(), Damage> {
        let is_id = |id: &str| (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let faults = [
            ("id", is_id(&self.id) && is_id(&self.first_id)),
            ("seating", self.seating.fits(self.players())),
            (
                "headStart",
                self.head_start
                    .iter()
                    .all(|given| self.seating.is_person(given.seat) && given.moves <= LONGEST_HEAD_START),
            ),
            ("mode", self.mode != Mode::Solo || self.players().seats() == [Seat::default()]),
        ];
        match faults.into_iter().find(|(_, is_sound)| !is_sound) {
            Some((field, _)) => Err(Damage::Field(field.to_owned())),
            None => notation::check(&self.game).map(drop).map_err(Damage::Game),
        }
    }
}

/// The tab's own copy of its game, whatever other tabs have done to it since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabGame {
    /// The parameters that the tab was opened with. Other ones ask for something else.
    pub address: String,
    pub save: Save,
}

impl Stored for TabGame {
    const KIND: Kind = Kind::Game;
    const VERSION: u64 = Save::VERSION;

    fn migrate(version: u64, old: &Value) -> Result<Self, Damage> {
        let address = old["address"].as_str().unwrap_or_default().to_owned();
        Ok(Self { address, save: Save::migrate(version, &old["save"])? })
    }

    fn check(&self) -> Result<(), Damage> {
        self.save.check()
    }
}

/// The review that the tab has open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabReview {
    pub address: String,
    /// The id of a finished game. Without one, it is of the tab's game.
    pub finished: Option<String>,
    /// Without one, it is at the summary.
    pub cursor: Option<usize>,
    /// Whose moves it is of, if not the owner's.
    #[serde(default)]
    pub seat: Option<Seat>,
}

impl Stored for TabReview {
    const KIND: Kind = Kind::Game;
}

/// The puzzle or the lesson that the tab has open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabExercise {
    pub address: String,
    pub subject: String,
    pub stage: usize,
    pub moves: Vec<Move>,
}

impl Stored for TabExercise {
    const KIND: Kind = Kind::Progress;
}
