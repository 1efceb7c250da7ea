//! The buttons over the holes, and what a screen reader calls them.

use std::rc::Rc;

use tamarack_engine::{Hole, Seat};

use super::picture::flagged;
use crate::board::TapMeaning;
use crate::board::geometry::Point;
use crate::board::hand::Mark;
use crate::say;
use crate::session::Session;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct HoleView {
    pub hole: Hole,
    pub at: Point,
    pub seat: Option<Seat>,
    pub label: HoleLabel,
    /// Whether a tap would do anything.
    pub is_active: bool,
}

/// A hole's name, what is there, and what a tap would do. Every event makes 121 of these and changes few, so they share
/// their parts, and become a message only when that is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct HoleLabel {
    hole: Hole,
    contents: Rc<Message>,
    home: Option<Rc<Message>>,
    is_flagged: bool,
    meaning: Option<TapMeaning>,
}

impl HoleLabel {
    pub fn message(&self) -> Message {
        say!(
            "hole",
            hole = self.hole,
            contents = Message::clone(&self.contents),
            home = self.home.as_deref().cloned(),
            flagged = self.is_flagged,
            tap = self.meaning.map(tap),
        )
    }
}

/// In reading order. `stars` are the holes that a lesson wants filled.
pub fn holes(session: &Session, stars: &[Hole]) -> Vec<HoleView> {
    let flagged = flagged(session);
    let barred = session.board.barred();
    let empty = Rc::new(say!("hole-empty"));
    let marbles = about_each_seat(&say!("hole-marble"), session);
    let homes = about_each_seat(&say!("hole-home"), session);
    let view = |hole: Hole| {
        let seat = session.seat_at(hole);
        let contents = if stars.contains(&hole) {
            Rc::new(say!("hole-star"))
        } else if barred.contains(hole) {
            Rc::new(say!("rule-keep-out"))
        } else {
            of_seat(&marbles, seat).unwrap_or(empty.clone())
        };
        let home = of_seat(&homes, home_owner(session, hole));
        let meaning = shown_meaning(session, hole);
        let label = HoleLabel { hole, contents, home, is_flagged: flagged.contains(&hole), meaning };
        HoleView { hole, at: session.board.orientation.centre(hole), seat, label, is_active: meaning.is_some() }
    };
    Hole::all().map(view).collect()
}

fn about_each_seat(message: &Message, session: &Session) -> Vec<(Seat, Rc<Message>)> {
    let about = |&seat: &Seat| (seat, Rc::new(message.clone().about(session.company(), seat)));
    session.table().players().seats().iter().map(about).collect()
}

fn of_seat(messages: &[(Seat, Rc<Message>)], wanted: Option<Seat>) -> Option<Rc<Message>> {
    messages.iter().find(|(seat, _)| Some(*seat) == wanted).map(|(_, message)| message.clone())
}

fn home_owner(session: &Session, hole: Hole) -> Option<Seat> {
    let position = session.timeline.shown().position();
    position.players().seats().iter().copied().find(|&seat| position.home_of(seat).contains(hole))
}

/// What a tap would do, unless that would give a hidden chain away.
fn shown_meaning(session: &Session, hole: Hole) -> Option<TapMeaning> {
    let meaning = session.board.meaning(hole, session.open_position()?)?;
    let is_hidden = matches!(meaning, TapMeaning::Go(_)) && session.board.mark(hole).is_none();
    if is_hidden { None } else { Some(meaning) }
}

pub(super) fn contents(session: &Session, hole: Hole) -> Message {
    match session.seat_at(hole) {
        Some(seat) => say!("hole-marble").about(session.company(), seat),
        None => say!("hole-empty"),
    }
}

fn tap(meaning: TapMeaning) -> Message {
    match meaning {
        TapMeaning::PickUp => say!("tap-pick-up"),
        TapMeaning::PutDown => say!("tap-put-down"),
        TapMeaning::EndTurn => say!("tap-end-turn"),
        TapMeaning::Go(Mark::Step) => say!("tap-step"),
        TapMeaning::Go(Mark::Hop) => say!("tap-hop"),
        TapMeaning::Go(Mark::Chain(hops)) => say!("tap-chain", hops = hops),
        TapMeaning::Go(Mark::Visited) => say!("tap-go-back"),
    }
}
