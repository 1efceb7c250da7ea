//! `docs/protocol.md` says what the server does.

use std::collections::HashMap;

use serde_json::Value;
use strum::VariantArray;
use tamarack_protocol::{Cause, Phrase};

use crate::support::{Client, Lake};

/// Their values differ from one run to the next.
const VARYING: [&str; 4] = ["pushKey", "code", "now", "awaySince"];

fn document() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/protocol.md")).unwrap()
}

fn without_varying(json: &str) -> Value {
    fn blank(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(blank),
            Value::Object(fields) => {
                for (name, field) in fields {
                    if VARYING.contains(&name.as_str()) { *field = Value::Null } else { blank(field) }
                }
            }
            _ => {}
        }
    }
    let mut value = serde_json::from_str(json).unwrap_or_else(|fault| panic!("{fault}: {json}"));
    blank(&mut value);
    value
}

#[tokio::test]
async fn the_example_conversation_is_what_happens() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let document = document();
    let conversation = document.split("```conversation\n").nth(1).unwrap().split("```").next().unwrap();
    let mut clients = HashMap::new();
    // An indented line continues the one before.
    for line in conversation.replace("\n ", " ").lines().filter(|line| !line.is_empty()) {
        let [name, direction, json] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let arrive = || Client::arrive(&camp, [127, 0, 0, 1].into(), name).unwrap();
        let client = clients.entry(name.to_owned()).or_insert_with(arrive);
        if direction == "→" {
            client.send(json).await;
            camp.settle().await;
        } else {
            let heard = client.next_text().await.unwrap();
            assert_eq!(without_varying(&heard), without_varying(json), "it said {heard}");
        }
    }
    assert!(!clients.is_empty());
    for client in clients.values_mut() {
        client.send(r#"{"type":"ping"}"#).await;
        assert!(client.next_text().await.unwrap().contains("pong"), "the example leaves a message out");
    }
}

#[test]
fn every_cause_and_phrase_is_listed() {
    let causes = Cause::VARIANTS.iter().filter(|&&cause| cause != Cause::Other).map(<&str>::from);
    for word in causes.chain(Phrase::VARIANTS.iter().map(<&str>::from)) {
        assert!(document().contains(&format!("`{word}`")), "{word}");
    }
}
