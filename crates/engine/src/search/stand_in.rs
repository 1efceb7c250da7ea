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
use crate::seat::{Players, TIP_TO_TIP};

/// Real rivals block chains, and stand-ins do not. So in a crowd each marble may gain only so many steps, by chance
/// anything from this many up to the width of the board. Without that, a camper puts off jumps that it then loses.
const SAFE_STEPS: u32 = 2;

/// How much better than its hunch the net may find a move.
const SLACK: i32 = MOVE / 6;

/// A rival may play a move that seems this much worse than their best.
const RIVALS_VAGUENESS: i32 = MOVE;

/// Being first is worth a move more than being home.
const WON: i32 = -MOVE;

/// The chance in one turn of a playout. It treats a move alike whatever else is on the board, so playouts that begin
/// with different moves differ only by what those moves change.
#[derive(Clone, Copy)]
pub(crate) struct Luck(pub(crate) u64);

impl Luck {
    fn error(self, play: Move, vagueness: i32) -> i32 {
        (self.byte_for(play.to_bits().into()) as i32 * vagueness) >> 8
    }

    fn longest_gain(self, from: Hole) -> u32 {
        SAFE_STEPS + Self(self.0.rotate_left(23)).byte_for(from.bit() as u64) * (TIP_TO_TIP - SAFE_STEPS) / 256
    }

    fn byte_for(self, key: u64) -> u32 {
        (key.wrapping_mul(self.0 | 1) >> 56) as u32
    }
}

/// Plays one seat in all playouts from a position.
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
        Self { vagueness: RIVALS_VAGUENESS, ..Self::for_camper() }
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
        let (position, seat) = (game.position(), game.position().turn());
        let may_finish = !(position.home_of(seat) - position.occupied()).has_several();
        // No hunch says which move finishes.
        self.list_moves(game, luck, if may_finish { 8 * MOVE } else { SLACK });
        let before = net.needed(view, Role::Waiting);
        let (mut best, mut best_gain, mut judged) = ((Move::Pass, before.max(MOVE)), i32::MIN, 1);
        while let Some(prospect) = self.prospects.take_best_above(best_gain) {
            let play = prospect.play();
            let estimate = net.needed_after(view, Role::Waiting, seat, play);
            self.hunches.learn(play, before - estimate);
            let needed = if may_finish && has_won(&game.after(play), seat) { WON } else { estimate.max(MOVE) };
            let gain = before - needed - luck.error(play, self.vagueness);
            if gain > best_gain {
                (best, best_gain) = ((play, needed), gain);
            }
            judged += 1;
        }
        budget.spend(judged)?;
        Ok(best)
    }

    #[inline]
    fn list_moves(&mut self, game: &Game, luck: Luck, slack: i32) {
        let (position, seat, generator) = (game.position(), game.position().turn(), game.generator());
        let is_crowd = position.players() > Players::Two;
        self.prospects.clear();
        for from in position.marbles(seat) {
            let steps = if is_crowd { luck.longest_gain(from) } else { TIP_TO_TIP };
            generator.for_each_destination(from, &onward_by(game, seat, from, steps), |to| {
                let play = Move::Marble { from, to };
                let promise = self.hunches.get(play) + slack - luck.error(play, self.vagueness);
                self.prospects.offer(Prospect::guessed(play, promise), i32::MIN);
            });
        }
    }
}
