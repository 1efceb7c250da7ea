//! The buttons that a screen needs too seldom to keep them in view.

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Route, Tool};

pub struct More;

/// Its buttons all belong to the screen behind.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {}

/// The screen's own view has their offers.
#[derive(Clone, Debug, PartialEq)]
pub struct View;

impl Interactive for More {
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

impl Sheet for More {
    fn shows_tool(&self, tool: Tool) -> bool {
        matches!(tool, Tool::MoveList | Tool::TurnBoard | Tool::Share | Tool::Notation | Tool::Menu)
    }

    fn shows_screen_actions(&self) -> bool {
        true
    }
}
