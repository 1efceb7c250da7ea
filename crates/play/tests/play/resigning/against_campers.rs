//! Against campers, resigning ends the game as giving up.

use tamarack_engine::Level;
use tamarack_play::app::Event;
use tamarack_play::context::Effect;
use tamarack_play::context::framing::ToHost;
use tamarack_play::profile::settings::Setting;
use tamarack_play::profile::statistics::Verdict;

use super::{make_moves, places};
use crate::support::*;

fn after_rounds(tab: &Tab, rounds: usize) -> Game {
    let mut game = tab.open("");
    game.press(AtHome::Play);
    make_moves(&mut game, 2 * rounds);
    game
}

#[test]
fn it_asks_first_and_names_the_streak_and_the_rating_at_stake() {
    let tab = Tab::default();
    tab.continue_from("won", &last_moves()).tap("E5 D1");
    let mut game = after_rounds(&tab.another(), 10);
    game.menu(Tool::Resign);
    game.close_sheets();
    game.assert_status_starts("Your move");

    let question = game.resign();
    assert!(question.starts_with("Give up this game? The game ends here. Chipmunk wins."), "{question}");
    assert!(question.contains("streak of 1 win") && question.contains("rating"), "{question}");
    game.assert_status_starts("You gave up. Chipmunk wins.");
    let tally = tab.tally(Level::Easy);
    assert_eq!((tally.won, tally.lost, tally.given_up, tally.streak), (1, 0, 1, 0));
    assert_eq!(game.result().figures.unwrap().id, "rating-change");
}

#[test]
fn before_the_tenth_move_it_costs_nothing() {
    let tab = Tab::default();
    let mut game = after_rounds(&tab, 9);
    assert!(!game.resign().contains("rating"));
    assert_eq!(tab.tally(Level::Easy).games(), 0);
    assert_eq!(game.result().remarks[0].id, "given-up-early");
}

#[test]
fn the_game_is_kept_as_finished_and_can_be_reviewed_but_not_taken_up_again() {
    for rounds in [0, 10] {
        let tab = Tab::default();
        after_rounds(&tab, rounds).resign();
        let mut game = tab.open("");
        game.assert_status_starts("You gave up.");
        assert!([Tool::Undo, Tool::Redo, Tool::Resign].into_iter().all(|tool| !game.offers(tool)));
        assert_eq!(game.unfinished_games(), [""; 0]);
        assert_eq!(game.finished_games(), [format!("2 players, Easy, given up at move {}", rounds + 1)]);

        let id = game.save().id;
        game.menu(InMenu::YourGames);
        game.press(InGames::Review(id));
        game.try_press(InReview::Seek(2 * rounds));
        game.assert_status_starts("You gave up.");
    }
}

#[test]
fn play_again_and_restart_begin_afresh_and_count_nothing_twice() {
    let ways: [fn(&mut Game); 2] = [|game| game.press(InGame::PlayAgain), Game::restart];
    for begin_again in ways {
        let tab = Tab::default();
        let mut game = after_rounds(&tab, 10);
        game.resign();
        begin_again(&mut game);
        game.assert_status_starts("Your move");
        assert_eq!((game.finished_games().len(), tab.tally(Level::Easy).given_up), (1, 1));
    }
}

#[test]
fn against_several_campers_the_leader_who_resigns_is_last_and_the_host_hears_of_a_loss() {
    let mut game = Tab::default().open("players=3");
    game.tap("O1 M7");
    game.try_press(Tool::EndTurn);
    assert!(game.question().is_some());
    game.resign();
    assert_eq!(game.question(), None);
    assert_eq!(places(&game)[2], "3. You gave up");

    let result = Verdict::Lost;
    assert!(game.effects.contains(&Effect::Tell(ToHost::End { result })));
    assert!(game.effects.contains(&Effect::Tell(ToHost::Result { result, camper: Some(1), moves: 1, place: 3 })));
}

#[test]
fn after_an_undone_win_the_first_result_stands() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &last_moves());
    game.tap("E5 D1");
    game.press(Tool::Undo);
    assert!(!game.resign().contains("rating"));
    assert_eq!(game.result().remarks[0].id, "first-result-stands");
    let tally = tab.tally(Level::Easy);
    assert_eq!((tally.won, tally.given_up, game.finished_games().len()), (1, 0, 2));
}

#[test]
fn another_tab_follows_and_its_own_question_closes() {
    let tab = Tab::default();
    let mut first = after_rounds(&tab, 10);
    let mut second = tab.another().open("");
    second.continue_game(&first.save().id);
    second.menu(Tool::Resign);
    first.resign();
    second.send(Event::StorageChanged(None));
    assert_eq!(second.sheet(), None);
    second.assert_status_starts("You gave up.");
    assert_eq!((second.finished_games().len(), tab.tally(Level::Easy).given_up), (1, 1));
}

#[test]
fn a_resignation_that_found_no_room_outlasts_a_reload() {
    let tab = Tab::default();
    let mut game = after_rounds(&tab, 10);
    tab.fill(0);
    game.resign();
    tab.device.room.set(None);
    tab.open("").assert_status_starts("You gave up.");
    assert_eq!((tab.profile().games().unfinished().len(), tab.tally(Level::Easy).given_up), (0, 1));
}

#[test]
fn it_is_not_offered_where_it_means_nothing() {
    assert!(!Tab::default().open("").offers(Tool::Resign));
    assert!(!Tab::default().open("puzzle=daily").offers(Tool::Resign));

    let tab = Tab::default();
    let solo = super::open_save(&tab, &tamarack_play::kinds::solo::begin(&tab));
    assert!(!solo.offers(Tool::Resign));

    let tab = Tab::default();
    tab.prefer(Setting::HeadStart(1));
    let mut game = after_rounds(&tab, 0);
    assert!(!game.offers(Tool::Resign));
    game.tap("N1 M5");
    assert!(game.offers(Tool::Resign));
}
