//! One seat of the set-up.

use strum::VariantArray;
use tamarack_engine::Camper;
use tamarack_play::session::animal_name;
use tamarack_play::sheets::seat::{Action, View};
use tamarack_play::views::players::{CamperCard, Face, Portrait};
use tamarack_play::words::Message;
use tamarack_play::{app, say};
use tamarack_table::Badge;

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{choice, choices, colours};
use crate::parts::fields;
use crate::parts::pictures::face;
use crate::parts::words::{aside, nothing, two_lines};

pub fn markup(view: &View) -> SheetMarkup {
    let name = match &view.name {
        Some(name) => fields::name(say!("seat-name"), name, |name| act(Action::Rename(name))),
        None => nothing(),
    };
    let body = [
        view.substitute.map_or_else(nothing, |camper| holder(view, camper)),
        view.camper.as_ref().map_or_else(|| badges(view), |card| campers(view, card)),
        name,
        colours(view.face.colour, |colour| act(Action::SetColour(colour))).shown(view.has_colours),
    ];
    let done = primary(buttons::close().key("done").text(say!("done")));
    SheetMarkup::new(view.title.clone(), body).footer(tag("footer").with([done]))
}

fn act(action: Action) -> app::Action {
    app::Action::of_sheet(action)
}

fn holder(view: &View, substitute: Camper) -> Tag {
    let person = choice(act(Action::SetHolder(None)), view.camper.is_none()).text(say!("a-person"));
    let camper = choice(act(Action::SetHolder(Some(substitute))), view.camper.is_some()).text(say!("a-camper"));
    choices(say!("who-sits-here"), None, [person, camper])
}

fn portrait_button(action: Action, is_chosen: bool, name: Message, picture: Face) -> Tag {
    choice(act(action), is_chosen).set("title", &name).label(name).with([face(picture)])
}

fn badges(view: &View) -> Tag {
    let button = |&badge: &Badge| {
        let is_chosen = view.face.portrait == Portrait::Person(badge);
        let name = say!("badge-name", badge = badge.word());
        portrait_button(Action::SetBadge(badge), is_chosen, name, Face::of_person(badge, view.face.colour))
    };
    let portraits = tag("div.portraits").with(Badge::VARIANTS.iter().map(button));
    tag("fieldset").key("badges").with([tag("legend").text(say!("own-badge")), portraits])
}

fn campers(view: &View, seated: &CamperCard) -> Tag {
    let button = |camper: Camper| {
        let picture = Face::of_camper(camper, view.face.colour);
        portrait_button(Action::SetHolder(Some(camper)), camper == seated.camper, animal_name(camper), picture)
    };
    tag("fieldset").key("campers").with([
        tag("legend").with(two_lines(say!("campers"), say!("weakest-first"))),
        tag("div.portraits").with(Camper::all().map(button)),
        aside(say!("camper-at-table", name = seated.name.clone(), manner = seated.manner.clone())),
    ])
}
