//! People who are away, or gone for good.

use tamarack_protocol::{AWAY_MS, Act, Cause, EndCause, HouseRules, Introduction};

use super::scene::Scene;
use crate::support::rules::{classic, for_players, seat};
use crate::support::{bot, device};

fn without_ben() -> Scene {
    let mut scene = Scene::seated(classic(), 2);
    scene.play(3);
    scene.goes_away("Ben");
    scene.wait(AWAY_MS);
    scene
}

#[test]
fn the_others_decide_only_about_somebody_who_is_long_away() {
    let mut scene = Scene::seated(classic(), 2);
    scene.wait(AWAY_MS);
    scene.goes_away("Ben");
    scene.wait(AWAY_MS - 1);
    for act in [Act::GiveToCamper { seat: seat(3) }, Act::Reopen { seat: seat(3) }] {
        assert_eq!(scene.act("Ann", act), Err(Cause::NotAway));
    }
}

#[test]
fn a_camper_minds_a_seat_until_it_is_taken_back() {
    let mut scene = without_ben();
    scene.act("Ann", Act::GiveToCamper { seat: seat(3) }).unwrap();
    assert!(scene.table().to_match().unwrap().seating().camper_at(seat(3)).is_some());
    scene.play(2);
    scene.comes_back("Ben");
    assert_eq!(scene.act("Ben", bot::next_move(scene.table())), Err(Cause::NotYourTurn));
    scene.act("Ben", Act::TakeSeatBack).unwrap();
    assert!(scene.sitting.campers_turn().is_none());
    scene.act("Ben", bot::next_move(scene.table())).unwrap();
}

#[test]
fn a_reopened_seat_takes_one_new_device_and_keeps_the_old() {
    let mut scene = without_ben();
    assert_eq!(scene.join("Cat"), Err(Cause::TableFull));
    scene.act("Ann", Act::Reopen { seat: seat(3) }).unwrap();
    assert!(scene.table().code.is_some());
    scene.act("Cat", Act::Join { who: Introduction::default() }).unwrap();
    assert_eq!([scene.seats_of("Ben"), scene.seats_of("Cat")], [[seat(3)]; 2]);
    assert_eq!(scene.person(3).name.as_deref(), Some("Ben"));
    assert_eq!(scene.join("Dan"), Err(Cause::TableFull));
}

#[test]
fn it_closes_when_its_person_is_back() {
    let mut scene = without_ben();
    scene.act("Ann", Act::Reopen { seat: seat(3) }).unwrap();
    scene.comes_back("Ben");
    assert_eq!(scene.join("Cat"), Err(Cause::TableFull));
}

#[test]
fn leaving_a_game_is_resigning() {
    let mut scene = Scene::started(for_players(3), 3);
    scene.play(1);
    scene.act("Ann", Act::Leave).unwrap();
    assert!(scene.person(0).has_left && scene.person(0).name.is_none() && scene.person(2).is_maker);
    assert!(scene.seats_of("Ann").is_empty());
    scene.play_out();
    assert_eq!(scene.result().cause, EndCause::Played);
}

#[test]
fn leaving_in_a_head_start_leaves_the_seat_to_a_camper() {
    let mut scene = Scene::seated(HouseRules { head_start: 3, ..classic() }, 2);
    scene.play(1);
    scene.act("Ann", Act::Leave).unwrap();
    assert!(scene.sitting.campers_turn().is_some());
}

#[test]
fn a_forgotten_device_leaves_the_seat_to_its_persons_other_one() {
    let mut scene = without_ben();
    scene.sitting.share_seats(device("Ben"), device("Cat"));
    scene.change(|sitting, now| sitting.forget(device("Ben"), now)).unwrap();
    assert_eq!((scene.seats_of("Ben"), scene.seats_of("Cat")), (vec![], vec![seat(3)]));
    assert!(scene.person(3).name.is_none() && scene.table().result.is_none());
}

#[test]
fn a_seat_has_eight_devices_at_most() {
    let mut scene = without_ben();
    for number in 1..=8 {
        assert_eq!(scene.seats_of("Ben"), [seat(3)]);
        scene.sitting.share_seats(device("Ben"), device(&number.to_string()));
    }
    assert_eq!((scene.seats_of("Ben"), scene.seats_of("8")), (vec![], vec![seat(3)]));
}
