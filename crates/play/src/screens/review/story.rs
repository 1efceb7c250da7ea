//! A reviewed game in three sentences: how it ended, what the moves cost, and why.

use tamarack_engine::{MISTAKE, Players};
use tamarack_table::Ending;
use tamarack_table::standings::move_number;

use super::findings::Findings;
use super::moments::{chances, key_mistakes};
use crate::advice::slip::{MOVE, whole_moves};
use crate::profile::insights::most_common;
use crate::say;
use crate::session::Company;
use crate::views::lead;
use crate::views::status::Status;
use crate::words::Message;

/// A mistake that loses this many percent of the chance to win has turned the game.
const TURNING: u32 = 30;
/// So has one that halves a chance of at least this many percent.
const OUTSIDE_CHANCE: u32 = 10;
const MANY_SLIPS: usize = 3;

pub fn of(findings: Findings, company: Company) -> Status {
    let Some(result) = result(findings, company) else { return Status::new(say!("nothing-to-review")) };
    Status::new(result).detail([costs(findings, company), cause(findings, company)])
}

fn result(findings: Findings, company: Company) -> Option<Message> {
    let Findings { table, seat, .. } = findings;
    let last = findings.all().next_back()?;
    if table.players() == Players::Solo && table.has_won(seat) {
        return Some(say!("story-crossed", moves = table.turns_of(seat)));
    }
    let standing = last.standing_after();
    let has_won = table.has_won(seat);
    let was_played_out = matches!(table.ending(), Some(Ending::Played(_))) && !table.rules().places;
    // A game that is won by the stall rule, or by a rival's marbles, may be won from behind.
    match standing.lead(seat).filter(|&lead| was_played_out && !table.winners().is_empty() && (lead > 0) == has_won) {
        Some(lead) => {
            let moves = whole_moves(lead.abs() + MOVE / 4).max(1);
            Some(say!("story-result", won = has_won, moves = moves).about(company, seat))
        }
        None => {
            let standing = lead::in_words(seat, findings.game_before(last.turn), &standing, company);
            Some(say!("story-standing", over = table.ending().is_some(), standing = standing))
        }
    }
}

fn costs(findings: Findings, company: Company) -> Message {
    let wasted = |seat| whole_moves(findings.wasted_by(seat));
    let seat = findings.seat;
    match findings.other().filter(|_| findings.table.players() == Players::Two) {
        Some(rival) => {
            let message =
                say!("story-costs", moves = wasted(seat), rival = company.name_of(rival), theirs = wasted(rival));
            message.about(company, seat)
        }
        None => say!("story-own-costs", moves = wasted(seat)).about(company, seat),
    }
}

fn cause(findings: Findings, company: Company) -> Message {
    let number = |turn| move_number(findings.game_before(turn));
    if has_fallen_behind(findings)
        && let Some(worst) = key_mistakes(findings).first().filter(|worst| worst.cost >= MISTAKE)
    {
        let [before, after] = chances(findings, worst);
        let deficit = findings.wasted_by(findings.seat) - findings.other().map_or(0, |other| findings.wasted_by(other));
        let has_turned = before >= after + TURNING || (before >= OUTSIDE_CHANCE && before >= 2 * after);
        if has_turned && 3 * worst.cost as i32 >= deficit {
            return say!("story-turned", number = number(worst.turn), before = before, after = after)
                .about(company, findings.seat);
        }
    }
    let slips = findings.slips().count();
    let have_mattered = slips >= MANY_SLIPS && (has_fallen_behind(findings) || findings.other().is_none());
    if let Some(kind) = most_common(findings.slips_by_kind()).filter(|_| have_mattered) {
        return say!("story-slips", slips = slips, kind = say!("slip-kind", kind = <&str>::from(kind)));
    }
    match findings.best_chain() {
        Some(turn) => say!("summary-chain", hops = findings.turn(turn).hops(), number = number(turn)),
        None => say!("summary-no-chain"),
    }
}

/// Whether the player lost, or is a move or more behind in a game that is not over.
fn has_fallen_behind(findings: Findings) -> bool {
    let Findings { table, seat, .. } = findings;
    if table.ending().is_some() {
        return !table.has_won(seat);
    }
    findings.all().next_back().and_then(|last| last.standing_after().lead(seat)).is_some_and(|lead| lead <= -MOVE)
}
