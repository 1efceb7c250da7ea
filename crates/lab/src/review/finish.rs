//! How far behind a loser is, found by letting it play on.

use tamarack_engine::{Camper, Game, HoleSet, HomeRule, Level, Limit, Position, Rules, Seat};

const NODES: u64 = 10_000;

/// The moves in which Hard brings the rest of the seat's marbles home, with the board to itself.
pub fn moves_to_finish(game: &Game, seat: Seat) -> u32 {
    let own: HoleSet = game.position().marbles(seat).iter().map(|hole| seat.view(hole)).collect();
    let solo = Seat::default();
    let position =
        Position::try_new(|hole| own.contains(hole).then_some(solo), solo, 0).expect("it has all its marbles");
    let mut alone = Game::new(position, Rules { home: HomeRule::AllTen, hops: game.rules().hops, ..Rules::default() });
    let mut moves = 0;
    while let Some(chosen) = Camper::from(Level::Hard).choose_move(&alone, 0, Limit::Nodes(NODES)) {
        alone.play(chosen).expect("a player's move is legal");
        moves += 1;
    }
    moves
}
