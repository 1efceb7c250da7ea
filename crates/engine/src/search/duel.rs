//! Against one rival: a selective principal-variation search over the net.
//!
//! It deepens step by step, with aspiration windows, a transposition table and a killer move. Below the root it leaves
//! out backward moves. It skips moves and positions that the net puts too far below alpha, and reduces the other moves
//! by their rank and their score. When it sees that it has lost, it races on instead of blocking.
//!
//! A score is the lead of the player to move: the moves that the rival needs less their own, in [`MOVE`]s.

use alloc::vec;
use alloc::vec::Vec;

use super::candidates::Candidate;
use super::hunches::Hunches;
use super::limit::{Budget, Stopped};
use super::memory::Memory;
use super::onward::onward;
use super::order::{Prospect, Prospects};
use super::score::{self, INFINITE};
use super::table::{Entry, Key, Table};
use crate::eval::net::{Net, Role, View};
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;
use crate::seat::Seat;

const TABLE_BITS: u32 = 18;

/// For each ply of search, how much better than the net thinks a move may turn out. Moves that need more are skipped.
const HOPE: i32 = 20;

/// For each ply of search and one more, how much better than its hunch the net may find a move.
const SLACK: i32 = 27;

/// A position that the net puts this far below alpha, and `DESPAIR` more for each ply of search, is given up.
const SETBACK: i32 = 64;
const DESPAIR: i32 = 48;

/// The best move's score is first looked for this near to the last one.
const ASPIRATION: i32 = 24;

/// A margin that lets every move through.
const BOUNDLESS: i32 = 4 * INFINITE;

/// A move's liking is added to its score, unless the game is decided. Returns the best move and its score.
pub(crate) fn choose(
    game: &Game,
    candidates: &[Candidate],
    net: &Net,
    memory: &mut Memory,
    budget: &mut Budget,
) -> (Move, i32) {
    let max_depth = budget.max_depth();
    let mut duel = Duel::new(game, net, memory, budget);
    let root = Node::root(game);
    let mut lines: Vec<(Judged, i32)> = Vec::new();
    for &candidate in candidates {
        let (judged, liked) = (duel.judge(root, candidate.play), candidate.liking);
        let place = lines.partition_point(|(other, its_liking)| other.score + its_liking >= judged.score + liked);
        lines.insert(place, (judged, liked));
    }
    let (mut score, mut expected) = (lines[0].0.score, None);
    for depth in 2..=max_depth {
        let before = lines[0].0.play;
        let Ok(found) = duel.search_root(root, &mut lines, depth, expected) else { break };
        score = found;
        // Dragging out a lost game would only be spoiling.
        if score::is_decided(score) && score < 0 {
            return (before, score);
        }
        // A shorter win may hide behind moves that were searched less deeply, but not this far behind.
        if score::moves_to_win(score).is_some_and(|moves| depth >= 3 * moves) {
            break;
        }
        expected = Some(score).filter(|_| depth >= 4 && !score::is_decided(score));
    }
    (lines[0].0.play, score)
}

/// The score of one legal move, by a search to `depth`.
pub(crate) fn score_of(
    game: &Game,
    play: Move,
    depth: u32,
    net: &Net,
    memory: &mut Memory,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    let mut duel = Duel::new(game, net, memory, budget);
    let root = Node::root(game);
    let judged = duel.judge(root, play);
    let known = duel.table.get(Key::of(&game.after(play))).map(|entry| -entry.score());
    duel.search_first(root, judged, depth, known.filter(|&score| depth > 4 && !score::is_decided(score)))
}

struct Duel<'a, 'b> {
    net: &'a Net,
    budget: &'a mut Budget<'b>,
    table: &'a mut Table,
    /// By [`side`].
    hunches: &'a mut [Hunches; 2],
    /// By ply.
    frames: Vec<Frame>,
}

/// The working memory of one ply.
struct Frame {
    /// Of the seat to move at the root, and of its rival.
    views: [View; 2],
    prospects: Prospects,
    /// The last move that refuted a position at this ply.
    killer: Move,
}

impl Frame {
    fn new(views: [View; 2]) -> Self {
        Self { views, prospects: Prospects::new(), killer: Move::Pass }
    }
}

/// A position in the tree.
#[derive(Clone, Copy)]
struct Node<'a> {
    game: &'a Game,
    ply: usize,
    /// The net's own opinion of it.
    standing: i32,
    may_end: bool,
}

impl<'a> Node<'a> {
    fn root(game: &'a Game) -> Self {
        Self { game, ply: 0, standing: 0, may_end: true }
    }
}

/// A move, and its score without any search.
#[derive(Clone, Copy)]
struct Judged {
    play: Move,
    score: i32,
}

/// How the search of one position is getting on.
struct Progress {
    depth: u32,
    alpha: i32,
    beta: i32,
    best: Move,
    tried: u32,
    /// The highest score that the net has given a move here.
    top: i32,
}

impl Progress {
    fn new(depth: u32, alpha: i32, beta: i32, best: Move) -> Self {
        Self { depth, alpha, beta, best, tried: 0, top: -INFINITE }
    }

    /// How many plies less the next move gets: more the later it comes, and the further the net puts it below the
    /// others and below alpha.
    fn reduction(&self, score: i32) -> u32 {
        let (rank, depth) = ((self.tried + 1).ilog2() as i32, self.depth.ilog2() as i32);
        let dislike = (self.top - score).min(4 * MOVE);
        let shortfall = (self.alpha - score).clamp(-MOVE, MOVE);
        ((64 + 44 * rank * depth + (dislike * (3 + 2 * depth) + 5 * shortfall) / 2).max(0) / MOVE) as u32
    }
}

impl<'a, 'b> Duel<'a, 'b> {
    fn new(game: &Game, net: &'a Net, memory: &'a mut Memory, budget: &'a mut Budget<'b>) -> Self {
        let (position, seat) = (game.position(), game.position().turn());
        let frames = vec![Frame::new([seat, seat.opposite()].map(|seat| net.view(position, seat)))];
        let bits = TABLE_BITS.min(3 * budget.max_depth());
        let (table, hunches) = memory.duel.get_or_insert_with(|| (Table::new(bits), [Hunches::new(), Hunches::new()]));
        Self { net, budget, table, hunches, frames }
    }

    /// Brings the best of the moves, each with its liking, to the front as soon as it is found. Returns its score.
    fn search_root(
        &mut self,
        root: Node,
        lines: &mut [(Judged, i32)],
        depth: u32,
        expected: Option<i32>,
    ) -> Result<i32, Stopped> {
        let mut best = self.search_first(root, lines[0].0, depth, expected)?;
        let mut progress =
            Progress { tried: 1, top: lines[0].0.score, ..Progress::new(depth, best, INFINITE, Move::Pass) };
        for rank in 1..lines.len() {
            let (judged, liked) = lines[rank];
            let to_beat = if score::is_decided(best) { best } else { score::estimate(best + lines[0].1 - liked) };
            progress.alpha = to_beat;
            self.try_move(root, judged, &mut progress)?;
            if progress.alpha > to_beat {
                best = progress.alpha;
                (0..rank).for_each(|above| lines.swap(above, rank));
            }
        }
        Ok(best)
    }

    /// The exact score of the first move at the root. A narrow window finds it sooner, if it is as `expected`.
    fn search_first(&mut self, root: Node, judged: Judged, depth: u32, expected: Option<i32>) -> Result<i32, Stopped> {
        let (alpha, beta) = expected.map_or((-INFINITE, INFINITE), |score| (score - ASPIRATION, score + ASPIRATION));
        let score = self.look_deeper(root, judged, &Progress::new(depth, alpha, beta, Move::Pass))?;
        if expected.is_some() && (score <= alpha || score >= beta) {
            return self.search_first(root, judged, depth, None);
        }
        Ok(score)
    }

    /// The score of `node` to `depth`, or `alpha` if it is no more than that.
    fn search(&mut self, node: Node, depth: u32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let may_give_up = beta == alpha + 1 && !node.may_end && !score::is_decided(alpha);
        if alpha >= score::win_in(node.ply as u32 + 1)
            || (may_give_up && node.standing + SETBACK + DESPAIR * depth as i32 <= alpha)
        {
            return Ok(alpha);
        }
        // The last ply is quicker to search again than to look up.
        let key = (depth > 1).then(|| Key::of(node.game));
        let known = key.and_then(|key| self.table.get(key));
        if let Some(score) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(score);
        }
        let favourite = known.map(|entry| entry.best).filter(|&best| best != Move::Pass);
        let mut progress = Progress::new(depth, alpha, beta, favourite.unwrap_or(Move::Pass));
        self.try_moves(node, favourite.unwrap_or(self.frames[node.ply].killer), &mut progress)?;
        if progress.alpha >= beta {
            self.frames[node.ply].killer = progress.best;
        }
        if let Some(key) = key.filter(|_| known.is_none_or(|entry| entry.depth() <= depth)) {
            self.table.put(key, Entry::new(progress.best, depth, progress.alpha, alpha, beta));
        }
        Ok(progress.alpha)
    }

    /// Tries `favourite` if it is legal, which often spares listing the others, and then those, best first.
    #[inline(always)]
    fn try_moves(&mut self, node: Node, favourite: Move, progress: &mut Progress) -> Result<(), Stopped> {
        let (seat, generator) = (node.game.position().turn(), node.game.generator());
        let (marbles, depth) = (node.game.position().marbles(seat), progress.depth as i32);
        // The net's scores say nothing about which win is the shortest.
        let hope = if score::is_decided(progress.alpha) && depth > 1 { BOUNDLESS } else { HOPE * (depth - 1) };
        let optimistic = node.standing + if node.may_end { BOUNDLESS } else { SLACK * (depth + 1) };

        // A killer is this seat's own move, and so never ends where keep-out forbids.
        if matches!(favourite, Move::Marble { from, to } if marbles.contains(from) && generator.reaches(from, to)) {
            let judged = self.consult(node, favourite)?;
            if judged.score + hope > progress.alpha {
                self.try_move(node, judged, progress)?;
            }
            if progress.alpha >= progress.beta {
                return Ok(());
            }
        }

        let (prospects, floor, mut is_stuck) = (&mut self.frames[node.ply].prospects, progress.alpha - hope, true);
        prospects.clear();
        for from in marbles {
            generator.for_each_destination(from, onward(node.game, seat, from), |to| {
                let play = Move::Marble { from, to };
                prospects.offer(Prospect::guessed(play, optimistic + self.hunches[side(seat)].get(play)), floor);
                is_stuck = false;
            });
        }
        if is_stuck {
            for play in node.game.legal_moves() {
                prospects.offer(Prospect::guessed(play, BOUNDLESS), floor);
            }
        }

        while progress.alpha < progress.beta
            && let Some(prospect) = self.frames[node.ply].prospects.take_best()
            && prospect.promise() + hope > progress.alpha
        {
            let play = prospect.play();
            if prospect.is_judged() {
                self.try_move(node, Judged { play, score: prospect.promise() }, progress)?;
            } else if play != favourite || play == Move::Pass {
                let judged = self.consult(node, play)?;
                if depth == 1 {
                    self.try_move(node, judged, progress)?;
                } else {
                    self.frames[node.ply].prospects.offer(Prospect::judged(play, judged.score), progress.alpha - hope);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn try_move(&mut self, node: Node, judged: Judged, progress: &mut Progress) -> Result<(), Stopped> {
        progress.top = progress.top.max(judged.score);
        let score = match progress.depth {
            1 if node.may_end => judged.score,
            // Where the net likes a position more than any move from it, the truth is in between.
            1 => judged.score + (node.standing - judged.score).clamp(0, MOVE / 2) * 3 / 8,
            _ => self.look_deeper(node, judged, progress)?,
        };
        if score > progress.alpha {
            (progress.alpha, progress.best) = (score, judged.play);
        }
        progress.tried += 1;
        Ok(())
    }

    /// Any move but the first must beat alpha in ever dearer searches before it gets a full one.
    fn look_deeper(&mut self, node: Node, judged: Judged, progress: &Progress) -> Result<i32, Stopped> {
        let (alpha, beta, full, is_first) = (progress.alpha, progress.beta, progress.depth - 1, progress.tried == 0);
        let reduction = progress.reduction(judged.score).saturating_sub((node.ply == 0).into());
        let reduced = if is_first { full } else { full.saturating_sub(reduction) };
        if reduced == 0 && judged.score <= alpha {
            return Ok(alpha);
        }
        let game = node.game.after(judged.play);
        if game.is_over() {
            return Ok(judged.score);
        }
        self.advance_views(node, judged.play);
        let child = Node { game: &game, ply: node.ply + 1, standing: -judged.score, may_end: game.may_end_next_move() };
        let mut fails = |depth| Ok(-self.search(child, depth, -alpha - 1, -alpha)? <= alpha);
        if ((1..full).contains(&reduced) && fails(reduced)?) || (!is_first && beta > alpha + 1 && fails(full)?) {
            return Ok(alpha);
        }
        Ok(-self.search(child, full, -beta, -alpha)?)
    }

    /// Judges a move, pays for it, and learns from the answer.
    #[inline(always)]
    fn consult(&mut self, node: Node, play: Move) -> Result<Judged, Stopped> {
        self.budget.spend(1)?;
        let judged = self.judge(node, play);
        self.hunches[side(node.game.position().turn())].learn(play, judged.score - node.standing);
        Ok(judged)
    }

    /// The net's score for a move, or the rules' if the move ends the game.
    fn judge(&self, node: Node, play: Move) -> Judged {
        let (seat, views) = (node.game.position().turn(), &self.frames[node.ply].views);
        if node.may_end
            && let Some(verdict) = node.game.after(play).verdict()
        {
            return Judged { play, score: score::of_verdict(verdict, seat, node.ply as u32 + 1) };
        }
        let own = self.net.needed_after(&views[node.ply % 2], Role::Waiting, seat, play);
        let rival = self.net.needed_after(&views[1 - node.ply % 2], Role::ToMove, seat, play);
        // With equal needs the rival, who moves next, wins.
        Judged { play, score: score::estimate(rival - own - MOVE / 2) }
    }

    fn advance_views(&mut self, node: Node, play: Move) {
        if self.frames.len() == node.ply + 1 {
            self.frames.push(Frame::new(self.frames[0].views.clone()));
        }
        let (line, ahead) = self.frames.split_at_mut(node.ply + 1);
        for (before, after) in line[node.ply].views.iter().zip(&mut ahead[0].views) {
            self.net.play_into(before, after, node.game.position().turn(), play);
        }
    }
}

/// Opposite seats differ in their lowest bit.
fn side(seat: Seat) -> usize {
    seat.index() & 1
}
