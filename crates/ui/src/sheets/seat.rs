//! One seat of the set-up.

use tamarack_engine::Camper;
use tamarack_play::sheets::seat::{Action, View};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{choice, choices, colours};
use crate::parts::words::nothing;
use crate::parts::{fields, portraits};

pub fn markup(view: &View) -> SheetMarkup {
    let name = match &view.name {
        Some(name) => fields::name(say!("seat-name"), name, |name| act(Action::Rename(name))),
        None => nothing(),
    };
    let body = [
        view.substitute.map_or_else(nothing, |camper| holder(view, camper)),
        match &view.camper {
            Some(seated) => portraits::campers(seated, view.face.colour, |camper| act(Action::SetHolder(Some(camper)))),
            None => portraits::badges(view.face, |badge| act(Action::SetBadge(badge))),
        },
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
