//! What a pointer does, and whether a press is a tap or a drag.

use tamarack_engine::Hole;

use super::geometry::{Orientation, Point};

/// Until a press has travelled this many hole spacings, it is still on the hole where it began. Otherwise a wobble at a
/// hole's edge would move the marble.
const WOBBLE: f64 = 0.45;

/// What one pointer does, at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// It is pressed. A marble starts to follow it once it has travelled this far.
    Down(Point, f64),
    /// The same, as the second half of a double tap. It may drag the marble in hand or pinch, but it taps nothing.
    DownAgain(Point, f64),
    /// It moves, pressed or not.
    Move(Point),
    Up(Point),
    /// It left the board, or another button was pressed. A marble that it holds is dropped.
    Cancel,
    /// It has become part of a pinch, a pan or the browser's scrolling. Whatever its press did is undone.
    TakenOver,
}

/// What a press began on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    /// A marble that this press lifted.
    NewMarble,
    MarbleInHand,
    /// The marble in hand, in the second half of a double tap.
    MarbleAgain,
    /// A mark, from which the pointer may slide to another.
    Mark,
    /// Anything else, which can only be tapped.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    pub pointer: i32,
    pub grip: Grip,
    pub now: Point,
    /// Where it began.
    hole: Hole,
    start: Point,
    slack: f64,
    farthest: f64,
}

impl Press {
    pub fn new(pointer: i32, grip: Grip, hole: Hole, at: Point, slack: f64) -> Self {
        Self { pointer, grip, now: at, hole, start: at, slack: slack.min(WOBBLE), farthest: 0.0 }
    }

    pub fn slide(&mut self, to: Point) {
        self.now = to;
        self.farthest = self.farthest.max((to - self.start).length());
    }

    pub fn holds_marble(&self) -> bool {
        matches!(self.grip, Grip::NewMarble | Grip::MarbleInHand | Grip::MarbleAgain)
    }

    /// Once a marble has been carried, the gesture is no tap, wherever it ends.
    pub fn has_carried(&self) -> bool {
        self.holds_marble() && self.farthest >= self.slack
    }

    pub fn is_tap(&self) -> bool {
        self.farthest < WOBBLE && !self.has_carried()
    }

    /// The hole that a release would be on.
    pub fn target(&self, orientation: Orientation) -> Option<Hole> {
        if self.farthest < WOBBLE { Some(self.hole) } else { orientation.hole_at(self.now) }
    }
}
