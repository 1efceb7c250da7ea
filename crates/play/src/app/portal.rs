//! What a page that frames the game may ask, and what it is told.

use serde::Serialize;

use super::App;
use super::entry::Entry;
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
            Order::Pause(true) => {
                self.portal.has_paused |= !self.session.is_paused();
                self.pause_for_portal();
            }
            Order::Pause(false) => {
                if std::mem::take(&mut self.portal.has_paused) && self.session.is_paused() {
                    self.session.handle(Intent::TogglePause);
                }
            }
        }
    }

    /// A pause holds for a game that begins during it, too.
    pub(super) fn pause_for_portal(&mut self) {
        if self.portal.has_paused && self.is_playing() && !self.session.is_paused() {
            self.session.handle(Intent::TogglePause);
        }
    }

    /// What the framing page has yet to hear. Starts and ends alternate.
    pub fn take_news(&mut self) -> Vec<News> {
        // The player may have resumed.
        self.portal.has_paused &= self.session.is_paused() || !self.is_playing() || !self.session.can_pause();
        let mut news = Vec::new();
        if !std::mem::replace(&mut self.portal.has_heard_ready, true) {
            news.push(READY);
        }
        let on_board = self.is_playing().then(|| self.entry.as_ref().map_or("by link", Entry::first_id).to_owned());
        let running = on_board.clone().filter(|_| self.session.outcome().is_none());
        if running != self.portal.running {
            if self.portal.running.is_some() {
                let outcome = self.session.outcome().filter(|_| on_board == self.portal.running);
                let result = outcome.map_or("left", |outcome| Verdict::of(outcome, self.session.you()).word());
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
