//! Reviewing a game, with a camper whose verdicts the test dictates.

use tamarack_play::app::Command;
use tamarack_play::focus::Order;
use tamarack_play::picture::Picture;
use tamarack_play::review::{Appraisal, Browse};
use tamarack_play::session::{Answer, Intent};
use tamarack_play::text::review::caption;

use crate::support::{Game, Playing, Tab, ladder};

fn reviewing(tab: &Tab) -> Game {
    let moves = "N1-M5 C1-D1 N2-M6 D1-E5 L1-L3 E5-E4 M5-L5 E4-E3 M6-L6 E3-E2 L5-K5 E2-E1";
    let mut game = tab.continue_from("a", &format!("{} ; {moves}", ladder()));
    game.handle(Command::Review(None));
    game
}

fn appraise(game: &mut Game, costs: &[u32]) {
    for &cost in costs {
        let appraisal = Appraisal { best: "I1-I7".parse().unwrap(), cost, needs: vec![3000, 2750] };
        game.intend(Intent::Answer(Box::new(game.question().unwrap()), Ok(Answer::Appraisal(appraisal))));
    }
}

#[test]
fn the_three_costliest_moves_and_the_best_moment_are_picked_out() {
    let mut game = reviewing(&Tab::default());
    appraise(&mut game, &[120, 210, 0, 150, 99, 150]);
    let moments: Vec<_> = game.review().unwrap().moments().iter().map(|moment| (moment.turn, moment.cost)).collect();
    assert_eq!(moments, [(2, Some(210)), (4, None), (6, Some(150)), (10, Some(150))]);
    game.handle(Command::Browse(Browse::Jump(Order::Next)));
    assert!(
        game.status().starts_with("Move 12. This cost about 2 moves: a chain of 3 hops was open."),
        "{}",
        game.status()
    );
    assert_eq!((Picture::reviewed(game.review().unwrap()).route.len(), game.question()), (4, None));
    assert_eq!(caption(game.review().unwrap()), "Blue leads by 2 moves");
}

#[test]
fn the_analysis_shows_progress_and_can_be_cancelled_and_resumed() {
    let mut game = reviewing(&Tab::default());
    appraise(&mut game, &[0, 0]);
    assert_eq!(caption(game.review().unwrap()), "Analysing: 2 of 6");
    assert!(game.review().unwrap().moments().is_empty(), "no moment is the best until the others are known");
    game.handle(Command::Browse(Browse::ToggleAnalysis));
    assert_eq!(game.question(), None);
    game.handle(Command::Browse(Browse::ToggleAnalysis));
    assert_eq!(game.question().unwrap().record.moves.len(), 4);
}

#[test]
fn playing_through_takes_time_even_at_instant_speed_and_stops_at_the_end() {
    let mut game = reviewing(&Tab::default());
    game.handle(Command::Browse(Browse::TogglePlaying));
    let mut ticks = 0;
    while game.session().is_animating() {
        game.intend(Intent::Tick(100.0));
        ticks += 1;
    }
    assert_eq!((ticks, game.review().unwrap().cursor(), game.review().unwrap().is_playing()), (60, 12, false));
}

#[test]
fn trying_again_keeps_the_game_under_way_but_counts_as_help() {
    let tab = Tab::default();
    let mut game = reviewing(&tab);
    let moves = game.session().history().line().len();
    game.handle(Command::Browse(Browse::Seek(2)));
    game.handle(Command::TryAgain);
    game.tap("I1 I7");
    assert_eq!(game.moves(), "N1-M5 C1-D1 I1-I7");
    let saves: Vec<_> =
        game.export().games.iter().map(|save| (save.source.word(), save.game.moves.len(), save.assisted)).collect();
    assert_eq!(saves, [("given", 3, false), ("menu", moves, true)]);
}
