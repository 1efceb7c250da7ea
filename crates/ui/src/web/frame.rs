//! Living in another page's frame.

use gloo_events::EventListener;
use tamarack_play::app::{Command, News, Order};
use wasm_bindgen::JsValue;
use web_sys::{Event, KeyboardEvent, MessageEvent, MouseEvent, Window};

use super::Page;
use super::browser::json_of;
use super::dom::{document, on, target_in, window};

const SCROLLING_KEYS: [&str; 9] =
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", " "];

/// The page that frames this one.
pub fn host() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

pub fn listen() -> Vec<EventListener> {
    if host().is_none() {
        return Vec::new();
    }
    vec![
        on(&window(), "message", Page::hear_host),
        // A frame starts without the focus.
        on(&document(), "pointerdown", |_, _: &Event| _ = window().focus()),
        on(&document(), "wheel", |_, event: &MouseEvent| {
            // With Ctrl, the wheel zooms.
            if !event.ctrl_key() {
                keep_from_host(event);
            }
        }),
        on(&document(), "keydown", |_, event: &KeyboardEvent| {
            let key = event.key();
            let is_in_use =
                target_in(event, if key == " " { "button, summary, input, textarea" } else { "input, textarea" });
            if SCROLLING_KEYS.contains(&key.as_str()) && is_in_use.is_none() {
                keep_from_host(event);
            }
        }),
    ]
}

/// Scrolling that nothing here takes up would go on to the host. A dialog that scrolls contains its own.
fn keep_from_host(event: &Event) {
    let scrolls =
        |selector| target_in(event, selector).is_some_and(|node| node.0.scroll_height() > node.0.client_height());
    if !scrolls("textarea") && !scrolls(".sheet") {
        event.prevent_default();
    }
}

pub fn tell_host(news: &[News]) {
    for message in news.iter().filter_map(|item| serde_wasm_bindgen::to_value(item).ok()) {
        // It holds nothing private, and any site may frame the game.
        host().iter().for_each(|host| _ = host.post_message(&message, "*"));
    }
}

impl Page {
    fn hear_host(&mut self, event: &MessageEvent) {
        let is_from_host = event.source().map(JsValue::from) == host().map(JsValue::from);
        if let Some(order) = is_from_host.then(|| Order::read(&json_of(&event.data(), 1))).flatten() {
            self.command(Command::Obey(order));
        }
    }
}
