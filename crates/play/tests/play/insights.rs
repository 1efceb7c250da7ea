//! What Statistics makes of the reviewed games.

use tamarack_play::advice::slip::{Part, SlipKind};
use tamarack_play::profile::insights::{Insights, Trend};
use tamarack_play::screens::AnyScreen;

use crate::support::*;

/// Reviews a game for each cost, which every move in it has.
fn statistics_after(costs: &[u32]) -> Game {
    let tab = Tab::default();
    for (number, &cost) in costs.iter().enumerate() {
        tab.another().reviewing_loss(&format!("g{number}")).appraise_all(&[cost; 6]);
    }
    let mut game = tab.open("");
    game.menu(InMenu::Statistics);
    game
}

fn insights(costs: &[u32]) -> Insights {
    sheet!(statistics_after(costs), Statistics).insights.unwrap()
}

#[test]
fn three_games_are_too_few_to_tell() {
    let game = statistics_after(&[40, 30, 20]);
    let view = sheet!(game, Statistics);
    assert_eq!((view.reviewed_games, view.insights), (3, None));
    assert!(!game.offers(InStatistics::TakeLesson));
}

#[test]
fn only_a_clear_change_of_accuracy_is_a_trend() {
    let rising = insights(&[40, 40, 30, 30]);
    assert_eq!((rising.trend, rising.accuracy), (Trend::Rising, [20, 40]));
    assert_eq!(insights(&[30, 30, 40, 40]).trend, Trend::Falling);
    assert_eq!(insights(&[30, 32, 30, 28]).trend, Trend::Steady);
}

#[test]
fn the_costliest_part_and_the_most_common_slip_lead_to_a_lesson_and_to_puzzles() {
    let found = insights(&[40; 4]);
    assert_eq!((found.costliest_part(), found.most_common), (Part::Opening, Some(SlipKind::Block)));
    assert_eq!(found.losses.iter().map(|(_, loss)| loss).sum::<u32>(), 240);

    let mut game = statistics_after(&[40; 4]);
    game.press(InStatistics::TakeLesson);
    assert_eq!(english([&screen!(game, Exercise).panel.heading.title]), "Stop a chain");
    game.menu(InMenu::Statistics);
    game.press(InStatistics::SolvePuzzles);
    for _ in 0..3 {
        game.assert_status_has("Your rival is about to go");
        let AnyScreen::Exercise(exercise) = game.app.stack().screen() else { panic!("no puzzle is open") };
        game.write(&exercise.task().solution[0].to_string());
        game.press(InExercise::Next);
    }
}

#[test]
fn resetting_the_statistics_erases_them() {
    let mut game = statistics_after(&[40; 4]);
    game.close_sheets();
    game.reset_statistics();
    assert!(game.profile().reviews().is_empty());
}

#[test]
fn a_game_that_was_given_up_at_once_is_left_out() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &format!("{} ; N1-M5 C1-D1", ladder()));
    game.resign();
    game.press(Tool::Review);
    game.appraise_all(&[200]);
    assert_eq!((tab.profile().reviews().len(), tab.profile().mistakes().count()), (0, 1));
}
