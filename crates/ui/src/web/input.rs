//! Pointers and keys on the board, turned into intents.

use gloo_events::EventListener;
use tamarack_engine::Hole;

use tamarack_play::focus::{Arrow, Order};
use tamarack_play::session::{Intent, Pointer};
use tamarack_play::settings::Switch;
use web_sys::{Event, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::Page;
use super::dom::{Node, by_id, document, focused, on, target_in, window};

/// A click this soon after a release is that release over again.
const ECHO_MS: f64 = 50.0;

/// A second press this soon, and within this many pixels, is the second half of a double tap.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_REACH: i32 = 10;

#[derive(Default)]
pub struct Input {
    /// The button that was last pressed, and how.
    last_press: Option<(Node, MouseEvent)>,
    /// The one pointer that is followed. A second finger or a resting palm does nothing.
    pressed: Option<i32>,
    released_at: Option<f64>,
    /// Whether the board has been pressed, and has yet to get the focus.
    claims_focus: bool,
}

impl Input {
    /// Whether this is a double tap whose first half put something else under the finger. It was not aimed at that.
    pub fn is_slip(&self, event: &MouseEvent, target: &Node) -> bool {
        self.last_press.as_ref().is_some_and(|(button, first)| {
            let travel = (event.screen_x() - first.screen_x()).abs().max((event.screen_y() - first.screen_y()).abs());
            let is_soon = event.detail() > 1 || event.time_stamp() - first.time_stamp() < DOUBLE_TAP_MS;
            // A mouse counts its clicks. Not every browser counts taps.
            let is_single_click = event.detail() == 1 && window().navigator().max_touch_points() == 0;
            button != target && !is_single_click && first.detail() > 0 && is_soon && travel <= DOUBLE_TAP_REACH
        })
    }

    pub fn take_claim_to_focus(&mut self) -> bool {
        std::mem::take(&mut self.claims_focus)
    }

    pub fn note_press(&mut self, button: &Node, event: &MouseEvent) {
        self.last_press = Some((button.clone(), event.clone()));
    }
}

pub fn listen() -> Vec<EventListener> {
    let (board, document) = (by_id("board").0, document());
    vec![
        on(&board, "pointerdown", Page::press),
        on(&board, "pointermove", Page::slide),
        on(&board, "pointerup", Page::release),
        on(&board, "pointercancel", Page::lose_pointer),
        on(&board, "lostpointercapture", Page::lose_capture),
        on(&board, "pointerleave", |page, event: &PointerEvent| {
            // A lifted finger leaves too, but points at nothing.
            if page.app.session().pointed().is_some() {
                page.lose_pointer(event);
            }
        }),
        on(&board, "click", Page::click_hole),
        on(&board, "focusin", Page::focus_hole),
        // A held finger previews a route, and the game places the focus itself.
        on(&board, "contextmenu", |_, event: &Event| event.prevent_default()),
        on(&board, "mousedown", |_, event: &Event| event.prevent_default()),
        // The browser would replay the tap as a mouse's, which takes longer than the game does to answer it.
        on(&board, "touchend", |_, event: &Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        }),
        on(&document, "keydown", Page::press_key),
        on(&document, "keyup", Page::release_key),
        on(&document, "pointerup", |page, _: &Event| page.wake_speaker()),
        on(&document, "visibilitychange", |page, _: &Event| page.hold_if_unattended()),
    ]
}

fn hole_of(event: &Event) -> Option<Hole> {
    target_in(event, "[data-hole]")?.attribute("data-hole")?.parse().ok()
}

/// The key as a lower-case Latin letter. On a keyboard with another alphabet, the letter in its place.
fn letter(event: &KeyboardEvent) -> Option<char> {
    let (key, code) = (event.key(), event.code());
    let name = if key.is_ascii() { &key } else { code.strip_prefix("Key")? };
    name.parse::<char>().ok().map(|letter| letter.to_ascii_lowercase())
}

impl Page {
    fn press(&mut self, event: &PointerEvent) {
        if event.button() != 0
            || (self.input.pressed.is_some() && !event.is_primary())
            || self.input.is_slip(event, &by_id("board"))
        {
            return;
        }
        let at = self.stage.locate(event);
        (self.input.pressed, self.input.claims_focus) = (Some(event.pointer_id()), true);
        // A finger is captured by the hole under it already, and a change of captor costs a round of events.
        let board = by_id("board");
        let _ = target_in(event, "[data-hole]").as_ref().unwrap_or(&board).0.set_pointer_capture(event.pointer_id());
        board.flag("data-keys", false);
        self.wake_speaker();
        self.follow(Intent::Pointer(Pointer::Down(at)));
    }

    fn slide(&mut self, event: &PointerEvent) {
        if self.input.pressed.is_none_or(|pressed| pressed == event.pointer_id()) {
            self.follow(Intent::Pointer(Pointer::Move(self.stage.locate(event))));
        }
    }

    fn release(&mut self, event: &PointerEvent) {
        if self.input.pressed.take_if(|pressed| *pressed == event.pointer_id()).is_some() {
            self.input.released_at = Some(event.time_stamp());
            self.end_gesture(Intent::Pointer(Pointer::Up(self.stage.locate(event))));
        }
    }

    fn lose_pointer(&mut self, event: &PointerEvent) {
        if self.input.pressed.is_none_or(|pressed| pressed == event.pointer_id()) {
            self.input.pressed = None;
            self.follow(Intent::Pointer(Pointer::Cancel));
        }
    }

    fn lose_capture(&mut self, event: &PointerEvent) {
        if self.input.pressed.is_some() {
            self.lose_pointer(event);
        }
    }

    /// Screen readers and voice control click without a pointer.
    fn click_hole(&mut self, event: &MouseEvent) {
        let is_echo = self.input.released_at.is_some_and(|released| event.time_stamp() - released < ECHO_MS);
        if let Some(hole) = hole_of(event).filter(|_| event.detail() == 0 && !is_echo) {
            self.intend(Intent::Tap(hole));
            self.finish_chores();
        }
    }

    fn focus_hole(&mut self, event: &Event) {
        if let Some(hole) = hole_of(event) {
            self.follow(Intent::Focus(hole));
        }
    }

    pub(super) fn focus_board(&mut self) {
        self.holes.move_cursor(self.app.session().focus(), true);
    }

    pub(super) fn wake_speaker(&mut self) {
        if self.app.settings().sound == Switch::On {
            self.speaker.wake();
        }
    }

    fn press_key(&mut self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.alt_key() || event.meta_key() {
            return;
        }
        // They may move the focus.
        self.finish_chores();
        by_id("board").flag("data-keys", true);
        self.wake_speaker();
        if self.dialogs.is_open() {
            return self.press_key_in_dialog(event);
        }
        if target_in(event, "#typed").is_some() {
            return self.press_key_in_field(event);
        }
        if self.app.review().is_some() {
            return self.press_key_in_review(event, letter(event));
        }
        if letter(event) == Some('t') {
            event.prevent_default();
            return by_id("typed").focus();
        }
        let Some(intent) = self.intent_of(event).filter(|_| self.app.is_playing()) else { return };
        event.prevent_default();
        let moves_focus = matches!(intent, Intent::Walk(_) | Intent::Jump(_));
        // A key held a moment too long must not make, or take back, a second move.
        if moves_focus || !event.repeat() {
            self.intend(intent);
        }
        if moves_focus {
            self.focus_board();
        }
    }

    fn press_key_in_field(&mut self, event: &KeyboardEvent) {
        let field = by_id("typed").cast::<HtmlInputElement>().clone();
        match event.key().as_str() {
            "Enter" if !event.repeat() => {
                let text = field.value();
                field.set_value("");
                self.intend(Intent::Typed(text));
            }
            "Escape" => self.focus_board(),
            _ => {}
        }
    }

    /// Some browsers click a button when Space comes up, even if its going down was prevented.
    fn release_key(&mut self, event: &KeyboardEvent) {
        if event.key() == " " && hole_of(event).is_some() {
            event.prevent_default();
        }
    }

    fn intent_of(&self, event: &KeyboardEvent) -> Option<Intent> {
        Some(match (event.key().as_str(), letter(event)) {
            ("ArrowLeft", _) => Intent::Walk(Arrow::Left),
            ("ArrowRight", _) => Intent::Walk(Arrow::Right),
            ("ArrowUp", _) => Intent::Walk(Arrow::Up),
            ("ArrowDown", _) => Intent::Walk(Arrow::Down),
            ("Enter" | " ", _) => Intent::Tap(focused()?.attribute("data-hole")?.parse().ok()?),
            ("Escape" | "Backspace", _) => Intent::PutBack,
            (_, Some('n')) => Intent::Jump(if event.shift_key() { Order::Previous } else { Order::Next }),
            (_, Some('e')) => Intent::EndTurn,
            (_, Some('u')) => Intent::Undo,
            (_, Some('y')) => Intent::Redo,
            (_, Some('h')) => Intent::Hint,
            _ => return None,
        })
    }
}
