//! What sharing a game will send, and the ways to send it.

use tamarack_play::sheets::share::{Action, View};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, primary};
use crate::parts::fields;
use crate::parts::listed_game::thumbnail;
use crate::parts::words::{aside, nothing, share_result};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let has_link = buttons.offer(Action::SendLink).is_shown;
    let names = view.names.clone().unwrap_or(say!("share-no-names"));
    let own_name = match &view.own_name {
        Some(name) => fields::name(say!("own-name"), name, |name| app::Action::of_sheet(Action::Rename(name))),
        None => nothing(),
    };
    let body = [
        tag("div.parcel").with([thumbnail(&view.marbles), tag("p").text(&view.contents), aside(names)]),
        own_name,
        primary(buttons.plain(if has_link { Action::SendLink } else { Action::CopyText })).first(),
        share_result(&view.result),
        if view.is_copied_by_hand { fields::text_to_copy(say!("share-text"), &*view.text) } else { nothing() },
        if has_link {
            tag("div.row.quiet").with([buttons.plain(Action::CopyLink), buttons.plain(Action::CopyText)])
        } else {
            nothing()
        },
        aside(say!("share-text-help")).shown(view.is_text),
    ];
    SheetMarkup::new(say!("share"), body)
}
