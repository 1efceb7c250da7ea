//! The computer players as a WebAssembly module, which `www/worker.js` runs off the page's thread.

use std::panic;

use tamarack_engine::internal::THINKING_MS;
use tamarack_engine::{Limit, Record, Rules, choose_move};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Makes a panic an exception that names its cause, where it would be a bare trap.
#[wasm_bindgen(start)]
fn start() {
    panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// The move of a camper of `level` at the end of the game `record`. Hard thinks for its usual time, or else for
/// `nodes` positions.
#[wasm_bindgen]
pub fn best(record: &str, level: &str, seed: &str, nodes: Option<u32>) -> Result<String, JsError> {
    let deadline = now() + f64::from(THINKING_MS);
    let is_late = || now() >= deadline;
    let limit = nodes.map_or(Limit::Until(&is_late), |nodes| Limit::Nodes(nodes.into()));
    let game = Record::parse(record, Rules::default())?.replay()?;
    let seed = seed.parse().map_err(|_| JsError::new("the seed is not a whole number of at most 64 bits"))?;
    let chosen = choose_move(&game, level.parse()?, seed, limit).ok_or_else(|| JsError::new("the game is over"))?;
    Ok(chosen.to_string())
}
