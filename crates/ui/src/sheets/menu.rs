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
    let entry = |&action: &Action| match action {
        Action::NewGame => primary(buttons.plain(action)).first(),
        _ => labelled(buttons.bare(action), picture_of(action), action.into()),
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

fn picture_of(action: Action) -> &'static str {
    match action {
        Action::NewGame | Action::YourGames => "games",
        Action::Statistics => "chart",
        Action::Puzzles => "puzzle",
        Action::Learn => "book",
        Action::Settings => "cog",
        Action::Rules => "help",
    }
}
