//! Legal moves, as the engine's Easy camper chooses them.

use tamarack_engine::{Camper, Level, Limit};
use tamarack_protocol::{Act, Path, Table};

/// The move of whoever is on turn. The same table always gets the same one.
pub fn next_move(table: &Table) -> Act {
    let game = *table.to_match().expect("the table replays").game();
    let played = Camper::from(Level::Easy).choose_move(&game, table.step.into(), Limit::Nodes(1000));
    Act::Move { step: table.step, path: Path(game.route(played.expect("the game goes on"))) }
}
