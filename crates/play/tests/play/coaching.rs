//! Tips in the first game.

use tamarack_play::board::Input;

use crate::support::{AtHome, Game, InGame, InHelp, Tab, Tool, last_moves};

/// The tip that is shown, without its first word.
fn tip(game: &Game) -> Option<String> {
    Some(game.status().split_once("Tip: ")?.1.split_inclusive('.').next()?.to_owned())
}

fn tip_with(game: &mut Game, marble: &str) -> Option<String> {
    game.tap(marble);
    let tip = tip(game);
    game.input(Input::PutBack);
    tip
}

fn show_tips(game: &mut Game) {
    game.press(Tool::Help);
    game.press(InHelp::ShowTips);
}

const STEP: &str = "tap a white dot to step there.";

#[test]
fn each_kind_of_move_is_taught_when_it_is_open_and_until_it_has_been_made() {
    let mut game = Tab::default().open("players=2");
    assert_eq!(tip(&game), None);
    for (marble, expected, taps, reply) in [
        ("N1", Some(STEP), "N1 M5", "D1-E5"),
        ("O3", Some("tap a gold ring to hop over a marble."), "O3 M9", "E5-E4"),
        ("P1", Some("a dashed ring is a chain of hops, all in one turn."), "P1 L4", "E4-E3"),
        ("N4", None, "N4 M8", "E3-E2"),
    ] {
        assert_eq!(tip_with(&mut game, marble).as_deref(), expected, "{marble}");
        game.tap(taps);
        game.try_press(Tool::EndTurn);
        game.answer(reply);
    }
}

#[test]
fn tips_end_with_the_first_game_or_when_dismissed_and_can_be_restarted() {
    let finish = |tab: &Tab| tab.continue_from("a", &last_moves()).tap("E5 D1");
    let dismiss = |tab: &Tab| tab.open("players=2").press(InGame::DismissTips);
    for end in [finish, dismiss] {
        let tab = Tab::default();
        let first_tip = || tip_with(&mut tab.another().open("players=2"), "N1");
        end(&tab);
        assert_eq!(first_tip(), None);
        show_tips(&mut tab.another().open(""));
        assert_eq!(first_tip(), Some(STEP.into()));
        finish(&tab.another());
        assert_eq!(first_tip(), None);
    }
}

#[test]
fn tips_start_again_at_once_in_the_middle_of_a_game() {
    let mut game = Tab::default().open("players=2");
    game.tap("N1 M5");
    game.answer("D1-E5");
    game.press(InGame::DismissTips);
    show_tips(&mut game);
    assert_eq!(tip(&game).as_deref(), Some("tap a ringed marble to see where it can go."));
    assert_eq!(tip_with(&mut game, "M5").as_deref(), Some(STEP));
}

#[test]
fn a_veterans_file_ends_the_tips_at_once() {
    let mut game = Tab::default().open("");
    game.import(
        &crate::export::EXPORT_1
            .replace(r#""tips":"off""#, r#""tips":"first-game""#)
            .replace(r#""first":"camper""#, r#""first":"you""#),
    );
    game.press(AtHome::Play);
    assert_eq!(tip_with(&mut game, "N1"), None);
    assert!(!game.profile().is_newcomer());
}
