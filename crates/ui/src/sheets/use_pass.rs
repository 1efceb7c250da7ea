//! Taking over the seats of another device.

use tamarack_play::say;
use tamarack_play::sheets::use_pass::{Action, View};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, primary};
use crate::parts::words::warning;

pub fn markup(view: &View) -> SheetMarkup {
    let bring = primary(buttons::of_sheet(&view.offers).plain(Action::BringSeats)).first();
    SheetMarkup::new(say!("online-games"), [tag("p").text(say!("bring-seats-help")), warning(&view.warning), bring])
}
