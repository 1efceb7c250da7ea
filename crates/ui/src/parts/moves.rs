//! The list of moves and the tools that go with it.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::views::moves::ListedMove;

use super::buttons;
use super::pictures::{icon, marble};
use crate::markup::{Tag, tag};

/// Each with its icon.
pub const TOOLS: [(Tool, &str); 5] = [
    (Tool::Redo, "redo"),
    (Tool::ShowLastMove, "again"),
    (Tool::TurnBoard, "turn"),
    (Tool::TypeMove, "keyboard"),
    (Tool::Notation, "more"),
];

pub fn list(page: &Page) -> Tag {
    let has_notation = page.tools.get(&Tool::Notation).is_pressed == Some(true);
    let item = |listed: &ListedMove| {
        tag("li")
            .on_click(Tool::GoToTurn(listed.turn))
            .maybe("data-number", listed.number.map(|number| say!("number", number = number)))
            .maybe("data-kind", (!has_notation).then_some(&listed.kind))
            .set("aria-current", listed.is_current)
            .flag("data-ahead", listed.is_ahead)
            .with([marble(listed.colour), tag("span").flag("data-unseen", !has_notation).text(&listed.notation)])
    };
    tag("ol#move-list")
        .set("tabindex", "0")
        .label(say!("moves"))
        .set("data-empty", say!("no-moves"))
        .with(page.moves.iter().map(item))
}

/// For beside the board.
pub fn panel(page: &Page) -> Tag {
    let tools = buttons::tools(page);
    let close = tools.bare(Tool::MoveList).without("aria-pressed").label(say!("close-move-list")).with([icon("close")]);
    let button =
        |(tool, picture): (Tool, &str)| tools.bare(tool).with([icon(picture), tag("span").text(say!(tool.into()))]);
    tag("section#moves.card").label(say!("moves")).with([
        tag("header").with([tag("h2").text(say!("moves")), close]),
        list(page),
        tag("div.row.quiet").with(TOOLS.map(button)),
    ])
}
