//! Setting up a position.

use tamarack_engine::{Marbles, Players, Seat};
use tamarack_play::profile::settings::Setting;

use crate::support::*;

fn editing(tab: &Tab) -> Game {
    let mut game = tab.analysing();
    game.press(InAnalysis::SetUp);
    game
}

fn owner(game: &Game, name: &str) -> Option<usize> {
    game.table().game().position().seat_at(hole(name)).map(Seat::index)
}

fn choose(game: &mut Game, setting: Setting) {
    game.press(InEditor::Rules);
    game.press(InPositionRules::Choose(setting));
    game.press(InPositionRules::Done);
}

#[test]
fn any_marble_goes_to_any_empty_hole_by_taps_or_typing_and_the_analysis_starts_there() {
    let tab = Tab::default();
    let mut game = editing(&tab);
    game.tap("Q1 G5 A1 K2");
    game.write("P1 E1");
    game.write("P2 K2");
    game.assert_status_has("taken");
    game.press(InEditor::GiveTurn(Seat::ALL[3]));

    let mut game = tab.open("");
    game.press(InEditor::Done);
    assert_eq!(["Q1", "G5", "K2", "E1"].map(|name| owner(&game, name)), [None, Some(0), Some(3), Some(0)]);
    assert_eq!(game.question().unwrap().game.start.turn(), Seat::ALL[3]);
    assert_eq!(game.view().depth, 1);
    assert_eq!(owner(&tab.another().analysing(), "G5"), Some(0));
}

#[test]
fn cancelling_or_changing_nothing_keeps_the_variations() {
    for (taps, way_out) in [("Q1 G5", InEditor::Cancel), ("Q1 G5 G5 Q1", InEditor::Done)] {
        let mut game = Tab::default().analysing();
        game.write("N1-M5");
        game.press(InAnalysis::SetUp);
        game.tap(taps);
        game.press(way_out);
        assert_eq!(game.moves(), "N1-M5");
    }
}

#[test]
fn it_says_what_is_still_wrong() {
    let mut game = editing(&Tab::default());
    game.tap("Q1 E1");
    choose(&mut game, Setting::KeepOut(true));
    game.assert_status_has("The flagged marble is in a corner where it may not stop.");
    assert!(!game.offers(InEditor::Done) && game.view().picture.flagged.len() == 1);

    choose(&mut game, Setting::Players(Players::Solo));
    choose(&mut game, Setting::Marbles(Marbles::Six));
    game.tap("Q1 A1 P1 B1 P2 B2 O1 C1 O2 C2");
    assert!(game.offers(InEditor::Done));
    game.tap("O3 C3");
    game.assert_status_has("Your home is full, so the game is over.");
    assert!(!game.offers(InEditor::Done));
    game.press(InEditor::ToStart);
    assert_eq!(owner(&game, "Q1"), Some(0));
}

#[test]
fn rules_that_do_not_suit_the_players_and_the_loss_of_the_position_are_said_beforehand() {
    let mut game = editing(&Tab::default());
    game.tap("Q1 G5");
    game.press(InEditor::Rules);
    game.press(InPositionRules::Choose(Setting::Teams(true)));
    assert!(english(&sheet!(game, PositionRules).warnings).contains("four or six"));
    game.press(InPositionRules::Choose(Setting::Players(Players::Four)));
    assert_eq!(english(&sheet!(game, PositionRules).warnings), "All marbles will go back to their start.");
    game.close_sheets();
    assert_eq!(owner(&game, "G5"), Some(0));
}
