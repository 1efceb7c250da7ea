//! The private link to the player's seats.

use tamarack_play::say;
use tamarack_play::sheets::make_pass::{Action, View};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, primary};
use crate::parts::invitation;
use crate::parts::words::{nothing, share_result, warning};

pub fn markup(view: &View) -> SheetMarkup {
    let pass = match &view.invitation {
        Some(pass) => {
            tag("div.group").with([invitation::qr_code(&pass.qr), invitation::link(pass), invitation::note(pass)])
        }
        None => nothing(),
    };
    let copy = primary(buttons::of_sheet(&view.offers).plain(Action::CopyLink)).first();
    SheetMarkup::new(
        say!("other-device"),
        [tag("p").text(&view.help), warning(&view.warning), pass, copy, share_result(&view.result)],
    )
}
