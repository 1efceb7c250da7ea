//! The ladder of campers.

use strum::VariantArray;
use tamarack_play::sheets::campers::{Action, View};
use tamarack_play::views::players::{CamperCard, Face};
use tamarack_play::{app, say};
use tamarack_table::Colour;

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::choice;
use crate::parts::pictures::{face, icon};
use crate::parts::words::{aside, text, two_lines};

pub fn markup(view: &View) -> SheetMarkup {
    let strongest_first = view.campers.iter().rev().zip(Colour::VARIANTS.iter().cycle());
    let rungs = strongest_first.map(|(card, &colour)| rung(card, colour, view));
    let ladder = tag("ol#ladder").flag("reversed", true).with(rungs);
    SheetMarkup::new(say!("campers"), [ladder, aside(say!("ladder-help"))])
        .footer(tag("footer").with([tag("p").text(&view.rating)]))
}

fn rung(card: &CamperCard, colour: Colour, view: &View) -> Tag {
    let is_chosen = card.camper == view.chosen;
    let badge = tag("span.badge")
        .set("role", "img")
        .label(say!("badge"))
        .set("title", say!("badge"))
        .shown(card.has_badge)
        .with([icon("star")]);
    let words = tag("span").with([
        tag("b").with(two_lines(&card.name, &card.strength)),
        text(" "),
        tag("small").text(&card.manner),
        tag("small.score").text(&card.score),
    ]);
    let camper = choice(app::Action::of_sheet(Action::Choose(card.camper)), is_chosen)
        .flag("data-first", is_chosen)
        .with([face(Face::of_camper(card.camper, colour)), badge, words]);
    let challenge = primary(buttons::of_sheet(&view.offers).bare(Action::Challenge))
        .text(say!("challenge", name = card.name.clone()))
        .shown(is_chosen);
    tag("li").set("aria-current", is_chosen).with([camper, challenge])
}
