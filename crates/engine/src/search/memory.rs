//! What one search leaves for the next.

use super::hunches::Hunches;
use super::table::{Key, Table};
use crate::game::Game;
use crate::moves::Move;

/// The tables of a duel's search. A search that starts with an earlier one's soon gets as deep as that one did.
#[derive(Default)]
pub struct Memory {
    pub(super) duel: Option<(Table, [Hunches; 2])>,
}

impl Memory {
    /// The move that a search found best in `game`, if it came by there.
    pub(crate) fn best_in(&self, game: &Game) -> Option<Move> {
        let (table, _) = self.duel.as_ref()?;
        // Two positions can share an entry.
        Some(table.get(Key::of(game))?.best).filter(|&best| { *game }.play(best).is_ok())
    }
}
