//! Full-width alpha-beta for two players over the table of distances.

use alloc::vec::Vec;

use super::candidates::Candidate;
use super::limit::{Budget, Stopped};
use super::score::{self, INFINITE};
use super::table::{Entry, Key, Table};
use crate::eval::distance::{cost, gain, is_finishing};
use crate::game::Game;
use crate::moves::Move;

/// Moves whose scores differ by less than `vagueness` may be mixed up.
pub(crate) fn choose(game: &Game, candidates: &mut [Candidate], vagueness: i32, budget: &mut Budget) -> Move {
    let max_depth = budget.max_depth();
    let mut search = Lookahead { table: Table::new((3 * max_depth).min(18)), moves: Vec::new(), budget };
    // The gain leads among moves that score the same, so a camper that is lost still races.
    let seat = game.position().turn();
    for sorted in 0..candidates.len() {
        bring_best_forward(&mut candidates[sorted..], |candidate| gain(seat, candidate.play));
    }
    for depth in 1..=max_depth {
        let before = candidates[0].play;
        match search.root(game, candidates, vagueness, depth) {
            Ok(score) if !score::is_decided(score) => {}
            // Dragging out a lost game would only be spoiling.
            Ok(score) if score < 0 => return before,
            _ => break,
        }
    }
    candidates[0].play
}

/// One step of a selection sort, which is all that a search needs when the first move refutes.
#[inline]
fn bring_best_forward<T>(items: &mut [T], merit: impl Fn(&T) -> i32) {
    let (mut best, mut highest) = (0, i32::MIN);
    for (index, item) in items.iter().enumerate() {
        if merit(item) > highest {
            (best, highest) = (index, merit(item));
        }
    }
    items.swap(0, best);
}

struct Lookahead<'a, 'b> {
    table: Table,
    /// The moves of every position on the current line, each with how promising it is.
    moves: Vec<(Move, i32)>,
    budget: &'a mut Budget<'b>,
}

impl Lookahead<'_, '_> {
    /// Brings the best candidate to the front as soon as it is found, and returns its score.
    fn root(&mut self, game: &Game, candidates: &mut [Candidate], vagueness: i32, depth: u32) -> Result<i32, Stopped> {
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let (next, whim) = (game.after(candidates[index].play), candidates[index].whim(vagueness));
            let found = -self.search(&next, depth - 1, 1, -INFINITE, whim - best)?;
            let score = if score::is_decided(found) { found } else { found + whim };
            if score > best {
                best = score;
                (0..index).for_each(|above| candidates.swap(above, index));
            }
        }
        Ok(best)
    }

    fn search(&mut self, game: &Game, depth: u32, ply: u32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let (position, seat) = (game.position(), game.position().turn());
        self.budget.spend(1)?;
        if let Some(verdict) = game.verdict() {
            return Ok(score::of_verdict(verdict, seat, ply));
        }
        let lead = || cost(position, seat.opposite()) - cost(position, seat);
        if depth == 0 {
            return Ok(lead());
        }
        if depth == 1 && !is_finishing(position, seat) && !game.may_end_next_move() {
            let lead = lead();
            return Ok(lead + self.best_gain(game, beta - lead)?);
        }
        let key = Key::of(game);
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(score);
        }

        let first = self.moves.len();
        self.push_moves(game, known.map(|entry| entry.best));
        let (mut best, mut best_move) = (-INFINITE, Move::Pass);
        for index in first..self.moves.len() {
            bring_best_forward(&mut self.moves[index..], |&(_, promise)| promise);
            let play = self.moves[index].0;
            let score = -self.search(&game.after(play), depth - 1, ply + 1, -beta, -alpha.max(best))?;
            if score > best {
                (best, best_move) = (score, play);
            }
            if best >= beta {
                break;
            }
        }
        self.moves.truncate(first);
        self.table.put(key, Entry::new(best_move, depth, best, alpha, beta));
        Ok(best)
    }

    fn push_moves(&mut self, game: &Game, favourite: Option<Move>) {
        let (seat, generator, first) = (game.position().turn(), game.generator(), self.moves.len());
        for from in game.position().marbles(seat) {
            generator.for_each_destination(from, game.open_holes(), |to| {
                let play = Move::Marble { from, to };
                self.moves.push((play, if Some(play) == favourite { INFINITE } else { gain(seat, play) }));
            });
        }
        if self.moves.len() == first {
            self.moves.push((Move::Pass, 0));
        }
    }

    /// The highest gain of any move, or the first that is `enough`. The last ply needs no more than that.
    fn best_gain(&mut self, game: &Game, enough: i32) -> Result<i32, Stopped> {
        let (seat, generator) = (game.position().turn(), game.generator());
        let (mut best, mut seen) = (i32::MIN, 0);
        for from in game.position().marbles(seat) {
            generator.for_each_destination(from, game.open_holes(), |to| {
                best = best.max(gain(seat, Move::Marble { from, to }));
                seen += 1;
            });
            if best >= enough {
                break;
            }
        }
        self.budget.spend(seen)?;
        Ok(if seen == 0 { 0 } else { best })
    }
}
