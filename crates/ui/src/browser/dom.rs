//! Finding elements, and listening to them.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use js_sys::Promise;
use tamarack_engine::Hole;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, EventTarget, HtmlElement};

/// Handles an event from now on, before its target does. The handler may prevent the default.
pub fn on<E: JsCast>(target: &EventTarget, kind: &'static str, handle: impl Fn(&E) + 'static) {
    let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    EventListener::new_with_options(target, kind, options, move |event| handle(event.unchecked_ref())).forget();
}

/// Waits for what a call has promised. The call may have thrown instead.
pub async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// The element with this id, which every screen has.
pub fn by_id(id: &str) -> HtmlElement {
    document().get_element_by_id(id).unwrap_throw().unchecked_into()
}

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// The event's target, or the nearest element around it, that matches.
pub fn target_in<T: JsCast>(event: &Event, selector: &str) -> Option<T> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn is_in(event: &Event, selector: &str) -> bool {
    target_in::<Element>(event, selector).is_some()
}

/// The hole whose button is the event's target.
pub fn hole_of(event: &Event) -> Option<Hole> {
    target_in::<Element>(event, "[data-hole]")?.get_attribute("data-hole")?.parse().ok()
}

pub fn style_of(element: &Element, property: &str) -> Option<String> {
    window().get_computed_style(element).ok()??.get_property_value(property).ok()
}
