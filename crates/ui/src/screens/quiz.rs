//! One of the player's mistakes, as a puzzle.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::screens::quiz::{Action, View};

use super::markup::ScreenMarkup;
use crate::markup::tag;
use crate::parts::{buttons, task};

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    let shelf = tag("div#shelf").with(task::ways_on(&buttons, Action::TryOver, Action::Next, say!("next"))).with([
        tools.plain(Tool::Undo),
        tools.with_id(Tool::Hint),
        task::end_turn(page),
        buttons.bare(Action::BackToReview).text(say!("back")),
        buttons.plain(Action::Puzzles),
        tools.plain(Tool::Menu),
    ]);
    ScreenMarkup { name: "task", over_status: task::heading(&view.heading), shelf, ..ScreenMarkup::default() }
}
