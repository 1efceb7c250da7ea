//! Typed moves and questions.

use tamarack_play::session::Intent;

use crate::support::{Game, Playing, ladder, playing};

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
