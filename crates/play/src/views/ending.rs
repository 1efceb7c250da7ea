//! How a game ended, in words.

use tamarack_engine::{EndReason, Outcome, Players, Seat};
use tamarack_table::{Ending, standings};

use crate::say;
use crate::session::{Company, Session, animal_name};
use crate::words::Message;

/// The headline, and what there is to add. `session` shows the last position.
pub fn in_words(session: &Session, ending: Ending) -> (Message, Option<Message>) {
    let company = session.company();
    let winners = who_wins(company, &ending.winners(session.timeline.shown()));
    let (loser, cause) = match ending {
        Ending::Played(outcome) => return (headline(session, outcome), Some(reason(session, outcome))),
        Ending::CalledOff => return (say!("called-off"), None),
        Ending::Resigned(seat) => (seat, say!("gave-up")),
        Ending::TimedOut(seat) => (seat, say!("ran-out-of-time")),
    };
    let table = session.table();
    let cause = cause.about(Company { seating: &table.first_seating(), ..company }, loser);
    if let Some(hand_over) = table.resignations().hand_over_of(loser) {
        return (cause, Some(say!("stands-in", camper = animal_name(hand_over.camper))));
    }
    match winners {
        Some(winners) if !company.is_you(loser) => (winners, Some(cause)),
        winners => (cause, winners),
    }
}

/// `None` if there are no `winners`.
pub fn who_wins(company: Company, winners: &[Seat]) -> Option<Message> {
    Some(match *winners {
        [] => return None,
        [winner] => say!("wins").about(company, winner),
        [winner, _] if company.seating.has_two_colours_each() => say!("wins").about(company, winner),
        ref team if team.iter().any(|&seat| company.is_you(seat)) => say!("own-team-wins"),
        [first, .., second] => say!("team-wins", first = company.name_of(first), second = company.name_of(second)),
    })
}

fn headline(session: &Session, outcome: Outcome) -> Message {
    let places_ahead =
        outcome.places().and_then(|places| places.iter().position(|&seat| session.company().is_you(seat)));
    if let Some(ahead @ 1..) = places_ahead {
        return say!("came-in-place", place = ahead + 1);
    }
    match who_wins(session.company(), outcome.winners()) {
        None => say!("draw"),
        Some(_) if session.table().players() == Players::Solo => say!("crossed"),
        Some(winners) => winners,
    }
}

/// Why, and in how many moves.
fn reason(session: &Session, outcome: Outcome) -> Message {
    let table = session.table();
    let rules = table.rules();
    let marbles = table.variant().marbles;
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
