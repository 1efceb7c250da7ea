//! A board on which only seat 0 moves, with classic hops.

use tamarack_engine::{Direction, Hole, HoleSet, Hops, Move, MoveGenerator, Position, Seat};

pub const SOLVER: Seat = Seat::ALL[0];

/// A move of one of the solver's marbles. A puzzle has no passes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Play {
    pub from: Hole,
    pub to: Hole,
}

impl Play {
    /// The steps by which it brings the marble nearer to the tip of the home.
    pub fn gain(self) -> i32 {
        Move::from(self).advance(SOLVER)
    }

    /// The rows by which it goes up the board. Outside the upper side points, that is its gain.
    pub fn rise(self) -> i8 {
        self.from.grid().1 - self.to.grid().1
    }
}

impl From<Play> for Move {
    fn from(Play { from, to }: Play) -> Self {
        Self::Marble { from, to }
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    pub own: HoleSet,
    pub rivals: HoleSet,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let own = position.marbles(SOLVER);
        Self { own, rivals: position.occupied() - own }
    }

    /// The board of a duel, turned so that the rival is the solver.
    pub fn for_rival(self) -> Self {
        let turned = |holes: HoleSet| holes.iter().map(|hole| SOLVER.opposite().view(hole)).collect();
        Self { own: turned(self.rivals), rivals: turned(self.own) }
    }

    pub fn occupied(self) -> HoleSet {
        self.own | self.rivals
    }

    pub fn plays(self) -> impl Iterator<Item = Play> {
        let generator = MoveGenerator::new(self.occupied(), Hops::Classic);
        self.own.iter().flat_map(move |from| generator.destinations(from).iter().map(move |to| Play { from, to }))
    }

    pub fn after(mut self, play: Play) -> Self {
        self.own.remove(play.from);
        self.own.insert(play.to);
        self
    }

    /// Every move that gains as much as any.
    pub fn greediest(self) -> Vec<Play> {
        let mut plays: Vec<Play> = self.plays().collect();
        let most = plays.iter().map(|play| play.gain()).max();
        plays.retain(|play| Some(play.gain()) == most);
        plays
    }

    /// How many of the solver's marbles are not home.
    pub fn outside(self) -> usize {
        (self.own - SOLVER.home()).len()
    }

    /// The holes that the marble on `start` reaches by chains of hops that are all `allowed`, each with the fewest hops
    /// that it takes.
    pub fn chains(self, start: Hole, mut allowed: impl FnMut(Play) -> bool) -> Vec<(Hole, usize)> {
        let occupied = self.occupied();
        let (mut reached, mut closed, mut next) = (vec![(start, 0)], occupied, 0);
        while let Some(&(from, hops)) = reached.get(next) {
            next += 1;
            for way in Direction::ALL {
                let over = from.neighbour(way).filter(|&over| occupied.contains(over));
                if let Some(to) = over.and_then(|over| over.neighbour(way))
                    && !closed.contains(to)
                    && allowed(Play { from, to })
                {
                    closed.insert(to);
                    reached.push((to, hops + 1));
                }
            }
        }
        reached.remove(0);
        reached
    }

    /// The fewest hops that make `play`, if all must be `allowed`. A step has no such route.
    pub fn hops(self, play: Play, allowed: impl FnMut(Play) -> bool) -> Option<usize> {
        self.chains(play.from, allowed).into_iter().find(|&(to, _)| to == play.to).map(|(_, hops)| hops)
    }
}
