//! The rarer buttons of the screen behind.

use tamarack_play::app::{self, Page};
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::screens::ScreenView;
use tamarack_play::screens::review::{Action, Panel, Person, View};
use tamarack_play::words::Message;

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons;
use crate::parts::choices::{choice, choices};
use crate::parts::pictures::{icon, marble};

pub fn markup(page: &Page) -> SheetMarkup {
    let body = if let ScreenView::Review(view) = &page.screen { of_review(page, view) } else { Vec::new() };
    SheetMarkup::new(say!("more"), body)
}

fn of_review(page: &Page, view: &View) -> Vec<Tag> {
    let Panel::Course(course) = &view.panel else { return Vec::new() };
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    let (analyse_picture, analyse_label) =
        if course.is_analysing { ("close", say!("stop-analysing")) } else { ("review", say!("analyse")) };
    let watch_picture = if course.is_playing { "pause" } else { "play" };
    let entries = tag("div#more.menu").with([
        entry(buttons.bare(Action::Summary), "back", say!("summary")),
        entry(buttons.bare(Action::PlayThrough), watch_picture, course.watch_label.clone()),
        entry(buttons.bare(Action::Analyse), analyse_picture, analyse_label),
        entry(tools.bare(Tool::MoveList), "list", say!("move-list"))
            .shown(!page.has_move_panel)
            .without("aria-pressed"),
        entry(tools.bare(Tool::TurnBoard), "turn", say!("turn-board")),
        entry(tools.bare(Tool::Share), "share", say!("share")),
        entry(tools.bare(Tool::Menu), "menu", say!("menu")),
    ]);
    let people = choices(say!("whose-moves"), None, course.people.iter().map(person));
    vec![entries, people.set("id", "reviewed").shown(!course.people.is_empty())]
}

fn entry(button: Tag, picture: &str, label: Message) -> Tag {
    button.with([icon(picture), tag("span").text(label)])
}

fn person(person: &Person) -> Tag {
    choice(app::Action::of_screen(Action::ReviewSeat(person.seat)), person.is_reviewed)
        .with([marble(person.colour), tag("span.name").text(&person.name)])
}
