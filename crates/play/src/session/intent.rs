//! What can be done to a session, and why it may come to nothing.

use tamarack_engine::{Hole, Seat};

use super::{Answer, Pointer, Query, Question};
use crate::focus::{Arrow, Order};
use crate::hand::Obstacle;

/// Something that the player, a camper or the clock does.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A finger, pen or mouse on the board.
    Pointer(Pointer),
    /// Enter, Space or a screen reader's click on a hole.
    Tap(Hole),
    /// The browser moved the focus to a hole.
    Focus(Hole),
    /// An arrow key.
    Walk(Arrow),
    /// Focus on another movable marble or, with one in hand, another mark.
    Jump(Order),
    /// Put the marble back where it was picked up.
    PutBack,
    /// A typed move or question. An empty one clears the last answer.
    Typed(String),
    /// Commit the open chain.
    EndTurn,
    /// Take back the open chain, or else the last person's move.
    Undo,
    /// Restore what Undo took back.
    Redo,
    /// Ask for a good move.
    Hint,
    /// Pause, or resume.
    TogglePause,
    /// A dialog or a hidden tab stops the game, or lets it go on.
    Hold(bool),
    /// Show the board from the next seat.
    TurnBoard,
    /// This many milliseconds have passed.
    Tick(f64),
    /// A camper's move, or why there is none.
    Answer(Box<Question>, Result<Answer, String>),
    /// Ask again after a camper failed.
    Retry,
}

/// Why the last tap did nothing, or what to say to the last thing typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// It was on an empty hole, with nothing in hand.
    NothingInHand,
    /// It was on this seat's marble.
    NotYours(Seat),
    /// It was on a marble with nowhere to go.
    HemmedIn,
    /// The marble in hand cannot go there.
    Obstacle(Obstacle),
    /// No hint came.
    HintFailed,
    /// A typed move from this hole to that one is not legal.
    CannotGo(Hole, Hole),
    /// A move was typed out of turn.
    NotYourTurn,
    /// What was typed is neither a move nor a question.
    NotUnderstood,
    /// This question was typed.
    Asked(Query),
}
