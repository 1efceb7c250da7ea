//! What a tab goes back to after a reload. Each part has the address parameters that the tab was opened with, since
//! other parameters ask for something else.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tamarack_engine::{Move, Seat};

use super::format::{Damage, Kind, Stored, read_fields};
use super::save::Save;
use super::storage::Storage;

const GAME: &str = "tab";
const REVIEW: &str = "review";
const EXERCISE: &str = "exercise";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    pub game: Option<TabGame>,
    pub review: Option<TabReview>,
    pub exercise: Option<TabExercise>,
}

impl Bookmark {
    pub(super) fn load(storage: &mut Storage) -> Self {
        Self {
            game: storage.load_from_tab(GAME),
            review: storage.load_from_tab(REVIEW),
            exercise: storage.load_from_tab(EXERCISE),
        }
    }

    /// Writes the parts that differ from `before`.
    pub(super) fn store(&self, storage: &Storage, before: &Self) {
        if self.game != before.game {
            storage.store_in_tab(GAME, self.game.as_ref());
        }
        if self.review != before.review {
            storage.store_in_tab(REVIEW, self.review.as_ref());
        }
        if self.exercise != before.exercise {
            storage.store_in_tab(EXERCISE, self.exercise.as_ref());
        }
    }

    /// The parts that were made at this address.
    #[must_use]
    pub fn made_at(&self, address: &str) -> Self {
        Self {
            game: self.game.clone().filter(|game| game.address == address),
            review: self.review.clone().filter(|review| review.address == address),
            exercise: self.exercise.clone().filter(|exercise| exercise.address == address),
        }
    }
}

/// The game on the board. It is whole, since a game is not stored until somebody has moved in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TabGame {
    pub address: String,
    pub save: Save,
}

impl Stored for TabGame {
    const KIND: Kind = Kind::Game;
    const VERSION: u64 = Save::VERSION;

    fn read(version: u64, value: &Value) -> Result<Self, Damage> {
        let address = value["address"].as_str().ok_or(Damage::in_field("address"))?.to_owned();
        Ok(Self { address, save: Save::read(version, &value["save"])? })
    }

    fn version(&self) -> u64 {
        self.save.version()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabReview {
    pub address: String,
    /// The id of a finished game. Without one, it is of the tab's game.
    pub finished: Option<String>,
    /// Without one, it is at the summary.
    pub cursor: Option<usize>,
    /// Whose moves it is of.
    pub seat: Option<Seat>,
}

impl Stored for TabReview {
    const KIND: Kind = Kind::Game;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        read_fields(value, &["address"])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TabExercise {
    pub address: String,
    pub subject: String,
    pub stage: usize,
    pub moves: Vec<Move>,
    /// Whether it was opened as the puzzle of the day, and not picked from the calendar later.
    #[serde(default)]
    pub was_todays: bool,
}

impl Stored for TabExercise {
    const KIND: Kind = Kind::Progress;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        read_fields(value, &["address", "subject", "stage", "moves"])
    }
}
