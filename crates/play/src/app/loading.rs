//! Waiting for something that the player has asked for. A short wait gets no sign, which would only flash.

use super::stack::Stack;
use crate::context::Context;
use crate::say;
use crate::words::Message;

const MOMENT_MS: f64 = 300.0;

#[derive(Default)]
pub struct Loading {
    /// What the sign would say.
    awaited: Option<Message>,
    waited_ms: f64,
}

impl Loading {
    pub fn advance(&mut self, ms: f64, stack: &Stack, context: &Context) {
        self.awaited = if stack.puzzles.is_loading(context) {
            Some(say!("loading-puzzles"))
        } else if context.languages.is_loading {
            Some(say!("loading-language"))
        } else if stack.sheet().is_some_and(|sheet| sheet.awaits_link()) {
            Some(say!("loading-link"))
        } else {
            None
        };
        self.waited_ms = if self.awaited.is_some() { self.waited_ms + ms } else { 0.0 };
    }

    /// Whether time must pass for the sign to appear.
    pub fn is_counting(&self) -> bool {
        self.awaited.is_some() && self.waited_ms < MOMENT_MS
    }

    pub fn sign(&self) -> Option<Message> {
        self.awaited.clone().filter(|_| !self.is_counting())
    }
}
