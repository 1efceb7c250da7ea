//! The page. `paint` draws, and `web` connects the game in `tamarack-play` to the browser.

mod paint;
mod web;

use wasm_bindgen::prelude::wasm_bindgen;

/// Brings the page to life. The campers think in the worker at `worker_url`.
#[wasm_bindgen]
pub fn start(worker_url: String) {
    console_error_panic_hook::set_once();
    web::start(worker_url);
}
