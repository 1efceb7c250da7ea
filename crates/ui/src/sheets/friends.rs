//! Setting the table on a picture of the star, and playing with friends elsewhere.

use tamarack_engine::Camper;
use tamarack_play::board::geometry::point;
use tamarack_play::session::animal_name;
use tamarack_play::sheets::friends::{Action, SeatView, View};
use tamarack_play::views::players::{Face, Portrait};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, noted, primary};
use crate::parts::choices::{choice, choices, colours, player_counts, switch};
use crate::parts::fields;
use crate::parts::pictures::{face, placed, star};

fn act(action: Action) -> app::Action {
    app::Action::of_sheet(action)
}

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let seats = view.seats.iter().map(|seat_view| seat(seat_view, seat_view.seat == view.chosen.seat));
    let body = [
        player_counts(view.size, |players| act(Action::Resize(players))),
        tag("div#seats").set("role", "group").label(say!("seats")).with([star()]).with(seats),
        tag("p#table-note").text(view.score.clone().unwrap_or(say!("table-help"))),
        chosen_seat(view),
        noted(buttons.plain(Action::HouseRules), &view.house_rules),
        switch(say!("turns-board"), view.turns_board, |is_on| act(Action::TurnBoard(is_on))),
    ];
    let footer = tag("footer").with([
        tag("p#link-note").text(&view.link_note),
        buttons.plain(Action::PlayByLink).set("aria-describedby", "link-note"),
        primary(buttons.plain(Action::PlayAtTable)),
    ]);
    SheetMarkup::new(say!("friends"), body).footer(footer)
}

fn seat(view: &SeatView, is_chosen: bool) -> Tag {
    placed(tag("button.seat"), point(0.0, 1.0).turned(view.seat.index()))
        .on_click(act(Action::ChooseSeat(view.seat)))
        .set("aria-pressed", is_chosen)
        .label(view.label.clone())
        .with([face(view.face), tag("span.name").text(&view.name)])
}

fn chosen_seat(view: &View) -> Tag {
    let colour = view.chosen.face.colour;
    let seated = match view.chosen.face.portrait {
        Portrait::Camper(camper) | Portrait::Kin(camper, _) => Some(camper),
        Portrait::Person(_) => None,
    };
    let holder = |camper: Option<Camper>| {
        let name = camper.map_or(say!("a-person"), animal_name);
        choice(act(Action::SetHolder(camper)), camper == seated)
            .set("title", &name)
            .label(name)
            .set("aria-disabled", camper.is_some() && !view.can_seat_camper)
            .with([face(Face {
                portrait: camper.map_or(Portrait::Person(tamarack_table::Badge::Hat), Portrait::Camper),
                colour,
            })])
    };
    let holders = tag("div#holders").with([holder(None)]).with(Camper::all().map(Some).map(holder));
    tag("section#seat").set("data-colour", colour.word()).label(view.chosen.label.clone()).with([
        fields::name(say!("seat-name"), &view.name, |name| act(Action::Rename(name))),
        choices(say!("who-sits-here"), Some(view.holder.clone()), [holders]),
        colours(colour, |colour| act(Action::SetColour(colour))),
    ])
}
