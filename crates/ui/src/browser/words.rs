//! Turns messages into text, through the catalogue that `www/words.js` has loaded.

use js_sys::{Array, Object, Promise, Reflect};
use tamarack_play::board::typed::Vocabulary;
use tamarack_play::say;
use tamarack_play::words::{Argument, Message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::report::{Report, Sender};

#[wasm_bindgen]
extern "C" {
    pub type Words;
    #[wasm_bindgen(method, getter)]
    pub fn language(this: &Words) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn wanted(this: &Words) -> String;
    /// The tag that dates and numbers follow.
    #[wasm_bindgen(method, getter)]
    pub fn locale(this: &Words) -> String;
    /// The day on which the player's week begins, from 0 for Monday.
    #[wasm_bindgen(method, getter, js_name = firstWeekday)]
    pub fn first_weekday(this: &Words) -> usize;
    #[wasm_bindgen(method)]
    pub fn number(this: &Words, number: f64) -> String;
    #[wasm_bindgen(method)]
    fn isolate(this: &Words, text: &str) -> JsValue;
    #[wasm_bindgen(method)]
    fn pick(this: &Words, code: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn format(this: &Words, id: &str, values: &Object) -> JsValue;
    #[wasm_bindgen(method)]
    fn list(this: &Words, items: Array) -> JsValue;
    #[wasm_bindgen(method)]
    fn join(this: &Words, sentences: Array) -> String;
}

impl Words {
    /// The sentences, one after another.
    pub fn text(&self, sentences: &[Message]) -> String {
        self.join(sentences.iter().map(|message| self.sentence(message)).collect())
    }

    fn sentence(&self, message: &Message) -> JsValue {
        let values = Object::new();
        for (name, argument) in &message.arguments {
            Reflect::set(&values, &JsValue::from_str(name), &self.value(argument)).unwrap_throw();
        }
        self.format(message.id, &values)
    }

    fn value(&self, argument: &Argument) -> JsValue {
        match argument {
            &Argument::Number(number) => number.into(),
            Argument::Text(text) => self.isolate(text),
            Argument::Message(message) => self.sentence(message),
            Argument::List(items) => self.list(items.iter().map(|item| self.value(item)).collect()),
        }
    }

    /// The words that can be typed in the language in use.
    pub fn vocabulary(&self) -> Vocabulary {
        let words = |message| self.text(&[message]);
        let queries = [say!("typed-marbles"), say!("typed-moves"), say!("typed-last"), say!("typed-board")];
        Vocabulary { queries: queries.map(words), fillers: words(say!("typed-fillers")) }
    }

    /// Only a failure is reported from here. `www/words.js` announces every catalogue that arrives.
    pub fn switch_to(&self, sender: Sender, code: &str) {
        let loading = JsFuture::from(self.pick(code));
        spawn_local(async move {
            if loading.await.is_err() {
                sender.send(Report::CatalogueFailed);
            }
        });
    }
}
