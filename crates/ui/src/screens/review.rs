//! The review: its graph, key moments and buttons.

use tamarack_play::app::{self, Page};
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::screens::review::findings::{Lead, MOVE, MomentKind};
use tamarack_play::screens::review::{Action, Course, KeyMoment, Panel, Person, View};

use super::markup::ScreenMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::choice;
use crate::parts::pictures::marble;
use crate::parts::task;
use crate::parts::words::two_lines;

/// The graph's `viewBox` is this wide, and reaches this far above and below its middle.
const WIDTH: usize = 1000;
const REACH: i32 = 100;
/// So that a close game looks close.
const SMALLEST_SCALE: i32 = 4 * MOVE;

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    match &view.panel {
        Panel::Course(course) => ScreenMarkup {
            name: "review",
            above_status: findings(view, course),
            shelf: course_shelf(page, view, course),
            is_summary: course.is_at_summary,
            ..ScreenMarkup::default()
        },
        Panel::Task(heading) => ScreenMarkup {
            name: "task",
            over_status: task::heading(heading),
            shelf: task_shelf(page, view),
            ..ScreenMarkup::default()
        },
    }
}

fn seek(turn: usize) -> app::Action {
    app::Action::of_screen(Action::Seek(turn))
}

fn graph(course: &Course) -> Tag {
    let across = |turn: usize| turn * WIDTH / course.turns.max(1);
    let scale = course.leads.iter().fold(SMALLEST_SCALE, |most, lead| most.max(lead.hundredths.abs()));
    let place = |lead: &Lead| format!("{} {}", across(lead.turn), -lead.hundredths * REACH / scale);
    let area: String = course.leads.iter().map(|lead| format!("L{}", place(lead))).collect();
    let is_key_moment = |lead: &&Lead| course.moments.iter().any(|key| key.moment.turn == lead.turn);
    let marks: String = course.leads.iter().filter(is_key_moment).map(|lead| format!("M{}h0", place(lead))).collect();

    let sides = tag("linearGradient#sides")
        .set_all([("gradientUnits", "userSpaceOnUse"), ("x2", "0"), ("y1", "-1"), ("y2", "1")])
        .with(["#3f9373", "#9a8f80"].map(|colour| tag("stop").set("offset", "0.5").set("stop-color", colour)));
    tag("svg#graph")
        .set_all([("viewBox", "-10 -115 1020 230"), ("preserveAspectRatio", "none"), ("aria-hidden", "true")])
        .with([
            sides,
            tag("path#graph-level").set("d", format!("M0 0H{WIDTH}")),
            tag("path#graph-area").set("fill", "url(#sides)").set("d", format!("M0 0{area}V0")),
            tag("path#graph-marks").set("d", marks),
            tag("path#graph-cursor").set("d", format!("M{} -200V200", across(course.cursor))),
        ])
}

fn key_moment(key: &KeyMoment, course: &Course) -> Tag {
    tag("button")
        .on_click(seek(key.moment.turn))
        .set("aria-current", key.moment.turn == course.cursor && !course.is_at_summary)
        .flag("data-mistake", matches!(key.moment.kind, MomentKind::Mistake(_) | MomentKind::Worst(_)))
        .flag("data-worst", matches!(key.moment.kind, MomentKind::Worst(_)))
        .with(two_lines(&key.name, &key.note))
}

fn person(person: &Person) -> Tag {
    choice(app::Action::of_screen(Action::ReviewSeat(person.seat)), person.is_reviewed)
        .with([marble(person.colour), tag("span.name").text(&person.name)])
}

fn findings(view: &View, course: &Course) -> Tag {
    let people = tag("div#reviewed")
        .set("role", "group")
        .label(say!("whose-moves"))
        .shown(!course.people.is_empty())
        .with(course.people.iter().map(person));
    let slider = tag("input#position")
        .set_all([("type", "range"), ("aria-describedby", "review-keys")])
        .set_all([("max", course.turns), ("value", course.cursor)])
        .label(say!("position-in-game"))
        .on_input(|turn| seek(turn.parse().unwrap_or(0)))
        .first();
    let analyse_label = if course.is_analysing { say!("cancel") } else { say!("analyse") };
    tag("div.group").with([
        people,
        tag("section#lead.card").label(say!("who-led")).with([
            tag("p#lead-caption").text(&course.caption),
            graph(course),
            slider,
            tag("p#review-keys").shown(false).text(say!("review-keys")),
        ]),
        tag("div#findings").set("role", "group").label(say!("key-moments")).with([
            tag("div#moments.group").with(course.moments.iter().map(|key| key_moment(key, course))),
            buttons::of_screen(&view.offers).with_id(Action::Analyse).text(analyse_label),
        ]),
    ])
}

fn course_shelf(page: &Page, view: &View, course: &Course) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let (label, picture) = if course.is_playing { ("stop", "pause") } else { ("play-through", "play") };
    let tools = [Action::Summary, Action::ShowLine, Action::Explore, Action::TryAgain];
    tag("div.group").with([
        tag("div#review-tools").with(tools.map(|action| buttons.plain(action))),
        tag("div#review-buttons").with([
            buttons.icon(Action::PreviousMove, "back"),
            buttons::with_only_icon(buttons.bare(Action::PlayThrough), label, picture),
            buttons.icon(Action::NextMove, "forward"),
            buttons.icon(Action::NextMoment, "skip").shown(!course.is_at_summary),
            buttons::tools(page).icon(Tool::Share, "share"),
            primary(buttons.with_id(Action::FindBetter)),
            buttons.plain(Action::Done),
        ]),
    ])
}

fn task_shelf(page: &Page, view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    tag("div#shelf").with(task::ways_on(&buttons, Action::TryOver, Action::Next, say!("next"))).with([
        tools.plain(Tool::Undo),
        tools.with_id(Tool::Hint),
        task::end_turn(page),
        buttons.plain(Action::BackToReview),
        tools.plain(Tool::Menu),
    ])
}
