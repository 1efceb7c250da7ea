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

/// The newcomer takes Ben's seat, and does not stay to look.
fn rejoin(scene: &mut Scene, newcomer: &str) {
    scene.act("Ann", Act::Reopen { seat: seat(3) }).unwrap();
    scene.join(newcomer).unwrap();
}

#[test]
fn a_device_that_rejoined_takes_only_itself_away_by_leaving() {
    let mut scene = without_ben();
    rejoin(&mut scene, "Cat");
    scene.act("Cat", Act::Leave).unwrap();
    assert_eq!((scene.seats_of("Ben"), scene.seats_of("Cat")), (vec![seat(3)], vec![]));
    assert!(scene.table().result.is_none() && !scene.person(3).has_left);
}

#[test]
fn it_is_dropped_with_all_that_it_has_passed_the_seat_to_once_an_earlier_device_looks() {
    let mut scene = without_ben();
    rejoin(&mut scene, "Cat");
    scene.goes_away("Cat");
    scene.wait(AWAY_MS);
    rejoin(&mut scene, "Dan");
    scene.sitting.share_seats(device("Dan"), device("Eve"));
    let holders = |scene: &Scene| ["Ben", "Cat", "Dan", "Eve"].map(|person| !scene.seats_of(person).is_empty());
    scene.wait(0);
    assert_eq!(holders(&scene), [true; 4]);
    scene.comes_back("Cat");
    assert_eq!(holders(&scene), [true, true, false, false]);
    scene.comes_back("Ben");
    assert_eq!(holders(&scene), [true, false, false, false]);
}

#[test]
fn neither_rejoining_nor_its_passes_evict_an_earlier_device() {
    let mut scene = without_ben();
    for number in 1..=8 {
        rejoin(&mut scene, &number.to_string());
    }
    assert_eq!(scene.act("Ann", Act::Reopen { seat: seat(3) }), Err(Cause::NotNow));
    for number in 8..30 {
        scene.sitting.share_seats(device(&number.to_string()), device(&(number + 1).to_string()));
    }
    assert_eq!([scene.seats_of("Ben"), scene.seats_of("1"), scene.seats_of("30")], [[seat(3)]; 3]);
}

#[test]
fn a_device_that_rejoined_has_the_seat_outright_once_the_earlier_one_is_forgotten() {
    let mut scene = without_ben();
    rejoin(&mut scene, "Cat");
    scene.change(|sitting, now| sitting.forget(device("Ben"), now)).unwrap();
    assert_eq!(scene.table().result, None);
    scene.act("Cat", Act::Leave).unwrap();
    assert_eq!(scene.result().loser, Some(seat(3)));
}

#[test]
fn nobody_counts_as_absent_before_the_start() {
    let mut scene = Scene::seated(for_players(3), 2);
    scene.goes_away("Ben");
    scene.wait(AWAY_MS);
    for act in [Act::GiveToCamper { seat: seat(2) }, Act::Reopen { seat: seat(2) }] {
        assert_eq!(scene.act("Ann", act), Err(Cause::NotNow));
    }
}
