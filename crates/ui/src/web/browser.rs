//! Storage, JSON, time and chance, and how the page was opened.

use js_sys::{Array, JSON, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tamarack_play::app::Visit;
use tamarack_play::host::{Area, Host, Unavailable};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Storage, UrlSearchParams};

use super::dom::window;

pub struct Browser;

/// Merely asking for storage throws in some frames.
fn storage(area: Area) -> Result<Storage, Unavailable> {
    let storage = match area {
        Area::Device => window().local_storage(),
        Area::Tab => window().session_storage(),
    };
    storage.ok().flatten().ok_or(Unavailable)
}

/// An object's property, if it is text.
pub fn text_of(object: &JsValue, property: &str) -> Option<String> {
    Reflect::get(object, &property.into()).ok()?.as_string()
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

    fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
        let value = JSON::parse(text).and_then(|value| Ok(serde_wasm_bindgen::from_value(value)?));
        value.map_err(|error| text_of(&error, "message").unwrap_or_default())
    }

    fn to_json<T: Serialize>(value: &T) -> String {
        let value = value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok();
        value.and_then(|value| JSON::stringify(&value).ok()).unwrap_throw().into()
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.now())
    }
}

/// The clock that animation frames go by.
pub fn elapsed_ms() -> f64 {
    window().performance().unwrap_throw().now()
}

pub fn visit() -> Visit {
    let window = window();
    let query = UrlSearchParams::new_with_str(&window.location().search().unwrap_or_default()).unwrap_throw();
    let pair = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        Some((entry.get(0).as_string()?, entry.get(1).as_string()?))
    };
    let navigation = window.performance().unwrap_throw().get_entries_by_type("navigation").get(0);
    // A frame cannot tell whether its host was reloaded.
    let is_framed = window.parent().ok().flatten().is_some_and(|parent| parent != window);
    Visit {
        parameters: Array::from(&query).iter().filter_map(pair).collect(),
        may_be_returning: is_framed || text_of(&navigation, "type").as_deref() != Some("navigate"),
        reduced_motion: window
            .match_media("(prefers-reduced-motion: reduce)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches()),
    }
}
