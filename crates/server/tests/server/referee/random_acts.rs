//! Seeded runs of anybody doing anything.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tamarack_protocol::{Act, Command, News, Request};
use tamarack_server::referee::{Actor, Sitting};

use super::scene::{PEOPLE, Scene};
use crate::support::random::{self, one_of};
use crate::support::rules::for_players;
use crate::support::{Client, DAY, Lake, MINUTE, SECOND, device};

/// `SEEDS=100000` looks further.
fn seeds() -> u64 {
    std::env::var("SEEDS").map_or(400, |seeds| seeds.parse().unwrap())
}

#[test]
fn the_table_stays_sound() {
    let mut granted = HashSet::new();
    for seed in 0..seeds() {
        let chance = &mut StdRng::seed_from_u64(seed);
        let rules = std::iter::repeat_with(|| random::rules(chance)).find(|rules| rules.are_sound()).unwrap();
        let mut scene = if seed % 8 == 0 { Scene::strangers() } else { Scene::invitation(rules) };
        for _ in 0..150 {
            let before = scene.clone();
            let person = one_of(chance, &PEOPLE[..4]);
            let mut act = None;
            match chance.random_range(0..60) {
                0..4 => scene.wait(one_of(chance, &[SECOND, 31 * SECOND, 2 * MINUTE, 2 * DAY])),
                4..7 => scene.goes_away(person),
                7..9 => scene.comes_back(person),
                9..12 => scene.play(one_of(chance, &[1, 1, 2, 7, 60])),
                12 => scene.sitting.share_seats(device(person), device(one_of(chance, &PEOPLE))),
                13 if chance.random() => scene.change(|sitting, now| sitting.forget(device(person), now)).unwrap(),
                _ => act = Some(random::act(chance, scene.table())),
            }
            let story = || format!("seed {seed}: {person} did {act:?} to {}", before.sitting.to_json());
            if let Some(act) = &act {
                check_act(&scene, person, act, &story);
                if scene.act(person, act.clone()).is_ok() {
                    granted.insert(discriminant(act));
                }
            }
            scene.wait(0);
            check_table(&scene, &story);
            assert!(scene.step() > before.step() || scene.table().moves == before.table().moves, "{}", story());
        }
    }
    assert_eq!(granted.len(), 16, "every act but Notify is reached");
}

fn check_act(scene: &Scene, person: &str, act: &Act, story: &dyn Fn() -> String) {
    let request = Request { id: Some(1), command: Command::Act { table: scene.table().id, act: act.clone() } };
    assert_eq!(serde_json::from_str::<Request>(&serde_json::to_string(&request).unwrap()).unwrap(), request);

    let judge = |mut sitting: Sitting| {
        sitting.act(Actor { device: device(person), origin: None }, act, scene.now).map(|()| sitting.to_json())
    };
    let outcome = judge(scene.sitting.clone());
    assert_eq!(judge(Sitting::from_json(&scene.sitting.to_json()).unwrap()), outcome, "loaded afresh, {}", story());
    let Ok(once) = outcome else { return };
    if let Ok(twice) = judge(Sitting::from_json(&once).unwrap()) {
        assert_eq!(twice, once, "sent twice, {}", story());
    }
    if scene.seats_of(person).is_empty() && !matches!(act, Act::Join { .. }) {
        assert_eq!(once, scene.sitting.to_json(), "without a seat, {}", story());
    }
}

fn check_table(scene: &Scene, story: &dyn Fn() -> String) {
    let Scene { sitting, now, .. } = scene;
    let table = scene.table();
    let game = table.to_match().unwrap_or_else(|refusal| panic!("{refusal}, {}", story()));
    assert_eq!(table.result.as_ref().map(|result| result.winners.clone()), game.ending().map(|_| game.winners()));
    if let Some(turn) = table.turn {
        assert_eq!(turn, game.game().position().turn(), "{}", story());
        for chair in &table.chairs {
            let is_held = PEOPLE.iter().any(|person| scene.seats_of(person).contains(&chair.seat));
            assert!(is_held || chair.camper.is_some(), "nobody can move for a seat, {}", story());
        }
    }

    let is_deserted = sitting.devices().is_empty();
    let people = || table.chairs.iter().filter_map(|chair| chair.person.as_ref());
    let makers = people().filter(|person| person.is_maker).count();
    assert!(table.among_strangers || makers == usize::from(!is_deserted), "{makers} makers, {}", story());
    assert!(!table.among_strangers || people().all(|person| person.name.as_deref() != Some("Kim")), "{}", story());
    let is_held_up = table.chairs.iter().any(|chair| chair.holds_up_rematch());
    assert!(is_held_up || people().all(|person| !person.wants_rematch), "a rematch waits for nobody, {}", story());
    let has_cause_to_be_due = sitting.campers_turn().is_some() || sitting.has_expired(*now);
    assert!(sitting.due_at() > now.play || has_cause_to_be_due, "it would be refreshed for ever, {}", story());

    let json = sitting.to_json();
    assert_eq!(Sitting::from_json(&json).unwrap().to_json(), json);
    let sent = serde_json::to_string(&News::Table(sitting.seen_by(device("Zoe"), *now))).unwrap();
    assert!(matches!(serde_json::from_str::<News>(&sent).unwrap(), News::Table(seen) if seen.table == *table));
    assert!(sitting.devices().iter().all(|device| !sent.contains(device.as_stored())));
}

/// The referee may leave a refused change half made, so this needs a camp.
#[tokio::test]
async fn a_refusal_changes_nothing() {
    let lake = Lake::on_sqlite();
    let camp = lake.camp().await;
    let mut clients = Vec::new();
    for person in &PEOPLE[..4] {
        clients.push(Client::visit(&camp, person).await);
    }
    for seed in 0..30 {
        let chance = &mut StdRng::seed_from_u64(seed);
        let table = clients[0].invite(for_players(4)).await;
        for client in &mut clients {
            client.join(table).await.unwrap();
        }
        for _ in 0..60 {
            let client = &mut clients[chance.random_range(0..4)];
            let before = client.refreshed().await.clone();
            if before.chairs.iter().any(|chair| chair.camper.is_some()) {
                // From now on the table changes by itself.
                break;
            }
            let act = random::act(chance, &before);
            if client.act(act.clone()).await.is_err() {
                client.watch(table).await;
                assert_eq!(*client.table(), before, "seed {seed}: {act:?}");
            }
        }
    }
}
