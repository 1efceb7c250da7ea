//! Choosing a file to import, and the question before it replaces what is stored.

use tamarack_play::profile::export::MOST_MEGABYTES;
use tamarack_play::sheets::import::{Action, View};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, cancel, primary, row};
use crate::parts::fields;
use crate::parts::words::{alert, nothing};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let is_choosing = buttons.offer(Action::CheckImport).is_shown;
    let is_asking = buttons.offer(Action::ConfirmImport).is_shown;
    let body = [
        if is_choosing { source(buttons.plain(Action::CheckImport)) } else { nothing() },
        alert(&view.message).flag("data-warns", is_choosing),
        if is_asking { row([cancel(), primary(buttons.plain(Action::ConfirmImport))]) } else { nothing() },
    ];
    SheetMarkup::new(say!("import"), body)
}

fn source(check: Tag) -> Tag {
    let chooser = tag("input#import-file").set("type", "file").set("accept", ".json,.txt,application/json,text/plain");
    tag("div#import-source")
        .with([
            tag("label").set("for", "import-file").text(say!("import-file", megabytes = MOST_MEGABYTES)),
            chooser.first(),
        ])
        .with(fields::text_to_paste(say!("import-text"), |text| app::Action::of_sheet(Action::Write(text))))
        .with([check])
}
