//! A game: its head start, the play, and its result.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::screens::game::{Action, Phase, ResultView, Scoreboard, Standing, View};
use tamarack_play::views::status::Tone;
use tamarack_play::words::Message;

use super::markup::ScreenMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary, row};
use crate::parts::pictures::{face, marble};
use crate::parts::words::text;
use crate::parts::{fields, task};

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    let shelf = shelf(page, view);
    match &view.phase {
        Phase::HeadStart(heading) => {
            ScreenMarkup { name: "task", above_status: task::heading(heading), shelf, ..ScreenMarkup::default() }
        }
        Phase::Play(board) => ScreenMarkup {
            name: "play",
            under_status: scoreboard(board),
            beside_status: beside_status(page, view),
            shelf,
            ..ScreenMarkup::default()
        },
        Phase::Result(ending) => ScreenMarkup {
            name: "result",
            under_status: result(view, ending),
            shelf,
            starts_at_status: true,
            ..ScreenMarkup::default()
        },
    }
}

fn beside_status(page: &Page, view: &View) -> Vec<Tag> {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    // Redo belongs to the list of moves, and comes here only where that is out of sight.
    let has_other_redo = page.has_move_panel || page.sheet.is_some();
    let shows_redo = tools.offer(Tool::Redo).is_open() && !has_other_redo && !tools.offer(Tool::Resume).is_shown;
    vec![
        buttons.icon(Action::DismissTips, "close").shown(page.scene.status.tone == Tone::Tip),
        tools.icon(Tool::Redo, "redo").shown(shows_redo),
        primary(buttons.with_id(Action::Retry)),
    ]
}

fn standing(player: &Standing) -> [Tag; 5] {
    let name = tag("span.name").text(&player.name);
    [face(player.face), marble(player.face.colour), name, text(" "), tag("span.figure").text(&player.figure)]
}

fn racer(player: &Standing) -> Tag {
    let bar = tag("span.bar")
        .set("role", "img")
        .label(say!("race", percent = player.progress, leads = player.leads))
        .set("--progress", player.progress)
        .flag("data-leads", player.leads);
    let team =
        |letter: char| tag("b.team").set("role", "img").label(say!("team", letter = letter)).text(letter.to_string());
    tag("li")
        .set("aria-current", player.is_on_turn)
        .set("data-colour", player.face.colour.word())
        .with(standing(player))
        .with([bar])
        .with(player.team.map(team))
}

fn scoreboard(view: &Scoreboard) -> Tag {
    let practice = tag("b").shown(view.is_practice).text(&view.is_practice.then(|| say!("practice")));
    tag("section#players").label(say!("players")).with([
        tag("p#move-number").with([practice, text(" "), tag("span").text(&view.move_number)]),
        tag("p#targets").text(&view.targets),
        tag("ul#player-list").shown(view.targets.is_none()).with(view.players.iter().map(racer)),
        tag("p#sent-name").text(&view.sent_name),
        fields::typed_move(),
    ])
}

fn result(view: &View, ending: &ResultView) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let ranked = |(place, player): &(Message, Standing)| {
        tag("li").with([tag("span.place").text(place), text(" ")]).with(standing(player))
    };
    tag("div#result").with([
        tag("ol#ranking")
            .label(say!("ranking"))
            .shown(ending.ranking.len() > 1)
            .with(ending.ranking.iter().map(ranked)),
        tag("p#figures").with([
            tag("span").flag("data-record", ending.has_record).text(&ending.remarks),
            text(" "),
            tag("span").text(&ending.figures),
        ]),
        row([
            primary(buttons.with_id(Action::PlayAgain)),
            buttons.plain(Action::PlayOn),
            buttons.plain(Action::Rematch),
            buttons.bare(Action::SwapSides).text(&ending.swap_sides),
            buttons.bare(Action::OtherCamper).text(&ending.other_camper),
            buttons.bare(Action::NextLevel).text(&ending.next_level),
        ]),
    ])
}

fn shelf(page: &Page, view: &View) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    let ending = if let Phase::Result(ending) = &view.phase { Some(ending) } else { None };
    tag("div#shelf").with([
        tools.with_id(Tool::Undo),
        tools.with_id(Tool::Hint),
        buttons.plain(Action::SkipToEnd).flag("data-lit", buttons.offer(Action::SkipToEnd).is_open()),
        tools.plain(Tool::Share).shown(view.shares_from_shelf).flag("data-lit", view.has_unsent_move),
        tools.plain(Tool::Review).shown(ending.is_some()),
        buttons.plain(Action::ShowBestChain).maybe("title", ending.and_then(|ending| ending.best_chain.as_ref())),
        task::end_turn(page),
        tools.plain(Tool::Menu),
    ])
}
