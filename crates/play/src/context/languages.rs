//! The language in use. The page has chosen the first before the game starts, so that only that one is downloaded.

use crate::board::typed::Vocabulary;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Language {
    pub code: String,
    pub vocabulary: Vocabulary,
    /// The day on which the player's calendars begin a week, from 0 for Monday.
    pub first_weekday: usize,
}

pub struct Languages {
    /// The code and the own name of each that the build has.
    pub all: Vec<(String, String)>,
    pub spoken: Language,
    /// The code of the one that was last asked for. It differs while that loads, and if it could not.
    pub wanted: String,
    /// Whether the player has picked that one, so that it is stored once it has loaded.
    pub is_picked: bool,
    /// Whether that one is on its way.
    pub is_loading: bool,
}

impl Languages {
    pub fn has(&self, code: &str) -> bool {
        self.all.iter().any(|(known, _)| known == code)
    }
}
