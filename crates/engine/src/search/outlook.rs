//! A game as the camper sees it when only its own race matters.

use super::verdict::has_won;
use crate::eval::net::{Net, Role, View};
use crate::game::Game;
use crate::moves::Move;
use crate::seat::Seat;

/// A game, and the net's view of it for the camper, which change together.
#[derive(Clone)]
pub(crate) struct Outlook<'a> {
    pub(crate) game: Game,
    camper: Seat,
    net: &'a Net,
    view: View,
}

impl<'a> Outlook<'a> {
    /// The camper is the seat to move.
    pub(crate) fn new(game: &Game, net: &'a Net) -> Self {
        let camper = game.position().turn();
        Self { game: *game, camper, net, view: net.view(game.position(), camper) }
    }

    /// The moves that the camper would need after making `play`.
    #[inline]
    pub(crate) fn needed_after(&self, play: Move) -> i32 {
        self.net.needed_after(&self.view, Role::Waiting, self.camper, play)
    }

    /// Plays a legal move for the camper, and lets the rivals stand still for a round.
    pub(crate) fn play_alone(&mut self, play: Move) {
        self.net.play(&mut self.view, self.camper, play);
        self.game = self.game.after_lone(play);
    }

    pub(crate) fn has_won(&self) -> bool {
        has_won(&self.game, self.camper)
    }

    pub(crate) fn wins_by(&self, play: Move) -> bool {
        has_won(&self.game.after(play), self.camper)
    }
}
