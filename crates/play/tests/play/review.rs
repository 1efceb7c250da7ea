//! Reviewing a game, with a camper whose verdicts the test dictates.

use tamarack_engine::{Players, Position, Seat};
use tamarack_play::advice::question::Task;
use tamarack_play::app::Event;
use tamarack_play::context::framing::FromHost;
use tamarack_play::context::keys::{Focused, Key};
use tamarack_play::kinds;
use tamarack_play::screens::review::Course;
use tamarack_play::screens::review::moments::MomentKind::{self, Good, Mistake, Worst};

use crate::support::*;

fn reviewing(tab: &Tab) -> Game {
    let mut game = tab.continue_from("a", &format!("{} ; {SIX_ROUNDS}", ladder()));
    game.press(Tool::Review);
    game
}

fn reviewed(costs: &[u32]) -> Game {
    let mut game = reviewing(&Tab::default());
    game.appraise_all(costs);
    game
}

fn course(game: &Game) -> Course {
    screen!(game, Review).course
}

fn caption(game: &Game) -> String {
    english([&course(game).caption])
}

fn moments(game: &Game) -> Vec<(usize, MomentKind)> {
    course(game).moments.iter().map(|moment| (moment.turn, moment.kind)).collect()
}

#[test]
fn key_moments_go_by_the_chance_of_winning_and_none_comes_after_the_game_was_decided() {
    let mut game = reviewed(&[60, 0, 120, 90, 400, 300]);
    assert_eq!(moments(&game), [(0, Worst), (4, Mistake), (6, Mistake)]);
    game.press(InReview::NextMoment);
    game.assert_status_starts("Move 11: the mistake that hurt most. This cut the chance of winning from 50% to 26%. ");
    game.press(InReview::Seek(8));
    game.assert_status_starts("Move 15. This wasted about 4 moves. It spoiled your own chain");
    assert_eq!(caption(&game), "Before it: Chipmunk is 2.5 moves ahead");
    assert_eq!(game.question(), None);
}

#[test]
fn the_story_blames_one_move_only_if_that_turned_the_game() {
    let turned = reviewed(&[0, 10, 250, 30, 30, 30]).status();
    let story = "So far: Chipmunk is 3.5 moves ahead. You wasted 4 moves in all, and Chipmunk 0.";
    assert_eq!(turned, format!("{story} Move 13 turned it: your chance fell from 46% to 1%."));
    let slipped = reviewed(&[60, 60, 60, 60, 60, 50]).status();
    assert_eq!(slipped, format!("{story} There were 6 slips, most often giving a rival a chain."));
    assert_eq!(
        reviewed(&[]).status(),
        "So far: The race is close. You wasted 0 moves in all, and Chipmunk 0. No chain of hops this time."
    );
}

#[test]
fn a_lost_game_tells_its_margin() {
    let start = position(&[('0', "A1 B1 B2 C1 C2 C3 D2 D3 K1 K3"), ('3', "Q1 P1 P2 O1 O2 O3 N2 N3 L6 K5")], 0, 60);
    let mut game = Tab::default().continue_from("a", &format!("{start} ; K1-J1 K5-M7 J1-I1 L6-M6 I1-H2 M6-N1"));
    for (own, rivals) in [("H2-G3", "M7-M8"), ("G3-F4", "M8-N4")] {
        game.write(own);
        game.answer(rivals);
    }
    game.press(Tool::Review);
    while let Some(question) = game.question() {
        let Task::Appraise(played) = question.task else { unreachable!() };
        let is_last = question.game.moves.len() == 9;
        game.appraise(&played.to_string(), 0, if is_last { &[800, 100] } else { &[1000, 950] });
    }
    game.assert_status_starts("You lost by 8 moves. ");
}

#[test]
fn the_winners_good_moves_are_key_moments_too() {
    let mut game =
        Tab::default().continue_from("a", &format!("{} ; N1-M5 D1-E6 N4-M9 B1-F6", Position::start(Players::Two)));
    game.resign();
    game.press(Tool::Review);
    game.appraise_all(&[]);
    assert_eq!(moments(&game), [(3, Good)]);
    game.press(InReview::NextMoment);
    game.assert_status_starts("Move 2: a good move by Chipmunk.");
}

#[test]
fn the_analysis_shows_progress_and_can_be_cancelled_and_resumed() {
    let mut game = reviewing(&Tab::default());
    for cost in [300, 0] {
        game.appraise("I1-I7", cost, &[3000, 3000]);
    }
    assert_eq!(caption(&game), "Moves checked: 2 of 12");
    assert_eq!(game.status(), "How did it go?");
    assert!(course(&game).moments.is_empty(), "no moment is a key one until the others are known");
    game.press(InReview::CheckMoves);
    assert_eq!(game.question(), None);
    game.press(InReview::CheckMoves);
    assert_eq!(game.question().unwrap().game.moves.len(), 4);
}

#[test]
fn playing_through_takes_time_even_at_instant_speed_and_stops_at_the_end() {
    let mut game = reviewing(&Tab::default());
    game.press(InReview::PlayThrough);
    let mut ticks = 0;
    while game.session().is_animating() {
        game.wait(100.0);
        ticks += 1;
    }
    assert_eq!(ticks, 60);
    assert_eq!(course(&game).cursor, 12);
    assert!(!course(&game).is_playing);
}

#[test]
fn trying_again_keeps_the_game_under_way_but_counts_as_help() {
    let tab = Tab::default();
    let mut game = reviewing(&tab);
    let moves = course(&game).turns;
    game.press(InReview::Seek(2));
    game.press(InReview::TryAgain);
    game.tap("I1 I7");
    assert_eq!(game.moves(), "N1-M5 C1-D1 I1-I7");
    let [practice, original] = game.profile().games().unfinished()[..] else { panic!("there are not two games") };
    assert!(!kinds::will_count(practice));
    assert_eq!(practice.game.moves.len(), 3);
    assert!(!practice.assisted);
    assert!(kinds::will_count(original));
    assert_eq!(original.game.moves.len(), moves);
    assert!(original.assisted);
}

#[test]
fn practice_says_so_and_restarts_from_where_it_began() {
    let mut game = reviewing(&Tab::default());
    game.press(InReview::Seek(4));
    game.press(InReview::TryAgain);
    let from = game.moves();
    assert!(game.scoreboard().is_practice);
    assert!(!game.offers(Tool::Undo));
    game.round();
    game.restart();
    assert_eq!(game.moves(), from);
    assert_eq!(from.split(' ').count(), 4);
}

#[test]
fn the_moves_of_whichever_person_is_chosen_come_first() {
    let mut game = Tab::default().open("");
    game.press(AtHome::Friends);
    game.press(InSetup::Play);
    game.tap("N1 M5 D1 E5 P1 L4");
    game.press(Tool::Review);
    game.press(InReview::ReviewSeat(Seat::ALL[3]));
    assert_eq!(game.question().unwrap().task, Task::Appraise("D1-E5".parse().unwrap()));
}

#[test]
fn mistakes_become_puzzles_that_any_move_about_as_good_as_hards_solves() {
    let mut game = reviewed(&[0, 210, 0, 150, 0, 0]);
    game.press(InReview::FindBetter);
    game.write("N2 M6");
    game.assert_status_has("That is the same move as in the game");
    for (cost, expected) in [(50, "Not quite. That wastes about 0.5 moves."), (49, "Solved!")] {
        game.press(InQuiz::TryOver);
        game.write("I1 I5");
        game.appraise("I1-I7", cost, &[3000, 3000]);
        game.assert_status_starts(expected);
    }
    game.press(InQuiz::Next);
    game.press(Tool::Hint);
    game.assert_status_has("move the marble on I1");
    game.write("I1 I7");
    game.assert_status_starts("Solved!");
    assert!(!game.offers(InQuiz::Next));
    game.press(InQuiz::BackToReview);
    assert_eq!((course(&game).cursor, course(&game).turns), (2, 12));
}

#[test]
fn finding_a_better_move_starts_at_the_move_in_view_whose_answer_is_hidden_until_then() {
    let mut game = reviewed(&[0, 210, 0, 150, 0, 0]);
    game.press(InReview::Seek(6));
    assert!(game.view().picture.route.is_empty() && !game.status().contains("I7"));
    game.press(InReview::FindBetter);
    game.assert_status_has("You played M5 to L5.");
    game.write("I1 I7");
    game.press(InQuiz::Next);
    game.assert_status_has("You played N2 to M6.");
    game.send(Event::Back);
    assert_eq!(game.view().picture.route.len(), 4);
    game.assert_status_has("A better move was I1 to I7");
}

#[test]
fn the_analysis_board_opens_at_the_move_in_view_and_leaves_the_review_and_the_game_alone() {
    let tab = Tab::default();
    let mut game = reviewing(&tab);
    game.appraise_all(&[0, 210]);
    let original = game.save().game;
    game.press(InReview::Seek(2));
    game.press(InReview::AnalysisBoard);
    game.write("I1 I7");
    game.write("I6 J6");
    assert_eq!(game.view().depth, 2);
    game.send(Event::Back);
    assert_eq!((course(&game).cursor, game.question()), (2, None));

    game.press(InReview::AnalysisBoard);
    game.write("I1 I7");
    let mut game = tab.open("");
    assert_eq!(game.moves(), "N1-M5 C1-D1 I1-I7");
    game.press(Tool::Back);
    game.press(InReview::Done);
    assert_eq!(game.record(), original);
}

#[test]
fn a_hint_says_why() {
    let mut game = Tab::default().open("players=2");
    game.tap("N1 M5");
    game.answer("D1-E5");
    game.press(Tool::Hint);
    game.answer("P1-L4");
    assert_eq!(game.status(), "Your move. Hint: P1 to L4 in 2 hops, as drawn. It makes 2 hops in one move.");
}

#[test]
fn a_reload_keeps_the_review_open_and_back_closes_one_thing_at_a_time() {
    let tab = Tab::default();
    reviewing(&tab).press(InReview::Seek(5));
    let mut game = tab.open("");
    game.press(Tool::Help);
    assert_eq!(course(&game).cursor, 5);
    for depth in [2, 1] {
        assert_eq!(game.view().depth, depth);
        game.send(Event::Back);
    }
    assert!(tab.open("").status().starts_with("Your move."));
}

#[test]
fn the_hosts_pause_stops_the_replay_and_the_analysis() {
    let mut game = reviewing(&Tab::default());
    game.press(InReview::PlayThrough);
    game.send(Event::Obey(FromHost::Pause));
    game.wait(5000.0);
    assert!(!game.view().is_animating);
    assert_eq!(game.question(), None);
    assert_eq!(game.session().timeline.shown_turns().len(), 0);
    game.send(Event::Obey(FromHost::Resume));
    assert!(game.view().is_animating);
    assert!(game.question().is_some());
}

#[test]
fn the_summary_comes_before_the_first_move() {
    let mut game = reviewed(&[0, 210, 0, 0, 0, 0]);
    game.press(InReview::NextMove);
    assert_eq!((course(&game).cursor, course(&game).is_at_summary), (0, false));
    game.press(InReview::Seek(2));
    for _ in 0..3 {
        game.press(InReview::PreviousMove);
    }
    assert!(course(&game).is_at_summary);
}

#[test]
fn only_the_more_sheet_lets_the_reviews_buttons_through_and_one_of_them_closes_it() {
    let mut game = reviewing(&Tab::default());
    game.press(Tool::More);
    game.press(InReview::PlayThrough);
    assert_eq!(game.sheet(), None);
    assert!(course(&game).is_playing);
    game.press(Tool::More);
    game.press(Tool::Menu);
    assert!(!game.offers(InReview::PlayThrough));
}

/// Forty rounds, with a mistake at turn 40.
fn reviewing_long_game() -> Game {
    let mut dice = Dice::new(3);
    let mut game = Tab::default().open("players=2");
    for _ in 0..40 {
        game.write(&good_move(game.table().game(), &mut dice).to_string());
        game.answer(&good_move(game.table().game(), &mut dice).to_string());
    }
    game.press(Tool::Review);
    game.appraise_all(&[vec![0; 20], vec![300]].concat());
    game
}

#[test]
fn a_tap_on_the_graph_beside_a_key_moment_lands_on_it() {
    let mut game = reviewing_long_game();
    for (aimed, reached) in [(43, 40), (44, 44), (37, 40), (36, 36)] {
        game.press(InReview::SeekNear(aimed));
        assert_eq!(course(&game).cursor, reached, "aimed at {aimed}");
    }
}

#[test]
fn the_slider_takes_up_down_and_the_page_keys() {
    let mut game = reviewing_long_game();
    let keys = [("End", 80), ("PageDown", 70), ("ArrowDown", 69), ("Home", 0), ("PageUp", 10), ("ArrowUp", 11)];
    for (name, reached) in keys {
        game.send(Event::Key(Key { name: name.into(), has_shift: false, is_repeat: false, on: Focused::Slider }));
        assert_eq!(course(&game).cursor, reached, "{name}");
    }
}
