//! Typed moves and questions.

use tamarack_play::session::Intent;

use crate::support::{Game, Playing, Tab, ladder, playing};

fn typed(text: &str) -> Game {
    let mut game = playing(&ladder());
    game.intend(Intent::Typed(text.to_owned()));
    game
}

#[test]
fn a_move_can_be_typed_in_any_usual_way() {
    for text in ["i1 i5", "I1-I5", " i1  –  I5 ", "i1i5", "I1 to I5.", "i1,i3,i5"] {
        assert_eq!(typed(text).moves(), "I1-I5", "{text}");
    }
}

#[test]
fn questions_are_answered_and_mistakes_explained() {
    for (text, answer) in [
        ("my marbles", "Your marbles: I1, L1, N1, N2, O1, O2, O3, P1, P2, Q1."),
        ("Moves", "I1 to H2, H1, I3, I5, I7, J1, J2. L1 to"),
        ("last moves", "Nobody has moved yet."),
        ("board", "Blue: L2, I2, I4, I6, C1"),
        ("i2", "I2: blue marble."),
        ("l1", "L1: your red marble. It can go to K1, L3, M1, M2."),
        ("i1 g3", "I1 cannot go to G3. A hop needs exactly one marble to jump over."),
        ("i1 i1", "I1 cannot go to I1. That hole is taken."),
        ("i2 i3", "You have no marble on I2."),
        ("i1 z9", "Type a move such as n1 m5"),
    ] {
        let game = typed(text);
        assert!(game.status().contains(answer) && game.moves().is_empty(), "{text}: {}", game.status());
    }
}

#[test]
fn the_same_question_always_changes_the_status_so_that_it_is_spoken() {
    let mut game = typed("marbles");
    for _ in 0..3 {
        let before = game.status();
        game.intend(Intent::Typed("marbles".to_owned()));
        assert!(game.status() != before && game.status().contains("Your marbles: I1"), "{}", game.status());
    }
}

#[test]
fn a_move_typed_in_a_pause_is_answered_with_the_way_on() {
    let mut game = playing(&ladder());
    game.intend(Intent::TogglePause);
    game.intend(Intent::Typed("i1 i5".to_owned()));
    assert_eq!((game.status(), game.moves()), ("Paused. Press Resume to go on.".to_owned(), String::new()));
}

#[test]
fn the_last_moves_are_told_in_the_order_of_a_turn_s_announcement() {
    let mut game = Tab::default().open("players=3");
    game.round();
    let announced = game.status();
    game.intend(Intent::Typed("last".to_owned()));
    assert_eq!(game.status(), announced);
}
