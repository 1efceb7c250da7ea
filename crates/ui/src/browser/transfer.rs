//! Handing text to the share sheet, the clipboard or a file, and taking files in.

use std::cell::RefCell;

use gloo_file::{Blob, File, ObjectUrl};
use gloo_utils::document;
use js_sys::Promise;
use serde::Serialize;
use tamarack_play::app::{Command, Handover};
use tamarack_play::profile::export::{MOST_MEGABYTES, Refusal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, HtmlInputElement, HtmlTextAreaElement};

use super::dom::find;
use crate::page::send;

// Either may be missing or refused, which comes back as an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_share_sheet(data: JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

#[derive(Serialize)]
struct Shared<'a> {
    url: &'a str,
}

thread_local! {
    /// It must outlive the start of its download.
    static LAST_FILE: RefCell<Option<ObjectUrl>> = RefCell::default();
}

async fn outcome(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

pub fn share(url: String) {
    let sheet = open_share_sheet(serde_wasm_bindgen::to_value(&Shared { url: &url }).unwrap_throw());
    let is_cancelled = |error: &JsValue| error.unchecked_ref::<js_sys::Error>().name() == "AbortError";
    spawn_local(async move {
        match outcome(sheet).await {
            Ok(_) => send(Command::HandedOver(Handover::Shared)),
            Err(error) if is_cancelled(&error) => send(Command::HandedOver(Handover::Cancelled)),
            Err(_) => copy(&url),
        }
    });
}

pub fn copy(text: &str) {
    find::<HtmlTextAreaElement>("dialog textarea").iter().for_each(HtmlTextAreaElement::select);
    let written = outcome(write_to_clipboard(text));
    spawn_local(async { send(Command::HandedOver(written.await.map_or(Handover::ByHand, |_| Handover::Copied))) });
}

/// Copies the text that the open sheet shows.
pub fn copy_shown() {
    find::<HtmlTextAreaElement>("dialog textarea").iter().for_each(|area| copy(&area.value()));
}

pub fn download(text: &str) {
    let (url, link) = (
        ObjectUrl::from(Blob::new_with_options(text, Some("application/json"))),
        document().create_element("a").unwrap_throw(),
    );
    let _ = (link.set_attribute("href", &url), link.set_attribute("download", "tamarack-lake.json"));
    link.unchecked_ref::<HtmlElement>().click();
    LAST_FILE.set(Some(url));
}

pub fn read_file(chooser: &HtmlInputElement) {
    let Some(file) = chooser.files().and_then(|files| files.get(0)).map(File::from) else { return };
    // Otherwise choosing the same file again, once it is mended, would not be noticed.
    chooser.set_value("");
    spawn_local(async move {
        send(Command::ImportFile(match file.size() > MOST_MEGABYTES as u64 * 1_000_000 {
            true => Err(Refusal::TooLarge),
            false => gloo_file::futures::read_as_text(&file).await.or(Err(Refusal::Unreadable)),
        }));
    });
}

pub fn load_portraits(load: &js_sys::Function) {
    let loading = outcome(load.call0(&JsValue::NULL).map(JsCast::unchecked_into));
    spawn_local(async { _ = loading.await.inspect_err(|_| send(Command::PortraitsFailed)) });
}

/// The text of a file of the build, unless it cannot be had whole.
pub fn fetch_text(fetch: &js_sys::Function, name: &str) -> impl Future<Output = Option<String>> + use<> {
    let fetching = outcome(fetch.call1(&JsValue::NULL, &name.into()).map(JsCast::unchecked_into));
    async { fetching.await.ok()?.as_string() }
}
