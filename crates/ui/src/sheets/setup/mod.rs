//! The set-up: the named games, and the seats on a picture of the star.

mod single_rules;

use strum::VariantArray;
use tamarack_play::board::geometry::point;
use tamarack_play::profile::named_game::NamedGame;
use tamarack_play::profile::settings::Setting;
use tamarack_play::sheets::setup::{Action, SeatView, View};
use tamarack_play::views::players::Face;
use tamarack_play::{app, say};
use tamarack_table::Badge;
use tamarack_table::Colour::{Blue, Red};

use self::single_rules::choose;
use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{choice, player_counts};
use crate::parts::pictures::{diagram, face, icon, marble, placed, star};
use crate::parts::words::{aside, nothing, text, warning};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let games = NamedGame::VARIANTS.iter().map(|&game| named_game(game, view.game == Some(game)));
    let about_game = match view.game {
        Some(game) => aside(say!("named-game-text", game = <&str>::from(game))),
        None => aside(&view.house_rules),
    };
    let more = buttons
        .bare(Action::MoreRules)
        .set("id", "more-rules")
        .set("aria-expanded", view.shows_single_rules)
        .with([text(say!("more-rules")), icon("forward")]);
    let body = [
        warning(&view.left_out),
        tag("div#named-games").set("role", "group").label(say!("named-games")).with(games),
        about_game.set("id", "about-game"),
        player_counts(view.values.players, |players| choose(Setting::Players(players))),
        tag("div#seats").set("role", "group").label(say!("seats")).with([star()]).with(view.seats.iter().map(seat)),
        tag("p#table-note.aside").text(view.score.clone().unwrap_or(say!("table-help"))),
        more,
        if view.shows_single_rules { single_rules::markup(view) } else { nothing() },
    ];
    let footer = tag("footer.quiet").with([
        tag("p#link-note").text(&view.link_note),
        buttons.plain(Action::PlayByLink).set("aria-describedby", "link-note"),
        primary(buttons.plain(Action::Play)),
    ]);
    SheetMarkup::new(say!("setup"), body).footer(footer)
}

fn named_game(game: NamedGame, is_chosen: bool) -> Tag {
    let of_board = |name| diagram(name).set("aria-hidden", true);
    let person = |badge, colour| face(Face::of_person(badge, colour));
    let picture = match game {
        NamedGame::Classic => of_board("marbles-10"),
        NamedGame::Quick => of_board("marbles-6"),
        NamedGame::LongHops => of_board("long"),
        NamedGame::BigArmy => of_board("marbles-15"),
        NamedGame::Teams => tag("i").with([person(Badge::Hat, Red), person(Badge::Canoe, Blue)]),
        NamedGame::TwoColoursEach => tag("i").with([marble(Red), person(Badge::Hat, Red), marble(Blue)]),
    };
    let name = tag("span").text(say!("named-game", game = <&str>::from(game)));
    choice(choose(Setting::Game(game)), is_chosen).with([picture, name])
}

fn seat(view: &SeatView) -> Tag {
    placed(tag("button.seat"), point(0.0, 1.0).turned(view.seat.index()))
        .on_click(app::Action::of_sheet(Action::ChangeSeat(view.seat)))
        .label(view.label.clone())
        .with([face(view.face), tag("span.name").text(&view.name)])
}
