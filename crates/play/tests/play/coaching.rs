//! Tips in the first game.

use tamarack_play::app::Command;
use tamarack_play::coach::{Tip, tip};
use tamarack_play::session::Intent;
use tamarack_play::settings::{Choice, Tips};

use crate::support::{Game, Playing, Tab, hole, last_moves, position};

fn tip_with(game: &mut Game, marble: &str) -> Option<Tip> {
    game.tap(marble);
    let tip = tip(game.session());
    game.intend(Intent::PutBack);
    tip
}

#[test]
fn each_kind_of_move_is_taught_when_it_is_open_and_until_it_has_been_made() {
    let mut game = Tab::default().open("players=2");
    assert_eq!(tip(game.session()), None);
    for (marble, expected, taps, reply) in [
        ("N1", Some(Tip::Step), "N1 M5", "D1-E5"),
        ("O3", Some(Tip::Hop), "O3 M9", "E5-E4"),
        ("P1", Some(Tip::Chain), "P1 L4", "E4-E3"),
        ("N4", None, "N4 M8", "E3-E2"),
    ] {
        assert_eq!(tip_with(&mut game, marble), expected, "{marble}");
        game.tap(taps);
        game.intend(Intent::EndTurn);
        game.answer(reply);
    }
}

#[test]
fn a_straggler_is_pointed_out_once() {
    let marbles = [('0', "M7 I1 I2 I3 I4 I5 I6 I7 I8 I9"), ('3', "A1 B1 B2 C1 C2 C3 D1 D2 D3 D4")];
    let mut game = Tab::default().continue_from("a", &position(&marbles, 0, 20));
    assert_eq!(tip(game.session()), Some(Tip::Straggler(hole("M7"))));
    game.round();
    assert_eq!(tip(game.session()), None);
}

#[test]
fn tips_end_with_the_first_game_or_when_dismissed_and_can_be_restarted() {
    let finish = |tab: &Tab| tab.continue_from("a", &last_moves()).tap("E5 D1");
    let dismiss = |tab: &Tab| tab.open("").handle(Command::Choose(Choice::Tips(Tips::Off)));
    for end in [finish, dismiss] {
        let tab = Tab::default();
        let first_tip = || tip_with(&mut tab.another().open("players=2"), "N1");
        end(&tab);
        assert_eq!(first_tip(), None);
        tab.another().open("").handle(Command::Choose(Choice::Tips(Tips::On)));
        assert_eq!(first_tip(), Some(Tip::Step));
        finish(&tab.another());
        assert_eq!(first_tip(), None);
    }
}
