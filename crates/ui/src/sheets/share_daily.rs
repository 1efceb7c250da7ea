//! A line about a solved daily puzzle.

use tamarack_play::say;
use tamarack_play::sheets::share_daily::{Action, View};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::words::share_result;
use crate::parts::{buttons, fields};

pub fn markup(view: &View) -> SheetMarkup {
    let body = [
        tag("p").text(say!("daily-result-help")),
        fields::text_to_copy(say!("daily-result-text"), &view.line),
        share_result(&view.result),
        buttons::of_sheet(&view.offers).plain(Action::CopyResult),
    ];
    SheetMarkup::new(say!("share"), body)
}
