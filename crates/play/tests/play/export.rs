//! Export and import.

use proptest::prelude::*;
use tamarack_engine::{Level, Players, Position};
use tamarack_play::profile::export::MOST_MEGABYTES;

use crate::storage::{damaged, tab_with_samples};
use crate::support::{Tab, ladder, seeded};

/// What each version exported. They must import in every later release.
pub const EXPORT_1: &str = include_str!("../../../../tests/samples/v1/export.json");
pub const EXPORT_2: &str = include_str!("../../../../tests/samples/v2/export.json");

#[test]
fn a_file_of_version_1_imports_to_the_same_state_however_it_was_saved_since() {
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(EXPORT_1).unwrap());
    for file in [
        EXPORT_1.into(),
        format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")),
        format!("\n\n{}", pretty.replace("  ", "\t")),
    ] {
        let tab = Tab::default();
        let mut game = tab.open("players=3");
        game.round();
        assert_eq!(game.import(&file), "Imported.");
        assert_eq!(tab.stored(), tab_with_samples().stored());
    }
}

#[test]
fn a_file_of_version_2_imports_whole_and_exports_as_it_was() {
    let tab = Tab::default();
    let mut game = tab.open("");
    game.import(EXPORT_2);
    assert_eq!(game.export(), EXPORT_2.trim());
    assert_eq!(game.unfinished_games(), ["2 players, by link, move 1", "Practice: 2 players, Medium, move 3"]);
    assert_eq!(game.finished_games(), ["2 players, Easy, won in 41 moves"]);
    assert_eq!(tab.tally(Level::Easy).won, 1);
    assert_eq!(tab.tally(Level::Medium).won, 7);
}

#[test]
fn whatever_is_exported_imports_whole() {
    let tab = tab_with_samples();
    for number in 0..150 {
        tab.save(&format!("g{number}"), &format!("{} ; I1-H1", ladder()));
    }
    for number in 0..10 {
        tab.save(
            &format!("long{number}"),
            &format!("{} ;{}", Position::start(Players::Solo), " N1-M5 M5-N1".repeat(10_000)),
        )
    }
    let file = tab.open("").export();
    let other = Tab::default();
    assert!(file.len() > 1_000_000);
    assert_eq!(other.open("").import(&file), "Imported.");
    assert_eq!(other.stored(), tab.stored());
}

#[test]
fn an_import_ends_the_game_on_the_board() {
    let tab = Tab::default();
    let mut game = tab.open("players=2");
    game.round();
    game.import(EXPORT_1);
    game.tap("N4 M9");
    assert!(game.is_at_home());
    assert_eq!(tab.stored(), tab_with_samples().stored());
}

#[test]
fn any_other_file_is_refused_with_its_cause() {
    let changed = |from: &str, to: &str| EXPORT_1.replacen(from, to, 1);
    let endless = format!("{} ;{}", Position::start(Players::Solo), " N1-M5 M5-N1".repeat(10_001));
    for (file, cause) in [
        (" ".repeat(MOST_MEGABYTES * 1_000_000 + 1), "larger than the limit of 25 MB"),
        ("\u{fffd}PNG\r\n".into(), "not a Tamarack Lake export"),
        (" \r\n".into(), "it is empty"),
        ("[1, 2]".into(), "not a Tamarack Lake export"),
        (r#"{"format":"other","version":1}"#.into(), "not a Tamarack Lake export"),
        (EXPORT_1[..300].into(), "damaged or cut short"),
        (changed("\"version\":1", "\"version\":99"), "a newer version"),
        (EXPORT_2.replacen("\"version\":1", "\"version\":99", 1), "a newer version"),
        (changed("\"version\":1", "\"version\":0"), "version is missing or has a wrong value"),
        (changed("green", "mauve"), "in settings, colour is missing or has a wrong value"),
        (changed("\"lost\":4", "\"lost\":4.5"), "lost: it must be a whole number"),
        (changed("\"lost\":4", "\"lost\":4294967296"), "lost: it must be a whole number from 0 to 4294967295"),
        (changed("\"game\"", "\"gone\""), "game is missing"),
        (changed("\"won\":7", "\"won\":1"), "2 players at Medium do not add up"),
        (changed("N2-M7", "N2-A1"), "in game.a41c07be93d25f68, move 3 (N2-A1) is illegal"),
        (changed("a41c07be93d25f68", "../x"), "id is missing or has a wrong value"),
        (changed("\"game\":\"", &format!("\"game\":\"{endless}\",\"was\":\"")), "more than 20000 moves"),
    ] {
        let tab = Tab::default();
        let refusal = tab.open("").import(&file);
        assert!(refusal.contains(cause), "{cause}: {refusal}");
        assert!(tab.stored().is_empty(), "{cause}: {refusal}");
    }
}

#[test]
fn an_import_is_all_or_nothing_however_little_room_there_is() {
    let whole = Tab::default();
    whole.open("").import(EXPORT_2);
    let mut outcomes = Vec::new();
    for spare in (0..4000).step_by(50) {
        let tab = tab_with_samples();
        let before = tab.stored();
        tab.fill(spare);
        let is_imported = tab.open("").import(EXPORT_2) == "Imported.";
        assert_eq!(tab.stored(), if is_imported { whole.stored() } else { before });
        outcomes.push(is_imported);
    }
    assert!(outcomes.contains(&true));
    assert!(outcomes.contains(&false));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_file_is_refused_briefly_or_imports_with_nothing_unreadable(
        file in prop_oneof![damaged(EXPORT_1), damaged(EXPORT_2)],
    ) {
        let tab = Tab::default();
        let said = tab.open("").import(&file);
        let mut game = tab.open("");
        prop_assert!(said.chars().count() < 250);
prop_assert!(game.notices().is_empty());
        let has_nothing = game.unfinished_games().is_empty() && tab.stored().is_empty();
        prop_assert_eq!(has_nothing, said.starts_with("Not imported") || !file.contains("game"));
    }
}
