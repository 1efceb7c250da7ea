//! Two processes want the same thing at once, or act on a table that the other has changed.

use tamarack_protocol::{Act, Cause, Command, Path};
use tamarack_server::referee::Sitting;
use tamarack_server::store::{Change, Written};
use tamarack_server::time::Now;
use tokio::join;

use crate::pairing::told;
use crate::support::rules::{classic, quick, seat};
use crate::support::{Client, Database, Lake, MINUTE, device, duel, named, play};

on_both_databases!(
    one_write_wins,
    one_move_wins,
    one_guest_gets_the_seat,
    one_pairing_wins,
    one_timeout_counts,
    a_process_that_is_behind_refuses_nothing_for_that,
    a_process_that_is_behind_confirms_nothing_that_it_has_not_done,
);

async fn one_write_wins(database: Database) {
    let lake = Lake::on(database);
    let stores = [lake.store().await, lake.store().await];
    let ann = device("Ann");
    let sitting = |name, number| {
        let mut sitting = Sitting::invitation(ann.table_for(""), classic(), ann, &named(name), Now::default()).unwrap();
        sitting.table.number = number;
        sitting
    };
    for number in 1..=20 {
        let rivals = [sitting("first", number), sitting("second", number)];
        let [first, second] = [0, 1].map(|place| stores[place].write(Change::between(None, &rivals[place])));
        let winner = match join!(first, second) {
            (Ok(Written::Durably), Ok(Written::Overtaken)) => &rivals[0],
            (Ok(Written::Overtaken), Ok(Written::Durably)) => &rivals[1],
            outcome => panic!("{outcome:?}"),
        };
        assert_eq!(stores[0].load(winner.table.id).await.unwrap().as_ref(), Some(winner));
    }
    assert_eq!(stores[0].write(Change::between(None, &sitting("skips", 22))).await, Ok(Written::Overtaken));
}

async fn one_move_wins(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&first, "Ann").await;
    let mut ben = Client::visit(&first, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    let mut other_tab = Client::visit(&second, "Ann").await;
    other_tab.watch(table).await;
    ann.watch(table).await;
    let step = ann.table().step;
    let moving = |path| Act::Move { step, path: Path::read(path).unwrap() };
    let winner = match join!(ann.act(moving("N1-M5")), other_tab.act(moving("N2-M6"))) {
        (Ok(()), Err(Cause::Stale)) => "N1-M5",
        (Err(Cause::Stale), Ok(())) => "N2-M6",
        outcome => panic!("{outcome:?}"),
    };
    assert_eq!(ann.table().moves.paths().collect::<Vec<_>>(), [Path::read(winner)]);
    assert_eq!(ann.table(), other_tab.table());
}

async fn one_guest_gets_the_seat(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&first, "Ann").await;
    let mut ben = Client::visit(&first, "Ben").await;
    let mut cat = Client::visit(&second, "Cat").await;
    let table = ann.invite(classic()).await;
    cat.watch(table).await;
    let (winner, loser) = match join!(ben.join(table), cat.act(Act::Join { who: named("Cat") })) {
        (Ok(()), Err(Cause::TableFull)) => ("Ben", "Cat"),
        (Err(Cause::TableFull), Ok(())) => ("Cat", "Ben"),
        outcome => panic!("{outcome:?}"),
    };
    assert_eq!(Client::visit(&first, winner).await.listed, [table]);
    assert_eq!(Client::visit(&first, loser).await.listed, []);
}

async fn one_pairing_wins(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut seekers = [Client::visit(&first, "Ann").await, Client::visit(&second, "Ben").await];
    for seeker in &mut seekers {
        seeker.ask(Command::Seek).await.unwrap();
    }
    let store = lake.store().await;
    for (name, process) in [("Ann", 1), ("Ben", 2)] {
        store.add_seeker(device(name), process, 0).await.unwrap();
    }
    assert_eq!(join!(first.pair_seekers(), second.pair_seekers()), (Ok(()), Ok(())));
    let tables = lake.database.texts("SELECT id FROM tables").await;
    for seeker in &mut seekers {
        assert_eq!(tables, [told(seeker).await.1.unwrap().to_string()]);
    }

    // Whichever of a pair is claimed first, the one who was free stays free.
    store.add_seeker(device("Cat"), 1, 1).await.unwrap();
    for taken in ["Ann", "Ben"] {
        let late = Sitting::between_strangers(device(taken).table_for(""), [taken, "Cat"].map(device), first.now());
        assert_eq!(store.pair(&late).await, Ok(Written::Overtaken));
    }
    assert_eq!(store.seekers().await.unwrap()[2].table, None);
}

async fn one_timeout_counts(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&first, "Ann").await;
    let mut ben = Client::visit(&first, "Ben").await;
    let table = duel(&mut ann, &mut ben, quick(2)).await;
    play(&mut [&mut ann, &mut ben], 2).await;
    let number = ann.table().number;
    lake.leap(2 * MINUTE, &first).await;
    for camp in [&second, &first, &second, &first] {
        camp.beat().await.unwrap();
    }
    assert_eq!(join!(first.enforce_deadlines(), second.enforce_deadlines()), (Ok(()), Ok(())));
    let stored = lake.stored(table).await.unwrap().table;
    assert_eq!((stored.number, stored.chairs[1].wins), (number + 1, 1));
}

async fn a_process_that_is_behind_refuses_nothing_for_that(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&first, "Ann").await;
    let mut ben = Client::visit(&second, "Ben").await;
    duel(&mut ann, &mut ben, classic()).await;
    assert!(ann.refreshed().await.is_waiting());
    ann.act(Act::Resign { round: 1, seat: seat(0) }).await.unwrap();
    second.look_for_changes().await.unwrap();
    ben.until(|table| table.result.is_some()).await;
}

async fn a_process_that_is_behind_confirms_nothing_that_it_has_not_done(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&first, "Ann").await;
    let table = ann.invite(classic()).await;
    let mut ben = Client::visit(&second, "Ben").await;
    ben.join(table).await.unwrap();
    Client::visit(&first, "Ben").await.ask(Command::Forget).await.unwrap();
    assert!(lake.stored(table).await.unwrap().table.chairs[1].is_open());
}
