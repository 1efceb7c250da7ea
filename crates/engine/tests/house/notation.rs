//! The house rules as text, and the combinations that are refused.

use tamarack_engine::{Cause, Conflict, Game, Marbles, Players, Position, Record, Rules, Seat};

use crate::support::every_start;

fn start(players: Players, each: Marbles) -> String {
    Position::start_with(players, each).unwrap().to_string()
}

#[test]
fn every_game_round_trips() {
    for game in every_start() {
        let record = Record { start: *game.position(), rules: game.rules(), moves: game.moves()[..1].to_vec() };
        let text = record.to_string();
        for variant in [text.clone(), text.to_uppercase(), text.replace('-', " – ")] {
            assert_eq!(Record::parse(&variant, Rules::default()).as_ref(), Ok(&record));
        }
    }
}

#[test]
fn the_starts_and_homes_are_where_the_rules_put_them() {
    let middle = "............/.........../........../........./........../.........../............";
    assert_eq!(
        start(Players::Two, Marbles::Six),
        format!("3/33/333/..../............./{middle}/............./..../000/00/0 0 0")
    );
    assert_eq!(
        start(Players::Two, Marbles::Fifteen),
        format!("3/33/333/3333/....33333..../{middle}/....00000..../0000/000/00/0 0 0")
    );
    for &each in Marbles::ALL {
        let (position, seat) = (Position::start_with(Players::Two, each).unwrap(), Seat::ALL[0]);
        assert_eq!(
            (position.start_of(seat), position.home_of(seat)),
            (position.marbles(seat), position.marbles(seat.opposite()))
        );
        assert_eq!(position.distance(seat), each.start_distance());
        assert_eq!(position.home_of(seat).iter().map(|hole| seat.steps_left(hole)).sum::<u32>(), each.home_distance());
    }
}

#[test]
fn a_senseless_game_is_refused_with_its_cause() {
    let with = |players, words: &str| format!("{} {words}", Position::start(players));
    let three_of_fifteen = "0/00/000/0000/0000022222222/222222244444/4444444444./........../........./........../\
                            .........../............/............./..../.../../. 0 0";
    let six = start(Players::Two, Marbles::Six);
    for (text, conflict, message) in [
        (
            with(Players::Two, "places"),
            Some(Conflict::PlacesNeedThree),
            "playing for places needs three or more players",
        ),
        (with(Players::Three, "teams"), Some(Conflict::TeamsNeedFourOrSix), "teams need four or six players"),
        (with(Players::Six, "teams places"), Some(Conflict::TeamsWithPlaces), "teams do not play for places"),
        (three_of_fifteen.into(), Some(Conflict::FifteenNeedsOneOrTwo), "fifteen marbles are for one or two players"),
        (six.replacen('.', "3", 1), None, "seat 3 must have 6 marbles, not 7"),
        (six.replacen("....", "3333", 1), None, "seat 0 must have ten marbles, not 6"),
    ] {
        let error = Record::parse(&text, Rules::default()).unwrap_err();
        let found = if let &Cause::Conflict(found) = error.cause() { Some(found) } else { None };
        assert_eq!((found, error.to_string().as_str()), (conflict, message));
    }
    assert_eq!(Position::start_with(Players::Three, Marbles::Fifteen), Err(Conflict::FifteenNeedsOneOrTwo));
}

#[test]
fn options_that_do_not_suit_are_left_out_by_new_and_refused_by_try_new() {
    for players in Players::ALL {
        for (places, teams) in [(false, false), (true, false), (false, true), (true, true)] {
            let start = Position::start(players);
            let rules = Rules { places, teams, keep_out: true, ..Rules::default() };
            let in_force = Game::new(start, rules).rules();
            assert_eq!(in_force, rules.suited_to(players));
            assert_eq!(in_force.check(players), Ok(()));
            assert!(in_force.keep_out);
            assert_eq!(in_force == rules, rules.check(players).is_ok());
            assert_eq!(Game::try_new(start, rules).err(), rules.check(players).err());

            let text = Record { start, rules, moves: Vec::new() }.to_string();
            assert_eq!(Record::parse(&text, Rules::default()).unwrap().first_game(), Game::new(start, rules));
        }
    }
}

#[test]
fn the_callers_rules_fill_in_for_a_text_but_never_conflict_with_it() {
    let teams = Rules { teams: true, keep_out: true, ..Rules::default() };
    let read = |players, words| Record::parse(&format!("{} {words}", Position::start(players)), teams).unwrap().rules;
    assert_eq!(read(Players::Four, ""), teams);
    assert_eq!(read(Players::Two, ""), Rules { teams: false, ..teams });
    assert_eq!(read(Players::Four, "places"), Rules { teams: false, places: true, ..teams });
}
