//! A stored game in a list, with a small picture of its board.

use tamarack_play::app::Action;
use tamarack_play::board::geometry::Point;
use tamarack_play::views::listed_game::ListedGame;
use tamarack_play::words::Message;
use tamarack_table::Colour;

use super::buttons::with_only_icon;
use super::pictures::star;
use super::words::text;
use crate::markup::{Content, DateStyle, Tag, tag};

/// Fills `element`. `state` is shown unless the game says whose move it is.
pub fn listed_game(element: Tag, game: &ListedGame, state: Option<Message>) -> Tag {
    element.with([
        thumbnail(&game.marbles),
        tag("span").with([
            tag("b").text(&game.rivals),
            text(" "),
            tag("small").text(&game.summary),
            tag("small").text(&game.notes),
            tag("small").text(Content::Date(game.saved_at, DateStyle::Moment)),
            tag("small.turn").flag("data-due", game.is_due).text(&game.turn.clone().or(state)),
        ]),
    ])
}

/// A small picture of a board with these marbles.
pub fn thumbnail(marbles: &[(Colour, Vec<Point>)]) -> Tag {
    star().with(marbles.iter().map(|(colour, places)| dots(*colour, places)))
}

fn dots(colour: Colour, places: &[Point]) -> Tag {
    let path: String = places.iter().map(|at| format!("M{:.1} {:.1}h0", at.x, at.y)).collect();
    tag("path").set("data-colour", colour.word()).set("d", path)
}

pub fn remove_button(game: &ListedGame, remove: Action) -> Tag {
    with_only_icon(tag("button.remove").on_click(remove), "remove", "remove").set("aria-description", &game.summary)
}
