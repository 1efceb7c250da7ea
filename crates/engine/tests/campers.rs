//! What the campers promise, all twelve. The strongest run on node limits, so nothing depends on a clock.

use std::cell::Cell;
use std::collections::HashSet;

use tamarack_engine::lab::{Role, Weights};
use tamarack_engine::{
    Camper, EndReason, Game, Hole, HomeRule, Hops, Level, Limit, Move, Net, Players, Position, Rules, Seat, Thinker,
};

const RED: Seat = Seat::ALL[0];
const BLUE: Seat = Seat::ALL[3];
const NODES: Limit = Limit::Nodes(20_000);
const THIRTY: Rules =
    Rules { home: HomeRule::Thirty, hops: Hops::Classic, places: false, keep_out: false, teams: false };
const ALL_TEN: Rules = Rules { home: HomeRule::AllTen, ..THIRTY };
const BLUE_MIDWAY: &str = "I1 I2 I3 J1 J2 J3 K2 K3 K4 L3";

/// Red to move. Without Blue's marbles it is a solo game.
fn game(red: &str, blue: &str, played: u32, rules: Rules) -> Game {
    let mut rows = String::new();
    for name in Hole::all().map(|hole| hole.to_string()) {
        if name[1..] == *"1" && !rows.is_empty() {
            rows.push('/');
        }
        let holds = |marbles: &str| marbles.split(' ').any(|hole| hole == name);
        rows.push([(red, '0'), (blue, '3')].into_iter().find(|seat| holds(seat.0)).map_or('.', |seat| seat.1));
    }
    Game::new(format!("{rows} 0 {played}").parse().unwrap(), rules)
}

fn after(mut game: Game, play: Move) -> Game {
    game.play(play).unwrap();
    game
}

fn after_camper(game: Game, camper: impl Into<Camper>, seed: u64) -> Game {
    after(game, camper.into().choose_move(&game, seed, NODES).unwrap())
}

/// Steps a marble to and fro between two holes.
fn after_shuffle(game: Game, holes: [&str; 2]) -> Game {
    let [from, to] = holes.map(|name| name.parse().unwrap());
    let is_there = game.position().seat_at(from).is_some();
    after(game, if is_there { Move::Marble { from, to } } else { Move::Marble { from: to, to: from } })
}

fn campers_and_seeds() -> impl Iterator<Item = (Camper, u64)> {
    Camper::all().flat_map(|camper| (0..3).map(move |seed| (camper, seed)))
}

fn winner(game: &Game) -> Option<Seat> {
    game.outcome()?.winners().first().copied()
}

fn win(game: &Game) -> Option<(Seat, EndReason)> {
    Some((winner(game)?, game.outcome()?.reason()))
}

#[test]
fn every_camper_takes_a_win_in_one() {
    let by_a_long_chain = game("A1 B1 B2 C1 C2 C3 D2 D3 D4 L7", "K7 I6 G6 E6 M1 M2 M3 L1 L2 K1", 50, ALL_TEN);
    let around_a_blocker = game("B1 B2 C1 C2 C3 D2 D3 D4 E5 M9", "A1 I1 I2 I3 J1 J2 J3 K2 K3 K4", 70, THIRTY);
    for start in [by_a_long_chain, around_a_blocker] {
        for (camper, seed) in campers_and_seeds() {
            assert_eq!(winner(&after_camper(start, camper, seed)), Some(RED), "{camper} in {}", start.position());
        }
    }
}

/// Whether the only player can win in so many moves, by trying all.
fn can_finish(game: Game, moves: usize) -> bool {
    let outside = (game.position().marbles(RED) - RED.home()).len();
    outside == 0 || (outside <= moves && game.moves().into_iter().any(|play| can_finish(after(game, play), moves - 1)))
}

#[test]
fn medium_and_hard_take_a_shortest_finish() {
    for (red, camper) in [
        ("A1 B1 B2 C1 C3 D2 D3 D4 E7 F7", Level::Medium),
        ("A1 B1 B2 C1 C2 C3 D1 D3 E5 F8", Level::Medium),
        ("A1 B1 B2 C1 C2 D1 D2 E6 F6 G6", Level::Hard),
        ("B1 B2 C1 C2 C3 D2 D3 E7 E8 G5", Level::Hard),
    ] {
        let shortest = (1..).find(|&moves| can_finish(game(red, "", 40, THIRTY), moves)).unwrap();
        for blue in ["", BLUE_MIDWAY] {
            let mut game = game(red, blue, 40, THIRTY);
            for _ in 0..shortest {
                game = after_camper(game, camper, 0);
                if game.position().turn() == BLUE && game.outcome().is_none() {
                    game = after_shuffle(game, ["L3", "L4"]);
                }
            }
            assert_eq!(winner(&game), Some(RED), "{camper} needs more than {shortest} moves from {red}");
        }
    }
}

#[test]
fn every_camper_leaves_its_start_before_the_30_move_rule_bites() {
    // Red has tempting hops in front, and 24 moves behind it.
    let start = game("Q1 I5 I6 H5 H7 G5 G7 F6 F8 E7", "M1 M2 M3 L1 L2 K1 M12 M13 L12 K11", 48, THIRTY);
    for (camper, seed) in campers_and_seeds() {
        let mut game = start;
        while game.position().played() < 60 {
            game = after_shuffle(after_camper(game, camper, seed), ["K1", "J1"]);
        }
        assert!((game.position().marbles(RED) & RED.point()).is_empty(), "{camper}: {}", game.position());
    }
}

#[test]
fn no_camper_waits_for_a_rival_to_fill_its_home_around_a_straggler() {
    let start = game("N4 I1 I2 I3 H1 H3 G1 G3 F3 E5", "Q1 P1 P2 O1 O2 O3 N2 N3 M5 K1", 70, THIRTY);
    for (camper, seed) in campers_and_seeds() {
        let game = after_camper(start, camper, seed);
        assert!(game.moves().into_iter().all(|reply| winner(&after(game, reply)).is_none()), "{camper}");
    }
}

#[test]
fn no_camper_walks_into_a_loss_by_the_stall_rule() {
    // Red is behind, and has gone back a step. Only a hop, by the marble on E8, beats its record.
    let mut start = game("A1 B1 B2 C1 C3 D1 D3 E8 M1 M13", "Q1 P1 P2 O1 O2 O3 N1 N2 N3 K6", 80, THIRTY);
    while start.idle_moves() < 58 {
        start = after_shuffle(after_shuffle(start, ["D1", "E5"]), ["K6", "K5"]);
    }
    assert_eq!(win(&after_shuffle(after_shuffle(start, ["D1", "E5"]), ["K6", "K5"])), Some((BLUE, EndReason::Stall)));
    for (camper, seed) in campers_and_seeds() {
        assert_eq!(after_camper(start, camper, seed).idle_moves(), 0, "{camper}");
    }
}

#[test]
fn two_last_marbles_do_not_wait_each_other_out() {
    // Whichever comes forward gives the other a long hop.
    let rules = Rules { hops: Hops::Long, ..THIRTY };
    let start = game("A1 B1 B2 C1 C2 C3 D1 D2 D3 J6", "Q1 P1 P2 O1 O2 O3 N1 N3 N4 H6", 80, rules);
    let (rounds_of_standoff, rounds_to_undo_a_retreat) = (6, 2);
    for (camper, seed) in campers_and_seeds() {
        let mut game = start;
        while game.outcome().is_none() {
            game = after_camper(game, camper, seed);
            assert!(
                game.idle_moves() <= 2 * (rounds_of_standoff + rounds_to_undo_a_retreat),
                "{camper}: {}",
                game.position()
            );
        }
    }
}

#[test]
fn under_all_ten_every_camper_lets_out_a_marble_that_it_has_shut_in() {
    let start = game("B1 B2 C1 C2 C3 D1 D2 D3 D4 E7", "A1 Q1 P1 P2 O1 O2 O3 N1 N2 N3", 90, ALL_TEN);
    for (camper, seed) in campers_and_seeds() {
        let mut game = start;
        while game.outcome().is_none() {
            game = after_camper(game, camper, seed);
        }
        assert_eq!(win(&game), Some((RED, EndReason::AllHome)), "{camper}: {}", game.position());
    }
}

#[test]
fn campers_finish_every_kind_of_game_without_stalling() {
    for (players, camper) in
        Players::ALL.into_iter().flat_map(|players| Camper::all().map(move |camper| (players, camper)))
    {
        for rules in [THIRTY, Rules { hops: Hops::Long, ..ALL_TEN }] {
            let mut game = Game::new(Position::start(players), rules);
            while let Some(chosen) = camper.choose_move(&game, 1, Limit::Nodes(2000)) {
                assert!(game.position().played() < 100 * players.count() as u32);
                game = after(game, chosen);
            }
            let is_by_filling = matches!(win(&game), Some((_, reason)) if reason != EndReason::Stall);
            assert!(is_by_filling, "{camper}, {rules:?}: {}", game.position());
        }
    }
}

#[test]
fn easy_never_goes_back() {
    for seed in 0..10 {
        let mut game = Game::new(Position::start(Players::Two), THIRTY);
        while let Some(chosen) = Camper::from(Level::Easy).choose_move(&game, seed, NODES) {
            assert!(chosen.advance(game.position().turn()) >= 0, "{chosen} in {}", game.position());
            game = after(game, chosen);
        }
    }
}

#[test]
fn easy_leaves_its_start_before_the_rival_shuts_it_in() {
    let start = game("A1 B1 B2 C1 C2 E7 F6 G5 H5 P1", "Q1 N1 N3 O1 M1 M13 L1 L12 E1 E13", 30, THIRTY);
    for seed in 0..10 {
        assert_eq!(after_camper(start, Level::Easy, seed).position().seat_at("P1".parse().unwrap()), None);
    }
}

#[test]
fn below_hard_nobody_goes_back_before_nearing_home() {
    for (camper, seed) in campers_and_seeds().filter(|&(camper, _)| camper < Level::Hard.into()) {
        let mut game = Game::new(Position::start(Players::Two), THIRTY);
        for _ in 0..40 {
            let chosen = camper.choose_move(&game, seed, Limit::Nodes(2000)).unwrap();
            assert!(chosen.advance(game.position().turn()) >= 0, "{camper}: {chosen} in {}", game.position());
            game = after(game, chosen);
        }
    }
}

#[test]
fn a_beginner_overlooks_long_chains_and_above_all_those_that_start_sideways() {
    // From K7 three hops lead to E5. From K9 a hop sideways comes first.
    let taken = |red: &str, chain: &str| {
        let (start, chain) = (game(red, "J6 H5 F5 A1 B1 B2 C1 C2 C3 K8", 20, THIRTY), chain.parse().unwrap());
        assert!(start.moves().contains(&chain), "{chain}");
        (0..400).filter(|&seed| Camper::from(Level::Easy).choose_move(&start, seed, NODES) == Some(chain)).count()
    };
    let others = "E1 E2 E3 E11 E12 E13 F1 F12 G1";
    let (straight, crooked) = (taken(&format!("{others} K7"), "K7-E5"), taken(&format!("{others} K9"), "K9-E5"));
    assert!((40..160).contains(&straight) && crooked < straight / 3, "{straight}, {crooked}");
}

/// The positions of a game, every few moves.
fn positions_of_a_game(players: Players) -> impl Iterator<Item = Game> {
    let next = |game: &Game| Some(after_camper(*game, Level::Easy, 0));
    std::iter::successors(Some(Game::new(Position::start(players), THIRTY)), next).take(60).step_by(5)
}

#[test]
fn only_the_top_three_heed_the_limit() {
    for camper in Camper::all() {
        let heeds = |game| camper.choose_move(&game, 0, Limit::Nodes(0)) != camper.choose_move(&game, 0, NODES);
        assert_eq!(positions_of_a_game(Players::Two).any(heeds), camper.number() >= 10, "{camper}");
        assert_eq!(camper.is_timed(), camper.number() >= 10);
    }
}

#[test]
fn slices_do_not_let_a_camper_think_beyond_its_own_limit() {
    let (bear, asked) = (Camper::from_number(10).unwrap(), Cell::new(0));
    let game = positions_of_a_game(Players::Two).last().unwrap();
    let net = Net::built_in(&game);
    let mut thinker = Thinker::new(bear, &game, 0);
    let ends_at_once = || asked.replace(asked.get() + 1) % 2 == 1;
    for _ in 0..50 {
        thinker.think(Limit::Until(&ends_at_once), Some(&net)).unwrap();
    }
    assert!((2..50).contains(&asked.get()), "{asked:?}");
}

#[test]
fn a_net_from_its_file_gives_the_same_moves_as_the_embedded_one() {
    for (players, hops) in
        Players::ALL.into_iter().flat_map(|players| [(players, Hops::Classic), (players, Hops::Long)])
    {
        let game = Game::new(*positions_of_a_game(players).nth(4).unwrap().position(), Rules { hops, ..THIRTY });
        let file =
            std::fs::read(format!("{}/weights/{}.net", env!("CARGO_MANIFEST_DIR"), Net::name_for(&game))).unwrap();
        let weights = Weights::from_bytes(&file).unwrap();
        assert!(weights.name == Net::name_for(&game) && file.len() <= 150_000);
        assert!(Net::from_bytes(&file[..file.len() / 2]).is_none());
        let net = Net::from_bytes(&file).unwrap();
        for camper in Camper::all() {
            let net = camper.uses_net().then_some(&net);
            let chosen = Thinker::new(camper, &game, 3).think(NODES, net);
            assert_eq!(chosen, camper.choose_move(&game, 3, NODES), "{camper}");
        }
        assert!(!Camper::from(Level::Easy).uses_net());
    }
}

#[test]
fn hard_crosses_the_empty_board_in_28_moves() {
    let mut game = Game::new(Position::start(Players::Solo), THIRTY);
    while let Some(chosen) = Camper::from(Level::Hard).choose_move(&game, 0, Limit::Nodes(100_000)) {
        game = after(game, chosen);
    }
    assert!(game.position().played() <= 28, "{}", game.position());
}

#[test]
fn campers_are_numbered_and_rated_from_the_weakest() {
    for camper in Camper::all() {
        assert_eq!(camper.to_string().parse(), Ok(camper));
        assert!(
            Camper::from_number(camper.number() + 1)
                .is_none_or(|next| next > camper && next.rating() > camper.rating())
        );
    }
    assert_eq!(Level::ALL.map(|level| Camper::from(level).level()), Level::ALL.map(Some));
    for bad in ["0", "13", "256", "-1", "+1", "owl", ""] {
        assert!(bad.parse::<Camper>().unwrap_err().to_string().ends_with("from 1 to 12"), "{bad}");
    }
}

#[test]
fn seeds_repeat_and_vary_the_games() {
    let eight_moves_in = |camper: Camper, seed: u64| {
        let round = |game, _| after_camper(after_camper(game, camper, seed), Level::Medium, 0);
        *(0..8).fold(Game::new(Position::start(Players::Two), THIRTY), round).position()
    };
    for camper in Camper::all() {
        let positions: HashSet<Position> = (0..20).map(|seed| eight_moves_in(camper, seed)).collect();
        assert!(positions.len() >= 10, "{camper} reaches only {}", positions.len());
        assert_eq!(eight_moves_in(camper, 3), eight_moves_in(camper, 3));
    }
}

#[test]
fn a_search_ends_as_soon_as_its_stop_test_says_so() {
    for players in Players::ALL {
        let asked = Cell::new(0);
        let is_over = || asked.replace(asked.get() + 1) >= 5;
        let game = Game::new(Position::start(players), THIRTY);
        assert!(
            game.moves().contains(&Camper::from(Level::Hard).choose_move(&game, 0, Limit::Until(&is_over)).unwrap())
        );
        assert_eq!(asked.get(), 6);
    }
}

#[test]
fn a_view_that_follows_the_moves_equals_a_fresh_one() {
    for players in Players::ALL {
        let mut game = Game::new(Position::start(players), THIRTY);
        let net = Net::built_in(&game);
        let mut view = net.view(game.position(), RED);
        while let Some(play) = Camper::from(Level::Easy).choose_move(&game, 0, NODES) {
            let mover = game.position().turn();
            let foreseen = net.needed_after(&view, Role::Waiting, mover, play);
            net.play(&mut view, mover, play);
            game = after(game, play);
            assert_eq!(view, net.view(game.position(), RED));
            assert_eq!(foreseen, net.needed(&view, Role::Waiting));
        }
    }
}

#[test]
fn threads_can_take_thinkers_and_share_a_net() {
    let game = Game::new(Position::start(Players::Two), THIRTY);
    let net = &Net::built_in(&game);
    std::thread::scope(|scope| {
        for camper in Camper::all() {
            let mut thinker = Thinker::new(camper, &game, 1);
            scope.spawn(move || assert_eq!(thinker.think(NODES, Some(net)), camper.choose_move(&game, 1, NODES)));
        }
    });
}
