//! What the server keeps, and for how long.

use tamarack_protocol::{Act, Cause, Command, KEPT_DAYS, News, PassId};

use crate::support::rules::{classic, seat};
use crate::support::{Client, DAY, Database, Lake, MINUTE, device, duel, key, named, play};

on_both_databases!(
    forgetting_removes_the_name_and_the_key,
    an_unreadable_row_is_put_off_and_keeps_nobody_from_being_forgotten,
    a_table_is_kept_while_anybody_at_it_visits,
    a_table_that_everybody_has_left_is_removed,
    a_process_that_is_behind_does_not_bring_a_removed_table_back,
);

async fn everything(database: &Database) -> String {
    let query = "SELECT state FROM tables UNION ALL SELECT device FROM seats
        UNION ALL SELECT device FROM passes UNION ALL SELECT device FROM seekers";
    database.texts(query).await.concat()
}

async fn forgetting_removes_the_name_and_the_key(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    ann.invite(classic()).await;
    duel(&mut ann, &mut ben, classic()).await;
    ann.act(Act::CallOff { round: 1 }).await.unwrap();
    duel(&mut ann, &mut ben, classic()).await;
    play(&mut [&mut ann, &mut ben], 2).await;
    ann.ask(Command::MakePass { pass: PassId::from_bytes([1; 12]) }).await.unwrap();
    ann.ask(Command::Seek).await.unwrap();
    camp.pair_seekers().await.unwrap();
    let kept = everything(&lake.database).await;
    assert!(kept.contains("Ann") && kept.contains(device("Ann").as_stored()) && !kept.contains(&key("Ann")));

    for _ in 0..2 {
        ann.ask(Command::Forget).await.unwrap();
    }
    camp.pair_seekers().await.unwrap();
    let kept = everything(&lake.database).await;
    assert!(!kept.contains("Ann") && !kept.contains(device("Ann").as_stored()), "{kept}");
    assert_eq!(ben.refreshed().await.result.as_ref().unwrap().winners, [seat(3)]);
}

async fn an_unreadable_row_is_put_off_and_keeps_nobody_from_being_forgotten(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut tables = Vec::new();
    for token in ["a", "b", "c"] {
        let invite = Command::Invite { token: token.to_owned(), rules: classic(), who: named("Ann") };
        tables.extend(ann.ask(invite).await.unwrap());
    }
    tables.sort();
    lake.database.execute(&format!("UPDATE tables SET state = '{{', due_at = 0 WHERE id = '{}'", tables[1])).await;

    camp.enforce_deadlines().await.unwrap();
    let store = lake.store().await;
    assert_eq!(store.due_tables(camp.now().play + MINUTE - 1).await.unwrap(), []);
    assert_eq!(store.due_tables(camp.now().play + MINUTE).await.unwrap(), [(tables[1], 1)]);
    ann.ask(Command::Forget).await.unwrap();
    assert!(!everything(&lake.database).await.contains("Ann"));
}

async fn a_table_is_kept_while_anybody_at_it_visits(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    drop((ann, ben));
    let mut zoe = Client::visit(&camp, "Zoe").await;
    for _ in 0..2 {
        camp.settle().await;
        lake.leap(KEPT_DAYS * DAY, &camp).await;
        camp.enforce_deadlines().await.unwrap();
        Client::visit(&camp, "Ben").await.ask(Command::Watch { table, have: 0, aside: true }).await.unwrap();
    }
    lake.leap(KEPT_DAYS * DAY, &camp).await;
    zoe.watch(table).await;
    lake.leap(DAY, &camp).await;
    camp.enforce_deadlines().await.unwrap();
    assert_eq!(everything(&lake.database).await, "", "a spectator does not keep it");
}

async fn a_table_that_everybody_has_left_is_removed(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let table = ann.invite(classic()).await;
    ann.act(Act::Leave).await.unwrap();
    camp.enforce_deadlines().await.unwrap();
    assert_eq!(ann.next().await, Some(News::Gone { table }));
    ann.send(r#"{"type":"ping"}"#).await;
    assert!(matches!(ann.next().await, Some(News::Pong { numbers, .. }) if numbers.is_empty()));
    assert_eq!(ann.ask(Command::Watch { table, have: 0, aside: false }).await, Err(Cause::NoSuchTable));
}

async fn a_process_that_is_behind_does_not_bring_a_removed_table_back(database: Database) {
    let lake = Lake::on(database);
    let [first, second] = lake.two_camps().await;
    let mut ann = Client::visit(&first, "Ann").await;
    let mut ben = Client::visit(&second, "Ben").await;
    ben.watch(ann.invite(classic()).await).await;
    ann.ask(Command::Forget).await.unwrap();
    first.enforce_deadlines().await.unwrap();
    assert_eq!(ben.act(Act::Join { who: named("Ben") }).await, Err(Cause::NoSuchTable));
    assert_eq!(everything(&lake.database).await, "");
}
