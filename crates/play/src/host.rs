//! What the game needs from the world. The page provides it from the browser, and tests from memory.

use crate::json::Json;

/// Who shares a stored value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Every tab, for good: `localStorage`.
    Device,
    /// This tab, across reloads: `sessionStorage`.
    Tab,
}

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Storage, JSON, the date and randomness.
pub trait Host {
    /// The value under `key`.
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Unavailable>;

    /// Stores a value, or with `None` removes it.
    fn write(&self, area: Area, key: &str, value: Option<&str>) -> Result<(), Unavailable>;

    /// Every key in the device's area, other sites' included.
    fn keys(&self) -> Result<Vec<String>, Unavailable>;

    /// Parses JSON, or names what is wrong with it.
    fn parse_json(text: &str) -> Result<Json, String>;

    /// Writes JSON.
    fn to_json(value: &Json) -> String;

    /// Milliseconds since 1970.
    fn now(&self) -> f64;

    /// A number that no other tab will draw.
    fn random(&self) -> u64;
}
