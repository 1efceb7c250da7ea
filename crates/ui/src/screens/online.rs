//! An online table: joining, waiting, the race and its result.

use tamarack_play::app::{self, Page};
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::screens::online::{Action, Lobby, LobbySeat, Outcome, Phase, Race, Racer, View};

use super::markup::{ScreenMarkup, Toolbar};
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::pictures::{face, placed};
use crate::parts::words::{nothing, text};
use crate::parts::{fields, invitation, standings, task};

const WAITING_TOOLBAR: [Tool; 3] = [Tool::Home, Tool::Sound, Tool::Menu];
const RACE_TOOLBAR: [Tool; 5] = [Tool::Table, Tool::MoveList, Tool::Help, Tool::Sound, Tool::Fullscreen];

pub fn markup(page: &Page, view: &View) -> ScreenMarkup {
    let waiting = ScreenMarkup {
        name: "lobby",
        toolbar: Toolbar::Fixed(&WAITING_TOOLBAR),
        has_still_board: true,
        starts_at_status: true,
        ..ScreenMarkup::default()
    };
    match &view.phase {
        Phase::Missing => waiting,
        Phase::Joining { seats: sitters, name } => {
            ScreenMarkup { over_board: seats(view, sitters), under_status: joining(view, name), ..waiting }
        }
        Phase::Lobby(lobby) => ScreenMarkup {
            over_board: seats(view, &lobby.seats),
            before_status: lobby
                .invitation
                .as_ref()
                .map_or_else(nothing, |invitation| invitation::qr_code(&invitation.qr)),
            beside_status: lobby.invitation.iter().map(invitation::code).collect(),
            under_status: ways_on(view, lobby),
            ..waiting
        },
        Phase::Race(race) => ScreenMarkup {
            name: "play",
            toolbar: Toolbar::Folding(&RACE_TOOLBAR),
            before_status: face(race.face),
            under_status: scoreboard(race),
            shelf: shelf(page, view, race),
            ..ScreenMarkup::default()
        },
        Phase::Result(outcome) => ScreenMarkup {
            name: "result",
            under_status: result(page, view, outcome),
            has_still_board: false,
            ..waiting
        },
    }
}

fn seats(view: &View, seats: &[LobbySeat]) -> Tag {
    let seat = |seat: &LobbySeat| {
        let action = Action::ChangeSeat(seat.sitter.seat);
        let element = if view.offers.get(&action).is_shown {
            tag("button.seat").on_click(app::Action::of_screen(action))
        } else {
            tag("div.seat").set("role", "img")
        };
        placed(element, seat.at)
            .label(seat.label.clone())
            .with([invitation::face_of(&seat.sitter), tag("span.name").text(&seat.sitter.name)])
    };
    tag("div#lobby-seats").set("role", "group").label(say!("seats")).with(seats.iter().map(seat))
}

fn joining(view: &View, name: &str) -> Tag {
    tag("div#joining").with([
        fields::name(say!("optional-name"), name, |name| app::Action::of_screen(Action::Rename(name))),
        primary(buttons::of_screen(&view.offers).plain(Action::Join)),
    ])
}

fn ways_on(view: &View, lobby: &Lobby) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let start = buttons.bare(Action::Start).text(&lobby.start_label);
    let rules = buttons.plain(Action::TableRules);
    let Some(invitation) = &lobby.invitation else {
        return tag("div#lobby").with([primary(start), tag("div.row.quiet").with([rules])]);
    };
    tag("div#lobby").with([
        invitation::link(invitation),
        invitation::note(invitation),
        primary(buttons.plain(Action::SendLink)),
        tag("div.row.quiet").with([rules, start]),
    ])
}

fn racer(racer: &Racer) -> Tag {
    let clock = match &racer.clock {
        Some(clock) => {
            tag("span").set("role", "timer").flag("data-running-out", clock.is_running_out).text(&clock.time)
        }
        None => nothing(),
    };
    let away = tag("span").flag("data-unseen", racer.clock.is_some()).text(&racer.is_away.then(|| say!("away")));
    standings::racer(&racer.standing).flag("data-away", racer.is_away).with([tag("span.beside-name").with([
        clock,
        text(" "),
        away,
    ])])
}

fn scoreboard(race: &Race) -> Tag {
    let connection = if race.is_connected { say!("connected") } else { say!("connecting") };
    tag("section#players.online").label(say!("players")).with([
        tag("ul#player-list").with(race.racers.iter().map(racer)),
        tag("div#game-notes").with([
            tag("p#move-number").text(&race.move_number),
            tag("p#connection").flag("data-connected", race.is_connected).text(connection),
        ]),
        fields::typed_move(),
    ])
}

/// A question for the player takes the place of Undo and Say.
fn shelf(page: &Page, view: &View, race: &Race) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    let answers = [Action::AllowTakeback, Action::RefuseTakeback, Action::TakeSeatBack, Action::Join];
    let is_asked = answers.iter().any(|answer| view.offers.get(answer).is_shown);
    let [allow, refuse, take_seat_back, join] = answers.map(|answer| buttons.plain(answer));
    let only_if = |is_wanted: bool, button: Tag| if is_wanted { button } else { nothing() };
    let shows_table = !is_asked && (race.waits_for_absentee || !tools.offer(Tool::EndTurn).is_shown);
    tag("div#shelf").with([
        allow.flag("data-lit", true),
        refuse,
        take_seat_back.flag("data-lit", true),
        join.flag("data-lit", true),
        only_if(!is_asked, tools.with_id(Tool::Undo)),
        only_if(!is_asked, buttons.plain(Action::Say)),
        only_if(shows_table, tools.plain(Tool::Table)),
        only_if(!shows_table && (!is_asked || tools.offer(Tool::EndTurn).is_open()), task::end_turn(page)),
        tools.plain(Tool::Menu),
    ])
}

fn result(page: &Page, view: &View, outcome: &Outcome) -> Tag {
    let buttons = buttons::of_screen(&view.offers);
    let tools = buttons::tools(page);
    let is_among_strangers = buttons.offer(Action::NewOpponent).is_shown;
    let rematch = buttons.plain(Action::Rematch);
    let (natural, other) = if is_among_strangers {
        (buttons.plain(Action::NewOpponent), rematch)
    } else {
        (rematch, tools.plain(Tool::Share))
    };
    tag("div#result").with([
        standings::ranking(&outcome.ranking),
        tag("p#figures").with([tag("span").text(&outcome.score)]),
        primary(natural),
        tag("div.row.quiet").with([buttons.plain(Action::Say), tools.plain(Tool::Review), other]),
    ])
}
