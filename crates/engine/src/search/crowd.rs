//! Among several rivals: a tree search in which every seat plays for itself.
//!
//! Each visit follows the most urgent moves to a position that is new, plays on to the searcher's next move, and asks
//! the net what each seat then needs. That counts for each move on the way, as that move's own player sees it. So
//! rivals block where it pays them, and no more. A move is worth the mean of its visits, since among many players no
//! single line holds.
//!
//! A limit of depth counts the searcher's own moves. This search also chooses where another has found no move.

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

/// Ends a search whose tree has stopped growing, as it does near the finish.
const MOST_VISITS: u32 = 1 << 16;

/// How many of the searcher's own moves join the tree.
const MOST_ROOT_MOVES: usize = 16;

/// The most that the camper gives up on a move, for the sake of variety.
const WHIM: i32 = MOVE / 16;

pub(crate) fn choose(game: &Game, candidates: &[Candidate], net: &Net, budget: &mut Budget) -> Move {
    let mut crowd = Crowd::new(game, candidates, net);
    if let Some(only) = crowd.tree.only_reply(Tree::ROOT) {
        return crowd.tree.play(only);
    }
    // A limit of depth alone would not end the visits, so they double with each move of it.
    let visits = 2_u32.saturating_pow(budget.max_depth() + 3).min(MOST_VISITS);
    for _ in 0..visits {
        if crowd.tree.is_full() || crowd.visit(budget).is_err() {
            break;
        }
    }
    crowd.tree.play(crowd.tree.best(Tree::ROOT))
}

/// The moves that each seat takes if the legal move `play` is made, by so many `visits`.
pub(crate) fn forecast(game: &Game, play: Move, visits: u32, net: &Net, budget: &mut Budget) -> Result<Needs, Stopped> {
    let mut crowd = Crowd::new(game, &[Candidate::plain(play)], net);
    let found: Vec<Needs> = (0..visits.max(1)).map(|_| crowd.visit(budget)).collect::<Result<_, _>>()?;
    // The early visits try many poor moves, and see only a short way.
    let later = &found[found.len() / 2..];
    Ok(array::from_fn(|seat| mean_of_middle(later.iter().map(|needs| needs[seat]).collect())))
}

/// Leaves out the lowest and the highest quarter, so that a few tries of slower ways do not blur an exact count.
fn mean_of_middle(mut values: Vec<i32>) -> i32 {
    values.sort_unstable();
    let quarter = values.len() / 4;
    let middle = &values[quarter..values.len() - quarter];
    middle.iter().sum::<i32>() / middle.len() as i32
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
        let scene = Scene::new(game, net);
        let stakes = Stakes::of(game);
        let moves = root_moves(&scene, candidates);
        let likings: Vec<i32> = moves.iter().map(|candidate| candidate.liking + candidate.whim(WHIM)).collect();
        let at_first_sight = |(candidate, liking): (&Candidate, &i32)| {
            (candidate.play, stakes.lag(scene.turn(), &scene.needs_after(candidate.play)) - liking)
        };
        let mut tree = Tree::new();
        tree.grow(Tree::ROOT, moves.iter().zip(&likings).map(at_first_sight));
        let players = game.position().players().count();
        Self { players, stakes, replies: Replies::new(), tree, likings, line: vec![Tree::ROOT], scenes: vec![scene] }
    }

    /// Lengthens the most urgent line, and notes the needs at its end for each move in it. Returns those needs.
    fn visit(&mut self, budget: &mut Budget) -> Result<Needs, Stopped> {
        let (depth, needs) = self.explore(budget)?;
        let liking = self.likings[self.tree.index_among(self.line[1], Tree::ROOT)];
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
        let searcher = self.scenes[0].turn();
        let mut depth = 0;
        loop {
            depth = self.descend(depth, budget)?;
            let game = self.scenes[depth].game;
            if game.is_over() || self.scenes[depth].moves_made(searcher) >= budget.max_depth() {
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
        Ok(replies[self.tree.index_among(self.tree.best(id), id)].needs)
    }
}

/// Those of the `candidates` that seem the quickest to the searcher.
fn root_moves(scene: &Scene, candidates: &[Candidate]) -> Vec<Candidate> {
    let mut moves = candidates.to_vec();
    // The net has seen too few moves that go back to judge them.
    keep_lowest(&mut moves, &|candidate| usize::from(candidate.play.advance(scene.turn()) < 0));
    moves.sort_by_cached_key(|candidate| scene.needed_after(candidate.play) - candidate.liking);
    moves.truncate(MOST_ROOT_MOVES);
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camper::Camper;
    use crate::level::Level;
    use crate::position::Position;
    use crate::rules::Rules;
    use crate::search::Limit;
    use crate::search::candidates::candidates;
    use crate::seat::Players;

    /// Every seventh position of a game for places between Easy campers, if its mover is still playing.
    fn positions(players: Players) -> Vec<Game> {
        let start = Game::new(Position::start(players), Rules { places: true, ..Rules::default() });
        let next = |game: &Game| Some(game.after(Camper::from(Level::Easy).choose_move(game, 1, Limit::Depth(1))?));
        let is_playing = |game: &Game| !game.is_over() && !game.has_finished(game.position().turn());
        core::iter::successors(Some(start), next).step_by(7).filter(is_playing).collect()
    }

    #[test]
    fn a_line_ends_with_a_move_of_the_searchers_within_the_limit_of_depth() {
        let mut at_the_limit = 0;
        for game in [Players::Three, Players::Six].into_iter().flat_map(positions) {
            let net = Net::built_in(&game);
            let searcher = game.position().turn();
            let mut crowd = Crowd::new(&game, &candidates(&game, 1), &net);
            let mut budget = Budget::new(Limit::Depth(3));
            for _ in 0..40 {
                crowd.visit(&mut budget).ok().unwrap();
                let (before, end) = (&crowd.scenes[crowd.line.len() - 2], &crowd.scenes[crowd.line.len() - 1]);
                if end.moves_made(searcher) >= 3 {
                    assert_eq!((before.turn(), end.moves_made(searcher)), (searcher, 3));
                    at_the_limit += 1;
                } else {
                    assert!(end.turn() == searcher || end.game.is_over() || end.game.has_finished(searcher));
                }
            }
        }
        assert!(at_the_limit > 100, "{at_the_limit}");
    }

    #[test]
    fn an_only_move_is_played_without_a_search() {
        let game = positions(Players::Three)[2];
        let only = game.legal_moves()[0];
        let mut budget = Budget::new(Limit::Nodes(100_000));
        assert_eq!(choose(&game, &[Candidate::plain(only)], &Net::built_in(&game), &mut budget), only);
        assert_eq!(budget.nodes(), 0);
    }
}
