//! How a game ended, in words.

use tamarack_engine::{EndReason, Outcome, Players};
use tamarack_table::standings;

use crate::say;
use crate::session::Session;
use crate::words::Message;

/// Who won.
pub fn headline(session: &Session, outcome: Outcome) -> Message {
    let company = session.company();
    let is_you = |&seat: &_| company.is_you(seat);
    let places_ahead = outcome.places().and_then(|places| places.iter().position(is_you));
    if let Some(ahead @ 1..) = places_ahead {
        return say!("came-in-place", place = ahead + 1);
    }
    match *outcome.winners() {
        [] => say!("draw"),
        [_] if session.table().players() == Players::Solo => say!("crossed"),
        [winner] => say!("wins").about(company, winner),
        [winner, _] if company.seating.has_two_colours_each() => say!("wins").about(company, winner),
        ref team if team.iter().any(is_you) => say!("own-team-wins"),
        [first, .., second] => say!("team-wins", first = company.name_of(first), second = company.name_of(second)),
    }
}

/// Why, and in how many moves.
pub fn reason(session: &Session, outcome: Outcome) -> Message {
    let table = session.table();
    let (rules, marbles) = (table.rules(), table.variant().marbles);
    let reason = match outcome.reason() {
        EndReason::Passes => say!("everybody-passed"),
        EndReason::Stall if rules.places => say!("placed-by-stall"),
        EndReason::Stall if outcome.is_draw() => say!("drawn-by-stall"),
        EndReason::Stall => say!("won-by-stall"),
        EndReason::AllHome | EndReason::FullHome if rules.places => say!("all-placed"),
        EndReason::AllHome | EndReason::FullHome if rules.teams => say!("won-both-home"),
        EndReason::AllHome => say!("won-all-ten", marbles = marbles.count()),
        EndReason::FullHome => {
            let flagged = standings::marbles_that_counted(session.timeline.shown()).len();
            say!("won-full-home", flagged = flagged, turns = marbles.home_rule_turns())
        }
    };
    let subject = outcome.winners().first().copied().unwrap_or(session.viewer.side);
    let side = table.players().seats().iter().filter(|&&ally| rules.are_allies(subject, ally));
    reason.with("moves", side.map(|&ally| table.turns_of(ally)).max())
}
