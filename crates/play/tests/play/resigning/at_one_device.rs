//! Among people at one device, a duel is lost, and in a crowd a camper takes the seat.

use tamarack_engine::{Rules, Seat};
use tamarack_play::app::Event;
use tamarack_play::notation::link::Link;
use tamarack_table::Match;

use super::{at_table, make_moves, match_of, places, race_to_end};
use crate::support::*;

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[2];

/// Bo has resigned after Ann's first move.
fn without_bo(tab: &Tab) -> Game {
    let mut game = at_table(tab, &match_of(&["Ann", "Bo", "Cy"], Rules::default()));
    make_moves(&mut game, 1);
    assert!(game.resign().starts_with("Does Bo give up? Chipmunk takes over Bo's marbles"));
    game
}

fn names(game: &Game) -> String {
    english(game.scoreboard().players.iter().map(|player| &player.name))
}

#[test]
fn the_person_on_turn_loses_a_duel_and_the_table_counts_it() {
    let mut game = at_table(&Tab::default(), &match_of(&["Ann", "Bo"], Rules::default()));
    make_moves(&mut game, 1);
    assert!(game.resign().starts_with("Does Bo give up? The game ends here. Ann wins."));
    game.assert_status_starts("Ann wins. Bo gave up.");
    assert_eq!(places(&game), ["1. Ann", "2. Bo gave up"]);
    assert!(english(&game.result().figures).ends_with("Ann 1, Bo 0"));
    assert!(game.finished_games()[0].contains("Ann won"));
}

#[test]
fn of_two_teams_the_other_wins_and_of_three_a_camper_becomes_a_partner() {
    let teams = Rules { teams: true, ..Rules::default() };
    let mut game = at_table(&Tab::default(), &match_of(&["Ann", "Bo", "Cy", "Di"], teams));
    game.resign();
    game.assert_status_starts("Bo and Di win. Ann gave up.");
    assert_eq!(places(&game), ["1. Bo", "1. Di", "2. Ann gave up", "2. Cy"]);

    let mut game = at_table(&Tab::default(), &match_of(&["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], teams));
    game.resign();
    assert_eq!(names(&game), "Chipmunk Bo Cy Di Ed Flo");
}

#[test]
fn with_two_colours_each_both_are_given_up() {
    let teams = Rules { teams: true, ..Rules::default() };
    let table = match_of(&["Ann", "Bo", "Cy", "Easy", "Easy", "Easy"], teams);
    let table = Match::new(table.variant(), ANN, table.seating().clone().with_two_colours_each());
    let tab = Tab::default();
    let mut game = at_table(&tab, &table);
    make_moves(&mut game, 3);
    assert!(game.resign().starts_with("Does Ann give up?"));
    let mut game = tab.open("");
    assert_eq!(names(&game), "Chipmunk Bo Cy Chipmunk Bo Cy");
    make_moves(&mut game, 4);
    assert_eq!(Link::read(&game.share()).unwrap().unwrap().resignations.hand_overs.len(), 2);
}

#[test]
fn in_a_crowd_a_camper_plays_on_and_undo_stops_at_the_resignation() {
    let tab = Tab::default();
    let mut game = without_bo(&tab);
    assert!(!game.offers(Tool::Undo));
    assert_eq!(game.session().open_position(), None);
    make_moves(&mut game, 1);

    let mut game = tab.open("");
    assert_eq!(names(&game), "Ann Chipmunk Cy");
    game.assert_status_has("Bo gave up, and Chipmunk took over.");
    make_moves(&mut game, 1);
    game.press(Tool::Undo);
    assert!(!game.offers(Tool::Undo));
    assert_eq!(game.table().turns().len(), 2);
}

#[test]
fn while_a_camper_thinks_it_is_the_next_person_who_resigns_and_the_last_ends_the_game() {
    let tab = Tab::default();
    let mut game = without_bo(&tab);
    make_moves(&mut game, 3);
    assert!(game.resign().starts_with("Does Cy give up?"));
    assert!(game.resign().starts_with("Does Ann give up? The game ends here."));
    game.assert_status_starts("Ann gave up.");
    assert_eq!(places(&game), ["1. Ann gave up", "2. Cy gave up", "3. Bo gave up"]);
    assert!(game.finished_games()[0].contains("given up"));
    assert_eq!(tab.profile().statistics(), &Default::default());
}

#[test]
fn a_win_after_somebody_left_counts_for_the_same_table_and_all_play_again() {
    let mut game = without_bo(&Tab::default());
    race_to_end(&mut game, ANN);
    assert_eq!(places(&game), ["1. Ann", "2. Cy", "3. Bo gave up"]);
    assert!(english(&game.result().figures).ends_with("Ann 1, Bo 0, Cy 0"));
    game.press(InGame::PlayAgain);
    assert_eq!(names(&game), "Ann Bo Cy");
}

#[test]
fn the_win_of_a_camper_that_stands_in_is_not_that_of_whoever_left() {
    let mut game = without_bo(&Tab::default());
    race_to_end(&mut game, BO);
    game.assert_status_starts("Chipmunk wins.");
    assert_eq!([&places(&game)[0], &places(&game)[3]], ["1. Chipmunk", "4. Bo gave up"]);
    assert!(english(&game.result().figures).ends_with("Ann 0, Bo 0, Cy 0"));
    assert!(game.finished_games()[0].contains("Chipmunk won"));
}

#[test]
fn restart_asks_and_gives_the_seat_back() {
    let mut game = without_bo(&Tab::default());
    game.press(Tool::Restart);
    game.press(InConfirm::Confirm);
    assert_eq!(names(&game), "Ann Bo Cy");
}

#[test]
fn another_tab_sees_the_camper_take_the_seat() {
    let tab = Tab::default();
    let mut first = at_table(&tab, &match_of(&["Ann", "Bo", "Cy"], Rules::default()));
    let mut second = tab.another().open("");
    second.continue_game(&first.save().id);
    first.resign();
    second.send(Event::StorageChanged(None));
    assert_eq!(names(&second), "Chipmunk Bo Cy");
    assert_eq!(second.question(), None);
}

#[test]
fn while_playing_on_for_places_the_win_stands_and_whoever_is_home_cannot_resign() {
    let mut game = at_table(&Tab::default(), &match_of(&["Ann", "Bo", "Cy"], Rules::default()));
    race_to_end(&mut game, ANN);
    game.press(InGame::PlayOn);
    game.resign();
    game.assert_status_starts("Ann wins. Bo gave up.");
    assert_eq!(places(&game), ["1. Ann", "2. Cy", "3. Bo gave up"]);
    assert_eq!(game.finished_games().len(), 1);

    let mut game = at_table(&Tab::default(), &match_of(&["Ann", "Easy", "Easy"], Rules::default()));
    race_to_end(&mut game, ANN);
    game.press(InGame::PlayOn);
    assert!(!game.offers(Tool::Resign));
}

#[test]
fn a_review_names_the_camper_from_the_resignation_on() {
    let mut game = at_table(&Tab::default(), &match_of(&["Ann", "Bo", "Cy"], Rules::default()));
    make_moves(&mut game, 4);
    game.resign();
    make_moves(&mut game, 2);
    game.menu(Tool::Review);
    game.press(InReview::Seek(1));
    game.assert_status_has("Bo ");
    for _ in 0..3 {
        game.press(InReview::NextMove);
    }
    game.assert_status_has("Chipmunk ");
    game.press(InReview::Seek(0));
    game.press(Tool::MoveList);
    assert_eq!(english(game.view().page.moves.iter().map(|listed| &listed.mover)), "Ann Bo Cy Ann Chipmunk Cy");
}
