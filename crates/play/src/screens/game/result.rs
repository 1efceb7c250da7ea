//! The places, records and figures at the end of a game.

use super::next_steps::NextSteps;
use super::state::{Ending, Game};
use crate::context::Context;
use crate::kinds;
use crate::profile::statistics::NewRecord;
use crate::say;
use crate::views::standing::{self, Standing};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    /// New records, or why there are none.
    pub remarks: Vec<Message>,
    pub has_record: bool,
    /// The player's rating, the table's score, or the moves to beat.
    pub figures: Option<Message>,
    /// Each with their place.
    pub ranking: Vec<(Message, Standing)>,
    pub next_steps: NextSteps,
}

impl ResultView {
    pub(super) fn of(game: &Game, ending: &Ending, context: &Context) -> Self {
        let playing = &game.playing;
        let session = &playing.session;
        let has_won = session.table().has_won(session.viewer.side);
        // A record is kept in any game, but only a winner wants to hear of it.
        let records = if has_won { &ending.counted.records[..] } else { &[] };
        let remarks = why_not_counted(game, context).or_else(|| about_records(game, records, has_won));

        let rating = ending.counted.rating.map(|(before, after)| {
            say!("rating-change", up = after >= before, by = after.abs_diff(before), rating = after)
        });
        Self {
            remarks: remarks.into_iter().chain(records.iter().map(record)).collect(),
            has_record: !records.is_empty(),
            figures: playing.kind.targets(&context.profile).or(ending.table_score.clone()).or(rating),
            ranking: standing::ranking(session),
            next_steps: NextSteps::of(game, context),
        }
    }
}

/// Only for a game that the player may expect to count.
fn why_not_counted(game: &Game, context: &Context) -> Option<Message> {
    let kind = &game.playing.kind;
    let save = game.save();
    if kind.is_practice() {
        return Some(say!("result-of-practice"));
    }
    let counts_in_statistics = kind.counts_in_statistics(save.company());
    let first_ending = context.profile.games().finished_game(&save.first_id);
    let is_other_ending = first_ending.is_some_and(|first| !save.goes_on_from(first) && !first.goes_on_from(&save));
    if is_other_ending && (counts_in_statistics || kind.counts_for_table()) {
        return Some(say!("first-result-stands"));
    }
    if counts_in_statistics && kinds::is_given_up_early(&save) {
        return Some(say!("given-up-early"));
    }
    (counts_in_statistics && !save.is_classic()).then(|| say!("result-of-house-rules"))
}

fn about_records(game: &Game, records: &[NewRecord], has_won: bool) -> Option<Message> {
    let playing = &game.playing;
    if !records.is_empty() {
        return Some(say!("new-records", records = records.len()));
    }
    let could_set_record =
        playing.kind.counts_in_statistics(playing.session.company()) && !playing.table().rules().places;
    (could_set_record && has_won && playing.assisted).then(|| say!("assisted-win"))
}

fn record(record: &NewRecord) -> Message {
    match *record {
        NewRecord::FewestMoves(moves) => say!("record-fewest-moves", moves = moves),
        NewRecord::LongestChain(hops) => say!("record-longest-chain", hops = hops),
        NewRecord::BestStreak(wins) => say!("record-best-streak", wins = wins),
    }
}
