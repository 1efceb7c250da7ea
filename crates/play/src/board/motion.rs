//! A marble's flight along a route. It runs on time, not on frames.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use tamarack_engine::Hole;

use super::geometry::{Orientation, Point};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How much of an animation at normal speed fits into `ms`.
    pub fn scale(self, ms: f64) -> f64 {
        match self {
            Self::Slow => ms / 2.0,
            Self::Normal => ms,
            Self::Fast => ms * 2.0,
            Self::Instant => f64::INFINITY,
        }
    }
}

/// A step or a classic hop.
const LEG_MS: f64 = 150.0;
/// Added for each further hole of a long hop, which would otherwise be a blur.
const LONG_HOP_MS: f64 = 20.0;
/// The pause before a camper moves, which lets the eye find the marble.
const REST_MS: f64 = 260.0;

/// How far a marble has come. The route is kept elsewhere, and may grow while the marble flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    rest_ms: f64,
    legs_done: usize,
    /// The part of the next leg that is done, from 0 to 1.
    share: f64,
}

impl Motion {
    /// About to start, after a short rest.
    pub const RESTING: Self = Self { rest_ms: REST_MS, legs_done: 0, share: 0.0 };

    pub fn at_end_of(route: &[Hole]) -> Self {
        Self { rest_ms: 0.0, legs_done: route.len().saturating_sub(1), share: 0.0 }
    }

    pub fn legs_done(self) -> usize {
        self.legs_done
    }

    pub fn has_arrived(self, route: &[Hole]) -> bool {
        self.rest_ms == 0.0 && self.legs_done + 1 >= route.len()
    }

    /// Flies for up to `ms`, and returns the time left over on arrival.
    pub fn advance(&mut self, route: &[Hole], ms: f64) -> f64 {
        let rested = self.rest_ms.min(ms);
        self.rest_ms -= rested;
        let mut ms = ms - rested;
        while let Some(&[from, to]) = route.get(self.legs_done..self.legs_done + 2) {
            let leg_ms = LEG_MS + LONG_HOP_MS * f64::from(from.steps_to(to).saturating_sub(2));
            let needed = leg_ms * (1.0 - self.share);
            if ms < needed {
                self.share += ms / leg_ms;
                return 0.0;
            }
            ms -= needed;
            self.legs_done += 1;
            self.share = 0.0;
        }
        ms
    }

    /// The place under the marble and its height above the board, while it is on a leg.
    pub fn in_flight(self, route: &[Hole], orientation: Orientation) -> Option<(Point, f64)> {
        let &[from, to] = route.get(self.legs_done..self.legs_done + 2)? else { return None };
        let peak = (0.3 * f64::from(from.steps_to(to)) - 0.05).min(1.0);
        let eased = (self.share + self.share * self.share * (3.0 - 2.0 * self.share)) / 2.0;
        let under = orientation.centre(from).towards(orientation.centre(to), eased);
        let height = 4.0 * peak * self.share * (1.0 - self.share);
        Some((under, height))
    }
}
