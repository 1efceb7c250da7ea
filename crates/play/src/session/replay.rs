//! Showing earlier turns again, on a copy of the board, while the game itself stays where it is.

use std::ops::Range;

use tamarack_engine::Game;
use tamarack_table::{Event, Match};

use super::on_board::{Pace, Session};
use crate::board::motion::Speed;
use crate::board::sound::Sound;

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

    /// Shows the rivals' last moves again.
    pub fn of_last_round(session: &Session) -> Self {
        let end = session.timeline.shown_turns().len();
        Self::new(session, end.saturating_sub(session.last_round().len().max(1))..end)
    }

    /// Lets the marble of the last turn go back the way that it came. `None` where the rules have no such move.
    pub fn of_retreat(session: &Session) -> Option<Self> {
        let table = session.table();
        let turn = table.turns().last()?;
        let board = Game::new(table.game().position().with_turn(turn.seat), table.rules());
        let mut retreat = Match::alone(board, table.seating().clone()).ok()?;
        retreat.apply(Event::MoveAlong { seat: turn.seat, route: turn.route.iter().rev().copied().collect() }).ok()?;
        let mut copy = session.clone();
        copy.replace_table(retreat);
        copy.show_again_from(0);
        Some(Self { copy, linger_ms: f64::MIN_POSITIVE, picked: None })
    }

    /// The place of its turn, if that was picked from the list of moves.
    pub fn picked(&self) -> Option<usize> {
        self.picked
    }

    /// What the board shows in place of the game.
    pub fn shown(&self) -> &Session {
        &self.copy
    }

    /// Goes on for `ms`, at a speed that can be followed, and is heard on the `game`'s board. `None` once it is over.
    pub fn advance(mut self, ms: f64, game: &mut Session) -> Option<Self> {
        let Pace::Running(speed) = game.pace() else { return Some(self) };
        self.copy.set_pace(Pace::Running(if speed == Speed::Slow { speed } else { Speed::Normal }));
        if self.copy.timeline.showing().is_some() {
            self.copy.advance(ms);
        } else {
            self.linger_ms -= ms;
        }
        let sounds = self.copy.board.sounds.drain(..);
        game.board.sounds.extend(sounds.filter(|sound| matches!(sound, Sound::Step | Sound::Hop(_))));
        (self.linger_ms > 0.0).then_some(self)
    }
}
