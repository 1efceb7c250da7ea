//! Counts, glints, celebrations, replays and remarks: there when wanted, and never in the way.

use tamarack_engine::{Camper, Level, Limit, Move};
use tamarack_play::app::Event;
use tamarack_play::board::motion::Speed;
use tamarack_play::context::Visit;
use tamarack_play::context::framing::FromHost;
use tamarack_play::profile::settings::Setting;
use tamarack_play::views::joy::Joy;
use tamarack_table::Colour;

use crate::support::{Game, Tab, Tool, english, ladder, playing, position, visit};

/// As on a device that does not ask for reduced motion.
fn lively(game: &str) -> Game {
    Tab::default().open_visit(&Visit { reduced_motion: false, ..visit(&format!("game={game}")) })
}

fn joy(game: &Game) -> Joy {
    game.view().page.scene.joy
}

/// Red wins by a chain of two hops.
fn winning_chain() -> String {
    position(&[('0', "A1 B1 B2 C1 C2 C3 D2 D3 D4 H2"), ('3', "Q1 P1 P2 O1 O2 O3 N2 N3 G3 E5")], 0, 20)
}

fn win(game: &mut Game) {
    let shown = *game.session().timeline.shown();
    let wins = |played: &Move| {
        let mut after = shown;
        after.play(*played).is_ok() && after.outcome().is_some()
    };
    game.write(&shown.moves().into_iter().find(wins).expect("there is a winning move").to_string());
}

#[test]
fn a_chain_counts_its_hops_as_they_land() {
    let mut game = lively(&ladder());
    game.tap("I1 I7");
    for hops in [None, Some(2), Some(3), Some(3)] {
        game.wait(150.0);
        assert_eq!(joy(&game).hop_count.map(|count| count.hops), hops);
    }
}

#[test]
fn after_a_win_the_board_rests_until_the_best_chain_is_asked_for() {
    let mut game = lively(&winning_chain());
    win(&mut game);
    game.wait(400.0);
    assert_eq!(joy(&game).glints.len(), 1);
    assert_eq!(joy(&game).celebration, Some(Colour::Red));
    let end = game.view().picture;
    assert!(!game.view().is_animating);

    game.menu(Tool::ShowBestChain);
    let mut has_flown = false;
    while game.view().is_animating {
        game.wait(50.0);
        has_flown |= game.view().picture.raised.is_some();
        game.assert_status_starts("You win!");
    }
    assert!(has_flown);
    assert_eq!(game.view().picture, end);
}

#[test]
fn a_tap_skips_it_all_and_the_hosts_pause_holds_it() {
    let mut game = lively(&winning_chain());
    win(&mut game);
    game.wait(400.0);
    game.send(Event::Obey(FromHost::Pause));
    assert!(game.view().page.is_frozen);
    assert!(!game.view().is_animating);
    game.send(Event::Obey(FromHost::Resume));
    game.tap("I5");
    assert_eq!(joy(&game), Joy::default());
    assert!(!game.view().is_animating);
}

#[test]
fn nothing_moves_for_joy_at_instant_speed_or_with_reduced_motion() {
    for (mut game, speed) in [(lively(&winning_chain()), Speed::Instant), (playing(&winning_chain()), Speed::Normal)] {
        game.choose(Setting::Speed(speed));
        win(&mut game);
        game.wait(400.0);
        assert_eq!(Joy { remark: None, ..joy(&game) }, Joy::default());
        assert!(!game.view().is_animating);
    }
}

#[test]
fn the_last_move_can_be_shown_again_at_any_speed_without_holding_the_game_up() {
    let mut game = playing(&ladder());
    game.tap("I1 H1");
    game.answer("C1-D1");
    game.press(Tool::ShowLastMove);
    game.wait(300.0);
    assert_eq!(game.view().picture.raised.map(|marble| marble.colour), Some(Colour::Blue));
    game.tap("L1 L3");
    assert_eq!(game.moves(), "I1-H1 C1-D1 L1-L3");
    assert!(!game.view().is_animating);
}

#[test]
fn remarks_are_rare_each_camper_has_its_own_and_they_can_be_switched_off() {
    let mut farewells = Vec::new();
    for (camper, has_remarks) in Camper::all().map(|camper| (camper, true)).chain([(Level::Easy.into(), false)]) {
        let mut game = Tab::default().open(&format!("camper={camper}"));
        game.choose(Setting::Remarks(has_remarks));
        let mut said = Vec::new();
        while let Some(played) = Camper::from(Level::Easy).choose_move(
            game.session().timeline.decided(),
            camper.number().into(),
            Limit::Depth(1),
        ) {
            match game.question() {
                Some(_) => game.answer(&played.to_string()),
                None => game.write(&played.to_string()),
            }
            said.extend(joy(&game).remark.map(|remark| (remark.turn, english([&remark.words]))));
        }
        said.dedup();
        assert!(said.len() <= 2 + game.table().turns().len() / 16, "{said:?}");
        assert!(said.is_empty() != has_remarks, "{said:?}");
        farewells.extend(said.pop().map(|(_, words)| words));
    }
    assert!(farewells.iter().all(|words| farewells.iter().filter(|other| *other == words).count() == 1));
}
