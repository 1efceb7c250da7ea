//! The buttons over the holes, and what a screen reader calls them.

use tamarack_engine::{Game, Hole, Seat};

use super::picture::flagged;
use crate::board::TapMeaning;
use crate::board::geometry::Point;
use crate::board::hand::Mark;
use crate::modes::Session;
use crate::say;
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

/// In reading order. `open` is the position in which a person may move.
pub fn holes(session: &Session, open: Option<&Game>, stars: &[Hole]) -> Vec<HoleView> {
    let (flagged, position) = (flagged(session), session.table.history.shown().position());
    let barred = session.board.barred();
    let view = |hole| {
        let owner = session.table.players().seats().iter().find(|&&seat| position.home_of(seat).contains(hole));
        let meaning = open.and_then(|game| session.board.meaning(hole, game));
        let meaning =
            meaning.filter(|meaning| !matches!(meaning, TapMeaning::Go(_)) || session.board.mark(hole).is_some());
        let label = say!(
            "hole",
            hole = hole,
            contents = match hole {
                _ if stars.contains(&hole) => say!("hole-star"),
                _ if barred.contains(hole) => say!("rule-keep-out"),
                _ => contents(session, hole),
            },
            home = owner.map(|&owner| say!("hole-home").about(&session.table.seating, owner)),
            flagged = flagged.contains(&hole),
            tap = meaning.map(tap),
        );
        HoleView {
            hole,
            at: session.board.orientation.centre(hole),
            seat: session.seat_at(hole),
            label,
            is_active: meaning.is_some(),
        }
    };
    Hole::all().map(view).collect()
}

pub(super) fn contents(session: &Session, hole: Hole) -> Message {
    session.seat_at(hole).map_or(say!("hole-empty"), |seat| say!("hole-marble").about(&session.table.seating, seat))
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
