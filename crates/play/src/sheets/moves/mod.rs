//! The list of moves and its tools, on a screen with no room for them beside the board.

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Route, Tool};

pub struct Moves;

/// Its buttons are all tools of the screen behind.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {}

/// The page has the moves, since it may show them without this sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct View;

impl Interactive for Moves {
    type Action = Action;
    type View = View;

    fn offer(&self, _action: &Action, _context: &Context) -> Offer {
        Offer::HIDDEN
    }

    fn update(&mut self, action: Action, _context: &mut Context) -> Option<Route> {
        match action {}
    }

    fn view(&self, _context: &Context) -> View {
        View
    }
}

impl Sheet for Moves {
    fn shows_tool(&self, tool: Tool) -> bool {
        matches!(
            tool,
            Tool::GoToTurn(_) | Tool::Redo | Tool::ShowLastMove | Tool::TurnBoard | Tool::TypeMove | Tool::Notation
        )
    }
}
