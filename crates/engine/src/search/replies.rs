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
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;

/// The most replies in one round of a line. Each seat gets its share, so a large table is searched more narrowly.
const REPLIES_IN_ROUND: usize = 24;

/// How much longer than its quickest move a reply may leave its own player's way.
const MARGIN: i32 = MOVE;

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

    /// The quickest moves. A move that finishes is the only reply, and so is a pass if no move leads onward.
    pub(crate) fn find(&mut self, scene: &Scene, budget: &mut Budget) -> Result<&[Reply], Stopped> {
        let players = scene.game.position().players().count();
        self.found.clear();
        match finishing_move(&scene.game) {
            Some(play) => self.found.push(Reply { play, needs: scene.needs_after(play) }),
            None => self.find_quickest(scene, REPLIES_IN_ROUND / players, budget)?,
        }
        if self.found.is_empty() {
            self.found.push(Reply { play: Move::Pass, needs: scene.needs_after(Move::Pass) });
        }
        budget.spend(self.found.len() * (players - 1))?;
        Ok(&self.found)
    }

    fn find_quickest(&mut self, scene: &Scene, most: usize, budget: &mut Budget) -> Result<(), Stopped> {
        let hunches = self.hunches[scene.turn().index()].get_or_insert_with(Hunches::new);
        let before = scene.needed_after(Move::Pass);
        self.prospects.clear();
        for_each_onward_move(&scene.game, scene.turn(), |play| {
            self.prospects.offer(Prospect::guessed(play, hunches.get(play) + SLACK), i32::MIN);
        });
        let mut floor = i32::MIN;
        let mut asked = 1;
        while self.found.len() < most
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
        budget.spend(asked)
    }
}

/// The rules say which move finishes. The net has never seen a seat that is home.
fn finishing_move(game: &Game) -> Option<Move> {
    let seat = game.position().turn();
    if (game.position().home_of(seat) - game.position().occupied()).has_several() {
        return None;
    }
    let mut found = None;
    for_each_onward_move(game, seat, |play| {
        if game.after(play).has_finished(seat) {
            found = Some(play);
        }
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camper::Camper;
    use crate::eval::net::Net;
    use crate::level::Level;
    use crate::position::Position;
    use crate::rules::Rules;
    use crate::search::Limit;
    use crate::seat::Players;

    #[test]
    fn replies_are_legal_and_a_seat_that_can_finish_does_nothing_else() {
        let mut finishes = 0;
        for (players, seed) in [(Players::Three, 1), (Players::Four, 2), (Players::Six, 3), (Players::Six, 4)] {
            let mut game = Game::new(Position::start(players), Rules { places: true, ..Rules::default() });
            let net = Net::built_in(&game);
            let mut replies = Replies::new();
            while let Some(chosen) = Camper::from(Level::Easy).choose_move(&game, seed, Limit::Depth(1)) {
                let seat = game.position().turn();
                if !game.has_finished(seat) {
                    let found = replies.find(&Scene::new(&game, &net), &mut Budget::new(Limit::Depth(1))).ok().unwrap();
                    let legal = game.legal_moves();
                    assert!(found.iter().all(|reply| reply.play == Move::Pass || legal.contains(&reply.play)));
                    if legal.iter().any(|&play| game.after(play).has_finished(seat)) {
                        assert!(matches!(found, [only] if game.after(only.play).has_finished(seat)));
                        finishes += 1;
                    }
                }
                game.play(chosen).unwrap();
            }
        }
        assert!(finishes >= 10, "{finishes}");
    }
}
