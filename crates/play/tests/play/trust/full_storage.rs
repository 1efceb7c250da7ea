//! Storage that is full or blocked, and very many games.

use tamarack_engine::Level;
use tamarack_play::app::NoticeAction;
use tamarack_table::Holder;

use super::scenes::*;
use crate::support::*;

#[test]
fn a_win_with_no_room_keeps_the_save_and_is_stored_once_there_is_room() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &last_moves());
    tab.fill(0);
    game.write("E5-D1");
    assert_eq!(notice_ids(&game), ["storage-unavailable"]);
    assert!(tab.get("game.a").is_some());

    let mut game = tab.open("");
    assert_eq!(imported(&game.export()).tally(Level::Easy).won, 1);
    tab.device.room.set(None);
    hear_news(&mut game);
    assert_eq!(tab.get("game.a"), None);
    assert_eq!(tab.profile().games().finished().len(), 1);
    assert_eq!(tab.tally(Level::Easy).won, 1);
    assert_eq!(notice_ids(&game), [""; 0]);
}

#[test]
fn with_any_amount_of_room_a_won_game_stays_on_the_device_in_one_form_or_the_other() {
    for spare in (0..1200).step_by(40) {
        let tab = Tab::default();
        let mut game = tab.continue_from("a", &last_moves());
        tab.fill(spare);
        game.write("E5-D1");
        let is_put_away = tab.get("finished.a").is_some() && tab.get("result.a").is_some();
        assert_ne!(is_put_away, tab.get("game.a").is_some(), "with {spare} bytes");
    }
}

#[test]
fn moves_with_no_room_survive_a_reload_with_a_notice_and_are_exported() {
    let tab = Tab::default();
    let mut game = new_game(&tab);
    game.round();
    tab.fill(0);
    game.rounds(2);
    let moves = game.moves();

    let mut game = tab.open("");
    assert_eq!(game.moves(), moves);
    assert_eq!(notice_ids(&game), ["storage-unavailable"]);
    assert_eq!(stored_moves(&imported(&game.export())), [moves]);
}

#[test]
fn two_tabs_that_play_on_with_no_room_both_keep_their_moves() {
    let tab = Tab::default();
    let mut first = new_game(&tab);
    first.round();
    let id = first.save().id;
    tab.fill(0);
    first.write("N2-M6");
    let waiting = first.moves();
    first.menu(InMenu::Settings);

    tab.device.room.set(None);
    let mut second = tab.another().open("");
    second.continue_game(&id);
    second.write("N3-M7");

    first.press(InSettings::Export);
    assert_eq!(stored_moves(&imported(&sheet!(first, Export).text)), [waiting.clone(), second.moves()]);
    assert_eq!(stored_moves(&tab), [waiting, second.moves()]);
}

#[test]
fn a_game_stays_on_the_board_when_storage_is_blocked_in_the_middle_of_it() {
    let tab = Tab::default();
    let mut game = new_game(&tab);
    game.round();
    tab.device.is_blocked.set(true);
    game.round();
    assert_eq!(game.record().moves.len(), 4);
    assert_eq!(notice_ids(&game), ["storage-unavailable"]);
    assert_eq!(stored_moves(&imported(&game.export())), [game.moves()]);
}

#[test]
fn the_201st_finished_game_drops_none_and_the_score_rises() {
    let tab = Tab::default();
    let people = [Holder::Person; 2];
    let mut game = open_at_table(&tab, &last_moves(), &people);
    game.write("E5-D1");
    let (first_id, finished) = (game.save().id.clone(), tab.get(&format!("finished.{}", game.save().id)).unwrap());
    for number in 1..200 {
        tab.set(&format!("finished.copy{number}"), &finished.replace(&first_id, &format!("copy{number}")));
    }
    let mut game = open_at_table(&tab.another(), &last_moves(), &people);
    game.write("E5-D1");
    assert_eq!(english(&game.result().figures), "Wins at this table: Red 201, Blue 0");
    assert_eq!(tab.profile().games().finished().len(), 201);
}

#[test]
fn when_room_runs_short_the_player_is_asked_and_offered_an_export() {
    let tab = Tab::default();
    tab.continue_from("old", &last_moves()).write("E5-D1");
    let mut game = tab.another().continue_from("new", &last_moves());
    tab.fill(0);
    game.write("E5-D1");
    game.press(NoticeAction::MakeRoom);
    assert!(game.offers(InMakeRoom::Export));
    game.press(InMakeRoom::RemoveFinished("old".to_owned()));
    assert!(tab.get("finished.old").is_some());
    game.press(InConfirm::Confirm);
    assert_eq!(tab.get("finished.old"), None);
    assert!(tab.get("result.old").is_some());
}

#[test]
fn a_smaller_file_is_imported_into_full_storage_and_a_larger_one_changes_nothing() {
    let small = Tab::default();
    small.save("a", &last_moves());
    let large = Tab::default();
    for id in ["b", "c", "d"] {
        large.save(id, &last_moves());
    }
    let (small_file, large_file) = (small.open("").export(), large.open("").export());

    small.fill(0);
    let before = small.stored();
    assert!(small.open("").import(&large_file).contains("storage is full"));
    assert_eq!(small.stored(), before);

    large.fill(0);
    assert_eq!(large.open("").import(&small_file), "Imported.");
    assert_eq!(large.stored(), before);
}
