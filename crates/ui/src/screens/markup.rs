//! What a screen puts into the frame that all of them share.

use crate::markup::Tag;

#[derive(Default)]
pub struct ScreenMarkup {
    /// For `data-screen`, which the style sheets go by.
    pub name: &'static str,
    pub above_status: Tag,
    /// These two are in the status's own card.
    pub beside_status: Vec<Tag>,
    pub under_status: Tag,
    pub shelf: Tag,
    /// Whether the status is what the player should read first, and so takes the focus.
    pub starts_at_status: bool,
    /// Whether the status is a summary, which needs more room.
    pub is_summary: bool,
    /// Whether the board is only a picture.
    pub has_still_board: bool,
}
