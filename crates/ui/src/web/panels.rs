//! Fills in what surrounds the board: the start screen, players, status, result and shelf.

use tamarack_engine::Outcome;
use tamarack_play::app::App;
use tamarack_play::layout::{Layout, Room};
use tamarack_play::session::Session;
use tamarack_play::setup::First;
use tamarack_play::standings::{home_count, ranking};
use tamarack_play::text::status::Status;
use tamarack_play::text::{self, menu, result};

use super::browser::Browser;
use super::buttons::choice_of;
use super::dom::{all, by_id, focused};

/// What another screen than before calls for, once it has been laid out.
pub struct NewScreen {
    pub result_takes_focus: bool,
}

pub fn show(app: &mut App<Browser>, layout: Layout) -> Option<NewScreen> {
    let game = by_id("game");
    let outcome = app.session().outcome();
    let screen = match outcome {
        _ if app.review().is_some() => "review",
        _ if !app.is_playing() => "start",
        Some(_) => "result",
        None => "play",
    };
    let is_new_screen = game.attribute("data-screen").as_deref() != Some(screen);
    let was_playing = is_new_screen
        && focused().is_some_and(|node| node.0.closest("#board, #typing, #shelf").is_ok_and(|found| found.is_some()));
    game.set("data-screen", screen).flag("data-paused", app.session().is_paused());
    game.set("data-players", &app.session().players().count().to_string());

    by_id("notice").show(!app.notices().is_empty());
    by_id("notices").list("notice-template", app.notices(), |line, notice| _ = line.text(notice));
    by_id("folded-toolbar").show(layout.room == Room::Folded);
    if let Some(review) = app.review() {
        show_status(review.session(), text::review::status(review));
        super::review::show(review, app.can_try_again());
    } else if app.is_playing() {
        show_game(app);
    } else {
        show_start(app);
    }
    is_new_screen.then_some(NewScreen { result_takes_focus: was_playing && screen == "result" })
}

fn show_game(app: &mut App<Browser>) {
    let targets = app.solo_targets().map(text::solo_targets).unwrap_or_default();
    all(".targets").for_each(|line| _ = line.text(&targets));
    show_players(app.session());
    show_status(app.session(), Status::of(app.session()));
    if let Some(outcome) = app.session().outcome() {
        show_result(app, outcome);
    }
}

/// Presses the button of each value that is chosen, wherever it is.
pub fn show_choices(app: &App<Browser>) {
    let settings = app.settings();
    for button in all("[data-setting]:not(#friends *)") {
        button.state("aria-pressed", choice_of(&button).is_some_and(|choice| settings.with(choice) == settings));
    }
}

fn show_start(app: &mut App<Browser>) {
    show_choices(app);
    by_id("unusual-settings").text(&menu::unusual_settings(&app.settings()));
    by_id("play-second").show(app.session().is_duel() && app.settings().first == First::You);
    let newest = app.unfinished_games().into_iter().next();
    by_id("continue").show(newest.is_some()).set_optional("data-game", newest.as_ref().map(|save| &*save.id));
    by_id("continue").set_optional("aria-description", newest.as_ref().map(menu::saved_game).as_deref());
}

fn show_players(session: &Session) {
    let game = session.history().shown();
    by_id("move-number").text(&text::move_label(session));
    by_id("player-list").list("player-template", session.players().seats(), |item, &seat| {
        item.state("aria-current", seat == game.position().turn());
        item.part(".marble").marble(session.colour(seat));
        item.part(".name").text(text::player_name(session, seat));
        item.part(".figure").text(&text::home_count(home_count(game, seat)));
    });
}

fn show_status(session: &Session, status: Status) {
    by_id("dismiss-tips").show(status.is_tip);
    by_id("status").flag("data-warns", status.warns);
    by_id("headline").text(&status.headline);
    by_id("detail").text(&status.detail);
    by_id("spoken").text(&status.spoken);
    by_id("retry").show(session.camper_fault().is_some() && !session.is_paused());
    by_id("undo").enable(session.can_undo());
    by_id("hint").show(!session.is_by_link()).enable(session.can_hint());
    by_id("send").show(session.is_by_link()).flag("data-lit", session.has_unsent_move());
    by_id("end-turn").enable(session.can_end_turn());
}

fn show_result(app: &mut App<Browser>, outcome: Outcome) {
    let next_level = app.next_level();
    let (session, honours) = (app.session(), app.honours());
    by_id("honours").text(&result::honours(&honours)).flag("data-record", !honours.records.is_empty());
    by_id("ranking").list("rank-template", ranking(session.history().shown()), |item, rank| {
        item.part(".place").text(&format!("{}.", rank.place));
        item.part(".marble").marble(session.colour(rank.seat));
        item.part(".name").text(text::player_name(session, rank.seat));
        item.part(".figure").text(&result::distance(rank, outcome));
    });
    by_id("play-again").show(!session.has_unsent_move());
    by_id("swap-sides").show(session.is_duel()).text(result::swap_sides(session));
    by_id("next-level").show(next_level.is_some()).text(&next_level.map(result::next_level).unwrap_or_default());
}
