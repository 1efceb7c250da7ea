//! Why a move is better, in words. A review says it of the move that was played, and a hint of the one it shows.

use tamarack_table::hops_in;

use crate::advice::reason::Reason;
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
        None => say!("missed-stronger"),
    }
}

pub fn of_hint(reason: Reason, company: Company) -> Option<Message> {
    Some(match reason {
        Reason::Rear(_) | Reason::Edge => return None,
        Reason::Chain(hops) => say!("why-chain", hops = hops),
        Reason::Ladder { route, .. } => say!("why-ladder", hops = hops_in(&route)),
        Reason::RivalChain { rival, route, .. } => say!("why-block", hops = hops_in(&route)).about(company, rival),
        Reason::Straggler(_) => say!("why-straggler"),
        Reason::Home(_) => say!("why-home"),
        Reason::Ground(steps) => say!("why-ground", steps = steps),
    })
}
