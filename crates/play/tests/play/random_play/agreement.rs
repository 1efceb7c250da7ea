//! The list, the board, the table's score and the statistics agree.

use std::collections::BTreeMap;

use serde_json::Value;
use tamarack_play::app::View;
use tamarack_play::kinds;
use tamarack_play::notation::link::Link;
use tamarack_play::profile::statistics::Verdict;
use tamarack_play::profile::{Mode, Profile, Save};
use tamarack_play::screens::ScreenView;
use tamarack_play::screens::game::{Phase, ResultView};

use super::losses::{games_of, outline};
use crate::support::{Game, english, sheet};

/// A game that counts has the result of its first ending, and no other game has any.
pub fn check_results(profile: &Profile, stored: &BTreeMap<String, String>) {
    for save in profile.games().finished().into_iter().filter(|save| save.id == save.first_id) {
        let is_alone = !save.viewer.is_shared();
        let counts = matches!(save.mode, Mode::AgainstCampers | Mode::AtTable | Mode::Solo) && is_alone;
        let result = stored.get(&format!("tamarack.result.{}", save.id));
        let is_too_early = save.resignations.has(save.viewer.side) && save.table().turns_of(save.viewer.side) < 10;
        assert_eq!(result.is_some(), counts && save.is_classic() && !is_too_early, "{}", outline(save));
        let Some(result) = result else { continue };
        let result: Value = serde_json::from_str(result).unwrap();
        let listed: &str = Verdict::of(save, save.viewer.side).into();
        assert_eq!(result["value"]["verdict"], listed, "{}", outline(save));
    }
}

/// A page that has heard all news knows what a new one would.
pub fn check_same_figures(page: &Profile, device: &Profile) {
    let outlines = |profile| games_of(profile).iter().map(outline).collect::<Vec<_>>();
    assert_eq!(outlines(page), outlines(device));
    assert_eq!(page.statistics(), device.statistics());
    assert_eq!(page.settings(), device.settings());
}

/// `changed` are the keys that the page has just written.
pub fn check_board(game: &Game, view: &View, changed: &[String]) {
    if let Some(session) = game.app.stack().screen().session() {
        let marbles = session.timeline.shown().position().occupied().len();
        assert_eq!(view.page.scene.holes.iter().filter(|hole| hole.seat.is_some()).count(), marbles);
        assert_eq!(view.picture.marbles.len() + view.picture.raised.iter().count(), marbles);
    }
    let Some(on_board) = game.app.stack().describe().game else { return };
    let save = &on_board.save;
    let games = game.profile().games();
    let Some(listed) = games.latest_version(save) else {
        return assert!(!on_board.was_played || game.profile().is_blocked(), "not listed: {}", outline(save));
    };
    assert!(listed.has_course_of(save), "listed: {}\non the board: {}", outline(listed), outline(save));
    assert_eq!(listed.head_start, save.head_start);

    let ScreenView::Game(screen) = &view.page.screen else { return };
    assert_eq!(matches!(screen.phase, Phase::Result(_)), on_board.is_over);
    let Phase::Result(result) = &screen.phase else { return };
    let has_played_end = on_board.was_played && !changed.is_empty() && game.profile().is_all_stored();
    // While this ending waited for room, another tab may have stored the game again.
    let saved_at = |version: Option<&Save>| version.map(|version| version.saved_at);
    let is_overtaken = saved_at(games.unfinished_game(&save.id)) > saved_at(games.finished_game(&save.id));
    if has_played_end && !is_overtaken && changed.iter().any(|key| key.ends_with(&format!("finished.{}", save.id))) {
        assert!(kinds::of(save).may_be_put_away(save));
        assert!(games.unfinished_game(&save.id).is_none(), "still unfinished: {}", outline(save));
    }
    check_score(save, result, game.profile());
    check_places(save, result);
}

/// Everybody who gave up is listed as such, behind all who did not. Only a partner can share their place.
fn check_places(save: &Save, result: &ResultView) {
    let gave_up: Vec<bool> = result.ranking.iter().map(|(_, standing)| standing.figure.id == "rank-gave-up").collect();
    let resigned =
        save.players().seats().iter().filter(|&&seat| save.resignations.has(save.seating.first_seat(seat))).count();
    assert_eq!(gave_up.iter().filter(|&&gave_up| gave_up).count(), resigned);
    assert!(gave_up.is_sorted() || save.game.rules.teams, "{gave_up:?}");
}

fn check_score(save: &Save, result: &ResultView, profile: &Profile) {
    let score = result.figures.as_ref().filter(|figures| figures.id == "table-score");
    let players_of = |save: &Save| -> Vec<_> {
        save.seating.players().iter().map(|player| (player.holder, player.name.clone())).collect()
    };
    let mut games = profile.games().finished();
    games.retain(|other| other.mode == Mode::AtTable && other.id == other.first_id);
    games.retain(|other| save.mode == Mode::AtTable && players_of(other) == players_of(save));
    assert_eq!(score.is_some(), !games.is_empty());
    if games.is_empty() {
        return;
    }
    let wins_of = |&seat| games.iter().filter(|game| Verdict::of(game, seat) == Verdict::Won).count();
    let wins: Vec<usize> = save.players().seats().iter().map(wins_of).collect();
    let shown: Vec<usize> = english(score).split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
    assert_eq!(shown, wins);
}

pub fn check_names_are_shown(link: &str, game: &Game) {
    let shown = english(&sheet!(game, Share).names);
    // An analysis has no names.
    for name in Link::read(link).map(|link| link.unwrap().names).unwrap_or_default() {
        assert!(shown.contains(&name), "{name} is sent unseen");
    }
}
