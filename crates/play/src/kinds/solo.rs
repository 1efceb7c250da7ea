//! The solo crossing: ten marbles alone, with classic hops. Hard makes its own crossing meanwhile, as a mark to beat.

use tamarack_engine::{Players, Seat};
use tamarack_table::{Holder, Match, Seating, Variant};

use super::kind::Kind;
use crate::advice::question::{Question, Reply};
use crate::profile::{Host, Mode, Profile, Save};
use crate::say;
use crate::session::{Company, Viewer};
use crate::words::Message;

/// The proven minimum (Bell, 2009).
pub const FEWEST_MOVES: u32 = 27;
/// A camper that went round in circles would otherwise keep the device busy for ever.
const MOST_MOVES_FOR_HARD: usize = 3 * FEWEST_MOVES as usize;

pub struct Solo {
    /// `None` once Hard has failed.
    hards_crossing: Option<Match>,
}

fn crossing() -> Match {
    Match::new(Variant::default(), Seat::default(), Seating::new(Players::Solo, |_| Holder::Person))
}

pub fn begin(host: &dyn Host) -> Save {
    Save::new(host, &crossing(), Viewer::in_seat(Seat::default()), Mode::Solo)
}

impl Default for Solo {
    fn default() -> Self {
        Self { hards_crossing: Some(crossing()) }
    }
}

impl Kind for Solo {
    fn mode(&self) -> Mode {
        Mode::Solo
    }

    fn targets(&self, profile: &Profile) -> Option<Message> {
        let finished = self.hards_crossing.as_ref().filter(|crossing| crossing.ending().is_some());
        let hard = finished.map(|crossing| crossing.turns().len());
        Some(say!("solo-targets", best = profile.statistics().solo, hard = hard, least = FEWEST_MOVES))
    }

    /// There are no replies to see, but trying moves out is help all the same.
    fn is_undo_help(&self, _has_seen_reply: bool) -> bool {
        true
    }

    fn question(&self) -> Option<Question> {
        let under_way = self.hards_crossing.as_ref().filter(|crossing| crossing.ending().is_none())?;
        Some(Question::best_move(under_way.record()))
    }

    fn hear(&mut self, reply: Reply) {
        let Some(crossing) = &mut self.hards_crossing else { return };
        let has_moved = reply.is_ok_and(|answer| crossing.apply(crossing.move_event(answer.best)).is_ok());
        if !has_moved || crossing.turns().len() > MOST_MOVES_FOR_HARD {
            self.hards_crossing = None;
        }
    }

    fn counts_in_statistics(&self, _company: Company) -> bool {
        true
    }
}
