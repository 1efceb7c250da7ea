//! Daily puzzles, with clocks that jump and pages that stay open.

use tamarack_play::exercises::Subject;
use tamarack_play::exercises::day::Day;
use tamarack_play::exercises::puzzles::{FIRST_DAY, Pack, PuzzleId};
use tamarack_play::screens::AnyScreen;
use tamarack_play::screens::exercise::Exercise;

use super::scenes::{ids, notice_ids};
use crate::support::*;

const HOUR: u64 = 60 * 60 * 1000;
/// In 2027.
const JANUARY_11: Day = Day(FIRST_DAY.0 + 42);
const MARCH_1: Day = Day(JANUARY_11.0 + 49);

fn set_clock(tab: &Tab, day: Day, hour: u64) {
    tab.device.clock.set(day.start_ms() + hour * HOUR);
}

fn tab_on(day: Day) -> Tab {
    let tab = Tab::default();
    set_clock(&tab, day, 9);
    tab
}

fn exercise(game: &Game) -> &Exercise {
    let AnyScreen::Exercise(exercise) = game.app.stack().screen() else { panic!("no puzzle is open") };
    exercise
}

fn solve(game: &mut Game) {
    for played in exercise(game).task().solution.clone() {
        game.write(&played.to_string());
    }
    assert!(screen!(game, Exercise).panel.is_solved);
}

fn solve_on(tab: &Tab, day: Day) -> Game {
    set_clock(tab, day, 9);
    let mut game = tab.another().open("puzzle=daily");
    solve(&mut game);
    game
}

fn open_by_id(tab: &Tab, day: Day) -> Game {
    tab.another().open(&format!("puzzle={}", PuzzleId::of_day(day)))
}

/// The streak, and whether today's has its tick.
fn at_home(tab: &Tab) -> (u32, bool) {
    let home = screen!(tab.another().open(""), Home);
    (home.streak, home.has_solved_today)
}

#[test]
fn a_puzzle_solved_by_a_wrong_clock_does_not_break_the_streak() {
    for wrong_day in [MARCH_1, JANUARY_11 + 4000, JANUARY_11 + -20, Day(1)] {
        let tab = Tab::default();
        for day in [JANUARY_11, wrong_day, JANUARY_11 + 1, JANUARY_11 + 2] {
            solve_on(&tab, day);
        }
        assert_eq!(at_home(&tab), (3, true), "with the clock once at {wrong_day:?}");
    }
}

#[test]
fn a_puzzle_that_was_only_opened_by_a_wrong_clock_counts_on_its_day() {
    let tab = Tab::default();
    solve_on(&tab, JANUARY_11);
    set_clock(&tab, MARCH_1, 9);
    open_by_id(&tab, JANUARY_11 + 1);
    solve_on(&tab, JANUARY_11 + 1);
    assert_eq!(at_home(&tab), (2, true));
}

#[test]
fn a_missed_day_ends_the_streak() {
    let tab = Tab::default();
    for day in [JANUARY_11, JANUARY_11 + 1, JANUARY_11 + 3] {
        solve_on(&tab, day);
    }
    assert_eq!(at_home(&tab), (1, true));
}

#[test]
fn no_puzzle_of_a_day_to_come_is_offered() {
    let tab = Tab::default();
    let mut game = solve_on(&tab, JANUARY_11);
    assert!(!game.offers(InExercise::Next));
    game.menu(InMenu::Puzzles);
    game.press(InPuzzles::ShowPack(Pack::Daily));
    assert!(!game.offers(InPack::Open(Subject::Daily(JANUARY_11 + 1))));
    assert!(!game.offers(InPack::Open(Subject::Puzzle(PuzzleId::of_day(JANUARY_11 + 1)))));
    assert!(!game.offers(InPack::LaterMonth));
}

#[test]
fn a_link_opens_a_daily_puzzle_once_its_date_has_begun_somewhere() {
    let tab = tab_on(JANUARY_11);
    let early = open_by_id(&tab, JANUARY_11 + 1);
    assert!(early.is_at_home());
    assert_eq!(notice_ids(&early), ["puzzle-is-not-out"]);

    // It is midnight in Kiribati.
    set_clock(&tab, JANUARY_11, 10);
    let mut game = open_by_id(&tab, JANUARY_11 + 1);
    assert_eq!(exercise(&game).subject(), Subject::Daily(JANUARY_11 + 1));
    solve(&mut game);
    assert_eq!(at_home(&tab), (0, false));
    assert!(open_by_id(&tab, JANUARY_11 + 2).is_at_home());
}

#[test]
fn todays_puzzle_earns_its_tick_by_its_id_and_an_earlier_one_does_not() {
    let tab = tab_on(JANUARY_11);
    solve(&mut open_by_id(&tab, JANUARY_11.before()));
    assert_eq!(at_home(&tab), (0, false));
    solve(&mut open_by_id(&tab, JANUARY_11));
    assert_eq!(at_home(&tab), (1, true));
}

#[test]
fn a_shared_daily_puzzle_is_the_same_on_the_next_day() {
    let mut game = solve_on(&Tab::default(), JANUARY_11);
    game.press(InExercise::ShareResult);
    let line = english(&sheet!(game, ShareDaily).line);
    let (_, parameters) = line.split_once("https://example.com/?").unwrap();
    assert_eq!(exercise(&tab_on(JANUARY_11 + 1).open(parameters)).subject(), Subject::Daily(JANUARY_11));
}

#[test]
fn a_solved_puzzle_looks_solved_when_opened_again_and_can_be_shared_again() {
    let tab = Tab::default();
    solve_on(&tab, JANUARY_11);
    let game = tab.another().open("puzzle=daily");
    assert!(screen!(game, Exercise).panel.heading.is_ticked);
    assert!(game.offers(InExercise::ShareResult));
}

#[test]
fn a_page_that_was_left_open_knows_of_the_new_day() {
    let tab = Tab::default();
    let puzzle = solve_on(&tab, JANUARY_11);
    let mut home = tab.another().open("");
    set_clock(&tab, JANUARY_11 + 1, 0);
    assert!(ids(&puzzle.view().page.scene.status.detail).contains(&"new-daily-puzzle"));
    assert!(puzzle.offers(InExercise::Next));
    assert!(!screen!(home, Home).has_solved_today);
    home.press(AtHome::Puzzles);
    home.press(InPuzzles::DailyPuzzle);
    assert_eq!(exercise(&home).subject(), Subject::Daily(JANUARY_11 + 1));
}

#[test]
fn a_reload_next_morning_brings_the_new_puzzle() {
    for was_solved in [false, true] {
        let tab = tab_on(JANUARY_11);
        let mut game = tab.open("puzzle=daily");
        if was_solved {
            solve(&mut game);
        }
        set_clock(&tab, JANUARY_11 + 1, 7);
        assert_eq!(exercise(&tab.open("puzzle=daily")).subject(), Subject::Daily(JANUARY_11 + 1));
    }
}

#[test]
fn a_puzzle_that_is_solved_just_after_midnight_counts_for_the_day_on_which_it_was_begun() {
    let tab = Tab::default();
    set_clock(&tab, JANUARY_11, 23);
    tab.open("puzzle=daily");
    set_clock(&tab, JANUARY_11 + 1, 0);
    solve(&mut tab.open("puzzle=daily"));
    assert_eq!(at_home(&tab), (1, false));
}
