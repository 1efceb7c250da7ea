//! The exported file: every stored value under its name, just as storage has it. So it needs no format of its own.

use indexmap::IndexMap;
use serde_json::{Map, Value, json};
use tamarack_engine::excerpt;

use super::format::{Damage, decode};
use super::progress::Attempt;
use super::save::Save;
use super::settings::Settings;
use super::statistics::{GameResult, Statistics, Verdict};

/// The largest file that is read, in megabytes. No browser stores as much.
pub const MOST_MEGABYTES: usize = 25;
const FORMAT: &str = "tamarack-lake-chinese-checkers";
const VERSION: u64 = 2;

pub(super) const SETTINGS: &str = "settings";
pub(super) const STATISTICS: &str = "statistics";
/// These are followed by a game's id.
pub(super) const UNFINISHED: &str = "game.";
pub(super) const FINISHED: &str = "finished.";
pub(super) const RESULT: &str = "result.";
/// This is followed by the name of a puzzle, a day or a lesson.
pub(super) const PROGRESS: &str = "progress.";

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    Empty,
    /// It is some other text.
    Foreign,
    /// It has two games with this id.
    Repeated(String),
    /// The value of this name, or with no name the file itself, cannot be read.
    Damaged(Option<String>, Damage),
    /// Storage would not take all of it.
    NoRoom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub results: u64,
    pub finished: usize,
    pub unfinished: usize,
    /// Puzzles and lessons.
    pub solved: usize,
}

/// Values that have been checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    pub(super) texts: IndexMap<String, String>,
    pub contents: Contents,
}

impl Export {
    /// Adds a value. One of a kind that this version does not export is passed over.
    pub(super) fn add(&mut self, name: &str, text: String) -> Result<(), Damage> {
        let contents = &mut self.contents;
        match name.split_inclusive('.').next().unwrap_or_default() {
            SETTINGS => decode::<Settings>(&text).map(drop),
            STATISTICS => decode::<Statistics>(&text).map(|statistics| contents.results += statistics.played()),
            UNFINISHED => decode::<Save>(&text).map(|_| contents.unfinished += 1),
            FINISHED => decode::<Save>(&text).map(|_| contents.finished += 1),
            RESULT => decode::<GameResult>(&text)
                .map(|game| contents.results += u64::from(game.camper.is_some() && game.verdict != Verdict::Left)),
            PROGRESS => decode::<Attempt>(&text).map(|attempt| contents.solved += usize::from(attempt.solved)),
            _ => return Ok(()),
        }?;
        self.texts.insert(name.to_owned(), text);
        Ok(())
    }

    pub fn text(&self) -> String {
        let value = |(name, text): (&String, &String)| Some((name.clone(), serde_json::from_str(text).ok()?));
        let values: Map<String, Value> = self.texts.iter().filter_map(value).collect();
        json!({ "format": FORMAT, "version": VERSION, "values": values }).to_string()
    }

    /// Checks a whole file.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let damaged = |damage| Refusal::Damaged(None, damage);
        let file: Value = match text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}') {
            _ if text.len() > MOST_MEGABYTES * 1_000_000 => Err(Refusal::TooLarge),
            "" => Err(Refusal::Empty),
            text if !text.contains(FORMAT) => Err(Refusal::Foreign),
            text => serde_json::from_str(text).or(Err(damaged(Damage::Broken))),
        }?;
        let values = match file["version"].as_u64() {
            _ if file["format"] != FORMAT => Err(Refusal::Foreign),
            Some(1) => values_of_version_1(&file),
            Some(VERSION) => file["values"].as_object().cloned().ok_or(damaged(Damage::Field("values".to_owned()))),
            Some(VERSION..) => Err(damaged(Damage::Newer)),
            _ => Err(damaged(Damage::Field("version".to_owned()))),
        }?;
        let mut export = Self::default();
        for (name, value) in values {
            export.add(&name, value.to_string()).map_err(|damage| Refusal::Damaged(Some(excerpt(&name)), damage))?;
        }
        Ok(export)
    }
}

/// Version 1 had a field for each kind, and every value in its first version.
fn values_of_version_1(file: &Value) -> Result<Map<String, Value>, Refusal> {
    let stored = |value: &Value| json!({ "version": 1, "value": value });
    let mut values: Map<_, _> =
        [SETTINGS, STATISTICS].into_iter().map(|name| (name.to_owned(), stored(&file[name]))).collect();
    for (field, prefix) in [("games", UNFINISHED), ("finished", FINISHED)] {
        for save in file[field].as_array().ok_or(Refusal::Damaged(None, Damage::Field(field.to_owned())))? {
            let id = save["id"].as_str().unwrap_or_default();
            if values.insert(format!("{prefix}{id}"), stored(save)).is_some() {
                return Err(Refusal::Repeated(excerpt(id)));
            }
        }
    }
    Ok(values)
}
