//! Putting a game's result into the statistics, when it ends or is given up.

use tamarack_engine::{Camper, Players};

use super::list;
use crate::profile::statistics::{GameResult, NewRecord, Verdict};
use crate::profile::{Profile, Save};
use crate::say;
use crate::words::Message;

/// Giving up counts once the player has made this many moves.
const MOVES_THAT_COMMIT: u32 = 10;

/// What the statistics made of a game.
#[derive(Clone, Debug, Default)]
pub struct Counted {
    pub records: Vec<NewRecord>,
    /// Before and after, if the game was rated.
    pub rating: Option<(u32, u32)>,
}

/// Whether the game's result has yet to go into the statistics.
pub fn will_count(save: &Save) -> bool {
    list::of(save).counts_in_statistics(save.company()) && !save.has_ended_before && save.is_classic()
}

/// Logs the game's result as it stands, if it counts.
pub fn count(save: &Save, profile: &mut Profile) -> Counted {
    if !will_count(save) || is_given_up_early(save) {
        return Counted::default();
    }
    let table = save.table();
    let side = save.viewer.side;
    let result = GameResult {
        at: profile.host().now(),
        players: table.players(),
        camper: save.counted_camper(),
        rating: save.counted_camper().map(Camper::rating),
        hops: table.rules().hops,
        verdict: Verdict::of(save, side),
        assisted: save.assisted,
        moves: table.turns_of(side),
        longest_chain: table.longest_chain(side) as u32,
    };
    profile.read_all();
    let ratings_before = profile.statistics().rating.history.len();
    let records = profile.count(&save.first_id, result);
    let rating = match profile.statistics().rating.history[ratings_before - 1..] {
        [before, after] => Some((before, after)),
        _ => None,
    };
    Counted { records, rating }
}

fn is_committed(save: &Save) -> bool {
    will_count(save) && has_committing_moves(save)
}

fn has_committing_moves(save: &Save) -> bool {
    save.table().turns_of(save.viewer.side) >= MOVES_THAT_COMMIT
}

/// Whether the player has resigned so soon that it costs nothing.
pub fn is_given_up_early(save: &Save) -> bool {
    save.resignations.has(save.viewer.side) && !has_committing_moves(save)
}

/// What giving the game up would cost, besides its moves.
pub fn stakes(save: &Save, profile: &Profile) -> Vec<Message> {
    let mut stakes = Vec::new();
    let Some(camper) = save.counted_camper().filter(|_| is_committed(save)) else { return stakes };
    let streak = profile.statistics().tally(save.players(), camper).streak;
    if streak > 0 {
        stakes.push(say!("ends-streak", wins = streak));
    }
    if save.players() == Players::Two {
        stakes.push(say!("costs-rating"));
    }
    stakes
}

/// Gives an unfinished game up for good.
pub fn give_up(save: &Save, profile: &mut Profile) {
    if is_committed(save) {
        count(save, profile);
    }
    profile.remove_unfinished(&save.id);
}
