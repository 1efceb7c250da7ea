//! The set-up: the named games, and the seats on a picture of the star.

use tamarack_play::board::geometry::point;
use tamarack_play::profile::settings::Setting;
use tamarack_play::sheets::setup::{Action, SeatView, View};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{SettingControls, player_counts};
use crate::parts::pictures::{face, placed, star};
use crate::parts::rules;
use crate::parts::words::{aside, nothing, warning};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let controls = SettingControls { values: &view.values, choose };
    let about_game = match view.game {
        Some(game) => aside(say!("named-game-text", game = <&str>::from(game))),
        None => aside(&view.house_rules),
    };
    let body = [
        warning(&view.left_out),
        rules::named_games(controls, view.game),
        about_game.set("id", "about-game"),
        player_counts(view.values.players, |players| choose(Setting::Players(players))),
        tag("div#seats").set("role", "group").label(say!("seats")).with([star()]).with(view.seats.iter().map(seat)),
        tag("p#table-note.aside").text(view.score.clone().unwrap_or(say!("table-help"))),
        rules::more(buttons.bare(Action::MoreRules), view.shows_single_rules),
        if view.shows_single_rules { single_rules(view, controls) } else { nothing() },
    ];
    let footer = tag("footer.quiet").with([
        tag("p#link-note").text(&view.link_note),
        buttons.plain(Action::PlayByLink).set("aria-describedby", "link-note"),
        primary(buttons.plain(Action::Play)),
    ]);
    SheetMarkup::new(say!("setup"), body).footer(footer)
}

fn choose(setting: Setting) -> app::Action {
    app::Action::of_sheet(Action::Choose(setting))
}

fn seat(view: &SeatView) -> Tag {
    placed(tag("button.seat"), point(0.0, 1.0).turned(view.seat.index()))
        .on_click(app::Action::of_sheet(Action::ChangeSeat(view.seat)))
        .label(view.label.clone())
        .with([face(view.face), tag("span.name").text(&view.name)])
}

fn single_rules(view: &View, controls: SettingControls) -> Tag {
    let chain_marks = controls.switch(say!("chain-marks"), view.values.chain_marks, Setting::ChainMarks);
    tag("div.group").with(rules::of_play(controls)).with([rules::two_colours_each(controls)]).with([
        controls.first_move(),
        tag("h3").text(say!("mixed-ages")),
        rules::head_start(controls),
        rules::head_start_for(controls, &view.people),
        rules::rule("chain-marks", chain_marks, say!("chain-marks-text")),
        controls.switch(say!("turns-board"), view.values.turns_board, Setting::TurnsBoard),
        aside(say!("house-rules-note")),
    ])
}
