//! The forms that the `serde` feature gives the engine's values.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};
use tamarack_engine::{Camper, Hole, HomeRule, Hops, Marbles, Move, Players, Position, Record, Rules, Seat};

#[track_caller]
fn assert_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: Value) {
    assert_eq!(to_value(&value).unwrap(), form);
    assert_eq!(from_value::<T>(form).unwrap(), value);
}

#[track_caller]
fn refusal<T: DeserializeOwned + Debug>(form: Value) -> String {
    from_value::<T>(form).unwrap_err().to_string()
}

#[test]
fn seats_players_and_marbles_are_numbers() {
    assert_form(Seat::ALL, json!([0, 1, 2, 3, 4, 5]));
    assert_form(Players::ALL, json!([1, 2, 3, 4, 6]));
    assert_form(Marbles::ALL.to_vec(), json!([6, 10, 15]));
}

#[test]
fn holes_moves_options_and_records_are_their_notation() {
    let step: Move = "N1-M5".parse().unwrap();
    assert_form(Hole::from_index(0), json!("A1"));
    assert_form([step, Move::Pass], json!(["N1-M5", "pass"]));
    assert_form([HomeRule::Thirty, HomeRule::AllTen], json!(["thirty", "all-ten"]));
    assert_form([Hops::Classic, Hops::Long], json!(["classic", "long"]));

    let start = Position::start(Players::Four);
    let rules = Rules { hops: Hops::Long, teams: true, ..Rules::default() };
    assert_form(Record { start, rules, moves: vec![step] }, json!(format!("{start} long teams ; N1-M5")));
}

#[test]
fn a_camper_is_its_level_or_its_number() {
    let campers: Vec<Camper> = Camper::all().collect();
    assert_form(campers, json!(["easy", "2", "3", "4", "5", "medium", "7", "8", "9", "10", "11", "hard"]));
    assert_eq!(from_value::<Camper>(json!("12")).ok(), Camper::from_number(12));
}

#[test]
fn a_wrong_value_is_refused_with_its_cause() {
    assert!(refusal::<Seat>(json!(6)).ends_with("expected a seat from 0 to 5"));
    assert!(refusal::<Players>(json!(5)).ends_with("expected 1, 2, 3, 4 or 6 players"));
    assert!(refusal::<Marbles>(json!(7)).ends_with("expected 6, 10 or 15 marbles"));
    assert_eq!(refusal::<Move>(json!("N1-Z9")), "\"Z9\" is not a hole of the board");
    assert_eq!(refusal::<Camper>(json!("13")), "\"13\" is not a camper's number from 1 to 12");
    let teams_of_one = format!("{} teams", Position::start(Players::Two));
    assert_eq!(refusal::<Record>(json!(teams_of_one)), "teams need four or six players");
    assert!(refusal::<Camper>(json!(7)).starts_with("invalid type"));
    assert!(refusal::<Seat>(json!("3")).starts_with("invalid type"));
}
