//! Each measure, with the lines that it prints.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use rustix::process::{Pid, Signal};
use tamarack_engine::{Level, Seat};
use tamarack_protocol::{Act, Cause, Occupant};
use tokio::time::sleep;

use crate::crowd::{Crowd, PACE};
use crate::duel::Duel;
use crate::figures::{kilobytes, percentile_ms, processor_seconds};
use crate::player::Player;
use crate::support::postgres::Cluster;
use crate::support::{Database, Program, bot};

const CAMPER_TABLES: usize = 100;
const FINISHED_GAMES: usize = 1_000_000;
const SHORT_GAMES_PER_ROUND: usize = 5000;

#[derive(Clone, Copy)]
pub struct Load {
    pub duels: usize,
    pub seconds: u64,
}

/// Gathers a crowd, and prints what it costs. `database` is the process that keeps the data, if there is one.
async fn report(title: &str, servers: &[Program], database: Option<Pid>, load: Load) -> Crowd {
    let memory = || servers.iter().map(|server| kilobytes(server.pid())).sum::<f64>();
    let processor = || servers.iter().map(|server| processor_seconds(server.pid())).sum::<f64>();
    let empty = memory();
    let crowd = Crowd::gather(servers.iter().map(|server| server.address).collect(), load.duels).await;

    let (before, database_before, arrivals) = (processor(), database.map(processor_seconds), crowd.arrivals());
    crowd.take_waits();
    sleep(Duration::from_secs(load.seconds)).await;
    let mut waits = crowd.take_waits();
    let moves = waits.len() as f64;
    println!("\n{title}, {} duels, {moves} moves", load.duels);
    println!("{:.0} moves for each second of processor time", moves / (processor() - before));
    if let Some((database, before)) = database.zip(database_before) {
        println!("{:.0} moves for each second of PostgreSQL's", moves / (processor_seconds(database) - before));
    }
    print_waits(&mut waits);
    println!("{:.1} KB for each player", (memory() - empty) / crowd.players() as f64);
    assert_eq!(crowd.arrivals(), arrivals, "a move was refused, or a socket was lost");
    crowd
}

fn print_waits(waits: &mut [Duration]) {
    let (most, half) = (percentile_ms(waits, 99), percentile_ms(waits, 50));
    println!("{most:.1} ms to the other player at the 99th percentile, and {half:.1} ms at the median");
}

pub async fn duels(load: Load) {
    let database = Database::sqlite();
    let servers = [Program::start(&database)];
    let mut crowd = report("SQLite", &servers, None, load).await;

    let [server] = servers;
    let address = server.address.to_string();
    let killed_at = Instant::now();
    server.stop(Signal::KILL);
    let _restarted = Program::start_at(&address, &database, &[]);
    crowd.wait_for_arrivals(2 * load.duels).await;
    let seconds = killed_at.elapsed().as_secs_f64();
    println!("{seconds:.1} s from a kill and a restart until all {} players have moved on", crowd.players());
    crowd.disperse().await;
}

pub async fn campers(load: Load) {
    let database = Database::sqlite();
    let servers = [Program::start(&database)];
    let address = servers[0].address;
    let crowd = report("SQLite before the campers", &servers, None, load).await;

    let mut players = Vec::new();
    for number in crowd.players()..crowd.players() + CAMPER_TABLES {
        players.push(sit_with_hard(address, number).await.expect("an idle pool takes campers"));
    }
    let duration = Duration::from_secs(load.seconds);
    let games = futures_util::future::join_all(players.into_iter().map(|player| play_with_hard(player, duration)));
    let latecomer = async {
        sleep(duration / 2).await;
        sit_with_hard(address, crowd.players() + CAMPER_TABLES).await.err()
    };
    crowd.take_waits();
    let (camper_waits, refusal) = tokio::join!(games, latecomer);
    let mut camper_waits = camper_waits.concat();
    println!("\nThe same, beside {CAMPER_TABLES} tables of Hard");
    print_waits(&mut crowd.take_waits());
    let [half, all] = [50, 100].map(|percent| percentile_ms(&mut camper_waits, percent) / 1000.0);
    println!("{half:.1} s for a camper's move at the median, and {all:.1} s at most, in {} moves", camper_waits.len());
    let is_refused = refusal.is_some_and(|fault| fault.downcast_ref() == Some(&Cause::CampersBusy));
    println!("One more camper was {}", if is_refused { "refused" } else { "seated" });
    crowd.disperse().await;
}

async fn sit_with_hard(server: SocketAddr, number: usize) -> anyhow::Result<Player> {
    let mut player = Player::connect(server, number).await?;
    player.invite().await?;
    let seat = player.table().chairs[1].seat;
    let step = player.table().step;
    player.act(Act::Seat { step, seat, occupant: Occupant::Camper(Level::Hard.into()) }).await?;
    Ok(player)
}

/// Returns the wait for each of the camper's moves.
async fn play_with_hard(mut player: Player, duration: Duration) -> Vec<Duration> {
    let began = Instant::now();
    let mut waits = Vec::new();
    while began.elapsed() < duration && player.table().result.is_none() {
        sleep(PACE.mul_f64(rand::random())).await;
        player.act(bot::next_move(player.table())).await.expect("the move is legal");
        let moved_at = Instant::now();
        player.until(|table| table.turn.is_none_or(|seat| seat == Seat::default())).await.expect("the camper moves");
        waits.push(moved_at.elapsed());
    }
    waits
}

pub async fn million(load: Load) {
    let database = Database::sqlite();
    let server = Program::start(&database);
    let mut duel = Duel::begin(&[server.address], load.duels).await.expect("a duel can be set up");
    for _ in 0..duel.length() {
        duel.make_move().await.expect("the move is legal");
    }
    server.stop(Signal::TERM);
    let copies = format!(
        "PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000;
        WITH RECURSIVE copies (count, id) AS (
            SELECT 1, lower(hex(randomblob(12)))
            UNION ALL SELECT count + 1, lower(hex(randomblob(12))) FROM copies WHERE count < {FINISHED_GAMES})
        INSERT INTO tables (id, number, state, due_at, is_live)
            SELECT copies.id, number, replace(state, tables.id, copies.id), due_at + count, is_live FROM copies, tables;
        INSERT INTO seats SELECT id, lower(hex(randomblob(16))) FROM tables, (VALUES (0), (1));"
    );
    database.execute(&copies).await;
    let gigabytes = database.file().metadata().expect("it has been written").len() as f64 / 1e9;
    let title = format!("SQLite with a million finished games in {gigabytes:.1} GB");
    let servers = [Program::start(&database)];
    report(&title, &servers, None, load).await.disperse().await;
}

pub async fn churn() {
    let database = Database::sqlite();
    let server = Program::start(&database);
    let address = [server.address];
    let short_game = async |number| {
        let mut duel = Duel::begin(&address, number).await?;
        for _ in 0..4 {
            duel.make_move().await?;
        }
        duel.resign().await
    };
    println!("\nShort games on SQLite, each between two new players");
    for round in 0..4 {
        let numbers = round * SHORT_GAMES_PER_ROUND..(round + 1) * SHORT_GAMES_PER_ROUND;
        let games = stream::iter(numbers.clone()).map(short_game).buffer_unordered(100);
        games.for_each(async |game| game.expect("a short game can be played")).await;
        println!("{:.1} MB after {} games", kilobytes(server.pid()) / 1024.0, numbers.end);
    }
}

pub async fn postgres(load: Load) {
    let cluster = Cluster::durable();
    for (title, processes) in [("PostgreSQL with one process", 1), ("PostgreSQL with two, one for each seat", 2)] {
        let database = Database::in_cluster(&cluster).await;
        let servers: Vec<Program> = (0..processes).map(|_| Program::start(&database)).collect();
        report(title, &servers, Some(cluster.pid()), load).await.disperse().await;
    }
}
