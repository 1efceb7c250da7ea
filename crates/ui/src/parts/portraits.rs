//! Choosing a badge or a camper by its picture.

use strum::VariantArray;
use tamarack_engine::Camper;
use tamarack_play::app::Action;
use tamarack_play::say;
use tamarack_play::session::animal_name;
use tamarack_play::views::players::{CamperCard, Face, Portrait};
use tamarack_play::words::Message;
use tamarack_table::{Badge, Colour};

use super::choices::choice;
use super::pictures::face;
use super::words::{aside, two_lines};
use crate::markup::{Tag, tag};

fn portrait_button(action: Action, is_chosen: bool, name: Message, picture: Face) -> Tag {
    choice(action, is_chosen).set("title", &name).label(name).with([face(picture)])
}

pub fn badges(present: Face, choose: fn(Badge) -> Action) -> Tag {
    let button = |&badge: &Badge| {
        let name = say!("badge-name", badge = badge.word());
        portrait_button(
            choose(badge),
            present.portrait == Portrait::Person(badge),
            name,
            Face::of_person(badge, present.colour),
        )
    };
    let portraits = tag("div.portraits").with(Badge::VARIANTS.iter().map(button));
    tag("fieldset").key("badges").with([tag("legend").text(say!("own-badge")), portraits])
}

pub fn campers(seated: &CamperCard, colour: Colour, choose: fn(Camper) -> Action) -> Tag {
    let button = |camper: Camper| {
        portrait_button(choose(camper), camper == seated.camper, animal_name(camper), Face::of_camper(camper, colour))
    };
    tag("fieldset").key("campers").with([
        tag("legend").with(two_lines(say!("campers"), say!("weakest-first"))),
        tag("div.portraits").with(Camper::all().map(button)),
        aside(say!("camper-at-table", name = seated.name.clone(), manner = seated.manner.clone())),
    ])
}
