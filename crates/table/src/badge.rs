//! The pictures that people choose as their faces.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The first six are those of the seats, for people who have chosen none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "a badge's name says it all")]
pub enum Badge {
    Hat,
    Lantern,
    Kite,
    Canoe,
    Tent,
    Guitar,
    Compass,
    Mushroom,
    Fish,
    Acorn,
    Boot,
    Mug,
}

impl Badge {
    /// Its English name in lower case, as catalogues and portraits know it.
    pub fn word(self) -> &'static str {
        self.into()
    }
}
