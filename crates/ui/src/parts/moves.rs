//! The list of moves and the tools that go with it.

use tamarack_play::app::Page;
use tamarack_play::board::geometry::Point;
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::views::moves::ListedMove;

use super::buttons;
use super::pictures::icon;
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
    let is_paused = page.tools.get(&Tool::Resume).is_shown;
    // The list is one stop for Tab.
    let stop = page.moves.iter().find(|listed| listed.is_current).or(page.moves.last()).map(|listed| listed.turn);
    let item = |listed: &ListedMove| {
        let button = tag("button")
            .on_click(Tool::GoToTurn(listed.turn))
            .set("tabindex", if Some(listed.turn) == stop { "0" } else { "-1" })
            .set("aria-current", listed.is_current)
            .maybe("aria-disabled", is_paused.then_some(true))
            .flag("data-first", Some(listed.turn) == stop && !page.has_move_panel)
            .flag("data-ahead", listed.is_ahead)
            .maybe("data-number", listed.number.map(|number| say!("number", number = number)))
            .with([
                picture(listed),
                tag("b.name").text(&listed.mover),
                tag("small").flag("data-unseen", has_notation).text(&listed.kind),
                tag("small").flag("data-unseen", !has_notation).text(&listed.notation),
            ]);
        tag("li").with([button])
    };
    tag("ol#move-list").label(say!("moves")).set("data-empty", say!("no-moves")).with(page.moves.iter().map(item))
}

/// A small star with the route on it, and the marble where it landed.
fn picture(listed: &ListedMove) -> Tag {
    // In tenths of a hole spacing, since whole numbers are quicker to write.
    let place = |at: &Point| format!("{} {}", (at.x * 10.0) as i32, (at.y * 10.0) as i32);
    let mut route: String =
        listed.route.windows(2).map(|leg| format!("M{}L{}", place(&leg[0]), place(&leg[1]))).collect();
    if let Some(end) = listed.route.last() {
        route += &format!("M{}m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0", place(end));
    }
    tag("svg.route")
        .set_all([("viewBox", "-70 -79 140 158"), ("aria-hidden", "true"), ("data-colour", listed.colour.word())])
        .with([
            tag("use").set_all([("href", "#star"), ("transform", "scale(10)")]),
            tag("path.edge").set("d", route.clone()),
            tag("path").set("d", route),
        ])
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
