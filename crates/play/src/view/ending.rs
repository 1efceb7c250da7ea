//! How a game ended, in words.

use tamarack_engine::{EndReason, Outcome, Players};

use crate::say;
use crate::table::{Table, standings};
use crate::words::Message;

/// Who won, why, and in how many moves.
pub(super) fn verdict(table: &Table, outcome: Outcome) -> [Message; 2] {
    let (game, seating) = (table.history.shown(), &table.seating);
    let (name, marbles) = (|seat| say!("player").about(seating, seat), game.position().marbles_each());
    let seat = outcome.winners().first().copied().unwrap_or(seating.owner);
    let own_place = outcome.places().and_then(|places| places.iter().position(|&seat| seating.is_you(seat)));
    let headline = match (outcome.winners(), own_place) {
        ([], _) => say!("draw"),
        (team @ [_, _], _) if team.iter().any(|&seat| seating.is_you(seat)) => say!("own-team-wins"),
        (&[first, second], _) => say!("team-wins", first = name(first), second = name(second)),
        (_, Some(earlier @ 1..)) => say!("came-in-place", place = earlier + 1),
        _ if table.players() == Players::Solo => say!("crossed"),
        _ => say!("wins").about(seating, seat),
    };
    let reason = match outcome.reason() {
        EndReason::Passes => say!("everybody-passed"),
        EndReason::AllHome | EndReason::FullHome if game.rules().places => say!("all-placed"),
        _ if game.rules().places => say!("placed-by-stall"),
        EndReason::AllHome | EndReason::FullHome if game.rules().teams => say!("won-both-home"),
        EndReason::AllHome => say!("won-all-ten", marbles = marbles.count()),
        EndReason::FullHome => {
            say!(
                "won-full-home",
                flagged = standings::marbles_that_counted(game).len(),
                turns = marbles.home_rule_turns()
            )
        }
        EndReason::Stall if outcome.is_draw() => say!("drawn-by-stall"),
        EndReason::Stall => say!("won-by-stall"),
    };
    let team = table.players().seats().iter().filter(|&&ally| game.rules().are_allies(seat, ally));
    [headline, reason.with("moves", team.map(|&ally| table.history.turns_of(ally)).max())]
}
