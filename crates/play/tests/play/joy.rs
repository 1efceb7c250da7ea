//! Counts, glints, celebrations, replays and remarks: there when wanted, and never in the way.

use tamarack_engine::{Camper, Game as Rulebook, Level, Limit, Move};
use tamarack_play::app::frame::FromHost;
use tamarack_play::app::{Action, App, Command, Visit};
use tamarack_play::board::motion::Speed;
use tamarack_play::profile::settings::Setting;
use tamarack_play::table::Colour;
use tamarack_play::view::joy::Joy;

use crate::support::{Game, Tab, english, ladder, playing, position};

/// As on a device that does not ask for reduced motion.
fn lively(game: &str) -> Game {
    let visit = Visit { parameters: vec![("game".to_owned(), game.to_owned())], ..Visit::default() };
    Game { app: App::new(Box::new(Tab::default()), visit), device: Default::default(), effects: Vec::new() }
}

fn joy(game: &Game) -> Joy {
    game.app.view().page.joy
}

/// Red wins by a chain of two hops.
fn winning_chain() -> String {
    position(&[('0', "A1 B1 B2 C1 C2 C3 D2 D3 D4 H2"), ('3', "Q1 P1 P2 O1 O2 O3 N2 N3 G3 E5")], 0, 20)
}

fn win(game: &mut Game) {
    let shown = *game.history().shown();
    let wins = |played: &Move| {
        let mut after: Rulebook = shown;
        after.play(*played).is_ok() && after.outcome().is_some()
    };
    game.write(&shown.moves().into_iter().find(wins).expect("there is a winning move").to_string());
}

#[test]
fn a_chain_counts_its_hops_as_they_land() {
    let mut game = lively(&ladder());
    game.tap("I1 I7");
    let counts = [(); 4].map(|()| {
        game.send(Command::Tick(150.0));
        joy(&game).hops.map(|(_, _, count)| english([&count]))
    });
    assert_eq!(counts.each_ref().map(Option::as_deref), [None, Some("2"), Some("3 hops!"), Some("3 hops!")]);
}

#[test]
fn a_win_glints_celebrates_and_replays_the_best_chain_and_then_all_is_still() {
    let mut game = lively(&winning_chain());
    win(&mut game);
    game.send(Command::Tick(400.0));
    assert_eq!((joy(&game).glints.len(), joy(&game).celebration), (1, Some(Colour::Red)));
    let (end, mut has_flown) = (game.app.view().picture, false);
    while game.app.view().is_animating {
        game.send(Command::Tick(50.0));
        has_flown |= game.app.view().picture.raised.is_some();
        assert!(game.status().starts_with("You win!"));
    }
    assert!(has_flown && game.app.view().picture == end);
}

#[test]
fn a_tap_skips_it_all_and_the_hosts_pause_holds_it() {
    let mut game = lively(&winning_chain());
    win(&mut game);
    game.send(Command::Tick(400.0));
    game.send(Command::Obey(FromHost::Pause));
    assert!(game.app.view().page.is_frozen && !game.app.view().is_animating);
    game.send(Command::Obey(FromHost::Resume));
    game.tap("I5");
    assert_eq!((joy(&game), game.app.view().is_animating), (Joy::default(), false));
}

#[test]
fn nothing_moves_for_joy_at_instant_speed_or_with_reduced_motion() {
    for (mut game, speed) in [(lively(&winning_chain()), Speed::Instant), (playing(&winning_chain()), Speed::Normal)] {
        game.choose(Setting::Speed(speed));
        win(&mut game);
        game.send(Command::Tick(400.0));
        assert_eq!((Joy { remark: None, ..joy(&game) }, game.app.view().is_animating), (Joy::default(), false));
    }
}

#[test]
fn the_last_move_can_be_shown_again_at_any_speed_without_holding_the_game_up() {
    let mut game = playing(&ladder());
    game.tap("I1 H1");
    game.answer("C1-D1");
    game.send(Action::ShowLastMove);
    game.send(Command::Tick(300.0));
    assert_eq!(game.app.view().picture.raised.map(|marble| marble.colour), Some(Colour::Blue));
    game.tap("L1 L3");
    assert_eq!((&*game.moves(), game.app.view().is_animating), ("I1-H1 C1-D1 L1-L3", false));
}

#[test]
fn remarks_are_rare_each_camper_has_its_own_and_they_can_be_switched_off() {
    let mut farewells = Vec::new();
    for (camper, has_remarks) in Camper::all().map(|camper| (camper, true)).chain([(Level::Easy.into(), false)]) {
        let mut game = Tab::default().open(&format!("camper={camper}"));
        (!has_remarks).then(|| game.choose(Setting::Remarks));
        let mut said = Vec::new();
        while let Some(played) =
            Camper::from(Level::Easy).choose_move(game.history().decided(), camper.number().into(), Limit::Depth(1))
        {
            match game.app.question() {
                Some(_) => game.answer(&played.to_string()),
                None => game.write(&played.to_string()),
            }
            said.extend(joy(&game).remark.map(|(turn, _, [_, words])| (turn, english([&words]))));
        }
        said.dedup();
        assert!(said.len() <= 2 + game.history().turns().len() / 16 && said.is_empty() != has_remarks, "{said:?}");
        farewells.extend(said.pop().map(|(_, words)| words));
    }
    assert!(farewells.iter().all(|words| farewells.iter().filter(|other| *other == words).count() == 1));
}
