//! The marble that a player has picked up, and what it can do.

use tamarack_engine::{Direction, Game, Hole, HoleSet, Hops, Routes, Rules};

/// What a tap on an empty hole would do with the marble in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A dot: step there.
    Step,
    /// A gold ring: hop there.
    Hop,
    /// A dashed ring: make this many hops, and end the turn.
    Chain(usize),
    /// A hole of the open chain: go back there.
    Visited,
}

/// Why the marble in hand cannot go to a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Taken,
    /// It is a step away, but the marble has hopped.
    StepAfterHop,
    /// It is in line, with no marble or several in between.
    NotOneMarble,
    /// It is in line beyond one marble, at the wrong distance for this kind of hop.
    WrongDistance(Hops),
    OutOfReach,
    /// The marble could get there, but may not stay.
    KeepOut,
}

/// A lifted marble. Until its move is committed, the game does not know that it has hopped.
#[derive(Clone, Debug)]
pub struct Hand {
    game: Game,
    /// The holes it has stood on, origin first. Never empty.
    path: Vec<Hole>,
    onward: Routes,
    /// Whether every empty hole is a step away, as when a position is set up.
    is_free: bool,
}

impl Hand {
    pub fn lift(game: &Game, origin: Hole) -> Self {
        Self::along(*game, vec![origin], false)
    }

    /// Anybody's marble, which no rule binds.
    pub fn lift_freely(game: &Game, origin: Hole) -> Self {
        Self::along(Game::new(*game.position(), Rules::default()), vec![origin], true)
    }

    fn along(game: Game, path: Vec<Hole>, is_free: bool) -> Self {
        let onward = Routes::continuing(game.position(), game.rules().hops, &path);
        Self { game, path, onward, is_free }
    }

    pub fn path(&self) -> &[Hole] {
        &self.path
    }

    pub fn origin(&self) -> Hole {
        self.path[0]
    }

    /// Where it stands.
    pub fn at(&self) -> Hole {
        self.path[self.path.len() - 1]
    }

    /// Whether it has hopped, so that the turn is open.
    pub fn has_hopped(&self) -> bool {
        self.path.len() > 1
    }

    pub fn can_hop_on(&self) -> bool {
        !(self.onward.reached() - self.game.forbidden()).is_empty()
    }

    /// Whether the move may end where it stands.
    pub fn may_stay(&self) -> bool {
        !self.game.forbidden().contains(self.at())
    }

    /// Where the move may end.
    pub fn destinations(&self) -> HoleSet {
        self.reach() - self.game.forbidden()
    }

    /// The holes within reach that keep-out closes, apart from those where a chain can pause on its way.
    pub fn barred(&self) -> HoleSet {
        (self.reach() & self.game.forbidden()).iter().filter(|&hole| self.mark(hole).is_none()).collect()
    }

    fn reach(&self) -> HoleSet {
        if self.is_free {
            return HoleSet::BOARD - self.game.position().occupied();
        }
        let steps = if self.has_hopped() { HoleSet::EMPTY } else { self.game.generator().steps(self.at()) };
        steps | self.onward.reached()
    }

    /// The way on to a destination, from where it stands.
    pub fn route_to(&self, hole: Hole) -> Option<Vec<Hole>> {
        if let Some(hops) = self.onward.to(hole).filter(|_| !self.is_free) {
            return Some(hops);
        }
        let is_step = self.is_step_away(hole) && self.reach().contains(hole);
        is_step.then(|| vec![self.at(), hole])
    }

    fn is_step_away(&self, hole: Hole) -> bool {
        self.is_free || self.at().steps_to(hole) == 1
    }

    pub fn mark(&self, hole: Hole) -> Option<Mark> {
        if hole != self.at() && self.path.contains(&hole) {
            return Some(Mark::Visited);
        }
        let mark = match self.route_to(hole)?.len() - 1 {
            1 if self.is_step_away(hole) => Mark::Step,
            1 => Mark::Hop,
            hops => Mark::Chain(hops),
        };
        // A chain may pause in a hole where it may not end.
        let may_pause = || mark == Mark::Hop && self.moved_to(hole).can_hop_on();
        let may_go = !self.game.forbidden().contains(hole) || may_pause();
        may_go.then_some(mark)
    }

    /// The hand after going on to a destination, or back to a visited hole.
    pub fn moved_to(&self, hole: Hole) -> Self {
        let mut path = self.path.clone();
        if let Some(place) = path.iter().position(|&visited| visited == hole) {
            path.truncate(place + 1);
        } else if let Some(route) = self.route_to(hole) {
            path.extend_from_slice(&route[1..]);
        }
        Self::along(self.game, path, self.is_free)
    }

    /// Why `hole` has no mark.
    pub fn obstacle(&self, hole: Hole) -> Obstacle {
        let is_taken = |hole: Hole| hole != self.origin() && self.game.position().occupied().contains(hole);
        let line = |direction| std::iter::successors(Some(self.at()), move |at| at.neighbour(direction)).skip(1);
        if is_taken(hole) {
            return Obstacle::Taken;
        }
        if self.reach().contains(hole) {
            return Obstacle::KeepOut;
        }
        if self.at().steps_to(hole) == 1 {
            return Obstacle::StepAfterHop;
        }
        let leads_there = |&direction: &Direction| line(direction).any(|at| at == hole);
        let Some(direction) = Direction::ALL.into_iter().find(leads_there) else { return Obstacle::OutOfReach };
        let marbles_between = line(direction).take_while(|&at| at != hole).filter(|&at| is_taken(at)).count();
        if marbles_between == 1 { Obstacle::WrongDistance(self.game.rules().hops) } else { Obstacle::NotOneMarble }
    }
}
