//! Showing earlier turns again, on a copy of the board, while the game itself stays where it is.

use std::ops::Range;

use crate::board::motion::Speed;
use crate::board::sound::Sound;
use crate::session::{Pace, Session};

/// How long the last position stays.
const LINGER_MS: f64 = 900.0;

pub struct Replay {
    copy: Session,
    wait_ms: f64,
    linger_ms: f64,
}

impl Replay {
    pub fn new(session: &Session, turns: Range<usize>, wait_ms: f64) -> Self {
        let mut copy = session.clone();
        copy.rewind(turns.end);
        copy.show_again_from(turns.start);
        Self { copy, wait_ms, linger_ms: LINGER_MS }
    }

    /// What the board shows in place of the game, once the wait is over.
    pub fn shown(&self) -> Option<&Session> {
        (self.wait_ms <= 0.0).then_some(&self.copy)
    }

    pub fn is_over(&self) -> bool {
        self.linger_ms <= 0.0
    }

    /// Goes on for `ms`, at a speed that can be followed. Returns the sounds of the landings.
    pub fn advance(&mut self, ms: f64, speed: Speed) -> Vec<Sound> {
        self.copy.set_pace(Pace::Running(if speed == Speed::Slow { speed } else { Speed::Normal }));
        if self.wait_ms > 0.0 {
            self.wait_ms -= ms;
        } else if self.copy.timeline.showing().is_some() {
            self.copy.advance(ms);
        } else {
            self.linger_ms -= ms;
        }
        let mut sounds = std::mem::take(&mut self.copy.board.sounds);
        sounds.retain(|sound| matches!(sound, Sound::Step | Sound::Hop(_)));
        sounds
    }
}
