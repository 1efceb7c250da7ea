//! The way in to a board: each input goes to the code that follows it.

use tamarack_engine::Game;

use super::focus::{Focus, Way, farthest_first};
use super::input::{Handled, Input};
use super::state::Board;

impl Board {
    /// Follows an input. `game` is the position in which a person may move, or `None` while nobody may.
    pub fn handle(&mut self, input: &Input, game: Option<&Game>) -> Option<Handled> {
        match *input {
            Input::Pointer(id, pointer) => self.follow_pointer(id, pointer, game),
            Input::Tap(hole) => {
                self.forget_press();
                self.focus = Focus::on(hole);
                Some(self.tap(hole, game?))
            }
            Input::Focus(hole) => {
                if hole != self.focus.hole() {
                    self.focus = Focus::on(hole);
                    self.point_at_focus();
                }
                None
            }
            Input::Walk(arrow) => {
                self.focus.walk(arrow, self.orientation);
                self.point_at_focus();
                None
            }
            Input::Jump(way) => {
                self.jump(way, game?);
                None
            }
            Input::PutBack => Some(self.put_back()),
            Input::EndTurn if game.is_some() && self.has_open_chain() => Some(self.commit()),
            Input::EndTurn => None,
            Input::Path(ref holes) => Some(self.follow_path(holes, game?).unwrap_or_else(Handled::Refused)),
        }
    }

    fn jump(&mut self, way: Way, game: &Game) {
        let stops = match &self.hand {
            Some(hand) => self.marked(hand),
            None if self.is_free => self.own_marbles(game),
            None => game.movable(),
        };
        self.focus.jump(&farthest_first(game.position().turn(), stops), way);
        self.point_at_focus();
    }

    fn point_at_focus(&mut self) {
        self.pointed = Some(self.focus.hole());
    }
}
