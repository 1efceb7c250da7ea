//! Texts.

use tamarack_play::exercises::day::Day;
use tamarack_play::words::Message;

use crate::markup::{Content, DateStyle, Tag, tag};

/// It keeps a place among its siblings, so that those after it are not replaced.
pub fn nothing() -> Tag {
    tag("")
}

pub fn text(content: impl Into<Content>) -> Tag {
    nothing().text(content)
}

/// A name, with a note in small print.
pub fn two_lines(name: impl Into<Content>, note: impl Into<Content>) -> [Tag; 3] {
    [tag("span.name").text(name), text(" "), tag("small").text(note)]
}

pub fn date(day: Day, style: DateStyle) -> Content {
    Content::Date(day.start_ms(), style)
}

pub fn aside(note: impl Into<Content>) -> Tag {
    tag("p.aside").text(note)
}

/// A screen reader interrupts itself for it.
pub fn alert(message: impl Into<Content>) -> Tag {
    tag("p.message").set("role", "alert").text(message)
}

pub fn warning(message: impl Into<Content>) -> Tag {
    alert(message).flag("data-warns", true)
}

/// What became of a text that was shared or copied.
pub fn share_result(message: &Option<Message>) -> Tag {
    tag("p#shared-message.message").set("aria-live", "polite").text(message)
}
