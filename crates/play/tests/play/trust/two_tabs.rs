//! One game in two tabs, and links that open new ones.

use tamarack_engine::Level;
use tamarack_play::app::Event;
use tamarack_play::context::Effect;
use tamarack_play::context::framing::ToHost;
use tamarack_table::Holder;

use super::scenes::*;
use crate::support::*;

/// The same game against Easy in two tabs, after one round.
fn in_two_tabs(tab: &Tab) -> (Game, Game) {
    let mut first = new_game(tab);
    first.round();
    let mut second = tab.another().open("");
    second.continue_game(&first.save().id);
    (first, second)
}

#[test]
fn the_other_tab_follows_and_only_the_one_last_played_in_runs_the_campers() {
    let tab = Tab::default();
    let (mut first, mut second) = in_two_tabs(&tab);
    second.write("N2-M6");
    hear_news(&mut first);
    assert_eq!(first.moves(), second.moves());
    assert_eq!(first.question(), None);
    second.round();

    // This one has had no news of the camper's reply.
    first.write("N3-M7");
    hear_news(&mut second);
    assert_eq!(second.record().moves.len(), 5);
    assert!(first.question().is_some() && second.question().is_none());
    assert_eq!(stored_moves(&tab), [first.moves()]);
}

#[test]
fn a_result_that_two_tabs_show_counts_once() {
    let tab = Tab::default();
    let mut first = tab.continue_from("a", &last_moves());
    let mut second = tab.another().open("");
    second.continue_game("a");
    second.write("E5-D1");
    first.send(Event::Visible(true));
    assert_eq!(first.result().ranking, second.result().ranking);
    assert_eq!(tab.tally(Level::Easy).won, 1);
    assert_eq!(first.unfinished_games(), [""; 0]);
    assert_eq!(first.finished_games().len(), 1);
}

#[test]
fn a_tab_that_was_left_behind_shares_the_newest_position() {
    let tab = Tab::default();
    let mut first = new_game_by_link(&tab);
    first.write("N1-M5");
    let id = first.save().id;
    let mut second = tab.another().open(&reply(&first.share(), "D1-E5"));
    second.write("N2-M6");

    first.continue_game(&id);
    assert_eq!(read_link(&first.share()).record, second.record());
    assert_eq!(stored_moves(&tab), ["N1-M5 D1-E5 N2-M6"]);
}

#[test]
fn a_tab_that_was_left_behind_does_not_make_a_finished_game_unfinished() {
    let tab = Tab::default();
    let mut first = tab.open(&link_to(&last_moves()));
    first.write("E5-E4");
    let id = first.save().id;
    tab.another().open(&reply(&first.share(), "M5-N1"));

    first.continue_game(&id);
    first.share();
    assert_eq!(first.moves(), "E5-E4 M5-N1");
    assert_eq!(stored_moves(&tab), [""; 0]);
    assert_eq!(tab.profile().games().finished().len(), 1);
}

#[test]
fn a_friends_link_is_listed_before_any_move() {
    let mut sender = new_game_by_link(&Tab::default());
    sender.write("N1-M5");
    let tab = Tab::default();
    tab.open(&sender.share());
    assert_eq!(stored_moves(&tab), ["N1-M5"]);
}

#[test]
fn reloading_a_tab_does_not_bring_back_a_move_that_another_has_undone() {
    let tab = Tab::default();
    let mut first = new_game_by_link(&tab);
    first.write("N1-M5");
    let address = format!("#{}", first.view().fragment.unwrap());
    let mut second = tab.another().open("");
    second.continue_game(&first.save().id);
    second.press(Tool::Undo);

    let first = tab.open(&address);
    assert_eq!(first.moves(), "");
    assert_eq!(notice_ids(&first), [""; 0]);
}

#[test]
fn a_clock_that_was_set_back_lets_no_reload_overwrite_other_moves() {
    let tab = Tab::default();
    tab.device.clock.set(1_000_000);
    let (_first, mut second) = in_two_tabs(&tab);
    tab.device.clock.set(0);
    second.press(Tool::Undo);
    second.write("N3-M7");
    assert_eq!(tab.open("").moves(), "N3-M7");
}

#[test]
fn a_game_that_another_tab_has_removed_leaves_the_board_with_a_notice() {
    let tab = Tab::default();
    let (mut first, mut second) = in_two_tabs(&tab);
    second.go_home();
    second.remove_game(&first.save().id);
    first.write("N2-M6");
    assert!(first.is_at_home());
    assert_eq!(notice_ids(&first), ["game-is-gone"]);
    assert!(first.effects.iter().any(|effect| matches!(effect, Effect::Tell(ToHost::End { .. }))));
}

#[test]
fn the_score_in_a_result_follows_a_game_that_ends_in_another_tab() {
    let tab = Tab::default();
    let mut first = open_at_table(&tab, &last_moves(), &[Holder::Person; 2]);
    first.write("E5-D1");
    open_at_table(&tab.another(), &last_moves(), &[Holder::Person; 2]).write("E5-D1");
    hear_news(&mut first);
    assert_eq!(english(&first.result().figures), "Wins at this table: Red 2, Blue 0");
}

#[test]
fn a_tab_with_no_news_follows_a_game_to_its_second_ending() {
    let tab = Tab::default();
    let mut first = open_at_table(&tab, &last_moves(), &[Holder::Person; 2]);
    first.write("E5-D1");
    first.press(Tool::Undo);
    let mut second = tab.another().open("");
    second.continue_game(&first.save().id);
    second.write("E5-E4");
    second.write("M5-N1");
    first.wait(10.0);
    assert_eq!(first.moves(), "E5-E4 M5-N1");
}

#[test]
fn a_game_that_was_given_up_in_another_tab_does_not_come_back_with_a_reload() {
    let tab = Tab::default();
    let mut game = new_game(&tab);
    game.rounds(10);
    tab.another().open("").remove_game(&game.save().id);
    let returning = tab.open("");
    assert!(returning.is_at_home());
    assert_eq!(notice_ids(&returning), ["game-is-gone"]);
    assert_eq!(stored_moves(&tab), [""; 0]);
}
