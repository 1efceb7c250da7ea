//! Choosing a language. Each is named in itself, and a globe leads here, so nothing needs reading on the way.

use tamarack_play::sheets::language::{Action, View};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::choices::choice;

pub fn markup(view: &View) -> SheetMarkup {
    let language = |(code, name): &(String, String)| {
        let is_chosen = *code == view.chosen;
        choice(app::Action::of_sheet(Action::Pick(code.clone())), is_chosen)
            .flag("data-first", is_chosen)
            .set("lang", &**code)
            .text(&**name)
    };
    SheetMarkup::new(say!("language"), [tag("div.entries").with(view.languages.iter().map(language))])
}
