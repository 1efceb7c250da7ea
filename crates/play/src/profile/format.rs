//! The format of a stored value, `{"version": 1, "value": …}`. Each kind has its own version, and migrates older ones.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_path_to_error::Segment;
use tamarack_engine::{Camper, Players};

use crate::notation::text::GameFault;

/// What a value is, for a notice about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Settings,
    Statistics,
    Game,
    Progress,
}

/// Why a value cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// A later release has written it.
    Newer,
    /// It is not whole JSON, or has no known version.
    Broken,
    /// The field of this name is missing, or has a value that it cannot have.
    Field(String),
    NotWholeNumber(String),
    Game(GameFault),
    UnsoundTally(Players, Camper),
}

impl Damage {
    pub(super) fn in_field(name: &str) -> Self {
        Self::Field(name.to_owned())
    }
}

/// A new field needs no new version, as long as it has a default: unknown fields are ignored.
pub trait Stored: Serialize + Sized {
    const KIND: Kind;
    const VERSION: u64 = 1;

    /// Reads and checks a value of any version from 1 to `VERSION`.
    fn read(version: u64, value: &Value) -> Result<Self, Damage>;

    /// The version that this value is written as. It may be an older one that holds all of it.
    fn version(&self) -> u64 {
        Self::VERSION
    }
}

pub fn encode<T: Stored>(value: &T) -> String {
    json!({ "version": value.version(), "value": value }).to_string()
}

pub fn decode<T: Stored>(text: &str) -> Result<T, Damage> {
    let stored: Value = serde_json::from_str(text).or(Err(Damage::Broken))?;
    match stored["version"].as_u64() {
        None | Some(0) => Err(Damage::Broken),
        Some(version) if version > T::VERSION => Err(Damage::Newer),
        Some(version) => T::read(version, &stored["value"]),
    }
}

/// Reads an object that must have the `required` fields, or names the field that is wrong.
pub fn read_fields<T: DeserializeOwned>(object: &Value, required: &[&str]) -> Result<T, Damage> {
    if !object.is_object() {
        return Err(Damage::Broken);
    }
    if let Some(missing) = required.iter().find(|&name| object.get(name).is_none()) {
        return Err(Damage::in_field(missing));
    }
    serde_path_to_error::deserialize(object).map_err(|error| damage_at(error.path(), object))
}

fn damage_at(path: &serde_path_to_error::Path, object: &Value) -> Damage {
    let mut field = None;
    let mut value = object;
    for segment in path {
        match segment {
            Segment::Seq { index } => value = &value[index],
            Segment::Map { key } | Segment::Enum { variant: key } => {
                field = Some(key.clone());
                value = &value[key];
            }
            Segment::Unknown => {}
        }
    }
    let is_count = value.as_u64().is_some_and(|number| u32::try_from(number).is_ok());
    match field {
        None => Damage::Broken,
        Some(field) if value.is_number() && !is_count => Damage::NotWholeNumber(field),
        Some(field) => Damage::Field(field),
    }
}
