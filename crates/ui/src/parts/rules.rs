//! The controls for the rules of a game, each with a picture.

use strum::VariantArray;
use tamarack_engine::{HomeRule, Hops, Marbles};
use tamarack_play::profile::named_game::NamedGame;
use tamarack_play::profile::settings::Setting;
use tamarack_play::say;
use tamarack_play::views::house_rules::Person;
use tamarack_play::views::players::Face;
use tamarack_play::words::Message;
use tamarack_table::Colour::{Blue, Red};
use tamarack_table::{Badge, LONGEST_HEAD_START};

use super::choices::{SettingControls, choice, choices};
use super::pictures::{diagram, face, icon, marble};
use super::words::{nothing, text};
use crate::markup::{Tag, tag};

pub fn named_games(controls: SettingControls, chosen: Option<NamedGame>) -> Tag {
    let games = NamedGame::VARIANTS.iter().map(|&game| named_game(controls, game, chosen == Some(game)));
    tag("div#named-games").set("role", "group").label(say!("named-games")).with(games)
}

fn named_game(controls: SettingControls, game: NamedGame, is_chosen: bool) -> Tag {
    let of_board = |name| diagram(name).set("aria-hidden", true);
    let person = |badge, colour| face(Face::of_person(badge, colour));
    let picture = match game {
        NamedGame::Classic => of_board("marbles-10"),
        NamedGame::Quick => of_board("marbles-6"),
        NamedGame::LongHops => of_board("long"),
        NamedGame::BigArmy => of_board("marbles-15"),
        NamedGame::Teams => tag("i").with([person(Badge::Hat, Red), person(Badge::Canoe, Blue)]),
        NamedGame::TwoColoursEach => tag("i").with([marble(Red), person(Badge::Hat, Red), marble(Blue)]),
    };
    let name = tag("span").text(say!("named-game", game = <&str>::from(game)));
    choice((controls.choose)(Setting::Game(game)), is_chosen).with([picture, name])
}

/// Fills the button that shows the single rules.
pub fn more(button: Tag, is_expanded: bool) -> Tag {
    button.set("id", "more-rules").set("aria-expanded", is_expanded).with([text(say!("more-rules")), icon("forward")])
}

/// Those that say how marbles move and who wins.
pub fn of_play(controls: SettingControls) -> [Tag; 5] {
    let values = controls.values;
    let home_picture = if values.home == HomeRule::Thirty { "thirty" } else { "win" };
    [
        marbles(controls),
        rule(if values.hops == Hops::Long { "long" } else { "hop" }, controls.hops(), controls.hops_in_words()),
        rule(home_picture, controls.home_rule(), controls.home_rule_in_words()),
        rule(
            "keep-out",
            controls.switch(say!("rule-keep-out"), values.keep_out, Setting::KeepOut),
            say!("keep-out-text"),
        ),
        rule("teams", controls.switch(say!("rule-teams"), values.teams, Setting::Teams), say!("teams-text")),
    ]
}

pub fn two_colours_each(controls: SettingControls) -> Tag {
    let values = controls.values;
    controls.switch(say!("two-colours-each"), values.two_colours_each, Setting::TwoColoursEach).shown(values.teams)
}

pub fn rule(picture: &str, control: Tag, sentence: Message) -> Tag {
    tag("section.house-rule").with([control, diagram(picture).set("aria-hidden", true), tag("p").text(sentence)])
}

fn marbles(controls: SettingControls) -> Tag {
    let button = |marbles: Marbles| {
        let label = say!("rule-marbles", marbles = marbles.count());
        controls.option(Setting::Marbles(marbles)).text(marbles.count()).label(label)
    };
    let picture = format!("marbles-{}", controls.values.marbles.count());
    rule(&picture, choices(say!("marbles"), None, Marbles::ALL.iter().copied().map(button)), say!("marbles-text"))
}

pub fn head_start(controls: SettingControls) -> Tag {
    let length = |moves: u8| {
        let button = controls.option(Setting::HeadStart(moves));
        match u32::from(moves) {
            0 => button.text(say!("head-start-none")),
            moves => button.text(moves).label(say!("head-start-length", moves = moves)),
        }
    };
    let control = choices(say!("rule-head-start"), None, (0..=LONGEST_HEAD_START).map(length));
    rule("head-start", control, say!("head-start-text"))
}

pub fn head_start_for(controls: SettingControls, people: &[Person]) -> Tag {
    if people.is_empty() {
        return nothing();
    }
    let button = |person: &Person| {
        let label = [marble(person.colour), text(" "), tag("span.name").text(&person.name)];
        choice((controls.choose)(Setting::HeadStartFor(person.seat)), person.has_head_start).with(label)
    };
    choices(say!("head-start-for"), None, people.iter().map(button))
}
