//! The kinds of game, and the one place that says what each allows.

use serde::{Deserialize, Serialize};
use tamarack_engine::{Hops, Players, Record};

use crate::table::Seating;
use crate::table::house::Variant;
use crate::table::link::Tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    /// The owner against campers.
    Live,
    /// Several people at this device.
    Friends,
    /// The solo crossing.
    Solo,
    /// Playing on from a given position. Restart and Undo go back to where `from` turns had been played.
    Practice { from: usize },
    /// Against friends elsewhere. `settled` turns have been received or sent.
    ByLink { tag: Tag, settled: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowed {
    /// Hard's advice before the end, as a hint or in a review.
    pub advice: bool,
    pub restart: bool,
    /// Whether the result goes into the statistics.
    pub counting: bool,
    /// Whether any Undo counts as help, and not only that of a reply which was seen.
    pub undo_is_help: bool,
    /// How many turns cannot be undone.
    pub fixed_turns: usize,
}

impl Mode {
    /// The mode of a game that begins with an ordinary start.
    pub fn of_new_game(record: &Record, seating: &Seating) -> Self {
        let variant = Variant::of(&record.first_game());
        match record.start.players() {
            Players::Solo if variant.rules.hops == Hops::Classic && variant.is_classic() => Self::Solo,
            Players::Solo => Self::Practice { from: 0 },
            _ if seating.has_friends() => Self::Friends,
            _ => Self::Live,
        }
    }

    pub fn allows(self) -> Allowed {
        let usual = Allowed { advice: true, restart: true, counting: false, undo_is_help: false, fixed_turns: 0 };
        match self {
            Self::Live => Allowed { counting: true, ..usual },
            Self::Friends => usual,
            Self::Solo => Allowed { counting: true, undo_is_help: true, ..usual },
            Self::Practice { from } => Allowed { fixed_turns: from, ..usual },
            Self::ByLink { settled, .. } => Allowed { advice: false, restart: false, fixed_turns: settled, ..usual },
        }
    }

    pub fn is_by_link(self) -> bool {
        matches!(self, Self::ByLink { .. })
    }
}
