//! What every screen shows in the same places: the board and the status.

use tamarack_engine::{Hole, Players};
use tamarack_table::Colour;

use super::course::Course;
use super::holes::{HoleView, holes};
use super::joy::Joy;
use super::picture::{Home, Picture, centres, homes};
use super::status::Status;
use crate::session::{Note, Session};
use crate::words::Message;

/// For the markup.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub players: Players,
    pub holes: Vec<HoleView>,
    pub focus: Hole,
    pub status: Status,
    /// Whether the status names holes to the eye, so that the board must show their names.
    pub names_holes: bool,
    /// Among friends at one device, the colour of whoever should move.
    pub on_turn: Option<Colour>,
    /// Those of the game on the board.
    pub house_rules: Vec<Message>,
    pub course: Option<Course>,
    pub joy: Joy,
}

/// The scene, and what the canvases need.
pub struct Stage {
    pub scene: Scene,
    pub homes: Vec<Home>,
    pub picture: Picture,
    /// Whether time passing would change anything.
    pub is_animating: bool,
}

impl Stage {
    pub fn new(session: &Session, status: Status, picture: Picture) -> Self {
        Self::with_stars(session, status, picture, &[])
    }

    /// `stars` are the holes that a lesson wants filled.
    pub fn with_stars(session: &Session, status: Status, mut picture: Picture, stars: &[Hole]) -> Self {
        picture.stars.extend(centres(session, stars));
        let scene = Scene {
            players: session.table().players(),
            holes: holes(session, stars),
            focus: session.board.focus.hole(),
            status: status.answering(session),
            names_holes: session.note.is_some_and(Note::is_about_typing),
            on_turn: None,
            house_rules: Vec::new(),
            course: None,
            joy: Joy::default(),
        };
        Self { scene, homes: homes(session), picture, is_animating: session.is_animating() }
    }
}
