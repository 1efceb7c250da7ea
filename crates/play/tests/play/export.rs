//! Export and import.

use proptest::prelude::*;
use tamarack_play::app::Command;
use tamarack_play::store::{Export, MOST_BYTES};

use crate::storage::{damaged, tab_with_samples};
use crate::support::{Playing, Tab, seeded};

/// What version 1 exported. It must import in every later release.
pub const SAMPLE_EXPORT: &str = include_str!("../../../../tests/samples/v1/export.json");

#[test]
fn an_export_imports_to_the_same_state_however_it_was_saved_since() {
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(SAMPLE_EXPORT).unwrap());
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{pretty}").encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 5] = [
        SAMPLE_EXPORT.into(),
        format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")).into(),
        format!("\n\n{}", pretty.replace("  ", "\t")).into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for file in files {
        let tab = Tab::default();
        let mut game = tab.open("players=3");
        game.round();
        game.handle(Command::NewGame);
        assert!(game.import(&Export::read::<Tab>(&file).unwrap()));
        assert_eq!(tab.another().open("").export(), tab_with_samples().open("").export());
    }
}

#[test]
fn any_other_file_is_refused_with_its_cause() {
    let changed = |from: &str, to: &str| SAMPLE_EXPORT.replacen(from, to, 1).into_bytes();
    for (file, cause) in [
        (vec![b' '; MOST_BYTES + 1], "larger than the limit of 1 MB"),
        (b"\x89PNG\r\n".to_vec(), "not a text file"),
        (b" \r\n".to_vec(), "it is empty"),
        (b"[1, 2]".to_vec(), "not a Tamarack Lake export"),
        (br#"{"format":"other","version":1}"#.to_vec(), "not a Tamarack Lake export"),
        (SAMPLE_EXPORT.as_bytes()[..300].to_vec(), "damaged or cut short"),
        (changed("\"version\":1", "\"version\":99"), "a newer version"),
        (changed("\"version\":1", "\"version\":0"), "no format version 0"),
        (changed("green", "mauve"), "colour: \"mauve\" is not red, yellow"),
        (changed("\"lost\":4", "\"lost\":4.5"), "lost: it must be a whole number"),
        (changed("\"lost\":4", "\"lost\":4294967296"), "lost: it must be smaller"),
        (changed("\"hops\"", "\"hips\""), "hops: it must be text"),
        (changed("\"won\":7", "\"won\":1"), "2 players at Medium do not add up"),
        (changed("N2-M7", "N2-A1"), "in its game 1, move 3 (N2-A1) is illegal"),
        (changed("a41c07be93d25f68", "../x"), "\"../x\" is not an id"),
    ] {
        let refusal = Export::read::<Tab>(&file).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn an_import_that_storage_will_not_take_removes_no_game() {
    let tab = Tab::default();
    let mut game = tab.open("players=3");
    game.round();
    let before = tab.stored();
    tab.device.is_full.set(true);
    assert!(!game.import(&Export::read::<Tab>(SAMPLE_EXPORT.as_bytes()).unwrap()));
    assert_eq!(tab.stored(), before);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_file_is_refused_briefly_or_imports_whole(file in damaged(SAMPLE_EXPORT)) {
        match Export::read::<Tab>(file.as_bytes()) {
            Err(refusal) => prop_assert!(refusal.to_string().chars().count() < 250),
            Ok(export) => {
                let tab = Tab::default();
                tab.open("").import(&export);
                prop_assert_eq!(tab.another().open("").export(), export);
            }
        }
    }
}
