//! A line about a solved daily puzzle.

use tamarack_play::say;
use tamarack_play::sheets::share_daily::{Action, View};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, primary};
use crate::parts::fields;
use crate::parts::listed_game::thumbnail;
use crate::parts::words::{aside, nothing, share_result};

pub fn markup(view: &View) -> SheetMarkup {
    let contents = tag("p").text(say!("daily-result-help", link = view.has_link));
    let body = [
        tag("div.parcel").with([thumbnail(&view.marbles), contents, aside(say!("share-no-names"))]),
        tag("blockquote").text(&view.words),
        primary(buttons::of_sheet(&view.offers).plain(Action::CopyResult)).first(),
        share_result(&view.result),
        if view.is_copied_by_hand { fields::text_to_copy(say!("daily-result-text"), &view.line) } else { nothing() },
    ];
    SheetMarkup::new(say!("share"), body)
}
