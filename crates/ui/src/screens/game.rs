//! A game: its head start, the play, and its result.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::context::layout::Room;
use tamarack_play::say;
use tamarack_play::screens::game::{Action, Button, Phase, ResultView, Scoreboard, Step, View};
use tamarack_play::views::status::Tone;

use super::markup::{ScreenMarkup, Toolbar};
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::pictures::face;
use crate::parts::words::text;
use crate::parts::{fields, standings, task};

/// Where the card has room for the list of moves, the toolbar does without it.
const SHORT_TOOLBAR: [Tool; 5] = [Tool::Restart, Tool::Pause, Tool::Help, Tool::Sound, Tool::Fullscreen];
const RESULT_TOOLBAR: [Tool; 3] = [Tool::Undo, Tool::Sound, Tool::Menu];

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    let shelf = shelf(page, view);
    match &view.phase {
        Phase::HeadStart(heading) => {
            ScreenMarkup { name: "task", over_status: task::heading(heading), shelf, ..ScreenMarkup::default() }
        }
        Phase::Play(board) => ScreenMarkup {
            name: "play",
            toolbar: if has_room_for_move_list(page) { Toolbar::Folding(&SHORT_TOOLBAR) } else { Toolbar::default() },
            before_status: face(board.face),
            under_status: scoreboard(board),
            beside_status: beside_status(page, view),
            shelf,
            ..ScreenMarkup::default()
        },
        Phase::Result(ending) => ScreenMarkup {
            name: "result",
            toolbar: Toolbar::Fixed(&RESULT_TOOLBAR),
            under_status: result(page, view, ending),
            starts_at_status: true,
            ..ScreenMarkup::default()
        },
    }
}

fn has_room_for_move_list(page: &Page) -> bool {
    page.layout.room == Room::Full
}

fn beside_status(page: &Page, view: &View) -> Vec<Tag> {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    // Redo belongs to the list of moves, and comes here only where that is out of sight.
    let has_other_redo = page.has_move_panel || page.sheet.is_some();
    let shows_redo = tools.offer(Tool::Redo).is_open() && !has_other_redo && !tools.offer(Tool::Resume).is_shown;
    let shows_tip = page.scene.status.tone == Tone::Tip;
    let mut beside = vec![
        primary(buttons.with_id(Action::Retry)),
        buttons.icon(Action::DismissTips, "close").shown(shows_tip),
        tools.icon(Tool::Redo, "redo").shown(shows_redo),
    ];
    if has_room_for_move_list(page) {
        beside.push(buttons::tool_icon(page, Tool::MoveList));
    }
    beside
}

fn scoreboard(view: &Scoreboard) -> Tag {
    let practice = tag("b").shown(view.is_practice).text(&view.is_practice.then(|| say!("practice")));
    tag("section#players").label(say!("players")).with([
        tag("p#targets").text(&view.targets),
        tag("ul#player-list").shown(view.targets.is_none()).with(view.players.iter().map(standings::racer)),
        tag("div#game-notes").with([
            tag("p#move-number").with([practice, text(" "), tag("span").text(&view.move_number)]),
            tag("p#sent-name").text(&view.sent_name),
        ]),
        fields::typed_move(),
    ])
}

fn result(page: &Page, view: &View, ending: &ResultView) -> Tag {
    let step = |step: &Step| match step.button {
        Button::Own(action) => buttons::of_screen(&view.offers).bare(action).text(&step.label),
        Button::Tool(tool) => buttons::tools(page).bare(tool).text(&step.label),
    };
    tag("div#result").with([
        standings::ranking(&ending.ranking),
        tag("p#figures").with([
            tag("span").flag("data-record", ending.has_record).text(&ending.remarks),
            text(" "),
            tag("span").text(&ending.figures),
        ]),
        primary(step(&ending.next_steps.natural)),
        tag("div.row.quiet").with(ending.next_steps.quiet.iter().map(step)),
    ])
}

fn shelf(page: &Page, view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    tag("div#shelf").with([
        tools.with_id(Tool::Undo),
        tools.with_id(Tool::Hint),
        buttons.plain(Action::SkipToEnd).flag("data-lit", buttons.offer(Action::SkipToEnd).is_open()),
        tools.plain(Tool::Share).shown(view.shares_from_shelf).flag("data-lit", view.has_unsent_move),
        task::end_turn(page),
        tools.plain(Tool::Menu),
    ])
}
