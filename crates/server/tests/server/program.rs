//! The real program, on one database.

use tamarack_protocol::{EndCause, HouseRules};

use crate::support::{Client, Database, Program, duel, play_out};

async fn whole_game(database: Database) {
    let server = Program::start(&database);
    let mut ann = Client::connect(server.address, "Ann").await;
    let mut ben = Client::connect(server.address, "Ben").await;
    duel(&mut ann, &mut ben, HouseRules::default()).await;
    play_out(&mut [&mut ann, &mut ben]).await;
    assert_eq!(ann.table(), ben.table());
    assert_eq!(ann.table().result.as_ref().unwrap().cause, EndCause::Played);
}

#[tokio::test]
async fn a_whole_game_on_sqlite() {
    whole_game(Database::sqlite()).await;
}

#[tokio::test]
async fn a_whole_game_on_postgres() {
    whole_game(Database::postgres().await).await;
}
