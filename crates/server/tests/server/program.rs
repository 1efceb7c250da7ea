//! The real program, as its host sees it.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;
use tamarack_protocol::Command;
use tamarack_protocol::{Act, Cause, EndCause};

use crate::support::rules::{classic, for_players, seat};
use crate::support::{Client, Database, Program, device, duel, eventually, get, key, named, play, play_out};

on_both_databases!(a_whole_game_and_its_rematch, it_stops_cleanly_and_logs_nothing_else);

async fn a_whole_game_and_its_rematch(database: Database) {
    let server = Program::start(&database);
    let mut ann = Client::connect(server.address, "Ann").await;
    let mut ben = Client::connect(server.address, "Ben").await;
    duel(&mut ann, &mut ben, classic()).await;
    play_out(&mut [&mut ann, &mut ben]).await;
    assert_eq!(ann.table(), ben.table());
    assert_eq!(ann.table().result.as_ref().unwrap().cause, EndCause::Played);
    ann.act(Act::Rematch { round: 1 }).await.unwrap();
    ben.act(Act::Rematch { round: 1 }).await.unwrap();
    assert_eq!(ann.refreshed().await.turn, Some(seat(3)));
}

async fn it_stops_cleanly_and_logs_nothing_else(database: Database) {
    for signal in [Signal::TERM, Signal::INT] {
        let server = Program::start(&database);
        assert!(!server.greeting.contains("hush"));
        let mut ann = Client::connect(server.address, "Annabel").await;
        let table = ann.invite(for_players(6)).await;
        ann.send(&format!(r#"{{"type":"Annabel {table}"}}"#)).await;
        ann.refusal().await;
        ann.act(Act::Start).await.unwrap();
        ann.make_move().await.unwrap();
        let (status, log) = server.stop(signal);
        assert!(status.success());
        assert_eq!(ann.closed().await, Some(1012));
        assert!(log.ends_with("stopped\n") && log.lines().count() == 1, "campers were thinking, but: {log}");
    }
}

#[tokio::test]
async fn it_makes_one_private_file_wherever_it_is_told() {
    let mut database = Database::sqlite();
    database.argument += "/my games? #1 100%/été.sqlite";
    let server = Program::start(&database);
    assert!(server.greeting.contains(&database.argument) && server.greeting.contains("Only this computer can join"));
    let table = Client::connect(server.address, "Ann").await.invite(classic()).await;
    server.stop(Signal::TERM);
    assert_eq!(database.file().parent().unwrap().read_dir().unwrap().count(), 1);
    assert_eq!(database.file().metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(String::from_utf8_lossy(&fs::read(database.file()).unwrap()).contains(table.as_str()));
}

#[test]
fn it_says_why_it_cannot_start() {
    let database = Database::sqlite();
    let complaint = |database: &Database, listen: &str| {
        let output = Program::run(database, &["--listen", listen]);
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    let server = Program::start(&database);
    assert!(complaint(&database, &server.address.to_string()).contains("choose another address with --listen"));
    let damaged = Database::sqlite();
    fs::write(damaged.file(), "a shopping list ".repeat(100)).unwrap();
    assert!(complaint(&damaged, "127.0.0.1:0").contains("not a database"));
}

#[tokio::test]
async fn its_figures_are_on_their_own_address() {
    let database = Database::sqlite();
    let server = Program::start_at("127.0.0.1:0", &database, &["--metrics", "127.0.0.1:0"]);
    let mut ann = Client::connect(server.address, "Ann").await;
    let mut ben = Client::connect(server.address, "Ben").await;
    duel(&mut ann, &mut ben, classic()).await;
    play(&mut [&mut ann, &mut ben], 3).await;
    ann.make_move().await.unwrap_err();
    let (_, figures) = get(server.metrics_address(), "/metrics");
    for line in
        ["tamarack_connections 2", "tamarack_moves_total 3", r#"tamarack_refusals_total{cause="not-your-turn"} 1"#]
    {
        assert!(figures.lines().any(|figure| figure == line), "{line} is not in {figures}");
    }
    assert_eq!(get(server.address, "/metrics").0, 404);
    assert_eq!(get(server.address, "/healthz"), (200, "ok\n".to_owned()));
}

/// While `set_broken(true)` holds, nothing is confirmed. Afterwards play goes on.
async fn outlasts(database: &Database, set_broken: impl Fn(&Program, bool)) {
    let server = Program::start(database);
    let mut ann = Client::connect(server.address, "Annabel").await;
    let mut ben = Client::connect(server.address, "Benedict").await;
    let table = duel(&mut ann, &mut ben, classic()).await;
    play(&mut [&mut ann, &mut ben], 2).await;

    set_broken(&server, true);
    assert_eq!(ann.make_move().await, Err(Cause::Storage));
    assert_eq!(ben.refreshed().await.moves.len(), 2);
    eventually("it is unhealthy", async || get(server.address, "/healthz").0 == 503).await;
    set_broken(&server, false);
    eventually("it is healthy", async || get(server.address, "/healthz").0 == 200).await;
    play(&mut [&mut ann, &mut ben], 2).await;

    let (_, log) = server.stop(Signal::KILL);
    assert!(log.contains("the database has failed") && log.contains("the database works again"), "{log}");
    for secret in ["Annabel", &key("Annabel"), device("Annabel").as_stored(), table.as_str()] {
        assert!(!log.contains(secret), "{log}");
    }
    let server = Program::start(database);
    let mut back = Client::connect(server.address, "Annabel").await;
    back.watch(table).await;
    assert_eq!((back.table().moves.len(), &back.table().moves), (4, &ann.table().moves));
}

#[tokio::test]
async fn it_outlasts_its_file_being_moved_away() {
    let database = Database::sqlite();
    let home = database.file();
    let elsewhere = home.with_extension("moved");
    outlasts(&database, |_, is_broken| {
        let (from, to) = if is_broken { (&home, &elsewhere) } else { (&elsewhere, &home) };
        fs::rename(from, to).unwrap();
    })
    .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn it_outlasts_a_full_disk() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    outlasts(&Database::sqlite(), |server, is_broken| {
        let usual = getrlimit(Resource::Fsize);
        let limit = if is_broken { Rlimit { current: Some(0), ..usual } } else { usual };
        prlimit(Some(server.pid()), Resource::Fsize, limit).unwrap();
    })
    .await;
}

#[tokio::test]
async fn a_row_of_a_later_build_opens_unless_its_version_is_higher_which_is_logged_without_secrets() {
    let database = Database::sqlite();
    let server = Program::start(&database);
    let mut ann = Client::connect(server.address, "Annabel").await;
    let who = named("Annabel");
    let table = ann.ask(Command::Invite { token: String::new(), rules: classic(), who }).await.unwrap()[0];
    let watch = Command::Watch { table, have: 0, aside: true };

    database.execute(r#"UPDATE tables SET state = replace(state, '"version":1', '"version":2,"weather":1')"#).await;
    assert_eq!(ann.ask(watch.clone()).await, Err(Cause::Storage));
    database.execute(r#"UPDATE tables SET state = replace(state, '"version":2', '"version":1')"#).await;
    ann.ask(watch).await.unwrap();

    let (_, log) = server.stop(Signal::KILL);
    assert!(log.contains("needs a later build") && !log.contains("Annabel") && !log.contains(table.as_str()), "{log}");
}
