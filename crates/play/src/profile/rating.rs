//! The player's rating, by Glicko-2, on the campers' scale.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// A newcomer is taken to be a little above the weakest camper.
const START: f64 = 500.0;
const LOWEST: f64 = 100.0;
/// The campers' ratings are measured, and so are nearly certain.
const CAMPER_DEVIATION: f64 = 50.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    present: Glicko2Rating,
    /// Before the first rated duel, and after each.
    pub history: Vec<u32>,
}

impl Default for Rating {
    fn default() -> Self {
        Self { present: Glicko2Rating { rating: START, ..Glicko2Rating::new() }, history: vec![START as u32] }
    }
}

impl Rating {
    /// `None` until a duel has been rated.
    pub fn value(&self) -> Option<u32> {
        self.history[1..].last().copied()
    }

    /// The same, or else what is assumed of a newcomer.
    pub fn estimate(&self) -> u32 {
        self.present.rating.round() as u32
    }

    /// Only a win raises it, so a draw with a stronger camper changes nothing.
    pub fn add(&mut self, camper_rating: u16, outcome: Outcomes) {
        let camper =
            Glicko2Rating { rating: camper_rating.into(), deviation: CAMPER_DEVIATION, ..Glicko2Rating::new() };
        let (new, _) = glicko2(&self.present, &camper, &outcome, &Glicko2Config::new());
        if outcome == Outcomes::WIN || new.rating <= self.present.rating {
            self.present = Glicko2Rating { rating: new.rating.max(LOWEST), ..new };
            self.history.push(self.estimate());
        }
    }
}
