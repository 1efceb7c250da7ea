//! The list of moves, and showing one of them in a game that goes on.

use tamarack_play::board::geometry::Orientation;

use crate::support::{Game, Tool, english, hole, ladder, playing};

fn after_two_rounds() -> Game {
    playing(&format!("{} ; N1-M5 C1-D1 I1-I7 D1-E5", ladder()))
}

fn rows(game: &mut Game) -> Vec<String> {
    game.press(Tool::MoveList);
    game.view().page.moves.iter().map(|listed| english([&listed.mover, &listed.kind])).collect()
}

fn shows_marble_on(game: &Game, name: &str) -> bool {
    game.view().picture.marbles.iter().any(|marble| marble.at == Orientation::default().centre(hole(name)))
}

/// Lets the move that is shown land.
fn watch(game: &mut Game) {
    game.wait(10_000.0);
}

#[test]
fn a_row_says_who_moved_and_which_way_across_the_screen() {
    let mut game = after_two_rounds();
    assert_eq!(
        rows(&mut game)[..3],
        ["You A step up and left", "Chipmunk A step down and left", "You 3 hops to the right"]
    );
    game.press(Tool::TurnBoard);
    assert_eq!(rows(&mut game)[2], "You 3 hops to the left");
}

#[test]
fn a_row_closes_the_sheet_shows_its_move_and_leaves_the_game_alone() {
    let mut game = after_two_rounds();
    let save = game.save();
    game.press(Tool::MoveList);
    game.press(Tool::GoToTurn(0));
    assert_eq!(game.sheet(), None);
    watch(&mut game);
    assert_eq!(game.status(), "Move 11 again. You moved N1 to M5.");
    assert!(shows_marble_on(&game, "M5") && shows_marble_on(&game, "I1"));
    game.wait(3000.0);
    game.assert_status_starts("Your move");
    assert!(shows_marble_on(&game, "I7"));
    assert_eq!(game.save(), save);
}

#[test]
fn a_tap_while_an_earlier_move_is_shown_only_brings_the_game_back() {
    let mut game = after_two_rounds();
    game.tap("M5");
    game.press(Tool::GoToTurn(0));
    game.tap("L5");
    assert_eq!(game.moves(), "N1-M5 C1-D1 I1-I7 D1-E5");
    game.assert_status_starts("Your move");
}

#[test]
fn a_move_that_was_undone_can_be_shown_and_still_redone() {
    let mut game = after_two_rounds();
    game.press(Tool::Undo);
    game.press(Tool::GoToTurn(3));
    watch(&mut game);
    assert!(shows_marble_on(&game, "E5"));
    assert_eq!(game.moves(), "N1-M5 C1-D1");
    game.press(Tool::Redo);
    assert_eq!(game.moves(), "N1-M5 C1-D1 I1-I7 D1-E5");
}
