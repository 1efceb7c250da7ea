//! Asking a camper for a move.

use super::decision::{Decision, decide, hard_with};
use super::habits::Habits;
use super::limit::{Budget, Limit};
use super::memory::Memory;
use super::phase::Phase;
use super::skill::{Skill, Thinking};
use super::{hard, plan};
use crate::camper::Camper;
use crate::eval::distance::is_finishing;
use crate::eval::net::Net;
use crate::game::Game;
use crate::level::Level;
use crate::moves::Move;
use crate::seat::Players;

/// The milliseconds that the page and the lab give a [timed](Camper::is_timed) camper for a move.
pub const THINKING_MS: u32 = 200;

impl Camper {
    /// Its move, or `None` if the game is over. Only a [timed](Self::is_timed) camper heeds `limit`.
    ///
    /// Chance comes from `seed` and the number of moves played, so with a limit of depth or nodes the same arguments
    /// give the same move on every platform. A later release may choose another.
    ///
    /// Each call unpacks a [built-in](Net::built_in) net. To keep a net between moves, or to load it from a file, use
    /// a [`Thinker`].
    pub fn choose_move(self, game: &Game, seed: u64, limit: Limit) -> Option<Move> {
        let net = self.uses_net().then(|| Net::built_in(game));
        Thinker::new(self, game, seed).think(limit, net.as_ref())
    }

    /// Whether it judges positions with a [`Net`]. The four weakest do not.
    pub fn uses_net(self) -> bool {
        !matches!(Skill::of(self), Some(Skill { thinking: Thinking::Table(_), .. }))
    }

    /// Whether it heeds the caller's [`Limit`], as the three strongest do. The others do a fixed amount of work, and
    /// so are as strong on a slow device as on a fast one.
    pub fn is_timed(self) -> bool {
        Self::all().rev().take(3).any(|strong| strong == self)
    }
}

/// A camper thinking about one move, with a net that the caller keeps, and in as many slices as the caller likes.
///
/// ```
/// use tamarack_engine::{Camper, Game, Level, Limit, Net, Players, Position, Rules, Thinker};
///
/// let mut game = Game::new(Position::start(Players::Two), Rules::default());
/// let net = Net::built_in(&game);
/// let mut thinker = Thinker::new(Camper::from(Level::Hard), &game, 7);
/// let mut best = None;
/// for _ in 0..3 {
///     // Between slices, the caller is free to do other work or to stop.
///     best = thinker.think(Limit::Nodes(5_000), Some(&net));
/// }
/// game.play(best.expect("the game has just begun"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Thinker {
    camper: Camper,
    game: Game,
    seed: u64,
    memory: Memory,
    /// The last slice's move, with the nodes of all slices, which count towards a camper's own limit.
    so_far: Option<Decision>,
}

impl Thinker {
    /// Prepares to think for the seat to move. `seed` is as in [`Camper::choose_move`].
    pub fn new(camper: Camper, game: &Game, seed: u64) -> Self {
        Self { camper, game: *game, seed, memory: Memory::default(), so_far: None }
    }

    /// Thinks for one slice, and gives the best move so far, or `None` if the game is over.
    ///
    /// The first slice gives the same move as [`Camper::choose_move`]. More help only a [timed](Camper::is_timed)
    /// camper in a duel, whose search builds on the earlier ones.
    ///
    /// `net` should be [the one for this game](Net::name_for): with another, the move is legal but weaker. A camper
    /// that [uses a net](Camper::uses_net) and is given none plays as the weakest does.
    pub fn think(&mut self, limit: Limit, net: Option<&Net>) -> Option<Move> {
        let Self { camper, ref game, seed, ref mut memory, so_far } = *self;
        let decision = match (Skill::of(camper), net) {
            (Some(Skill { thinking: Thinking::Table(depth), habits }), _) => {
                decide(game, seed, Budget::new(Limit::Depth(depth)), |candidates, budget| {
                    Habits::keep_obvious(game, candidates);
                    habits.apply(game, candidates);
                    Habits::mind_partner(game, candidates);
                    plan::choose(game, candidates, budget)
                })
            }
            (Some(Skill { thinking: Thinking::Net { depth, nodes, nodes_per_seat }, habits }), Some(net)) => {
                let players = game.position().players();
                let nodes = if players > Players::Two { nodes_per_seat * players.count() as u64 } else { nodes };
                if let Some(earlier) = so_far.filter(|earlier| earlier.nodes >= nodes) {
                    return Some(earlier.best);
                }
                let limit = if camper.is_timed() { limit } else { Limit::Nodes(nodes) };
                let budget = Budget::new(limit).at_most(depth, nodes);
                let slice = decide(game, seed, budget, |candidates, budget| {
                    // Anyone stops to think when blocked, and to count out the last few moves.
                    if Phase::of(game) != Phase::Blocked && !is_finishing(game.position(), game.position().turn()) {
                        habits.apply(game, candidates);
                    }
                    hard::choose(game, candidates, net, memory, budget)
                })?;
                let spent = slice.nodes + so_far.map_or(0, |earlier| earlier.nodes);
                self.so_far = Some(Decision { nodes: spent, ..slice });
                Some(slice)
            }
            (None, Some(net)) => hard_with(game, seed, limit, net, memory),
            (_, None) => return Self::new(Level::Easy.into(), game, seed).think(limit, None),
        };
        decision.map(|decision| decision.best)
    }
}
