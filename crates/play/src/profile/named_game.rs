//! The games that have a name and a picture. Each is a choice of marbles, hops and teams.

use strum::{IntoStaticStr, VariantArray};
use tamarack_engine::{Hops, Marbles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum NamedGame {
    Classic,
    Quick,
    LongHops,
    BigArmy,
    Teams,
    TwoColoursEach,
}

impl NamedGame {
    pub fn marbles(self) -> Marbles {
        match self {
            Self::Quick => Marbles::Six,
            Self::BigArmy => Marbles::Fifteen,
            _ => Marbles::Ten,
        }
    }

    pub fn hops(self) -> Hops {
        if self == Self::LongHops { Hops::Long } else { Hops::Classic }
    }

    pub fn has_teams(self) -> bool {
        matches!(self, Self::Teams | Self::TwoColoursEach)
    }
}
