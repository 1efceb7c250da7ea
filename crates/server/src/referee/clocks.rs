//! The players' clocks, and everything else that happens at a table because time has passed.

use tamarack_protocol::{AWAY_MS, EndCause, FIRST_MOVE_MS};

use super::sitting::Sitting;
use crate::time::Now;

/// Each turn is free for this long: the last move has to reach the player and fly, and theirs has to come back.
const LAG_MS: u64 = 1000;

impl Sitting {
    pub(super) fn begin_turn(&mut self, now: Now) {
        let rules = self.table.rules;
        let has_everybody_moved = self.table.moves.len() >= usize::from(rules.head_start) + rules.players.count();
        self.turn_began_at = now.play;
        self.table.clock_runs_from = (rules.clock.is_some() && has_everybody_moved).then_some(now.play + LAG_MS);
    }

    /// Charges whoever is on turn for it so far.
    pub(super) fn stop_clock(&mut self, now: Now) {
        if let Some(place) = self.table.turn.and_then(|seat| self.table.place_of(seat))
            && self.table.chairs[place].camper.is_none()
        {
            self.table.chairs[place].time_left = self.table.time_left(&self.table.chairs[place], now.play);
        }
    }

    pub(super) fn charge_move(&mut self, place: usize, now: Now) {
        let Some(clock) = self.table.rules.clock.filter(|_| self.table.clock_runs_from.is_some()) else { return };
        self.stop_clock(now);
        let chair = &mut self.table.chairs[place];
        chair.time_left = chair.time_left.map(|left| clock.after_move(left));
    }

    /// When the person on turn will have taken too long.
    fn turn_deadline(&self) -> Option<u64> {
        let chair = self.table.chair(self.table.turn?)?;
        let person = chair.playing_person()?;
        let Some(from) = self.table.clock_runs_from else {
            return self.table.among_strangers.then_some(self.turn_began_at + FIRST_MOVE_MS);
        };
        let out_of_time = from + chair.time_left?;
        let gone = person.away_since.filter(|_| self.table.among_strangers);
        Some(gone.map_or(out_of_time, |since| out_of_time.min(since.max(self.turn_began_at) + AWAY_MS)))
    }

    /// Ends a turn, or the wait for a rematch, that has taken too long.
    pub fn keep_time(&mut self, now: Now) {
        if self.rematch_deadline().is_some_and(|deadline| now.play >= deadline) {
            self.drop_rematch_wishes();
        }
        let Some(seat) = self.table.turn else { return };
        if self.turn_deadline().is_none_or(|deadline| now.play < deadline) {
            return;
        }
        let ended = match self.table.clock_runs_from {
            Some(_) => self.drop_out(seat, EndCause::TimedOut, now),
            None => self.call_off(self.table.round, now),
        };
        debug_assert_eq!(ended, Ok(()), "whoever is on turn can drop out");
    }

    /// When some process must look at the table, though nobody has done anything.
    pub fn due_at(&self) -> u64 {
        let deadlines = [self.turn_deadline(), self.camper_deadline(), self.rematch_deadline(), self.code_deadline()];
        deadlines.into_iter().flatten().fold(self.kept_until(), u64::min)
    }
}
