//! Resigning, calling off, and playing again.

use tamarack_protocol::{AWAY_MS, Act, Cause, Departure, EndCause, GameResult, REMATCH_DAYS};

use super::scene::Scene;
use crate::support::rules::{classic, for_players, seat};
use crate::support::{DAY, bot};

fn resigned_duel() -> Scene {
    let mut scene = Scene::seated(classic(), 2);
    scene.play(2);
    scene.act("Ben", Act::Resign { round: 1, seat: seat(3) }).unwrap();
    scene
}

#[test]
fn resigning_loses_a_duel() {
    let mut scene = resigned_duel();
    assert_eq!(*scene.result(), GameResult { cause: EndCause::Resigned, winners: vec![seat(0)], loser: Some(seat(3)) });
    assert_eq!(scene.act("Ann", Act::Resign { round: 1, seat: seat(0) }), Err(Cause::Stale));
    assert!(!scene.sitting.is_live());
}

#[test]
fn in_a_crowd_a_camper_takes_over_until_one_person_is_left() {
    let mut scene = Scene::started(for_players(3), 2);
    scene.play(3);
    scene.act("Ann", Act::Resign { round: 1, seat: seat(0) }).unwrap();
    assert_eq!(scene.person(0).departure, Some(Departure { after: 3, cause: EndCause::Resigned }));
    scene.act("Ann", Act::TakeSeatBack).unwrap();
    assert_eq!(scene.act("Ann", bot::next_move(scene.table())), Err(Cause::NotYourTurn));
    scene.play(3);
    assert_eq!(scene.table().moves.len(), 6);
    scene.act("Ben", Act::Resign { round: 1, seat: seat(2) }).unwrap();
    assert_eq!(scene.result().loser, Some(seat(2)));
}

#[test]
fn a_game_can_be_called_off_until_everybody_has_moved() {
    let mut scene = Scene::started(for_players(3), 3);
    scene.play(2);
    let mut later = scene.clone();
    scene.act("Ben", Act::CallOff { round: 1 }).unwrap();
    assert_eq!(*scene.result(), GameResult { cause: EndCause::CalledOff, winners: Vec::new(), loser: None });
    later.play(1);
    assert_eq!(later.act("Ben", Act::CallOff { round: 1 }), Err(Cause::NotNow));
}

#[test]
fn a_rematch_waits_for_both_keeps_the_score_and_has_the_next_opener() {
    let mut scene = resigned_duel();
    for _ in 0..2 {
        scene.act("Ann", Act::Rematch { round: 1 }).unwrap();
    }
    assert!(scene.table().result.is_some() && scene.sitting.is_live());
    for person in ["Ben", "Ben", "Ann"] {
        scene.act(person, Act::Rematch { round: 1 }).unwrap();
    }
    assert_eq!((scene.table().round, scene.table().turn), (2, Some(seat(3))));
    assert!(scene.table().moves.is_empty() && !scene.person(0).wants_rematch);
    assert_eq!([scene.chair(0).wins, scene.chair(3).wins], [1, 0]);
    assert_eq!(scene.act("Ben", Act::Resign { round: 1, seat: seat(3) }), Err(Cause::Stale));
    assert_eq!(scene.act("Ben", Act::Rematch { round: 2 }), Err(Cause::NotNow));
}

#[test]
fn whoever_resigned_from_a_crowd_plays_the_rematch() {
    let mut scene = Scene::started(for_players(3), 2);
    scene.act("Ann", Act::Resign { round: 1, seat: seat(0) }).unwrap();
    scene.play_out();
    for person in ["Ben", "Ann"] {
        scene.act(person, Act::Rematch { round: 1 }).unwrap();
    }
    assert_eq!((scene.chair(0).camper, scene.person(0).departure), (None, None));
}

#[test]
fn the_seat_of_somebody_who_has_left_is_open_for_the_rematch() {
    let mut scene = resigned_duel();
    scene.act("Ann", Act::Rematch { round: 1 }).unwrap();
    scene.act("Ben", Act::Leave).unwrap();
    assert!(scene.table().is_waiting() && scene.chair(3).is_open());
    scene.join("Cat").unwrap();
    assert_eq!((scene.table().round, scene.table().turn), (2, Some(seat(3))));
}

#[test]
fn a_rematch_starts_once_the_last_who_held_it_up_has_gone() {
    let mut scene = Scene::started(for_players(3), 3);
    scene.act("Cat", Act::Resign { round: 1, seat: seat(4) }).unwrap();
    scene.play_out();
    for person in ["Ann", "Ben"] {
        scene.act(person, Act::Rematch { round: 1 }).unwrap();
    }
    assert_eq!(scene.table().round, 1);
    scene.goes_away("Cat");
    assert_eq!(scene.table().round, 2);
    assert!(scene.chair(4).is_minded());
}

#[test]
fn a_camper_can_play_the_rematch_for_somebody_who_is_away_and_the_finished_game_stays_theirs() {
    let mut scene = resigned_duel();
    let give = Act::GiveToCamper { seat: seat(3) };
    scene.goes_away("Ben");
    assert_eq!(scene.act("Ann", give.clone()), Err(Cause::NotAway));
    scene.wait(AWAY_MS);
    assert_eq!(scene.act("Ann", Act::Reopen { seat: seat(3) }), Err(Cause::NotNow));
    scene.act("Ann", give).unwrap();
    assert_eq!(scene.table().to_match().unwrap().seating().camper_at(seat(3)), None);

    let mut back_in_time = scene.clone();
    back_in_time.comes_back("Ben");
    back_in_time.goes_away("Ben");
    back_in_time.act("Ann", Act::Rematch { round: 1 }).unwrap();
    assert_eq!(back_in_time.table().round, 1);

    scene.act("Ann", Act::Rematch { round: 1 }).unwrap();
    assert!(scene.table().round == 2 && scene.chair(3).is_minded() && !scene.person(3).misses_rematch);
}

#[test]
fn a_wish_for_a_rematch_lapses_after_a_week() {
    let mut scene = resigned_duel();
    scene.wait(DAY);
    scene.act("Ann", Act::Rematch { round: 1 }).unwrap();
    scene.goes_away("Ben");
    scene.wait(REMATCH_DAYS * DAY - 1);
    assert!(scene.sitting.is_live());
    assert_eq!(scene.sitting.due_at(), scene.now.play + 1);
    scene.wait(1);
    assert!(!scene.sitting.is_live() && !scene.person(0).wants_rematch);
}
