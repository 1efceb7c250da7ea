//! The address parameters.

use tamarack_engine::{Camper, HomeRule, Hops, Level, Players, Position, Rules};
use tamarack_play::advice::question::{Seed, Task};
use tamarack_play::context::address::Address;
use tamarack_play::context::{Effect, Visit};
use tamarack_play::profile::settings::Setting;

use crate::support::{AtHome, InSetup, Tab, Tool, ladder};

#[test]
fn the_address_sets_up_a_game_over_the_defaults_and_stores_nothing() {
    let tab = Tab::default();
    tab.open("").choose(Setting::Camper(Level::Hard.into()));
    let before = tab.stored();
    let game = tab.another().open("players= 4&first=Camper&home=ALL-TEN&hops=long&seed=7&utm_source=portal");
    let question = game.question().unwrap();
    assert_eq!(question.task, Task::Move(Level::Easy.into()));
    assert_eq!(question.seed, Seed(7));
    assert_eq!(question.game.start.players(), Players::Four);
    assert_eq!(question.game.start.turn().index(), 1);
    assert_eq!(question.game.rules, Rules { home: HomeRule::AllTen, hops: Hops::Long, ..Rules::default() });
    assert_eq!(game.notices(), [""; 0]);
    assert_eq!(tab.stored(), before);
}

#[test]
fn speed_seed_and_portal_options_start_no_game() {
    let mut game = Tab::default().open("speed=fast&seed=3&fullscreen=off&share=off");
    assert!(game.is_at_home());
    assert!(game.notices().is_empty());
    game.press(Tool::Menu);
    assert!(!game.offers(Tool::Fullscreen));
    game.close_sheets();
    game.press(AtHome::Friends);
    assert!(!game.offers(InSetup::PlayByLink));
}

#[test]
fn rules_apply_to_a_given_game_wherever_they_stand() {
    let game = Tab::default().open(&format!("game={} ; I1-H1&hops=long", ladder()));
    assert_eq!(game.question().unwrap().game.rules.hops, Hops::Long);
}

#[test]
fn a_bad_value_is_ignored_with_its_cause() {
    let start = Position::start(Players::Two);
    let endless = format!("game={} ;{}", Position::start(Players::Solo), " N1-M5 M5-N1".repeat(10_001));
    for (query, notice) in [
        ("players=5", r#"Ignored "players" in the address: "5" is not 2, 3, 4 or 6."#),
        ("level=", r#"Ignored "level" in the address: "" is not easy, medium or hard."#),
        ("camper=13", r#"Ignored "camper" in the address: "13" is not a camper's number from 1 to 12."#),
        ("seed=-1", r#"Ignored "seed" in the address: "-1" is not a whole number from 0 to 18446744073709551615."#),
        ("fullscreen=no", r#"Ignored "fullscreen" in the address: "no" is not off or on."#),
        (
            "link-base=ftp://a.example",
            r#"Ignored "link-base" in the address: "ftp://a.example" is not an address that starts with https:// or http:// and has no # or space."#,
        ),
        ("game=chess", r#"Ignored "game" in the address: a position has 17 rows joined by "/", but this has 1."#),
        (
            &format!("game={start} ; N1-A1"),
            r#"Ignored "game" in the address: move 1 (N1-A1) is illegal: no step or chain of hops leads there."#,
        ),
        (&endless, r#"Ignored "game" in the address: it has more than 20000 moves."#),
    ] {
        let game = Tab::default().open(query);
        assert_eq!(game.notices(), [notice]);
        assert!(game.is_at_home());
    }
}

#[test]
fn a_camper_is_chosen_by_its_number() {
    for camper in Camper::all() {
        let game = Tab::default().open(&format!("camper={}&first=camper", camper.number()));
        assert_eq!(game.question().unwrap().task, Task::Move(camper));
    }
}

#[test]
fn shared_links_point_to_the_link_base_and_can_be_pasted() {
    for (base, start) in [
        ("http://portal.example/play?id=7", "http://portal.example/play?id=7#game="),
        ("https://portal.example/?link=%23", "https://portal.example/?link=%23game="),
    ] {
        let mut game = Tab::default().open(&format!("players=3&link-base={base}"));
        let link = game.share();
        assert!(game.effects.contains(&Effect::Share(link.clone())));
        assert!(link.starts_with(start), "{link}");
        let mut friend = Tab::default().open("");
        friend.paste(&link);
        assert_eq!(friend.record(), game.record());
    }
}

#[test]
fn a_link_base_is_an_address_on_the_web() {
    let read = |text: &str| {
        let parameters = vec![("link-base".to_owned(), text.to_owned())];
        Address::read(&Visit { parameters, ..Visit::default() }).0
    };
    assert_eq!(read(" HTTPS://a.example/Game ").link_base.as_deref(), Some("HTTPS://a.example/Game"));
    for bad in ["", "a.example", "javascript://a", "https:a", "https://", "https:///a", "http://a/#b", "http://a/b c"] {
        assert!(read(bad).link_base.is_none(), "{bad}");
        assert_eq!(read(bad).ignored.len(), 1, "{bad}");
    }
}
