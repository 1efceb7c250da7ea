//! The start screen and the dialogs.

use tamarack_engine::{HomeRule, Hops, Seat};

use super::{colour_name, counted, level_name, sentences};
use crate::settings::Settings;
use crate::setup::{First, PLAYER};
use crate::standings::move_number;
use crate::statistics::{Records, Tally, Verdict};
use crate::store::{Export, Save, Source};

/// After copying.
pub const COPIED: &str = "Copied. Paste it where you want it.";
/// When the browser would not copy it.
pub const COPY_BY_HAND: &str = "The text is selected. Copy it, and paste it where you want it.";

/// A saved game in a few words.
pub fn saved_game(save: &Save) -> String {
    let record = &save.game;
    let players = record.start.players();
    let has_campers = players.seats()[1..].iter().any(|&seat| !save.friends.have(seat));
    let company = match players.count() {
        1 => "Solo crossing".to_owned(),
        count => format!("{count} players, {}", if has_campers { level_name(save.level) } else { "no campers" }),
    };
    let company = if save.source == Source::Given { format!("Practice: {company}") } else { company };
    let Ok(game) = record.replay() else { return company };
    match game.outcome() {
        Some(_) if players.count() == 1 => format!("{company}, {} moves", move_number(&game)),
        Some(outcome) => format!("{company}, {} in {}", Verdict::of(outcome, PLAYER), move_number(&game)),
        None => format!("{company}, move {}", move_number(&game)),
    }
}

/// How long ago a game was saved. Both times are milliseconds.
pub fn age(saved_at: f64, now: f64) -> String {
    match (now - saved_at) as u64 / 60_000 {
        0 => "just now".to_owned(),
        minutes @ 1..60 => format!("{} ago", counted(minutes, "minute")),
        minutes @ 60..1440 => format!("{} ago", counted(minutes / 60, "hour")),
        minutes => format!("{} ago", counted(minutes / 1440, "day")),
    }
}

/// The settings that Play will use and the start screen has no control for, where they are not the default.
pub fn unusual_settings(settings: &Settings) -> String {
    let friends = settings.friends.among(settings.players);
    let friend = |seat| format!("A friend plays {}.", colour_name(settings.colour.dealt_to(seat)));
    let mut parts: Vec<String> = Seat::ALL.into_iter().filter(|&seat| friends.have(seat)).map(friend).collect();
    if parts.len() > 1 {
        parts = vec![format!("With {} friends.", parts.len())];
    }
    let opener = format!("{} moves first.", colour_name(settings.colour.dealt_to(settings.players.after(PLAYER))));
    let options = [
        (settings.first == First::Camper, opener.as_str()),
        (settings.home == HomeRule::AllTen, "All ten must get home."),
        (settings.hops == Hops::Long, "Long hops."),
    ];
    parts.extend(options.into_iter().filter(|&(is_set, _)| is_set).map(|(_, text)| text.to_owned()));
    sentences(parts)
}

/// Who has a seat.
pub fn seat_holder(is_friend: bool) -> &'static str {
    if is_friend { "friend" } else { "camper" }
}

/// What Restart asks.
pub fn restart_question(streak: u32) -> String {
    match streak {
        0 => "The moves played so far will be lost.".to_owned(),
        wins => format!("The moves played so far will be lost, and it ends your streak of {}.", counted(wins, "win")),
    }
}

/// What an import would replace, and with what.
pub fn import_question(stored: &Export, incoming: &Export) -> String {
    let contents = |export: &Export| {
        let (results, games) = (export.statistics.played(), export.games.len());
        format!(
            "{}, {} to review and {}",
            counted(results, "result"),
            export.finished.len(),
            counted(games, "unfinished game")
        )
    };
    format!("This replaces your settings, {} with the file's settings, {}.", contents(stored), contents(incoming))
}

/// After an import.
pub fn imported(is_stored: bool) -> &'static str {
    if is_stored { "Imported." } else { "Imported for this visit only: this browser would not store all of it." }
}

/// The best solo crossing.
pub fn solo_best(moves: u32) -> String {
    format!("Best solo crossing: {moves} moves")
}

/// The share of games won, as in `62% won`.
pub fn win_rate(tally: &Tally) -> String {
    match (u64::from(tally.won) * 200).checked_div(tally.played()) {
        Some(half_percents) => format!("{}% won", half_percents.div_ceil(2)),
        None => "No games yet".to_owned(),
    }
}

/// The fewest moves and the longest chain.
pub fn records(records: Records) -> [String; 2] {
    [(records.fewest_moves, "move"), (records.longest_chain, "hop")]
        .map(|(best, noun)| best.map_or("–".to_owned(), |best| counted(best, noun)))
}

/// The chart of results, in words.
pub fn recent_results(recent: &[Verdict]) -> String {
    let count = |verdict| recent.iter().filter(|&&result| result == verdict).count();
    let (won, lost, drawn) = (count(Verdict::Won), count(Verdict::Lost), count(Verdict::Drawn));
    format!("The last {}: {won} won, {lost} lost, {drawn} drawn", counted(recent.len(), "game"))
}
