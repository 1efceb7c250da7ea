//! What the campers say. It follows from the turns, so nothing needs remembering.

use tamarack_engine::Seat;
use tamarack_table::{Ending, Match, standings};

use crate::say;
use crate::session::Session;
use crate::views::joy::Remark;
use crate::views::players::Face;
use crate::views::race::comes_home;

/// A chain of this many hops is worth a remark.
const LONG_CHAIN: usize = 4;
/// The campers keep quiet for this many rounds after one.
const QUIET_ROUNDS: usize = 8;

struct Occasion {
    turn: usize,
    speaker: Seat,
    /// The id of what is said.
    words: &'static str,
}

/// What a camper says about the end, or about the last round.
pub fn remark(session: &Session) -> Option<Remark> {
    let table = session.table();
    let shown = session.timeline.shown_turns().len();
    let winner = match session.ending() {
        Some(Ending::Played(outcome)) => outcome.winners().first().copied(),
        _ => None,
    };
    let Occasion { turn, speaker, words } = match winner {
        Some(winner) if !table.rules().places => {
            let speaker = first_camper_from(table, winner)?;
            let has_won = table.has_won(speaker);
            Occasion { turn: shown - 1, speaker, words: if has_won { "remark-won" } else { "remark-lost" } }
        }
        _ => latest_occasion(table, shown)?,
    };
    if turn < session.fresh_from || turn + table.players().count() < shown {
        return None;
    }
    Some(Remark {
        turn,
        face: Face::of(table.seating(), speaker),
        speaker: say!("remark").about(session.company(), speaker),
        words: say!(words, number = u32::from(table.seating().camper_at(speaker)?.number())),
    })
}

/// The last among the first `turns` that a camper spoke about.
fn latest_occasion(table: &Match, turns: usize) -> Option<Occasion> {
    let quiet_turns = QUIET_ROUNDS * table.players().count();
    let mut latest: Option<Occasion> = None;
    for turn in table.head_start_length()..turns {
        if latest.as_ref().is_none_or(|latest| turn >= latest.turn + quiet_turns) {
            latest = occasion(table, turn).or(latest);
        }
    }
    latest
}

fn occasion(table: &Match, place: usize) -> Option<Occasion> {
    let turn = &table.turns()[place];
    let is_campers = table.seating().camper_at(turn.seat).is_some();
    let is_first_home =
        || comes_home(table, turn) && standings::home_count(table.game_after(place), turn.seat).own == 0;
    let words = if turn.hops() >= LONG_CHAIN {
        if is_campers { "remark-chain" } else { "remark-praise" }
    } else if is_campers && is_first_home() {
        "remark-home"
    } else {
        return None;
    };
    Some(Occasion { turn: place, speaker: first_camper_from(table, turn.seat)?, words })
}

fn first_camper_from(table: &Match, seat: Seat) -> Option<Seat> {
    table.players().round_from(seat).find(|&seat| table.seating().camper_at(seat).is_some())
}
