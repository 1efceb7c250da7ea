//! When the network, the server or its database fails.

use std::fs;

use serde_json::{Value, json};
use tamarack_play::app::Event;
use tamarack_play::board::motion::Speed;
use tamarack_play::context::Effect;
use tamarack_play::online::{SocketNews, SocketOrder};
use tamarack_play::profile::settings::Setting;
use tamarack_protocol::{News, Phrase};

use super::browser::*;
use super::world::World;

const MIA: usize = 0;
const TOM: usize = 1;

#[tokio::test]
async fn a_socket_that_only_looks_open_is_noticed_within_seconds_and_the_page_catches_up() {
    let mut world = World::duel().await;
    world.pages[TOM].is_cut_off = true;
    world.play(1).await;
    world.pass(10_000).await;
    assert!(!world[TOM].race().is_connected);
    world[TOM].assert_status_has("No connection.");

    world.pages[TOM].is_cut_off = false;
    world.pass(2500).await;
    world[TOM].assert_status_starts("Your move.");
}

#[tokio::test]
async fn a_page_that_becomes_visible_asks_at_once() {
    let mut world = World::duel().await;
    world[TOM].set_visible(false);
    world.deliver().await;
    world.pages[TOM].is_cut_off = true;
    world.play(1).await;
    world.pages[TOM].is_cut_off = false;
    world[TOM].set_visible(true);
    world.deliver().await;
    world[TOM].assert_status_starts("Your move.");

    world.pages[TOM].is_cut_off = true;
    world[TOM].send(Event::NetworkChanged);
    world.pass(2000).await;
    assert!(!world[TOM].race().is_connected);
}

#[tokio::test]
async fn a_move_without_a_connection_shows_outlasts_a_reload_and_arrives_from_any_screen() {
    let mut world = World::duel().await;
    world.kill_server().await;
    world[MIA].write("N1-M5");
    world.reload(MIA);
    world.pass(2000).await;
    assert_eq!(world[MIA].moves(), "N1-M5");
    world[MIA].assert_status_has("Your move is on its way.");

    world.go_to(MIA, "");
    world.start_server().await;
    world.pass(3000).await;
    assert_eq!(world[TOM].moves(), "N1-M5");
    assert!(!world.pages[MIA].tab.stored().keys().any(|name| name.contains(" move.")));
}

#[tokio::test]
async fn only_one_move_can_be_on_its_way() {
    let mut world = World::new(1).await;
    let mia = world.invite("Mia").await;
    world[mia].press(AtTable::ChangeSeat(tamarack_engine::Seat::ALL[3]));
    world[mia].press(InChair::Seat(tamarack_protocol::Occupant::Companion));
    world[mia].close_sheets();
    world.deliver().await;
    world[mia].write("N1-M5");
    world[mia].write("D1-E5");
    assert_eq!(world[mia].moves(), "N1-M5");
    world.deliver().await;
    world[mia].write("D1-E5");
    world.deliver().await;
    assert_eq!(world[mia].followed().unwrap().game.turns().len(), 2);
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_slides_back_with_the_reason_and_play_goes_on_later() {
    let mut world = World::duel().await;
    world[MIA].choose(Setting::Speed(Speed::Normal));
    let file = world.database_file();
    let aside = file.with_extension("aside");
    fs::rename(&file, &aside).unwrap();
    world[MIA].write("N1-M5");
    world[MIA].wait(5000.0);
    world.deliver().await;
    assert_eq!((world[MIA].moves(), world[TOM].moves()), (String::new(), String::new()));
    world[MIA].assert_status_has("Your move was not made. The server cannot save anything");
    world[MIA].wait(30.0);
    assert!(world[MIA].view().picture.raised.is_some());

    fs::rename(&aside, &file).unwrap();
    world[MIA].write("N1-M5");
    world.deliver().await;
    assert_eq!(world[TOM].moves(), "N1-M5");
}

#[tokio::test]
async fn after_thirty_missed_moves_only_the_last_round_flies() {
    let mut world = World::table_for(3, |_| {}).await;
    let watcher = world.follow_link_of(MIA).await;
    world[watcher].choose(Setting::Speed(Speed::Normal));
    world.pages[watcher].is_cut_off = true;
    world.play(30).await;
    world.pages[watcher].is_cut_off = false;
    world[watcher].send(Event::NetworkChanged);
    world.deliver().await;
    let timeline = &world[watcher].session().timeline;
    assert_eq!((timeline.shown_turns().len(), timeline.turns().len()), (28, 30));
}

#[tokio::test]
async fn news_that_changes_no_position_leaves_the_marble_in_hand() {
    let mut world = World::duel().await;
    world[MIA].tap("N1");
    world[TOM].set_visible(false);
    world.break_socket(MIA);
    world.pass(1000).await;
    assert!(world[MIA].race().racers[1].is_away);
    assert_eq!(world[MIA].held().as_deref(), Some("N1"));
}

#[tokio::test]
async fn a_server_that_is_down_disturbs_no_other_game() {
    let mut world = World::duel().await;
    world.kill_server().await;
    world.go_to(MIA, "");
    world[MIA].press(AtHome::Play);
    world[MIA].rounds(2);
    let before = world[MIA].view().page;
    world.pass(20_000).await;
    assert_eq!(world[MIA].view().page, before);
}

#[tokio::test]
async fn a_page_that_is_too_old_says_so_stops_asking_and_loses_nothing() {
    let mut world = World::duel().await;
    world.pages[MIA].is_cut_off = true;
    world[MIA].write("N1-M5");
    let hear = |game: &mut Game, message: &str| game.send(Event::Socket(SocketNews::Message(message.to_owned())));
    hear(&mut world[MIA], r#"{"type": "weather", "rain": true}"#);
    assert!(world[MIA].race().is_connected);

    hear(&mut world[MIA], r#"{"type": "refused", "cause": "other-version", "more": 1}"#);
    world[MIA].assert_status_has("too old");
    assert_eq!(world[MIA].effects.last(), Some(&Effect::Socket(SocketOrder::Close)));
    assert_eq!(world[MIA].view().wake_at, None);

    world.pages[MIA].is_cut_off = false;
    world.reload(MIA);
    world.deliver().await;
    assert_eq!(world[TOM].moves(), "N1-M5");
}

/// The page hears of its table's next state, with a change that a later server might make.
fn hear_changed_table(game: &mut Game, change: impl FnOnce(&mut Value)) {
    let mut snapshot = game.followed().unwrap().snapshot.clone();
    snapshot.table.number += 1;
    let mut news = json!(News::Table(snapshot));
    change(&mut news["table"]);
    game.send(Event::Socket(SocketNews::Message(news.to_string())));
}

#[tokio::test]
async fn a_phrase_or_a_badge_of_a_later_release_is_passed_over() {
    let mut world = World::duel().await;
    hear_changed_table(&mut world[MIA], |table| {
        table["said"] = json!({ "seat": 3, "phrase": "well-played", "at": 1 });
        table["chairs"][1]["person"] = json!({ "name": "Tim", "badge": "paddle" });
    });
    assert_eq!(english([&world[MIA].race().racers[1].standing.name]), "Tim");
    world[MIA].assert_status_starts("Your move.");
}

#[tokio::test]
async fn a_table_that_cannot_be_understood_fails_alone() {
    for (field, value) in [("result", json!({ "cause": "agreed", "winners": [] })), ("moves", json!("N1-I5"))] {
        let mut world = World::duel().await;
        hear_changed_table(&mut world[MIA], |table| table[field] = value);
        world[MIA].assert_status_has("too old");
        assert!(!world[MIA].can_move() && world[MIA].race().is_connected);

        world[MIA].go_home();
        world[MIA].press(AtHome::Friends);
        world[MIA].press(InFriends::Invite);
        world.deliver().await;
        world[MIA].assert_status_starts("Invite your friends");
    }
}

#[tokio::test]
async fn a_phrase_without_an_answer_is_not_sent_again() {
    for does_socket_break in [false, true] {
        let mut world = World::duel().await;
        world.pages[MIA].is_cut_off = true;
        world[MIA].press(AtTable::Say);
        world[MIA].press(InSay::Say(Phrase::Hello));
        world.deliver().await;
        world.pages[MIA].is_cut_off = false;
        if does_socket_break {
            world.break_socket(MIA);
        }
        world.pass(10_000).await;
        assert!(world[MIA].race().is_connected);
        assert_eq!(world[TOM].followed().unwrap().table().said, None);
    }
}
