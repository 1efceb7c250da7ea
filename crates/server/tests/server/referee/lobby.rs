//! Sitting down, and what the maker may change.

use tamarack_engine::Level;
use tamarack_protocol::{AWAY_MS, Act, Cause, Clock, EndCause, HouseRules, Introduction, Occupant, Path, Phrase};
use tamarack_table::Badge;

use super::scene::Scene;
use crate::support::rules::{classic, for_players, seat};
use crate::support::{SECOND, bot, named};

#[test]
fn a_duel_starts_when_it_is_full_and_latecomers_get_no_seat() {
    let mut scene = Scene::invitation(classic());
    assert!(scene.table().is_waiting());
    scene.join("Ben").unwrap();
    assert_eq!(scene.table().turn, Some(seat(0)));
    assert_eq!(scene.seats_of("Ben"), [seat(3)]);
    assert_eq!(scene.join("Cat"), Err(Cause::TableFull));
}

#[test]
fn a_larger_table_waits_for_its_maker_unless_the_maker_is_long_away() {
    let mut scene = Scene::seated(for_players(3), 3);
    assert!(scene.table().is_waiting());
    scene.goes_away("Ann");
    scene.wait(AWAY_MS - 1);
    assert_eq!(scene.act("Ben", Act::Start), Err(Cause::NotMaker));
    scene.wait(1);
    scene.act("Ben", Act::Start).unwrap();
    assert_eq!(scene.table().turn, Some(seat(0)));
}

#[test]
fn campers_fill_the_empty_seats_so_that_five_can_play() {
    let mut scene = Scene::started(for_players(6), 5);
    assert_eq!(scene.chair(5).camper, Some(Level::Easy.into()));
    scene.play_out();
    assert_eq!(scene.result().cause, EndCause::Played);
}

#[test]
fn they_are_of_the_strength_that_the_maker_chose_for_another() {
    let mut scene = Scene::invitation(for_players(3));
    scene
        .act("Ann", Act::Seat { step: scene.step(), seat: seat(4), occupant: Occupant::Camper(Level::Hard.into()) })
        .unwrap();
    scene.act("Ann", Act::Start).unwrap();
    assert_eq!(scene.chair(2).camper, Some(Level::Hard.into()));
}

#[test]
fn seats_can_be_added_until_the_first_move() {
    let mut scene = Scene::seated(classic(), 2);
    let crossing = bot::next_move(scene.table());
    assert_eq!(scene.act("Ben", Act::Arrange { rules: for_players(3) }), Err(Cause::NotMaker));
    scene.act("Ann", Act::Arrange { rules: for_players(3) }).unwrap();
    assert!(scene.table().is_waiting());
    scene.join("Cat").unwrap();
    assert_eq!([scene.seats_of("Ben"), scene.seats_of("Cat")], [[seat(2)], [seat(4)]]);
    scene.act("Ann", Act::Start).unwrap();
    assert_eq!(scene.act("Ann", crossing), Err(Cause::Stale));
    scene.play(1);
    assert_eq!(scene.act("Ann", Act::Arrange { rules: for_players(4) }), Err(Cause::NotNow));
    assert_eq!(
        scene.act("Ann", Act::Seat { step: scene.step(), seat: seat(2), occupant: Occupant::Open }),
        Err(Cause::NotNow)
    );
}

#[test]
fn a_smaller_table_loses_open_seats_then_campers_and_never_people() {
    let mut scene = Scene::seated(for_players(6), 3);
    scene
        .act("Ann", Act::Seat { step: scene.step(), seat: seat(5), occupant: Occupant::Camper(Level::Hard.into()) })
        .unwrap();
    scene.act("Ann", Act::Arrange { rules: for_players(4) }).unwrap();
    assert_eq!(scene.chair(4).camper, Some(Level::Hard.into()));
    scene.act("Ann", Act::Arrange { rules: for_players(3) }).unwrap();
    assert_eq!(scene.seats_of("Cat"), [seat(4)]);
    assert_eq!(scene.act("Ann", Act::Arrange { rules: classic() }), Err(Cause::TooFewSeats));
}

#[test]
fn rules_that_do_not_go_together_are_refused() {
    for rules in [
        for_players(1),
        HouseRules { teams: true, ..classic() },
        HouseRules { two_colours_each: true, ..for_players(4) },
        HouseRules { head_start: 4, ..classic() },
        HouseRules { head_start: 1, head_start_for: seat(1), ..classic() },
        HouseRules { clock: Some(Clock::Days(0)), ..classic() },
        HouseRules { clock: Some(Clock::Quick { minutes: 61, seconds: 0 }), ..classic() },
    ] {
        assert_eq!(Scene::invitation(classic()).act("Ann", Act::Arrange { rules }), Err(Cause::BadRules), "{rules:?}");
    }
}

#[test]
fn a_companion_plays_at_the_makers_device() {
    let mut scene = Scene::seated(for_players(3), 2);
    scene.act("Ann", Act::Seat { step: scene.step(), seat: seat(4), occupant: Occupant::Companion }).unwrap();
    scene.act("Ann", Act::Rename { seat: seat(4), who: named("Gran") }).unwrap();
    assert_eq!(scene.seats_of("Ann"), [seat(0), seat(4)]);
    assert_eq!([scene.person(0).name.as_deref(), scene.person(4).name.as_deref()], [Some("Ann"), Some("Gran")]);
    scene.act("Ann", Act::Start).unwrap();
    scene.play(2);
    scene.act("Ann", bot::next_move(scene.table())).unwrap();
}

#[test]
fn the_maker_can_unseat_anybody_else() {
    let mut scene = Scene::seated(classic(), 2);
    assert_eq!(
        scene.act("Ben", Act::Seat { step: scene.step(), seat: seat(0), occupant: Occupant::Open }),
        Err(Cause::NotMaker)
    );
    assert_eq!(
        scene.act("Ann", Act::Seat { step: scene.step(), seat: seat(0), occupant: Occupant::Open }),
        Err(Cause::NotNow)
    );
    scene.act("Ann", Act::Seat { step: scene.step(), seat: seat(3), occupant: Occupant::Open }).unwrap();
    assert!(scene.table().is_waiting() && scene.seats_of("Ben").is_empty());
    scene.join("Cat").unwrap();
    assert_eq!(scene.table().turn, Some(seat(0)));
}

#[test]
fn the_table_goes_on_when_its_maker_leaves() {
    let mut scene = Scene::seated(for_players(3), 2);
    scene.act("Ann", Act::Leave).unwrap();
    assert!(scene.chair(0).is_open() && scene.person(2).is_maker);
    scene.act("Ben", Act::Start).unwrap();
    scene.play(3);
    assert_eq!(scene.table().moves.len(), 3);
}

#[test]
fn two_people_can_play_two_colours_each() {
    let mut scene = Scene::seated(HouseRules { teams: true, two_colours_each: true, ..for_players(4) }, 2);
    assert_eq!([scene.seats_of("Ann"), scene.seats_of("Ben")], [[seat(0), seat(3)], [seat(1), seat(4)]]);
    scene.play_out();
    assert_eq!(scene.result().winners.len(), 2);
    assert_eq!(scene.chair(0).wins + scene.chair(1).wins, 1);
}

#[test]
fn partners_win_together() {
    let mut scene = Scene::started(HouseRules { teams: true, ..for_players(4) }, 4);
    scene.play_out();
    let wins = [0, 1, 3, 4].map(|seat| scene.chair(seat).wins);
    assert!(wins == [1, 0, 1, 0] || wins == [0, 1, 0, 1], "{wins:?}");
}

#[test]
fn a_head_start_comes_before_the_opener() {
    let mut scene = Scene::seated(HouseRules { head_start: 2, head_start_for: seat(3), ..classic() }, 2);
    for mover in [3, 3, 0, 3] {
        assert_eq!(scene.table().turn, Some(seat(mover)));
        scene.play(1);
    }
}

#[test]
fn names_are_tidied_and_no_badge_is_given_twice() {
    let mut scene = Scene::invitation(classic());
    let who = Introduction { name: Some(format!(" \u{202e}{}", "é".repeat(50))), badge: Some(Badge::Kite) };
    scene.act("Ann", Act::Rename { seat: seat(0), who: who.clone() }).unwrap();
    scene.act("Ben", Act::Join { who }).unwrap();
    assert_eq!(scene.person(3).name, Some("é".repeat(20)));
    assert_eq!([scene.person(0).badge, scene.person(3).badge], [Some(Badge::Kite), None]);
}

#[test]
fn nobody_can_act_for_another() {
    let mut scene = Scene::started(for_players(3), 2);
    let step = scene.step();
    assert_eq!(scene.act("Ben", bot::next_move(scene.table())), Err(Cause::NotYourTurn));
    assert_eq!(scene.act("Ben", Act::Resign { round: 1, seat: seat(0) }), Err(Cause::NotYourSeat));
    assert_eq!(scene.act("Ben", Act::Rename { seat: seat(0), who: named("Oaf") }), Err(Cause::NotYourSeat));
    for act in [
        bot::next_move(scene.table()),
        Act::CallOff { round: 1 },
        Act::AnswerTakeback { step, agree: true },
        Act::Say { phrase: Phrase::Oops },
        Act::Reopen { seat: seat(0) },
    ] {
        assert_eq!(scene.act("Zoe", act), Err(Cause::NotYourSeat));
    }
    scene.play(2);
    assert_eq!(scene.act("Ann", bot::next_move(scene.table())), Err(Cause::NotYourTurn), "it is the camper's");
}

#[test]
fn a_move_must_be_legal_and_so_must_its_route() {
    let mut scene = Scene::seated(classic(), 2);
    let step = scene.step();
    for path in ["pass", "N1-N1", "N1-I5", "D1-E5", "N1-I5-M5"] {
        let path = Path::read(path).unwrap();
        assert_eq!(scene.act("Ann", Act::Move { step, path }), Err(Cause::IllegalMove));
    }
    scene.act("Ann", Act::Move { step, path: Path::read("n1-m5").unwrap() }).unwrap();
}

#[test]
fn a_player_says_one_phrase_in_two_seconds() {
    let mut scene = Scene::seated(classic(), 2);
    scene.act("Ben", Act::Say { phrase: Phrase::Hello }).unwrap();
    assert_eq!(scene.act("Ben", Act::Say { phrase: Phrase::Oops }), Err(Cause::TooFast));
    scene.wait(2 * SECOND);
    scene.act("Ben", Act::Say { phrase: Phrase::Oops }).unwrap();
    assert_eq!(scene.table().said.map(|said| (said.seat, said.phrase)), Some((seat(3), Phrase::Oops)));
}

#[test]
fn a_seat_that_is_given_away_late_unseats_no_guest_whom_the_maker_has_not_seen() {
    for players in [2, 3] {
        let mut scene = Scene::seated(for_players(players), 2);
        let bens = scene.seats_of("Ben")[0];
        let unseat = Act::Seat { step: scene.step(), seat: bens, occupant: Occupant::Open };
        scene.act("Ann", unseat.clone()).unwrap();
        let crossing = Act::Seat { step: scene.step(), seat: bens, occupant: Occupant::Companion };
        scene.join("Cat").unwrap();
        for late in [unseat, crossing] {
            assert_eq!(scene.act("Ann", late), Err(Cause::Stale));
        }
        assert_eq!(scene.seats_of("Cat"), [bens]);
    }
}

#[test]
fn seats_without_a_guest_can_be_changed_in_quick_succession() {
    let mut scene = Scene::invitation(for_players(3));
    let step = scene.step();
    for occupant in [Occupant::Companion, Occupant::Camper(Level::Hard.into()), Occupant::Open] {
        scene.act("Ann", Act::Seat { step, seat: seat(2), occupant }).unwrap();
    }
}
