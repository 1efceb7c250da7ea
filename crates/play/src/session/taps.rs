//! Picking a marble up, moving it and putting it back.

use tamarack_engine::Hole;

use super::{Hint, Remark, Session, Sound};
use crate::focus::Focus;
use crate::hand::{Hand, Mark};
use crate::motion::Motion;

impl Session {
    pub(super) fn tap(&mut self, hole: Hole) {
        self.reach_for(hole);
        if self.person_to_move().is_none() {
            return;
        }
        self.remark = None;
        let Some(hand) = &self.hand else { return self.pick_up(hole) };
        match hand.mark(hole) {
            Some(Mark::Visited) => {
                let hand = hand.moved_to(hole);
                self.motion = Motion::at_end_of(hand.path());
                self.hand = Some(hand);
            }
            Some(mark) => {
                let hand = hand.moved_to(hole);
                let stays_open = mark == Mark::Hop && hand.can_hop_on();
                self.hand = Some(hand);
                if !stays_open {
                    self.end_turn();
                }
            }
            None if hole == hand.at() && hand.has_hopped() => self.end_turn(),
            None if hole == hand.at() => self.put_back(),
            // The status goes on saying how to finish the chain.
            None if hand.has_hopped() && self.seat_at(hole).is_some() => {}
            None if self.seat_at(hole) == self.person_to_move() => self.pick_up(hole),
            None => self.remark = Some(Remark::Obstacle(hand.obstacle(hole))),
        }
    }

    /// A person who reaches for their own marble has seen enough of any animation.
    pub(super) fn reach_for(&mut self, hole: Hole) {
        self.focus = Focus::on(hole);
        let games = [self.history.shown(), self.history.decided()];
        let is_own = games.iter().filter_map(|game| game.position().seat_at(hole)).any(|seat| self.is_person(seat));
        if is_own && self.history.showing().is_some() {
            self.play_back(f64::INFINITY);
        }
    }

    /// Lifts the marble in `hole`, or says why not and keeps what is in hand.
    pub(super) fn pick_up(&mut self, hole: Hole) {
        let game = self.history.shown();
        self.remark = match game.position().seat_at(hole) {
            None => Some(Remark::NothingInHand),
            Some(seat) if seat != game.position().turn() => Some(Remark::NotYours(seat)),
            Some(_) if !game.movable().contains(hole) => Some(Remark::HemmedIn),
            Some(_) => {
                self.hand = Some(Hand::lift(game, hole));
                self.motion = Motion::at_end_of(&[hole]);
                self.sounds.push(Sound::PickUp);
                None
            }
        };
    }

    pub(super) fn put_back(&mut self) {
        if let Some(hand) = self.hand.take() {
            self.motion = Motion::RESTING;
            if hand.has_hopped() {
                self.focus = Focus::on(hand.origin());
            }
        }
        self.remark = None;
        self.pointed = None;
    }

    /// Commits the path of the marble in hand. Its flight goes on from wherever it has got to.
    pub(super) fn end_turn(&mut self) {
        if !self.can_end_turn() {
            return;
        }
        let Some(hand) = self.hand.take() else { return };
        let committed = self.history.decide_along(hand.path());
        debug_assert_eq!(committed, Ok(()), "a hand offers only legal moves");
        self.has_been_played = true;
        self.hint = Hint::None;
        self.remark = None;
        self.pointed = None;
    }
}
