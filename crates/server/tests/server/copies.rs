//! Backups, moves between databases, and the stored format.

use std::path::Path;

use rustix::process::Signal;
use tamarack_protocol::{Act, Command, EndCause};
use tamarack_server::store;

use crate::support::rules::{classic, for_players, quick, seat};
use crate::support::{Client, Database, Lake, Program, device, duel, named, play, play_out};

on_both_databases!(a_backup_is_made_while_the_server_runs, the_sample_opens_and_plays_on);

fn sample() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples/v3/database.sqlite"))
}

async fn a_backup_is_made_while_the_server_runs(database: Database) {
    let server = Program::start(&database);
    let mut ann = Client::connect(server.address, "Ann").await;
    let mut ben = Client::connect(server.address, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    play(&mut [&mut ann, &mut ben], 5).await;
    let backup = Database::sqlite();
    assert!(Program::run(&database, &["backup", &backup.argument]).status.success());
    assert_eq!(backup.file().parent().unwrap().read_dir().unwrap().count(), 1, "it is one file");
    play(&mut [&mut ann, &mut ben], 1).await;
    assert!(!Program::run(&database, &["backup", &backup.argument]).status.success());

    let restored = Program::start(&backup);
    let mut back = Client::connect(restored.address, "Ben").await;
    assert_eq!((&back.listed, &back.push_key), (&vec![table], &ben.push_key));
    back.watch(table).await;
    assert_eq!(back.table().moves.len(), 5);
    back.make_move().await.unwrap();
}

#[tokio::test]
async fn a_file_is_moved_into_an_empty_postgres_only() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    for name in ["Ann", "Ben"] {
        let mut maker = Client::visit(&camp, name).await;
        for token in 0..30 {
            maker.ask(Command::Invite { token: token.to_string(), rules: classic(), who: named(name) }).await.unwrap();
        }
    }
    camp.close().await;
    let postgres = Database::postgres().await;
    let printed = String::from_utf8(Program::run(&lake.database, &["copy-to", &postgres.argument]).stdout).unwrap();
    assert!(printed.ends_with(": 60\n") && !printed.contains("hush"), "{printed}");
    let query = "SELECT state FROM tables ORDER BY id";
    assert_eq!(postgres.texts(query).await, lake.database.texts(query).await);
    let again = Program::run(&lake.database, &["copy-to", &postgres.argument]);
    assert!(String::from_utf8(again.stderr).unwrap().contains("has tables already"));
}

#[test]
fn a_database_that_does_not_exist_gets_no_backup() {
    let [missing, backup] = [Database::sqlite(), Database::sqlite()];
    assert!(!Program::run(&missing, &["backup", &backup.argument]).status.success());
    assert!(!missing.file().exists() && !backup.file().exists());
}

/// It holds a table that waits, one under way with a clock, and one that is over.
async fn the_sample_opens_and_plays_on(database: Database) {
    let file = Database::sqlite();
    std::fs::copy(sample(), file.file()).unwrap();
    assert_eq!(store::copy(&file.location(), &database.location()).await.unwrap(), 3);
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    assert_eq!((ann.listed.len(), ben.listed.len()), (2, 1));

    let running = ben.listed[0];
    let waiting = *ann.listed.iter().find(|&&table| table != running).unwrap();
    ben.join(waiting).await.unwrap();
    assert_eq!(ben.snapshot().yours, [seat(2)]);

    ann.watch(running).await;
    ben.watch(running).await;
    assert_eq!(ann.table().moves.len(), 9);
    play_out(&mut [&mut ann, &mut ben]).await;
    assert_eq!(ann.table().result.as_ref().unwrap().cause, EndCause::Played);

    let all = lake.store().await.all_tables_of(device("Ben")).await.unwrap();
    let finished = all.into_iter().find(|table| ![running, waiting].contains(table)).unwrap();
    for player in [&mut ann, &mut ben] {
        player.watch(finished).await;
        assert!(player.table().to_match().unwrap().ending().is_some());
        player.act(Act::Rematch { round: 1 }).await.unwrap();
    }
    assert_eq!((ben.table().round, ben.table().chairs[0].wins + ben.table().chairs[1].wins), (2, 1));
}

#[tokio::test]
#[ignore = "it writes the sample of a new format, and never replaces one"]
async fn write_the_sample() {
    let database = Database::sqlite();
    let server = Program::start(&database);
    let mut ann = Client::connect(server.address, "Ann").await;
    let mut ben = Client::connect(server.address, "Ben").await;
    ann.invite(for_players(3)).await;
    duel(&mut ann, &mut ben, classic()).await;
    play_out(&mut [&mut ann, &mut ben]).await;
    duel(&mut ann, &mut ben, quick(2)).await;
    play(&mut [&mut ann, &mut ben], 9).await;
    server.stop(Signal::TERM);
    assert!(Program::run(&database, &["backup", sample().to_str().unwrap()]).status.success());
}
