//! Fingers, pens, the mouse and screen readers on the board.

use std::cell::Cell;
use std::rc::Rc;

use tamarack_engine::Hole;
use tamarack_play::board::Input;
use tamarack_play::board::geometry::{Orientation, Point, point};
use tamarack_play::board::pointer::Pointer;
use tamarack_play::board::zoom::Lens;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::dom::{by_id, hole_of, on};
use super::report::{Report, Sender};
use super::taps::Taps;

/// A click this soon after a release belongs to that release.
const CLICK_DELAY_MS: f64 = 100.0;
/// A marble follows a pointer that has travelled this many pixels.
const SLACK: f64 = 10.0;

/// The last press among the holes, which tells a pointer's click from a screen reader's.
#[derive(Clone, Copy, PartialEq)]
enum HolePress {
    None,
    Down,
    ReleasedAt(f64),
}

pub struct Pointers {
    state: Rc<State>,
}

struct State {
    sender: Sender,
    taps: Taps,
    board: HtmlElement,
    /// The pixels between holes, before any zoom.
    spacing: Cell<f64>,
    lens: Cell<Lens>,
    /// The mouse, between its `pointerdown` and its `mousedown`. Only the second says whether it is a double click.
    mouse: Cell<Option<i32>>,
    hole_press: Cell<HolePress>,
}

impl Pointers {
    pub fn new(sender: Sender, taps: &Taps) -> Self {
        let state = Rc::new(State {
            sender,
            taps: taps.clone(),
            board: by_id("board"),
            spacing: Cell::new(1.0),
            lens: Cell::new(Lens::WHOLE),
            mouse: Cell::new(None),
            hole_press: Cell::new(HolePress::None),
        });
        state.on("pointerdown", State::pointer_down);
        state.on("mousedown", State::mouse_down);
        state.on("pointermove", State::pointer_move);
        state.on("pointerup", State::pointer_up);
        state.on("pointercancel", |state, event| state.report(event, Pointer::TakenOver));
        state.on("pointerleave", State::pointer_leave);
        state.on("click", State::click);
        state.on("focusin", State::focus_in);
        state.on("touchend", State::touch_end);
        // A held finger previews a route.
        state.on("contextmenu", |_, event: &Event| event.prevent_default());
        Self { state }
    }

    /// Says how large the board is on the screen.
    pub fn set_view(&self, spacing: f64, lens: Lens) {
        self.state.spacing.set(spacing);
        self.state.lens.set(lens);
    }
}

impl State {
    fn on<E: JsCast + 'static>(self: &Rc<Self>, kind: &'static str, handle: fn(&Self, &E)) {
        let state = self.clone();
        on(&self.board, kind, move |event| handle(&state, event));
    }

    fn pointer_down(&self, event: &PointerEvent) {
        self.mouse.set(None);
        self.hole_press.set(HolePress::None);
        // VoiceOver's pointer has no size, and its click says which hole it means.
        let has_size = event.width() != 0 || event.height() != 0;
        if event.button() != 0 || !has_size {
            return;
        }
        if event.pointer_type() == "mouse" {
            self.mouse.set(Some(event.pointer_id()));
        } else {
            self.press(event.pointer_id(), event);
        }
    }

    fn mouse_down(&self, event: &MouseEvent) {
        // The game places the focus itself.
        event.prevent_default();
        if let Some(id) = self.mouse.take() {
            self.press(id, event);
        }
    }

    fn press(&self, id: i32, event: &MouseEvent) {
        let at = self.locate(event);
        let is_on_holes = is_near_a_hole(self.lens.get().on_board(at));
        self.hole_press.set(if is_on_holes { HolePress::Down } else { HolePress::None });
        // A pointer that has gone already cannot be captured.
        self.board.set_pointer_capture(id).ok();
        let down = Pointer::Down(at, SLACK / self.spacing.get());
        self.sender.send_for(event, Report::PressedBoard(id, down, self.taps.tap_of(event)));
    }

    fn pointer_move(&self, event: &PointerEvent) {
        let has_other_button = event.buttons() > 1;
        self.report(event, if has_other_button { Pointer::Cancel } else { Pointer::Move(self.locate(event)) });
    }

    fn pointer_up(&self, event: &PointerEvent) {
        if self.hole_press.get() != HolePress::None {
            self.hole_press.set(HolePress::ReleasedAt(event.time_stamp()));
        }
        self.report(event, Pointer::Up(self.locate(event)));
    }

    fn pointer_leave(&self, event: &PointerEvent) {
        let has_left_board = event.target() == event.current_target();
        // A finger leaves only once it has been lifted or taken over, and the app has heard of that.
        if has_left_board && event.pointer_type() != "touch" {
            self.report(event, Pointer::Cancel);
        }
    }

    /// A click that no release explains is a screen reader's or a script's.
    fn click(&self, event: &MouseEvent) {
        let may_be_pointer = event.is_trusted() || event.detail() > 0;
        let follows_release = match self.hole_press.replace(HolePress::None) {
            HolePress::ReleasedAt(ms) => may_be_pointer && event.time_stamp() - ms <= CLICK_DELAY_MS,
            HolePress::None | HolePress::Down => false,
        };
        if !follows_release && let Some(hole) = hole_of(event) {
            self.sender.send(Report::Board(Input::Tap(hole)));
        }
    }

    fn focus_in(&self, event: &Event) {
        if let Some(hole) = hole_of(event) {
            self.sender.send(Report::Board(Input::Focus(hole)));
        }
    }

    /// The browser would replay the tap as a mouse's, on whatever has appeared under the finger by then.
    fn touch_end(&self, event: &Event) {
        if self.hole_press.get() != HolePress::None && event.cancelable() {
            event.prevent_default();
        }
    }

    fn report(&self, event: &PointerEvent, pointer: Pointer) {
        self.sender.send(Report::Board(Input::Pointer(event.pointer_id(), pointer)));
    }

    /// Where a pointer is, in hole spacings, as if the board were not zoomed.
    fn locate(&self, event: &MouseEvent) -> Point {
        let bounds = self.board.get_bounding_client_rect();
        let centre = point(bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0);
        let pixels = point(event.client_x().into(), event.client_y().into()) - centre;
        pixels * (1.0 / self.spacing.get()) + self.lens.get().pan
    }
}

/// The star has the same shape whichever way up it is shown.
fn is_near_a_hole(at: Point) -> bool {
    Hole::all().any(|hole| (Orientation::default().centre(hole) - at).length() < 1.0)
}
