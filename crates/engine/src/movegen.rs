//! Where marbles can go.

use alloc::vec::Vec;

use crate::hole::{Direction, Hole};
use crate::holeset::HoleSet;
use crate::position::Position;
use crate::rules::Hops;
use crate::seat::Seat;

/// A turn. Written `N1-M5` or `pass`. Moves sort by origin, then destination.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A step or a chain of hops. The route makes no difference, so it is not part of the move.
    Marble {
        /// Where the marble starts.
        from: Hole,
        /// Where it ends.
        to: Hole,
    },
    /// The only move of a player who has no other.
    Pass,
}

impl Move {
    /// How many steps nearer to the tip of its home the move takes a marble of `seat`.
    #[doc(hidden)]
    #[inline]
    pub fn advance(self, seat: Seat) -> i32 {
        match self {
            Self::Marble { from, to } => seat.steps_left(from) as i32 - seat.steps_left(to) as i32,
            Self::Pass => 0,
        }
    }
}

/// Each hole and its neighbours, by the hole's bit.
static NEARBY: [HoleSet; 256] = {
    let (mut nearby, mut index) = ([HoleSet::EMPTY; 256], 0);
    while index < Hole::COUNT {
        let hole = Hole::from_index(index);
        nearby[hole.bit()] = HoleSet::around(hole, 1);
        index += 1;
    }
    nearby
};

/// Moves every bit up by `by`, or down if that is negative.
#[inline(always)]
const fn shift(word: u64, by: i8) -> u64 {
    if by >= 0 { word << by } else { word >> -by }
}

/// The holes of `class` that lie one step in `direction` from a hole of `set`, along with bits that are no holes.
#[inline(always)]
fn beyond(set: HoleSet, direction: Direction, class: usize) -> u64 {
    let (x, y) = ((class & 1) as i8 - direction.dx, (class >> 1) as i8 - direction.dy);
    shift(set.0[((x & 1) | (y & 1) << 1) as usize], -((x >> 1) + 8 * (y >> 1)))
}

/// The destinations of any marble on one board. The work that all marbles share is done once, in `new`.
pub struct MoveGenerator {
    occupied: HoleSet,
    hops: Hops,
    /// By class and direction, the empty holes that have a marble just behind them.
    landings: [[u64; 6]; 4],
}

impl MoveGenerator {
    /// Prepares for a board with marbles on `occupied`.
    #[inline]
    pub fn new(occupied: HoleSet, hops: Hops) -> Self {
        let empty = HoleSet::BOARD - occupied;
        let mut landings = [[0; 6]; 4];
        for (class, by_direction) in landings.iter_mut().enumerate() {
            for (holes, direction) in by_direction.iter_mut().zip(Direction::ALL) {
                *holes = empty.0[class] & beyond(occupied, direction, class);
            }
        }
        Self { occupied, hops, landings }
    }

    /// Every hole where the marble on `from` can end a move.
    #[inline]
    pub fn destinations(&self, from: Hole) -> HoleSet {
        self.steps(from) | self.chains(from)
    }

    /// The empty neighbours of `from`.
    #[inline]
    pub fn steps(&self, from: Hole) -> HoleSet {
        NEARBY[from.bit()] - self.occupied
    }

    /// The holes that the marble on `from` reaches by one or more hops.
    #[inline]
    pub fn chains(&self, from: Hole) -> HoleSet {
        let mut reached = match self.hops {
            Hops::Classic => self.classic_chains(from),
            Hops::Long => self.long_chains(from),
        };
        reached.remove(from);
        reached
    }

    /// A flood fill inside one class. A classic hop never clears a hole of its own class, so it does not matter
    /// that `from` still counts as occupied.
    #[inline]
    fn classic_chains(&self, from: Hole) -> HoleSet {
        let class = from.bit() / 64;
        let mut reached = 0;
        let mut frontier = 1 << (from.bit() % 64);
        while frontier != 0 {
            reached |= frontier;
            let mut next = 0;
            for (landings, direction) in self.landings[class].into_iter().zip(Direction::ALL) {
                next |= shift(frontier, direction.dx + 8 * direction.dy) & landings;
            }
            frontier = next & !reached;
        }
        let mut set = HoleSet::EMPTY;
        set.0[class] = reached;
        set
    }

    fn long_chains(&self, from: Hole) -> HoleSet {
        let mut others = self.occupied;
        others.remove(from);
        let mut reached = HoleSet::from_iter([from]);
        let mut frontier = reached;
        while let Some(hole) = frontier.iter().next() {
            frontier.remove(hole);
            for landing in Direction::ALL.into_iter().filter_map(|way| hop(hole, way, others, Hops::Long)) {
                if !reached.contains(landing) {
                    reached.insert(landing);
                    frontier.insert(landing);
                }
            }
        }
        reached
    }
}

/// Where one hop from `start` lands, among the marbles `others`.
#[inline]
pub(crate) fn hop(start: Hole, direction: Direction, others: HoleSet, hops: Hops) -> Option<Hole> {
    let mut hole = start.neighbour(direction)?;
    let mut run_up = 1;
    while !others.contains(hole) {
        if hops == Hops::Classic {
            return None;
        }
        hole = hole.neighbour(direction)?;
        run_up += 1;
    }
    for _ in 0..run_up {
        hole = hole.neighbour(direction).filter(|&next| !others.contains(next))?;
    }
    Some(hole)
}

/// The legal moves of the seat to move, in no useful order: a pass alone if there is no other.
pub(crate) fn legal_moves(position: &Position, hops: Hops) -> Vec<Move> {
    let generator = MoveGenerator::new(position.occupied(), hops);
    let mut moves = Vec::with_capacity(128);
    for from in position.marbles(position.turn()) {
        moves.extend(generator.destinations(from).iter().map(|to| Move::Marble { from, to }));
    }
    if moves.is_empty() {
        moves.push(Move::Pass);
    }
    moves
}

/// Counts the leaves of the move tree at `depth`. It ignores wins, and a pass is a move.
pub fn perft(position: &Position, hops: Hops, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => {
            let generator = MoveGenerator::new(position.occupied(), hops);
            let marbles = position.marbles(position.turn()).iter();
            marbles.map(|from| generator.destinations(from).len() as u64).sum::<u64>().max(1)
        }
        _ => {
            let leaves_after = |legal| {
                let mut next = *position;
                next.apply(legal);
                perft(&next, hops, depth - 1)
            };
            legal_moves(position, hops).into_iter().map(leaves_after).sum()
        }
    }
}
