//! Nobody is charged for the server's downtime.

use tamarack_protocol::EndCause;

use crate::support::rules::quick;
use crate::support::{Client, Database, HOUR, Lake, MINUTE, SECOND, duel, play, unlimited};

on_both_databases!(a_restart_costs_no_time);

fn anns_time(client: &Client) -> u64 {
    client.table().time_left(&client.table().chairs[0], client.snapshot().now).unwrap()
}

async fn a_restart_costs_no_time(database: Database) {
    let lake = Lake::on(database);
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let table = duel(&mut ann, &mut ben, quick(2)).await;
    play(&mut [&mut ann, &mut ben], 2).await;
    lake.pass(11 * SECOND, &[&camp]).await;
    camp.close().await;

    lake.stand_still(HOUR);
    let camp = lake.camp_with(unlimited()).await;
    let mut ann = Client::visit(&camp, "Ann").await;
    for (seconds, left) in [(0, 50), (4, 50), (3, 47)] {
        lake.pass(seconds * SECOND, &[&camp]).await;
        ann.watch(table).await;
        assert_eq!(anns_time(&ann), left * SECOND);
    }
}

#[tokio::test]
async fn time_stops_while_the_database_takes_no_beat_and_then_runs_out() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut ann = Client::visit(&camp, "Ann").await;
    let mut ben = Client::visit(&camp, "Ben").await;
    let table = duel(&mut ann, &mut ben, quick(2)).await;
    play(&mut [&mut ann, &mut ben], 2).await;
    lake.pass(11 * SECOND, &[&camp]).await;
    ann.watch(table).await;
    assert_eq!(anns_time(&ann), 50 * SECOND);

    let aside = lake.database.file().with_extension("aside");
    std::fs::rename(lake.database.file(), &aside).unwrap();
    // It takes a second and a half to notice.
    let stopped_at = 48 * SECOND + 500;
    for _ in 0..3 {
        lake.stand_still(MINUTE);
        assert!(camp.beat().await.is_err() && !camp.is_healthy());
        ann.watch(table).await;
        assert_eq!((anns_time(&ann), &ann.table().result), (stopped_at, &None));
    }

    std::fs::rename(&aside, lake.database.file()).unwrap();
    camp.beat().await.unwrap();
    assert!(camp.is_healthy());
    for (seconds, left) in [(4, stopped_at), (48, 500)] {
        lake.pass(seconds * SECOND, &[&camp]).await;
        camp.enforce_deadlines().await.unwrap();
        ann.watch(table).await;
        assert_eq!((anns_time(&ann), &ann.table().result), (left, &None));
    }
    lake.pass(SECOND, &[&camp]).await;
    camp.enforce_deadlines().await.unwrap();
    assert_eq!(ben.refreshed().await.result.as_ref().unwrap().cause, EndCause::TimedOut);
}
