//! What goes into the statistics, and that it goes in once.

use proptest::prelude::*;
use tamarack_engine::Level;
use tamarack_play::board::Input;
use tamarack_play::board::motion::Speed;
use tamarack_play::profile::settings::Setting;
use tamarack_play::profile::statistics::Bests;

use crate::support::{
    Game, InConfirm, InGame, InReview, Tab, Tool, english, last_moves, playing, position, seeded, sheet,
};

fn win(tab: &Tab, id: &str) -> Game {
    let mut game = tab.continue_from(id, &last_moves());
    game.tap("E5 D1");
    game
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_counts_once_whatever_happens_around_its_end(steps in prop::collection::vec(0..8_u8, 0..14)) {
        let tab = Tab::default();
        let mut game = tab.continue_from("a", &last_moves());
        let mut twin = tab.another().open("");
        twin.continue_game("a");
        game.choose(Setting::Speed(Speed::Normal));
        for step in steps {
            match step {
                0 | 1 => game.tap("E5 D1"),
                2 => game.wait(100.0),
                3 => game.try_press(Tool::Undo),
                4 => game = tab.open(""),
                5 => twin.tap("E5 D1"),
                6 => twin.try_press(Tool::Undo),
                _ => game.wait(1000.0),
            }
            prop_assert!(tab.tally(Level::Easy).played() <= 1);
        }
        game.input(Input::PutBack);
        game.tap("E5 D1");
        game.press(Tool::Restart);
        prop_assert_eq!(tab.tally(Level::Easy).won, 1);
prop_assert_eq!(tab.tally(Level::Easy).played(), 1);
    }
}

#[test]
fn a_loss_that_was_undone_before_it_showed_is_not_counted() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &last_moves());
    game.choose(Setting::Speed(Speed::Normal));
    game.tap("E5 E4");
    game.answer("M5-N1");
    game.press(Tool::Undo);
    game.tap("E5 D1");
    game.wait(1000.0);
    let tally = tab.tally(Level::Easy);
    assert_eq!(tally.won, 1);
    assert_eq!(tally.lost, 0);
    assert_eq!(tally.streak, 1);
}

#[test]
fn wins_build_a_streak_and_records_and_a_loss_ends_the_streak() {
    let tab = Tab::default();
    assert_eq!(win(&tab, "a").remarks(), "New record! Fewest moves: 41.");
    assert!(!win(&tab, "b").offers(InGame::NextLevel));
    let mut third = win(&tab, "c");
    assert_eq!(third.remarks(), "New record! Best streak: 3.");
    third.press(InGame::NextLevel);
    assert_eq!(third.table().seating().weakest_camper(), Some(Level::Medium.into()));
    let mut game = tab.continue_from("d", &last_moves());
    game.tap("E5 E4");
    game.answer("M5-N1");
    let tally = tab.tally(Level::Easy);
    assert_eq!(tally.won, 3);
    assert_eq!(tally.lost, 1);
    assert_eq!(tally.streak, 0);
    assert_eq!(tally.best_streak, 3);
    assert_eq!(tally.classic.fewest_moves, Some(41));
    assert_eq!(tally.long, Bests::default());
}

#[test]
fn an_assisted_win_counts_but_sets_no_record_even_after_a_reload() {
    let hint: fn(&mut Game) = |game| {
        game.press(Tool::Hint);
        game.answer("E5-D1");
    };
    let undo: fn(&mut Game) = |game| {
        game.tap("E5 E4");
        game.answer("M5-M4");
        game.press(Tool::Undo);
    };
    let review: fn(&mut Game) = |game| {
        game.tap("E5 E4");
        game.press(Tool::Pause);
        game.press(Tool::Review);
        game.press(InReview::Done);
        game.press(Tool::Undo);
    };
    for help in [hint, undo, review] {
        let tab = Tab::default();
        help(&mut tab.continue_from("a", &last_moves()));
        tab.open("").tap("E5 D1");
        let tally = tab.tally(Level::Easy);
        assert_eq!(tally.won, 1);
        assert_eq!(tally.streak, 0);
        assert_eq!(tally.classic, Bests::default());
    }
}

#[test]
fn a_game_counts_at_the_lowest_level_at_which_a_camper_moved() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &last_moves());
    for (level, own, reply) in [(Level::Medium, "E5 E4", "M5-M4"), (Level::Hard, "E4 E5", "M4-M5")] {
        game.choose(Setting::Camper(level.into()));
        game.tap(own);
        game.answer(reply);
    }
    game.tap("E5 D1");
    assert_eq!(Level::ALL.map(|level| tab.tally(level).won), [0, 1, 0]);
}

#[test]
fn the_longest_chain_is_measured_by_its_shortest_route() {
    let marbles = [('0', "I1 L1 N1 N2 O1 O2 O3 P1 P2 Q1"), ('3', "I2 I4 H4 H5 A1 B1 B2 C1 C2 C3")];
    let mut game = playing(&position(&marbles, 0, 20));
    game.tap("I1 I3 G5 I5");
    game.try_press(Tool::EndTurn);
    let turn = &game.table().turns()[0];
    assert_eq!(turn.route.len() - 1, 3);
    assert_eq!(game.table().longest_chain(turn.seat), 2);
}

#[test]
fn restart_ends_the_streak_only_after_the_tenth_move() {
    for (rounds, stake, streak) in [
        (0, None, 1),
        (9, Some(""), 1),
        (10, Some("It ends your streak of 1 win. For your rating it counts as a loss."), 0),
    ] {
        let tab = Tab::default();
        let mut game = win(&tab, "a");
        game.press(InGame::PlayAgain);
        game.rounds(rounds);
        game.press(Tool::Restart);
        // The question itself comes first.
        let asked = game.sheet().map(|_| english(&sheet!(game, Confirm).question[1..]));
        assert_eq!(asked.as_deref(), stake);
        game.try_press(InConfirm::Confirm);
        let tally = tab.tally(Level::Easy);
        assert_eq!(tally.streak, streak);
        assert_eq!(tally.played(), 1);
        assert_eq!(game.profile().games().unfinished().len(), 0);
    }
}

#[test]
fn given_games_and_games_with_friends_are_not_counted() {
    let tab = Tab::default();
    tab.open(&format!("game={}", last_moves())).tap("E5 D1");
    tab.save("a", &last_moves());
    tab.set("game.a", &tab.get("game.a").unwrap().replace("\"friends\":[]", "\"friends\":[3]"));
    let mut game = tab.another().open("");
    game.continue_game("a");
    game.tap("E5 D1");
    game.assert_status_starts("Red wins.");
    assert_eq!(game.finished_games()[0], "2 players, with friends, Red won in 41 moves");
    assert_eq!(tab.tally(Level::Easy).played(), 0);
}

#[test]
fn help_counts_in_every_tab_that_has_the_game() {
    let tab = Tab::default();
    let game = format!("{} ; E5-E4 M5-M4 E4-E5 M4-M5", last_moves());
    let mut helped = tab.continue_from("a", &game);
    let mut other = tab.another().continue_from("a", &game);
    helped.press(Tool::Hint);
    helped.answer("E5-D1");
    other.tap("E5 D1");
    assert_eq!(other.remarks(), "A win with help, such as Hint or Undo, sets no record.");
}

#[test]
fn tabs_that_finish_games_at_once_write_no_key_in_common() {
    let tab = Tab::default();
    let written = ["a", "b", "c"].map(|id| {
        // Each sees storage as it was before any of them had finished.
        let alone = Tab::default();
        win(&alone, id);
        alone.stored()
    });
    tab.device.values.borrow_mut().extend(written.into_iter().flatten());
    assert_eq!(tab.tally(Level::Easy).won, 3);
    assert_eq!(tab.tally(Level::Easy).streak, 3);
}

#[test]
fn a_finished_games_record_never_changes() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &last_moves());
    game.tap("E5 E4");
    game.answer("M5-N1");
    let record = tab.get("finished.a");
    game.choose(Setting::Camper(Level::Hard.into()));
    game.press(Tool::Undo);
    game.tap("E5 D1");
    assert_eq!(game.remarks(), "You finished this game before, and only that result counts.");
    assert_eq!(
        game.finished_games(),
        ["Practice: 2 players, Hard, won in 41 moves", "2 players, Easy, lost in 41 moves"]
    );
    assert_eq!(tab.get("finished.a"), record);
    assert_eq!(tab.tally(Level::Easy).lost, 1);
    assert_eq!(tab.tally(Level::Easy).played(), 1);
}

#[test]
fn a_reset_outlasts_a_reload_on_the_result() {
    let tab = Tab::default();
    win(&tab, "a").reset_statistics();
    assert!(tab.open("").status().starts_with("You win!"));
    assert_eq!(tab.tally(Level::Easy).played(), 0);
}
