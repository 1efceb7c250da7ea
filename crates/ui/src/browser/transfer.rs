//! Sending text to the share sheet, the clipboard or a file, and reading a file that the player has chosen.

use gloo_file::futures::read_as_text;
use gloo_file::{Blob, File, ObjectUrl};
use gloo_utils::document;
use js_sys::Promise;
use serde::Serialize;
use tamarack_play::context::ShareResult;
use tamarack_play::profile::export::{MOST_MEGABYTES, Refusal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, HtmlInputElement, HtmlTextAreaElement};

use super::dom::{find, settled};
use super::report::{Report, Sender};

// Either may be missing or refused, which comes back as an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_share_sheet(data: JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

#[derive(Serialize)]
struct ShareData<'a> {
    url: &'a str,
}

pub struct Transfer {
    sender: Sender,
    /// It must outlive the start of its download.
    last_file: Option<ObjectUrl>,
}

impl Transfer {
    pub fn new(sender: Sender) -> Self {
        Self { sender, last_file: None }
    }

    /// Offers a link to the system's share sheet, or else copies it.
    pub fn share(&self, url: String) {
        let sender = self.sender;
        let sheet = open_share_sheet(serde_wasm_bindgen::to_value(&ShareData { url: &url }).unwrap_throw());
        let is_cancelled = |error: &JsValue| error.unchecked_ref::<js_sys::Error>().name() == "AbortError";
        spawn_local(async move {
            match settled(sheet).await {
                Ok(_) => sender.send(Report::Shared(ShareResult::Shared)),
                Err(error) if is_cancelled(&error) => sender.send(Report::Shared(ShareResult::Cancelled)),
                Err(_) => copy(sender, &url),
            }
        });
    }

    pub fn copy(&self, text: &str) {
        copy(self.sender, text);
    }

    pub fn download(&mut self, text: &str) {
        let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/json")));
        let link: HtmlElement = document().create_element("a").unwrap_throw().unchecked_into();
        link.set_attribute("href", &url).unwrap_throw();
        link.set_attribute("download", "tamarack-lake.json").unwrap_throw();
        link.click();
        self.last_file = Some(url);
    }
}

fn copy(sender: Sender, text: &str) {
    let writing = settled(write_to_clipboard(text));
    spawn_local(async move {
        if writing.await.is_ok() {
            return sender.send(Report::Shared(ShareResult::Copied));
        }
        // The text is shown once the app has heard this, so that the player can copy the selection.
        sender.send(Report::Shared(ShareResult::ByHand));
        if let Some(area) =
            find::<HtmlTextAreaElement>("dialog textarea[readonly]").or_else(|| find("textarea[readonly]"))
        {
            area.focus().ok();
            area.select();
        }
    });
}

pub(super) fn read_file(sender: Sender, chooser: &HtmlInputElement) {
    let Some(file) = chooser.files().and_then(|files| files.get(0)).map(File::from) else { return };
    // Otherwise choosing the same file again, once it is mended, would not be noticed.
    chooser.set_value("");
    spawn_local(async move { sender.send(Report::FileRead(text_of(&file).await)) });
}

async fn text_of(file: &File) -> Result<String, Refusal> {
    if file.size() > MOST_MEGABYTES as u64 * 1_000_000 {
        return Err(Refusal::TooLarge);
    }
    read_as_text(file).await.or(Err(Refusal::Unreadable))
}
