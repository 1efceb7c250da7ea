//! Taking a move back, if the other people agree.

use tamarack_protocol::{Cause, Clock, Takeback};
use tamarack_table::Event;

use super::game::cause_of;
use super::sitting::Sitting;
use crate::identity::Device;
use crate::time::Now;

impl Sitting {
    /// Asks to take back the last move that was made at this device.
    pub(super) fn ask_for_takeback(&mut self, device: Device, step: u32, now: Now) -> Result<(), Cause> {
        if step != self.table.step || self.table.turn.is_none() {
            return Err(Cause::Stale);
        }
        let own_seats = self.seats_of(device);
        if let Some(asked) = &self.table.takeback {
            return if own_seats.contains(&asked.seat) { Ok(()) } else { Err(Cause::NotNow) };
        }
        let game = self.whole_match()?;
        let keep = self.table.turns_kept_by_takeback(&game, &own_seats).ok_or(Cause::NotNow)?;
        let playing = self.table.chairs.iter().filter(|chair| chair.playing_person().is_some());
        let others = playing.filter(|chair| !own_seats.contains(&chair.seat));
        let waits_for: Vec<_> = others.map(|chair| chair.seat).collect();
        if waits_for.is_empty() {
            return self.take_back(keep, now);
        }
        self.table.takeback = Some(Takeback { seat: game.turns()[keep].seat, keep, waits_for });
        Ok(())
    }

    pub(super) fn answer_takeback(&mut self, device: Device, step: u32, agree: bool, now: Now) -> Result<(), Cause> {
        let mut asked = self.table.takeback.clone().filter(|_| step == self.table.step).ok_or(Cause::Stale)?;
        let is_own = |&seat: &_| self.own_place(device, seat).is_ok();
        if !asked.waits_for.iter().any(is_own) {
            return Ok(());
        }
        if agree {
            asked.waits_for.retain(|seat| !is_own(seat));
            if asked.waits_for.is_empty() {
                return self.take_back(asked.keep, now);
            }
        } else {
            asked.waits_for.clear();
        }
        self.table.takeback = Some(asked);
        Ok(())
    }

    fn take_back(&mut self, keep: usize, now: Now) -> Result<(), Cause> {
        let mut game = self.whole_match()?;
        game.apply(Event::TakeBack { keep }).map_err(cause_of)?;
        // Days are for one move, and the next gets its own.
        if self.table.rules.clock.is_some_and(Clock::is_quick) {
            self.stop_clock(now);
        }
        self.table.moves.truncate(keep);
        self.go_on(game, now);
        Ok(())
    }
}
