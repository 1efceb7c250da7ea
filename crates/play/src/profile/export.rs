//! The exported file. It has every stored value under its name, just as storage has it, so a new kind of value needs
//! no new format:
//!
//! ```json
//! {"format": "tamarack-lake-chinese-checkers", "version": 2, "values": {"settings": {"version": 2, "value": {}}}}
//! ```
//!
//! A field `unread` may list the names of values that the exporting release could not read: backups, and those of a
//! later release. They are carried along unchecked, each as a string, so that not a byte of them changes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use serde_json::{Map, Value, json};
use tamarack_engine::excerpt;

use super::collection::{FINISHED, MISTAKE, PROGRESS, RESULT, REVIEWED, STUDY, UNFINISHED};
use super::format::{Damage, decode};
use super::insights::Reviewed;
use super::mistake::Mistake;
use super::progress::Attempt;
use super::save::Save;
use super::settings::{SETTINGS, Settings};
use super::statistics::{GameResult, STATISTICS, Statistics};
use super::storage::Storage;
use super::study::Study;

/// The largest file that is read, in megabytes. No browser stores as much.
pub const MOST_MEGABYTES: usize = 25;
const FORMAT: &str = "tamarack-lake-chinese-checkers";
const VERSION: u64 = 2;

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    /// It was saved in an encoding that has lost some of its letters.
    NotUnicode,
    Empty,
    /// It is some other text.
    Foreign,
    /// It has two games with this id.
    Repeated(String),
    DamagedFile(Damage),
    DamagedValue {
        name: String,
        damage: Damage,
    },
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
    pub studies: usize,
}

/// Stored texts by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    pub(super) checked: BTreeMap<String, String>,
    pub(super) unread: BTreeMap<String, String>,
    pub contents: Contents,
}

impl Export {
    pub(super) fn of(storage: &mut Storage) -> Self {
        let mut export = Self::default();
        for name in storage.names() {
            if let Some(text) = storage.text_to_export(&name)
                && export.add(&name, &text).is_err()
            {
                export.unread.insert(name, text);
            }
        }
        export
    }

    /// Checks a value and adds it. One of an unknown kind is added unread.
    fn add(&mut self, name: &str, text: &str) -> Result<(), Damage> {
        match name.split_inclusive('.').next().unwrap_or_default() {
            SETTINGS => {
                decode::<Settings>(text)?;
            }
            STATISTICS => self.contents.results += decode::<Statistics>(text)?.played(),
            UNFINISHED => {
                decode::<Save>(text)?;
                self.contents.unfinished += 1;
            }
            FINISHED => {
                decode::<Save>(text)?;
                self.contents.finished += 1;
            }
            RESULT => self.contents.results += u64::from(decode::<GameResult>(text)?.camper.is_some()),
            PROGRESS => self.contents.solved += usize::from(decode::<Attempt>(text)?.solved),
            STUDY => {
                decode::<Study>(text)?;
                self.contents.studies += 1;
            }
            REVIEWED => {
                decode::<Reviewed>(text)?;
            }
            MISTAKE => {
                decode::<Mistake>(text)?;
            }
            _ => {
                self.unread.insert(name.to_owned(), text.to_owned());
                return Ok(());
            }
        }
        self.checked.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    /// The file. It is all ASCII, so it survives being saved again in any encoding.
    pub fn text(&self) -> String {
        let mut values = Map::new();
        for (name, text) in &self.checked {
            values.insert(name.clone(), serde_json::from_str(text).expect("a checked value is JSON"));
        }
        for (name, text) in &self.unread {
            values.insert(name.clone(), text.as_str().into());
        }
        let mut file = json!({ "format": FORMAT, "version": VERSION, "values": values });
        if !self.unread.is_empty() {
            file["unread"] = self.unread.keys().cloned().collect();
        }
        escape_beyond_ascii(&file.to_string())
    }

    /// Checks a whole file. There may be words, or a code fence, around it.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let file = find_file(text)?;
        let values = match file["version"].as_u64() {
            Some(1) => values_of_version_1(&file)?,
            Some(VERSION) => file["values"].as_object().cloned().ok_or(damaged_field("values"))?,
            Some(VERSION..) => return Err(Refusal::DamagedFile(Damage::Newer)),
            _ => return Err(damaged_field("version")),
        };
        let unread: BTreeSet<&str> =
            file["unread"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();

        let mut export = Self::default();
        for (name, value) in values {
            let was_unread = unread.contains(name.as_str());
            let text = match value {
                Value::String(text) if was_unread => text,
                value => value.to_string(),
            };
            match export.add(&name, &text) {
                Ok(()) => {}
                Err(_) if was_unread => {
                    export.unread.insert(name, text);
                }
                Err(damage) => return Err(Refusal::DamagedValue { name: excerpt(&name), damage }),
            }
        }
        Ok(export)
    }
}

fn damaged_field(name: &str) -> Refusal {
    Refusal::DamagedFile(Damage::in_field(name))
}

fn escape_beyond_ascii(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if character.is_ascii() {
            escaped.push(character);
            continue;
        }
        for unit in character.encode_utf16(&mut [0; 2]) {
            write!(escaped, "\\u{unit:04x}").expect("a string takes any text");
        }
    }
    escaped
}

/// The first JSON object in `text` that is an export.
fn find_file(text: &str) -> Result<Value, Refusal> {
    /// Words before the file may have braces of their own. More than this many, and it is no message with a file in it.
    const MOST_BRACES_BEFORE: usize = 10;

    if text.len() > MOST_MEGABYTES * 1_000_000 {
        return Err(Refusal::TooLarge);
    }
    if text.trim_start_matches('\u{feff}').trim().is_empty() {
        return Err(Refusal::Empty);
    }
    let Some(format_at) = text.rfind(FORMAT) else {
        // UTF-16 that is taken for UTF-8 has a zero beside each letter.
        let is_in_other_encoding = text.replace('\0', "").contains(FORMAT);
        return Err(if is_in_other_encoding { Refusal::NotUnicode } else { Refusal::Foreign });
    };
    for (start, _) in text[..format_at].match_indices('{').take(MOST_BRACES_BEFORE) {
        let mut reader = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Value>();
        let Some(Ok(file)) = reader.next() else { continue };
        if file["format"] != FORMAT {
            continue;
        }
        // The browser puts this sign for each byte that is not UTF-8.
        let has_lost_letters = text[start..start + reader.byte_offset()].contains(char::REPLACEMENT_CHARACTER);
        return if has_lost_letters { Err(Refusal::NotUnicode) } else { Ok(file) };
    }
    Err(Refusal::DamagedFile(Damage::Broken))
}

/// Version 1 had a field for each kind, and every value in its first version.
fn values_of_version_1(file: &Value) -> Result<Map<String, Value>, Refusal> {
    let stored = |value: &Value| json!({ "version": 1, "value": value });
    let mut values = Map::new();
    for name in [SETTINGS, STATISTICS] {
        values.insert(name.to_owned(), stored(&file[name]));
    }
    for (field, prefix) in [("games", UNFINISHED), ("finished", FINISHED)] {
        for save in file[field].as_array().ok_or(damaged_field(field))? {
            let id = save["id"].as_str().unwrap_or_default();
            if values.insert(format!("{prefix}{id}"), stored(save)).is_some() {
                return Err(Refusal::Repeated(excerpt(id)));
            }
        }
    }
    Ok(values)
}
