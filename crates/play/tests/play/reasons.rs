//! Every reason that is given is checked against the position, with the engine's public API alone.

use std::collections::BTreeMap;

use tamarack_engine::{Camper, Hole, Hops, Limit, Move, Players, Position, Rules, Seat};
use tamarack_engine::{Game, MISTAKE, Net, appraise};
use tamarack_engine::{Reason, reason};
use tamarack_table::hops_in;

/// The board after a move, or as it is, with `seat` to move.
fn turn_of(seat: Seat, game: &Game, played: Option<Move>) -> Game {
    let mut after = *game;
    if let Some(played) = played {
        after.play(played).unwrap();
    }
    let rows = after.position().to_string();
    Game::new(format!("{} {} 0", rows.split(' ').next().unwrap(), seat.index()).parse().unwrap(), game.rules())
}

fn gain(game: &Game, played: Move) -> i32 {
    let seat = game.position().turn();
    game.position().distance(seat) as i32 - turn_of(seat, game, Some(played)).position().distance(seat) as i32
}

fn most(game: &Game) -> i32 {
    game.moves().into_iter().map(|played| played.advance(game.position().turn())).max().unwrap()
}

/// The most that `seat` gains in two moves in a row after `played`, without going back in the first.
fn most_in_two(seat: Seat, game: &Game, played: Option<Move>) -> i32 {
    let start = turn_of(seat, game, played);
    let onward = start.moves().into_iter().filter(|first| first.advance(seat) >= 0);
    onward.map(|first| first.advance(seat) + most(&turn_of(seat, &start, Some(first)))).max().unwrap_or(0)
}

fn along(route: &[Hole]) -> Move {
    Move::Marble { from: route[0], to: route[route.len() - 1] }
}

/// Checks a reason, and returns its kind.
fn check(game: &Game, better: Move, other: Option<Move>, found: Reason) -> &'static str {
    let seat = game.position().turn();
    let Move::Marble { from, to } = better else { panic!("a pass has a reason") };
    let ground = gain(game, better) - other.map_or(0, |other| gain(game, other));
    // The chain is there after one move, and after the other nothing gains as much.
    let check_chain = |owner, route: &[Hole], was_open, with, without| {
        assert_eq!(turn_of(owner, game, with).route(along(route)).len(), route.len());
        assert!(hops_in(route) >= 2);
        assert!(along(route).advance(owner) > most(&turn_of(owner, game, without)));
        assert_eq!(turn_of(owner, game, None).moves().contains(&along(route)), was_open);
    };
    let enters = |played, hole| {
        let is_entry =
            |entry: &Move| matches!(*entry, Move::Marble { from, to } if to == hole && !seat.home().contains(from));
        turn_of(seat, game, played).moves().iter().any(is_entry)
    };
    match found {
        Reason::Chain(hops) => {
            assert!(hops >= 2);
            assert_eq!(hops, hops_in(&game.route(better)));
            assert!(ground > 0);
            assert!(other.is_none_or(|other| hops_in(&game.route(other)) < hops));
            "chain"
        }
        Reason::Ladder { route, was_open } => {
            check_chain(seat, &route, was_open, Some(better), other);
            if was_open { "broken ladder" } else { "ladder" }
        }
        Reason::RivalChain { rival, route, was_open } => {
            assert_ne!(rival, seat);
            check_chain(rival, &route, was_open, other, Some(better));
            if was_open { "open chain" } else { "given chain" }
        }
        Reason::Straggler(hole) => {
            let ahead = turn_of(seat, game, other)
                .position()
                .marbles(seat)
                .iter()
                .filter(|&own| seat.steps_left(own) + 2 <= seat.steps_left(hole));
            assert_eq!(hole, from);
            assert!(gain(game, better) > 0);
            assert_eq!(ahead.count(), 9);
            "straggler"
        }
        Reason::Home(hole) if other.is_some() => {
            assert!(seat.home().contains(hole));
            assert!(enters(None, hole));
            assert!(!enters(other, hole));
            assert!((hole == to || enters(Some(better), hole)));
            assert_eq!(turn_of(seat, game, other).position().seat_at(hole), None);
            "blocked home"
        }
        Reason::Home(hole) => {
            let mut deeper = Hole::all().filter(|&deeper| seat.steps_left(deeper) < seat.steps_left(hole));
            assert_eq!(hole, to);
            assert!(seat.home().contains(hole));
            assert!(deeper.all(|deeper| game.position().seat_at(deeper).is_some()));
            "tip"
        }
        Reason::Rear(hole) => {
            let behind =
                game.position().marbles(seat).iter().filter(|&own| seat.steps_left(own) > seat.steps_left(hole));
            assert_eq!(hole, from);
            assert!(gain(game, better) > 0);
            assert!(behind.count() <= 3);
            if let Some(Move::Marble { from: front, .. }) = other {
                assert!(seat.steps_left(hole) >= seat.steps_left(front) + 3);
            }
            "rear"
        }
        Reason::Edge => {
            let aside = |hole: Hole| hole.grid().0.abs();
            let Some(Move::Marble { from: left, to: stop }) = other else { panic!("nothing strayed") };
            assert!(aside(stop) > aside(left).max(aside(to)).max(2));
            "edge"
        }
        Reason::Ground(steps) => {
            assert_eq!(steps, ground);
            assert!(steps > 0);
            "ground"
        }
        Reason::Retreat => {
            assert!(gain(game, other.expect("something went back")) < 0 && gain(game, better) >= 0);
            "retreat"
        }
        Reason::Plan(steps) => {
            assert!(steps > 0);
            assert_eq!(steps, ground + most_in_two(seat, game, Some(better)) - most_in_two(seat, game, other));
            "plan"
        }
        Reason::RivalPlan(rival, steps) => {
            assert!(steps > 0 && rival != seat);
            assert_eq!(steps, most_in_two(rival, game, other) - most_in_two(rival, game, Some(better)));
            "rival's plan"
        }
        Reason::Finish => {
            assert!((game.position().marbles(seat) - seat.home()).len() <= 3);
            "finish"
        }
    }
}

#[test]
fn over_many_games_the_position_bears_every_reason_out() {
    let choice = |number, game: &Game, seed| {
        Camper::from_number(number).unwrap().choose_move(game, seed, Limit::Nodes(500)).unwrap()
    };
    let mut kinds = BTreeMap::new();
    for seed in 0..120 {
        let players =
            [Players::Two, Players::Two, Players::Three, Players::Solo, Players::Two, Players::Six][seed as usize % 6];
        let hops = if seed % 5 == 0 { Hops::Long } else { Hops::Classic };
        let mut game = Game::new(Position::start(players), Rules { hops, ..Rules::default() });
        while game.outcome().is_none() {
            let played = choice(1, &game, seed);
            if game.position().turn() == Seat::default() {
                let better = choice(4, &game, seed);
                for other in [Some(played), game.moves().last().copied(), None] {
                    let kind = reason(&game, better, other).map(|found| check(&game, better, other, found));
                    assert!(other != Some(better) || kind.is_none(), "{better} beats itself: {kind:?}");
                    *kinds.entry(kind).or_insert(0) += 1;
                }
            }
            game.play(played).unwrap();
        }
    }
    assert_eq!(kinds.len(), 16, "{kinds:?}");
    assert!(kinds.values().all(|&count| count >= 10), "{kinds:?}");
}

#[test]
fn most_of_a_weak_players_slips_get_a_reason() {
    let mut mistakes = 0;
    let mut explained = 0;
    for seed in 0..8 {
        let mut game = Game::new(Position::start(Players::Two), Rules::default());
        let net = Net::built_in(&game);
        while let Some(played) =
            Camper::from_number(2 + seed as u8 % 3).unwrap().choose_move(&game, seed, Limit::Nodes(500))
        {
            if let Some(appraisal) =
                appraise(&game, played, 20_000, &net).filter(|appraisal| appraisal.cost >= MISTAKE / 2)
            {
                mistakes += 1;
                explained += usize::from(reason(&game, appraisal.best, Some(played)).is_some());
            }
            game.play(played).unwrap();
        }
    }
    println!("{explained} of {mistakes}");
    assert!(mistakes > 100, "{explained} of {mistakes}");
    assert!(6 * explained > 5 * mistakes, "{explained} of {mistakes}");
}
