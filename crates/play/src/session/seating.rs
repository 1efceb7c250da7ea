//! Who has each seat, and sessions other than an ordinary game: one by link, and one that is only watched.

use tamarack_engine::{Level, Players, Seat};

use super::{Session, Style};
use crate::colour::Colour;
use crate::link::Link;
use crate::motion::Motion;
use crate::setup::{Friends, PLAYER, Setup};

/// Who makes the moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seating {
    /// The player, these friends, and campers.
    Here(Friends),
    /// This device has one seat. The others' moves arrive by link.
    ByLink {
        you: Seat,
        /// How many turns were received or have been sent, and so cannot be undone.
        settled: usize,
    },
}

impl Session {
    /// A game that has come by link, about to show the moves that the receiver has not seen.
    pub fn by_link(link: &Link, style: Style) -> Self {
        let setup =
            Setup { record: link.record.clone(), friends: Friends::default(), level: Level::default(), seed: 0 };
        let mut session = Self::new(&setup, style);
        let settled = session.history.turns().len();
        session.seating = Seating::ByLink { you: link.seat, settled };
        session.view.bottom = link.seat;
        session.history.show_again_from(settled.saturating_sub(session.players().count() - 1));
        session.settle();
        session
    }

    /// After a reload: only this many turns had been received or sent.
    pub fn resume_by_link(&mut self, settled: usize) {
        self.seating = Seating::ByLink { you: self.you(), settled };
        self.has_been_played = self.history.turns().last().is_some_and(|turn| turn.seat == self.you());
    }

    /// Whether a move has been made that the others have not been sent.
    pub fn has_unsent_move(&self) -> bool {
        self.is_by_link() && self.can_undo() && !self.has_open_chain()
    }

    /// From here on nobody moves: the game is only gone through, from its start.
    pub fn watch(&mut self) {
        self.put_back();
        self.history.forget_undone();
        (self.is_watched, self.paused, self.held, self.press) = (true, false, false, None);
        self.seek(0);
    }

    /// In a watched game, shows the position after this many turns.
    pub fn seek(&mut self, turns: usize) {
        self.history.seek(turns);
        self.history.show_again_from(turns);
        self.motion = Motion::RESTING;
    }

    /// In a watched game, animates one more turn.
    pub fn show_next_turn(&mut self) {
        let turns = self.history.turns().len();
        self.seek(turns);
        self.history.seek(turns + 1);
        self.motion = if self.is_paced { Motion::RESTING } else { Motion::at_end_of(&[]) };
    }

    /// The link has gone out, so its last move stands.
    pub fn mark_sent(&mut self) {
        if let Seating::ByLink { settled, .. } = &mut self.seating {
            *settled = self.history.turns().len();
            self.history.forget_undone();
        }
    }

    /// How many turns cannot be undone.
    pub(crate) fn settled_turns(&self) -> usize {
        if let Seating::ByLink { settled, .. } = self.seating { settled } else { 0 }
    }

    /// Whether the other seats' moves arrive by link.
    pub fn is_by_link(&self) -> bool {
        matches!(self.seating, Seating::ByLink { .. })
    }

    /// The seat of the device's owner.
    pub fn you(&self) -> Seat {
        if let Seating::ByLink { you, .. } = self.seating { you } else { PLAYER }
    }

    pub(super) fn friends(&self) -> Friends {
        if let Seating::Here(friends) = self.seating { friends } else { Friends::default() }
    }

    /// Whether somebody at this device has `seat`.
    pub fn is_person(&self, seat: Seat) -> bool {
        seat == self.you() || self.friends().have(seat)
    }

    /// Whether several people share the device.
    pub fn has_friends(&self) -> bool {
        self.friends().any()
    }

    /// Whether the player faces one camper.
    pub fn is_duel(&self) -> bool {
        self.players() == Players::Two && !self.has_friends() && !self.is_by_link()
    }

    /// The colour of the seat's marbles. By link, both sides must see the same ones.
    pub fn colour(&self, seat: Seat) -> Colour {
        (if self.is_by_link() { Colour::default() } else { self.style.colour }).dealt_to(seat)
    }
}
