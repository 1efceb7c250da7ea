//! A lesson never turns down what its stars invite.

use tamarack_engine::Move;
use tamarack_play::exercises::Subject;
use tamarack_play::exercises::lessons::{LESSONS, Lesson};

use crate::support::*;

fn make(game: &mut Game, played: Move) {
    game.tap(&played.to_string().replace('-', " "));
    game.try_press(Tool::EndTurn);
}

fn open_stage(lesson: &'static Lesson, stage: usize) -> Game {
    let mut game = Tab::default().open("");
    game.press(AtHome::Learn);
    game.press(InLearn::Open(Subject::Lesson(lesson)));
    for earlier in &lesson.stages[..stage] {
        for played in earlier.task().solution {
            make(&mut game, played);
        }
        game.press(InExercise::Next);
    }
    game
}

fn start_over_with(game: &mut Game, moves: &[Move]) {
    game.press(Tool::Restart);
    for &played in moves {
        make(game, played);
    }
}

#[test]
fn a_move_onto_a_star_is_never_refused_or_a_miss() {
    for lesson in &LESSONS {
        for (number, stage) in lesson.stages.iter().enumerate() {
            let task = stage.task();
            let mut game = open_stage(lesson, number);
            // Every point of the solution, and every move that could be made there instead.
            let mut ways = vec![Vec::new()];
            for made in 0..task.solution.len() {
                let so_far = &task.solution[..made];
                start_over_with(&mut game, so_far);
                ways.extend(game.table().game().moves().into_iter().map(|next| [so_far, &[next]].concat()));
            }
            for way in ways {
                start_over_with(&mut game, &way);
                let Some(&position) = game.session().open_position() else { continue };
                let stars = task.unfilled(position.position());
                for played in position.moves() {
                    if matches!(played, Move::Marble { to, .. } if stars.contains(to)) {
                        start_over_with(&mut game, &way);
                        make(&mut game, played);
                        let case = format!("{played} after {way:?} in {}", stage.words);
                        assert_eq!(game.table().turns().len(), way.len() + 1, "{case} is refused");
                        assert!(!game.offers(InExercise::TryOver), "{case} is a miss");
                    }
                }
            }
        }
    }
}

#[test]
fn every_move_of_a_solution_has_a_star_in_sight() {
    for lesson in &LESSONS {
        for (number, stage) in lesson.stages.iter().enumerate() {
            let mut game = open_stage(lesson, number);
            for played in stage.task().solution {
                assert!(!game.view().picture.stars.is_empty(), "before {played} in {}", stage.words);
                make(&mut game, played);
            }
            assert!(screen!(game, Exercise).panel.is_solved, "{}", stage.words);
        }
    }
}
