//! Sitting down at a camp, and who is shown as away.

use tamarack_protocol::{Act, Cause, Command, News, Table};
use tamarack_server::identity::Processes;
use tamarack_server::referee::Actor;
use tamarack_server::store::Change;

use crate::support::rules::{classic, for_players, seat};
use crate::support::{Client, Database, Lake, SECOND, bot, device, duel, named, play};

on_both_databases!(
    inviting_twice_makes_one_table,
    a_code_shows_nothing_but_to_whoever_gets_a_seat,
    those_who_came_through_a_process_that_has_ended_are_away,
    they_are_back_if_it_had_only_stalled,
);

fn is_ben_away(table: &Table) -> bool {
    table.chairs[1].person.as_ref().unwrap().away_since.is_some()
}

async fn inviting_twice_makes_one_table(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let invite = Command::Invite { token: "once".to_owned(), rules: classic(), who: named("Ann") };
    let tables = ann.ask(invite.clone()).await.unwrap();
    ben.join(tables[0]).await.unwrap();
    assert_eq!(ann.ask(invite.clone()).await.unwrap(), tables);
    assert_eq!(lake.stored(tables[0]).await.unwrap().table, *ben.table());
    assert_eq!(Client::visit(&camp, "Ann").await.listed, tables);
    assert_ne!(ben.ask(invite).await.unwrap(), tables);
}

async fn a_code_shows_nothing_but_to_whoever_gets_a_seat(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let table = ann.invite(classic()).await;
    let typed = ann.table().code.as_ref().unwrap().spaced().to_lowercase();
    let request = format!(r#"{{"id":9,"type":"join-by-code","code":"{typed}"}}"#);
    let mut ben = Client::visit(&camp, "Ben").await;
    ben.send(&request).await;
    assert_eq!(ben.next().await, Some(News::Done { id: 9, tables: vec![table] }));
    let mut cat = Client::visit(&camp, "Cat").await;
    cat.send(&request).await;
    assert!(matches!(cat.next().await, Some(News::Refused { cause: Cause::NoSuchCode, .. })));
}

async fn those_who_came_through_a_process_that_has_ended_are_away(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&first, "Ann").await;
    let mut ben = Client::visit(&second, "Ben").await;
    duel(&mut ann, &mut ben, classic()).await;
    for (seconds, is_away) in [(2, false), (1, true)] {
        lake.pass(seconds * SECOND, &[&first]).await;
        first.look_for_changes().await.unwrap();
        first.settle().await;
        assert_eq!(is_ben_away(ann.refreshed().await), is_away);
    }
}

async fn they_are_back_if_it_had_only_stalled(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&first, "Ann").await;
    let mut ben = Client::visit(&second, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    lake.pass(5 * SECOND, &[&first]).await;
    ann.watch(table).await;
    assert!(is_ben_away(ann.table()));
    lake.pass(3 * SECOND, &[&first, &second]).await;
    for camp in [&second, &second, &first] {
        camp.look_for_changes().await.unwrap();
        camp.settle().await;
    }
    assert!(!is_ben_away(ann.refreshed().await));
}

#[tokio::test]
async fn looking_takes_no_seat_and_a_latecomer_follows_the_game() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let mut zoe = Client::visit(&camp, "Zoe").await;
    let table = ann.invite(classic()).await;
    zoe.watch(table).await;
    ben.join(table).await.unwrap();
    play(&mut [&mut ann, &mut ben], 3).await;
    assert_eq!(zoe.refreshed().await.moves.len(), 3);
    assert_eq!(zoe.snapshot().yours, []);
}

#[tokio::test]
async fn a_second_tab_has_the_same_seat_and_a_person_is_away_once_neither_looks() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    let mut other_tab = Client::visit(&camp, "Ben").await;
    other_tab.watch(table).await;
    assert_eq!(other_tab.snapshot().yours, [seat(3)]);
    ben.look_away().await;
    assert!(!is_ben_away(ann.refreshed().await));
    drop(other_tab);
    ann.until(is_ben_away).await;
}

#[tokio::test]
async fn campers_move_one_after_the_other_and_go_on_after_a_restart() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let table = ann.invite(for_players(3)).await;
    ann.act(Act::Start).await.unwrap();
    ann.make_move().await.unwrap();
    ann.until(|table| table.moves.len() == 3).await;
    camp.settle().await;
    camp.close().await;

    // The process ended just after it had stored a move.
    let mut sitting = lake.stored(table).await.unwrap();
    sitting.act(Actor { device: device("Ann"), origin: None }, &bot::next_move(ann.table()), camp.now()).unwrap();
    sitting.table.number += 1;
    lake.store().await.write(Change::between(None, &sitting)).await.unwrap();
    let camp = lake.camp().await;
    lake.pass(5 * SECOND, &[&camp]).await;
    camp.enforce_deadlines().await.unwrap();
    camp.settle().await;
    assert_eq!(lake.stored(table).await.unwrap().table.moves.len(), 6);
}

#[tokio::test]
async fn a_campers_move_is_left_to_the_process_that_has_its_lease() {
    let lake = Lake::on_sqlite();
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&second, "Ann").await;
    let table = ann.invite(classic()).await;
    ann.act(Act::Start).await.unwrap();

    // The first process has stored a move, and its campers are slow.
    let mut sitting = lake.stored(table).await.unwrap();
    sitting.act(Actor { device: device("Ann"), origin: None }, &bot::next_move(ann.table()), first.now()).unwrap();
    sitting.lease_campers_turn(1, &Processes::default(), first.now());
    sitting.table.number += 1;
    lake.store().await.write(Change::between(None, &sitting)).await.unwrap();
    for (seconds, moves) in [(5, 1), (2, 2)] {
        lake.pass(seconds * SECOND, &[&first, &second]).await;
        second.enforce_deadlines().await.unwrap();
        second.settle().await;
        assert_eq!(lake.stored(table).await.unwrap().table.moves.len(), moves);
    }
}

#[tokio::test]
async fn one_who_goes_while_the_database_is_down_is_away_once_it_is_back() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    let aside = lake.database.file().with_extension("aside");
    std::fs::rename(lake.database.file(), &aside).unwrap();
    drop((ann, ben));
    camp.settle().await;
    std::fs::rename(&aside, lake.database.file()).unwrap();
    camp.look_for_changes().await.unwrap();
    camp.settle().await;
    assert!(is_ben_away(&lake.stored(table).await.unwrap().table));
}
