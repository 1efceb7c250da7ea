//! Only what carries a resignation has the new version: 3 for a save, and 2 for a link.

use serde_json::{Value, json};
use tamarack_engine::{Camper, Rules, Seat};
use tamarack_play::notation::link::{Link, LinkFault};
use tamarack_table::{HandOver, Resignations};

use super::{at_table, make_moves, match_of, places};
use crate::support::*;

/// These must open in every later release. In both, Bo has handed over after one move, Cy after two, and Ann has
/// ended the game after three.
const SAVE: &str = include_str!("../../../../../tests/samples/v3/finished-resigned.json");
const LINK: &str = include_str!("../../../../../tests/samples/v3/link-resigned.txt");

fn resignations_of_samples() -> Resignations {
    let hand_over = |seat: usize, after, camper| HandOver {
        seat: Seat::ALL[seat],
        after,
        camper: Camper::from_number(camper).unwrap(),
    };
    Resignations {
        hand_overs: vec![hand_over(2, 1, 1), hand_over(4, 2, 2)],
        ended_by: Some(Seat::ALL[0]),
        out_of_time: Vec::new(),
    }
}

#[test]
fn the_versions_rise_with_the_first_resignation_and_not_before() {
    let tab = Tab::default();
    let mut game = at_table(&tab, &match_of(&["Ann", "Bo", "Cy"], Rules::default()));
    let versions = |game: &mut Game| {
        let version = |text: &str| serde_json::from_str::<Value>(text).unwrap()["version"].as_u64().unwrap();
        let save = version(&tab.get(&format!("game.{}", game.save().id)).unwrap());
        let bookmark = version(&tab.values.borrow()["tamarack.tab"]);
        let link = game.share().split_once("#game=").unwrap().1.chars().next().unwrap();
        (save, bookmark, link)
    };
    make_moves(&mut game, 1);
    assert_eq!(versions(&mut game), (2, 2, '1'));
    game.resign();
    assert_eq!(versions(&mut game), (3, 3, '2'));
}

#[test]
fn a_save_of_version_3_opens_and_goes_through_an_export() {
    let tab = Tab::default();
    tab.set("finished.sample", SAVE.trim());
    let file = tab.open("").export();
    let other = Tab::default();
    assert_eq!(other.open("").import(&file), "Imported.");
    assert_eq!(other.profile().games().finished()[0].resignations, resignations_of_samples());
}

#[test]
fn a_save_with_an_impossible_resignation_is_set_aside() {
    for (field, value) in [
        ("resigned", json!(1)),
        ("handOvers", json!([{ "seat": 2, "after": 4, "camper": "easy" }])),
        (
            "handOvers",
            json!([{ "seat": 2, "after": 1, "camper": "easy" }, { "seat": 2, "after": 2, "camper": "easy" }]),
        ),
        (
            "handOvers",
            json!([{ "seat": 2, "after": 2, "camper": "easy" }, { "seat": 4, "after": 1, "camper": "easy" }]),
        ),
    ] {
        let mut save: Value = serde_json::from_str(SAVE).unwrap();
        save["value"][field] = value;
        let tab = Tab::default();
        tab.set("finished.sample", &save.to_string());
        let game = tab.open("");
        assert_eq!((game.notices().len(), game.profile().games().finished_count()), (1, 0), "{save}");
    }
}

#[test]
fn a_link_of_version_2_opens_and_is_written_the_same_again() {
    let link = Link::read(LINK).unwrap().unwrap();
    assert_eq!(link.resignations, resignations_of_samples());
    assert!(LINK.trim().ends_with(&link.fragment()));
    let mut game = Tab::default().open("");
    game.navigate(LINK);
    assert_eq!(places(&game)[0], "1. You gave up");
}

#[test]
fn a_link_of_version_2_that_is_cut_changed_or_impossible_is_refused() {
    let mut link = Link { tag: None, ..Link::read(LINK).unwrap().unwrap() };
    let whole = link.fragment();
    for at in "game=".len()..whole.len() {
        assert_eq!(Link::read(&whole[..at]), Some(Err(LinkFault::CutShort)));
        for digit in ["0", "3", "z"] {
            let changed = format!("{}{digit}{}", &whole[..at], &whole[at + 1..]);
            assert_eq!(Link::read(&changed).unwrap().is_ok(), changed == whole);
        }
    }
    link.resignations.hand_overs[1].after = 4;
    assert_eq!(Link::read(&link.fragment()), Some(Err(LinkFault::Damaged)));
}
