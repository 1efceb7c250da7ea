//! The Menu.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::sheets::menu::{Action, View};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary, row};

pub fn markup(page: &Page, view: &View, in_toolbar: &[Tool]) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let tools = buttons::tools(page);
    let mut entries: Vec<Tag> = Vec::new();
    for action in view.offers.actions().cloned() {
        let entry = buttons.plain(action.clone()).flag("data-first", entries.is_empty());
        match action {
            Action::NewGame => entries.push(primary(entry)),
            // The game's own tools stand before the entries that every menu ends with.
            Action::Settings => entries.extend([tools.plain(Tool::Review), tools.plain(Tool::Share), entry]),
            _ => entries.push(entry),
        }
    }
    let folded = Tool::TOOLBAR.into_iter().filter(|tool| !in_toolbar.contains(tool));
    let toolbar = row(folded.map(|tool| buttons::tool_icon(page, tool)));
    SheetMarkup::new(say!("menu"), [tag("div.entries").with(entries), toolbar])
}
