//! The buttons over the holes, and what a screen reader calls them.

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
    /// Its name, what is there, and what a tap would do.
    pub label: Message,
    /// Whether a tap would do anything.
    pub is_active: bool,
}

/// In reading order. `stars` are the holes that a lesson wants filled.
pub fn holes(session: &Session, stars: &[Hole]) -> Vec<HoleView> {
    let flagged = flagged(session);
    let barred = session.board.barred();
    let view = |hole: Hole| {
        let contents = if stars.contains(&hole) {
            say!("hole-star")
        } else if barred.contains(hole) {
            say!("rule-keep-out")
        } else {
            contents(session, hole)
        };
        let meaning = shown_meaning(session, hole);
        let label = say!(
            "hole",
            hole = hole,
            contents = contents,
            home = home_owner(session, hole).map(|owner| say!("hole-home").about(session.company(), owner)),
            flagged = flagged.contains(&hole),
            tap = meaning.map(tap),
        );
        let at = session.board.orientation.centre(hole);
        HoleView { hole, at, seat: session.seat_at(hole), label, is_active: meaning.is_some() }
    };
    Hole::all().map(view).collect()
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
