//! Asking campers for moves and hints.

use tamarack_engine::{Level, Move, Record};

use super::{Hint, Remark, Session};
use crate::text::notices;

/// What a camper is asked. An answer counts only while the session is still asking the very same thing, so none
/// can land after an undo, a restart or a new game.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The game so far.
    pub record: Record,
    /// How well to play.
    pub level: Level,
    /// The game's seed.
    pub seed: u64,
}

impl Session {
    /// What the session is waiting to hear.
    pub fn question(&self) -> Option<Question> {
        let game = self.history.decided();
        if self.is_stopped() || self.camper_fault.is_some() || game.outcome().is_some() {
            return None;
        }
        let level = match self.is_person(game.position().turn()) {
            false => self.level,
            true if self.hint == Hint::Asked => Level::Hard,
            true => return None,
        };
        Some(Question { record: self.history.record(), level, seed: self.seed })
    }

    /// Why the game waits for Retry, once there is nothing left to show.
    pub fn camper_fault(&self) -> Option<&str> {
        self.camper_fault.as_deref().filter(|_| self.history.showing().is_none())
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.person_to_move().is_some() {
            self.put_back();
            if self.hint == Hint::None {
                self.hint = Hint::Asked;
            }
        }
    }

    pub(super) fn hear(&mut self, question: &Question, answer: Result<Move, String>) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        if self.hint == Hint::Asked {
            self.show_hint(answer.ok());
            return;
        }
        match answer.and_then(|chosen| self.history.decide(chosen).map_err(|_| notices::illegal_answer(chosen))) {
            Ok(()) => self.lowest_level = Some(self.lowest_level.map_or(self.level, |lowest| lowest.min(self.level))),
            Err(cause) => self.camper_fault = Some(cause),
        }
    }

    fn show_hint(&mut self, suggestion: Option<Move>) {
        match suggestion.map(|chosen| self.history.decided().route(chosen)).filter(|route| !route.is_empty()) {
            Some(route) => {
                self.hint = Hint::Shown(route);
                self.assisted = true;
            }
            None => {
                self.hint = Hint::None;
                self.remark = Some(Remark::HintFailed);
            }
        }
    }
}
