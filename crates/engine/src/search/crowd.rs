//! Among several rivals: a tree search in which every seat plays for itself.
//!
//! Each visit follows the most urgent moves to a position that is new, plays on to the searcher's next move, and asks
//! the net what each seat then needs. That counts for each move on the way, as that move's own player sees it. So
//! rivals block where it pays them, and no more. A move is worth the mean of its visits, since among many players no
//! single line holds.
//!
//! A limit of depth counts rounds here, and so the searcher's own moves.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::candidates::{Candidate, keep_lowest};
use super::limit::{Budget, Stopped};
use super::replies::{Replies, Reply};
use super::scene::Scene;
use super::stakes::{Needs, Stakes};
use super::tree::{BranchId, Tree};
use crate::eval::net::Net;
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;

/// Keeps the tree below forty megabytes, however long the limit.
const MOST_VISITS: u32 = 1 << 16;

/// How many of the searcher's own moves join the tree.
const MOST_OPENINGS: usize = 16;

const WHIM: i32 = MOVE / 16;

pub(crate) fn choose(game: &Game, candidates: &[Candidate], net: &Net, budget: &mut Budget) -> Move {
    let mut crowd = Crowd::new(game, candidates, net);
    // A limit of depth alone would not end the visits, so they double with each move of it.
    let visits = 2_u32.saturating_pow(budget.max_depth() + 3).min(MOST_VISITS);
    for _ in 0..visits {
        if crowd.visit(budget).is_err() {
            break;
        }
    }
    crowd.tree.play(crowd.tree.best(Tree::ROOT))
}

/// The moves that each seat takes if the legal move `play` is made, on average over the later half of so many `visits`.
pub(crate) fn forecast(game: &Game, play: Move, visits: u32, net: &Net, budget: &mut Budget) -> Result<Needs, Stopped> {
    let mut crowd = Crowd::new(game, &[Candidate::plain(play)], net);
    let (counted, mut totals) = (visits / 2, [0; 6]);
    // The early visits try many poor moves, and see only a short way.
    for _ in counted..visits {
        crowd.visit(budget)?;
    }
    for _ in 0..counted {
        let needs = crowd.visit(budget)?;
        totals = array::from_fn(|seat| totals[seat] + needs[seat]);
    }
    Ok(totals.map(|total| total / counted as i32))
}

struct Crowd<'a> {
    players: usize,
    stakes: Stakes,
    replies: Replies,
    tree: Tree,
    /// What the searcher adds to the worth of each of its own moves, in the tree's order.
    likings: Vec<i32>,
    /// The branches of the last visit from the root on. The next one mostly begins the same way.
    line: Vec<BranchId>,
    /// The scene after each of those, and then spare ones.
    scenes: Vec<Scene<'a>>,
}

impl<'a> Crowd<'a> {
    fn new(game: &Game, candidates: &[Candidate], net: &'a Net) -> Self {
        let (scene, stakes, mut tree) = (Scene::new(game, net), Stakes::of(game), Tree::new());
        let openings = openings(&scene, candidates);
        let likings: Vec<i32> = openings.iter().map(|opening| opening.liking + opening.whim(WHIM)).collect();
        let at_first_sight = |(opening, liking): (&Candidate, &i32)| {
            (opening.play, stakes.lag(scene.turn(), &scene.needs_after(opening.play)) - liking)
        };
        tree.grow(Tree::ROOT, openings.iter().zip(&likings).map(at_first_sight));
        let players = game.position().players().count();
        Self { players, stakes, replies: Replies::new(), tree, likings, line: vec![Tree::ROOT], scenes: vec![scene] }
    }

    /// Lengthens the most urgent line, and notes the needs at its end for each move in it. Returns those needs.
    fn visit(&mut self, budget: &mut Budget) -> Result<Needs, Stopped> {
        let (depth, needs) = self.explore(budget)?;
        let liking = self.likings[self.tree.place_of(self.line[1], Tree::ROOT)];
        self.tree.note(Tree::ROOT, 0);
        self.tree.note(self.line[1], self.stakes.lag(self.scenes[0].turn(), &needs) - liking);
        for step in 2..=depth {
            self.tree.note(self.line[step], self.stakes.lag(self.scenes[step - 1].turn(), &needs));
        }
        Ok(needs)
    }

    /// Grows the most urgent line until the searcher has moved once more, so that all lines end at the same point of a
    /// round. Returns how long the line has become, and the needs at its end.
    fn explore(&mut self, budget: &mut Budget) -> Result<(usize, Needs), Stopped> {
        let (searcher, mut depth) = (self.scenes[0].turn(), 0);
        loop {
            depth = self.descend(depth, budget)?;
            let game = self.scenes[depth].game;
            if game.is_over() || depth >= budget.max_depth() as usize * self.players {
                budget.spend(self.players)?;
                return Ok((depth, self.scenes[depth - 1].needs_after(self.tree.play(self.line[depth]))));
            }
            let needs = self.expand(depth, budget)?;
            if game.position().turn() == searcher || game.has_finished(searcher) {
                return Ok((depth, needs));
            }
        }
    }

    /// Follows the most urgent replies from `depth` until there are none, and returns the depth there.
    fn descend(&mut self, mut depth: usize, budget: &mut Budget) -> Result<usize, Stopped> {
        while let Some(reply) = self.tree.most_urgent(self.line[depth]) {
            depth += 1;
            if self.line.get(depth) != Some(&reply) {
                self.line.truncate(depth);
                self.line.push(reply);
                self.set_scene(depth, self.tree.play(reply));
                budget.spend(self.players)?;
            }
        }
        Ok(depth)
    }

    fn set_scene(&mut self, depth: usize, play: Move) {
        if depth == self.scenes.len() {
            self.scenes.push(self.scenes[0].clone());
        }
        let (earlier, later) = self.scenes.split_at_mut(depth);
        later[0].follow(&earlier[depth - 1], play);
    }

    /// Adds the replies at the end of the line to the tree, and returns the needs after the best of them.
    fn expand(&mut self, depth: usize, budget: &mut Budget) -> Result<Needs, Stopped> {
        let (scene, id) = (&self.scenes[depth], self.line[depth]);
        let replies = self.replies.find(scene, budget)?;
        let at_first_sight = |reply: &Reply| (reply.play, self.stakes.lag(scene.turn(), &reply.needs));
        self.tree.grow(id, replies.iter().map(at_first_sight));
        Ok(replies[self.tree.place_of(self.tree.best(id), id)].needs)
    }
}

/// Those of the `candidates` that seem the quickest to the searcher.
fn openings(scene: &Scene, candidates: &[Candidate]) -> Vec<Candidate> {
    let mut openings = candidates.to_vec();
    // The net has seen too few moves that go back to judge them.
    keep_lowest(&mut openings, &|opening| usize::from(opening.play.advance(scene.turn()) < 0));
    openings.sort_by_cached_key(|opening| scene.needed_after(opening.play) - opening.liking);
    openings.truncate(MOST_OPENINGS);
    openings
}
