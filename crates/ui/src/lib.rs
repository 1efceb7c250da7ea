//! The page. `paint` draws, and `web` connects the game in `tamarack-play` to the browser.

mod paint;
mod web;

use wasm_bindgen::prelude::wasm_bindgen;

/// A smaller download than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Brings the page to life. `start_camper` returns a worker for the campers to think in.
#[wasm_bindgen]
pub fn start(start_camper: js_sys::Function, studio: web::Studio) {
    console_error_panic_hook::set_once();
    web::start(start_camper, studio);
}

/// Has the browser compile the game's code before the page needs it. Only for a worker, where nothing can be stored.
#[wasm_bindgen]
pub fn rehearse() {
    if web_sys::window().is_none() {
        tamarack_play::app::App::rehearsal(web::Browser);
    }
}
