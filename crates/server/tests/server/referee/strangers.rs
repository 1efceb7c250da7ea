//! A duel between people who do not know each other.

use tamarack_protocol::{AWAY_MS, Act, Cause, EndCause, FIRST_MOVE_MS, Occupant};

use super::scene::Scene;
use crate::support::named;
use crate::support::rules::{for_players, seat};

#[test]
fn they_go_by_dealt_names_and_nobody_is_in_charge() {
    let mut scene = Scene::strangers();
    assert_ne!(scene.person(0).name, scene.person(3).name);
    assert_ne!(scene.person(0).badge, scene.person(3).badge);
    scene.join("Ann").unwrap();
    scene.goes_away("Ben");
    for act in [
        Act::Rename { seat: seat(0), who: named("Ann") },
        Act::Arrange { rules: for_players(3) },
        Act::Seat { step: scene.step(), seat: seat(3), occupant: Occupant::Open },
        Act::Reopen { seat: seat(3) },
        Act::GiveToCamper { seat: seat(3) },
    ] {
        assert_eq!(scene.act("Ann", act), Err(Cause::NotNow));
    }
    assert!(!scene.sitting.to_json().contains("Ann"));
}

#[test]
fn one_who_never_moves_has_the_game_called_off() {
    for moves in 0..2 {
        let mut scene = Scene::strangers();
        scene.play(moves);
        scene.wait(FIRST_MOVE_MS - 1);
        assert_eq!(scene.table().result, None);
        scene.wait(1);
        assert_eq!(scene.result().cause, EndCause::CalledOff);
    }
}

#[test]
fn one_who_goes_away_loses_after_half_a_minute_on_turn() {
    let mut scene = Scene::strangers();
    scene.play(2);
    scene.goes_away("Ben");
    scene.wait(2 * AWAY_MS);
    scene.play(1);
    scene.wait(AWAY_MS - 1);
    let mut back_in_time = scene.clone();
    back_in_time.comes_back("Ben");
    back_in_time.wait(AWAY_MS);
    assert_eq!(back_in_time.table().result, None);
    scene.wait(1);
    assert_eq!((scene.result().cause, scene.result().loser), (EndCause::TimedOut, Some(seat(3))));
}

#[test]
fn there_is_no_rematch_with_one_who_has_left() {
    let mut scene = Scene::strangers();
    scene.act("Ann", Act::CallOff { round: 1 }).unwrap();
    scene.act("Ann", Act::Rematch { round: 1 }).unwrap();
    scene.act("Ben", Act::Leave).unwrap();
    assert!(!scene.sitting.is_live());
    assert_eq!(scene.act("Ann", Act::Rematch { round: 1 }), Err(Cause::NotNow));
    assert_eq!(scene.join("Zoe"), Err(Cause::TableFull));
}

#[test]
fn a_wish_for_a_rematch_lapses_once_either_is_long_away() {
    for absent in ["Ann", "Ben"] {
        let mut scene = Scene::strangers();
        scene.act("Ann", Act::CallOff { round: 1 }).unwrap();
        scene.act("Ann", Act::Rematch { round: 1 }).unwrap();
        scene.wait(2 * AWAY_MS);
        scene.goes_away(absent);
        scene.wait(AWAY_MS - 1);
        assert!(scene.sitting.is_live());
        assert_eq!(scene.sitting.due_at(), scene.now.play + 1);
        scene.wait(1);
        assert!(!scene.sitting.is_live());
    }
}
