//! The review: one card with the graph of who led, above a shelf that steps through the game.

use tamarack_play::advice::slip::MOVE;
use tamarack_play::app::{self, Page};
use tamarack_play::context::Tool;
use tamarack_play::context::layout::Room;
use tamarack_play::say;
use tamarack_play::screens::review::moments::Moment;
use tamarack_play::screens::review::{Action, Course, Lead, View};
use tamarack_table::Colour;

use super::markup::{ScreenMarkup, Toolbar};
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::pictures::marble;
use crate::parts::words::nothing;

/// So that a close game looks close.
const SMALLEST_SCALE: i32 = 4 * MOVE;

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    ScreenMarkup {
        name: "review",
        // On a small screen its row goes to the board, and the Menu has its tools.
        toolbar: if page.layout.room == Room::Full { Toolbar::default() } else { Toolbar::Fixed(&[]) },
        under_status: tag("div#findings").with([lead(&view.course), things_to_do(view, &view.course)]),
        shelf: shelf(page, view),
        ..ScreenMarkup::default()
    }
}

/// Where things are in the graph, in hundredths of its width and height.
struct Axes {
    turns: usize,
    largest_lead: i32,
}

impl Axes {
    fn of(course: &Course) -> Self {
        let largest_lead = course.leads.iter().fold(SMALLEST_SCALE, |most, lead| most.max(lead.hundredths.abs()));
        Self { turns: course.turns.max(1), largest_lead }
    }

    fn x(&self, turn: usize) -> f64 {
        (turn * 1000 / self.turns) as f64 / 10.0
    }

    fn y(&self, lead: &Lead) -> f64 {
        f64::from(50 - lead.hundredths * 50 / self.largest_lead)
    }
}

/// The area is in the player's colour above the middle, and in the rival's below.
fn graph(course: &Course, axes: &Axes) -> Tag {
    let line: String = course.leads.iter().map(|lead| format!("L{} {}", axes.x(lead.turn), axes.y(lead))).collect();
    let side = |colour: Option<Colour>| tag("stop").set("offset", "0.5").maybe("data-colour", colour.map(Colour::word));
    let sides = tag("linearGradient#sides")
        .set_all([("gradientUnits", "userSpaceOnUse"), ("x2", "0"), ("y1", "0"), ("y2", "100")])
        .with([side(Some(course.colour)), side(course.rival_colour)]);
    let cursor = format!("M{} -10V110", axes.x(course.cursor));
    tag("svg#graph")
        .set_all([("viewBox", "0 0 100 100"), ("preserveAspectRatio", "none"), ("aria-hidden", "true")])
        .with([
            sides,
            tag("path#graph-level").set("d", "M0 50H100"),
            tag("path#graph-area").set("fill", "url(#sides)").set("d", format!("M0 50{line}V50")),
            tag("path#graph-cursor").set("d", cursor).shown(!course.is_at_summary),
        ])
}

/// Only a picture: the slider over it takes the tap.
fn dot(moment: &Moment, course: &Course, axes: &Axes) -> Option<Tag> {
    let lead = course.leads.iter().find(|lead| lead.turn == moment.turn)?;
    let dot = tag("i.moment")
        .set_all([("--x", axes.x(lead.turn)), ("--y", axes.y(lead))])
        .set("data-kind", <&str>::from(moment.kind))
        .set("aria-hidden", true);
    Some(dot)
}

fn lead(course: &Course) -> Tag {
    let axes = Axes::of(course);
    let slider = tag("input#position")
        .set_all([("type", "range"), ("aria-describedby", "review-keys")])
        .set_all([("max", course.turns), ("value", course.cursor)])
        .set("aria-valuetext", &course.move_number)
        .label(say!("position-in-game"))
        .on_input(|turn| app::Action::of_screen(Action::Seek(turn.parse().unwrap_or(0))))
        .on_slide(|turn| app::Action::of_screen(Action::SeekNear(turn.parse().unwrap_or(0))))
        .first();
    let dots = course.moments.iter().filter_map(|moment| dot(moment, course, &axes));
    tag("section#lead").label(say!("who-led")).with([
        tag("p#lead-caption").text(&course.caption),
        tag("p#accuracy").text(&course.accuracy),
        tag("div#lead-sides").with([marble(course.colour), course.rival_colour.map_or_else(nothing, marble)]),
        tag("div#plot").with([graph(course, &axes), slider]).with(dots),
        tag("p#review-keys").shown(false).text(say!("review-keys")),
    ])
}

/// What fits the summary or the move that is shown. The gold button comes first.
fn things_to_do(view: &View, course: &Course) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let can_mend = buttons.offer(Action::FindBetter).is_shown;
    let watch = buttons.bare(Action::PlayThrough).text(&course.watch_label);
    let can_resume = course.is_at_summary && !course.is_analysing && buttons.offer(Action::CheckMoves).is_shown;
    let next_person = course.next_person.as_ref().map_or_else(nothing, |(seat, label)| {
        tag("button").on_click(app::Action::of_screen(Action::ReviewSeat(*seat))).text(label)
    });
    tag("div#review-tools").flag("data-at-summary", course.is_at_summary).with([
        primary(buttons.plain(Action::FindBetter)).shown(can_mend && !course.is_playing),
        primary(watch).shown(course.is_playing || (course.is_at_summary && !can_mend)),
        tag("div.row.quiet").with([
            buttons.plain(Action::CheckMoves).shown(can_resume),
            next_person,
            buttons.plain(Action::AnalysisBoard).shown(!course.is_at_summary),
        ]),
    ])
}

fn shelf(page: &Page, view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    tag("div#shelf").with([
        buttons.icon(Action::PreviousMove, "back"),
        buttons.icon(Action::NextMove, "forward"),
        buttons.with_id(Action::NextMoment),
        buttons::tools(page).plain(Tool::More),
        buttons.plain(Action::Done),
    ])
}
