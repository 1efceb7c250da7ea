//! The link or the text of a game.

use tamarack_play::sheets::share::{Action, View};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, row};
use crate::parts::fields;
use crate::parts::words::{aside, nothing, share_result};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let own_name = match &view.own_name {
        Some(name) => fields::name(say!("own-name"), name, |name| app::Action::of_sheet(Action::Rename(name))),
        None => nothing(),
    };
    let body = [
        tag("p").text(say!("share-help")),
        fields::text_to_copy(say!("share-text"), &*view.text),
        share_result(&view.result),
        row([buttons.plain(Action::CopyLink), buttons.plain(Action::CopyText)]),
        aside(&view.names).shown(view.names.is_some()),
        own_name,
        aside(say!("share-text-help", link = buttons.offer(Action::CopyLink).is_shown)),
    ];
    SheetMarkup::new(say!("share"), body)
}
