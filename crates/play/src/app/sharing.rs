//! Games that travel by link. They are never stored or counted.

use super::App;
use crate::host::Host;
use crate::link::Link;
use crate::session::Session;
use crate::setup::PLAYER;

impl<H: Host> App<H> {
    /// Shows the game in a link's fragment, if it is one of ours. The game being played stays among the unfinished.
    pub(super) fn follow_fragment(&mut self, fragment: &str) {
        match Link::read(fragment) {
            Some(Ok(link)) => {
                self.open_link(&link);
                if let Some(settled) = fragment.split('#').next().and_then(|number| number.parse().ok()) {
                    self.session.resume_by_link(settled);
                }
            }
            Some(Err(fault)) => self.notices.push(fault.to_string()),
            None if self.session.is_by_link() => drop(self.leave()),
            None => {}
        }
    }

    pub(super) fn open_link(&mut self, link: &Link) {
        self.leave();
        self.session = Session::by_link(link, self.style());
        self.pause_for_portal();
    }

    /// The game on the board as it should be sent: to whoever is on turn, or after a game against campers, as the
    /// player saw it.
    pub fn link_to_send(&self) -> Link {
        let history = self.session().history();
        let turns = if self.review.is_some() { history.line().len() } else { history.turns().len() };
        let game = history.after(turns);
        let is_between_people = self.session().has_friends() || self.session().is_by_link();
        let seat = if game.outcome().is_some() && !is_between_people { PLAYER } else { game.position().turn() };
        Link { record: history.record_until(turns), seat }
    }

    /// In a game by link: the fragment for the address bar, which is the one to send, and the one that brings this
    /// side back after a reload, with the number of settled turns before its `#`.
    pub fn fragments(&self) -> Option<(String, String)> {
        let (history, seat) = (self.session.history(), self.session.you());
        let fragment = |seat| Link { record: history.record(), seat }.fragment();
        let receiver = if self.session.has_been_played() { history.decided().position().turn() } else { seat };
        self.session
            .is_by_link()
            .then(|| (fragment(receiver), format!("{}#{}", self.session.settled_turns(), fragment(seat))))
    }
}
