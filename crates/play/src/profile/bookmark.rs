//! What a tab goes back to after a reload. Each part has the address parameters that the tab was opened with, since
//! other parameters ask for something else.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tamarack_engine::{Move, Seat};

use super::format::{Damage, Kind, Stored, read_fields};
use super::save::Save;
use super::storage::Storage;
use super::study::Study;

const GAME: &str = "tab";
const REVIEW: &str = "review";
const EXERCISE: &str = "exercise";
const ANALYSIS: &str = "analysis";
const EDITOR: &str = "editor";
const QUIZ: &str = "quiz";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    pub game: Option<TabGame>,
    pub review: Option<TabReview>,
    pub exercise: Option<TabExercise>,
    pub analysis: Option<TabStudy>,
    /// The position that is being set up.
    pub editor: Option<TabStudy>,
    pub quiz: Option<TabQuiz>,
}

impl Bookmark {
    pub(super) fn load(storage: &mut Storage) -> Self {
        Self {
            game: storage.load_from_tab(GAME),
            review: storage.load_from_tab(REVIEW),
            exercise: storage.load_from_tab(EXERCISE),
            analysis: storage.load_from_tab(ANALYSIS),
            editor: storage.load_from_tab(EDITOR),
            quiz: storage.load_from_tab(QUIZ),
        }
    }

    /// Writes the parts that differ from `before`.
    pub(super) fn store(&self, storage: &Storage, before: &Self) {
        store_if_changed(storage, GAME, &self.game, &before.game);
        store_if_changed(storage, REVIEW, &self.review, &before.review);
        store_if_changed(storage, EXERCISE, &self.exercise, &before.exercise);
        store_if_changed(storage, ANALYSIS, &self.analysis, &before.analysis);
        store_if_changed(storage, EDITOR, &self.editor, &before.editor);
        store_if_changed(storage, QUIZ, &self.quiz, &before.quiz);
    }

    /// The parts that were made at this address.
    #[must_use]
    pub fn made_at(&self, address: &str) -> Self {
        Self {
            game: self.game.clone().filter(|game| game.address == address),
            review: self.review.clone().filter(|review| review.address == address),
            exercise: self.exercise.clone().filter(|exercise| exercise.address == address),
            analysis: self.analysis.clone().filter(|analysis| analysis.address == address),
            editor: self.editor.clone().filter(|editor| editor.address == address),
            quiz: self.quiz.clone().filter(|quiz| quiz.address == address),
        }
    }
}

fn store_if_changed<T: Stored + PartialEq>(storage: &Storage, name: &str, part: &Option<T>, before: &Option<T>) {
    if part != before {
        storage.store_in_tab(name, part.as_ref());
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

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TabStudy {
    pub address: String,
    id: Option<String>,
    pub study: Study,
}

impl TabStudy {
    pub fn new(address: &str, study: Study) -> Self {
        Self { address: address.to_owned(), id: study.id.clone(), study }
    }
}

impl Stored for TabStudy {
    const KIND: Kind = Kind::Game;

    fn read(version: u64, value: &Value) -> Result<Self, Damage> {
        let address = value["address"].as_str().ok_or(Damage::in_field("address"))?;
        let id = value["id"].as_str().map(str::to_owned);
        Ok(Self::new(address, Study { id, ..Study::read(version, &value["study"])? }))
    }
}

/// A stored mistake that has come back as a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabQuiz {
    pub address: String,
    pub mistake: String,
}

impl Stored for TabQuiz {
    const KIND: Kind = Kind::Progress;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        read_fields(value, &["address", "mistake"])
    }
}
