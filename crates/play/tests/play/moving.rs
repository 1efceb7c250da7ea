//! Taps, drags, keys, animation, undo and campers' answers.

use tamarack_engine::{Hole, Players, Seat};
use tamarack_play::advice::question::Answer;
use tamarack_play::app::{Action, Event};
use tamarack_play::board::Input;
use tamarack_play::board::focus::{Arrow, Focus, Way};
use tamarack_play::board::geometry::{Orientation, Point, point};
use tamarack_play::board::hand::Mark;
use tamarack_play::board::motion::Speed;
use tamarack_play::board::pointer::Pointer;
use tamarack_play::profile::settings::Setting;

use crate::support::{AtHome, Game, InGame, Tab, Tool, hole, ladder, playing, position};

fn at(name: &str) -> Point {
    Orientation::default().centre(hole(name))
}

fn slide(game: &mut Game, from: Point, to: Point) {
    for pointer in [Pointer::Down(from, 0.35), Pointer::Move(to), Pointer::Up(to)] {
        game.input(Input::Pointer(0, pointer));
    }
}

fn marks(game: &Game) -> Vec<(String, Mark)> {
    let hand = game.session().board.hand().unwrap();
    Hole::all().filter_map(|hole| Some((hole.to_string(), hand.mark(hole)?))).collect()
}

#[test]
fn marks_are_measured_from_where_the_marble_stands() {
    let mut game = playing(&ladder());
    let named = |marks: &[(&str, Mark)]| marks.iter().map(|&(name, mark)| (name.to_owned(), mark)).collect::<Vec<_>>();
    game.tap("I1");
    let steps_and_hops = [
        ("H1", Mark::Step),
        ("H2", Mark::Step),
        ("I3", Mark::Hop),
        ("I5", Mark::Chain(2)),
        ("I7", Mark::Chain(3)),
        ("J1", Mark::Step),
        ("J2", Mark::Step),
    ];
    assert_eq!(marks(&game), named(&steps_and_hops));
    game.tap("I3");
    assert_eq!(marks(&game), named(&[("I1", Mark::Visited), ("I5", Mark::Hop), ("I7", Mark::Chain(2))]));
}

#[test]
fn each_run_of_taps_makes_its_move() {
    for (taps, made) in [
        ("I1 H1", "I1-H1"),
        ("L1 L3", "L1-L3"),
        ("I1 I3", ""),
        ("I1 I3 I3", "I1-I3"),
        ("I1 I5", "I1-I5"),
        ("I1 I3 I7", "I1-I7"),
        ("I1 I3 I5 I7", "I1-I7"),
        ("I1 I3 I5 I3 I3", "I1-I3"),
        ("I1 I3 I1 H1", "I1-H1"),
        ("I1 I3 L1 L3", ""),
        ("I1 L1 L3", "L1-L3"),
        ("I1 I1 H1", ""),
        ("I1 G3 Q1 I2 H1", "I1-H1"),
    ] {
        let mut game = playing(&ladder());
        game.tap(taps);
        assert_eq!(game.moves(), made, "{taps}");
    }
}

#[test]
fn a_tap_that_moves_nothing_says_why() {
    for (taps, why) in [
        ("I5", "Pick up one of your ringed marbles first."),
        ("I2", "That marble is Chipmunk's. Yours are ringed."),
        ("Q1", "That marble has nowhere to go."),
        ("I1", "Tap a dot to step, or a ring to hop."),
        ("P1", "Tap a ring to hop."),
        ("I1 I2", "That hole is taken."),
        ("I1 G3", "A hop needs exactly one marble to jump over."),
        ("L1 L4", "Hop over a marble next to yours, and land just behind it."),
        ("I1 A1", "That hole is taken."),
        ("I1 E9", "No step or straight hop leads there."),
        ("I1 I3 H3", "A step cannot follow a hop. Hop again, or tap End turn."),
        ("I1 I3 L1", "Hop again, or tap End turn."),
    ] {
        let mut game = playing(&ladder());
        game.tap(taps);
        assert_eq!(game.status(), format!("Your move. {why}"));
    }
}

#[test]
fn a_wobble_across_the_edge_of_a_hole_is_a_tap_where_it_began() {
    let mut game = playing(&ladder());
    slide(&mut game, at("L1").towards(at("K1"), 0.4), at("L1").towards(at("K1"), 0.7));
    assert_eq!(game.moves(), "");
    assert_eq!(game.held(), Some("L1".into()));
}

#[test]
fn only_a_press_that_began_on_a_mark_or_the_marble_can_end_on_a_mark() {
    for (from, to, made) in
        [("H1", "I7", "I1-I7"), ("I1", "I3", "I1-I3"), ("I2", "I7", ""), ("G3", "I7", ""), ("H1", "G3", "")]
    {
        let mut game = playing(&ladder());
        game.tap("I1");
        slide(&mut game, at(from), at(to));
        assert_eq!(game.moves(), made, "{from} to {to}");
    }
}

#[test]
fn a_release_means_nothing_after_a_key_or_a_dialog_came_between() {
    let interruptions = [Event::Act(Action::Board(Input::PutBack)), Event::Visible(false)];
    let tools = [Tool::Hint, Tool::Menu, Tool::TurnBoard, Tool::Pause].map(|tool| Event::Act(tool.into()));
    for between in interruptions.into_iter().chain(tools) {
        let mut game = playing(&ladder());
        game.input(Input::Pointer(0, Pointer::Down(at("I1"), 0.35)));
        game.send(between);
        game.input(Input::Pointer(0, Pointer::Up(at("I7"))));
        assert_eq!(game.moves(), "");
    }
}

#[test]
fn every_point_of_the_star_belongs_to_its_nearest_hole_from_every_side() {
    for view in Seat::ALL.map(|bottom| Orientation { bottom }) {
        assert_eq!(view.grid(view.bottom.tip()), (0, 8));
        for (hole, sixths) in Hole::all().flat_map(|hole| (0..6).map(move |sixths| (hole, sixths))) {
            assert_eq!(view.hole_at(view.centre(hole) + point(0.0, 0.57).turned(sixths)), Some(hole));
        }
        assert_eq!(view.hole_at(point(4.0, -5.0)), None);
    }
}

#[test]
fn up_and_down_keep_to_a_column_of_the_screen() {
    let walked = |from: &str, arrows: &[Arrow], bottom: usize| {
        let mut focus = Focus::on(hole(from));
        for &arrow in arrows {
            focus.walk(arrow, Orientation { bottom: Seat::ALL[bottom] });
        }
        focus.hole().to_string()
    };
    assert_eq!(walked("Q1", &[Arrow::Up; 20], 0), "A1");
    assert_eq!(walked("M1", &[Arrow::Up; 8], 0), "E1");
    assert_eq!(walked("I8", &[Arrow::Right; 3], 0), "I9");
    assert_eq!(walked("I5", &[Arrow::Up; 8], 3), "Q1");
    assert_eq!(walked("I5", &[Arrow::Down; 8], 1), "M1");
}

#[test]
fn jumps_go_round_the_marbles_and_then_the_marks_farthest_forward_first() {
    let mut game = playing(&ladder());
    let jump = |game: &mut Game, order| {
        game.input(Input::Jump(order));
        game.view().page.scene.focus.to_string()
    };
    assert_eq!(
        [jump(&mut game, Way::Next), jump(&mut game, Way::Next), jump(&mut game, Way::Previous)],
        ["I1", "L1", "I1"]
    );
    game.tap("I1");
    assert_eq!([jump(&mut game, Way::Next), jump(&mut game, Way::Next)], ["H2", "H1"]);
}

#[test]
fn a_hop_takes_150_ms_however_time_is_sliced() {
    for frame_ms in [4.0, 7.0, 16.0, 50.0] {
        let mut game = Tab::default().open(&format!("speed=normal&game={}", ladder()));
        game.tap("I1 I7");
        let mut elapsed = 0.0;
        while game.session().is_animating() {
            assert_eq!(game.session().seat_at(hole("I7")), None);
            game.wait(frame_ms);
            elapsed += frame_ms;
        }
        assert!((450.0..=450.0 + frame_ms).contains(&elapsed), "{elapsed}");
    }
}

#[test]
fn campers_think_while_marbles_fly_and_a_press_catches_up() {
    let mut game = Tab::default().open("speed=normal&players=6");
    game.round();
    assert_eq!(game.table().turns().len(), 6);
    assert_eq!(game.session().timeline.shown_turns().len(), 0);
    game.input(Input::Pointer(0, Pointer::Down(at("N4"), 0.35)));
    assert_eq!(game.held(), Some("N4".into()));
    assert_eq!(game.view().picture.trails.len(), 5);
}

#[test]
fn an_answer_to_an_old_question_is_dropped() {
    let undo: fn(&mut Game) = |game| game.press(Tool::Undo);
    let begin_another: fn(&mut Game) = |game| {
        game.go_home();
        game.press(AtHome::Play);
    };
    for leave in [undo, Game::restart, begin_another] {
        let mut game = Tab::default().open("players=2");
        game.tap("N1 M5");
        let old = game.question().unwrap();
        leave(&mut game);
        game.tap("N2 M6");
        game.send(Event::Answer(Box::new(old), Ok(Answer::from("D1-E5".parse::<tamarack_engine::Move>().unwrap()))));
        assert_eq!(game.moves(), "N2-M6");
    }
}

#[test]
fn an_illegal_answer_stops_the_game_until_it_is_asked_again() {
    let mut game = Tab::default().open("players=2");
    game.tap("N1 M5");
    game.answer("A1-Q1");
    assert_eq!(game.status(), "Chipmunk could not move. Its move A1-Q1 is against the rules.");
    assert_eq!(game.question(), None);
    game.press(InGame::Retry);
    game.answer("D1-E5");
    assert_eq!(game.status(), "Your move. Chipmunk moved D1 to E5. Before that: You moved N1 to M5.");
}

#[test]
fn a_shut_in_player_passes_and_undo_skips_the_pass() {
    let marbles = [
        ('0', "N1 N2 N3 N4 O1 O2 O3 P1 P2 Q1"),
        ('2', "L4 L5 L6 L7 L8 M5 M6 M7 M8 M9"),
        ('4', "L9 I1 I2 I3 I4 I5 I6 I7 I8 I9"),
    ];
    let mut game = playing(&position(&marbles, 0, 30));
    assert_eq!(game.moves(), "pass");
    assert_eq!(game.status(), "Chipmunk is thinking… You had no move and passed.");
    game.answer("L4-K4");
    game.answer("I1-H1");
    game.assert_status_starts("Your move. You had no move and passed.");
    assert!(!game.offers(Tool::Undo));
}

#[test]
fn redo_restores_undone_rounds_until_another_move_is_made() {
    let mut game = Tab::default().open("players=3");
    game.rounds(3);
    let all = game.moves();
    game.press(Tool::Undo);
    game.press(Tool::Undo);
    game.press(Tool::Redo);
    assert_eq!(game.session().timeline.shown_turns().len(), 6);
    game.press(Tool::Redo);
    assert_eq!(game.moves(), all);
    assert!(!game.offers(Tool::Redo));
    game.press(Tool::Undo);
    game.tap("N4 M9");
    assert!(!game.offers(Tool::Redo));
}

#[test]
fn with_friends_undo_goes_back_to_the_last_person() {
    let mut game = Tab::default().open("");
    game.choose(Setting::Players(Players::Three));
    game.seat_friend(2);
    game.press(AtHome::Play);
    game.round();
    game.assert_status_starts("Your move, Pink. Get your ten pink marbles to the bottom right.");
    game.round();
    game.assert_status_starts("Your move, Red.");
    game.press(Tool::Undo);
    game.assert_status_starts("Your move, Pink.");
    assert_eq!(game.table().turns().len(), 1);
}

#[test]
fn while_the_player_s_marble_flies_the_status_repeats_no_old_move() {
    let mut game = Tab::default().open("players=2");
    game.tap("N1 M5");
    game.answer("D1-E5");
    game.choose(Setting::Speed(Speed::Normal));
    game.tap("M5 L5");
    assert_eq!(game.status(), "Moving…");
}
