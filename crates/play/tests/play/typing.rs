//! Typed moves and questions.

use tamarack_play::context::Effect;

use crate::support::{Game, Tab, Tool, ladder, playing};

fn typed(text: &str) -> Game {
    let mut game = playing(&ladder());
    game.write(text);
    game
}

#[test]
fn a_move_can_be_typed_in_any_usual_way() {
    for text in [
        "i1 i5",
        "I1-I5",
        " i1  –  I5 ",
        "i1i5",
        "I1 to I5.",
        "i1,i3,i5",
        "ｉ１　ｉ５",
        "Ｉ１－Ｉ５",
        "from i1 to i5",
        "i1xi3xi5",
        "i 1 → i 5",
        "i1->i5",
        "i1toi5",
        "move I1 I5!",
    ] {
        assert_eq!(typed(text).moves(), "I1-I5", "{text}");
    }
}

#[test]
fn questions_are_answered_and_mistakes_explained() {
    for (text, answer) in [
        ("my marbles", "Your marbles: I1, L1, N1, N2, O1, O2, O3, P1, P2, Q1."),
        ("Moves", "I1 to H2, H1, I3, I5, I7, J1, J2. L1 to"),
        ("last moves", "Nobody has moved yet."),
        ("board", "Chipmunk: L2, I2, I4, I6, C1"),
        ("i2", "I2: blue marble."),
        ("l1", "L1: your red marble. It can go to K1, L3, M1, M2."),
        ("i1 g3", "I1 cannot go to G3. A hop needs exactly one marble to jump over."),
        ("i1 i1", "I1 cannot go to I1. That hole is taken."),
        ("i2 i3", "You have no marble on I2."),
        ("i1 a1 i5", "I1 cannot go to A1. That hole is taken."),
        ("i1 g3 i5", "I1 cannot go to G3."),
        ("i1 i3 h3", "I3 cannot go to H3. A step cannot follow a hop."),
        ("n1 m5 n2 m6", "N1 to M5 is a step, which ends the turn."),
        ("i1 i5 7", "Type a move such as n1 m5"),
        ("i1 z9", "Type a move such as n1 m5"),
    ] {
        let game = typed(text);
        assert!(game.status().contains(answer), "{text}: {}", game.status());
        assert!(game.moves().is_empty(), "{text}: {}", game.status());
    }
}

#[test]
fn the_same_question_always_changes_the_status_so_that_it_is_spoken() {
    let mut game = typed("marbles");
    for _ in 0..3 {
        let before = game.status();
        game.write("marbles");
        assert!(game.status() != before, "{}", game.status());
        game.assert_status_has("Your marbles: I1");
    }
}

#[test]
fn a_move_typed_in_a_pause_is_answered_with_the_way_on() {
    let mut game = playing(&ladder());
    game.press(Tool::Pause);
    game.write("i1 i5");
    assert_eq!(game.status(), "Paused. Press Resume to go on.");
    assert_eq!(game.moves(), "");
}

#[test]
fn the_last_moves_are_told_in_the_order_of_a_turn_s_announcement() {
    let mut game = Tab::default().open("players=3");
    game.round();
    let announced = game.status();
    game.write("last");
    assert_eq!(game.status(), announced);
}

#[test]
fn in_an_open_chain_the_marble_is_where_it_is_seen() {
    let mut game = playing(&ladder());
    game.tap("I1 I3");
    for (text, answer) in [
        ("i3", "I3: your red marble. It can go to I5, I7."),
        ("i1", "I1: empty."),
        ("l1", "L1: your red marble. Hop again"),
        ("marbles", "Your marbles: I3, L1"),
        ("moves", "You have 2 moves to choose from."),
    ] {
        game.write(text);
        assert!(game.status().contains(answer), "{text}: {}", game.status());
    }
    game.write("i3 i5");
    assert_eq!(game.moves(), "I1-I5");
}

#[test]
fn a_move_that_could_not_be_made_stays_in_the_field() {
    let mut game = typed("i1 i5");
    for (text, was_used) in [("l1 l3", false), ("last", true), ("what?", false)] {
        game.write(text);
        assert_eq!(game.effects.last(), Some(&Effect::Typed { was_used }), "{text}");
    }
}
