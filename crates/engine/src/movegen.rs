//! Where marbles can go.

use alloc::vec::Vec;

use crate::hole::{Direction, Hole};
use crate::holeset::HoleSet;
use crate::lines::Lines;
use crate::moves::Move;
use crate::position::Position;
use crate::rules::{Hops, Rules};

/// The neighbours of each hole, by its bit. The hole itself stands in for those beyond the edge.
static NEIGHBOURS: [[Hole; 6]; 256] = {
    let (mut neighbours, mut entry) = ([[Hole::from_bit(0); 6]; 256], 0);
    while entry < 6 * Hole::COUNT {
        let hole = Hole::from_index(entry / 6);
        let neighbour = hole.neighbour(Direction::ALL[entry % 6]);
        neighbours[hole.bit()][entry % 6] = if let Some(neighbour) = neighbour { neighbour } else { hole };
        entry += 1;
    }
    neighbours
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
///
/// It knows only which holes are taken, and nothing of turns or keep-out: [`Game::moves`](crate::Game::moves) gives the
/// legal moves. Each method expects a marble on `from`, and gives a meaningless answer for an empty hole.
pub struct MoveGenerator {
    occupied: HoleSet,
    ways: Ways,
}

/// What finds the chains.
enum Ways {
    /// By class and direction, the empty holes that have a marble just behind them.
    Classic([[u64; 6]; 4]),
    Long(Lines),
}

impl MoveGenerator {
    /// Prepares for a board with marbles on `occupied`.
    #[inline]
    pub fn new(occupied: HoleSet, hops: Hops) -> Self {
        if hops == Hops::Long {
            return Self { occupied, ways: Ways::Long(Lines::new(occupied)) };
        }
        let empty = HoleSet::BOARD - occupied;
        let mut landings = [[0; 6]; 4];
        for (class, by_direction) in landings.iter_mut().enumerate() {
            for (holes, direction) in by_direction.iter_mut().zip(Direction::ALL) {
                *holes = empty.0[class] & beyond(occupied, direction, class);
            }
        }
        Self { occupied, ways: Ways::Classic(landings) }
    }

    /// Every hole where the marble on `from` can end a move.
    #[inline]
    pub fn destinations(&self, from: Hole) -> HoleSet {
        self.steps(from) | self.chains(from)
    }

    /// Whether the marble on `from` can end a move on `to`.
    #[inline]
    pub(crate) fn reaches(&self, from: Hole, to: Hole) -> bool {
        let is_chain = from.bit() / 64 == to.bit() / 64;
        if is_chain {
            self.chains_in_class(from) >> (to.bit() % 64) & 1 != 0
        } else {
            NEIGHBOURS[from.bit()].contains(&to) && !self.occupied.contains(to)
        }
    }

    /// The empty neighbours of `from`.
    #[inline]
    pub fn steps(&self, from: Hole) -> HoleSet {
        HoleSet::from_iter(NEIGHBOURS[from.bit()]) - self.occupied
    }

    /// The holes that the marble on `from` reaches by one or more hops.
    #[inline]
    pub fn chains(&self, from: Hole) -> HoleSet {
        let mut set = HoleSet::EMPTY;
        set.0[from.bit() / 64] = self.chains_in_class(from);
        set
    }

    /// Visits those of the [`destinations`](Self::destinations) that are `wanted`, faster than by walking the set.
    #[inline(always)]
    pub(crate) fn for_each_destination(&self, from: Hole, wanted: &HoleSet, mut visit: impl FnMut(Hole)) {
        let (class, neighbours) = (from.bit() / 64, &NEIGHBOURS[from.bit()]);
        let free = *wanted - self.occupied;
        // Both kinds of move go into one list without a branch, because few branches here could be predicted.
        let (mut found, mut count) = ([from; 64], 0);
        for &neighbour in neighbours {
            found[count % 64] = neighbour;
            count += usize::from(free.contains(neighbour));
        }
        let mut chains = self.chains_in_class(from) & wanted.0[class];
        while chains != 0 {
            found[count % 64] = Hole::from_bit(class * 64 + chains.trailing_zeros() as usize);
            count += 1;
            chains &= chains - 1;
        }
        found[..count].iter().for_each(|&to| visit(to));
    }

    /// Hops of either kind keep a marble in its class, so one word holds all its chains.
    #[inline(always)]
    fn chains_in_class(&self, from: Hole) -> u64 {
        let reached = match &self.ways {
            Ways::Classic(landings) => Self::classic_chains(&landings[from.bit() / 64], from),
            Ways::Long(lines) => lines.chains(from),
        };
        reached & !(1 << (from.bit() % 64))
    }

    /// A flood fill. A classic hop never clears a hole of its own class, so it does not matter that `from` still
    /// counts as occupied.
    #[inline(always)]
    fn classic_chains(landings: &[u64; 6], from: Hole) -> u64 {
        let spread = |holes: u64| {
            let hops = landings.iter().zip(Direction::ALL).map(|(to, way)| shift(holes, way.dx + 8 * way.dy) & to);
            hops.fold(holes, |all, landed| all | landed)
        };
        // Two hops at a time: most chains are short, and an idle hop costs less than a wrong guess at the loop's end.
        let mut reached = spread(1 << (from.bit() % 64));
        loop {
            let before = spread(reached);
            reached = spread(before);
            if reached == before {
                return reached;
            }
        }
    }
}

/// The legal moves of the seat to move without house rules, in no useful order: a pass alone if there is no other.
pub fn legal_moves(position: &Position, hops: Hops) -> Vec<Move> {
    moves_within(position, hops, &HoleSet::BOARD)
}

/// The same, of the moves that end in one of the `open` holes.
pub(crate) fn moves_within(position: &Position, hops: Hops, open: &HoleSet) -> Vec<Move> {
    let generator = MoveGenerator::new(position.occupied(), hops);
    let mut moves = Vec::with_capacity(128);
    for from in position.marbles(position.turn()) {
        generator.for_each_destination(from, open, |to| moves.push(Move::Marble { from, to }));
    }
    if moves.is_empty() {
        moves.push(Move::Pass);
    }
    moves
}

/// Counts the leaves of the move tree at `depth`, in a game where no seat ever finishes.
pub(crate) fn perft_within(position: &Position, rules: Rules, depth: u32) -> u64 {
    let hops = rules.hops;
    let open = rules.open_to(position.turn());
    match depth {
        0 => 1,
        1 => {
            let (generator, free) = (MoveGenerator::new(position.occupied(), hops), *open - position.occupied());
            let marbles = position.marbles(position.turn()).iter();
            let steps = |from: Hole| NEIGHBOURS[from.bit()].iter().filter(|&&to| free.contains(to)).count();
            let chains = |from: Hole| (generator.chains_in_class(from) & open.0[from.bit() / 64]).count_ones();
            marbles.map(|from| steps(from) as u64 + u64::from(chains(from))).sum::<u64>().max(1)
        }
        _ => {
            let leaves_after = |legal| {
                let mut next = *position;
                next.apply(legal);
                perft_within(&next, rules, depth - 1)
            };
            moves_within(position, hops, open).into_iter().map(leaves_after).sum()
        }
    }
}
