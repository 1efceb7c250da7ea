//! The few moves of a crowded position that are worth a place in the tree.
//!
//! They are picked by what they do for their own player, which takes one question to the net each. Only those few are
//! then judged from every seat.

use alloc::vec::Vec;

use super::hunches::Hunches;
use super::limit::{Budget, Stopped};
use super::onward::for_each_onward_move;
use super::order::{Prospect, Prospects};
use super::scene::Scene;
use super::stakes::Needs;
use crate::moves::Move;

/// The most replies in one round of a line. Each seat gets its share, so a large table is searched more narrowly.
const REPLIES_IN_ROUND: usize = 24;

/// How much longer than its quickest move a reply may leave its own player's way.
const MARGIN: i32 = 256;

/// How much better than its hunch the net may find a move.
const SLACK: i32 = 32;

/// A move, and what the net says that each seat takes if it is made.
#[derive(Clone, Copy)]
pub(crate) struct Reply {
    pub(crate) play: Move,
    pub(crate) needs: Needs,
}

/// Finds replies all over one tree. Each position sharpens its hunches for the next.
pub(crate) struct Replies {
    /// By seat, once it has moved.
    hunches: [Option<Hunches>; 6],
    prospects: Prospects,
    found: Vec<Reply>,
}

impl Replies {
    pub(crate) fn new() -> Self {
        Self { hunches: Default::default(), prospects: Prospects::new(), found: Vec::new() }
    }

    /// The replies, or a pass if no move leads onward.
    pub(crate) fn find(&mut self, scene: &Scene, budget: &mut Budget) -> Result<&[Reply], Stopped> {
        let hunches = self.hunches[scene.turn().index()].get_or_insert_with(Hunches::new);
        let (players, before) = (scene.game.position().players().count(), scene.needed_after(Move::Pass));
        self.prospects.clear();
        for_each_onward_move(&scene.game, scene.turn(), |play| {
            self.prospects.offer(Prospect::guessed(play, hunches.get(play) + SLACK), i32::MIN);
        });
        self.found.clear();
        let (mut floor, mut asked) = (i32::MIN, 1);
        while self.found.len() < REPLIES_IN_ROUND / players
            && let Some(prospect) = self.prospects.take_best_above(floor)
        {
            let play = prospect.play();
            if prospect.is_judged() {
                self.found.push(Reply { play, needs: scene.needs_given(play, before - prospect.promise()) });
            } else {
                let gain = before - scene.needed_after(play);
                asked += 1;
                hunches.learn(play, gain);
                floor = floor.max(gain - MARGIN);
                self.prospects.offer(Prospect::judged(play, gain), floor);
            }
        }
        if self.found.is_empty() {
            self.found.push(Reply { play: Move::Pass, needs: scene.needs_given(Move::Pass, before) });
        }
        budget.spend(asked + self.found.len() * (players - 1))?;
        Ok(&self.found)
    }
}
