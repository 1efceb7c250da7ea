//! What a screen puts into the frame that all of them share.

use tamarack_play::context::Tool;

use crate::markup::Tag;

#[derive(Default)]
pub struct ScreenMarkup {
    /// For `data-screen`, which the style sheets go by.
    pub name: &'static str,
    pub toolbar: Toolbar,
    pub over_board: Tag,
    pub above_status: Tag,
    /// These four are in the status's own card.
    pub over_status: Tag,
    pub before_status: Tag,
    pub beside_status: Vec<Tag>,
    pub under_status: Tag,
    pub shelf: Tag,
    /// Whether the status is what the player should read first, and so takes the focus.
    pub starts_at_status: bool,
    /// Whether the board is only a picture.
    pub has_still_board: bool,
}

/// The icons above the board. The Menu shows those of [`Tool::TOOLBAR`] that are not among them.
#[derive(Clone, Copy)]
pub enum Toolbar {
    /// It folds away where room is short.
    Folding(&'static [Tool]),
    /// It holds the Menu of a screen that has no shelf, so it always stays.
    Fixed(&'static [Tool]),
}

impl Default for Toolbar {
    fn default() -> Self {
        Self::Folding(&Tool::TOOLBAR)
    }
}
