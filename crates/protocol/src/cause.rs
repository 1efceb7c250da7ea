//! Why the server refuses a request.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    #[error("the message is not one of the protocol's")]
    Malformed,
    #[error("the message is too large")]
    TooLarge,
    #[error("say hello first, once, with a key of 32 to 128 characters")]
    NoHello,
    #[error("the server does not speak this version of the protocol")]
    OtherVersion,
    #[error("too many messages; slow down")]
    TooFast,
    #[error("too many tries from this address; wait a minute")]
    TooManyTries,
    #[error("too many tables")]
    TooManyTables,
    #[error("too many connections")]
    Crowded,
    #[error("the database is full or out of reach; the change may have been stored all the same")]
    Storage,
    #[error("the campers are too busy for another game")]
    CampersBusy,
    #[error("there is no such table")]
    NoSuchTable,
    #[error("no table with an open seat has this code")]
    NoSuchCode,
    #[error("the pass is wrong, used or too old")]
    NoSuchPass,
    #[error("no seat is open")]
    TableFull,
    #[error("that seat is not yours")]
    NotYourSeat,
    #[error("only the table's maker may do that")]
    NotMaker,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the move is against the rules")]
    IllegalMove,
    #[error("the game has moved on")]
    Stale,
    #[error("the table does not allow that now")]
    NotNow,
    #[error("those rules do not go together")]
    BadRules,
    #[error("more people are seated than that")]
    TooFewSeats,
    #[error("that person has not been away long enough")]
    NotAway,
    #[error("that is not a subscription to a browser's push service")]
    BadSubscription,
    /// A later server has more causes.
    #[error("the request was refused")]
    #[serde(other)]
    Other,
}
