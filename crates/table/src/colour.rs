//! The marbles' colours.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use tamarack_engine::Seat;

/// In the order of the seats that have them by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "a colour's name says it all")]
pub enum Colour {
    #[default]
    Red,
    Yellow,
    Pink,
    Blue,
    Green,
    White,
}

impl Colour {
    /// The colour that a seat has unless somebody chooses another.
    pub fn usual(seat: Seat) -> Self {
        Self::VARIANTS[seat.index()]
    }

    /// Its English name in lower case, as catalogues and style sheets know it.
    pub fn word(self) -> &'static str {
        self.into()
    }
}
