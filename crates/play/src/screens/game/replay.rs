//! Showing earlier turns again, on a copy of the board, while the game itself stays where it is.

use std::ops::Range;

use tamarack_table::standings::move_number;

use crate::board::motion::Speed;
use crate::board::sound::Sound;
use crate::say;
use crate::session::{Pace, Session};
use crate::views::players::report;
use crate::views::status::Status;

/// How long the last position stays.
const LINGER_MS: f64 = 900.0;
/// The same for a move that was picked from the list, which the player wants to study.
const STUDY_MS: f64 = 2500.0;

pub struct Replay {
    copy: Session,
    linger_ms: f64,
    /// The place of the turn, if it was picked from the list of moves.
    picked: Option<usize>,
}

impl Replay {
    pub fn new(session: &Session, turns: Range<usize>) -> Self {
        let mut copy = session.clone();
        copy.timeline.redo(turns.end.saturating_sub(session.timeline.turns().len()));
        copy.rewind(turns.end);
        copy.show_again_from(turns.start);
        Self { copy, linger_ms: LINGER_MS, picked: None }
    }

    /// Shows one turn, which may be among those that were undone. `None` if there is no such turn.
    pub fn of_picked(session: &Session, place: usize) -> Option<Self> {
        let replay = Self::new(session, place..place + 1);
        (place < replay.copy.timeline.turns().len()).then_some(Self {
            linger_ms: STUDY_MS,
            picked: Some(place),
            ..replay
        })
    }

    pub fn is_picked(&self) -> bool {
        self.picked.is_some()
    }

    /// Says which move the board shows, if it was picked from the list.
    pub fn status(&self) -> Option<Status> {
        let place = self.picked?;
        let table = self.copy.table();
        let headline = say!("earlier-move", number = move_number(table.game_after(place)));
        Some(Status::new(headline).detail([report(self.copy.company(), &table.turns()[place])]))
    }

    /// What the board shows in place of the game.
    pub fn shown(&self) -> &Session {
        &self.copy
    }

    pub fn is_over(&self) -> bool {
        self.linger_ms <= 0.0
    }

    /// Goes on for `ms`, at a speed that can be followed. Returns the sounds of the landings.
    pub fn advance(&mut self, ms: f64, speed: Speed) -> Vec<Sound> {
        self.copy.set_pace(Pace::Running(if speed == Speed::Slow { speed } else { Speed::Normal }));
        if self.copy.timeline.showing().is_some() {
            self.copy.advance(ms);
        } else {
            self.linger_ms -= ms;
        }
        let mut sounds = std::mem::take(&mut self.copy.board.sounds);
        sounds.retain(|sound| matches!(sound, Sound::Step | Sound::Hop(_)));
        sounds
    }
}
