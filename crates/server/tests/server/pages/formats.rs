//! What a device has stored of online play must open in every later release.

use serde_json::Value;
use tamarack_play::app::Event;
use tamarack_play::context::Effect;
use tamarack_play::online::{SocketNews, SocketOrder};

use super::browser::*;

/// All of Mia's storage. She has lost to Tom on time, and her first move of the rematch is on its way.
const STORAGE: &str = include_str!("../../../../../tests/samples/v3/online-storage.json");
const LINK: &str = include_str!("../../../../../tests/samples/v3/link-out-of-time.txt");

#[test]
fn the_key_the_table_the_move_on_its_way_and_the_finished_game_open() {
    let tab = Tab::default();
    *tab.device.values.borrow_mut() = serde_json::from_str(STORAGE).unwrap();
    let stored_key = tab.device.values.borrow()[&format!("tamarack-online.{SITE} key")].clone();
    let mut game = tab.open_visit(&visit(""));
    assert_eq!(game.notices(), [""; 0]);
    let finished = &game.profile().games().finished()[0];
    assert_eq!(finished.resignations.out_of_time, [Default::default()]);
    let table = game.app.context().online.live_tables()[0];
    assert_eq!((table.table().round, table.table().moves.len()), (2, 1));
    assert!(table.pending_path().is_some());

    game.send(Event::Socket(SocketNews::Opened));
    let hello = game.effects.iter().find_map(|effect| match effect {
        Effect::Socket(SocketOrder::Send(message)) => serde_json::from_str::<Value>(message).ok(),
        _ => None,
    });
    assert_eq!(hello.unwrap()["key"], serde_json::from_str::<Value>(&stored_key).unwrap()["value"]);
}

#[test]
fn a_link_to_a_game_that_was_lost_on_time_opens() {
    Tab::default().open(LINK.trim().trim_start_matches(SITE)).assert_status_has("time ran out");
}
