//! Each sheet.

use std::collections::BTreeSet;
use std::fs;

use tamarack_engine::Seat;
use tamarack_play::app::{Action, Event, NoticeAction};
use tamarack_play::exercises::puzzles::{FIRST_DAY, Pack, Puzzle, PuzzleId};
use tamarack_play::profile::settings::Setting;

use super::outline::outline;
use super::{assert_snapshot, newcomer, regular};
use crate::export::EXPORT_2;
use crate::support::*;

/// The snapshot is named after the sheet.
#[track_caller]
pub fn assert_sheet(game: &Game) {
    let page = game.view().page;
    let sheet = page.sheet.expect("a sheet is open");
    let mut text = outline(&sheet);
    if !page.moves.is_empty() {
        text += &outline(&page.moves);
    }
    assert_snapshot(&format!("sheet-{}", <&str>::from(sheet)), &text);
}

fn in_a_game() -> Game {
    let mut game = regular().open("");
    game.continue_game("begun");
    game
}

#[test]
fn those_of_the_start_screen() {
    for door in [AtHome::Campers.action(), Tool::Language.action(), AtHome::Learn.action()] {
        let mut game = regular().open("");
        game.press(door);
        assert_sheet(&game);
    }
}

#[test]
fn those_of_the_menu() {
    for entry in [InMenu::YourGames, InMenu::Puzzles, InMenu::Settings, InMenu::Statistics, InMenu::Rules] {
        let mut game = regular().open("");
        game.menu(entry);
        assert_sheet(&game);
    }
}

#[test]
fn a_pack_of_puzzles() {
    let mut game = regular().open("");
    game.menu(InMenu::Puzzles);
    game.press(InPuzzles::ShowPack(Pack::Daily));
    assert_sheet(&game);
}

#[test]
fn those_of_a_game() {
    for tool in [Tool::Menu, Tool::MoveList, Tool::Restart] {
        let mut game = in_a_game();
        game.press(tool);
        assert_sheet(&game);
    }
}

#[test]
fn the_setup_and_one_of_its_seats() {
    let mut game = newcomer().open("");
    game.choose(Setting::HeadStart(1));
    game.choose(Setting::Teams(true));
    game.press(AtHome::Friends);
    game.press(InSetup::ChangeSeat(Seat::default()));
    game.press(InSeat::Rename("Ann".to_owned()));
    assert_sheet(&game);
    game.press(Action::Close);
    game.press(InSetup::MoreRules);
    assert_sheet(&game);
}

#[test]
fn export_and_import() {
    let mut game = newcomer().open("");
    game.menu(InMenu::Settings);
    game.press(InSettings::Export);
    assert_sheet(&game);
    game.press(Action::Close);
    game.press(InSettings::Import);
    game.send(Event::FileRead(Ok(EXPORT_2.to_owned())));
    assert_sheet(&game);
}

#[test]
fn share() {
    let tab = newcomer();
    tab.prefer(Setting::Name("Ann".to_owned()));
    let mut game = tab.open("");
    game.play_by_link();
    game.tap("N1 M5");
    game.press(Tool::Share);
    assert_sheet(&game);
}

#[test]
fn paste() {
    let mut game = newcomer().open("");
    game.menu(InMenu::YourGames);
    game.press(InGames::Paste);
    game.press(InPaste::Write("hello".to_owned()));
    game.press(InPaste::OpenPasted);
    assert_sheet(&game);
}

#[test]
fn share_daily() {
    let mut game = newcomer().open("puzzle=daily");
    let puzzle = Puzzle::find(PUZZLES, PuzzleId::of_day(FIRST_DAY + 2)).unwrap();
    for played in puzzle.task.solution {
        game.write(&played.to_string());
    }
    game.press(InExercise::ShareResult);
    assert_sheet(&game);
}

#[test]
fn make_room() {
    let tab = regular();
    tab.fill(0);
    let mut game = tab.open("players=2");
    game.round();
    game.press(NoticeAction::MakeRoom);
    assert_sheet(&game);
}

#[test]
fn more_of_a_review() {
    let mut game = in_a_game();
    game.press(Tool::Review);
    game.press(Tool::More);
    assert_sheet(&game);
}

#[test]
fn playing_on_from_an_analysis() {
    let mut game = newcomer().analysing();
    game.press(InAnalysis::PlayFromHere);
    assert_sheet(&game);
}

#[test]
fn the_rules_of_a_position() {
    let mut game = newcomer().analysing();
    game.press(InAnalysis::SetUp);
    game.press(InEditor::Rules);
    assert_sheet(&game);
}

#[test]
fn every_screen_and_sheet_has_a_snapshot() {
    let names_in = |folder: &str| -> BTreeSet<String> {
        let entries = fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    };
    let snapshots = names_in("tests/play/views/snapshots");
    for kind in ["screen", "sheet"] {
        for folder in names_in(&format!("src/{kind}s")).iter().filter(|name| !name.ends_with(".rs")) {
            let start = format!("{kind}-{}", folder.replace('_', "-"));
            assert!(snapshots.iter().any(|snapshot| snapshot.starts_with(&start)), "{start} has none");
        }
    }
}
