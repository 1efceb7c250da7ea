//! Carrying seats to another device.

use tamarack_protocol::{Cause, Command, PassId};

use crate::support::rules::{classic, seat};
use crate::support::{Client, Database, Lake, MINUTE, duel};

on_both_databases!(a_pass_works_for_one_device, a_pass_lasts_ten_minutes);

async fn a_pass_works_for_one_device(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    let pass = PassId::from_bytes([7; 12]);
    let mut phone = Client::visit(&camp, "Ann's phone").await;
    assert_eq!(phone.ask(Command::UsePass { pass }).await, Err(Cause::NoSuchPass));
    ann.ask(Command::MakePass { pass }).await.unwrap();
    assert_eq!(ann.ask(Command::UsePass { pass }).await, Err(Cause::NoSuchPass));
    for _ in 0..2 {
        assert_eq!(phone.ask(Command::UsePass { pass }).await, Ok(vec![table]));
    }
    ann.ask(Command::MakePass { pass }).await.unwrap();
    assert_eq!(ben.ask(Command::UsePass { pass }).await, Err(Cause::NoSuchPass));
    phone.watch(table).await;
    phone.make_move().await.unwrap();
    assert_eq!(ann.refreshed().await.moves.len(), 1);
    assert_eq!(ann.snapshot().yours, [seat(0)]);
    assert_ne!(lake.database.texts("SELECT hash FROM passes").await, [pass.to_string()]);
}

async fn a_pass_lasts_ten_minutes(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut phone = Client::visit(&camp, "Ann's phone").await;
    let [early, late] = [1, 2].map(|byte| PassId::from_bytes([byte; 12]));
    for pass in [early, late] {
        ann.ask(Command::MakePass { pass }).await.unwrap();
    }
    lake.stand_still(10 * MINUTE - 1);
    phone.ask(Command::UsePass { pass: early }).await.unwrap();
    ann.ask(Command::MakePass { pass: late }).await.unwrap();
    lake.stand_still(1);
    assert_eq!(phone.ask(Command::UsePass { pass: late }).await, Err(Cause::NoSuchPass));
}
