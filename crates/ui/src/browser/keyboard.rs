//! What keys do without the app: they bring the focus ring out, and move the focus through the list of moves.

use gloo_utils::document_element;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::dom::{on, target_in};

/// How many rows Page Up and Page Down pass.
const PAGE: usize = 8;

pub fn listen() {
    let page = document_element();
    on(&page, "pointerdown", |_: &Event| show_focus_ring(false));
    on(&page, "keydown", |event: &KeyboardEvent| {
        if !(event.ctrl_key() || event.alt_key() || event.meta_key()) {
            show_focus_ring(true);
            walk_move_list(event);
        }
    });
    // The Tab that brings the focus into the page goes down outside it.
    on(&page, "keyup", |event: &KeyboardEvent| {
        if event.key() == "Tab" {
            show_focus_ring(true);
        }
    });
}

/// `:focus-visible` alone would not do: browsers often match it when a script moves the focus after a tap.
fn show_focus_ring(is_shown: bool) {
    document_element().toggle_attribute_with_force("data-keys", is_shown).ok();
}

fn walk_move_list(event: &KeyboardEvent) {
    let Some(row) = target_in::<Element>(event, "#move-list li") else { return };
    let (neighbour, rows): (fn(&Element) -> Option<Element>, usize) = match event.key().as_str() {
        "ArrowUp" => (Element::previous_element_sibling, 1),
        "ArrowDown" => (Element::next_element_sibling, 1),
        "PageUp" => (Element::previous_element_sibling, PAGE),
        "PageDown" => (Element::next_element_sibling, PAGE),
        "Home" => (Element::previous_element_sibling, usize::MAX),
        "End" => (Element::next_element_sibling, usize::MAX),
        _ => return,
    };
    event.prevent_default();
    let reached = std::iter::successors(neighbour(&row), neighbour).take(rows).last();
    if let Some(button) = reached.and_then(|row| row.first_element_child()) {
        button.unchecked_into::<HtmlElement>().focus().ok();
    }
}
