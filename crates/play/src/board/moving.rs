//! Picking a marble up, moving it and putting it back. Taps, drags, keys and typed moves all end in these few steps.

use tamarack_engine::{Game, Hole};

use super::focus::Focus;
use super::hand::{Hand, Mark, Obstacle};
use super::input::{Handled, Refusal, TapMeaning};
use super::motion::Motion;
use super::sound::Sound;
use super::state::Board;

impl Board {
    pub fn meaning(&self, hole: Hole, game: &Game) -> Option<TapMeaning> {
        let seat = game.position().seat_at(hole);
        if let Some(hand) = &self.hand {
            if hand.at() == hole {
                return Some(if hand.has_hopped() { TapMeaning::EndTurn } else { TapMeaning::PutDown });
            }
            // No other marble can be lifted while a chain is open.
            if hand.has_hopped() || seat.is_none() {
                return hand.mark(hole).map(TapMeaning::Go);
            }
        }
        let can_move = || self.is_free || !(game.generator().destinations(hole) - game.forbidden()).is_empty();
        let can_lift = self.own_marbles(game).contains(hole) && can_move();
        can_lift.then_some(TapMeaning::PickUp)
    }

    pub(super) fn tap(&mut self, hole: Hole, game: &Game) -> Handled {
        self.focus = Focus::on(hole);
        match self.meaning(hole, game) {
            Some(TapMeaning::PickUp) => self.pick_up(hole, game),
            Some(TapMeaning::PutDown) => self.put_back(),
            Some(TapMeaning::EndTurn) => self.commit(),
            Some(TapMeaning::Go(Mark::Visited)) => self.place(hole),
            Some(TapMeaning::Go(mark)) => self.go_to(hole, mark),
            None => self.refusal(hole, game).map_or(Handled::Done, Handled::Refused),
        }
    }

    pub(super) fn pick_up(&mut self, hole: Hole, game: &Game) -> Handled {
        self.hold(self.lift(game, hole));
        self.sounds.push(Sound::PickUp);
        Handled::Done
    }

    /// Has the marble in hand stand at the end of its path, with no flight.
    pub(super) fn hold(&mut self, hand: Hand) {
        self.motion = Motion::at_end_of(hand.path());
        self.focus = Focus::on(hand.at());
        self.hand = Some(hand);
    }

    /// Sets the marble in hand on a marked hole, with no flight.
    pub(super) fn place(&mut self, hole: Hole) -> Handled {
        if let Some(hand) = &self.hand {
            self.hold(hand.moved_to(hole));
        }
        Handled::Done
    }

    /// Flies the marble in hand to a mark. The turn stays open only after a single hop from which it can hop on.
    fn go_to(&mut self, hole: Hole, mark: Mark) -> Handled {
        let Some(hand) = &mut self.hand else { return Handled::Done };
        *hand = hand.moved_to(hole);
        if mark == Mark::Hop && hand.can_hop_on() { Handled::Done } else { self.commit() }
    }

    pub fn put_back(&mut self) -> Handled {
        self.forget_pointer();
        if let Some(hand) = self.hand.take() {
            self.motion = Motion::RESTING;
            if hand.has_hopped() {
                self.focus = Focus::on(hand.origin());
            }
        }
        Handled::Done
    }

    /// Ends the move where the marble in hand stands, if it may stay there.
    pub(super) fn commit(&mut self) -> Handled {
        self.forget_pointer();
        let Some(hand) = &self.hand else { return Handled::Done };
        if !hand.may_stay() {
            return Handled::Refused(Refusal::Obstacle(Obstacle::KeepOut));
        }
        let route = hand.path().to_vec();
        self.hand = None;
        Handled::Moved(route)
    }

    fn forget_pointer(&mut self) {
        self.press = None;
        self.pointed = None;
    }

    /// Why a tap on `hole` does nothing.
    fn refusal(&self, hole: Hole, game: &Game) -> Option<Refusal> {
        let seat = game.position().seat_at(hole);
        if seat.is_some() && self.has_open_chain() {
            // The status goes on saying how to finish the chain.
            return None;
        }
        if seat == Some(game.position().turn()) {
            let is_hemmed_in = game.generator().destinations(hole).is_empty();
            return Some(if is_hemmed_in { Refusal::HemmedIn } else { Refusal::Obstacle(Obstacle::KeepOut) });
        }
        Some(match (&self.hand, seat) {
            (Some(hand), _) => Refusal::Obstacle(hand.obstacle(hole)),
            (None, Some(seat)) => Refusal::NotYours(seat),
            (None, None) => Refusal::NothingInHand,
        })
    }

    /// Makes a typed move, and checks every hole that was named. An open chain goes on from where its marble stands.
    pub(super) fn follow_path(&mut self, holes: &[Hole], game: &Game) -> Result<Handled, Refusal> {
        let start = holes[0];
        let (mut hand, motion) = match &self.hand {
            Some(held) if held.at() == start => (held.clone(), Motion::at_end_of(held.path())),
            _ if self.own_marbles(game).contains(start) => (self.lift(game, start), Motion::at_end_of(&[start])),
            _ => return Err(Refusal::NoMarbleOn(start)),
        };
        for (place, &to) in holes.iter().enumerate().skip(1) {
            let is_last = place + 1 == holes.len();
            let from = hand.at();
            let Some(mark) = hand.mark(to) else {
                let obstacle = if to == from { Obstacle::Taken } else { hand.obstacle(to) };
                return Err(Refusal::CannotGo(from, to, obstacle));
            };
            if mark == Mark::Step && !is_last {
                return Err(Refusal::GoesOnAfterStep(from, to));
            }
            if is_last && to == hand.origin() {
                return Ok(self.put_back());
            }
            if is_last && !hand.moved_to(to).may_stay() {
                return Err(Refusal::CannotGo(from, to, Obstacle::KeepOut));
            }
            hand = hand.moved_to(to);
        }
        self.motion = motion;
        self.focus = Focus::on(hand.at());
        self.hand = Some(hand);
        Ok(self.commit())
    }
}
