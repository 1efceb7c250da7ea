//! The start screen.

use tamarack_engine::Camper;
use tamarack_play::app::{self, Page};
use tamarack_play::context::Tool;
use tamarack_play::context::layout::Shape;
use tamarack_play::say;
use tamarack_play::screens::home::{Action, View};
use tamarack_play::views::listed_game::ListedGame;
use tamarack_play::views::players::Face;
use tamarack_table::{Badge, Colour};

use super::markup::{ScreenMarkup, Toolbar};
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{levels, player_counts};
use crate::parts::pictures::{face, icon};
use crate::parts::words::text;

/// The number of the camper whose face is on the door to all of them.
const OWL: u8 = 11;

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    let toolbar: &[Tool] = match page.layout.shape {
        Shape::Portrait => &[Tool::Language, Tool::Sound, Tool::Menu],
        Shape::Landscape => &[Tool::Language, Tool::Help, Tool::Sound, Tool::Fullscreen, Tool::Menu],
    };
    ScreenMarkup {
        name: "start",
        toolbar: Toolbar::Fixed(toolbar),
        above_status: card(view),
        shelf: doors(view),
        has_still_board: true,
        ..ScreenMarkup::default()
    }
}

fn card(view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let play = buttons.with_id(Action::Play);
    let ways_in = match &view.newest_game {
        Some(game) => vec![primary(continue_button(game)).first(), play],
        None => vec![primary(play).first()],
    };
    tag("section#start.card").label(say!("start-a-game")).with([
        rival(view),
        tag("div#quick-choices").with([
            levels(view.camper, None, |camper| app::Action::of_screen(Action::ChooseRival(camper))),
            player_counts(view.players, |players| app::Action::of_screen(Action::ChoosePlayers(players))),
        ]),
        tag("div.row.quiet").with(ways_in).with([buttons.with_id(Action::PlaySecond)]),
    ])
}

fn rival(view: &View) -> Tag {
    let rival = &view.rival;
    let about = if rival.unusual.is_empty() {
        tag("small").text(&rival.about)
    } else {
        tag("small#unusual").text(&rival.unusual)
    };
    buttons::of_screen(&view.offers).bare(Action::Setup).set("id", "rival").with([
        face(rival.face),
        tag("span").with([tag("b.name").text(&rival.name), text(" "), about]),
        text(" "),
        tag("span.change").with([icon("sliders"), tag("span").text(say!("change-game"))]),
    ])
}

fn continue_button(game: &ListedGame) -> Tag {
    tag("button#continue")
        .on_click(app::Action::of_screen(Action::Continue(game.id.clone())))
        .text(say!("continue"))
        .label(say!("continue"))
        .set("data-rivals", &game.rivals)
        .set("data-turn", &game.turn.clone().filter(|_| game.is_due))
        .set_all([("aria-description", &game.summary), ("title", &game.summary)])
}

fn doors(view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let door =
        |action: Action, picture| buttons.bare(action.clone()).with([picture, tag("span").text(say!(action.into()))]);
    let owl = Camper::from_number(OWL).expect("there are twelve campers");

    let mut progress = vec![if view.has_solved_today { say!("todays-is-solved") } else { say!("todays-waits") }];
    if view.streak > 0 {
        progress.push(say!("streak", days = view.streak));
    }
    let streak =
        tag("b.streak").set("aria-hidden", true).shown(view.streak > 0).with([icon("flame"), text(view.streak)]);
    let puzzles = door(Action::Puzzles, icon("puzzle"))
        .flag("data-due", !view.has_solved_today && !view.should_learn)
        .set("aria-description", &progress)
        .with([streak]);
    let friends = door(Action::Friends, face(Face::of_person(Badge::Hat, Colour::Red)))
        .maybe("aria-description", (view.waiting > 0).then(|| say!("games-wait", games = view.waiting)))
        .with([tag("b.waiting").set("aria-hidden", true).shown(view.waiting > 0).text(view.waiting)]);
    tag("div#doors").with([
        door(Action::Campers, face(Face::of_camper(owl, Colour::Blue))),
        friends,
        puzzles,
        door(Action::Learn, icon("book")).flag("data-due", view.should_learn),
    ])
}
