//! The best moves of a position, in rounds of rising effort. Each round values fewer moves than the last.

use alloc::vec;
use alloc::vec::Vec;

use crate::eval::net::Net;
use crate::game::Game;
use crate::moves::Move;
use crate::search::{Budget, Limit, Memory, Method, Valuation, hard, hard_with};

/// The positions that the page lets an [`Analyst`] evaluate before it stops.
pub const ANALYSIS_NODES: u64 = 40_000_000;

/// How many moves beyond those that are shown stay in the running, for each of the first rounds and then for good.
const SPARE_MOVES: [usize; 7] = [usize::MAX / 2, 40, 24, 16, 10, 6, 3];
/// Hard's own search goes deeper than a round does, so its choice is always in the running.
const MOST_NODES_FOR_CHOICE: u64 = 200_000;
/// A line is at least this long, and in a crowd comes back to the mover.
const LINE_LENGTH: usize = 5;
const NODES_FOR_MOVE_OF_LINE: u64 = 3000;

/// A move, how play might go on from it, and what it is worth. Estimates are in hundredths of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The move, and then everybody's likely replies.
    pub moves: Vec<Move>,
    /// How much worse it is than the best move.
    pub cost: u32,
    /// The moves that each player needs if it is made, in the order of the seats. The mover's include this one.
    pub needs: Vec<u32>,
}

/// Finds the best moves of a position, in as many slices as the caller likes.
///
/// ```
/// use tamarack_engine::{Analyst, Game, Net, Players, Position, Rules, Standing};
///
/// let game = Game::new(Position::start(Players::Two), Rules::default());
/// let net = Net::built_in(&game);
/// let mut analyst = Analyst::new(&game, 3);
/// analyst.think(50_000, &net);
/// let lines = analyst.lines(&net);
/// assert_eq!((lines.len(), lines[0].cost), (3, 0));
/// let lead = Standing::new(&game, &lines[0].needs).lead(game.position().turn());
/// assert!(lead.is_some_and(|hundredths| hundredths.abs() < 200));
/// ```
pub struct Analyst {
    game: Game,
    count: usize,
    memory: Memory,
    nodes: u64,
    /// Of the round under way.
    effort: u32,
    unvalued: Vec<Move>,
    valued: Vec<(Move, Valuation)>,
    /// What the last whole round found, best first.
    ranking: Vec<(Move, Valuation)>,
}

impl Analyst {
    /// Prepares to find the `count` best moves for the seat to move.
    pub fn new(game: &Game, count: usize) -> Self {
        Self {
            game: *game,
            count,
            memory: Memory::default(),
            nodes: 0,
            effort: 0,
            unvalued: game.moves(),
            valued: Vec::new(),
            ranking: Vec::new(),
        }
    }

    /// How many positions it has evaluated.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether more thinking would change nothing.
    pub fn is_done(&self) -> bool {
        self.unvalued.is_empty()
    }

    /// Evaluates about `nodes` more positions, with [the game's](Net::name_for) `net`. The first slice lasts until
    /// there are lines. The same slices always give the same lines.
    pub fn think(&mut self, nodes: u64, net: &Net) {
        let (method, end) = (Method::of(&self.game), self.nodes.saturating_add(nodes));
        while let Some(&play) = self.unvalued.last()
            && (self.nodes < end || self.ranking.is_empty())
        {
            let can_be_interrupted = method == Method::Search && !self.ranking.is_empty();
            let mut budget = Budget::new(Limit::Nodes(if can_be_interrupted { end - self.nodes } else { u64::MAX }));
            let value = method.value(&self.game, play, self.effort, net, &mut self.memory, &mut budget);
            self.nodes += budget.nodes();
            let Ok(value) = value else { return };
            self.unvalued.pop();
            self.valued.push((play, value));
            if self.unvalued.is_empty() {
                self.end_round(method, net);
            }
        }
    }

    fn end_round(&mut self, method: Method, net: &Net) {
        let game = &self.game;
        self.ranking = core::mem::take(&mut self.valued);
        // Of equals, the one that gains most looks the most natural.
        self.ranking.sort_by_key(|&(play, value)| (value.lag(game), -play.advance(game.position().turn()), play));
        if self.effort == method.most_effort() {
            return;
        }
        self.effort += 1;
        let spare = SPARE_MOVES[SPARE_MOVES.len().min(self.effort as usize + 1) - 1];
        self.unvalued = self.ranking.iter().take(self.count.saturating_add(spare)).map(|&(play, _)| play).collect();
        let limit = Limit::Nodes(MOST_NODES_FOR_CHOICE.min(self.nodes / 4));
        if let Some(choice) = hard_with(game, 0, limit, net, &mut self.memory) {
            self.nodes += choice.nodes;
            if !self.unvalued.contains(&choice.best) {
                self.unvalued.push(choice.best);
            }
        }
    }

    /// The best moves so far, best first. There are none before the first slice, or if the game is over.
    pub fn lines(&self, net: &Net) -> Vec<Line> {
        let game = &self.game;
        let line = |&(play, value): &(Move, Valuation)| Line {
            moves: self.continuation(play, net),
            cost: value.cost_beside(self.ranking[0].1, game),
            needs: value.in_hundredths(game),
        };
        self.ranking.iter().take(self.count).map(line).collect()
    }

    fn continuation(&self, first: Move, net: &Net) -> Vec<Move> {
        let (mut game, mut moves) = (self.game.after(first), vec![first]);
        let quick_choice = |game: &Game| Some(hard(game, 0, Limit::Nodes(NODES_FOR_MOVE_OF_LINE), net)?.best);
        while moves.len() < LINE_LENGTH.max(game.position().players().count() + 1)
            && let Some(next) = self.memory.best_in(&game).or_else(|| quick_choice(&game))
        {
            moves.push(next);
            game = game.after(next);
        }
        moves
    }
}
