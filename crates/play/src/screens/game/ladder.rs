//! Which camper a result suggests for the next game.

use tamarack_engine::Camper;

use super::state::Game;
use crate::profile::Profile;
use crate::profile::statistics::{Tally, Verdict};

/// So many wins or losses running show that a camper is too easy or too hard.
const RUN: usize = 3;

/// The player's results against the camper of the game that has just ended, and how that went.
fn last_result(game: &Game, profile: &Profile) -> Option<(Tally, Verdict)> {
    if !game.is_over() || !game.playing.kind.leads_up_the_ladder() {
        return None;
    }
    let save = game.save();
    let camper = save.counted_camper().filter(|_| save.is_classic())?;
    let verdict = Verdict::of(&save, save.viewer.side);
    Some((profile.statistics().tally(save.players(), camper), verdict))
}

/// Whether the game that has just ended was a win on the ladder.
pub fn has_won(game: &Game, profile: &Profile) -> bool {
    last_result(game, profile).is_some_and(|(_, verdict)| verdict == Verdict::Won)
}

/// The next camper after a win, and an easier one after a run of losses.
pub fn other_camper(game: &Game, profile: &Profile) -> Option<Camper> {
    let (tally, verdict) = last_result(game, profile)?;
    if verdict == Verdict::Won {
        Camper::from_number(tally.camper.number() + 1)
    } else if tally.recent.ends_with(&[Verdict::Lost; RUN]) {
        Camper::from_number(tally.camper.number() - 1)
    } else {
        None
    }
}

/// The next level after a run of wins, unless that is the next camper anyway.
pub fn next_level(game: &Game, profile: &Profile) -> Option<Camper> {
    let (tally, verdict) = last_result(game, profile)?;
    if verdict != Verdict::Won || (tally.streak as usize) < RUN {
        return None;
    }
    let next = Camper::all().find(|&next| next > tally.camper && next.level().is_some());
    next.filter(|_| next != other_camper(game, profile))
}
