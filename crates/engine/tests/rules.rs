//! Seeded properties of the rules and the notation. The lab's tests run the vectors.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tamarack_engine::{
    Cause, Game, Hole, HomeRule, Hops, IllegalMove, Marbles, Move, Players, Position, Record, Routes, Rules, Seat,
    Wanted,
};

const ROW_LENGTHS: [usize; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

fn any_rules() -> impl Strategy<Value = Rules> {
    let home = prop::sample::select(&[HomeRule::Thirty, HomeRule::AllTen][..]);
    let hops = prop::sample::select(&[Hops::Classic, Hops::Long][..]);
    (home, hops).prop_map(|(home, hops)| Rules { home, hops, ..Rules::default() })
}

/// Marbles scattered anywhere, which reaches corners that play seldom does.
fn any_position() -> impl Strategy<Value = Position> {
    let cells = |players: Players| {
        let mut cells: Vec<char> =
            players.seats().iter().flat_map(|s| [(b'0' + s.index() as u8) as char; 10]).collect();
        cells.resize(Hole::COUNT, '.');
        (Just(cells).prop_shuffle(), prop::sample::select(players.seats()), 0..200_u32)
    };
    prop::sample::select(&Players::ALL[..]).prop_flat_map(cells).prop_map(|(cells, turn, played)| {
        let mut cells = cells.into_iter();
        let rows: Vec<String> = ROW_LENGTHS.iter().map(|&length| cells.by_ref().take(length).collect()).collect();
        format!("{} {} {played}", rows.join("/"), turn.index()).parse().unwrap()
    })
}

fn any_record() -> impl Strategy<Value = Record> {
    (any_position(), any_rules(), prop::collection::vec(any::<usize>(), 0..40)).prop_map(|(start, rules, picks)| {
        let mut game = Game::new(start, rules);
        let play = |pick: usize| {
            let moves = game.moves();
            let chosen = moves[pick.checked_rem(moves.len())?];
            game.play(chosen).ok().map(|()| chosen)
        };
        Record { start, rules, moves: picks.into_iter().map_while(play).collect() }
    })
}

/// The rule for one hop, from coordinates alone.
fn is_hop(game: &Game, origin: Hole, from: Hole, to: Hole) -> bool {
    let ((x0, y0), (x1, y1), length) = (from.grid(), to.grid(), from.steps_to(to));
    let straight = y0 == y1 || (x1 - x0).abs() == (y1 - y0).abs();
    if !straight || length == 0 || length % 2 == 1 || (game.rules().hops == Hops::Classic && length != 2) {
        return false;
    }
    let length = length as i8;
    (1..=length).all(|k| {
        let place = (x0 + (x1 - x0) / length * k, y0 + (y1 - y0) / length * k);
        let is_full = |hole| hole != origin && game.position().seat_at(hole).is_some();
        Hole::all().find(|hole| hole.grid() == place).is_some_and(|hole| is_full(hole) == (2 * k == length))
    })
}

fn plain_destinations(game: &Game, origin: Hole) -> Vec<Hole> {
    if game.position().seat_at(origin) != Some(game.position().turn()) {
        return Vec::new();
    }
    let mut reached = vec![origin];
    while let Some(next) =
        Hole::all().find(|to| !reached.contains(to) && reached.iter().any(|&at| is_hop(game, origin, at, *to)))
    {
        reached.push(next);
    }
    let is_empty = |hole: &Hole| game.position().seat_at(*hole).is_none();
    Hole::all().filter(is_empty).filter(|to| reached.contains(to) || origin.steps_to(*to) == 1).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_generator_agrees_with_a_plain_check_for_every_pair_of_holes(start in any_position(), rules in any_rules()) {
        let game = Game::new(start, rules);
        let mut expected = Vec::new();
        for from in Hole::all() {
            let destinations = plain_destinations(&game, from);
            for to in Hole::all() {
                prop_assert_eq!({ game }.play(Move::Marble { from, to }).is_ok(), destinations.contains(&to));
            }
            expected.extend(destinations.into_iter().map(|to| Move::Marble { from, to }));
        }
        prop_assert_eq!(game.moves(), expected);
    }

    #[test]
    fn a_route_is_a_step_or_a_shortest_chain(start in any_position(), rules in any_rules()) {
        let game = Game::new(start, rules);
        for legal in game.moves() {
            let (Move::Marble { from, to }, route) = (legal, game.route(legal)) else { continue };
            prop_assert_eq!((route[0], route[route.len() - 1]), (from, to));
            prop_assert!(from.steps_to(to) == 1 || route.windows(2).all(|leg| is_hop(&game, from, leg[0], leg[1])));
            // Routes are shortest if no hop from the end of one beats the route to where it lands.
            for onward in Hole::all().filter(|&onward| from.steps_to(to) > 1 && is_hop(&game, from, to, onward)) {
                let rival = game.route(Move::Marble { from, to: onward });
                prop_assert!(rival.len() <= route.len() + 1);
            }
        }
    }

    #[test]
    fn a_chain_never_continues_through_a_visited_hole(start in any_position(), rules in any_rules()) {
        let game = Game::new(start, rules);
        for path in game.moves().into_iter().map(|legal| game.route(legal)).filter(|route| route.len() > 2) {
            let routes = Routes::continuing(&start, rules.hops, &path);
            for to in routes.reached() {
                let route = routes.to(to).unwrap();
                prop_assert!(route[1..].iter().all(|hole| !path.contains(hole)));
                prop_assert!(route.windows(2).all(|leg| is_hop(&game, path[0], leg[0], leg[1])));
            }
        }
    }

    #[test]
    fn notation_round_trips_however_it_is_typed(record in any_record()) {
        let text = record.to_string();
        let loose = format!("\u{feff} {}\r\n", text.to_lowercase().replace(' ', " \t").replace('/', " / "));
        for variant in [text.clone(), text.to_uppercase(), loose, text.replace('-', " – ")] {
            prop_assert_eq!(&Record::parse(&variant, Rules::default()).unwrap(), &record);
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(record in any_record(), from in 0..Hole::COUNT, to in 0..Hole::COUNT) {
        let before = record.replay().unwrap();
        let mut game = before;
        let refused = game.play(Move::Marble { from: Hole::from_index(from), to: Hole::from_index(to) }).is_err();
        prop_assert_eq!(refused, game == before);
    }

    #[test]
    fn damaged_text_is_refused_or_is_a_valid_game(record in any_record(), at in any::<usize>(), junk in "\\PC{0,3}") {
        let mut text = record.to_string();
        let at = at % text.len();
        text.replace_range(at..=at, &junk);
        match Record::parse(&text, Rules::default()) {
            Ok(read) => prop_assert_eq!(read.start.occupied().len(), 10 * read.start.players().count()),
            Err(cause) => prop_assert!(cause.to_string().len() < 200),
        }
    }
}

#[test]
fn the_tips_are_where_the_rules_put_them() {
    assert_eq!(Seat::ALL.map(|seat| seat.tip().to_string()), ["Q1", "M1", "E1", "A1", "E13", "M13"]);
}

#[test]
fn a_bad_line_names_its_cause() {
    let start = Position::start(Players::Two).to_string();
    for (text, cause) in [
        ("hello".to_owned(), "a position has 17 rows joined by \"/\", but this has 1"),
        (start.replacen("3/33", "3/3", 1), "row B must be 2 long, not 1"),
        (start.replacen('3', "x", 1), "row A has \"x\", not \".\" or a seat from 0 to 5"),
        (start.replacen('3', ".", 1), "seat 3 must have ten marbles, not 9"),
        (start.replace('3', "2"), "the seats must be 0, or 0 3, or 0 2 4, or 0 1 3 4, or all six"),
        (start.replace(" 0 0", " 1 0"), "seat 1 is to move but has no marbles"),
        (start.replace(" 0 0", " 0 -1"), "\"-1\" is not a move count from 0 to 4294967295"),
        (format!("{start} N1-M5"), "\"N1-M5\" is not part of a position (moves go after a \";\")"),
        (format!("{start} ; N1-M5 D1-E14"), "move 2: \"E14\" is not a hole of the board"),
        (format!("{start} ; N1M5"), "move 1: \"N1M5\" is not a move such as N1-M5 or pass"),
    ] {
        assert_eq!(Record::parse(&text, Rules::default()).unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_replay_stops_at_the_first_illegal_move() {
    let text = format!("{} ; N1-M5 N2-M6", Position::start(Players::Two));
    let error = Record::parse(&text, Rules::default()).unwrap().replay().unwrap_err();
    assert_eq!((error.number, error.cause), (2, IllegalMove::NotOwnMarble));
}

#[test]
fn a_notation_error_gives_its_cause_as_data() {
    let start = Position::start(Players::Two).to_string();
    let bad_hole = Cause::Unexpected { text: "Z9".into(), wanted: Wanted::Hole };
    for (text, expected) in [
        (format!("{start} ; N1-M5 D1-Z9"), Cause::InMove(2, bad_hole.into())),
        (start.replacen('3', ".", 1), Cause::MarbleCount { seat: Seat::ALL[3], expected: Marbles::Ten, found: 9 }),
        (start.replace('3', "1"), Cause::Seating),
    ] {
        assert_eq!(Record::parse(&text, Rules::default()).unwrap_err().cause(), &expected);
    }
}

#[test]
fn the_turn_goes_only_to_a_seat_that_plays() {
    let [red, absent, _, blue, ..] = Seat::ALL;
    let mut position = Position::start(Players::Two);
    position.apply("N1-M5".parse().unwrap());
    let state = |position: Position| (position.occupied(), position.turn(), position.played());
    let marbles = position.occupied();
    assert_eq!(state(position.with_turn(red)), (marbles, red, 1));
    assert_eq!(state(position.with_turn(absent)), (marbles, blue, 1));
    assert_eq!(state(position.as_start(red)), (marbles, red, 0));
    assert_eq!(state(position.as_start(absent)), (marbles, blue, 0));
}

/// A search copies the game at every node.
#[test]
fn a_game_stays_small() {
    assert!(size_of::<Game>() <= 264, "{}", size_of::<Game>());
}
