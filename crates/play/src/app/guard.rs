//! The one guard against double taps. A double tap counts as one tap, except on a control that steps through something.

use tamarack_engine::Hole;

use crate::board::TapMeaning;
use crate::board::geometry::Point;

/// A tap this soon after another, and within this many pixels, is its second half.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_REACH: f64 = 14.0;
/// A hand on a mouse strays less than a finger does.
const DOUBLE_CLICK_REACH: f64 = 5.0;
/// A system may allow a double click more time.
const DOUBLE_CLICK_MS: f64 = 600.0;
/// A finger may stray this many pixels, if it stays on one control or near one hole.
const SAME_TARGET_REACH: f64 = 28.0;
/// Near one hole is within this many hole spacings. Taps that aim at two neighbours are about one apart.
const DRIFT: f64 = 0.6;

/// When and where a finger or the mouse pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tap {
    pub ms: f64,
    /// In pixels.
    pub at: Point,
    /// Whether the system itself counts it as a repeated click.
    pub is_repeat: bool,
    pub is_mouse: bool,
}

/// What lay beneath a tap.
#[derive(Clone, Debug, PartialEq)]
pub enum Target<A> {
    Control {
        action: A,
        /// Whether it steps through something, so that people tap it quickly on purpose.
        repeats: bool,
    },
    Slider,
    Hole {
        hole: Hole,
        /// Where exactly, in hole spacings.
        at: Point,
        meaning: Option<TapMeaning>,
        /// Whether a new turn has plainly begun: the rivals have replied, or moves take no time.
        is_new_turn: bool,
    },
    /// Something that the browser handles by itself, or nothing.
    Other,
}

pub struct Guard<A> {
    admitted: Option<(Tap, Target<A>)>,
    last_ms: f64,
}

impl<A> Default for Guard<A> {
    fn default() -> Self {
        Self { admitted: None, last_ms: 0.0 }
    }
}

impl<A: PartialEq> Guard<A> {
    /// When the last tap came.
    pub fn last_ms(&self) -> f64 {
        self.last_ms
    }

    /// Whether a tap should act. The second half of a double tap should not.
    pub fn admits(&mut self, tap: Tap, target: Target<A>) -> bool {
        self.last_ms = tap.ms;
        if let Some((first_tap, first_target)) = &self.admitted
            && is_soon_after(*first_tap, tap)
            && (tap.at - first_tap.at).length() <= reach(first_target, &target, tap)
            && !could_be_meant(first_target, &target, tap)
        {
            return false;
        }
        self.admitted = Some((tap, target));
        true
    }
}

fn is_soon_after(first: Tap, second: Tap) -> bool {
    let window = if second.is_repeat { DOUBLE_CLICK_MS } else { DOUBLE_TAP_MS };
    second.ms - first.ms < window
}

/// How many pixels apart the halves of a double tap can be.
fn reach<A: PartialEq>(first: &Target<A>, second: &Target<A>, tap: Tap) -> f64 {
    if tap.is_mouse && !tap.is_repeat {
        DOUBLE_CLICK_REACH
    } else if is_same_place(first, second) {
        SAME_TARGET_REACH
    } else {
        DOUBLE_TAP_REACH
    }
}

fn is_same_place<A: PartialEq>(first: &Target<A>, second: &Target<A>) -> bool {
    match (first, second) {
        (&Target::Hole { hole: first, at: from, .. }, &Target::Hole { hole: second, at: to, .. }) => {
            first == second || (to - from).length() <= DRIFT
        }
        (Target::Control { action: first, .. }, Target::Control { action: second, .. }) => first == second,
        _ => false,
    }
}

/// Whether somebody could mean to tap `second` straight after `first`, in the same place.
fn could_be_meant<A: PartialEq>(first: &Target<A>, second: &Target<A>, tap: Tap) -> bool {
    match (first, second) {
        (Target::Control { action: first, repeats }, Target::Control { action: second, .. }) => {
            *repeats && first == second
        }
        (Target::Slider, Target::Slider) => true,
        // A marble may be lifted as soon as it is the player's turn, even one that they have just moved.
        (
            &Target::Hole { hole: first, meaning: did, .. },
            &Target::Hole { hole: second, meaning: Some(TapMeaning::PickUp), is_new_turn, .. },
        ) => {
            let is_meant = match did {
                // It was not their turn, or a drag or a key has put the marble back since.
                None | Some(TapMeaning::PickUp) => true,
                Some(TapMeaning::Go(_) | TapMeaning::EndTurn) => is_new_turn && !tap.is_repeat,
                Some(TapMeaning::PutDown) => false,
            };
            first == second && is_meant
        }
        // The browser has toggles of its own, such as the questions in the help.
        (Target::Other, Target::Other) => false,
        // The first tap missed.
        (Target::Other, _) => true,
        _ => false,
    }
}
