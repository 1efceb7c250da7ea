//! The Menu.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::sheets::menu::{Action, GAME_TOOLS, View};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::pictures::icon;

pub fn markup(page: &Page, view: &View, in_toolbar: &[Tool]) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let entry = |&action: &Action| match picture_of(action) {
        Some(picture) => labelled(buttons.bare(action), picture, action.into()),
        None => primary(buttons.plain(action)).first(),
    };
    // Rules stands for Help here.
    let folded = Tool::TOOLBAR.into_iter().filter(|&tool| !in_toolbar.contains(&tool) && tool != Tool::Help);
    let tool = |tool: Tool| labelled(buttons::tools(page).bare(tool), buttons::picture_of(page, tool), tool.into());
    let tools = GAME_TOOLS.into_iter().chain(folded).filter(|tool| page.tools.get(tool).is_open()).map(tool);
    SheetMarkup::new(
        say!("menu"),
        [tag("div.menu").with(view.offers.actions().map(entry)), tag("div.menu").with(tools)],
    )
}

fn labelled(button: Tag, picture: &str, label: &'static str) -> Tag {
    button.with([icon(picture), tag("span").text(say!(label))])
}

/// The gold button has none.
fn picture_of(action: Action) -> Option<&'static str> {
    match action {
        Action::NewGame => None,
        Action::YourGames => Some("games"),
        Action::Statistics => Some("chart"),
        Action::Puzzles => Some("puzzle"),
        Action::Learn => Some("book"),
        Action::Settings => Some("cog"),
        Action::Rules => Some("help"),
    }
}
