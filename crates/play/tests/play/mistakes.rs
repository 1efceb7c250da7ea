//! The player's own mistakes come back as puzzles.

use crate::support::*;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// After the review of a loss with two mistakes.
fn with_mistakes(tab: &Tab) -> Game {
    let mut game = tab.reviewing_loss("a");
    game.appraise_all(&[0, 210, 0, 150]);
    game
}

/// How many are due, and how many will be.
fn waiting(game: &mut Game) -> (usize, usize) {
    game.close_sheets();
    game.menu(InMenu::Puzzles);
    let view = sheet!(game, Puzzles);
    (view.mistakes, view.later_mistakes)
}

#[test]
fn one_that_is_solved_stays_away_and_one_that_is_missed_returns_after_three_days() {
    let tab = Tab::default();
    let mut game = with_mistakes(&tab);
    assert_eq!(waiting(&mut game), (2, 0));
    game.press(InPuzzles::OwnMistakes);
    game.write("I1 I7");
    game.press(InQuiz::Next);
    game.write("M5 L5");
    game.assert_status_has("This one comes back in 3 days.");

    let mut game = tab.open("");
    game.write("I1 I7");
    game.assert_status_starts("Solved!");
    assert_eq!(waiting(&mut game), (0, 1), "a reload does not turn a miss into a solution");
    assert!(!game.offers(InPuzzles::OwnMistakes));
    tab.device.clock.set(tab.device.now() + 3 * DAY_MS);
    assert_eq!(waiting(&mut game), (1, 0));
    game.press(InPuzzles::OwnMistakes);
    game.assert_status_has("You played M5 to L5.");
    game.press(Tool::Hint);
    game.write("I1 I7");
    assert_eq!(waiting(&mut game), (0, 1), "a hint is a miss");
}

#[test]
fn another_review_of_the_game_does_not_bring_a_mended_one_back() {
    let tab = Tab::default();
    let mut game = with_mistakes(&tab);
    game.menu(InMenu::Puzzles);
    game.press(InPuzzles::OwnMistakes);
    game.write("I1 I7");
    game.menu(InMenu::YourGames);
    game.press(InGames::Review("a".into()));
    game.appraise_all(&[0, 210, 0, 150]);
    assert_eq!(waiting(&mut game), (1, 0));
}

#[test]
fn nothing_is_kept_of_a_game_that_goes_on() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &format!("{} ; {SIX_ROUNDS}", ladder()));
    game.press(Tool::Review);
    game.appraise_all(&[0, 210]);
    assert_eq!((tab.profile().mistakes().count(), tab.profile().reviews().len()), (0, 0));
}

#[test]
fn a_damaged_one_is_set_aside_and_the_others_stay() {
    let tab = Tab::default();
    with_mistakes(&tab);
    let name = format!("mistake.{}", tab.profile().mistakes().next().unwrap().0);
    tab.set(&name, &tab.get(&name).unwrap().replace("I1-I7", "I1-A1"));
    let mut game = tab.another().open("");
    assert!(game.notices()[0].contains("could not be read"));
    assert_eq!(waiting(&mut game), (1, 0));
}
