//! Storage, JSON, time and chance, and how the page was opened.

use std::rc::Rc;

use js_sys::{Array, Function, JSON, Object, Reflect};
use serde::Serialize;
use tamarack_play::app::Visit;
use tamarack_play::host::{Area, Host, Unavailable};
use tamarack_play::json::{DEEPEST, Json};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Storage, UrlSearchParams};

use super::dom::{all, window};
use super::{frame, sharing};

pub struct Browser;

/// Merely asking for storage throws in some frames, and a worker has none.
fn storage(area: Area) -> Result<Storage, Unavailable> {
    let window = web_sys::window().ok_or(Unavailable)?;
    let storage = match area {
        Area::Device => window.local_storage(),
        Area::Tab => window.session_storage(),
    };
    storage.ok().flatten().ok_or(Unavailable)
}

/// An object's property, if it is text.
fn text_of(object: &JsValue, property: &str) -> Option<String> {
    Reflect::get(object, &property.into()).ok()?.as_string()
}

/// A value of JavaScript's, down to `depth` levels of nesting.
pub fn json_of(value: &JsValue, depth: usize) -> Json {
    let plain =
        value.as_string().map(Json::Text).or(value.as_f64().map(Json::Number)).or(value.as_bool().map(Json::Bool));
    let Some(depth) = depth.checked_sub(1).filter(|_| value.is_object()) else { return plain.unwrap_or(Json::Null) };
    if Array::is_array(value) {
        return Json::List(value.unchecked_ref::<Array>().iter().map(|item| json_of(&item, depth)).collect());
    }
    Json::Object(
        entries(&Object::entries(value.unchecked_ref())).map(|(key, item)| (key, json_of(&item, depth))).collect(),
    )
}

/// The names and values in an array of pairs.
fn entries(pairs: &Array) -> impl Iterator<Item = (String, JsValue)> {
    pairs
        .iter()
        .map(JsCast::unchecked_into)
        .map(|pair: Array| (pair.get(0).as_string().unwrap_or_default(), pair.get(1)))
}

impl Host for Browser {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Unavailable> {
        storage(area)?.get_item(key).map_err(|_| Unavailable)
    }

    fn write(&self, area: Area, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        let storage = storage(area)?;
        value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)).map_err(|_| Unavailable)
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let storage = storage(Area::Device)?;
        (0..).map_while(|place| storage.key(place).transpose()).collect::<Result<_, _>>().map_err(|_| Unavailable)
    }

    fn parse_json(text: &str) -> Result<Json, String> {
        let value = JSON::parse(text).map(|value| json_of(&value, DEEPEST));
        value.map_err(|error| text_of(&error, "message").unwrap_or_default())
    }

    fn to_json(value: &Json) -> String {
        let value = value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok();
        value.and_then(|value| JSON::stringify(&value).ok()).unwrap_throw().into()
    }

    fn now(&self) -> f64 {
        js_sys::Date::now().floor()
    }

    fn random(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.now() as u64)
    }
}

/// Calls a method that returns a promise, and then `settled` with its value, or with `None` if the promise is broken
/// or this browser has no such method.
pub fn attempt(object: &JsValue, method: &str, argument: &JsValue, settled: Rc<dyn Fn(Option<JsValue>)>) {
    let call = |object: &JsValue, method: &str, first: &JsValue, second: &JsValue| {
        Reflect::get(object, &method.into()).ok()?.dyn_into::<Function>().ok()?.call2(object, first, second).ok()
    };
    let handler = |is_kept: bool| {
        let settled = settled.clone();
        Closure::<dyn Fn(JsValue)>::new(move |value| settled(Some(value).filter(|_| is_kept))).into_js_value()
    };
    let promise = call(object, method, argument, &JsValue::UNDEFINED);
    if promise.and_then(|promise| call(&promise, "then", &handler(true), &handler(false))).is_none() {
        settled(None);
    }
}

/// The clock that animation frames go by.
pub fn elapsed_ms() -> f64 {
    window().performance().unwrap_throw().now()
}

fn parameters(query: &str) -> Vec<(String, String)> {
    let pairs = Array::from(&UrlSearchParams::new_with_str(query.trim()).unwrap_throw());
    entries(&pairs).map(|(name, value)| (name, value.as_string().unwrap_or_default())).collect()
}

pub fn visit() -> Visit {
    let window = window();
    let navigation = window.performance().unwrap_throw().get_entries_by_type("navigation").get(0);
    let defaults = all("meta[name=tamarack-defaults]").find_map(|meta| meta.attribute("content"));
    let reduced_motion = window.match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    Visit {
        parameters: parameters(&window.location().search().unwrap_or_default()),
        fragment: sharing::fragment(),
        defaults: parameters(&defaults.unwrap_or_default()),
        // A frame cannot tell whether its host was reloaded.
        may_be_returning: frame::host().is_some() || text_of(&navigation, "type").as_deref() != Some("navigate"),
        reduced_motion: reduced_motion.is_some_and(|query| query.matches()),
    }
}
