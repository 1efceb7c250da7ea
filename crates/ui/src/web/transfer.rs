//! Export and import, as a file or by copy and paste.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use tamarack_play::host::Host;
use tamarack_play::json::InJson;
use tamarack_play::store::{Export, MOST_BYTES};
use tamarack_play::text::menu;
use tamarack_play::text::notices::Refusal;
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlInputElement, Url};

use super::browser::{Browser, attempt};
use super::dom::{by_id, copy_of, on, text_area};
use super::{Page, with_page};

pub fn listen() -> Vec<EventListener> {
    vec![on(&by_id("import-file").0, "change", |page, _: &Event| page.check_import_file())]
}

impl Page {
    pub(super) fn export(&mut self) {
        let text = Browser::to_json(&self.app.export().write());
        text_area("exported").set_value(&text);
        by_id("exported-message").text("");

        let options = BlobPropertyBag::new();
        options.set_type("application/json");
        let file = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
        if let Ok(url) = file.and_then(|file| Url::create_object_url_with_blob(&file)) {
            let holder = by_id("export");
            holder.attribute("data-file").iter().for_each(|earlier| _ = Url::revoke_object_url(earlier));
            holder.set("data-file", &url);
            // Off the page, so that its click does not reach the handler that is still running.
            copy_of("download-template").set("href", &url).0.click();
        }
    }

    pub(super) fn reset_import(&mut self) {
        text_area("import-text").set_value("");
        self.show_import(None, "", false);
    }

    pub(super) fn check_pasted_import(&mut self) {
        self.offer_import(Export::read::<Browser>(text_area("import-text").value().as_bytes()));
    }

    fn check_import_file(&mut self) {
        let input = by_id("import-file").cast::<HtmlInputElement>().clone();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again, once it is mended, would not be noticed.
        input.set_value("");
        if file.size() > MOST_BYTES as f64 {
            return self.offer_import(Err(Refusal::TooLarge));
        }
        let check = |bytes: Option<JsValue>| {
            let export = bytes.map(|bytes| Export::read::<Browser>(&Uint8Array::new(&bytes).to_vec()));
            with_page(|page| page.offer_import(export.unwrap_or(Err(Refusal::Unreadable))));
        };
        attempt(&file, "arrayBuffer", &JsValue::UNDEFINED, Rc::new(check));
    }

    fn offer_import(&mut self, export: Result<Export, Refusal>) {
        match export {
            Ok(export) => {
                let question = menu::import_question(&self.app.export(), &export);
                self.show_import(Some(export), &question, false);
                by_id("cancel-import").focus();
            }
            Err(refusal) => self.show_import(None, &refusal.to_string(), true),
        }
    }

    pub(super) fn confirm_import(&mut self) {
        let Some(export) = self.dialogs.import.take() else { return };
        let is_stored = self.app.import(&export);
        self.refresh();
        self.show_import(None, menu::imported(is_stored), !is_stored);
        by_id("import-source").show(false);
        by_id("import").part("header button").focus();
    }

    fn show_import(&mut self, waiting: Option<Export>, message: &str, warns: bool) {
        by_id("import-source").show(waiting.is_none());
        by_id("import-question").show(waiting.is_some());
        by_id("import-message").text(message).flag("data-warns", warns);
        self.dialogs.import = waiting;
    }
}
