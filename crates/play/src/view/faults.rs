//! What the player is told when something is wrong.

use tamarack_engine::{Camper, Cause, Conflict, IllegalMove, Wanted};

use super::house::conflict;
use super::names;
use crate::app::address::Ignored;
use crate::app::{App, Notice};
use crate::profile::export::{MOST_MEGABYTES, Refusal};
use crate::profile::{Damage, Trouble};
use crate::say;
use crate::table::link::LinkFault;
use crate::table::notation::{GameFault, MOST_MOVES};
use crate::words::Message;

pub fn notice(app: &App, notice: &Notice) -> Message {
    match notice {
        Notice::Storage(Trouble::Unavailable) => say!("storage-unavailable"),
        &Notice::Storage(Trouble::Damaged { kind, has_backup }) => {
            say!("storage-damaged", kind = <&str>::from(kind), backup = has_backup)
        }
        &Notice::Storage(Trouble::Newer(kind)) => say!("storage-newer", kind = <&str>::from(kind)),
        Notice::Address(Ignored::Value { name, text }) => {
            let cause = say!(
                "bad-parameter",
                name = &**name,
                text = &**text,
                campers = Camper::all().len(),
                languages = app.address.languages.clone()
            );
            say!("ignored-parameter", name = &**name, cause = cause)
        }
        Notice::Address(Ignored::Game(fault)) => say!("ignored-parameter", name = "game", cause = game(fault)),
        &Notice::Address(Ignored::Conflict(cause)) => say!(
            "ignored-parameter",
            name = if cause == Conflict::FifteenNeedsOneOrTwo { "marbles" } else { "teams" },
            cause = conflict(cause)
        ),
        Notice::Link(fault) => link(fault),
        Notice::NoPortraits => say!("no-portraits"),
        Notice::NoLanguage => say!("no-language"),
        Notice::NoPuzzles => say!("no-puzzles"),
        Notice::GameIsGone => say!("game-is-gone"),
        Notice::ReviewIsHelp => say!("review-is-help"),
        Notice::FriendMovedForYou => say!("friend-moved-for-you"),
    }
}

pub fn link(fault: &LinkFault) -> Message {
    let cause = match fault {
        LinkFault::CutShort => say!("link-cut-short"),
        LinkFault::Damaged => say!("link-damaged"),
        LinkFault::Newer => say!("link-newer"),
        LinkFault::NoGame => say!("link-no-game"),
        LinkFault::Game(fault) => game(fault),
    };
    say!("cannot-show-game", cause = cause)
}

pub fn refusal(refusal: &Refusal) -> Message {
    let cause = match refusal {
        Refusal::TooLarge => say!("file-too-large", megabytes = MOST_MEGABYTES),
        Refusal::Unreadable => say!("file-unreadable"),
        Refusal::Empty => say!("file-empty"),
        Refusal::Foreign => say!("file-foreign"),
        Refusal::Repeated(id) => say!("file-repeats-game", id = &**id),
        Refusal::NoRoom => say!("file-has-no-room"),
        Refusal::Damaged(name, damage) => {
            let detail = match damage {
                Damage::Newer => return say!("not-imported", cause = say!("file-newer")),
                Damage::Broken => None,
                Damage::Field(field) => Some(say!("bad-field", field = &**field)),
                Damage::NotWholeNumber(field) => Some(say!("bad-number", field = &**field)),
                Damage::Game(fault) => Some(game(fault)),
                &Damage::UnsoundTally(players, camper) => {
                    Some(say!("unsound-tally", players = players.count(), camper = names::level(camper)))
                }
            };
            say!("file-damaged", name = name.clone(), detail = detail)
        }
    };
    say!("not-imported", cause = cause)
}

fn game(fault: &GameFault) -> Message {
    match fault {
        GameFault::TooLong => say!("too-many-moves", moves = MOST_MOVES),
        GameFault::Notation(error) => notation(error.cause()),
        GameFault::Illegal(error) => {
            let why = match error.cause {
                IllegalMove::GameOver => "over",
                IllegalMove::NeedlessPass => "pass",
                IllegalMove::NotOwnMarble => "marble",
                IllegalMove::KeepOut => "keep-out",
                IllegalMove::Finished => "finished",
                _ => "unreachable",
            };
            say!("illegal-move", number = error.number, played = error.illegal, why = why)
        }
    }
}

fn notation(cause: &Cause) -> Message {
    match *cause {
        Cause::Unexpected { ref text, wanted } => {
            let wanted = match wanted {
                Wanted::Hole => "hole",
                Wanted::Move => "move",
                Wanted::Seat => "seat",
                Wanted::MoveCount => "count",
                _ => "position",
            };
            say!("notation-unexpected", text = &**text, wanted = wanted)
        }
        Cause::RowCount(rows) => say!("notation-row-count", rows = rows),
        Cause::RowStray { row, ref stray } => say!("notation-row-stray", row = row, stray = &**stray),
        Cause::RowLength { row, length, found } => {
            say!("notation-row-length", row = row, length = length, found = found)
        }
        Cause::NoTurn => say!("notation-no-turn"),
        Cause::InMove(number, ref cause) => say!("notation-in-move", number = number, cause = notation(cause)),
        Cause::MarbleCount { seat, expected, found } => {
            say!("notation-marble-count", seat = seat.index(), marbles = expected.count(), found = found)
        }
        Cause::Conflict(cause) => conflict(cause),
        Cause::Seating => say!("notation-seating"),
        Cause::EmptySeatToMove(seat) => say!("notation-empty-seat", seat = seat.index()),
    }
}
