//! All that players can say to each other. Each reads it in their own language.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceChain,
    Oops,
    OneMoment,
    Later,
    Thanks,
    GoodGame,
}
