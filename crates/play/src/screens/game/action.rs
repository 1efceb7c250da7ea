//! The game screen's own buttons. Those that it shares with other screens are in `screen.rs`.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// After a camper could not move.
    Retry,
    DismissTips,
    SkipToEnd,
    // At the end.
    PlayAgain,
    SwapSides,
    PlayOn,
    Rematch,
    OtherCamper,
    NextLevel,
}
