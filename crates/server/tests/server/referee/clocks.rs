//! Quick clocks, and days a move.

use tamarack_protocol::{Act, Cause, Clock, EndCause, GameResult, HouseRules};

use super::scene::Scene;
use crate::support::rules::{classic, quick, seat};
use crate::support::{DAY, HOUR, MINUTE, SECOND, bot};

const LAG: u64 = SECOND;

/// Everybody has moved, and Ann is on turn.
fn running(rules: HouseRules) -> Scene {
    let mut scene = Scene::started(rules, rules.players.count());
    scene.play(rules.players.count());
    scene
}

fn two_days() -> HouseRules {
    HouseRules { clock: Some(Clock::Days(2)), ..classic() }
}

fn take_back_bens_move(scene: &mut Scene) {
    let step = scene.step();
    scene.act("Ben", Act::AskTakeback { step }).unwrap();
    scene.act("Ann", Act::AnswerTakeback { step, agree: true }).unwrap();
}

#[test]
fn clocks_stand_still_until_everybody_has_moved() {
    let mut scene = Scene::seated(quick(2), 2);
    for _ in 0..2 {
        scene.wait(HOUR);
        scene.play(1);
    }
    assert_eq!([scene.time_left(0), scene.time_left(3)], [MINUTE; 2]);
}

#[test]
fn a_move_costs_its_time_less_the_lag_and_earns_its_seconds() {
    let mut scene = running(quick(2));
    scene.wait(LAG + 10 * SECOND);
    assert_eq!([scene.time_left(0), scene.time_left(3)], [50 * SECOND, MINUTE]);
    scene.play(1);
    scene.wait(LAG);
    scene.play(1);
    assert_eq!([scene.time_left(0), scene.time_left(3)], [52 * SECOND, 62 * SECOND]);
}

#[test]
fn running_out_loses_a_duel() {
    let mut scene = running(quick(2));
    assert_eq!(scene.sitting.due_at(), scene.now.play + LAG + MINUTE);
    scene.wait(LAG + MINUTE - 1);
    let late = bot::next_move(scene.table());
    scene.clone().act("Ann", late.clone()).unwrap();
    scene.now.play += 1;
    assert_eq!(scene.act("Ann", late), Err(Cause::Stale));
    scene.wait(0);
    assert_eq!(*scene.result(), GameResult { cause: EndCause::TimedOut, winners: vec![seat(3)], loser: Some(seat(0)) });
    assert_eq!(scene.time_left(0), 0);
}

#[test]
fn in_a_crowd_a_camper_takes_over_and_the_clock_stays_empty() {
    let mut scene = running(quick(3));
    scene.wait(LAG + MINUTE);
    assert_eq!(scene.person(0).departure.unwrap().cause, EndCause::TimedOut);
    scene.play(1);
    assert_eq!([scene.time_left(0), scene.time_left(2)], [0, MINUTE]);
    scene.play_out();
    assert_eq!(scene.result().cause, EndCause::Played);
}

#[test]
fn another_persons_resignation_costs_the_one_on_turn_nothing() {
    let mut scene = running(quick(3));
    scene.wait(LAG + 10 * SECOND);
    scene.act("Ben", Act::Resign { round: 1, seat: seat(2) }).unwrap();
    assert_eq!(scene.time_left(0), 50 * SECOND);
}

#[test]
fn a_camper_never_runs_out() {
    let mut scene = Scene::started(quick(2), 1);
    scene.play(3);
    scene.wait(HOUR);
    assert!(scene.sitting.campers_turn().is_some());
}

#[test]
fn every_move_has_its_days_afresh() {
    let mut scene = running(two_days());
    scene.wait(2 * DAY);
    scene.play(2);
    scene.wait(LAG + 2 * DAY - 1);
    assert_eq!(scene.time_left(0), 1);
    scene.wait(1);
    assert_eq!(scene.result().cause, EndCause::TimedOut);
}

#[test]
fn a_takeback_gives_no_quick_time_back() {
    let mut scene = running(quick(2));
    scene.play(2);
    scene.wait(LAG + 10 * SECOND);
    take_back_bens_move(&mut scene);
    assert_eq!(scene.time_left(0), 52 * SECOND);
}

#[test]
fn the_move_after_a_takeback_has_all_its_days() {
    let mut scene = running(two_days());
    scene.play(2);
    scene.wait(2 * DAY - HOUR);
    take_back_bens_move(&mut scene);
    scene.play(1);
    assert_eq!(scene.time_left(0), 2 * DAY);
}

#[test]
fn a_rematch_has_full_clocks() {
    let mut scene = running(quick(2));
    scene.wait(HOUR);
    for person in ["Ann", "Ben"] {
        scene.act(person, Act::Rematch { round: 1 }).unwrap();
    }
    assert_eq!((scene.time_left(0), scene.table().clock_runs_from), (MINUTE, None));
}
