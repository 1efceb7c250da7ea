//! Saving, and storage that is damaged, newer, blocked or full.

use proptest::prelude::*;
use tamarack_engine::{Level, Players};
use tamarack_play::app::Command;
use tamarack_play::host::Host;
use tamarack_play::json::InJson;
use tamarack_play::session::Intent;
use tamarack_play::settings::Choice;

use crate::export::SAMPLE_EXPORT;
use crate::support::{Playing, Tab, last_moves, seeded};

const SAMPLE_ID: &str = "a41c07be93d25f68";
/// What version 1 stored. These must open in every later release.
const SAMPLES: [(&str, &str); 4] = [
    ("settings", include_str!("../../../../tests/samples/v1/settings.json")),
    ("statistics", include_str!("../../../../tests/samples/v1/statistics.json")),
    ("game.a41c07be93d25f68", include_str!("../../../../tests/samples/v1/game.json")),
    ("finished.5f0c2a9d41e7b386", include_str!("../../../../tests/samples/v1/finished.json")),
];

pub fn tab_with_samples() -> Tab {
    let tab = Tab::default();
    SAMPLES.iter().for_each(|(name, text)| tab.set(name, text));
    tab
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let tab = tab_with_samples();
    tab.values
        .borrow_mut()
        .insert("tamarack.tab".to_owned(), include_str!("../../../../tests/samples/v1/tab.json").to_owned());
    let mut game = tab.open("level=hard");
    assert_eq!(game.notices(), [""; 0]);
    assert_eq!(Tab::to_json(&game.export().write()), SAMPLE_EXPORT.trim());
    assert_eq!(game.moves(), "O1-M5 C3-E9 N2-M7 D1-E5");
    assert_eq!(
        (game.session().lowest_level, game.session().assisted, game.session().setup().seed),
        (Some(Level::Medium), true, u64::MAX)
    );
}

#[test]
fn the_five_newest_unfinished_games_are_kept_with_their_undo_history() {
    let tab = Tab::default();
    let mut game = tab.open("");
    for rounds in 1..=7 {
        game.handle(Command::Play);
        (0..rounds).for_each(|_| game.round());
    }
    game.handle(Command::Play);
    let mut tomorrow = tab.another().open("");
    let saves = tomorrow.unfinished_games();
    assert_eq!(saves.iter().map(|save| save.game.moves.len() / 2).collect::<Vec<_>>(), [7, 6, 5, 4, 3]);
    tomorrow.handle(Command::Continue(saves[0].id.clone()));
    (0..7).for_each(|_| tomorrow.intend(Intent::Undo));
    assert_eq!(tomorrow.moves(), "");
}

#[test]
fn the_last_20_finished_games_are_kept_once_each() {
    let tab = Tab::default();
    for number in 0..23 {
        let mut game = tab.continue_from(&format!("g{number}"), &last_moves());
        game.tap("E5 D1");
        game.intend(Intent::Undo);
        game.tap("E5 D1");
    }
    let ids: Vec<_> = tab.open("").finished_games().into_iter().map(|save| save.id).collect();
    assert_eq!(ids, (3..23).rev().map(|number| format!("g{number}")).collect::<Vec<_>>());
}

#[test]
fn two_tabs_that_play_on_from_one_save_keep_a_save_each() {
    let tab = tab_with_samples();
    for taps in ["N4 M9", "N3 M8"] {
        let mut game = tab.another().open("");
        game.handle(Command::Continue(SAMPLE_ID.to_owned()));
        let mut rival = tab.another().open("");
        rival.handle(Command::Continue(SAMPLE_ID.to_owned()));
        game.round();
        rival.tap(taps);
        let saved: Vec<_> = game.export().games.into_iter().map(|save| save.game).collect();
        assert!([&game, &rival].iter().all(|tab| saved.contains(&tab.session().history().record())));
    }
}

#[test]
fn a_setting_changed_in_one_tab_survives_a_change_in_another() {
    let tab = Tab::default();
    let (mut first, mut second) = (tab.open(""), tab.another().open(""));
    first.handle(Command::Choose(Choice::Level(Level::Hard)));
    second.handle(Command::Choose(Choice::Players(Players::Six)));
    let settings = tab.another().open("").settings();
    assert_eq!((settings.level, settings.players), (Level::Hard, Players::Six));
}

#[test]
fn a_value_from_a_newer_version_is_never_touched() {
    let (tab, newer) = (Tab::default(), r#"{"version":99,"value":"who knows"}"#);
    ["settings", "statistics", "game.new"].iter().for_each(|name| tab.set(name, newer));
    let mut game = tab.continue_from("a", &last_moves());
    game.handle(Command::Choose(Choice::Level(Level::Hard)));
    game.tap("E5 D1");
    assert_eq!(game.export().statistics.played(), 1);
    game.handle(Command::ResetStatistics);
    assert!(!game.import(&tab_with_samples().open("").export()));
    assert!(["settings", "statistics", "game.new"].iter().all(|name| tab.get(name).as_deref() == Some(newer)));
    assert_eq!(game.notices().len(), 3);
}

#[test]
fn without_storage_the_game_plays_on_from_memory_after_one_notice() {
    for is_blocked in [true, false] {
        let tab = tab_with_samples();
        let before = tab.stored();
        tab.device.is_blocked.set(is_blocked);
        tab.device.is_full.set(true);
        let mut game = tab.open("");
        for _ in 0..6 {
            game.handle(Command::Play);
            game.round();
        }
        assert!(game.unfinished_games().len() >= 4);
        assert_eq!((game.notices().len(), tab.stored()), (1, before));
    }
}

#[test]
fn a_damaged_value_stays_where_it_is_if_there_is_no_room_for_a_backup() {
    let tab = Tab::default();
    tab.set("settings", "{");
    tab.device.is_full.set(true);
    let mut game = tab.open("");
    tab.device.is_full.set(false);
    game.handle(Command::Choose(Choice::Level(Level::Hard)));
    assert_eq!(tab.get("settings").as_deref(), Some("{"));
}

#[test]
fn a_second_backup_does_not_replace_the_first() {
    let tab = Tab::default();
    for damage in ["first", "second"] {
        tab.set("statistics", damage);
        tab.open("");
    }
    assert_eq!([1, 2].map(|number| tab.get(&format!("backup.statistics.{number}")).unwrap()), ["first", "second"]);
}

/// `text` cut short, or with a few characters replaced.
pub fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    let junk = prop_oneof!["\\PC{0,3}", "[0-9]{1,22}", "null|-1|1e999|\\[\\]|\\{\\}|\"\"", Just(String::new())];
    (0..text.len(), prop_oneof![0..4_usize, Just(text.len())], junk)
        .prop_map(move |(at, lost, junk)| format!("{}{junk}{}", &text[..at], &text[text.len().min(at + lost)..]))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn damage_to_one_value_loses_nothing((which, text) in (0..3_usize).prop_flat_map(|which| (Just(which), damaged(SAMPLES[which].1)))) {
        let (tab, name) = (tab_with_samples(), SAMPLES[which].0);
        tab.set(name, &text);
        let mut game = tab.open("");
        prop_assert!(tab.stored().values().any(|kept| *kept == text));
        let (export, whole) = (game.export(), tab_with_samples().open("").export());
        prop_assert!(which == 0 || export.settings == whole.settings);
        prop_assert!(which == 1 || export.statistics == whole.statistics);
        prop_assert!(which == 2 || export.games == whole.games);
        if tab.get(name).is_none() {
            prop_assert_eq!((game.notices().len(), tab.another().open("").notices().len()), (1, 0));
        }
        game.handle(Command::Continue(SAMPLE_ID.to_owned()));
        game.handle(Command::Play);
        game.round();
        prop_assert!(!game.moves().is_empty());
    }
}
