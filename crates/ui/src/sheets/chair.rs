//! One seat of an online table.

use tamarack_play::sheets::chair::{Action, Choice, View};
use tamarack_play::{app, say};
use tamarack_protocol::Occupant;

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{choice, choices};
use crate::parts::words::{aside, nothing, warning};
use crate::parts::{fields, portraits};

pub fn markup(view: &View) -> SheetMarkup {
    let Some(sitter) = &view.sitter else { return SheetMarkup::new(say!("table"), []) };
    let buttons = buttons::of_sheet(&view.offers);
    let own_looks = match (&view.name, sitter.face) {
        (Some(name), Some(face)) => tag("div.group").with([
            fields::name(say!("seat-name"), name, |name| act(Action::Rename(name))),
            portraits::badges(face, |badge| act(Action::SetBadge(badge))),
        ]),
        _ => nothing(),
    };
    let campers = match &view.camper {
        Some(seated) => portraits::campers(seated, sitter.colour, |camper| act(Action::Seat(Occupant::Camper(camper)))),
        None => nothing(),
    };
    let body = [
        warning(&view.warning),
        view.choice.as_ref().map_or_else(nothing, occupants),
        campers,
        own_looks,
        aside(&view.absence_help).shown(view.absence_help.is_some()),
        buttons.plain(Action::GiveToCamper),
        buttons.plain(Action::ReopenSeat),
    ];
    let done = primary(buttons::close().key("done").text(say!("done")));
    SheetMarkup::new(sitter.name.clone(), body).footer(tag("footer").with([done]))
}

fn act(action: Action) -> app::Action {
    app::Action::of_sheet(action)
}

fn occupants(chosen: &Choice) -> Tag {
    let option = |occupant, label| choice(act(Action::Seat(occupant)), chosen.present == Some(occupant)).text(label);
    let options = [
        option(Occupant::Open, say!("open-seat")),
        option(Occupant::Companion, say!("companion")),
        option(Occupant::Camper(chosen.camper), say!("a-camper")),
    ];
    choices(say!("who-sits-here"), chosen.present.is_none().then(|| say!("unseats")), options)
}
