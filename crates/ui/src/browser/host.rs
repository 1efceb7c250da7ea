//! The host's side in `www/hosts/`, and keeping keys and the wheel from scrolling a page that frames the game.

use gloo_utils::{document, window};
use js_sys::{Function, Promise};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tamarack_play::context::framing::ToHost;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, Storage};

use super::dom::{is_in, on, settled, style_of};
use super::report::{Report, Sender};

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
    #[wasm_bindgen(method, getter, js_name = link)]
    fn link_maker(this: &Embedder) -> Option<Function>;
    #[wasm_bindgen(method, catch)]
    fn link(this: &Embedder, fragment: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    fn hear(this: &Embedder, message: JsValue);
}

impl Embedder {
    pub fn tell(&self, message: &ToHost) {
        self.hear(message.serialize(&Serializer::json_compatible()).unwrap_throw());
    }

    pub fn makes_links(&self) -> bool {
        self.link_maker().is_some()
    }

    pub fn make_link(&self, sender: Sender, fragment: String) {
        let making = settled(self.link(&fragment));
        spawn_local(async move {
            let link = making.await.ok().and_then(|link| link.as_string());
            sender.send(Report::LinkMade { fragment, link });
        });
    }
}

pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

pub fn listen() {
    if !is_framed() {
        return;
    }
    // A frame starts without the focus.
    on(&window(), "pointerdown", |_: &Event| {
        window().focus().ok();
    });
    on(&document(), "wheel", |event: &MouseEvent| {
        // With Ctrl, the wheel zooms.
        if !event.ctrl_key() {
            keep_from_host(event);
        }
    });
    on(&document(), "keydown", |event: &KeyboardEvent| {
        let uses_key = if event.key() == " " { "button, summary, input, textarea" } else { "input, textarea" };
        if SCROLLING_KEYS.contains(&event.key().as_str()) && !is_in(event, uses_key) {
            keep_from_host(event);
        }
    });
}

/// Prevents scrolling where nothing in the game can scroll. Elsewhere `overscroll-behavior` keeps it from the host.
fn keep_from_host(event: &Event) {
    let overflows = |element: &Element| element.scroll_height() > element.client_height();
    let scrolls = |element: Element| overflows(&element) && style_of(&element, "overflow-y").as_deref() == Some("auto");
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    if !std::iter::successors(target, |element| element.parent_element()).any(scrolls) {
        event.prevent_default();
    }
}
