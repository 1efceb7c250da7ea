//! Files of the build that are loaded after the start.

use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;

use super::dom::settled;
use super::report::{Report, Sender};

/// Functions of `www/boot.js` that return promises.
pub struct Loaders {
    pub portraits: Function,
    pub text: Function,
}

impl Loaders {
    pub fn load_portraits(&self, sender: Sender) {
        let loading = settled(self.portraits.call0(&JsValue::NULL).map(JsCast::unchecked_into));
        spawn_local(async move {
            if loading.await.is_err() {
                sender.send(Report::PortraitsFailed);
            }
        });
    }

    pub fn load_puzzles(&self, file: String, sender: Sender) {
        let fetching = settled(self.text.call1(&JsValue::NULL, &file.as_str().into()).map(JsCast::unchecked_into));
        spawn_local(async move {
            let text = fetching.await.ok().and_then(|text| text.as_string());
            sender.send(Report::PuzzlesFetched { file, text });
        });
    }
}
