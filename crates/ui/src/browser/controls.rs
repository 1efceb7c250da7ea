//! Buttons, keys, fields and the dialog.

use gloo_utils::document;
use js_sys::JsString;
use tamarack_play::context::Place;
use tamarack_play::context::keys::{Focused, Key};
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    Element, Event, HtmlDialogElement, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent,
};

use super::dom::{find, hole_of, is_in, on, target_in};
use super::focus::Focus;
use super::report::{Report, Sender};
use super::taps::Taps;
use super::transfer::read_file;

const DIALOG: &str = "#page dialog";
const MOVE_FIELD: &str = "#typed";
/// The `keyCode` of a key that an input method has taken.
const COMPOSING_KEY: u32 = 229;

pub fn listen(sender: Sender, taps: &Taps) {
    let click_taps = taps.clone();
    on(&document(), "click", move |event| click(sender, &click_taps, event));
    let input_taps = taps.clone();
    on(&document(), "input", move |event| input(sender, &input_taps, event));
    // A press where the slider stands already makes no input, and a finger's makes no click.
    let release_taps = taps.clone();
    on(&document(), "pointerup", move |event: &Event| {
        if is_in(event, "[type=range]") {
            input(sender, &release_taps, event);
        }
    });
    on(&document(), "keydown", move |event| press_key(sender, event));
    // Some browsers click a button when Space comes up, even if its going down was prevented.
    on(&document(), "keyup", |event: &KeyboardEvent| {
        if event.key() == " " && hole_of(event).is_some() {
            event.prevent_default();
        }
    });
    for kind in ["focusin", "focusout"] {
        on(&document(), kind, move |event: &Event| {
            if is_in(event, MOVE_FIELD) {
                // The focus may be moving in the middle of an update, so the report waits for its end.
                spawn_local(async move {
                    sender.send(Report::MoveFieldFocused(find::<Element>("#typed:focus").is_some()));
                });
            }
        });
    }
    // A finger only presses, so it does not point.
    on(&document(), "pointerover", move |event: &PointerEvent| {
        if event.pointer_type() == "mouse" {
            point(sender, target_in(event, "[data-points]"));
        }
    });
    on(&document(), "focusin", move |event: &Event| point(sender, target_in(event, "[data-points]:focus-visible")));
    // Android's Back closes a dialog by itself. The event comes late, when another sheet may have been opened.
    on(&document(), "close", move |_: &Event| {
        if find::<HtmlDialogElement>(DIALOG).is_some_and(|dialog| !dialog.open()) {
            sender.send(Report::DialogClosed);
        }
    });
}

fn point(sender: Sender, target: Option<Element>) {
    if let Some(target) = target {
        // It may happen in the middle of an update.
        spawn_local(async move { sender.send(Report::Pointed(target)) });
    }
}

fn click(sender: Sender, taps: &Taps, event: &MouseEvent) {
    let Some(target) = target_in::<Element>(event, "#page *") else { return };
    if is_in(event, "#board") {
        return;
    }
    let tap = (event.detail() > 0).then(|| taps.tap_of(event));
    // A press that only ends outside the dialog is a selection of text.
    if target.tag_name() == "DIALOG" && taps.began_on_backdrop() {
        sender.send_for(event, Report::ClickedBackdrop(tap));
    } else {
        sender.send_for(event, Report::Clicked(target, tap));
    }
}

fn input(sender: Sender, taps: &Taps, event: &Event) {
    if let Some(field) = target_in::<HtmlInputElement>(event, "textarea, [type=text]") {
        let text = field.value();
        sender.send(Report::Wrote(field.into(), text));
    } else if let Some(slider) = target_in::<HtmlInputElement>(event, "[type=range]") {
        let value = slider.value();
        sender.send(Report::Slid(slider.into(), value, taps.on_slider()));
    } else if let Some(chooser) = target_in(event, "[type=file]") {
        read_file(sender, &chooser);
    }
}

fn press_key(sender: Sender, event: &KeyboardEvent) {
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    if is_shortcut || is_composing(event) || is_in(event, "#failure") {
        return;
    }
    let key =
        Key { name: key_name(event), has_shift: event.shift_key(), is_repeat: event.repeat(), on: focused(event) };
    sender.send_for(event, Report::Key(key));
}

/// Safari ends a composition before the Enter or Escape that ended it arrives, so only the key's code tells.
fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || (event.key_code() == COMPOSING_KEY && is_in(event, "input, textarea"))
}

fn key_name(event: &KeyboardEvent) -> String {
    // On a keyboard with another alphabet, a letter is the Latin one in its place.
    let name = if event.key().is_ascii() { event.key() } else { event.code().replace("Key", "") };
    if name.len() == 1 { name.to_ascii_lowercase() } else { name }
}

fn focused(event: &KeyboardEvent) -> Focused {
    if let Some(hole) = hole_of(event) {
        Focused::Hole(hole)
    } else if let Some(field) = target_in::<HtmlInputElement>(event, MOVE_FIELD) {
        // The browser's lower case spares the page Unicode's tables.
        Focused::MoveField(JsString::from(field.value()).to_lower_case().into())
    } else if is_in(event, "textarea:not([readonly]), [type=text]") {
        Focused::TextArea
    } else if is_in(event, "#move-list") {
        Focused::List
    } else if is_in(event, "button") {
        Focused::Button
    } else if is_in(event, "[type=range]") {
        Focused::Slider
    } else {
        Focused::Other
    }
}

/// The field may be gone, since a move that ends the game takes it away.
pub fn clear_move_field() {
    if let Some(field) = find::<HtmlInputElement>(MOVE_FIELD) {
        field.set_value("");
    }
}

pub fn select_move_field() {
    if let Some(field) = find::<HtmlInputElement>(MOVE_FIELD) {
        field.select();
    }
}

/// Opens the dialog if it is closed, and moves the focus to the start of its sheet.
pub fn open_dialog() {
    if let Some(dialog) = find::<HtmlDialogElement>(DIALOG) {
        dialog.show_modal().ok();
        Focus::go_to(Place::Screen);
    }
}

pub fn close_dialog() {
    if let Some(dialog) = find::<HtmlDialogElement>(DIALOG) {
        dialog.close();
    }
}

/// Scrolls the list of moves and that of campers, so that the current item is in the middle if it was out of sight.
pub fn scroll_lists_to_current() {
    for selector in ["#move-list", "[data-sheet=campers] .sheet"] {
        if let Some(list) = find::<Element>(selector)
            && let Some(current) = find::<HtmlElement>(&format!("{selector} [aria-current=true]"))
        {
            let room = list.client_height() - current.offset_height();
            // A row that has just been clicked must stay under the pointer.
            if !(0..=room).contains(&(current.offset_top() - list.scroll_top())) {
                list.set_scroll_top(current.offset_top() - room / 2);
            }
        }
    }
}

/// The button in the sheet whose section is open, if there is one.
pub fn expanded_button() -> Option<HtmlElement> {
    find(".sheet [aria-expanded=true]")
}

/// Scrolls that button to the top, since what it has opened may all lie out of sight.
pub fn reveal_expanded_section() {
    if let (Some(sheet), Some(button)) = (find::<Element>("dialog[open] .sheet"), expanded_button()) {
        sheet.set_scroll_top(button.offset_top() - button.offset_height());
    }
}
