//! Each screen, in each of its phases.

use tamarack_play::exercises::Subject;
use tamarack_play::exercises::lessons::LESSONS;
use tamarack_play::profile::settings::Setting;

use super::outline::outline;
use super::{assert_snapshot, newcomer, regular};
use crate::support::{AtHome, Game, InAnalysis, InLearn, InMenu, InPuzzles, InQuiz, InReview, Tool, last_moves};

#[track_caller]
pub fn assert_screen(name: &str, game: &Game) {
    let page = game.view().page;
    assert_eq!(page.sheet, None);
    let parts = [outline(&page.screen), outline(&page.scene.status), outline(&page.tools)];
    assert_snapshot(&format!("screen-{name}"), &parts.join("\n"));
}

#[test]
fn home() {
    assert_screen("home-newcomer", &newcomer().open(""));
    assert_screen("home-regular", &regular().open(""));
}

#[test]
fn a_game_against_campers() {
    let mut game = newcomer().open("players=3");
    game.round();
    assert_screen("game", &game);
}

#[test]
fn a_head_start() {
    let mut game = newcomer().open("");
    game.choose(Setting::HeadStart(2));
    game.press(AtHome::Play);
    game.tap("N1 M5");
    assert_screen("game-head-start", &game);
}

#[test]
fn a_game_by_link() {
    let tab = newcomer();
    tab.prefer(Setting::Name("Ann".to_owned()));
    let mut game = tab.open("");
    game.play_by_link();
    game.tap("N1 M5");
    assert_screen("game-by-link", &game);
}

#[test]
fn the_solo_crossing() {
    let mut game = newcomer().open("");
    game.menu(InMenu::Puzzles);
    game.press(InPuzzles::PlaySolo);
    assert_screen("game-solo", &game);
}

#[test]
fn a_result() {
    let mut game = newcomer().continue_from("a", &last_moves());
    game.tap("E5 D1");
    assert_screen("game-result", &game);
}

#[test]
fn a_review() {
    let mut game = regular().open("");
    game.continue_game("begun");
    game.press(Tool::Review);
    game.appraise_all(&[210, 0]);
    assert_screen("review-summary", &game);
    game.press(InReview::FindBetter);
    assert_screen("quiz", &game);
    game.press(InQuiz::BackToReview);
    assert_screen("review-mistake", &game);
}

#[test]
fn an_analysis_and_its_editor() {
    let mut game = newcomer().analysing();
    game.suggest(&[("N1-M6 D1-E6 P1-L6", 0), ("N4-M8", 4), ("O1-M5", 32)], &[4400, 4400]);
    assert_screen("analysis", &game);
    game.press(InAnalysis::SetUp);
    assert_screen("editor", &game);
}

#[test]
fn a_puzzle() {
    assert_screen("exercise-puzzle", &newcomer().open("puzzle=daily"));
}

#[test]
fn a_lesson() {
    let mut game = newcomer().open("");
    game.press(AtHome::Learn);
    game.press(InLearn::Open(Subject::Lesson(&LESSONS[1])));
    assert_screen("exercise-lesson", &game);
    game.tap("K6 I6");
    assert_screen("exercise-lesson-solved", &game);
}
