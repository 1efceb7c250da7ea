//! The screen and the sheets of online play. What they do is tested with the server, in its `pages/`.

use serde_json::{Value, json};
use tamarack_engine::Seat;
use tamarack_play::app::Event;
use tamarack_play::context::Visit;
use tamarack_play::online::SocketNews;

use super::newcomer;
use super::screens::assert_screen;
use super::sheets::assert_sheet;
use crate::support::*;

const TABLE: &str = "0123456789abcdef01234567";

fn open(address: &str) -> Game {
    newcomer().open_visit(&Visit { server: Some("https://example.com/".to_owned()), ..visit(address) })
}

fn hear(game: &mut Game, news: Value) {
    game.send(Event::Socket(SocketNews::Message(news.to_string())));
}

/// Mia has made the table, and holds seat 0. `changes` are to its first state.
fn at_table(own_seats: &[u8], guest: Value, changes: Value) -> Game {
    let mut game = open(&format!("#table={TABLE}"));
    game.send(Event::Socket(SocketNews::Opened));
    hear(&mut game, json!({ "type": "welcome", "version": 1, "tables": [], "pushKey": "" }));
    let chairs = json!([{ "seat": 0, "person": { "name": "Mia", "isMaker": true } }, { "seat": 3, "person": guest }]);
    let mut table = json!({
        "id": TABLE, "number": 1, "step": 0, "round": 1, "rules": {}, "chairs": chairs, "opener": 0, "moves": ""
    });
    table.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    hear(&mut game, json!({ "type": "table", "now": 0, "yours": own_seats, "table": table }));
    game
}

fn waiting(own_seats: &[u8]) -> Game {
    at_table(own_seats, Value::Null, json!({ "code": "KTM4PX" }))
}

fn playing() -> Game {
    at_table(&[0], json!({ "name": "Tom" }), json!({ "moves": "N1-M5", "turn": 3 }))
}

#[test]
fn each_part_of_a_table() {
    assert_screen("online-joining", &waiting(&[]));
    assert_screen("online-lobby", &waiting(&[0]));
    assert_screen("online-race", &playing());
    let resigned = json!({ "moves": "N1-M5 D1-E5", "result": { "cause": "resigned", "winners": [0], "loser": 3 } });
    assert_screen("online-result", &at_table(&[0], json!({ "name": "Tom" }), resigned));
}

#[test]
fn the_sheets_of_a_table() {
    for (mut game, button) in [
        (waiting(&[0]), AtTable::TableRules.action()),
        (waiting(&[0]), AtTable::ChangeSeat(Seat::ALL[3]).action()),
        (playing(), AtTable::Say.action()),
        (playing(), Tool::Table.action()),
    ] {
        game.press(button);
        assert_sheet(&game);
    }
}

#[test]
fn the_ways_to_a_table() {
    let mut game = open("");
    game.press(AtHome::Friends);
    assert_sheet(&game);
    game.press(InFriends::FindOpponent);
    assert_sheet(&game);

    let mut game = playing();
    game.press(Tool::Table);
    game.press(InTable::OtherDevice);
    assert_sheet(&game);
    assert_sheet(&open(&format!("#seats={TABLE}")));
}
