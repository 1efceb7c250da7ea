//! Finding the static markup, and changing it only where it differs, so that screen readers hear no repeats.

use gloo_events::{EventListener, EventListenerOptions};
use tamarack_play::colour::Colour;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, Window};

use super::{Page, with_page};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Makes the browser work out the styles now, and not in its next frame.
pub fn restyle() {
    by_id("headline").computed("display");
}

/// Makes the browser lay the page out now, and not in its next frame.
pub fn lay_out() {
    by_id("game").0.offset_top();
}

/// Handles an event for as long as the listener is kept. The handler may prevent the default.
pub fn on<E: JsCast + 'static>(target: &EventTarget, kind: &'static str, handle: fn(&mut Page, &E)) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, move |event| {
        with_page(|page| handle(page, event.unchecked_ref()));
    })
}

/// An element of the page.
#[derive(Clone, PartialEq)]
pub struct Node(pub HtmlElement);

/// The element with this id, which the markup is known to have.
pub fn by_id(id: &str) -> Node {
    Node(document().get_element_by_id(id).unwrap_throw().unchecked_into())
}

pub fn text_area(id: &str) -> web_sys::HtmlTextAreaElement {
    by_id(id).0.unchecked_into()
}

/// Every element that matches.
pub fn all(selector: &str) -> impl Iterator<Item = Node> {
    let found = document().query_selector_all(selector).unwrap_throw();
    (0..).map_while(move |place| found.get(place)).map(|node| Node(node.unchecked_into()))
}

/// A new element from the template with this id.
pub fn copy_of(template: &str) -> Node {
    let original = by_id(template).cast::<web_sys::HtmlTemplateElement>().content().first_element_child();
    Node(original.and_then(|item| document().import_node_with_deep(&item, true).ok()).unwrap_throw().unchecked_into())
}

/// The event's target, or the nearest element around it, that matches.
pub fn target_in(event: &Event, selector: &str) -> Option<Node> {
    let target: Element = event.target()?.dyn_into().ok()?;
    Some(Node(target.closest(selector).ok()??.unchecked_into()))
}

/// What has the focus. A frame that has lost it has none, and must not take it back from its host.
pub fn focused() -> Option<Node> {
    document()
        .active_element()
        .filter(|_| document().has_focus().unwrap_or(false))
        .map(|element| Node(element.unchecked_into()))
}

impl Node {
    /// The element as the type that its tag gives it.
    pub fn cast<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }

    /// The first element inside that matches, which the markup is known to have.
    pub fn part(&self, selector: &str) -> Self {
        Self(self.0.query_selector(selector).ok().flatten().unwrap_throw().unchecked_into())
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    /// Sets an attribute, or with `None` removes it.
    pub fn set_optional(&self, name: &str, value: Option<&str>) -> &Self {
        if self.attribute(name).as_deref() != value {
            value
                .map_or_else(|| self.0.remove_attribute(name), |value| self.0.set_attribute(name, value))
                .unwrap_throw();
        }
        self
    }

    pub fn set(&self, name: &str, value: &str) -> &Self {
        self.set_optional(name, Some(value))
    }

    /// Sets an attribute whose presence is its meaning.
    pub fn flag(&self, name: &str, is_set: bool) -> &Self {
        self.set_optional(name, is_set.then_some(""))
    }

    /// Sets an ARIA state.
    pub fn state(&self, name: &str, is_true: bool) -> &Self {
        self.set(name, if is_true { "true" } else { "false" })
    }

    pub fn show(&self, is_shown: bool) -> &Self {
        self.flag("hidden", !is_shown)
    }

    /// Unlike a disabled button, one marked this way keeps the focus.
    pub fn enable(&self, is_enabled: bool) -> &Self {
        self.state("aria-disabled", !is_enabled)
    }

    pub fn text(&self, text: &str) -> &Self {
        if self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
        self
    }

    pub fn style(&self, property: &str, value: &str) -> &Self {
        self.0.style().set_property(property, value).unwrap_throw();
        self
    }

    pub fn computed(&self, property: &str) -> Option<String> {
        window().get_computed_style(&self.0).ok()??.get_property_value(property).ok()
    }

    pub fn focus(&self) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.0.focus_with_options(&options);
    }

    /// Makes this icon a marble of that colour.
    pub fn marble(&self, colour: Colour) {
        if self.attribute("data-colour").as_deref() != Some(colour.word()) {
            self.set("data-colour", colour.word()).part("use").set("href", &format!("#symbol-{colour}"));
        }
    }

    /// Adds a copy of the template with this id.
    pub fn add(&self, template: &str) -> Self {
        Self(self.0.append_child(&copy_of(template).0).unwrap_throw().unchecked_into())
    }

    /// Makes the children one copy of the template for each item, and fills them in. Those it has are reused.
    pub fn list<T>(&self, template: &str, items: impl IntoIterator<Item = T>, mut fill: impl FnMut(&Self, T)) {
        let mut next = self.0.first_element_child();
        for item in items {
            let child = next.map_or_else(|| self.add(template), |child| Self(child.unchecked_into()));
            fill(&child, item);
            next = child.0.next_element_sibling();
        }
        while let Some(spare) = next {
            next = spare.next_element_sibling();
            spare.remove();
        }
    }
}
