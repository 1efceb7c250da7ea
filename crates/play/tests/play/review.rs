//! Reviewing a game, with a camper whose verdicts the test dictates.

use tamarack_engine::Seat;
use tamarack_play::advice::question::{Answer, Task};
use tamarack_play::app::Event;
use tamarack_play::context::framing::FromHost;
use tamarack_play::context::keys::{Focused, Key};
use tamarack_play::kinds;
use tamarack_play::screens::review::findings::MomentKind::{Best, Mistake, Worst};
use tamarack_play::screens::review::{Course, Panel};

use crate::support::{AtHome, Dice, Game, InReview, InSetup, Tab, Tool, english, good_move, ladder, screen};

fn reviewing(tab: &Tab) -> Game {
    let moves = "N1-M5 C1-D1 N2-M6 D1-E5 L1-L3 E5-E4 M5-L5 E4-E3 M6-L6 E3-E2 L5-K5 E2-E1";
    let mut game = tab.continue_from("a", &format!("{} ; {moves}", ladder()));
    game.press(Tool::Review);
    game
}

fn course(game: &Game) -> Course {
    let Panel::Course(course) = screen!(game, Review).panel else { panic!("the review has left the game's course") };
    course
}

fn caption(game: &Game) -> String {
    english([&course(game).caption])
}

fn appraise(game: &mut Game, costs: &[u16]) {
    for &cost in costs {
        judge(game, cost);
    }
}

#[test]
fn the_three_costliest_moves_and_the_best_moment_are_picked_out() {
    let mut game = reviewing(&Tab::default());
    appraise(&mut game, &[120, 210, 0, 150, 99, 150]);
    let moments: Vec<_> = course(&game).moments.iter().map(|moment| (moment.turn, moment.kind)).collect();
    assert_eq!(moments, [(2, Worst(210)), (4, Best), (6, Mistake(150)), (10, Mistake(150))]);
    game.press(InReview::NextMoment);
    game.assert_status_starts("Move 12: the biggest mistake. This wasted about 2 moves. ");
    assert_eq!(game.view().picture.route.len(), 4);
    assert_eq!(game.question(), None);
    assert_eq!(caption(&game), "Chipmunk is 2 moves ahead");
}

#[test]
fn the_analysis_shows_progress_and_can_be_cancelled_and_resumed() {
    let mut game = reviewing(&Tab::default());
    appraise(&mut game, &[0, 0]);
    assert_eq!(caption(&game), "Moves checked: 2 of 6");
    assert!(course(&game).moments.is_empty(), "no moment is the best until the others are known");
    game.press(InReview::Analyse);
    assert_eq!(game.question(), None);
    game.press(InReview::Analyse);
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
fn the_review_opens_with_a_summary_of_whichever_person_is_chosen() {
    let mut game = reviewing(&Tab::default());
    assert_eq!(game.status(), "How did it go? No chain of hops this time.");
    for needs in [[3000, 3000], [2900, 3100], [2900, 2900], [2900, 2700], [2800, 2500], [2700, 2400]] {
        let appraisal = Answer { best: "I1-I7".parse().unwrap(), cost: 0, needs: needs.to_vec() };
        game.reply(appraisal);
    }
    assert_eq!(game.status(), "Your accuracy: 100%. No chain of hops this time. After move 13, Chipmunk stayed ahead.");

    let mut game = Tab::default().open("");
    game.press(AtHome::Friends);
    game.press(InSetup::Play);
    game.tap("N1 M5 D1 E5 P1 L4");
    game.press(Tool::Review);
    game.assert_status_has("Longest chain: 2 hops, in move 2.");
    game.press(InReview::ReviewSeat(Seat::ALL[3]));
    assert_eq!(game.question().unwrap().task, Task::Appraise("D1-E5".parse().unwrap()));
}

fn judge(game: &mut Game, cost: u16) {
    game.reply(Answer { best: "I1-I7".parse().unwrap(), cost, needs: vec![3000, 2750] });
}

#[test]
fn mistakes_become_puzzles_that_any_move_about_as_good_as_hards_solves() {
    let mut game = reviewing(&Tab::default());
    appraise(&mut game, &[0, 210, 0, 150, 0, 0]);
    game.press(InReview::FindBetter);
    game.write("N2 M6");
    game.assert_status_has("That is the same move as in the game");
    for (cost, expected) in [(50, "Not quite. That wastes about 1 move."), (49, "Solved!")] {
        game.press(InReview::TryOver);
        game.write("I1 I5");
        judge(&mut game, cost);
        game.assert_status_starts(expected);
    }
    game.press(InReview::Next);
    game.press(Tool::Hint);
    game.assert_status_has("move the marble on I1");
    game.write("I1 I7");
    game.assert_status_starts("Solved!");
    assert!(!game.offers(InReview::Next));
    game.press(InReview::BackToReview);
    assert_eq!(course(&game).cursor, 6);
    assert_eq!(course(&game).turns, 12);
}

#[test]
fn exploring_moves_every_side_with_hards_choice_and_leaves_the_game_alone() {
    let mut game = reviewing(&Tab::default());
    appraise(&mut game, &[0, 210, 0, 0, 0, 0]);
    let original = game.save().game;
    game.press(InReview::Seek(2));
    game.press(InReview::Explore);
    game.write("I1 I7");
    game.answer("I6-J6");
    game.assert_status_starts("Now move for Chipmunk. A strong move is I6 to J6.");
    judge(&mut game, 0);
    let Panel::Task(heading) = screen!(game, Review).panel else { panic!("nothing is explored") };
    assert_eq!(english(&heading.note), "Chipmunk is 3 moves ahead");
    game.write("D1 E5");
    game.press(Tool::Undo);
    game.press(Tool::Undo);
    assert!(!game.offers(Tool::Undo));
    assert_eq!(game.moves(), "N1-M5 C1-D1");

    game.press(InReview::BackToReview);
    game.press(InReview::ShowLine);
    for played in ["D1-E5", "L1-L3", "E5-E6", "Q1-Q1"] {
        game.answer(played);
    }
    game.wait(1e6);
    assert_eq!(game.moves(), "N1-M5 C1-D1 I1-I7 D1-E5 L1-L3 E5-E6");
    assert!(game.status().starts_with("Your move."), "a camper's fault ends the line: {}", game.status());
    game.send(Event::Back);
    game.press(InReview::Seek(12));
    assert_eq!(game.record(), original);
    assert_eq!(game.save().game, original);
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
fn the_tools_for_a_move_appear_only_at_a_move_and_the_summary_comes_before_the_first() {
    let mut game = reviewing(&Tab::default());
    appraise(&mut game, &[0, 210, 0, 0, 0, 0]);
    let offered = |game: &Game| {
        [InReview::FindBetter, InReview::ShowLine, InReview::Explore, InReview::TryAgain].map(|tool| game.offers(tool))
    };
    assert_eq!(offered(&game), [true, false, false, false]);
    game.press(InReview::NextMove);
    assert_eq!(course(&game).cursor, 0);
    assert_eq!(offered(&game), [false, false, true, true]);
    game.press(InReview::Seek(2));
    assert_eq!(offered(&game), [false, true, true, true]);
    for _ in 0..3 {
        game.press(InReview::PreviousMove);
    }
    assert!(course(&game).is_at_summary);
}

#[test]
fn only_the_more_sheet_lets_the_reviews_buttons_through_and_one_of_them_closes_it() {
    let mut game = reviewing(&Tab::default());
    game.press(InReview::More);
    game.press(InReview::PlayThrough);
    assert_eq!(game.sheet(), None);
    assert!(course(&game).is_playing);
    game.press(InReview::More);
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
    for round in 0..40 {
        judge(&mut game, if round == 20 { 300 } else { 0 });
    }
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
