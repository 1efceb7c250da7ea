//! Play time: milliseconds that pass only while somebody could play. Every clock and deadline is in it, so nobody is
//! charged while the server or its database is down.
//!
//! Each process writes its play time to the database at every beat, and goes on from the highest there. So the
//! machines' own clocks need not agree.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;
pub const BEAT_MS: u64 = 500;
/// This long after the last beat, time stops.
const LONGEST_GAP_MS: u64 = 3 * BEAT_MS;
/// A process that has not beaten for this long counts as ended.
pub const SILENCE_MS: u64 = 3000;
/// After a stop, it waits this long for the players to come back.
const RETURN_MS: u64 = 4000;

/// Gives the milliseconds since 1970. Tests have their own.
pub type WallClock = Arc<dyn Fn() -> u64 + Send + Sync>;

pub fn system_clock() -> WallClock {
    Arc::new(|| SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Now {
    pub play: u64,
    /// For secrets, which must expire whether or not the server runs.
    pub wall: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct PlayTime {
    last_beat: Now,
    /// The wall time before which play time stands still.
    waits_until: u64,
}

impl PlayTime {
    pub fn starting_at(stored: Now) -> Self {
        Self { last_beat: stored, waits_until: stored.wall + RETURN_MS }
    }

    pub fn at(self, wall: u64) -> Now {
        let passed =
            wall.min(self.last_beat.wall + LONGEST_GAP_MS).saturating_sub(self.last_beat.wall.max(self.waits_until));
        Now { play: self.last_beat.play + passed, wall }
    }

    pub fn since_last_beat(self, wall: u64) -> u64 {
        wall.abs_diff(self.last_beat.wall)
    }

    /// Whether the last beat is so long ago that time has stopped.
    pub fn has_stopped(self, wall: u64) -> bool {
        self.since_last_beat(wall) > LONGEST_GAP_MS
    }

    /// A beat has reached the database, where the highest play time is `stored.play`.
    pub fn beat(&mut self, stored: Now) {
        let play = stored.play.max(self.at(stored.wall).play);
        if self.has_stopped(stored.wall) {
            self.waits_until = stored.wall + RETURN_MS;
        }
        self.last_beat = Now { play, wall: stored.wall };
    }
}
