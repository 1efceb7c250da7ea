//! The screen's own buttons.

use strum::IntoStaticStr;
use tamarack_engine::Seat;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// The name to join with.
    Rename(String),
    Join,

    // While the table waits.
    SendLink,
    ChangeSeat(Seat),
    TableRules,
    Start,

    // In the game.
    Say,
    AllowTakeback,
    RefuseTakeback,
    TakeSeatBack,

    // At its end.
    Rematch,
    NewOpponent,
}
