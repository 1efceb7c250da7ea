//! The start screen.

use tamarack_engine::Camper;
use tamarack_play::app::{self, Page};
use tamarack_play::context::Tool;
use tamarack_play::profile::settings::Setting;
use tamarack_play::say;
use tamarack_play::screens::home::{Action, View};
use tamarack_play::views::listed_game::ListedGame;
use tamarack_play::views::players::Face;
use tamarack_table::Colour;

use super::markup::ScreenMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary, row};
use crate::parts::choices::{levels, player_counts};
use crate::parts::pictures::{face, icon};
use crate::parts::words::two_lines;

/// The number of the camper whose face is on the door to all of them.
const OWL: u8 = 11;

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    ScreenMarkup {
        name: "start",
        above_status: card(view),
        shelf: doors(page, view),
        has_still_board: true,
        ..ScreenMarkup::default()
    }
}

fn choose(setting: Setting) -> app::Action {
    app::Action::of_screen(Action::Choose(setting))
}

fn card(view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let name = tag("h2").with(two_lines(&view.rival.name, &view.rival.strength));
    let about = if view.unusual.is_empty() {
        tag("p.manner").text(&view.rival.manner)
    } else {
        tag("p#unusual").text(&view.unusual)
    };
    let way_in = match &view.newest_game {
        Some(game) => continue_button(game),
        None => buttons.with_id(Action::FirstLesson),
    };
    tag("section#start.card").label(say!("start-a-game")).with([
        tag("div#rival").with([face(view.face), name, about, buttons.icon(Action::Language, "globe")]),
        tag("div#setup").with([
            levels(view.rival.camper, None, |camper| choose(Setting::Camper(camper))),
            player_counts(view.players, |players| choose(Setting::Players(players))),
        ]),
        row([way_in, primary(buttons.with_id(Action::Play)).first(), buttons.with_id(Action::PlaySecond)]),
    ])
}

fn continue_button(game: &ListedGame) -> Tag {
    tag("button#continue")
        .on_click(app::Action::of_screen(Action::Continue(game.id.clone())))
        .text(say!("continue"))
        .label(say!("continue"))
        .set("data-rivals", &game.rivals)
        .set_all([("aria-description", &game.summary), ("title", &game.summary)])
}

fn doors(page: &Page, view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let labelled = |button: Tag, picture, label| button.with([picture, tag("span").text(say!(label))]);
    let door = |action: Action, picture| labelled(buttons.bare(action.clone()), picture, action.into());

    let mut progress = Vec::new();
    if view.has_solved_today {
        progress.push(say!("is-solved"));
    }
    if view.streak > 0 {
        progress.push(say!("streak", days = view.streak));
    }
    let daily_puzzle = door(Action::DailyPuzzle, icon(if view.has_solved_today { "done" } else { "flame" }))
        .flag("data-due", !view.has_solved_today)
        .maybe("data-streak", (view.streak > 0).then_some(view.streak))
        .label(say!("daily-puzzle"))
        .maybe("aria-description", (!progress.is_empty()).then_some(&progress));
    tag("div#doors").with([
        daily_puzzle,
        door(Action::Learn, icon("book")),
        door(Action::Campers, face(Face::of_camper(Camper::from_number(OWL).expect("there are twelve"), Colour::Blue))),
        door(Action::Friends, face(Face::of_person(tamarack_table::Badge::Hat, Colour::Red))),
        labelled(buttons::tools(page).bare(Tool::Menu), icon("menu"), Tool::Menu.into()),
    ])
}
