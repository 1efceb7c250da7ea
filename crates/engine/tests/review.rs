//! What a review asks of the engine, and searching in slices.

use tamarack_engine::{Camper, Game, Level, Limit, MISTAKE, Move, Net, Players, Position, Rules, Thinker, appraise};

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
