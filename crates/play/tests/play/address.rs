//! The address parameters.

use tamarack_engine::{HomeRule, Hops, Level, Players, Position, Rules};
use tamarack_play::app::Command;
use tamarack_play::session::Task;
use tamarack_play::settings::Choice;

use crate::support::{Playing, Tab, ladder};

#[test]
fn the_address_sets_up_a_game_over_the_defaults_and_stores_nothing() {
    let tab = Tab::default();
    tab.open("").handle(Command::Choose(Choice::Level(Level::Hard)));
    let before = tab.stored();
    let game = tab.another().open("players= 4&first=Camper&home=ALL-TEN&hops=long&seed=7&utm_source=portal");
    let question = game.question().unwrap();
    assert_eq!((question.task, question.seed), (Task::Move(Level::Easy), 7));
    assert_eq!((question.record.start.players(), question.record.start.turn().index()), (Players::Four, 1));
    assert_eq!(question.record.rules, Rules { home: HomeRule::AllTen, hops: Hops::Long });
    assert_eq!((game.notices(), tab.stored()), (&[][..], before));
}

#[test]
fn speed_seed_and_portal_options_start_no_game() {
    let game = Tab::default().open("speed=fast&seed=3&fullscreen=off&share=off");
    assert!(
        !game.is_playing()
            && game.address().hides_fullscreen
            && game.address().hides_share
            && game.notices().is_empty()
    );
}

#[test]
fn rules_apply_to_a_given_game_wherever_they_stand() {
    let game = Tab::default().open(&format!("game={} ; I1-H1&hops=long", ladder()));
    assert_eq!(game.question().unwrap().record.rules.hops, Hops::Long);
}

#[test]
fn a_bad_value_is_ignored_with_its_cause() {
    let start = Position::start(Players::Two);
    let endless = format!("game={} ;{}", Position::start(Players::Solo), " N1-M5 M5-N1".repeat(10_001));
    for (query, notice) in [
        ("players=5", r#"Ignored "players" in the address: "5" is not 2, 3, 4 or 6."#),
        ("level=", r#"Ignored "level" in the address: "" is not easy, medium or hard."#),
        ("seed=-1", r#"Ignored "seed" in the address: "-1" is not a whole number from 0 to 18446744073709551615."#),
        ("fullscreen=no", r#"Ignored "fullscreen" in the address: "no" is not off or on."#),
        ("game=chess", r#"Ignored "game" in the address: a position has 17 rows joined by "/", but this has 1."#),
        (
            &format!("game={start} ; N1-A1"),
            r#"Ignored "game" in the address: move 1 (N1-A1) is illegal: no step or chain of hops leads there."#,
        ),
        (&endless, r#"Ignored "game" in the address: it has more than 20000 moves."#),
    ] {
        let game = Tab::default().open(query);
        assert_eq!((game.notices(), game.is_playing()), (&[notice.to_owned()][..], false));
    }
}

#[test]
fn a_game_from_the_address_erases_none_of_the_players_own() {
    let tab = Tab::default();
    let mut game = tab.open("");
    for _ in 0..5 {
        game.handle(Command::Play);
        game.round();
    }
    let own = tab.stored();
    for _ in 0..3 {
        tab.another().open("players=3").round();
    }
    assert!(own.keys().all(|key| tab.stored().contains_key(key)));
    assert_eq!(tab.stored().len(), 6);
}
