//! The computer players as a WebAssembly module, which `www/worker.js` runs off the page's thread.

use std::cell::RefCell;
use std::panic;

use tamarack_engine::internal::{self, Memory, REVIEW_NODES, THINKING_MS, choose_move_with};
use tamarack_engine::{Game, Limit, Record, Rules};
use wasm_bindgen::prelude::*;

/// A smaller download than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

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

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

fn replay(record: &str) -> Result<Game, JsError> {
    Ok(Record::parse(record, Rules::default())?.replay()?)
}

/// The move of a camper of `level` at the end of the game `record`. Hard thinks for its usual time, or else for
/// `nodes` positions. If it `resumes`, it builds on the last call, which was about the same game.
#[wasm_bindgen]
pub fn best(record: &str, level: &str, seed: &str, nodes: Option<u32>, resumes: bool) -> Result<String, JsError> {
    let deadline = now() + f64::from(THINKING_MS);
    let is_late = || now() >= deadline;
    let limit = nodes.map_or(Limit::Until(&is_late), |nodes| Limit::Nodes(nodes.into()));
    let (game, level) = (replay(record)?, level.parse()?);
    let seed = seed.parse().map_err(|_| JsError::new("the seed is not a whole number of at most 64 bits"))?;
    if !resumes {
        MEMORY.take();
    }
    let chosen = MEMORY.with_borrow_mut(|memory| choose_move_with(&game, level, seed, limit, memory));
    Ok(chosen.ok_or_else(|| JsError::new("the game is over"))?.to_string())
}

/// What the move `played` costs at the end of the game `record`, by the review's usual effort or in `nodes`
/// positions. The answer is JSON, with the better `move`, the `cost` and what each player `needs`.
#[wasm_bindgen]
pub fn appraise(record: &str, played: &str, nodes: Option<u32>) -> Result<String, JsError> {
    let found = internal::appraise(&replay(record)?, played.parse()?, nodes.map_or(REVIEW_NODES, u64::from));
    let found = found.ok_or_else(|| JsError::new("that move is not legal"))?;
    let needs = found.needs.iter().fold(String::new(), |list, need| format!("{list},{need}"));
    Ok(format!(r#"{{"move":"{}","cost":{},"needs":[{}]}}"#, found.best, found.cost, needs.trim_start_matches(',')))
}
