//! The ways a marble gets to its destinations, hop by hop.

use alloc::vec::Vec;

use crate::hole::{Direction, Hole};
use crate::holeset::HoleSet;
use crate::position::Position;
use crate::rules::Hops;

/// Shortest chains of hops from where a marble stands.
#[derive(Clone, Debug)]
pub struct Routes {
    reached: HoleSet,
    came_from: [Option<Hole>; Hole::COUNT],
}

impl Routes {
    /// The chains that continue `path`, the holes a marble has stood on in this move, without revisiting one.
    pub fn continuing(position: &Position, hops: Hops, path: &[Hole]) -> Self {
        let visited: HoleSet = path.iter().copied().collect();
        let others = position.occupied() - visited;
        let mut routes = Self { reached: HoleSet::EMPTY, came_from: [None; Hole::COUNT] };
        let mut queue: Vec<Hole> = path.last().copied().into_iter().collect();
        let mut next = 0;
        while let Some(&hole) = queue.get(next) {
            next += 1;
            for landing in Direction::ALL.into_iter().filter_map(|way| hop(hole, way, others, hops)) {
                if !(routes.reached | visited).contains(landing) {
                    routes.reached.insert(landing);
                    routes.came_from[landing.index()] = Some(hole);
                    queue.push(landing);
                }
            }
        }
        routes
    }

    /// Every hole that some chain reaches.
    pub fn reached(&self) -> HoleSet {
        self.reached
    }

    /// The holes of a shortest chain to `hole`, from where the marble stands.
    pub fn to(&self, hole: Hole) -> Option<Vec<Hole>> {
        self.reached.contains(hole).then(|| {
            let mut route: Vec<Hole> = core::iter::successors(Some(hole), |at| self.came_from[at.index()]).collect();
            route.reverse();
            route
        })
    }
}

/// Where one hop from `start` lands, among the marbles `others`.
fn hop(start: Hole, direction: Direction, others: HoleSet, hops: Hops) -> Option<Hole> {
    let next = |hole: Hole| hole.neighbour(direction);
    let (mut hole, mut run_up) = (next(start)?, 1);
    while !others.contains(hole) {
        if hops == Hops::Classic {
            return None;
        }
        (hole, run_up) = (next(hole)?, run_up + 1);
    }
    (0..run_up).try_fold(hole, |hole, _| next(hole).filter(|&next| !others.contains(next)))
}
