//! The last press anywhere on the page. A click does not say what made it, or where it began.

use std::cell::Cell;
use std::rc::Rc;

use gloo_utils::document;
use tamarack_play::app::guard::Tap;
use tamarack_play::board::geometry::point;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::dom::{is_in, on};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Pressed {
    Backdrop,
    Slider,
    #[default]
    Other,
}

#[derive(Clone, Copy, Default)]
struct Press {
    tap: Tap,
    on: Pressed,
}

#[derive(Clone, Default)]
pub struct Taps {
    last: Rc<Cell<Press>>,
}

impl Taps {
    pub fn listen() -> Self {
        let taps = Self::default();
        let last = taps.last.clone();
        on(&document(), "pointerdown", move |event: &PointerEvent| {
            let tap = Tap { is_mouse: event.pointer_type() == "mouse", ..time_and_place(event) };
            last.set(Press { tap, on: pressed_by(event) });
        });
        let last = taps.last.clone();
        // What happens after a key is no longer the doing of the press.
        on(&document(), "keydown", move |_: &Event| last.set(Press { on: Pressed::Other, ..last.get() }));
        taps
    }

    /// Safari calls every click a mouse's, so that is told from the press.
    pub(super) fn tap_of(&self, event: &MouseEvent) -> Tap {
        Tap { is_mouse: self.last.get().tap.is_mouse, ..time_and_place(event) }
    }

    pub(super) fn began_on_backdrop(&self) -> bool {
        self.last.get().on == Pressed::Backdrop
    }

    /// The press that is moving the slider, unless keys or a screen reader are.
    pub(super) fn on_slider(&self) -> Option<Tap> {
        let press = self.last.get();
        (press.on == Pressed::Slider).then_some(press.tap)
    }
}

fn time_and_place(event: &MouseEvent) -> Tap {
    let at = point(event.client_x().into(), event.client_y().into());
    Tap { ms: event.time_stamp(), at, is_repeat: event.detail() > 1, is_mouse: false }
}

fn pressed_by(event: &Event) -> Pressed {
    if is_in(event, "[type=range]") {
        Pressed::Slider
    } else if is_in(event, "dialog") && !is_in(event, "dialog > *") {
        Pressed::Backdrop
    } else {
        Pressed::Other
    }
}
