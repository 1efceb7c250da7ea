//! Taking a move back.

use tamarack_protocol::{AWAY_MS, Act, Cause};

use super::scene::Scene;
use crate::support::bot;
use crate::support::rules::{classic, for_players, seat};

/// Ann has asked after so many moves. Returns the step at which she did.
fn asked(players: usize, moves: usize) -> (Scene, u32) {
    let mut scene = Scene::started(for_players(players), players);
    scene.play(moves);
    let step = scene.step();
    scene.act("Ann", Act::AskTakeback { step }).unwrap();
    (scene, step)
}

#[test]
fn it_needs_everybody_else_and_undoes_the_replies_too() {
    let (mut scene, step) = asked(3, 5);
    for person in ["Ann", "Ben", "Ben"] {
        scene.act(person, Act::AnswerTakeback { step, agree: true }).unwrap();
    }
    assert_eq!(scene.table().moves.len(), 5);
    scene.act("Cat", Act::AnswerTakeback { step, agree: true }).unwrap();
    assert_eq!((scene.table().moves.len(), scene.table().turn), (3, Some(seat(0))));
    assert_eq!(scene.table().takeback, None);
}

#[test]
fn it_lapses_at_the_next_move() {
    let (mut scene, step) = asked(2, 3);
    scene.play(1);
    assert_eq!(scene.table().takeback, None);
    assert_eq!(scene.act("Ben", Act::AnswerTakeback { step, agree: true }), Err(Cause::Stale));
    assert_eq!(scene.act("Ann", Act::AskTakeback { step }), Err(Cause::Stale));
}

#[test]
fn a_move_that_crosses_it_is_stale_even_when_the_same_position_returns() {
    let (mut scene, step) = asked(2, 3);
    let moves = scene.table().moves.clone();
    let crossing = bot::next_move(scene.table());
    let last = moves.paths().last().flatten().unwrap();
    scene.act("Ben", Act::AnswerTakeback { step, agree: true }).unwrap();
    scene.act("Ann", Act::Move { step: scene.step(), path: last }).unwrap();
    assert_eq!(scene.table().moves, moves);
    assert_eq!(scene.act("Ben", crossing), Err(Cause::Stale));
}

#[test]
fn one_no_ends_it_and_it_cannot_be_asked_again_in_that_turn() {
    let (mut scene, step) = asked(3, 4);
    scene.act("Ben", Act::AnswerTakeback { step, agree: false }).unwrap();
    scene.act("Ann", Act::AskTakeback { step }).unwrap();
    for person in ["Ben", "Cat"] {
        scene.act(person, Act::AnswerTakeback { step, agree: true }).unwrap();
    }
    assert_eq!(scene.table().moves.len(), 4);
    assert_eq!(scene.table().takeback.as_ref().unwrap().waits_for, []);
}

#[test]
fn campers_agree_at_once_and_drop_the_move_that_they_were_choosing() {
    let mut scene = Scene::started(classic(), 1);
    scene.play(3);
    let turn = scene.sitting.campers_turn().unwrap();
    scene.act("Ann", Act::AskTakeback { step: scene.step() }).unwrap();
    assert_eq!(scene.table().moves.len(), 2);
    scene.play(1);
    let played = bot::choose(&turn.board, turn.step);
    assert_eq!(scene.change(|sitting, now| sitting.make_campers_move(turn.step, played, now)), Err(Cause::Stale));
}

#[test]
fn it_needs_a_move_of_ones_own_since_the_last_resignation() {
    let mut scene = Scene::started(for_players(3), 3);
    scene.play(1);
    assert_eq!(scene.act("Ben", Act::AskTakeback { step: scene.step() }), Err(Cause::NotNow));
    scene.act("Cat", Act::Resign { round: 1, seat: seat(4) }).unwrap();
    assert_eq!(scene.act("Ann", Act::AskTakeback { step: scene.step() }), Err(Cause::NotNow));
}

#[test]
fn a_camper_that_minds_a_seat_cannot_agree_for_its_person() {
    let mut scene = Scene::seated(classic(), 2);
    scene.play(2);
    scene.goes_away("Ben");
    scene.wait(AWAY_MS);
    scene.act("Ann", Act::GiveToCamper { seat: seat(3) }).unwrap();
    assert_eq!(scene.act("Ann", Act::AskTakeback { step: scene.step() }), Err(Cause::NotNow));
    scene.act("Ben", Act::TakeSeatBack).unwrap();
    scene.act("Ann", Act::AskTakeback { step: scene.step() }).unwrap();
    assert_eq!(scene.table().takeback.as_ref().unwrap().waits_for, [seat(3)]);
}
