//! Turns a pointer's presses, slides and releases into taps and drags.

use tamarack_engine::{Game, Hole};

use super::focus::Focus;
use super::geometry::Point;
use super::input::{Handled, Refusal, TapMeaning};
use super::pointer::{Grip, Pointer, Press};
use super::sound::Sound;
use super::state::Board;

impl Board {
    pub(super) fn follow_pointer(&mut self, id: i32, pointer: Pointer, game: Option<&Game>) -> Option<Handled> {
        if self.ignores(id, pointer) {
            return None;
        }
        match pointer {
            Pointer::Down(at, slack) => self.press_down(id, at, slack, game),
            Pointer::DownAgain(at, slack) => {
                self.press_again(id, at, slack, game?);
                None
            }
            Pointer::Move(to) => {
                self.slide(to);
                None
            }
            Pointer::Up(at) => {
                let mut press = self.end_press()?;
                press.slide(at);
                self.release(press, game?)
            }
            Pointer::Cancel => {
                let press = self.end_press()?;
                if press.holds_marble() { self.drop_on(None) } else { None }
            }
            Pointer::TakenOver => {
                if self.end_press()?.grip == Grip::NewMarble {
                    self.undo_lift();
                }
                None
            }
        }
    }

    /// A second finger does nothing, unless the first only rests somewhere.
    fn ignores(&self, id: i32, pointer: Pointer) -> bool {
        let Some(press) = self.press else { return false };
        let replaces_it = press.grip == Grip::Other && matches!(pointer, Pointer::Down(..));
        press.pointer != id && !replaces_it
    }

    fn press_down(&mut self, id: i32, at: Point, slack: f64, game: Option<&Game>) -> Option<Handled> {
        let hole = self.orientation.hole_at(at)?;
        self.press = None;
        self.pointed = Some(hole);
        self.focus = Focus::on(hole);
        let game = game?;
        let grip = match self.meaning(hole, game) {
            Some(TapMeaning::PickUp) => Grip::NewMarble,
            Some(TapMeaning::PutDown | TapMeaning::EndTurn) => Grip::MarbleInHand,
            Some(TapMeaning::Go(_)) => Grip::Mark,
            None => Grip::Other,
        };
        self.press = Some(Press::new(id, grip, hole, at, slack));
        // A marble is lifted at once, so that it can be dragged. Anything else waits for the release.
        if grip != Grip::NewMarble {
            return None;
        }
        self.hand_before_press = self.hand.take();
        Some(self.pick_up(hole, game))
    }

    fn press_again(&mut self, id: i32, at: Point, slack: f64, game: &Game) {
        if let Some(hole) = self.orientation.hole_at(at)
            && matches!(self.meaning(hole, game), Some(TapMeaning::PutDown | TapMeaning::EndTurn))
        {
            self.press = Some(Press::new(id, Grip::MarbleAgain, hole, at, slack));
        }
    }

    fn slide(&mut self, to: Point) {
        let Some(press) = &mut self.press else {
            self.pointed = self.orientation.hole_at(to);
            return;
        };
        press.slide(to);
        self.pointed = if press.grip == Grip::Other { None } else { press.target(self.orientation) };
    }

    fn end_press(&mut self) -> Option<Press> {
        self.pointed = None;
        self.press.take()
    }

    fn undo_lift(&mut self) {
        self.put_back();
        if let Some(hand) = self.hand_before_press.take() {
            self.hold(hand);
        }
    }

    fn release(&mut self, press: Press, game: &Game) -> Option<Handled> {
        let target = press.target(self.orientation);
        if press.has_carried() {
            return self.drop_on(target);
        }
        let hole = target?;
        let taps = match press.grip {
            Grip::NewMarble | Grip::MarbleAgain => false,
            Grip::MarbleInHand | Grip::Other => press.is_tap(),
            Grip::Mark => press.is_tap() || matches!(self.meaning(hole, game), Some(TapMeaning::Go(_))),
        };
        if taps { Some(self.tap(hole, game)) } else { None }
    }

    /// Ends a drag. Where the marble cannot go, it goes back to its hole, or to the end of its open chain.
    fn drop_on(&mut self, target: Option<Hole>) -> Option<Handled> {
        let hand = self.hand.as_ref()?;
        let handled = match target {
            Some(hole) if hand.path().contains(&hole) => return Some(self.place(hole)),
            Some(hole) if hand.destinations().contains(hole) => {
                let moved = hand.moved_to(hole);
                self.sounds.push(Sound::of_landing(moved.path()));
                self.hold(moved);
                return Some(self.commit());
            }
            Some(hole) => Handled::Refused(Refusal::Obstacle(hand.obstacle(hole))),
            None => Handled::Done,
        };
        if !hand.has_hopped() {
            self.put_back();
        }
        Some(handled)
    }
}
