//! Homes that are filling up. A marble that lingers in one is shut in, and lets even a spoiler finish.

use crate::game::Game;
use crate::hole::Hole;
use crate::holeset::HoleSet;
use crate::marbles::Marbles;
use crate::moves::Move;
use crate::seat::{Players, Seat};

/// With this many of its own marbles in, a home at the side of the mover's way is no place to stay.
const ARRIVALS: usize = 3;

/// Homes that the mover should leave.
#[derive(Clone, Copy)]
pub(crate) struct Traps(HoleSet);

impl Traps {
    /// Those at the side of its way.
    pub(crate) fn at_the_side(game: &Game) -> Self {
        let seat = game.position().turn();
        Self::of(game, ARRIVALS, |owner| owner != seat && owner != seat.opposite())
    }

    /// Its start, from so many `arrivals` on. This is for campers without a net, and for hasty ones.
    pub(crate) fn behind(game: &Game, arrivals: usize) -> Self {
        Self::of(game, arrivals, |owner| owner == game.position().turn().opposite())
    }

    fn of(game: &Game, arrivals: usize, matters: impl Fn(Seat) -> bool) -> Self {
        let (position, rules) = (game.position(), game.rules());
        // No spoiler wins a classic duel even without this care. In teams a spoiler cannot finish.
        let is_classic = position.marbles_each() == Marbles::Ten && !rules.keep_out && !rules.plays_on();
        if rules.teams || (is_classic && position.players() <= Players::Two) {
            return Self(HoleSet::EMPTY);
        }
        let is_filling = |owner: Seat| (position.marbles(owner) & position.home_of(owner)).len() >= arrivals;
        let owners = game.unfinished().filter(|&owner| matters(owner) && is_filling(owner));
        Self(owners.fold(HoleSet::EMPTY, |homes, owner| homes | position.home_of(owner)))
    }

    /// How deep in them the mover's marbles are after a legal move. Squares make the deepest the first to leave.
    pub(crate) fn depth_after(self, game: &Game, play: Move) -> usize {
        if self.0.is_empty() {
            return 0;
        }
        let from_tip = |hole: Hole| Seat::ALL.into_iter().map(|owner| owner.steps_left(hole)).min().unwrap_or(0);
        let depth = |hole: Hole| (game.position().marbles_each().reach() + 1 - from_tip(hole)).pow(2) as usize;
        (game.after(play).position().marbles(game.position().turn()) & self.0).iter().map(depth).sum()
    }
}
