//! How the page is shown, on whichever screen.

use super::layout::Layout;
use crate::board::geometry::point;
use crate::board::zoom::Zoom;

pub struct Display {
    pub layout: Layout,
    pub zoom: Zoom,
    /// Whether the list of moves is wanted beside the board, where it has room.
    pub shows_moves: bool,
    pub shows_notation: bool,
    /// Whether the field for typed moves has the focus.
    pub is_typing: bool,
    pub is_visible: bool,
    pub is_fullscreen: bool,
    pub can_be_fullscreen: bool,
    pub wants_reduced_motion: bool,
}

impl Display {
    pub fn new(can_be_fullscreen: bool, wants_reduced_motion: bool) -> Self {
        Self {
            layout: Layout::new(point(1.0, 1.0), 1.0),
            zoom: Zoom::default(),
            shows_moves: true,
            shows_notation: false,
            is_typing: false,
            is_visible: true,
            is_fullscreen: false,
            can_be_fullscreen,
            wants_reduced_motion,
        }
    }
}
