//! The solo crossing.

use tamarack_engine::{Camper, Level, Limit};
use tamarack_play::app::Action;
use tamarack_play::view::ScreenView;

use crate::support::{Game, Tab, english};

fn targets(game: &Game) -> String {
    match game.screen() {
        ScreenView::Play(view) => english(&view.targets),
        ScreenView::Result(view) => english(&view.figures),
        _ => String::new(),
    }
}

/// Begins a crossing, and lets Hard make its own. Returns Hard's moves.
fn begin(game: &mut Game) -> Vec<String> {
    game.send(Action::PlaySolo);
    let next = || {
        let chosen = Camper::from(Level::Hard)
            .choose_move(&game.app.question()?.game.replay().unwrap(), 0, Limit::Nodes(2_000))?
            .to_string();
        game.answer(&chosen);
        Some(chosen)
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn a_crossing_is_set_against_the_players_best_and_hards() {
    let tab = Tab::default();
    let mut game = tab.open("");
    for (detour, extra) in [(&["N1-M5", "M5-N1"][..], 2), (&[], 0), (&["N1-M5", "M5-N1"], 0)] {
        let route = begin(&mut game);
        detour.iter().copied().chain(route.iter().map(String::as_str)).for_each(|played| game.write(played));
        assert!(game.status().starts_with("You made it! All ten home"));
        assert_eq!(targets(&game), format!("Your best {} · Hard {} · Minimum 27", route.len() + extra, route.len()));
    }
    assert_eq!(tab.open("").app.profile.statistics().played(), 0);
    game.press([Action::Reset, Action::ConfirmReset]);
    assert_eq!(targets(&tab.open("")), "Minimum 27");
}

#[test]
fn a_crossing_with_an_undo_sets_no_record() {
    let mut game = Tab::default().open("");
    let route = begin(&mut game);
    game.write("n1 m5");
    game.send(Action::Undo);
    route.iter().for_each(|played| game.write(played));
    assert_eq!(
        (&*game.remarks(), game.app.profile.statistics().solo),
        ("With advice or an undo, a win sets no record.", None)
    );
}
