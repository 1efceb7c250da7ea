//! Two real programs on one PostgreSQL, with a player on each.

use rustix::process::Signal;
use tamarack_protocol::{Cause, Table, TableId};

use crate::support::postgres::Cluster;
use crate::support::rules::classic;
use crate::support::{Client, Database, Lake, Program, duel, eventually, get, play, play_out};

/// Four moves have been made, and Ann is on turn.
async fn playing(first: &Program, second: &Program) -> (Client, Client, TableId) {
    let mut ann = Client::connect(first.address, "Ann").await;
    let mut ben = Client::connect(second.address, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    play(&mut [&mut ann, &mut ben], 4).await;
    (ann, ben, table)
}

async fn back_at(server: &Program, name: &str, table: TableId) -> Client {
    let mut client = Client::connect(server.address, name).await;
    assert_eq!(client.listed, [table]);
    client.watch(table).await;
    client
}

fn is_everybody_here(table: &Table) -> bool {
    table.chairs.iter().all(|chair| chair.person.as_ref().unwrap().away_since.is_none())
}

#[tokio::test]
async fn one_that_is_killed_leaves_its_last_move_and_its_seats_to_the_other() {
    let database = Database::postgres().await;
    let [first, second] = [Program::start(&database), Program::start(&database)];
    let (mut ann, mut ben, table) = playing(&first, &second).await;
    ann.make_move().await.unwrap();
    first.stop(Signal::KILL);
    let mut ann = back_at(&second, "Ann", table).await;
    assert_eq!(ann.table().moves.len(), 5);
    play_out(&mut [&mut ann, &mut ben]).await;
    assert_eq!(ann.table(), ben.table());
}

#[tokio::test]
async fn they_are_replaced_one_after_the_other_and_no_game_notices() {
    let database = Database::postgres().await;
    let [first, second] = [Program::start(&database), Program::start(&database)];
    let (mut ann, mut ben, table) = playing(&first, &second).await;

    let address = first.address.to_string();
    assert!(first.stop(Signal::TERM).0.success());
    assert_eq!(ann.closed().await, Some(1012));
    assert!(is_everybody_here(ben.refreshed().await));
    let mut ann = back_at(&second, "Ann", table).await;
    play(&mut [&mut ann, &mut ben], 2).await;

    let first = Program::start_at(&address, &database, &[]);
    assert!(second.stop(Signal::TERM).0.success());
    let mut ann = back_at(&first, "Ann", table).await;
    let second = Program::start(&database);
    let mut ben = back_at(&second, "Ben", table).await;
    play(&mut [&mut ann, &mut ben], 2).await;
    assert_eq!(ben.table().moves.len(), 8);
    assert!(is_everybody_here(ben.table()));
}

#[tokio::test]
async fn nothing_is_lost_when_the_database_crashes() {
    let cluster = Cluster::new();
    let database = Database::in_cluster(&cluster).await;
    let [first, second] = [Program::start(&database), Program::start(&database)];
    let (mut ann, mut ben, table) = playing(&first, &second).await;
    cluster.crash();
    assert_eq!(ann.make_move().await, Err(Cause::Storage));
    eventually("it is unhealthy", async || get(second.address, "/healthz").0 == 503).await;
    assert_eq!(ben.closed().await, Some(1012));
    cluster.start();
    for server in [&first, &second] {
        eventually("it is healthy", async || get(server.address, "/healthz").0 == 200).await;
    }
    let mut ann = back_at(&first, "Ann", table).await;
    let mut ben = back_at(&second, "Ben", table).await;
    assert_eq!(ann.table().moves.len(), 4);
    play(&mut [&mut ann, &mut ben], 2).await;
    ben.until(|table| table.moves.len() == 6 && is_everybody_here(table)).await;
}

#[tokio::test]
async fn a_ring_that_is_lost_is_made_up_for_and_the_doorbell_is_mended() {
    let database = Database::postgres().await;
    let [first, second] = [Program::start(&database), Program::start(&database)];
    let (mut ann, mut ben, _) = playing(&first, &second).await;
    let listeners = "FROM pg_stat_activity
        WHERE application_name = current_setting('application_name') AND query LIKE 'LISTEN%'";
    let listening = format!("SELECT pid::text {listeners}");
    eventually("both listen", async || database.texts(&listening).await.len() == 2).await;
    let before = database.texts(&listening).await;
    database.execute(&format!("SELECT pg_terminate_backend(pid) {listeners}")).await;
    play(&mut [&mut ann, &mut ben], 1).await;
    eventually("both listen again", async || {
        database.texts(&listening).await.iter().filter(|listener| !before.contains(listener)).count() == 2
    })
    .await;

    // A change that rings no bell at all.
    let renamed = r#"replace(replace(state, '"Ann"', '"Nan"'), '"number":' || number, '"number":' || number + 1)"#;
    database.execute(&format!("UPDATE tables SET state = {renamed}, number = number + 1")).await;
    ben.until(|table| table.chairs[0].person.as_ref().unwrap().name.as_deref() == Some("Nan")).await;
}

#[tokio::test]
async fn the_doorbell_tells_the_other_process_what_was_written() {
    let lake = Lake::on(Database::postgres().await);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let rings = parking_lot::Mutex::new(Vec::new());
    let other = lake.store().await;
    let mut made = Vec::new();
    tokio::select! {
        () = other.answer_doorbell(|table, number| rings.lock().push((table, number))) => panic!("it stopped listening"),
        () = eventually("it rings", async || {
            made.push((ann.invite(classic()).await, ann.table().number));
            rings.lock().iter().any(|ring| made.contains(ring))
        }) => {}
    }
}
