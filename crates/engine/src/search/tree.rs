//! The lines that a crowd's search has tried, and which one deserves the next visit.
//!
//! Visits go by the PUCT rule: to the move that has done best so far, with a bonus for one that looked good at first
//! and has had few visits. The arithmetic is IEEE's four operations, so it gives the same on every platform.

use alloc::vec::Vec;
use core::ops::Range;

use crate::moves::Move;

/// The bonus for a move that nobody has tried and that looked by far the best, in the net's units.
const EXPLORATION: i32 = 280;

/// A move that looks this much worse than the best gets a sixteenth of its bonus.
const FAR_BEHIND: i32 = 230;

/// How much worse a move may be than it seems at first sight. It shrinks with the square root of the visits.
const DOUBT: i32 = 300;

/// A little under 2^18, so that a tree which doubles its room never takes more than 6 MB, however long the limit.
const MOST_BRANCHES: usize = 260_000;

/// The place of a [`Branch`] in its tree.
pub(crate) type BranchId = usize;

/// A move, and what has come of it.
struct Branch {
    play: Move,
    /// How far its mover trails: at first sight, and once it has had visits, on average over them.
    lag: f32,
    visits: u32,
    /// Its share of the bonus among the moves of its position.
    share: f32,
    /// Empty until it has been visited.
    replies: Range<u32>,
}

impl Branch {
    fn new(play: Move, lag: i32) -> Self {
        Self { play, lag: lag as f32, visits: 0, share: 1.0, replies: 0..0 }
    }
}

pub(crate) struct Tree(Vec<Branch>);

impl Tree {
    /// Stands for the position that is searched.
    pub(crate) const ROOT: BranchId = 0;

    pub(crate) fn new() -> Self {
        let mut branches = Vec::with_capacity(1 << 10);
        branches.push(Branch::new(Move::Pass, 0));
        Self(branches)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.len() >= MOST_BRANCHES
    }

    pub(crate) fn play(&self, id: BranchId) -> Move {
        self.0[id].play
    }

    /// Which of the replies to `parent` a branch is, in the order in which they were given.
    pub(crate) fn index_among(&self, id: BranchId, parent: BranchId) -> usize {
        id - self.replies(parent).start
    }

    pub(crate) fn only_reply(&self, id: BranchId) -> Option<BranchId> {
        let replies = self.replies(id);
        (replies.len() == 1).then_some(replies.start)
    }

    /// Gives a branch its replies, each with how far it leaves its mover behind at first sight.
    pub(crate) fn grow(&mut self, id: BranchId, replies: impl Iterator<Item = (Move, i32)>) {
        let first = self.0.len();
        self.0.extend(replies.map(|(play, lag)| Branch::new(play, lag)));
        self.0[id].replies = first as u32..self.0.len() as u32;
        let replies = &mut self.0[first..];
        let least = replies.iter().map(|reply| reply.lag).fold(f32::MAX, f32::min);
        for reply in &mut *replies {
            let behind = 1.0 + (reply.lag - least) / FAR_BEHIND as f32;
            reply.share = 1.0 / (behind * behind * behind * behind);
        }
        let total: f32 = replies.iter().map(|reply| reply.share).sum();
        replies.iter_mut().for_each(|reply| reply.share /= total);
    }

    /// The reply to visit next, if the branch has any.
    pub(crate) fn most_urgent(&self, id: BranchId) -> Option<BranchId> {
        let bonus = EXPLORATION as f32 * square_root(self.0[id].visits.max(1));
        self.lowest(id, |reply| reply.lag - bonus * reply.share / (1 + reply.visits) as f32)
    }

    /// The reply that is most surely good, to a branch that has grown.
    pub(crate) fn best(&self, id: BranchId) -> BranchId {
        let cost = |reply: &Branch| reply.lag + DOUBT as f32 / square_root(1 + reply.visits);
        self.lowest(id, cost).expect("there is a move or a pass")
    }

    /// Notes a visit, which left the branch's mover this far behind.
    pub(crate) fn note(&mut self, id: BranchId, lag: i32) {
        let branch = &mut self.0[id];
        branch.visits += 1;
        branch.lag += (lag as f32 - branch.lag) / branch.visits as f32;
    }

    fn replies(&self, id: BranchId) -> Range<BranchId> {
        let replies = &self.0[id].replies;
        replies.start as usize..replies.end as usize
    }

    fn lowest(&self, id: BranchId, cost: impl Fn(&Branch) -> f32) -> Option<BranchId> {
        let costs = self.replies(id).map(|reply| (reply, cost(&self.0[reply])));
        costs.reduce(|best, other| if other.1 < best.1 { other } else { best }).map(|(reply, _)| reply)
    }
}

/// To a sixteenth. `core` has none for floats.
fn square_root(count: u32) -> f32 {
    (count << 8).isqrt() as f32 / 16.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::weights::MOVE;

    /// Visits the moves of one position, each of which has a lag at first sight and a true one. Returns their visits
    /// and which is best.
    fn search(lags: &[(i32, i32)], visits: u32) -> (Vec<u32>, usize) {
        let mut tree = Tree::new();
        tree.grow(Tree::ROOT, lags.iter().map(|&(at_first_sight, _)| (Move::Pass, at_first_sight)));
        for _ in 0..visits {
            let id = tree.most_urgent(Tree::ROOT).unwrap();
            tree.note(Tree::ROOT, 0);
            tree.note(id, lags[tree.index_among(id, Tree::ROOT)].1);
        }
        let visits = tree.replies(Tree::ROOT).map(|id| tree.0[id].visits).collect();
        (visits, tree.index_among(tree.best(Tree::ROOT), Tree::ROOT))
    }

    #[test]
    fn without_visits_the_first_sight_decides() {
        assert_eq!(search(&[(MOVE, -MOVE), (0, 0), (2 * MOVE, 0)], 0).1, 1);
    }

    #[test]
    fn visits_find_a_move_that_is_better_than_it_looked_and_then_stay_with_it() {
        let (visits, best) = search(&[(0, 0), (MOVE / 2, -MOVE), (MOVE / 2, MOVE / 2)], 200);
        assert_eq!(best, 1);
        assert!(visits[1] > 150, "{visits:?}");
    }

    #[test]
    fn a_hopeless_move_gets_no_visits() {
        assert_eq!(search(&[(0, 0), (4 * MOVE, 4 * MOVE)], 1000).0, [1000, 0]);
    }
}
