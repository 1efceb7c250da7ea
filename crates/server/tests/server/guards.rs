//! The limits on what a visitor may ask.

use std::net::IpAddr;
use std::time::Duration;

use tamarack_engine::Level;
use tamarack_protocol::{Act, Cause, Code, Command, MOST_BYTES, MOST_TABLES, Occupant, PassId, TableId, VERSION};
use tamarack_server::limits::{Limits, MOST_SPECTATORS, MOST_WATCHED, quota};

use crate::support::rules::{classic, for_players, seat};
use crate::support::{Client, Lake, duel, key, named, play, unlimited};

/// No quota fills up again during a test.
const NEVER: Duration = Duration::from_secs(3600);

fn address(text: &str) -> IpAddr {
    text.parse().unwrap()
}

fn invite(token: usize) -> Command {
    Command::Invite { token: token.to_string(), rules: classic(), who: named("Ann") }
}

fn watch(table: TableId) -> Command {
    Command::Watch { table, have: 0, aside: true }
}

fn guess() -> Command {
    Command::JoinByCode { code: Code::read("BBBBBB").unwrap(), who: named("Zoe") }
}

#[tokio::test]
async fn a_malformed_message_is_refused_with_its_id_and_the_next_is_heard() {
    let lake = Lake::on_sqlite();
    let mut ann = Client::visit(&lake.camp().await, "Ann").await;
    let table = ann.invite(classic()).await;
    let act = |fields: &str| format!(r#"{{"id":77,"type":"act","table":"{table}",{fields}}}"#);
    for text in ["", "hello", "[]", "{", r#"{"id":-1,"type":"ping"}"#, &"[".repeat(4000)] {
        ann.send(text).await;
        assert_eq!(ann.refusal().await, (None, Cause::Malformed), "{text}");
    }
    for text in [
        r#"{"id":77,"type":"list-tables"}"#,
        r#"{"id":77,"type":"watch","table":"1"}"#,
        r#"{"id":77,"type":"invite","token":"","rules":{"players":5}}"#,
        &act(r#""do":"move","step":0,"move":"Z99-A1""#),
        &act(r#""do":"move","step":0,"move":"é-A1""#),
        &act(r#""do":"resign","round":1,"seat":6"#),
        &act(r#""do":"seat","step":0,"seat":3,"occupant":{"camper":"99"}"#),
        &act(r#""do":"say","phrase":"my own words""#),
    ] {
        ann.send(text).await;
        assert_eq!(ann.refusal().await, (Some(77), Cause::Malformed), "{text}");
    }
    ann.send(&" ".repeat(MOST_BYTES + 1)).await;
    assert_eq!(ann.refusal().await, (None, Cause::TooLarge));
    ann.send(&act(r#""do":"start","fromALaterPage":true"#)).await;
    assert_eq!(ann.refreshed().await.turn, Some(seat(0)));
}

#[tokio::test]
async fn hello_comes_first_with_a_long_key_and_stays_with_it() {
    let lake = Lake::on_sqlite();
    let mut ann = Client::arrive(&lake.camp().await, address("192.0.2.1"), "Ann").unwrap();
    let hello = |version, key| Command::Hello { version, key };
    assert_eq!(ann.ask(invite(0)).await, Err(Cause::NoHello));
    assert_eq!(ann.ask(hello(VERSION, "k".repeat(31))).await, Err(Cause::NoHello));
    assert_eq!(ann.ask(hello(VERSION + 1, key("Ann"))).await, Err(Cause::OtherVersion));
    let mut ann = ann.greeted().await.greeted().await;
    assert_eq!(ann.ask(hello(VERSION, key("Ben"))).await, Err(Cause::NoHello));
}

#[tokio::test]
async fn whoever_sends_too_fast_is_refused_alone() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp_with(Limits { messages: quota(3, NEVER), ..unlimited() }).await;
    let mut zoe = Client::visit(&camp, "Zoe").await;
    for answer in [Ok(vec![]), Ok(vec![]), Err(Cause::TooFast)] {
        assert_eq!(zoe.ask(Command::Ping).await, answer);
    }
    Client::visit(&camp, "Ann").await.invite(classic()).await;
}

#[tokio::test]
async fn connections_are_limited_for_each_address_and_in_all() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp_with(Limits { connections: 5, connections_per_address: 2, ..unlimited() }).await;
    let arrive = |from| Client::arrive(&camp, address(from), "Ann");
    let mut open = Vec::new();
    for from in ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8::2"] {
        open.push(arrive(from).unwrap());
    }
    for from in ["192.0.2.1", "2001:db8::3"] {
        assert_eq!(arrive(from).err(), Some(Cause::Crowded));
    }
    open.push(arrive("2001:db8:0:1::1").unwrap());
    assert_eq!(arrive("192.0.2.2").err(), Some(Cause::Crowded));
    open.remove(0);
    assert!(arrive("192.0.2.1").is_ok());
}

#[tokio::test]
async fn tries_and_new_tables_are_limited_for_each_address() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp_with(Limits { tries: quota(2, NEVER), new_tables: quota(1, NEVER), ..unlimited() }).await;
    let use_pass = || Command::UsePass { pass: PassId::from_bytes([0; 12]) };
    let mut zoe = Client::visit(&camp, "Zoe").await;
    assert_eq!(zoe.ask(guess()).await, Err(Cause::NoSuchCode));
    assert_eq!(zoe.ask(use_pass()).await, Err(Cause::NoSuchPass));
    zoe.ask(invite(0)).await.unwrap();
    let mut with_new_key = Client::visit(&camp, "Yan").await;
    for command in [guess(), use_pass(), invite(1), Command::Seek] {
        assert_eq!(with_new_key.ask(command).await, Err(Cause::TooManyTries));
    }
    let mut elsewhere = Client::arrive(&camp, address("192.0.2.1"), "Ann").unwrap().greeted().await;
    assert_eq!(elsewhere.ask(guess()).await, Err(Cause::NoSuchCode));
}

#[tokio::test]
async fn a_device_sits_at_so_many_tables_and_a_connection_watches_so_many() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut zoe = Client::visit(&camp, "Zoe").await;
    let mut makers = [Client::visit(&camp, "Ann").await, Client::visit(&camp, "Ben").await];
    for token in 0..MOST_WATCHED {
        let table = makers[token / MOST_TABLES].ask(invite(token)).await.unwrap()[0];
        zoe.ask(watch(table)).await.unwrap();
    }
    let [ann, _] = &mut makers;
    let one_more = Client::visit(&camp, "Cat").await.invite(classic()).await;
    assert_eq!(zoe.ask(watch(one_more)).await, Err(Cause::TooManyTables));
    assert_eq!(ann.ask(invite(MOST_TABLES)).await, Err(Cause::TooManyTables));
    assert_eq!(ann.join(one_more).await, Err(Cause::TooManyTables));
    assert_eq!(ann.ask(Command::Seek).await, Err(Cause::TooManyTables));
    let first = ann.ask(invite(0)).await.unwrap()[0];
    ann.ask(Command::Act { table: first, act: Act::Leave }).await.unwrap();
    ann.join(one_more).await.unwrap();
}

#[tokio::test]
async fn spectators_cannot_keep_a_player_out() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let table = Client::visit(&camp, "Ann").await.ask(invite(0)).await.unwrap()[0];
    let mut crowd = Vec::new();
    for _ in 0..MOST_SPECTATORS {
        let mut spectator = Client::visit(&camp, "Zoe").await;
        spectator.ask(watch(table)).await.unwrap();
        crowd.push(spectator);
    }
    assert_eq!(Client::visit(&camp, "Yan").await.ask(watch(table)).await, Err(Cause::Crowded));
    Client::visit(&camp, "Ann").await.watch(table).await;
}

#[tokio::test]
async fn a_class_of_forty_behind_one_address_fits_the_usual_limits() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp_with(Limits::default()).await;
    let mut class = Vec::new();
    for pair in 0..20 {
        let names = [format!("maker {pair}"), format!("guest {pair}")];
        let mut maker = Client::visit(&camp, &names[0]).await;
        let mut guest = Client::visit(&camp, &names[1]).await;
        // Everybody presses Invite, mistypes a code twice, looks for a stranger and opens a second tab.
        for (pupil, name) in [&mut guest, &mut maker].into_iter().zip(&names) {
            assert_eq!([pupil.ask(guess()).await, pupil.ask(guess()).await], [const { Err(Cause::NoSuchCode) }; 2]);
            pupil.ask(Command::Seek).await.unwrap();
            pupil.invite(classic()).await;
            class.push(Client::visit(&camp, name).await);
        }
        let code = maker.table().code.clone().unwrap();
        let table = guest.ask(Command::JoinByCode { code, who: named("Kim") }).await.unwrap()[0];
        guest.watch(table).await;
        play(&mut [&mut maker, &mut guest], 2).await;
        class.extend([maker, guest]);
    }
}

#[tokio::test]
async fn busy_campers_take_no_new_seat_but_nobody_is_kept_from_resigning() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp_with(Limits { waiting_campers: 0, ..unlimited() }).await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let table = duel(&mut ann, &mut ben, for_players(3)).await;
    for act in [Act::Start, Act::Seat { step: 1, seat: seat(4), occupant: Occupant::Camper(Level::Hard.into()) }] {
        assert_eq!(ann.act(act).await, Err(Cause::CampersBusy));
    }
    Client::visit(&camp, "Cat").await.join(table).await.unwrap();
    ann.act(Act::Start).await.unwrap();
    ann.act(Act::Resign { round: 1, seat: seat(0) }).await.unwrap();
    ben.until(|table| table.moves.len() == 1).await;
}
