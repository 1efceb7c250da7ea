//! Placing the focus. A frame that has lost it must not take it back from its host.

use gloo_utils::document;
use tamarack_play::context::Place;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::dom::find;

/// Where the focus was before an update.
pub struct Focus {
    was_in_page: bool,
}

fn is_inside(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| is_inside(element, "#page"))
}

impl Focus {
    pub fn remember() -> Self {
        Self { was_in_page: focused().is_some() }
    }

    /// If the element that had the focus is gone or hidden, moves the focus to what comes first.
    pub fn restore_if_lost(self) {
        if self.was_in_page && focused().is_none_or(|element| is_inside(&element, "[hidden], [inert]")) {
            Self::go_to(Place::Screen);
        }
    }

    pub fn go_to(place: Place) {
        if !document().has_focus().unwrap_or(false) {
            return;
        }
        let candidates: &[&str] = match place {
            Place::Screen => {
                &["dialog[open] [data-first]", "dialog[open] button", "main [data-first]", "[data-cursor]"]
            }
            Place::Board => &["[data-cursor]"],
            Place::MoveField => &["#typed"],
        };
        if let Some(target) = candidates.iter().find_map(|selector| find::<HtmlElement>(selector)) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(find::<Element>("[data-room=scrolling]").is_none());
            target.focus_with_options(&options).ok();
        }
    }
}
