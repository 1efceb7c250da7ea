//! Icons, marbles and faces, from the page's sheets of symbols.

use tamarack_engine::Camper;
use tamarack_play::board::geometry::Point;
use tamarack_play::views::players::{Face, Portrait};
use tamarack_table::Colour;

use crate::markup::{Tag, tag};

fn symbol(selector: &'static str, id: String) -> Tag {
    tag(selector).set("aria-hidden", true).with([tag("use").set("href", id)])
}

pub fn icon(name: &str) -> Tag {
    symbol("svg.icon", format!("#icon-{name}"))
}

pub fn marble(colour: Colour) -> Tag {
    symbol("svg.marble", format!("#symbol-{}", colour.word())).set("data-colour", colour.word())
}

pub fn face(Face { portrait, colour }: Face) -> Tag {
    let of_camper =
        |camper: Camper| symbol("svg.face", format!("#camper-{camper}")).set("data-camper", camper.to_string());
    let face = match portrait {
        Portrait::Person(badge) => symbol("svg.face", format!("#person-{}", badge.word())),
        Portrait::Camper(camper) => of_camper(camper),
        Portrait::Kin(camper, number) => of_camper(camper).with([tag("use").set("href", format!("#kin-{number}"))]),
    };
    face.set("data-colour", colour.word())
}

/// A picture of the board's star, in hole spacings.
pub fn star() -> Tag {
    symbol("svg.star", "#star".to_owned()).set("viewBox", "-8 -8 16 16")
}

/// For finishing all the lessons.
pub fn medal() -> Tag {
    symbol("svg.medal", "#medal".to_owned())
}

/// A canvas for one of `paint/diagrams.rs`.
pub fn diagram(name: &str) -> Tag {
    tag("canvas").key(name).set("data-diagram", name)
}

/// Tells the style sheets where on the board, or on a picture of it, something is.
pub fn placed(tag: Tag, at: Point) -> Tag {
    tag.set_all([("--x", at.x), ("--y", at.y)])
}
