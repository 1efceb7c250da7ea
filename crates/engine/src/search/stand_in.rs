//! How a seat plays in a playout: what the net likes for it, of the chains that its rivals have left it.

use super::hunches::Hunches;
use super::limit::{Budget, Stopped};
use super::onward::onward_by;
use super::order::{Prospect, Prospects};
use super::stakes::has_won;
use crate::eval::net::{Net, Role, View};
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::hole::Hole;
use crate::moves::Move;
use crate::seat::TIP_TO_TIP;

/// A move that gains no more steps than this is never cut short.
pub const SAFE_STEPS: u32 = 2;

/// How much better than its hunch the net may find a move.
const SLACK: i32 = MOVE / 6;

/// A slack with which every move is judged.
const NO_HUNCHES: i32 = 8 * MOVE;

/// Anyone but the camper may play a move that seems this much worse than their best.
const OTHERS_VAGUENESS: i32 = MOVE;

/// The chance in one turn of a playout. It treats a move alike whatever else is on the board, which takes much of the
/// luck out of comparing two first moves.
#[derive(Clone, Copy)]
pub(crate) struct Luck {
    pub(crate) roll: u64,
    /// Real rivals block chains, and stand-ins do not. So chains are cut short by chance instead, or a camper would put
    /// off jumps that it then loses.
    pub(crate) cuts_chains: bool,
}

impl Luck {
    fn error(self, play: Move, vagueness: i32) -> i32 {
        (random_byte(self.roll, play.to_bits().into()) as i32 * vagueness) >> 8
    }

    /// The most steps that a marble may gain. Each step beyond the safe ones is lost one time in fourteen.
    fn longest_gain(self, from: Hole) -> u32 {
        if !self.cuts_chains {
            return TIP_TO_TIP;
        }
        SAFE_STEPS + random_byte(self.roll.rotate_left(23), from.bit() as u64) * (TIP_TO_TIP - SAFE_STEPS) / 256
    }
}

fn random_byte(roll: u64, key: u64) -> u32 {
    (key.wrapping_mul(roll | 1) >> 56) as u32
}

/// Plays one seat in all playouts from a position. Each playout sharpens its hunches for the next.
pub(crate) struct StandIn {
    vagueness: i32,
    hunches: Hunches,
    prospects: Prospects,
}

impl StandIn {
    pub(crate) fn for_camper() -> Self {
        Self { vagueness: 0, hunches: Hunches::new(), prospects: Prospects::new() }
    }

    pub(crate) fn for_other() -> Self {
        Self { vagueness: OTHERS_VAGUENESS, ..Self::for_camper() }
    }

    /// A move for the seat to move, whose `view` it is, and the moves that it then needs. It is a pass if no move leads
    /// onward.
    #[inline]
    pub(crate) fn choose(
        &mut self,
        game: &Game,
        net: &Net,
        view: &View,
        luck: Luck,
        budget: &mut Budget,
    ) -> Result<(Move, i32), Stopped> {
        let seat = game.position().turn();
        let may_finish = !(game.position().home_of(seat) - game.position().occupied()).has_several();
        // No hunch says which move finishes.
        self.list_moves(game, luck, if may_finish { NO_HUNCHES } else { SLACK });
        let before = net.needed(view, Role::Waiting);
        budget.spend(1)?;
        let mut best = (Move::Pass, before.max(MOVE));
        let mut best_gain = i32::MIN;
        while let Some(prospect) = self.prospects.take_best_above(best_gain) {
            let play = prospect.play();
            let estimate = net.needed_after(view, Role::Waiting, seat, play);
            budget.spend(1)?;
            self.hunches.learn(play, before - estimate);
            if may_finish && has_won(&game.after(play), seat) {
                return Ok((play, 0));
            }
            let needed = estimate.max(MOVE);
            let gain = before - needed - luck.error(play, self.vagueness);
            if gain > best_gain {
                best = (play, needed);
                best_gain = gain;
            }
        }
        Ok(best)
    }

    #[inline]
    fn list_moves(&mut self, game: &Game, luck: Luck, slack: i32) {
        let seat = game.position().turn();
        let generator = game.generator();
        self.prospects.clear();
        for from in game.position().marbles(seat) {
            generator.for_each_destination(from, &onward_by(game, seat, from, luck.longest_gain(from)), |to| {
                let play = Move::Marble { from, to };
                let promise = self.hunches.get(play) + slack - luck.error(play, self.vagueness);
                self.prospects.offer(Prospect::guessed(play, promise), i32::MIN);
            });
        }
    }
}
