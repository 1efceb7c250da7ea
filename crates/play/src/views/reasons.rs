//! Why a move is better, in words. A review says it of the move that was played, and a hint or an analysis of the one
//! that it shows.

use tamarack_engine::Reason;
use tamarack_table::hops_in;

use crate::say;
use crate::session::Company;
use crate::words::Message;

/// These say "it" for the move that was played, so they must follow a sentence about that move.
pub fn of_mistake(reason: Option<Reason>, company: Company) -> Message {
    match reason {
        Some(Reason::Chain(hops)) => say!("missed-chain", hops = hops),
        Some(Reason::Ladder { route, was_open: true }) => say!("broke-ladder", hops = hops_in(&route)),
        Some(Reason::Ladder { route, was_open: false }) => say!("missed-ladder", hops = hops_in(&route)),
        Some(Reason::RivalChain { rival, route, was_open: true }) => {
            say!("left-chain", hops = hops_in(&route)).about(company, rival)
        }
        Some(Reason::RivalChain { rival, route, was_open: false }) => {
            say!("gave-chain", hops = hops_in(&route)).about(company, rival)
        }
        Some(Reason::Straggler(_)) => say!("left-behind"),
        Some(Reason::Rear(_)) => say!("ran-ahead"),
        Some(Reason::Edge) => say!("strayed"),
        Some(Reason::Home(_)) => say!("blocked-home"),
        Some(Reason::Ground(steps)) => say!("missed-ground", steps = steps),
        Some(Reason::Retreat) => say!("went-back"),
        Some(Reason::Plan(steps)) => say!("missed-plan", steps = steps),
        Some(Reason::RivalPlan(rival, steps)) => say!("helped-rival", steps = steps).about(company, rival),
        Some(Reason::Finish) => say!("slow-finish"),
        None => say!("missed-stronger"),
    }
}

pub fn of_hint(reason: Reason, company: Company) -> Option<Message> {
    Some(match reason {
        Reason::Edge | Reason::Retreat => return None,
        Reason::Rear(_) => say!("why-rear"),
        Reason::Plan(_) => say!("why-plan"),
        Reason::RivalPlan(rival, _) => say!("why-slow-rival").about(company, rival),
        Reason::Finish => say!("why-finish"),
        Reason::Chain(hops) => say!("why-chain", hops = hops),
        Reason::Ladder { route, .. } => say!("why-ladder", hops = hops_in(&route)),
        Reason::RivalChain { rival, route, .. } => say!("why-block", hops = hops_in(&route)).about(company, rival),
        Reason::Straggler(_) => say!("why-straggler"),
        Reason::Home(_) => say!("why-home"),
        Reason::Ground(steps) => say!("why-ground", steps = steps),
    })
}

/// Two or three words, for a line of an analysis.
pub fn of_line(reason: Option<&Reason>) -> Message {
    match reason {
        Some(&Reason::Chain(hops)) => say!("line-chain", hops = hops),
        Some(Reason::Ladder { .. }) => say!("line-ladder"),
        Some(Reason::RivalChain { .. }) => say!("line-block"),
        Some(Reason::RivalPlan(..)) => say!("line-slow-rival"),
        Some(Reason::Straggler(_) | Reason::Rear(_)) => say!("line-rear"),
        Some(Reason::Home(_) | Reason::Finish) => say!("line-home"),
        Some(&Reason::Ground(steps)) => say!("line-ground", steps = steps),
        Some(Reason::Plan(_)) => say!("line-plan"),
        Some(Reason::Edge | Reason::Retreat) | None => say!("line-quiet"),
    }
}
