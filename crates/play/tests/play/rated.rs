//! Rated puzzles, those that ask for a block, and the lessons on strategy.

use std::collections::BTreeMap;

use tamarack_play::context::Effect;
use tamarack_play::exercises::Subject;
use tamarack_play::exercises::lessons::STRATEGY;
use tamarack_play::exercises::puzzles::{Puzzle, PuzzleId, PuzzleKind};
use tamarack_play::screens::AnyScreen;
use tamarack_play::screens::exercise::Exercise;

use crate::support::*;

fn exercise(game: &Game) -> &Exercise {
    let AnyScreen::Exercise(exercise) = game.app.stack().screen() else { panic!("no puzzle is open") };
    exercise
}

fn id(game: &Game) -> PuzzleId {
    exercise(game).subject().puzzle().unwrap()
}

fn solve(game: &mut Game) {
    for played in exercise(game).task().solution.clone() {
        game.write(&played.to_string());
    }
}

fn first_rated(tab: &Tab) -> Game {
    let mut game = tab.open("");
    game.menu(InMenu::Puzzles);
    game.press(InPuzzles::RatedPuzzle);
    game
}

#[test]
fn each_of_the_five_thousand_is_in_its_file_with_its_kind_and_a_solution_that_does_it() {
    let mut files = BTreeMap::new();
    let mut count = 0;
    for kind in PuzzleKind::ALL {
        for id in kind.rated() {
            let file = files.entry(id.file()).or_insert_with(|| puzzles_in(&id.file()));
            let Puzzle { kind: found, task, .. } = Puzzle::find(file, id).unwrap();
            let mut position = *task.start.position();
            for &played in &task.solution {
                assert!(!task.is_done(&position), "{id}");
                position.apply(played);
                position = position.with_turn(task.start.position().turn());
            }
            assert!(found == kind && task.is_done(&position), "{id}");
            count += 1;
        }
    }
    assert_eq!(count, 5000);
    assert!(files.values().all(|file| file.len() < 50_000));
}

#[test]
fn solving_leads_to_harder_puzzles_and_a_miss_or_a_hint_to_easier_ones() {
    let mut game = first_rated(&Tab::default());
    let mut seen = vec![id(&game)];
    assert!(seen[0].rating().unwrap().abs_diff(500) < 3);
    for _ in 0..6 {
        solve(&mut game);
        game.assert_status_has("(+");
        game.press(InExercise::Next);
        assert!(id(&game).rating() > seen.last().unwrap().rating());
        seen.push(id(&game));
    }
    game.press(Tool::Hint);
    solve(&mut game);
    game.assert_status_has("(−");
    game.press(InExercise::Next);
    assert!(id(&game).rating() < seen.last().unwrap().rating() && !seen.contains(&id(&game)));
}

#[test]
fn a_puzzle_that_was_only_looked_at_is_offered_again_and_changes_nothing() {
    let tab = Tab::default();
    let first = id(&first_rated(&tab));
    assert_eq!(id(&first_rated(&tab.another())), first);
    assert_eq!(tab.profile().puzzle_rating().value(), None);
}

#[test]
fn the_next_puzzles_file_is_fetched_before_it_is_asked_for_and_a_failure_then_goes_unsaid() {
    let tab = Tab::default();
    let mut game = first_rated(&tab);
    solve(&mut game);
    let next = game.profile().puzzle_rating().next(None).unwrap();
    assert_ne!(next.file(), id(&game).file());
    assert!(game.effects.contains(&Effect::LoadPuzzles(next.file())));
    tab.device.is_offline.set(true);
    game.press(InExercise::Next);
    assert_eq!(id(&game), next);
    solve(&mut game);
    assert_eq!(game.notices(), [""; 0]);
    game.press(InExercise::Next);
    assert_eq!(game.notices(), ["The puzzles could not be loaded."]);
}

#[test]
fn a_block_draws_the_threat_and_after_a_miss_what_the_rival_still_has() {
    let mut game = Tab::default().open("puzzle=rated-3");
    game.assert_status_has("Your rival is about to go");
    assert_eq!(game.view().picture.chances.len(), 1);
    let task = exercise(&game).task().clone();
    let is_miss = |&played: &_| {
        let mut position = *task.start.position();
        position.apply(played);
        !task.is_done(&position)
    };
    game.write(&task.start.moves().into_iter().find(is_miss).unwrap().to_string());
    game.assert_status_starts("Not quite. Your rival can still go");
    assert_eq!(game.view().picture.chances.len(), 1);
    assert!(game.offers(InExercise::Next));
    game.press(InExercise::TryOver);
    solve(&mut game);
    game.assert_status_starts("Solved! Now your rival can go only");
    assert!(game.view().picture.chances.is_empty());
}

#[test]
fn the_lessons_on_strategy_follow_each_other_and_earn_no_medal() {
    let mut game = Tab::default().open("");
    game.press(AtHome::Learn);
    game.press(InLearn::Open(Subject::Lesson(&STRATEGY[0])));
    for lesson in &STRATEGY {
        for stage in &lesson.stages {
            assert_eq!(exercise(&game).task(), &stage.task());
            game.assert_status_starts("Your move.");
            solve(&mut game);
            assert!(!game.view().page.scene.joy.has_medal);
            game.press(InExercise::Next);
        }
        assert!(game.profile().has_solved(Subject::Lesson(lesson)));
    }
}
