//! Finding an opponent.

use tamarack_protocol::{Clock, Command, News, TableId};

use crate::support::{Client, Database, Lake, SECOND, play};

on_both_databases!(
    the_two_who_have_waited_longest_are_paired,
    nobody_is_paired_with_themselves_or_with_one_who_has_stopped,
    one_who_seeks_again_gets_a_new_table,
);

/// What the latest round told the seeker.
pub async fn told(client: &mut Client) -> (u32, Option<TableId>) {
    client.send(r#"{"type":"ping"}"#).await;
    let mut latest = None;
    loop {
        match client.next().await.unwrap() {
            News::Seeking { others, table } => latest = Some((others, table)),
            News::Pong { .. } => return latest.expect("a seeker is told in every round"),
            _ => {}
        }
    }
}

async fn the_two_who_have_waited_longest_are_paired(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let mut cat = Client::visit(&camp, "Cat").await;
    for seeker in [&mut cat, &mut ann, &mut ben] {
        seeker.ask(Command::Seek).await.unwrap();
        lake.pass(SECOND, &[&camp]).await;
    }
    camp.pair_seekers().await.unwrap();
    assert_eq!(told(&mut ben).await, (2, None));
    let table = told(&mut cat).await.1.unwrap();
    assert_eq!(told(&mut ann).await.1, Some(table));
    ann.watch(table).await;
    cat.watch(table).await;
    assert!(cat.is_on_turn() && cat.table().among_strangers && cat.table().rules.clock == Some(Clock::USUAL));
    play(&mut [&mut ann, &mut cat], 2).await;
}

async fn nobody_is_paired_with_themselves_or_with_one_who_has_stopped(database: Database) {
    let lake = Lake::on(database);
    let [camp, ended] = lake.two_camps().await;
    let mut dan = Client::visit(&ended, "Dan").await;
    dan.ask(Command::Seek).await.unwrap();
    ended.pair_seekers().await.unwrap();
    lake.pass(4 * SECOND, &[&camp]).await;
    let mut ben = Client::visit(&camp, "Ben").await;
    ben.ask(Command::Seek).await.unwrap();
    camp.pair_seekers().await.unwrap();
    ben.ask(Command::StopSeeking).await.unwrap();
    let mut cat = Client::visit(&camp, "Cat").await;
    cat.ask(Command::Seek).await.unwrap();
    camp.pair_seekers().await.unwrap();
    drop(cat);
    let mut tabs = [Client::visit(&camp, "Ann").await, Client::visit(&camp, "Ann").await];
    for tab in &mut tabs {
        tab.ask(Command::Seek).await.unwrap();
    }
    camp.pair_seekers().await.unwrap();
    assert_eq!(told(&mut tabs[0]).await.1, None);
    assert!(lake.database.texts("SELECT id FROM tables").await.is_empty());
}

async fn one_who_seeks_again_gets_a_new_table(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut seekers = [Client::visit(&camp, "Ann").await, Client::visit(&camp, "Ben").await];
    let mut tables = Vec::new();
    for _ in 0..2 {
        for seeker in &mut seekers {
            seeker.ask(Command::StopSeeking).await.unwrap();
            seeker.ask(Command::Seek).await.unwrap();
        }
        camp.pair_seekers().await.unwrap();
        camp.pair_seekers().await.unwrap();
        tables.push(told(&mut seekers[0]).await.1.unwrap());
    }
    assert_ne!(tables[0], tables[1]);
    assert_eq!(lake.database.texts("SELECT id FROM tables").await.len(), 2);
}

#[tokio::test]
async fn closing_one_of_two_tabs_that_seek_makes_no_second_pairing() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut seekers = Vec::new();
    for name in ["Cat", "Ann", "Ben", "Ann"] {
        seekers.push(Client::visit(&camp, name).await);
        seekers.last_mut().unwrap().ask(Command::Seek).await.unwrap();
        lake.stand_still(1);
    }
    camp.pair_seekers().await.unwrap();
    seekers.pop();
    camp.pair_seekers().await.unwrap();
    assert_eq!(lake.database.texts("SELECT id FROM tables").await.len(), 1);
}
