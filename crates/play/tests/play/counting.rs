//! What goes into the statistics, and that it goes in once.

use proptest::prelude::*;
use tamarack_engine::{Level, Players};
use tamarack_play::app::Command;
use tamarack_play::motion::Speed;
use tamarack_play::session::Intent;
use tamarack_play::settings::Choice;
use tamarack_play::statistics::{NewRecord, Records, Tally};

use crate::support::{Game, Playing, Tab, last_moves, playing, position, seeded};

fn tally(tab: &Tab, level: Level) -> Tally {
    tab.another().open("").export().statistics.tally(Players::Two, level)
}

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
        twin.handle(Command::Continue("a".to_owned()));
        game.handle(Command::Choose(Choice::Speed(Speed::Normal)));
        for step in steps {
            match step {
                0 | 1 => game.tap("E5 D1"),
                2 => game.intend(Intent::Tick(100.0)),
                3 => game.intend(Intent::Undo),
                4 => game = tab.open(""),
                5 => twin.tap("E5 D1"),
                6 => twin.intend(Intent::Undo),
                _ => game.intend(Intent::Tick(1000.0)),
            }
            prop_assert!(tally(&tab, Level::Easy).played() <= 1);
        }
        game.intend(Intent::PutBack);
        game.tap("E5 D1");
        game.handle(Command::Restart);
        prop_assert_eq!((tally(&tab, Level::Easy).won, tally(&tab, Level::Easy).played()), (1, 1));
    }
}

#[test]
fn a_loss_that_was_undone_before_it_showed_is_not_counted() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &last_moves());
    game.handle(Command::Choose(Choice::Speed(Speed::Normal)));
    game.tap("E5 E4");
    game.answer("M5-N1");
    game.intend(Intent::Undo);
    game.tap("E5 D1");
    game.intend(Intent::Tick(1000.0));
    let tally = tally(&tab, Level::Easy);
    assert_eq!((tally.won, tally.lost, tally.streak), (1, 0, 1));
}

#[test]
fn wins_build_a_streak_and_records_and_a_loss_ends_the_streak() {
    let tab = Tab::default();
    assert_eq!(win(&tab, "a").honours().records, [NewRecord::FewestMoves(41)]);
    assert_eq!(win(&tab, "b").next_level(), None);
    let mut third = win(&tab, "c");
    assert_eq!((third.honours().records, third.next_level()), (vec![NewRecord::BestStreak(3)], Some(Level::Medium)));
    let mut game = tab.continue_from("d", &last_moves());
    game.tap("E5 E4");
    game.answer("M5-N1");
    let tally = tally(&tab, Level::Easy);
    assert_eq!((tally.won, tally.lost, tally.streak, tally.best_streak), (3, 1, 0, 3));
    assert_eq!((tally.classic.fewest_moves, tally.long), (Some(41), Records::default()));
}

#[test]
fn an_assisted_win_counts_but_sets_no_record_even_after_a_reload() {
    let hint: fn(&mut Game) = |game| {
        game.intend(Intent::Hint);
        game.answer("E5-D1");
    };
    let undo: fn(&mut Game) = |game| {
        game.tap("E5 E4");
        game.answer("M5-M4");
        game.intend(Intent::Undo);
    };
    for help in [hint, undo] {
        let tab = Tab::default();
        help(&mut tab.continue_from("a", &last_moves()));
        tab.open("").tap("E5 D1");
        let tally = tally(&tab, Level::Easy);
        assert_eq!((tally.won, tally.streak, tally.classic), (1, 0, Records::default()));
    }
}

#[test]
fn a_game_counts_at_the_lowest_level_at_which_a_camper_moved() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &last_moves());
    for (level, own, reply) in [(Level::Medium, "E5 E4", "M5-M4"), (Level::Hard, "E4 E5", "M4-M5")] {
        game.handle(Command::Choose(Choice::Level(level)));
        game.tap(own);
        game.answer(reply);
    }
    game.tap("E5 D1");
    assert_eq!(Level::ALL.map(|level| tally(&tab, level).won), [0, 1, 0]);
}

#[test]
fn the_longest_chain_is_measured_by_its_shortest_route() {
    let marbles = [('0', "I1 L1 N1 N2 O1 O2 O3 P1 P2 Q1"), ('3', "I2 I4 H4 H5 A1 B1 B2 C1 C2 C3")];
    let mut game = playing(&position(&marbles, 0, 20));
    game.tap("I1 I3 G5 I5");
    game.intend(Intent::EndTurn);
    let history = game.session().history();
    assert_eq!((history.turns()[0].route.len() - 1, history.longest_chain(history.turns()[0].seat)), (3, 2));
}

#[test]
fn restart_ends_the_streak_only_after_the_tenth_move() {
    for (rounds, stake, streak) in [(0, None, 1), (9, Some(0), 1), (10, Some(1), 0)] {
        let tab = Tab::default();
        let mut game = win(&tab, "a");
        game.handle(Command::PlayAgain);
        (0..rounds).for_each(|_| game.round());
        assert_eq!(game.restart_stake(), stake);
        game.handle(Command::Restart);
        let tally = tally(&tab, Level::Easy);
        assert_eq!((tally.streak, tally.played(), game.unfinished_games().len()), (streak, 1, 0));
    }
}

#[test]
fn given_games_and_games_with_friends_are_not_counted() {
    let tab = Tab::default();
    tab.open(&format!("game={}", last_moves())).tap("E5 D1");
    tab.continue_from("a", &last_moves());
    tab.set("game.a", &tab.get("game.a").unwrap().replace("\"friends\":[]", "\"friends\":[3]"));
    let mut game = tab.another().open("");
    game.handle(Command::Continue("a".to_owned()));
    game.tap("E5 D1");
    assert!(game.status().starts_with("Red wins."));
    assert_eq!(tally(&tab, Level::Easy).played(), 0);
}
