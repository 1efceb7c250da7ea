//! Pinching the board larger and panning it. A gesture that does either never reaches the marbles.

use super::geometry::{BOARD_SIZE, Point, point};
use super::pointer::Pointer;

const LARGEST: f64 = 2.5;
/// A finger that has travelled this many hole spacings is not merely resting.
const STILL: f64 = 0.35;
/// A board that is left smaller than this goes back to being whole.
const SMALLEST: f64 = 1.1;
/// Fingers that come down this close in time are one gesture, whatever they come down on.
const TOGETHER_MS: f64 = 250.0;
/// What is brought into view gets this many hole spacings of the board around it.
const MARGIN: f64 = 1.0;

/// How the board is enlarged. Places that are not yet `on_board` are in the hole spacings of the whole board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub scale: f64,
    /// Where the board's centre has gone.
    pub pan: Point,
}

impl Lens {
    pub const WHOLE: Self = Self { scale: 1.0, pan: point(0.0, 0.0) };

    pub fn on_board(self, at: Point) -> Point {
        (at - self.pan) * (1.0 / self.scale)
    }

    fn pointer_on_board(self, pointer: Pointer) -> Pointer {
        match pointer {
            Pointer::Down(at, slack) => Pointer::Down(self.on_board(at), slack / self.scale),
            Pointer::DownAgain(at, slack) => Pointer::DownAgain(self.on_board(at), slack / self.scale),
            Pointer::Move(to) => Pointer::Move(self.on_board(to)),
            Pointer::Up(at) => Pointer::Up(self.on_board(at)),
            Pointer::Cancel | Pointer::TakenOver => pointer,
        }
    }

    /// Keeps the same spot of the board between the fingers, as far as the board's edges allow.
    fn steered(self, from: &Span, to: &Span) -> Self {
        let scale = (self.scale * (to.apart / from.apart)).clamp(1.0, LARGEST);
        Self::within_edges(scale, to.middle - self.on_board(from.middle) * scale)
    }

    /// Pans no further than it takes to see a place of the board.
    fn showing(self, place: Point) -> Self {
        let room = BOARD_SIZE * 0.5 - point(MARGIN, MARGIN) * self.scale;
        let seen = place * self.scale + self.pan;
        let beyond = seen - point(seen.x.clamp(-room.x, room.x), seen.y.clamp(-room.y, room.y));
        Self::within_edges(self.scale, self.pan - beyond)
    }

    fn within_edges(scale: f64, pan: Point) -> Self {
        let reach = BOARD_SIZE * (0.5 * (scale - 1.0));
        Self { scale, pan: point(pan.x.clamp(-reach.x, reach.x), pan.y.clamp(-reach.y, reach.y)) }
    }
}

#[derive(Clone, Copy)]
struct Finger {
    id: i32,
    start: Point,
    now: Point,
    /// When it came down.
    ms: f64,
    /// Whether it holds a marble or a mark.
    grips: bool,
}

pub struct Zoom {
    pub lens: Lens,
    fingers: Vec<Finger>,
    /// From the start of a pinch or a pan until the last finger has left.
    is_steering: bool,
    /// What was last brought into view. The player is free to pan away from it.
    followed: Vec<Point>,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { lens: Lens::WHOLE, fingers: Vec::new(), is_steering: false, followed: Vec::new() }
    }
}

/// Where the first two fingers are. One finger alone has a span too.
struct Span {
    middle: Point,
    apart: f64,
}

impl Span {
    fn of(fingers: &[Finger]) -> Self {
        let first = fingers[0].now;
        let second = fingers.get(1).map_or(first, |finger| finger.now);
        Self { middle: first.towards(second, 0.5), apart: (first - second).length().max(STILL) }
    }
}

impl Zoom {
    pub fn is_steering(&self) -> bool {
        self.is_steering
    }

    /// Pans to places of the board, unless they are the same as last time. Where not all fit, the later ones win.
    pub fn bring_into_view(&mut self, places: Vec<Point>) {
        // The board never moves from under a finger.
        if places != self.followed && self.fingers.is_empty() {
            self.lens = places.iter().fold(self.lens, |lens, &place| lens.showing(place));
        }
        if self.is_steering || self.fingers.is_empty() {
            self.followed = places;
        }
    }

    /// Has the next places brought into view, even if they are the same.
    pub fn look_again(&mut self) {
        self.followed.clear();
    }

    /// Returns what the marbles should hear of a pointer. A press comes with its time, and whether it would grip anything.
    pub fn follow(&mut self, id: i32, pointer: Pointer, ms: f64, grips: bool) -> Vec<(i32, Pointer)> {
        let was_steering = self.is_steering;
        let on_board = self.lens.pointer_on_board(pointer);
        match pointer {
            Pointer::Down(at, _) | Pointer::DownAgain(at, _) => {
                self.lift(id);
                // The board follows only one finger at a time.
                let grips = grips && self.fingers.iter().all(|finger| !finger.grips);
                self.fingers.push(Finger { id, start: at, now: at, ms, grips });
            }
            Pointer::Move(to) => self.slide(id, to),
            Pointer::Up(_) | Pointer::Cancel | Pointer::TakenOver => self.lift(id),
        }
        if self.fingers.is_empty() {
            self.is_steering = false;
        }
        if !self.is_steering && self.lens.scale < SMALLEST {
            self.lens = Lens::WHOLE;
        }

        if was_steering {
            Vec::new()
        } else if self.is_steering {
            self.fingers.iter().map(|finger| (finger.id, Pointer::TakenOver)).collect()
        } else {
            vec![(id, on_board)]
        }
    }

    fn lift(&mut self, id: i32) {
        self.fingers.retain(|finger| finger.id != id);
    }

    fn slide(&mut self, id: i32, to: Point) {
        let Some(place) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        let finger = self.fingers[place];
        if self.can_steer(finger) && (to - finger.start).length() > STILL {
            self.is_steering = true;
        }
        let before = Span::of(&self.fingers);
        self.fingers[place].now = to;
        if self.is_steering {
            self.lens = self.lens.steered(&before, &Span::of(&self.fingers));
        }
    }

    /// A finger that grips something drags it, unless another came down with it. One finger pans an enlarged board.
    fn can_steer(&self, finger: Finger) -> bool {
        let came_with = |other: &Finger| other.id != finger.id && (other.ms - finger.ms).abs() < TOGETHER_MS;
        let is_free = !finger.grips || self.fingers.iter().any(came_with);
        is_free && (self.fingers.len() > 1 || self.lens != Lens::WHOLE)
    }
}
