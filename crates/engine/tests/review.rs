//! What a review asks of the engine, and searching in slices.

use tamarack_engine::{
    Analyst, Camper, Game, Level, Limit, MISTAKE, Move, Net, Players, Position, Reason, Rules, Seat, Standing, Thinker,
    appraise, reason,
};

const NODES: u64 = 30_000;

fn hards_move(game: &Game, nodes: u64) -> Move {
    Camper::from(Level::Hard).choose_move(game, 1, Limit::Nodes(nodes)).unwrap()
}

fn after_rounds(players: Players, rounds: usize) -> Game {
    let mut game = Game::new(Position::start(players), Rules::default());
    (0..rounds * players.count()).for_each(|_| game.play(hards_move(&game, 2_000)).unwrap());
    game
}

#[test]
fn a_long_retreat_is_a_mistake_and_hards_move_is_not_at_every_player_count() {
    for players in Players::ALL {
        let cost_of_retreat = |rounds| {
            let game = after_rounds(players, rounds);
            let net = Net::built_in(&game);
            let retreat = game.moves().into_iter().min_by_key(|play| play.advance(game.position().turn())).unwrap();
            let found = appraise(&game, retreat, NODES, &net).unwrap();
            assert!(found.best != retreat && found.needs.len() == players.count(), "{players:?}: {found:?}");
            assert!(found.needs.iter().all(|need| (1000..8000).contains(need)), "{found:?}");
            assert!(appraise(&game, hards_move(&game, NODES), NODES, &net).unwrap().cost < MISTAKE, "{players:?}");
            assert_eq!(appraise(&game, Move::Pass, NODES, &net), None);
            found.cost
        };
        // A marble that retreats along a ladder can sometimes climb it again at little cost, so this is a mean.
        assert!((8..14).map(cost_of_retreat).sum::<u32>() / 6 >= MISTAKE, "{players:?}");
    }
}

#[test]
fn the_reason_against_a_long_retreat_is_that_it_goes_back() {
    for players in Players::ALL {
        let game = after_rounds(players, 8);
        let (seat, better) = (game.position().turn(), hards_move(&game, 2_000));
        let retreats: Vec<Move> = game.moves().into_iter().filter(|play| play.advance(seat) <= -2).collect();
        assert!(!retreats.is_empty(), "{players:?}");
        for retreat in retreats {
            assert_eq!(reason(&game, better, Some(retreat)), Some(Reason::Retreat), "{players:?}: {retreat}");
        }
    }
}

#[test]
fn slices_that_keep_the_table_agree_with_a_long_search_more_often_than_one_slice_does() {
    let (mut alone, mut sliced) = (0, 0);
    for rounds in 4..24 {
        let game = after_rounds(Players::Two, rounds);
        let mut thinker = Thinker::new(Level::Hard.into(), &game, 1);
        let net = Net::built_in(&game);
        let slices: Vec<_> = (0..20).map(|_| thinker.think(Limit::Nodes(2_000), Some(&net))).collect();
        let long = Some(hards_move(&game, 40_000));
        alone += usize::from(slices[0] == long);
        sliced += usize::from(slices[19] == long);
    }
    assert!(sliced > alone, "{sliced} against {alone}");
}

#[test]
fn an_analyst_gives_legal_lines_in_order_and_the_same_for_the_same_slices() {
    for players in Players::ALL {
        let game = after_rounds(players, 9);
        let net = Net::built_in(&game);
        let analyse = || {
            let mut analyst = Analyst::new(&game, 3);
            (0..5).for_each(|_| analyst.think(NODES, &net));
            analyst.lines(&net)
        };
        let lines = analyse();
        assert_eq!(lines, analyse());
        assert!(lines.len() == 3 && lines[0].cost == 0 && lines.is_sorted_by_key(|line| line.cost), "{lines:?}");
        for line in &lines {
            let mut after = game;
            assert!(line.moves.len() >= 5 && line.moves.iter().all(|&play| after.play(play).is_ok()), "{line:?}");
        }
        assert!(appraise(&game, lines[0].moves[0], NODES, &net).unwrap().cost < MISTAKE, "{players:?}");
    }
}

#[test]
fn an_analyst_counts_the_last_moves_exactly_and_then_is_done() {
    let text = "0/00/000/.000/....0......../............/.........../........../........./........../.........../\
                ...3......../............./.333/333/33/3 0 80";
    let mut game = Game::new(text.parse().unwrap(), Rules::default());
    let net = Net::built_in(&game);
    let mut analyst = Analyst::new(&game, 3);
    analyst.think(u64::MAX, &net);
    let best = analyst.lines(&net).remove(0);
    assert!(analyst.is_done());
    assert_eq!((best.moves[0].to_string(), &best.needs[..]), ("E5-D1".to_owned(), &[100, 200][..]));
    assert_eq!(Standing::new(&game, &best.needs).lead(Seat::default()), Some(150));

    game.play(best.moves[0]).unwrap();
    let mut analyst = Analyst::new(&game, 3);
    analyst.think(NODES, &net);
    assert_eq!(analyst.lines(&net), []);
}

#[test]
fn two_wasted_moves_of_the_opening_cost_about_two_with_any_rivals() {
    for players in Players::ALL {
        let mut game = Game::new(Position::start(players), Rules::default());
        let (net, mut total) = (Net::built_in(&game), 0);
        for wasted in ["N2-M7", "M7-N2"].map(|text| text.parse().unwrap()) {
            total += appraise(&game, wasted, 100_000, &net).unwrap().cost;
            game.play(wasted).unwrap();
            (1..players.count()).for_each(|_| game.play(hards_move(&game, 2_000)).unwrap());
        }
        assert!((140..300).contains(&total), "{players:?}: {total}");
    }
}

#[test]
fn a_lead_is_less_safe_in_a_larger_crowd() {
    // Two seats are a move apart, and the others are out of the race.
    let chance = |players: Players| {
        let needs = [2000, 2100 - 100 / players.count() as u32, 9000, 9000, 9000, 9000];
        Standing::new(&Game::new(Position::start(players), Rules::default()), &needs).chance(Seat::default())
    };
    assert_eq!([Players::Two, Players::Three, Players::Four, Players::Six].map(chance), [86, 77, 71, 64]);
}

#[test]
fn chances_add_up_and_grow_with_the_lead_and_partners_share_one() {
    let duel = Game::new(Position::start(Players::Two), Rules::default());
    let chance = |own| Standing::new(&duel, &[own, 3000]).chance(Seat::default());
    assert_eq!(chance(3050), 50);
    assert!(chance(2900) > chance(3000) && chance(3000) > 50 && chance(4000) == 0);

    let teams = Game::new(Position::start(Players::Four), Rules { teams: true, ..Rules::default() });
    let standing = Standing::new(&teams, &[1000, 2900, 3000, 2950]);
    let chances: Vec<u32> = Players::Four.seats().iter().map(|&seat| standing.chance(seat)).collect();
    assert!(chances[0] == chances[2] && chances[0] < 50 && chances[0] + chances[1] == 100, "{chances:?}");
}
