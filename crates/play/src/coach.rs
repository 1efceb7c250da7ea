//! Tips for a first game. Each follows from the game so far, so none needs remembering.

use tamarack_engine::{Game, Hole, Seat};

use crate::hand::Mark;
use crate::history::hops_in;
use crate::session::Session;

/// A marble this many steps behind all the others has been left behind.
const STRAGGLER_GAP: u32 = 4;

/// Something that a newcomer is about to need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// What a dot is.
    Step,
    /// What a gold ring is.
    Hop,
    /// What a dashed ring is.
    Chain,
    /// The marble in this hole has been left behind.
    Straggler(Hole),
}

/// The tip that applies to the person on turn: a kind of move that is open and that they have yet to make, or their
/// first straggler.
pub fn tip(session: &Session) -> Option<Tip> {
    let seat = session.person_to_move().filter(|_| session.style.gives_tips)?;
    let history = session.history();
    let own_turns = || history.turns().iter().enumerate().filter(move |(_, turn)| turn.seat == seat);
    let Some(hand) = session.hand() else {
        let is_first = || own_turns().all(|(place, _)| straggler(history.after(place), seat).is_none());
        return straggler(history.shown(), seat).filter(|_| is_first()).map(Tip::Straggler);
    };
    let has_made = |hops: usize| own_turns().any(|(_, turn)| hops_in(&turn.route).min(2) == hops);
    let tip_for = |hole| match hand.mark(hole)? {
        Mark::Step if !has_made(0) => Some(Tip::Step),
        Mark::Hop if !has_made(1) && !has_made(2) => Some(Tip::Hop),
        Mark::Chain(_) if !has_made(2) => Some(Tip::Chain),
        _ => None,
    };
    // The first marble lifted can often hop, but steps come first.
    let order = if own_turns().next().is_none() {
        [Tip::Step, Tip::Hop, Tip::Chain]
    } else {
        [Tip::Chain, Tip::Hop, Tip::Step]
    };
    order.into_iter().find(|&tip| hand.destinations().iter().any(|hole| tip_for(hole) == Some(tip)))
}

fn straggler(game: &Game, seat: Seat) -> Option<Hole> {
    let marbles = game.position().marbles(seat);
    let is_far_behind = |hole: Hole| {
        marbles.iter().all(|other| other == hole || seat.steps_left(other) + STRAGGLER_GAP <= seat.steps_left(hole))
    };
    marbles.iter().find(|&hole| is_far_behind(hole))
}
