//! Places to write in, and to copy from.

use tamarack_play::app::Action;
use tamarack_play::say;
use tamarack_play::words::Message;
use tamarack_table::Name;

use super::words::two_lines;
use crate::markup::{Content, Tag, tag};

/// It has no `maxlength`, which would count UTF-16 units and cut a flag in half. The app cuts what is too long.
pub fn name(label: Message, name: &str, rename: fn(String) -> Action) -> Tag {
    let field = tag("input").set_all([("type", "text"), ("autocomplete", "off"), ("dir", "auto"), ("value", name)]);
    let limit = say!("name-length", most = Name::MOST_LETTERS);
    tag("label.field").with(two_lines(label, limit)).with([field.on_input(rename)])
}

/// The field for typed moves. It covers its card while it has the focus.
pub fn typed_move() -> Tag {
    let field = tag("input#typed")
        .set_all([("autocomplete", "off"), ("autocapitalize", "off"), ("spellcheck", "false"), ("maxlength", "80")])
        .set_all([("enterkeyhint", "send"), ("aria-keyshortcuts", "T"), ("aria-describedby", "typing-help")])
        .set("placeholder", say!("typing-example"));
    tag("div#typing").with([
        tag("label").set("for", "typed").text(say!("type-move")),
        field,
        tag("p#typing-help").shown(false).text(say!("typing-help")),
    ])
}

pub fn text_to_copy(label: Message, text: impl Into<Content>) -> Tag {
    tag("textarea").label(label).flag("readonly", true).set("value", text)
}

/// A label, and its text area.
pub fn text_to_paste(label: Message, write: fn(String) -> Action) -> [Tag; 2] {
    [tag("label").set("for", "written").text(label), tag("textarea#written").set("spellcheck", false).on_input(write)]
}
