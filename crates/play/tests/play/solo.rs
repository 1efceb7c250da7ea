//! The solo crossing.

use tamarack_engine::{Level, Limit, choose_move};
use tamarack_play::app::Command;
use tamarack_play::session::Intent;

use crate::support::{Playing, Tab};

#[test]
fn a_crossing_is_set_against_the_players_best_and_hards() {
    let tab = Tab::default();
    let mut game = tab.open("");
    game.handle(Command::PlaySolo);
    assert_eq!(game.solo_targets(), Some([None, None]));
    let mut route = Vec::new();
    while let Some(question) = game.question() {
        let chosen = choose_move(&question.record.replay().unwrap(), Level::Hard, 0, Limit::Nodes(2_000)).unwrap();
        route.push(chosen.to_string());
        game.answer(&chosen.to_string());
    }
    let hard = Some(route.len() as u32);
    assert_eq!((game.solo_targets(), game.moves()), (Some([None, hard]), String::new()));

    for (detour, best) in
        [(&["N1-M5", "M5-N1"][..], hard.map(|moves| moves + 2)), (&[], hard), (&["N1-M5", "M5-N1"], hard)]
    {
        game.handle(Command::PlaySolo);
        let moves = detour.iter().map(|&played| played.to_owned()).chain(route.clone());
        moves.for_each(|played| game.intend(Intent::Typed(played)));
        assert!(game.status().starts_with("You made it! All ten home"));
        assert_eq!(game.solo_targets(), Some([best, hard]));
    }
    assert_eq!(tab.open("").statistics().played(), 0);
}
