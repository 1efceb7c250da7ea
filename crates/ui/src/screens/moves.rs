//! The list of moves and the tools that go with it, beside the board or in a sheet.

use tamarack_play::app::{Action, Command};
use tamarack_play::say;
use tamarack_play::view::Page;
use tamarack_play::view::moves::ListedMove;

use super::parts::{bare_button, button, icon, marble};
use crate::markup::{Tag, tag};

const TOOLS: [(Action, &str); 5] = [
    (Action::Redo, "redo"),
    (Action::ShowLastMove, "again"),
    (Action::TurnBoard, "turn"),
    (Action::TypeMove, "keyboard"),
    (Action::Notation, "more"),
];

fn list(page: &Page, moves: &[ListedMove]) -> Tag {
    let has_notation = page.offer(Action::Notation).is_pressed == Some(true);
    let item = |listed: &ListedMove| {
        tag("li")
            .on_click(Command::Seek(listed.turn))
            .maybe("data-number", listed.number.map(|number| say!("number", number = number)))
            .maybe("data-kind", (!has_notation).then_some(&listed.kind))
            .set("aria-current", listed.is_current)
            .flag("data-ahead", listed.is_ahead)
            .with([marble(listed.colour), tag("span").flag("data-unseen", !has_notation).text(&listed.played)])
    };
    tag("ol#move-list")
        .set("tabindex", "0")
        .label(say!("moves"))
        .set("data-empty", say!("no-moves"))
        .with(moves.iter().map(item))
}

pub fn panel(page: &Page, moves: &[ListedMove]) -> Tag {
    let close = bare_button(page, Action::MoveList)
        .without("aria-pressed")
        .label(say!("close-move-list"))
        .with([icon("close")]);
    let tool = |(action, picture): (Action, &str)| {
        bare_button(page, action).with([icon(picture), tag("span").text(say!(action.into()))])
    };
    tag("section#moves.card").label(say!("moves")).with([
        tag("header").with([tag("h2").text(say!("moves")), close]),
        list(page, moves),
        tag("div.row.quiet").with(TOOLS.map(tool)),
    ])
}

pub fn sheet(page: &Page, moves: &[ListedMove]) -> Vec<Tag> {
    vec![
        tag("section").label(say!("moves")).with([list(page, moves)]),
        tag("div.row").with(TOOLS.map(|(action, _)| button(page, action))),
    ]
}
