//! The house rules, each with a picture.

use tamarack_engine::{HomeRule, Hops, Marbles};
use tamarack_play::profile::settings::{Setting, Settings};
use tamarack_play::sheets::house_rules::{Action, Person, View};
use tamarack_play::words::Message;
use tamarack_play::{app, say};
use tamarack_table::LONGEST_HEAD_START;

use super::markup::{SheetMarkup, next_game_footer};
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{choice, choices, switch};
use crate::parts::pictures::{diagram, marble};
use crate::parts::words::{aside, nothing, text, warning};

pub fn markup(view: &View) -> SheetMarkup {
    let settings = &view.values;
    let keep_out = switch(say!("rule-keep-out"), settings.keep_out, |is_on| choose(Setting::KeepOut(is_on)));
    let teams = switch(say!("rule-teams"), settings.teams, |is_on| choose(Setting::Teams(is_on)));
    let chain_marks = switch(say!("chain-marks"), settings.chain_marks, |is_on| choose(Setting::ChainMarks(is_on)));
    let body = [
        warning(&view.left_out),
        marbles(settings),
        hops(settings),
        home_rule(settings),
        rule("keep-out", keep_out, say!("keep-out-text")),
        rule("teams", teams, say!("teams-text")),
        tag("h3").text(say!("mixed-ages")),
        head_start(settings),
        head_start_for(&view.people),
        rule("chain-marks", chain_marks, say!("chain-marks-text")),
        aside(say!("house-rules-note")),
    ];
    SheetMarkup::new(say!("house-rules"), body).footer(footer(view))
}

fn footer(view: &View) -> Tag {
    let buttons = buttons::of_sheet(&view.offers);
    if buttons.offer(Action::PlayAtTable).is_shown {
        return tag("footer").with([buttons.plain(Action::Friends), primary(buttons.plain(Action::PlayAtTable))]);
    }
    next_game_footer(buttons.plain(Action::StartNewGame), buttons.offer(Action::StartNewGame).is_shown)
}

fn choose(setting: Setting) -> app::Action {
    app::Action::of_sheet(Action::Choose(setting))
}

fn option(settings: &Settings, setting: Setting) -> Tag {
    let is_chosen = settings.has(&setting);
    choice(choose(setting), is_chosen)
}

fn rule(picture: &str, control: Tag, sentence: Message) -> Tag {
    tag("section.house-rule").with([control, diagram(picture).set("aria-hidden", true), tag("p").text(sentence)])
}

fn marbles(settings: &Settings) -> Tag {
    let button = |marbles: Marbles| {
        let label = say!("rule-marbles", marbles = marbles.count());
        option(settings, Setting::Marbles(marbles)).text(marbles.count()).label(label)
    };
    let picture = format!("marbles-{}", settings.marbles.count());
    rule(&picture, choices(say!("marbles"), None, Marbles::ALL.iter().copied().map(button)), say!("marbles-text"))
}

fn hops(settings: &Settings) -> Tag {
    let is_long = settings.hops == Hops::Long;
    let buttons = [
        option(settings, Setting::Hops(Hops::Classic)).text(say!("hops-classic")),
        option(settings, Setting::Hops(Hops::Long)).text(say!("hops-long")),
    ];
    rule(if is_long { "long" } else { "hop" }, choices(say!("hops"), None, buttons), say!("hops-text", long = is_long))
}

fn home_rule(settings: &Settings) -> Tag {
    let turns = settings.marbles.home_rule_turns();
    let buttons = [
        option(settings, Setting::Home(HomeRule::Thirty)).text(say!("home-thirty", turns = turns)),
        option(settings, Setting::Home(HomeRule::AllTen))
            .text(say!("home-all-ten", marbles = settings.marbles.count())),
    ];
    let control = choices(say!("home-rule"), None, buttons);
    match settings.home {
        HomeRule::Thirty => rule("thirty", control, say!("home-thirty-text", turns = turns)),
        HomeRule::AllTen => rule("win", control, say!("home-all-text")),
    }
}

fn head_start(settings: &Settings) -> Tag {
    let length = |moves: u8| {
        let button = option(settings, Setting::HeadStart(moves));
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
        let name = tag("span.name").text(&person.name);
        choice(choose(Setting::HeadStartFor(person.seat)), person.has_head_start).with([
            marble(person.colour),
            text(" "),
            name,
        ])
    };
    choices(say!("head-start-for"), Some(say!("head-start-for-note")), people.iter().map(button))
}
