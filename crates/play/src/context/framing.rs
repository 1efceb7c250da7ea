//! What the host, a portal or a page that frames the game, may ask and is told.

use serde::{Deserialize, Serialize};

use crate::profile::statistics::Verdict;

/// The `type` of a message from the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum FromHost {
    #[serde(rename = "tamarack:pause")]
    Pause,
    #[serde(rename = "tamarack:resume")]
    Resume,
    #[serde(rename = "tamarack:mute")]
    Mute,
    #[serde(rename = "tamarack:unmute")]
    Unmute,
}

/// `www/hosts/host.d.ts` has the same list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type")]
pub enum ToHost {
    #[serde(rename = "tamarack:ready")]
    Ready,
    #[serde(rename = "tamarack:start")]
    Start,
    /// The result is the player's.
    #[serde(rename = "tamarack:end")]
    End { result: Verdict },
    /// It follows the `End` of a game that was played out.
    #[serde(rename = "tamarack:result")]
    Result { result: Verdict, camper: Option<u8>, moves: u32, place: usize },
    #[serde(rename = "tamarack:solved")]
    Solved { id: String, kind: String, daily: bool },
    /// Play goes on, or has stopped for a pause, a sheet or another screen. Only a portal hears these two.
    #[serde(rename = "playing")]
    Playing,
    #[serde(rename = "idle")]
    Idle,
    /// What is played next is another game than the last, so a portal may take a break first.
    #[serde(rename = "between-games")]
    BetweenGames,
}

/// What the host has asked for. It holds on every screen.
#[derive(Default)]
pub struct HostWishes {
    /// Until the host or the player resumes.
    pub is_paused: bool,
    pub is_muted: bool,
}

impl HostWishes {
    pub fn obey(&mut self, message: FromHost) {
        match message {
            FromHost::Pause => self.is_paused = true,
            FromHost::Resume => self.is_paused = false,
            FromHost::Mute => self.is_muted = true,
            FromHost::Unmute => self.is_muted = false,
        }
    }
}
