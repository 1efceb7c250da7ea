//! What the app can be asked to do.

use super::Order;
use crate::link::Link;
use crate::review::Browse;
use crate::session::Intent;
use crate::settings::Choice;

/// Something that the player asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Something in the game being played.
    Game(Intent),
    /// Start a game as the settings describe it.
    Play,
    /// Start such a game, with the camper opening.
    PlaySecond,
    /// Start the solo crossing.
    PlaySolo,
    /// Start a game for two that goes to and fro by link.
    PlayByLink,
    /// The address has this new fragment.
    Fragment(String),
    /// Show a game that was pasted.
    OpenLink(Box<Link>),
    /// The link of the game on the board has been handed over.
    Sent,
    /// Review the finished game with this id, or else the one on the board.
    Review(Option<String>),
    /// Something in the review.
    Browse(Browse),
    /// Play on from the position under review.
    TryAgain,
    /// Go back to what the review interrupted.
    EndReview,
    /// Resume the saved game with this id.
    Continue(String),
    /// Go to the start screen. The game being played stays among the unfinished ones.
    NewGame,
    /// Give the game up, and begin it again with a new seed.
    Restart,
    /// After the end: a game like the last one.
    PlayAgain,
    /// After the end: the same, with the other side opening.
    SwapSides,
    /// After the end: the same, one level up.
    NextLevel,
    /// Change a setting.
    Choose(Choice),
    /// Forget every result.
    ResetStatistics,
    /// The player has read the notices.
    DismissNotices,
    /// Do as the framing page asks.
    Obey(Order),
}
