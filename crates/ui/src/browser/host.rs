//! Living with a host: the seam to `www/hosts/`, and good manners in another page's frame.

use gloo_utils::{document, window};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tamarack_play::app::Command;
use tamarack_play::app::frame::ToHost;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, Storage, Window};

use super::dom::{is_in, style_of};
use crate::page::{on, send};

const SCROLLING_KEYS: [&str; 9] =
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", " "];

#[wasm_bindgen]
extern "C" {
    /// The `Host` of `www/hosts/host.d.ts`.
    #[derive(Clone)]
    pub type Embedder;
    #[wasm_bindgen(method, getter)]
    pub fn defaults(this: &Embedder) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn fragment(this: &Embedder) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn store(this: &Embedder) -> Option<Storage>;
    #[wasm_bindgen(method)]
    fn hear(this: &Embedder, message: JsValue);
}

impl Embedder {
    pub fn tell(&self, message: &ToHost) {
        self.hear(message.serialize(&Serializer::json_compatible()).unwrap_throw());
    }
}

/// Takes the `type` of a message from the host, and ignores any that it does not know.
#[wasm_bindgen]
pub fn obey(request: JsValue) {
    if let Ok(request) = serde_wasm_bindgen::from_value(request) {
        send(Command::Obey(request));
    }
}

/// The page that frames this one.
pub fn host() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

pub fn listen() {
    if host().is_none() {
        return;
    }
    // A frame starts without the focus.
    on(&window(), "pointerdown", |_, _: &Event| _ = window().focus());
    on(&document(), "wheel", |_, event: &MouseEvent| {
        // With Ctrl, the wheel zooms.
        if !event.ctrl_key() {
            keep_from_host(event);
        }
    });
    on(&document(), "keydown", |_, event: &KeyboardEvent| {
        let users = if event.key() == " " { "button, summary, input, textarea" } else { "input, textarea" };
        if SCROLLING_KEYS.contains(&event.key().as_str()) && !is_in(event, users) {
            keep_from_host(event);
        }
    });
}

/// Scrolling that nothing here takes up would go on to the host. Whatever does scroll contains its own, by its style.
fn keep_from_host(event: &Event) {
    let overflows = |element: &Element| element.scroll_height() > element.client_height();
    let scrolls = |element: Element| overflows(&element) && style_of(&element, "overflow-y").as_deref() == Some("auto");
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    if !std::iter::successors(target, |element| element.parent_element()).any(scrolls) {
        event.prevent_default();
    }
}
