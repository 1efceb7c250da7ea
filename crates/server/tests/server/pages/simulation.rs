//! Seeded games in which messages are dropped, delayed and doubled, and pages and the server start again.
//!
//! `TAMARACK_SEEDS=100..200` runs others.

use std::net::Ipv4Addr;

use serde_json::json;
use tamarack_engine::Players;
use tamarack_play::app::Event;
use tamarack_play::profile::settings::Setting;
use tamarack_protocol::{News, Phrase, Table};
use tamarack_server::camp::{Inbox, Visitor};

use super::browser::*;
use super::world::{Weather, World};

const STEPS: usize = 500;

/// Watches over a perfect line, and so sees everything that the server confirms.
struct Witness {
    line: Option<(Visitor, Inbox)>,
    latest: Table,
    moves: usize,
}

impl Witness {
    async fn listen(&mut self, world: &World) {
        let Some(camp) = &world.camp else { return };
        if self.line.is_none() {
            let (mut visitor, inbox) = Visitor::arrive(camp.clone(), Ipv4Addr::LOCALHOST.into(), None).unwrap();
            visitor.receive(&json!({ "type": "hello", "version": 1, "key": "w".repeat(32) }).to_string()).await;
            visitor.receive(&json!({ "type": "watch", "table": self.latest.id, "aside": true }).to_string()).await;
            self.line = Some((visitor, inbox));
        }
        while let Ok(message) = self.line.as_mut().unwrap().1.messages.try_recv() {
            if let News::<Table>::Table(snapshot) = serde_json::from_str(&message).unwrap() {
                self.check(snapshot.table);
            }
        }
    }

    /// No move is lost but to a takeback that was asked for, or to the next game.
    fn check(&mut self, table: Table) {
        let before = std::mem::replace(&mut self.latest, table.clone());
        assert!(table.number > before.number || table == before, "{before:?} became {table:?}");
        if table.round != before.round {
            return assert!(before.result.is_some() && table.round == before.round + 1);
        }
        let mut expected = before.moves.clone();
        if let Some(asked) = before.takeback.filter(|asked| asked.keep == table.moves.len()) {
            expected.truncate(asked.keep);
        }
        let kept = table.moves.paths().take(expected.len());
        assert!(kept.eq(expected.paths()), "{:?} became {:?}", before.moves, table.moves);
        self.moves += table.moves.len() - expected.len();
    }
}

async fn disturb(world: &mut World, witness: &mut Witness) {
    let page = world.dice.below(world.pages.len());
    match world.dice.below(100) {
        0..3 => world.reload(page),
        3..6 => world.break_socket(page),
        6..8 => world.pages[page].is_cut_off = true,
        8..25 => world.pages[page].is_cut_off = false,
        25..27 => world[page].set_visible(false),
        27..45 => world[page].set_visible(true),
        45..55 => world[page].send(Event::StorageChanged(None)),
        55..57 => {
            world.deliver().await;
            witness.listen(world).await;
            witness.line = None;
            world.kill_server().await;
        }
        57..90 if world.camp.is_none() => {
            world.start_server().await;
            witness.listen(world).await;
        }
        _ => {}
    }
}

fn act(game: &mut Game, dice: &mut Dice, may_resign: bool) {
    match dice.below(100) {
        0..2 => game.try_press(Tool::Undo),
        2..20 => game.try_press(AtTable::AllowTakeback),
        20..23 => game.try_press(AtTable::RefuseTakeback),
        23..25 if game.offers(AtTable::Say) => {
            game.press(AtTable::Say);
            game.press(InSay::Say(Phrase::Hello));
        }
        25 if may_resign && dice.one_in(4) && game.offers(Tool::Resign) => drop(game.resign()),
        26..50 => game.try_press(AtTable::Rematch),
        50.. if game.can_move() => game.make_good_move(dice),
        _ => {}
    }
    // Every message can be put into words.
    game.status();
}

async fn simulate(seed: u64) -> usize {
    let mut world = World::new(seed).await;
    let people = world.dice.pick(&[2, 2, 3]);
    let players = world.dice.pick(&[Players::from_count(people).unwrap(), Players::Four]);
    world.seat(people, |maker| maker.press(InTableRules::Choose(Setting::Players(players)))).await;
    world.open(world.pages[0].tab.another(), &world[0].address());
    let mut witness = Witness { line: None, latest: world[0].followed().unwrap().table().clone(), moves: 0 };
    witness.listen(&world).await;

    world.weather = Weather { dropped: 10, doubled: 10, longest_delay_ms: 900 };
    for _ in 0..STEPS {
        disturb(&mut world, &mut witness).await;
        for page in &mut world.pages {
            // In a crowd, the last person could take moves back without asking.
            act(&mut page.game, &mut world.dice, players == Players::Two);
        }
        world.pass(500).await;
        witness.listen(&world).await;
    }

    world.weather = Weather::default();
    if world.camp.is_none() {
        world.start_server().await;
        witness.listen(&world).await;
    }
    for page in &mut world.pages {
        page.is_cut_off = false;
        page.game.set_visible(true);
    }
    world.pass(20_000).await;
    witness.listen(&world).await;
    for (number, page) in world.pages.iter().enumerate() {
        let followed = page.game.followed().unwrap();
        assert_eq!((followed.table(), followed.pending_path()), (&witness.latest, None), "page {number}");
        assert_eq!(page.game.table().turns(), witness.latest.to_match().unwrap().turns(), "page {number}");
    }
    witness.moves
}

#[tokio::test]
async fn everybody_ends_on_the_same_game_and_no_confirmed_move_is_missing() {
    let seeds = std::env::var("TAMARACK_SEEDS").unwrap_or("0..4".to_owned());
    let (first, end) = seeds.split_once("..").unwrap();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        println!("seed {seed}");
        let moves = simulate(seed).await;
        assert!(moves >= 10, "only {moves} moves got through");
    }
}
