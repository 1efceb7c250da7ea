//! The exported file.

use super::save::Save;
use super::vault::{Stored, VERSION};
use crate::host::Host;
use crate::json::json_object;
use crate::settings::Settings;
use crate::statistics::Statistics;
use crate::text::notices::Refusal;
use crate::words::mentions;

/// The largest file that is read.
pub const MOST_BYTES: usize = 1_000_000;
/// More games than any export holds.
const MOST_GAMES: usize = 50;
const FORMAT: &str = "tamarack-lake-chinese-checkers";

/// Everything that is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    format: String,
    version: u32,
    /// The settings.
    pub settings: Settings,
    /// The statistics.
    pub statistics: Statistics,
    /// The unfinished games, newest first.
    pub games: Vec<Save>,
    /// The finished games, newest first.
    pub finished: Vec<Save>,
}

json_object!(Export {
    format: "format",
    version: "version",
    settings: "settings",
    statistics: "statistics",
    games: "games",
    finished: "finished",
});

impl Export {
    pub(super) fn new(settings: Settings, statistics: Statistics, games: Vec<Save>, finished: Vec<Save>) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, settings, statistics, games, finished }
    }

    /// Checks a whole file, however an editor has saved it since.
    pub fn read<H: Host>(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > MOST_BYTES {
            return Err(Refusal::TooLarge);
        }
        let text = decode(bytes).ok_or(Refusal::NotText)?;
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Err(Refusal::Empty);
        }
        let seems_ours = text.starts_with('{') && mentions(text, FORMAT);
        let json =
            H::parse_json(text).map_err(|cause| if seems_ours { Refusal::Damaged(cause) } else { Refusal::Foreign })?;
        if json.field("format").text() != Some(FORMAT) {
            return Err(Refusal::Foreign);
        }
        match json.field("version").whole() {
            Some(version) if version > VERSION.into() => return Err(Refusal::Newer),
            Some(0) => return Err(Refusal::UnknownVersion),
            _ => {}
        }
        let export: Self = json.read().map_err(Refusal::Damaged)?;
        export.check()?;
        Ok(export)
    }

    fn check(&self) -> Result<(), Refusal> {
        self.statistics.check().map_err(Refusal::Damaged)?;
        if self.games.len() + self.finished.len() > MOST_GAMES {
            return Err(Refusal::TooManyGames(MOST_GAMES));
        }
        let each = [&self.games, &self.finished]
            .into_iter()
            .flat_map(|list| (0..list.len()).map(|place| list.split_at(place)));
        for (place, (earlier, rest)) in each.enumerate() {
            let save = &rest[0];
            save.check().map_err(|cause| Refusal::BadGame(place + 1, cause))?;
            if earlier.iter().any(|earlier| earlier.id == save.id) {
                return Err(Refusal::RepeatedGame(place + 1));
            }
        }
        Ok(())
    }
}

/// UTF-8, or the UTF-16 with a byte-order mark that Windows tools call Unicode.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return std::str::from_utf8(bytes).ok().map(str::to_owned),
    };
    char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]))).collect::<Result<_, _>>().ok()
}
