//! Playing on from the analysis board.

use tamarack_engine::Camper;
use tamarack_play::session::animal_name;
use tamarack_play::sheets::play_on::{Action, View};
use tamarack_play::views::players::Face;
use tamarack_play::{app, say};
use tamarack_table::Colour;

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{choice, choices, seats};
use crate::parts::pictures::face;
use crate::parts::words::aside;

pub fn markup(view: &View) -> SheetMarkup {
    let camper = |camper: Camper| {
        choice(app::Action::of_sheet(Action::Choose(camper)), camper == view.camper)
            .with([face(Face::of_camper(camper, Colour::Blue)), tag("span").text(animal_name(camper))])
    };
    let body = [
        seats(say!("your-side"), &view.sides, |seat| app::Action::of_sheet(Action::TakeSide(seat))),
        choices(say!("against"), None, Camper::all().map(camper)).set("id", "opponents").shown(!view.sides.is_empty()),
        aside(say!("play-from-here-help")),
    ];
    let play = primary(buttons::of_sheet(&view.offers).plain(Action::Play)).first();
    SheetMarkup::new(say!("play-from-here"), body).footer(tag("footer").with([play]))
}
