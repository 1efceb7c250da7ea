//! A puzzle's goal on the board, and the end of the lessons.

use tamarack_engine::Hole;
use tamarack_play::board::geometry::Orientation;
use tamarack_play::exercises::Subject;
use tamarack_play::exercises::lessons::{LESSONS, Lesson};
use tamarack_play::exercises::puzzles::{Pack, Puzzle, PuzzleId};
use tamarack_play::views::course::{Course, Line};

use crate::support::*;

fn open(id: &str) -> (Game, Puzzle) {
    let puzzle = Puzzle::find(PUZZLES, PuzzleId::read(id).unwrap()).unwrap();
    (Tab::default().open(&format!("puzzle={id}")), puzzle)
}

fn course(game: &Game) -> Course {
    game.view().page.scene.course.expect("the puzzle asks for distance")
}

/// Whether the hole is drawn above the line, which goes on level beyond its ends.
fn is_over(line: &Line, hole: Hole) -> bool {
    let at = Orientation::default().centre(hole);
    let Some(leg) = line.windows(2).find(|leg| (leg[0].x..=leg[1].x).contains(&at.x)) else { return at.y < line[0].y };
    at.y < leg[0].towards(leg[1], (at.x - leg[0].x) / (leg[1].x - leg[0].x)).y
}

#[test]
fn every_marble_gets_a_finish_line_with_exactly_the_holes_beyond_it_that_are_far_enough() {
    let mut bent_lines = 0;
    for id in Pack::Chain.puzzles() {
        let (mut game, Puzzle { task, .. }) = open(&id.to_string());
        let player = task.start.position().turn();
        for from in task.start.movable().iter() {
            assert_eq!(course(&game).finish_line, None, "no marble is singled out");
            game.tap(&from.to_string());
            let line = course(&game).finish_line;
            game.assert_status_has(if line.is_some() { "is the first row over the line" } else { "too close to home" });
            bent_lines += line.iter().filter(|line| line.len() > 2).count();
            for to in Hole::all() {
                let is_far_enough = player.steps_left(from) as i32 - player.steps_left(to) as i32 >= task.par_gain();
                assert_eq!(line.as_ref().is_some_and(|line| is_over(line, to)), is_far_enough, "{id}: {from} to {to}");
            }
            game.press(Tool::Restart);
        }
    }
    assert!(bent_lines > 0);
}

#[test]
fn a_ladder_shows_what_each_move_gained_and_a_finish_line_for_the_second() {
    for id in Pack::Ladder.puzzles() {
        let (mut game, Puzzle { task, .. }) = open(&id.to_string());
        let gains: Vec<i32> = task.solution.iter().map(|played| played.advance(Default::default())).collect();
        game.write(&task.solution[0].to_string());
        game.assert_status_has(&format!("Now bring one marble {} rows closer", gains[1]));
        assert_eq!(course(&game).finish_line, None);
        game.write(&task.solution[1].to_string());
        let course = course(&game);
        assert_eq!(course.gains.iter().map(|gain| gain.rows).collect::<Vec<_>>(), gains, "{id}");
        let landing = Orientation::default().hole_at(course.gains[1].at).unwrap();
        assert!(is_over(&course.finish_line.unwrap(), landing), "{id}");
        assert_eq!(course.row_lines.len() as i32, gains[1] - 1, "{id}");
    }
}

#[test]
fn the_holes_to_fill_have_stars_that_make_way_for_marks() {
    let (mut game, _) = open("home-1");
    let c1 = Orientation::default().centre("C1".parse().unwrap());
    assert_eq!(game.view().picture.stars, [c1]);
    game.assert_status_has("You have 2 moves left. Stars: C1.");
    game.tap("C2");
    assert_eq!(game.view().picture.stars, []);
    game.tap("C1");
    game.assert_status_has("You have 1 move left.");
    game.assert_status_has("Stars: C2.");
}

fn do_lesson(game: &mut Game, lesson: &'static Lesson) {
    game.menu(InMenu::Learn);
    game.press(InLearn::Open(Subject::Lesson(lesson)));
    for (number, stage) in lesson.stages.iter().enumerate() {
        if number > 0 {
            game.press(InExercise::Next);
        }
        for played in stage.task().solution {
            game.write(&played.to_string());
        }
    }
}

#[test]
fn the_last_lesson_that_was_left_earns_the_medal_and_leads_to_a_first_game() {
    let mut game = Tab::default().open("");
    for lesson in LESSONS.iter().filter(|lesson| lesson.name != "hop") {
        do_lesson(&mut game, lesson);
        assert!(!game.view().page.scene.joy.has_medal, "{}", lesson.name);
    }
    game.press(InExercise::Next);
    game.assert_status_has("Hop over the other marble");

    do_lesson(&mut game, &LESSONS[1]);
    game.assert_status_starts("You did all the lessons!");
    assert!(game.view().page.scene.joy.has_medal);
    let view = screen!(game, Exercise);
    assert_eq!(view.way_on, Some(InExercise::Play));
    assert_eq!(english([&view.panel.play_label]), "Play your first game");

    do_lesson(&mut game, &LESSONS[0]);
    game.assert_status_starts("Lesson done!");
    game.press(InExercise::Learn);
    assert!(game.offers(InLearn::Play) && !game.offers(InLearn::NextLesson));
}
