//! A puzzle or a lesson.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::screens::exercise::{Action, View};
use tamarack_play::words::Message;

use super::markup::ScreenMarkup;
use crate::markup::{Tag, tag};
use crate::parts::{buttons, task};

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    ScreenMarkup {
        name: "task",
        over_status: task::heading(&view.panel.heading),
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
    let step = |action: Action, label: Message| {
        if view.way_on != Some(action) {
            return buttons.bare(action).text(label);
        }
        let picture = match action {
            Action::TryOver => "restart",
            Action::ShareResult => "share",
            _ => "forward",
        };
        task::way_on(buttons.bare(action), picture, label).first().flag("data-lit", true)
    };
    tag("div#shelf").with([
        step(Action::TryOver, say!("try-over")),
        step(Action::Next, panel.next_label.clone()),
        tools.plain(Tool::Undo),
        tools.with_id(Tool::Hint).text(&panel.hint_label),
        end_turn,
        step(Action::ShareResult, say!("share-result")),
        step(Action::Play, panel.play_label.clone()),
        step(Action::Puzzles, say!("puzzles")),
        buttons.plain(Action::Learn),
        tools.plain(Tool::Menu),
    ])
}
