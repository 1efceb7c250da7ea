//! Rows of buttons of which one is pressed, and switches.

use strum::VariantArray;
use tamarack_engine::{Camper, Level, Players};
use tamarack_play::app::Action;
use tamarack_play::say;
use tamarack_play::session::{colour_name, level_name};
use tamarack_play::words::Message;
use tamarack_table::Colour;

use super::pictures::marble;
use super::words::two_lines;
use crate::markup::{Tag, tag};

pub fn choices(legend: Message, note: Option<Message>, buttons: impl IntoIterator<Item = Tag>) -> Tag {
    tag("fieldset.choices").with([tag("legend").with(two_lines(legend, &note))]).with(buttons)
}

pub fn choice(action: Action, is_chosen: bool) -> Tag {
    tag("button").on_click(action).set("aria-pressed", is_chosen)
}

/// `set` makes the action that turns it on or off.
pub fn switch(label: Message, is_on: bool, set: fn(bool) -> Action) -> Tag {
    choice(set(!is_on), is_on).set("class", "switch").text(label)
}

pub fn player_counts(chosen: Players, choose: fn(Players) -> Action) -> Tag {
    let button = |players: Players| {
        let label = say!("count-of-players", players = players.count());
        choice(choose(players), players == chosen).text(players.count()).label(label)
    };
    choices(say!("players"), None, Players::ALL.into_iter().filter(|&players| players != Players::Solo).map(button))
}

pub fn levels(chosen: Camper, note: Option<Message>, choose: fn(Camper) -> Action) -> Tag {
    let button = |camper: Camper| choice(choose(camper), camper == chosen).text(level_name(camper));
    choices(say!("level"), note, Level::ALL.map(Camper::from).map(button))
}

pub fn colours(chosen: Colour, choose: fn(Colour) -> Action) -> Tag {
    let button =
        |&colour: &Colour| choice(choose(colour), colour == chosen).label(colour_name(colour)).with([marble(colour)]);
    choices(say!("own-colour"), None, Colour::VARIANTS.iter().map(button))
}
