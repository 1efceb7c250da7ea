//! Setting up a position.

use tamarack_play::screens::editor::{Action, View};
use tamarack_play::{app, say};

use super::markup::{ScreenMarkup, Toolbar};
use crate::markup::tag;
use crate::parts::{buttons, choices, fields};

pub fn markup(view: &View) -> ScreenMarkup {
    let buttons = buttons::of_screen(&view.offers);
    let on_turn = choices::seats(say!("who-moves"), &view.seats, |seat| app::Action::of_screen(Action::GiveTurn(seat)));
    ScreenMarkup {
        name: "editor",
        toolbar: Toolbar::Fixed(&[]),
        under_status: tag("div#editing").with([on_turn, fields::typed_move()]),
        shelf: tag("div#shelf").with([
            buttons.plain(Action::Rules),
            buttons.plain(Action::ToStart),
            buttons.plain(Action::Cancel),
            buttons.plain(Action::Done).flag("data-lit", buttons.offer(Action::Done).is_open()),
        ]),
        ..ScreenMarkup::default()
    }
}
