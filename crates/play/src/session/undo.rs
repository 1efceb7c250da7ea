//! Undo and Redo.

use super::{Hint, Session};
use crate::focus::Focus;
use crate::history::Turn;
use crate::motion::Motion;

impl Session {
    pub(super) fn undo(&mut self) {
        if self.has_open_chain() {
            return self.put_back();
        }
        let Some(place) = self.undoable_turn() else { return };
        self.assisted |= self.history.shown_turns().iter().skip(place).any(|turn| !self.is_person(turn.seat));
        self.focus = Focus::on(self.history.turns()[place].route[0]);
        self.go_to(place);
    }

    /// Restores the move that was last undone, with the replies to it.
    pub(super) fn redo(&mut self) {
        if self.can_redo() {
            let (line, next) = (self.history.line(), self.history.turns().len() + 1);
            self.go_to(
                (next..line.len()).find(|&place| self.is_choice_of_a_person(&line[place])).unwrap_or(line.len()),
            );
            self.catch_up();
        }
    }

    fn go_to(&mut self, turns: usize) {
        self.history.seek(turns);
        self.put_back();
        // With friends, an earlier move may still be in the air. Starting it again does no harm.
        self.motion = Motion::RESTING;
        self.hint = Hint::None;
        self.camper_fault = None;
    }

    fn is_choice_of_a_person(&self, turn: &Turn) -> bool {
        self.is_person(turn.seat) && !turn.is_pass()
    }

    pub(super) fn last_move_by_a_person(&self, turns: &[Turn]) -> Option<usize> {
        turns.iter().rposition(|turn| self.is_choice_of_a_person(turn))
    }

    fn undoable_turn(&self) -> Option<usize> {
        self.last_move_by_a_person(self.history.turns()).filter(|&place| place >= self.settled_turns())
    }

    /// Whether Undo would do anything.
    pub fn can_undo(&self) -> bool {
        self.has_open_chain() || self.undoable_turn().is_some()
    }

    /// Whether Redo would do anything.
    pub fn can_redo(&self) -> bool {
        self.history.line().len() > self.history.turns().len() && !self.is_watched
    }
}
