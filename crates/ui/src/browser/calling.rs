//! Calling the player back to a game online: by the tab's title and icon, and by pushed notices.

use js_sys::Promise;
use tamarack_play::context::PushObstacle;
use tamarack_protocol::Subscription;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::dom::settled;
use super::report::{Report, Sender};

#[wasm_bindgen]
extern "C" {
    /// The `Caller` of `www/calling.js`.
    pub type Caller;
    /// Without words, the tab is as usual again.
    #[wasm_bindgen(method, js_name = markTab)]
    pub fn mark_tab(this: &Caller, words: Option<String>);
    #[wasm_bindgen(method, js_name = obstacle)]
    fn obstacle_name(this: &Caller) -> Option<String>;
    #[wasm_bindgen(method, catch, js_name = subscribe)]
    fn begin_subscribing(this: &Caller, key: &str) -> Result<Promise, JsValue>;
}

impl Caller {
    pub fn obstacle(&self) -> Option<PushObstacle> {
        self.obstacle_name()?.parse().ok()
    }

    pub fn subscribe(&self, sender: Sender, key: &str, text: String) {
        let subscribing = settled(self.begin_subscribing(key));
        spawn_local(async move {
            let answer = match subscribing.await {
                Ok(parts) => serde_wasm_bindgen::from_value::<Vec<String>>(parts)
                    .ok()
                    .and_then(|parts| {
                        let [endpoint, p256dh, auth] = parts.try_into().ok()?;
                        Some(Subscription { endpoint, p256dh, auth, text })
                    })
                    .ok_or(PushObstacle::Failed),
                Err(obstacle) => {
                    Err(obstacle.as_string().and_then(|name| name.parse().ok()).unwrap_or(PushObstacle::Failed))
                }
            };
            sender.send(Report::Subscribed(answer));
        });
    }
}
