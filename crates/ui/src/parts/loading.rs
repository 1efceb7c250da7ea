//! The sign that something is on its way.

use tamarack_play::words::Message;

use crate::markup::{Tag, tag};

/// Its place stays in the document, since a screen reader hears only changes to a live region.
pub fn sign(awaited: Option<&Message>) -> Tag {
    let sign = |message| tag("p").with([tag("i"), tag("i"), tag("i"), tag("span").text(message)]);
    tag("div.loading-sign").set("aria-live", "polite").with(awaited.map(sign))
}
