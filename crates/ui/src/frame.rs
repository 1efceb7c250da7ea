//! The markup that every screen shares: the scenery, the board, notices, the status and the toolbar.

use tamarack_play::app::{NoticeAction, Page};
use tamarack_play::context::Tool;
use tamarack_play::context::layout::Layout;
use tamarack_play::say;
use tamarack_play::views::status::{Status, Tone, for_the_eye};
use tamarack_play::words::Message;
use tamarack_table::Colour;

use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::words::{nothing, text};
use crate::parts::{board, joy, loading, moves};
use crate::screens::{self, Toolbar};
use crate::sheets;

/// The page with nothing in it, which is enough to measure the screen by.
pub fn blank() -> Tag {
    tag("div").with([tag("main#game")])
}

pub fn page(page: &Page) -> Tag {
    let Layout { shape, room, has_title, .. } = page.layout;
    let scene = &page.scene;
    let screen = screens::markup(page);

    let in_toolbar = tools_in_toolbar(screen.toolbar, page, !page.notices.is_empty());
    let is_notice_under_toolbar = !tools_in_toolbar(screen.toolbar, page, true).is_empty();

    // The one live region. It stays in the document, since a screen reader hears only changes to one.
    let status_row = tag("div#status-row")
        .with([screen.before_status, status(&scene.status), primary(buttons::tools(page).with_id(Tool::Resume))])
        .with(screen.beside_status);
    let status_card = tag("section#news-card.card")
        .set("tabindex", "-1")
        .flag("data-first", screen.starts_at_status)
        .with([screen.over_status, status_row, screen.under_status]);
    let controls = tag("div#controls").with([
        notices(page).flag("data-under-toolbar", is_notice_under_toolbar),
        joy::remark(&scene.joy),
        screen.above_status,
        tag("div#news").shown(scene.status.headline.is_some()).with([status_card]),
        screen.shelf,
        if page.has_move_panel { moves::panel(page) } else { nothing() },
    ]);
    let main = tag("main#game")
        .set_all([("data-screen", screen.name), ("data-shape", shape.into())])
        .set_all(page.layout.lengths().map(|(name, pixels)| (name, format!("{pixels}px"))))
        .set("data-players", scene.players.count())
        .maybe("data-colour", scene.on_turn.map(Colour::word))
        .flag("data-title", has_title)
        .flag("data-paused", page.tools.get(&Tool::Resume).is_shown)
        .flag("data-frozen", page.is_frozen)
        .flag("data-plain", page.is_easy_to_see)
        .with([
            tag("canvas#scenery").set("aria-hidden", true),
            tag("h1").with([text(say!("title")), text(" "), tag("small").text(say!("subtitle"))]),
            board::table(page, screen.has_still_board, screen.over_board),
            controls,
            toolbar(page, in_toolbar),
            joy::celebration(&scene.joy),
        ]);
    let loading = loading::sign(page.loading.as_ref().filter(|_| page.sheet.is_none()));
    tag("div").set("data-room", <&str>::from(room)).with([main, sheets::dialog(page, in_toolbar), loading])
}

/// Each tool has its own place, so that it keeps the focus while others come and go.
fn toolbar(page: &Page, tools: &[Tool]) -> Tag {
    use Tool::*;
    let places = [
        Back, Home, Table, MoveList, TurnBoard, Share, Undo, Restart, Pause, Language, Help, Sound, Fullscreen, More,
        Menu,
    ];
    let place = |tool: Tool| if tools.contains(&tool) { buttons::tool_icon(page, tool) } else { nothing() };
    tag("div#toolbar").shown(!tools.is_empty()).with(places.map(place))
}

fn tools_in_toolbar(toolbar: Toolbar, page: &Page, has_notice: bool) -> &'static [Tool] {
    match toolbar {
        Toolbar::Folding(_) if !page.layout.has_toolbar(has_notice) => &[],
        Toolbar::Folding(tools) | Toolbar::Fixed(tools) => tools,
    }
}

fn notices(page: &Page) -> Tag {
    let buttons = buttons::of_notices(page);
    let lines = tag("div#notices").set("role", "alert").with(page.notices.iter().map(|notice| tag("p").text(notice)));
    let remedies = page.notice_offers.actions().filter(|&&action| action != NoticeAction::Dismiss);
    tag("div#notice.card").shown(!page.notices.is_empty()).with([
        lines,
        tag("div.remedies").with(remedies.map(|&action| buttons.plain(action))),
        buttons.icon(NoticeAction::Dismiss, "close"),
    ])
}

/// A detail that names holes is for screen readers, and the eye gets another.
fn status(status: &Status) -> Tag {
    let names_holes = status.detail.iter().any(|message| for_the_eye(message).is_some());
    let mut seen: Vec<Message> = Vec::new();
    if names_holes {
        seen.extend(status.detail.iter().map(|message| for_the_eye(message).unwrap_or(message.clone())));
    }
    tag("p#status").set("role", "status").flag("data-warns", status.tone == Tone::Warning).with([
        tag("strong#headline").text(&status.headline),
        text(" "),
        tag("span#detail").flag("data-unseen", names_holes).text(&status.detail),
        text(" "),
        tag("span").flag("data-unseen", true).text(&status.spoken),
        text(" "),
        tag("span#seen").set("aria-hidden", true).text(&seen),
    ])
}
