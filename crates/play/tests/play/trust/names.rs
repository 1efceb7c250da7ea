//! Names: which of them are sent, and where a long one is cut.

use tamarack_engine::{Players, Seat};
use tamarack_play::app::Action;
use tamarack_play::profile::settings::Setting;
use tamarack_table::Name;

use super::scenes::*;
use crate::support::*;

#[test]
fn a_game_that_is_shared_from_the_table_names_nobody() {
    let tab = Tab::default();
    tab.prefer(Setting::Name("Ann".to_owned()));
    let mut game = tab.open("");
    set_table(&mut game, Players::Two, &["Ann", "Bosse"]);
    game.press(InSetup::Play);
    game.round();
    assert_eq!(read_link(&game.share()).names, [""; 0]);
    assert!(!game.share_text().contains("Bosse"));
    assert_eq!(game.view().fragment, None);
    game.press(Tool::Review);
    assert_eq!(read_link(&game.share()).names, [""; 0]);
}

#[test]
fn a_game_by_link_shows_the_name_that_it_sends_and_can_drop_it() {
    let tab = Tab::default();
    tab.prefer(Setting::Name("Ann".to_owned()));
    let mut game = new_game_by_link(&tab);
    assert!(english(&game.scoreboard().sent_name).contains("Ann"));
    game.write("N1-M5");
    game.press(Tool::Share);
    assert!(english(&sheet!(game, Share).names).contains("Ann"));
    assert_eq!(read_link(&sheet!(game, Share).text).names, ["Ann", ""]);

    game.press(InShare::Rename(String::new()));
    assert_eq!(read_link(&game.finish_sharing()).names, [""; 0]);
    assert_eq!(read_link(&game.view().fragment.unwrap()).names, [""; 0]);
}

#[test]
fn a_name_is_cut_between_letters_as_people_see_them() {
    for letter in ["🇸🇪", "e\u{301}", "👨‍👩‍👧‍👦", "👍🏽", "क्षि", "한", "𠮷"] {
        let fitting = format!("{}{letter}", "a".repeat(Name::MOST_LETTERS - 1));
        for typed in [fitting.clone(), format!("{fitting}{letter}")] {
            let mut game = Tab::default().open("");
            set_table(&mut game, Players::Two, &[&typed]);
            game.press(InSetup::ChangeSeat(Seat::default()));
            assert_eq!(sheet!(game, Seat).name.unwrap(), fitting);
            game.press(Action::Close);
            game.press(InSetup::PlayByLink);
            game.write("N1-M5");
            assert_eq!(read_link(&game.share()).names[0], fitting);
        }
    }
}

#[test]
fn a_name_has_a_limit_in_bytes_too() {
    let heavy_letter = format!("e{}", "\u{301}".repeat(100));
    assert_eq!(Name::new(&heavy_letter.repeat(5)).unwrap().as_str(), heavy_letter.repeat(2));
}

#[test]
fn six_of_the_longest_names_fit_into_a_link() {
    let name = format!("e{}", "\u{301}".repeat(14)).repeat(Name::MOST_LETTERS);
    let mut game = Tab::default().open("");
    set_table(&mut game, Players::Six, &[name.as_str(); 6]);
    game.press(InSetup::PlayByLink);
    assert_eq!(read_link(&game.share()).names, [name.as_str(); 6]);
}

#[test]
fn a_name_cannot_turn_or_break_the_sentence_around_it() {
    assert_eq!(Name::new("\u{202e}مريم\u{2069}\n").unwrap().as_str(), "مريم");
}
