//! What the player is told when something is wrong.

use tamarack_engine::{Camper, Cause, Conflict, IllegalMove, Wanted};
use tamarack_table::{Colour, MOST_MOVES};

use super::house_rules::conflict;
use crate::context::address::Ignored;
use crate::context::{Context, Notice};
use crate::kinds::received_links::Surprise;
use crate::notation::link::LinkFault;
use crate::notation::text::GameFault;
use crate::profile::export::{MOST_MEGABYTES, Refusal};
use crate::profile::{Damage, Trouble};
use crate::say;
use crate::session::level_name;
use crate::words::Message;

pub fn notice(notice: &Notice, context: &Context) -> Message {
    match notice {
        Notice::Storage(Trouble::Unavailable) => say!("storage-unavailable"),
        &Notice::Storage(Trouble::Damaged { kind, has_backup }) => {
            say!("storage-damaged", kind = <&str>::from(kind), backup = has_backup)
        }
        &Notice::Storage(Trouble::Newer(kind)) => say!("storage-newer", kind = <&str>::from(kind)),
        Notice::Address(ignored) => ignored_parameter(ignored, context),
        Notice::BadLink(fault) => link(fault),
        Notice::SurprisingLink(Surprise::OtherMoves(_)) => say!("link-has-other-moves"),
        Notice::SurprisingLink(Surprise::MovedForYou) => say!("link-moves-for-you"),
        Notice::SurprisingLink(Surprise::PracticeCopy) => say!("friend-moved-for-you"),
        Notice::PuzzleIsNotOut => say!("puzzle-is-not-out"),
        Notice::GameIsGone => say!("game-is-gone"),
        Notice::ReviewIsHelp => say!("review-is-help"),
        Notice::NoPortraits => say!("no-portraits"),
        Notice::NoServer => say!("no-server"),
        Notice::StillLooking => say!("still-looking"),
        Notice::Forgotten => say!("forgotten"),
        Notice::NoPuzzles => say!("no-puzzles"),
        Notice::NoLanguage => say!("no-language"),
    }
}

fn ignored_parameter(ignored: &Ignored, context: &Context) -> Message {
    let (name, cause) = match ignored {
        Ignored::Value { name, text } => {
            let languages: Vec<&str> = context.languages.all.iter().map(|(code, _)| code.as_str()).collect();
            let cause = say!(
                "bad-parameter",
                name = &**name,
                text = &**text,
                campers = Camper::all().len(),
                languages = languages
            );
            (name.as_str(), cause)
        }
        Ignored::Game(fault) => ("game", game(fault)),
        &Ignored::Conflict(cause @ Conflict::FifteenNeedsOneOrTwo) => ("marbles", conflict(cause)),
        &Ignored::Conflict(cause) => ("teams", conflict(cause)),
    };
    say!("ignored-parameter", name = name, cause = cause)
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

pub fn import(refusal: &Refusal) -> Message {
    let cause = match refusal {
        Refusal::TooLarge => say!("file-too-large", megabytes = MOST_MEGABYTES),
        Refusal::Unreadable => say!("file-unreadable"),
        Refusal::NotUnicode => say!("file-not-unicode"),
        Refusal::Empty => say!("file-empty"),
        Refusal::Foreign => say!("file-foreign"),
        Refusal::Repeated(id) => say!("file-repeats-game", id = &**id),
        Refusal::NoRoom => say!("file-has-no-room"),
        Refusal::DamagedFile(damage) => damaged(None, damage),
        Refusal::DamagedValue { name, damage } => damaged(Some(name), damage),
    };
    say!("not-imported", cause = cause)
}

fn damaged(name: Option<&str>, damage: &Damage) -> Message {
    let detail = match damage {
        Damage::Newer => return say!("file-newer"),
        Damage::Broken => None,
        Damage::Field(field) => Some(say!("bad-field", field = &**field)),
        Damage::NotWholeNumber(field) => Some(say!("bad-number", field = &**field)),
        Damage::Game(fault) => Some(game(fault)),
        &Damage::UnsoundTally(players, camper) => {
            Some(say!("unsound-tally", players = players.count(), camper = level_name(camper)))
        }
    };
    say!("file-damaged", name = name, detail = detail)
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
            let colour = Colour::usual(seat).word();
            say!(
                "notation-marble-count",
                colour = colour,
                digit = seat.index(),
                marbles = expected.count(),
                found = found
            )
        }
        Cause::Conflict(cause) => conflict(cause),
        Cause::Seating => say!("notation-seating"),
        Cause::EmptySeatToMove(seat) => {
            say!("notation-empty-seat", colour = Colour::usual(seat).word(), digit = seat.index())
        }
    }
}
