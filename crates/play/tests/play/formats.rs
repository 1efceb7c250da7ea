//! The versions of the settings' format, and values in an export that could not be read.

use serde_json::{Value, json};
use tamarack_engine::{Camper, Level, Players, Seat};
use tamarack_play::exercises::Subject;
use tamarack_play::profile::settings::{Rivals, Setting, Settings};
use tamarack_table::{Colour, Holder, Name, Player};

use crate::support::{AtHome, InSeat, InSetup, Tab};

/// These must open in every later release.
const SETTINGS_WITH_TABLE: &str = include_str!("../../../../tests/samples/v2/settings-table.json");
const SETTINGS_2: &str = include_str!("../../../../tests/samples/v3/settings.json");
const EXPORT_WITH_UNREAD: &str = include_str!("../../../../tests/samples/v3/export-unread.json");

/// The settings that a page reads from this text, which must give no notice.
fn read(text: &str) -> Settings {
    let tab = Tab::default();
    tab.set("settings", text);
    let game = tab.open("");
    assert_eq!(game.notices(), [""; 0]);
    game.profile().settings().clone()
}

fn player(seat: usize, holder: Holder, name: &str, colour: Colour) -> Player {
    Player { seat: Seat::ALL[seat], holder, name: Name::new(name), colour, badge: None }
}

/// Who sits at the table of both samples.
fn family() -> [Player; 3] {
    [
        player(0, Holder::Person, "Ann", Colour::Green),
        player(2, Holder::Camper(Camper::from_number(9).unwrap()), "Rusty", Colour::Pink),
        player(4, Holder::Person, "小明", Colour::White),
    ]
}

/// The sample of version 1, for three players, with these friends, and with or without its table.
fn version_1(friends: &[u8], has_table: bool) -> String {
    let mut stored: Value = serde_json::from_str(SETTINGS_WITH_TABLE).unwrap();
    stored["value"]["friends"] = json!(friends);
    if !has_table {
        stored["value"]["table"] = Value::Null;
    }
    stored.to_string()
}

/// The people whom Play would seat beside the player.
fn friends_of(settings: &Settings) -> Vec<Seat> {
    settings.seating().people().skip(1).collect()
}

#[test]
fn version_1_without_friends_or_a_table_seats_campers() {
    let settings = read(&version_1(&[], false));
    assert_eq!(settings.rivals, Rivals::Campers);
    assert_eq!(settings.table, None);
}

#[test]
fn version_1_keeps_its_friends() {
    for (friends, seats) in [(&[2][..], &[Seat::ALL[2]][..]), (&[2, 4], &[Seat::ALL[2], Seat::ALL[4]])] {
        assert_eq!(friends_of(&read(&version_1(friends, false))), seats);
    }
}

#[test]
fn version_1_keeps_its_table_and_play_still_seats_campers() {
    let settings = read(&version_1(&[], true));
    assert_eq!(settings.table().seating().players(), family());
    assert_eq!(friends_of(&settings), []);
}

#[test]
fn version_1_keeps_friends_and_a_table_that_agree() {
    let settings = read(&version_1(&[4], true));
    assert_eq!(settings.table().seating().players(), family());
    assert_eq!(friends_of(&settings), [Seat::ALL[4]]);
}

/// There is one table now, and this one has names to lose.
#[test]
fn where_the_friends_and_the_table_of_version_1_differ_the_table_stands() {
    let settings = read(&version_1(&[2], true));
    assert_eq!(settings.table().seating().players(), family());
    assert_eq!(friends_of(&settings), [Seat::ALL[4]]);
}

#[test]
fn version_1_keeps_every_other_setting() {
    for (friends, has_table) in [(&[][..], false), (&[4], false), (&[], true), (&[4], true)] {
        let text = version_1(friends, has_table);
        let old: Value = serde_json::from_str(&text).unwrap();
        let new = json!(read(&text));
        for (field, value) in old["value"].as_object().unwrap() {
            if field != "friends" && field != "table" {
                assert_eq!(new[field], *value, "{field}");
            }
        }
    }
}

#[test]
fn version_2_opens_whole() {
    let settings = read(SETTINGS_2);
    assert_eq!(settings.table().seating().players(), family());
    assert_eq!(friends_of(&settings), [Seat::ALL[4]]);
    assert_eq!(settings.camper, Level::Hard.into());

    let sample: Value = serde_json::from_str(SETTINGS_2).unwrap();
    let written = json!(settings);
    for (field, value) in sample["value"].as_object().unwrap() {
        assert_eq!(written[field], *value, "{field}");
    }
}

#[test]
fn version_2_remembers_those_who_have_left_the_table() {
    let tab = Tab::default();
    tab.set("settings", SETTINGS_2);
    let mut game = tab.open("");
    game.press(AtHome::Friends);
    game.press(InSetup::Choose(Setting::Players(Players::Four)));
    game.change_seat(1, InSeat::SetHolder(None));

    let seating = tab.profile().settings().table().seating();
    let names: Vec<&str> = seating.players().iter().flat_map(|player| &player.name).map(Name::as_str).collect();
    assert_eq!(names, ["Ann", "Bo", "小明", "Åsa"]);
}

#[test]
fn an_export_carries_what_could_not_be_read_there_and_back() {
    let tab = Tab::default();
    let mut game = tab.open("");
    assert_eq!(game.import(EXPORT_WITH_UNREAD), "Imported.");
    assert_eq!(tab.get("backup.statistics.1").as_deref(), Some(r#"{"version":1,"val"#));
    assert_eq!(tab.get("game.later").as_deref(), Some(r#"{"version":99,"value":{"clock":300}}"#));
    assert!(tab.profile().has_solved(Subject::read("chain-1").unwrap()));
    assert_eq!(game.export(), EXPORT_WITH_UNREAD.trim());
}
