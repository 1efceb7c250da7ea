//! One seat's move or pass.

use tamarack_engine::{Game, Hole, Move, Seat};

/// What part a turn has in its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnKind {
    /// A move of a head start, made before the game begins.
    HeadStart,
    /// A move of the game, or the pass of a player who cannot move.
    Played,
    /// The pass of a seat that has finished. It keeps the order of turns, and players never see it.
    Skipped,
}

/// A turn that a match has accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// Whose it was.
    pub seat: Seat,
    /// The holes that the marble visited. It is empty for a pass.
    pub route: Vec<Hole>,
    /// What part it has in the match.
    pub kind: TurnKind,
    pub(crate) after: Game,
}

impl Turn {
    /// The move, without its route.
    pub fn played(&self) -> Move {
        move_along(&self.route)
    }

    /// Whether no marble moved.
    pub fn is_pass(&self) -> bool {
        self.route.is_empty()
    }

    /// How many hops the marble made.
    pub fn hops(&self) -> usize {
        hops_in(&self.route)
    }
}

/// The move from the first hole of a route to its last. Without two holes, it is a pass.
pub fn move_along(route: &[Hole]) -> Move {
    match *route {
        [from, .., to] => Move::Marble { from, to },
        _ => Move::Pass,
    }
}

/// How many hops a route has. A step and a pass have none.
pub fn hops_in(route: &[Hole]) -> usize {
    route.windows(2).filter(|leg| leg[0].steps_to(leg[1]) > 1).count()
}
