//! What is left to do once the picture shows an intent. Each chore is a task, so that none keeps a tap or a frame waiting.

use js_sys::{Function, JSON};
use wasm_bindgen::prelude::{Closure, wasm_bindgen};
use wasm_bindgen::{JsCast, JsValue};

use super::{Page, dom, with_page};

#[wasm_bindgen]
extern "C" {
    /// Unlike a timer's task, an urgent one of these goes ahead of whatever else is waiting.
    #[wasm_bindgen(js_namespace = scheduler, js_name = postTask, catch)]
    fn post_task(run: &Function, options: &JsValue) -> Result<JsValue, JsValue>;
}

const CHORES: &[fn(&mut Page)] =
    &[Page::settle, Page::write_markup, |_| dom::restyle(), |_| dom::lay_out(), Page::fit_board, |_| dom::lay_out()];

pub struct Chores {
    left: &'static [fn(&mut Page)],
    is_posted: bool,
    task: Closure<dyn Fn()>,
}

impl Chores {
    pub fn new() -> Self {
        let task = || {
            with_page(|page| {
                page.chores.is_posted = false;
                page.do_chore();
                page.post_chore();
            });
        };
        Self { left: &[], is_posted: false, task: Closure::new(task) }
    }
}

impl Page {
    /// Starts from the first, so that quick intents share the work.
    pub(super) fn start_chores(&mut self) {
        self.chores.left = CHORES;
        self.post_chore();
    }

    /// For what must not meet the page out of date.
    pub(super) fn finish_chores(&mut self) {
        while !self.chores.left.is_empty() {
            self.do_chore();
        }
    }

    fn do_chore(&mut self) {
        if let [chore, rest @ ..] = self.chores.left {
            self.chores.left = rest;
            chore(self);
        }
    }

    fn post_chore(&mut self) {
        let chores = &mut self.chores;
        if chores.is_posted || chores.left.is_empty() {
            return;
        }
        let options = JSON::parse(r#"{"priority":"user-blocking"}"#);
        chores.is_posted =
            options.and_then(|options| post_task(chores.task.as_ref().unchecked_ref(), &options)).is_ok();
        // Not every browser has a scheduler.
        if !chores.is_posted {
            self.finish_chores();
        }
    }
}
