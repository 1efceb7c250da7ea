//! What a page that frames the game may ask, and what it is told.

use serde::Serialize;

use super::App;
use crate::host::Host;
use crate::json::Json;
use crate::session::Intent;
use crate::statistics::Verdict;

/// A message from the framing page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Pause, or resume from such a pause.
    Pause(bool),
    /// Be silent, or as loud as the player has chosen.
    Mute(bool),
}

impl Order {
    /// Reads a message, if it is one of ours.
    pub fn read(message: &Json) -> Option<Self> {
        match message.field("type").text()? {
            "tamarack:pause" => Some(Self::Pause(true)),
            "tamarack:resume" => Some(Self::Pause(false)),
            "tamarack:mute" => Some(Self::Mute(true)),
            "tamarack:unmute" => Some(Self::Mute(false)),
            _ => None,
        }
    }
}

/// A message to the framing page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct News {
    #[serde(rename = "type")]
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
}

const READY: News = News { kind: "tamarack:ready", result: None };
const START: News = News { kind: "tamarack:start", result: None };

/// What the framing page has asked for and heard.
#[derive(Default)]
pub(super) struct Portal {
    /// So that it never ends a pause of the player's own.
    has_paused: bool,
    pub is_muting: bool,
    has_heard_ready: bool,
    /// The game that it was told has started.
    running: Option<String>,
}

impl<H: Host> App<H> {
    pub(super) fn obey(&mut self, order: Order) {
        match order {
            Order::Mute(is_muting) => self.portal.is_muting = is_muting,
            Order::Pause(pause) if pause != self.session.is_paused() && (pause || self.portal.has_paused) => {
                self.session.handle(Intent::TogglePause);
                self.portal.has_paused = pause;
            }
            Order::Pause(_) => {}
        }
    }

    /// What the framing page has yet to hear. Starts and ends alternate.
    pub fn take_news(&mut self) -> Vec<News> {
        self.portal.has_paused &= self.session.is_paused();
        let mut news = Vec::new();
        if !std::mem::replace(&mut self.portal.has_heard_ready, true) {
            news.push(READY);
        }
        let on_board = self.entry.as_ref().map(|entry| entry.first_id().to_owned());
        let running = on_board.clone().filter(|_| self.session.outcome().is_none());
        if running != self.portal.running {
            if self.portal.running.is_some() {
                let outcome = self.session.outcome().filter(|_| on_board == self.portal.running);
                let result = outcome.map_or("left", |outcome| Verdict::of(outcome).word());
                news.push(News { kind: "tamarack:end", result: Some(result) });
            }
            news.extend(running.as_ref().map(|_| START));
            self.portal.running = running;
        }
        news
    }

    /// Whether the framing page has silenced the game.
    pub fn is_muted(&self) -> bool {
        self.portal.is_muting
    }
}
