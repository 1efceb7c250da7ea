//! The rules behind More, each with a picture.

use tamarack_engine::{HomeRule, Hops, Marbles};
use tamarack_play::profile::settings::Setting;
use tamarack_play::sheets::setup::{Action, Person, View};
use tamarack_play::words::Message;
use tamarack_play::{app, say};
use tamarack_table::LONGEST_HEAD_START;

use crate::markup::{Tag, tag};
use crate::parts::choices::{SettingControls, choice, choices, switch};
use crate::parts::pictures::{diagram, marble};
use crate::parts::words::{aside, nothing, text};

pub fn markup(view: &View) -> Tag {
    let values = &view.values;
    let controls = SettingControls { values, choose };
    let keep_out = switch(say!("rule-keep-out"), values.keep_out, |is_on| choose(Setting::KeepOut(is_on)));
    let teams = switch(say!("rule-teams"), values.teams, |is_on| choose(Setting::Teams(is_on)));
    let two_colours =
        switch(say!("two-colours-each"), values.two_colours_each, |is_on| choose(Setting::TwoColoursEach(is_on)));
    let chain_marks = switch(say!("chain-marks"), values.chain_marks, |is_on| choose(Setting::ChainMarks(is_on)));
    tag("div.group").with([
        marbles(controls),
        rule(if values.hops == Hops::Long { "long" } else { "hop" }, controls.hops(), controls.hops_in_words()),
        rule(
            if values.home == HomeRule::Thirty { "thirty" } else { "win" },
            controls.home_rule(),
            controls.home_rule_in_words(),
        ),
        rule("keep-out", keep_out, say!("keep-out-text")),
        rule("teams", teams, say!("teams-text")),
        two_colours.shown(values.teams),
        controls.first_move(),
        tag("h3").text(say!("mixed-ages")),
        head_start(controls),
        head_start_for(&view.people),
        rule("chain-marks", chain_marks, say!("chain-marks-text")),
        switch(say!("turns-board"), values.turns_board, |is_on| choose(Setting::TurnsBoard(is_on))),
        aside(say!("house-rules-note")),
    ])
}

pub fn choose(setting: Setting) -> app::Action {
    app::Action::of_sheet(Action::Choose(setting))
}

fn rule(picture: &str, control: Tag, sentence: Message) -> Tag {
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

fn head_start(controls: SettingControls) -> Tag {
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

fn head_start_for(people: &[Person]) -> Tag {
    if people.is_empty() {
        return nothing();
    }
    let button = |person: &Person| {
        let label = [marble(person.colour), text(" "), tag("span.name").text(&person.name)];
        choice(choose(Setting::HeadStartFor(person.seat)), person.has_head_start).with(label)
    };
    choices(say!("head-start-for"), None, people.iter().map(button))
}
