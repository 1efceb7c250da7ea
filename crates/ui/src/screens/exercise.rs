//! A puzzle or a lesson.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::screens::exercise::{Action, View};

use super::markup::ScreenMarkup;
use crate::markup::{Tag, tag};
use crate::parts::{buttons, task};

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    ScreenMarkup {
        name: "task",
        above_status: task::heading(&view.panel.heading),
        shelf: shelf(page, view),
        ..ScreenMarkup::default()
    }
}

fn shelf(page: &Page, view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    let panel = &view.panel;
    // In a lesson, a glow would tempt a beginner to stop short of the star.
    let end_turn = if panel.is_lesson { tools.with_id(Tool::EndTurn) } else { task::end_turn(page) };
    tag("div#shelf").with(task::ways_on(&buttons, Action::TryOver, Action::Next, panel.next_label.clone())).with([
        tools.plain(Tool::Undo),
        tools.with_id(Tool::Hint).text(&panel.hint_label),
        end_turn,
        buttons.plain(Action::ShareResult).flag("data-first", panel.is_solved),
        buttons.plain(Action::Play),
        buttons.plain(Action::Puzzles),
        buttons.plain(Action::Learn),
        tools.plain(Tool::Menu),
    ])
}
