//! Looking for an opponent.

use tamarack_play::say;
use tamarack_play::sheets::search::{Action, View};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, primary};
use crate::parts::pictures::face;
use crate::parts::words::{aside, nothing};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let offer = match &view.camper {
        Some((picture, name)) => {
            tag("div.parcel").with([face(*picture), tag("p").text(say!("camper-meanwhile", camper = name.clone()))])
        }
        None => nothing(),
    };
    let body = [
        tag("div#search-news").set("aria-live", "polite").with([
            tag("p.lead").shown(view.is_searching).text(say!("looking")),
            tag("p").text(&view.news),
            offer,
        ]),
        primary(buttons.plain(Action::PlayAndKeepLooking)),
        buttons.plain(Action::PlayCamperInstead),
        aside(&view.game),
    ];
    let footer = tag("footer.quiet").with([buttons.plain(Action::StopLooking).first()]);
    SheetMarkup::new(say!("find-opponent"), body).footer(footer)
}
