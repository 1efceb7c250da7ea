//! Storage, time and chance for the app, how the page was opened, and whether it is being looked at.

use gloo_utils::{document, document_element, window};
use js_sys::{Array, Date, Reflect};
use tamarack_play::profile::{Area, Host, Unavailable};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Element, Event, Storage, Url, UrlSearchParams};

use super::dom::{find, on};
use super::host::{Embedder, is_framed};
use super::report::{Report, Sender};

pub struct Device {
    host: Embedder,
}

impl Device {
    pub fn new(host: Embedder) -> Self {
        Self { host }
    }

    /// Merely asking for storage throws in some frames.
    fn storage(&self, area: Area) -> Result<Storage, Unavailable> {
        let storage = match area {
            Area::Tab => window().session_storage().ok().flatten(),
            Area::Device => self.host.store().or_else(|| window().local_storage().ok()?),
        };
        storage.ok_or(Unavailable)
    }
}

impl Host for Device {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Unavailable> {
        self.storage(area)?.get_item(key).or(Err(Unavailable))
    }

    fn write(&self, area: Area, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        let storage = self.storage(area)?;
        let written = match value {
            Some(value) => storage.set_item(key, value),
            None => storage.remove_item(key),
        };
        written.or(Err(Unavailable))
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let storage = self.storage(Area::Device)?;
        let mut keys = Vec::new();
        while let Some(key) = storage.key(keys.len() as u32).or(Err(Unavailable))? {
            keys.push(key);
        }
        Ok(keys)
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn zone(&self) -> i32 {
        -Date::new_0().get_timezone_offset() as i32
    }

    fn random(&self) -> u64 {
        getrandom::u64().unwrap_throw()
    }
}

pub(super) fn listen(sender: Sender) {
    let report_visibility = move |_: &Event| sender.send(Report::Visible(is_visible()));
    on(&window(), "pageshow", report_visibility);
    on(&document(), "visibilitychange", report_visibility);
    on(&document(), "fullscreenchange", move |_: &Event| sender.send(Report::Fullscreen(is_fullscreen())));
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn has_fullscreen() -> bool {
    document().fullscreen_enabled()
}

fn is_fullscreen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn toggle_fullscreen() {
    if is_fullscreen() {
        document().exit_fullscreen();
    } else {
        document_element().request_fullscreen().ok();
    }
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    query.is_some_and(|query| query.matches())
}

/// The names and values of a query such as `players=3&level=hard`.
fn parameters(query: &str) -> Vec<(String, String)> {
    let pairs = Array::from(&UrlSearchParams::new_with_str(query.trim()).unwrap_throw());
    serde_wasm_bindgen::from_value(pairs.into()).unwrap_throw()
}

fn meta(name: &str) -> String {
    find::<Element>(&format!("meta[name={name}]")).and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

pub fn address_parameters() -> Vec<(String, String)> {
    parameters(&window().location().search().unwrap_or_default())
}

pub fn address_fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The host's defaults, followed by the page's own.
pub fn defaults(host: &Embedder) -> Vec<(String, String)> {
    parameters(&format!("{}&{}", host.defaults().unwrap_or_default(), meta("tamarack-defaults").trim()))
}

/// The server that the page itself names. The address is never asked, since a link could then send the key elsewhere.
pub fn server() -> Option<String> {
    let (_, named) = parameters(&meta("tamarack-defaults")).into_iter().rfind(|(name, _)| name == "server")?;
    let server = Url::new_with_base(named.trim(), &window().location().href().ok()?).ok()?;
    let address = format!("{}{}/", server.origin(), server.pathname().trim_end_matches('/'));
    (!named.trim().is_empty() && address.starts_with("http")).then_some(address)
}

/// The code and the name of each language in the build.
pub fn languages() -> Vec<(String, String)> {
    parameters(&meta("tamarack-languages"))
}

/// The page's address, if somebody else could open it.
pub fn public_address() -> Option<String> {
    let location = window().location();
    let address = location.origin().ok()? + &location.pathname().ok()?;
    (address.starts_with("http") && !is_framed()).then_some(address)
}

/// Whether the page may have been reloaded or gone back to. A frame cannot tell whether its host was.
pub fn may_be_returning() -> bool {
    let navigation = window().performance().unwrap_throw().get_entries_by_type("navigation").get(0);
    let is_fresh = Reflect::get(&navigation, &"type".into()).is_ok_and(|kind| kind == "navigate");
    is_framed() || !is_fresh
}
