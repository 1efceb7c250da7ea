//! Legal moves, as the engine's Easy camper chooses them.

use tamarack_engine::{Camper, Game, Level, Limit, Move};
use tamarack_protocol::{Act, Path, Table};

/// The move of whoever is on turn. The same table always gets the same one.
pub fn next_move(table: &Table) -> Act {
    let game = *table.to_match().expect("the table replays").game();
    Act::Move { step: table.step, path: Path(game.route(choose(&game, table.step))) }
}

pub fn choose(game: &Game, step: u32) -> Move {
    Camper::from(Level::Easy).choose_move(game, step.into(), Limit::Nodes(1000)).expect("the game goes on")
}
