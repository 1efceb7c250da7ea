//! The solo crossing.

use tamarack_engine::{Camper, Level, Limit};
use tamarack_play::screens::game::Phase;

use crate::support::{Game, InMenu, InPuzzles, Tab, Tool, english, screen};

fn targets(game: &Game) -> String {
    match screen!(game, Game).phase {
        Phase::Play(scoreboard) => english(&scoreboard.targets),
        Phase::Result(result) => english(&result.figures),
        Phase::HeadStart(_) => panic!("a crossing has no head start"),
    }
}

/// Begins a crossing, and lets Hard make its own. Returns Hard's moves.
fn begin(game: &mut Game) -> Vec<String> {
    game.go_home();
    game.menu(InMenu::Puzzles);
    game.press(InPuzzles::PlaySolo);
    let mut route = Vec::new();
    while let Some(question) = game.question() {
        let crossing = question.game.replay().unwrap();
        let chosen = Camper::from(Level::Hard).choose_move(&crossing, 0, Limit::Nodes(2_000)).unwrap().to_string();
        game.answer(&chosen);
        route.push(chosen);
    }
    route
}

#[test]
fn a_crossing_is_set_against_the_players_best_and_hards() {
    let tab = Tab::default();
    let mut game = tab.open("");
    for (detour, extra) in [(&["N1-M5", "M5-N1"][..], 2), (&[], 0), (&["N1-M5", "M5-N1"], 0)] {
        let route = begin(&mut game);
        for played in detour.iter().copied().chain(route.iter().map(String::as_str)) {
            game.write(played);
        }
        game.assert_status_starts("You made it! All ten home");
        assert_eq!(
            targets(&game),
            format!("Your best {} · Hard {} · Best possible 27", route.len() + extra, route.len())
        );
    }
    assert_eq!(tab.open("").profile().statistics().played(), 0);
    game.reset_statistics();
    assert_eq!(targets(&tab.open("")), "Best possible 27");
}

#[test]
fn a_crossing_with_an_undo_sets_no_record() {
    let mut game = Tab::default().open("");
    let route = begin(&mut game);
    game.write("n1 m5");
    game.press(Tool::Undo);
    for played in &route {
        game.write(played);
    }
    assert_eq!(game.remarks(), "A win with help, such as Hint or Undo, sets no record.");
    assert_eq!(game.profile().statistics().solo, None);
}
