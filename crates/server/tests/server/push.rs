//! Notices of a turn. None leaves the test: the camp's sender is a list, and the real one calls only loopback.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::Arc;

use axum::http::{Request, StatusCode};
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use serde_json::{Value, json};
use tamarack_protocol::{Act, Cause, Command, Phrase, Subscription};
use tamarack_server::camp::Camp;
use tamarack_server::push::{http_sender_through, is_push_service};
use tamarack_server::referee::{Actor, Sitting};
use tamarack_server::time::Now;
use web_push_native::Auth;
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};

use crate::support::rules::{classic, quick};
use crate::support::{Client, Lake, SECOND, device, duel, named, play};

const ENDPOINT: &str = "https://fcm.googleapis.com/fcm/send/ben";
const AUTH: [u8; 16] = [9; 16];

fn browsers_key() -> SecretKey {
    SecretKey::from_slice(&[5; 32]).unwrap()
}

fn subscription() -> Subscription {
    Subscription {
        endpoint: ENDPOINT.to_owned(),
        p256dh: Base64::encode_string(&browsers_key().public_key().to_sec1_bytes()),
        auth: Base64::encode_string(&AUTH),
        text: "Du bist dran".to_owned(),
    }
}

fn notify(subscription: Subscription) -> Act {
    Act::Notify { subscription: Some(subscription) }
}

/// Ann is on turn. Ben has asked for notices, and looks away.
async fn subscribed(camp: &Arc<Camp>) -> (Client, Client) {
    let mut ann = Client::visit(camp, "Ann").await;
    let mut ben = Client::visit(camp, "Ben").await;
    duel(&mut ann, &mut ben, classic()).await;
    ben.act(notify(subscription())).await.unwrap();
    ben.look_away().await;
    ann.refreshed().await;
    (ann, ben)
}

#[test]
fn only_the_browsers_push_services_may_be_called() {
    for endpoint in [
        ENDPOINT,
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a",
    ] {
        assert!(is_push_service(endpoint), "{endpoint}");
    }
    for endpoint in [
        "",
        "fcm.googleapis.com/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example@web.push.apple.com/a",
        "https://other.example/.push.apple.com",
        "https://other.example#.push.apple.com",
        "https://other.example\\.push.apple.com",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://127.0.0.1/a",
    ] {
        assert!(!is_push_service(endpoint), "{endpoint}");
    }
}

#[tokio::test]
async fn a_subscription_must_be_sound_and_for_a_slow_game() {
    let lake = Lake::on_sqlite();
    let mut ann = Client::visit(&lake.camp().await, "Ann").await;
    ann.invite(quick(2)).await;
    for unsound in [
        Subscription { endpoint: "https://other.example/a".to_owned(), ..subscription() },
        Subscription { p256dh: "AAAA".to_owned(), ..subscription() },
        Subscription { auth: "AAAA".to_owned(), ..subscription() },
        Subscription { text: "a".repeat(301), ..subscription() },
    ] {
        assert_eq!(ann.act(notify(unsound)).await, Err(Cause::BadSubscription));
    }
    assert_eq!(ann.act(notify(subscription())).await, Err(Cause::NotNow));
}

#[tokio::test]
async fn there_is_one_notice_a_turn_and_none_while_looking_or_after_unsubscribing() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let notices = async || {
        camp.settle().await;
        lake.notices.lock().len()
    };
    let (mut ann, mut ben) = subscribed(&camp).await;
    assert!(ben.snapshot().is_notified && !ann.snapshot().is_notified);
    assert_eq!(notices().await, 0);
    ann.make_move().await.unwrap();
    ann.act(Act::Say { phrase: Phrase::Hello }).await.unwrap();
    assert_eq!(notices().await, 1);

    ben.watch(ann.table().id).await;
    play(&mut [&mut ann, &mut ben], 2).await;
    ben.look_away().await;
    assert_eq!(notices().await, 1);
    play(&mut [&mut ann, &mut ben], 2).await;
    assert_eq!(notices().await, 2);

    ben.act(Act::Notify { subscription: None }).await.unwrap();
    play(&mut [&mut ann, &mut ben], 2).await;
    assert_eq!(notices().await, 2);
}

#[tokio::test]
async fn a_connection_that_ends_gets_its_notice_unless_it_was_heard_from_during_the_turn() {
    for (is_heard, notices) in [(false, 1), (true, 0)] {
        let lake = Lake::on_sqlite();
        let camp = lake.camp().await;
        let (mut ann, mut ben) = subscribed(&camp).await;
        ben.watch(ann.table().id).await;
        lake.pass(SECOND, &[&camp]).await;
        ann.make_move().await.unwrap();
        if is_heard {
            ben.ask(Command::Ping).await.unwrap();
        }
        lake.pass(20 * SECOND, &[&camp]).await;
        drop(ben);
        camp.settle().await;
        ann.act(Act::Say { phrase: Phrase::Hello }).await.unwrap();
        camp.settle().await;
        assert_eq!(lake.notices.lock().len(), notices);
    }
}

#[test]
fn only_a_short_web_origin_is_kept() {
    let long = format!("https://{}lake.example", "a.".repeat(120));
    for (origin, is_kept) in [
        ("https://lake.example", true),
        ("http://lake.example:8080", true),
        ("ftp://lake.example", false),
        ("https://lake.example/a", false),
        ("lake.example", false),
        (&long, false),
    ] {
        let ann = device("Ann");
        let mut sitting =
            Sitting::invitation(ann.table_for(""), classic(), ann, &named("Ann"), Now::default()).unwrap();
        sitting.act(Actor { device: ann, origin: Some(origin) }, &notify(subscription()), Now::default()).unwrap();
        assert_eq!(sitting.to_json().contains("lake.example"), is_kept, "{origin}");
    }
}

#[tokio::test]
async fn only_a_dead_subscription_is_dropped_and_any_other_failure_is_tried_once_more() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    for (status, is_kept) in [(None, true), (Some(500), true), (Some(404), false), (Some(410), false)] {
        *lake.push_status.lock() = status.map(|status| StatusCode::from_u16(status).unwrap());
        let (mut ann, mut ben) = subscribed(&camp).await;
        ann.make_move().await.unwrap();
        camp.settle().await;
        ben.refreshed().await;
        assert_eq!(ben.snapshot().is_notified, is_kept, "{status:?}");
        assert_eq!(lake.notices.lock().drain(..).count(), if is_kept { 2 } else { 1 }, "{status:?}");
    }
}

#[tokio::test]
async fn the_browser_can_read_a_notice_and_its_service_can_check_the_sender() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let (mut ann, ben) = subscribed(&camp).await;
    ann.make_move().await.unwrap();
    camp.settle().await;
    let (head, body) = lake.notices.lock().pop().unwrap().into_parts();
    assert_eq!((head.method.as_str(), head.uri.to_string().as_str()), ("POST", ENDPOINT));
    assert_eq!([&head.headers["content-encoding"], &head.headers["ttl"]], ["aes128gcm", "259200"]);
    let notice = web_push_native::decrypt(body, &browsers_key(), &Auth::from(AUTH)).unwrap();
    let notice: Value = serde_json::from_slice(&notice).unwrap();
    assert_eq!(notice, json!({ "table": ann.table().id, "text": "Du bist dran" }));

    let authorization = head.headers["authorization"].to_str().unwrap();
    let (token, key) = authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    assert_eq!(key, ben.push_key);
    let decode = |text| Base64::decode_vec(text).unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let signature = Signature::from_slice(&decode(signature)).unwrap();
    VerifyingKey::from_sec1_bytes(&decode(key)).unwrap().verify(signed.as_bytes(), &signature).unwrap();
    let claims: Value = serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
    let expiry = camp.now().wall / 1000 + 12 * 60 * 60;
    assert_eq!(claims, json!({ "aud": "https://fcm.googleapis.com", "exp": expiry, "sub": "https://lake.example" }));
}

#[test]
fn the_http_sender_posts_reports_the_status_and_follows_no_redirect() {
    let http_sender = http_sender_through(None);
    for status in [201, 410, 303] {
        let mock = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/", mock.local_addr().unwrap());
        let request = Request::post(&address).body(b"the notice".to_vec()).unwrap();
        let serving = std::thread::spawn(move || {
            let (mut stream, _) = mock.accept().unwrap();
            let mut received = Vec::new();
            while !received.ends_with(b"the notice") {
                let mut byte = [0];
                stream.read_exact(&mut byte).unwrap();
                received.extend(byte);
            }
            let answer = format!("HTTP/1.1 {status} So\r\nLocation: {address}again\r\nContent-Length: 0\r\n\r\n");
            stream.write_all(answer.as_bytes()).unwrap();
            mock
        });
        assert_eq!(http_sender(request).unwrap(), status);
        serving.join().unwrap();
    }
}
