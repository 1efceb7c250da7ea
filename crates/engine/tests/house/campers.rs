//! All twelve campers under the house rules. The strongest run on node limits.

use tamarack_engine::lab::{Dice, Weights};
use tamarack_engine::{Camper, EndReason, Game, Level, Limit, MISTAKE, Move, Net, Players, Position, Seat, appraise};

use crate::support::{after, arranged, every_start, heading, late, read};

const NODES: Limit = Limit::Nodes(2000);

/// Lets the camper play every seat until the game ends, which it must do within 150 rounds.
fn played_out(mut game: Game, camper: Camper, seed: u64) -> Game {
    let most = game.position().played() + 150 * game.position().players().count() as u32;
    while let Some(chosen) = camper.choose_move(&game, seed, NODES) {
        assert!(game.position().played() < most, "{camper}: {}", heading(&game));
        game = after(game, chosen);
    }
    game
}

fn campers_and_seeds() -> impl Iterator<Item = (Camper, u64)> {
    Camper::all().flat_map(|camper| (0..3).map(move |seed| (camper, seed)))
}

fn numbers(seats: impl IntoIterator<Item = Seat>) -> Vec<usize> {
    seats.into_iter().map(Seat::index).collect()
}

#[test]
fn campers_finish_every_combination_without_stalling() {
    // Three campers play each start, and they take turns so that each meets every rule.
    for (number, start) in every_start().into_iter().enumerate() {
        for camper in Camper::all().skip((number + number / 4 + number / 16) % 4).step_by(4) {
            let game = played_out(start, camper, 1);
            let reason = game.outcome().unwrap().reason();
            assert!(matches!(reason, EndReason::AllHome | EndReason::FullHome), "{camper}: {}", heading(&game));
        }
    }
}

#[test]
fn campers_and_the_review_cope_with_any_late_position() {
    for ((start, number), camper) in every_start().iter().zip(0..).zip(Camper::all().skip(1).cycle()) {
        let mut game = late(start, &mut Dice::new(5, number));
        let net = Net::built_in(&game);
        for _ in 0..3 * game.position().players().count() {
            let Some(chosen) = camper.choose_move(&game, number, NODES) else { break };
            let found = appraise(&game, chosen, 3000, &net).unwrap();
            assert!(game.moves().contains(&found.best), "{}", heading(&game));
            for (&seat, needs) in game.position().players().seats().iter().zip(found.needs) {
                assert!(!game.has_finished(seat) || needs == 0, "{}", heading(&game));
            }
            game = after(game, chosen);
        }
    }
}

#[test]
fn every_game_has_the_net_that_was_trained_for_it() {
    for game in every_start() {
        let file =
            std::fs::read(format!("{}/weights/{}.net", env!("CARGO_MANIFEST_DIR"), Net::name_for(&game))).unwrap();
        let (weights, name) = (Weights::from_bytes(&file).unwrap(), Net::name_for(&game));
        assert!(weights == Weights::shipped(&game) && weights.name == name, "{name}");
        let count = game.position().marbles_each().count();
        assert_eq!((name.ends_with("-six"), name.ends_with("-fifteen")), (count == 6, count == 15));
    }
}

#[test]
fn every_camper_takes_second_place_when_it_can() {
    // Seat 4 finishes first. Seats 0 and 2 are each one step from home, and seat 0 is to move.
    let marbles = [(0, "A1 B1 B2 C1 C2 D4"), (2, "M13 M12 L12 M11 L11 K10"), (4, "M1 M2 M3 L1 L2 K2")];
    let start = arranged(&marbles, "4 60 places ; K2-K1");
    assert_eq!(start.finished().len(), 1);
    for (camper, seed) in campers_and_seeds() {
        assert_eq!(
            numbers(played_out(start, camper, seed).outcome().unwrap().places().unwrap().to_vec()),
            [4, 0, 2],
            "{camper}"
        );
    }
}

#[test]
fn every_camper_lets_its_partner_out_of_its_home() {
    // Seat 3's marble on A1 is shut in, and the rivals are far behind.
    let marbles =
        [(0, "B1 B2 C1 C2 C3 D2"), (1, "M1 M2 M3 L1 L2 K1"), (3, "A1 Q1 P1 P2 O1 O2"), (4, "E13 E12 E11 F12 F11 G11")];
    let start = arranged(&marbles, "0 0 teams");
    for (camper, seed) in campers_and_seeds() {
        let mut game = start;
        for _ in 0..4 * 4 {
            game = after(game, camper.choose_move(&game, seed, NODES).unwrap());
        }
        assert_ne!(game.position().seat_at("A1".parse().unwrap()), Some(Seat::ALL[3]), "{camper}");
    }
}

#[test]
fn no_camper_retreats_to_keep_the_next_player_from_filling_a_third_players_home() {
    // In each, the next player could hop into the last hole of somebody else's home, and one long retreat prevents it.
    let positions = [
        "0/00/.00/0000/55.5..0...111/555.....1111/5........../.5......11/..5..4.1./4.3..4...2/4....5...22/4.4..4.22..2/\
         44.4.3...2222/.333/33./33/3 4 178 places",
        "0/00/.00/0000/5555.....1111/55.5.....111/5.4.0.....1/.5......11/5.....22./4.......22/.4........./444..3...222/\
         4444......222/3333/.33/33/3 4 250 teams",
    ];
    for game in positions.map(read) {
        for (camper, seed) in campers_and_seeds() {
            let chosen = camper.choose_move(&game, seed, NODES).unwrap();
            assert!(chosen.advance(game.position().turn()) >= 0, "{camper}: {chosen}");
        }
    }
}

#[test]
fn a_camper_with_a_net_minds_the_rivals_in_its_last_moves() {
    // Seat 1 needs three moves in any order. E8-E9 first would give seat 0 a chain, and the game.
    let game = read(
        "0/00/0.0/.00./.....0.10.111/.......11..1/.......0.11/.........1/........./4........./44........./444........./\
         4444.3......./.333/333/33/3 1 185 teams ; F8-F10 M6-N1 pass E9-D4",
    );
    for (camper, seed) in campers_and_seeds().filter(|(camper, _)| camper.uses_net()) {
        assert_eq!(camper.choose_move(&game, seed, NODES).unwrap().to_string(), "F9-F11", "{camper}");
    }
}

#[test]
fn a_hasty_camper_leaves_its_start_before_it_fills_up() {
    // Seat 0 has a long chain from K7, and three of seat 3's marbles have come home around its P1.
    let marbles =
        [(0, "P1 K7 J6 H5 F5 E1"), (1, "M1 M2 M3 L1 L2 K1"), (3, "Q1 O2 O3 I1 I2 H1"), (4, "E13 E12 E11 F12 F11 G11")];
    let start = arranged(&marbles, "0 40");
    for (number, seed) in [5, 6].into_iter().flat_map(|number| (0..10).map(move |seed| (number, seed))) {
        let chosen = Camper::from_number(number).unwrap().choose_move(&start, seed, NODES).unwrap();
        assert!(chosen.to_string().starts_with("P1-"), "{number}: {chosen}");
    }
}

#[test]
fn a_crowds_review_counts_the_last_moves_of_every_seat() {
    // Seat 0 is two steps from home, and the others one.
    let marbles = [(0, "A1 B1 B2 C1 C2 E8"), (2, "M13 M12 L12 M11 L11 K10"), (4, "M1 M2 M3 L1 L2 K2")];
    let game = arranged(&marbles, "0 60 places");
    let found = appraise(&game, "E8-E9".parse().unwrap(), 10_000, &Net::built_in(&game)).unwrap();
    assert_eq!(found.needs[1..], [100, 100]);

    let marbles = [(0, "A1 B1 B2 C1 C2 E8"), (2, "E1 E2 E3 F1 F2 G1"), (4, "E13 E12 E11 F12 F11 G11")];
    let game = arranged(&marbles, "0 60");
    let found = appraise(&game, "E8-E9".parse().unwrap(), 10_000, &Net::built_in(&game)).unwrap();
    assert_eq!((found.needs[0], found.cost), (200, 100));
}

#[test]
fn campers_leave_a_partner_longer_chains_than_a_rival() {
    let longest = |game: &Game, seat: Seat| {
        let generator = game.generator();
        let marbles = game.position().marbles(seat).iter();
        let moves =
            marbles.flat_map(|from| generator.destinations(from).iter().map(move |to| Move::Marble { from, to }));
        moves.map(|play| play.advance(seat)).max().unwrap()
    };
    let (mut game, mut positions) = (read(&Position::start(Players::Four).to_string()), Vec::new());
    for _ in 0..110 {
        game = after(game, Camper::from(Level::Medium).choose_move(&game, 0, NODES).unwrap());
        positions.push(game.position().to_string());
    }
    for camper in Camper::all() {
        let left = |words: &str| -> i32 {
            let games = positions.iter().map(|position| read(&format!("{position} {words}")));
            let left = |game: Game| {
                let chosen = camper.choose_move(&game, 0, Limit::Nodes(6000)).unwrap();
                longest(&after(game, chosen), game.position().turn().opposite())
            };
            games.map(left).sum()
        };
        assert!(left("teams") > left(""), "{camper}: {} against {}", left("teams"), left(""));
    }
}

#[test]
fn the_review_finds_a_long_retreat_under_every_rule() {
    let is_default = |start: &Game| start.rules() == Default::default();
    for mut game in every_start().into_iter().filter(is_default) {
        let (net, players) = (Net::built_in(&game), game.position().players().count());
        let mut cost = 0;
        for played in 0..14 * players {
            if played >= 8 * players && played % players == 0 {
                let retreat = game.moves().into_iter().min_by_key(|play| play.advance(game.position().turn())).unwrap();
                cost += appraise(&game, retreat, 10_000, &net).unwrap().cost;
            }
            game = after(game, Camper::from(Level::Hard).choose_move(&game, 1, NODES).unwrap());
        }
        // A marble that retreats along a ladder can sometimes climb it again at little cost, so this is a mean.
        assert!(cost / 6 >= MISTAKE, "{cost}: {}", heading(&game));
    }
}
