//! All that can happen to a match, and why it may be refused.

use tamarack_engine::{Camper, Conflict, Hole, IllegalMove, Move, Seat};
use thiserror::Error;

use crate::seating::Player;

/// No match goes on beyond this many moves.
pub const MOST_MOVES: usize = 20_000;
/// The most moves in a head start.
pub const LONGEST_HEAD_START: u8 = 3;

/// Something that happens at the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A player takes a seat, or changes their name or colour.
    Sit(Player),
    /// One seat may make some moves alone. Their position is then the game's start.
    GiveHeadStart {
        /// Who makes them.
        seat: Seat,
        /// From 1 to [`LONGEST_HEAD_START`].
        moves: u8,
    },
    /// A move by a shortest route, or a pass.
    Move {
        /// Who makes it.
        seat: Seat,
        /// The move.
        played: Move,
    },
    /// A move by the route that the player chose.
    MoveAlong {
        /// Who makes it.
        seat: Seat,
        /// Every hole that the marble visits.
        route: Vec<Hole>,
    },
    /// The latest turns are taken back.
    TakeBack {
        /// How many turns stay, those of a head start included.
        keep: usize,
    },
    /// A game that somebody has won goes on for the places behind them.
    PlayOn,
    /// A player gives up, and that ends the match.
    Resign(Seat),
    /// A person gives up, and the others play on.
    HandOver {
        /// The person's seat. With two colours each, the other goes with it.
        seat: Seat,
        /// Who takes it.
        camper: Camper,
    },
    /// A player's time has run out, and that ends the match.
    TimeOut(Seat),
    /// A person's time has run out, and the others play on.
    HandOverOnTime {
        /// The person's seat. With two colours each, the other goes with it.
        seat: Seat,
        /// Who takes it.
        camper: Camper,
    },
    /// The match ends with no result. That is possible until everybody has moved.
    CallOff,
}

/// Why a match does not accept an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("seat {} is not in play", .0.index())]
    NoSuchSeat(Seat),
    #[error("nobody holds seat {}", .0.index())]
    SeatIsEmpty(Seat),
    #[error("it is not the turn of seat {}", .0.index())]
    NotOnTurn(Seat),
    #[error("the seats are not those of the position")]
    OtherSeats,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the marble cannot go by that route")]
    NoSuchRoute,
    #[error("no match goes on beyond {MOST_MOVES} moves")]
    TooLong,
    #[error("the match is over")]
    Over,
    #[error("the match has begun")]
    Begun,
    #[error("a head start has 1 to {LONGEST_HEAD_START} moves")]
    HeadStartLength,
    #[error("there is nothing to take back")]
    NothingToTakeBack,
    #[error("the first finish of a game for places stands")]
    FinishStands,
    #[error("a resignation stands, and so do the turns before it")]
    ResignationStands,
    #[error("seat {} is home, and has nothing to give up", .0.index())]
    IsHome(Seat),
    #[error("no person holds seat {}", .0.index())]
    NoPerson(Seat),
    #[error("the game has not begun")]
    NotBegun,
    #[error("the game has no such move")]
    NoSuchMove,
    #[error("only a game that somebody has just won by getting home can go on for places")]
    NothingToPlayOn,
    #[error(transparent)]
    Conflict(#[from] Conflict),
}
