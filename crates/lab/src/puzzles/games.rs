//! The campers' games that puzzles come from. Eight in ten are duels, and the rest have three or four players.

use tamarack_engine::lab::Dice;
use tamarack_engine::{Camper, Game, Hole, Limit, Players, Position, Rules, Seat};

/// Stronger campers take far longer, and leave each other fewer chances.
const STRONGEST: usize = 9;
const NODES: u64 = 5_000;
/// The first rounds are much alike in all games.
const OPENING_ROUNDS: u32 = 4;

/// The positions of one game between campers, each as the player to move sees it.
pub fn positions(dice: &mut Dice) -> Vec<Position> {
    let players = match dice.below(10) {
        0 => Players::Three,
        1 => Players::Four,
        _ => Players::Two,
    };
    let roster: Vec<Camper> = Camper::all().take(STRONGEST).collect();
    let campers: [Camper; 6] = std::array::from_fn(|_| roster[dice.below(roster.len())]);
    let (seed, mut game) = (dice.roll(), Game::new(Position::start(players), Rules::default()));
    let mut positions = Vec::new();
    while let Some(chosen) = campers[game.position().turn().index()].choose_move(&game, seed, Limit::Nodes(NODES)) {
        if game.position().played() >= OPENING_ROUNDS * players.count() as u32 {
            positions.extend(turned(game.position()));
        }
        game.play(chosen).expect("a camper's move is legal");
    }
    positions
}

/// The board turned so that seat 0 is to move, with no moves played. For two seats of four, that is no valid seating.
fn turned(position: &Position) -> Option<Position> {
    let sixths = position.turn().index();
    let seat_at = |hole: Hole| Some(Seat::ALL[(position.seat_at(hole.turned(sixths))?.index() + 6 - sixths) % 6]);
    Position::try_new(seat_at, Seat::default(), 0).ok()
}
