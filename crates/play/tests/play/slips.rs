//! One gesture does one thing.

use strum::VariantArray;
use tamarack_play::app::guard::Tap;
use tamarack_play::app::{Action, Event, NoticeAction};
use tamarack_play::board::Input;
use tamarack_play::board::geometry::{Orientation, Point, point};
use tamarack_play::board::pointer::Pointer;
use tamarack_play::context::Effect;
use tamarack_play::context::keys::{Focused, Key};
use tamarack_play::profile::settings::Setting;
use tamarack_play::sheets::SheetView;

use crate::support::{
    AtHome, Control, Game, InAnalysis, InConfirm, InExercise, InGame, InMenu, InPack, InPuzzles, InQuiz, InReview,
    InSettings, InSetup, Tab, Tool, hole, ladder, playing,
};

const SLACK: f64 = 0.2;

fn at(name: &str) -> Point {
    Orientation::default().centre(hole(name))
}

/// Puts a finger on a board whose holes are `spacing` pixels apart.
fn press(game: &mut Game, place: Point, ms: f64, spacing: f64) {
    let tap = Tap { ms, at: place * spacing, ..Tap::default() };
    game.send(Event::Tap(tap, Some(Action::Board(Input::Pointer(1, Pointer::Down(place, SLACK))))));
}

fn touch_at(game: &mut Game, place: Point, ms: f64, spacing: f64) {
    press(game, place, ms, spacing);
    game.input(Input::Pointer(1, Pointer::Up(place)));
}

/// Touches each hole in turn, `gap` milliseconds apart.
fn touch(game: &mut Game, holes: &str, gap: f64) {
    for (name, count) in holes.split(' ').zip(0..) {
        touch_at(game, at(name), gap * f64::from(count), 24.0);
    }
}

fn click(game: &mut Game, control: impl Control, ms: f64, x: f64) {
    game.send(Event::Tap(Tap { ms, at: point(x, 0.0), ..Tap::default() }, Some(control.action())));
}

#[test]
fn a_second_tap_does_not_press_what_the_first_put_beneath_it() {
    for (ms, x, is_pressed) in [(150.0, 0.0, false), (350.0, 9.0, false), (450.0, 0.0, true), (150.0, 40.0, true)] {
        let mut game = Tab::default().open("");
        click(&mut game, Tool::Menu, 0.0, 0.0);
        click(&mut game, InMenu::Statistics, ms, x);
        assert_eq!(matches!(game.sheet(), Some(SheetView::Statistics(_))), is_pressed, "{ms} ms, {x} px");
        assert_eq!(game.effects.contains(&Effect::Consume), !is_pressed);
    }
}

#[test]
fn a_mouse_that_has_moved_means_its_click_unless_the_system_calls_it_a_double() {
    for (x, is_repeat, is_pressed) in [(3.0, false, false), (9.0, false, true), (9.0, true, false)] {
        let mut game = Tab::default().open("");
        click(&mut game, Tool::Menu, 0.0, 0.0);
        let tap = Tap { ms: 150.0, at: point(x, 0.0), is_repeat, is_mouse: true };
        game.send(Event::Tap(tap, Some(InMenu::Statistics.action())));
        assert_eq!(matches!(game.sheet(), Some(SheetView::Statistics(_))), is_pressed, "{x} px");
    }
}

#[test]
fn quick_taps_on_undo_each_count_and_a_held_key_once() {
    let mut game = Tab::default().open("players=2");
    game.rounds(5);
    for ms in [0.0, 90.0, 180.0] {
        click(&mut game, Tool::Undo, ms, 0.0);
    }
    for (name, on) in [("u", Focused::Other), ("Enter", Focused::Button)] {
        game.effects.clear();
        game.send(Event::Key(Key { name: name.to_owned(), has_shift: false, is_repeat: true, on }));
        assert_eq!(game.table().turns().len(), 4);
        assert_eq!(&game.effects[..], &[Effect::Consume][..]);
    }
}

#[test]
fn a_double_tap_on_the_board_does_what_was_meant() {
    for (taps, gap, moves, held) in [
        ("I1 I3 I3", 100.0, "", Some("I3")),
        ("I1 I3 I3", 500.0, "I1-I3", None),
        ("I1 I3 I5 I3 I3", 100.0, "", Some("I3")),
        ("I1 I3 I5 I3 I3", 500.0, "I1-I3", None),
        ("I1 I3 I1 I1", 100.0, "", Some("I1")),
        ("I1 I1", 100.0, "", Some("I1")),
        ("I1 I1", 500.0, "", None),
    ] {
        let mut game = playing(&ladder());
        touch(&mut game, taps, gap);
        assert_eq!(game.moves(), moves, "{taps}");
        assert_eq!(game.held().as_deref(), held, "{taps}");
    }
}

#[test]
fn a_double_tap_that_drifts_over_the_edge_of_a_hole_is_one_tap() {
    // From a marble to its dot, to another marble, and from a bare hole, a ring and the end of an open chain.
    let drifts = [("", "I1", "H1"), ("", "N1", "N2"), ("I1", "G1", "H1"), ("I1", "I3", "I4"), ("I1 I3", "H3", "I3")];
    for (before, first, second) in drifts {
        for (spacing, share) in [(24.0, 0.25), (29.0, 0.22), (55.0, 0.3)] {
            let [mut once, mut twice] = [(); 2].map(|()| playing(&ladder()));
            for game in [&mut once, &mut twice] {
                if !before.is_empty() {
                    game.tap(before);
                }
                touch_at(game, at(first).towards(at(second), share), 0.0, spacing);
            }
            touch_at(&mut twice, at(second).towards(at(first), share), 150.0, spacing);
            let outcome = |game: &Game| (game.moves(), game.held(), game.status());
            assert_eq!(outcome(&twice), outcome(&once), "{first} to {second} at {spacing} px");
        }
    }
}

#[test]
fn quick_taps_on_the_centres_of_neighbouring_holes_each_count() {
    for spacing in [20.0, 24.0, 55.0] {
        let mut game = playing(&ladder());
        touch_at(&mut game, at("I1"), 0.0, spacing);
        touch_at(&mut game, at("H1"), 80.0, spacing);
        assert_eq!(game.moves(), "I1-H1", "{spacing} px");
    }
}

#[test]
fn the_second_half_of_a_double_tap_can_still_drag_the_marble() {
    let mut game = playing(&ladder());
    touch_at(&mut game, at("I1"), 0.0, 24.0);
    press(&mut game, at("I1"), 150.0, 24.0);
    game.input(Input::Pointer(1, Pointer::Move(at("I7"))));
    game.input(Input::Pointer(1, Pointer::Up(at("I7"))));
    assert_eq!(game.moves(), "I1-I7");
}

#[test]
fn a_marble_that_was_put_back_in_another_way_can_be_lifted_again_at_once() {
    let mut game = playing(&ladder());
    touch_at(&mut game, at("I1"), 0.0, 24.0);
    game.input(Input::PutBack);
    touch_at(&mut game, at("I1"), 300.0, 24.0);
    assert_eq!(game.held().as_deref(), Some("I1"));
}

#[test]
fn only_controls_that_step_act_twice_on_a_double_tap() {
    let steppers = [
        Tool::Undo.action(),
        Tool::Redo.action(),
        InPack::EarlierMonth.action(),
        InPack::LaterMonth.action(),
        InReview::PreviousMove.action(),
        InReview::NextMove.action(),
        InReview::NextMoment.action(),
        InAnalysis::PreviousMove.action(),
        InAnalysis::NextMove.action(),
    ];
    let mut controls = vec![
        AtHome::Play.action(),
        InMenu::Statistics.action(),
        InConfirm::Confirm.action(),
        InPuzzles::PlaySolo.action(),
        InReview::PlayThrough.action(),
        InReview::CheckMoves.action(),
        InQuiz::Next.action(),
        InAnalysis::PressLine(0).action(),
        InSettings::Choose(Setting::EasyToSee(true)).action(),
        InSetup::Choose(Setting::ChainMarks(false)).action(),
        Action::Close,
    ];
    controls.extend(Tool::BUTTONS.map(Control::action));
    controls.extend(InGame::VARIANTS.iter().copied().map(Control::action));
    controls.extend(InExercise::VARIANTS.iter().copied().map(Control::action));
    controls.extend(NoticeAction::VARIANTS.iter().copied().map(Control::action));
    controls.extend(steppers.clone());

    let acts_twice = |action: Option<Action>| {
        let mut game = playing(&ladder());
        for ms in [0.0, 150.0] {
            game.send(Event::Tap(Tap { ms, ..Tap::default() }, action.clone()));
        }
        !game.effects.contains(&Effect::Consume)
    };
    for control in controls {
        assert_eq!(acts_twice(Some(control.clone())), steppers.contains(&control), "{control:?}");
    }
    // The browser's own toggles, such as a question in the help, have no action.
    assert!(!acts_twice(None));
}

#[test]
fn a_double_tap_on_pause_pauses_though_the_finger_drifts() {
    for (ms, x, is_paused) in [(150.0, 0.0, true), (150.0, 20.0, true), (450.0, 0.0, false)] {
        let mut game = playing(&ladder());
        click(&mut game, Tool::Pause, 0.0, 0.0);
        click(&mut game, Tool::Pause, ms, x);
        assert_eq!(game.offers(Tool::Resume), is_paused, "{ms} ms, {x} px");
    }
}

#[test]
fn a_double_tap_that_ends_a_move_skips_no_reply() {
    for taps in ["I1 H1 H1", "L1 L3 L3", "I1 I7 I7"] {
        let mut game = Tab::default().open(&format!("speed=normal&game={}", ladder()));
        touch(&mut game, taps, 100.0);
        assert_eq!(game.table().turns().len(), 1, "{taps}");
        assert_eq!(game.session().timeline.shown_turns().len(), 0, "{taps}");
    }
}

#[test]
fn a_marble_that_has_been_carried_is_never_tapped() {
    for (drop_on, stands_on) in [("I5", "I5"), ("I3", "I3"), ("I1", "I1"), ("G3", "I5")] {
        let mut game = playing(&ladder());
        game.tap("I1 I3 I5");
        for pointer in [
            Pointer::Down(at("I5"), SLACK),
            Pointer::Move(at("I5") + point(0.3, 0.0)),
            Pointer::Move(at(drop_on)),
            Pointer::Up(at(drop_on)),
        ] {
            game.input(Input::Pointer(1, pointer));
        }
        assert_eq!(game.moves(), "");
        assert_eq!(game.held().as_deref(), Some(stands_on));
    }
}

#[test]
fn a_thumb_that_only_rests_is_in_nobodys_way() {
    for rest in [point(6.0, 7.0), at("E13"), at("A1")] {
        let mut game = playing(&ladder());
        game.input(Input::Pointer(9, Pointer::Down(rest, SLACK)));
        touch(&mut game, "I1", 0.0);
        game.input(Input::Pointer(9, Pointer::Up(rest)));
        assert_eq!(game.held().as_deref(), Some("I1"));
    }
}
