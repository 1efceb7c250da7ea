//! The rules, the controls and common questions.

use tamarack_play::say;
use tamarack_play::sheets::help::{Action, View};
use tamarack_play::words::Message;

use super::markup::{SheetMarkup, Style};
use crate::markup::{Content, Tag, tag};
use crate::parts::buttons::{self, row};
use crate::parts::pictures;

/// The diagram, and the messages for its heading, its description and the rule.
const RULES: [[&str; 4]; 6] = [
    ["step", "help-step", "help-step-picture", "help-step-text"],
    ["hop", "help-hop", "help-hop-picture", "help-hop-text"],
    ["long", "help-long", "help-long-picture", "help-long-text"],
    ["win", "help-win", "help-win-picture", "help-win-text"],
    ["thirty", "help-thirty", "help-thirty-picture", "help-thirty-text"],
    ["stall", "help-stall", "help-stall-picture", "help-stall-text"],
];

const HOUSE_RULES: [&str; 5] = ["help-places", "help-marbles", "help-keep-out", "help-teams", "help-mixed-ages"];

const KEYS: [[&str; 2]; 6] = [
    ["help-key-arrows", "help-key-arrows-text"],
    ["help-key-next", "help-key-next-text"],
    ["help-key-tap", "help-key-tap-text"],
    ["help-key-buttons", "help-key-buttons-text"],
    ["help-key-type", "help-key-type-text"],
    ["help-key-back", "help-key-back-text"],
];

fn paragraph(id: &'static str) -> Tag {
    tag("p").text(Content::Marked(say!(id), "b"))
}

fn diagram(name: &str, description: Message) -> Tag {
    pictures::diagram(name).set("role", "img").label(description)
}

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let topic = |heading, text| tag("section").with([tag("h3").text(say!(heading)), paragraph(text)]);
    let question = |summary, text| tag("details").with([tag("summary").text(say!(summary)), paragraph(text)]);
    let rule = |[name, heading, picture, text]: [&'static str; 4]| {
        tag("section.rule").with([tag("h3").text(say!(heading)), diagram(name, say!(picture)), paragraph(text)])
    };
    let key = |[keys, text]: [&'static str; 2]| {
        [tag("dt").text(Content::Marked(say!(keys), "kbd")), tag("dd").text(say!(text))]
    };
    let seatings = ["2", "3", "4", "6"].map(|players| diagram(players, say!("help-start-picture", players = players)));
    let mut parts = vec![tag("p.lead").text(say!("help-lead"))];
    parts.extend(RULES.map(rule));
    parts.extend([
        topic("help-set-up", "help-set-up-text")
            .with(HOUSE_RULES.map(|id| tag("p.clause").text(Content::Marked(say!(id), "b")))),
        topic("help-controls", "help-controls-text"),
        tag("dl.keys").with(KEYS.into_iter().flat_map(key)),
        paragraph("help-holes"),
        topic("help-campers", "help-campers-text"),
        topic("help-better", "help-better-text"),
        paragraph("help-accuracy"),
        row([buttons.plain(Action::Learn), buttons.plain(Action::ShowTips)]),
        topic("help-online", "help-online-text").shown(view.explains_online),
        topic("help-link", "help-link-text").shown(view.explains_links),
        tag("section").with([
            tag("h3").text(say!("help-questions")),
            question("help-count", "help-count-text"),
            question("help-start", "help-start-text").with([tag("div.seatings").with(seatings)]),
            question("help-lodger", "help-lodger-text"),
            question("help-guest", "help-guest-text"),
            question("help-skill", "help-skill-text"),
            question("help-china", "help-china-text"),
        ]),
    ]);
    SheetMarkup::new(say!("help-title"), parts).style(Style::Reading)
}
