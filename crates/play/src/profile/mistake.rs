//! A mistake of the player's that comes back as a puzzle.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tamarack_engine::{Move, Record};
use tamarack_table::Match;

use super::format::{Damage, Kind, Stored, read_fields};
use super::study::Colours;
use crate::exercises::quiz::Problem;
use crate::notation::text;
use crate::session::Viewer;

/// One that is missed comes back after this long.
pub const DAYS_UNTIL_AGAIN: u64 = 3;
const PAUSE_MS: u64 = DAYS_UNTIL_AGAIN * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// The position in which it was made.
    game: Record,
    #[serde(default)]
    colours: Colours,
    played: Move,
    better: Move,
    /// In hundredths of a move.
    cost: u32,
    /// When it was last missed as a puzzle, in milliseconds since 1970.
    #[serde(default)]
    pub missed_at: Option<u64>,
    /// Whether it has been solved at the first try. It then stays, so that another review does not bring it back.
    #[serde(default)]
    pub is_mended: bool,
}

impl Mistake {
    /// `None` once anybody has finished, since a position does not say so.
    pub fn of(problem: &Problem) -> Option<Self> {
        let game = problem.table.game();
        game.finished().next().is_none().then(|| Self {
            game: Record { start: *game.position(), rules: game.rules(), moves: Vec::new() },
            colours: Colours::of(problem.table.seating()),
            played: problem.played,
            better: problem.better,
            cost: problem.cost,
            missed_at: None,
            is_mended: false,
        })
    }

    /// A miss in the future comes from a wrong clock, and holds nothing up.
    pub fn is_due(&self, now: u64) -> bool {
        !self.is_mended && self.missed_at.is_none_or(|missed_at| now.abs_diff(missed_at) >= PAUSE_MS)
    }

    pub fn problem(&self, id: &str) -> Problem {
        let seating = self.colours.seating(self.game.start.players());
        let table = Match::from_record(&self.game, seating).expect("a mistake is checked as it is read");
        let Self { played, better, cost, .. } = *self;
        let viewer = Viewer::in_seat(table.game().position().turn());
        Problem { table, viewer, played, better, cost, stored_as: Some(id.to_owned()) }
    }
}

impl Stored for Mistake {
    const KIND: Kind = Kind::Progress;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        let mistake: Self = read_fields(value, &["game", "played", "better", "cost"])?;
        let game = text::check(&mistake.game).map_err(Damage::Game)?;
        for (field, played) in [("played", mistake.played), ("better", mistake.better)] {
            if game.route(played).is_empty() {
                return Err(Damage::in_field(field));
            }
        }
        Ok(mistake)
    }
}
