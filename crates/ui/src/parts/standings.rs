//! The players in the race, and in their places at its end.

use tamarack_play::say;
use tamarack_play::views::standing::Standing;
use tamarack_play::words::Message;

use super::pictures::{face, marble};
use super::words::text;
use crate::markup::{Tag, tag};

fn standing(player: &Standing) -> [Tag; 4] {
    [face(player.face), tag("span.name").text(&player.name), text(" "), tag("span.figure").text(&player.figure)]
}

pub fn racer(player: &Standing) -> Tag {
    let bar = tag("span.bar")
        .set("role", "img")
        .label(say!("race", percent = player.progress, leads = player.leads))
        .set("--progress", player.progress)
        .with([marble(player.face.colour)]);
    let team =
        |letter: char| tag("b.team").set("role", "img").label(say!("team", letter = letter)).text(letter.to_string());
    tag("li")
        .set("aria-current", player.is_on_turn)
        .set("data-colour", player.face.colour.word())
        .with(standing(player))
        .with([bar])
        .with(player.team.map(team))
}

pub fn ranking(places: &[(Message, Standing)]) -> Tag {
    let ranked = |(place, player): &(Message, Standing)| {
        tag("li").with([tag("span.place").text(place), text(" ")]).with(standing(player))
    };
    tag("ol#ranking").label(say!("ranking")).shown(places.len() > 1).with(places.iter().map(ranked))
}
