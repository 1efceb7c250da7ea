//! The analysis board: one card with who leads and the best moves, above a shelf that steps through the game.

use tamarack_play::advice::question::LINES;
use tamarack_play::app::{self, Page};
use tamarack_play::context::Tool;
use tamarack_play::context::layout::Room;
use tamarack_play::say;
use tamarack_play::screens::analysis::{Action, Panel, View};

use super::markup::{ScreenMarkup, Toolbar};
use crate::markup::{Tag, tag};
use crate::parts::pictures::marble;
use crate::parts::words::text;
use crate::parts::{buttons, fields, task};

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    use Tool::{Back, More, Share, TurnBoard};
    let panel = &view.panel;
    let lines = tag("ol#lines").label(say!("best-moves")).set("aria-busy", panel.is_thinking);
    let turn = tag("p#turn").with([marble(panel.on_turn), text(&panel.move_number)]);
    ScreenMarkup {
        name: "analysis",
        toolbar: Toolbar::Fixed(if page.layout.room == Room::Full {
            &[Back, TurnBoard, Share, More]
        } else {
            &[Back, More]
        }),
        beside_status: vec![turn],
        under_status: tag("div#analysis").with([
            chances(panel),
            lines.with((0..LINES).map(|place| tag("li").with([line(panel, place)]))),
            tag("p#line-help").shown(false).text(say!("line-help")),
            variations(panel),
            fields::typed_move(),
        ]),
        shelf: shelf(page, view),
        ..ScreenMarkup::default()
    }
}

fn chances(panel: &Panel) -> Tag {
    let parts = panel
        .chances
        .iter()
        .map(|&(colour, percent)| tag("i").set("data-colour", colour.word()).set("--share", percent));
    tag("div#chances")
        .set("role", "img")
        .set("aria-label", &panel.chances_in_words)
        .set("title", &panel.chances_in_words)
        .set("aria-hidden", panel.chances.is_empty())
        .with(parts)
}

/// An empty line keeps its place and the focus while Hard thinks.
fn line(panel: &Panel, place: usize) -> Tag {
    let button = tag("button")
        .on_click(app::Action::of_screen(Action::PressLine(place)))
        .on_point(app::Action::of_screen(Action::PointAt(place)))
        .set("aria-describedby", "line-help")
        .set("aria-current", panel.pointed == Some(place));
    let Some(row) = panel.lines.get(place) else { return button.set("aria-disabled", true).label(say!("no-line")) };
    button.with([
        tag("b").text(&row.first),
        text(" "),
        tag("span.reason").text(&row.reason),
        text(" "),
        tag("span.cost").text(&row.cost),
        text(" "),
        tag("small").text(&row.replies),
    ])
}

/// It leads to the list of them.
fn variations(panel: &Panel) -> Tag {
    let in_view = panel.variations.iter().find(|variation| variation.is_in_view);
    let label = in_view.map(|line| say!("line-in-view", line = line.name.clone(), lines = panel.variations.len()));
    tag("button#variations").on_click(app::Action::Tool(Tool::More)).shown(label.is_some()).text(&label)
}

fn shelf(page: &Page, view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    tag("div#shelf").with([
        buttons.icon(Action::PreviousMove, "back"),
        buttons.icon(Action::NextMove, "forward"),
        task::end_turn(page),
        buttons.plain(Action::SetUp),
        buttons.plain(Action::PlayFromHere),
    ])
}
