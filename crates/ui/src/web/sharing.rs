//! Handing a game over, as a link or as text, and opening one.

use std::rc::Rc;

use gloo_events::EventListener;
use serde::Serialize;
use tamarack_play::app::Command;
use tamarack_play::link::Link;
use tamarack_play::text::menu;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::browser::attempt;
use super::dom::{by_id, on, text_area, window};
use super::{Page, frame};

#[derive(Serialize)]
struct Shared {
    url: String,
}

pub fn listen() -> Vec<EventListener> {
    vec![on(&window(), "hashchange", |page, _: &Event| {
        // If the new link is refused, the address goes back to the game on the board.
        page.fragments = None;
        page.begin(Command::Fragment(fragment()));
    })]
}

/// The address's fragment, as this side of a game by link should see it.
pub fn fragment() -> String {
    let own_side = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    own_side.unwrap_or_else(|| window().location().hash().unwrap_or_default())
}

/// The page's address without its parameters, if somebody else could open it.
fn public_address() -> Option<String> {
    let location = window().location();
    let address = location.origin().ok()? + &location.pathname().ok()?;
    (address.starts_with("http") && frame::host().is_none()).then_some(address)
}

/// Copies the text area with this id, and says in the message after it how that went.
pub fn copy(id: &'static str) {
    let area = text_area(id);
    area.select();
    // Only secure pages have a clipboard, and a frame may be refused it.
    let report = move |copied: Option<JsValue>| {
        by_id(&format!("{id}-message")).text(if copied.is_some() { menu::COPIED } else { menu::COPY_BY_HAND });
    };
    attempt(&window().navigator().clipboard(), "writeText", &area.value().into(), Rc::new(report));
}

impl Page {
    /// Keeps the link to send in the address bar, and this side's own view of it for a reload.
    pub(super) fn follow_with_address(&mut self) {
        let fragments = self.app.fragments();
        if std::mem::replace(&mut self.fragments, fragments) == self.fragments {
            return;
        }
        let (Ok(history), Ok(address)) = (window().history(), window().location().href()) else { return };
        let _ = match (&self.fragments, address.split_once('#')) {
            (Some((to_send, own_side)), _) => {
                history.replace_state_with_url(&own_side.into(), "", Some(&format!("#{to_send}")))
            }
            // The address is the game's only home, so Back must lead to it again.
            (None, Some((bare, _))) => history.push_state_with_url(&JsValue::NULL, "", Some(bare)),
            (None, None) => Ok(()),
        };
    }

    /// Fills the dialog, and hands the game to the system's share sheet or else the clipboard.
    pub(super) fn share(&mut self, as_text: bool) {
        let link = self.app.link_to_send();
        let url = public_address().map(|address| format!("{address}#{}", link.fragment()));
        by_id("copy-link").show(url.is_some());
        by_id("shared-message").text("");
        let url = url.filter(|_| !as_text);
        text_area("shared").set_value(&url.clone().unwrap_or_else(|| link.record.to_string()));
        let sheet = url.and_then(|url| serde_wasm_bindgen::to_value(&Shared { url }).ok());
        let or_copy = |shared: Option<JsValue>| shared.map_or_else(|| copy("shared"), drop);
        match sheet.filter(|_| !self.dialogs.has_offered_sheet) {
            Some(data) => attempt(&window().navigator(), "share", &data, Rc::new(or_copy)),
            None => copy("shared"),
        }
        self.dialogs.has_offered_sheet = true;
        self.command(Command::Sent);
    }

    pub(super) fn open_pasted_game(&mut self) {
        match Link::read_pasted(&text_area("pasted").value()) {
            Ok(link) => self.begin(Command::OpenLink(Box::new(link))),
            Err(fault) => _ = by_id("pasted-message").text(&fault.to_string()),
        }
    }
}
