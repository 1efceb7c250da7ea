//! Solving puzzles, the daily streak, and the lessons.

use std::collections::BTreeSet;

use tamarack_play::app::NoticeAction;
use tamarack_play::board::Input;
use tamarack_play::board::geometry::Orientation;
use tamarack_play::context::Effect;
use tamarack_play::context::framing::ToHost;
use tamarack_play::exercises::Subject;
use tamarack_play::exercises::day::Day;
use tamarack_play::exercises::lessons::LESSONS;
use tamarack_play::exercises::puzzles::{FIRST_DAY, Pack, Puzzle, PuzzleId};
use tamarack_play::screens::AnyScreen;
use tamarack_play::screens::exercise::Exercise;

use crate::support::{
    AtHome, Game, InExercise, InLearn, InMenu, InPack, InPuzzles, InShareDaily, PUZZLES, Tab, Tool, english, screen,
    sheet,
};

const HOUR_MS: u64 = 3_600_000;

fn exercise(game: &Game) -> &Exercise {
    let AnyScreen::Exercise(exercise) = game.app.stack().screen() else { panic!("no puzzle is open") };
    exercise
}

fn solution(game: &Game) -> Vec<String> {
    exercise(game).task().solution.iter().map(ToString::to_string).collect()
}

fn solve(game: &mut Game) {
    for played in &solution(game) {
        game.write(played);
    }
}

/// Uses up the moves with those that gain least.
fn miss(game: &mut Game) {
    while let Some(&open) = game.session().open_position() {
        let distance = |&played: &_| {
            let mut after = open;
            after.play(played).unwrap();
            after.position().distance(open.position().turn())
        };
        game.write(&open.moves().into_iter().max_by_key(distance).unwrap().to_string());
    }
}

/// Sets the device's clock to this hour of UTC, counted from the first daily puzzle's date, in a zone of whole hours.
fn set_clock(tab: &Tab, day: u64, hour: u64, zone: i32) {
    tab.device.clock.set(FIRST_DAY.start_ms() + (24 * day + hour) * HOUR_MS);
    tab.device.zone.set(60 * zone);
}

fn solve_daily(tab: &Tab, day: u64, hour: u64, zone: i32) -> u32 {
    set_clock(tab, day, hour, zone);
    solve(&mut tab.another().open("puzzle=daily"));
    streak(tab)
}

fn streak(tab: &Tab) -> u32 {
    tab.profile().streak().current
}

#[test]
fn every_puzzle_that_the_page_lists_is_in_the_file_and_is_solved_by_its_solution() {
    let ids: Vec<_> = Pack::KINDS.into_iter().chain([Pack::Daily]).flat_map(Pack::puzzles).collect();
    assert_eq!(ids.len(), PUZZLES.lines().count());
    for id in ids {
        let tab = Tab::default();
        // The last daily puzzle is out by then.
        set_clock(&tab, Pack::Daily.size().into(), 0, 0);
        let mut game = tab.open(&format!("puzzle={id}"));
        assert!(game.status().starts_with("Your move."), "{id}: {}", game.status());
        solve(&mut game);
        assert!(game.status().starts_with("Solved"), "{id}: {}", game.status());
    }
}

#[test]
fn any_other_solution_that_meets_par_counts_and_no_shorter_gain_does() {
    let mut others = 0;
    for id in Pack::Chain.puzzles() {
        let task = Puzzle::find(PUZZLES, id).unwrap().task;
        let mut game = Tab::default().open(&format!("puzzle={id}"));
        for played in task.start.moves() {
            game.write(&played.to_string());
            let short = task.par_gain() - task.gain(game.session().timeline.shown().position());
            let verdict = if short == 0 { "Solved".to_owned() } else { format!("ou need {}", task.par_gain()) };
            game.assert_status_has(&verdict);
            others += usize::from(short == 0 && played != task.solution[0]);
            game.press(Tool::Restart);
        }
    }
    for id in Pack::Home.puzzles() {
        let mut game = Tab::default().open(&format!("puzzle={id}"));
        for played in solution(&game).iter().rev() {
            game.write(played);
        }
        others += usize::from(game.status().starts_with("Solved"));
    }
    assert!(others > 0);
}

#[test]
fn a_miss_says_how_far_off_it_was_and_offers_another_try() {
    for (id, expected) in [("home-1", "not home yet"), ("ladder-1", "You got no closer to home. You need 9 rows.")] {
        let mut game = Tab::default().open(&format!("puzzle={id}"));
        miss(&mut game);
        game.assert_status_has(expected);
        assert!(!game.offers(InExercise::Next), "{}", game.status());
        game.press(InExercise::TryOver);
        solve(&mut game);
        assert_eq!(game.profile().attempt(Subject::read(id).unwrap()).unwrap().misses, 1);
        assert!(game.offers(InExercise::Next));
    }
}

#[test]
fn hints_give_the_marble_then_the_move_then_the_solution_which_solves_nothing() {
    let tab = Tab::default();
    let mut game = tab.open("puzzle=home-20");
    let first = solution(&game)[0].clone();
    let (from, to) = first.split_once('-').unwrap();
    miss(&mut game);
    game.press(Tool::Hint);
    game.assert_status_starts(&format!("Your move. Hint: move the marble on {from}. Stars: "));
    assert_eq!(game.view().picture.ringed.len(), 1);
    game.press(Tool::Hint);
    game.assert_status_has(&format!("{from} to {to}"));
    game.press(Tool::Hint);
    assert!(game.view().is_animating, "it is played out, even at instant speed");
    game.wait(1e6);
    assert_eq!(game.status(), "That is how it goes. Now try it yourself.");
    assert!(!tab.open("puzzle=home-20").profile().has_solved(Subject::read("home-20").unwrap()));
}

#[test]
fn a_chain_puzzle_gives_no_chain_away() {
    let mut game = Tab::default().open("puzzle=chain-1");
    let played = solution(&game)[0].clone();
    let (from, to) = played.split_once('-').unwrap();
    game.write(from);
    assert!(!game.status().contains(to), "{}", game.status());
    game.tap(from);
    let view = game.view();
    assert!(view.page.scene.holes.iter().all(|hole| !english([&hole.label.message()]).contains("Chain")));
    assert_eq!(
        view.picture.marks.len(),
        view.page.scene.holes.iter().filter(|hole| hole.is_active && hole.seat.is_none()).count()
    );
    game.tap(to);
    game.assert_status_starts("Solved");
}

#[test]
fn progress_outlasts_a_reload_and_travels_in_an_export() {
    let tab = Tab::default();
    let mut game = tab.open("puzzle=ladder-2");
    let moves = solution(&game);
    game.write(&moves[0]);
    let mut game = tab.open("puzzle=ladder-2");
    game.write(&moves[1]);
    let solved = Effect::Tell(ToHost::Solved { id: "ladder-2".into(), kind: "ladder".into(), daily: false });
    assert!(game.effects.contains(&solved));
    assert!(!tab.open("puzzle=ladder-2").effects.contains(&solved));
    let mut elsewhere = Tab::default().open("");
    elsewhere.import(&game.export());
    assert!(elsewhere.profile().has_solved(Subject::read("ladder-2").unwrap()));
}

#[test]
fn an_unknown_id_gets_a_notice_and_a_file_that_fails_can_be_asked_for_again() {
    for id in ["chain-41", "chain-0", "lesson-step", "day-3", ""] {
        let game = Tab::default().open(&format!("puzzle={id}"));
        assert!(game.notices()[0].contains("a puzzle's id"), "{id}");
        assert!(game.is_at_home(), "{id}");
    }
    assert_eq!(exercise(&Tab::default().open("puzzle= Chain-7 ")).subject().to_string(), "chain-7");
    let tab = Tab::default();
    tab.device.is_offline.set(true);
    let mut game = tab.open("puzzle=home-1");
    assert_eq!(game.notices(), ["The puzzles could not be loaded."]);
    tab.device.is_offline.set(false);
    game.press(NoticeAction::LoadAgain);
    assert!(game.notices().is_empty());
    assert_eq!(exercise(&game).subject().to_string(), "home-1");
}

#[test]
fn no_daily_puzzle_repeats_in_two_years_and_mondays_are_easy() {
    for first in [FIRST_DAY, FIRST_DAY + 500, FIRST_DAY + -90] {
        let puzzle = |days| (first + days, Puzzle::find(PUZZLES, PuzzleId::of_day(first + days)).unwrap());
        let puzzles: Vec<_> = (0..731).map(puzzle).collect();
        assert_eq!(
            puzzles.iter().map(|(_, puzzle)| puzzle.task.start.position().to_string()).collect::<BTreeSet<_>>().len(),
            731
        );
        assert!(
            puzzles
                .iter()
                .all(|(day, puzzle)| (day.weekday() != 0 || puzzle.grade == 1)
                    && (day.weekday() < 5 || puzzle.grade >= 4))
        );
    }
    // 29 February 2028 is a Tuesday.
    assert_eq!(Day(21_243).weekday(), 1);
    assert_eq!(Day(21_243).month(), Day(21_215)..Day(21_244));
}

#[test]
fn a_streak_grows_by_the_local_date_and_ends_with_a_missed_day() {
    let tab = Tab::default();
    assert_eq!([solve_daily(&tab, 0, 23, 2), solve_daily(&tab, 2, 21, 2), solve_daily(&tab, 2, 23, 2)], [1, 2, 3]);
    set_clock(&tab, 4, 21, 2);
    assert_eq!(streak(&tab), 3);
    assert_eq!(solve_daily(&tab, 5, 12, 2), 1);
    let mut game = tab.another().open("");
    game.menu(InMenu::Puzzles);
    game.press(InPuzzles::ShowPack(Pack::Daily));
    game.press(InPack::Open(Subject::Daily(FIRST_DAY + 4)));
    solve(&mut game);
    assert_eq!(game.profile().streak().current, 1, "the archive mends no streak");
    assert_eq!(game.profile().streak().best, 3, "the archive mends no streak");
    game.menu(InMenu::Puzzles);
    game.press(InPuzzles::ShowPack(Pack::Daily));
    game.try_press(InPack::Open(Subject::Daily(FIRST_DAY + 6)));
    assert_eq!(exercise(&game).subject(), Subject::Daily(FIRST_DAY + 4), "tomorrow's stays shut");
}

#[test]
fn midnight_in_the_middle_of_a_puzzle_costs_nothing() {
    let tab = Tab::default();
    solve_daily(&tab, 0, 12, 0);
    set_clock(&tab, 1, 23, 0);
    let begun = solution(&tab.open("puzzle=daily"));
    set_clock(&tab, 2, 0, 0);
    let mut game = tab.open("puzzle=daily");
    assert_eq!(solution(&game), begun);
    assert_eq!(streak(&tab), 1);
    solve(&mut game);
    game.press(InExercise::Next);
    solve(&mut game);
    assert_eq!(streak(&tab), 3);
}

#[test]
fn daily_play_keeps_its_streak_through_any_change_of_the_clock() {
    for (from, to) in [(1, 2), (2, 1), (-10, 14), (14, -10), (-8, 9), (9, -8), (-11, 13)] {
        for hour in 0..24 {
            let tab = Tab::default();
            solve_daily(&tab, 1, hour, from);
            solve_daily(&tab, 2, hour, from);
            set_clock(&tab, 3, hour, to);
            assert_eq!(streak(&tab), 2, "{from} to {to} at {hour}");
            solve_daily(&tab, 3, hour, to);
            assert!(solve_daily(&tab, 4, hour, to) >= 3, "{from} to {to} at {hour}");
        }
    }
}

#[test]
fn the_line_to_share_gives_nothing_away() {
    let tab = Tab::default();
    set_clock(&tab, 26, 12, 0);
    let mut game = tab.open("puzzle=daily");
    miss(&mut game);
    game.press(InExercise::TryOver);
    game.press(Tool::Hint);
    solve(&mut game);
    game.press(InExercise::ShareResult);
    let view = sheet!(game, ShareDaily);
    assert!(!english(&view.words).contains("https"));
    let line = view.line;
    assert!(!game.effects.contains(&Effect::CopyWords(line.clone())), "it is shown first");
    game.press(InShareDaily::CopyResult);
    assert!(game.effects.contains(&Effect::CopyWords(line.clone())));
    assert_eq!(
        english(&line),
        "Tamarack Lake daily puzzle #27 🟠💡🟢 Solved in 2 tries, with 1 hint. https://example.com/?puzzle=daily-27"
    );
}

#[test]
fn a_newcomer_is_led_through_every_lesson_and_the_first_three_need_no_reading() {
    let tab = Tab::default();
    let mut game = tab.open("");
    game.press(AtHome::Learn);
    game.press(InLearn::Open(Subject::Lesson(&LESSONS[0])));
    for lesson in &LESSONS {
        for _ in &lesson.stages {
            assert_eq!(exercise(&game).subject(), Subject::Lesson(lesson));
            assert!(!game.view().picture.stars.is_empty());
            for played in solution(&game) {
                assert_eq!(game.view().picture.route.is_empty(), lesson.number() > 3, "{}", lesson.name);
                game.tap(&played.replace('-', " "));
                game.try_press(Tool::EndTurn);
            }
            assert!(screen!(game, Exercise).panel.is_solved, "{}: {}", lesson.name, game.status());
            game.try_press(InExercise::Next);
        }
        assert!(game.profile().has_solved(Subject::Lesson(lesson)));
    }
    assert!(!screen!(tab.another().open(""), Home).should_learn);
}

#[test]
fn after_a_miss_a_lesson_draws_the_way() {
    let mut game = Tab::default().open("");
    game.press(AtHome::Learn);
    game.press(InLearn::Open(Subject::Lesson(&LESSONS[3])));
    miss(&mut game);
    game.press(InExercise::TryOver);
    assert_eq!(game.view().picture.route.len(), 2);
}

#[test]
fn a_child_who_wanders_off_is_still_shown_the_way() {
    let mut game = Tab::default().open("");
    game.press(AtHome::Learn);
    game.press(InLearn::Open(Subject::Lesson(&LESSONS[0])));
    game.tap("K6 L6");
    for _ in 0..2 {
        let route = game.view().picture.route;
        assert_eq!(route.len(), 2);
        for at in route {
            game.input(Input::Tap(Orientation::default().hole_at(at).unwrap()));
        }
    }
    assert_eq!(game.status(), "Well done!");
}
