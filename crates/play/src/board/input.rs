//! What a board can be told, and what it answers.

use tamarack_engine::{Hole, Seat};

use super::focus::{Arrow, Way};
use super::hand::{Mark, Obstacle};
use super::pointer::Pointer;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A finger, pen or mouse, with the browser's number for it.
    Pointer(i32, Pointer),
    /// Enter, Space or a screen reader's click on a hole.
    Tap(Hole),
    /// The browser moved the focus to a hole.
    Focus(Hole),
    Walk(Arrow),
    /// Focus on another movable marble or, with one in hand, another mark.
    Jump(Way),
    PutBack,
    /// Commit the open chain.
    EndTurn,
    /// A whole move, as the holes that were typed.
    Path(Vec<Hole>),
}

/// What came of an input that was meant to do something with a marble.
#[derive(Clone, Debug, PartialEq)]
pub enum Handled {
    /// The marble is in hand, or back in its hole.
    Done,
    Refused(Refusal),
    /// A whole, legal move along this route.
    Moved(Vec<Hole>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NothingInHand,
    NotYours(Seat),
    HemmedIn,
    Obstacle(Obstacle),
    /// A typed move starts here.
    NoMarbleOn(Hole),
    /// A typed move has this leg.
    CannotGo(Hole, Hole, Obstacle),
    /// A typed move goes on after a step.
    GoesOnAfterStep(Hole, Hole),
}

/// What a tap on a hole would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapMeaning {
    PickUp,
    PutDown,
    EndTurn,
    Go(Mark),
}

impl Input {
    /// Whether the player has pressed something, and not only pointed or moved the focus.
    pub fn is_press(&self) -> bool {
        matches!(self, Self::Tap(_) | Self::PutBack | Self::Pointer(_, Pointer::Down(..)))
    }
}
