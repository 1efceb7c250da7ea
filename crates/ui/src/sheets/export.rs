//! The exported text, for frames that block the download.

use tamarack_play::say;
use tamarack_play::sheets::export::{Action, View};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::words::{aside, share_result};
use crate::parts::{buttons, fields};

pub fn markup(view: &View) -> SheetMarkup {
    let body = [
        tag("p").text(say!("export-help")),
        fields::text_to_copy(say!("export-text"), &*view.text),
        share_result(&view.result),
        buttons::of_sheet(&view.offers).plain(Action::CopyExport).first(),
        aside(say!("export-advice")),
    ];
    SheetMarkup::new(say!("export"), body)
}
