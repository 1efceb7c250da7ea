//! Saving, and storage that is damaged, newer, blocked or full.

use proptest::prelude::*;
use tamarack_engine::{HomeRule, Hops, Level, Marbles, Players, Seat};
use tamarack_play::advice::question::Seed;
use tamarack_play::app::Event;
use tamarack_play::board::Input;
use tamarack_play::board::motion::Speed;
use tamarack_play::context::Effect;
use tamarack_play::exercises::Subject;
use tamarack_play::profile::MOST_UNFINISHED;
use tamarack_play::profile::progress::Attempt;
use tamarack_play::profile::settings::{First, Rivals, Setting, Settings, Switch, Tips};
use tamarack_table::Colour;

use crate::export::{EXPORT_1, EXPORT_2};
use crate::support::{
    AtHome, Game, InConfirm, InGames, InMakeRoom, InMenu, Tab, Tool, english, ladder, last_moves, seeded, sheet,
};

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
    for (name, text) in &SAMPLES {
        tab.set(name, text.trim());
    }
    tab
}

#[test]
fn the_samples_of_each_version_open_whole() {
    for tab_game in
        [include_str!("../../../../tests/samples/v1/tab.json"), include_str!("../../../../tests/samples/v2/tab.json")]
    {
        let tab = tab_with_samples();
        tab.values.borrow_mut().insert("tamarack.tab".to_owned(), tab_game.to_owned());
        let mut game = tab.open("level=hard");
        let save = game.save();
        assert_eq!(save.weakest, Some(Level::Medium.into()));
        assert!(save.assisted);
        assert_eq!(save.seed, Seed(u64::MAX));
        assert_eq!(game.moves(), "O1-M5 C3-E9 N2-M7 D1-E5");
        assert_eq!(save.seating.weakest_camper(), Some(Level::Hard.into()));
        let settings = game.profile().settings();
        assert_eq!(settings.seating().people().collect::<Vec<_>>(), [Seat::ALL[0], Seat::ALL[1], Seat::ALL[3]]);
        let expected = Settings {
            camper: Level::Hard.into(),
            players: Players::Four,
            rivals: Rivals::Friends,
            first: First::Camper,
            home: HomeRule::AllTen,
            hops: Hops::Long,
            speed: Some(Speed::Fast),
            colour: Colour::Green,
            sound: Switch::On,
            tips: Tips::Off,
            table: settings.table.clone(),
            ..Settings::default()
        };
        assert_eq!(*settings, expected);
        assert_eq!(
            serde_json::to_string(game.profile().statistics()).unwrap(),
            SAMPLES[1].1.trim()[21..].strip_suffix('}').unwrap()
        );
        assert_eq!(game.finished_games(), ["2 players, Medium, won in 41 moves"]);
        assert_eq!(game.notices(), [""; 0]);
    }
}

/// What the page stored for a solved daily puzzle, and for a game with a head start and every house rule for four.
const HOUSE_SAMPLES: [(&str, &str); 3] = [
    ("settings", include_str!("../../../../tests/samples/v2/settings-house-rules.json")),
    ("game.1f57fbdd5d602a91", include_str!("../../../../tests/samples/v2/game-house-rules.json")),
    ("progress.day-20813", include_str!("../../../../tests/samples/v2/progress.json")),
];

fn assert_has_house_game(game: &Game) {
    assert_eq!(game.moves(), "N1-M5 M2-M6 B2-D2 E12-E10");
    assert_eq!(game.notices(), [""; 0]);
    assert!(game.record().to_string().contains("/0..0/.0./00/0 0 0 all-ten long keep-out teams ; "));
}

#[test]
fn the_samples_of_house_rules_and_progress_open_whole_from_storage_and_from_an_export() {
    let stored = Tab::default();
    let imported = Tab::default();
    for (name, text) in &HOUSE_SAMPLES {
        stored.set(name, text.trim());
    }
    let file = include_str!("../../../../tests/samples/v2/export-house-rules.json");
    assert_eq!(imported.open("").import(file), "Imported.");
    for tab in [&stored, &imported] {
        let mut game = tab.another().open("");
        assert_eq!(
            game.profile().attempt(Subject::read("day-20813").unwrap()),
            Some(Attempt { begun_at: 1_798_286_400_000, zone: 60, misses: 1, hints: 1, solved: true })
        );
        game.continue_game("1f57fbdd5d602a91");
        assert_has_house_game(&game);
        assert_eq!(
            english(&game.view().page.scene.house_rules),
            "6 marbles Teams Keep out Long hops All six Head start Chains hidden"
        );
        game.press(Tool::Undo);
        game.press(Tool::Undo);
        assert_eq!(game.table().head_start_moves(), ["O1-N1".parse().unwrap()]);
        assert_eq!(game.table().turns().len(), 1);
        assert_eq!(game.status(), "Your move. One more move, and the game begins.");
        let Settings { marbles, keep_out, teams, head_start, chain_marks, .. } = *game.profile().settings();
        assert_eq!(marbles, Marbles::Six);
        assert!(keep_out);
        assert!(teams);
        assert_eq!(head_start, 2);
        assert!(!chain_marks);
    }
    let profile = imported.profile();
    assert!(["chain-1", "lesson-hop"].iter().all(|name| profile.has_solved(Subject::read(name).unwrap())));
}

#[test]
fn the_sample_of_a_link_with_house_rules_opens_whole() {
    let link = include_str!("../../../../tests/samples/v2/link-house-rules.txt").trim();
    assert_has_house_game(&Tab::default().open(&link[link.find('#').unwrap()..]));
}

#[test]
fn new_results_are_added_to_the_first_releases_tallies() {
    let tab = Tab::default();
    tab.set("statistics", &SAMPLES[1].1.replace("medium", "easy"));
    for id in ["5f0c2a9d41e7b386", "new"] {
        tab.continue_from(id, &last_moves()).tap("E5 D1");
    }
    let tally = tab.tally(Level::Easy);
    assert_eq!(tally.won, 8);
    assert_eq!(tally.lost, 4);
    assert_eq!(tally.streak, 3);
    assert_eq!(tally.classic.fewest_moves, Some(41));
    assert_eq!(tally.recent.len(), 13);
}

#[test]
fn a_missing_field_takes_its_default_and_an_unknown_one_does_no_harm() {
    let tab = Tab::default();
    tab.set("settings", r#"{"version":1,"note":1,"value":{"sound":"on","weather":["fine"]}}"#);
    let game = tab.open("");
    assert_eq!(game.profile().settings(), &Settings { sound: Switch::On, ..Settings::default() });
    assert_eq!(game.notices(), [""; 0]);
}

#[test]
fn unfinished_games_are_kept_with_their_undo_history() {
    let tab = Tab::default();
    let mut game = tab.open("");
    for rounds in 1..=7 {
        game.go_home();
        game.press(AtHome::Play);
        game.rounds(rounds);
    }
    assert!(game.effects.contains(&Effect::KeepStorage));
    let mut tomorrow = tab.another().open("");
    let profile = tab.profile();
    let saves = profile.games().unfinished();
    assert_eq!(saves.iter().map(|save| save.game.moves.len() / 2).collect::<Vec<_>>(), [7, 6, 5, 4, 3, 2, 1]);
    tomorrow.continue_game(&saves[0].id);
    for _ in 0..7 {
        tomorrow.press(Tool::Undo);
    }
    assert_eq!(tomorrow.moves(), "");
}

#[test]
fn at_the_limit_the_player_is_asked_and_only_the_game_they_choose_goes() {
    let tab = Tab::default();
    for number in 1..MOST_UNFINISHED {
        tab.save(&format!("g{number}"), &format!("{} ; I1-H1 C1-D1", ladder()));
    }
    let mut game = tab.open("players=2");
    game.round();
    assert_eq!(game.sheet(), None);
    game.go_home();
    game.press(AtHome::Play);
    game.tap("N1 M5");
    assert_eq!(sheet!(game, MakeRoom).unfinished.len(), MOST_UNFINISHED);
    game.press(InMakeRoom::RemoveUnfinished("g7".to_owned()));
    assert_eq!(tab.stored().len(), MOST_UNFINISHED + 1);
    game.press(InConfirm::Confirm);
    let games = tab.stored().into_keys().filter(|key| key.starts_with("tamarack.game.")).count();
    assert_eq!(games, MOST_UNFINISHED);
    assert_eq!(tab.get("game.g7"), None);
}

#[test]
fn every_finished_game_and_its_result_is_kept_once() {
    let tab = Tab::default();
    let ids: Vec<String> = (0..202).map(|number| format!("g{number}")).collect();
    let mut game = tab.open("");
    for id in &ids {
        tab.save(id, &last_moves());
        game.send(Event::StorageChanged(Some(vec![format!("tamarack.game.{id}")])));
        game.continue_game(id);
        game.tap("E5 D1");
        game.press(Tool::Undo);
        game.tap("E5 D1");
    }
    let oldest_first: Vec<String> = tab.profile().games().finished().iter().rev().map(|save| save.id.clone()).collect();
    assert_eq!(oldest_first, ids);
    assert_eq!(tab.tally(Level::Easy).won as usize, ids.len());
}

#[test]
fn two_tabs_that_play_on_from_one_save_keep_to_one_game() {
    let tab = tab_with_samples();
    let mut first = tab.another().open("");
    let mut second = tab.another().open("");
    first.continue_game(SAMPLE_ID);
    second.continue_game(SAMPLE_ID);
    first.round();
    second.send(Event::StorageChanged(None));
    assert_eq!(second.record(), first.record());

    // The first tab gets no news of this round, but catches up as soon as it is touched.
    second.round();
    first.input(Input::PutBack);
    first.round();
    assert_eq!(first.record().moves.len(), 10);
    assert!(first.moves().starts_with(&second.moves()));
    let saved: Vec<_> = tab.profile().games().unfinished().iter().map(|save| save.game.clone()).collect();
    assert_eq!(saved, [first.record()]);
}

#[test]
fn a_setting_changed_in_one_tab_reaches_another_and_survives_a_change_there() {
    let tab = Tab::default();
    let mut first = tab.open("");
    let mut second = tab.another().open("players=2");
    first.choose(Setting::Colour(Colour::Green));
    second.send(Event::StorageChanged(None));
    second.assert_status_has("ten green marbles");
    first.choose(Setting::Camper(Level::Hard.into()));
    second.choose(Setting::Players(Players::Six));
    let settings = tab.profile().settings().clone();
    assert_eq!(settings.camper, Level::Hard.into());
    assert_eq!(settings.players, Players::Six);
}

#[test]
fn a_value_from_a_newer_version_is_never_touched() {
    let tab = Tab::default();
    let newer = r#"{"version":99,"value":"who knows"}"#;
    let names = ["settings", "statistics", "game.new", "result.new"];
    for name in &names {
        tab.set(name, newer);
    }
    let mut game = tab.continue_from("a", &last_moves());
    game.choose(Setting::Camper(Level::Hard.into()));
    game.tap("E5 D1");
    assert_eq!(game.profile().statistics().played(), 1);
    game.reset_statistics();
    assert!([EXPORT_1, EXPORT_2].iter().all(|file| game.import(file).starts_with("Not imported")));
    assert!(names.iter().all(|name| tab.get(name).as_deref() == Some(newer)));
    assert_eq!(game.notices().len(), 3);
}

#[test]
fn without_storage_the_game_plays_on_from_memory_after_one_notice() {
    for is_blocked in [true, false] {
        let tab = tab_with_samples();
        let before = tab.stored();
        tab.device.is_blocked.set(is_blocked);
        tab.fill(0);
        let mut game = tab.open("");
        for _ in 0..6 {
            game.go_home();
            game.press(AtHome::Play);
            game.round();
            game.round();
        }
        assert!(game.profile().games().unfinished().len() >= 6);
        assert_eq!(game.notices().len(), 1);
        assert_eq!(tab.stored(), before);
    }
}

#[test]
fn a_damaged_value_stays_where_it_is_if_there_is_no_room_for_a_backup() {
    let tab = Tab::default();
    tab.set("settings", "{");
    tab.fill(0);
    let mut game = tab.open("");
    assert_eq!(
        game.notices(),
        ["Your settings could not be read. With no room for a copy, the stored text was left as it is."]
    );
    tab.device.room.set(None);
    game.choose(Setting::Camper(Level::Hard.into()));
    assert_eq!(tab.get("settings").as_deref(), Some("{"));
}

#[test]
fn a_second_backup_does_not_replace_the_first() {
    let tab = Tab::default();
    for damage in ["first", "second"] {
        tab.set("statistics", damage);
        assert_eq!(tab.open("").notices(), ["Your statistics could not be read. A backup was kept."]);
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
    fn damage_to_one_value_loses_nothing(
        (which, text) in (0..4_usize).prop_flat_map(|which| (Just(which), damaged(SAMPLES[which].1))),
    ) {
        let tab = tab_with_samples();
let name = SAMPLES[which].0;
        tab.set(name, &text);
        let mut game = tab.open("");
        prop_assert!(tab.stored().values().any(|kept| *kept == text));
        let whole = tab_with_samples().profile();
        prop_assert!(which == 0 || game.profile().settings() == whole.settings());
        prop_assert!(which == 1 || game.profile().statistics() == whole.statistics());
        prop_assert!(which == 2 || game.profile().games().unfinished() == whole.games().unfinished());
        if tab.get(name).is_none() {
            prop_assert_eq!(game.notices().len(), 1);
prop_assert_eq!(tab.another().open("").notices().len(), 0);
        }
        game.continue_game(SAMPLE_ID);
        game.go_home(); game.press(AtHome::Play);
        game.round();
        prop_assert!(!game.moves().is_empty());
    }
}

#[test]
fn your_games_lists_the_game_on_the_board_first_and_choosing_it_changes_nothing() {
    let tab = Tab::default();
    tab.save("other", &format!("{} ; I1-H1 C1-D1", ladder()));
    let mut game = tab.open("players=2");
    game.rounds(2);
    game.press(Tool::Undo);
    game.menu(InMenu::YourGames);
    let list = sheet!(game, Games);
    let ids: Vec<&str> = list.unfinished.iter().map(|listed| &*listed.id).collect();
    assert_eq!(ids, [&game.save().id, "other"]);
    assert_eq!(list.on_board, Some(game.save().id));
    game.press(InGames::Continue(game.save().id));
    assert!(game.sheet().is_none());
    assert!(game.offers(Tool::Redo));
}
