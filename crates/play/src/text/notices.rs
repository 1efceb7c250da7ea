//! What the player is told when something is wrong.

use std::fmt;

use tamarack_engine::internal::excerpt;
use tamarack_engine::{Level, Move, Players};

use super::level_name;
use crate::store::{Kind, Trouble};

/// Continue was pressed for a game that another tab has removed.
pub const GAME_IS_GONE: &str = "That game is no longer saved. It was finished or replaced in another tab.";
/// Try again was pressed in the review of a game that is still under way.
pub const PRACTICE: &str = "This is a practice copy. The real game waits in the Menu, and now counts as assisted.";
/// The worker did not load, or broke.
pub const CAMPER_FAILED: &str = "The campers' program failed";
/// The worker gave no answer.
pub const CAMPER_SILENT: &str = "The campers did not answer in time";

pub(crate) fn unexpected(text: &str, wanted: &str) -> String {
    format!("\"{}\" is not {wanted}", excerpt(text))
}

pub(crate) fn must_be(wanted: &str) -> String {
    format!("it must be {wanted}")
}

pub(crate) fn ignored_parameter(name: &str, cause: &str) -> String {
    format!("Ignored \"{name}\" in the address: {cause}.")
}

pub(crate) fn bad_seed(text: &str) -> String {
    unexpected(text, &format!("a whole number from 0 to {}", u64::MAX))
}

pub(crate) fn too_many_moves(most: usize) -> String {
    format!("it has more than {most} moves")
}

pub(crate) fn illegal_answer(answer: Move) -> String {
    format!("Its move {answer} is against the rules")
}

pub(crate) fn unsound_tally(players: Players, level: Level) -> String {
    format!("the statistics for {} players at {} do not add up", players.count(), level_name(level))
}

pub(crate) fn trouble(trouble: Trouble) -> String {
    let subject = |kind| match kind {
        Kind::Settings => "Your settings",
        Kind::Statistics => "Your statistics",
        Kind::Game => "A saved game",
    };
    match trouble {
        Trouble::Unavailable => "Storage is blocked or full. You can play on, but nothing new is saved.".to_owned(),
        Trouble::Damaged(kind) => format!("{} could not be read. A backup was kept.", subject(kind)),
        Trouble::Newer(kind) => format!("{} came from a newer version and will be left untouched.", subject(kind)),
    }
}

/// Why a link, or a pasted game, cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// Its end is missing.
    CutShort,
    /// It has been changed on the way.
    Damaged,
    /// It comes from a newer version.
    Newer,
    /// It has too many moves.
    TooLong,
    /// It is some other text.
    NoGame,
    /// Its notation, or one of its moves, has this fault.
    Unreadable(String),
}

impl fmt::Display for LinkFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::CutShort => "the link was cut short. Ask for the whole link",
            Self::Damaged => "the link was changed on its way. Ask for it again",
            Self::Newer => "the link comes from a newer version of the game",
            Self::TooLong => &too_many_moves(crate::address::MOST_MOVES),
            Self::NoGame => "this is neither a game's link nor its text",
            Self::Unreadable(cause) => cause,
        };
        write!(f, "That game cannot be shown: {cause}.")
    }
}

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is over the limit.
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    /// It is not text.
    NotText,
    /// There is nothing in it.
    Empty,
    /// It is some other text.
    Foreign,
    /// It comes from a newer version.
    Newer,
    /// It claims a version that never was.
    UnknownVersion,
    /// It is ours, but has this fault.
    Damaged(String),
    /// It has more games than this.
    TooManyGames(usize),
    /// The game at this place, from 1, has this fault.
    BadGame(usize, String),
    /// The game at this place has the id of an earlier one.
    RepeatedGame(usize),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::TooLarge => "it is larger than the limit of 1 MB",
            Self::Unreadable => "the browser could not read the file",
            Self::NotText => "it is not a text file",
            Self::Empty => "it is empty",
            Self::Foreign => "it is not a Tamarack Lake export",
            Self::Newer => "it comes from a newer version of the game",
            Self::UnknownVersion => "there is no format version 0",
            Self::Damaged(cause) => {
                &format!("it is damaged or cut short ({})", cause.chars().take(160).collect::<String>())
            }
            Self::TooManyGames(most) => &format!("it has more than {most} games"),
            Self::BadGame(place, cause) => &format!("in its game {place}, {cause}"),
            Self::RepeatedGame(place) => &format!("its game {place} has the id of an earlier one"),
        };
        write!(f, "Not imported: {cause}. Nothing was changed.")
    }
}
