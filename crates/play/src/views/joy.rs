//! What makes a move feel like something: the count of hops, a glint at home, a celebration and a camper's remark.
//! All of it follows from the turns that have just been shown, and the style sheets animate it.

use tamarack_table::{Colour, hops_in};

use super::players::Face;
use crate::board::geometry::Point;
use crate::session::Session;
use crate::words::Message;

/// Each thing names its turn, so that it starts again for another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Joy {
    pub hop_count: Option<HopCount>,
    pub glints: Vec<Glint>,
    /// In the winner's colour.
    pub celebration: Option<Colour>,
    pub remark: Option<Remark>,
    /// For finishing all the lessons.
    pub has_medal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HopCount {
    pub turn: usize,
    pub hops: usize,
    pub at: Point,
}

impl HopCount {
    /// Of the marble in the air, or else of the one that has just landed. A single hop is not counted.
    pub fn of(session: &Session) -> Option<Self> {
        let shown = session.timeline.shown_turns();
        let just_landed = shown.last().filter(|_| shown.len() > session.fresh_from);
        let (turn, route) = match just_landed {
            Some(last) if hops_in(session.flown()) < 2 => (shown.len() - 1, &last.route[..]),
            _ => (shown.len(), session.flown()),
        };
        let count = Self { turn, hops: hops_in(route), at: session.board.orientation.centre(*route.last()?) };
        Some(count).filter(|count| count.hops >= 2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glint {
    pub turn: usize,
    pub at: Point,
}

impl Glint {
    /// Where the marble of this turn has landed.
    pub fn of_turn(session: &Session, turn: usize) -> Option<Self> {
        let &hole = session.timeline.turns()[turn].route.last()?;
        Some(Self { turn, at: session.board.orientation.centre(hole) })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub turn: usize,
    pub face: Face,
    /// For a screen reader.
    pub speaker: Message,
    pub words: Message,
}
