//! House rules in words: those that are on, and why some cannot be.

use tamarack_engine::{Conflict, HomeRule, Hops, Marbles, Players};

use crate::profile::settings::Settings;
use crate::say;
use crate::table::house::Variant;
use crate::words::Message;

/// A word or two for each rule that is not the usual one.
pub(super) fn names(Variant { rules, marbles }: Variant, has_head_start: bool, has_chain_marks: bool) -> Vec<Message> {
    let names = [
        (marbles != Marbles::Ten, say!("rule-marbles", marbles = marbles.count())),
        (rules.teams, say!("rule-teams")),
        (rules.places, say!("rule-places")),
        (rules.keep_out, say!("rule-keep-out")),
        (rules.hops == Hops::Long, say!("rule-long-hops")),
        (rules.home == HomeRule::AllTen, say!("rule-all-home", marbles = marbles.count())),
        (has_head_start, say!("rule-head-start")),
        (!has_chain_marks, say!("rule-no-chain-marks")),
    ];
    names.into_iter().filter(|(is_on, _)| *is_on).map(|(_, name)| name).collect()
}

/// The same as one sentence.
pub(super) fn listed(variant: Variant, has_head_start: bool, has_chain_marks: bool) -> Option<Message> {
    let on = names(variant, has_head_start, has_chain_marks);
    (!on.is_empty()).then(|| say!("rules-on", rules = on))
}

pub(super) fn conflict(conflict: Conflict) -> Message {
    match conflict {
        Conflict::PlacesNeedThree => say!("conflict-places"),
        Conflict::TeamsNeedFourOrSix => say!("conflict-teams"),
        Conflict::FifteenNeedsOneOrTwo => say!("conflict-fifteen"),
        _ => say!("conflict-teams-with-places"),
    }
}

/// Why some of the chosen rules will be left out of a game of `players`.
pub fn left_out(settings: &Settings, players: Players) -> Vec<Message> {
    let conflicts = settings.variant().suited_to(players).1.into_iter();
    conflicts.map(|cause| say!("rule-left-out", cause = conflict(cause))).collect()
}

/// The house rules of the next game of `players`.
pub fn summary(settings: &Settings, players: Players) -> Vec<Message> {
    let on = listed(settings.variant().suited_to(players).0, settings.head_start > 0, settings.chain_marks);
    on.into_iter().chain(left_out(settings, players)).collect()
}
