//! What only a real socket can show.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tamarack_protocol::{Cause, Command, MOST_BYTES, VERSION};
use tamarack_server::camp::Camp;
use tamarack_server::limits::{HttpLimits, Limits, quota};
use tamarack_server::web::{self, Policy, Site, Web};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tungstenite::Message;

use crate::support::rules::classic;
use crate::support::{
    Client, Database, Lake, PATIENCE, Program, SECOND, duel, eventually, key, play, socket, unlimited,
};

async fn serve(camp: Arc<Camp>, policy: Policy) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let site = Site { files: |_| None, public_address: None };
    let web = Web { camp, site, policy, stopping: Default::default(), sockets: Default::default() };
    tokio::spawn(web::serve(listener, Arc::new(web).routes(), HttpLimits::default()));
    address
}

fn hello(name: &str) -> Message {
    json!({ "type": "hello", "version": VERSION, "key": key(name) }).to_string().into()
}

#[tokio::test]
async fn what_cannot_be_a_request_closes_the_socket_with_its_cause() {
    let lake = Lake::on_sqlite();
    let server = serve(lake.camp().await, Policy::default()).await;
    for (message, cause, code) in [
        (Message::binary(vec![0]), Cause::Malformed, 1003),
        (Message::text(" ".repeat(4 * MOST_BYTES + 1)), Cause::TooLarge, 1009),
    ] {
        let mut socket = socket(server, &[]).await.unwrap();
        socket.send(message).await.unwrap();
        let mut zoe = Client::over(socket, "Zoe");
        assert_eq!((zoe.refusal().await, zoe.closed().await), ((None, cause), Some(code)));
    }
}

#[tokio::test]
async fn a_goodbye_is_answered() {
    let lake = Lake::on_sqlite();
    let mut socket = socket(serve(lake.camp().await, Policy::default()).await, &[]).await.unwrap();
    socket.close(None).await.unwrap();
    assert!(matches!(socket.next().await, Some(Ok(Message::Close(_)))));
}

#[tokio::test]
async fn a_flood_is_dropped() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp_with(Limits { messages: quota(1, Duration::from_secs(3600)), ..unlimited() }).await;
    let mut zoe = Client::connect(serve(camp, Policy::default()).await, "Zoe").await;
    for _ in 0..101 {
        zoe.send("{}").await;
    }
    assert_eq!((zoe.refusal().await, zoe.closed().await), ((None, Cause::TooFast), Some(1008)));
}

#[tokio::test]
async fn only_a_trusted_proxy_can_say_who_is_calling() {
    let lake = Lake::on_sqlite();
    for (proxies, second_caller) in [("127.0.0.0/8", Ok(vec![])), ("10.0.0.0/8", Err(Cause::Crowded))] {
        let camp = lake.camp_with(Limits { connections_per_address: 1, ..unlimited() }).await;
        let server = serve(camp, Policy { proxies: vec![proxies.parse().unwrap()], ..Policy::default() }).await;
        let _first = socket(server, &[("x-forwarded-for", "192.0.2.1")]).await.unwrap();
        let mut second = Client::over(socket(server, &[("x-forwarded-for", "192.0.2.2")]).await.unwrap(), "Ben");
        assert_eq!(second.ask(Command::Ping).await, second_caller);
    }
}

#[tokio::test]
async fn the_flags_name_the_origins_and_the_number_of_connections() {
    let database = Database::sqlite();
    let flags =
        "--allow-origin https://Portal.example/games/ --public-address https://lake.example/play --max-connections 3";
    let server = Program::start_at("127.0.0.1:0", &database, &flags.split(' ').collect::<Vec<_>>());
    assert!(server.greeting.contains("Others can play at https://lake.example/play/"));
    for origin in ["https://other.example", "http://portal.example", "https://portal.example.other.example", "null"] {
        let refused = socket(server.address, &[("origin", origin)]).await;
        assert!(matches!(refused, Err(tungstenite::Error::Http(answer)) if answer.status() == 403), "{origin}");
    }
    let mut open = Vec::new();
    for origin in ["https://portal.example", "https://lake.example", &format!("http://{}", server.address)] {
        open.push(Client::over(socket(server.address, &[("origin", origin)]).await.unwrap(), "Ann").greeted().await);
    }
    let mut late = Client::over(socket(server.address, &[]).await.unwrap(), "Zoe");
    assert_eq!((late.refusal().await, late.closed().await), ((None, Cause::Crowded), Some(1013)));
}

#[tokio::test]
async fn a_process_that_alone_has_lost_the_database_sends_its_players_to_the_other() {
    let lake = Lake::on_sqlite();
    let [first, second] = lake.two_camps().await;
    let cut_off = serve(first.clone(), Policy::default()).await;
    let mut ann = Client::connect(cut_off, "Ann").await;
    let mut ben = Client::connect(serve(second.clone(), Policy::default()).await, "Ben").await;
    lake.pass(2 * SECOND, &[&second]).await;
    first.dismiss_if_cut_off();
    ann.ask(Command::Ping).await.unwrap();

    lake.pass(SECOND, &[&second]).await;
    first.dismiss_if_cut_off();
    second.dismiss_if_cut_off();
    assert_eq!(ann.closed().await, Some(1012));
    ben.ask(Command::Ping).await.unwrap();
    let mut late = Client::over(socket(cut_off, &[]).await.unwrap(), "Ann");
    assert_eq!((late.refusal().await, late.closed().await), ((None, Cause::Storage), Some(1013)));

    first.beat().await.unwrap();
    Client::connect(cut_off, "Ann").await.invite(classic()).await;
}

#[tokio::test]
async fn a_process_without_peers_keeps_its_players_while_the_database_is_down() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut ann = Client::connect(serve(camp.clone(), Policy::default()).await, "Ann").await;
    lake.stand_still(60 * SECOND);
    camp.dismiss_if_cut_off();
    ann.ask(Command::Ping).await.unwrap();
}

#[tokio::test]
async fn an_http_connection_waits_for_room_and_one_that_stops_reading_is_closed() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let server = listener.local_addr().unwrap();
    // It is more than the system's buffers take.
    let routes = Router::new().route("/large", get(async || vec![0_u8; 64 << 20])).route("/small", get(async || "ok"));
    let limits = HttpLimits { connections: 1, lifetime: Duration::from_millis(300) };
    tokio::spawn(web::serve(listener, routes, limits));
    let request = async |path: &str| {
        let mut stream = TcpStream::connect(server).await.unwrap();
        stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: lake\r\n\r\n").as_bytes()).await.unwrap();
        stream
    };
    let began = Instant::now();
    let mut stalled = request("/large").await;
    stalled.read_u8().await.unwrap();
    let mut next = request("/small").await;
    let mut answer = String::new();
    timeout(PATIENCE, next.read_to_string(&mut answer)).await.unwrap().unwrap();
    assert!(answer.ends_with("ok"), "{answer}");
    assert!(began.elapsed() >= 3 * limits.lifetime, "it waited for the first, and then idled until its own end");
}

/// Each of these takes ten real seconds, so they share them.
#[tokio::test]
async fn the_idle_are_pinged_and_the_nameless_and_the_stalled_are_dropped() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let server = serve(camp.clone(), Policy::default()).await;
    let mut nameless = Client::over(socket(server, &[]).await.unwrap(), "Yan");
    let mut idle = socket(server, &[]).await.unwrap();
    idle.send(hello("Cat")).await.unwrap();
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let table = duel(&mut ann, &mut ben, classic()).await;

    // She never reads. A refusal repeats the unknown type, so her buffers are soon full.
    let mut stalled = socket(server, &[]).await.unwrap();
    stalled.send(hello("Zoe")).await.unwrap();
    stalled.send(json!({ "type": "watch", "table": table }).to_string().into()).await.unwrap();
    let bulky = Message::text(json!({ "type": "z".repeat(4000) }).to_string());
    let stalling = async { while stalled.send(bulky.clone()).await.is_ok() {} };
    let playing = async {
        eventually("she is being answered", async || camp.metrics.text().contains("malformed")).await;
        play(&mut [&mut ann, &mut ben], 20).await;
    };
    let idling = async { while !idle.next().await.unwrap().unwrap().is_ping() {} };
    timeout(PATIENCE, async { tokio::join!(stalling, playing, idling) }).await.unwrap();

    assert_eq!((nameless.refusal().await, nameless.closed().await), ((None, Cause::NoHello), Some(1008)));
    idle.flush().await.unwrap();
    eventually("three are left", async || camp.metrics.connections.get() == 3).await;
    play(&mut [&mut ann, &mut ben], 2).await;
    assert_eq!(ann.table().moves.len(), 22);
}
