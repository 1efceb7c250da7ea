//! Pinching and panning the board.

use proptest::prelude::*;
use tamarack_engine::Hole;
use tamarack_play::app::guard::Tap;
use tamarack_play::app::{Action, Event};
use tamarack_play::board::Input;
use tamarack_play::board::geometry::{BOARD_SIZE, Orientation, Point, point};
use tamarack_play::board::pointer::Pointer;
use tamarack_play::board::zoom::Lens;

use crate::support::{Game, Tool, hole, ladder, playing, seeded};

fn down(game: &mut Game, id: i32, at: Point, ms: f64) {
    let press = Action::Board(Input::Pointer(id, Pointer::Down(at, 0.3)));
    game.send(Event::Tap(Tap { ms, at: at * 24.0, ..Tap::default() }, Some(press)));
}

/// Slides the fingers from their first places to their second, and lifts them.
fn slide(game: &mut Game, fingers: &[(Point, Point)]) {
    for share in (1..=10).map(|step| f64::from(step) / 10.0) {
        for (&(from, to), id) in fingers.iter().zip(0..) {
            game.input(Input::Pointer(id, Pointer::Move(from.towards(to, share))));
        }
    }
    for (&(_, to), id) in fingers.iter().zip(0..) {
        game.input(Input::Pointer(id, Pointer::Up(to)));
    }
}

fn lens(game: &Game) -> Lens {
    game.view().page.lens
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_pinch_never_makes_a_move(first in 0..Hole::COUNT, second in 0..Hole::COUNT, lifts: bool, is_anchored: bool) {
        let mut game = playing(&ladder());
        if lifts {
            game.tap("I1");
        }
        // Most of the marks, and the marble, are among the first ten.
        let holes: Vec<_> = "I1 H1 H2 J1 J2 I3 I5 I7 L1 N1".split(' ').map(hole).chain(Hole::all()).collect();
        let [first, second] = [first % 14, second].map(|place| Orientation::default().centre(holes[place]));
        prop_assume!(first != second);
        down(&mut game, 0, first, 0.0);
        down(&mut game, 1, second, 60.0);
        let second_end = if is_anchored { second } else { first.towards(second, 2.0) };
        slide(&mut game, &[(first, second.towards(first, 2.0)), (second, second_end)]);
        prop_assert!(game.moves().is_empty());
prop_assert!(!game.session().board.has_open_chain());
prop_assert!(lens(&game).scale > 1.0);
    }
}

#[test]
fn two_fingers_leave_the_marble_in_hand_and_its_chain_as_they_were() {
    let at = |name| Orientation::default().centre(hole(name));
    let path = |game: &Game| game.session().board.hand().map(|hand| hand.path().to_vec());
    // The marble in hand, other marbles, marks, holes of the chain, a rival's marble and a bare hole.
    let holes = ["I1", "L1", "N1", "H1", "I3", "I5", "I2", "G5"];
    let pairs = holes.into_iter().flat_map(|first| holes.map(|second| (first, second)));
    for (first, second) in pairs.filter(|(first, second)| first != second) {
        for (taps, gap) in [("G5", 60.0), ("I1", 60.0), ("I1", 600.0), ("I1 I3", 60.0), ("I1 I3 I5", 600.0)] {
            let mut game = playing(&ladder());
            game.tap(taps);
            let before = path(&game);
            let pan = [at(first), at(second)].map(|from| (from, from + point(2.0, -1.0)));
            down(&mut game, 0, at(first), 0.0);
            down(&mut game, 1, at(second), gap);
            slide(&mut game, &pan);
            assert_eq!(path(&game), before, "{taps}, then {first} and {second}, {gap} ms apart");
            assert_eq!(game.moves(), "", "{taps}, then {first} and {second}, {gap} ms apart");
        }
    }
}

#[test]
fn a_pinch_may_start_where_a_tap_has_just_been() {
    let mut game = playing(&ladder());
    let [marble, ring, far] = ["I1", "I3", "I7"].map(|name| Orientation::default().centre(hole(name)));
    down(&mut game, 0, marble, 0.0);
    slide(&mut game, &[(marble, marble)]);
    down(&mut game, 0, marble, 200.0);
    down(&mut game, 1, ring, 300.0);
    slide(&mut game, &[(marble, marble), (ring, far)]);
    assert_eq!(game.moves(), "");
    assert_eq!(game.held().as_deref(), Some("I1"));
    assert!(lens(&game).scale > 1.0);
}

#[test]
fn an_enlarged_board_is_panned_by_one_finger_and_played_where_it_is_seen() {
    let mut game = playing(&ladder());
    let fingers = [(point(-1.0, -2.0), point(-2.0, -2.0)), (point(1.0, -2.0), point(2.0, -2.0))];
    for (&(at, _), id) in fingers.iter().zip(0..) {
        down(&mut game, id, at, 0.0);
    }
    slide(&mut game, &fingers);
    let pinched = lens(&game);
    down(&mut game, 0, point(0.0, -3.0), 1000.0);
    slide(&mut game, &[(point(0.0, -3.0), point(5.0, -3.0))]);
    assert_eq!(lens(&game).scale, pinched.scale);
    assert!(lens(&game).pan.x > pinched.pan.x + 3.0);
    for (name, ms) in [("I1", 2000.0), ("H2", 3000.0)] {
        let at = Orientation::default().centre(hole(name)) * lens(&game).scale + lens(&game).pan;
        down(&mut game, 0, at, ms);
        slide(&mut game, &[(at, at)]);
    }
    game.press(Tool::WholeBoard);
    assert_eq!(game.moves(), "I1-H2");
    assert_eq!(lens(&game), Lens::WHOLE);
}

fn is_in_view(game: &Game, name: &str) -> bool {
    let seen = Orientation::default().centre(hole(name)) * lens(game).scale + lens(game).pan;
    seen.x.abs() < BOARD_SIZE.x / 2.0 && seen.y.abs() < BOARD_SIZE.y / 2.0
}

#[test]
fn an_enlarged_board_follows_the_rivals_move_and_the_hint_and_can_be_panned_away_from_them() {
    let mut game = playing(&ladder());
    let fingers = [(point(-1.0, 3.0), point(-2.5, 3.0)), (point(1.0, 3.0), point(2.5, 3.0))];
    for (&(at, _), id) in fingers.iter().zip(0..) {
        down(&mut game, id, at, 0.0);
    }
    slide(&mut game, &fingers);
    let scale = lens(&game).scale;
    game.tap("N1 M5");
    assert!(!is_in_view(&game, "D1"));
    game.answer("C1-D1");
    assert!(is_in_view(&game, "C1") && is_in_view(&game, "D1"));

    assert!(!is_in_view(&game, "N2"));
    game.press(Tool::Hint);
    game.answer("N2-M6");
    assert!(is_in_view(&game, "N2") && is_in_view(&game, "M6"));

    down(&mut game, 0, point(5.0, -6.0), 5000.0);
    slide(&mut game, &[(point(5.0, -6.0), point(5.0, 6.0))]);
    game.wait(1000.0);
    assert!(!is_in_view(&game, "N2"));
    game.press(Tool::Hint);
    assert!(is_in_view(&game, "N2"));
    assert_eq!(lens(&game).scale, scale);
}
