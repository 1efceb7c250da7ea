//! Asking campers for moves and hints.

use tamarack_engine::{Level, Move, Record};

use super::{Hint, Remark, Session};
use crate::json::Json;
use crate::review::Appraisal;
use crate::text::notices;

/// What a camper is asked. An answer counts only while the session is still asking the very same thing, so none
/// can land after an undo, a restart or a new game.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The game so far.
    pub record: Record,
    /// What to do with it.
    pub task: Task,
    /// The game's seed.
    pub seed: u64,
}

/// What a camper is asked to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Choose the next move, playing this well.
    Move(Level),
    /// Say what this next move costs.
    Appraise(Move),
}

/// What a camper says.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Its move.
    Move(Move),
    /// Its view of somebody's move.
    Appraisal(Appraisal),
}

impl Answer {
    /// Reads a worker's reply, if it is an answer to `task`.
    pub fn read(reply: &Json, task: Task) -> Option<Self> {
        match task {
            Task::Move(_) => reply.field("move").text()?.parse().ok().map(Self::Move),
            Task::Appraise(_) => reply.read().ok().map(Self::Appraisal),
        }
    }
}

impl Session {
    /// What the session is waiting to hear.
    pub fn question(&self) -> Option<Question> {
        let game = self.history.decided();
        if self.is_stopped() || self.is_by_link() || self.camper_fault.is_some() || game.outcome().is_some() {
            return None;
        }
        let level = match self.is_person(game.position().turn()) {
            false => self.level,
            true if self.hint == Hint::Asked => Level::Hard,
            true => return None,
        };
        Some(Question { record: self.history.record(), task: Task::Move(level), seed: self.seed })
    }

    /// Why the game waits for Retry, once there is nothing left to show.
    pub fn camper_fault(&self) -> Option<&str> {
        self.camper_fault.as_deref().filter(|_| self.history.showing().is_none())
    }

    /// Whether Hint would do anything.
    pub fn can_hint(&self) -> bool {
        self.person_to_move().is_some() && !self.is_by_link()
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.can_hint() {
            self.put_back();
            if self.hint == Hint::None {
                self.hint = Hint::Asked;
            }
        }
    }

    pub(super) fn hear(&mut self, question: &Question, answer: Result<Answer, String>) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        let answer = answer.and_then(|answer| match answer {
            Answer::Move(chosen) => Ok(chosen),
            Answer::Appraisal(_) => Err(notices::CAMPER_FAILED.to_owned()),
        });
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
