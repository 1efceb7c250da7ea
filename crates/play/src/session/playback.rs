//! Letting the shown game catch up with the decided one.

use tamarack_engine::{Hole, Outcome};

use super::Session;
use crate::geometry::Point;
use crate::hand::Hand;
use crate::history::{History, hops_in};
use crate::motion::Motion;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A marble is lifted.
    PickUp,
    /// A step lands.
    Step,
    /// This hop of a chain lands, counting from 1.
    Hop(usize),
    /// A person wins.
    Win,
    /// The game ends in any other way.
    End,
}

impl Sound {
    pub(super) fn of_landing(route: &[Hole]) -> Self {
        match hops_in(route) {
            0 => Self::Step,
            hops => Self::Hop(hops),
        }
    }
}

/// The route that the one moving marble follows: that of the turn being shown, or else of the marble in hand.
fn active_route<'a>(history: &'a History, hand: Option<&'a Hand>) -> Option<&'a [Hole]> {
    history.showing().map(|turn| &turn.route[..]).or(hand.map(Hand::path))
}

impl Session {
    /// Animates for `ms` at normal speed.
    pub(super) fn play_back(&mut self, mut ms: f64) {
        if self.is_stopped() {
            return;
        }
        let was_over = self.outcome().is_some();
        // Only the last landing is heard, or skipping an animation would be a clatter.
        let mut landing = None;
        while let Some(route) = active_route(&self.history, self.hand.as_ref()) {
            let legs_before = self.motion.legs_done();
            ms = self.motion.advance(route, ms);
            if self.motion.legs_done() > legs_before {
                landing = Some(Sound::of_landing(&route[..=self.motion.legs_done()]));
            }
            if !self.motion.has_arrived(route) || self.history.showing().is_none() {
                break;
            }
            self.history.finish_showing();
            self.motion = Motion::RESTING;
            self.remark = None;
        }
        self.sounds.extend(landing);
        match self.outcome() {
            Some(Outcome::Win(seat, _)) if !was_over && self.is_person(seat) => self.sounds.push(Sound::Win),
            Some(_) if !was_over => self.sounds.push(Sound::End),
            _ => {}
        }
    }

    /// Shows every decided turn at once and in silence, even while stopped. For a game that is about to be left.
    pub fn catch_up(&mut self) {
        while self.history.showing().is_some() {
            self.history.finish_showing();
            self.motion = Motion::RESTING;
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.paused || self.held
    }

    /// Whether time passing would change anything.
    pub fn is_animating(&self) -> bool {
        let route = active_route(&self.history, self.hand.as_ref());
        !self.is_stopped() && route.is_some_and(|route| !self.motion.has_arrived(route))
    }

    /// The place under the marble that is on its way, and its height.
    pub fn flight(&self) -> Option<(Point, f64)> {
        self.motion.in_flight(active_route(&self.history, self.hand.as_ref())?, self.view)
    }

    /// The holes that the moving marble has stood on so far.
    pub fn flown(&self) -> &[Hole] {
        let route = active_route(&self.history, self.hand.as_ref()).unwrap_or_default();
        &route[..route.len().min(self.motion.legs_done() + 1)]
    }

    /// The sounds made since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }
}
