//! The page: `browser` reports what happens, `page` passes that to `tamarack-play`, and shows its view.
//! `frame`, `screens`, `sheets` and `parts` make the markup, and `paint` fills the canvases.

mod browser;
mod frame;
mod markup;
mod page;
mod paint;
mod parts;
mod screens;
mod sheets;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::browser::{Caller, Embedder, Loaders, Report, Words};

/// Starts the game. `start_camper` returns a worker for the campers to think in, `load_portraits` a promise, and
/// `fetch_text` a promise of the text of the build's file with a given name.
#[wasm_bindgen]
pub fn start(
    words: Words,
    host: Embedder,
    start_camper: Function,
    load_portraits: Function,
    fetch_text: Function,
    caller: Caller,
) {
    console_error_panic_hook::set_once();
    page::start(words, host, start_camper, Loaders { portraits: load_portraits, text: fetch_text }, caller);
}

/// Takes the `type` of a message from the host, and ignores any that it does not know.
#[wasm_bindgen]
pub fn obey(request: JsValue) {
    if let Ok(request) = serde_wasm_bindgen::from_value(request) {
        page::SENDER.send(Report::HostAsked(request));
    }
}

/// Writes every text again. `www/words.js` calls it when another catalogue has arrived.
#[wasm_bindgen]
pub fn reword() {
    page::SENDER.send(Report::CatalogueArrived);
}
