//! From presses, slides and releases to taps and drags.

use tamarack_engine::Hole;

use super::{Remark, Session, Sound};
use crate::focus::Focus;
use crate::geometry::Point;
use crate::motion::Motion;

/// A press that travels less than this, in hole spacings, is a tap on the hole where it began. Otherwise a wobble
/// at a hole's edge would move the marble.
const TAP_TRAVEL: f64 = 0.45;
/// A marble starts to follow the pointer sooner, so that a drag does not feel sticky.
const CARRY_TRAVEL: f64 = 0.2;

/// What one pointer does, at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// It is pressed.
    Down(Point),
    /// It moves, pressed or not.
    Move(Point),
    /// It is released.
    Up(Point),
    /// It left the board, or the browser took it over.
    Cancel,
}

/// What a press began on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    /// A marble that this press lifted.
    NewMarble,
    /// The marble that was in hand already.
    MarbleInHand,
    /// A mark, from which the pointer may slide to another.
    Mark,
    /// Anything else, which can only be tapped.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    grip: Grip,
    hole: Hole,
    start: Point,
    now: Point,
    farthest: f64,
}

impl Press {
    fn holds_marble(&self) -> bool {
        matches!(self.grip, Grip::NewMarble | Grip::MarbleInHand)
    }
}

impl Session {
    pub(super) fn handle_pointer(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Down(at) => self.begin_press(at),
            Pointer::Move(at) => self.slide(at),
            Pointer::Up(at) => {
                self.slide(at);
                self.release();
            }
            Pointer::Cancel => {
                self.pointed = None;
                if self.press.take().is_some_and(|press| press.holds_marble()) {
                    self.drop_on(None);
                }
            }
        }
    }

    /// Where the marble in hand is, while it is being dragged.
    pub fn carried_to(&self) -> Option<Point> {
        self.press.filter(|press| press.holds_marble() && press.farthest >= CARRY_TRAVEL).map(|press| press.now)
    }

    fn begin_press(&mut self, at: Point) {
        self.press = None;
        self.pointed = self.view.hole_at(at);
        let Some(hole) = self.pointed else { return };
        self.reach_for(hole);
        let Some(seat) = self.person_to_move() else { return };
        let grip = match &self.hand {
            Some(hand) if hand.at() == hole => Grip::MarbleInHand,
            Some(hand) if hand.mark(hole).is_some() => Grip::Mark,
            _ if self.has_open_chain() || self.seat_at(hole) != Some(seat) => Grip::Other,
            _ => {
                self.pick_up(hole);
                if self.remark.is_none() { Grip::NewMarble } else { Grip::Other }
            }
        };
        self.press = Some(Press { grip, hole, start: at, now: at, farthest: 0.0 });
    }

    fn slide(&mut self, to: Point) {
        self.pointed = self.view.hole_at(to);
        if let Some(press) = &mut self.press {
            let travel = (to - press.start).length();
            press.now = to;
            press.farthest = press.farthest.max(travel);
            if press.farthest < TAP_TRAVEL || press.grip == Grip::Other {
                self.pointed = Some(press.hole);
            }
        }
    }

    fn release(&mut self) {
        let (target, Some(press)) = (self.pointed.take(), self.press.take()) else { return };
        let is_tap = press.farthest < TAP_TRAVEL;
        match press.grip {
            Grip::NewMarble if is_tap => {}
            _ if is_tap => self.tap(press.hole),
            Grip::NewMarble | Grip::MarbleInHand => self.drop_on(target),
            Grip::Mark => {
                let is_marked = |&hole: &Hole| self.hand.as_ref().is_some_and(|hand| hand.mark(hole).is_some());
                if let Some(hole) = target.filter(is_marked) {
                    self.tap(hole);
                }
            }
            Grip::Other => {}
        }
    }

    fn drop_on(&mut self, target: Option<Hole>) {
        let Some(hand) = &self.hand else { return };
        match target {
            Some(hole) if hand.destinations().contains(hole) => {
                let hand = hand.moved_to(hole);
                self.motion = Motion::at_end_of(hand.path());
                self.sounds.push(Sound::of_landing(hand.path()));
                self.hand = Some(hand);
                self.focus = Focus::on(hole);
                self.end_turn();
            }
            Some(hole) if hand.path().contains(&hole) => {}
            _ => {
                let remark = target.map(|hole| Remark::Obstacle(hand.obstacle(hole)));
                if !hand.has_hopped() {
                    self.put_back();
                }
                self.remark = remark;
            }
        }
    }
}
