//! An export holds everything, and comes back whole from wherever it has been.

use tamarack_play::profile::export::{Export, Refusal};
use tamarack_play::profile::settings::Setting;

use super::scenes::*;
use crate::support::*;

fn export_with_name(name: &str) -> String {
    let tab = Tab::default();
    tab.prefer(Setting::Name(name.to_owned()));
    tab.open("").export()
}

fn imported_name(file: &str) -> String {
    imported(file).profile().settings().name.clone()
}

#[test]
fn a_save_of_an_unknown_kind_is_left_alone_as_newer_and_exported() {
    for mode in [r#""tournament""#, r#"{"tournament":{"round":7}}"#] {
        let tab = Tab::default();
        let mut game = new_game(&tab);
        game.round();
        let name = format!("game.{}", game.save().id);
        let newer = tab.get(&name).unwrap().replace(r#""live""#, mode);
        tab.set(&name, &newer);

        let mut game = tab.another().open("");
        assert_eq!(notice_ids(&game), ["storage-newer"]);
        assert_eq!(tab.get(&name).as_ref(), Some(&newer));
        assert_eq!(imported(&game.export()).get(&name), Some(newer));
    }
}

#[test]
fn a_backup_with_any_number_and_any_text_survives_export_and_import() {
    let deep = format!("{}1{}", r#"{"a":"#.repeat(126), "}".repeat(126));
    let texts = ["{cut sho", r#"{ "a": 1.50, "a": 2 }"#, "\"Zoë\u{fffd}\"", "", "null", &deep];
    let tab = Tab::default();
    for (number, text) in [0, 1, 9, 10, 65_536, u32::MAX].into_iter().zip(texts) {
        tab.set(&format!("backup.settings.{number}"), text);
        tab.set(&format!("backup.game.a.{number}"), text);
    }
    assert_eq!(imported(&tab.open("").export()).stored(), tab.stored());
}

#[test]
fn an_import_overwrites_no_backup_of_the_device_or_of_the_file() {
    let other = Tab::default();
    other.set("backup.settings.1", "first");
    other.set("backup.settings.1.1", "second");
    let tab = Tab::default();
    tab.set("backup.settings.1", "third");
    tab.open("").import(&other.open("").export());
    let mut texts: Vec<String> = tab.stored().into_values().collect();
    texts.sort();
    assert_eq!(texts, ["first", "second", "third"]);
}

#[test]
fn an_export_is_ascii_so_that_windows_1252_changes_nothing() {
    let file = export_with_name("Zoë 李 🇸🇪");
    assert!(file.is_ascii());
    assert_eq!(imported_name(&file), "Zoë 李 🇸🇪");
}

#[test]
fn an_older_export_that_was_saved_as_windows_1252_is_refused_with_the_cause() {
    let older = export_with_name("Zoë").replace("\\u00eb", "ë");
    assert_eq!(imported_name(&older), "Zoë");
    let bytes: Vec<u8> = older.chars().map(|letter| letter as u8).collect();
    assert_eq!(Export::read(&String::from_utf8_lossy(&bytes)), Err(Refusal::NotUnicode));
}

#[test]
fn utf_16_that_the_browser_has_not_recognised_is_refused_with_the_cause() {
    let file = export_with_name("Zoë");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = file.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(Export::read(&String::from_utf8_lossy(&bytes)), Err(Refusal::NotUnicode));
    }
}

#[test]
fn an_export_imports_with_a_byte_order_mark_words_or_a_fence_around_it() {
    let file = export_with_name("Zoë");
    for (before, after) in [
        ("\u{feff}", "\r\n"),
        ("```json\n", "\n```"),
        ("Here it is {at last}: ", " Have fun :-}"),
        ("Voil\u{fffd} tamarack-lake-chinese-checkers.json\n", "\nSent from tamarack-lake-chinese-checkers"),
    ] {
        assert_eq!(imported_name(&format!("{before}{file}{after}")), "Zoë", "after {before:?}");
    }
}
